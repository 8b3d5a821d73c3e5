//! What specials leave standing on units and cells, which the rules read without calling Lua.

use battle::board::Cell;
use battle::{EngineBattle, InstanceId, Modifier, Owner, PieceId, SideId, named};
use content::number::narrow;
use serde::{Deserialize, Serialize};

use super::Battle;
use super::catalogue::Stats;
use super::unit::Unit;

named!(Status {
    Immobile = "immobile",
    Hidden = "hidden",
    Inactive = "inactive",
    Disarmed = "disarmed",
    Captures = "captures",
    MoveOrFire = "move_or_fire",
    MoveAfterAttack = "move_after_attack",
    IgnoresZones = "ignores_zones",
    NoZone = "no_zone",
    Infiltrates = "infiltrates",
    Resting = "resting",
});

named!(Stat {
    Move = "move",
    AttackGround = "attack_ground",
    AttackAir = "attack_air",
    Defence = "defence",
    RangeGround = "range_ground",
    RangeAir = "range_air",
    Sight = "sight",
    CargoSlots = "cargo_slots",
});

impl Status {
    #[inline]
    pub const fn bit(self) -> u16 {
        1 << self as u16
    }
}

impl Stats {
    /// A figure, and the most that it may be.
    pub fn figure(&mut self, stat: Stat) -> (&mut i32, i32) {
        match stat {
            Stat::Move => (&mut self.movement, 1000),
            Stat::AttackGround => (&mut self.attack[0], 10_000),
            Stat::AttackAir => (&mut self.attack[1], 10_000),
            Stat::Defence => (&mut self.defence, 10_000),
            Stat::RangeGround => (&mut self.range[0].1, 100),
            Stat::RangeAir => (&mut self.range[1].1, 100),
            Stat::Sight => (&mut self.sight, 100),
            Stat::CargoSlots => (&mut self.slots, 1000),
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    Status(Status),
    Modifier(Stat, Modifier),
}

impl Effect {
    /// Whether one instance's two effects are the same setting, so that the newer replaces the older.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Modifier(own, _), Self::Modifier(other, _)) => own == other,
            _ => self == other,
        }
    }
}

/// Cells that a special has closed.
#[derive(Clone, Serialize, Deserialize)]
pub struct Bar {
    pub instance: InstanceId,
    pub cells: Vec<Cell>,
    /// The side that may still enter.
    pub except: Option<SideId>,
}

/// A type's figures under a unit's effects, rounded halves up.
pub fn affected(mut stats: Stats, effects: &[(InstanceId, Effect)]) -> Stats {
    for (_, effect) in effects {
        if let Effect::Status(status) = effect {
            stats.statuses |= status.bit();
        }
    }
    for &(_, stat) in Stat::NAMES.iter().filter(|_| !effects.is_empty()) {
        let modifiers = effects.iter().filter_map(move |(_, effect)| match effect {
            Effect::Modifier(own, modifier) if *own == stat => Some(modifier),
            _ => None,
        });
        let (figure, most) = stats.figure(stat);
        *figure = narrow(Modifier::combine((*figure).into(), modifiers, false).round()).clamp(0, most);
    }
    stats
}

impl Battle {
    /// Sets one instance's effect on a unit, in place of its earlier one of that sort, or lifts it.
    pub(super) fn set_effect(&mut self, unit: PieceId, instance: InstanceId, effect: Effect, is_on: bool) {
        let is_same = |(setter, old): &(InstanceId, Effect)| *setter == instance && old.is_like(&effect);
        let is_on = is_on && !self.state.core.instances[instance].is_silent;
        let effects = &mut self.state.units[unit].effects;
        match (effects.iter().position(is_same), is_on) {
            (Some(place), true) if effects[place].1 == effect => return,
            (Some(place), true) => effects[place].1 = effect,
            (Some(place), false) => drop(effects.remove(place)),
            (None, true) => effects.push((instance, effect)),
            (None, false) => return,
        }
        self.reckon(unit);
    }

    fn reckon(&mut self, unit: PieceId) {
        let setup = self.setup.clone();
        self.alter(unit, |unit| unit.reckon(unit.derived.design, &setup.catalogue.designs[unit.derived.design]));
    }

    pub(super) fn set_bar(&mut self, bar: Bar) {
        self.lift_bars(|instance| instance == bar.instance);
        if !bar.cells.is_empty() && !self.state.core.instances[bar.instance].is_silent {
            self.state.bars.push(bar);
            self.mark_bars();
        }
    }

    fn lift_bars(&mut self, is_lifted: impl Fn(InstanceId) -> bool) {
        for bar in self.state.bars.extract_if(.., |bar| is_lifted(bar.instance)) {
            bar.cells.iter().for_each(|&cell| self.field.tiles[cell].barred = 0);
        }
        self.mark_bars();
    }

    /// Opens the cells of bars but for those that `is_kept` picks, by their instance.
    pub(super) fn keep_bars(&mut self, is_kept: impl Fn(InstanceId, Cell) -> bool) {
        for bar in &mut self.state.bars {
            let lifted = bar.cells.extract_if(.., |cell| !is_kept(bar.instance, *cell));
            lifted.for_each(|cell| self.field.tiles[cell].barred = 0);
        }
        self.mark_bars();
    }

    pub(super) fn mark_bars(&mut self) {
        for bar in &self.state.bars {
            let sides = !bar.except.map_or(0, |side| self.setup.teams.mask(side));
            bar.cells.iter().for_each(|&cell| self.field.tiles[cell].barred |= sides);
        }
    }

    /// Has the instances that `is_meant` picks hear nothing more, and lifts their effects.
    pub(super) fn silence(&mut self, is_meant: impl Fn(InstanceId, Owner) -> bool) {
        self.silence_sparing(is_meant, 0);
    }

    /// As [`Self::silence`], but their effects stay on the units of a set of sides.
    pub(super) fn silence_sparing(&mut self, is_meant: impl Fn(InstanceId, Owner) -> bool, spared: u8) {
        let mut silenced = Vec::new();
        for (place, instance) in InstanceId::each(&mut self.state.core.instances) {
            if !instance.is_silent && is_meant(place, instance.owner) {
                instance.is_silent = true;
                silenced.push(place);
            }
        }
        if silenced.is_empty() {
            return;
        }
        self.lift_bars(|instance| silenced.contains(&instance));
        for unit in self.pieces() {
            let Unit { side, effects, .. } = &mut self.state.units[unit];
            if spared & super::unit::bit(*side) == 0
                && effects.extract_if(.., |(instance, _)| silenced.contains(instance)).count() > 0
            {
                self.reckon(unit);
            }
        }
    }
}
