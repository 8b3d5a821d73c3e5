//! A pack's own tests, in YAML or Lua.

mod expect;
mod lua;
mod test_battle;

pub(crate) use self::lua::to_lua;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(super) use self::lua::stubs;
use battle::{Command, CommonHook, Engine};
use content::diagnostic::{Code, Diagnostic, Outcome};
use content::pack::{Name, Ordered};
use content::{Content, Definition, Entry, Json, Ref, TESTS};

use self::test_battle::TestBattle;
use super::Game;

/// A position, and the steps to take from it. It has every field of a scenario. Tests go in files under `tests/`.
#[derive(Deserialize, JsonSchema)]
#[serde(bound = "")]
#[schemars(bound = "")]
pub(super) struct Test<S: Definition> {
    /// A scenario that supplies the fields that the test does not set.
    #[expect(dead_code, reason = "merging reads it, as the test's base")]
    scenario: Option<Ref<S>>,
    /// What to do and to expect, in order. A test without steps is a position for Lua tests to start from.
    #[serde(default)]
    pub steps: Vec<TestStep>,
    /// The keys of the sides that count as played by people, for specials that ask.
    #[serde(default)]
    #[schemars(extend("x-since" = 2))]
    pub held: Vec<Name>,
    #[serde(flatten)]
    pub position: S,
}

impl<S: Definition> Definition for Test<S> {
    const KIND: &'static str = TESTS;
    const NOUN: &'static str = "test";
    const BASE: Option<&'static str> = Some("scenario");
}

/// One step. Several in one item are taken in the order of this list.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct TestStep {
    /// Changes pieces by id, such as `{hunter: {at: [2, 0]}}`.
    #[schemars(extend("x-keys" = "any"))]
    set: Option<Ordered<Json>>,
    /// Forces rolls by purpose: one value for all of them, or a list for the next ones. `true` makes a chance happen.
    dice: Option<Ordered<Json>>,
    /// Gives pieces their orders, by id.
    #[schemars(extend("x-keys" = "any"))]
    orders: Option<Ordered<Json>>,
    /// Commands to give, such as `[{move: tank, to: [3, 1]}, {attack: tank, target: gun}, end-turn]`.
    #[serde(rename = "do")]
    commands: Option<Vec<Json>>,
    /// What must be refused: a list of commands, or orders by id.
    refused: Option<Json>,
    /// A command whose forecast becomes the fact `forecast`.
    forecast: Option<Json>,
    /// Hits pieces by id, such as `{hunter: {damage: 3}}`.
    #[schemars(extend("x-keys" = "any"))]
    hit: Option<Ordered<Json>>,
    /// Has the computer play one `step`, or on past the next `round` or `turn`, or the whole `battle`. A fleet battle also has `missiles` and `upkeep`. A number plays that many turns.
    advance: Option<Json>,
    /// Facts that must hold. A number may be given as `{min: 1, max: 3}`.
    #[schemars(extend("x-keys" = "any"))]
    expect: Option<Ordered<Json>>,
    /// Texts that the story must hold, in this order, since the last `log`.
    log: Option<Vec<String>>,
    /// Texts that the story must not hold, since the last step with `log`.
    not_log: Option<Vec<String>>,
}

/// How one of a pack's tests went.
#[derive(Clone, Debug)]
pub struct TestResult {
    /// Its id, or for a Lua test its file and function.
    pub name: String,
    /// Why it failed, if it did.
    pub failure: Option<Diagnostic>,
}

pub(super) fn lint<E: Engine>(content: &Content, diagnostics: &mut Vec<Diagnostic>) {
    for test in content.all::<Test<E::Scenario>>().filter(|test| test.entry.is_sound()) {
        let states = |step: &TestStep| {
            step.expect.is_some() || step.log.is_some() || step.not_log.is_some() || step.refused.is_some()
        };
        if !test.steps.is_empty() && !test.steps.iter().any(states) {
            let problem = Diagnostic::error(
                Code::MissingField,
                format!("test `{}` expects nothing, so it cannot fail", test.entry.bare_id()),
            );
            diagnostics
                .push(problem.at(content.key_place(test.entry, &["steps"])).help("add a step with `expect` or `log`"));
        }
    }
}

impl Game {
    /// Runs the tests of a pack, which must have been loaded with [`Selection::with_tests`](super::Selection::with_tests).
    pub fn test(&self, pack: &str) -> Vec<TestResult> {
        let content = self.content();
        let Some(pack) = content.packs.index_of(pack) else { return Vec::new() };
        let own =
            self.0.engine.tests(content).into_iter().filter(|(test, steps)| test.pack() == pack && !steps.is_empty());
        let mut results: Vec<_> = own
            .map(|(test, steps)| TestResult {
                name: test.bare_id().into(),
                failure: self.run_test(test, steps).err().map(|failure| *failure),
            })
            .collect();
        results.extend(lua::run_all(self, &content.packs.packs[pack]));
        results
    }

    /// Starts each scenario of a pack that has a `show` hook in it, as a player would, whether or not a test does.
    #[doc(hidden)]
    pub fn try_openings(&self, pack: &str) -> Outcome<()> {
        for scenario in self.scenarios().iter().filter(|id| id.split_once(':').is_some_and(|(home, _)| home == pack)) {
            let mut battle = self.start(scenario, None)?;
            if !battle.engine.wiring().listeners[CommonHook::Show as usize].is_empty() {
                battle.view(None)?;
                battle.apply(&Command::Advance)?;
                battle.view(None)?;
            }
        }
        Ok(())
    }

    fn run_test(&self, test: &Entry, steps: &[TestStep]) -> Outcome<()> {
        let locate = |mut failure: Box<Diagnostic>, path: &[&str]| {
            let here = self.content().key_place(test, path);
            match failure.place {
                Some(_) => failure.related.extend(here.map(|here| (here, "in this step".into()))),
                None => failure.place = here,
            }
            failure
        };
        let mut trial = TestBattle::start(self, test).map_err(|failure| locate(failure, &[]))?;
        for (number, step) in steps.iter().enumerate() {
            for (verb, argument) in
                serde_json::json!(step).as_object().into_iter().flatten().filter(|(_, argument)| !argument.is_null())
            {
                if let Err(failure) = trial.take(verb, argument) {
                    let number = number.to_string();
                    return Err(locate(
                        failure,
                        &["steps", &number, verb]
                            .into_iter()
                            .chain(trial.path.iter().map(String::as_str))
                            .collect::<Vec<_>>(),
                    ));
                }
            }
            trial.end_step();
        }
        trial.finish().map_err(|failure| locate(failure, &[]))
    }
}
