//! Importing a spreadsheet, a Tiled map or another program's scenarios: what would change, before it does.

use std::path::{Path, PathBuf};

use authoring::{Import, Snapshot, is_importable, packs_for};
use content::diagnostic::{Code, Diagnostic};
use eframe::egui::{Label, ScrollArea, TextStyle, Ui};
use platform::host::Wanted;
use platform::storage;

use super::path::{Browse, PathField};
use super::{Dialog, Verdict, buttons};
use crate::background::BackgroundTask;
use crate::command::{Command, Question};
use crate::scope::Scope;
use crate::session::BattleRequest;
use crate::theme::{GAP, Palette};
use crate::widgets::{heading, problem};

const FILE: Browse =
    ("Choose a file…", Wanted::File("Spreadsheet, map or scenario", &["xlsx", "csv", "tsv", "tmx", "tmj", "json"]));
/// The problems that are listed. The command lists them all.
const MOST_PROBLEMS: usize = 50;
const REPLACE: &str = "Let the sheet win where it is at odds with my mod";
const LIST_HEIGHT: f32 = 22.0 * GAP;

/// What was found in a file.
struct Finding {
    file: PathBuf,
    /// It has no edit if there is no mod to hold one.
    import: Import,
    /// A game that suits the file, and is not open.
    elsewhere: Option<String>,
}

pub struct ImportDialog {
    path: PathField,
    /// Whether to read the file as soon as the packs have been.
    is_due: bool,
    /// The spreadsheet whose cells the user has asked to win over the mod's own values.
    replacing: Option<PathBuf>,
    reading: BackgroundTask<Finding>,
    finding: Option<Finding>,
}

impl ImportDialog {
    pub fn new(file: Option<&Path>) -> Self {
        let path = file.map(PathField::at).unwrap_or_default();
        Self { path, is_due: file.is_some(), replacing: None, reading: BackgroundTask::default(), finding: None }
    }

    fn read(&mut self, ui: &Ui, scope: Option<Scope<'_>>, file: PathBuf) {
        let open = scope.and_then(|scope| Some((scope.state.setup.clone(), scope.snapshot()?.clone())));
        (self.is_due, self.finding) = (false, None);
        let replaces = self.replacing.as_ref() == Some(&file);
        self.reading = BackgroundTask::start(ui.ctx(), move || {
            let modded = open.as_ref().filter(|(_, snapshot)| snapshot.own().is_some());
            let mut import =
                modded.map(|(setup, snapshot)| Import::replacing(&file, setup, snapshot, replaces)).unwrap_or_default();
            let packs = if import.edit.is_some() || has_conflicts(&import) { Ok(Vec::new()) } else { packs_for(&file) };
            let packs = packs.map_err(|problem| import.diagnostics.extend(modded.is_none().then_some(*problem)));
            let is_open =
                |id: &String| open.iter().flat_map(|(_, snapshot)| snapshot.packs()).any(|pack| pack.id == *id);
            Finding { file, import, elsewhere: packs.unwrap_or_default().pop().filter(|id| !is_open(id)) }
        });
    }
}

fn has_conflicts(import: &Import) -> bool {
    import.diagnostics.iter().any(|problem| problem.code == Code::SheetConflict)
}

impl Finding {
    fn reopened_in(&self, game: &str) -> Verdict {
        Verdict::Done(vec![Command::Open(game.into()), Command::Ask(Question::Import(Some(self.file.clone())))])
    }

    fn accepted(&self) -> Verdict {
        let Import { edit, scenario, map, .. } = self.import.clone();
        let Some(edit) = edit else { return Command::Ask(Question::ModForImport(self.file.clone())).into() };
        let shown = scenario.map(|id| Command::Cue(BattleRequest::Scenario(id))).or(map.map(Command::Paint));
        Verdict::Done([Command::Edit(edit)].into_iter().chain(shown).collect())
    }

