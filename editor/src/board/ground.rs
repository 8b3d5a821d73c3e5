//! All that lies under the pieces: the grid, the terrain, buildings and overlays.

use std::collections::BTreeSet;

use battle::view::{Area, Building};
use eframe::egui::{Align2, Color32, Mesh, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::areas;
use super::canvas::{Canvas, scatter};
use super::land::{self, Land};
use super::stencil::Stencil;
use super::tiling::Cell;

/// With cells smaller than this, in points, a grid is only noise.
pub const SMALLEST_GRID: f32 = 8.0;
/// With smaller cells than this there is no room to write in them.
pub const SMALLEST_WRITING: f32 = 18.0;
/// The share of the cells of open space that have a star.
const STARS: f32 = 0.16;
/// A solid terrain in open space is drawn as globes, unless it has more cells than this.
const MOST_ROUNDED: usize = 600;

pub fn paint(canvas: &Canvas<'_>, land: &mut Option<Land>) {
    let Canvas { painter, lens, palette, tiling, view, .. } = canvas;
    let bounds = tiling.bounds();
    let bounds = Rect::from_min_max(lens.to_screen(bounds.min), lens.to_screen(bounds.max));
    painter.rect_filled(painter.clip_rect(), 0.0, palette.beyond_map);
    if tiling.is_rectangular() {
        Land::keep(land, canvas).paint(canvas, bounds);
    } else {
        painter.rect_filled(bounds, 0.0, palette.map);
        space(canvas);
        view.board.terrain.iter().for_each(|area| terrain(canvas, area));
    }
    view.buildings
        .iter()
        .filter(|building| canvas.shows(tiling.centre(building.at)))
        .for_each(|shown| building(canvas, shown));
    view.overlays.iter().for_each(|overlay| areas::overlay(canvas, overlay));
}

/// Cells of one terrain, over whatever is there.
pub fn terrain(canvas: &Canvas<'_>, area: &Area) {
    if canvas.tiling.is_rectangular() {
        let colour = land::muted(area, canvas.palette);
        canvas.fill(Stencil::Tile, canvas.shown(&area.cells).map(|cell| (cell, colour)));
    } else {
        let (colour, is_bare) = (canvas.palette.adopt(area.colour), area.solid && area.likeness.art.is_none());
        let bodies = if is_bare { bodies(canvas, &area.cells) } else { None };
        areas::wash(canvas, &area.cells, colour, if is_bare && bodies.is_none() { 0.7 } else { 0.16 });
        bodies.into_iter().flatten().for_each(|(at, radius)| globe(canvas, at, radius, colour));
    }
    if canvas.lens.scale >= SMALLEST_GRID {
        land::decorate(canvas, area, canvas.shown(&area.cells), 1.0);
    }
}

/// The middle and the radius of each group of cells that touch, if every group is a cell with whole rings round it.
fn bodies(canvas: &Canvas<'_>, cells: &[Cell]) -> Option<Vec<(Pos2, f32)>> {
    let (mut left, mut bodies): (BTreeSet<Cell>, _) =
        (cells.get(..=MOST_ROUNDED).is_none().then_some(cells)?.iter().copied().collect(), Vec::new());
    while let Some(first) = left.pop_first() {
        let (mut edge, mut group) = (vec![first], Vec::new());
        while let Some(cell) = edge.pop() {
            edge.extend(canvas.tiling.neighbours(cell).into_iter().filter(|next| left.remove(next)));
            group.push(canvas.tiling.centre(cell));
        }
        let middle = Rect::from_points(&group).center();
        let rings = group.iter().map(|cell| cell.distance(middle)).fold(0.0, f32::max).round();
        let is_round = group.len() as f32 == 3.0 * rings * (rings + 1.0) + 1.0;
        bodies.push(is_round.then_some((canvas.lens.to_screen(middle), (0.8 * rings + 0.44) * canvas.lens.scale))?);
    }
    Some(bodies)
}

/// Lit from the top left.
fn globe(canvas: &Canvas<'_>, at: Pos2, radius: f32, colour: Color32) {
    for light in (0..12_u8).map(|step| f32::from(step) / 12.0) {
        let (shade, shift) = (Color32::BLACK.lerp_to_gamma(colour, 0.45 + 0.6 * light), 0.62 * light * radius);
        canvas.painter.circle_filled(at - Vec2::splat(0.6 * shift), radius - shift, shade);
    }
}

fn space(canvas: &Canvas<'_>) {
    let Canvas { lens, palette, tiling, .. } = canvas;
    if lens.scale < SMALLEST_GRID {
        return;
    }
    canvas.fill(Stencil::Rim, tiling.cells(lens.sight()).map(|cell| (cell, palette.grid)));
    let mut stars = Mesh::default();
    for [q, r] in tiling.cells(lens.sight()).filter(|&cell| scatter(cell) < STARS) {
        let (aside, glow) = (vec2(scatter([r, q]), scatter([q, !r])) - Vec2::splat(0.5), scatter([!q, r]));
        let star =
            Rect::from_center_size(canvas.centre([q, r]) + aside * 0.7 * lens.scale, Vec2::splat(1.0 + 0.6 * glow));
        stars.add_colored_rect(star, palette.faint.gamma_multiply(0.15 + 0.4 * glow));
    }
    canvas.painter.add(stars);
}

/// A ring in its owner's colour, doubled if the battle turns on it, and how many units it holds.
fn building(canvas: &Canvas<'_>, building: &Building) {
    let colour = building.owner.map_or(canvas.palette.text, |side| canvas.side_colour(side));
    let (scale, ring) = (canvas.lens.scale, |size| canvas.outline(building.at, size));
    if scale < SMALLEST_GRID {
        let spot = Rect::from_center_size(canvas.centre(building.at), Vec2::splat(scale.max(2.0)));
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(spot, colour.gamma_multiply(0.7));
        canvas.painter.add(mesh);
        return;
    }
    let stroke = Stroke::new((scale * 0.06).max(1.0), colour);
    let fill = if building.owner.is_some() { colour.gamma_multiply(0.3) } else { Color32::TRANSPARENT };
    canvas.painter.add(Shape::convex_polygon(ring(0.9), fill, stroke));
    if building.decisive {
        canvas.painter.add(Shape::closed_line(ring(0.72), Stroke::new(stroke.width * 0.6, colour)));
    }
    if !building.stored.is_empty() && scale >= SMALLEST_WRITING {
        let corner = canvas.centre(building.at) + vec2(0.3, 0.3) * scale;
        canvas.caption(corner, Align2::CENTER_CENTER, &building.stored.len().to_string(), colour);
    }
}
