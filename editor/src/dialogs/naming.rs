//! Asks for one name: an entry's new name or id, a key in a map, or a file.

use authoring::{Edit, FieldId};
use content::pack::to_kebab;
use eframe::egui::Ui;

use super::{Dialog, FirstLine, Verdict, buttons};
use crate::command::{Command, Purpose};
use crate::scope::{Scope, bare};
use crate::theme::Palette;
use crate::widgets::{heading, in_words};

pub struct Naming {
    purpose: Purpose,
    name: FirstLine,
}

fn last_key(field: &FieldId) -> &str {
    field.keys.last().map_or("", String::as_str)
}

impl Naming {
    pub fn new(purpose: Purpose, scope: Scope<'_>) -> Self {
        let name = FirstLine::new(match &purpose {
            Purpose::Rename(entry) => scope.title(entry),
            Purpose::ChangeId(entry) => bare(&entry.id).into(),
            Purpose::RenameKey(field) if last_key(field).chars().count() == 1 => last_key(field).into(),
            Purpose::RenameKey(field) => in_words(last_key(field)),
            Purpose::NewKey(_) | Purpose::NewFile => String::new(),
        });
        Self { purpose, name }
    }

    fn words(&self, scope: Scope<'_>) -> (String, &'static str, &'static str) {
        match &self.purpose {
            Purpose::Rename(entry) => (format!("Rename {}", scope.title(entry)), "Players see this name.", "Rename"),
            Purpose::ChangeId(entry) => {
                let help =
                    "Only files, scripts and other mods use it. Everything in your mod that refers to it follows.";
                (format!("Change the id of {}", scope.title(entry)), help, "Change")
            }
            Purpose::NewKey(map) => (format!("Add to {}", in_words(last_key(map))), "Give it a short name.", "Add"),
            Purpose::RenameKey(field) => {
                (format!("Rename {}", in_words(last_key(field))), "Give it another name.", "Rename")
            }
            Purpose::NewFile => ("New file".into(), "Such as more.yaml, or scripts/storm.lua.", "Create"),
        }
    }

    /// What was typed, as it will be written.
    fn spelling(&self) -> String {
        let typed = self.name.text.trim();
        match self.purpose {
            Purpose::NewFile if !typed.is_empty() && !typed.contains('.') => format!("{typed}.yaml"),
            Purpose::NewFile | Purpose::Rename(_) => typed.into(),
            // Some maps have single signs for keys.
            Purpose::NewKey(_) | Purpose::RenameKey(_) if typed.chars().count() == 1 => typed.into(),
            _ => to_kebab(typed),
        }
    }

    fn is_taken(&self, scope: Scope<'_>, name: &str) -> Option<bool> {
        let snapshot = scope.snapshot()?;
        let has =
            |field: &FieldId, depth| Some(snapshot.value(&field.entry, field.keys.get(..depth)?)?.get(name).is_some());
        match &self.purpose {
            Purpose::Rename(_) => None,
            Purpose::ChangeId(entry) => Some(snapshot.free_id(&entry.kind, name) != name),
            Purpose::NewKey(map) => has(map, map.keys.len()),
            Purpose::RenameKey(field) => has(field, field.keys.len().checked_sub(1)?),
            Purpose::NewFile => Some(snapshot.files().iter().any(|file| file.is_own && file.path == name)),
        }
    }

    fn commands(&self, name: String) -> Vec<Command> {
        let edit = match &self.purpose {
            Purpose::Rename(entry) => Edit::Set(vec![(entry.field(&["name"]), name.into())]),
            Purpose::ChangeId(entry) => Edit::Rename { entry: entry.clone(), id: name },
            Purpose::NewKey(map) => Edit::Add { to: map.clone(), key: Some(name), value: None },
            Purpose::RenameKey(field) => Edit::RenameKey { field: field.clone(), to: name },
            Purpose::NewFile => {
                return vec![
                    Command::Edit(Edit::NewFile { path: name.clone(), text: None }),
                    Command::OpenOwnFile(name),
                ];
            }
        };
        vec![Command::Edit(edit)]
    }
}

impl Dialog for Naming {
    fn show(&mut self, ui: &mut Ui, scope: Option<Scope<'_>>) -> Verdict {
        let Some(scope) = scope else { return Verdict::Cancelled };
        let (title, help, button) = self.words(scope);
        heading(ui, title);
        ui.label(help);
        let (field, name) = (self.name.show(ui, "Name"), self.spelling());
        let is_taken = !name.is_empty() && self.is_taken(scope, &name) == Some(true);
        let is_told = scope.settings.shows_ids || matches!(self.purpose, Purpose::ChangeId(_) | Purpose::NewFile);
        match name == self.name.text.trim() || name.is_empty() || !is_told {
            _ if is_taken => ui.colored_label(Palette::of(ui).warning, "That name is taken."),
            _ if name.is_empty() && !self.name.text.trim().is_empty() => {
                ui.weak("It needs a letter from a to z, or a digit.")
            }
            true => ui.label(""),
            false => ui.weak(format!("It will be written {name}")),
        };
        let go_on = (!name.is_empty() && !is_taken).then_some(|| Verdict::Done(self.commands(name)));
        buttons(ui, button, Some(&field), go_on)
    }
}
