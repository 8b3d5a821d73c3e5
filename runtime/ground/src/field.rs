//! What is in each cell, kept up as units come and go so that the rules need search for nothing.

use battle::board::{Cell, Layer};
use battle::{EngineBattle, PieceId, SideId};

use super::Battle;
use super::effects::Status;
use super::unit::{NEUTRAL, Post, Unit, bit};

/// Its sets of sides have a [`bit`] for each.
#[derive(Clone, Copy, Default)]
pub struct Tile {
    /// Its terrain's place in the catalogue.
    pub ground: u16,
    /// The first of the units fielded here, each of which names the next.
    first: Option<u16>,
    /// The sides that have a unit fielded here.
    pub sides: u8,
    /// The sides that have one here with a zone of control.
    pub zones: u8,
    /// The sides that specials have closed it to.
    pub barred: u8,
    /// The side that owns its building.
    pub owner: u8,
}

impl Tile {
    /// Empty, and nobody's.
    pub fn of(ground: u16) -> Self {
        Self { ground, ..Self::default() }.owned_by(None)
    }

    pub fn owned_by(self, owner: Option<SideId>) -> Self {
        Self { owner: owner.unwrap_or(NEUTRAL).0 as u8, ..self }
    }

    /// [`NEUTRAL`] if it has none.
    #[inline]
    pub fn owner(&self) -> SideId {
        SideId(self.owner.into())
    }

    #[inline]
    pub fn is_owned_by(&self, side: SideId) -> bool {
        self.owner() == side
    }
}

#[derive(Clone, Default)]
pub struct Field {
    pub tiles: Layer<Tile>,
    /// Where there is fog: for each side, how many units and buildings of its team see each cell.
    pub watchers: Vec<Layer<u16>>,
    /// How many fielded units are hidden from any side.
    pub hidden: usize,
    /// Goes up whenever the side in turn is shown a cell, or attacks.
    pub revelations: u32,
    /// Goes up whenever an enemy comes into the sight of the side in turn.
    pub sightings: u32,
    /// Set on a copy from which what some side does not know has been taken out.
    pub is_partial: bool,
    /// Set on a copy that is one of a search's many trials.
    pub is_trial: bool,
    /// In a rehearsal, the worth by which the side whose copy it is has done better in fights than it could expect.
    pub luck: f64,
    /// Set on a copy for `classic`, which values a unit by its figures whatever specials make of them.
    pub goes_by_figures: bool,
}

impl Battle {
    /// Makes the field anew, from the map and the state.
    pub(super) fn lay_field(&mut self) {
        let tiles = self.setup.chart.grounds.map(|&ground| Tile::of(ground));
        self.field = Field { tiles, watchers: Vec::new(), hidden: 0, ..self.field };
        for (cell, id) in &self.state.changed_terrain {
            let tile = &mut self.field.tiles[*cell];
            tile.ground = self.setup.catalogue.ground(id).unwrap_or(tile.ground);
        }
        self.mark_bars();
        self.lay_fog();
        self.lay_buildings();
        self.state.units.iter_mut().for_each(|unit| unit.derived.load = 0);
        for unit in self.pieces() {
            self.place(unit);
            self.watch_from(self.outlook(unit), 1);
        }
    }

    /// The units fielded in a cell, in canonical order.
    #[inline]
    pub(super) fn units_at(&self, cell: Cell) -> impl Iterator<Item = PieceId> {
        let id = |unit: Option<u16>| unit.map(|unit| PieceId(unit.into()));
        std::iter::successors(id(self.field.tiles[cell].first), move |&unit| id(self.unit(unit).derived.next))
    }

    #[inline]
    pub(super) fn holds_enemy_of(&self, side: SideId, cell: Cell) -> bool {
        self.field.tiles[cell].sides & !self.setup.teams.mask(side) != 0
    }

    /// The units fielded in the cells that touch one.
    pub(super) fn units_around(&self, cell: Cell) -> impl Iterator<Item = PieceId> {
        self.grid().around(cell).flat_map(|next| self.units_at(next))
    }

