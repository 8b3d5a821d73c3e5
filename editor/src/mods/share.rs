//! "Share this mod": checks the user's pack, says what is new in it, and gives it as a link or a zip.

use std::path::{Path, PathBuf};

use authoring::{Edit, EntryId, Setup};
use eframe::egui::{Button, CollapsingHeader, Context, Label, ScrollArea, TextEdit, Ui};
use exchange::sharing::{PackZip, Parcel, write_index};
use platform::{host, storage};

use super::job::Task;
use super::link::LinkPanel;
use super::report::{JobReport, notes, size};
use crate::command::{Command, MenuAction};
use crate::dialogs::{Dialog, FOLDER, PathField, Verdict, download};
use crate::form::from_right;
use crate::scope::Scope;
use crate::theme::{DIALOG_WIDTH, GAP, LIST_HEIGHT, Palette};
use crate::widgets::{heading, is_entered, main_button, problem};

const LAST_FOLDER: &str = "the folder that a mod was last zipped into";

#[derive(Default)]
pub struct Share {
    /// `None` until every edit has reached the disk, and the work can start.
    folder: Option<PathField>,
    task: Task<(PackZip, Parcel)>,
    link: Option<LinkPanel>,
    packed: Option<PackZip>,
    report: JobReport,
    version: String,
    keeps_index: bool,
    /// Whether the latest work is the writing of the zip, rather than its trial.
    is_for_real: bool,
}

impl Share {
    fn start(&mut self, context: &Context, setup: &Setup, target: PathBuf, is_for_real: bool) {
        let (Some(own), others) = (setup.own.clone(), setup.packs.clone()) else { return };
        let keeps_index = self.keeps_index && is_for_real;
        (self.is_for_real, self.report) = (is_for_real, JobReport::default());
        self.task = Task::start(context, setup.home.as_deref().unwrap_or(&own.clone()), move |data| {
            data.is_trial = !is_for_real;
            let packed = data.pack(&own, &others, &target.join(""), None)?;
            if keeps_index {
                let written = write_index(&target, &mut data.diagnostics);
                data.diagnostics.extend(written.err().map(|problem| *problem));
            }
            Ok((packed, data.parcel(&own.display().to_string(), &others)?))
        });
    }

    fn begin(&mut self, context: &Context, setup: &Setup) {
        let beside = || Some(storage::absolute(setup.own.as_ref()?).parent()?.join("shared"));
        let last = context.data(|data| data.get_temp(eframe::egui::Id::unique(LAST_FOLDER)));
        let target: PathBuf = host::outbox().or(last).or_else(beside).unwrap_or_default();
        (self.folder, self.keeps_index) = (Some(PathField::at(&target)), storage::exists(&target.join("index.json")));
        self.start(context, setup, target, false);
    }

    /// A problem's line can be gone to.
    fn problems(&self, ui: &mut Ui) -> Option<Command> {
        let each = |ui: &mut Ui, found: &content::diagnostic::Diagnostic| {
            problem(ui, found);
            found.place.clone().filter(|_| ui.link("Go to the line").clicked()).map(Command::OpenPlace)
        };
        let list = |ui: &mut Ui| self.report.problems.iter().map(|problem| each(ui, problem)).fold(None, Option::or);
        ScrollArea::vertical().id_salt("problems").max_height(LIST_HEIGHT / 2.0).show(ui, list).inner
    }

    /// The dialog opens afresh after an edit, to check the pack again.
    fn form(&mut self, ui: &mut Ui, id: &str) -> Option<Vec<Command>> {
        let (packed, palette, manifest) = (self.packed.as_ref()?, Palette::of(ui), EntryId::manifest(id));
        let (release, mut commands) = (&packed.release, None);
        let set = |version: String| {
            let edit = Edit::Set(vec![(manifest.field(&["version"]), version.into())]);
            Some(vec![Command::Edit(edit), MenuAction::Share.into()])
        };
        let tests = if packed.tests == 0 { "It has no tests." } else { "Its tests pass." };
        ui.colored_label(palette.good, format!("{} has no mistakes. {tests}", release.title()));
        ui.horizontal(|ui| {
            let label = ui.strong("Version");
            let field = ui.add(TextEdit::singleline(&mut self.version).desired_width(10.0 * GAP)).labelled_by(label.id);
            let typed = self.version.trim().parse().ok().filter(|typed| *typed != release.version);
            let advised = packed.news.as_ref().and_then(|news| news.honest_version()).or_else(|| packed.next_version());
            match typed.or(advised) {
                Some(version) if ui.button(format!("Call it {version}")).clicked() || is_entered(ui, &field) => {
                    commands = set(version.to_string());
                }
                _ => drop(ui.weak("Three numbers. Raise it each time that you share.")),
            }
        });
        if packed.replaces_other {
            let words = "That folder has other files under this version. Whoever has those gets no update.";
            ui.colored_label(palette.warning, words);
        }
        let blanks = [("name", &release.name), ("description", &release.description), ("licence", &release.license)];
        let blanks = blanks.into_iter().filter(|(_, text)| text.is_empty()).map(|(name, _)| name);
        let blanks: Vec<&str> = blanks.chain(release.authors.is_empty().then_some("author")).collect();
        ui.horizontal_wrapped(|ui| {
            if !blanks.is_empty() {
                ui.weak(format!("Players will see no {}.", blanks.join(", no ")));
            }
            if ui.link("Edit its details").clicked() {
                commands = Some(vec![Command::inspect(&manifest)]);
            }
        });
        commands
    }

