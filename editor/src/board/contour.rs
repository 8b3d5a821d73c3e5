//! The part of a cell that a road or a coast covers, which follows from the neighbours that it joins.

use battle::view::Form;
use eframe::egui::{Color32, ColorImage, Context, Id, TextureHandle, Vec2, vec2};

use super::stencil::{self, shade};
use super::tiling::Tiling;

/// In pixels.
const SIDE: usize = 96;
/// All in cells: half a path's width, how far a patch keeps from what it does not join, and the border of each.
const HALF_PATH: f32 = 0.21;
const INSET: f32 = 0.045;
const BORDERS: [f32; 2] = [0.045, 0.085];
/// How far a patch's corners are rounded.
const ROUNDING: f32 = 0.11;
/// The line round each cell, and how much darker it is.
const GRID: (f32, f32) = (0.018, 0.13);

/// A bit for each of [`Tiling::ways`] that leads to a cell that is joined.
pub type Links = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Contour {
    /// `None` for the whole cell.
    form: Option<Form>,
    links: Links,
}

impl Contour {
    pub const WHOLE: Self = Self { form: None, links: 0 };

    pub fn new(form: Form, links: Links, tiling: Tiling) -> Self {
        let is_square = tiling.sides() == 4;
        let links = match form {
            Form::Path if is_square => links & 0b1111,
            // Three hexes that all touch would make a ring. One side of each such triangle is left out.
            Form::Path => links & !(((links << 1) | (links >> 1)) & 0b01_0010),
            _ if links == if is_square { u8::MAX } else { 0b11_1111 } => return Self::WHOLE,
            _ => links,
        };
        Self { form: Some(form), links }
    }

    /// The ways to the neighbours that are joined, or to those that are not.
    fn ways(self, tiling: Tiling, is_joined: bool) -> Vec<Vec2> {
        let ways = tiling.ways().into_iter().enumerate();
        ways.filter(|(bit, _)| (self.links >> bit & 1 == 1) == is_joined).map(|(_, way)| way).collect()
    }

    /// Where the middle of a path is, and the angle that it runs at. `None` where paths meet.
    pub fn course(self, tiling: Tiling) -> Option<(Vec2, f32)> {
        match self.ways(tiling, true)[..] {
            [] => Some((Vec2::ZERO, 0.0)),
            [way] => Some((way / 6.0, way.angle())),
            [one, other] => Some(((one + other) / 8.0, (other - one).angle())),
            _ => None,
        }
    }

    /// How far inside it a place is, in cells from the cell's centre.
    fn depth(self, tiling: Tiling) -> Box<dyn Fn(Vec2) -> f32> {
        match self.form {
            None => Box::new(|_| 1.0),
            Some(Form::Path) => {
                let lines: Vec<[Vec2; 2]> = match self.ways(tiling, true)[..] {
                    [] => vec![[Vec2::ZERO; 2]],
                    [one, other] => {
                        let bend = |part: f32| (one * (1.0 - part).powi(2) + other * part.powi(2)) / 2.0;
                        let stretch = |step: u8| [step, step + 1].map(|end| bend(f32::from(end) / 6.0));
                        (0..6).map(stretch).chain([[one / 2.0, one], [other / 2.0, other]]).collect()
                    }
                    ref ways => ways.iter().map(|&way| [Vec2::ZERO, way]).collect(),
                };
                Box::new(move |place| HALF_PATH - lines.iter().map(|&line| distance(place, line)).fold(1.0, f32::min))
            }
            Some(_) => {
                // Each cell that is not joined counts as a square with round corners, or as a disc for a hex.
                let (others, (core, radius)) =
                    (self.ways(tiling, false), if tiling.sides() == 4 { (0.42, 0.08) } else { (0.0, 0.54) });
                Box::new(move |place| {
                    let gap = |&way: &Vec2| ((place - way).abs() - Vec2::splat(core)).max(Vec2::ZERO).length() - radius;
                    -ROUNDING * others.iter().map(|way| (-gap(way) / ROUNDING).exp()).sum::<f32>().ln() - INSET
                })
            }
        }
    }

    /// Its border and its inside, in white, to be cut to a cell's shape.
    fn draw(self, tiling: Tiling) -> [ColorImage; 2] {
        let (depth, within, soft) = (self.depth(tiling), stencil::within(tiling), tiling.span() / SIDE as f32);
        let (is_path, [path, patch]) = (self.form == Some(Form::Path), BORDERS);
        let (border, past) = (if is_path { path } else { patch }, |depth: f32| (depth / soft + 0.5).clamp(0.0, 1.0));
        let pixels = |index: usize| {
            let place =
                (vec2((index % SIDE) as f32, (index / SIDE) as f32) - Vec2::splat((SIDE - 1) as f32 / 2.0)) * soft;
            let (depth, line) = (depth(place), if is_path { 0.0 } else { past(GRID.0 - within(place)) });
            // The border reaches a little under the inside, so that no gap shows between them.
            let edge = Color32::WHITE.gamma_multiply(past(depth) * past(border + 2.0 * soft - depth));
            (edge, shade(1.0 - GRID.1 * line, past(depth - border)))
        };
        let (edge, inside) = (0..SIDE * SIDE).map(pixels).unzip();
        [edge, inside].map(|pixels| ColorImage::new([SIDE; 2], pixels))
    }

    pub fn textures(self, context: &Context, tiling: Tiling) -> [TextureHandle; 2] {
        stencil::kept(context, Id::unique((self, tiling.grid as u8)), || self.draw(tiling))
    }
}

fn distance(place: Vec2, [from, to]: [Vec2; 2]) -> f32 {
    let along = (place - from).dot(to - from) / (to - from).length_sq().max(f32::EPSILON);
    (place - from - (to - from) * along.clamp(0.0, 1.0)).length()
}

#[cfg(test)]
mod tests {
    use battle::view::{Board, Grid};

    use super::*;

    fn tilings() -> [Tiling; 3] {
        [Grid::Square, Grid::OffsetHex, Grid::AxialHex]
            .map(|grid| Tiling::of(&Board { grid, width: 9, height: 9, terrain: Vec::new() }))
    }

    #[test]
    fn a_shape_reaches_the_edges_that_it_joins_and_no_others() {
        for (tiling, form) in tilings().into_iter().flat_map(|tiling| [(tiling, Form::Path), (tiling, Form::Patch)]) {
            for links in [0, 0b1, 0b101, 0b1001] {
                let depth = Contour::new(form, links, tiling).depth(tiling);
                assert!(depth(Vec2::ZERO) > 0.0);
                for (bit, way) in tiling.ways().into_iter().take(tiling.sides()).enumerate() {
                    assert_eq!(depth(way / 2.0) > 0.1, links >> bit & 1 == 1, "{form:?} {links:b} {bit}");
                }
            }
        }
    }

    #[test]
    fn three_hexes_of_road_that_all_touch_make_a_line_and_no_ring() {
        let [_, tiling, _] = tilings();
        let ways = tiling.ways();
        for (one, other) in ways.iter().zip(ways.iter().cycle().skip(1)) {
            let cells = [Vec2::ZERO, *one, *other];
            let arms = |from: Vec2| {
                let leads = |way: Vec2| cells.iter().any(|&cell| (from + way - cell).length() < 0.01);
                let links = (0..).zip(&ways).map(|(bit, &way)| u8::from(leads(way)) << bit).sum();
                Contour::new(Form::Path, links, tiling).links.count_ones()
            };
            let mut counts = cells.map(arms);
            counts.sort_unstable();
            assert_eq!(counts, [1, 1, 2]);
        }
    }
}