    /// Whether a unit of one of `sides` beside the cell has a zone of control.
    #[inline]
    pub(super) fn is_in_zone(&self, cell: Cell, sides: u8) -> bool {
        self.grid().around(cell).fold(0, |zones, next| zones | self.field.tiles[next].zones) & sides != 0
    }

    pub(super) fn passengers(&self, carrier: PieceId) -> impl Iterator<Item = PieceId> {
        let aboard = self.pieces().filter(move |&unit| self.unit(unit).post == Post::Carried(carrier));
        aboard.take(self.unit(carrier).derived.load as usize)
    }

    /// The only way to change a unit's cell, post, side or figures. Its passengers go with it.
    #[inline]
    pub(super) fn alter(&mut self, unit: PieceId, change: impl FnOnce(&mut Unit)) {
        let (before, onlookers, from) = (self.outlook(unit), self.onlookers(unit), self.unit(unit).at);
        self.lift(unit);
        change(&mut self.state.units[unit]);
        self.place(unit);
        // The new sight comes first, so that what both take in is not seen as new.
        if !self.field.watchers.is_empty() && self.outlook(unit) != before {
            self.watch_from(self.outlook(unit), 1);
            self.watch_from(before, -1);
        }
        if onlookers != 0 {
            self.follow_with_eyes(unit, onlookers, from);
        }
        if self.unit(unit).derived.load > 0 {
            let (at, side) = (self.unit(unit).at, self.unit(unit).side);
            for passenger in self.pieces() {
                if self.unit(passenger).post == Post::Carried(unit) {
                    let (before, piece) = (self.outlook(passenger), &mut self.state.units[passenger]);
                    (piece.at, piece.side) = (at, side);
                    self.watch_from(self.outlook(passenger), 1);
                    self.watch_from(before, -1);
                }
            }
        }
    }

    /// Adds a unit to the battle.
    pub(super) fn enlist(&mut self, unit: Unit) -> PieceId {
        let (index, post) = (PieceId(self.state.units.len()), unit.post);
        self.state.units.push(Unit { post: Post::Gone, ..unit });
        self.alter(index, |unit| unit.post = post);
        index
    }

    fn lift(&mut self, unit: PieceId) {
        let (at, next) = (self.unit(unit).at, self.unit(unit).derived.next);
        match self.unit(unit).post {
            Post::Fielded => {
                *self.link_to(at, unit) = next;
                self.field.hidden -= usize::from(self.unit(unit).is_hidden_from(u8::MAX));
                self.sum_up(at);
            }
            Post::Carried(carrier) => self.state.units[carrier].derived.load -= 1,
            Post::Stored(_) | Post::Gone => {}
        }
    }

    fn place(&mut self, unit: PieceId) {
        let at = self.unit(unit).at;
        match self.unit(unit).post {
            Post::Fielded => {
                self.state.units[unit].derived.next = self.link_to(at, unit).replace(unit.0 as u16);
                self.field.hidden += usize::from(self.unit(unit).is_hidden_from(u8::MAX));
                self.sum_up(at);
            }
            Post::Carried(carrier) => self.state.units[carrier].derived.load += 1,
            Post::Stored(_) | Post::Gone => {}
        }
    }

    /// Where in a cell's list a unit is named, or would be.
    fn link_to(&mut self, cell: Cell, unit: PieceId) -> &mut Option<u16> {
        match self.units_at(cell).take_while(|&other| other < unit).last() {
            Some(before) => &mut self.state.units[before].derived.next,
            None => &mut self.field.tiles[cell].first,
        }
    }

    fn sum_up(&mut self, cell: Cell) {
        let add = |(sides, zones): (u8, u8), unit: PieceId| {
            let (side_bit, has_zone) = (bit(self.unit(unit).side), !self.unit(unit).has(Status::NoZone));
            (sides | side_bit, if has_zone { zones | side_bit } else { zones })
        };
        let sums = self.units_at(cell).fold((0, 0), add);
        let tile = &mut self.field.tiles[cell];
        (tile.sides, tile.zones) = sums;
    }
}
