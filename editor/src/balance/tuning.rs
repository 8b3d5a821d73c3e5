//! Starts a search for balance, and applies what it finds.

use authoring::{Edit, EntryId};
use eframe::egui::{Button, DragValue, Grid, Label, ProgressBar, Ui};
use game::Game;
use lab::{Adjustment, Answer, Dial, Question, SweepRequest, TuneRequest};
use serde_json::{Value as Json, json};

use super::inquiry::Inquiry;
use super::table::table;
use crate::command::Command;
use crate::scope::{Scope, bare};
use crate::theme::{GAP, LIST_WIDTH};
use crate::widgets::{self, PickerItem, main_button, opener, picker};

/// A value that may move.
struct DialRange {
    path: String,
    ends: [f64; 2],
    step: Option<f64>,
    is_on: bool,
}

#[derive(Default)]
pub struct TuningPanel {
    /// The study's own dials and band, as they were when the ranges and the goal were taken from them.
    source: Option<[Json; 2]>,
    ranges: Vec<DialRange>,
    /// In percent.
    goal: [f64; 2],
    pub inquiry: Inquiry<()>,
}

/// The path and the value of each number in an entry.
fn numbers(path: String, value: &Json) -> Vec<(String, Json)> {
    match value {
        Json::Number(_) => vec![(path, value.clone())],
        Json::Object(fields) => {
            fields.iter().flat_map(|(key, inner)| numbers(format!("{path}.{key}"), inner)).collect()
        }
        _ => Vec::new(),
    }
}

fn short(path: &str) -> String {
    path.split('.').map(bare).collect::<Vec<_>>().join(".")
}

fn as_edit(changes: &[Adjustment]) -> Edit {
    let field = |change: &Adjustment| {
        let keys: Vec<&str> = change.path.split('.').collect();
        match keys.as_slice() {
            [kind, keys @ ..] if *kind == EntryId::rules().kind => {
                Some((EntryId::rules().field(keys), change.to.clone()))
            }
            [kind, id, keys @ ..] => Some((EntryId::new(kind, id).field(keys), change.to.clone())),
            _ => None,
        }
    };
    Edit::Together { label: "Apply tuning".into(), edits: vec![Edit::Set(changes.iter().filter_map(field).collect())] }
}

impl TuningPanel {
    /// `study` is null for a scenario.
    pub fn take_up(&mut self, study: &Json) {
        let source = ["dials", "band"].map(|field| study.get(field).cloned().unwrap_or_default());
        if self.source.as_ref() == Some(&source) {
            return;
        }
        let number = |of: &Json, field: &str| of.get(field).and_then(Json::as_f64);
        let range = |dial: &Json| {
            let (path, ends) = (dial.get("path")?.as_str()?.to_owned(), [number(dial, "min")?, number(dial, "max")?]);
            Some(DialRange { path, ends, step: number(dial, "step"), is_on: true })
        };
        let [dials, band] = &source;
        self.ranges = dials.as_object().into_iter().flat_map(|dials| dials.values()).filter_map(range).collect();
        self.goal = [number(band, "min").unwrap_or(0.4), number(band, "max").unwrap_or(0.6)].map(|end| end * 100.0);
        self.source = Some(source);
    }

    /// What a search that is over has found, to apply or to discard.
    fn outcome(&mut self, ui: &mut Ui, scope: Scope<'_>, game: &Game) -> Option<Option<Command>> {
        let (verdict, obstacles, changes, tables) = match self.inquiry.answer()? {
            Answer::Tuned(it) => (it.verdict(), &it.obstacles[..], &it.changes, [it.rates_table(), it.table()]),
            Answer::Tuning(it) => {
                ("Stopped. The best so far is not confirmed.".into(), &[][..], &it.changes, it.tables())
            }
            _ => return None,
        };
        ui.strong(verdict);
        obstacles.iter().for_each(|obstacle| drop(ui.label(obstacle.replace('`', ""))));
        if self.inquiry.game().is_some_and(|searched| !searched.is(game)) {
            ui.weak("This is from before your last edit.");
        }
        let buttons = |ui: &mut Ui| {
            let apply = ui.add_enabled(!changes.is_empty(), main_button(ui, "Apply"));
            (
                apply.on_hover_text("Write these changes to your mod, as one step to undo").clicked(),
                ui.button("Discard").clicked(),
            )
        };
        let (is_applied, is_discarded) = ui.horizontal(buttons).inner;
        for mut shown in tables.into_iter().filter(|shown| shown.rows.len() > 1) {
            shown.rows.iter_mut().filter_map(|row| row.first_mut()).for_each(|name| name.text = short(&name.text));
            table(ui, &shown);
        }
        let edit = is_applied.then(|| Command::Edit(as_edit(changes)));
        // Without a mod the edit may yet be turned down, and the search would be lost.
        if is_discarded || (is_applied && scope.state.own().is_some()) {
            self.inquiry = Inquiry::default();
        }
        Some(edit)
    }

