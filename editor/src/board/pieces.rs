//! Pieces, each with its facing, class, shields and gauges.

use std::collections::HashMap;
use std::f32::consts::TAU;

use battle::view::{Gauge, Piece, View};
use eframe::egui::{Align2, Color32, FontId, Mesh, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::camera::Lens;
use super::canvas::Canvas;
use super::stencil::shade;
use super::symbols::symbol;
use super::tiling::{Cell, Tiling, edge, heading};
use super::{Legend, figure, fullness, silhouettes};
use crate::art::{Pose, UNOWNED};
use crate::words::tr;

/// In points. A piece is never drawn smaller, however far out the map is zoomed.
const SMALLEST_RADIUS: f32 = 3.5;
/// In points. A smaller piece has no room for shields and gauges.
const SMALLEST_DETAIL: f32 = 5.0;
/// With more pieces than this in sight, small ones are only spots.
const MOST_SHAPED: usize = 600;
/// With fewer points than this to a cell, pieces are drawn larger than life.
const LEGIBLE_SCALE: f32 = 27.0;
/// Ships stand further apart than counters do.
const MOST_ENLARGEMENT: [f32; 2] = [1.25, 1.6];
/// In points. A smaller piece has no room for letters.
const SMALLEST_LETTERING: f32 = 11.5;
/// The status of a piece that has had its turn.
const SPENT: &str = "spent";
const HIDDEN: &str = "hidden";
const BAR_HEIGHT: f32 = 3.0;
/// How wide a picture is for each point of a piece's radius: on a plate, or with its side's colour in it.
const PLATED_PICTURE: f32 = 1.9;
const FREE_PICTURE: f32 = 2.5;
const FREE_SHIP: f32 = 2.8;

/// Where on the map a piece is drawn, and how.
#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub piece: &'a Piece,
    pub at: Pos2,
    /// The way that it points, as a unit vector.
    pub ahead: Option<Vec2>,
    /// In cells.
    pub radius: f32,
    pub opacity: f32,
    /// Whether it stands in a ring with others.
    pub is_stacked: bool,
}

impl<'a> Placed<'a> {
    pub fn alone(piece: &'a Piece, tiling: Tiling) -> Self {
        let size = if piece.facing.is_some() { piece.size.clamp(0, 100) as f32 / 100.0 } else { 0.1 };
        let (at, ahead) = (tiling.centre(piece.at), piece.facing.map(heading));
        Self { piece, at, ahead, radius: 0.37 + 0.19 * size, opacity: 1.0, is_stacked: false }
    }

    /// In points, with so many points to a cell.
    fn size(&self, scale: f32) -> f32 {
        let [counter, ship] = MOST_ENLARGEMENT;
        let most = if self.ahead.is_some() && !self.is_stacked { ship } else { counter };
        (self.radius * scale.max(LEGIBLE_SCALE.min(scale * most))).max(SMALLEST_RADIUS)
    }

    /// Its centre and its radius.
    pub fn on_screen(&self, lens: Lens) -> (Pos2, f32) {
        (lens.to_screen(self.at), self.size(lens.scale))
    }
}

/// Pieces that share a cell stand in a ring.
pub fn place(pieces: &[Piece], tiling: Tiling) -> Vec<Placed<'_>> {
    let mut crowds: HashMap<Cell, (f32, f32)> = HashMap::default();
    pieces.iter().for_each(|piece| crowds.entry(piece.at).or_default().0 += 1.0);
    let place = |piece| {
        let mut placed = Placed::alone(piece, tiling);
        let (count, seated) = crowds.entry(piece.at).or_default();
        if *count > 1.0 {
            placed.at += Vec2::angled(TAU * (*seated / *count + 0.625)) * (0.24 + 0.02 * count.min(6.0));
            (placed.radius, placed.is_stacked) = (placed.radius * (1.0 / count.sqrt()).clamp(0.3, 0.66), true);
        }
        *seated += 1.0;
        placed
    };
    pieces.iter().map(place).collect()
}

