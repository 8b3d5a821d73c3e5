//! Figures that any page can show beside what is being edited. Each measures in the background, and again after an edit.

use authoring::kinds::{FACTIONS, SPECIALS};
use authoring::{Edit, EntryId};
use content::diagnostic::listed;
use eframe::egui::{Button, RichText, Ui};
use game::Game;
use lab::{Answer, Question, ReportCell, SweepReport, SweepRequest, Unmeasured, WorthRequest, rate_in_words};

use super::inquiry::Inquiry;
use super::meter::{Meter, MeterRequest};
use crate::command::{Command, Verb};
use crate::scope::{Scope, bare};
use crate::theme::Palette;
use crate::widgets::{self, in_words, main_button};

/// A figure of an earlier edit is drawn so faint.
pub const STALE: f32 = 0.45;
/// A worth beside a form is measured to within this share, or for so many battles.
const PRECISION: (f64, u32) = (0.07, 1500);
/// A piece beats another if it wins this much more often than it loses.
const CLEAR_LEAD: f64 = 0.3;
const MOST_NAMED: usize = 4;

/// As the lab names an entry.
pub fn path_of(entry: &EntryId) -> String {
    format!("{}.{}", entry.kind, entry.id)
}

/// The game, if the entry is one in it that can fight.
fn game_with<'a>(scope: Scope<'a>, entry: &EntryId) -> Option<&'a Game> {
    scope.listed(entry).filter(|listed| !listed.is_abstract && !listed.is_deleted)?;
    scope.snapshot()?.game()
}

pub fn warn(ui: &mut Ui, unmeasured: &[Unmeasured]) {
    Unmeasured::warnings(unmeasured).iter().for_each(|warning| widgets::problem(ui, warning));
}

/// What a ship, a unit or a special is worth, with a button to make that its price.
#[derive(Default)]
pub struct WorthFigure {
    entry: Option<EntryId>,
    inquiry: Inquiry<()>,
}

impl WorthFigure {
    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>, entry: &EntryId) -> Option<Command> {
        if self.entry.as_ref() != Some(entry) {
            *self = Self { entry: Some(entry.clone()), ..Self::default() };
        }
        let game = game_with(scope, entry)?;
        let ((precision, battles), path) = (PRECISION, path_of(entry));
        self.inquiry.follow(ui.ctx(), game, (), |()| {
            Question::Worth(WorthRequest { precision, battles, ..WorthRequest::of(&path) })
        });
        let Some(Answer::Worth(worth)) = self.inquiry.answer() else {
            let why = self.inquiry.trouble().map(|problem| widgets::sentence(&problem.message));
            // As tall as an answer, so that the form below does not jump when that comes.
            ui.horizontal(|ui| {
                ui.strong("Worth");
                (entry.kind != SPECIALS).then(|| ui.add_enabled(false, Button::new("Adopt")));
            });
            ui.add(
                eframe::egui::Label::new(RichText::new(why.unwrap_or("Measuring what it is worth…".into())).weak())
                    .truncate(),
            );
            return None;
        };
        let is_stale = self.inquiry.is_stale;
        let figure = |ui: &mut Ui| {
            ui.multiply_opacity(if is_stale { STALE } else { 1.0 });
            ui.strong(format!("Worth {}", worth.in_words())).on_hover_text(worth.method().replace('`', ""));
            // There is always a button, so that the form below does not jump under a slider that is being dragged.
            let fair = worth.better_price().filter(|_| !is_stale);
            let button = Button::new(fair.map_or("Adopt".into(), |fair| format!("Adopt {fair}")));
            let adopt = worth.special.is_none().then(|| ui.add_enabled(fair.is_some(), button));
            let is_adopted =
                adopt.is_some_and(|it| it.on_hover_text(format!("Make that its {}", worth.field)).clicked());
            let price = EntryId::new(&entry.kind, &worth.piece).field(&[&worth.field]);
            fair.filter(|_| is_adopted).map(|fair| Command::Edit(Edit::Set(vec![(price, fair.into())])))
        };
        let command = ui.horizontal(figure).inner;
        let mut verdict =
            if worth.complete && !is_stale { worth.verdict().replace('`', "") } else { "Still measuring…".into() };
        let ink = if worth.unmeasured.is_empty() { Palette::of(ui).faint } else { Palette::of(ui).warning };
        let names = listed(worth.unmeasured.iter().filter_map(|it| it.path.rsplit('.').next()).map(bare));
        verdict.extend((!names.is_empty()).then(|| format!(" Unmeasured: {names}.")));
        let line = ui.add(eframe::egui::Label::new(RichText::new(verdict).color(ink)).truncate());
        (!names.is_empty()).then(|| line.on_hover_ui(|ui| warn(ui, &worth.unmeasured)));
        command
    }
}

