//! Draws a timeline: what is happening now, and what stays of it until the next step.

use std::collections::BTreeMap;

use battle::view::Effect;
use eframe::egui::{Align2, Color32, Pos2, Shape, Stroke, Vec2, vec2};

use super::canvas::Canvas;
use super::effects::{self, Flash};
use super::figure;
use super::marks::arrow;
use super::playback::Playback;
use super::timeline::{Beat, Ink, Visual};
use crate::words::tr;

fn colour(canvas: &Canvas<'_>, ink: Ink) -> Color32 {
    match ink {
        Ink::Side(side) => canvas.side_colour(side),
        Ink::Own(rgb) => canvas.palette.adopt(rgb),
        Ink::Fire => canvas.palette.warning,
        Ink::Shield => canvas.palette.shield,
        Ink::Special => canvas.palette.special,
    }
}

/// Under the pieces: the ways that they went, a line for each shot, solid if it hit, and the wrecks.
pub fn paint_under(canvas: &Canvas<'_>, playback: &Playback) {
    let (Canvas { painter, lens, .. }, unit) = (canvas, effects::unit(canvas));
    for beat in playback.timeline.beats.iter().filter(|beat| playback.time >= beat.start + 0.7 * beat.length) {
        let (at, colour) = (lens.to_screen(beat.at), colour(canvas, beat.ink));
        match beat.sight {
            Visual::Wake(ref way) => {
                let points: Vec<Pos2> = way.iter().map(|&point| lens.to_screen(point)).collect();
                if let [start, _, ..] = points.as_slice() {
                    painter.circle_filled(*start, 0.13 * unit, colour.gamma_multiply(0.45));
                    painter.add(Shape::line(points, Stroke::new(0.1 * unit, colour.gamma_multiply(0.4))));
                }
            }
            Visual::Effect { effect: Effect::Shield, .. } => {}
            Visual::Effect { effect, from: Some(from), is_miss } => {
                let (from, width) = (lens.to_screen(from), if effect == Effect::Cannon { 5.0 } else { 2.0 });
                let short = at - (at - from).normalized() * (0.45 * lens.scale).min(at.distance(from) / 2.0);
                match (is_miss, effect) {
                    (true, Effect::Missile) => {
                        effects::dashes(canvas, [from, from.lerp(at, 0.7)], Stroke::new(1.0, colour))
                    }
                    (true, _) => effects::dashes(
                        canvas,
                        [from, effects::wide(canvas, from, at)],
                        Stroke::new(1.0, colour.gamma_multiply(0.7)),
                    ),
                    (false, _) => arrow(canvas, vec![from, short], Stroke::new(width, colour.gamma_multiply(0.8))),
                }
            }
            Visual::Effect { effect: Effect::Explosion, .. } => effects::sparks(canvas, at, unit, 0.6, colour),
            Visual::Effect { .. } => {
                painter.circle_stroke(at, 0.8 * unit, Stroke::new(1.0, colour.gamma_multiply(0.6)));
            }
            Visual::Wreck => {
                for arm in [vec2(0.26, 0.26), vec2(0.26, -0.26)].map(|arm| arm * unit) {
                    painter.line_segment([at - arm, at + arm], Stroke::new(3.0, colour));
                }
            }
            Visual::Figure { .. } => {}
        }
    }
}

/// Things in flight.
pub fn paint_flights(canvas: &Canvas<'_>, playback: &Playback) {
    let (lens, unit) = (canvas.lens, effects::unit(canvas));
    for (marker, place) in playback.fly(&canvas.view.markers, canvas.tiling) {
        let at = lens.to_screen(place);
        let way = (canvas.centre(marker.toward) - at).normalized();
        if canvas.shows(place) {
            effects::dart(canvas, at + way * 0.5 * lens.scale, way, unit, canvas.side_colour(marker.side));
        }
    }
}

/// Over the pieces: the effects that are under way, and what each piece has lost in this step.
pub fn paint_over(canvas: &Canvas<'_>, playback: &Playback) {
    let (Canvas { lens, palette, .. }, unit) = (canvas, effects::unit(canvas));
    // By place: where it is, what was lost and stopped there, and the age of the last hit.
    let mut tolls: BTreeMap<[i32; 2], (Pos2, f64, f64, f32)> = BTreeMap::new();
    for Beat { start, length, at, ink, sight } in
        playback.timeline.beats.iter().filter(|beat| beat.start <= playback.time)
    {
        let age = (playback.time - start) / length;
        match *sight {
            Visual::Effect { effect, from, is_miss } if age < 1.0 => {
                let (from, at) = (lens.to_screen(from.unwrap_or(*at)), lens.to_screen(*at));
                effects::paint(canvas, effect, &Flash { from, at, colour: colour(canvas, *ink), age, is_miss });
            }
            Visual::Figure { lost, stopped } if canvas.shows(*at) => {
                let toll = tolls.entry(canvas.tiling.cell_at(*at)).or_default();
                *toll = (lens.to_screen(*at), toll.1 + lost, toll.2 + stopped, age);
            }
            _ => {}
        }
    }
    for (at, lost, stopped, age) in tolls.into_values() {
        let (text, ink) = match lost > 0.0 {
            true => (format!("-{}", figure(lost)), palette.error),
            false => (tr!("{stopped} stopped", stopped = figure(stopped)), palette.shield),
        };
        if lost > 0.0 && age < 0.5 {
            effects::sparks(canvas, at, 0.8 * unit, 2.0 * age, palette.error);
        }
        canvas.caption(at + Vec2::UP * unit * (0.3 + 0.4 * (3.0 * age).min(1.0)), Align2::CENTER_BOTTOM, &text, ink);
    }
}
