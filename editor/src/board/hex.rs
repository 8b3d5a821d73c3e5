//! Where pointy-top hexes lie on the map, whose unit is the distance between two neighbours.

use std::f32::consts::{FRAC_PI_3, FRAC_PI_6};
use std::ops::RangeInclusive;

use eframe::egui::{Pos2, Rect, Vec2, pos2, vec2};
use sandtable::view::Board;

const ROW_HEIGHT: f32 = 0.866_025_4;
/// From a hex's centre to its corners.
pub const RADIUS: f32 = 0.577_350_3;
/// Counter-clockwise from east, as facings are counted.
pub const NEIGHBOURS: [[i32; 2]; 6] = [[1, 0], [1, -1], [0, -1], [-1, 0], [-1, 1], [0, 1]];

pub fn point([q, r]: [f64; 2]) -> Pos2 {
    pos2((q + r / 2.0) as f32, r as f32 * ROW_HEIGHT)
}

pub fn centre(cell: [i32; 2]) -> Pos2 {
    point(cell.map(f64::from))
}

pub fn cell_at(place: Pos2) -> [i32; 2] {
    let nearest_in = |r: f32| [(place.x - r / 2.0).round() as i32, r as i32];
    let row = (place.y / ROW_HEIGHT).floor();
    let (above, below) = (nearest_in(row), nearest_in(row + 1.0));
    if centre(above).distance_sq(place) <= centre(below).distance_sq(place) { above } else { below }
}

/// A unit vector.
pub fn heading(direction: i32) -> Vec2 {
    Vec2::angled(-FRAC_PI_3 * direction as f32)
}

/// The ends of the edge that faces a direction, for a hex of radius 1.
pub fn edge(direction: i32) -> [Vec2; 2] {
    [FRAC_PI_6, -FRAC_PI_6].map(|half| Vec2::angled(half - FRAC_PI_3 * direction as f32))
}

pub fn bounds(board: &Board) -> Rect {
    let size = vec2(board.width as f32 + 1.0, (board.height / 2 * 2) as f32 * ROW_HEIGHT + 2.0 * RADIUS);
    Rect::from_center_size(Pos2::ZERO, size)
}

/// Each row of the board that shows in `sight`, and the `q` of its cells that do.
pub fn rows(board: &Board, sight: Rect) -> impl Iterator<Item = (i32, RangeInclusive<i32>)> {
    let half = vec2(board.width as f32 / 2.0, (board.height / 2) as f32 * ROW_HEIGHT + 0.1);
    let Rect { min, max } = sight.expand(1.0).intersect(Rect::from_center_size(Pos2::ZERO, 2.0 * half));
    ((min.y / ROW_HEIGHT).ceil() as i32..=(max.y / ROW_HEIGHT).floor() as i32).map(move |r| {
        let shift = r as f32 / 2.0;
        (r, (min.x - shift).ceil() as i32..=(max.x - shift).floor() as i32)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_just_inside_a_corner_is_in_that_hex() {
        for cell in [[0, 0], [3, -7], [-4, 5]] {
            for [corner, _] in (0..6).map(edge) {
                assert_eq!(cell_at(centre(cell) + corner * RADIUS * 0.98), cell);
            }
        }
    }

    #[test]
    fn facings_and_edges_point_at_the_neighbour_that_way() {
        for (direction, neighbour) in (0..).zip(NEIGHBOURS) {
            let [one, other] = edge(direction);
            assert!((heading(direction) - centre(neighbour).to_vec2()).length() < 1e-4);
            assert!(((one + other) * RADIUS - centre(neighbour).to_vec2()).length() < 1e-4);
        }
    }
}
