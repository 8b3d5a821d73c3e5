//! Where cells lie on the map, whose unit is the distance between two neighbours.

use std::f32::consts::{FRAC_PI_3, FRAC_PI_6, TAU};

use battle::view::{Board, Grid};
use eframe::egui::{Pos2, Rect, Vec2, pos2, vec2};

/// Between the rows of pointy-top hexes, and the columns of flat-topped ones.
const PITCH: f32 = 0.866_025_4;
/// From a hex's centre to its corners.
pub const RADIUS: f32 = 0.577_350_3;

/// No line is longer, wherever the pointer has been dragged to.
const LONGEST_LINE: f32 = 4096.0;

/// In the board's own coordinates.
pub type Cell = [i32; 2];

#[derive(Clone, Copy)]
pub struct Tiling {
    pub(super) grid: Grid,
    width: i32,
    height: i32,
}

/// A unit vector. Facings are counted counter-clockwise from east.
pub fn heading(direction: i32) -> Vec2 {
    Vec2::angled(-FRAC_PI_3 * direction as f32)
}

/// The ends of the edge that faces a direction, for a pointy-top hex of radius 1.
pub fn edge(direction: i32) -> [Vec2; 2] {
    [FRAC_PI_6, -FRAC_PI_6].map(|half| Vec2::angled(half - FRAC_PI_3 * direction as f32))
}

impl Tiling {
    pub fn of(board: &Board) -> Self {
        Self { grid: board.grid, width: board.width, height: board.height }
    }

    /// Whether it is rows and columns from `[0, 0]`, each cell of which has a terrain.
    pub fn is_rectangular(self) -> bool {
        self.grid != Grid::AxialHex
    }

    /// A place that need not be a cell's centre.
    pub fn point(self, [x, y]: [f64; 2]) -> Pos2 {
        let (x, y) = (x as f32, y as f32);
        match self.grid {
            Grid::AxialHex => pos2(x + y / 2.0, y * PITCH),
            Grid::OffsetHex => pos2(x * PITCH, y + (1.0 - (x.rem_euclid(2.0) - 1.0).abs()) / 2.0),
            _ => pos2(x, y),
        }
    }

    pub fn centre(self, cell: [i32; 2]) -> Pos2 {
        self.point(cell.map(f64::from))
    }

    pub fn cell_at(self, place: Pos2) -> [i32; 2] {
        let nearest = |line: f32| match self.grid {
            Grid::AxialHex => [(place.x - line / 2.0).round() as i32, line as i32],
            Grid::OffsetHex => [line as i32, (place.y - line.rem_euclid(2.0) / 2.0).round() as i32],
            _ => [place.x.round() as i32, place.y.round() as i32],
        };
        let line = (if self.grid == Grid::AxialHex { place.y } else { place.x } / PITCH).floor();
        let (one, other) = (nearest(line), nearest(line + 1.0));
        if self.centre(one).distance_sq(place) <= self.centre(other).distance_sq(place) { one } else { other }
    }

    pub fn contains(self, [x, y]: Cell) -> bool {
        let (x, y, width, height) = (i64::from(x), i64::from(y), i64::from(self.width), i64::from(self.height));
        match self.grid {
            Grid::AxialHex => (2 * x + y).abs() <= width && 2 * y.abs() <= height,
            _ => (0..width).contains(&x) && (0..height).contains(&y),
        }
    }

    /// How many edges a cell has.
    pub fn sides(self) -> usize {
        if self.grid == Grid::Square { 4 } else { 6 }
    }

    /// How wide the square is that a cell just fits in.
    pub fn span(self) -> f32 {
        if self.grid == Grid::Square { 1.0 } else { 2.0 * RADIUS }
    }

