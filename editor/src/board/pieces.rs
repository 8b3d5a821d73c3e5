//! Pieces, each with its facing, shields and gauges.

use std::collections::HashMap;
use std::f32::consts::TAU;

use eframe::egui::{Align2, Color32, FontId, Mesh, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use sandtable::view::{Gauge, Piece, View};

use super::canvas::Canvas;
use super::symbols::symbol;
use super::tiling::{Tiling, edge, heading};
use super::{Legend, fullness};
use crate::art;

/// In points. A piece is never drawn smaller, however far out the map is zoomed.
const SMALLEST_RADIUS: f32 = 4.0;
/// In points. A smaller piece has no room for shields and gauges.
const SMALLEST_DETAIL: f32 = 5.0;
/// With fewer points than this to a cell, pieces are drawn larger than life.
const LEGIBLE_SCALE: f32 = 27.0;
const MOST_ENLARGEMENT: f32 = 1.4;
/// In points. A smaller counter has no room for letters.
const SMALLEST_LETTERING: f32 = 12.5;
/// The status of a piece that has had its turn.
const SPENT: &str = "spent";
const BAR_HEIGHT: f32 = 3.0;

/// Where on the map a piece is drawn.
pub struct Placed<'a> {
    piece: &'a Piece,
    at: Pos2,
    /// In cells.
    radius: f32,
}

/// Pieces that share a cell stand in a ring. A move takes `glide` seconds.
pub fn place<'a>(ui: &Ui, view: &'a View, battle: u64, glide: f32) -> Vec<Placed<'a>> {
    let mut crowds: HashMap<[i32; 2], (f32, f32)> = HashMap::new();
    view.pieces.iter().for_each(|piece| crowds.entry(piece.at).or_default().0 += 1.0);
    let place = |piece: &'a Piece| {
        let (count, seated) = crowds.entry(piece.at).or_default();
        let (spread, shrink) = if *count > 1.0 { (0.33, 0.7) } else { (0.0, 1.0) };
        let goal = Tiling::of(&view.board).centre(piece.at) + Vec2::angled(TAU * *seated / *count) * spread;
        *seated += 1.0;
        let glided = |axis: u8, goal| {
            ui.ctx().animate_value_with_time(ui.make_persistent_id((battle, &piece.id, axis)), goal, glide)
        };
        let size = if piece.facing.is_some() { piece.size.clamp(0, 100) as f32 / 100.0 } else { 0.0 };
        let radius = (0.36 + 0.2 * size) * shrink;
        Placed { piece, at: pos2(glided(0, goal.x), glided(1, goal.y)), radius }
    };
    view.pieces.iter().map(place).collect()
}

/// The piece that a place on the map is on.
pub fn nearest<'a>(placed: &[Placed<'a>], at: Pos2) -> Option<&'a Piece> {
    let near = placed.iter().filter(|own| own.at.distance(at) <= own.radius.max(0.5));
    near.min_by(|one, other| one.at.distance(at).total_cmp(&other.at.distance(at))).map(|own| own.piece)
}

pub fn paint(canvas: &Canvas<'_>, placed: &[Placed<'_>], legend: &Legend, spotlight: Option<&str>) {
    let scale = canvas.lens.scale.max(LEGIBLE_SCALE.min(canvas.lens.scale * MOST_ENLARGEMENT));
    let on_screen =
        |placed: &Placed<'_>| (canvas.lens.to_screen(placed.at), (placed.radius * scale).max(SMALLEST_RADIUS));
    for own in placed.iter().filter(|own| canvas.shows(own.at)) {
        let (at, radius) = on_screen(own);
        body(canvas, own.piece, at, radius);
        if canvas
            .scope
            .selected
            .is_some_and(|entry| (&entry.kind, &entry.id) == (&own.piece.likeness.kind, &own.piece.likeness.id))
        {
            canvas.painter.circle_stroke(at, radius * 1.25 + 3.0, Stroke::new(1.5, canvas.palette.info));
        }
        if radius >= SMALLEST_DETAIL {
            shields(canvas, own.piece, at, radius);
        }
    }
    // Over every hull, so that a neighbour does not hide them.
    for own in placed.iter().filter(|own| canvas.shows(own.at)) {
        let (at, radius) = on_screen(own);
        if radius >= SMALLEST_DETAIL {
            bars(canvas, own.piece.gauges.first().into_iter().chain(legend.extras(own.piece)), at, radius);
        }
    }
    if let Some(own) = placed.iter().find(|own| Some(own.piece.id.as_str()) == spotlight) {
        let (at, radius) = on_screen(own);
        canvas.painter.circle_stroke(at, radius + 7.0, Stroke::new(2.0, canvas.palette.strong));
        canvas.caption(at - vec2(0.0, radius + 10.0), Align2::CENTER_BOTTOM, &own.piece.name, canvas.palette.strong);
    }
}

