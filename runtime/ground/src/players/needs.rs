//! What a side lacks: how much one more unit of a type would do for it.

use std::rc::Rc;

use battle::PieceId;
use battle::board::Cell;

use super::planner::Planner;
use crate::routes::{Goal, Route};
use crate::unit::Post;

/// How many capturers a building within their reach calls for, and how many unexplored land does.
const FOR_A_BUILDING: usize = 2;
const FOR_THE_UNKNOWN: usize = 4;
/// A unit scouts if its movement times its sight is at least this, and no better for more than twice this.
const SCOUTING: i32 = 4;
/// How many waiting passengers one place in a carrier serves, as it comes back for more.
const TURNOVER: f64 = 1.5;
/// The part of its value that a unit has while there is nothing for it to do, and while it must wait for a carrier.
const IDLE: f64 = 0.1;
const WAITING: f64 = 0.5;

impl Planner {
    /// What one more unit of a type, made in a cell, is worth to the side in this position. It is about the type's
    /// `value` for one that has work to do, up to three times that for one that is lacking, and little for one too many.
    pub fn want(&mut self, design: usize, at: Cell) -> f64 {
        let Some(unit) = self.expect(design, at) else { return 0.0 };
        let value = f64::from(self.battle.value_of(design));
        let uses = [self.as_capturer(unit) * value, self.as_fighter(unit) * value, self.as_auxiliary(unit)];
        let want = uses.into_iter().fold(IDLE * value / self.count(|it| self.is_like(unit, it)), f64::max);
        self.give_up(unit);
        want
    }

    /// What a unit of the side is worth to it for carrying others, or for scouting.
    pub fn as_auxiliary(&self, unit: PieceId) -> f64 {
        self.as_carrier(unit).max(self.as_scout(unit))
    }

    /// Counts on a unit that is yet to be made.
    pub fn expect(&mut self, design: usize, at: Cell) -> Option<PieceId> {
        let unit = self.battle.specimen(design, self.side, at)?;
        let watchers = std::mem::take(&mut self.battle.field.watchers);
        let unit = (self.battle.state.units.len() < u16::MAX.into()).then(|| self.battle.enlist(unit));
        self.battle.field.watchers = watchers;
        self.friends.extend(unit);
        unit
    }

    pub fn give_up(&mut self, expected: PieceId) {
        self.shift(expected, |unit| unit.post = Post::Gone);
        self.friends.retain(|&unit| unit != expected);
    }

    /// The way to all that there is for a unit's type to do: buildings to take or else enemies to fight, and the unexplored.
    fn work(&self, unit: PieceId) -> Rc<Route> {
        self.works.recall((self.battle.unit(unit).derived.design, self.captures(unit)), || {
            let enemies = self.enemies.iter().chain(&self.remembered).filter(|&&enemy| self.is_armed_for(unit, enemy));
            let cells: Vec<Cell> = match self.captures(unit) {
                true => self.prizes().map(|prize| prize.at).collect(),
                false => enemies.map(|&enemy| self.at(enemy)).collect(),
            };
            self.route(unit, cells.into_iter().map(|cell| (cell, 0)).chain(self.frontier()).collect())
        })
    }

    /// Whether a unit has work to do, and no way to any of it.
    pub fn is_stranded(&self, unit: PieceId) -> bool {
        let work = self.work(unit);
        !work.goals().is_empty() && !work.leads_from(self.at(unit))
    }

    /// The distance of every cell from a unit.
    fn surroundings(&self, unit: PieceId) -> Rc<Route> {
        self.route(unit, vec![(self.at(unit), 0)])
    }

    /// How many of some goals a unit can get to by itself.
    fn reachable(&self, unit: PieceId, goals: Vec<Goal>) -> usize {
        let around = self.surroundings(unit);
        self.within_range(unit, goals).into_iter().filter(|&(goal, _)| around.leads_from(goal)).count()
    }

    fn count(&self, is_meant: impl Fn(PieceId) -> bool) -> f64 {
        self.battle.army(self.side).filter(|&(unit, _)| is_meant(unit)).count() as f64
    }

    fn is_like(&self, unit: PieceId, other: PieceId) -> bool {
        self.battle.unit(unit).derived.design == self.battle.unit(other).derived.design
    }

