//! Reads a function's arguments as Lua's own library does, and words a wrong one as it does.

use mlua::{Function, IntoLuaMulti, Lua, LuaString, MultiValue, Value};

use super::Fault;

pub struct Arguments<'a> {
    pub lua: &'a Lua,
    function: &'static str,
    values: MultiValue,
}

/// A function of the library, which its messages call `name`.
pub fn library_function<R: IntoLuaMulti>(
    lua: &Lua,
    name: &'static str,
    body: impl Fn(&Arguments<'_>) -> mlua::Result<R> + 'static,
) -> mlua::Result<Function> {
    lua.create_function(move |lua, values| body(&Arguments { lua, function: name, values }))
}

impl Arguments<'_> {
    pub fn count(&self) -> usize {
        self.values.len()
    }

    /// Places count from 1.
    fn value(&self, place: usize) -> &Value {
        self.values.get(place - 1).unwrap_or(&Value::Nil)
    }

    pub fn wrong(&self, place: usize, reason: &str) -> mlua::Error {
        Fault::error(format!("bad argument #{place} to '{}' ({reason})", self.function)).into()
    }

    fn expected(&self, place: usize, wanted: &str) -> mlua::Error {
        let given = match self.value(place) {
            _ if place > self.count() => "no value",
            Value::Integer(_) => "number",
            other => other.type_name(),
        };
        self.wrong(place, &format!("{wanted} expected, got {given}"))
    }

    pub fn is_true(&self, place: usize) -> bool {
        !matches!(self.value(place), Value::Nil | Value::Boolean(false))
    }

    pub fn text(&self, place: usize) -> mlua::Result<LuaString> {
        match self.value(place) {
            Value::Number(x) if x.is_nan() => self.lua.create_string("nan"),
            other => self.lua.coerce_string(other.clone())?.ok_or_else(|| self.expected(place, "string")),
        }
    }

    pub fn number(&self, place: usize) -> mlua::Result<f64> {
        self.lua.coerce_number(self.value(place).clone())?.ok_or_else(|| self.expected(place, "number"))
    }

    pub fn integer(&self, place: usize) -> mlua::Result<i64> {
        match self.lua.coerce_integer(self.value(place).clone())? {
            Some(integer) => Ok(integer),
            None => self.number(place).and(Err(self.wrong(place, "number has no integer representation"))),
        }
    }

    /// `None` for `nil`, and for an argument that is left out.
    pub fn optional<T>(&self, place: usize, read: fn(&Self, usize) -> mlua::Result<T>) -> mlua::Result<Option<T>> {
        (!self.value(place).is_nil()).then(|| read(self, place)).transpose()
    }
}