fn body(canvas: &Canvas<'_>, piece: &Piece, at: Pos2, radius: f32) {
    let strength = if piece.statuses.iter().any(|status| status == SPENT) { 0.6 } else { 1.0 };
    let colour = canvas.palette.map.lerp_to_gamma(canvas.side_colour(piece.side), strength);
    match (canvas.picture(&piece.likeness), piece.facing.map(heading)) {
        (Some(picture), heading) => {
            // An edge would be taken for a shield.
            match piece.shields.is_empty() {
                true => plate(canvas, piece, at, radius, colour.gamma_multiply(0.3), Stroke::new(1.5, colour)),
                false => drop(canvas.painter.circle_filled(at, 0.9 * radius, colour.gamma_multiply(0.4))),
            }
            let angle = heading.map_or(0.0, |heading| heading.angle() - Vec2::UP.angle());
            art::paint(&canvas.painter, &picture, at, 1.9 * radius, angle, Color32::WHITE.gamma_multiply(strength));
        }
        (None, Some(heading)) => arrowhead(canvas, piece, at, heading * radius, colour),
        (None, None) => counter(canvas, piece, at, radius, colour),
    }
    for place in 0..piece.cargo.len().min(4) {
        let pip = at + vec2(0.5 * place as f32 - 0.7, -1.0) * radius;
        canvas.painter.circle(pip, radius * 0.2, canvas.palette.strong, Stroke::new(1.0, canvas.palette.map));
    }
}

/// Square for every other side and round for the rest, for eyes that confuse their colours.
fn plate(canvas: &Canvas<'_>, piece: &Piece, at: Pos2, radius: f32, fill: Color32, stroke: Stroke) {
    let (half, rounding) = if piece.side % 2 == 1 { (radius, radius) } else { (0.9 * radius, 0.2 * radius) };
    canvas.painter.rect(
        Rect::from_center_size(at, Vec2::splat(2.0 * half)),
        rounding,
        fill,
        stroke,
        StrokeKind::Outside,
    );
}

/// For a piece that faces no way: a plate with the symbol of its class and, given room, the start of its type's name.
fn counter(canvas: &Canvas<'_>, piece: &Piece, at: Pos2, radius: f32, colour: Color32) {
    plate(canvas, piece, at, radius, colour, Stroke::new(1.0, canvas.palette.beyond_map));
    let (ink, has_room) = (canvas.palette.ink_on(colour), radius >= SMALLEST_LETTERING);
    let (lift, half) = if has_room { (0.36, vec2(0.48, 0.26)) } else { (0.0, vec2(0.58, 0.42)) };
    let symbol = symbol(&piece.class, at - vec2(0.0, lift * radius), half * radius, ink);
    let (drop, size, count) = if symbol.is_some() { (0.4, 0.7, 3) } else { (0.0, 1.1, 2) };
    if has_room || symbol.is_none() {
        let letters: String = piece.kind.chars().filter(|letter| letter.is_alphanumeric()).take(count).collect();
        let font = FontId::monospace((radius * size).round());
        canvas.painter.text(at + vec2(0.0, drop * radius), Align2::CENTER_CENTER, letters, font, ink);
    }
    canvas.painter.extend(symbol);
}

/// Every other side's has a dot, for eyes that confuse their colours. `ahead` is as long as its radius.
fn arrowhead(canvas: &Canvas<'_>, piece: &Piece, at: Pos2, ahead: Vec2, colour: Color32) {
    let point = |along: f32, aside: f32| at + ahead * along + ahead.rot90() * aside;
    let (bow, notch, left, right) = (point(0.85, 0.0), point(-0.35, 0.0), point(-0.62, 0.55), point(-0.62, -0.55));
    let mut mesh = Mesh::default();
    [bow, left, notch, right].into_iter().for_each(|corner| mesh.colored_vertex(corner, colour));
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(0, 2, 3);
    canvas.painter.add(mesh);
    // A mesh has jagged edges, which these smooth.
    for side in [[bow, left], [left, notch], [notch, right], [right, bow]] {
        canvas.painter.line_segment(side, Stroke::new(1.0, colour));
    }
    if piece.side % 2 == 1 {
        canvas.painter.circle_filled(at, ahead.length() * 0.14, canvas.palette.map);
    }
}

/// A line for each face: a damaged one is short and of another colour, and a lost one is missing.
fn shields(canvas: &Canvas<'_>, piece: &Piece, at: Pos2, radius: f32) {
    for (direction, &soundness) in (0..).zip(&piece.shields).filter(|(_, soundness)| **soundness > 0) {
        let [one, other] = edge(direction).map(|end| at + end * radius * 1.08);
        let gap = 0.5 - 0.4 * soundness.min(100) as f32 / 100.0;
        let stroke = match soundness {
            100.. => Stroke::new(1.0, canvas.palette.shield.gamma_multiply(0.6)),
            _ => Stroke::new(2.0, canvas.palette.warning),
        };
        canvas.painter.line_segment([one.lerp(other, gap), other.lerp(one, gap)], stroke);
    }
}

fn bars<'a>(canvas: &Canvas<'_>, gauges: impl Iterator<Item = &'a Gauge>, at: Pos2, radius: f32) {
    let mut rect = Rect::from_min_size(at + vec2(-0.9 * radius, 1.08 * radius + 1.0), vec2(1.8 * radius, BAR_HEIGHT));
    for gauge in gauges {
        let colour = canvas.palette.adopt(gauge.colour);
        canvas.painter.rect_filled(rect, 0.0, canvas.palette.map.lerp_to_gamma(colour, 0.25));
        canvas.painter.rect_filled(rect.with_max_x(rect.left() + rect.width() * fullness(gauge)), 0.0, colour);
        rect = rect.translate(vec2(0.0, BAR_HEIGHT + 1.0));
    }
}
