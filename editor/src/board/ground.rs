//! The grid, the terrain, and the cells that specials have marked.

use std::collections::HashSet;

use eframe::egui::{Rect, Shape, Stroke};
use sandtable::view::{Area, View};

use super::canvas::Canvas;
use super::hex;

/// With cells smaller than this, in points, a grid is only noise.
const SMALLEST_GRID: f32 = 9.0;
/// A mark of more cells than this is a region, such as an arc of fire, and is only washed with its colour.
const LARGEST_BOLD_MARK: usize = 48;

pub fn paint(canvas: &Canvas, view: &View) {
    let Canvas { painter, lens, palette } = canvas;
    let bounds = hex::bounds(&view.board);
    painter.rect_filled(painter.clip_rect(), 0.0, palette.beyond_map);
    painter.rect_filled(Rect::from_min_max(lens.to_screen(bounds.min), lens.to_screen(bounds.max)), 0.0, palette.map);
    if lens.scale >= SMALLEST_GRID {
        grid(canvas, view);
    }
    for terrain in &view.board.terrain {
        fill(canvas, terrain, if terrain.solid { 0.85 } else { 0.3 });
    }
    for overlay in &view.overlays {
        fill(canvas, overlay, if is_region(overlay) { 0.07 } else { 0.38 });
    }
}

pub fn is_region(overlay: &Area) -> bool {
    overlay.cells.len() > LARGEST_BOLD_MARK
}

pub fn outline(canvas: &Canvas, cell: [i32; 2]) {
    canvas.painter.add(Shape::closed_line(canvas.corners(cell), Stroke::new(1.0, canvas.palette.faint)));
}

/// Each cell draws three of its edges, and its neighbours draw the rest.
fn grid(canvas: &Canvas, view: &View) {
    let (stroke, radius) = (Stroke::new(1.0, canvas.palette.grid), hex::RADIUS * canvas.lens.scale);
    let corners = [0, 1, 2, 3].map(hex::edge).map(|[corner, _]| corner * radius);
    let cells = hex::rows(&view.board, canvas.lens.sight()).flat_map(|(r, row)| row.map(move |q| [q, r]));
    canvas.painter.extend(cells.map(|cell| {
        let centre = canvas.centre(cell);
        Shape::line(corners.map(|corner| centre + corner).to_vec(), stroke)
    }));
}

/// Colours an area, and draws a line round it.
fn fill(canvas: &Canvas, area: &Area, opacity: f32) {
    let (colour, radius) = (canvas.palette.adopt(area.colour), hex::RADIUS * canvas.lens.scale);
    let shown: Vec<[i32; 2]> = area.cells.iter().copied().filter(|&cell| canvas.shows(hex::centre(cell))).collect();
    let wash = colour.gamma_multiply(opacity);
    canvas.painter.extend(shown.iter().map(|&cell| Shape::convex_polygon(canvas.corners(cell), wash, Stroke::NONE)));
    if canvas.lens.scale < SMALLEST_GRID {
        return;
    }
    let inside: HashSet<[i32; 2]> = shown.iter().copied().collect();
    let border = Stroke::new(1.5, colour.gamma_multiply((0.35 + 2.0 * opacity).min(1.0)));
    for &[q, r] in &shown {
        for (direction, [dq, dr]) in (0..).zip(hex::NEIGHBOURS) {
            if !inside.contains(&[q + dq, r + dr]) {
                canvas
                    .painter
                    .line_segment(hex::edge(direction).map(|end| canvas.centre([q, r]) + end * radius), border);
            }
        }
    }
}
