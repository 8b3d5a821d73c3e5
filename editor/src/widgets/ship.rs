//! A ship seen from above: its mounts with their arcs, and its shields. Faces have a pack's numbers, from 1 at the
//! front left and clockwise, so that what is on the ship's left is on the left of a drawing with its bow up.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_3, FRAC_PI_6};

use eframe::egui::{
    Align2, Color32, FontId, Painter, Pos2, Response, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo,
};

use crate::theme::Palette;
use crate::words::{phrase, tr};

/// By a face's number, less one.
pub const FACE_NAMES: [&str; 6] = [
    phrase("front left"),
    phrase("bow"),
    phrase("front right"),
    phrase("rear right"),
    phrase("stern"),
    phrase("rear left"),
];

/// Clockwise from east, as the screen has angles. Without a facing on the map, the bow is up.
fn face_angle(face: i32, facing: Option<i32>) -> f32 {
    facing.map_or(-FRAC_PI_2, |facing| -FRAC_PI_3 * facing as f32) + FRAC_PI_3 * (face - 2) as f32
}

/// The ends of a face of a hexagon.
fn ends(centre: Pos2, radius: f32, face: i32, facing: Option<i32>) -> [Pos2; 2] {
    [-FRAC_PI_6, FRAC_PI_6].map(|half| centre + Vec2::angled(face_angle(face, facing) + half) * radius)
}

fn face_at(offset: Vec2, facing: Option<i32>) -> i32 {
    let nearness = |face: &i32| Vec2::angled(face_angle(*face, facing)).dot(offset);
    (1..=6).max_by(|one, other| nearness(one).total_cmp(&nearness(other))).unwrap_or(2)
}

/// A small hexagon, filled toward the faces that a mount fires through.
pub fn arc_rose(painter: &Painter, centre: Pos2, radius: f32, faces: &[i32], facing: Option<i32>, colour: Color32) {
    for face in 1..=6 {
        let [one, other] = ends(centre, radius, face, facing);
        painter.line_segment([one, other], Stroke::new(1.0, colour.gamma_multiply(0.5)));
        if faces.contains(&face) {
            painter.add(Shape::convex_polygon(vec![centre, one, other], colour, Stroke::NONE));
        }
    }
}

fn hull(painter: &Painter, centre: Pos2, radius: f32, facing: Option<i32>, fill: Color32, edge: Color32) {
    let ahead = Vec2::angled(face_angle(2, facing)) * radius;
    let outline = [(1.0, 0.0), (0.4, 0.5), (-0.6, 0.6), (-0.85, 0.35), (-0.85, -0.35), (-0.6, -0.6), (0.4, -0.5)];
    let corners = outline.iter().map(|&(along, aside)| centre + ahead * along - ahead.rot90() * aside).collect();
    painter.add(Shape::convex_polygon(corners, fill, Stroke::new(1.5, edge)));
}

pub struct MountMark<'a> {
    pub name: &'a str,
    pub faces: &'a [i32],
    pub is_working: bool,
}

/// The hull, with each mount as a numbered rose on the side that it fires to.
pub struct Schematic<'a> {
    pub mounts: &'a [MountMark<'a>],
    /// The place of the mount whose arc is drawn large.
    pub lit: Option<usize>,
    /// On the map. Without one, the bow is up.
    pub facing: Option<i32>,
    pub colour: Color32,
    pub size: f32,
    /// Whether the faces round the hull can be clicked.
    pub picks_faces: bool,
}

/// What the pointer did to a schematic. Mounts are given by their places.
#[derive(Default)]
pub struct Touch {
    pub pointed: Option<usize>,
    pub clicked: Option<usize>,
    /// The number of the face that was clicked.
    pub face: Option<i32>,
}

