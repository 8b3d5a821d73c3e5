//! The Sandtable editor: a window in which a battle changes as its pack is saved.
//!
//! A module uses only those on the lines above its own:
//!
//! | Module | Job |
//! |---|---|
//! | `theme` | Every colour and size. |
//! | `session` | Loads, watches and fights on a worker thread. It knows nothing of egui. |
//! | `command` | All that the user can ask for, with its name and shortcut. |
//! | `board` | Draws a view as a map. |
//! | `panels` | Each draws the session's state, and returns commands. |
//! | `dock`, `app` | Arrange the panels, and carry out their commands. |

#![warn(missing_docs)]
#![cfg_attr(not(test), warn(clippy::unwrap_used, clippy::expect_used, clippy::indexing_slicing))]

mod app;
mod board;
mod command;
mod dock;
mod panels;
mod session;
mod theme;

pub use app::Editor;
pub use session::Opening;
