//! The Lua sandbox: scripts that can reach nothing, remember nothing and cannot run for long.

mod budget;
mod bytecode;
mod compile;
mod fault;
mod library;
mod natives;
mod pattern;
mod sandbox;
mod tokens;

pub use fault::{Fault, escalate};
pub use library::Library;
pub use natives::set_console;
pub use sandbox::Sandbox;
pub use tokens::{Mention, Token, tokens};

/// A name from YAML as Lua spells it.
pub fn lua_name(name: &str) -> String {
    name.replace('-', "_")
}

/// A name from Lua as YAML spells it.
pub fn yaml_name(name: &str) -> String {
    name.replace('_', "-")
}
