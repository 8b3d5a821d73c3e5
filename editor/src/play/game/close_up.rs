//! An attack on the ground from close by: the two units on their terrain, their fire, and what each loses.

use battle::view::{Gauge, Piece, View};
use eframe::egui::{Align2, Color32, FontId, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::recap::read;
use super::scope::GameScope;
use crate::art::{Pose, UNOWNED};
use crate::board::{figure, fullness, portrait};
use crate::session::Scene;
use crate::theme::{CORNER, GAP, HEADLINE_FONT};
use crate::words::tr;

const SIZE: Vec2 = vec2(480.0, 170.0);
/// In seconds at the normal pace.
const LENGTH: f32 = 1.8;
/// As parts of that: when the attacker's fire lands, and when the defender's does.
const IMPACTS: [f32; 2] = [0.25, 0.45];
const FLIGHT: f32 = 0.15;
const SKY: Color32 = Color32::from_rgb(0x14, 0x1A, 0x2A);
const FLAME: Color32 = Color32::from_rgb(0xFF, 0xA8, 0x3C);

struct Fighter {
    /// As it was, in the cell that it fought from.
    piece: Piece,
    lost: f64,
}

pub struct CloseUp {
    /// The attacker, and then the defender.
    fighters: [Fighter; 2],
    is_answered: bool,
    /// From 0 to 1.
    age: f32,
}

impl CloseUp {
    /// Of the first attack in a step, if both units were in sight before it.
    pub fn of(before: &View, scene: &Scene) -> Option<Self> {
        let fight =
            scene.events.iter().find(|it| it.data.contains_key("attacker") && it.data.contains_key("defender"))?;
        let fighter = |role: &str, place: &str| {
            let id: &str = read(fight, role)?;
            let mut piece = before.pieces.iter().find(|piece| piece.id == id && piece.facing.is_none())?.clone();
            (piece.at, piece.statuses) = (read(fight, place).unwrap_or(piece.at), Vec::new());
            let harms = scene.events.iter().filter(|it| matches!(it.kind.as_str(), "loss" | "destroyed"));
            let lost = harms.filter(|it| read(it, "unit") == Some(id)).filter_map(|it| read::<f64>(it, "lost")).sum();
            Some(Fighter { piece, lost })
        };
        let fighters = [fighter("attacker", "from")?, fighter("defender", "to")?];
        Some(Self { is_answered: read(fight, "answered").unwrap_or(fighters[0].lost > 0.0), fighters, age: 0.0 })
    }

    /// Over the top of the map, where it takes no click. Says whether it is over.
    pub fn show(&mut self, ui: &Ui, game: GameScope<'_>, map: Rect) -> bool {
        let size = SIZE * (map.width() / (SIZE.x + 2.0 * GAP)).min(1.0);
        let rect = Align2::CENTER_TOP.align_size_within_rect(size, map.shrink2(vec2(0.0, 5.0 * GAP)));
        let [attacker, defender] = &self.fighters;
        let halves: [Rect; 2] = rect.split_left_right_at_fraction(0.5).into();
        // Each stands where its picture faces the other.
        let [own, other] = if game.view.is_enemy(0, attacker.piece.side) { [halves[1], halves[0]] } else { halves };
        self.fighter(ui, game, (attacker, own), IMPACTS[1]);
        self.fighter(ui, game, (defender, other), IMPACTS[0]);
        let volleys = [(own, other, IMPACTS[0]), (other, own, IMPACTS[1])];
        for (from, to, impact) in volleys.into_iter().take(1 + usize::from(self.is_answered)) {
            for shot in [-1.0_f32, 0.0, 1.0] {
                let part = 1.0 - (impact + 0.03 * shot - self.age) / FLIGHT;
                let at = |part: f32| from.center().lerp(to.center() + Vec2::Y * shot * GAP, 0.2 + 0.75 * part);
                if (0.0..1.0).contains(&part) {
                    ui.painter().line_segment([at(part - 0.1), at(part)], Stroke::new(3.0, FLAME));
                }
            }
        }
        ui.painter().rect_stroke(rect, CORNER, Stroke::new(2.0, game.palette.strong), StrokeKind::Outside);
        let words = tr!("Close-up: {unit} attacks {target}", unit = attacker.piece.name, target = defender.piece.name);
        ui.interact(rect, ui.make_persistent_id("close-up"), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, &words));
        self.age += ui.input(|input| input.stable_dt).clamp(0.001, 0.25) * game.scope.state.speed.pace() / LENGTH;
        ui.ctx().request_repaint();
        self.age >= 1.0
    }

    fn fighter(&self, ui: &Ui, game: GameScope<'_>, (Fighter { piece, lost }, rect): (&Fighter, Rect), impact: f32) {
        let (painter, height, since) = (ui.painter_at(rect), rect.height(), (self.age - impact) / 0.25);
        let terrain = game.view.board.terrain.iter().find(|area| area.cells.contains(&piece.at));
        let soil = terrain.map_or(UNOWNED, |area| game.palette.adopt(area.colour));
        painter.rect_filled(rect, 0.0, SKY.lerp_to_gamma(soil, 0.2));
        painter.rect_filled(rect.with_min_y(rect.top() + 0.52 * height), 0.0, soil);
        let scenery = terrain.and_then(|area| game.scope.picture(ui.ctx(), area.likeness.art.as_ref()?));
        for (picture, x) in scenery.iter().flat_map(|picture| [(picture, 0.14), (picture, 0.86)]) {
            let (centre, side) = (rect.lerp_inside([x, 0.55]), 0.45 * height);
            let window = painter.with_clip_rect(Rect::from_center_size(centre, Vec2::splat(side)));
            let count = picture.variants() as f32;
            picture.paint(&window, Pose::upright(centre + Vec2::X * side * (count - 1.0) / 2.0, side * count), UNOWNED);
        }
        let Some(health) = piece.gauges.first() else { return };
        let now = Gauge { value: (health.value - lost * f64::from(since.clamp(0.0, 1.0))).max(0.0), ..health.clone() };
        let is_hit = *lost > 0.0 && (0.0..1.0).contains(&since);
        let centre = rect.center() + Vec2::X * if is_hit { 4.0 * (since * 40.0).sin() } else { 0.0 };
        if now.value > 0.0 {
            portrait(ui, game.scope, game.view, piece, Rect::from_center_size(centre, Vec2::splat(0.62 * height)));
        }
        if is_hit {
            let radius = height * since.sqrt() * if *lost >= health.value { 0.45 } else { 0.22 };
            painter.circle_filled(centre, radius, FLAME.gamma_multiply(1.0 - since));
        }
        let title = rect.center_top() + Vec2::Y * GAP / 2.0;
        painter.text(title, Align2::CENTER_TOP, tr(&piece.name), FontId::proportional(14.0), Color32::WHITE);
        let bar = Rect::from_min_max(rect.lerp_inside([0.1, 0.85]), rect.lerp_inside([0.9, 0.96]));
        painter.rect_filled(bar, CORNER, SKY);
        let full = bar.with_max_x(bar.left() + bar.width() * fullness(&now));
        painter.rect_filled(full, CORNER, SKY.lerp_to_gamma(game.colour(piece.side), 0.7));
        let reading = format!("{} / {}", figure(now.value.round()), figure(now.max));
        painter.text(bar.center(), Align2::CENTER_CENTER, reading, FontId::proportional(13.0), Color32::WHITE);
        if *lost > 0.0 && since > 0.0 {
            let at = pos2(rect.right() - GAP, rect.top() + 0.25 * height);
            painter.text(at, Align2::RIGHT_CENTER, format!("-{}", figure(*lost)), HEADLINE_FONT, FLAME);
        }
    }
}