/// The piece that a place in `cell` is on: the nearest in that cell, or else one that is drawn over it.
pub fn nearest<'a>(placed: &[Placed<'a>], at: Pos2, cell: Cell, scale: f32) -> Option<&'a Piece> {
    let reach = |drawn: &Placed<'_>| if scale < LEGIBLE_SCALE / 2.0 { drawn.size(scale) / scale } else { 0.0 };
    let near = placed.iter().filter(|drawn| drawn.piece.at == cell || drawn.at.distance(at) <= reach(drawn));
    near.min_by(|one, other| one.at.distance(at).total_cmp(&other.at.distance(at))).map(|drawn| drawn.piece)
}

pub fn paint(canvas: &Canvas<'_>, placed: &[Placed<'_>], legend: &Legend, spotlight: Option<&str>) {
    let Canvas { painter, lens, palette, scope, view, .. } = canvas;
    let shown: Vec<&Placed<'_>> = placed.iter().filter(|drawn| canvas.shows(drawn.at)).collect();
    let (shapes, mut flats, mut ringed) = (silhouettes::of_sides(&view.sides), Mesh::default(), Vec::new());
    for drawn in shown.iter().filter(|drawn| drawn.is_stacked && lens.scale >= SMALLEST_DETAIL) {
        if ringed.len() < MOST_SHAPED && !ringed.contains(&drawn.piece.at) {
            ringed.push(drawn.piece.at);
            let ring = Stroke::new(1.0, palette.text.gamma_multiply(0.7));
            painter.circle(canvas.centre(drawn.piece.at), 0.62 * lens.scale, palette.plate.gamma_multiply(0.5), ring);
        }
    }
    let is_crowded = shown.len() > MOST_SHAPED;
    for drawn in &shown {
        let ((at, radius), piece) = (drawn.on_screen(*lens), drawn.piece);
        if is_crowded && radius < SMALLEST_LETTERING {
            flats.add_colored_rect(
                Rect::from_center_size(at, Vec2::splat(1.3 * radius)),
                canvas.side_colour(piece.side),
            );
            continue;
        }
        body(canvas, drawn, &shapes, at, radius);
        if scope.selected.is_some_and(|entry| (&entry.kind, &entry.id) == (&piece.likeness.kind, &piece.likeness.id)) {
            painter.circle_stroke(at, radius * 1.25 + 3.0, Stroke::new(1.5, palette.info));
        }
        if radius >= SMALLEST_DETAIL && drawn.opacity > 0.5 {
            shields(canvas, piece, at, radius);
            badges(canvas, piece, at, radius);
            bars(canvas, &mut flats, piece.gauges.first().into_iter().chain(legend.extras(piece)), at, radius);
        }
    }
    // Over every hull, so that a neighbour does not hide them.
    painter.add(flats);
    if let Some(drawn) = placed.iter().find(|drawn| Some(drawn.piece.id.as_str()) == spotlight) {
        let (at, radius) = drawn.on_screen(*lens);
        painter.circle_stroke(at, radius + 7.0, Stroke::new(2.0, palette.strong));
        canvas.caption(at - vec2(0.0, radius + 10.0), Align2::CENTER_BOTTOM, &tr(&drawn.piece.name), palette.strong);
    }
}

pub fn ghost(canvas: &Canvas<'_>, piece: &Piece) {
    let placed = Placed { opacity: 0.45, ..Placed::alone(piece, canvas.tiling) };
    let (at, radius) = placed.on_screen(canvas.lens);
    body(canvas, &placed, &silhouettes::of_sides(&canvas.view.sides), at, radius);
}

