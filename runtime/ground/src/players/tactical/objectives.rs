//! The buildings that `tactical` goes for, and the base that it must keep.

use std::collections::BTreeMap;

use battle::PieceId;
use battle::board::Cell;

use crate::players::planner::Planner;
use crate::players::worth::VICTORY;
use crate::routes::Goal;
use crate::unit::Post;

/// Capturers share out the buildings only while there are no more of them than this.
const MOST_SHARING: usize = 12;
/// In movement points, how much further off a building counts: for holding nothing, for being
/// guarded, and for being nearer to another capturer.
const EMPTY: f64 = 8.0;
const GUARDED: u32 = 4;
const CLAIMED: u32 = 10;
/// An enemy capturer is watched from this many turns away.
const WARNING: u32 = 3;
/// How many intruders, and how many defenders, have their routes to a base worked out.
const MOST_WATCHED: usize = 6;

/// A base that an enemy could soon take.
pub struct Alarm {
    pub base: Cell,
    /// The enemy turns that it would take.
    pub turns: u32,
    /// The capturers that are closing on it, or the carriers that they are in.
    pub intruders: Vec<PieceId>,
    /// The unit that must go and stand on it.
    pub warden: Option<PieceId>,
}

impl Planner {
    /// The score for taking a building. Units won from an enemy count twice, since it loses them.
    pub fn booty(&self, at: Cell) -> f64 {
        if self.is_decisive(at) {
            return VICTORY;
        }
        let inside: f64 = self.battle.stored_at(at).into_iter().map(|unit| self.battle.present_worth(unit)).sum();
        f64::from(self.settings().tactical.building) + 2.0 * inside
    }

    /// The buildings that its team does not own, the less worth a capturer's while the further off.
    pub fn appraised_prizes(&self, unit: PieceId) -> Vec<Goal> {
        let mut stores: BTreeMap<Cell, f64> = BTreeMap::new();
        for (index, stored) in self.battle.living().filter(|(_, unit)| unit.is_stored()) {
            *stores.entry(stored.at).or_default() += self.battle.present_worth(index);
        }
        let is_rival = |&other: &PieceId| other != unit && self.captures(other) && !self.battle.unit(other).is_stored();
        let mut rivals: Vec<PieceId> = self.battle.army(self.side).map(|(other, _)| other).filter(is_rival).collect();
        rivals.truncate(if rivals.len() < MOST_SHARING { MOST_SHARING } else { 0 });
        let lead = |unit: PieceId, at: Cell| (self.distance(unit, at) * 12 / self.pace(unit).max(1), unit);
        let added = |at: Cell, is_base: bool| {
            let guarded = if self.is_guarded(at) { GUARDED } else { 0 };
            let is_claimed = !is_base && rivals.iter().any(|&rival| lead(rival, at) < lead(unit, at));
            let lure = if is_base { 100.0 } else { stores.get(&at).copied().unwrap_or(0.0) };
            (EMPTY * 100.0 / (100.0 + lure)) as u32 + guarded + if is_claimed { CLAIMED } else { 0 }
        };
        self.prizes().map(|prize| (prize.at, added(prize.at, prize.is_decisive))).collect()
    }

    /// A unit's movement, or its carrier's.
    fn pace(&self, unit: PieceId) -> i32 {
        self.movement(self.bearer(unit))
    }

    /// The turns that a unit needs to get onto a cell, if nothing is in its way.
    fn turns_to(&self, unit: PieceId, cell: Cell) -> u32 {
        let movement = self.movement(unit).max(1).unsigned_abs();
        let way = |unit| self.route(unit, vec![(cell, 0)]).from(self.at(unit));
        match self.battle.unit(unit).post {
            Post::Carried(carrier) => {
                let drive = self.distance(unit, cell).unsigned_abs().saturating_sub(movement + 1);
                1 + drive.div_ceil(self.movement(carrier).max(1).unsigned_abs()).max(1)
            }
            Post::Stored(_) => way(unit).saturating_sub(1).div_ceil(movement).saturating_add(1),
            Post::Fielded | Post::Gone => way(unit).div_ceil(movement),
        }
    }

    /// Some of `units`, the nearest to a cell first, each with its turns to get there.
    fn nearest_to(&self, cell: Cell, mut units: Vec<PieceId>) -> impl Iterator<Item = (u32, PieceId)> {
        units.sort_by_key(|&unit| self.distance(unit, cell) * 12 / self.pace(unit).max(1));
        units.into_iter().take(MOST_WATCHED).map(move |unit| (self.turns_to(unit, cell), unit))
    }

    /// For the base that is in the most danger.
    pub fn alarm(&self) -> Option<Alarm> {
        self.bases().filter_map(|base| self.alarm_at(base)).min_by_key(|alarm| alarm.turns)
    }

    fn alarm_at(&self, base: Cell) -> Option<Alarm> {
        let is_intruder = |&unit: &PieceId| {
            self.battle.is_enemy(self.side, unit)
                && self.battle.unit(unit).side.0 < self.battle.setup.sides.len()
                && self.captures(unit)
                && self.distance(unit, base) <= self.pace(unit) * WARNING as i32
        };
        let capturers = self.battle.living().map(|(unit, _)| unit).filter(is_intruder).collect();
        let near: Vec<_> = self.nearest_to(base, capturers).filter(|&(turns, _)| turns <= WARNING).collect();
        let turns = near.iter().map(|&(turns, _)| turns).min()?;
        let intruders = near.into_iter().map(|(_, unit)| self.bearer(unit)).collect();
        Some(Alarm { base, turns, intruders, warden: self.warden(base, turns) })
    }

    /// The unit that can be on the base soonest, and of those the toughest, once it has no time to spare.
    fn warden(&self, base: Cell, time: u32) -> Option<PieceId> {
        let can_serve = |&unit: &PieceId| self.movement(unit) > 0 || self.at(unit) == base;
        let defenders = self.nearest_to(base, self.friends.iter().copied().filter(can_serve).collect());
        let arrival = |(turns, unit): (u32, PieceId)| {
            let is_late = turns > 0 && self.battle.may_move(unit).is_err();
            let piece = self.battle.unit(unit);
            (turns.saturating_add(is_late.into()), -piece.stats().defence * piece.strength, unit)
        };
        let (turns, _, unit) = defenders.map(arrival).min()?;
        (turns.max(1).saturating_add(1) >= time && turns <= 2 * WARNING).then_some(unit)
    }
}
