//! Choosing a file or folder: typed, or browsed for in the system's chooser or else in our own.

use std::path::{Path, PathBuf};
use std::time::Duration;

use authoring::FieldId;
use eframe::egui::{Button, Response, Ui};
use exchange::sharing::is_link;
use platform::clock::Instant;
use platform::host::{self, Wanted};
use platform::storage;

use super::explorer::Explorer;
use super::{Dialog, FirstLine, Verdict, buttons};
use crate::background::BackgroundTask;
use crate::command::Command;
use crate::form::from_right;
use crate::scope::Scope;
use crate::theme::Palette;
use crate::widgets::heading;

/// A button's name, and what it asks the desktop.
pub type Browse = (&'static str, Wanted);

pub const FOLDER: Browse = ("Choose a folder…", Wanted::Folder);
const ZIP: Browse = ("Choose a zip…", Wanted::File("Zip", &["zip"]));
const PICTURE: Browse = ("Choose a file…", Wanted::File("Picture", &["png", "svg"]));

/// A missing chooser answers as a cancelled one does, but sooner than a person could.
const NO_CHOOSER: Duration = Duration::from_millis(700);

#[derive(Default)]
pub struct PathField {
    line: FirstLine,
    browsing: BackgroundTask<Option<PathBuf>>,
    /// What a chooser was last opened for, and when.
    asked: Option<(Wanted, Instant)>,
    explorer: Option<Explorer>,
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
        self.browse(ui);
        let row = |ui: &mut Ui| {
            for &(name, wanted) in ways.iter().rev() {
                if ui.add_enabled(!self.browsing.is_under_way(), Button::new(name)).clicked() {
                    self.asked = Some((wanted, Instant::now()));
                    self.browsing = BackgroundTask::told(ui.ctx(), |done| host::choose(wanted, done));
                }
            }
            self.line.show(ui, name)
        };
        ui.horizontal(|ui| from_right(ui, row)).inner
    }

    fn browse(&mut self, ui: &Ui) {
        let Some((wanted, since)) = self.asked else { return };
        let mut answer = self.browsing.take();
        if answer == Some(None) && since.elapsed() < NO_CHOOSER {
            let endings = if let Wanted::File(_, endings) = wanted { endings } else { &[] };
            self.explorer = Some(Explorer::new(self.path().as_deref(), Some(endings)));
        }
        if let Some(chosen) = self.explorer.as_mut().and_then(|explorer| explorer.ask(ui.ctx(), wanted)) {
            let name = self.path().filter(|_| matches!(wanted, Wanted::NewFile(_)));
            let name = name.as_deref().and_then(Path::file_name);
            answer = Some(chosen.map(|chosen| name.map_or(chosen.clone(), |name| chosen.join(name))));
            self.explorer = None;
        }
        if let Some(path) = answer.flatten() {
            self.line.text = path.display().to_string();
        }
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
            None if is_link(&path.to_string_lossy()) => None,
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
            None => (
                "Open a pack",
                "A folder can be edited. A zip can be played, and modded. You can also paste a link to a mod.",
                "Open",
                &[FOLDER, ZIP],
            ),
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
