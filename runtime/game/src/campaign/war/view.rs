//! A war as its player sees it. A power or a place is named by its index in the view's list.

use std::collections::BTreeMap;

use battle::view::{Likeness, Rgb};
use content::diagnostic::Outcome;
use content::pack::Name;
use content::{Definition, SPECIALS, Text};
use serde::Serialize;

use super::Theatre;
use super::state::{Clash, Sighting, Troop, tally};
use crate::Game;
use crate::campaign::{Campaign, Veteran, plan_of};
use crate::campaigns::CampaignSpec;

/// A war at one moment, with only what the player's power knows. With no player, it has everything.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct WarView {
    /// The turn, from 1.
    pub turn: i32,
    /// The last turn.
    pub turns: i32,
    /// How many places win it at once, if any number does.
    pub places_to_win: Option<i32>,
    /// Whether a piece must stay a turn in a power's place to take it.
    pub sieges: bool,
    /// The player's power.
    pub player: Option<usize>,
    /// The power whose turn it is.
    pub active: usize,
    /// The power that has won, if one has.
    pub winner: Option<usize>,
    /// What the player's places will give next turn.
    pub income: i64,
    /// What the player's pieces will take of that.
    pub upkeep: i64,
    /// In their pack's order.
    pub powers: Vec<Power>,
    /// In their pack's order.
    pub places: Vec<Place>,
    /// The types that the player's yards build, the cheapest first.
    pub offers: Vec<Offer>,
    /// The components that they fit.
    pub refits: Vec<Offer>,
    /// The player's battle that is about to be fought, or has just been.
    pub encounter: Option<Encounter>,
    /// The latest news, the oldest first.
    pub news: Vec<NewsItem>,
    /// How many battles have been fought. It is told only to one who sees everything, or once the war is over.
    pub battles: Option<u32>,
}

/// One of a war's powers.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Power {
    /// Its key.
    pub key: String,
    /// What it is called.
    pub name: Text,
    /// What it is like to play.
    pub description: Text,
    /// Its colour on the map.
    pub colour: Rgb,
    /// How many places it owns.
    pub places: usize,
    /// Whether it keeps some of its pieces, or all, from the sensors of others.
    pub hides: bool,
}

/// One of a war's places.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Place {
    /// Its key.
    pub key: String,
    /// What it is called.
    pub name: Text,
    /// What its pack says of it.
    pub description: Text,
    /// Its picture.
    pub art: Option<String>,
    /// In percent, across and down.
    pub at: [i32; 2],
    /// The places that a route joins it to.
    pub routes: Vec<usize>,
    /// The power that owns it.
    pub owner: Option<usize>,
    /// What it gives its owner each turn.
    pub income: i32,
    /// How many pieces it can build in a turn.
    pub yard: i32,
    /// How many more the player can build there in this turn. `None` if the player cannot use a yard there.
    pub can_build: Option<usize>,
    /// Whether the player's sensors reach it.
    pub in_sight: bool,
    /// The player's pieces there, the strongest first.
    pub pieces: Vec<Piece>,
    /// What the player has seen there of others.
    pub forces: Vec<Force>,
}

/// One of the player's pieces.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Piece {
    /// What it has in common with a member of a roster.
    #[serde(flatten)]
    pub veteran: Veteran,
    /// Its price with its components, as far as it is whole.
    pub strength: i64,
    /// Whether it can take a place.
    pub takes_places: bool,
    /// Whether it is being built, and cannot move until the next turn.
    pub building: bool,
    /// The places that it will pass through, one each turn.
    pub way: Vec<usize>,
    /// The room that it has left for components.
    pub room: i64,
    /// Those that a yard can take off it.
    pub fitted: Vec<Fitted>,
}

/// A component that a yard has fitted.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Fitted {
    /// Its key on its piece.
    pub key: String,
    /// What it is called.
    pub name: Text,
}

/// Some pieces of one power.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Force {
    /// Whose they are. `None` for independents.
    pub power: Option<usize>,
    /// What each type is called, and how many there are of it, the dearest first.
    pub types: Vec<(Text, u32)>,
    /// Their price.
    pub strength: i64,
    /// Whether there can be no more than these.
    pub whole: bool,
    /// The turn in which they were seen, if they are not seen now.
    pub seen: Option<i32>,
}

/// A type of piece, or a component, that is for sale.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Offer {
    /// Its qualified id.
    pub id: String,
    /// What it is called.
    pub name: Text,
    /// What its pack says of it.
    pub description: Text,
    /// Its entry.
    pub likeness: Likeness,
    /// In points.
    pub price: i64,
    /// The room that it takes, if it is a component.
    pub room: i64,
    /// Whether it can take a place.
    pub takes_places: bool,
    /// Why the player may not have one now, whatever they can pay.
    pub objection: Option<Text>,
}

