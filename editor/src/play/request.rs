//! What `--play` was asked for.

use std::path::{Path, PathBuf};

use authoring::{Setup, Workspace, shelf};
use platform::storage;

use crate::scope::bare;

pub enum PlayRequest {
    /// A scenario or a campaign.
    Named(String),
    /// It may have a campaign of its own name.
    Pack(String),
    Saved(PathBuf),
}

impl PlayRequest {
    /// The pack to open, and what to play in it. `wanted` may itself be a pack.
    pub fn of(wanted: Option<&str>, pack: Option<String>, home: Option<&Path>) -> (String, Option<Self>) {
        let available = shelf(home);
        let games = || available.iter().filter(|pack| pack.is_game).map(|pack| pack.id.clone());
        let usual = |pack: Option<String>| pack.or_else(|| games().next()).unwrap_or_default();
        let Some(wanted) = wanted else { return (usual(pack), None) };
        let (path, named) = (Path::new(wanted), Some(Self::Named(wanted.into())));
        let is_packed = path
            .extension()
            .is_some_and(|end| ["zip", "modset", "yaml"].iter().any(|ending| end.eq_ignore_ascii_case(ending)));
        let has_it = |id: &String| {
            let workspace =
                Workspace::open(Setup { packs: vec![id.clone()], own: None, home: home.map(Path::to_owned) });
            let entries = ["scenarios", "campaigns"].into_iter().flat_map(|kind| workspace.snapshot().entries(kind));
            entries.into_iter().any(|listed| bare(&listed.entry.id) == wanted)
        };
        match wanted.split_once(':') {
            _ if is_packed
                || storage::exists(&path.join("pack.yaml"))
                || available.iter().any(|pack| pack.id == wanted) =>
            {
                (wanted.into(), Some(Self::Pack(wanted.into())))
            }
            _ if wanted.contains(['.', '/', '\\']) || storage::is_file(path) => {
                (usual(pack), Some(Self::Saved(path.into())))
            }
            Some((id, _)) => (pack.unwrap_or(id.into()), named),
            None => {
                let mods = available.iter().filter(|pack| !pack.is_game).map(|pack| pack.id.clone());
                (usual(pack.or_else(|| games().chain(mods).find(has_it))), named)
            }
        }
    }
}
