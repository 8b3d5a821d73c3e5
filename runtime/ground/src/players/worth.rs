//! What units, losses and positions are worth. Only `+ - * /` is used, so every machine agrees.

use battle::{PieceId, SideId};

use crate::Battle;
use crate::catalogue::Stats;
use crate::effects::Status;
use crate::kinds::Domain;
use crate::unit::NEUTRAL;

/// What winning is worth: more than any one exchange.
pub const VICTORY: f64 = 1e6;

/// The value of a whole unit of a type. A plain tank comes to about 100.
pub fn appraise(stats: &Stats, domain: Domain, strength: i32) -> i32 {
    let weapon = |target: usize| {
        if stats.range[target].1 > 0 { stats.attack[target] * (3 + stats.range[target].1.min(6)) / 4 } else { 0 }
    };
    let fire = weapon(0).max(weapon(1)) + weapon(0).min(weapon(1)) / 3;
    let uses = if stats.statuses & Status::Captures.bit() != 0 { 40 } else { 0 } + 30 * stats.slots.min(3);
    let mobility = 14 + stats.movement.min(12) + if domain == Domain::Air { 2 } else { 0 };
    ((fire + stats.defence.min(100) + uses + 10) * mobility / 20 * (8 + strength) / 16).max(1)
}

/// What a fight is expected to take from one unit.
#[derive(Clone, Copy, Default)]
pub struct ExpectedLoss {
    /// Of its strength, from 0 to 1.
    pub share: f64,
    pub value: f64,
}

/// A setting in percent, as a factor.
pub fn percent(setting: i32) -> f64 {
    f64::from(setting) / 100.0
}

impl Battle {
    /// What a unit would be worth whole, with its experience.
    fn price(&self, unit: PieceId) -> f64 {
        let skill = self.rules().experience.multiplier(self.unit(unit).experience);
        f64::from(self.value_of(self.unit(unit).derived.design)) * (100 + skill) as f64 / 200.0
    }

    /// The part of its price that a unit has in `strength` of its points, and in `life` for being there at all.
    fn part(&self, unit: PieceId, strength: f64, life: f64) -> f64 {
        let kill = percent(self.rules().players.kill_share);
        (1.0 - kill) * strength / f64::from(self.unit(unit).derived.whole.max(1)) + kill * life
    }

    /// What a unit is worth as it is, without its passengers.
    pub(super) fn present_worth(&self, unit: PieceId) -> f64 {
        self.worth_at(unit, self.unit(unit).strength)
    }

    pub(super) fn worth_at(&self, unit: PieceId, strength: i32) -> f64 {
        if strength > 0 { self.price(unit) * self.part(unit, strength.into(), 1.0) } else { 0.0 }
    }

    /// What being made whole would add to a unit's worth.
    pub(super) fn wear(&self, unit: PieceId) -> f64 {
        self.price(unit) - self.present_worth(unit)
    }

    /// What a volley takes from a unit and its passengers, over all rolls.
    pub(super) fn toll(&self, unit: PieceId, volley: i64) -> ExpectedLoss {
        if volley <= 0 {
            return ExpectedLoss::default();
        }
        let strength = self.unit(unit).strength.max(1);
        let (lost, destroyed) = self.mean_loss(volley, strength);
        let share = lost / f64::from(strength);
        let aboard: f64 = self.passengers(unit).map(|passenger| self.present_worth(passenger)).sum();
        let shared = if self.rules().cargo.shares_losses { share } else { destroyed };
        ExpectedLoss { share, value: self.price(unit) * self.part(unit, lost, destroyed) + aboard * shared }
    }

    /// How a battle stands for a side: its team's units and buildings, less its enemies'.
    pub(super) fn standing(&self, side: SideId) -> f64 {
        self.standing_with(side, VICTORY)
    }

    /// As [`Self::standing`], with what winning is worth. A unit that has left the battle alive still counts.
    pub(super) fn standing_with(&self, side: SideId, victory: f64) -> f64 {
        let sign = |owner: SideId| match owner {
            NEUTRAL => 0.0,
            _ if self.setup.teams.is_enemy(side, owner) => -1.0,
            _ => 1.0,
        };
        let departed = self.state.core.story.departed.iter().map(|&unit| (unit, self.unit(unit)));
        let units: f64 =
            self.living().chain(departed).map(|(index, unit)| sign(unit.side) * self.present_worth(index)).sum();
        let buildings: f64 = self.state.buildings.iter().filter_map(|building| building.owner).map(sign).sum();
        let result = self.state.core.winner().map_or(0.0, sign);
        units + buildings * f64::from(self.rules().players.tactical.building) + result * victory
    }
}
