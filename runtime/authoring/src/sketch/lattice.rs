//! The cells of any map, whichever engine's it is: lines, discs and regions of them.

use battle::board::{Cell, Grid, Hex, Layout};
use battle::view;

/// The size of a map and the shape of its cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lattice {
    /// `None` for pointy-top hexes round `[0, 0]`.
    pub(super) layout: Option<Layout>,
    /// In cells.
    pub width: i32,
    /// In cells.
    pub height: i32,
}

impl Lattice {
    pub(super) fn grid(self) -> Option<Grid> {
        Some(Grid { layout: self.layout?, width: self.width, height: self.height })
    }

    pub(super) fn shape(self) -> view::Grid {
        match self.layout {
            None => view::Grid::AxialHex,
            Some(Layout::Hex) => view::Grid::OffsetHex,
            Some(Layout::Square | Layout::Orthogonal) => view::Grid::Square,
        }
    }

    /// Whether `[0, 0]` is its middle, so that it grows evenly on all sides.
    pub fn is_centred(self) -> bool {
        self.layout.is_none()
    }

    /// Whether a cell is on the map.
    pub fn contains(self, cell: [i32; 2]) -> bool {
        self.place(cell).is_some()
    }

    /// How many places [`Self::place`] can give.
    pub(super) fn room(self) -> usize {
        let spare = i32::from(self.is_centred());
        ((self.width + spare) * (self.height + spare)) as usize
    }

