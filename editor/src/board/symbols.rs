//! Map symbols for the classes that the engines suggest. A class of a pack's own has none.

use std::f32::consts::{PI, TAU};

use eframe::egui::{Color32, Pos2, Shape, Stroke, Vec2, vec2};

/// `half` is from its centre to its corner.
pub fn symbol(class: &str, at: Pos2, half: Vec2, ink: Color32) -> Option<Shape> {
    let stroke = Stroke::new((half.x * 0.16).max(1.0), ink);
    let line =
        |points: &[(f32, f32)]| Shape::line(points.iter().map(|&(x, y)| at + vec2(x, y) * half).collect(), stroke);
    let arc = |centre: Vec2, reach: Vec2, sweep: f32| {
        let point = |step: u8| at + (centre + Vec2::angled(-sweep * f32::from(step) / 16.0) * reach) * half;
        Shape::line((0..=16).map(point).collect(), stroke)
    };
    let dot = |x: f32, y: f32, size: f32| Shape::circle_filled(at + vec2(x, y) * half, half.y * size, ink);
    Some(Shape::Vec(match class {
        "infantry" => vec![line(&[(-1.0, -1.0), (1.0, 1.0)]), line(&[(-1.0, 1.0), (1.0, -1.0)])],
        "tank" => vec![arc(Vec2::ZERO, vec2(1.0, 0.8), TAU)],
        "artillery" => vec![dot(0.0, 0.0, 0.8)],
        "buggy" => vec![line(&[(-1.0, 1.0), (1.0, -1.0)])],
        "air" => vec![line(&[(-1.0, 1.0), (0.0, -1.0), (1.0, 1.0)]), line(&[(0.0, -1.0), (0.0, 1.0)])],
        "antiair" => vec![arc(vec2(0.0, 0.9), vec2(1.0, 1.7), PI)],
        "transport" => vec![line(&[(-1.0, -0.5), (1.0, -0.5)]), dot(-0.55, 0.5, 0.45), dot(0.55, 0.5, 0.45)],
        "mine" => vec![dot(-0.75, 0.0, 0.4), dot(0.0, 0.0, 0.4), dot(0.75, 0.0, 0.4)],
        _ => return None,
    }))
}
