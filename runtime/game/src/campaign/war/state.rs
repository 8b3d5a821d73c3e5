//! All that changes in a war. Files hold it, so a field keeps its name and a new one needs a default.
//!
//! A power or a place is named by its index, which is that of its pack's order. `None` for a power is the independents.

use std::collections::BTreeMap;

use content::diagnostic::Outcome;
use content::pack::Name;
use serde::{Deserialize, Serialize};

use super::news::{News, Tidings};
use crate::campaign::{Member, unknown};

/// No more news than this is kept.
const MOST_NEWS: usize = 80;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub(in crate::campaign) struct War {
    pub turn: i32,
    /// `None` if the computer plays every power.
    pub player: Option<usize>,
    /// The power that each turn starts with.
    pub first: usize,
    /// The power whose turn it is.
    pub active: usize,
    /// Whether its pieces have moved, so that only their battles remain.
    pub has_moved: bool,
    pub powers: Vec<PowerState>,
    pub places: Vec<PlaceState>,
    pub troops: Vec<Troop>,
    /// The battle that is about to be fought, is being fought, or has just been.
    pub clash: Option<Clash>,
    /// How many battles have been fought.
    pub battles: u32,
    /// The missions that wait for the player's turn.
    pub missions: Vec<Name>,
    /// What the player has heard, the latest last.
    pub news: Vec<News>,
    /// How much news there has ever been.
    pub told: u64,
    pub winner: Option<usize>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub(in crate::campaign) struct PowerState {
    pub key: Name,
    /// The player's is the variable `points`.
    pub treasury: i64,
    pub is_out: bool,
    /// How many pieces it has ever had.
    pub raised: u32,
    /// What it last saw of the others.
    pub sightings: Vec<Sighting>,
}

impl PowerState {
    pub fn new(key: &Name, power: &crate::campaigns::PowerSpec) -> Self {
        Self { key: key.clone(), treasury: power.treasury.into(), ..Self::default() }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub(in crate::campaign) struct PlaceState {
    pub key: Name,
    pub owner: Option<usize>,
}

/// A piece on the map.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(in crate::campaign) struct Troop {
    pub member: Member,
    pub power: Option<usize>,
    pub at: usize,
    /// Where it has been sent, which may be several turns away.
    pub to: Option<usize>,
    /// Where it has come from in this turn.
    pub from: Option<usize>,
    /// What was paid for it, if that was in this turn.
    pub paid: Option<i64>,
}

/// One power's pieces in one place, as another saw them.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(in crate::campaign) struct Sighting {
    pub place: usize,
    pub power: Option<usize>,
    pub turn: i32,
    /// How many of each type.
    pub types: BTreeMap<Name, u32>,
    /// Whether none of them was hidden.
    pub is_whole: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(in crate::campaign) struct Clash {
    pub place: usize,
    /// The attacker, and then the defender.
    pub powers: [Option<usize>; 2],
    /// Once it is over.
    pub result: Option<ClashResult>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(in crate::campaign) struct ClashResult {
    pub is_attackers: bool,
    /// For each side, how many of each type it lost, and how many it has left.
    pub lost: [BTreeMap<Name, u32>; 2],
    pub left: [BTreeMap<Name, u32>; 2],
    /// Where the losers have fallen back to.
    pub refuge: Option<usize>,
}

/// How many of each type.
pub(super) fn tally<'a>(troops: impl IntoIterator<Item = &'a Troop>) -> BTreeMap<Name, u32> {
    let mut types = BTreeMap::new();
    troops.into_iter().for_each(|troop| *types.entry(troop.member.kind.as_str().into()).or_default() += 1);
    types
}

impl War {
    /// Whether the campaign is not a war.
    pub fn is_none(&self) -> bool {
        self.places.is_empty()
    }

    pub fn power(&self, key: &str) -> Outcome<usize> {
        let keys = || self.powers.iter().map(|power| &power.key);
        keys().position(|other| other == key).map_or_else(|| unknown("power", key, keys()), Ok)
    }

    pub fn place(&self, key: &str) -> Outcome<usize> {
        let keys = || self.places.iter().map(|place| &place.key);
        keys().position(|other| other == key).map_or_else(|| unknown("place", key, keys()), Ok)
    }

    pub(super) fn places_of(&self, power: usize) -> impl Iterator<Item = usize> {
        (0..self.places.len()).filter(move |&place| self.places[place].owner == Some(power))
    }

    pub(super) fn troops_of(&self, power: Option<usize>) -> impl Iterator<Item = &Troop> + Clone {
        self.troops.iter().filter(move |troop| troop.power == power)
    }

    /// Whether pieces of any other power, or independents, are in a place.
    pub(super) fn has_strangers(&self, place: usize, power: Option<usize>) -> bool {
        self.troops.iter().any(|troop| troop.at == place && troop.power != power)
    }

    pub fn hand_over(&mut self, place: usize, to: usize) {
        if self.places[place].owner != Some(to) && !self.powers[to].is_out {
            let from = self.places[place].owner.replace(to);
            self.tell(Tidings::Taken { place, by: to, from });
        }
    }

    pub fn queue_mission(&mut self, key: &Name) {
        if self.player.is_some() && !self.missions.contains(key) {
            self.missions.push(key.clone());
        }
    }

    pub(super) fn tell(&mut self, tidings: Tidings) {
        self.news.drain(..self.news.len().saturating_sub(MOST_NEWS - 1));
        self.news.push(News { turn: self.turn, tidings });
        self.told = self.told.saturating_add(1);
    }
}
