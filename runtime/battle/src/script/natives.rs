//! The Rust functions that the sandbox's Lua is built on.

use std::cell::RefCell;
use std::io::Write;
use std::rc::Rc;

use content::diagnostic::{Code, printable};
use content::limits::LUA_BYTES;
use mlua::{Lua, LuaString, Table, Value};

use super::budget::Budget;
use super::fault::locate;
use super::prelude::CHUNK;
use super::{Fault, math, text};

type Console = Box<dyn Fn(&str)>;

thread_local! {
    static CONSOLE: RefCell<Console> = RefCell::new(Box::new(|line| drop(writeln!(std::io::stderr(), "{}", printable(line)))));
}

/// Sends this thread's `print` somewhere other than standard error.
pub fn set_console(console: impl Fn(&str) + 'static) {
    CONSOLE.set(Box::new(console));
}

/// Does `work` with this thread's `print` going nowhere.
pub fn without_console<T>(work: impl FnOnce() -> T) -> T {
    let console = CONSOLE.replace(Box::new(|_| {}));
    let result = work();
    CONSOLE.set(console);
    result
}

/// What the sandbox's Lua cannot do for itself.
pub fn natives(lua: &Lua, budget: &Rc<Budget>) -> mlua::Result<Table> {
    let natives = lua.create_table()?;
    let [charging, reserving, printing, catching, passing, scanning] = std::array::from_fn(|_| budget.clone());
    natives.set("charge", lua.create_function(move |_, work: f64| charging.charge(work as u64))?)?;
    let reserve = move |_: &Lua, bytes: f64| {
        reserving.is_fatal.set(reserving.is_fatal.get() || bytes > LUA_BYTES as f64);
        if bytes > LUA_BYTES as f64 { Err(Fault::out_of_memory().into()) } else { Ok(()) }
    };
    natives.set("reserve", lua.create_function(reserve)?)?;
    let fail = |_: &Lua, (code, message, help): (String, String, Option<String>)| -> mlua::Result<()> {
        Err(Fault {
            help: help.map(Into::into),
            ..Fault::new(Code::named(&code).unwrap_or(Code::ScriptError), message)
        }
        .into())
    };
    natives.set("fail", lua.create_function(fail)?)?;
    natives.set(
        "set_metatable",
        lua.create_function(|_, (table, meta): (Table, Option<Table>)| table.set_metatable(meta))?,
    )?;
    let print = move |_: &Lua, line: LuaString| {
        printing.charge(1_000 + 10 * line.as_bytes().len() as u64)?;
        CONSOLE.with_borrow(|console| console(&line.to_string_lossy()));
        Ok(())
    };
    natives.set("print", lua.create_function(print)?)?;
    natives.set("catch", lua.create_function(move |lua, error: Value| catch(lua, &catching, error))?)?;
    let pass_on = move |_: &Lua, error: Value| -> mlua::Result<()> {
        passing.is_fatal.set(true);
        Err(if let Value::Error(error) = error { *error } else { mlua::Error::RuntimeError(error.to_string()?) })
    };
    natives.set("pass_on", lua.create_function(pass_on)?)?;
    natives.set("first_key", lua.create_function(move |_, table: Table| first_key(&scanning, &table))?)?;
    // `os` is opened for this one function.
    natives.set("setlocale", lua.globals().get::<Table>("os")?.get::<Value>("setlocale")?)?;
    lua.globals().raw_remove("os")?;
    lua.unload_module("os")?;
    math::add_natives(lua, &natives)?;
    text::add_natives(lua, &natives, budget)?;
    Ok(natives)
}

/// Meets an error where it is raised, under `pcall`. One that the script may survive comes back in a table.
fn catch(lua: &Lua, budget: &Budget, error: Value) -> mlua::Result<Value> {
    let (code, caught) = match &error {
        Value::Error(error) => {
            let fault = Fault::of(error).0;
            (fault.code, Value::String(lua.create_string(fault.message)?))
        }
        Value::String(text) => {
            let words = text.to_string_lossy();
            // The trail tells a script's own words from Lua's, and is worth making only if that matters.
            let code = match Fault::of_text(&words).code {
                Code::ScriptBudget => Fault::of_text(&lua.traceback(Some(&words), 0)?.to_string_lossy()).code,
                code => code,
            };
            // A line of the sandbox's means nothing to a script.
            let ours = locate(&words).filter(|(chunk, ..)| *chunk == CHUNK).and_then(|_| words.find(": "));
            let bare = ours.and_then(|end| text.as_bytes().get(end + 2..).map(|rest| lua.create_string(rest)));
            (code, bare.transpose()?.map_or_else(|| error.clone(), Value::String))
        }
        _ => (Code::ScriptError, error.clone()),
    };
    if budget.is_fatal.get() && !error.is_table() || code == Code::ScriptBudget {
        return Ok(error);
    }
    match budget.charge(200) {
        Ok(()) => lua.create_sequence_from([caught]).map(Value::Table),
        Err(spent) => Ok(Value::Error(spent.into())),
    }
}

/// The first of a table's keys in the order of `next`, if all are whole numbers and texts.
fn first_key(budget: &Budget, table: &Table) -> mlua::Result<Value> {
    let (mut number, mut text, mut count, mut is_plain) = (None::<i64>, None::<LuaString>, 0, true);
    table.for_each(|key: Value, _: bool| {
        count += 1;
        match key {
            Value::Integer(key) => number = Some(number.map_or(key, |least| least.min(key))),
            Value::String(key) if text.as_ref().is_none_or(|least| key < *least) => text = Some(key),
            other => is_plain &= other.is_string(),
        }
        Ok(())
    })?;
    budget.charge(10 + count)?;
    Ok(number.map(Value::Integer).or(text.map(Value::String)).filter(|_| is_plain).unwrap_or(Value::Nil))
}
