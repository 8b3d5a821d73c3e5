//! What a design comes to, beside another: its figures, its firepower by face, and its damage by range.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_3, FRAC_PI_6};

use eframe::egui::{
    Align2, Color32, Grid, Pos2, Rect, RichText, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, pos2, vec2,
};
use fleet::blueprint::Blueprint;

use crate::theme::{GAP, MAP_FONT, Palette};
use crate::widgets::ship::FACE_NAMES;

const ROSE_SIZE: f32 = 190.0;
const CHART_HEIGHT: f32 = 130.0;
/// Room for the numbers of an axis.
const AXIS: Vec2 = vec2(26.0, 16.0);
const BASIS: &str = "The mean damage of one turn's fire, with all the ship's power, at a ship of its own size that \
    stands still and stops no missile. Specials are left out: a duel shows what they do.";

/// Which range the faces are compared at, and which face the ranges.
pub struct Figures {
    range: usize,
    /// From 0.
    face: usize,
}

impl Default for Figures {
    fn default() -> Self {
        Self { range: 1, face: 1 }
    }
}

fn tenths(number: f64) -> String {
    ((number * 10.0).round() / 10.0).to_string()
}

fn damage(ship: &Blueprint, face: usize, range: usize) -> f64 {
    ship.firepower.get(face).and_then(|ranges| ranges.get(range.checked_sub(1)?)).copied().unwrap_or(0.0)
}

fn longest(ship: &Blueprint) -> usize {
    ship.firepower.iter().map(Vec::len).max().unwrap_or(0)
}

/// The ship's and the rival's.
fn inks(ui: &Ui) -> [Color32; 2] {
    [Palette::of(ui).info, Palette::of(ui).warning]
}

impl Figures {
    /// `ships` are the design and, if there is one, its rival.
    pub fn show(&mut self, ui: &mut Ui, ships: &[&Blueprint]) {
        table(ui, ships);
        let peak = ships.iter().flat_map(|ship| ship.firepower.iter().flatten().copied()).fold(1.0, f64::max);
        let furthest = ships.iter().map(|ship| longest(ship)).max().unwrap_or(0).max(1);
        self.range = self.range.clamp(1, furthest);
        ui.add_space(GAP);
        ui.strong(format!("Firepower by face, at range {}", self.range)).on_hover_text(BASIS);
        ui.vertical_centered(|ui| self.rose(ui, ships, peak));
        ui.strong(format!("Damage by range, off the {}", FACE_NAMES.get(self.face).unwrap_or(&"")))
            .on_hover_text(BASIS);
        self.chart(ui, ships, peak, furthest);
        ui.weak("Click a face or a range to compare there.");
    }

