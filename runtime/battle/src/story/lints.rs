//! What a schema cannot check of objectives and events: the names and the cells that they use.

use std::collections::BTreeSet;

use content::diagnostic::{Code, Diagnostic, suggestion};
use content::pack::Name;
use content::{Content, Entry, Json};

use super::kinds::{Goal, ObjectiveSpec, PieceFilter, ScenarioEvent, Story, Trigger};
use super::places::PlaceSpec;
use super::variables::TESTS;
use super::{Condition, Variables, answers_to, is_value};
use crate::actions::{Action, ActionLint, ActionSpec, Mention, Mentions, Parties, Place};
use crate::view::Status;

/// What an engine knows of a scenario.
pub struct Bounds<'a> {
    pub sides: Vec<&'a Name>,
    /// The keys of the pieces that it starts with.
    pub pieces: Vec<Name>,
    /// The kind that they are of.
    pub kind: &'static str,
    pub last_turn: i32,
    pub is_on_map: &'a dyn Fn([i32; 2]) -> bool,
    /// `None` for an engine whose cells may be empty of terrain.
    pub is_building: Option<&'a dyn Fn([i32; 2]) -> bool>,
}

/// A place in an entry, to complain of.
#[derive(Clone)]
pub struct EntryPlace<'a> {
    content: &'a Content,
    entry: &'a Entry,
    path: Vec<String>,
}

impl<'a> EntryPlace<'a> {
    pub fn of(content: &'a Content, entry: &'a Entry) -> Self {
        Self { content, entry, path: Vec::new() }
    }

    pub fn under(&self, key: impl ToString) -> Self {
        Self { path: self.path.iter().cloned().chain([key.to_string()]).collect(), ..*self }
    }

    pub fn along(&self, path: &[String]) -> Self {
        Self { path: [&self.path, path].concat(), ..*self }
    }

    fn keys(&self) -> Vec<&str> {
        self.path.iter().map(String::as_str).collect()
    }

    /// The problem, at the value.
    pub fn blame(&self, problem: Diagnostic) -> Diagnostic {
        problem.at(self.content.place(self.entry, &self.keys()))
    }

    /// The problem, at the key.
    pub fn blame_key(&self, problem: Diagnostic) -> Diagnostic {
        problem.at(self.content.key_place(self.entry, &self.keys()))
    }

    /// The error for a name that is none of `known`.
    pub fn unknown<S: AsRef<str>>(
        &self,
        noun: &str,
        name: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Option<Diagnostic> {
        let known: Vec<S> = known.into_iter().collect();
        known.iter().all(|other| other.as_ref() != name).then(|| {
            let problem = Diagnostic::error(Code::UnknownReference, format!("there is no {noun} `{name}`"));
            let problem = problem.maybe_help(suggestion(name, &known));
            if self.path.last().is_some_and(|key| key == name) { self.blame_key(problem) } else { self.blame(problem) }
        })
    }
}

fn bad_value(spot: &EntryPlace<'_>, value: &Json) -> Option<Diagnostic> {
    let message = format!("a variable is {}, and this is `{value}`", super::VALUES);
    (!is_value(value)).then(|| spot.blame(Diagnostic::error(Code::WrongType, message)))
}

pub fn lint_values(spot: &EntryPlace<'_>, values: &Variables, diagnostics: &mut Vec<Diagnostic>) {
    diagnostics.extend(values.0.iter().filter_map(|(name, value)| bad_value(&spot.under(name), value)));
}

pub fn lint_condition(spot: &EntryPlace<'_>, condition: &Condition, diagnostics: &mut Vec<Diagnostic>) {
    for (name, wanted) in &condition.0 {
        let (spot, tests) = (spot.under(name), wanted.as_object());
        diagnostics.extend(bad_value(&spot, wanted).filter(|_| tests.is_none()));
        diagnostics.extend(tests.into_iter().flatten().filter_map(|(test, bound)| {
            let spot = spot.under(test);
            let is_mistyped = matches!(test.as_str(), "min" | "max") && !bound.is_i64();
            let mistyped = || Diagnostic::error(Code::WrongType, format!("`{test}` must be a whole number"));
            (spot.unknown("test", test, TESTS).or_else(|| is_mistyped.then(|| spot.blame(mistyped()))))
                .or_else(|| bad_value(&spot, bound))
        }));
    }
}

pub fn lint(content: &Content, entry: &Entry, story: &Story, bounds: &Bounds<'_>, diagnostics: &mut Vec<Diagnostic>) {
    let spot = EntryPlace::of(content, entry);
    lint_values(&spot.under("variables"), &story.variables, diagnostics);
    let arrivals = story.reinforcements().flat_map(|wave| wave.pieces.keys());
    let pieces = bounds.pieces.iter().chain(arrivals).map(Name::as_str).collect();
    let mut lint = StoryLint { story, bounds, pieces, diagnostics };
    story
        .objectives
        .iter()
        .for_each(|(key, objective)| lint.objective(&spot.under("objectives").under(key), key, objective));
    for (key, region) in &story.regions {
        let spot = spot.under("regions").under(key).under("cells");
        // One cell that is off the map is enough to tell of.
        _ = region.cells.iter().enumerate().all(|(place, &cell)| lint.cell(&spot.under(place), cell));
    }
    story.events.iter().for_each(|(key, event)| lint.event(&spot.under("events").under(key), event));
}

struct StoryLint<'a> {
    story: &'a Story,
    bounds: &'a Bounds<'a>,
    pieces: BTreeSet<&'a str>,
    diagnostics: &'a mut Vec<Diagnostic>,
}

