//! What each side sees of the map, and what it remembers.

use battle::board::{Cell, Grid, Layer};
use battle::{PieceId, SideId};
use content::pack::Name;
use serde::{Deserialize, Serialize};

use super::Battle;
use super::buildings::Building;
use super::catalogue::{UNEXPLORED, VOID};
use super::field::Tile;
use super::kinds::Domain;
use super::lines::Line;
use super::sightings::Sighting;
use super::unit::{Post, bit};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Explored {
    pub width: i32,
    /// For each cell in reading order, the sides that have seen it.
    pub sides: Vec<u8>,
    /// The cells that have changed since a side last saw them, by side and then in reading order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changed: Vec<Memory>,
    /// The enemies that have gone out of a side's sight.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sightings: Vec<Sighting>,
}

/// A cell as a side last saw it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Memory {
    pub side: SideId,
    pub at: Cell,
    pub terrain: Name,
    /// These two are of its building, if it had one.
    pub owner: Option<SideId>,
    pub is_decisive: bool,
}

impl Explored {
    fn place(&self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }

    fn at(&self, cell: Cell) -> u8 {
        self.sides.get(self.place(cell)).filter(|_| cell.x < self.width).copied().unwrap_or(0)
    }

    /// Where a side's memory of a cell is, or would be.
    #[inline]
    fn find(&self, side: SideId, cell: Cell) -> Result<usize, usize> {
        self.changed.binary_search_by_key(&(side, cell), |memory| (memory.side, memory.at))
    }

    /// The same knowledge, of a map that may have another size.
    fn fitted(mut self, grid: &Grid) -> Self {
        self.changed.retain(|memory| grid.contains(memory.at));
        self.sightings.retain(|sighting| grid.contains(sighting.at));
        Self { width: grid.width, sides: grid.cells().map(|cell| self.at(cell)).collect(), ..self }
    }
}

/// A side, the cell and radius that it sees by, and whether it looks from the air.
pub type Sight = Option<(SideId, Cell, i32, bool)>;

impl Battle {
    pub(super) fn lay_fog(&mut self) {
        let (grid, is_foggy) = (self.grid(), self.rules().fog.enabled);
        self.state.explored = is_foggy.then(|| self.state.explored.take().unwrap_or_default().fitted(&grid));
        self.field.watchers = self.setup.sides.iter().filter(|_| is_foggy).map(|_| Layer::new(&grid, 0)).collect();
    }

    #[inline]
    pub(super) fn is_foggy(&self) -> bool {
        self.state.explored.is_some()
    }

    #[inline]
    pub(super) fn outlook(&self, unit: PieceId) -> Sight {
        let unit = self.unit(unit);
        let looks_out = matches!(unit.post, Post::Carried(_)) && self.rules().cargo.passengers_see;
        (unit.is_fielded() || looks_out)
            .then(|| (unit.side, unit.at, unit.stats().sight, unit.derived.domain == Domain::Air))
    }

    /// Counts one watcher more, or one fewer, for each side of a team.
    pub(super) fn watch_from(&mut self, outlook: Sight, change: i16) {
        let Some((side, from, radius, flies)) = outlook.filter(|(side, ..)| side.0 < self.field.watchers.len()) else {
            return;
        };
        for cell in self.grid().within(from, radius) {
            if !flies && !self.is_clear(Line::Sight, from, cell) {
                continue;
            }
            for side in self.setup.teams.allies(side) {
                let watchers = &mut self.field.watchers[side][cell];
                *watchers = watchers.saturating_add_signed(change);
                if *watchers == 1 && change > 0 {
                    self.come_into_sight(side, cell);
                } else if *watchers == 0 {
                    self.go_out_of_sight(side, cell);
                }
            }
        }
    }

    /// Of every unit and building.
    fn outlooks(&self) -> Vec<Sight> {
        let of_building = |it: &Building| it.owner.map(|side| (side, it.at, self.terrain(it.at).sight, false));
        self.living().map(|(unit, _)| self.outlook(unit)).chain(self.state.buildings.iter().map(of_building)).collect()
    }

    /// Gives a cell other ground, which may open lines of sight across it or close them.
    pub(super) fn change_ground(&mut self, cell: Cell, ground: u16) {
        let (old, screen) = (self.field.tiles[cell].ground, |ground| {
            let terrain = self.setup.catalogue.terrain(ground);
            (terrain.blocks_sight, terrain.height)
        });
        let mut outlooks = if self.is_foggy() && screen(old) != screen(ground) { self.outlooks() } else { Vec::new() };
        outlooks.retain(|it| it.is_some_and(|(_, from, radius, _)| self.grid().distance(from, cell) <= radius));
        // The new sight comes first, so that what both take in is not seen as new.
        for (ground, change) in [(ground, 1), (old, -1)] {
            self.field.tiles[cell].ground = ground;
            outlooks.iter().for_each(|&outlook| self.watch_from(outlook, change));
        }
        self.field.tiles[cell].ground = ground;
    }

    /// In a copy whose map is as a side remembers it, counts the watchers by that map, so that no move in it tells of
    /// an obstacle that the side has not seen. What is in its sight now stays so.
    pub(super) fn watch_as_remembered(&mut self, side: SideId) {
        let (grid, teams) = (self.grid(), self.setup.teams);
        let mut watchers = vec![Layer::new(&grid, 0_u16); self.field.watchers.len()];
        for (watcher, from, radius, flies) in self.outlooks().into_iter().flatten() {
            for cell in grid.within(from, radius).filter(|&cell| flies || self.is_clear(Line::Sight, from, cell)) {
                teams.allies(watcher).for_each(|ally| watchers[ally][cell] = watchers[ally][cell].saturating_add(1));
            }
        }
        for (ally, cell) in teams.allies(side).flat_map(|ally| grid.cells().map(move |cell| (ally, cell))) {
            watchers[ally][cell] = if self.sees(side, cell) { watchers[ally][cell].max(1) } else { 0 };
        }
        self.field.watchers = watchers;
    }