    fn as_capturer(&self, unit: PieceId) -> f64 {
        if !self.captures(unit) || self.work(unit).goals().is_empty() {
            return 0.0;
        }
        if self.is_stranded(unit) {
            return if self.unserved(unit) > 0.0 { WAITING } else { 1.0 };
        }
        let (around, prizes) = (self.surroundings(unit), self.prizes().map(|prize| (prize.at, 0)).collect());
        let jobs = FOR_A_BUILDING * self.reachable(unit, prizes)
            + FOR_THE_UNKNOWN * self.reachable(unit, self.frontier()).min(1);
        let others = self.count(|other| other != unit && self.captures(other) && around.leads_from(self.at(other)));
        (3.0 - 2.0 * others / jobs.max(1) as f64).max(1.0)
    }

    /// Each more of one type is worth less, which makes for a mix.
    fn as_fighter(&self, unit: PieceId) -> f64 {
        let share = match self.quarry_cells(unit) {
            cells if cells.is_empty() => return 0.0,
            cells => {
                if self.reachable(unit, cells) > 0 {
                    1.0
                } else if self.carriers_for(unit).next().is_some() {
                    WAITING
                } else {
                    0.0
                }
            }
        };
        let (alike, all) = (self.count(|other| other != unit && self.is_like(unit, other)), self.count(|_| true));
        share * (1.0 - WAITING * (alike / all).max(alike / (alike + 4.0)))
    }

    /// How many units of a passenger's type wait for a ride or have one, beyond those that the carriers serve.
    fn unserved(&self, passenger: PieceId) -> f64 {
        let needs_ride = |unit| self.is_like(passenger, unit) && (self.bearer(unit) != unit || self.is_stranded(unit));
        self.count(needs_ride) - TURNOVER * self.places_for(passenger)
    }

    fn places_for(&self, passenger: PieceId) -> f64 {
        let takes = |&&carrier: &&PieceId| {
            self.movement(carrier) > 0 && self.battle.design(carrier).carries(self.battle.design(passenger), false)
        };
        self.friends.iter().filter(takes).map(|&carrier| f64::from(self.battle.unit(carrier).stats().slots)).sum()
    }

    /// Twice the worth of the passengers that it would take to work that they have no way to. The first is wanted before
    /// any of them waits.
    fn as_carrier(&self, carrier: PieceId) -> f64 {
        let slots = f64::from(self.battle.unit(carrier).stats().slots);
        let mut passengers: Vec<PieceId> =
            self.friends.iter().copied().filter(|&unit| self.battle.takes(carrier, unit, false)).collect();
        passengers.retain(|&unit| self.movement(carrier) > 0 && self.movement(unit) > 0 && !self.is_carrier(unit));
        passengers.sort_by_key(|&unit| (self.battle.unit(unit).derived.design, self.distance(unit, self.at(carrier))));
        passengers.dedup_by(|a, b| self.is_like(*a, *b));
        let worth = |passenger: PieceId| {
            let around = self.surroundings(passenger);
            let overseas =
                self.work(passenger).goals().iter().copied().filter(|&(goal, _)| !around.leads_from(goal)).collect();
            if !self.trip_along(carrier, passenger, self.route(passenger, overseas)).haul.leads_from(self.at(carrier)) {
                return 0.0;
            }
            let load =
                if self.places_for(passenger) > slots { self.unserved(passenger) + TURNOVER * slots } else { slots };
            2.0 * load.min(slots) * self.battle.present_worth(passenger)
        };
        passengers.into_iter().map(worth).fold(0.0, f64::max)
    }

    /// The first scout is worth up to two buildings, for those that it will find, and the next much less.
    fn as_scout(&self, unit: PieceId) -> f64 {
        let scouting = |unit| (self.movement(unit) * self.battle.unit(unit).stats().sight).min(2 * SCOUTING);
        if scouting(unit) < SCOUTING || self.reachable(unit, self.frontier()) == 0 {
            return 0.0;
        }
        let scouts = self.count(|other| scouting(other) >= SCOUTING);
        f64::from(self.settings().tactical.building) * f64::from(scouting(unit))
            / f64::from(SCOUTING)
            / (scouts * scouts)
    }
}
