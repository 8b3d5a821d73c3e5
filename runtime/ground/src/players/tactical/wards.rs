//! The units whose loss would fail an objective, and what `tactical` does for them.

use battle::PieceId;
use battle::board::Cell;
use battle::story;

use crate::players::planner::Planner;
use crate::players::worth::percent;

impl Planner {
    /// How many times its own worth it costs the side, besides, to lose a unit and its passengers. A side that must press
    /// cannot spare one that has a part of its own to play.
    pub fn care(&self, unit: PieceId) -> f64 {
        let wards = self.wards.iter().filter(|(ward, _)| *ward == unit || self.bearer(*ward) == unit);
        let care = |&(ward, spare): &(PieceId, i32)| {
            let share = if self.is_kept_back(ward) { 1.0 } else { 1.0 - self.urgency };
            percent(self.settings().tactical.ward) * share / f64::from(1 + spare)
        };
        wards.map(care).fold(0.0, f64::max)
    }

    /// Whether a unit is a ward that need go nowhere, as others can do whatever it could.
    pub fn is_kept_back(&self, unit: PieceId) -> bool {
        let is_ward = |unit| self.wards.contains(&(unit, 0));
        let stands_in = |other: PieceId| {
            !is_ward(other)
                && self.movement(other) > 0
                && self.battle.unit(other).longest_range() > 0
                && (self.captures(other) || !self.captures(unit) || self.prizes().all(|prize| !prize.is_decisive))
        };
        is_ward(unit)
            && story::destination(&self.battle, unit).is_none_or(|destination| !destination.is_urgent)
            && self.battle.army(self.side).any(|(other, _)| stands_in(other))
    }

    /// The wards that an enemy could attack in its next turn, going by distance alone.
    fn menaced_by(&self, enemy: PieceId) -> impl Iterator<Item = PieceId> {
        let wards = self.wards.iter().map(|&(ward, _)| self.bearer(ward));
        wards.filter(move |&ward| {
            self.distance(enemy, self.at(ward)) <= self.reach(enemy) && self.is_armed_for(enemy, ward)
        })
    }

    pub fn menaces_ward(&self, enemy: PieceId) -> bool {
        self.menaced_by(enemy).next().is_some()
    }

    /// Whether a unit in a cell would stand beside a ward, on the side of an enemy that menaces it.
    pub fn screens_ward(&self, unit: PieceId, cell: Cell) -> bool {
        let screens = |enemy: PieceId, ward: PieceId| {
            self.distance(ward, cell) == 1 && self.distance(enemy, cell) < self.distance(enemy, self.at(ward))
        };
        !self.wards.is_empty()
            && self.wards.iter().all(|&(ward, _)| self.bearer(ward) != unit)
            && self.enemies.iter().any(|&enemy| self.menaced_by(enemy).any(|ward| screens(enemy, ward)))
    }
}
