//! The order in which units take their turns, as a row to pick from.

use eframe::egui::{Button, Panel, RichText, ScrollArea, Ui};

use super::GroundControls;
use crate::play::game::scope::GameScope;
use crate::words::tr;

impl GroundControls {
    pub fn turn_order(&mut self, ui: &mut Ui, game: GameScope<'_>) {
        let Some(order) = &game.view.turn_order else { return };
        let parts =
            [(tr("Now"), order.now.as_slice()), (tr("Then"), &order.waiting), (tr("Next turn"), &order.next_round)];
        Panel::top("turn order").resizable(false).show(ui, |ui| {
            ScrollArea::horizontal().show(ui, |ui| {
                ui.horizontal(|ui| {
                    for (heading, units) in parts.into_iter().filter(|(_, units)| !units.is_empty()) {
                        ui.weak(heading);
                        units.iter().for_each(|id| self.place_in_order(ui, game, id));
                    }
                });
            });
        });
    }

    fn place_in_order(&mut self, ui: &mut Ui, game: GameScope<'_>, id: &str) {
        let Some((found, side)) = game.find(id).and_then(|found| Some((found, found.side?))) else { return };
        let name = RichText::new(game.short_name(found.name, side)).color(game.palette.strong);
        let button = Button::new(name).fill(game.palette.tinted(game.colour(side), 0.45));
        if ui.add(button).on_hover_text(tr(found.name)).clicked() {
            self.select(game, id);
        }
    }
}
