//! What specials leave standing for Rust to read without calling Lua: statuses, modifiers, advice
//! to the helm and barred hexes. Each belongs to the instance that set it, and goes when that does.

use battle::board::Hex;
use battle::{EngineBattle, InstanceId, Modifier, Owner, PieceId, SideId, named};
use content::number::{Fixed, narrow};
use serde::{Deserialize, Serialize};

use super::Battle;

/// The figures of a ship that specials can modify.
#[derive(Clone, Copy, Default)]
pub struct Stats {
    pub to_hit: Fixed,
    pub evasion: Fixed,
    /// Beside that of its cores.
    pub power: Fixed,
    pub move_cost: Fixed,
    pub shield_cost: Fixed,
    pub explosion_yield: Fixed,
    pub shield_cap: i32,
    pub turn_rate: i32,
    pub screen: i32,
    pub point_defence: i32,
    pub sensors: i32,
}

named!(Stat {
    ToHit = "to_hit",
    Evasion = "evasion",
    Power = "power",
    MoveCost = "move_cost",
    ShieldCost = "shield_cost",
    ExplosionYield = "explosion_yield",
    ShieldCap = "shield_cap",
    TurnRate = "turn_rate",
    Screen = "screen",
    PointDefence = "point_defence",
    Sensors = "sensors",
});

named!(Status {
    Immobile = "immobile",
    Hidden = "hidden",
    Inactive = "inactive",
    Disarmed = "disarmed",
    OutOfFormation = "out_of_formation",
});

/// What the helm is told about one ship.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Advice {
    /// The number of the face to keep toward the enemy.
    pub face: Option<i32>,
    /// The least range to prefer.
    pub range: Option<i32>,
    /// Whether to open the range, whatever its stern battery.
    pub withdraws: Option<bool>,
    /// Whether to sidestep stronger batteries.
    pub evades: Option<bool>,
    /// While further than this from its target, to close one hexside off the direct bearing.
    pub oblique_until: Option<i32>,
    /// Escorts stay only with ships of their own group.
    pub group: Option<i32>,
}

impl Advice {
    /// The earlier advice wins, except that the longer range does.
    fn join(self, later: Self) -> Self {
        Self {
            face: self.face.or(later.face),
            range: self.range.max(later.range),
            withdraws: self.withdraws.or(later.withdraws),
            evades: self.evades.or(later.evades),
            oblique_until: self.oblique_until.or(later.oblique_until),
            group: self.group.or(later.group),
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    Status(Status),
    Modifier(Stat, Modifier),
    Advice(Advice),
    /// The mount at this place does not fire.
    Held(usize),
    FireWeight(usize, Fixed),
}

impl Effect {
    /// Whether one instance's two effects are the same setting, so that the newer replaces the older.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Modifier(a, _), Self::Modifier(b, _)) => a == b,
            (Self::Advice(_), Self::Advice(_)) => true,
            (Self::FireWeight(a, _), Self::FireWeight(b, _)) => a == b,
            _ => self == other,
        }
    }
}

/// The effects on one ship, each with the instance that set it, in the instances' order.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Effects(pub Vec<(InstanceId, Effect)>);

impl Effects {
    pub fn iter(&self) -> impl Iterator<Item = &Effect> + Clone {
        self.0.iter().map(|(_, effect)| effect)
    }

    pub fn advice(&self) -> Advice {
        self.iter()
            .filter_map(|effect| if let Effect::Advice(advice) = effect { Some(*advice) } else { None })
            .fold(Advice::default(), Advice::join)
    }

    /// Each with the instance that set it.
    pub fn modifiers_of(&self, stat: Stat) -> Vec<(InstanceId, Modifier)> {
        let of_stat = |(instance, effect): &(InstanceId, Effect)| match effect {
            Effect::Modifier(own, modifier) if *own == stat => Some((*instance, modifier.clone())),
            _ => None,
        };
        self.0.iter().filter_map(of_stat).collect()
    }

