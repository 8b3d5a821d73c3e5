//! Starts a mod of a game, or a game from nothing.

use std::path::Path;

use content::diagnostic::Outcome;
use content::pack::Files;
use exchange::{new_empty_mod, new_game, new_mod};
use game::Loader;

use super::snapshot::no_own_pack;
use super::{Edit, EntryId, Setup, Workspace};

/// Whether a new mod comes with something to learn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sample {
    /// A few entries, a script and a test.
    With,
    /// Only its manifest.
    Without,
}

/// Makes a mod of the packs that a setup names, and gives its id, which is the folder's name.
pub fn start_mod(folder: &Path, of: &Setup, sample: Sample) -> Outcome<String> {
    let mut loaded = of.load(&mut Loader::default(), of.own.as_deref().map(Files::open), false);
    let parents = std::mem::take(&mut loaded.named);
    let game = loaded.into_game()?;
    let parents = if of.own.is_some() { game.packs() } else { parents };
    let made = match sample {
        Sample::With => new_mod(folder, &game, &parents),
        Sample::Without => new_empty_mod(folder, &game, &parents),
    };
    made.map(|(id, _)| id)
}

/// Makes a game with one scenario, `first-battle`, and gives its id, which is the folder's name.
pub fn start_game(folder: &Path, engine: &str) -> Outcome<String> {
    new_game(folder, engine).map(|(id, _)| id)
}

/// Gives the own pack of a setup the name that players see.
pub fn name_pack(setup: Setup, name: &str) -> Outcome<()> {
    let mut workspace = Workspace::open(setup);
    let Some(manifest) = workspace.snapshot().own().map(EntryId::manifest) else { return no_own_pack() };
    workspace.apply(&Edit::Set(vec![(manifest.field(&["name"]), name.into())])).map(drop)
}
