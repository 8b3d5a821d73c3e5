//! How far it is to a goal over many turns, by terrain alone.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Battle;
use crate::board::{Cell, Layer};

/// The distance of a cell from which no goal can be reached.
pub const NO_WAY: u32 = u32::MAX;

impl Battle {
    /// For every cell, the movement points from there to the nearest of `goals` for a unit, as if
    /// no other were on the map. A goal that is closed to it counts as 1 to enter.
    pub(super) fn distances(&self, unit: usize, goals: impl IntoIterator<Item = Cell>) -> Layer<u32> {
        let (grid, own, passages) = (self.grid(), self.unit(unit), &self.design(unit).passages);
        let movement = own.stats().movement.max(1).unsigned_abs();
        let cost = |cell: Cell| {
            let tile = &self.field.tiles[cell];
            let passage = passages[usize::from(tile.ground)];
            let is_open = (1..=movement).contains(&passage.cost.into())
                && (!passage.is_owners_only || tile.is_owned_by(own.side));
            is_open.then_some(if passage.takes_all { movement } else { passage.cost.into() })
        };
        let mut distances = Layer::new(&grid, NO_WAY);
        let mut frontier: BinaryHeap<_> = goals.into_iter().map(|goal| Reverse((0, goal))).collect();
        frontier.iter().for_each(|Reverse((_, goal))| distances[*goal] = 0);
        while let Some(Reverse((distance, cell))) = frontier.pop() {
            let entry = cost(cell).or((distance == 0).then_some(1)).filter(|_| distance == distances[cell]);
            let Some(through) = entry.map(|entry| distance + entry) else { continue };
            for before in grid.neighbours(cell) {
                if through < distances[before] {
                    distances[before] = through;
                    frontier.push(Reverse((through, before)));
                }
            }
        }
        distances
    }
}
