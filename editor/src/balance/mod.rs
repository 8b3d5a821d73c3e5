//! The Balance panel: win rates, measured again in the background whenever the packs change. And figures for other pages.

mod exploits;
mod figures;
mod heat;
mod inquiry;
mod job;
mod meter;
mod results;
mod table;
mod tuning;

use std::path::PathBuf;

use authoring::kinds::{FACTIONS, SCENARIOS, SPECIALS, STUDIES};
use authoring::{EntryId, Listed, Snapshot};
use content::diagnostic::Outcome;
use eframe::egui::{Button, ScrollArea, Ui};
use game::Game;
use lab::SweepRequest;

use self::exploits::ExploitPanel;
pub use self::figures::{FactionFigure, FormFigure, MatchupsFigure, WorthFigure};
use self::figures::{balance_button, has_worth, path_of};
use self::heat::HeatCell;
pub use self::job::LabErrand;
use self::meter::{Meter, MeterRequest, Since};
use self::tuning::TuningPanel;
use crate::command::{Command, Question};
use crate::scope::{Scope, bare};
use crate::theme::GAP;
use crate::widgets::{PickerItem, opener, picker};

const PICKER_WIDTH: f32 = 21.0 * GAP;
const MOST_BUTTONS: usize = 3;

#[derive(Default)]
pub struct Balance {
    /// A study, a scenario, a faction, a piece or a special.
    subject: Option<EntryId>,
    /// For a piece: whether to show every piece against every other.
    is_whole_table: bool,
    buys_all: bool,
    /// As the user has chosen it. Until then, pieces go without.
    stronger: Option<bool>,
    battles: Option<u32>,
    /// What changes are measured from, as the user has chosen it for all subjects.
    chosen: Option<Since>,
    /// The same, for this subject.
    before: Option<Since>,
    meter: Meter,
    worth: WorthFigure,
    selected: Option<HeatCell>,
    is_tuning_shown: bool,
    /// Whether a search for the faction's balance is to start as soon as it can.
    is_tuning_due: bool,
    tuning: TuningPanel,
    exploits: ExploitPanel,
    /// The load for which the tuning has read the study.
    read_at: Option<u64>,
    saved: Option<Outcome<PathBuf>>,
}

/// The user's own come first among each kind.
fn subjects<'a>(snapshot: &'a Snapshot, game: &Game) -> impl Iterator<Item = &'a Listed> + use<'a> {
    let [pieces, _] = lab::pieces_and_price(game);
    let of_kind = move |(kind, is_own)| {
        snapshot.entries(kind).iter().filter(move |it| it.is_own == is_own && !it.is_abstract && !it.is_deleted)
    };
    [STUDIES, SCENARIOS, FACTIONS, pieces, SPECIALS]
        .into_iter()
        .flat_map(|kind| [(kind, true), (kind, false)])
        .flat_map(of_kind)
}

fn own_factions(snapshot: &Snapshot) -> impl Iterator<Item = &Listed> {
    snapshot.entries(FACTIONS).iter().filter(|listed| listed.is_own && !listed.is_abstract && !listed.is_deleted)
}

/// The packs beneath the user's own, if it is a mod.
fn unmodded(snapshot: &Snapshot) -> Option<Since> {
    snapshot.own().filter(|_| snapshot.packs().len() > 1).map(|own| Since::Without(own.to_string()))
}

/// The packs without the mod, if that changes anything and does not itself decide what is fought.
fn usual_before(snapshot: &Snapshot, listed: &Listed) -> Option<Since> {
    let has_changes = snapshot.files().iter().filter(|file| file.is_own).nth(1).is_some();
    let decides = listed.is_own || (listed.is_patched && [STUDIES, SCENARIOS].contains(&listed.entry.kind.as_str()));
    unmodded(snapshot).filter(|_| has_changes && !decides)
}

impl Balance {
    /// Stops measuring while it is out of sight. A search goes on.
    pub fn rest(&mut self) {
        self.meter.inquiry.rest();
    }