impl Schematic<'_> {
    /// Where each mount is drawn, as a share of the hull's radius, and how large.
    fn places(&self) -> (Vec<Vec2>, f32) {
        let rings = (1..).find(|rings| 3 * rings * (rings + 1) + 1 >= self.mounts.len() as i32).unwrap_or(1);
        let pitch = 1.6 / (2 * rings + 1) as f32;
        let [ahead, aside] = [2, 3].map(|face| Vec2::angled(face_angle(face, self.facing)) * pitch);
        let lattice = (-rings..=rings).flat_map(|q| (-rings..=rings).map(move |r| (q, r)));
        let mut free: Vec<Vec2> =
            lattice.filter(|(q, r)| (q + r).abs() <= rings).map(|(q, r)| ahead * q as f32 + aside * r as f32).collect();
        let place = |mount: &MountMark<'_>| {
            let ways = mount.faces.iter().map(|&face| Vec2::angled(face_angle(face, self.facing)));
            let wanted = ways.fold(Vec2::ZERO, |sum, way| sum + way) * 0.8 / mount.faces.len().max(1) as f32;
            let gaps = free.iter().map(|slot| (*slot - wanted).length()).enumerate();
            gaps.min_by(|one, other| one.1.total_cmp(&other.1)).map_or(wanted, |(slot, _)| free.remove(slot))
        };
        (self.mounts.iter().map(place).collect(), 0.5 * pitch)
    }

    pub fn show(&self, ui: &mut Ui) -> Touch {
        let (rect, whole) = ui.allocate_exact_size(Vec2::splat(self.size), Sense::hover());
        let (palette, painter, centre, radius) = (Palette::of(ui), ui.painter_at(rect), rect.center(), self.size / 2.0);
        let (places, share) = self.places();
        let (body, mut touch) = (0.72 * radius, Touch::default());
        let part = |name: String, at: Pos2, reach: f32| {
            let area = eframe::egui::Rect::from_center_size(at, Vec2::splat(2.0 * reach));
            let response = ui.interact(area, whole.id.with(&name), Sense::click());
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
            response.on_hover_text(name)
        };
        let is_pointed = |response: &Response| response.hovered() || response.has_focus();
        let mut face_pointed = None;
        for (face, name) in (1..).zip(FACE_NAMES).filter(|_| self.picks_faces) {
            let at = centre + Vec2::angled(face_angle(face, self.facing)) * 0.72 * radius;
            let response = part(format!("Face {face}, {name}"), at, 0.22 * radius);
            face_pointed = face_pointed.or(is_pointed(&response).then_some(face));
            touch.face = touch.face.or(response.clicked().then_some(face));
        }
        for (place, (mount, offset)) in self.mounts.iter().zip(&places).enumerate() {
            let response = part(format!("Mount {}: {}", place + 1, mount.name), centre + *offset * body, share * body);
            touch.pointed = touch.pointed.or(is_pointed(&response).then_some(place));
            touch.clicked = touch.clicked.or(response.clicked().then_some(place));
        }
        let lit = touch.pointed.or(self.lit);
        let arc = lit.and_then(|place| self.mounts.get(place)).map_or(&[][..], |mount| mount.faces);
        for face in 1..=6 {
            let [one, other] = ends(centre, radius - 1.0, face, self.facing);
            let strength = 0.5 * f32::from(arc.contains(&face)) + 0.15 * f32::from(face_pointed == Some(face));
            let fill = palette.well.lerp_to_gamma(palette.arc, strength);
            painter.add(Shape::convex_polygon(vec![centre, one, other], fill, Stroke::NONE));
            painter.line(vec![centre, one, other], Stroke::new(1.0, palette.line));
        }
        hull(&painter, centre, body * 1.1, self.facing, palette.well.lerp_to_gamma(self.colour, 0.22), self.colour);
        for face in (1..=6).filter(|_| self.picks_faces) {
            let at = centre + Vec2::angled(face_angle(face, self.facing) + 0.36) * 0.8 * radius;
            painter.text(at, Align2::CENTER_CENTER, face, FontId::proportional(11.0), palette.text);
        }
        for (place, (mount, offset)) in self.mounts.iter().zip(places).enumerate() {
            let (at, reach) = (centre + offset * body, share * body);
            let colour = if mount.is_working { palette.arc } else { palette.faint.gamma_multiply(0.6) };
            arc_rose(&painter, at, reach, mount.faces, self.facing, colour);
            let edge = if lit == Some(place) { Stroke::new(2.0, palette.strong) } else { Stroke::NONE };
            painter.circle(at, 0.52 * reach, palette.well, edge);
            let font = FontId::proportional((0.85 * reach).clamp(8.0, 14.0).round());
            painter.text(at, Align2::CENTER_CENTER, place + 1, font, palette.strong);
        }
        touch
    }
}

