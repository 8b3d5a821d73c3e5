//! Words on the map, put where they cover the least.

use std::collections::HashSet;

use eframe::egui::{Align2, Color32, Pos2, Rect, Stroke, Vec2};

use super::canvas::Canvas;
use super::pieces::Placed;
use super::tiling::{Cell, RADIUS};

/// Ways out from an area, the best first, each with the part of the label that points back.
const WAYS: [(Vec2, Align2); 4] = [
    (Vec2::UP, Align2::CENTER_BOTTOM),
    (Vec2::DOWN, Align2::CENTER_TOP),
    (Vec2::RIGHT, Align2::LEFT_CENTER),
    (Vec2::LEFT, Align2::RIGHT_CENTER),
];
/// How far out a label may stand, in cells.
const DISTANCES: [f32; 3] = [0.7, 1.6, 2.5];
/// The overlays past so many go unnamed.
const MOST_NAMES: usize = 24;

pub struct Labels {
    /// Buttons and plates that lie over the map, under which a label would be lost.
    covered: Vec<Rect>,
    taken: Vec<Rect>,
}

impl Labels {
    pub fn new(canvas: &Canvas<'_>, placed: &[Placed<'_>], covered: &[Rect]) -> Self {
        let shown = placed.iter().filter(|piece| canvas.shows(piece.at)).map(|piece| piece.on_screen(canvas.lens));
        let taken = shown.map(|(at, radius)| Rect::from_center_size(at, Vec2::splat(2.2 * radius))).collect();
        Self { covered: covered.to_vec(), taken }
    }

    pub fn avoid(&mut self, rect: Rect) {
        self.taken.push(rect);
    }

    /// Each name is written once, however many overlays bear it.
    pub fn name_overlays(&mut self, canvas: &Canvas<'_>) {
        let mut named = HashSet::new();
        for overlay in &canvas.view.overlays {
            if named.len() < MOST_NAMES
                && !named.contains(&overlay.name)
                && self
                    .write(
                        canvas,
                        &overlay.cells,
                        &crate::words::tr(&overlay.name),
                        canvas.palette.adopt(overlay.colour),
                    )
                    .is_some()
            {
                named.insert(&overlay.name);
            }
        }
    }

    /// Beside those of the cells that show, if any do. Gives its plate.
    pub fn write(&mut self, canvas: &Canvas<'_>, cells: &[Cell], text: &str, colour: Color32) -> Option<Rect> {
        let (scale, screen) = (canvas.lens.scale, canvas.painter.clip_rect());
        let is_open = |at: &Pos2| screen.contains(*at) && !self.covered.iter().any(|rect| rect.contains(*at));
        let cells: Vec<Pos2> = cells.iter().map(|&cell| canvas.centre(cell)).filter(is_open).collect();
        let tip =
            |way: Vec2| cells.iter().max_by(|one, other| way.dot(one.to_vec2()).total_cmp(&way.dot(other.to_vec2())));
        let tips: Vec<_> = WAYS.into_iter().filter_map(|(way, anchor)| Some((*tip(way)?, way, anchor))).collect();
        let size = canvas.caption_size(text);
        let spot = |distance: f32, &(tip, way, anchor): &(Pos2, Vec2, Align2)| {
            let at = tip + way * scale.clamp(14.0, 48.0) * distance;
            let plate = anchor.anchor_size(at, size);
            let inside = plate.min.min(screen.max - size).max(screen.min);
            ([tip + way * scale.min(48.0) * RADIUS, at], Rect::from_min_size(inside, size), inside != plate.min)
        };
        let spots = DISTANCES.into_iter().flat_map(|distance| tips.iter().map(move |tip| spot(distance, tip)));
        let overlaps = |rects: &[Rect], plate: Rect| rects.iter().filter(|rect| rect.intersects(plate)).count();
        let cost = |&(_, plate, is_pushed): &(_, Rect, bool)| {
            (overlaps(&self.covered, plate), overlaps(&self.taken, plate), is_pushed)
        };
        let (leader, plate, _) = spots.min_by_key(cost)?;
        canvas.painter.line_segment(leader, Stroke::new(1.0, colour));
        canvas.caption(plate.center(), Align2::CENTER_CENTER, text, colour);
        self.taken.push(plate);
        Some(plate)
    }
}
