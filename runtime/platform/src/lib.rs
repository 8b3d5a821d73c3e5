//! The one way to files, the clock and threads. Each has a desktop's side and a browser's. No other crate below the
//! command asks what it runs on, and Clippy holds them to that by `clippy.toml`.

#![cfg_attr(not(test), warn(clippy::unwrap_used, clippy::expect_used))]

pub mod actor;
pub mod clock;
pub mod errand;
#[cfg(feature = "window")]
pub mod host;
#[cfg_attr(target_family = "wasm", path = "browser/mod.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop/mod.rs")]
mod side;
#[cfg(feature = "window")]
pub mod sound;
pub mod storage;
pub mod work;

#[cfg(target_family = "wasm")]
pub use side::fetch;
