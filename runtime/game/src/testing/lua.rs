//! Tests in Lua: a file under `tests/` returns a table of functions. They run in a sandbox of their
//! own, and take the same steps as tests in YAML.

use std::cell::RefCell;
use std::rc::Rc;

use battle::script::{Fault, Sandbox, lua_name, random, yaml_name};
use battle::to_datum;
use content::diagnostic::{Code, Diagnostic, Outcome};
use content::pack::{Name, Pack};
use content::{Json, SCENARIOS, TESTS};
use mlua::{Function, Lua, Table, Value};

use super::test_battle::{TestBattle, VERBS};
use super::{TestResult, expect};
use crate::Game;

/// A battle counts as this many Lua instructions, so that a test cannot start them for ever.
const BATTLE_WORK: u64 = 10_000;

/// `do` is a keyword of Lua's.
fn method(verb: &str) -> String {
    if verb == "do" { "commands".into() } else { lua_name(verb) }
}

pub fn stubs() -> String {
    let step =
        |verb: &str| format!("---@field {} fun(self: Trial, step: any) As `{verb}` in a test in YAML.\n", method(verb));
    format!(
        "---@meta\n-- The API of a pack's tests in Lua, for editors. Generated: do not edit.\n\n\
         --- What each test is given.\n---@class Tester\n\
         ---@field start fun(self: Tester, id: string, seed?: string|integer): Trial Starts a scenario, or the position of a test in YAML.\n\n\
         --- A battle under test.\n---@class Trial\n{}\
         ---@field get fun(self: Trial, path: string): any A fact, such as `A-frigate-1.structure`.\n",
        VERBS.map(step).concat()
    )
}

/// A failure with no line of its own is shown at the test's.
fn fault(problem: Box<Diagnostic>) -> mlua::Error {
    if problem.place.is_some() { Fault::from(problem).into() } else { Fault::plain(*problem).into() }
}

pub(crate) fn to_lua(lua: &Lua, json: &Json) -> mlua::Result<Value> {
    Ok(match json {
        Json::Null => Value::Nil,
        Json::Bool(boolean) => Value::Boolean(*boolean),
        Json::Number(number) => number.as_i64().map_or(Value::Number(number.as_f64().unwrap_or(0.0)), Value::Integer),
        Json::String(text) => Value::String(lua.create_string(text)?),
        Json::Array(items) => Value::Table(
            lua.create_sequence_from(items.iter().map(|item| to_lua(lua, item)).collect::<mlua::Result<Vec<_>>>()?)?,
        ),
        Json::Object(fields) => {
            let table = lua.create_table()?;
            fields.iter().try_for_each(|(key, value)| table.set(lua_name(key), to_lua(lua, value)?))?;
            Value::Table(table)
        }
    })
}

fn no_dice(lua: &Lua, natives: &Table) -> mlua::Result<()> {
    let fault = Fault::error("`math.random` rolls a battle's dice, and a test is outside any battle")
        .help("try each case in a loop, or start battles with several seeds");
    natives.set("random", random(lua, move |_, _| Err(fault.clone().into()))?)
}

pub fn run_all(game: &Game, pack: &Pack) -> Vec<TestResult> {
    let mut results = Vec::new();
    for (path, source) in pack.files.tests(&["lua"]) {
        let run_file = || -> Outcome<Vec<TestResult>> {
            let broken = |error: mlua::Error| {
                Diagnostic::error(Code::ScriptError, error.to_string()).at(source.place_of_line(1))
            };
            let sandbox = Sandbox::new(game.0.scripts.library.clone(), no_dice).map_err(broken)?;
            let Value::Table(module) = sandbox.module(&Name::from_iter([pack.id(), ":", path]))? else {
                return Diagnostic::error(Code::ScriptError, "this file does not return its table of tests")
                    .at(source.place_of_line(1))
                    .fail();
            };
            let mut tests: Vec<(String, Function)> =
                sandbox.contents(&module).map_err(broken)?.pairs().flatten().collect();
            tests.sort_by_key(|(name, test)| (test.info().line_defined, name.clone()));
            let result = |(name, test): (String, Function)| TestResult {
                failure: run(game, &sandbox, &name, &test).err().map(|failure| *failure),
                name: format!("{path}: {name}"),
            };
            Ok(tests.into_iter().map(result).collect())
        };
        results.extend(
            run_file().unwrap_or_else(|failure| vec![TestResult { name: path.into(), failure: Some(*failure) }]),
        );
    }
    results
}

fn run(game: &Game, sandbox: &Rc<Sandbox>, name: &str, test: &Function) -> Outcome<()> {
    let (game, weak, what) = (game.clone(), Rc::downgrade(sandbox), format!("test `{name}`"));
    let start = move |_: &Lua, (_, id, seed): (Value, String, Option<String>)| {
        let sandbox = weak.upgrade().ok_or(mlua::Error::CallbackDestructed)?;
        sandbox.charge(BATTLE_WORK)?;
        let mut trial = sandbox.off_the_clock(|| start(&game, &id)).map_err(fault)?;
        seed.iter().for_each(|seed| trial.battle.seed(&seed.as_str().into()));
        handle(&sandbox, trial)
    };
    let tester = sandbox.lua.create_function(start).and_then(|start| sandbox.lua.create_table_from([("start", start)]));
    sandbox.begin_command();
    sandbox.call(test, tester.map_err(|error| sandbox.explain(&error, test, &what))?, || what)
}

fn start(game: &Game, id: &str) -> Outcome<TestBattle> {
    let content = game.content();
    let find = |kind| content.find_entry(content.find_kind(kind)?, id);
    TestBattle::start(game, find(TESTS).or_else(|_| find(SCENARIOS))?)
}

fn handle(sandbox: &Rc<Sandbox>, trial: TestBattle) -> mlua::Result<Table> {
    let (lua, trial) = (&sandbox.lua, Rc::new(RefCell::new(trial)));
    let table = lua.create_table()?;
    for verb in VERBS {
        let (trial, weak) = (trial.clone(), Rc::downgrade(sandbox));
        let step = move |_: &Lua, (_, argument): (Value, Value)| {
            let sandbox = weak.upgrade().ok_or(mlua::Error::CallbackDestructed)?;
            sandbox.charge(BATTLE_WORK / 10)?;
            let argument = to_datum(&sandbox, &argument)?.to_input(&|_| String::new());
            let mut trial = trial.borrow_mut();
            sandbox.off_the_clock(|| trial.take(verb, &argument)).map(|()| trial.end_step()).map_err(fault)
        };
        table.set(method(verb), lua.create_function(step)?)?;
    }
    let get = move |lua: &Lua, (_, path): (Value, String)| {
        let (trial, path) = (trial.borrow(), yaml_name(&path));
        let (facts, mut keys) = (trial.facts(), path.split('.'));
        let top = expect::top(&*trial.battle, &facts, keys.next().unwrap_or(""));
        to_lua(lua, top.and_then(|top| keys.try_fold(top, expect::inner)).map_err(fault)?)
    };
    table.set("get", lua.create_function(get)?)?;
    Ok(table)
}
