//! What one ship does with its action.

use battle::PieceId;
use content::diagnostic::Outcome;

use crate::Battle;
use crate::movement::Course;

#[derive(Clone, Copy)]
enum ShipAction {
    /// As the helm would.
    Usual,
    /// Fires if it can, and otherwise keeps its power.
    Fire,
    Hold,
    Move(Course),
}

impl Battle {
    pub fn command(&mut self, index: PieceId) -> Outcome<()> {
        let (rules, side) = (&self.setup.rules.admiral, self.state.ships[index].side);
        let (budget, actions) =
            ((self.affordable(side, rules.action_samples, 3), rules.action_turns), self.actions(index));
        let mut best = 0;
        if budget.0 > 0 && actions.len() > 1 {
            best = self.as_known_to(side)?.best_of(side, actions.len(), budget, |copy, place| {
                copy.carry_out(index, actions[place])?;
                copy.state.phase = copy.next_action();
                Ok(())
            });
        }
        self.carry_out(index, actions[best])
    }

    fn carry_out(&mut self, index: PieceId, action: ShipAction) -> Outcome<()> {
        match action {
            ShipAction::Usual => self.fly(index),
            ShipAction::Fire => self.fire(index).map(drop),
            ShipAction::Hold => Ok(()),
            ShipAction::Move(course) => self.travel_blind(index, course),
        }
    }

    /// A ship that is near an enemy may also fire, wait, turn on the spot, or close by a little or a lot.
    fn actions(&self, index: PieceId) -> Vec<ShipAction> {
        let ship = &self.state.ships[index];
        let is_near = |target: &crate::fire::FireTarget| {
            target.range <= ship.derived.reach.max(self.known(target.ship).reach) + 4
        };
        let has_work = ship.ready_mounts().next().is_some() && ship.spendable().is_positive();
        let Some(target) = self.steering_target(index).filter(is_near).filter(|_| has_work) else {
            return vec![ShipAction::Usual];
        };
        let (enemy, rate) = (self.state.ships[target.ship].at, ship.stats().turn_rate);
        let can_fire = self.can_fire(index);
        let may_wait = can_fire || !self.is_out_of_patience(ship.side);
        let mut actions = vec![ShipAction::Usual];
        actions.extend(may_wait.then_some(ShipAction::Hold));
        actions.extend(can_fire.then_some(ShipAction::Fire));
        let facing = ship.facing.toward(self.best_heading(index, (ship.at, ship.facing), enemy, true), rate);
        actions.extend((may_wait && facing != ship.facing).then_some(ShipAction::Move(Course {
            heading: facing,
            facing,
            ..Course::new("hold")
        })));
        let heading = ship.facing.toward(ship.at.bearing(enemy).unwrap_or(ship.facing), rate);
        let furthest = self.plot_past_enemies(index, heading, false, |_, _, hexes| hexes < target.range - 1).hexes;
        let mut lengths = vec![1, 2, furthest / 2, furthest];
        lengths.retain(|hexes| (1..=furthest).contains(hexes));
        lengths.sort_unstable();
        lengths.dedup();
        actions.extend(lengths.into_iter().map(|hexes| {
            let aim = Some((target.ship, ship.at.ahead(heading, hexes).distance(enemy)));
            ShipAction::Move(Course { heading, hexes, facing: heading, aim, ..Course::new("close") })
        }));
        actions
    }
}
