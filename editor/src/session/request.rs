//! What the window and the worker say to each other.

use std::path::PathBuf;

use authoring::{Edit, Emblem, EntryId, FieldId, Keep, Setup, Use};
use content::diagnostic::Diagnostic;

use super::{PlayerRequest, Speed};

pub enum Request {
    Cue(BattleRequest),
    Change(FileRequest),
    Move(PlayerRequest),
    /// Files may have changed on the disk.
    Refresh,
}

/// Something for the battle to do.
#[derive(Clone, Debug, PartialEq)]
pub enum BattleRequest {
    PlayOrPause,
    Pause,
    Step,
    Restart,
    NewSeed,
    Seed(String),
    Scenario(String),
    Speed(Speed),
    Faster,
    Slower,
    Probe(Probes),
    /// Has the scenario's event with this key happen now.
    Fire(String),
    /// A line of Lua, and the place among the scene's specials of its `self`.
    Evaluate(String, Option<usize>),
}

/// What is worked out only while a panel shows it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Probes {
    pub specials: bool,
    pub trace: bool,
    /// The special whose sentences are reported on.
    pub sentences: Option<String>,
}

/// Something to do to the files.
pub enum FileRequest {
    Apply(Edit),
    /// One moment of a drag, which the battle takes and the disk does not.
    Preview(Edit),
    Commit,
    Cancel,
    Undo,
    Redo,
    Save,
    Reload,
    Resolve(String, Keep),
    /// Copies a picture or a sound into the mod, for a field if that has any keys.
    Import(FieldId, PathBuf),
    /// Writes one of Sandtable's emblems into the mod, for a field.
    Emblem(FieldId, Emblem),
    /// Takes pictures and sounds out of the mod, by their paths.
    Discard(Vec<String>),
    /// Fights a scenario, or a battle that has any other entry in it, and writes nothing.
    Try(EntryId),
    /// The same for two types of piece, with whether the user commands the first.
    Duel([EntryId; 2], bool),
    /// Fights a battle that shows what a special does, and writes nothing.
    Rehearse(EntryId),
    /// Goes on with the same battle under other packs.
    Reopen(Setup),
}

/// What came of a change, for the window to act on once.
pub enum News {
    Made(FieldId),
    Refused(Diagnostic),
    /// Where a renamed entry is still called by its old id.
    Mentions(Vec<Use>),
}