    /// For a faction, the lab picks the values that may move unless the user does.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scope: Scope<'_>,
        game: &Game,
        request: &SweepRequest,
        is_faction: bool,
    ) -> Option<Command> {
        if self.inquiry.is_under_way() {
            let step = if let Some(Answer::Tuning(step)) = self.inquiry.answer() { Some(step) } else { None };
            let (share, doing) =
                step.map_or((0.0, "starting"), |step| (step.battles as f32 / step.budget as f32, &step.doing));
            let outside =
                step.and_then(|step| step.outside).map_or(String::new(), |count| format!(", {count} outside the goal"));
            ui.horizontal(|ui| {
                ui.button("Stop").on_hover_text("Settle for the best so far").clicked().then(|| self.inquiry.stop());
                ui.add(
                    ProgressBar::new(share)
                        .text(format!("{} battles: {doing}{outside}", step.map_or(0, |step| step.battles))),
                );
            });
            return None;
        }
        if let Some(edit) = self.outcome(ui, scope, game) {
            return edit;
        }
        match self.inquiry.trouble() {
            Some(problem) => widgets::problem(ui, &problem),
            None => drop(ui.weak("Looks for the smallest change that brings every cell into the goal.")),
        }
        ui.horizontal_wrapped(|ui| {
            let has_dials = is_faction || self.ranges.iter().any(|range| range.is_on);
            let start = ui.add_enabled(has_dials, main_button(ui, "Start tuning"));
            if start.on_disabled_hover_text("First add a value that may move").clicked() {
                self.start(ui, game, request);
            }
            let [min, max] = &mut self.goal;
            ui.label("Goal:");
            ui.add(DragValue::new(min).range(0.0..=*max - 1.0).suffix("%").speed(0.2).max_decimals(0))
                .accessible_name("Lowest win rate");
            ui.label("to");
            ui.add(DragValue::new(max).range(*min + 1.0..=100.0).suffix("%").speed(0.2).max_decimals(0))
                .accessible_name("Highest win rate");
            self.offer_values(ui, scope, game);
        });
        self.list_ranges(ui);
        None
    }

    /// The numbers of the entry in the inspector, each free to go half as far again either way.
    fn offer_values(&mut self, ui: &mut Ui, scope: Scope<'_>, game: &Game) {
        let Some(entry) = scope.selected else {
            ui.add_enabled(false, Button::new("Add a value"));
            ui.weak("Select an entry in Content, to let its values move.");
            return;
        };
        let path = if *entry == EntryId::rules() { entry.kind.clone() } else { format!("{}.{}", entry.kind, entry.id) };
        let button = opener(ui, "Add a value", Some(&format!("Add a value of {}", bare(&entry.id))), LIST_WIDTH * 0.8);
        let choices = || {
            let choice = |level: (String, Json)| PickerItem {
                name: short(level.0.get(path.len() + 1..).unwrap_or("")),
                note: level.1.to_string(),
                value: level,
            };
            numbers(path.clone(), &game.show(&path).unwrap_or_default()).into_iter().map(choice)
        };
        if let Some((path, value)) = picker(&button, choices) {
            let now = value.as_f64().unwrap_or(0.0);
            let reach = if value.is_f64() { now.abs() / 2.0 } else { (now.abs() / 2.0).floor().max(1.0) };
            let least = if now >= 0.0 { (now - reach).max(now.min(reach)) } else { now - reach };
            self.ranges.retain(|range| short(&range.path) != short(&path));
            self.ranges.push(DialRange { path, ends: [least, now + reach], step: None, is_on: true });
        }
    }

    fn list_ranges(&mut self, ui: &mut Ui) {
        Grid::new("dials").spacing([GAP, 2.0]).show(ui, |ui| {
            for range in &mut self.ranges {
                let ([min, max], name) = (&mut range.ends, short(&range.path));
                ui.checkbox(&mut range.is_on, &name);
                let speed = (*max - *min).abs().max(0.1) / 100.0;
                ui.add(DragValue::new(min).speed(speed).max_decimals(4)).accessible_name(format!("Least {name}"));
                ui.add(Label::new("to"));
                ui.add(DragValue::new(max).speed(speed).max_decimals(4)).accessible_name(format!("Most {name}"));
                ui.end_row();
            }
        });
    }

    pub fn start(&mut self, ui: &Ui, game: &Game, request: &SweepRequest) {
        let dial = |DialRange { path, ends: [min, max], step, .. }: &DialRange| json!({"path": path, "min": min, "max": max, "step": step});
        let dials: Vec<Dial> = self
            .ranges
            .iter()
            .filter(|range| range.is_on)
            .filter_map(|range| serde_json::from_value(dial(range)).ok())
            .collect();
        let [min, max] = self.goal.map(|end| end.round() / 100.0);
        let band = lab::parse_band(&format!("{min}..{max}")).ok();
        let request = TuneRequest { study: request.clone(), dials, band, max_battles: None };
        self.inquiry.ask(ui.ctx(), game, (), Question::Tune(request));
    }
}
