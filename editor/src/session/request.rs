//! What the window and the worker say to each other.

use std::path::PathBuf;

use authoring::{Edit, EntryId, FieldId, Keep, Setup, Use};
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
    /// Copies a picture into the mod, for a field.
    Import(FieldId, PathBuf),
    /// Makes a scenario for an entry, and fights it.
    Try(EntryId),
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