    /// Where a cell of the map is kept in a table.
    pub(super) fn place(self, cell: [i32; 2]) -> Option<usize> {
        let [x, y, width, height] = [cell[0], cell[1], self.width, self.height].map(i64::from);
        let place = match self.layout {
            Some(_) => ((0..width).contains(&x) && (0..height).contains(&y)).then_some(y * width + x),
            None => ((2 * x + y).abs() <= width && 2 * y.abs() <= height)
                .then_some((y + height / 2) * (width + 1) + (2 * x + y + width) / 2),
        };
        place.map(|place| place as usize)
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = [i32; 2]> {
        let rows = if self.is_centred() { -self.height / 2..=self.height / 2 } else { 0..=self.height - 1 };
        rows.flat_map(move |y| {
            let columns = match self.layout {
                Some(_) => 0..=self.width - 1,
                None => (1 - self.width - y).div_euclid(2)..=(self.width - y).div_euclid(2),
            };
            columns.map(move |x| [x, y])
        })
    }

    /// On the map or off it.
    pub(super) fn around(self, cell: [i32; 2]) -> Vec<[i32; 2]> {
        match self.grid() {
            Some(grid) => grid.around(cell.into()).map(Into::into).collect(),
            None => (0..6).map(|way| Hex::from(cell).step(way.into()).into()).collect(),
        }
    }

    fn distance(self, from: [i32; 2], to: [i32; 2]) -> i32 {
        self.grid().map_or_else(|| Hex::from(from).distance(to.into()), |grid| grid.distance(from.into(), to.into()))
    }

    /// A cell's centre in whole numbers, stretched one way or the other.
    fn plane(self, [x, y]: [i32; 2]) -> [i64; 2] {
        match self.layout {
            None => [2 * x + y, y],
            Some(Layout::Hex) => [x, 2 * y + (x & 1)],
            Some(_) => [x, y],
        }
        .map(i64::from)
    }

    /// Where a cell goes if the map slides so that `from` is at `to`. It may be off the map.
    pub(super) fn slid(self, [x, y]: [i32; 2], from: [i32; 2], to: [i32; 2]) -> [i32; 2] {
        // Every other column of hexes is half a cell lower.
        let lift = |column: i32| if self.layout == Some(Layout::Hex) { column >> 1 } else { 0 };
        let column = x + to[0] - from[0];
        [column, y - lift(x) + (to[1] - lift(to[0])) - (from[1] - lift(from[0])) + lift(column)]
    }

    /// The cells of the map in the rectangle that has these two at its corners.
    pub fn between(self, one: [i32; 2], other: [i32; 2]) -> Vec<[i32; 2]> {
        let across = |[x, y]: [i32; 2]| if self.is_centred() { (2 * x + y).div_euclid(2) } else { x };
        let spans = |one: i32, other: i32, it: i32| (one.min(other)..=one.max(other)).contains(&it);
        self.cells()
            .filter(|&it| spans(one[1], other[1], it[1]) && spans(across(one), across(other), across(it)))
            .collect()
    }

    /// The cells of the map no further than `radius` from one.
    pub fn disc(self, centre: [i32; 2], radius: i32) -> Vec<[i32; 2]> {
        match self.grid() {
            Some(grid) => grid.within(Cell::from(centre), radius).map(Into::into).collect(),
            None => Hex::from(centre).within(radius).map(Into::into).filter(|&cell| self.contains(cell)).collect(),
        }
    }

    /// The straightest of the shortest ways between two cells, so that a road along it can be driven.
    pub fn line(self, from: [i32; 2], to: [i32; 2]) -> Vec<[i32; 2]> {
        let ([x, y], [end_x, end_y]) = (self.plane(from), self.plane(to));
        let stray = |cell: &[i32; 2]| {
            let [own_x, own_y] = self.plane(*cell);
            (!self.contains(*cell), ((own_x - x) * (end_y - y) - (own_y - y) * (end_x - x)).abs())
        };
        let onward = |&cell: &[i32; 2]| {
            let nearer =
                self.around(cell).into_iter().filter(|&next| self.distance(next, to) < self.distance(cell, to));
            nearer.min_by_key(stray)
        };
        std::iter::successors(Some(from), onward).filter(|&cell| self.contains(cell)).collect()
    }

    /// The cells that can be reached from one through those that pass. Squares that only touch corners
    /// are apart, so that a diagonal line holds a fill.
    pub(super) fn region(self, start: [i32; 2], passes: impl Fn([i32; 2]) -> bool) -> Vec<[i32; 2]> {
        let layout = self.layout.map(|layout| if layout == Layout::Square { Layout::Orthogonal } else { layout });
        let (edges, mut is_seen, mut found) = (Self { layout, ..self }, vec![false; self.room()], Vec::new());
        let mut waiting = vec![start];
        while let Some(cell) = waiting.pop() {
            let seen = self.place(cell).and_then(|place| is_seen.get_mut(place));
            if seen.is_some_and(|seen| !std::mem::replace(seen, true)) && passes(cell) {
                found.push(cell);
                waiting.extend(edges.around(cell));
            }
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::super::Symmetry;
    use super::*;

    fn lattices() -> impl Iterator<Item = Lattice> {
        let layouts = [None, Some(Layout::Hex), Some(Layout::Square), Some(Layout::Orthogonal)];
        let sizes = |layout| [[5, 5], [6, 5], [5, 4], [6, 6]].map(|[width, height]| Lattice { layout, width, height });
        layouts.into_iter().flat_map(sizes)
    }

    #[test]
    fn every_cell_of_a_map_is_listed_once_and_has_a_place_of_its_own() {
        for lattice in lattices() {
            let near = (-9..9).flat_map(|y| (-9..9).map(move |x| [x, y]));
            let on_map: Vec<_> = near.filter(|&cell| lattice.contains(cell)).collect();
            assert_eq!(lattice.cells().collect::<Vec<_>>(), on_map, "{lattice:?}");
            let places: BTreeSet<usize> = lattice.cells().filter_map(|cell| lattice.place(cell)).collect();
            assert!(places.len() == on_map.len() && places.last() < Some(&lattice.room()), "{lattice:?}");
        }
    }

    #[test]
    fn a_line_goes_from_neighbour_to_neighbour_and_wastes_no_step() {
        for lattice in lattices() {
            for (from, to) in lattice.cells().step_by(3).flat_map(|from| lattice.cells().map(move |to| (from, to))) {
                let line = lattice.line(from, to);
                assert_eq!(line.len() as i32, lattice.distance(from, to) + 1, "{lattice:?} {from:?} {to:?}");
                assert!(line.windows(2).all(|pair| lattice.distance(pair[0], pair[1]) == 1));
            }
        }
    }

    #[test]
    fn every_symmetry_keeps_distances_and_gives_the_images_the_same_images() {
        for lattice in lattices() {
            for symmetry in Symmetry::ALL.into_iter().filter(|symmetry| symmetry.suits(lattice)) {
                let orbit = |cell| symmetry.images(lattice, cell).into_iter().collect::<BTreeSet<_>>();
                for (one, other) in lattice.cells().step_by(4).flat_map(|a| lattice.cells().map(move |b| (a, b))) {
                    for (first, second) in
                        symmetry.images(lattice, one).into_iter().zip(symmetry.images(lattice, other))
                    {
                        assert_eq!(lattice.distance(first, second), lattice.distance(one, other), "{symmetry:?}");
                        assert_eq!(orbit(first), orbit(one), "{symmetry:?} on {lattice:?}");
                    }
                }
            }
        }
    }
}
