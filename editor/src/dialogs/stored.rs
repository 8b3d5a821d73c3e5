//! The files that a browser keeps, which have no other way out, and the notice that it is not keeping them.

use std::path::{Path, PathBuf};

use content::diagnostic::{Diagnostic, Outcome};
use content::pack::free_name;
use eframe::egui::{Button, Frame, Panel, Ui};
use exchange::sharing::zip_folder;
use platform::{host, storage};

use super::explorer::{Explorer, name};
use super::{Dialog, Verdict};
use crate::command::{Command, MenuAction};
use crate::form::from_right;
use crate::scope::Scope;
use crate::theme::{GAP, Palette};
use crate::widgets::{heading, main_button, problem};
use crate::words::tr;

/// Hands over a file, or a folder as a zip.
pub fn download(path: &Path) -> Outcome<()> {
    let mut file = path.to_owned();
    if let Some(outbox) = host::outbox().filter(|_| storage::is_folder(path)) {
        let name = Some(name(path)).filter(|name| !name.is_empty()).unwrap_or("sandtable".into());
        file = free_name(&outbox.join(name + ".zip"));
        zip_folder(path, &file)?;
    }
    host::hand_over(&file);
    Ok(())
}

fn delete(path: &Path) {
    storage::entries(path).for_each(|inner| delete(&inner));
    let _ = storage::remove(path);
    storage::remove_if_empty(path);
}

/// A bar across the window, for as long as work is not being kept.
pub fn storage_notice(ui: &mut Ui, scope: Option<Scope<'_>>) -> Option<Command> {
    let (reason, palette) = (storage::trouble()?, Palette::of(ui));
    let frame = Frame::NONE.fill(palette.tinted(palette.error, 0.3)).inner_margin(GAP);
    let row = |ui: &mut Ui| {
        ui.strong(tr!("Your work is not being kept: {reason}. Download it before you close this page."));
        let own = scope.and_then(|scope| scope.state.setup.own.clone());
        let own = own.filter(|_| ui.add(main_button(ui, tr("Download this mod"))).clicked());
        let all = ui.button(tr("Download everything")).clicked().then(storage::home_folder).flatten();
        let has_failed = own.or(all).is_some_and(|folder| download(&folder).is_err());
        (ui.button(tr("Stored files…")).clicked() || has_failed).then_some(MenuAction::StoredFiles.into())
    };
    Panel::top("storage").frame(frame).show(ui, |ui| ui.horizontal_wrapped(row).inner).inner
}

pub struct StoredFiles {
    explorer: Explorer,
    /// What Delete has been pressed once for.
    doomed: Option<PathBuf>,
    failure: Option<Box<Diagnostic>>,
}

impl StoredFiles {
    pub fn new(workshop: &Path) -> Self {
        Self { explorer: Explorer::new(Some(workshop), None), doomed: None, failure: None }
    }
}

impl Dialog for StoredFiles {
    fn show(&mut self, ui: &mut Ui, _: Option<Scope<'_>>) -> Verdict {
        heading(ui, "Files in this browser");
        ui.label(
            "Your mods are in Sandtable, and saves and recordings in data. Clearing this site's data deletes them.",
        );
        self.explorer.show(ui);
        self.failure.iter().for_each(|failure| problem(ui, failure));
        let path = self.explorer.chosen.clone().unwrap_or(self.explorer.folder.clone());
        let name = path.parent().map_or("everything".into(), |_| name(&path));
        self.doomed.take_if(|doomed| *doomed != path);
        let row = |ui: &mut Ui| {
            let is_closed = ui.button("Close").clicked();
            if self.doomed.is_some() {
                self.doomed.take_if(|_| ui.button("Keep it").clicked());
                if ui.add(Button::new(format!("Yes, delete {name} for good")).truncate()).clicked() {
                    delete(&path);
                    self.explorer.enter(&path);
                }
                return is_closed;
            }
            if path.parent().is_some() && ui.button("Delete…").clicked() {
                self.doomed = Some(path.clone());
            }
            if ui.add(main_button(ui, format!("Download {name}")).truncate()).clicked() {
                self.failure = download(&path).err();
            }
            is_closed
        };
        if ui.horizontal(|ui| from_right(ui, row)).inner { Verdict::Cancelled } else { Verdict::Undecided }
    }
}
