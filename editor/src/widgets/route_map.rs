//! Places joined by routes, as the player of a war and its author both see them.

use eframe::egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};

use crate::art::{Picture, Pose};
use crate::theme::{CORNER, GAP, MAP_FONT, Palette};

const RADIUS: f32 = 15.0;
/// Of what a finger may touch.
const REACH: f32 = 46.0;
const MARGIN: Vec2 = vec2(28.0, 30.0);

pub struct Stop {
    pub name: String,
    /// What a screen reader says of it.
    pub caption: String,
    /// In percent, across and down.
    pub at: [i32; 2],
    /// Its owner's.
    pub colour: Color32,
    pub picture: Option<Picture>,
    pub income: i32,
    pub has_yard: bool,
    /// Whether it is out of sight.
    pub is_dim: bool,
    /// Short words above it, each in its colour.
    pub badges: Vec<(String, Color32)>,
    pub ring: Option<Color32>,
}

#[derive(Default)]
pub struct RouteMap {
    /// What a screen reader calls it.
    pub name: String,
    pub stops: Vec<Stop>,
    pub routes: Vec<[usize; 2]>,
    /// Each the stops that it leads through.
    pub arrows: Vec<Vec<usize>>,
    pub backdrop: Option<Picture>,
    /// Whether a drag draws a line from its stop, as against moving it.
    pub drags_lines: bool,
}

/// What the pointer has done.
pub enum Touch {
    Stop(usize),
    /// In percent.
    Space([i32; 2]),
    /// A stop is being dragged, and is now here.
    Moving(usize, [i32; 2]),
    /// A line has been dragged from one stop to another.
    Line(usize, usize),
}

impl RouteMap {
    pub fn show(&self, ui: &mut Ui) -> Option<Touch> {
        let (whole, palette) = (ui.available_rect_before_wrap(), Palette::of(ui));
        let (painter, mut rect) = (ui.painter_at(whole), whole.shrink2(MARGIN));
        painter.rect_filled(whole, 0.0, palette.map);
        if let Some(art) = self.backdrop.as_ref().map(|art| &art.texture) {
            rect =
                Rect::from_center_size(whole.center(), art.size_vec2() * (whole.size() / art.size_vec2()).min_elem());
            painter.image(art.id(), rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
        }
        let centres = Vec::from_iter(
            self.stops.iter().map(|it| rect.lerp_inside(vec2(it.at[0] as f32, it.at[1] as f32) / 100.0)),
        );
        let ends = |[from, to]: [usize; 2]| Some([*centres.get(from)?, *centres.get(to)?]);
        for ends in self.routes.iter().copied().filter_map(ends) {
            painter.line_segment(ends, Stroke::new(1.5, palette.faint.gamma_multiply(0.7)));
        }
        for way in &self.arrows {
            way.array_windows().copied().filter_map(ends).for_each(|ends| arrow(&painter, ends, palette.warning));
        }

        let percent = |at: Pos2| {
            let share = (at - rect.min) / rect.size() * 100.0;
            [share.x, share.y].map(|along| along.round().clamp(0.0, 100.0) as i32)
        };
        let space = ui.interact(whole, ui.make_persistent_id("route map"), Sense::click());
        space.widget_info(|| WidgetInfo::labeled(Role::Image, true, &self.name));
        let mut touch = space.interact_pointer_pos().filter(|_| space.clicked()).map(|at| Touch::Space(percent(at)));
        for (index, (stop, &centre)) in self.stops.iter().zip(&centres).enumerate() {
            let area = Rect::from_center_size(centre, Vec2::splat(REACH));
            let response = ui.interact(area, ui.make_persistent_id(("stop", index)), Sense::click_and_drag());
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &stop.caption));
            stop.paint(&painter, centre, response.hovered() || response.has_focus(), palette);
            match response.interact_pointer_pos() {
                _ if response.clicked() => touch = Some(Touch::Stop(index)),
                Some(at) if response.dragged() && self.drags_lines => arrow(&painter, [centre, at], palette.info),
                Some(at) if response.dragged() => touch = Some(Touch::Moving(index, percent(at))),
                Some(at) if response.drag_stopped() && self.drags_lines => {
                    let over = centres.iter().position(|centre| centre.distance(at) < REACH * 0.7);
                    touch = Some(
                        over.filter(|&over| over != index).map_or(Touch::Stop(index), |to| Touch::Line(index, to)),
                    );
                }
                _ => {}
            }
        }
        touch
    }
}

fn arrow(painter: &Painter, [from, to]: [Pos2; 2], colour: Color32) {
    let along = (to - from).normalized();
    let (tip, across) = (to - along * (RADIUS + 6.0), along.rot90() * 7.0);
    painter.line_segment([from, tip - along * 8.0], Stroke::new(3.0, colour));
    let corners = vec![tip, tip - along * 14.0 + across, tip - along * 14.0 - across];
    painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
}

impl Stop {
    /// A yard is square, and any other place round. The number in it is its income.
    fn paint(&self, painter: &Painter, centre: Pos2, is_lit: bool, palette: &Palette) {
        let fill = if self.is_dim { self.colour.lerp_to_gamma(palette.map, 0.55) } else { self.colour };
        let (square, corner) =
            (Rect::from_center_size(centre, Vec2::splat(2.0 * RADIUS)), if self.has_yard { CORNER } else { RADIUS });
        painter.rect_filled(square, corner, fill);
        match &self.picture {
            Some(picture) => picture.paint(painter, Pose::upright(centre, 1.8 * RADIUS), self.colour),
            None => drop(painter.text(
                centre,
                Align2::CENTER_CENTER,
                self.income,
                FontId::proportional(14.0),
                palette.ink_on(fill),
            )),
        }
        if let Some(colour) = self.ring.or(is_lit.then_some(palette.text)) {
            painter.rect_stroke(square.expand(4.0), corner + 4.0, Stroke::new(2.5, colour), StrokeKind::Middle);
        }
        let name =
            painter.layout_no_wrap(self.name.clone(), MAP_FONT, if self.is_dim { palette.faint } else { palette.text });
        let plate = Align2::CENTER_TOP.anchor_size(centre + vec2(0.0, RADIUS + GAP), name.size());
        let plate = plate.translate(
            painter.clip_rect().clamp(plate.max) - plate.max + (painter.clip_rect().clamp(plate.min) - plate.min),
        );
        painter.rect_filled(plate.expand2(vec2(3.0, 1.0)), CORNER, palette.plate);
        painter.galley(plate.min, name, palette.text);

        let badge = |(words, colour): &(String, Color32)| {
            (painter.layout_no_wrap(words.clone(), MAP_FONT, palette.ink_on(*colour)), *colour)
        };
        let badges = Vec::from_iter(self.badges.iter().map(badge));
        let mut left = centre.x - badges.iter().map(|(words, _)| words.size().x + 10.0).sum::<f32>() / 2.0 + 5.0;
        for (words, colour) in badges {
            let plate = Align2::LEFT_BOTTOM.anchor_size(pos2(left, centre.y - RADIUS - GAP), words.size());
            painter.rect_filled(plate.expand2(vec2(4.0, 1.0)), GAP, colour);
            left += words.size().x + 10.0;
            painter.galley(plate.min, words, colour);
        }
    }
}
