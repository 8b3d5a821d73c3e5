//! The battle that is made where forces meet, and what comes of it.

use std::cmp::Reverse;

use battle::{Seed, SideId};
use content::diagnostic::Outcome;
use content::pack::Name;
use content::{Json, SCENARIOS};
use serde_json::{Map, json};

use super::news::Tidings;
use super::state::{Clash, ClashResult, Troop, tally};
use crate::Battle;
use crate::campaign::specials::Happening;
use crate::campaign::veterans::{awaken, is_safe, piece_of};
use crate::campaign::{Campaign, Stage, plan_of};
use crate::campaigns::Occasion;
use crate::engines::AnyBattle;

impl Campaign {
    /// The id of the scenario that the war's present battle is made from.
    pub(in crate::campaign) fn battlefield(&self) -> Option<&Name> {
        let rules = &self.theatre.rules;
        let (_, place) = rules.places.get_index(self.progress.war.clash.as_ref()?.place)?;
        place.battlefield.as_ref().or(rules.battlefield.as_ref())
    }

    /// The index of the player's side in that battle.
    pub(in crate::campaign) fn side_in_clash(&self) -> Option<usize> {
        let war = &self.progress.war;
        war.clash.as_ref()?.powers.iter().position(|power| power.is_some() && *power == war.player)
    }

    pub(in crate::campaign) fn clash_seed(&self) -> Seed {
        format!("{}/war/{}", self.progress.seed, self.progress.war.battles).as_str().into()
    }

    /// The indices of a power's pieces in a place, the strongest first.
    pub(super) fn present(&self, place: usize, power: Option<usize>) -> Vec<usize> {
        let troops = &self.progress.war.troops;
        let mut present: Vec<usize> =
            (0..troops.len()).filter(|&it| troops[it].at == place && troops[it].power == power).collect();
        present.sort_by_cached_key(|&index| Reverse(self.theatre.strength(&troops[index].member)));
        present
    }

    fn fighters(&self, place: usize, power: Option<usize>) -> impl Iterator<Item = usize> + use<> {
        self.present(place, power).into_iter().take(self.theatre.rules.battle_size as usize)
    }

    /// The battlefield, with the two forces standing where its own pieces would.
    pub(in crate::campaign) fn open_clash(&self, clash: &Clash) -> Outcome<Box<dyn AnyBattle>> {
        let (plan, content, theatre) = (plan_of(&self.game, self.id())?, self.game.content(), &self.theatre);
        let kind = content.find_kind(SCENARIOS)?;
        let entry = content.find_entry(kind, self.battlefield().map_or("", Name::as_str))?;
        let (mut scenario, troops) = (content.json(kind, entry), &self.progress.war.troops);
        let sides = scenario["sides"].as_object_mut().into_iter().flat_map(Map::values_mut);
        for (side, power) in sides.filter_map(Json::as_object_mut).zip(clash.powers) {
            ["fleet", "flagship", "faction", "team"].into_iter().for_each(|field| drop(side.shift_remove(field)));
            let faction = power.and_then(|power| theatre.rules.powers[power].faction.as_ref());
            side.extend(faction.map(|faction| ("faction".into(), json!(faction))));
            let colour = power.map(|power| theatre.colours[power]);
            let colour = colour.map_or("grey".into(), |[red, green, blue]| format!("#{red:02x}{green:02x}{blue:02x}"));
            let written = side.shift_remove("pieces").unwrap_or_default();
            let stand_ins = written.as_object().into_iter().flat_map(Map::values);
            let mut stand_ins =
                stand_ins.flat_map(|it| std::iter::repeat_n(it, it["count"].as_u64().unwrap_or(0) as usize));
            let pieces = self.fighters(clash.place, power).map(|index| {
                let (member, mut placement) = (&troops[index].member, json!({}));
                self.place(&plan, member, &mut placement, stand_ins.next());
                (member.key.clone(), placement)
            });
            let fields =
                [("name", json!(theatre.name_of(power))), ("colour", json!(colour)), ("pieces", pieces.collect())];
            side.extend(fields.map(|(field, value)| (field.to_owned(), value)));
        }
        let mut fight = self.game.any_engine().open_changed(self.game.scripts(), entry, &scenario)?;
        for (side, power) in SideId::each(clash.powers) {
            self.fighters(clash.place, power).for_each(|index| awaken(&mut *fight, side, &troops[index].member));
        }
        Ok(fight)
    }