    /// To find a cell empty is news too, unless it was in sight in the position that the side can undo to.
    fn come_into_sight(&mut self, side: SideId, cell: Cell) {
        self.explore(side, cell);
        self.look_again(side, cell);
        if side == self.state.side {
            let is_sighting = self.units_at(cell).any(|unit| self.is_enemy(side, unit) && self.knows(side, unit));
            self.field.sightings = self.field.sightings.wrapping_add(is_sighting.into());
            let is_news = is_sighting || !self.history.anchor.as_ref().is_some_and(|anchor| anchor.sees(side, cell));
            self.field.revelations = self.field.revelations.wrapping_add(is_news.into());
        }
    }

    /// Shows a side a cell's terrain and owner.
    pub(super) fn explore(&mut self, side: SideId, cell: Cell) {
        let Some(explored) = &mut self.state.explored else { return };
        let place = explored.place(cell);
        explored.sides[place] |= bit(side);
        if let Ok(memory) = explored.find(side, cell) {
            explored.changed.remove(memory);
        }
        if let Some(building) = self.building_index(cell).map(|building| &mut self.state.buildings[building]) {
            building.seen[side] = building.owner;
        }
    }

    /// A cell is about to change. The sides that have seen it, and do not see it now, keep it as it is.
    pub(super) fn remember(&mut self, at: Cell) {
        for side in SideId::all(self.field.watchers.len()) {
            if self.sees(side, at) || !self.has_explored(side, at) {
                continue;
            }
            let building = self.building_index(at).map(|building| &self.state.buildings[building]);
            let (owner, is_decisive) = building.map_or((None, false), |it| (it.seen[side], it.is_decisive));
            let terrain = self.setup.catalogue.grounds.get_index(self.field.tiles[at].ground.into());
            if let (Some(explored), Some((terrain, _))) = (&mut self.state.explored, terrain)
                && let Err(place) = explored.find(side, at)
            {
                explored.changed.insert(place, Memory { side, at, terrain: terrain.clone(), owner, is_decisive });
            }
        }
    }

    pub(super) fn sees(&self, side: SideId, cell: Cell) -> bool {
        self.field.watchers.get(side.0).is_none_or(|watchers| watchers[cell] > 0)
    }

    pub(super) fn has_explored(&self, side: SideId, cell: Cell) -> bool {
        self.state.explored.as_ref().is_none_or(|explored| explored.at(cell) & bit(side) != 0)
    }

    #[inline]
    fn memory(&self, side: SideId, cell: Cell) -> Option<&Memory> {
        let explored = self.state.explored.as_ref()?;
        explored.find(side, cell).ok().map(|place| &explored.changed[place])
    }

    /// A cell's terrain, as a side last saw it.
    #[inline]
    pub(super) fn ground_as_seen(&self, side: SideId, cell: Cell) -> u16 {
        match self.memory(side, cell) {
            _ if !self.has_explored(side, cell) => UNEXPLORED,
            Some(memory) => self.setup.catalogue.ground(&memory.terrain).unwrap_or(UNEXPLORED),
            None => self.field.tiles[cell].ground,
        }
    }

    /// The owner of the building in a cell, as a side last saw it.
    pub(super) fn owner_as_seen(&self, side: SideId, cell: Cell) -> Option<SideId> {
        if let Some(memory) = self.memory(side, cell) {
            return memory.owner;
        }
        let building = &self.state.buildings[self.building_index(cell)?];
        if self.is_foggy() { *building.seen.get(side.0)? } else { building.owner }
    }

    /// The buildings that a side has seen, as it last saw them, in reading order.
    pub(super) fn buildings_as_seen(&self, side: SideId) -> Vec<Building> {
        let is_as_seen = |at| self.has_explored(side, at) && self.memory(side, at).is_none();
        let standing = self.state.buildings.iter().filter(|building| is_as_seen(building.at));
        let memories = self.state.explored.iter().flat_map(|explored| &explored.changed);
        let had_building = |at| self.setup.catalogue.terrain(self.ground_as_seen(side, at)).building;
        let remembered = memories.filter(|memory| memory.side == side && had_building(memory.at));
        let as_seen = |(at, is_decisive)| {
            let owner = self.owner_as_seen(side, at);
            Building { at, owner, is_decisive, seen: [owner; _] }
        };
        let cells = standing.map(|it| (it.at, it.is_decisive)).chain(remembered.map(|it| (it.at, it.is_decisive)));
        let mut buildings: Vec<Building> = cells.map(as_seen).collect();
        buildings.sort_by_key(|building| building.at);
        buildings
    }

    /// A cell's terrain, owner and bars as a side knows them. The rest of the tile is as it is.
    #[inline]
    pub(super) fn tile_as_seen(&self, side: SideId, cell: Cell) -> Tile {
        let mut tile = self.field.tiles[cell];
        if tile.barred != 0 && !self.knows_bar(side, cell) {
            tile.barred = 0;
        }
        if tile.ground == VOID || self.sees(side, cell) {
            return tile;
        }
        tile.ground = self.ground_as_seen(side, cell);
        let has_building = self.setup.catalogue.terrain(tile.ground).building;
        tile.owned_by(has_building.then(|| self.owner_as_seen(side, cell)).flatten())
    }
}
