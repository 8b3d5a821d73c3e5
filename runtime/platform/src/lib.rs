//! The one way to files, the clock and threads. No other crate below the command asks what it runs on, and Clippy holds
//! them to that by `clippy.toml`.

#![cfg_attr(not(test), warn(clippy::unwrap_used, clippy::expect_used))]

pub mod clock;
mod replacing;
pub mod storage;
mod watch;
pub mod work;
