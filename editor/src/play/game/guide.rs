//! A scenario's `point`: words that stay above the map, and arrows at pieces, a cell or a button.

use battle::actions::Button;
use eframe::egui::{Color32, Frame, Id, LayerId, Order, Panel, RichText, Stroke, StrokeKind, Ui, Vec2};

use super::recap::read;
use super::scope::GameScope;
use crate::board::{Mark, pointer};
use crate::scope::Scope;
use crate::session::WaitingFor;
use crate::theme::{CORNER, GAP};
use crate::words::tr;

/// More arrows than this would point at nothing.
const MOST_ARROWS: usize = 6;

pub(super) fn words(ui: &mut Ui, game: GameScope<'_>) {
    if let Some(point) = game.sitting.guide.as_ref().filter(|_| game.view.ending.is_none()) {
        let frame = Frame::NONE.fill(game.palette.tinted(Color32::GOLD, 0.22)).inner_margin(GAP);
        let words = RichText::new(tr(&point.text)).size(16.0).strong();
        Panel::top("guide").resizable(false).frame(frame).show(ui, |ui| ui.label(words));
    }
}

pub(super) fn marks(game: GameScope<'_>) -> Vec<Mark> {
    let Some(point) = game.sitting.guide.as_ref().filter(|_| game.is_awaited()) else { return Vec::new() };
    let pieces = read::<Vec<&str>>(point, "pieces").into_iter().flatten().filter_map(|id| Some(game.find(id)?.at));
    pieces.take(MOST_ARROWS).chain(read(point, "at")).map(Mark::Pointer).collect()
}

/// Adds a button, with an arrow under it while the guide points there.
pub fn pointed<T>(ui: &mut Ui, scope: Scope<'_>, button: Button, add: impl FnOnce(&mut Ui) -> T) -> T {
    let sitting = scope.state.sitting.as_ref().filter(|sitting| sitting.stance == WaitingFor::Awaited);
    if sitting.and_then(|sitting| read(sitting.guide.as_ref()?, "button")) != Some(button) {
        return add(ui);
    }
    let added = ui.scope(add);
    let (rect, painter) =
        (added.response.rect, ui.ctx().layer_painter(LayerId::new(Order::Middle, Id::unique("guide"))));
    painter.rect_stroke(rect, CORNER, Stroke::new(2.0, Color32::GOLD), StrokeKind::Outside);
    pointer(&painter, rect.center_bottom() + Vec2::DOWN * GAP / 2.0, Vec2::UP);
    added.inner
}
