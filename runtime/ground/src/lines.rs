//! What terrain does to sight and fire that cross it.

use battle::PieceId;
use battle::board::Cell;

use super::Battle;
use super::catalogue::{UNEXPLORED, VOID};
use super::effects::Status;
use super::kinds::Domain;

#[derive(Clone, Copy)]
pub enum Line {
    Sight,
    Fire,
}

impl Battle {
    #[inline]
    pub(super) fn can_be_blocked(&self, line: Line) -> bool {
        self.setup.catalogue.blocks[line as usize]
    }

    /// Whether nothing between two cells blocks a line, or stands higher than both. Where it runs along an edge, it
    /// needs only one side open.
    #[inline]
    pub(super) fn is_clear(&self, line: Line, from: Cell, to: Cell) -> bool {
        !self.can_be_blocked(line) || {
            let level = self.terrain(from).height.max(self.terrain(to).height);
            let is_open = |cell: Cell| {
                let (ground, terrain) = (self.field.tiles[cell].ground, self.terrain(cell));
                let blocks = [terrain.blocks_sight, terrain.blocks_fire][line as usize] || terrain.height > level;
                ground == UNEXPLORED || (ground != VOID && !blocks)
            };
            self.grid().steps_between(from, to).all(|[one, other]| is_open(one) || is_open(other))
        }
    }

    /// Whether terrain lets a unit in one cell fire at something of a domain in another.
    #[inline]
    pub(super) fn has_shot(&self, unit: PieceId, from: Cell, domain: Domain, to: Cell) -> bool {
        let unit = self.unit(unit);
        !self.can_be_blocked(Line::Fire)
            || [unit.derived.domain, domain].contains(&Domain::Air)
            || unit.has(Status::Indirect)
            || self.is_clear(Line::Fire, from, to)
    }

    /// What the terrain beside a cell adds to a unit's defence there, against fire from another.
    pub(super) fn cover(&self, unit: PieceId, at: Cell, from: Cell) -> i32 {
        if self.unit(unit).derived.domain == Domain::Air { 0 } else { self.cover_at(at, from) }
    }

    pub(super) fn cover_at(&self, at: Cell, from: Cell) -> i32 {
        if !self.setup.catalogue.has_cover || self.grid().distance(at, from) <= 1 {
            return 0;
        }
        self.grid().toward(at, from).map(|cell| self.terrain(cell).cover).max().unwrap_or(0)
    }
}
