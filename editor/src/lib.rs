//! The Sandtable editor: forms, tables and source for a pack, beside a battle that takes each change.
//!
//! A module uses only those that this table names before it, and a test holds that order:
//!
//! | Module | Job |
//! |---|---|
//! | `theme`, `preferences`, `settings` | Every colour and size; a player's options; what is remembered between runs. |
//! | `session` | Edits, loads, watches and fights in the background. It knows nothing of egui. |
//! | `background`, `art` | Other work in the background; the packs' pictures. |
//! | `words` | What a player reads, in their language. |
//! | `widgets`, `source` | Lists, pickers, icons and problems; the text editor. They know nothing of packs. |
//! | `scope`, `command` | All that a panel may read; all that the user can ask for. |
//! | `sound` | Plays a game's sounds and music. |
//! | `board`, `form`, `prose` | Draw a view as a map, a field as a control, and an event as a sentence. |
//! | `balance`, `panels`, `dialogs`, `help`, `start_page`, `fitting` | Each draws its scope, and returns commands. |
//! | `builder`, `designer`, `faction`, `mods`, `painter`, `planner`, `replay`, `play` | The same, for the larger tools. |
//! | `panes`, `dock`, `workbench`, `app` | Arrange those, and carry out their commands. |

#![warn(missing_docs)]
#![cfg_attr(
    not(test),
    warn(
        clippy::disallowed_methods,
        clippy::disallowed_types,
        clippy::unwrap_used,
        clippy::expect_used,
        clippy::indexing_slicing
    )
)]

mod app;
mod art;
mod background;
mod balance;
mod board;
mod builder;
mod command;
mod designer;
mod dialogs;
mod dock;
mod faction;
mod fitting;
mod form;
mod help;
mod mods;
mod painter;
mod panels;
mod panes;
mod planner;
mod play;
mod preferences;
mod prose;
mod replay;
mod scope;
mod session;
mod settings;
mod sound;
mod source;
mod start_page;
mod theme;
mod widgets;
mod words;
mod workbench;

pub use app::{Editor, Opening};
#[doc(hidden)]
pub use board::{cell_on_screen, piece_on_screen};
pub use session::FirstBattle;
pub use words::use_system_fonts;

/// A Web Worker's work: does the errand of this name that `texts` hold, and gives `post` its news.
pub fn serve_errand(name: &str, texts: Vec<String>, post: &(dyn Fn(String) + Sync)) {
    use platform::errand::{Errand, serve};
    match name {
        session::Advance::NAME => serve::<session::Advance>(texts, post),
        session::Advise::NAME => serve::<session::Advise>(texts, post),
        balance::LabErrand::NAME => serve::<balance::LabErrand>(texts, post),
        _ => {}
    }
}
