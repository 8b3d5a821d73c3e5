//! A ship in play. It keeps what it has lost and spent, not what is left, so that a live edit of
//! its figures leaves its damage as it was.

use std::sync::Arc;

use battle::SideId;
use battle::board::{Direction, Hex};
use content::number::Fixed;
use content::pack::Name;
use serde::{Deserialize, Serialize};

use super::design::{Design, MountDesign};
use super::effects::{Advice, Effects, ShipEffect, Stats, Status};
use super::face::{Face, PerFace};
use super::kinds::{Helm, WeaponKind};
use super::orders::Orders;
use super::setup::Setup;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct MountState {
    pub id: Name,
    pub is_lost: bool,
    pub has_fired: bool,
    /// A special keeps it from firing.
    #[serde(skip)]
    pub is_held: bool,
    #[serde(skip)]
    pub fire_weight: Fixed,
}

/// A ship's last advance.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Momentum {
    pub heading: Direction,
    /// In hexes.
    pub speed: i32,
    /// Whether it was in this round.
    pub is_fresh: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Ship {
    pub id: Name,
    /// For one of a later wave that joined unseen, the id that counts those before it. Scripts may use that too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub serial: Option<Name>,
    pub name: Name,
    /// The id of its ship type.
    #[serde(rename = "type")]
    pub kind: Name,
    pub side: SideId,
    /// The side whose faction built it.
    pub builder: SideId,
    pub at: Hex,
    pub facing: Direction,
    pub is_alive: bool,
    pub damage: Fixed,
    pub pool: Fixed,
    pub reserve: Fixed,
    /// This turn.
    pub hexes_moved: i32,
    pub momentum: Option<Momentum>,
    pub cores_lost: i32,
    pub missiles_launched: i32,
    pub sensor_hits: i32,
    pub shield_hits: PerFace<i32>,
    /// This round.
    pub absorbed: PerFace<i32>,
    /// The hits on systems that are only counted.
    pub inert_hits: Vec<(Name, i32)>,
    pub mounts: Vec<MountState>,
    pub effects: Effects,
    pub orders: Option<Box<Orders>>,
    /// How often the helm has turned back to close up with a friend.
    pub regroupings: i32,
    /// The best sensor rating that any enemy has on it, if one knows of it.
    pub seen_with: Option<i32>,
    /// The enemy sides that have a lower rating on it than that, or none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seen_less: Vec<(SideId, Option<i32>)>,
    #[serde(skip)]
    pub design: Arc<Design>,
    #[serde(skip)]
    pub derived: Derived,
}

/// What follows from a ship's design, losses and effects. [`Ship::reckon`] keeps it true.
#[derive(Clone, Default)]
pub struct Derived {
    pub stats: Stats,
    statuses: u16,
    /// A bit for each side whose team it is hidden from, whatever its statuses.
    pub hidden_from: u8,
    pub advice: Advice,
    /// The fire weight of the working mounts that bear through each face.
    pub battery: PerFace<Fixed>,
    pub largest_battery: Fixed,
    /// The longest range of a working beam or a loaded launcher.
    pub reach: i32,
    pub preferred_range: i32,
    /// 1 for a face whose shield is down, a half for a damaged one.
    pub hole: PerFace<Fixed>,
}

impl Ship {
    pub fn new(
        id: Name,
        name: Name,
        kind: Name,
        side: SideId,
        (at, facing): (Hex, Direction),
        design: Arc<Design>,
    ) -> Self {
        let mounts =
            design.mounts.iter().map(|mount| MountState { id: mount.id.clone(), ..MountState::default() }).collect();
        let pool = design.core_power * design.cores + design.stats.power;
        Self {
            id,
            name,
            kind,
            side,
            builder: side,
            at,
            facing,
            is_alive: true,
            pool,
            mounts,
            derived: Derived { stats: design.stats, ..Derived::default() },
            design,
            ..Self::default()
        }
    }

    /// Whether a player has planned its turn.
    pub fn is_ordered(&self) -> bool {
        self.orders.as_ref().is_some_and(|orders| !orders.is_helms)
    }

    /// The id by which a scenario's keys find it.
    pub fn counted_id(&self) -> &Name {
        self.serial.as_ref().unwrap_or(&self.id)
    }

    /// The best sensor rating that an enemy side and its allies have on it, if they know of it.
    pub fn rating_of(&self, enemy: SideId) -> Option<i32> {
        self.seen_less.iter().find(|(side, _)| *side == enemy).map_or(self.seen_with, |(_, rating)| *rating)
    }

    /// Whether it counts toward its fleet's centre.
    pub fn keeps_station(&self) -> bool {
        !self.has(Status::OutOfFormation) && !self.design.is_immobile
    }

