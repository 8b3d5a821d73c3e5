//! The Lua sandbox: scripts that can reach nothing, remember nothing and cannot run for long.

mod accesses;
mod arguments;
mod budget;
mod bytecode;
mod clock;
mod compile;
mod fault;
mod joining;
mod library;
mod math;
mod modules;
mod natives;
mod pattern;
mod prelude;
mod rewrite;
mod sandbox;
mod text;
mod tokens;
mod withheld;

pub use fault::{Fault, escalate};
pub use library::Library;
pub use math::random;
pub use natives::{set_console, without_console};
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
