//! Linux, Windows and macOS.

pub mod actor;
pub mod clock;
pub mod errand;
#[cfg(feature = "window")]
pub mod host;
mod replacing;
#[cfg(feature = "window")]
pub mod sound;
pub mod storage;
mod watch;
pub mod work;
