//! Writing entries to a spreadsheet, to be changed there and imported again.

use std::path::PathBuf;

use authoring::{Snapshot, export};
use content::diagnostic::Outcome;
use content::pack::free_name;
use eframe::egui::Ui;
use platform::host::{self, Wanted};

use super::path::{Browse, PathField};
use super::{Dialog, Verdict, buttons};
use crate::background::BackgroundTask;
use crate::scope::Scope;
use crate::theme::Palette;
use crate::widgets::{heading, in_words, main_button, problem};

const FILE: Browse = ("Choose where…", Wanted::NewFile(&[("Workbook", &["xlsx"]), ("CSV", &["csv"])]));

#[derive(Default)]
pub struct ExportDialog {
    /// `None` until the dialog is first shown.
    path: Option<PathField>,
    kinds: Vec<String>,
    writing: BackgroundTask<Outcome<PathBuf>>,
    outcome: Option<Outcome<PathBuf>>,
}

impl Dialog for ExportDialog {
    fn show(&mut self, ui: &mut Ui, scope: Option<Scope<'_>>) -> Verdict {
        let Some((scope, snapshot)) = scope.and_then(|scope| Some((scope, scope.snapshot()?))) else {
            return Verdict::Cancelled;
        };
        let mut known: Vec<String> = snapshot.kinds().into_iter().map(|kind| kind.name).collect();
        known.retain(|kind| kind != "tests" && Snapshot::game(snapshot).is_none_or(|game| game.list(kind).is_ok()));
        self.outcome = self
            .writing
            .take()
            .inspect(|written| written.iter().for_each(|file| host::hand_over(file)))
            .or(self.outcome.take());
        heading(ui, "Export to a spreadsheet");
        if let Some(Ok(file)) = &self.outcome {
            ui.label(host::outbox().map_or(format!("Wrote {}", file.display()), |_| "It is in your downloads.".into()));
            ui.label("Change it and save it, then drop it on this window. Only what you edit goes into your mod.");
            return if ui.add(main_button(ui, "Close")).clicked() { Verdict::Cancelled } else { Verdict::Undecided };
        }
        let path = self.path.get_or_insert_with(|| {
            self.kinds.extend(scope.selected.map(|entry| entry.kind.clone()).filter(|kind| known.contains(kind)));
            let name = snapshot.packs().pop().map(|pack| pack.id).unwrap_or_default();
            PathField::at(&free_name(&host::outbox().unwrap_or(scope.settings.workshop()).join(format!("{name}.xlsx"))))
        });
        ui.strong("Which kinds? Each has a sheet of its own.");
        ui.horizontal_wrapped(|ui| {
            for kind in &known {
                let mut is_chosen = self.kinds.contains(kind);
                if ui.checkbox(&mut is_chosen, in_words(kind)).changed() {
                    self.kinds.retain(|other| other != kind);
                    self.kinds.extend(is_chosen.then(|| kind.clone()));
                }
            }
        });
        ui.strong("Where does it go? Its name ends in .xlsx or .csv.");
        let (field, file, palette) = (path.show(ui, "File", &[FILE]), path.path(), Palette::of(ui));
        match (&self.outcome, snapshot.game()) {
            (_, None) => drop(ui.colored_label(palette.error, "The packs have errors, which must be mended first.")),
            (Some(Err(failure)), _) => problem(ui, failure),
            _ => {}
        }
        let job = file.zip(snapshot.game().cloned()).filter(|_| !self.kinds.is_empty() && !self.writing.is_under_way());
        let (context, kinds, writing) = (ui.ctx().clone(), self.kinds.clone(), &mut self.writing);
        let write = job.map(|(file, game)| {
            move || {
                *writing = BackgroundTask::start(&context, move || export(&game, &kinds, &file).map(|_| file));
                Verdict::Undecided
            }
        });
        buttons(ui, "Export", Some(&field), write)
    }
}
