//! All that lies under the pieces: the grid, the terrain, buildings and overlays.

use std::collections::{BTreeSet, HashMap, HashSet};

use battle::view::{Area, Building};
use eframe::egui::{Align2, Color32, Mesh, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::canvas::{Canvas, scatter};
use super::land::Land;
use super::stencil::Stencil;
use super::tiling::Cell;
use super::{areas, terrain};
use crate::art::{Pose, UNOWNED};

/// With cells smaller than this, in points, a grid is only noise.
pub const SMALLEST_GRID: f32 = 8.0;
/// With smaller cells than this, pictures are only noise.
pub const SMALLEST_ART: f32 = 12.0;
/// With smaller cells than this there is no room to write in them.
pub const SMALLEST_WRITING: f32 = 18.0;
/// The share of the cells of open space that have a star.
const STARS: f32 = 0.16;
/// A solid terrain in open space is drawn as round bodies, unless it has more cells than this.
const MOST_ROUNDED: usize = 600;

pub fn paint(canvas: &Canvas<'_>, land: &mut Option<Land>) {
    let Canvas { painter, lens, palette, tiling, view, .. } = canvas;
    let bounds = tiling.bounds();
    let bounds = Rect::from_min_max(lens.to_screen(bounds.min), lens.to_screen(bounds.max));
    painter.rect_filled(painter.clip_rect(), 0.0, palette.beyond_map);
    if tiling.is_rectangular() {
        let land = Land::keep(land, canvas);
        land.paint(canvas, bounds);
        for shown in view.buildings.iter().filter(|building| canvas.shows(tiling.centre(building.at))) {
            building(canvas, shown, land.area(shown.at));
        }
    } else {
        painter.rect_filled(bounds, 0.0, palette.map);
        space(canvas);
        features(canvas, &view.board.terrain.iter().collect::<Vec<_>>());
    }
    view.overlays.iter().for_each(|overlay| areas::overlay(canvas, overlay));
}

/// Cells of one terrain, over whatever is there.
pub fn sample(canvas: &Canvas<'_>, area: &Area) {
    if !canvas.tiling.is_rectangular() {
        return features(canvas, &[area]);
    }
    // Some other terrain lies round them, or they would have no border.
    let other = Area { likeness: Default::default(), layers: Vec::new(), cells: Vec::new(), ..area.clone() };
    let (cells, shown): (HashSet<&Cell>, _) = (area.cells.iter().collect(), [canvas.shown(&area.cells).collect()]);
    terrain::paint(canvas, &[area, &other], &shown, |cell| Some(usize::from(!cells.contains(&cell))));
}

/// Terrain in open space.
fn features(canvas: &Canvas<'_>, features: &[&Area]) {
    let (mut shown, mut places) = (vec![Vec::new(); features.len()], HashMap::new());
    for (place, (area, shown)) in features.iter().zip(&mut shown).enumerate() {
        let (colour, picture) = (canvas.palette.adopt(area.colour), canvas.picture(&area.likeness));
        let is_loose = area.solid && area.layers.is_empty();
        match is_loose.then(|| bodies(canvas, &area.cells)).flatten() {
            Some(bodies) => {
                areas::wash(canvas, &area.cells, colour, 0.06);
                for (at, radius) in bodies {
                    match &picture {
                        Some(picture) => picture.paint(&canvas.painter, Pose::upright(at, 2.2 * radius), UNOWNED),
                        None => globe(canvas, at, radius, colour),
                    }
                }
            }
            None if canvas.lens.scale < SMALLEST_GRID || area.layers.is_empty() && picture.is_none() => {
                areas::wash(canvas, &area.cells, colour, if area.solid { 0.7 } else { 0.2 });
            }
            None => {
                shown.extend(canvas.shown(&area.cells));
                places.extend(shown.iter().map(|&cell| (cell, place)));
            }
        }
    }
    terrain::paint(canvas, features, &shown, |cell| places.get(&cell).copied());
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
fn building(canvas: &Canvas<'_>, building: &Building, terrain: Option<&Area>) {
    let colour = building.owner.map_or(canvas.palette.text, |side| canvas.side_colour(side));
    let (scale, ring) = (canvas.lens.scale, |size| canvas.outline(building.at, size));
    if scale < SMALLEST_GRID {
        let spot = Rect::from_center_size(canvas.centre(building.at), Vec2::splat(scale.max(2.0)));
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(spot, colour.gamma_multiply(0.7));
        canvas.painter.add(mesh);
        return;
    }
    // A picture says that it is a building, and may say whose.
    let picture = terrain.filter(|_| scale >= SMALLEST_ART).and_then(|area| canvas.picture(&area.likeness));
    let has_livery = picture.is_some_and(|picture| picture.livery.is_some());
    let stroke = Stroke::new((scale * if has_livery { 0.04 } else { 0.06 }).max(1.0), colour);
    let fill = if building.owner.is_some() && !has_livery { colour.gamma_multiply(0.3) } else { Color32::TRANSPARENT };
    if !has_livery || building.owner.is_some() || building.decisive {
        canvas.painter.add(Shape::convex_polygon(ring(0.94), fill, stroke));
    }
    if building.decisive {
        canvas.painter.add(Shape::closed_line(ring(0.8), Stroke::new(stroke.width * 0.6, colour)));
    }
    if !building.stored.is_empty() && scale >= SMALLEST_WRITING {
        let corner = canvas.centre(building.at) + vec2(0.3, 0.3) * scale;
        canvas.caption(corner, Align2::CENTER_CENTER, &building.stored.len().to_string(), canvas.palette.strong);
    }
}
