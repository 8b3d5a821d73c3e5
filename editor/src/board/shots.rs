//! Things in flight, and what the last step's events did on the map.

use eframe::egui::{Color32, Pos2, Shape, Stroke, Vec2};
use sandtable::view::Marker;
use sandtable::{Event, Topic};
use serde_json::Value as Json;

use super::canvas::Canvas;

/// The keys by which an event names the piece that acts.
const ACTORS: [&str; 3] = ["ship", "attacker", "unit"];

pub fn paint(canvas: &Canvas<'_>, events: &[Event]) {
    events.iter().for_each(|event| trace(canvas, event));
    canvas.view.markers.iter().for_each(|marker| dart(canvas, marker));
}

/// A move leaves a wake, a hit is a solid line and any other shot a dashed one.
fn trace(canvas: &Canvas<'_>, event: &Event) {
    let Canvas { painter, palette, lens, view, .. } = canvas;
    let point = |pair: &Json| Some(canvas.point([pair.get(0)?.as_f64()?, pair.get(1)?.as_f64()?]));
    let place = |key: &str| point(event.data.get(key)?);
    let actor = ACTORS.iter().find_map(|key| event.data.get(*key));
    let actor = actor.and_then(|id| view.pieces.iter().find(|piece| *id == piece.id));
    let colour = actor.map_or(palette.fire, |piece| canvas.side_colour(piece.side));
    let is_hit = event.data.get("hit").map_or(event.data.get("attacker").is_some(), |hit| *hit == true);
    match (place("from"), place("to"), place("at"), event.topic) {
        (Some(from), Some(to), _, Topic::Movement) => {
            let steps = event.data.get("path").and_then(Json::as_array).into_iter().flatten().filter_map(point);
            let mut way: Vec<Pos2> = [from].into_iter().chain(steps).chain([to]).collect();
            way.dedup();
            painter.add(Shape::line(way, Stroke::new(lens.scale * 0.2, colour.gamma_multiply(0.3))));
        }
        (Some(from), Some(to), ..) if is_hit => {
            painter.line_segment([from, to], Stroke::new(6.0, colour.gamma_multiply(0.25)));
            painter.line_segment([from, to], Stroke::new(2.0, colour));
            burst(canvas, to, 0.8, palette.fire);
        }
        // A special may give any two places, and a line has as many dashes as it is long.
        (Some(from), Some(to), ..) => {
            let dash = (from.distance(to) / 200.0).max(5.0);
            painter.extend(Shape::dashed_line(&[from, to], Stroke::new(1.0, colour), dash, dash));
        }
        (_, _, Some(at), Topic::Fire | Topic::Damage) => burst(canvas, at, 1.1, palette.error),
        _ => {}
    }
}

fn burst(canvas: &Canvas<'_>, at: Pos2, cells: f32, colour: Color32) {
    let radius = (cells * canvas.lens.scale).clamp(8.0, (0.65 * canvas.lens.scale).max(26.0));
    canvas.painter.circle_filled(at, radius * 0.7, colour.gamma_multiply(0.2));
    for ray in (0..12u8).map(|ray| Vec2::angled(f32::from(ray) * std::f32::consts::TAU / 12.0) * radius) {
        canvas.painter.line_segment([at + ray * 0.75, at + ray], Stroke::new(1.5, colour));
    }
}

fn dart(canvas: &Canvas<'_>, marker: &Marker) {
    let (at, colour) = (canvas.point(marker.at), canvas.side_colour(marker.side));
    let length = (canvas.lens.scale * 0.5).max(6.0);
    let tail = at - (canvas.centre(marker.toward) - at).normalized() * length;
    canvas.painter.line_segment([tail, at], Stroke::new(2.0, colour.gamma_multiply(0.6)));
    canvas.painter.circle(at, length * 0.18, canvas.palette.strong, Stroke::new(1.0, colour));
}
