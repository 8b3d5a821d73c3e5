//! What engines share: dice, commands, events, views, and the specials that hook into a battle.

mod api;
mod convert;
mod datum;
mod dice;
mod event;
mod hooks;
mod kinds;
mod modifier;
mod runner;
mod scripts;
mod specials;
mod stubs;
pub mod view;

use serde::{Deserialize, Serialize};

pub use api::{Api, Call, Class, Member, Reply, shared_members};
pub use convert::to_datum;
pub use datum::{Datum, Thing};
pub use dice::{Dice, Forced, Seed};
pub use event::{Event, Journal, Told, Topic};
pub(crate) use hooks::hooks;
pub use hooks::{HookSpec, Subject, Timing, ask, is_heard, react, react_if};
pub use kinds::{Colour, Marking, OrderSpec, Per, SeenBy, SpecialKind, Takes};
pub use modifier::Modifier;
pub use runner::begin_command;
pub use scripts::{Scripts, Special};
pub use specials::{Attachment, Instance, Owner, Wiring};
pub use stubs::{reference, stubs};

use crate::content::Json;

/// The only way that a battle changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "command", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Command {
    /// Plays one piece's action, or one phase.
    Advance,
    /// Gives a piece its orders for the turn.
    Orders {
        /// The piece's id.
        piece: String,
        /// As in a pack's tests: `plan`, `target`, `reserve`, and what its specials offer.
        orders: Json,
    },
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ending {
    /// The winning side's index, or `None` for a draw.
    pub winner: Option<usize>,
}

/// The part of a battle's state that every engine has.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Core {
    pub dice: Dice,
    pub turn: i32,
    pub instances: Vec<Instance>,
    pub ending: Option<Ending>,
    /// Roughly how many values the instances have added to their state.
    pub remembered: usize,
    /// Goes up whenever a script acts, so that the engine can tell that what it worked out may be stale.
    #[serde(skip)]
    pub calls: u64,
}

/// What the shared machinery needs of an engine's battle.
pub trait Engine: Sized + 'static {
    fn api() -> &'static Api<Self>;
    fn core(&self) -> &Core;
    fn core_mut(&mut self) -> &mut Core;
    fn wiring(&self) -> &std::sync::Arc<Wiring>;
    /// An empty battle, which holds a real one's place while that is lent to Lua.
    fn vacant(&self) -> Self;
    fn side_of(&self, piece: usize) -> usize;
    /// As narration and `tostring` call it.
    fn name_of(&self, thing: Thing) -> String;
    /// Adds a line of a special's to the story.
    fn log(&mut self, told: Told);
}
