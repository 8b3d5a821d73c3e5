//! The sandbox's own Lua, which makes all that a script is given.

use mlua::{Function, Lua, Table, Value};

/// In the order in which they build on one another.
const FILES: [&str; 6] = [
    include_str!("metatables.lua"),
    include_str!("freezing.lua"),
    include_str!("keys.lua"),
    include_str!("globals.lua"),
    include_str!("table.lua"),
    include_str!("string.lua"),
];

/// What Lua's messages call each of them.
pub const CHUNK: &str = "sandbox";

pub struct Prelude {
    pub globals: Table,
    pub global_names: Vec<String>,
    pub backing: Table,
    pub begin: Function,
    pub freeze: Function,
    pub load_module: Function,
    /// These three serve what `rewrite.rs` adds to a script.
    pub note: Function,
    pub marker: Function,
    pub power: Table,
}

impl Prelude {
    pub fn new(lua: &Lua, natives: &Table) -> mlua::Result<Self> {
        let globals = lua.create_table()?;
        let shared = lua.create_table_from([("globals", &globals)])?;
        for file in FILES {
            lua.load(file).set_name(format!("={CHUNK}")).call::<()>((natives, &shared))?;
        }
        let mut global_names =
            globals.pairs::<String, Value>().map(|pair| Ok(pair?.0)).collect::<mlua::Result<Vec<_>>>()?;
        global_names.push("require".into());
        global_names.sort();
        Ok(Self {
            globals,
            global_names,
            backing: shared.get("backing")?,
            begin: shared.get("begin")?,
            freeze: shared.get("freeze")?,
            load_module: shared.get("load_module")?,
            note: shared.get("note")?,
            marker: shared.get("marker")?,
            power: shared.get("power")?,
        })
    }
}