    pub fn has(&self, status: Status) -> bool {
        self.derived.statuses & 1 << status as u8 != 0
    }

    pub fn stats(&self) -> &Stats {
        &self.derived.stats
    }

    /// An edit that lowers a ship's structure below its damage leaves it a sliver, and never kills it.
    pub fn structure(&self) -> Fixed {
        match self.stats().structure - self.damage {
            _ if !self.is_alive => Fixed::ZERO,
            left if left.is_positive() => left,
            _ => Fixed::ONE,
        }
    }

    pub fn cores(&self) -> i32 {
        (self.design.cores - self.cores_lost).max(self.design.cores.min(1))
    }

    pub fn full_pool(&self) -> Fixed {
        (self.design.core_power * self.cores() + self.stats().power).max(Fixed::ZERO)
    }

    pub fn spendable(&self) -> Fixed {
        self.pool - self.reserve
    }

    /// Takes power from the pool, and from the reserve if the rest is not enough.
    pub fn drain(&mut self, power: Fixed) {
        self.pool = (self.pool - power).max(Fixed::ZERO);
        self.reserve = self.reserve.min(self.pool);
    }

    pub fn magazine(&self) -> i32 {
        (self.design.magazine - self.missiles_launched).max(0)
    }

    pub fn face_toward(&self, hex: Hex) -> Face {
        Face::toward(self.facing, self.at.bearing(hex))
    }

    pub fn is_shield_down(&self, face: Face) -> bool {
        self.derived.hole[face] == Fixed::ONE
    }

    /// The mounts that are neither lost nor out of missiles, with their places.
    pub fn working_mounts(&self) -> impl Iterator<Item = (usize, &MountDesign, &MountState)> {
        let is_loaded = self.magazine() > 0;
        let mounts = self
            .design
            .mounts
            .iter()
            .zip(&self.mounts)
            .enumerate()
            .map(|(place, (design, state))| (place, design, state));
        mounts.filter(move |(_, design, state)| !state.is_lost && (is_loaded || design.kind != WeaponKind::Missile))
    }

    /// The mounts that could fire this turn, given a target and the power.
    pub fn ready_mounts(&self) -> impl Iterator<Item = (usize, &MountDesign)> {
        self.working_mounts()
            .filter(|(.., state)| !state.has_fired && !state.is_held)
            .map(|(place, design, _)| (place, design))
    }

    pub fn reckon(&mut self, setup: &Setup) {
        let rules = &setup.rules;
        let mut derived = Derived { stats: self.design.stats.under(&self.effects), ..Derived::default() };
        derived.hidden_from = self.effects.hidden_from();
        derived.statuses = self.effects.statuses() | u16::from(self.design.is_immobile) << Status::Immobile as u8;
        for (state, design) in self.mounts.iter_mut().zip(&self.design.mounts) {
            (state.is_held, state.fire_weight) = (false, design.fire_weight);
        }
        for effect in self.effects.own() {
            match *effect {
                ShipEffect::Advice(advice) => derived.advice = derived.advice.join(advice),
                ShipEffect::Held(mount) => self.mounts[mount].is_held = true,
                ShipEffect::FireWeight(mount, weight) => self.mounts[mount].fire_weight = weight,
            }
        }
        if self.sensor_hits >= rules.damage.hits_to_disable_sensors {
            derived.stats.sensors = 0;
        }
        self.reckon_weapons(&mut derived, &setup.sides[self.side].helm);
        for face in Face::ALL {
            derived.hole[face] = match self.shield_hits[face] {
                0 => Fixed::ZERO,
                hits if hits < rules.damage.hits_to_drop_shield => Fixed::percent(50),
                _ => Fixed::ONE,
            };
        }
        self.derived = derived;
    }

    fn reckon_weapons(&self, derived: &mut Derived, helm: &Helm) {
        let mut best_range = helm.min_preferred_range;
        for (_, mount, state) in self.working_mounts() {
            for face in Face::ALL.into_iter().filter(|&face| mount.arc[face]) {
                derived.battery[face] += state.fire_weight;
            }
            if mount.kind != WeaponKind::Spinal {
                derived.reach = derived.reach.max(mount.range);
            }
            if mount.kind == WeaponKind::Beam {
                best_range =
                    best_range.max(mount.bands.iter().max_by_key(|band| band.damage).map_or(0, |band| band.to));
            }
        }
        derived.largest_battery = derived.battery.0.into_iter().max().unwrap_or_default();
        derived.preferred_range =
            self.design.preferred_range.unwrap_or(best_range).max(derived.advice.range.unwrap_or(0));
    }
}
