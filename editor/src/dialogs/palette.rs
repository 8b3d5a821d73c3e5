//! Any command, entry or file, by its name.

use authoring::{EntryId, File};
use eframe::egui::Ui;

use super::{Dialog, Verdict};
use crate::command::{Command, MenuAction, Question};
use crate::scope::{Scope, bare};
use crate::widgets::{Chooser, PickerItem};

#[derive(Default)]
pub struct Palette(Chooser);

enum Target<'a> {
    Action(MenuAction),
    Entry(&'a EntryId),
    File(&'a File),
    /// Of this kind.
    New(String),
}

impl Dialog for Palette {
    fn show(&mut self, ui: &mut Ui, scope: Option<Scope<'_>>) -> Verdict {
        let mut choices = Vec::new();
        let mut offer = |name: String, note: String, value| choices.push(PickerItem { name, note, value });
        for action in MenuAction::all().filter(|&action| action != MenuAction::Palette && action.is_enabled(scope)) {
            let prefix = if matches!(action, MenuAction::Show(_)) { "Show " } else { "" };
            let (name, help) = action.words(scope);
            let help = if matches!(action, MenuAction::Show(_)) { help } else { "" };
            offer(
                format!("{prefix}{name}"),
                format!("{}\n{help}\n{name}", action.keys(ui.ctx())),
                Target::Action(action),
            );
        }
        if let Some(snapshot) = scope.and_then(|scope| scope.snapshot()) {
            for kind in snapshot.kinds().into_iter().filter(|kind| kind.name != EntryId::rules().kind) {
                let name = format!("New {}…", kind.noun);
                if MenuAction::all().all(|action| action.words(scope).0 != name) {
                    offer(name, String::new(), Target::New(kind.name));
                }
            }
            for kind in snapshot.kinds() {
                for listed in snapshot.entries(&kind.name) {
                    let note =
                        format!("{}, {}\n{}", kind.noun, snapshot.pack_title(&listed.pack), bare(&listed.entry.id));
                    offer(listed.title.clone(), note, Target::Entry(&listed.entry));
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
            Some(Target::New(kind)) => Command::Ask(Question::NewEntry(Some(kind))).into(),
            None => Verdict::Undecided,
        }
    }
}