    /// From a cell's centre to those of the cells that share an edge with it, clockwise, and then those at its corners.
    pub fn ways(self) -> Vec<Vec2> {
        let corners = self.corners();
        let diagonals = corners.iter().filter(|_| self.grid == Grid::Square).map(|&corner| 2.0 * corner);
        corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&a, &b)| a + b).chain(diagonals).collect()
    }

    /// What each of [`Self::ways`] adds to a cell in a column.
    pub fn steps(self, column: i32) -> Vec<Cell> {
        let cells = self.ways().into_iter().map(|way| self.cell_at(self.centre([column, 0]) + way));
        cells.map(|[x, y]| [x - column, y]).collect()
    }

    /// The cells that share an edge with one, on the map or off it.
    pub fn neighbours(self, cell: Cell) -> Vec<Cell> {
        self.ways().into_iter().take(self.sides()).map(|way| self.cell_at(self.centre(cell) + way)).collect()
    }

    /// The next cell across or down the screen. Up and down zigzag where hexes have no neighbour that way.
    pub(super) fn beside(self, [x, y]: Cell, [across, down]: [i32; 2]) -> Cell {
        let shift = if self.is_rectangular() { 0 } else { (y + down).div_euclid(2) - y.div_euclid(2) };
        [x + across - shift, y + down]
    }

    /// The cells from one to another, both included, each touching the last.
    pub fn line(self, from: Cell, to: Cell) -> Vec<Cell> {
        let (start, end) = (self.centre(from), self.centre(to));
        let along = |axis: Vec2| (end - start).dot(axis).abs();
        let steps = match self.grid {
            Grid::Square => (end - start).abs().max_elem(),
            _ => self.corners().into_iter().map(|corner| along(corner / RADIUS) / PITCH).fold(0.0, f32::max),
        };
        let steps = steps.round().min(LONGEST_LINE);
        // Nudged, so that a line along an edge keeps to one side of it.
        let cell = |step: u16| self.cell_at(start.lerp(end, f32::from(step) / steps.max(1.0)) + vec2(0.003, 0.002));
        (0..=steps as u16).map(cell).collect()
    }

    /// From a cell's centre, clockwise.
    pub fn corners(self) -> Vec<Vec2> {
        let (count, first, radius) = match self.grid {
            Grid::AxialHex => (6_u8, FRAC_PI_6, RADIUS),
            Grid::OffsetHex => (6, 0.0, RADIUS),
            _ => (4, TAU / 8.0, 0.5_f32.sqrt()),
        };
        (0..count).map(|corner| Vec2::angled(first + TAU * f32::from(corner) / f32::from(count)) * radius).collect()
    }

    pub fn bounds(self) -> Rect {
        let (width, height) = (self.width as f32, self.height as f32);
        match self.grid {
            Grid::AxialHex => Rect::from_center_size(
                Pos2::ZERO,
                vec2(width + 1.0, (self.height / 2 * 2) as f32 * PITCH + 2.0 * RADIUS),
            ),
            Grid::OffsetHex => Rect::from_min_max(pos2(-RADIUS, -0.5), pos2((width - 1.0) * PITCH + RADIUS, height)),
            _ => Rect::from_min_size(pos2(-0.5, -0.5), vec2(width, height)),
        }
    }

    /// The cells of the board that show in `sight`.
    pub fn cells(self, sight: Rect) -> impl Iterator<Item = [i32; 2]> {
        let half = vec2(self.width as f32 / 2.0, (self.height / 2) as f32 * PITCH + 0.1);
        let (centres, pitch) = match self.grid {
            Grid::AxialHex => (Rect::from_center_size(Pos2::ZERO, 2.0 * half), vec2(1.0, PITCH)),
            Grid::OffsetHex => (self.bounds().shrink2(vec2(0.1, 0.1)), vec2(PITCH, 1.0)),
            _ => (self.bounds(), Vec2::splat(1.0)),
        };
        let Rect { min, max } = sight.expand(1.2).intersect(centres);
        let between = |from: f32, to: f32| from.ceil() as i32..=to.floor() as i32;
        between(min.y / pitch.y, max.y / pitch.y).flat_map(move |y| {
            let shift = if self.is_rectangular() { 0.0 } else { y as f32 / 2.0 };
            between(min.x / pitch.x - shift, max.x / pitch.x - shift).map(move |x| [x, y])
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GRIDS: [Grid; 3] = [Grid::AxialHex, Grid::OffsetHex, Grid::Square];

    #[test]
    fn a_point_just_inside_a_corner_is_in_that_cell() {
        for tiling in GRIDS.map(|grid| Tiling { grid, width: 9, height: 9 }) {
            for cell in [[0, 0], [3, -7], [-4, 5]] {
                for corner in tiling.corners() {
                    assert_eq!(tiling.cell_at(tiling.centre(cell) + corner * 0.98), cell);
                }
            }
        }
    }

    #[test]
    fn a_line_of_hexes_has_one_for_each_step_of_the_distance_and_no_gaps() {
        let tiling = Tiling { grid: Grid::AxialHex, width: 21, height: 21 };
        for [q, r] in tiling.cells(Rect::EVERYTHING) {
            let line = tiling.line([0, 0], [q, r]);
            assert_eq!(line.len() as i32, 1 + (q.abs() + r.abs() + (q + r).abs()) / 2);
            assert!(line.windows(2).all(|pair| tiling.neighbours(pair[0]).contains(&pair[1])));
            assert!(tiling.contains([q, r]) && line.last() == Some(&[q, r]));
        }
    }

    #[test]
    fn facings_and_edges_point_at_the_neighbour_that_way() {
        let tiling = Tiling { grid: Grid::AxialHex, width: 9, height: 9 };
        for (direction, neighbour) in (0..).zip([[1, 0], [1, -1], [0, -1], [-1, 0], [-1, 1], [0, 1]]) {
            let [one, other] = edge(direction);
            assert!((heading(direction) - tiling.centre(neighbour).to_vec2()).length() < 1e-4);
            assert!(((one + other) * RADIUS - tiling.centre(neighbour).to_vec2()).length() < 1e-4);
        }
    }

    #[test]
    fn a_rectangular_board_shows_each_of_its_cells_once_and_odd_hex_columns_are_lower() {
        let [_, hexes, squares] = GRIDS.map(|grid| Tiling { grid, width: 3, height: 2 });
        for tiling in [hexes, squares] {
            let cells: Vec<_> = tiling.cells(Rect::EVERYTHING).collect();
            assert_eq!(cells, [[0, 0], [1, 0], [2, 0], [0, 1], [1, 1], [2, 1]]);
        }
        assert_eq!([0, 1, 2].map(|x| hexes.centre([x, 0]).y), [0.0, 0.5, 0.0]);
    }
}
