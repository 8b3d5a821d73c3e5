//! The Balance panel: a study's win rates, measured again in the background whenever the packs change.

mod heat;
mod job;
mod meter;
mod table;
mod tuning;

use std::path::PathBuf;

use authoring::kinds::{FACTIONS, SCENARIOS, STUDIES};
use authoring::{EntryId, Listed, Snapshot};
use content::diagnostic::Outcome;
use content::pack::free_name;
use eframe::egui::{Button, ProgressBar, ScrollArea, Ui};
use lab::SweepRequest;

use self::heat::{HeatCell, heat_map};
use self::meter::{MeasuredGame, Measurement, Meter, MeterRequest};
use self::table::table;
use self::tuning::TuningPanel;
use crate::command::{Command, Question, Verb};
use crate::scope::{Scope, bare};
use crate::theme::{GAP, Palette};
use crate::widgets::{self, PickerItem, heading, main_button, opener, picker};

const PICKER_WIDTH: f32 = 21.0 * GAP;
/// "More battles" multiplies them by this.
const MORE: u32 = 4;
const MOST_INVITED: usize = 3;

#[derive(Default)]
pub struct Balance {
    /// A study or a scenario.
    subject: Option<EntryId>,
    battles: Option<u32>,
    /// What changes are measured from, as the user has chosen it for all subjects.
    chosen: Option<MeasuredGame>,
    /// The same, for this subject.
    before: Option<MeasuredGame>,
    meter: Meter,
    selected: Option<HeatCell>,
    is_tuning_shown: bool,
    tuning: TuningPanel,
    /// The load for which the tuning has read the study.
    read_at: Option<u64>,
    saved: Option<Outcome<PathBuf>>,
}

/// The studies and then the scenarios, the user's own first among each.
fn subjects(snapshot: &Snapshot) -> impl Iterator<Item = &EntryId> {
    let of_kind = |(kind, is_own)| {
        let usable = snapshot
            .entries(kind)
            .iter()
            .filter(move |entry| entry.is_own == is_own && !entry.is_abstract && !entry.is_deleted);
        usable.map(|listed| &listed.entry)
    };
    [(STUDIES, true), (STUDIES, false), (SCENARIOS, true), (SCENARIOS, false)].into_iter().flat_map(of_kind)
}

/// The packs beneath the user's own, if it is a mod.
fn unmodded(snapshot: &Snapshot) -> Option<MeasuredGame> {
    let others = snapshot.packs().into_iter().filter(|pack| !pack.is_own);
    let names: Vec<String> =
        others.map(|pack| pack.location.map_or(pack.id, |path| path.to_string_lossy().into())).collect();
    (snapshot.own().is_some() && !names.is_empty()).then_some(MeasuredGame::Named(names))
}

/// The packs without the mod, if that changes anything and does not itself decide what is fought.
fn usual_before(scope: Scope<'_>, subject: &EntryId) -> Option<MeasuredGame> {
    let (snapshot, listed) = (scope.snapshot()?, scope.listed(subject)?);
    let has_changes = snapshot.files().iter().filter(|file| file.is_own).nth(1).is_some();
    unmodded(snapshot).filter(|_| has_changes && !listed.is_own && !listed.is_patched)
}

/// Offers to add the user's factions to a study of factions that lacks them.
fn invitation(ui: &mut Ui, snapshot: &Snapshot, subject: &EntryId) -> Option<Command> {
    let members = snapshot.value(subject, &[FACTIONS.into()])?;
    let members = members.as_array().filter(|members| !members.is_empty())?;
    let is_left_out =
        |listed: &&Listed| listed.is_own && !listed.is_abstract && !members.contains(&listed.entry.id.as_str().into());
    let invite = |listed: &Listed| {
        let row = |ui: &mut Ui| {
            ui.label(format!("{} is not in this study.", listed.name));
            let help = "Buys it a fleet for each budget that it can spend, which you can change under Fleets";
            ui.add(main_button(ui, format!("Add {}", listed.name))).on_hover_text(help).clicked()
        };
        ui.horizontal_wrapped(row).inner.then(|| Command::OnEntry(Verb::Measure, listed.entry.clone()))
    };
    snapshot.choices(FACTIONS).into_iter().filter(is_left_out).take(MOST_INVITED).map(invite).fold(None, Option::or)
}

