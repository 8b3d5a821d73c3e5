//! What the packs fix for the length of a war, worked out once.

use std::collections::{BTreeMap, HashMap};

use battle::story::in_words;
use battle::view::Rgb;
use battle::{Colour, SpecialKind};
use content::pack::Name;
use content::{Definition, Text, Typed, text};

use crate::campaign::Member;
use crate::campaigns::{CampaignSpec, WarSpec, distances};
use crate::fitting::Fitting;
use crate::{ForSale, Game, Market};

const FACTIONS: &str = "factions";

/// A type of piece.
pub(super) struct Sort {
    pub sale: ForSale,
    /// What a piece of it is called, before its number.
    pub label: Text,
    pub tags: Vec<Name>,
    pub takes_places: bool,
    pub fitting: Fitting,
}

#[derive(Default)]
pub(in crate::campaign) struct Theatre {
    pub rules: WarSpec,
    /// For each place.
    pub neighbours: Vec<Vec<usize>>,
    pub(super) place_names: Vec<Text>,
    /// For each power.
    pub(super) power_names: Vec<Text>,
    pub(super) colours: Vec<Rgb>,
    /// The ids of the types that each can build, the cheapest first.
    pub(super) rosters: Vec<Vec<Name>>,
    pub(super) sorts: HashMap<Name, Sort>,
    /// The room and the price of each component.
    pub(super) components: HashMap<Name, (i64, i64)>,
}

impl Theatre {
    pub fn of(game: &Game, plan: Typed<'_, CampaignSpec>) -> Self {
        let Some(rules) = plan.war.clone() else { return Self::default() };
        let (content, engine) = (game.content(), game.any_engine());
        let words = |words: &str| Text::of(CampaignSpec::KIND, &plan.entry.id, words);
        let named = |key: &Name, name: &Option<String>| {
            name.as_deref().map_or_else(|| words(&in_words(key).to_lowercase()).capitalised(), words)
        };
        let (mut power_names, mut colours, mut rosters) = (Vec::new(), Vec::new(), Vec::new());
        let sales = Market::of(game, rules.battlefield.as_deref().unwrap_or(""), None).items;
        for (key, power) in &rules.powers {
            let faction = power.faction.as_ref().and_then(|id| content.kind(FACTIONS)?.entry(id));
            let of_faction =
                faction.filter(|_| power.name.is_none()).map(|it| content.name_of(FACTIONS, it).capitalised());
            power_names.push(of_faction.unwrap_or_else(|| named(key, &power.name)));
            let colour = faction.and_then(|it| Colour::read(it.value().get("colour")?.text()?).ok());
            colours.push(Colour::unlike(power.colour.as_ref().or(colour.as_ref()), &colours));
            let roster = faction.and_then(|it| content.words(FACTIONS, &it.id, "roster")).unwrap_or_default();
            let ids = sales.iter().map(|sale| Name::from(&sale.id));
            rosters.push(ids.filter(|id| roster.is_empty() || roster.contains(id)).collect());
        }
        let sort = |sale: ForSale| {
            let entry = content.kind(engine.pieces())?.entry(&sale.id)?;
            let (tags, fitting) = (entry.tags(), Fitting::of(content, &entry.id)?);
            let takes_places = rules.taken_by.as_ref().is_none_or(|tag| tags.contains(tag));
            Some((entry.id.clone(), Sort { sale, label: engine.label(content, entry), tags, takes_places, fitting }))
        };
        let component = |special: Typed<'_, SpecialKind>| {
            special.component.as_ref().map(|it| (special.entry.id.clone(), (it.room.into(), it.price.into())))
        };
        Self {
            neighbours: rules.neighbours(),
            place_names: rules.places.iter().map(|(key, place)| named(key, &place.name)).collect(),
            sorts: sales.into_iter().filter_map(sort).collect(),
            components: content.all::<SpecialKind>().filter_map(component).collect(),
            power_names,
            colours,
            rosters,
            rules,
        }
    }

    pub(super) fn name_of(&self, power: Option<usize>) -> Text {
        power.map_or_else(|| text!("Independents"), |power| self.power_names[power].clone())
    }

    pub(super) fn price(&self, kind: &str) -> i64 {
        self.sorts.get(kind).map_or(0, |sort| sort.sale.price)
    }

    pub(super) fn takes_places(&self, kind: &str) -> bool {
        self.sorts.get(kind).is_some_and(|sort| sort.takes_places)
    }

    /// The room and the price of each component that a yard has fitted to a piece.
    fn refits<'a>(&'a self, member: &'a Member) -> impl Iterator<Item = (i64, i64)> {
        member
            .specials
            .values()
            .filter(|kept| kept.is_own)
            .filter_map(|kept| self.components.get(&kept.special).copied())
    }

    /// With its components.
    pub(super) fn price_of(&self, member: &Member) -> i64 {
        self.price(&member.kind) + self.refits(member).map(|(_, price)| price).sum::<i64>()
    }

    pub(super) fn room_left(&self, member: &Member) -> i64 {
        let fitting = self.sorts.get(member.kind.as_str()).map(|sort| &sort.fitting);
        fitting.map_or(0, |it| it.room - it.used) - self.refits(member).map(|(room, _)| room).sum::<i64>()
    }

    /// Its price as far as it is whole, in hundredths of a point. What is free still counts for something.
    pub(super) fn strength(&self, member: &Member) -> i64 {
        self.price_of(member).max(1) * i64::from(member.health)
    }

    /// The same, for pieces that may be whole.
    pub(super) fn strength_of(&self, types: &BTreeMap<Name, u32>) -> i64 {
        types.iter().map(|(kind, &count)| 100 * self.price(kind).max(1) * i64::from(count)).sum()
    }

    /// The places on the shortest way that leads only through what `is_open`, the first step first.
    pub(super) fn way(&self, from: usize, to: usize, is_open: impl Fn(usize) -> bool) -> Option<Vec<usize>> {
        let far = distances(&self.neighbours, [to], &is_open);
        let next = |&at: &usize| {
            let is_nearer = |&next: &usize| (next == to || is_open(next)) && far[next].is_some() && far[next] < far[at];
            self.neighbours[at].iter().copied().find(is_nearer)
        };
        far[from].map(|_| std::iter::successors(Some(from), next).skip(1).collect())
    }
}
