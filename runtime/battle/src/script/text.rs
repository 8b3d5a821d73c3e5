//! The functions of `string` that Lua's own would leave to the locale, or could not be stopped in.

use std::rc::Rc;

use content::limits::LUA_WORK;
use mlua::{IntoLuaMulti, Lua, MultiValue, Table, Value};

use super::arguments::{Arguments, library_function};
use super::budget::Budget;
use super::pattern::{Capture, MatchError, Matcher};

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Find,
    Match,
    /// One step of `gmatch` or `gsub`. Two more arguments say whether `^` anchors, and where the last match ended.
    Step,
}

pub fn add_natives(lua: &Lua, natives: &Table, budget: &Rc<Budget>) -> mlua::Result<()> {
    for (name, purpose) in [("find", Purpose::Find), ("match", Purpose::Match), ("search", Purpose::Step)] {
        let budget = budget.clone();
        natives.set(name, library_function(lua, name, move |given| search(given, &budget, purpose))?)?;
    }
    for (name, change) in
        [("upper", <[u8]>::to_ascii_uppercase as fn(&[u8]) -> _), ("lower", <[u8]>::to_ascii_lowercase)]
    {
        let budget = budget.clone();
        let changed = move |given: &Arguments<'_>| {
            let text = given.text(1)?.as_bytes();
            budget.charge(10 + text.len() as u64 / 16)?;
            given.lua.create_string(change(&text))
        };
        natives.set(name, library_function(lua, name, changed)?)?;
    }
    Ok(())
}

/// The start and end of a match, counted as Lua counts, and its captures: those of them that the purpose needs.
fn search(given: &Arguments<'_>, budget: &Budget, purpose: Purpose) -> mlua::Result<MultiValue> {
    let (text, pattern) = (given.text(1)?.as_bytes(), given.text(2)?.as_bytes());
    let from = given.optional(3, Arguments::integer)?.unwrap_or(1);
    let distance = usize::try_from(from.unsigned_abs()).unwrap_or(usize::MAX);
    let from = if from < 0 { text.len().saturating_sub(distance) } else { distance.saturating_sub(1) };
    let is_plain =
        purpose == Purpose::Find && (given.is_true(4) || !pattern.iter().any(|byte| b"^$*+?.([%-".contains(byte)));
    let anchors = if purpose == Purpose::Step { given.is_true(4) } else { !is_plain };
    let not_ending = if purpose == Purpose::Step { given.optional(5, Arguments::integer)? } else { None };
    let anchored = pattern.strip_prefix(b"^").filter(|_| anchors);
    let mut matcher = Matcher::new(&text, anchored.unwrap_or(&pattern), LUA_WORK);
    let found = matcher.search(from, is_plain, anchored.is_some(), not_ending.map(|end| end as usize));
    budget.charge(10 + pattern.len() as u64 / 16 + matcher.steps)?;
    let (start, end) = match found {
        Err(MatchError::Malformed(fault)) => return Err(fault.into()),
        Err(MatchError::OutOfSteps) | Ok(None) => return Value::Nil.into_lua_multi(given.lua),
        Ok(Some(found)) => found,
    };
    if matcher.captures.is_empty() && purpose != Purpose::Find {
        matcher.captures.push(Capture::Text(start, end));
    }
    let capture = |capture: &Capture| match *capture {
        Capture::Text(start, end) => given.lua.create_string(&text[start..end]).map(Value::String),
        Capture::Position(at) | Capture::Open(at) => Ok(Value::Integer(at as i64 + 1)),
    };
    let ends = [start + 1, end].into_iter().filter(|_| purpose != Purpose::Match);
    ends.map(|at| Ok(Value::Integer(at as i64))).chain(matcher.captures.iter().map(capture)).collect()
}