    pub fn measure(&mut self, subject: EntryId) {
        if self.subject.as_ref() != Some(&subject) {
            *self =
                Self { subject: Some(subject), chosen: self.chosen.take(), stronger: self.stronger, ..Self::default() };
        }
    }

    /// Measures a faction, and searches for the figures that make it even.
    pub fn balance(&mut self, faction: EntryId) {
        self.measure(faction);
        (self.is_tuning_shown, self.is_tuning_due) = (true, !self.tuning.inquiry.is_under_way());
    }

    fn is_stronger_wanted(&self) -> bool {
        let is_table =
            self.subject.as_ref().is_some_and(|it| ![STUDIES, SCENARIOS, FACTIONS].contains(&it.kind.as_str()));
        self.stronger.unwrap_or(!is_table)
    }

    fn request(&self, snapshot: &Snapshot, subject: &EntryId) -> SweepRequest {
        let name = match subject.kind.as_str() {
            STUDIES | SCENARIOS => subject.id.clone(),
            kind if self.is_whole_table => kind.to_owned(),
            _ => path_of(subject),
        };
        // A game's own factions are in its studies if it wants them there.
        let guests = own_factions(snapshot).filter(|_| subject.kind == STUDIES && unmodded(snapshot).is_some());
        let is_own_study = snapshot.own().is_some_and(|own| subject.id.starts_with(&format!("{own}:")));
        let guests = guests.filter(|_| !is_own_study).map(|listed| listed.entry.id.clone()).collect();
        SweepRequest { battles: self.battles, guests, buys_all: self.buys_all, ..SweepRequest::of(&name) }
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        let Some((snapshot, game)) = scope.snapshot().and_then(|snapshot| Some((snapshot, snapshot.game()?))) else {
            self.rest();
            ui.weak("Balance is measured once the packs have loaded without errors.");
            return Vec::new();
        };
        let found = subjects(snapshot, game).find(|listed| Some(&listed.entry) == self.subject.as_ref());
        if (found.is_none() || self.before.is_none()) && !scope.session.is_settled() {
            ui.weak("Getting ready…");
            return Vec::new();
        }
        let Some(listed @ Listed { entry: subject, .. }) = found.or(subjects(snapshot, game).next()) else {
            ui.weak("There is no scenario to measure yet.");
            return Vec::new();
        };
        self.measure(subject.clone());
        let usual =
            || self.chosen.clone().or_else(|| usual_before(snapshot, listed)).unwrap_or_else(|| Since::now(game));
        let since = Some(self.before.get_or_insert_with(usual).clone());
        let request = self.request(snapshot, subject);
        if self.read_at.replace(scope.state.loads) != Some(scope.state.loads) {
            self.tuning.take_up(
                &game
                    .show(&format!("{STUDIES}.{}", subject.id))
                    .ok()
                    .filter(|_| subject.kind == STUDIES)
                    .unwrap_or_default(),
            );
        }
        if std::mem::take(&mut self.is_tuning_due) {
            self.tuning.start(ui, game, &request);
        }
        self.tuning.inquiry.receive();
        self.exploits.inquiry.receive();
        if self.tuning.inquiry.is_under_way() || self.exploits.inquiry.is_under_way() || subject.kind == SPECIALS {
            self.rest();
        } else {
            self.meter.follow(
                ui.ctx(),
                game,
                MeterRequest { request: request.clone(), since, stronger: self.is_stronger_wanted() },
            );
        }

        let mut commands = Vec::new();
        ui.horizontal_wrapped(|ui| commands.extend(self.bar(ui, scope, game, subject)));
        ui.horizontal_wrapped(|ui| commands.extend(self.options(ui, snapshot, game, subject)));
        ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            if self.is_tuning_shown {
                commands.extend(self.tuning.show(ui, scope, game, &request, subject.kind == FACTIONS));
                ui.separator();
            }
            if has_worth(game, subject) {
                commands.extend(self.worth.show(ui, scope, subject));
            }
            if subject.kind != SPECIALS {
                commands.extend(self.results(ui, scope));
            }
            if subject.kind == FACTIONS {
                ui.separator();
                commands.extend(self.exploits.show(ui, game, subject));
            }
        });
        commands
    }

    fn bar(&mut self, ui: &mut Ui, scope: Scope<'_>, game: &Game, subject: &EntryId) -> Option<Command> {
        let snapshot = scope.snapshot()?;
        let button = opener(ui, "What to measure", Some(bare(&subject.id)), PICKER_WIDTH)
            .on_hover_text("A study, a scenario, a faction, a piece or a special");
        let choice = |Listed { entry, .. }: &Listed| PickerItem {
            name: bare(&entry.id).into(),
            note: scope.noun(&entry.kind),
            value: Some(entry.clone()),
        };
        let new = PickerItem { name: "New study…".into(), note: String::new(), value: None };
        let chosen = picker(&button, || subjects(snapshot, game).map(choice).chain([new]));
        let is_edited = ui.button("Edit").on_hover_text("Show it in the inspector").clicked();

        let current =
            if matches!(self.before, Some(Since::Without(_))) { "Since: without my mod" } else { "Since: my mark" };
        let button =
            opener(ui, "Compare with", Some(current), PICKER_WIDTH).on_hover_text("What changes are measured from");
        let choice = |name: &str, value| PickerItem { name: name.into(), note: String::new(), value };
        let without = unmodded(snapshot).map(|since| choice("Without my mod", Some(since)));
        if let Some(since) =
            picker(&button, || [choice("Mark the packs as they are now", None)].into_iter().chain(without))
        {
            self.chosen = Some(since.unwrap_or_else(|| Since::now(game)));
            self.before.clone_from(&self.chosen);
        }
        if !has_worth(game, subject) {
            let tune = ui.add(Button::new("Tune…").selected(self.is_tuning_shown));
            self.is_tuning_shown ^= tune.on_hover_text("Search for the values that balance it").clicked();
        }
        match chosen {
            Some(Some(subject)) => self.measure(subject),
            Some(None) => return Some(Command::Ask(Question::NewEntry(Some(STUDIES.into())))),
            None => {}
        }
        is_edited.then(|| Command::inspect(subject))
    }

    fn options(&mut self, ui: &mut Ui, snapshot: &Snapshot, game: &Game, subject: &EntryId) -> Option<Command> {
        if subject.kind == SPECIALS {
            return None;
        }
        let mut command =
            (subject.kind == FACTIONS).then(|| balance_button(ui, "Balance my faction", subject)).flatten();
        let rows = self.meter.reading.as_ref().map(|reading| reading.report.latest().rows()).unwrap_or_default();
        let has_budgets = snapshot
            .value(subject, &["budgets".into()])
            .is_some_and(|it| it.as_array().is_some_and(|it| !it.is_empty()));
        let own = own_factions(snapshot).filter(|listed| has_budgets && rows.contains(&bare(&listed.entry.id)));
        for listed in own.take(MOST_BUTTONS) {
            command = balance_button(ui, &format!("Balance {}", listed.name), &listed.entry).or(command);
        }
        let mut stronger = self.is_stronger_wanted();
        let help = "Fight it again with a stronger computer player, and mark where the two disagree";
        if ui.checkbox(&mut stronger, "Stronger play too").on_hover_text(help).changed() {
            self.stronger = Some(stronger);
        }
        if has_budgets || (subject.kind == FACTIONS && game.engine_kind() == game::EngineKind::Fleet) {
            let help = "Buy varied forces from each roster, even where a fleet is written, so that every ship fights";
            ui.checkbox(&mut self.buys_all, "Buy all fleets").on_hover_text(help);
        }
        if has_worth(game, subject) {
            ui.checkbox(&mut self.is_whole_table, "Every one against every other");
        }
        command
    }
}
