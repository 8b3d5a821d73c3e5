//! Finds packs: those the user named, those installed, and those inside the program.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bundled::{Dir, LIBRARY, PACKS};
use platform::storage::{self, data_folder};
use semver::Version;

use super::{Files, Ledger, MANIFEST, Manifest, ModSet, Name, Pack, Pin, Release, Stored, is_kebab};
use crate::diagnostic::{Code, Diagnostic, Help, Outcome, Source, closest, quoted};

/// A script of the library that every pack may `require`, by its name without `.lua`.
pub fn library_script(name: &str) -> Option<Arc<Source>> {
    let file = LIBRARY.get_file(format!("{name}.lua"))?;
    Some(Source::new(format!("{LIBRARY_ID}/{name}.lua"), file.contents_utf8()?))
}

/// Stands for a pack's id in the ids of the library's scripts and specials.
pub const LIBRARY_ID: &str = "sandtable";

/// The file that declares the ready-made specials of an engine.
pub fn library_specials(engine: &str) -> Option<Arc<Source>> {
    let file = LIBRARY.get_file(format!("{engine}.yaml"))?;
    Some(Source::new(format!("{LIBRARY_ID}/{engine}.yaml"), file.contents_utf8()?))
}

/// Every file of the library, for any engine, by its path.
pub fn library_files() -> impl Iterator<Item = Arc<Source>> {
    let files = LIBRARY.files().chain(LIBRARY.dirs().flat_map(Dir::files));
    files.filter_map(|file| Some(Source::new(file.path().to_str()?.replace('\\', "/"), file.contents_utf8()?)))
}

fn bundled_manifests() -> impl Iterator<Item = Manifest> {
    PACKS.dirs().filter_map(|folder| {
        let text = folder.get_file(folder.path().join(MANIFEST))?.contents_utf8()?;
        Some(Manifest::read(&Source::new(MANIFEST, text), "", &mut Vec::new()))
    })
}

/// The id and engine of each bundled pack that is a game.
pub fn bundled_games() -> Vec<(Name, Name)> {
    bundled_manifests().filter_map(|manifest| Some((manifest.id, manifest.engine?.0))).collect()
}

fn bundled(id: &str) -> Option<Outcome<Files>> {
    fn collect(folder: &Dir<'static>, texts: &mut Vec<(String, &'static [u8])>) {
        for file in folder.files() {
            let parts: Vec<_> = file.path().iter().skip(1).map(|part| part.to_string_lossy()).collect();
            texts.push((parts.join("/"), file.contents()));
        }
        folder.dirs().for_each(|inner| collect(inner, texts));
    }
    let mut texts = Vec::new();
    collect(PACKS.get_dir(id)?, &mut texts);
    Some(Files::from_texts(id, texts))
}

/// What the manifest of each bundled pack says.
pub fn bundled_releases() -> Vec<Release> {
    bundled_manifests().map(|manifest| Release::of(&manifest)).collect()
}

/// Where packs are looked up by id.
#[derive(Clone, Debug, Default)]
pub struct Shelf {
    home: Option<PathBuf>,
    /// As it was at one moment, so that a load never sees half of an install.
    ledger: Arc<Ledger>,
    /// Why the ledger could not be read.
    damage: Option<Box<Diagnostic>>,
}

impl Shelf {
    /// The bundled packs, and those in the data folder.
    pub fn of_user() -> Self {
        Self::in_home(data_folder().as_deref())
    }

    /// The bundled packs, and those installed in this home.
    pub fn in_home(home: Option<&Path>) -> Self {
        match home.map(|home| (home, Ledger::read(home))) {
            Some((home, Ok(ledger))) => Self::with_ledger(home, ledger),
            Some((home, Err(damage))) => Self { damage: Some(damage), ..Self::with_ledger(home, Ledger::default()) },
            None => Self::default(),
        }
    }

