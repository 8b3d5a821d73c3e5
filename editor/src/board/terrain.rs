//! Cells of terrain at a size that shows their detail: in layers that join up, with their pictures on top.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};

use battle::view::{Area, Form, Layer, Rgb};
use eframe::egui::{Color32, FontId, Shape};

use super::canvas::Canvas;
use super::contour::{Contour, Links};
use super::ground::SMALLEST_WRITING;
use super::tiling::{Cell, Tiling};
use crate::art::{self, UNOWNED};
use crate::theme::Palette;

/// How much of its own colour a terrain has that is nothing but a colour. At full strength it would drown the pieces.
const STRENGTH: f32 = 0.56;
/// How much of the border and of the inside of a shape shows in open space.
const CLOUD: [f32; 2] = [0.3, 0.26];
const DARKER_EDGE: f32 = 0.3;

fn layers(area: &Area) -> Cow<'_, [Layer]> {
    let own =
        || Layer { likeness: area.likeness.clone(), colour: area.colour, form: None, edge: None, with: Vec::new() };
    if area.layers.is_empty() { vec![own()].into() } else { area.layers.as_slice().into() }
}

fn rgb([red, green, blue]: Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

fn layer_colour(layer: &Layer, palette: &Palette) -> Color32 {
    let is_drawn = layer.form.is_some() || layer.likeness.art.is_some();
    palette.map.lerp_to_gamma(rgb(layer.colour), if is_drawn { 1.0 } else { STRENGTH })
}

/// Of a cell that is too small for detail.
pub fn colour(area: &Area, palette: &Palette) -> Color32 {
    layers(area).last().map_or(palette.map, |layer| layer_colour(layer, palette))
}

fn joins(layer: &Layer, neighbour: &[Layer]) -> bool {
    let names = |one: &Layer, other: &Layer| one.with.contains(&other.likeness.id);
    neighbour.iter().any(|other| other.likeness.id == layer.likeness.id || names(layer, other) || names(other, layer))
}

/// Cells, by the contour that a layer has in each. `stacks` has the layers of every area.
fn contours(
    tiling: Tiling,
    (layer, form): (&Layer, Form),
    stacks: &[Cow<'_, [Layer]>],
    cells: &[Cell],
    area_at: &impl Fn(Cell) -> Option<usize>,
) -> BTreeMap<Contour, Vec<Cell>> {
    let joined: Vec<bool> = stacks.iter().map(|stack| joins(layer, stack)).collect();
    // Nothing says that there is a coast at the map's edge, or beside what has not been explored.
    let joins_unknown = form == Form::Patch && tiling.is_rectangular();
    let (steps, mut contours) = ([0, 1].map(|column| tiling.steps(column)), BTreeMap::<_, Vec<Cell>>::new());
    for &[x, y] in cells {
        let is_joined = |&[across, down]: &Cell| {
            area_at([x + across, y + down]).and_then(|area| joined.get(area).copied()).unwrap_or(joins_unknown)
        };
        let steps = steps.get(x.rem_euclid(2) as usize).into_iter().flatten();
        let links: Links = (0..).zip(steps).map(|(bit, step)| u8::from(is_joined(step)) << bit).sum();
        contours.entry(Contour::new(form, links, tiling)).or_default().push([x, y]);
    }
    contours
}

/// `shown` has the cells to draw of each area, and `area_at` gives any cell's place among the areas.
pub fn paint(canvas: &Canvas<'_>, areas: &[&Area], shown: &[Vec<Cell>], area_at: impl Fn(Cell) -> Option<usize>) {
    let Canvas { painter, palette, tiling, view, .. } = canvas;
    let stacks: Vec<_> = areas.iter().map(|area| layers(area)).collect();
    let buildings = view.buildings.iter().filter(|building| canvas.shows(tiling.centre(building.at)));
    let owners: HashMap<Cell, Color32> =
        buildings.filter_map(|building| Some((building.at, canvas.livery(building.owner?)))).collect();
    // A terrain's symbol tells it apart where its colour does not. On a whole map, the commonest needs none.
    let commonest = areas.iter().map(|area| area.cells.len()).max().filter(|_| shown.len() == areas.len());
    let lay = |contour: Contour, cells: &[Cell], colours: [Color32; 2]| {
        let parts = contour.textures(painter.ctx(), *tiling).into_iter().zip(colours);
        for (texture, colour) in parts.skip(usize::from(contour == Contour::WHOLE)) {
            canvas.pave(&texture, 1, cells.iter().map(|&cell| (cell, colour)));
        }
    };
    for ((area, stack), cells) in areas.iter().zip(&stacks).zip(shown).filter(|(_, cells)| !cells.is_empty()) {
        let mut paths = None;
        for (height, layer) in stack.iter().enumerate() {
            let inside = layer_colour(layer, palette);
            let edge = layer.edge.map_or(inside.lerp_to_gamma(Color32::BLACK, DARKER_EDGE), rgb);
            let [rim, cloud] = if tiling.is_rectangular() { [1.0; 2] } else { CLOUD };
            let colours = [edge.gamma_multiply(rim), inside.gamma_multiply(cloud)];
            let shapes = layer.form.map(|form| contours(*tiling, (layer, form), &stacks, cells, &area_at));
            match &shapes {
                Some(shapes) => shapes.iter().for_each(|(contour, cells)| lay(*contour, cells, colours)),
                None if height == 0 => lay(Contour::WHOLE, cells, colours),
                None => {}
            }
            paths = shapes.filter(|_| layer.form == Some(Form::Path));
        }
        match (canvas.picture(&area.likeness), paths) {
            (Some(picture), Some(paths)) => along(canvas, &picture, &paths),
            (Some(picture), None) => {
                let (variants, cells) = (picture.variants(), || cells.iter().copied());
                canvas.pave(&picture.texture, variants, cells().map(|cell| (cell, Color32::WHITE)));
                let owned = cells().map(|cell| (cell, owners.get(&cell).copied().unwrap_or(UNOWNED)));
                picture.livery.iter().zip([owned]).for_each(|(livery, owned)| canvas.pave(livery, variants, owned));
            }
            (None, None) if Some(area.cells.len()) != commonest => symbols(canvas, area, cells),
            (None, _) => {}
        }
    }
}

/// A path's picture, turned the way that it runs.
fn along(canvas: &Canvas<'_>, picture: &art::Picture, paths: &BTreeMap<Contour, Vec<Cell>>) {
    let scale = canvas.lens.scale;
    let places = paths.iter().filter_map(|(contour, cells)| Some((contour.course(canvas.tiling)?, cells)));
    for ((shift, angle), cells) in places {
        for centre in cells.iter().map(|&cell| canvas.centre(cell) + shift * scale) {
            picture.paint(&canvas.painter, art::Pose { angle, ..art::Pose::upright(centre, scale) }, UNOWNED);
        }
    }
}

fn symbols(canvas: &Canvas<'_>, area: &Area, cells: &[Cell]) {
    let Canvas { painter, lens, palette, .. } = canvas;
    if lens.scale >= SMALLEST_WRITING && !area.symbol.is_empty() {
        let (ink, font) = (palette.text.gamma_multiply(0.45), FontId::monospace((lens.scale * 0.21).round() * 2.0));
        let symbol = painter.layout_no_wrap(area.symbol.clone(), font, ink);
        let shape = |&cell: &Cell| Shape::galley(canvas.centre(cell) - symbol.size() / 2.0, symbol.clone(), ink);
        painter.extend(cells.iter().map(shape).collect::<Vec<_>>());
    }
}

#[cfg(test)]
mod tests {
    use battle::view::{Board, Grid, Likeness};

    use super::*;

    fn layer(id: &str, form: Option<Form>, with: &[&str]) -> Layer {
        let (likeness, with) = (Likeness { id: id.into(), ..Likeness::default() }, with.iter().map(|&id| id.into()));
        Layer { likeness, colour: [0; 3], form, edge: None, with: with.collect() }
    }

    /// Of the middle one of three rows. `=` is a bridge, and `?` has not been explored.
    fn contour(rows: [&str; 3], grid: Grid, of: &Layer) -> (Tiling, Contour) {
        let (road, river) = (layer("road", Some(Form::Path), &[]), layer("river", Some(Form::Patch), &[]));
        let bridge = vec![river.clone(), layer("bridge", Some(Form::Path), &["road"])];
        let stacks = [vec![layer("grass", None, &[])], vec![road], vec![river], bridge].map(Cow::from);
        let tiling = Tiling::of(&Board { grid, width: 3, height: 3, terrain: Vec::new() });
        let area_at = |[x, y]: Cell| ".-~=".find(rows[y as usize].chars().nth(x as usize)?);
        let found = contours(tiling, (of, of.form.unwrap()), &stacks, &[[1, 1]], &area_at);
        (tiling, *found.keys().next().unwrap())
    }

    #[test]
    fn a_road_runs_onto_a_bridge_and_not_into_a_river_or_the_unknown() {
        let road = layer("road", Some(Form::Path), &[]);
        let (tiling, across) = contour([".~.", "--=", ".?."], Grid::Square, &road);
        assert!(across.course(tiling).is_some_and(|(shift, angle)| shift.length() < 0.01 && angle.sin().abs() < 0.01));
        // An odd column is lower, so these three are in a line that rises to the right by 30 degrees.
        let (tiling, rising) = contour(["-~-", ".-=", "-.."], Grid::OffsetHex, &road);
        let (shift, angle) = rising.course(tiling).unwrap();
        assert!(shift.length() < 0.01 && (angle.tan() + 30_f32.to_radians().tan()).abs() < 0.01);
    }

    #[test]
    fn a_river_has_no_bank_under_a_bridge_or_beside_the_unknown() {
        let river = layer("river", Some(Form::Patch), &[]);
        assert_eq!(contour(["~=~", "?~~", "??~"], Grid::Square, &river).1, Contour::WHOLE);
        assert_ne!(contour(["~=~", "?~~", "??."], Grid::Square, &river).1, Contour::WHOLE);
    }
}
