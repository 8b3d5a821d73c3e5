//! The player's first page: go on with a game, or choose what to play.

use eframe::egui::{RichText, Ui};

use super::{Page, Pages};
use crate::command::Command;
use crate::form::from_right;
use crate::scope::Scope;
use crate::session::Launch;
use crate::theme::{GAP, Palette, TITLE_FONT};
use crate::widgets::{ListRow, card, heading, main_button};
use crate::words::tr;

impl Pages {
    pub(super) fn home(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        let (palette, mut commands) = (Palette::of(ui), Vec::new());
        ui.horizontal(|ui| {
            ui.label(RichText::new("Sandtable").font(TITLE_FONT).strong());
            ui.add_space(3.0 * GAP);
            commands.extend(self.saves.profile_row(ui));
        });
        if let Some(remark) = &scope.state.remark {
            ui.colored_label(if remark.is_bad { palette.error } else { palette.text }, tr(&remark.text));
        }
        if let Some(last) = self.saves.games.first() {
            card(ui, |ui| {
                ui.horizontal(|ui| {
                    let is_clicked = ui.add(main_button(ui, tr("Continue"))).clicked();
                    commands.extend(is_clicked.then(|| self.launch(Launch::Save(last.path.clone()))));
                    ui.strong(&last.name);
                    from_right(ui, |ui| ui.weak(last.age()));
                });
            });
        }
        if scope.snapshot().is_none() {
            ui.weak(tr("Loading…"));
            return commands;
        }
        commands.extend(card(ui, |ui| self.library.show(ui, scope)));
        ui.columns_const(|[new, old]| {
            heading(new, tr("Skirmish"));
            card(new, |ui| {
                ui.label(tr("One battle, set up as you like, against the computer or a friend at this screen."));
                if ui.add(main_button(ui, tr("Set up a skirmish"))).clicked() {
                    self.page = Page::Skirmish;
                }
            });
            heading(old, tr("Saved games"));
            commands.extend(card(old, |ui| self.saved_games(ui)));
        });
        commands
    }

    fn saved_games(&self, ui: &mut Ui) -> Option<Command> {
        if self.saves.games.is_empty() {
            ui.weak(tr("A game is saved here each turn, and whenever you ask."));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut chosen = None;
        for game in &self.saves.games {
            if (ListRow { name: &game.name, note: &game.age(), ..ListRow::default() }).show(ui).clicked() {
                chosen = Some(self.launch(Launch::Save(game.path.clone())));
            }
        }
        chosen
    }
}
