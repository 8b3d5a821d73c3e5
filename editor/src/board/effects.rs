//! The set of effects, each as it looks at a moment of its life.

use std::f32::consts::{PI, TAU};

use battle::view::Effect;
use eframe::egui::{Color32, Pos2, Shape, Stroke, Vec2, vec2};

use super::canvas::{Canvas, scatter};
use super::playback::eased;

const FLAME: Color32 = Color32::from_rgb(0xFF, 0x8A, 0x2B);
const SPARK: Color32 = Color32::from_rgb(0xFF, 0xE9, 0xA8);
const CRAFT: u8 = 5;

/// One effect, on the screen.
pub struct Flash {
    pub from: Pos2,
    pub at: Pos2,
    pub colour: Color32,
    /// How much of its life is over, from 0 to 1.
    pub age: f32,
    pub is_miss: bool,
}

/// The size of a cell for effects, which must be seen however far out the map is.
pub fn unit(canvas: &Canvas<'_>) -> f32 {
    canvas.lens.scale.clamp(20.0, 90.0)
}

/// The stretch of a life from `start` to `end`, as a life of its own.
fn span(age: f32, start: f32, end: f32) -> f32 {
    ((age - start) / (end - start)).clamp(0.0, 1.0)
}

/// A line may join any two places, and has as many dashes as it is long.
pub fn dashes(canvas: &Canvas<'_>, ends: [Pos2; 2], stroke: Stroke) {
    let [from, to] = ends;
    let dash = (from.distance(to) / 200.0).max(5.0);
    canvas.painter.extend(Shape::dashed_line(&ends, stroke, dash, dash));
}

/// Where a shot that misses goes instead.
pub fn wide(canvas: &Canvas<'_>, from: Pos2, at: Pos2) -> Pos2 {
    let way = (at - from).normalized() * unit(canvas);
    at + way * 0.6 + way.rot90() * 0.65
}

pub fn paint(canvas: &Canvas<'_>, effect: Effect, flash: &Flash) {
    let (&Flash { from, at, colour, age, is_miss }, unit, painter) = (flash, unit(canvas), &canvas.painter);
    let aim = if is_miss { wide(canvas, from, at) } else { at };
    match effect {
        Effect::Beam => {
            let fade = (1.0 - span(age, 0.5, 1.0)) * if is_miss { 0.55 } else { 1.0 };
            ray(canvas, [from, from.lerp(aim, span(age, 0.0, 0.28))], 0.07 * unit, colour, fade);
            if !is_miss {
                sparks(canvas, at, 0.6 * unit, span(age, 0.28, 1.0), SPARK);
            }
        }
        Effect::Cannon => {
            let (charge, fade) = (span(age, 0.0, 0.3), 1.0 - span(age, 0.6, 1.0));
            painter.circle_stroke(from, unit * (1.3 - charge), Stroke::new(2.0, colour.gamma_multiply(charge * fade)));
            glow(canvas, from, 0.45 * unit * charge, colour, fade);
            ray(canvas, [from, from.lerp(aim, span(age, 0.3, 0.44))], 0.26 * unit * fade, colour, fade);
            if !is_miss {
                fireball(canvas, at, 1.1 * unit, span(age, 0.44, 1.0));
            }
        }
        Effect::Missile => {
            // One that is stopped bursts short of its target.
            let head = from.lerp(at, if is_miss { 0.7 } else { 1.0 } * span(age, 0.0, if is_miss { 0.6 } else { 1.0 }));
            if is_miss && age > 0.6 {
                sparks(canvas, head, 0.6 * unit, span(age, 0.6, 1.0), canvas.palette.shield);
            } else {
                dart(canvas, head, (at - from).normalized(), head.distance(from), colour);
            }
        }
        Effect::Shell => {
            let place = |part: f32| from.lerp(aim, part) - vec2(0.0, (PI * part).sin() * 0.25 * from.distance(aim));
            let trail = (0..=8_u8).map(|step| place((age - 0.04 * f32::from(step)).max(0.0))).collect();
            painter.add(Shape::line(trail, Stroke::new(2.0, colour.gamma_multiply(0.5))));
            glow(canvas, place(age), 0.13 * unit, FLAME, 1.0);
        }
        Effect::Strike => (0..CRAFT).for_each(|craft| raider(canvas, flash, f32::from(craft) - f32::from(CRAFT / 2))),
        Effect::Tether => {
            let (aside, fade) = ((at - from).normalized().rot90() * 0.13 * unit, 1.0 - span(age, 0.7, 1.0));
            for phase in [0.0, PI] {
                let point = |part: f32| from.lerp(at, part) + aside * (part * 6.0 * TAU + age * 20.0 + phase).sin();
                let points = (0..=72_u8).map(|step| point(f32::from(step) / 72.0)).collect();
                painter.add(Shape::line(points, Stroke::new(1.5, colour.gamma_multiply(fade))));
            }
        }
        Effect::Teleport => {
            rings(canvas, from, unit * (1.0 - span(age, 0.0, 0.5)), colour.gamma_multiply(1.0 - span(age, 0.4, 0.5)));
            ray(canvas, [from, at], 0.04 * unit, colour, (PI * age).sin() * 0.6);
            rings(canvas, at, 1.2 * unit * span(age, 0.5, 1.0), colour.gamma_multiply(1.0 - span(age, 0.7, 1.0)));
        }
        Effect::Explosion => fireball(canvas, at, 1.3 * unit, age),
        Effect::Shield => {
            let (middle, sweep) = if from == at { (0.0, TAU) } else { ((from - at).angle(), 0.36 * TAU) };
            let point = |step: u8| at + Vec2::angled(middle + sweep * (f32::from(step) / 24.0 - 0.5)) * 0.68 * unit;
            for (width, strength) in [(0.26, 0.25), (0.08, 1.0)] {
                let stroke = Stroke::new(width * unit, colour.gamma_multiply(strength * (1.0 - age)));
                painter.add(Shape::line((0..=24).map(point).collect(), stroke));
            }
        }
        Effect::Repair => {
            ray(canvas, [from, at], 0.04 * unit, colour, (PI * age).sin() * 0.7);
            for (aside, delay) in [(-0.4, 0.0), (0.05, 0.3), (0.42, 0.15)] {
                let risen = span(age, delay, delay + 0.7);
                let (middle, ink) =
                    (at + vec2(aside, 0.2 - risen) * unit, colour.gamma_multiply((PI * risen).sin().max(0.0)));
                for arm in [Vec2::X, Vec2::Y].map(|arm| arm * 0.15 * unit) {
                    painter.line_segment([middle - arm, middle + arm], Stroke::new(0.09 * unit, ink));
                }
            }
        }
        _ => rings(canvas, at, unit * (0.5 + 0.8 * age), colour.gamma_multiply(1.0 - age)),
    }
}

