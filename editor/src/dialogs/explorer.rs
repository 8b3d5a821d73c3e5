//! A file chooser of our own, for a desktop that has none, and for the files that a browser keeps.

use std::path::{Path, PathBuf};

use eframe::egui::{Button, Context, Frame, Id, Label, Modal, ScrollArea, Ui};
use platform::host::Wanted;
use platform::storage;

use super::{Verdict, buttons};
use crate::theme::{DIALOG_WIDTH, GAP, LIST_HEIGHT, Palette, ROW_HEIGHT};
use crate::widgets::{ListRow, heading};

/// One folder's list.
pub struct Explorer {
    pub folder: PathBuf,
    /// The file that has been clicked.
    pub chosen: Option<PathBuf>,
    /// Those of the files that are listed, or `None` for all.
    endings: Option<&'static [&'static str]>,
    /// With whether each is a folder.
    entries: Vec<(bool, PathBuf)>,
}

impl Explorer {
    /// It opens on the nearest folder that there is.
    pub fn new(near: Option<&Path>, endings: Option<&'static [&'static str]>) -> Self {
        let near = near.map(storage::absolute).or_else(storage::documents_folder).unwrap_or_default();
        let mut explorer = Self { folder: PathBuf::new(), chosen: None, endings, entries: Vec::new() };
        explorer.enter(&near);
        explorer
    }

    pub fn enter(&mut self, near: &Path) {
        self.folder = near.ancestors().find(|path| storage::is_folder(path)).unwrap_or(near).to_owned();
        let suits = |path: &Path| {
            let ending = path.extension().unwrap_or_default();
            self.endings.is_none_or(|endings| endings.iter().any(|wanted| ending.eq_ignore_ascii_case(wanted)))
        };
        let entries = storage::entries(&self.folder).filter(|path| !name(path).starts_with('.'));
        let entries = entries.map(|path| (storage::is_folder(&path), path));
        (self.entries, self.chosen) = (entries.filter(|(is_folder, path)| *is_folder || suits(path)).collect(), None);
        self.entries.sort_by_cached_key(|(is_folder, path)| (!is_folder, name(path).to_lowercase()));
    }

    /// Says whether a file was clicked twice.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        let (mut entered, mut is_taken) = (None, false);
        ui.horizontal(|ui| {
            let above = self.folder.parent();
            entered = above.filter(|_| ui.add(Button::new("Up")).clicked()).map(Path::to_owned);
            ui.add(Label::new(self.folder.display().to_string()).truncate());
        });
        let rows = |ui: &mut Ui, rows| {
            for (is_folder, path) in self.entries.get(rows).into_iter().flat_map(<[_]>::iter) {
                let (note, colour) = if *is_folder { ("folder", Some(Palette::of(ui).info)) } else { ("", None) };
                let is_selected = self.chosen.as_ref() == Some(path);
                let row = ListRow { name: &name(path), note, colour, is_selected, ..ListRow::default() }.show(ui);
                *(if *is_folder { &mut entered } else { &mut self.chosen }) = match row.clicked() {
                    true => Some(path.clone()),
                    false => continue,
                };
                is_taken = !is_folder && row.double_clicked();
            }
        };
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let list = ScrollArea::vertical().id_salt(&self.folder).auto_shrink(false);
            list.min_scrolled_height(LIST_HEIGHT).max_height(LIST_HEIGHT).show_rows(
                ui,
                ROW_HEIGHT,
                self.entries.len(),
                rows,
            );
        });
        entered.iter().for_each(|folder| self.enter(folder));
        is_taken
    }

    /// Over whatever dialog is open. Once it is over, gives the choice, if there is one.
    pub fn ask(&mut self, context: &Context, wanted: Wanted) -> Option<Option<PathBuf>> {
        let frame = Frame::popup(&context.global_style()).inner_margin(2.0 * GAP);
        let modal = Modal::new(Id::unique("explorer")).frame(frame).show(context, |ui| {
            ui.set_width(DIALOG_WIDTH);
            let is_for_file = matches!(wanted, Wanted::File(..));
            heading(ui, if is_for_file { "Choose a file" } else { "Choose a folder" });
            let is_taken = self.show(ui);
            let choice = if is_for_file { self.chosen.clone() } else { Some(self.folder.clone()) };
            let name = if is_for_file { "Use this file" } else { "Use this folder" };
            match buttons(ui, name, None, choice.as_ref().map(|_| || Verdict::Done(Vec::new()))) {
                Verdict::Cancelled => Some(None),
                Verdict::Undecided if !is_taken => None,
                _ => Some(choice),
            }
        });
        modal.should_close().then_some(None).or(modal.inner)
    }
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
