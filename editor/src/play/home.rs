//! The player's first page: go on with a game, or choose what to play.

use eframe::egui::{Align, Layout, RichText, Ui};

use super::campaign::Opening;
use super::telling::{description, entry_name, remark};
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
        remark(ui, scope);
        self.saves.failure.as_ref().map(|failure| ui.colored_label(palette.error, failure));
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
        let game = scope.snapshot()?.game()?;
        let (mut ids, packs, mut command) = (game.campaigns(), game.packs(), None);
        // A mod's own come before its game's.
        ids.sort_by_key(|id| packs.iter().rev().position(|pack| id.split(':').next() == Some(pack)));
        if !ids.is_empty() {
            heading(ui, tr("Campaigns"));
        }
        for id in ids {
            let (name, progress) =
                (entry_name(scope, "campaigns", &id).unwrap_or_default(), self.saves.progress_in(&id));
            card(ui, |ui| {
                ui.strong(&name);
                description(scope, "campaigns", &id).map(|about| ui.label(about));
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

    fn saved_games(&mut self, ui: &mut Ui) -> Option<Command> {
        if self.saves.games.is_empty() {
            ui.weak(tr("A game is saved here each turn, and whenever you ask."));
        }
        ui.spacing_mut().item_spacing.y = GAP / 4.0;
        let (mut chosen, mut doomed) = (None, None);
        for game in &self.saves.games {
            let (name, path) = (&game.name, &game.path);
            let row = |ui: &mut Ui| {
                let menu = ui.menu_button("×", |ui| ui.button(tr("Delete this save for good")).clicked());
                menu.response.accessible_name(tr!("Delete {name}"));
                doomed = doomed.take().or(menu.inner.filter(|is_sure| *is_sure).map(|_| path.clone()));
                if (ListRow { name, note: &game.age(), ..ListRow::default() }).show(ui).clicked() {
                    chosen = Some(self.launch(Launch::Save(path.clone())));
                }
            };
            ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), row));
        }
        if let Some(path) = doomed {
            self.saves.delete(&path);
        }
        chosen
    }
}
