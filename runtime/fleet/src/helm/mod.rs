//! The computer player. It reads no faction's name, rolls no dice and knows only its side's contacts.

mod destination;
pub mod duty;
mod heading;
mod steer;
mod volley;

use std::cmp::Reverse;

use battle::{Datum, PieceId, Subject};
use content::diagnostic::Outcome;

use self::volley::Volley;
use super::Battle;
use super::admiral::Distance;
use super::face::Face;
use super::fire::FireTarget;
use super::hooks::Hook;
use super::movement::Course;

impl Battle {
    /// A special's own action if it has one; else fire, unless a move first makes the volley better; else move.
    pub(super) fn helm(&mut self, index: PieceId) -> Outcome<()> {
        let (hook, subject) = (Hook::ChooseAction as usize, Subject::Piece(index));
        if battle::is_heard(self, hook, subject) {
            let ship = &self.state.ships[index];
            let mut event = vec![Datum::piece(index), false.into(), self.nearest_range(ship.side, ship.at).into()];
            battle::react_if(self, hook, subject, &mut event, |_, _, event| !event[1].is_true())?;
            if event[1].is_true() || !self.state.ships[index].is_alive {
                return Ok(());
            }
        }
        if self.act_by_order(index)? {
            return Ok(());
        }
        let from = self.state.ships[index].at;
        self.take_usual_action(index)?;
        self.order_after_move(index, from)
    }

    fn take_usual_action(&mut self, index: PieceId) -> Outcome<()> {
        match self.state.ships[index].side {
            side if self.has_admiral(side) => self.command(index),
            side if self.has_captain(side) => self.captain(index),
            _ => self.fly(index),
        }
    }

    pub(super) fn fly(&mut self, index: PieceId) -> Outcome<()> {
        if self.run_destination(index)? {
            return Ok(());
        }
        let Some(target) = self.steering_target(index) else { return self.travel(index, self.search(index)) };
        let ship = &self.state.ships[index];
        self.state.is_engaged[ship.side] |= target.range <= ship.derived.reach;
        if self.state.stances[ship.side].distance == Distance::Stand {
            let course = self.turn_on(index, target);
            return if self.fire(index)? { Ok(()) } else { self.travel(index, course) };
        }
        let course = match self.better_band(index, target) {
            Some(course) => course,
            None if self.fire(index)? => return Ok(()),
            None => self.course(index, target),
        };
        self.state.ships[index].regroupings += i32::from(course.reason == "regroup");
        self.travel(index, course)
    }

    /// The weights and thresholds that a ship's side flies by.
    pub(super) fn doctrine(&self, index: PieceId) -> &super::kinds::Helm {
        &self.setup.sides[self.state.ships[index].side].helm
    }

    /// The enemy that shows the softest face, among those not much further than the nearest.
    pub(super) fn steering_target(&self, index: PieceId) -> Option<FireTarget> {
        let ship = &self.state.ships[index];
        let near = self.nearest_contacts(ship.side, ship.at, self.doctrine(index).weak_arcs.steer_slack);
        let near = near.map(|enemy| self.mark(index, enemy.ship()));
        near.min_by_key(|mark| (Reverse(self.softness(index, mark.ship, mark.shown)), mark.order()))
    }

    /// Just outside the target's reach if the ship outranges it, and otherwise where it fights best.
    pub(super) fn wanted_range(&self, index: PieceId, target: PieceId) -> i32 {
        let (derived, outside) = (&self.state.ships[index].derived, self.known(target).reach + 1);
        match self.state.stances[self.state.ships[index].side].distance {
            Distance::Close => (derived.preferred_range / 2).max(1),
            _ if derived.reach > outside => outside.max(derived.advice.range.unwrap_or(0)),
            _ => derived.preferred_range,
        }
    }

    pub(super) fn is_last_round(&self) -> bool {
        self.state.round >= self.setup.rules.battle.rounds_per_turn
    }

    /// A move that reaches a better band and still leaves the power, and a round, for the volley.
    /// A ship parked in its worst band moves even if that weakens the volley, so long as it does more damage.
    fn better_band(&self, index: PieceId, target: FireTarget) -> Option<Course> {
        let ship = &self.state.ships[index];
        if self.is_last_round()
            || target.range > ship.derived.reach
            || target.range <= self.wanted_range(index, target.ship)
        {
            return None;
        }
        let now = self.volley(index, target.range, target.face, ship.spendable());
        let can_pay = |volley: Volley, moving| now.is_parked || volley.cost + moving <= ship.spendable();
        if !now.worth.is_positive() || !can_pay(now, ship.stats().move_cost) {
            return None;
        }
        let course = self.course(index, target);
        let (end, enemy) = (ship.at.ahead(course.heading, course.hexes), self.state.ships[target.ship].at);
        let (face, moving) =
            (Face::toward(course.facing, end.bearing(enemy)), self.run_cost(index, course.heading, course.hexes));
        let then = self.volley(index, end.distance(enemy), face, ship.spendable() - moving);
        let is_better = course.hexes > 0 && then.worth > now.worth && can_pay(then, moving);
        (is_better && self.setup.chart.is_visible(end, enemy)).then_some(course)
    }
}