/// A ship inside its six shields.
pub struct ShieldHexagon {
    /// Of faces 1 to 6, from 0 to 100.
    pub soundness: [i32; 6],
    /// To write inside each face, in place of its number.
    pub figures: Option<[String; 6]>,
    /// On the map. Without one, the bow is up.
    pub facing: Option<i32>,
    pub colour: Color32,
    pub size: f32,
}

impl ShieldHexagon {
    pub fn show(&self, ui: &mut Ui) -> Response {
        let (rect, whole) = ui.allocate_exact_size(Vec2::splat(self.size), Sense::hover());
        let (palette, painter, centre, radius) = (Palette::of(ui), ui.painter(), rect.center(), self.size / 2.0 - 3.0);
        hull(painter, centre, 0.34 * radius, self.facing, self.colour, self.colour);
        let mut told = Vec::new();
        for (place, (face, (name, soundness))) in (1..).zip(FACE_NAMES.into_iter().zip(self.soundness)).enumerate() {
            let (state, stroke, gap) = match soundness {
                100.. => (tr("up"), Stroke::new(5.0, palette.shield), 0.06),
                1.. => (tr("damaged"), Stroke::new(5.0, palette.warning), 0.27),
                _ => (tr("down"), Stroke::new(1.0, palette.error), 0.06),
            };
            let [one, other] = ends(centre, radius, face, self.facing);
            painter.line_segment([one.lerp(other, gap), other.lerp(one, gap)], stroke);
            let at = centre + Vec2::angled(face_angle(face, self.facing)) * 0.62 * radius;
            let figure = self.figures.as_ref().and_then(|figures| figures.get(place).cloned());
            let figure = figure.unwrap_or_else(|| face.to_string());
            painter.text(at, Align2::CENTER_CENTER, figure, FontId::proportional(12.0), stroke.color);
            let words = tr!("Shield {face}, {name}: {state}");
            let area = eframe::egui::Rect::from_center_size(at, Vec2::splat(0.4 * radius));
            ui.interact(area, whole.id.with(face), Sense::hover())
                .widget_info(|| WidgetInfo::labeled(Role::Image, true, &words));
            told.push(words);
        }
        let pointer = ui.ctx().pointer_hover_pos().filter(|at| rect.contains(*at));
        if let Some(words) = pointer.and_then(|at| told.get(face_at(at - centre, self.facing) as usize - 1)) {
            whole.show_tooltip_text(words);
        }
        whole
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::vec2;

    use super::*;

    #[test]
    fn with_the_bow_up_the_ships_left_is_on_the_left() {
        let corners = [(-2.0, -1.0), (0.0, -1.0), (2.0, -1.0), (2.0, 1.0), (0.0, 1.0), (-2.0, 1.0)];
        assert_eq!(corners.map(|(x, y)| face_at(vec2(x, y), None)), [1, 2, 3, 4, 5, 6]);
    }

    #[test]
    fn a_ship_that_faces_east_has_its_left_to_the_north() {
        assert_eq!([(1.0, 0.0), (1.0, -2.0), (1.0, 2.0)].map(|(x, y)| face_at(vec2(x, y), Some(0))), [2, 1, 3]);
    }
}
