//! The orders that are for the person's side as a whole.

use battle::Command;
use eframe::egui::{Key, Ui};
use serde_json::{Value as Json, json};

use super::GameScreen;
use super::orders::{self, Given};
use super::scope::GameScope;
use crate::board::Input;
use crate::play::keys::is_pressed;

use crate::session::PlayerRequest;

impl GameScreen {
    pub(super) fn side(&mut self, ui: &mut Ui, game: GameScope<'_>) {
        let offered = game.view.sides.get(game.sitting.side).map_or(&[][..], |side| &side.orders);
        for order in orders::distinct(offered) {
            let order = offered.iter().find(|other| other.id == order.id && other.refusal.is_none()).unwrap_or(order);
            let row = ui.add_enabled_ui(game.is_awaited(), |ui| {
                ui.horizontal_wrapped(|ui| orders::control(ui, game, order, None, &|_| None)).inner
            });
            match row.inner {
                Some(Given::Value(value)) => self.order_side(game, &order.id, value),
                Some(Given::Picking(picking)) => self.picking = Some(picking),
                Some(Given::Withdrawn) | None => {}
            }
        }
    }

    fn order_side(&mut self, game: GameScope<'_>, key: &str, value: Json) {
        let command = Command::SideOrders { side: game.sitting.side, orders: json!({key: value}) };
        self.moves.push(PlayerRequest::Give(vec![command]));
    }

    /// While an order of the side's waits for a click on the map, the click is taken from everything else.
    pub(super) fn pick_for_side(&mut self, ui: &Ui, game: GameScope<'_>, input: &mut Input) {
        self.picking.take_if(|_| !game.is_awaited() || is_pressed(ui, Key::Escape));
        let Some(picking) = &mut self.picking else { return };
        if let Some(value) = input.clicked.take().and_then(|clicked| picking.click(&clicked)) {
            let key = picking.order.id.clone();
            self.order_side(game, &key, value);
            self.picking = None;
        }
    }
}