impl Balance {
    /// Stops measuring while it is out of sight. A search goes on.
    pub fn rest(&mut self) {
        self.meter.rest();
    }

    /// What has been chosen to be measured.
    pub fn subject(&self) -> Option<&EntryId> {
        self.subject.as_ref()
    }

    pub fn measure(&mut self, subject: EntryId) {
        if self.subject.as_ref() != Some(&subject) {
            *self = Self { subject: Some(subject), chosen: self.chosen.take(), ..Self::default() };
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        let Some((snapshot, game)) = scope.snapshot().and_then(|snapshot| Some((snapshot, snapshot.game()?))) else {
            self.rest();
            ui.weak("Balance is measured once the packs have loaded without errors.");
            return Vec::new();
        };
        let found = subjects(snapshot).find(|subject| Some(*subject) == self.subject.as_ref());
        if (found.is_none() || self.before.is_none()) && !scope.session.is_settled() {
            ui.weak("Getting ready…");
            return Vec::new();
        }
        let Some(subject) = found.or(subjects(snapshot).next()) else {
            ui.weak("There is no scenario to measure yet.");
            return Vec::new();
        };
        self.subject = Some(subject.clone());
        let now = MeasuredGame::Loaded(scope.state.loads, game.clone());
        let usual = || self.chosen.clone().or_else(|| usual_before(scope, subject)).unwrap_or(now.clone());
        let before = self.before.get_or_insert_with(usual).clone();
        let request = SweepRequest { battles: self.battles, ..SweepRequest::of(&subject.id) };
        self.tuning.receive();
        match self.tuning.is_searching() {
            true => self.meter.rest(),
            false => self.meter.follow(ui.ctx(), MeterRequest { request: request.clone(), now: now.clone(), before }),
        }
        if self.read_at.replace(scope.state.loads) != Some(scope.state.loads) {
            self.tuning.take_up(&game.show(&format!("{STUDIES}.{}", subject.id)).unwrap_or_default());
        }

        let mut commands = Vec::new();
        ui.horizontal_wrapped(|ui| commands.extend(self.bar(ui, snapshot, subject, now)));
        commands.extend(invitation(ui, snapshot, subject));
        ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            if self.is_tuning_shown {
                commands.extend(self.tuning.show(ui, scope, game, &request));
                ui.separator();
            }
            commands.extend(self.results(ui, scope));
        });
        commands
    }

    fn bar(&mut self, ui: &mut Ui, snapshot: &Snapshot, subject: &EntryId, now: MeasuredGame) -> Option<Command> {
        let button = opener(ui, "What to measure", Some(bare(&subject.id)), PICKER_WIDTH)
            .on_hover_text("A study, or a scenario");
        let choice = |id: &EntryId| {
            let note = if id.kind == STUDIES { "study" } else { "scenario" };
            PickerItem { name: bare(&id.id).into(), note: note.into(), value: Some(id.clone()) }
        };
        let new = PickerItem { name: "New study…".into(), note: String::new(), value: None };
        let mut command = match picker(&button, || subjects(snapshot).map(choice).chain([new])) {
            Some(Some(subject)) => {
                self.measure(subject);
                None
            }
            Some(None) => Some(Command::Ask(Question::NewEntry(Some(STUDIES.into())))),
            None => None,
        };
        command = ui
            .button("Edit")
            .on_hover_text("Show it in the inspector")
            .clicked()
            .then(|| Command::inspect(subject))
            .or(command);

        let current = if matches!(self.before, Some(MeasuredGame::Named(_))) {
            "Since: without my mod"
        } else {
            "Since: my mark"
        };
        let button =
            opener(ui, "Compare with", Some(current), PICKER_WIDTH).on_hover_text("What changes are measured from");
        let choices = || {
            let mark = PickerItem { name: "Mark the packs as they are now".into(), note: String::new(), value: now };
            [mark].into_iter().chain(unmodded(snapshot).map(|value| PickerItem {
                name: "Without my mod".into(),
                note: String::new(),
                value,
            }))
        };
        if let Some(edition) = picker(&button, choices) {
            (self.chosen, self.before) = (Some(edition.clone()), Some(edition));
        }
        let tune = ui.add(Button::new("Tune…").selected(self.is_tuning_shown));
        self.is_tuning_shown ^= tune.on_hover_text("Search for the values that balance it").clicked();
        command
    }

    fn results(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Option<Command> {
        if let Some(problem) = &self.meter.trouble {
            widgets::problem(ui, problem);
            return None;
        }
        let Some(Measurement { report, game: measured, progress: (done, all), is_new }) = &self.meter.reading else {
            ui.weak("Fighting the first battles…");
            return None;
        };
        let findings = report.latest();
        let tiles = |ui: &mut Ui| {
            ui.multiply_opacity(if self.meter.is_stale { 0.45 } else { 1.0 });
            heat_map(ui, findings, self.selected.as_ref())
        };
        let clicked = ui.scope(tiles).inner;
        self.selected = clicked.clone().or(self.selected.take());
        ui.horizontal_wrapped(|ui| {
            if self.meter.is_stale || !report.complete {
                let share = *done as f32 / (*all).max(1) as f32;
                let bar = match self.meter.is_stale {
                    true => ProgressBar::new(0.0).text("Measuring again…"),
                    false => ProgressBar::new(share).text(format!("Measuring: {:.0}%", share * 100.0)),
                };
                ui.add(bar.desired_width(PICKER_WIDTH));
                return;
            }
            ui.label(format!("Measured in {} battles.", findings.battles));
            if ui.button("More battles").on_hover_text("Four times as many, which halves the intervals").clicked() {
                let fewest =
                    findings.pairings.iter().map(|pairing| pairing.battles).min().unwrap_or(1).clamp(1, 250_000);
                self.battles = Some(fewest as u32 * MORE);
            }
            if let Some(home) = scope.state.setup.home.as_ref().filter(|_| ui.button("Save report").clicked()) {
                let file = free_name(&home.join("reports").join(format!("{}.html", bare(&report.subject))));
                self.saved = Some(report.write_html(&file).map(|()| file));
            }
        });
        match &self.saved {
            Some(Ok(file)) => drop(ui.weak(format!("Saved {}", file.display()))),
            Some(Err(problem)) => widgets::problem(ui, problem),
            None => {}
        }
        let mut command = None;
        if let Some(problem) = report.problems().first() {
            widgets::problem(ui, problem);
            ui.weak(format!("Scripts failed in {} battles, which no figure counts.", findings.failed));
            command = problem.place.clone().filter(|_| ui.button("Show the line").clicked()).map(Command::OpenPlace);
        }
        if let Some(cell) = self.selected.as_ref().and_then(|(row, column)| findings.cell(row, column)) {
            ui.separator();
            ui.horizontal_wrapped(|ui| {
                heading(ui, &cell.name);
                if let Some(battle) =
                    cell.typical.as_ref().filter(|_| ui.add(main_button(ui, "Watch a typical battle")).clicked())
                {
                    command = Some(Command::Watch(measured.clone(), battle.clone()));
                }
            });
            let summary = ui.label(cell.summary());
            clicked.iter().for_each(|_| summary.scroll_to_me(None));
            cell.tables().iter().for_each(|shown| table(ui, shown));
            ui.separator();
        } else {
            let palette = Palette::of(ui);
            let change =
                if *is_new { "It is new, so no change is shown." } else { "A boxed change is more than noise." };
            ui.colored_label(
                palette.faint,
                format!(
                    "Each bar is a 95% interval, on a line from 0 to 100%. {change} Click a cell to see why it wins."
                ),
            );
        }
        findings.remarks().into_iter().for_each(|remark| drop(ui.label(remark)));
        findings.price.iter().for_each(|price| table(ui, &price.table()));
        command
    }
}