/// A battle of the player's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Encounter {
    /// Where it is.
    pub place: usize,
    /// The attackers and the defenders or, once it is over, what is left of them.
    pub forces: [Force; 2],
    /// Once it is over, what each has lost.
    pub losses: Option<[Force; 2]>,
    /// Once it is over, whether the player has won it.
    pub victory: Option<bool>,
    /// Where the losers have fallen back to.
    pub refuge: Option<usize>,
}

/// Something that has happened.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct NewsItem {
    /// Its place among all the news of the war, from 1.
    pub number: u64,
    /// When.
    pub turn: i32,
    /// What.
    pub text: Text,
    /// Where.
    pub place: Option<usize>,
    /// Whether it is good news, if it is of the player's power.
    pub good: Option<bool>,
}

impl Theatre {
    fn power(&self, id: &str, index: usize, places: usize) -> Power {
        let (key, power) =
            (self.rules.powers.get_index(index).map(|(key, _)| key.to_string()), &self.rules.powers[index]);
        Power {
            key: key.unwrap_or_default(),
            name: self.power_names[index].clone(),
            description: Text::of(CampaignSpec::KIND, id, power.description.as_deref().unwrap_or("").trim()),
            colour: self.colours[index],
            places,
            hides: power.hidden || power.shows_only.is_some(),
        }
    }

    fn force(&self, power: Option<usize>, types: &BTreeMap<Name, u32>) -> Force {
        let mut known: Vec<_> = types.iter().filter_map(|(id, &count)| Some((self.sorts.get(id)?, count))).collect();
        known.sort_by_key(|(sort, _)| -sort.sale.price);
        let named = known.into_iter().map(|(sort, count)| (sort.label.capitalised(), count)).collect();
        Force { power, types: named, strength: self.strength_of(types) / 100, whole: true, seen: None }
    }
}

impl Campaign {
    /// The qualified ids of the scenarios that one of a game's campaigns is made of: its missions' and its battlefields.
    pub fn scenarios_in(game: &Game, id: &str) -> Vec<String> {
        plan_of(game, id).iter().flat_map(|plan| plan.fields.scenarios()).map(ToString::to_string).collect()
    }

    /// The powers that a player can choose from in one of a game's campaigns. There are none unless it is a war.
    pub fn powers(game: &Game, id: &str) -> Outcome<Vec<Power>> {
        let plan = plan_of(game, id)?;
        let (theatre, places) = (Theatre::of(game, plan), plan.war.iter().flat_map(|war| war.places.values()));
        let owned = |key| places.clone().filter(|place| place.owner.as_ref() == Some(key)).count();
        Ok(theatre
            .rules
            .powers
            .keys()
            .enumerate()
            .map(|(index, key)| theatre.power(&plan.entry.id, index, owned(key)))
            .collect())
    }

    pub(in crate::campaign) fn war_view(&self, plan: &CampaignSpec) -> Option<WarView> {
        let (war, theatre) = (Some(&self.progress.war).filter(|war| !war.is_none())?, &*self.theatre);
        let (income, upkeep) = war.player.map(|player| self.income(player)).unwrap_or_default();
        let first_number = war.told.saturating_sub(war.news.len() as u64);
        let news = war.news.iter().zip(1..).map(|(news, place): (_, u64)| {
            let mut tidings = news.tidings;
            let (at, powers) = tidings.parts();
            let good =
                powers.map(|power| power.is_some_and(|power| Some(*power) == war.player)).iter().position(|is| *is);
            let (number, text) = (first_number.saturating_add(place), news.tidings.text(theatre));
            NewsItem { number, turn: news.turn, text, place: at.copied(), good: good.map(|side| side == 0) }
        });
        let types =
            war.player.into_iter().flat_map(|player| theatre.rosters[player].iter().map(move |id| (player, id)));
        Some(WarView {
            turn: war.turn,
            turns: theatre.rules.turns,
            sieges: theatre.rules.sieges,
            places_to_win: theatre.rules.places_to_win,
            player: war.player,
            active: war.active,
            winner: war.winner,
            income,
            upkeep,
            powers: (0..war.powers.len())
                .map(|power| theatre.power(self.id(), power, war.places_of(power).count()))
                .collect(),
            places: self.place_views(plan),
            offers: types.filter_map(|(player, id)| self.type_offer(player, id)).collect(),
            refits: theatre.rules.refits.iter().filter_map(|id| self.refit_offer(id)).collect(),
            encounter: war.clash.as_ref().map(|clash| self.encounter(clash)),
            news: news.collect(),
            battles: (war.player.is_none() || war.winner.is_some()).then_some(war.battles),
        })
    }