/// `shapes` are the sides'.
pub fn body(canvas: &Canvas<'_>, placed: &Placed<'_>, shapes: &[usize], at: Pos2, radius: f32) {
    let (Canvas { painter, palette, .. }, piece) = (canvas, placed.piece);
    let has = |status: &str| piece.statuses.iter().any(|held| held == status);
    let (strength, opacity) =
        (if has(SPENT) { 0.55 } else { 1.0 }, placed.opacity * if has(HIDDEN) { 0.6 } else { 1.0 });
    let solid = palette.map.lerp_to_gamma(canvas.side_colour(piece.side), strength);
    let (colour, shape) = (solid.gamma_multiply(opacity), shapes.get(piece.side).copied().unwrap_or(1));
    match (canvas.picture(&piece.likeness), placed.ahead) {
        (Some(picture), ahead) => {
            // A picture that has no side's colour needs a plate, and so do eyes that tell sides by their shapes.
            let style = piece.likeness.style;
            let is_free = picture.livery.is_some() || style.team_colour > 0;
            if !is_free || canvas.scope.settings.has_safe_colours && ahead.is_none() {
                // An edge would be taken for a shield.
                match piece.shields.is_empty() {
                    true => silhouettes::plate(
                        painter,
                        shape,
                        at,
                        radius,
                        colour.gamma_multiply(0.3),
                        Stroke::new(1.5, colour),
                    ),
                    false => drop(painter.circle_filled(at, 0.9 * radius, colour.gamma_multiply(0.4))),
                }
            }
            let pose = Pose {
                centre: at,
                side: radius * if is_free { ahead.map_or(FREE_PICTURE, |_| FREE_SHIP) } else { PLATED_PICTURE },
                angle: ahead.map_or(0.0, |ahead| ahead.angle() - Vec2::UP.angle()),
                is_mirrored: is_free && ahead.is_none() && canvas.faces_left.get(piece.side) == Some(&true),
                tint: shade(if has(SPENT) { 0.62 } else { 1.0 }, opacity),
            };
            let colour = UNOWNED.lerp_to_gamma(canvas.livery(piece.side), strength);
            picture.paint(painter, pose.styled(style, colour), colour);
        }
        (None, Some(ahead)) => {
            silhouettes::hull(painter, shape, at, ahead * radius, colour);
            // A stripe across the hull for each third of the size of the largest ships.
            let ink = Stroke::new((radius * 0.1).max(1.0), palette.map.gamma_multiply(0.85 * opacity));
            for stripe in 0..(piece.size.clamp(0, 100) + 8) / 36 {
                let (middle, half) = (at + ahead * radius * (0.2 - 0.22 * stripe as f32), ahead.rot90() * radius * 0.2);
                painter.line_segment([middle - half, middle + half], ink);
            }
        }
        (None, None) => {
            silhouettes::plate(
                painter,
                shape,
                at,
                radius,
                colour,
                Stroke::new(1.0, palette.beyond_map.gamma_multiply(opacity)),
            );
            if radius >= SMALLEST_DETAIL {
                lettering(canvas, piece, at, radius, palette.ink_on(solid).gamma_multiply(opacity));
            }
        }
    }
}

/// On a counter: the symbol of its class and, given room, the start of its type's name.
fn lettering(canvas: &Canvas<'_>, piece: &Piece, at: Pos2, radius: f32, ink: Color32) {
    let has_room = radius >= SMALLEST_LETTERING;
    let (lift, half) = if has_room { (0.36, vec2(0.48, 0.26)) } else { (0.0, vec2(0.58, 0.42)) };
    let symbol = symbol(&piece.class, at - vec2(0.0, lift * radius), half * radius, ink);
    let (drop, size, count) = if symbol.is_some() { (0.38, 0.72, 3) } else { (0.0, 1.1, 2) };
    if has_room || symbol.is_none() {
        let letters: String = tr(&piece.kind).chars().filter(|letter| letter.is_alphanumeric()).take(count).collect();
        let font = FontId::monospace((radius * size).round());
        canvas.painter.text(at + vec2(0.0, drop * radius), Align2::CENTER_CENTER, letters, font, ink);
    }
    canvas.painter.extend(symbol);
}

/// `LC` for a light cruiser, and `Fr` for a frigate.
fn initials(class: &str) -> String {
    let words: Vec<&str> = class.split_whitespace().collect();
    let capital = |word: &&str| word.chars().take(1).flat_map(char::to_uppercase).collect::<String>();
    match words.as_slice() {
        [word] => capital(word) + &word.chars().skip(1).take(1).collect::<String>(),
        [.., one, other] => capital(one) + &capital(other),
        [] => String::new(),
    }
}

