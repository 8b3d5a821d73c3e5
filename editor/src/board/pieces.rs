//! Pieces, each with its facing, shields and gauges.

use std::collections::HashMap;
use std::f32::consts::TAU;

use eframe::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};
use sandtable::view::{Gauge, Piece, View};

use super::canvas::Canvas;
use super::{Legend, fullness, hex, side_colour};

/// In points. A piece is never drawn smaller, however far out the map is zoomed.
const SMALLEST_RADIUS: f32 = 4.0;
/// In points. A smaller piece has no room for shields and gauges.
const SMALLEST_DETAIL: f32 = 5.0;
/// With fewer points than this to a cell, pieces are drawn larger than life.
const LEGIBLE_SCALE: f32 = 27.0;
const MOST_ENLARGEMENT: f32 = 1.4;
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
        let goal = hex::centre(piece.at) + Vec2::angled(TAU * *seated / *count) * spread;
        *seated += 1.0;
        let glided = |axis: u8, goal| {
            ui.ctx().animate_value_with_time(ui.make_persistent_id((battle, &piece.id, axis)), goal, glide)
        };
        let radius = (0.36 + 0.2 * piece.size.clamp(0, 100) as f32 / 100.0) * shrink;
        Placed { piece, at: pos2(glided(0, goal.x), glided(1, goal.y)), radius }
    };
    view.pieces.iter().map(place).collect()
}

pub fn paint(canvas: &Canvas, view: &View, placed: &[Placed<'_>], legend: &Legend, spotlight: Option<&str>) {
    let scale = canvas.lens.scale.max(LEGIBLE_SCALE.min(canvas.lens.scale * MOST_ENLARGEMENT));
    let on_screen =
        |placed: &Placed<'_>| (canvas.lens.to_screen(placed.at), (placed.radius * scale).max(SMALLEST_RADIUS));
    for own in placed.iter().filter(|own| canvas.shows(own.at)) {
        let (at, radius) = on_screen(own);
        hull(canvas, own.piece, at, radius, side_colour(view, own.piece.side, canvas.palette));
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

/// An arrowhead, or a disc if it faces no way. Every other side's has a dot, for eyes that confuse their colours.
fn hull(canvas: &Canvas, piece: &Piece, at: Pos2, radius: f32, colour: Color32) {
    match piece.facing.map(hex::heading) {
        Some(heading) => {
            let point = |ahead: f32, aside: f32| at + (heading * ahead + heading.rot90() * aside) * radius;
            let (bow, notch, left, right) =
                (point(0.85, 0.0), point(-0.35, 0.0), point(-0.62, 0.55), point(-0.62, -0.55));
            canvas.painter.add(Shape::convex_polygon(vec![bow, notch, left], colour, Stroke::NONE));
            canvas.painter.add(Shape::convex_polygon(vec![bow, right, notch], colour, Stroke::NONE));
            canvas.painter.line_segment([point(0.6, 0.0), notch], Stroke::new(1.0, colour));
        }
        None => drop(canvas.painter.circle_filled(at, radius * 0.7, colour)),
    }
    if piece.side % 2 == 1 {
        canvas.painter.circle_filled(at, radius * 0.14, canvas.palette.map);
    }
}

/// A line for each face: a damaged one is short and of another colour, and a lost one is missing.
fn shields(canvas: &Canvas, piece: &Piece, at: Pos2, radius: f32) {
    for (direction, &soundness) in (0..).zip(&piece.shields).filter(|(_, soundness)| **soundness > 0) {
        let [one, other] = hex::edge(direction).map(|end| at + end * radius * 1.08);
        let gap = 0.5 - 0.4 * soundness.min(100) as f32 / 100.0;
        let stroke = match soundness {
            100.. => Stroke::new(1.0, canvas.palette.shield.gamma_multiply(0.6)),
            _ => Stroke::new(2.0, canvas.palette.warning),
        };
        canvas.painter.line_segment([one.lerp(other, gap), other.lerp(one, gap)], stroke);
    }
}

fn bars<'a>(canvas: &Canvas, gauges: impl Iterator<Item = &'a Gauge>, at: Pos2, radius: f32) {
    let mut rect = Rect::from_min_size(at + vec2(-0.9 * radius, 1.08 * radius + 1.0), vec2(1.8 * radius, BAR_HEIGHT));
    for gauge in gauges {
        let colour = canvas.palette.adopt(gauge.colour);
        canvas.painter.rect_filled(rect, 0.0, canvas.palette.map.lerp_to_gamma(colour, 0.25));
        canvas.painter.rect_filled(rect.with_max_x(rect.left() + rect.width() * fullness(gauge)), 0.0, colour);
        rect = rect.translate(vec2(0.0, BAR_HEIGHT + 1.0));
    }
}
