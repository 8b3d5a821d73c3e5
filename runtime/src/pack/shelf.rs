//! Finds packs: those the user named, those installed, and those inside the program.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use super::{Files, MANIFEST, Manifest, Name, Pack, is_kebab};
use crate::diagnostic::{Code, Diagnostic, Outcome, Source, closest, quoted};

static BUNDLED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/packs");
static LIBRARY: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/scripts/library");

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

/// The id and engine of each bundled pack that is a game.
pub fn bundled_games() -> Vec<(Name, Name)> {
    let game = |folder: &Dir<'_>| {
        let text = folder.get_file(folder.path().join(MANIFEST))?.contents_utf8()?;
        let manifest = Manifest::read(&Source::new(MANIFEST, text), "", &mut Vec::new());
        Some((manifest.id, manifest.engine?.0))
    };
    BUNDLED.dirs().filter_map(game).collect()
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
    collect(BUNDLED.get_dir(id)?, &mut texts);
    Some(Files::from_texts(id, texts))
}

/// Where installed packs, saves and unsaved work are kept: `SANDTABLE_HOME`, or the platform's data folder.
pub fn data_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("SANDTABLE_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(dirs::data_dir()?.join("sandtable")))
}

/// Where packs are looked up by id.
#[derive(Clone, Debug, Default)]
pub struct Shelf {
    /// The folder of installed packs, each a folder or zip named by its id.
    installed: Option<PathBuf>,
}

impl Shelf {
    /// The bundled packs, and those in the data folder.
    pub fn of_user() -> Self {
        Self::in_home(data_folder().as_deref())
    }

    /// The bundled packs, and those installed in this home.
    pub fn in_home(home: Option<&Path>) -> Self {
        Self { installed: home.map(|home| home.join("packs")) }
    }

    /// An installed pack, or else a bundled one.
    pub fn find(&self, id: &str) -> Option<Outcome<Files>> {
        if !is_kebab(id) {
            return None;
        }
        let mut candidates =
            self.installed.iter().flat_map(|folder| [folder.join(id), folder.join(format!("{id}.zip"))]);
        candidates.find(|path| path.exists()).map(|path| Files::open(&path)).or_else(|| bundled(id))
    }

    /// Reads what the user called `DIR`, `ZIP` or `ID`.
    pub fn open(&self, name: &str) -> Outcome<Files> {
        let path = Path::new(name);
        if path.join(MANIFEST).exists() {
            return Files::open(path);
        }
        if path.file_name().is_some_and(|file| file == MANIFEST) && path.is_file() {
            return Files::open(path.parent().filter(|folder| *folder != "").unwrap_or(Path::new(".")));
        }
        match self.find(name) {
            Some(files) => files,
            None if path.exists() => Files::open(path),
            None => self.missing(name, format!("there is no folder, zip or installed pack called `{name}`")).fail(),
        }
    }

    /// The ids of all its packs, in order.
    pub fn ids(&self) -> Vec<String> {
        let installed = self.installed.iter().filter_map(|folder| std::fs::read_dir(folder).ok()).flatten().flatten();
        let paths = BUNDLED.dirs().map(|folder| folder.path().to_owned()).chain(installed.map(|entry| entry.path()));
        let mut ids: Vec<String> = paths.filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned())).collect();
        ids.sort();
        ids.dedup();
        ids
    }

    /// Where a pack would have to be put, to be found by its id.
    pub fn folder(&self) -> Option<&Path> {
        self.installed.as_deref()
    }

    pub(super) fn missing(&self, id: &str, message: String) -> Diagnostic {
        let ids = self.ids();
        let help = match closest(id, &ids) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("give its folder or zip with `--pack`; those known by id are {}", quoted(&ids)),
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