    /// The shelf as it would be if this were the home's ledger.
    pub fn with_ledger(home: &Path, ledger: Ledger) -> Self {
        Self { home: Some(home.to_owned()), ledger: Arc::new(ledger), damage: None }
    }

    /// The folder or zip that the user put in `packs/` under this id.
    pub fn placed(&self, id: &str) -> Option<PathBuf> {
        let folder = self.folder().filter(|_| is_kebab(id))?;
        [folder.join(id), folder.join(format!("{id}.zip"))].into_iter().find(|path| storage::exists(path))
    }

    /// A pack that the user placed, or else an installed one, or else a bundled one.
    pub fn find(&self, id: &str) -> Option<Outcome<Files>> {
        if !is_kebab(id) {
            return None;
        }
        let placed = self.placed(id).map(|path| Files::open(&path));
        placed.or_else(|| self.installed(id)).or_else(|| bundled(id)).or_else(|| self.damage.clone().map(Err))
    }

    fn installed(&self, id: &str) -> Option<Outcome<Files>> {
        let stored = self.ledger.pack(id)?.stored();
        self.stored(&stored).or_else(|| {
            // An update may have cleared it away since the ledger was read.
            let newer = Ledger::read(self.home.as_ref()?).ok()?.pack(id)?.stored();
            self.stored(&newer).or_else(|| Some(stored.lost().fail()))
        })
    }

    fn stored(&self, stored: &Stored) -> Option<Outcome<Files>> {
        let path = Some(stored.path(self.home.as_ref()?)).filter(|path| storage::exists(path))?;
        Some(Files::open_as(&path, stored.to_string()))
    }

    /// One version of a pack, whether it is the one that its id finds or a set keeps it.
    fn exact(&self, id: &str, version: &Version) -> Option<Outcome<Files>> {
        let has_version = |files: &Outcome<Files>| {
            files.as_ref().is_ok_and(|files| Release::of_files(files).is_ok_and(|found| found.version == *version))
        };
        let mut kept = self.ledger.stored().filter(|stored| stored.id == id && stored.version == *version);
        (self.find(id).filter(has_version))
            .or_else(|| kept.find_map(|stored| self.stored(&stored)))
            .or_else(|| bundled(Some(id).filter(|id| is_kebab(id))?).filter(has_version))
    }

    /// Reads what the user called `DIR`, `ZIP`, `ID` or `ID@VERSION`.
    pub fn open(&self, name: &str) -> Outcome<Files> {
        let path = Path::new(name);
        if storage::exists(&path.join(MANIFEST)) {
            return Files::open(path);
        }
        if path.file_name().is_some_and(|file| file == MANIFEST) && storage::is_file(path) {
            return Files::open(path.parent().filter(|folder| *folder != "").unwrap_or(Path::new(".")));
        }
        let exact = || name.split_once('@').and_then(|(id, version)| self.exact(id, &version.parse().ok()?));
        match self.find(name).or_else(exact) {
            Some(files) => files,
            None if storage::exists(path) => Files::open(path),
            // A link may hold a password, so it is not repeated.
            None if name.contains("://") => Diagnostic::error(Code::MissingPack, "a link cannot be loaded as it is")
                .command_help("give it to `sandtable install`, and then name the pack by its id")
                .fail(),
            None => self.missing(name, format!("there is no folder, zip or installed pack called `{name}`")).fail(),
        }
    }

    /// As [`Self::open`], but a set of mods gives each of its packs.
    pub fn open_all(&self, name: &str) -> Vec<Outcome<Files>> {
        match self.set(name) {
            Some(Ok(set)) if storage::is_file(Path::new(name)) => {
                set.packs.iter().map(|pin| self.pinned(pin, name)).collect()
            }
            Some(Ok(set)) => self.open_saved(&set),
            Some(Err(problem)) => vec![Err(problem)],
            None => vec![self.open(name)],
        }
    }

