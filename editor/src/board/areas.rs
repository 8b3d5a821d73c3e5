//! Sets of cells: washed, striped, bordered, or joined into a wall.

use std::collections::HashSet;
use std::f32::consts::TAU;

use battle::view::{Area, Style};
use eframe::egui::{Color32, Shape, Stroke, Vec2};

use super::canvas::Canvas;
use super::ground::SMALLEST_GRID;
use super::stencil::Stencil;
use super::tiling::Cell;

/// An overlay of more cells than this is a region, such as an arc of fire, and is only faintly coloured.
const LARGEST_BOLD_MARK: usize = 48;
/// With more cells than this in sight, an area is only filled.
const MOST_DRAWN_SINGLY: usize = 3_000;

pub fn is_region(overlay: &Area) -> bool {
    overlay.cells.len() > LARGEST_BOLD_MARK
}

pub fn overlay(canvas: &Canvas<'_>, area: &Area) {
    let (colour, cells) = (canvas.palette.adopt(area.colour), &area.cells);
    let has_detail = canvas.lens.scale >= SMALLEST_GRID && canvas.shown(cells).nth(MOST_DRAWN_SINGLY).is_none();
    match area.style {
        Style::Wall if has_detail => wall(canvas, cells, colour),
        Style::Hazard if has_detail => canvas.shown(cells).for_each(|cell| hazard(canvas, cell, colour)),
        Style::Outline if has_detail => border(canvas, cells, &[Stroke::new(1.5, colour.gamma_multiply(0.6))]),
        Style::Hatch => hatch(canvas, cells, colour),
        _ => wash(canvas, cells, colour, if is_region(area) { 0.07 } else { 0.38 }),
    }
}

/// Colours cells, and draws a line round them. Where all is terrain it frames each, so as not to be taken for any.
pub fn wash(canvas: &Canvas<'_>, cells: &[Cell], colour: Color32, opacity: f32) {
    if canvas.tiling.is_rectangular() && canvas.lens.scale >= SMALLEST_GRID {
        let ink = colour.gamma_multiply((0.25 + 1.9 * opacity).min(1.0));
        canvas.fill(Stencil::Frame, canvas.shown(cells).map(|cell| (cell, ink)));
        return border(canvas, cells, &[Stroke::new(4.5, canvas.palette.map), Stroke::new(2.5, colour)]);
    }
    let fill = colour.gamma_multiply(opacity);
    canvas.fill(Stencil::Whole, canvas.shown(cells).map(|cell| (cell, fill)));
    if canvas.lens.scale >= SMALLEST_GRID {
        border(canvas, cells, &[Stroke::new(1.5, colour.gamma_multiply((0.35 + 2.0 * opacity).min(1.0)))]);
    }
}

pub fn hatch(canvas: &Canvas<'_>, cells: &[Cell], colour: Color32) {
    let ink = colour.gamma_multiply(0.5);
    canvas.fill(Stencil::Stripes, canvas.shown(cells).map(|cell| (cell, ink)));
}

/// A line round cells, drawn in each of `strokes` in turn.
pub fn border(canvas: &Canvas<'_>, cells: &[Cell], strokes: &[Stroke]) {
    let shown: Vec<Cell> = canvas.shown(cells).take(MOST_DRAWN_SINGLY + 1).collect();
    if shown.len() > MOST_DRAWN_SINGLY {
        return;
    }
    let (inside, mut lines): (HashSet<Cell>, _) = (shown.iter().copied().collect(), Vec::new());
    for centre in shown.into_iter().map(|cell| canvas.centre(cell)) {
        for (&one, &other) in canvas.corners.iter().zip(canvas.corners.iter().cycle().skip(1)) {
            if !inside.contains(&canvas.tiling.cell_at(canvas.lens.to_map(centre + one + other))) {
                lines.push([centre + one, centre + other]);
            }
        }
    }
    canvas
        .painter
        .extend(strokes.iter().flat_map(|&stroke| lines.iter().map(move |&line| Shape::line_segment(line, stroke))));
}

/// A glowing band from each cell to those beside it.
fn wall(canvas: &Canvas<'_>, cells: &[Cell], colour: Color32) {
    let (shown, scale): (Vec<Cell>, f32) = (canvas.shown(cells).collect(), canvas.lens.scale);
    let inside: HashSet<Cell> = shown.iter().copied().collect();
    canvas.fill(Stencil::Tile, shown.iter().map(|&cell| (cell, colour.gamma_multiply(0.22))));
    let core = colour.lerp_to_gamma(canvas.palette.strong, 0.6);
    for (width, ink) in [(0.42, colour.gamma_multiply(0.2)), (0.2, colour), (0.06, core)] {
        for &cell in &shown {
            let here = canvas.centre(cell);
            canvas.painter.circle_filled(here, width * scale / 2.0, ink);
            for next in canvas.tiling.neighbours(cell).into_iter().filter(|next| *next > cell && inside.contains(next))
            {
                canvas.painter.line_segment([here, canvas.centre(next)], Stroke::new(width * scale, ink));
            }
        }
    }
}

fn hazard(canvas: &Canvas<'_>, cell: Cell, colour: Color32) {
    let (at, radius) = (canvas.centre(cell), 0.3 * canvas.lens.scale);
    for spike in (0..4_u8).map(|spike| Vec2::angled(f32::from(spike) * TAU / 8.0) * radius) {
        canvas.painter.line_segment([at - spike, at + spike], Stroke::new((radius * 0.18).max(1.0), colour));
    }
    canvas.painter.circle_filled(at, radius * 0.62, colour);
    canvas.painter.circle_filled(at, radius * 0.22, canvas.palette.map);
}
