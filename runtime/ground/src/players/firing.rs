//! The cells from which a unit may attack an enemy, where distance alone does not say.

use battle::PieceId;
use battle::board::Cell;

use super::planner::Planner;
use crate::routes::Goal;
use crate::unit::Post;

/// The rules are asked about this many cells for one unit, those round the nearest enemies first.
const MOST_ASKED: usize = 400;

impl Planner {
    /// Whether a special or the terrain may forbid an attack from a cell in range.
    fn may_be_barred(&self, unit: PieceId, from: Cell, target: PieceId) -> bool {
        let domain = self.battle.unit(target).derived.domain;
        self.may_be_allowed(unit, target)
            || (self.is_ranged(unit) && !self.battle.has_shot(unit, from, domain, self.at(target)))
    }

    /// Whether two units are alike and in one cell, so that what is found of one holds for the other.
    pub fn are_twins(&self, one: PieceId, other: PieceId) -> bool {
        let looks = |unit| (self.at(unit), self.battle.unit(unit).derived.design, self.battle.unit(unit).strength);
        looks(one) == looks(other)
    }

    /// Where a unit must go to attack some enemies, each of which comes with a distance to add: to the enemy itself or,
    /// where the rules have more to say, to the cells that they allow it from.
    pub fn firing_cells(&self, unit: PieceId, enemies: Vec<(PieceId, u32)>) -> Vec<Goal> {
        let (mut doubtful, plain): (Vec<_>, Vec<_>) =
            enemies.into_iter().partition(|&(enemy, _)| self.may_be_barred(unit, self.at(unit), enemy));
        let mut goals: Vec<Goal> = plain.into_iter().map(|(enemy, added)| (self.at(enemy), added)).collect();
        if doubtful.is_empty() {
            return goals;
        }
        doubtful.sort_by_key(|&(enemy, _)| (self.distance(unit, self.at(enemy)), self.at(enemy)));
        doubtful.dedup_by(|a, b| self.are_twins(a.0, b.0));
        let (mut tried, mut asked) = (self.battle.clone(), 0);
        tried.field.watchers.clear();
        let range = self.battle.unit(unit).longest_range();
        for (enemy, added) in doubtful {
            let at = self.at(enemy);
            if asked >= MOST_ASKED {
                goals.push((at, added));
                continue;
            }
            let is_open = |&cell: &Cell| cell != at && self.battle.has_room(unit, cell).is_ok();
            let cells: Vec<Cell> = self.battle.grid().within(at, range).filter(is_open).collect();
            for &cell in cells.iter().step_by(cells.len().div_ceil(MOST_ASKED).max(1)) {
                tried.alter(unit, |unit| (unit.at, unit.post) = (cell, Post::Fielded));
                // A script's mistake is reported when the attack itself is weighed.
                goals.extend(tried.allows_attack(unit, at, Some(enemy)).unwrap_or(true).then_some((cell, added)));
                asked += 1;
            }
        }
        goals
    }
}
