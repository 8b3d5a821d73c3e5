//! The runtime of Sandtable, a modding platform for turn-based tactics games. It loads packs of
//! YAML and Lua, explains their mistakes, and fights their battles.
//!
//! ```
//! use sandtable::{Command, Loader, Selection};
//!
//! let game = Loader::default().load(&Selection::of(["distant-sectors"])).into_game()?;
//! let mut battle = game.start("first-contact", Some(7.into()))?;
//! while battle.ending().is_none() {
//!     for event in battle.apply(&Command::Advance)? {
//!         println!("{}", event.text);
//!     }
//! }
//! # Ok::<(), Box<sandtable::Diagnostic>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Load packs, and hear of every mistake | [`Loader`], [`Selection`], [`Loaded`], [`Diagnostic`] |
//! | Read what they hold, and start a battle | [`Game`] |
//! | Play it, and draw it | [`Battle`], [`Command`], [`Event`], [`view`] |
//! | Keep it | [`Save`], [`Recorder`], [`Recording`] |
//! | Play a campaign | [`Campaign`], [`Profile`] |
//!
//! `examples/embed.rs` is a whole program, with a live edit. Fight a stranger's packs on a thread
//! with 16 MB of stack, as it does.

#![warn(missing_docs)]
#![cfg_attr(not(test), warn(clippy::unwrap_used, clippy::expect_used))]

// Which module may use which is set out in `docs/architecture.md`.
mod authoring;
mod battle;
mod board;
pub mod campaign;
mod cli;
mod content;
mod diagnostic;
mod exchange;
mod fleet;
mod game;
mod ground;
mod lab;
mod limits;
mod locale;
mod number;
mod pack;
mod script;

pub use battle::{Command, Ending, Event, Forecast, Per, Prospect, Risk, Seed, Takes, Target, Topic, view};
pub use campaign::{Campaign, Profile};
pub use content::Setter;
pub use diagnostic::{Code, Diagnostic, Outcome, Place, Severity};
pub use game::{Battle, Game, Loaded, Loader, Recorder, Recording, Save, Selection, Summary, TestResult};
pub use locale::Language;

/// For the two programs and the repository's tests. None of it is promised to stay.
#[doc(hidden)]
pub mod unstable {
    pub use crate::battle::probe::{HookRun, LiveSpecial, traced};
    pub use crate::battle::rgb_of;
    pub use crate::cli::{command_reference, main};
    pub use crate::diagnostic::phrase;
    pub use crate::fleet::blueprint::Blueprint;
    pub use crate::game::Reel;
    pub use crate::game::generated_files;
    pub use crate::limits::STACK_BYTES;
    pub use crate::locale::{closest_language, language_name};
    pub use crate::pack::{Found, LARGEST_FILE, Watch, alone_in, bundled_games, free_name, to_kebab};
    pub use crate::script::set_console;

    /// All of an editor that lies below its widgets.
    pub mod authoring {
        pub use crate::authoring::*;
    }

    /// All that a person's game needs below its widgets.
    pub mod play {
        pub use crate::campaign::Autosaves;
        pub use crate::fleet::{BandSheet, Berth, Leg, MountSheet, Passage, Plan, PlannedAction, ShipSheet};
        pub use crate::game::{Counsel, Market, Occupant, Opponent, Seat, Skirmish, Ware};
        pub use crate::ground::{Prospects, Strike, Threat, UnitSheet, Way};
    }

    /// Studies of balance, and tuning.
    pub mod lab {
        pub use crate::lab::*;
    }

    /// Packing, installing and comparing packs, and sets of them.
    pub mod sharing {
        pub use crate::exchange::sharing::*;
    }

    /// Changes to YAML files that keep their comments and layout.
    pub mod rewrite {
        pub use crate::pack::rewrite::{Action, Change, Tree, rewrite_text};
    }
}