    pub fn modify(&self, base: Stats) -> Stats {
        if !self.iter().any(|effect| matches!(effect, Effect::Modifier(..))) {
            return base;
        }
        let signed = |stat: Stat, base: Fixed| {
            let modifiers = self.iter().filter_map(|effect| {
                if let Effect::Modifier(modified, modifier) = effect
                    && *modified == stat
                {
                    Some(modifier)
                } else {
                    None
                }
            });
            Modifier::combine(base, modifiers, matches!(stat, Stat::MoveCost | Stat::ShieldCost))
                .clamp(-LARGEST, LARGEST)
        };
        let amount = |stat, base| signed(stat, base).max(Fixed::ZERO);
        let count = |stat, base: i32| narrow(amount(stat, base.into()).round());
        Stats {
            to_hit: signed(Stat::ToHit, base.to_hit),
            evasion: signed(Stat::Evasion, base.evasion),
            power: signed(Stat::Power, base.power),
            move_cost: amount(Stat::MoveCost, base.move_cost),
            shield_cost: amount(Stat::ShieldCost, base.shield_cost),
            explosion_yield: amount(Stat::ExplosionYield, base.explosion_yield),
            shield_cap: count(Stat::ShieldCap, base.shield_cap),
            turn_rate: count(Stat::TurnRate, base.turn_rate),
            screen: count(Stat::Screen, base.screen),
            point_defence: count(Stat::PointDefence, base.point_defence),
            sensors: count(Stat::Sensors, base.sensors),
        }
    }
}

/// No script makes a figure larger than a pack could have written it.
pub const LARGEST: Fixed = Modifier::LARGEST;

/// Hexes that ships of some sides cannot enter.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bar {
    pub instance: InstanceId,
    /// Sorted.
    pub cells: Vec<Hex>,
    /// The side that passes freely with its allies, if one does.
    pub except: Option<SideId>,
}

impl Battle {
    /// Sets or lifts one of an instance's effects on a ship.
    pub(super) fn set_effect(&mut self, ship: PieceId, instance: InstanceId, effect: Effect, is_on: bool) {
        let is_on = is_on && !self.state.core.instances[instance].is_silent;
        let effects = &mut self.state.ships[ship].effects.0;
        match effects.iter().position(|(setter, old)| *setter == instance && old.is_like(&effect)) {
            Some(place) if is_on && effects[place].1 == effect => return,
            Some(place) if is_on => effects[place].1 = effect,
            Some(place) => drop(effects.remove(place)),
            None if is_on => {
                effects.insert(effects.partition_point(|(setter, _)| *setter <= instance), (instance, effect))
            }
            None => return,
        }
        self.reckon(ship);
    }

    pub(super) fn is_barred(&self, hex: Hex, side: SideId) -> bool {
        let bars_it = |bar: &Bar| bar.except.is_none_or(|owner| self.setup.teams.is_enemy(owner, side));
        self.state.bars.iter().any(|bar| bars_it(bar) && bar.cells.binary_search(&hex).is_ok())
    }

    /// Stops the instances of a destroyed ship or mount from hearing, and lifts all that they set.
    pub(super) fn silence(&mut self, is_gone: impl Fn(Owner) -> bool) {
        self.silence_instances(|_, owner| is_gone(owner));
    }

    /// As [`Self::silence`], for instances that are picked by their place too.
    pub(super) fn silence_instances(&mut self, is_meant: impl Fn(InstanceId, Owner) -> bool) {
        let instances = &mut self.state.core.instances;
        let mut has_any = false;
        for (_, instance) in InstanceId::each(&mut *instances).filter(|(place, it)| is_meant(*place, it.owner)) {
            (instance.is_silent, has_any) = (true, true);
        }
        if !has_any {
            return;
        }
        self.state.bars.retain(|bar| !instances[bar.instance].is_silent);
        for ship in self.pieces() {
            let effects = &mut self.state.ships[ship].effects.0;
            let before = effects.len();
            effects.retain(|(instance, _)| !self.state.core.instances[*instance].is_silent);
            if effects.len() < before {
                self.reckon(ship);
            }
        }
    }
}
