//! Choosing among the languages that the open packs have been translated into.

use eframe::egui::Ui;
use sandtable::Game;
use sandtable::unstable::authoring::Snapshot;
use sandtable::unstable::language_name;

use super::{Dialog, Verdict};
use crate::command::Command;
use crate::form::from_right;
use crate::scope::Scope;
use crate::widgets::heading;
use crate::words::tr;

pub struct LanguageDialog;

impl Dialog for LanguageDialog {
    fn show(&mut self, ui: &mut Ui, scope: Option<Scope<'_>>) -> Verdict {
        let Some(scope) = scope else { return Verdict::Cancelled };
        let codes = scope.snapshot().and_then(Snapshot::game).map(Game::languages).unwrap_or_default();
        let current = scope.settings.language.as_ref().filter(|code| codes.contains(code));
        heading(ui, tr("Language"));
        ui.label(tr("For battles and campaigns. Forms and files stay as they were written."));
        for code in [None].into_iter().chain(codes.iter().map(Some)) {
            let name = code.map_or_else(|| tr("As written"), |code| language_name(code));
            if ui.radio(code == current, name).clicked() {
                return Command::Language(code.cloned()).into();
            }
        }
        if codes.is_empty() {
            ui.weak("These packs have no translations. To start one, in a mod's folder:");
            ui.monospace("sandtable translate --language fr");
        }
        let is_closed = ui.horizontal(|ui| from_right(ui, |ui| ui.button(tr("Close")).clicked())).inner;
        if is_closed { Verdict::Cancelled } else { Verdict::Undecided }
    }
}
