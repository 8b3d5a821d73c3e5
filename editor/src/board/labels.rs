//! The names of overlays, put where they cover the least.

use std::collections::HashSet;

use eframe::egui::{Align2, Pos2, Rect, Stroke, Vec2, vec2};

use super::canvas::Canvas;
use super::tiling::RADIUS;

/// Ways out from an overlay, the best first, each with the part of the label that points back.
const WAYS: [(Vec2, Align2); 4] = [
    (Vec2::UP, Align2::CENTER_BOTTOM),
    (Vec2::DOWN, Align2::CENTER_TOP),
    (Vec2::RIGHT, Align2::LEFT_CENTER),
    (Vec2::LEFT, Align2::RIGHT_CENTER),
];
/// How far out a label may stand, in cells.
const DISTANCES: [f32; 3] = [0.7, 1.6, 2.5];
/// In points. Cells nearer than this to the panel's edge leave no room for a label.
const EDGE: Vec2 = vec2(60.0, 36.0);

/// Each name is written once, however many overlays bear it.
pub fn paint(canvas: &Canvas<'_>) {
    let (view, scale, screen) = (canvas.view, canvas.lens.scale, canvas.painter.clip_rect());
    let square = |cell| Rect::from_center_size(canvas.centre(cell), Vec2::splat(scale));
    let mut taken: Vec<Rect> = view.pieces.iter().map(|piece| square(piece.at)).collect();
    let mut named = HashSet::new();
    for overlay in &view.overlays {
        let cells = overlay.cells.iter().map(|&cell| canvas.centre(cell));
        let cells: Vec<Pos2> = cells.filter(|&cell| screen.shrink2(EDGE).contains(cell)).collect();
        if cells.is_empty() || !named.insert(&overlay.name) {
            continue;
        }
        let size = canvas.caption_size(&overlay.name);
        let spot = |distance: f32, (way, anchor): (Vec2, Align2)| {
            let tip = *cells.iter().max_by(|one, other| way.dot(one.to_vec2()).total_cmp(&way.dot(other.to_vec2())))?;
            let at = tip + way * scale * distance;
            Some(([tip + way * scale * RADIUS, at], anchor.anchor_size(at, size)))
        };
        let spots =
            DISTANCES.into_iter().flat_map(|distance| WAYS.into_iter().filter_map(move |way| spot(distance, way)));
        let cost =
            |plate: Rect| (!screen.contains_rect(plate), taken.iter().filter(|own| own.intersects(plate)).count());
        if let Some((leader, plate)) = spots.min_by_key(|&(_, plate)| cost(plate)) {
            let colour = canvas.palette.adopt(overlay.colour);
            canvas.painter.line_segment(leader, Stroke::new(1.0, colour));
            canvas.caption(plate.center(), Align2::CENTER_CENTER, &overlay.name, colour);
            taken.push(plate);
        }
    }
}
