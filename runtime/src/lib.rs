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
//! | Show its words in a player's language | [`Text`], [`Language`] |
//! | Keep it | [`Save`], [`Recorder`], [`Recording`] |
//! | Play a campaign | [`Campaign`], [`Profile`] |
//!
//! A later release may give any struct more fields. So make one with its constructor or `Default`, and end a pattern
//! of one with `..`.
//!
//! `examples/embed.rs` is a whole program, with a live edit. Fight a stranger's packs on a thread
//! with 16 MB of stack, as it does.

#![warn(missing_docs)]
#![cfg_attr(not(test), warn(clippy::unwrap_used, clippy::expect_used))]

#[doc(hidden)]
pub mod cli;

pub use battle::locale::{Language, Translatable};
pub use battle::{Command, Ending, Event, Forecast, Per, Prospect, Risk, Seed, Takes, Target, Topic, view};
pub use content::diagnostic::{Code, Diagnostic, Outcome, Place, Severity};
pub use content::{Setter, Text};
pub use game::campaign::{self, Campaign, Profile};
pub use game::{Battle, Game, Loaded, Loader, Recorder, Recording, Save, Selection, Summary, TestResult};
