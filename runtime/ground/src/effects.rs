//! The figures and statuses that specials can give a unit, and the cells that they close.

use battle::board::Cell;
use battle::effects::NoEffect;
use battle::{InstanceId, Model, Modifier, figures, named};
use content::diagnostic::phrase;
use content::number::narrow;

use super::Battle;
use super::catalogue::Stats;

pub type Effects = battle::effects::Effects<battle::effects::Effect<Stat, Status, NoEffect>>;
pub type Bar = battle::effects::Bar<Cell>;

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
    Indirect = "indirect",
});

figures! {
    Attack = "attack", fought, good, phrase("attack"), "Its attack on anything.";
    AttackGround = "attack_ground", fought, good, phrase("attack on the ground"), "Its attack on ground units.";
    AttackAir = "attack_air", fought, good, phrase("attack on aircraft"), "Its attack on aircraft.";
    Defence = "defence", fought, good, phrase("defence"), "The hundredths of an attack that it stops.";
    Damage = "damage", fought, good, phrase("damage"), "The strength that its fire takes, before the roll.";
    DamageTaken = "damage_taken", fought, cost, phrase("damage taken"), "The strength that fire takes from it, before the roll.";
    MaxStrength = "max_strength", standing, good, phrase("strength"), "Its strength when whole.";
    Move = "move", standing, good, phrase("movement"), "Its movement points each turn.";
    RangeGround = "range_ground", standing, good, phrase("range"), "The furthest that it fires at ground units.";
    RangeAir = "range_air", standing, good, phrase("range against aircraft"), "The furthest that it fires at aircraft.";
    Sight = "sight", standing, good, phrase("sight"), "How far it sees.";
    CargoSlots = "cargo_slots", standing, good, phrase("room for cargo"), "How many units it carries.";
    Initiative = "initiative", standing, good, phrase("initiative"), "How early its turn comes, where units take turns.";
}

impl Stat {
    pub fn attack_on(domain: super::kinds::Domain) -> Self {
        if domain == super::kinds::Domain::Air { Self::AttackAir } else { Self::AttackGround }
    }

    /// The figures whose modifiers count for this one.
    pub fn with_wider(&self) -> &[Self] {
        match self {
            Self::AttackGround => &[Self::Attack, Self::AttackGround],
            Self::AttackAir => &[Self::Attack, Self::AttackAir],
            _ => std::slice::from_ref(self),
        }
    }
}

impl Status {
    #[inline]
    pub const fn bit(self) -> u16 {
        1 << self as u16
    }
}

impl Stats {
    /// A figure, and the most that it may be. Damage is a fight's, and there is an attack for each domain.
    pub fn figure(&mut self, stat: Stat) -> Option<(&mut i32, i32)> {
        Some(match stat {
            Stat::Attack | Stat::Damage | Stat::DamageTaken => return None,
            Stat::AttackGround => (&mut self.attack[0], 10_000),
            Stat::AttackAir => (&mut self.attack[1], 10_000),
            Stat::Defence => (&mut self.defence, 10_000),
            Stat::MaxStrength => (&mut self.strength, 10_000),
            Stat::Move => (&mut self.movement, 1000),
            Stat::RangeGround => (&mut self.range[0].1, 100),
            Stat::RangeAir => (&mut self.range[1].1, 100),
            Stat::Sight => (&mut self.sight, 100),
            Stat::Initiative => (&mut self.initiative, 1000),
            Stat::CargoSlots => (&mut self.slots, 1000),
        })
    }

    /// A type's figures under a unit's effects, rounded halves up.
    pub fn under(mut self, effects: &Effects) -> Self {
        for (_, stat) in Stat::NAMES.iter().filter(|_| !effects.is_empty()) {
            let Some((figure, most)) = self.figure(*stat) else { continue };
            let modifiers = effects.modifiers(stat.with_wider()).map(|(_, modifier)| modifier);
            *figure = narrow(Modifier::combine((*figure).into(), modifiers, false).round()).clamp(0, most);
        }
        Self {
            statuses: self.statuses | effects.statuses(),
            hidden_from: effects.hidden_from(),
            strength: self.strength.max(1),
            ..self
        }
    }
}

impl Battle {
    /// Opens the cells of bars but for those that `is_kept` picks, by their instance.
    pub(super) fn keep_bars(&mut self, is_kept: impl Fn(InstanceId, Cell) -> bool) {
        let lift = |bar: &mut Bar| Vec::from_iter(bar.cells.extract_if(.., |cell| !is_kept(bar.instance, *cell)));
        let opened: Vec<Cell> = self.state.bars.iter_mut().flat_map(lift).collect();
        self.reckon_bars(&opened);
    }

    pub(super) fn mark_bars(&mut self) {
        for bar in &self.state.bars {
            let sides = !bar.except.map_or(0, |side| self.setup.teams.mask(side));
            bar.cells.iter().for_each(|&cell| self.field.tiles[cell].barred |= sides);
        }
    }
}
