//! All that the user can ask for. Panels return commands, and only the window carries them out.

mod action;
mod pane;
mod verb;

use std::path::PathBuf;

use authoring::{Edit, Emblem, EntryId, FieldId, Keep, LinkKind, Setup, Use};
use battle::view::Likeness;
use content::diagnostic::Place;

pub use action::MenuAction;
pub use pane::Pane;
pub use verb::Verb;

use crate::session::{BattleRequest, Launch, PlayerRequest};

pub enum Command {
    Act(MenuAction),
    Cue(BattleRequest),
    /// Starts a person's game beside the authoring panels.
    Play(Launch),
    Move(PlayerRequest),
    /// Goes on under other packs.
    Reopen(Setup),
    /// Chooses the player's profile, by name.
    Profile(String),
    Prefer(crate::preferences::Preferences),
    Edit(Edit),
    /// One moment of a drag. The last before the pointer is released becomes one undo step.
    Drag(Edit),
    /// Something done to an entry that need not be the selected one.
    OnEntry(Verb, EntryId),
    /// Shows an entry, or one of its fields, in the inspector.
    Inspect(FieldId),
    Tabulate(String),
    /// Opens the recording in a file.
    Replay(PathBuf),
    /// Replays one battle of a study of this game.
    Watch(game::Game, lab::SampleBattle),
    /// Searches for the figures that make a faction even.
    Balance(EntryId),
    /// Opens a scenario or a map in the painter.
    Paint(EntryId),
    /// Opens a scenario's objectives and events there, perhaps to point at the cell of the blank with these keys.
    PaintGoals(EntryId, Option<Vec<String>>),
    /// Opens a campaign's graph of missions.
    Plan(EntryId),
    /// Fights a small battle that shows what a special does.
    Rehearse(EntryId),
    /// Fights one ship or unit against another, with the user in command of the first or else watching.
    Duel([EntryId; 2], bool),
    /// Gives a field one of Sandtable's emblems.
    Emblem(FieldId, Emblem),
    /// Takes pictures and sounds out of the user's pack, by their paths.
    Discard(Vec<String>),
    /// Opens the manual at a page, and perhaps at a heading.
    Read(&'static str),
    /// By the name that a problem's place gives it.
    OpenFile(String),
    /// By its path in the user's pack.
    OpenOwnFile(String),
    OpenPlace(Place),
    /// Goes back from a screen to the dock.
    LeaveScreen,
    /// Takes away the notice of a refused edit.
    Dismiss,
    Ask(Question),
    /// By its code, or `None` for the texts as they were written.
    Language(Option<String>),
    Resolve(String, Keep),
    Import(FieldId, PathBuf),
    /// Leaves whatever is open for a folder, a zip or an id. A link to a mod is shown first.
    Open(String),
    /// Has a folder or a zip opened, from now on, with these others that no id finds.
    Bases(PathBuf, Vec<String>),
    /// As `Open`, with the player's pages in front. It takes all that `--play` does.
    OpenToPlay(String),
    /// Opens the Mods window, and installs these zips, folders and sets.
    Install(Vec<PathBuf>),
    /// Goes on with what is open, under a mod that has just been made for it.
    Adopt(PathBuf),
    /// Goes ahead with something that closes the packs, whatever is unsaved.
    Leave(Box<Command>),
}

/// What a dialog is opened to find out.
pub enum Question {
    NewPack(NewPackKind),
    /// Of this kind, if that is known.
    NewEntry(Option<String>),
    /// A copy of an entry or, if it follows that, a variant.
    Like(EntryId, bool),
    /// With a scenario on it or, given one, only the scenario.
    NewMap(Option<EntryId>),
    /// A new map, as a mission.
    NewMission(MissionPlace),
    /// What a dropped picture is of.
    PictureOf(PathBuf),
    Name(Purpose),
    Uses(Vec<Use>, UsesReason),
    Picture(FieldId),
    /// What another program's file would change, if the file is known.
    Import(Option<PathBuf>),
    /// The same, once there is a mod to hold that.
    ModForImport(PathBuf),
    /// By its path in the user's pack.
    Conflict(String),
}

#[derive(Clone)]
pub enum NewPackKind {
    /// Of these packs, which are called so.
    Mod(Setup, String),
    /// On this engine.
    Game(&'static str),
}

/// Where a new mission goes.
pub enum MissionPlace {
    /// At the start of a new campaign of this name.
    First(String),
    /// At a spot of a campaign's graph, with the mission that leads to it and how.
    In(EntryId, [i32; 2], Option<(String, LinkKind)>),
}

/// What a name is wanted for.
pub enum Purpose {
    Rename(EntryId),
    ChangeId(EntryId),
    /// In this map.
    NewKey(FieldId),
    RenameKey(FieldId),
    NewFile,
}

/// Why an entry's uses are listed.
pub enum UsesReason {
    Asked(EntryId),
    Deletion(EntryId),
    Renaming,
}

impl From<MenuAction> for Command {
    fn from(action: MenuAction) -> Self {
        Self::Act(action)
    }
}

impl Command {
    pub fn inspect(entry: &EntryId) -> Self {
        Self::Inspect(entry.field(&[]))
    }

    pub fn inspect_likeness(Likeness { kind, id, .. }: &Likeness) -> Option<Self> {
        (!id.is_empty()).then(|| Self::inspect(&EntryId::new(kind, id)))
    }
}
