//! Choosing a file or folder: typed, since not every desktop has a file chooser, or else browsed for.

use std::path::{Path, PathBuf};

use authoring::FieldId;
use eframe::egui::{Button, Response, Ui};
use platform::storage;
use rfd::FileDialog;

use super::{Dialog, FirstLine, Verdict, buttons};
use crate::background::BackgroundTask;
use crate::command::Command;
use crate::form::from_right;
use crate::scope::Scope;
use crate::theme::Palette;
use crate::widgets::heading;

/// A button's name, and what it asks the desktop.
pub type Browse = (&'static str, fn() -> Option<PathBuf>);

pub const FOLDER: Browse = ("Choose a folder…", || FileDialog::new().pick_folder());
const ZIP: Browse = ("Choose a zip…", || FileDialog::new().add_filter("Zip", &["zip"]).pick_file());
const PICTURE: Browse = ("Choose a file…", || FileDialog::new().add_filter("Picture", &["png", "svg"]).pick_file());

#[derive(Default)]
pub struct PathField {
    line: FirstLine,
    browsing: BackgroundTask<Option<PathBuf>>,
    /// A missing chooser cannot be told from a cancelled one.
    came_back_empty: bool,
}

impl PathField {
    /// It does not take the keyboard.
    pub fn at(path: &Path) -> Self {
        Self { line: FirstLine { text: path.display().to_string(), has_had_focus: true }, ..Self::default() }
    }

    /// Quotes, as file managers copy them, are dropped, and `~` is the home folder.
    pub fn path(&self) -> Option<PathBuf> {
        let typed = Some(self.line.text.trim().trim_matches(['"', '\''])).filter(|typed| !typed.is_empty())?;
        let at_home = Path::new(typed).strip_prefix("~").ok().and_then(|rest| Some(storage::home_folder()?.join(rest)));
        Some(at_home.unwrap_or_else(|| typed.into()))
    }

    pub fn show(&mut self, ui: &mut Ui, name: &str, ways: &[Browse]) -> Response {
        if let Some(answer) = self.browsing.take() {
            self.came_back_empty = answer.is_none();
            self.line.text = answer.map_or(std::mem::take(&mut self.line.text), |path| path.display().to_string());
        }
        let row = |ui: &mut Ui| {
            for &(name, ask) in ways.iter().rev() {
                if ui.add_enabled(!self.browsing.is_under_way(), Button::new(name)).clicked() {
                    self.browsing = BackgroundTask::start(ui.ctx(), ask);
                }
            }
            self.line.show(ui, name)
        };
        let field = ui.horizontal(|ui| from_right(ui, row)).inner;
        if self.came_back_empty {
            ui.weak("Nothing was chosen. If no chooser opened, type or paste the path.");
        }
        field
    }
}

/// Opens a pack or, for a field, imports a picture.
#[derive(Default)]
pub struct PathDialog {
    field: Option<FieldId>,
    path: PathField,
}

impl PathDialog {
    pub fn picture(field: FieldId) -> Self {
        Self { field: Some(field), path: PathField::default() }
    }

    fn objection(&self, path: &Path) -> Option<&'static str> {
        match self.field {
            _ if !storage::exists(path) => Some("There is nothing at this path."),
            None if storage::is_folder(path) && !storage::exists(&path.join("pack.yaml")) => {
                Some("This folder is not a pack: it has no pack.yaml.")
            }
            Some(_) if storage::is_folder(path) => Some("This is a folder."),
            _ => None,
        }
    }
}

impl Dialog for PathDialog {
    fn show(&mut self, ui: &mut Ui, _: Option<Scope<'_>>) -> Verdict {
        let (title, help, button, ways): (_, _, _, &[Browse]) = match self.field {
            Some(_) => {
                ("Import a picture", "A PNG or SVG, facing up. A copy goes into your mod.", "Import", &[PICTURE])
            }
            None => ("Open a pack", "A folder can be edited. A zip can be played, and modded.", "Open", &[FOLDER, ZIP]),
        };
        heading(ui, title);
        ui.label(help);
        let field = self.path.show(ui, "Path", ways);
        let objection = self.path.path().and_then(|path| self.objection(&path));
        ui.colored_label(Palette::of(ui).warning, objection.unwrap_or_default());
        let command = |path: PathBuf| match self.field.clone() {
            Some(field) => Command::Import(field, path),
            None => Command::Open(path.display().to_string()),
        };
        let go_on = self.path.path().filter(|_| objection.is_none()).map(|path| || command(path).into());
        buttons(ui, button, Some(&field), go_on)
    }
}
