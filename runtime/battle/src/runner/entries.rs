//! Content as Lua sees it: read-only tables in which a misspelt field is an error.

use content::pack::Name;
use mlua::{Table, Value};

use super::Runner;
use super::objects::name_in;
use crate::script::{Fault, lua_name};
use crate::{Datum, Engine};

/// The tables of at most this many entries are kept, each holding a slot of Lua's.
const MOST_KEPT: usize = 50_000;

impl<E: Engine> Runner<E> {
    pub(super) fn entry(&self, key: &(Name, Name)) -> mlua::Result<Table> {
        if let Some(table) = self.entries.borrow().get(key) {
            return Ok(table.clone());
        }
        let content = self.read(|battle| battle.wiring().scripts.content.clone())?;
        let found = content.kind(&key.0).and_then(|kind| Some((kind, kind.entry(&key.1)?)));
        let (kind, entry) = found.ok_or_else(|| Fault::error(format!("there is no `{}` any more", key.1)))?;
        let mut json = content.json(kind, entry);
        json["id"] = entry.id.as_str().into();
        json["name"] = entry.name().into();
        let optional = kind.field_names().map(|field| lua_name(field)).collect();
        // Whether a table is made now or was kept must not change what a script is charged.
        let table = self.sandbox.uncounted(|| {
            self.strict(&Datum::from_json(&json), format!("{} `{}`", kind.noun, entry.bare_id()), optional)
        })?;
        let mut entries = self.entries.borrow_mut();
        if entries.len() < MOST_KEPT {
            entries.insert(key.clone(), table.clone());
        }
        Ok(table)
    }

    /// A read-only table of `fields`. Those among `optional` that it lacks are nil.
    pub(super) fn strict(&self, fields: &Datum, what: String, optional: Vec<String>) -> mlua::Result<Table> {
        let table = self.sandbox.lua.create_table()?;
        fields
            .pairs()
            .iter()
            .try_for_each(|(key, value)| table.raw_set(self.to_lua(key, false)?, self.to_lua(value, true)?))?;
        self.close(table, what, optional)
    }

    pub(super) fn close(&self, table: Table, what: String, mut names: Vec<String>) -> mlua::Result<Table> {
        table.for_each(|key: String, _: Value| {
            names.push(key);
            Ok(())
        })?;
        names.sort();
        names.dedup();
        let missing = move |_: &mlua::Lua, key: Value| match name_in(&key) {
            name if names.contains(&name) => Ok(()),
            name => Err(Fault::unknown(&what, &name, &names).into()),
        };
        self.sandbox.freeze(table, Some(self.sandbox.lua.create_function(missing)?))
    }
}
