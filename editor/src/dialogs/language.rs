//! Choosing among the languages that the open packs have been translated into.

use authoring::Snapshot;
use battle::locale::{closest_language, language_name};
use eframe::egui::Ui;
use game::Game;

use super::{Dialog, Verdict};
use crate::command::Command;
use crate::form::from_right;
use crate::scope::Scope;
use crate::widgets::heading;
use crate::words::tr;

pub struct LanguageDialog;

/// The codes of the open packs' translations.
pub fn languages(scope: Scope<'_>) -> Vec<String> {
    scope.snapshot().and_then(Snapshot::game).map(Game::languages).unwrap_or_default()
}

/// A radio button for each of those, after one for no translation.
pub fn choose_language(ui: &mut Ui, scope: Scope<'_>) -> Option<Command> {
    let (codes, mut command) = (languages(scope), None);
    let current = scope.settings.language.as_ref().and_then(|code| closest_language(&codes, code));
    for code in [None].into_iter().chain(codes.iter().map(Some)) {
        let name = code.map_or_else(|| tr("As written"), |code| language_name(code));
        if ui.radio(code == current, name).clicked() {
            command = Some(Command::Language(code.cloned()));
        }
    }
    command
}

impl Dialog for LanguageDialog {
    fn show(&mut self, ui: &mut Ui, scope: Option<Scope<'_>>) -> Verdict {
        let Some(scope) = scope else { return Verdict::Cancelled };
        heading(ui, tr("Language"));
        ui.label(tr("For battles and campaigns. Forms and files stay as they were written."));
        if let Some(command) = choose_language(ui, scope) {
            return command.into();
        }
        if languages(scope).is_empty() {
            ui.weak("These packs have no translations. To start one, in a mod's folder:");
            ui.monospace("sandtable translate --language fr");
        }
        let is_closed = ui.horizontal(|ui| from_right(ui, |ui| ui.button(tr("Close")).clicked())).inner;
        if is_closed { Verdict::Cancelled } else { Verdict::Undecided }
    }
}
