//! Reads Lua values as plain data.

use content::diagnostic::Code;
use content::limits::{NESTING, STATE_VALUES};
use content::number::Fixed;
use mlua::Value;

use super::Datum;
use super::runner::thing_in;
use crate::script::{Fault, Sandbox};

/// Reads a value, and charges the script for its size.
pub fn to_datum(sandbox: &Sandbox, value: &Value) -> mlua::Result<Datum> {
    let mut reader = DatumReader { sandbox, size: 0 };
    let datum = reader.read(value, 0);
    if reader.size > 1 {
        sandbox.charge(4 * reader.size as u64)?;
    }
    datum
}

struct DatumReader<'a> {
    sandbox: &'a Sandbox,
    size: usize,
}

impl DatumReader<'_> {
    fn count(&mut self, size: usize, depth: usize) -> mlua::Result<()> {
        self.size += size;
        let message = match () {
            () if depth > NESTING / 2 => "this table holds itself, or is nested too deeply to be kept".to_owned(),
            () if self.size > STATE_VALUES => format!("this is larger than the limit of {STATE_VALUES} values"),
            () => return Ok(()),
        };
        Err(self.sandbox.fatal(Fault::new(Code::ScriptBudget, message)))
    }

    fn read(&mut self, value: &Value, depth: usize) -> mlua::Result<Datum> {
        self.count(1, depth)?;
        let number = |x: f64| {
            let fault = || {
                Fault::error(format!("a battle cannot use the number {x}"))
                    .help("look for a division by zero, or a number that keeps growing")
            };
            Fixed::from_f64(x).map(Datum::Number).ok_or_else(|| fault().into())
        };
        match value {
            Value::Nil => Ok(Datum::Nil),
            Value::Boolean(boolean) => Ok(Datum::Bool(*boolean)),
            Value::Integer(whole) if whole.unsigned_abs() <= Fixed::LIMIT.unsigned_abs() => Ok((*whole).into()),
            Value::Integer(whole) => number(*whole as f64),
            Value::Number(x) => number(*x),
            Value::String(text) => {
                let bytes = text.as_bytes();
                self.count(bytes.len() / 16, depth)?;
                Ok(Datum::from(&*str::from_utf8(&bytes).map_or_else(|_| String::from_utf8_lossy(&bytes), Into::into)))
            }
            Value::Table(table) => self.table(table, depth),
            Value::UserData(_) if let Some(thing) = thing_in(value) => Ok(thing.into()),
            other => {
                let what = if other.is_function() { "a function" } else { "an event or a whole state" };
                Err(Fault::error(format!("{what} cannot be kept or handed to the battle"))
                    .help("use numbers, texts, booleans, pieces, places and tables of them")
                    .into())
            }
        }
    }

    fn table(&mut self, table: &mlua::Table, depth: usize) -> mlua::Result<Datum> {
        let mut pairs = Vec::with_capacity(4);
        // A read-only table has a metatable, and keeps its contents elsewhere.
        let contents = if table.has_metatable() { self.sandbox.contents(table)? } else { table.clone() };
        contents.for_each(|key: Value, value: Value| {
            if !matches!(key, Value::Integer(_) | Value::String(_)) {
                return Err(Fault::error("a table that is kept has only whole numbers and texts for keys")
                    .help("for a piece, use its `id`")
                    .into());
            }
            pairs.push((self.read(&key, depth)?, self.read(&value, depth + 1)?));
            Ok(())
        })?;
        pairs.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        let is_list = pairs.iter().zip(1_usize..).all(|((key, _), place)| *key == place.into());
        Ok(if is_list { pairs.into_iter().map(|(_, value)| value).collect() } else { Datum::Map(pairs) })
    }
}
