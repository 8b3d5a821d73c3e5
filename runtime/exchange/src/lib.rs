//! Packs as things that are made and passed on: new mods, and other people's formats.

#![cfg_attr(
    not(test),
    warn(clippy::disallowed_methods, clippy::disallowed_types, clippy::unwrap_used, clippy::expect_used)
)]

pub mod assets;
mod drydock;
mod fleet_json;
mod foreign;
mod ground_json;
mod import;
mod json;
mod sample;
mod scaffold;
pub mod sharing;
mod tiled;
mod tree;

pub use foreign::{Foreign, best_bundled_game};
pub use ground_json::Levels;
pub use import::{import_into, read_foreign};
pub use scaffold::{game_engines, manifest_for, new_empty_mod, new_game, new_mod};
pub use tiled::mapping::FILE as TILED_MAPPING;