    fn receipt(ui: &mut Ui, packed: &PackZip) {
        let path = packed.path.display().to_string();
        ui.colored_label(Palette::of(ui).good, format!("The zip is ready: {}", size(packed.size as u64)));
        ui.add(Label::new(host::outbox().map_or(&*path, |_| "It is in your downloads.")).selectable(true));
        ui.label("Send it any way you like. Whoever gets it drops it on Sandtable's window.");
        for needed in &packed.needs {
            ui.label(format!("They also need {} {}, as a zip or from an index.", needed.title(), needed.version));
        }
        ui.horizontal(|ui| {
            if host::outbox().is_none() && ui.button("Copy its path").clicked() {
                ui.ctx().copy_text(path);
            }
            if let Some(news) = packed.news.as_ref().filter(|_| ui.button("Copy release notes").clicked()) {
                ui.ctx().copy_text(news.markdown());
            }
        });
    }
}

impl Dialog for Share {
    fn show(&mut self, ui: &mut Ui, scope: Option<Scope<'_>>) -> Verdict {
        let Some((scope, id)) = scope.and_then(|scope| Some((scope, scope.state.own()?))) else {
            return Verdict::Cancelled;
        };
        ui.set_width(1.25 * DIALOG_WIDTH);
        heading(ui, "Share this mod");
        if let Some((done, report)) = self.task.take() {
            let (packed, parcel) = done.unzip();
            packed.iter().filter(|_| self.is_for_real).for_each(|packed| host::hand_over(&packed.path));
            let home = scope.state.setup.home.clone().unwrap_or_default();
            self.link = parcel.map(|parcel| LinkPanel::new(parcel, &home)).or(self.link.take());
            // A zip that could not be written can be tried in another folder.
            let earlier = self.packed.take().filter(|_| packed.is_none() && std::mem::take(&mut self.is_for_real));
            (self.packed, self.report) = (packed.or(earlier), report);
            self.packed.iter().for_each(|packed| self.version = packed.release.version.to_string());
        }
        let is_settled = scope.session.is_settled();
        if is_settled && !scope.state.unsaved().is_empty() {
            ui.label("What you have typed in Source is not saved yet, and would be left out.");
            let row =
                |ui: &mut Ui| (ui.add(main_button(ui, "Save and go on")).clicked(), ui.button("Cancel").clicked());
            return match ui.horizontal(|ui| from_right(ui, row)).inner {
                (true, _) => Verdict::Done(vec![MenuAction::Save.into(), MenuAction::Share.into()]),
                (_, true) => Verdict::Cancelled,
                _ => Verdict::Undecided,
            };
        }
        if self.folder.is_none() && is_settled {
            self.begin(ui.ctx(), &scope.state.setup);
        }
        let is_busy = self.task.is_under_way() || self.folder.is_none();
        let mut commands = None;
        match &self.packed {
            _ if is_busy => drop(ui.weak("Checking it, and running its tests…")),
            Some(packed) if self.is_for_real => Self::receipt(ui, packed),
            _ => commands = self.form(ui, id),
        }
        commands = self.problems(ui).map(|command| vec![command]).or(commands);
        let is_ready = !is_busy && self.packed.is_some() && !self.is_for_real;
        if let Some(news) = self.packed.as_ref().and_then(|packed| packed.news.as_ref()).filter(|_| !is_busy) {
            CollapsingHeader::new("What is new").show(ui, |ui| {
                ScrollArea::vertical().max_height(LIST_HEIGHT / 2.0).show(ui, |ui| notes(ui, &news.text()));
            });
        }
        if let Some(link) = self.link.as_mut().filter(|_| is_ready) {
            ui.separator();
            ui.strong("As a link");
            link.show(ui);
            ui.separator();
        }
        let own =
            scope.state.setup.own.as_ref().filter(|_| !is_busy && self.packed.is_none() && host::outbox().is_some());
        if let Some(Err(failure)) = own.filter(|_| ui.link("Download it as it is").clicked()).map(|own| download(own)) {
            self.report.problems.push(*failure);
        }
        if let Some(folder) = self.folder.as_mut().filter(|_| is_ready && host::outbox().is_none()) {
            ui.strong("As a zip, in this folder");
            folder.show(ui, "Folder", &[FOLDER]);
            ui.checkbox(&mut self.keeps_index, "Keep an index there, so that players who add the folder get updates");
        }
        let target = self.folder.as_ref().and_then(PathField::path);
        let row = |ui: &mut Ui| {
            let makes = is_ready && ui.add_enabled(target.is_some(), main_button(ui, "Make the zip")).clicked();
            if is_ready && ui.button("Publish as a web site…").clicked() {
                commands = Some(vec![MenuAction::Publish.into()]);
            }
            (makes, ui.add(Button::new(if is_ready { "Cancel" } else { "Close" })).clicked())
        };
        let (makes, is_closed) = ui.horizontal(|ui| from_right(ui, row)).inner;
        if let Some(target) = target.as_deref().filter(|_| makes).map(Path::to_owned) {
            ui.ctx().data_mut(|data| data.insert_temp(eframe::egui::Id::unique(LAST_FOLDER), target.clone()));
            self.start(ui.ctx(), &scope.state.setup, target, true);
        }
        commands.map_or(if is_closed { Verdict::Cancelled } else { Verdict::Undecided }, Verdict::Done)
    }
}