    fn rose(&mut self, ui: &mut Ui, ships: &[&Blueprint], peak: f64) {
        let (rect, whole) = ui.allocate_exact_size(vec2(ui.available_width(), ROSE_SIZE), Sense::hover());
        let (palette, painter, centre, radius) =
            (Palette::of(ui), ui.painter(), rect.center(), ROSE_SIZE / 2.0 - 2.2 * GAP);
        for (face, name) in FACE_NAMES.into_iter().enumerate() {
            let angle = FRAC_PI_3 * (face as f32 - 1.0) - FRAC_PI_2;
            let wedge = |share: f32| {
                let [one, other] =
                    [-FRAC_PI_6, FRAC_PI_6].map(|half| centre + Vec2::angled(angle + half) * radius * share);
                vec![centre, one, other]
            };
            let ground = if face == self.face { palette.raised } else { palette.well };
            painter.add(Shape::convex_polygon(wedge(1.0), ground, Stroke::NONE));
            painter.line(wedge(1.0), Stroke::new(1.0, palette.line));
            let figures: Vec<f64> = ships.iter().map(|ship| damage(ship, face, self.range)).collect();
            let way = Vec2::angled(angle);
            let words = centre + way * radius * 0.87 + way * vec2(4.6 * GAP, 1.5 * GAP);
            for (place, (figure, ink)) in figures.iter().zip(inks(ui)).enumerate() {
                let corners = wedge((figure / peak) as f32);
                match place {
                    _ if *figure <= 0.0 => {}
                    0 => drop(painter.add(Shape::convex_polygon(corners, ink.gamma_multiply(0.6), Stroke::NONE))),
                    _ => drop(painter.line(corners.into_iter().skip(1).collect(), Stroke::new(2.0, ink))),
                }
                let (anchor, aside) =
                    if place == 0 { (Align2::RIGHT_CENTER, -3.0) } else { (Align2::LEFT_CENTER, 3.0) };
                painter.text(words + vec2(aside, 0.0), anchor, tenths(*figure), MAP_FONT, ink);
            }
            let area = Rect::from_center_size(centre + way * radius * 0.6, Vec2::splat(radius * 0.55));
            let response = ui.interact(area, whole.id.with(face), Sense::click());
            let told = format!(
                "Firepower off the {name}: {}",
                figures.into_iter().map(tenths).collect::<Vec<_>>().join(" against ")
            );
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &told));
            if response.on_hover_text(told).clicked() {
                self.face = face;
            }
        }
    }

    fn chart(&mut self, ui: &mut Ui, ships: &[&Blueprint], peak: f64, furthest: usize) {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), CHART_HEIGHT), Sense::CLICK | Sense::DRAG);
        let (palette, painter) = (Palette::of(ui), ui.painter());
        let plot = Rect::from_min_max(rect.min + vec2(AXIS.x, GAP), rect.max - vec2(GAP, AXIS.y));
        let x = |hexes: usize| plot.left() + plot.width() * hexes as f32 / furthest as f32;
        let y = |damage: f64| plot.bottom() - plot.height() * (damage / peak) as f32;
        let range_at =
            |at: Pos2| (((at.x - plot.left()) / plot.width() * furthest as f32).ceil().max(1.0) as usize).min(furthest);
        self.range = response.interact_pointer_pos().map_or(self.range, range_at);
        painter.rect_filled(plot, 0.0, palette.well);
        painter.rect_filled(
            Rect::from_x_y_ranges(x(self.range - 1)..=x(self.range), plot.y_range()),
            0.0,
            palette.line,
        );
        for level in [0.0, (peak / 2.0).floor(), peak.floor()] {
            painter.hline(plot.x_range(), y(level), Stroke::new(1.0, palette.line));
            painter.text(pos2(plot.left() - 4.0, y(level)), Align2::RIGHT_CENTER, level, MAP_FONT, palette.faint);
        }
        let stride = [1, 2, 5, 10, 20, 50, 100].into_iter().find(|stride| furthest / stride <= 8).unwrap_or(200);
        for range in (stride..=furthest).step_by(stride) {
            painter.text(
                pos2((x(range - 1) + x(range)) / 2.0, plot.bottom() + 1.0),
                Align2::CENTER_TOP,
                range,
                MAP_FONT,
                palette.faint,
            );
        }
        for (ship, ink) in ships.iter().zip(inks(ui)).rev() {
            let tread = |range: usize| [range - 1, range].map(|edge| pos2(x(edge), y(damage(ship, self.face, range))));
            let mut points: Vec<Pos2> = (1..=furthest).flat_map(tread).collect();
            points.dedup();
            painter.line(points, Stroke::new(2.0, ink));
        }
        let told = |range: usize| {
            let figures: Vec<String> = ships.iter().map(|ship| tenths(damage(ship, self.face, range))).collect();
            format!("Damage at range {range}: {}", figures.join(" against "))
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, told(self.range)));
        if let Some(pointer) = response.hover_pos() {
            response.on_hover_text_at_pointer(told(range_at(pointer)));
        }
    }
}

fn table(ui: &mut Ui, ships: &[&Blueprint]) {
    type Row = (&'static str, &'static str, fn(&Blueprint) -> String);
    fn count(number: Option<i64>) -> String {
        number.map_or("no limit".into(), |number| number.to_string())
    }
    let rows: [Row; 9] = [
        ("Points", "Its price in a fleet", |ship| ship.points.to_string()),
        ("Structure", "The damage that destroys it, as its faction builds it", |ship| tenths(ship.structure)),
        ("Power", "Each turn, for moving, firing and shields together", |ship| tenths(ship.power)),
        ("To fire all", "The power that every mount takes at once", |ship| tenths(ship.gun_power)),
        ("Top speed", "Hexes in a turn, on all its power", |ship| count(ship.speed)),
        ("Speed firing", "Hexes in a turn, on what its guns leave", |ship| count(ship.fighting_speed)),
        ("Turn rate", "Hexsides in a round", |ship| ship.turn_rate.to_string()),
        ("Shield cap", "The most that one face stops in a round", |ship| ship.shield_cap.to_string()),
        ("Shields in all", "The damage that all its power would stop in a turn", |ship| count(ship.shielding)),
    ];
    let (inks, width) = (inks(ui), ui.available_width() / 3.0 - GAP);
    Grid::new("figures").striped(true).min_col_width(width).max_col_width(width).spacing(vec2(GAP, 1.0)).show(
        ui,
        |ui| {
            ui.label("");
            for (ship, ink) in ships.iter().zip(inks) {
                ui.add(
                    eframe::egui::Label::new(RichText::new(content::diagnostic::capitalised(&ship.name)).color(ink))
                        .truncate(),
                );
            }
            ui.end_row();
            for (name, help, figure) in rows {
                ui.label(name).on_hover_text(help);
                for (ship, ink) in ships.iter().zip(inks) {
                    let told = format!("{name} of {}: {}", ship.name, figure(ship));
                    ui.colored_label(ink, figure(ship)).widget_info(|| WidgetInfo::labeled(Role::Label, true, &told));
                }
                ui.end_row();
            }
        },
    );
    if let Some(ship) = ships.first().filter(|ship| ship.gun_power > ship.power) {
        let short = tenths(ship.gun_power - ship.power);
        ui.colored_label(
            Palette::of(ui).fire,
            format!("It is {short} power short of firing every mount at full strength."),
        );
    }
}
