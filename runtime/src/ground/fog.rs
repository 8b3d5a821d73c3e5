//! What each side knows.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::Battle;
use super::catalogue::{UNEXPLORED, VOID};
use super::effects::Status;
use super::field::Tile;
use super::unit::{NEUTRAL, Post, bit};
use crate::battle::{Dice, Owner};
use crate::board::{Cell, Grid, Layer};

/// For each cell in reading order, the sides that have seen it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Explored {
    pub width: i32,
    pub sides: Vec<u8>,
}

impl Explored {
    fn place(&self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }

    fn at(&self, cell: Cell) -> u8 {
        self.sides.get(self.place(cell)).filter(|_| cell.x < self.width).copied().unwrap_or(0)
    }

    /// The same knowledge, of a map that may have another size.
    fn fitted(&self, grid: &Grid) -> Self {
        Self { width: grid.width, sides: grid.cells().map(|cell| self.at(cell)).collect() }
    }
}

/// A side, and the cell and radius that it sees by.
pub type Outlook = Option<(usize, Cell, i32)>;

impl Battle {
    pub(super) fn lay_fog(&mut self) {
        let (grid, is_foggy) = (self.grid(), self.rules().fog.enabled);
        self.state.explored = is_foggy.then(|| self.state.explored.take().unwrap_or_default().fitted(&grid));
        self.field.watchers = self.setup.sides.iter().filter(|_| is_foggy).map(|_| Layer::new(&grid, 0)).collect();
    }

    #[inline]
    pub(super) fn outlook(&self, unit: usize) -> Outlook {
        let unit = self.unit(unit);
        let looks_out = matches!(unit.post, Post::Carried(_)) && self.rules().cargo.passengers_see;
        (unit.is_fielded() || looks_out).then(|| (unit.side, unit.at, unit.stats().sight))
    }

    /// Counts one watcher more, or one fewer.
    pub(super) fn watch_from(&mut self, outlook: Outlook, change: i16) {
        let Some((side, from, radius)) = outlook.filter(|(side, ..)| *side < self.field.watchers.len()) else { return };
        for cell in self.grid().within(from, radius) {
            let watchers = &mut self.field.watchers[side][cell];
            *watchers = watchers.saturating_add_signed(change);
            if *watchers == 1 && change > 0 {
                self.come_into_sight(side, cell);
            }
        }
    }

    fn come_into_sight(&mut self, side: usize, cell: Cell) {
        let is_sighting = self.units_at(cell).any(|unit| self.unit(unit).side != side && self.knows(side, unit));
        let is_new = self.explore(side, cell);
        self.field.sightings = self.field.sightings.wrapping_add(is_sighting.into());
        self.field.revelations = self.field.revelations.wrapping_add((is_sighting || is_new).into());
    }

    /// Shows a side a cell's terrain and owner, and says whether that was news.
    pub(super) fn explore(&mut self, side: usize, cell: Cell) -> bool {
        let Some(explored) = &mut self.state.explored else { return false };
        let place = explored.place(cell);
        let was_unexplored = explored.sides[place] & bit(side) == 0;
        explored.sides[place] |= bit(side);
        let building = self.building_index(cell).map(|building| &mut self.state.buildings[building]);
        building.is_some_and(|building| std::mem::replace(&mut building.seen[side], building.owner) != building.owner)
            || was_unexplored
    }

    pub(super) fn sees(&self, side: usize, cell: Cell) -> bool {
        self.field.watchers.get(side).is_none_or(|watchers| watchers[cell] > 0)
    }

    pub(super) fn has_explored(&self, side: usize, cell: Cell) -> bool {
        self.state.explored.as_ref().is_none_or(|explored| explored.at(cell) & bit(side) != 0)
    }

    /// Whether any side may not know everything.
    #[inline]
    pub(super) fn has_secrets(&self) -> bool {
        !self.field.is_partial && (self.state.explored.is_some() || self.field.hidden > 0)
    }

    /// Whether a side knows of a unit. In fog, what an enemy has inside anything is never known.
    pub(super) fn knows(&self, side: usize, unit: usize) -> bool {
        let unit = self.unit(unit);
        let is_shown = |unit: &super::unit::Unit| !unit.has(Status::Hidden) && self.sees(side, unit.at);
        unit.side == side
            || match unit.post {
                Post::Fielded | Post::Gone => is_shown(unit),
                Post::Carried(carrier) => self.state.explored.is_none() && is_shown(self.unit(carrier)),
                Post::Stored(_) => self.state.explored.is_none(),
            }
    }

    /// The owner of a building, as a side last saw it.
    pub(super) fn owner_as_seen(&self, side: usize, building: usize) -> Option<usize> {
        let building = &self.state.buildings[building];
        if self.state.explored.is_some() { *building.seen.get(side)? } else { building.owner }
    }

    /// A cell's terrain and owner as a side knows them. The rest of the tile is as it is.
    #[inline]
    pub(super) fn tile_as_seen(&self, side: usize, cell: Cell) -> Tile {
        let tile = self.field.tiles[cell];
        match () {
            () if tile.ground == VOID || self.sees(side, cell) => tile,
            () if !self.has_explored(side, cell) => Tile::of(UNEXPLORED),
            () if !self.terrain(cell).building => tile,
            () => tile.owned_by(self.building_index(cell).and_then(|building| self.owner_as_seen(side, building))),
        }
    }

    /// The position as a side knows it. Its dice are the real ones, so it is not to be played on.
    pub(super) fn known_to(&self, side: usize) -> Cow<'_, Self> {
        if !self.has_secrets() {
            return Cow::Borrowed(self);
        }
        let mut known = self.without_history();
        known.field.is_partial = true;
        let unknown: Vec<usize> = self.living().map(|(unit, _)| unit).filter(|&unit| !self.knows(side, unit)).collect();
        unknown.iter().for_each(|&unit| known.alter(unit, |unit| unit.post = Post::Gone));
        known.silence(|_, owner| matches!(owner, Owner::Piece(unit) if unknown.binary_search(&unit).is_ok()));
        if self.state.explored.is_some() {
            for (place, building) in known.state.buildings.iter_mut().enumerate() {
                building.owner = self.owner_as_seen(side, place);
                known.field.tiles[building.at].owner = building.owner.unwrap_or(NEUTRAL) as u8;
            }
            known.state.buildings.retain(|building| self.has_explored(side, building.at));
            for cell in self.grid().cells().filter(|&cell| !self.has_explored(side, cell)) {
                known.field.tiles[cell].ground = UNEXPLORED;
            }
        }
        Cow::Owned(known)
    }

    /// A copy for a side to try things on: it holds only what that side knows, and has other dice.
    pub(super) fn imagined_by(&self, side: usize) -> Self {
        let mut copy = match self.known_to(side) {
            Cow::Borrowed(battle) => battle.without_history(),
            Cow::Owned(known) => known,
        };
        copy.state.core.dice =
            Dice::of(u64::from(self.state.core.turn.unsigned_abs()) << 32 | u64::from(self.state.steps));
        copy
    }
}
