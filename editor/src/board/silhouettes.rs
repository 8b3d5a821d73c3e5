//! The shapes by which sides are told apart, for eyes that confuse their colours.

use battle::view::Side;
use eframe::egui::{Color32, Mesh, Painter, Pos2, Shape, Stroke, Vec2, vec2};

/// The right half of each hull from bow to stern, as `(along, aside)`. All of it can be seen from the origin.
const HULLS: [&[(f32, f32)]; 6] = [
    &[(1.0, 0.0), (-0.72, 0.62), (-0.42, 0.0)],
    &[(0.95, 0.0), (0.6, 0.26), (0.05, 0.26), (-0.25, 0.62), (-0.8, 0.62), (-0.6, 0.22), (-0.8, 0.0)],
    &[(0.95, 0.0), (0.25, 0.24), (0.42, 0.78), (-0.25, 0.58), (-0.48, 0.2), (-0.85, 0.0)],
    &[(1.0, 0.0), (-0.15, 0.58), (-0.48, 0.26), (-0.85, 0.3), (-0.7, 0.0)],
    &[(1.0, 0.0), (0.3, 0.5), (0.02, 0.28), (-0.3, 0.3), (-0.78, 0.68), (-0.62, 0.0)],
    &[(0.98, 0.0), (0.55, 0.38), (-0.75, 0.38), (-0.85, 0.0)],
];

/// Counters, clockwise.
const PLATES: [&[(f32, f32)]; 6] = [
    &[(-0.8, -0.9), (0.8, -0.9), (0.9, -0.8), (0.9, 0.8), (0.8, 0.9), (-0.8, 0.9), (-0.9, 0.8), (-0.9, -0.8)],
    &[],
    &[(-0.92, -0.88), (0.92, -0.88), (0.92, 0.5), (0.0, 1.1), (-0.92, 0.5)],
    &[(0.0, -1.15), (0.92, -0.5), (0.92, 0.88), (-0.92, 0.88), (-0.92, -0.5)],
    &[(-0.62, -0.88), (1.05, -0.88), (0.62, 0.88), (-1.05, 0.88)],
    &[(-0.62, -0.88), (0.62, -0.88), (1.05, 0.88), (-1.05, 0.88)],
];

/// For each side, the number of its shape. A faction keeps its own from battle to battle, unless an earlier side has it.
pub fn of_sides(sides: &[Side]) -> Vec<usize> {
    let mut shapes = Vec::new();
    for side in sides {
        let hash = side.likeness.id.bytes().fold(0_usize, |sum, byte| (sum * 31 + usize::from(byte)) % 1009);
        let mut choices = (hash..hash + HULLS.len()).map(|shape| shape % HULLS.len());
        shapes.push(choices.find(|shape| !shapes.contains(shape)).unwrap_or(hash % HULLS.len()));
    }
    shapes
}

/// Its right half is the darker, as if lit from the left. `ahead` is as long as its radius.
pub fn hull(painter: &Painter, shape: usize, at: Pos2, ahead: Vec2, colour: Color32) {
    let half = HULLS.get(shape).copied().unwrap_or_default();
    let point = |side: f32| move |&(along, aside): &(f32, f32)| at + ahead * along + ahead.rot90() * aside * side;
    let shaded = colour.lerp_to_gamma(Color32::from_black_alpha(colour.a()), 0.28);
    let mut mesh = Mesh::default();
    for (side, fill) in [(1.0, colour), (-1.0, shaded)] {
        let first = mesh.vertices.len() as u32;
        [at].into_iter().chain(half.iter().map(point(side))).for_each(|corner| mesh.colored_vertex(corner, fill));
        (2..=half.len() as u32).for_each(|corner| mesh.add_triangle(first, first + corner - 1, first + corner));
    }
    painter.add(mesh);
    // A mesh has jagged edges, which these smooth. One closed line would spike at its sharp corners.
    for side in [1.0, -1.0] {
        let corners = || half.iter().map(point(side));
        let edges = corners().zip(corners().skip(1));
        painter.extend(edges.map(|(one, other)| Shape::line_segment([one, other], Stroke::new(1.0, colour))));
    }
}

pub fn plate(painter: &Painter, shape: usize, at: Pos2, radius: f32, fill: Color32, stroke: Stroke) {
    painter.add(match PLATES.get(shape).filter(|corners| !corners.is_empty()) {
        Some(corners) => {
            Shape::convex_polygon(corners.iter().map(|&(x, y)| at + vec2(x, y) * radius).collect(), fill, stroke)
        }
        None => Shape::Circle(eframe::egui::epaint::CircleShape { center: at, radius, fill, stroke }),
    });
}
