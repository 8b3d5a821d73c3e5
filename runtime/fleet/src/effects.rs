//! The figures, statuses and effects that specials can give a ship.

use battle::effects::OwnEffect;
use battle::{Modifier, figures, named};
use content::diagnostic::phrase;
use content::number::{Fixed, narrow};
use serde::{Deserialize, Serialize};

pub type Effect = battle::effects::Effect<Stat, Status, ShipEffect>;
pub type Effects = battle::effects::Effects<Effect>;
pub type Bar = battle::effects::Bar<battle::board::Hex>;

/// The figures of a ship that specials can modify.
#[derive(Clone, Copy, Default)]
pub struct Stats {
    pub to_hit: Fixed,
    pub evasion: Fixed,
    pub structure: Fixed,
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

figures! {
    ToHit = "to_hit", fought, good, phrase("to hit"), "What is added to its rolls to hit.";
    Evasion = "evasion", fought, good, phrase("evasion"), "What is taken from the rolls to hit it.";
    Damage = "damage", fought, good, phrase("damage"), "The damage of each of its shots.";
    DamageTaken = "damage_taken", fought, cost, phrase("damage taken"), "The damage of each hit on it, before its shields.";
    MaxStructure = "max_structure", standing, good, phrase("structure"), "Its structure when undamaged.";
    Power = "power", standing, good, phrase("power"), "What its pool has each turn beside its cores.";
    MoveCost = "move_cost", standing, cost, phrase("cost of moving"), "The power that a hex takes.";
    ShieldCost = "shield_cost", standing, cost, phrase("cost of shields"), "The power that stopping a point of damage takes.";
    ExplosionYield = "explosion_yield", standing, good, phrase("explosion yield"), "How much of its power feeds its explosion.";
    ShieldCap = "shield_cap", standing, good, phrase("shield cap"), "The most that one face stops in a round.";
    TurnRate = "turn_rate", standing, good, phrase("turn rate"), "The hexsides that it can turn in a round.";
    Screen = "screen", standing, good, phrase("screen"), "How well it takes hits meant for its friends.";
    PointDefence = "point_defence", standing, good, phrase("point defence"), "How well it shoots down missiles.";
    Sensors = "sensors", standing, good, phrase("sensors"), "Its sensor rating.";
}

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
    pub fn join(self, later: Self) -> Self {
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
pub enum ShipEffect {
    Advice(Advice),
    /// The mount at this place does not fire.
    Held(usize),
    FireWeight(usize, Fixed),
}

impl OwnEffect for ShipEffect {
    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Advice(_), Self::Advice(_)) => true,
            (Self::FireWeight(a, _), Self::FireWeight(b, _)) => a == b,
            _ => self == other,
        }
    }
}

impl Stats {
    /// These, under a ship's effects.
    pub fn under(self, effects: &Effects) -> Self {
        if !effects.iter().any(|(_, effect)| matches!(effect, Effect::Modifier(..))) {
            return self;
        }
        let signed = |stat: Stat| {
            let stats = [stat];
            let modifiers = effects.modifiers(&stats).map(|(_, modifier)| modifier);
            Modifier::combine(self.figure(stat), modifiers, FIGURES[stat as usize].is_cost).clamp(-LARGEST, LARGEST)
        };
        let amount = |stat| signed(stat).max(Fixed::ZERO);
        let count = |stat| narrow(amount(stat).round());
        Self {
            to_hit: signed(Stat::ToHit),
            evasion: signed(Stat::Evasion),
            structure: signed(Stat::MaxStructure).max(self.structure.min(Fixed::ONE)),
            power: signed(Stat::Power),
            move_cost: amount(Stat::MoveCost),
            shield_cost: amount(Stat::ShieldCost),
            explosion_yield: amount(Stat::ExplosionYield),
            shield_cap: count(Stat::ShieldCap),
            turn_rate: count(Stat::TurnRate),
            screen: count(Stat::Screen),
            point_defence: count(Stat::PointDefence),
            sensors: count(Stat::Sensors),
        }
    }

    /// Damage is a shot's, so the ship has none of its own.
    pub fn figure(&self, stat: Stat) -> Fixed {
        match stat {
            Stat::ToHit => self.to_hit,
            Stat::Evasion => self.evasion,
            Stat::Damage | Stat::DamageTaken => Fixed::ZERO,
            Stat::MaxStructure => self.structure,
            Stat::Power => self.power,
            Stat::MoveCost => self.move_cost,
            Stat::ShieldCost => self.shield_cost,
            Stat::ExplosionYield => self.explosion_yield,
            Stat::ShieldCap => self.shield_cap.into(),
            Stat::TurnRate => self.turn_rate.into(),
            Stat::Screen => self.screen.into(),
            Stat::PointDefence => self.point_defence.into(),
            Stat::Sensors => self.sensors.into(),
        }
    }
}

/// No special makes a figure larger than a pack could have written it.
pub const LARGEST: Fixed = Modifier::LARGEST;