    fn place_views(&self, plan: &CampaignSpec) -> Vec<Place> {
        let (war, theatre) = (&self.progress.war, &*self.theatre);
        let sight = war.player.map_or(vec![true; war.places.len()], |player| self.sight(player));
        let everything = || {
            let mut all: BTreeMap<_, Vec<&Troop>> = BTreeMap::new();
            war.troops.iter().for_each(|troop| all.entry((troop.at, troop.power)).or_default().push(troop));
            let all = all.into_iter().map(|(whose, troops)| (whose, tally(troops)));
            all.map(|((place, power), types)| Sighting { place, power, turn: war.turn, types, is_whole: true })
                .collect()
        };
        let sightings: Vec<Sighting> = war.player.map_or_else(everything, |player| self.sightings(player));
        let force = |seen: &Sighting| Force {
            whole: seen.is_whole,
            seen: Some(seen.turn).filter(|&turn| turn < war.turn || !sight[seen.place]),
            ..theatre.force(seen.power, &seen.types)
        };
        let place = |(index, (key, spec)): (usize, (&Name, &crate::campaigns::PlaceSpec))| Place {
            key: key.to_string(),
            name: theatre.place_names[index].clone(),
            description: self.text(spec.description.as_deref().unwrap_or("").trim()),
            art: spec.art.as_ref().map(|art| art.path().into()),
            at: spec.at,
            routes: theatre.neighbours[index].clone(),
            owner: war.places[index].owner,
            income: spec.income,
            yard: spec.yard,
            can_build: war
                .player
                .filter(|_| self.has_yard(war.player, index))
                .map(|player| self.slips_left(player, index)),
            in_sight: sight[index],
            pieces: (war.player.into_iter().flat_map(|_| self.present(index, war.player)))
                .map(|troop| self.piece(plan, &war.troops[troop]))
                .collect(),
            forces: sightings.iter().filter(|seen| seen.place == index).map(force).collect(),
        };
        theatre.rules.places.iter().enumerate().map(place).collect()
    }

    fn piece(&self, plan: &CampaignSpec, troop: &Troop) -> Piece {
        let (theatre, member) = (&self.theatre, &troop.member);
        let fitted =
            member.specials.iter().filter(|(_, kept)| kept.is_own && theatre.rules.refits.contains(&kept.special));
        let (name, repair_price) = (self.piece_name(member), self.mending_price(member));
        Piece {
            veteran: Veteran { name, repair_price, ..self.veteran(plan, member) },
            strength: (theatre.strength(member) + 99) / 100,
            takes_places: theatre.takes_places(&member.kind),
            building: troop.paid.is_some(),
            way: troop.power.zip(troop.to).and_then(|(power, to)| self.route(power, troop.at, to)).unwrap_or_default(),
            room: theatre.room_left(member),
            fitted: fitted
                .filter_map(|(key, kept)| {
                    Some(Fitted { key: key.to_string(), name: self.refit_offer(&kept.special)?.name })
                })
                .collect(),
        }
    }

    fn type_offer(&self, power: usize, id: &Name) -> Option<Offer> {
        let sort = self.theatre.sorts.get(id)?;
        Some(Offer {
            id: id.to_string(),
            name: sort.label.capitalised(),
            description: sort.sale.description.clone(),
            likeness: self.likeness(id),
            price: sort.sale.price,
            room: 0,
            takes_places: sort.takes_places,
            objection: self.objection(power, id),
        })
    }

    fn refit_offer(&self, id: &Name) -> Option<Offer> {
        let (content, &(room, price)) = (self.game.content(), self.theatre.components.get(id)?);
        let entry = content.kind(SPECIALS)?.entry(id)?;
        Some(Offer {
            id: id.to_string(),
            name: content.name_of(SPECIALS, entry).capitalised(),
            description: content.description_of(SPECIALS, entry),
            likeness: Likeness::of_entry(SPECIALS, id, Some(entry)),
            price,
            room,
            takes_places: false,
            objection: None,
        })
    }

    fn encounter(&self, &Clash { place, powers, ref result }: &Clash) -> Encounter {
        let (troops, theatre) = (&self.progress.war.troops, &self.theatre);
        let both = |types: &[BTreeMap<Name, u32>; 2]| [0, 1].map(|side| theatre.force(powers[side], &types[side]));
        let standing = |power| {
            let present = Vec::from_iter(self.present(place, power).into_iter().map(|index| &troops[index]));
            let strength = present.iter().map(|troop| (theatre.strength(&troop.member) + 99) / 100).sum();
            Force { strength, ..theatre.force(power, &tally(present)) }
        };
        Encounter {
            place,
            forces: result.as_ref().map_or_else(|| powers.map(standing), |result| both(&result.left)),
            losses: result.as_ref().map(|result| both(&result.lost)),
            victory: result.as_ref().map(|result| result.is_attackers == (self.side_in_clash() == Some(0))),
            refuge: result.as_ref().and_then(|result| result.refuge),
        }
    }
}
