//! A unit in play.

use battle::board::Cell;
use battle::{PieceId, SideId};
use content::pack::Name;
use serde::{Deserialize, Serialize};

use super::catalogue::{Design, Stats};
use super::effects::{Effects, Status};
use super::kinds::Domain;

/// The side of the units inside a neutral building, and the owner of that building.
pub const NEUTRAL: SideId = SideId(MOST_SIDES);
pub use battle::MOST_SIDES;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Post {
    #[default]
    Fielded,
    /// By the unit with this index.
    Carried(PieceId),
    /// Inside the building at its cell. The number rises with each unit that is stored.
    Stored(u32),
    /// Destroyed, or otherwise out of the battle.
    Gone,
}

/// What a unit has done since its side's turn began.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct Used {
    pub is_spent: bool,
    pub has_moved: bool,
    pub points: i32,
    pub moves: i32,
    pub attacks: i32,
    /// Units that have boarded or left it.
    pub transfers: i32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Unit {
    pub id: Name,
    /// For one that joined unseen, the id that counts those before it. Scripts and its own side may use that too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub serial: Option<Name>,
    /// What narration calls it, after its side's name.
    pub label: Name,
    /// The id of its type.
    #[serde(rename = "type")]
    pub kind: Name,
    pub side: SideId,
    /// That of its carrier or building, if it is inside one.
    pub at: Cell,
    pub post: Post,
    pub strength: i32,
    pub experience: i32,
    /// How much of that it has for this battle only. It is negative for levels that it is to have back.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub borrowed: i32,
    pub used: Used,
    /// A script has taken it out of the battle, or it has joined another. That is no loss.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_removed: bool,
    #[serde(default, skip_serializing_if = "Effects::has_none_to_save")]
    pub effects: Effects,
    #[serde(skip)]
    pub derived: Derived,
}

fn is_zero(levels: &i32) -> bool {
    *levels == 0
}

/// What follows from a unit's type, its effects and the other units.
#[derive(Clone, Copy, Default)]
pub struct Derived {
    /// The place of its type in the catalogue.
    pub design: usize,
    pub domain: Domain,
    pub whole: i32,
    pub stats: Stats,
    /// How many units it carries.
    pub load: i32,
    /// The next unit in the same cell.
    pub next: Option<u16>,
}

impl Unit {
    /// Whole and ready.
    pub fn new(id: Name, kind: &Name, (index, design): (usize, &Design), side: SideId, at: Cell) -> Self {
        let label = design.name.as_str().into();
        let mut unit = Self { id, label, kind: kind.clone(), side, at, strength: design.strength, ..Self::default() };
        unit.reckon(index, design);
        unit
    }

    /// Works out its figures from its type and its effects. It keeps the strength that it has lost, but lives.
    pub fn reckon(&mut self, index: usize, design: &Design) {
        let stats = design.stats.under(&self.effects);
        if self.derived.whole > 0 && self.is_alive() {
            self.strength = (self.strength + stats.strength - self.derived.whole).clamp(1, stats.strength);
        }
        self.derived = Derived { design: index, domain: design.domain, whole: stats.strength, stats, ..self.derived };
    }

    #[inline]
    pub fn stats(&self) -> &Stats {
        &self.derived.stats
    }

    #[inline]
    pub fn has(&self, status: Status) -> bool {
        self.stats().statuses & status.bit() != 0
    }

    /// Whether it is hidden from a team, which has a [`bit`] for each of its sides.
    #[inline]
    pub fn is_hidden_from(&self, team: u8) -> bool {
        self.has(Status::Hidden) || self.stats().hidden_from & team != 0
    }

    /// The id by which a scenario's keys find it.
    pub fn counted_id(&self) -> &Name {
        self.serial.as_ref().unwrap_or(&self.id)
    }

    pub fn is_alive(&self) -> bool {
        self.post != Post::Gone
    }

    pub fn is_fielded(&self) -> bool {
        self.post == Post::Fielded
    }

    pub fn is_stored(&self) -> bool {
        matches!(self.post, Post::Stored(_))
    }

    pub fn points_left(&self) -> i32 {
        (self.stats().movement - self.used.points).max(0)
    }

    /// Its attack on a unit of that domain, before support.
    pub fn attack_on(&self, domain: Domain) -> i32 {
        self.stats().attack[domain as usize]
    }

    /// Whether it has a weapon for a unit of that domain at that distance.
    pub fn reaches(&self, domain: Domain, distance: i32) -> bool {
        let (nearest, furthest) = self.stats().range[domain as usize];
        (nearest.max(1)..=furthest).contains(&distance) && !self.has(Status::Disarmed)
    }

    /// The furthest that it fires at anything.
    pub fn longest_range(&self) -> i32 {
        self.stats().range[0].1.max(self.stats().range[1].1)
    }
}

/// A side as a bit of a set of sides. The neutral side is in none.
#[inline]
pub fn bit(side: SideId) -> u8 {
    (1_u16 << side.min(NEUTRAL).0) as u8
}
