//! The Rust functions that the sandbox's Lua is built on.

use std::cell::RefCell;
use std::io::Write;
use std::rc::Rc;

use mlua::{IntoLuaMulti, Lua, LuaString, MultiValue, Table, Value};

use super::Fault;
use super::budget::Budget;
use super::pattern::{Capture, Matcher, Stop};
use crate::diagnostic::{Code, printable};
use crate::limits::{LUA_BYTES, LUA_WORK};

type Console = Box<dyn Fn(&str)>;

thread_local! {
    static CONSOLE: RefCell<Console> = RefCell::new(Box::new(|line| drop(writeln!(std::io::stderr(), "{}", printable(line)))));
}

/// Sends this thread's `print` somewhere other than standard error.
pub fn set_console(console: impl Fn(&str) + 'static) {
    CONSOLE.set(Box::new(console));
}

/// What the Lua halves of the sandbox cannot do for themselves.
pub fn natives(lua: &Lua, budget: &Rc<Budget>) -> mlua::Result<Table> {
    let natives = lua.create_table()?;
    let [charging, reserving, printing, catching, searching] = std::array::from_fn(|_| budget.clone());
    natives.set("charge", lua.create_function(move |_, work: f64| charging.charge(work as u64))?)?;
    let reserve = move |_: &Lua, bytes: f64| {
        reserving.is_fatal.set(reserving.is_fatal.get() || bytes > LUA_BYTES as f64);
        if bytes > LUA_BYTES as f64 { Err(Fault::out_of_memory().into()) } else { Ok(()) }
    };
    natives.set("reserve", lua.create_function(reserve)?)?;
    let fail = |_: &Lua, (code, message, help): (String, String, Option<String>)| -> mlua::Result<()> {
        Err(Fault { help, ..Fault::new(Code::named(&code).unwrap_or(Code::ScriptError), message) }.into())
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
    natives.set("search", lua.create_function(move |lua, arguments| search(lua, &searching, arguments))?)?;
    Ok(natives)
}

/// What `pcall` gives for an error: its message, unless the script must end.
fn catch(lua: &Lua, budget: &Budget, caught: Value) -> mlua::Result<Value> {
    let error = match &caught {
        Value::Error(error) => (**error).clone(),
        Value::String(text) => mlua::Error::RuntimeError(text.to_string_lossy()),
        _ => return budget.charge(50).map(|()| caught),
    };
    let fault = Fault::of(&error).0;
    if budget.is_fatal.get() || fault.code == Code::ScriptBudget {
        budget.is_fatal.set(true);
        return Err(error);
    }
    budget.charge(200)?;
    if caught.is_string() { Ok(caught) } else { lua.create_string(fault.message).map(Value::String) }
}

/// The start, end and captures of a match, counted as Lua counts.
fn search(
    lua: &Lua,
    budget: &Budget,
    arguments: (LuaString, LuaString, Option<i64>, String, Option<usize>),
) -> mlua::Result<MultiValue> {
    let (text, pattern, from, mode, not_ending) = arguments;
    let (text, pattern) = (text.as_bytes(), pattern.as_bytes());
    let from = match from.unwrap_or(1) {
        from if from < 0 => text.len().saturating_sub(from.unsigned_abs() as usize),
        from => (from as usize).saturating_sub(1),
    };
    let anchored = pattern.strip_prefix(b"^").filter(|_| mode == "anchors");
    let mut matcher = Matcher::new(&text, anchored.unwrap_or(&pattern), LUA_WORK);
    let found = matcher.search(from, mode == "plain", anchored.is_some(), not_ending);
    budget.charge(matcher.steps)?;
    match found {
        Err(Stop::Malformed(fault)) => Err(fault.into()),
        Err(Stop::OutOfSteps) | Ok(None) => Value::Nil.into_lua_multi(lua),
        Ok(Some((start, end))) => {
            let capture = |capture: &Capture| match *capture {
                Capture::Text(start, end) => lua.create_string(&text[start..end]).map(Value::String),
                Capture::Position(at) | Capture::Open(at) => Ok(Value::Integer(at as i64 + 1)),
            };
            [start + 1, end]
                .into_iter()
                .map(|at| Ok(Value::Integer(at as i64)))
                .chain(matcher.captures.iter().map(capture))
                .collect()
        }
    }
}
