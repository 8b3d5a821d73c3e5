//! What to set each building to make, where a standing order has it make one unit after another.

use battle::Thing;
use battle::board::Cell;
use battle::sentences::orders::Offer;
use content::Json;
use content::diagnostic::Outcome;

use super::lore::Delivery;
use super::planner::Planner;
use crate::Battle;
use crate::kinds::Player;
use crate::orders::Recipient;

/// A side looks at its buildings' work once in this many turns.
const REVIEW: i32 = 5;
/// Other work must be worth this many times as much for each turn that it takes, since a change may lose what is done.
const MARGIN: f64 = 1.25;
const MOST_BUILDINGS: usize = 64;

impl Battle {
    /// The orders that change what the buildings of the side in turn make.
    pub(super) fn commissions(&self) -> Outcome<Vec<(Cell, Json)>> {
        let (side, turn) = (self.state.side, self.state.core.turn);
        if (turn - 1) % REVIEW != 0 {
            return Ok(Vec::new());
        }
        let projects = |at: Cell| self.projects(self.field.tiles[at].ground, side);
        let mut works: Vec<Cell> = self.holdings(side).filter(|&at| !projects(at).is_empty()).collect();
        if works.is_empty() {
            return Ok(Vec::new());
        }
        // Of more than can be looked at, each has its turn.
        let first =
            if works.len() > MOST_BUILDINGS { (turn / REVIEW) as usize * MOST_BUILDINGS % works.len() } else { 0 };
        works.rotate_left(first);
        works.truncate(MOST_BUILDINGS);

        let mut planner = Planner::new(self, Player::Tactical);
        let mut later = planner.battle.clone();
        later.set_apart(side);
        later.remove_all_but(None);
        let due = battle::unheard(|| later.deliveries(&works));
        battle::begin_command();
        let expect = |(due, &at): (&Option<Delivery>, &Cell)| planner.expect(due.as_ref()?.design, at);
        let expected: Vec<_> = due.iter().zip(&works).map(expect).collect();

        let (mut orders, turns_left) = (Vec::new(), self.setup.last_turn() - turn);
        for ((at, due), expected) in works.into_iter().zip(due).zip(expected) {
            expected.into_iter().for_each(|unit| planner.give_up(unit));
            let (projects, mut choice) = (projects(at), None);
            let rate =
                |planner: &mut Planner, it: Delivery| planner.want(it.design, at) / f64::from(it.turns.max(REVIEW));
            let mut bar = due.map_or(0.0, |due| MARGIN * rate(&mut planner, due));
            for project in projects.iter().filter(|project| project.delivery.turns < turns_left) {
                if due.is_none_or(|due| due.design != project.delivery.design)
                    && planner.battle.allows_orders(Recipient::Building(at), &project.orders)?
                    && let rate = rate(&mut planner, project.delivery)
                    && rate > bar
                {
                    (bar, choice) = (rate, Some(project));
                }
            }
            if let Some(delivery) = choice.map(|project| project.delivery).or(due) {
                planner.expect(delivery.design, at);
            }
            orders.extend(choice.map(|project| (at, project.orders.clone())));
        }
        Ok(orders)
    }

    /// Whether an order is one of those, which need not be tried in any other way.
    pub(super) fn is_standing(&self, offer: &Offer<'_>) -> bool {
        let Thing::Cell(at) = offer.to else { return false };
        self.projects(self.field.tiles[at.into()].ground, self.state.side).iter().any(|it| it.key == *offer.key)
    }

    /// Gives those orders. Something that the side does not know of may refuse one.
    pub(super) fn commission(&mut self) -> Outcome<()> {
        for (at, orders) in self.commissions()? {
            match self.give_orders(Recipient::Building(at), &orders) {
                Err(problem) if battle::is_refusal(&problem) => {}
                outcome => outcome?,
            }
        }
        Ok(())
    }
}
