//! Any command, entry or file, by its name.

use authoring::{EntryId, File};
use eframe::egui::Ui;

use super::{Dialog, Verdict};
use crate::command::{Command, MenuAction};
use crate::scope::{Scope, bare};
use crate::widgets::{Chooser, PickerItem};

#[derive(Default)]
pub struct Palette(Chooser);

enum Target<'a> {
    Action(MenuAction),
    Entry(&'a EntryId),
    File(&'a File),
}

impl Dialog for Palette {
    fn show(&mut self, ui: &mut Ui, scope: Option<Scope<'_>>) -> Verdict {
        let mut choices = Vec::new();
        let mut offer = |name: String, note: String, value| choices.push(PickerItem { name, note, value });
        for action in MenuAction::all().filter(|&action| action != MenuAction::Palette && action.is_enabled(scope)) {
            let prefix = if matches!(action, MenuAction::Show(_)) { "Show " } else { "" };
            offer(format!("{prefix}{}", action.words(scope).0), action.keys(ui.ctx()), Target::Action(action));
        }
        if let Some(snapshot) = scope.and_then(|scope| scope.snapshot()) {
            for kind in snapshot.kinds() {
                for listed in snapshot.entries(&kind.name) {
                    let note = format!("{}, {}", kind.noun, listed.pack);
                    offer(bare(&listed.entry.id).into(), note, Target::Entry(&listed.entry));
                }
            }
            for file in snapshot.files() {
                offer(file.path.clone(), format!("file, {}", file.pack), Target::File(file));
            }
        }
        match self.0.show(ui, "Type a command, an entry or a file", choices.into_iter()) {
            Some(Target::Action(action)) => Command::Act(action).into(),
            Some(Target::Entry(entry)) => Command::inspect(entry).into(),
            Some(Target::File(file)) => Command::OpenFile(file.name.clone()).into(),
            None => Verdict::Undecided,
        }
    }
}