impl StoryLint<'_> {
    fn side(&mut self, spot: &EntryPlace<'_>, field: &str, side: Option<&Name>) {
        self.diagnostics.extend(side.and_then(|side| spot.under(field).unknown("side", side, &self.bounds.sides)));
    }

    fn cell(&mut self, spot: &EntryPlace<'_>, [x, y]: [i32; 2]) -> bool {
        let is_on_map = (self.bounds.is_on_map)([x, y]);
        let problem = || spot.blame(Diagnostic::error(Code::BadPlacement, format!("[{x}, {y}] is off the map")));
        self.diagnostics.extend((!is_on_map).then(problem));
        is_on_map
    }

    fn place(&mut self, spot: &EntryPlace<'_>, place: &PlaceSpec) {
        let problem = |code, message| Some(spot.blame_key(Diagnostic::error(code, message)));
        let problem = match (place.at, &place.region) {
            (Some(at), None) => {
                self.cell(&spot.under("at"), at);
                None
            }
            (None, Some(key)) => spot.under("region").unknown("region", key, self.story.regions.keys()),
            (None, None) => problem(Code::MissingField, "this needs a place: a cell under `at`, or a `region`"),
            (Some(_), Some(_)) => {
                problem(Code::BadEvent, "a place is either a cell under `at` or a `region`, and not both")
            }
        };
        self.diagnostics.extend(problem);
    }

    fn turn(&mut self, spot: &EntryPlace<'_>, turn: Option<i32>) {
        let last = self.bounds.last_turn;
        if let Some(turn) = turn.filter(|&turn| turn > last) {
            let problem = Diagnostic::warning(Code::BadEvent, format!("turn {turn} never comes: the last is {last}"));
            self.diagnostics.push(spot.blame(problem.help("`rules.battle.max-turns` sets the last turn")));
        }
    }

    fn which(&mut self, spot: &EntryPlace<'_>, which: &PieceFilter) {
        self.side(spot, "side", which.side.as_ref());
        self.piece_keys(spot, which);
    }

    fn piece_keys(&mut self, spot: &EntryPlace<'_>, which: &PieceFilter) {
        for (place, name) in which.pieces.iter().enumerate() {
            if !self.pieces.iter().any(|piece| answers_to(piece, name) || answers_to(name, piece)) {
                self.diagnostics.extend(spot.under("pieces").under(place).unknown("piece", name, &self.pieces));
            }
        }
    }

    fn objective_key(&mut self, spot: &EntryPlace<'_>, key: &Name) {
        self.diagnostics.extend(spot.unknown("objective", key, self.story.objectives.keys()));
    }

    fn objective(&mut self, spot: &EntryPlace<'_>, key: &Name, objective: &ObjectiveSpec) {
        self.side(spot, "side", objective.side.as_ref());
        self.turn(&spot.under("by-turn"), objective.by_turn);
        let opens = |action: &Action| matches!(action, Action::Objective(statuses) if statuses.get(key).is_some_and(|to| *to != Status::Hidden));
        if objective.hidden && !self.story.actions().any(opens) && !spot.content.is_named_by_a_special(key) {
            let problem = Diagnostic::warning(Code::BadEvent, format!("nothing opens the hidden objective `{key}`"));
            let help = format!("add `- objective: {{{key}: open}}` to what an event does");
            self.diagnostics.push(spot.under("hidden").blame_key(problem.help(help)));
        }
        if let [goal] = &*objective.goals {
            self.goal(&spot.under(goal.field()), goal);
        }
    }

    fn goal(&mut self, spot: &EntryPlace<'_>, goal: &Goal) {
        match goal {
            Goal::Destroy(several) => self.which(spot, &several.which),
            Goal::Escort(visit) | Goal::Reach(visit) => self.which(spot, &visit.several.which),
            Goal::Survive(survive) => {
                self.turn(&spot.under("turns"), survive.turns);
                self.which(spot, &survive.several.which);
            }
            Goal::Hold(_) | Goal::Assault(_) => {}
        }
        goal.place().into_iter().for_each(|place| self.place(spot, place));
    }

    fn event(&mut self, spot: &EntryPlace<'_>, event: &ScenarioEvent) {
        lint_condition(&spot.under("if"), &event.condition, self.diagnostics);
        event.items.iter().enumerate().for_each(|(place, item)| self.item(&spot.under("do").under(place), item));
        if let Some(asking) = event.items.iter().position(asks)
            && event.actions().any(|action| matches!(action, Action::Win(_) | Action::Lose(_)))
            && self.bounds.sides.len() == 2
        {
            let problem = Diagnostic::warning(Code::BadEvent, "this event ends the battle before anyone can answer");
            let help = "end it in another event, with `when: {answer: KEY}`";
            self.diagnostics.push(spot.under("do").under(asking).under("ask").blame_key(problem.help(help)));
        }
        for trigger in event.when.iter().flat_map(|when| when.triggers.iter()) {
            self.trigger(&spot.under("when").under(trigger.field()), trigger);
        }
    }

    fn trigger(&mut self, spot: &EntryPlace<'_>, trigger: &Trigger) {
        match trigger {
            Trigger::Turn(turn) => self.turn(spot, Some(*turn)),
            Trigger::Enters(visit) => {
                self.which(spot, &visit.several.which);
                self.place(spot, &visit.place);
            }
            Trigger::Lost(lost) => self.which(spot, &lost.which),
            Trigger::Damaged(damaged) => self.which(spot, &damaged.several.which),
            Trigger::Taken(taken) => {
                let (at, [x, y]) = (spot.under("at"), taken.at);
                self.side(spot, "side", taken.side.as_ref());
                let builds = |action: &Action| matches!(action, Action::ChangeTerrain(change) if change.cells.as_ref().is_none_or(|cells| cells.contains(&taken.at)));
                let is_built = self.story.actions().any(builds);
                if self.cell(&at, taken.at) && !is_built && self.bounds.is_building.is_some_and(|is| !is(taken.at)) {
                    let problem = Diagnostic::error(Code::BadPlacement, format!("there is no building at [{x}, {y}]"));
                    self.diagnostics.push(at.blame(problem.help("for any other cell, use `enters`")));
                }
            }
            Trigger::Met(key) | Trigger::Failed(key) => self.objective_key(spot, key),
            Trigger::Answer(key) => {
                let items = self.story.events.values().flat_map(|event| &event.items);
                let answers = items.flat_map(|item| item.answers.iter().flatten()).map(|(key, _)| key);
                let unknown = spot.unknown("answer", key, answers);
                self.diagnostics.extend(unknown.filter(|_| !spot.content.is_named_by_a_special(key)));
            }
        }
    }

    /// One item of an event's `do`.
    fn item(&mut self, spot: &EntryPlace<'_>, item: &ActionSpec) {
        let lint = ActionLint {
            content: spot.content,
            pieces: self.bounds.kind,
            needs_terrain: self.bounds.is_building.is_some(),
            parties: Parties::default(),
        };
        let mut mentions = Mentions::default();
        mentions.item(&[], item);
        lint.item(spot, item, self.diagnostics);
        lint.mentions(spot, &mentions, self.diagnostics);
        for (path, mention) in &mentions.0 {
            let spot = spot.along(path);
            match mention {
                Mention::Side(side) => self.diagnostics.extend(spot.unknown("side", side, &self.bounds.sides)),
                Mention::Choice(choice) => self.piece_keys(&spot, &choice.filter),
                Mention::Place { place: Place::Cell(at), .. } => drop(self.cell(&spot, *at)),
                Mention::Place { .. } | Mention::Amount(_) | Mention::Entry(_) => {}
            }
        }
        item.actions.iter().for_each(|action| self.action(&spot.under(action.field()), action));
    }

    /// What only a scenario can tell of an action.
    fn action(&mut self, spot: &EntryPlace<'_>, action: &Action) {
        match action {
            Action::Reinforce(reinforcement) => {
                for (key, placement) in &reinforcement.pieces {
                    let spot = spot.under("pieces").under(key);
                    for field in ["at", "near"] {
                        let at = serde_json::from_value(placement[field].clone()).ok();
                        at.map(|at| self.cell(&spot.under(field), at));
                    }
                    let carrier = placement["aboard"].as_str();
                    self.diagnostics
                        .extend(carrier.and_then(|key| spot.under("aboard").unknown("piece", key, &self.pieces)));
                }
            }
            Action::ChangeTerrain(change) => {
                for (place, &cell) in change.cells.iter().flatten().enumerate() {
                    self.cell(&spot.under("cells").under(place), cell);
                }
            }
            Action::Objective(statuses) => statuses.keys().for_each(|key| self.objective_key(&spot.under(key), key)),
            _ => {}
        }
    }
}

fn asks(item: &ActionSpec) -> bool {
    item.actions.iter().any(|action| matches!(action, Action::Ask(_)))
}
