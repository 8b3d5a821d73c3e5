//! The grid, the terrain, buildings, and the cells that specials have marked.

use std::collections::HashSet;

use eframe::egui::{Align2, Color32, Rect, Shape, Stroke, vec2};
use sandtable::view::{Area, Building};

use super::canvas::Canvas;
use super::land::Land;
use crate::art;

/// With cells smaller than this, in points, a grid is only noise.
pub const SMALLEST_GRID: f32 = 9.0;
/// With smaller cells than this there is no room to write in them.
pub const SMALLEST_WRITING: f32 = 18.0;
/// A mark of more cells than this is a region, such as an arc of fire, and is only washed with its colour.
const LARGEST_BOLD_MARK: usize = 48;

pub fn paint(canvas: &Canvas<'_>, land: &mut Option<Land>) {
    let Canvas { painter, lens, palette, tiling, view, .. } = canvas;
    let bounds = tiling.bounds();
    let bounds = Rect::from_min_max(lens.to_screen(bounds.min), lens.to_screen(bounds.max));
    painter.rect_filled(painter.clip_rect(), 0.0, palette.beyond_map);
    if tiling.is_rectangular() {
        Land::keep(land, canvas).paint(canvas, bounds);
        grid(canvas, palette.beyond_map.gamma_multiply(0.35));
    } else {
        painter.rect_filled(bounds, 0.0, palette.map);
        grid(canvas, palette.grid);
        for terrain in &view.board.terrain {
            wash(canvas, terrain, if terrain.solid { 0.85 } else { 0.3 });
            if let Some(picture) = canvas.picture(&terrain.likeness) {
                let paint = |cell| art::paint(painter, &picture, canvas.centre(cell), lens.scale, 0.0, Color32::WHITE);
                canvas.shown(&terrain.cells).for_each(paint);
            }
        }
    }
    view.buildings.iter().filter(|own| canvas.shows(tiling.centre(own.at))).for_each(|own| building(canvas, own));
    canvas.fill(canvas.shown(&view.unseen).map(|cell| (cell, palette.beyond_map.gamma_multiply(0.55))));
    for overlay in &view.overlays {
        wash(canvas, overlay, if is_region(overlay) { 0.07 } else { 0.38 });
    }
}

pub fn is_region(overlay: &Area) -> bool {
    overlay.cells.len() > LARGEST_BOLD_MARK
}

pub fn outline(canvas: &Canvas<'_>, cell: [i32; 2]) {
    canvas.painter.add(Shape::closed_line(canvas.outline(cell, 1.0), Stroke::new(1.0, canvas.palette.faint)));
}

/// Each cell draws half of its edges, and its neighbours draw the rest.
fn grid(canvas: &Canvas<'_>, colour: Color32) {
    if canvas.lens.scale < SMALLEST_GRID {
        return;
    }
    canvas.painter.extend(canvas.tiling.cells(canvas.lens.sight()).map(|cell| {
        let mut corners = canvas.outline(cell, 1.0);
        corners.truncate(corners.len() / 2 + 1);
        Shape::line(corners, Stroke::new(1.0, colour))
    }));
}

/// Colours an area, and draws a line round it.
fn wash(canvas: &Canvas<'_>, area: &Area, opacity: f32) {
    let (colour, shown) = (canvas.palette.adopt(area.colour), canvas.shown(&area.cells).collect::<Vec<_>>());
    canvas.fill(shown.iter().map(|&cell| (cell, colour.gamma_multiply(opacity))));
    if canvas.lens.scale < SMALLEST_GRID {
        return;
    }
    let inside: HashSet<[i32; 2]> = shown.iter().copied().collect();
    let border = Stroke::new(1.5, colour.gamma_multiply((0.35 + 2.0 * opacity).min(1.0)));
    for &cell in &shown {
        let centre = canvas.centre(cell);
        for (&one, &other) in canvas.corners.iter().zip(canvas.corners.iter().cycle().skip(1)) {
            if !inside.contains(&canvas.tiling.cell_at(canvas.lens.to_map(centre + one + other))) {
                canvas.painter.line_segment([centre + one, centre + other], border);
            }
        }
    }
}

/// A ring in its owner's colour, doubled if the battle turns on it, and how many units it holds.
fn building(canvas: &Canvas<'_>, building: &Building) {
    let colour = building.owner.map_or(canvas.palette.text, |side| canvas.side_colour(side));
    let (scale, ring) = (canvas.lens.scale, |size| canvas.outline(building.at, size));
    let stroke = Stroke::new((scale * 0.06).max(1.0), colour);
    let fill = if building.owner.is_some() { colour.gamma_multiply(0.35) } else { Color32::TRANSPARENT };
    canvas.painter.add(Shape::convex_polygon(ring(0.9), fill, stroke));
    if building.decisive {
        canvas.painter.add(Shape::closed_line(ring(0.68), stroke));
    }
    if !building.stored.is_empty() && scale >= SMALLEST_WRITING {
        let corner = canvas.centre(building.at) + vec2(0.3, 0.3) * scale;
        canvas.caption(corner, Align2::CENTER_CENTER, &building.stored.len().to_string(), colour);
    }
}
