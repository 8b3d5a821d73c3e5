//! The files that are compiled into the programs.

use include_dir::include_dir;

pub use include_dir::Dir;

/// The bundled packs, each in a folder of its own.
pub static PACKS: Dir<'_> = include_dir!("$SANDTABLE_BUNDLED/packs");
/// The Lua that any pack can `require`, and the ready-made specials.
pub static LIBRARY: Dir<'_> = include_dir!("$SANDTABLE_BUNDLED/scripts/library");
/// The program's own texts, as a template for translators.
pub const TEXTS: &str = include_str!(concat!(env!("SANDTABLE_BUNDLED"), "/locales/sandtable.pot"));
