//! What a link to a mod opens: whose it is and where from, and what may be done with it.

use std::path::{Path, PathBuf};

use content::diagnostic::Outcome;
use eframe::egui::{Context, ScrollArea, Ui};
use exchange::sharing::Parcel;
use platform::host;

use super::installed::about;
use super::job::Task;
use super::report::JobReport;
use crate::command::Command;
use crate::dialogs::{Dialog, Verdict};
use crate::form::from_right;
use crate::scope::Scope;
use crate::theme::LIST_HEIGHT;
use crate::widgets::{card, heading, main_button};

pub struct Invitation {
    home: PathBuf,
    workshop: PathBuf,
    task: Task<Parcel>,
    parcel: Option<Parcel>,
    report: JobReport,
}

impl Invitation {
    pub fn new(context: &Context, link: &str, home: &Path, workshop: PathBuf) -> Self {
        let link = link.to_owned();
        let task = Task::start(context, home, move |data| data.receive(&link));
        Self { home: home.to_owned(), workshop, task, parcel: None, report: JobReport::default() }
    }

    /// Neither way touches anything that the user has.
    fn accept(&self, parcel: &Parcel, is_to_edit: bool) -> Outcome<Vec<Command>> {
        let mut zips = parcel.keep(&self.home)?;
        let zip = zips.pop().unwrap_or_default();
        let bases = zips.iter().map(|zip| zip.display().to_string()).collect();
        let pack = if is_to_edit { parcel.unpack(&self.workshop).inspect(|_| host::forget_link())? } else { zip };
        let open = if is_to_edit { Command::Open } else { Command::OpenToPlay }(pack.display().to_string());
        Ok(vec![Command::Bases(pack, bases), open])
    }
}

fn describe(ui: &mut Ui, parcel: &Parcel) {
    let release = &parcel.release;
    card(ui, |ui| {
        ui.strong(format!("{} {}", release.title(), release.version));
        about(ui, release);
        if release.authors.is_empty() {
            ui.weak("It does not say who made it.");
        }
        parcel.companions().for_each(|other| drop(ui.label(format!("It comes with {}.", other.title()))));
    });
    ui.label(
        parcel.source.as_ref().map_or("It came inside the link.".into(), |source| format!("It came from {source}")),
    );
}

impl Dialog for Invitation {
    fn show(&mut self, ui: &mut Ui, _: Option<Scope<'_>>) -> Verdict {
        if let Some(done) = self.task.take() {
            (self.parcel, self.report) = done;
        }
        let has_failed = self.parcel.is_none() && !self.task.is_under_way();
        heading(ui, if has_failed { "This link cannot be opened" } else { "You have been sent a mod" });
        if self.task.is_under_way() {
            self.task.show(ui);
        }
        // A long description must not push the buttons out of sight.
        ScrollArea::vertical().max_height(LIST_HEIGHT).show(ui, |ui| {
            self.parcel.iter().for_each(|parcel| describe(ui, parcel));
            self.report.show(ui);
        });
        if self.parcel.is_some() {
            ui.weak("A mod cannot reach your files or the web. Make it mine gives you a copy to change.");
        }
        let row = |ui: &mut Ui| {
            let plays = self.parcel.is_some() && ui.add(main_button(ui, "Play")).clicked();
            (plays, self.parcel.is_some() && ui.button("Make it mine").clicked(), ui.button("Close").clicked())
        };
        let (plays, edits, is_closed) = ui.horizontal(|ui| from_right(ui, row)).inner;
        match self.parcel.as_ref().filter(|_| plays || edits).map(|parcel| self.accept(parcel, edits)) {
            Some(Ok(commands)) => return Verdict::Done(commands),
            Some(Err(failure)) => self.report = JobReport::of(vec![*failure]),
            None if is_closed => {
                host::forget_link();
                return Verdict::Cancelled;
            }
            None => {}
        }
        Verdict::Undecided
    }

    /// A stray click would lose the link.
    fn is_busy(&self) -> bool {
        true
    }
}
