//! Rectangular maps of hexes or squares, addressed by column and row.

use std::fmt;
use std::ops::{Index, IndexMut};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Ordered as a page is read: by row, then by column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Cell {
    pub y: i32,
    pub x: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    /// Flat-topped hexes, with odd columns half a hex lower.
    #[default]
    Hex,
    /// Squares with eight neighbours.
    Square,
    /// Squares with four neighbours.
    Orthogonal,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Grid {
    pub layout: Layout,
    pub width: i32,
    pub height: i32,
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl Grid {
    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y)
    }

    /// The cells that touch one, clockwise from the north-west, on the map or just off it.
    #[inline]
    pub fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let steps: &[(i32, i32)] = match self.layout {
            Layout::Hex if cell.x & 1 == 0 => &[(-1, -1), (0, -1), (1, -1), (1, 0), (0, 1), (-1, 0)],
            Layout::Hex => &[(-1, 0), (0, -1), (1, 0), (1, 1), (0, 1), (-1, 1)],
            Layout::Square => &[(-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)],
            Layout::Orthogonal => &[(0, -1), (1, 0), (0, 1), (-1, 0)],
        };
        steps.iter().map(move |(x, y)| Cell::new(cell.x + x, cell.y + y))
    }

    /// Those of [`Self::around`] that are on the map.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let grid = *self;
        self.around(cell).filter(move |&next| grid.contains(next))
    }

    /// In steps, whatever is in the way.
    #[inline]
    pub fn distance(&self, from: Cell, to: Cell) -> i32 {
        let (across, down) = (to.x - from.x, to.y - from.y);
        match self.layout {
            Layout::Hex => {
                let slant = down - ((to.x >> 1) - (from.x >> 1));
                across.abs().max(slant.abs()).max((across + slant).abs())
            }
            Layout::Square => across.abs().max(down.abs()),
            Layout::Orthogonal => across.abs() + down.abs(),
        }
    }

    /// The cells of the map no further than `radius` from one, in reading order.
    pub fn within(&self, centre: Cell, radius: i32) -> impl Iterator<Item = Cell> + use<> {
        let grid = *self;
        let span = move |middle: i32, size: i32| (middle - radius).max(0)..=(middle + radius).min(size - 1);
        let row = move |y| span(centre.x, grid.width).map(move |x| Cell::new(x, y));
        span(centre.y, grid.height).flat_map(row).filter(move |&cell| grid.distance(centre, cell) <= radius)
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    /// The cell that faces one across the map. Neighbours stay neighbours, which on hexes of an odd
    /// width only a mirror gives, and otherwise a half turn does.
    pub fn opposite(&self, cell: Cell) -> Cell {
        let is_mirror = self.layout == Layout::Hex && self.width % 2 == 1;
        Cell::new(self.width - 1 - cell.x, if is_mirror { cell.y } else { self.height - 1 - cell.y })
    }
}

/// A value for each cell of a grid, and for each cell just off it, so that a look at a cell's
/// neighbours needs no test for the edge.
#[derive(Clone, Default)]
pub struct Layer<T> {
    stride: i32,
    values: Vec<T>,
}

impl<T: Clone> Layer<T> {
    pub fn new(grid: &Grid, value: T) -> Self {
        let mut layer = Self { stride: 0, values: Vec::new() };
        layer.fit(grid, value);
        layer
    }

    /// Makes it large enough for a grid. What it holds is then in no particular place.
    pub fn fit(&mut self, grid: &Grid, value: T) {
        self.stride = grid.width + 2;
        let size = (self.stride * (grid.height + 2)) as usize;
        self.values.resize(size.max(self.values.len()), value);
    }
}

impl<T> Layer<T> {
    #[inline]
    fn place(&self, cell: Cell) -> usize {
        ((cell.y + 1) * self.stride + cell.x + 1) as usize
    }

    /// In reading order, with those just off the map.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Layer<U> {
        Layer { stride: self.stride, values: self.values.iter().map(change).collect() }
    }
}

impl<T> Index<Cell> for Layer<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.place(cell)]
    }
}

impl<T> IndexMut<Cell> for Layer<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let place = self.place(cell);
        &mut self.values[place]
    }
}

impl From<[i32; 2]> for Cell {
    fn from([x, y]: [i32; 2]) -> Self {
        Self::new(x, y)
    }
}

impl From<Cell> for [i32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grids() -> impl Iterator<Item = Grid> {
        let sizes = |layout| [7, 8].map(|width| Grid { layout, width, height: 6 });
        [Layout::Hex, Layout::Square, Layout::Orthogonal].into_iter().flat_map(sizes)
    }

    #[test]
    fn distance_is_the_fewest_steps_between_neighbours() {
        for (grid, start) in grids().flat_map(|grid| grid.cells().map(move |start| (grid, start))) {
            let mut found = vec![(start, 0)];
            for next in 0..(grid.width * grid.height) as usize {
                let (cell, steps) = found[next];
                assert_eq!(grid.distance(start, cell), steps, "{start} to {cell}");
                let fresh: Vec<_> = grid.neighbours(cell).filter(|new| found.iter().all(|old| old.0 != *new)).collect();
                found.extend(fresh.into_iter().map(|cell| (cell, steps + 1)));
            }
            assert_eq!(grid.within(start, 2).count(), found.iter().filter(|(_, steps)| *steps <= 2).count());
        }
    }

    #[test]
    fn opposite_cells_keep_their_distances() {
        for grid in grids() {
            for (a, b) in grid.cells().flat_map(|a| grid.cells().map(move |b| (a, b))) {
                assert_eq!(grid.distance(grid.opposite(a), grid.opposite(b)), grid.distance(a, b));
            }
        }
    }
}