/// A ship's class, what is left of a unit that has been hurt, a star for its specials, and a pip for each passenger.
fn badges(canvas: &Canvas<'_>, piece: &Piece, at: Pos2, radius: f32) {
    let Canvas { painter, palette, .. } = canvas;
    if piece.facing.is_some() && radius >= 0.8 * SMALLEST_LETTERING {
        let font = FontId::proportional((radius * 0.55).round().clamp(9.0, 14.0));
        let galley = painter.layout_no_wrap(initials(&tr(&piece.class)), font, palette.text);
        let plate = Align2::RIGHT_BOTTOM.anchor_size(at + vec2(-0.6, -0.75) * radius, galley.size());
        painter.rect_filled(plate.expand2(vec2(1.0, -1.0)), 2.0, palette.plate);
        painter.galley(plate.min, galley, palette.text);
    }
    let hurt = piece.gauges.first().filter(|health| piece.facing.is_none() && health.value < health.max);
    if let Some(health) = hurt.filter(|_| radius >= 0.8 * SMALLEST_LETTERING) {
        let font = FontId::proportional((radius * 0.7).round().clamp(10.0, 16.0));
        let galley = painter.layout_no_wrap(figure(health.value), font, palette.strong);
        let plate = Align2::RIGHT_BOTTOM.anchor_size(at + vec2(1.0, 1.1) * radius, galley.size());
        painter.rect_filled(plate.expand2(vec2(2.0, -0.5)), 2.0, palette.plate);
        painter.galley(plate.min, galley, palette.strong);
    }
    if !piece.specials.is_empty() {
        let (centre, size) = (at + vec2(0.85, -0.85) * radius, (radius * 0.36).clamp(3.0, 7.0));
        let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| centre + way * size);
        painter.add(Shape::convex_polygon(corners.into(), palette.special, Stroke::new(1.0, palette.map)));
    }
    for place in 0..piece.cargo.len().min(4) {
        let pip = at + vec2(0.45 * place as f32 - 0.8, -1.0) * radius;
        painter.circle(pip, radius * 0.2, palette.strong, Stroke::new(1.0, palette.map));
    }
}

/// A line for each face: a damaged one is short and of another colour, and a lost one is missing.
fn shields(canvas: &Canvas<'_>, piece: &Piece, at: Pos2, radius: f32) {
    for (direction, &soundness) in (0..6).zip(&piece.shields).filter(|(_, soundness)| **soundness > 0) {
        let [one, other] = edge(direction).map(|end| at + end * radius * 1.3);
        let gap = 0.5 - 0.4 * soundness.min(100) as f32 / 100.0;
        let stroke = match soundness {
            100.. => Stroke::new(1.0, canvas.palette.shield.gamma_multiply(0.35)),
            _ => Stroke::new(2.0, canvas.palette.warning),
        };
        canvas.painter.line_segment([one.lerp(other, gap), other.lerp(one, gap)], stroke);
    }
}

fn bars<'a>(canvas: &Canvas<'_>, mesh: &mut Mesh, gauges: impl Iterator<Item = &'a Gauge>, at: Pos2, radius: f32) {
    let height = if radius < 0.8 * SMALLEST_LETTERING { BAR_HEIGHT - 1.0 } else { BAR_HEIGHT };
    let corner = (at + vec2(-0.85 * radius, 1.05 * radius + 1.0)).round();
    let mut rect = Rect::from_min_size(corner, vec2(1.7 * radius, height));
    for gauge in gauges {
        let colour = canvas.palette.adopt(gauge.colour);
        mesh.add_colored_rect(rect.expand(1.0), canvas.palette.map);
        mesh.add_colored_rect(rect, canvas.palette.map.lerp_to_gamma(colour, 0.25));
        mesh.add_colored_rect(rect.with_max_x(rect.left() + rect.width() * fullness(gauge)), colour);
        rect = rect.translate(vec2(0.0, height + 1.0));
    }
}

/// The place of the piece that is nearest the middle of a side's, or of all if it has none.
pub fn heart(view: &View, side: usize) -> Option<Cell> {
    let (tiling, has_any) = (Tiling::of(&view.board), view.pieces.iter().any(|piece| piece.side == side));
    let cells = || view.pieces.iter().filter(|piece| !has_any || piece.side == side).map(|piece| piece.at);
    let middle =
        (cells().fold(Vec2::ZERO, |sum, cell| sum + tiling.centre(cell).to_vec2()) / cells().count() as f32).to_pos2();
    cells().min_by(|&one, &other| tiling.centre(one).distance(middle).total_cmp(&tiling.centre(other).distance(middle)))
}
