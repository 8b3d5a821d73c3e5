//! What a schema cannot check of objectives and events: the names and the cells that they use.

use std::collections::BTreeSet;

use content::diagnostic::{Code, Diagnostic, suggestion};
use content::pack::Name;
use content::{Content, Entry, Json};

use super::kinds::{Action, ObjectiveSpec, PieceFilter, ScenarioEvent, Story};
use super::variables::TESTS;
use super::{Condition, Variables, answers_to, is_value};
use crate::view::Status;

/// What an engine knows of a scenario.
pub struct Bounds<'a> {
    pub sides: Vec<&'a Name>,
    /// The keys of the pieces that it starts with.
    pub pieces: Vec<Name>,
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
    let message = format!("a variable is `true`, `false`, a whole number or a text, and this is `{value}`");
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
            let is_mistyped = test != "not" && !bound.is_i64();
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
    story.events.iter().for_each(|(key, event)| lint.event(&spot.under("events").under(key), event));
}

struct StoryLint<'a> {
    story: &'a Story,
    bounds: &'a Bounds<'a>,
    pieces: BTreeSet<&'a str>,
    diagnostics: &'a mut Vec<Diagnostic>,
}

/// The names of those of some fields that are given.
macro_rules! given {
    ($holder:expr, $($field:ident)*) => {
        [$($holder.$field.as_ref().map(|_| stringify!($field).replace('_', "-")),)*].into_iter().flatten().collect::<Vec<_>>()
    };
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

    fn turn(&mut self, spot: &EntryPlace<'_>, turn: Option<i32>) {
        let last = self.bounds.last_turn;
        if let Some(turn) = turn.filter(|&turn| turn > last) {
            let problem = Diagnostic::warning(Code::BadEvent, format!("turn {turn} never comes: the last is {last}"));
            self.diagnostics.push(spot.blame(problem.help("`rules.battle.max-turns` sets the last turn")));
        }
    }

    fn which(&mut self, spot: &EntryPlace<'_>, which: &PieceFilter) {
        self.side(spot, "side", which.side.as_ref());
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
        let goals = given!(objective, destroy escort reach hold survive assault);
        self.side(spot, "side", objective.side.as_ref());
        self.turn(&spot.under("by-turn"), objective.by_turn);
        self.turn(&spot.under("survive").under("turns"), objective.survive.as_ref().and_then(|survive| survive.turns));
        let opens = |action: &Action| {
            action.objective.as_ref().is_some_and(|set| set.get(key).is_some_and(|to| *to != Status::Hidden))
        };
        if objective.hidden && !self.story.actions().any(opens) && !spot.content.packs.is_in_a_script(key) {
            let problem = Diagnostic::warning(Code::BadEvent, format!("nothing opens the hidden objective `{key}`"));
            let help = format!("add `- objective: {{{key}: open}}` to what an event does");
            self.diagnostics.push(spot.under("hidden").blame_key(problem.help(help)));
        }
        let Some(goal) = goals.first().map(|goal| spot.under(goal)).filter(|_| goals.len() == 1) else { return };
        let visit = objective.escort.as_ref().or(objective.reach.as_ref()).map(|visit| &visit.several);
        let several =
            objective.destroy.as_ref().or(visit).or(objective.survive.as_ref().map(|survive| &survive.several));
        several.into_iter().for_each(|several| self.which(&goal, &several.which));
        objective.place().map(|place| self.cell(&goal.under("at"), place.at));
    }

    fn event(&mut self, spot: &EntryPlace<'_>, event: &ScenarioEvent) {
        lint_condition(&spot.under("if"), &event.condition, self.diagnostics);
        event
            .actions
            .iter()
            .enumerate()
            .for_each(|(place, action)| self.action(&spot.under("do").under(place), action));
        let ends = |action: &Action| action.win.is_some() || action.lose.is_some();
        if let Some(asking) = event.actions.iter().position(|action| action.ask.is_some())
            && event.actions.iter().any(ends)
            && self.bounds.sides.len() == 2
        {
            let problem = Diagnostic::warning(Code::BadEvent, "this event ends the battle before anyone can answer");
            let help = "end it in another event, with `when: {answer: KEY}`";
            self.diagnostics.push(spot.under("do").under(asking).under("ask").blame_key(problem.help(help)));
        }
        let (spot, Some(when)) = (spot.under("when"), &event.when) else { return };
        self.turn(&spot.under("turn"), when.turn);
        if let Some(visit) = &when.enters {
            self.which(&spot.under("enters"), &visit.several.which);
            self.cell(&spot.under("enters").under("at"), visit.place.at);
        }
        when.lost.iter().for_each(|lost| self.which(&spot.under("lost"), &lost.which));
        when.damaged.iter().for_each(|damaged| self.which(&spot.under("damaged"), &damaged.several.which));
        if let Some(taken) = &when.taken {
            let (at, [x, y]) = (spot.under("taken").under("at"), taken.at);
            self.side(&spot.under("taken"), "side", taken.side.as_ref());
            let is_built = self
                .story
                .actions()
                .filter_map(|action| action.change_terrain.as_ref())
                .any(|change| change.cells.contains(&taken.at));
            if self.cell(&at, taken.at) && !is_built && self.bounds.is_building.is_some_and(|is| !is(taken.at)) {
                let problem = Diagnostic::error(Code::BadPlacement, format!("there is no building at [{x}, {y}]"));
                self.diagnostics.push(at.blame(problem.help("for any other cell, use `enters`")));
            }
        }
        when.met.iter().for_each(|key| self.objective_key(&spot.under("met"), key));
        when.failed.iter().for_each(|key| self.objective_key(&spot.under("failed"), key));
        let answers = self.story.actions().flat_map(|action| action.answers.iter().flatten()).map(|(key, _)| key);
        let unknown =
            when.answer.as_ref().and_then(|key| Some((key, spot.under("answer").unknown("answer", key, answers)?)));
        self.diagnostics
            .extend(unknown.filter(|(key, _)| !spot.content.packs.is_in_a_script(key)).map(|(_, problem)| problem));
    }

    fn action(&mut self, spot: &EntryPlace<'_>, action: &Action) {
        let (speaks, asks) = (action.say.is_some() || action.ask.is_some(), action.ask.is_some());
        let strays = [
            (given!(action, speaker picture), speaks, "`say` or `ask`"),
            (given!(action, side answers), asks, "`ask`"),
        ];
        for (field, verb) in
            strays.iter().filter(|stray| !stray.1).flat_map(|stray| stray.0.iter().map(|field| (field, stray.2)))
        {
            let problem = Diagnostic::error(Code::BadEvent, format!("`{field}` goes with {verb}"));
            let help = "put it in the same item as that, without a `-` of its own";
            self.diagnostics.push(spot.under(field).blame_key(problem.help(help)));
        }
        if asks && action.answers.as_ref().is_none_or(|answers| answers.is_empty()) {
            let problem = Diagnostic::error(Code::MissingField, "this question has no `answers`");
            let help = "add a line such as `answers: {agree: {text: Very well}, refuse: {text: Never}}`";
            self.diagnostics.push(spot.under("ask").blame_key(problem.help(help)));
        }
        for (field, side) in [("side", &action.side), ("win", &action.win), ("lose", &action.lose)] {
            self.side(spot, field, side.as_ref());
        }
        for (key, answer) in action.answers.iter().flatten() {
            lint_values(&spot.under("answers").under(key).under("set"), &answer.set, self.diagnostics);
        }
        action.set.iter().for_each(|values| lint_values(&spot.under("set"), values, self.diagnostics));
        action
            .objective
            .iter()
            .flatten()
            .for_each(|(key, _)| self.objective_key(&spot.under("objective").under(key), key));
        action.remove.iter().for_each(|which| self.which(&spot.under("remove"), which));
        if let Some(side_change) = &action.change_side {
            self.which(&spot.under("change-side"), &side_change.which);
            self.side(&spot.under("change-side"), "to", Some(&side_change.to));
        }
        if let Some(reinforcement) = &action.reinforce {
            let spot = spot.under("reinforce");
            self.side(&spot, "side", Some(&reinforcement.side));
            for (key, placement) in &reinforcement.pieces {
                let spot = spot.under("pieces").under(key);
                for field in ["at", "near"] {
                    serde_json::from_value(placement[field].clone()).ok().map(|at| self.cell(&spot.under(field), at));
                }
                let carrier = placement["aboard"].as_str();
                self.diagnostics
                    .extend(carrier.and_then(|key| spot.under("aboard").unknown("piece", key, &self.pieces)));
            }
        }
        if let Some(terrain_change) = &action.change_terrain {
            let spot = spot.under("change-terrain");
            for (place, &cell) in terrain_change.cells.iter().enumerate() {
                self.cell(&spot.under("cells").under(place), cell);
            }
            if terrain_change.terrain.is_none() && self.bounds.is_building.is_some() {
                let problem = Diagnostic::error(Code::MissingField, "`change-terrain` has no `type`");
                self.diagnostics.push(spot.blame_key(problem.help("name one of the `terrain`")));
            }
        }
    }
}