    /// Takes in a battle that is over. The losers fall back, and in a draw the attackers do.
    pub(in crate::campaign) fn conclude(&mut self, battle: &Battle) -> Outcome<()> {
        let Some(Clash { place, powers, .. }) = self.progress.war.clash.take() else { return Ok(()) };
        let (game, fight) = (self.game.clone(), battle.any_battle());
        let (plan, mut lost) = (plan_of(&game, self.id())?, [Vec::new(), Vec::new()]);
        for (side, power) in SideId::each(powers) {
            for index in self.fighters(place, power) {
                let member = &mut self.progress.war.troops[index].member;
                match piece_of(fight, side, member).filter(|&piece| is_safe(fight, side, piece)) {
                    Some(piece) => member.bring_back(&game, &plan, fight, piece),
                    None => lost[side.0].push(index),
                }
            }
        }
        let left = |lost: &[Vec<usize>; 2], side: usize| {
            Vec::from_iter(self.present(place, powers[side]).into_iter().filter(|index| !lost[side].contains(index)))
        };
        let is_attackers = battle.winners().contains(&0) || (left(&lost, 1).is_empty() && !left(&lost, 0).is_empty());
        let loser = usize::from(is_attackers);
        let (fleeing, troops) = (left(&lost, loser), &self.progress.war.troops);
        let refuge = self.refuge(place, powers[loser], fleeing.iter().map(|&index| &troops[index]));
        lost[loser].extend(fleeing.iter().filter(|_| refuge.is_none()));
        let types = |indices: &[usize]| tally(indices.iter().map(|&index| &troops[index]));
        let result = ClashResult {
            is_attackers,
            left: [0, 1].map(|side| types(&left(&lost, side))),
            lost: [0, 1].map(|side| types(&lost[side])),
            refuge: refuge.filter(|_| !fleeing.is_empty()),
        };
        let is_heard = self.progress.war.player.is_none_or(|player| self.sight(player)[place]);

        let war = &mut self.progress.war;
        for (index, refuge) in fleeing.into_iter().filter_map(|index| Some((index, refuge?))) {
            (war.troops[index].at, war.troops[index].to) = (refuge, None);
        }
        let mut indices = 0..;
        war.troops.retain(|_| indices.next().is_some_and(|index| !lost.iter().any(|lost| lost.contains(&index))));
        war.battles = war.battles.wrapping_add(1);
        if is_heard {
            war.tell(Tidings::Battle { place, winner: powers[1 - loser], loser: powers[loser] });
        }
        self.remember_clash(place, powers, &result);
        (self.battle, self.progress.stage) = (None, Stage::Waiting);
        if self.progress.war.player.is_some() && powers.contains(&self.progress.war.player) {
            self.take_variables(&plan, fight);
            (self.progress.war.clash, self.progress.stage) =
                (Some(Clash { place, powers, result: Some(result) }), Stage::Debriefing);
        }
        for (side, when) in [(1 - loser, Occasion::BattleWon), (loser, Occasion::BattleLost)] {
            powers[side]
                .map(|_| self.happen(&Happening { when, power: powers[side], place: Some(place), piece: None }))
                .transpose()?;
        }
        Ok(())
    }

    /// Where beaten pieces go: back the way that they came, or to a place of their own, or to any that is empty.
    fn refuge<'a>(&self, place: usize, power: Option<usize>, troops: impl Iterator<Item = &'a Troop>) -> Option<usize> {
        let (war, origins) = (&self.progress.war, Vec::from_iter(troops.filter_map(|troop| troop.from)));
        let open = self.theatre.neighbours[place]
            .iter()
            .copied()
            .filter(|&next| power.is_some() && !war.has_strangers(next, power));
        open.min_by_key(|next| (!origins.contains(next), war.places[*next].owner != power))
    }
}