    /// Each pack of a set.
    pub fn open_saved(&self, set: &ModSet) -> Vec<Outcome<Files>> {
        set.packs.iter().map(|pin| self.pinned(pin, &set.file_name())).collect()
    }

    /// The set of mods that a name stands for: a file, or a saved one. Without `.modset`, a pack of that name wins.
    pub fn set(&self, name: &str) -> Option<Outcome<ModSet>> {
        let path = Path::new(name);
        if ModSet::is_named_by(name) && !name.contains("://") {
            let saved = || self.ledger.set(&path.with_extension("").to_string_lossy()).cloned();
            return Some(if storage::exists(path) {
                ModSet::read(path)
            } else {
                self.damage.clone().map_or_else(saved, Err)
            });
        }
        let saved = self.ledger.set(name).ok()?;
        let is_pack = storage::exists(&path.join(MANIFEST)) || self.ids().iter().any(|id| id == name);
        (!is_pack).then(|| Ok(saved.clone()))
    }

    fn pinned(&self, pin: &Pin, set: &str) -> Outcome<Files> {
        let found = match pin.stored() {
            Some(stored) => self.stored(&stored),
            // A set outlives the release whose bundled packs it was made with.
            None => self.exact(&pin.id, &pin.version).or_else(|| {
                let mut files = bundled(&pin.id)?;
                files.iter_mut().for_each(|files| files.problems.push(pin.stood_in_for(set)));
                Some(files)
            }),
        };
        found.unwrap_or_else(|| {
            let message = format!("the set `{set}` has `{}` {}, which is not installed", pin.id, pin.version);
            Diagnostic::error(Code::MissingPack, message).command_help(format!("run `sandtable install {set}`")).fail()
        })
    }

    /// The ids of all its packs, in order.
    pub fn ids(&self) -> Vec<String> {
        let placed = self.folder().into_iter().flat_map(|folder| storage::entries(&folder));
        let paths = PACKS.dirs().map(|folder| folder.path().to_owned()).chain(placed);
        let mut ids: Vec<String> = paths.filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned())).collect();
        ids.extend(self.ledger.packs.iter().map(|pack| pack.release.id.clone()));
        ids.sort();
        ids.dedup();
        ids
    }

    /// What changes when a pack is installed, or placed by hand.
    pub fn locations(&self) -> impl Iterator<Item = PathBuf> {
        self.folder().into_iter().chain(self.home.as_deref().map(Ledger::path))
    }

    fn folder(&self) -> Option<PathBuf> {
        self.home.as_ref().map(|home| home.join("packs"))
    }

    pub(super) fn missing(&self, id: &str, message: String) -> Diagnostic {
        let ids = self.ids();
        let help =
            match (id.split_once('@'), closest(id, ids.iter().chain(self.ledger.sets.iter().map(|set| &set.name)))) {
                (Some((id, _)), _) if is_kebab(id) => {
                    Help::command("`sandtable installed` lists the versions that are here")
                }
                (_, Some(near)) => Help::spelling(id, near),
                _ => Help::command(format!(
                    "install it, or give its folder or zip with `--pack`; those known by id are {}",
                    quoted(&ids)
                )),
            };
        Diagnostic::error(Code::MissingPack, message).help(help)
    }
}

impl Pack {
    pub fn read(mut files: Files, diagnostics: &mut Vec<Diagnostic>) -> Outcome<Self> {
        diagnostics.append(&mut files.problems);
        let source = files.text(MANIFEST).ok_or_else(|| files.no_manifest())?;
        let manifest = Manifest::read(source, files.label(), diagnostics);
        Ok(Self { manifest: Arc::new(manifest), files: Arc::new(files) })
    }
}

/// The file name and text of every script of the shared library.
pub fn library_scripts() -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = LIBRARY.files().filter_map(|file| file.path().to_str().zip(file.contents_utf8()));
    files.filter(|(name, _)| name.ends_with(".lua"))
}
