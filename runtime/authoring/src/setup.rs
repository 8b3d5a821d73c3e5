//! Which packs a workspace opens, and which there are to choose from.

use std::path::{Path, PathBuf};

use content::diagnostic::Outcome;
use content::pack::{Files, MANIFEST, Pack, Shelf, data_folder};
use game::{Loaded, Loader, Selection};
use platform::storage;

/// What to open.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// Folders, zips or ids, which are only read. Their dependencies are added.
    pub packs: Vec<String>,
    /// The folder that edits go into. It is loaded last, and with its tests.
    pub own: Option<PathBuf>,
    /// Where installed packs are found and unsaved work is kept.
    pub home: Option<PathBuf>,
}

impl Setup {
    /// Opens a folder, or the folder of a `pack.yaml`, for writing, and a zip or an id for reading.
    pub fn of(name: &str) -> Self {
        let (path, home) = (Path::new(name), data_folder());
        let is_id = || Shelf::in_home(home.as_deref()).ids().iter().any(|id| id == name);
        let own = if path.ends_with(MANIFEST) {
            Some(path.parent().filter(|folder| *folder != "").unwrap_or(Path::new(".")))
        } else {
            let may_be_folder = storage::is_folder(path)
                || (!storage::exists(path) && path.extension().is_none() && path.iter().count() > 1);
            Some(path).filter(|path| storage::exists(&path.join(MANIFEST)) || (may_be_folder && !is_id()))
        };
        Self { packs: own.is_none().then(|| name.to_owned()).into_iter().collect(), own: own.map(Path::to_owned), home }
    }

    pub(super) fn shelf(&self) -> Shelf {
        Shelf::in_home(self.home.as_deref())
    }

    /// `own` is the own pack's files, if there is one.
    pub(super) fn load(&self, loader: &mut Loader, own: Option<Outcome<Files>>, with_tests: bool) -> Loaded {
        let shelf = self.shelf();
        match own {
            // Only the packs that a selection names have their tests loaded.
            Some(own) => {
                let selection = Selection { needed: self.packs.clone(), with_tests, ..Selection::default() };
                loader.merge(vec![own], &shelf, &selection, None)
            }
            None => loader.merge(
                self.packs.iter().flat_map(|name| shelf.open_all(name)).collect(),
                &shelf,
                &Selection::default(),
                None,
            ),
        }
    }
}

/// A bundled or installed pack.
#[derive(Clone, Debug)]
pub struct AvailablePack {
    /// What [`Setup::of`] takes.
    pub id: String,
    /// Its name, or else its id.
    pub name: String,
    /// What it is about.
    pub description: String,
    /// As against a mod.
    pub is_game: bool,
    /// The ids of the packs that it needs.
    pub depends: Vec<String>,
}

/// The packs that can be opened by id, less those that cannot be read.
pub fn shelf(home: Option<&Path>) -> Vec<AvailablePack> {
    let shelf = Shelf::in_home(home);
    let read = |id: String| {
        let manifest = Pack::read(shelf.find(&id)?.ok()?, &mut Vec::new()).ok()?.manifest;
        let (name, description) = (manifest.title().to_owned(), manifest.description.clone());
        let depends = manifest.depends.iter().map(|need| need.id.to_string()).collect();
        Some(AvailablePack { id, name, description, is_game: manifest.engine.is_some(), depends })
    };
    shelf.ids().into_iter().filter_map(read).collect()
}
