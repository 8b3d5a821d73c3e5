//! The enemies that have gone out of a side's sight, as it last saw them.

use battle::board::Cell;
use battle::{EngineBattle, PieceId, SideId};
use content::pack::Name;
use serde::{Deserialize, Serialize};

use super::Battle;
use super::unit::bit;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Sighting {
    pub side: SideId,
    pub unit: PieceId,
    /// The id of its type, which the packs need no longer have.
    #[serde(rename = "type")]
    pub kind: Name,
    pub at: Cell,
    pub strength: i32,
    pub turn: i32,
}

impl Battle {
    /// A bit for each enemy that has a unit in sight. A copy of what one side knows gains no memories.
    #[inline]
    pub(super) fn onlookers(&self, unit: PieceId) -> u8 {
        let piece = self.unit(unit);
        if self.field.watchers.is_empty() || self.field.is_partial || !piece.is_fielded() {
            return 0;
        }
        self.sides().filter(|&side| self.is_enemy(side, unit) && self.knows(side, unit)).map(bit).sum()
    }

    /// A unit that `onlookers` saw at a cell has changed. They remember it there, unless they saw its end or it is now
    /// hidden: one that hides as it joins the battle, or again after a live edit, was never really in sight.
    pub(super) fn follow_with_eyes(&mut self, unit: PieceId, onlookers: u8, at: Cell) {
        let lost = onlookers & !self.onlookers(unit);
        for side in self.sides().filter(|&side| lost & bit(side) != 0) {
            if !self.unit(unit).is_hidden_from(self.teams().mask(side)) {
                self.lose_sight_of(side, unit, at);
            }
        }
    }

    /// A side no longer sees a cell.
    pub(super) fn go_out_of_sight(&mut self, side: SideId, cell: Cell) {
        if self.holds_enemy_of(side, cell) && !self.field.is_partial {
            let was_seen =
                |&unit: &PieceId| self.is_enemy(side, unit) && !self.unit(unit).is_hidden_from(self.teams().mask(side));
            for unit in self.units_at(cell).filter(was_seen).collect::<Vec<_>>() {
                self.lose_sight_of(side, unit, cell);
            }
        }
    }

    fn lose_sight_of(&mut self, side: SideId, unit: PieceId, at: Cell) {
        let (piece, turn) = (&self.state.units[unit], self.state.core.turn);
        let Some(explored) = &mut self.state.explored else { return };
        explored
            .sightings
            .retain(|old| (old.side, old.unit) != (side, unit) && turn - old.turn <= self.setup.rules.players.memory);
        if piece.is_alive() {
            explored.sightings.push(Sighting {
                side,
                unit,
                kind: piece.kind.clone(),
                at,
                strength: piece.strength,
                turn,
            });
        }
    }

    /// A side looks at a cell again, and so sees whatever is still there.
    pub(super) fn look_again(&mut self, side: SideId, cell: Cell) {
        if let Some(explored) = self.state.explored.as_mut().filter(|_| !self.field.is_partial) {
            explored.sightings.retain(|sighting| (sighting.side, sighting.at) != (side, cell));
        }
    }

    /// What a side remembers of the enemies that it does not see now.
    pub(super) fn sightings(&self, side: SideId) -> impl Iterator<Item = &Sighting> {
        let is_fresh = |sighting: &Sighting| self.state.core.turn - sighting.turn <= self.rules().players.memory;
        let all = self.state.explored.iter().flat_map(|explored| &explored.sightings);
        all.filter(move |it| {
            it.side == side && is_fresh(it) && !(self.unit(it.unit).is_alive() && self.knows(side, it.unit))
        })
    }
}
