//! The player's first page: go on with a game, or choose what to play.

use eframe::egui::{RichText, Ui};

use sandtable::unstable::authoring::EntryId;

use super::campaign::Opening;
use super::{Page, Pages, entry_name, entry_text};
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
        self.saves.failure.as_ref().map(|cause| ui.colored_label(palette.error, tr!("Nothing can be saved: {cause}")));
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
            commands.extend(self.campaigns(new, scope));
            heading(old, tr("Saved games"));
            commands.extend(card(old, |ui| self.saved_games(ui)));
        });
        commands
    }

    fn campaigns(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Option<Command> {
        let (ids, mut command) = (scope.snapshot()?.game()?.campaigns(), None);
        if !ids.is_empty() {
            heading(ui, tr("Campaigns"));
        }
        for id in ids {
            let (name, progress) =
                (entry_name(scope, "campaigns", &id).unwrap_or_default(), self.saves.progress_in(&id));
            card(ui, |ui| {
                ui.strong(&name);
                entry_text(scope, &EntryId::new("campaigns", &id), &["description"]).map(|about| ui.label(tr(&about)));
                ui.horizontal(|ui| {
                    let begin = match progress {
                        Some(path) => {
                            let resume =
                                ui.add(main_button(ui, tr("Continue"))).accessible_name(tr!("Continue {name}"));
                            command = command.take().or(resume.clicked().then(|| self.launch(Launch::Save(path))));
                            ui.button(tr("Begin again…"))
                        }
                        None => ui.add(main_button(ui, tr("Begin…"))),
                    };
                    if begin.accessible_name(tr!("Begin {name}")).clicked() {
                        self.page = Page::Campaign(Opening::of(scope, &id, self.seed.clone()));
                    }
                });
            });
        }
        command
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