/// The sweep of one entry, which starts afresh for another.
#[derive(Default)]
struct OwnSweep {
    entry: Option<EntryId>,
    meter: Meter,
}

impl OwnSweep {
    /// Says why, where there is no report to give.
    fn report(&mut self, ui: &mut Ui, scope: Scope<'_>, entry: &EntryId) -> Option<&SweepReport> {
        if self.entry.as_ref() != Some(entry) {
            *self = Self { entry: Some(entry.clone()), ..Self::default() };
        }
        let order = MeterRequest { request: SweepRequest::of(&path_of(entry)), ..MeterRequest::default() };
        self.meter.follow(ui.ctx(), game_with(scope, entry)?, order);
        if self.meter.reading.is_none() {
            let why = self.meter.inquiry.trouble().map(|problem| widgets::sentence(&problem.message));
            ui.weak(why.unwrap_or("Fighting the first battles…".into()));
        }
        ui.multiply_opacity(if self.meter.inquiry.is_stale { STALE } else { 1.0 });
        self.meter.reading.as_ref().map(|reading| &reading.report)
    }
}

/// Which pieces a ship or a unit beats at equal cost, and which beat it.
#[derive(Default)]
pub struct MatchupsFigure(OwnSweep);

impl MatchupsFigure {
    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>, piece: &EntryId) -> Option<Command> {
        let figure = |ui: &mut Ui| {
            let report = self.0.report(ui, scope, piece)?;
            let lead =
                |cell: &ReportCell| (2 * cell.wins + cell.draws - cell.battles) as f64 / cell.battles.max(1) as f64;
            for (verb, sign) in [("Beats", 1.0), ("Loses to", -1.0)] {
                let mut cells: Vec<_> =
                    report.findings.cells.iter().filter(|it| sign * lead(it) >= CLEAR_LEAD).collect();
                cells.sort_by(|a, b| (sign * lead(b)).total_cmp(&(sign * lead(a))));
                let more =
                    cells.len().checked_sub(MOST_NAMED).filter(|more| *more > 0).map(|more| format!("{more} more"));
                let names = listed(cells.iter().take(MOST_NAMED).map(|cell| in_words(&cell.column)).chain(more));
                ui.label(format!(
                    "{verb} {}{}",
                    if names.is_empty() { "nothing" } else { &names },
                    if report.complete { "." } else { "…" }
                ));
            }
            let button = ui.button("All its matchups").on_hover_text("Against each other type, at equal cost");
            button.clicked().then(|| Command::OnEntry(Verb::Measure, piece.clone()))
        };
        ui.scope(figure).inner
    }
}

/// How often a faction wins against the others, with a button to make that even.
#[derive(Default)]
pub struct FactionFigure(OwnSweep);

impl FactionFigure {
    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>, faction: &EntryId) -> Option<Command> {
        let figure = |ui: &mut Ui| {
            let findings = &self.0.report(ui, scope, faction)?.findings;
            let whole = findings.totals.first().or(findings.cells.first())?;
            let budgets =
                findings.cells.iter().map(|cell| format!("At {}: {}", cell.column, rate_in_words(cell.estimate)));
            let help =
                format!("Against the other factions, with 95% intervals.\n{}", budgets.collect::<Vec<_>>().join("\n"));
            ui.strong(format!("Wins {}", rate_in_words(whole.estimate))).on_hover_text(help);
            balance_button(ui, "Balance my faction", faction)
        };
        ui.horizontal(figure).inner
    }
}

pub fn balance_button(ui: &mut Ui, words: &str, faction: &EntryId) -> Option<Command> {
    let help =
        "Looks for the least change to its own figures that makes it even. You see the changes before they are made.";
    ui.add(main_button(ui, words)).on_hover_text(help).clicked().then(|| Command::Balance(faction.clone()))
}

/// The figure that suits an entry's form, if any does.
#[derive(Default)]
pub struct FormFigure {
    worth: WorthFigure,
    faction: FactionFigure,
}

impl FormFigure {
    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>, entry: &EntryId) -> Option<Command> {
        let game = game_with(scope, entry)?;
        if entry.kind == FACTIONS {
            self.worth = WorthFigure::default();
            return self.faction.show(ui, scope, entry);
        }
        self.faction = FactionFigure::default();
        if entry.kind != SPECIALS && has_worth(game, entry) {
            return self.worth.show(ui, scope, entry);
        }
        self.worth = WorthFigure::default();
        None
    }
}

pub fn has_worth(game: &Game, entry: &EntryId) -> bool {
    let [pieces, _] = lab::pieces_and_price(game);
    [pieces, SPECIALS].contains(&entry.kind.as_str())
}