    fn list(&self, ui: &mut Ui) {
        let Import { edit, changes, diagnostics, .. } = &self.import;
        if edit.is_some() {
            ui.strong(match changes.len() {
                0 => "This file has nothing new for your mod.".into(),
                1 => "This makes 1 change, which Undo takes back:".into(),
                count => format!("This makes {count} changes, which one Undo takes back:"),
            });
            let lines = |ui: &mut Ui, rows| {
                changes
                    .get(rows)
                    .into_iter()
                    .flatten()
                    .for_each(|line: &String| _ = ui.add(Label::new(line).truncate()))
            };
            let list = ScrollArea::vertical().id_salt("changes").max_height(LIST_HEIGHT).auto_shrink([false, true]);
            list.show_rows(
                ui,
                ui.text_style_height(&TextStyle::Body),
                changes.len(),
                |ui, rows: std::ops::Range<usize>| lines(ui, rows),
            );
        } else if !diagnostics.is_empty() {
            ui.strong("Nothing is imported until this is mended. Save the file, then read it again.");
        }
        let mut problems: Vec<&Diagnostic> = diagnostics.iter().collect();
        problems.sort_by_key(|problem| problem.severity);
        ScrollArea::vertical().id_salt("problems").max_height(LIST_HEIGHT).auto_shrink([false, true]).show(ui, |ui| {
            problems.iter().take(MOST_PROBLEMS).for_each(|found| problem(ui, found));
            if let Some(more) = problems.len().checked_sub(MOST_PROBLEMS + 1) {
                ui.weak(format!("And {} more.", more + 1));
            }
        });
    }
}

impl Dialog for ImportDialog {
    fn show(&mut self, ui: &mut Ui, scope: Option<Scope<'_>>) -> Verdict {
        heading(ui, "Import a file");
        ui.label("A spreadsheet (.xlsx or .csv), a map from Tiled (.tmx or .tmj), or scenarios in JSON.");
        let field = self.path.show(ui, "Path", &[FILE]);
        let objection = self.path.path().and_then(|path| match path {
            path if !storage::exists(&path) => Some("There is nothing at this path."),
            path if storage::is_folder(&path) => Some("This folder is not a pack: it has no pack.yaml."),
            path if !storage::is_file(&path) || !is_importable(&path) => {
                Some("This is not a kind of file that can be imported.")
            }
            _ => None,
        });
        objection.iter().for_each(|objection| _ = ui.colored_label(Palette::of(ui).warning, *objection));
        let file = self.path.path().filter(|_| objection.is_none());
        self.is_due &= file.is_some();
        // Enter then takes the next step.
        let found = self.reading.take().inspect(|_| field.request_focus());
        self.finding = found.or(self.finding.take()).filter(|finding| Some(&finding.file) == file.as_ref());
        let is_ready = scope.is_none_or(|scope| scope.snapshot().is_some() && scope.session.is_settled());
        if let Some(file) = file.clone().filter(|_| self.is_due && is_ready) {
            self.read(ui, scope, file);
        }
        if self.is_due || self.reading.is_under_way() {
            ui.weak("Reading…");
            return buttons(ui, "Import", None, None::<fn() -> Verdict>);
        }
        let has_errors = |finding: &Finding| finding.import.diagnostics.iter().any(Diagnostic::is_error);
        if let Some(finding) = &self.finding {
            let has_mod = scope.and_then(|scope| scope.snapshot()).and_then(Snapshot::own).is_some();
            match (&finding.elsewhere, scope) {
                (Some(game), None) => return finding.reopened_in(game),
                (None, Some(_)) if !has_mod && !has_errors(finding) => return finding.accepted(),
                _ => finding.list(ui),
            }
            if let Some(game) =
                finding.elsewhere.as_ref().filter(|_| scope.is_some_and(|scope| scope.state.unsaved().is_empty()))
            {
                ui.label(format!("It looks like a file for {game}, which is not open."));
                if ui.button(format!("Open {game} for it")).clicked() {
                    return finding.reopened_in(game);
                }
            }
            let mut replaces = self.replacing.as_ref() == Some(&finding.file);
            if (replaces || has_conflicts(&finding.import)) && ui.checkbox(&mut replaces, REPLACE).changed() {
                (self.replacing, self.is_due) = (replaces.then(|| finding.file.clone()), true);
                ui.ctx().request_repaint();
            }
            let is_worth_it = finding.import.edit.is_none() || !finding.import.changes.is_empty();
            if !has_errors(finding) && is_worth_it {
                return buttons(ui, "Import", Some(&field), Some(|| finding.accepted()));
            }
        }
        let name = if self.finding.is_some() { "Read it again" } else { "See what it changes" };
        let is_due = &mut self.is_due;
        let read = || {
            *is_due = true;
            Verdict::Undecided
        };
        buttons(ui, name, Some(&field), file.map(|_| read))
    }
}