pub fn ray(canvas: &Canvas<'_>, ends: [Pos2; 2], width: f32, colour: Color32, strength: f32) {
    let core = colour.lerp_to_gamma(Color32::WHITE, 0.75);
    for (times, ink) in [(3.2, colour.gamma_multiply(0.22)), (1.3, colour), (0.45, core)] {
        canvas.painter.line_segment(ends, Stroke::new(width * times, ink.gamma_multiply(strength.clamp(0.0, 1.0))));
    }
}

fn glow(canvas: &Canvas<'_>, at: Pos2, radius: f32, colour: Color32, strength: f32) {
    for (times, ink) in [(1.7, colour.gamma_multiply(0.2)), (1.0, colour.gamma_multiply(0.75)), (0.55, SPARK)] {
        canvas.painter.circle_filled(at, radius * times, ink.gamma_multiply(strength));
    }
}

fn rings(canvas: &Canvas<'_>, at: Pos2, radius: f32, colour: Color32) {
    canvas.painter.circle_stroke(at, radius, Stroke::new(2.0, colour));
    canvas.painter.circle_stroke(at, radius * 0.7, Stroke::new(1.0, colour.gamma_multiply(0.6)));
}

pub fn sparks(canvas: &Canvas<'_>, at: Pos2, radius: f32, age: f32, colour: Color32) {
    for spark in (0..10).filter(|_| age > 0.0) {
        let way = Vec2::angled((spark as f32 + scatter([spark, 1])) * TAU / 10.0)
            * radius
            * (0.6 + 0.5 * scatter([spark, 2]));
        let stroke = Stroke::new(1.5, colour.gamma_multiply(1.0 - age * age));
        canvas.painter.line_segment([at + way * age * 0.8, at + way * (0.25 + age * 0.8)], stroke);
    }
}

fn fireball(canvas: &Canvas<'_>, at: Pos2, radius: f32, age: f32) {
    if age > 0.0 {
        let (grown, fade) = (age.sqrt(), 1.0 - age);
        glow(canvas, at, 0.6 * radius * grown, FLAME, fade);
        canvas.painter.circle_stroke(at, 1.25 * radius * grown, Stroke::new(1.5, SPARK.gamma_multiply(0.6 * fade)));
        sparks(canvas, at, 1.2 * radius, age, FLAME);
    }
}

/// A missile, with a trail that fades behind it for at most `flown` points.
pub fn dart(canvas: &Canvas<'_>, head: Pos2, way: Vec2, flown: f32, colour: Color32) {
    let unit = unit(canvas);
    let puff = way * flown.min(1.6 * unit) / 4.0;
    for step in (0..4_u8).map(f32::from) {
        let stroke = Stroke::new(0.11 * unit * (1.0 - 0.18 * step), colour.gamma_multiply(0.7 - 0.17 * step));
        canvas.painter.line_segment([head - puff * step, head - puff * (step + 1.0)], stroke);
    }
    canvas.painter.circle(head, 0.11 * unit, canvas.palette.strong, Stroke::new(1.0, colour));
}

/// One craft of a strike. `rank` is how far out on the wing it flies.
fn raider(canvas: &Canvas<'_>, &Flash { from, at, colour, age, .. }: &Flash, rank: f32) {
    let (unit, way) = (unit(canvas), (at - from).normalized());
    let place = |part: f32| from.lerp(at, part) + way.rot90() * rank * 0.4 * unit * (PI * part).sin();
    let part = eased(span(age, 0.04 * rank.abs(), 0.68 + 0.04 * rank.abs()));
    let (nose, ink) = (place(part), colour.gamma_multiply(1.0 - span(age, 0.75, 1.0)));
    canvas.painter.line_segment([place((part - 0.12).max(0.0)), nose], Stroke::new(1.0, ink.gamma_multiply(0.4)));
    let (back, wing) = (nose - way * 0.26 * unit, way.rot90() * 0.11 * unit);
    canvas.painter.add(Shape::convex_polygon(vec![nose, back - wing, back + wing], ink, Stroke::NONE));
}
