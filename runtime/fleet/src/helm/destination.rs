//! Flying to where an objective wants a ship.

use battle::PieceId;
use battle::board::{Direction, Hex};
use battle::story::{Destination, destination};
use content::diagnostic::Outcome;

use crate::Battle;
use crate::kinds::MovementMode;
use crate::movement::Course;

impl Battle {
    /// Acts for a ship that has a destination, unless it should fight as usual. Says whether it did.
    pub(crate) fn run_destination(&mut self, index: PieceId) -> Outcome<bool> {
        let Some(Destination { place, is_urgent }) = destination(self, index) else { return Ok(false) };
        let (ship, goal) = (&self.state.ships[index], Hex::from(place.at));
        let is_near = |from: Hex, reach: i32| self.nearest_range(ship.side, from).is_some_and(|range| range <= reach);
        let is_there = ship.at.distance(goal) <= place.within;
        let is_landing = is_there && ship.design.assault > 0;
        let reach = ship.derived.reach;
        if !is_urgent && !is_landing && reach > 0 && (is_near(ship.at, reach) || is_near(goal, place.within)) {
            return Ok(false);
        }
        match self.voyage(index, goal, place.within).filter(|_| !is_there) {
            Some(course) => self.travel(index, course)?,
            None => drop(self.fire(index)?),
        }
        Ok(true)
    }

    pub(crate) fn voyage(&self, index: PieceId, goal: Hex, within: i32) -> Option<Course> {
        self.follow_leg(index, self.way_round(index, goal, within, |_| true)?)
    }

    /// `None` if the ship can neither turn toward its way nor go along it.
    pub(crate) fn follow_leg(&self, index: PieceId, (way, length): (Direction, i32)) -> Option<Course> {
        let ship = &self.state.ships[index];
        let is_free = self.setup.rules.movement.mode == MovementMode::Free;
        let heading = if is_free { way } else { ship.facing.toward(way, ship.stats().turn_rate) };
        let hexes = self.plot(index, heading, false, |_, _, hexes| heading == way && hexes < length).hexes;
        (hexes > 0 || heading != ship.facing).then(|| Course {
            heading,
            hexes,
            facing: heading,
            ..Course::new("errand")
        })
    }
}
