//! Asks what a picture is of, when it was dropped on nothing in particular.

use std::path::PathBuf;

use authoring::EntryId;
use eframe::egui::Ui;

use super::{Dialog, Verdict};
use crate::command::Command;
use crate::form::art::bearers;
use crate::scope::Scope;
use crate::widgets::{Chooser, PickerItem, heading};

pub struct PictureOf(pub PathBuf, pub Chooser);

impl Dialog for PictureOf {
    fn show(&mut self, ui: &mut Ui, scope: Option<Scope<'_>>) -> Verdict {
        let Some(scope) = scope else { return Verdict::Cancelled };
        heading(ui, format!("What is {} a picture of?", self.0.file_name().unwrap_or_default().to_string_lossy()));
        let of = |it: PickerItem<EntryId>| PickerItem {
            name: it.name,
            note: it.note,
            value: it.value.field(&[crate::art::FIELD]),
        };
        let kept = PickerItem {
            name: "Nothing yet".into(),
            note: "only keep it in my mod".into(),
            value: EntryId::rules().field(&[]),
        };
        let mut choices: Vec<_> = bearers(scope).map(of).collect();
        choices.insert(choices.len().min(1), kept);
        let field = self.1.show(ui, "Type to search", choices.into_iter());
        field.map_or(Verdict::Undecided, |field| Command::Import(field, self.0.clone()).into())
    }
}
