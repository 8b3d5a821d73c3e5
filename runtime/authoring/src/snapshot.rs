//! One load of a workspace, errors and all.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use content::Content;
use content::diagnostic::{Code, Diagnostic, Outcome, Source};
use content::pack::yaml::Document;
use content::pack::{Files, MANIFEST, Pack, Picture};
use game::{Game, Loaded};

use super::{Listed, Problem, view};

/// All that can be shown of a workspace at one moment. It never changes, and is cheap to clone.
#[derive(Clone)]
pub struct Snapshot(Arc<Shared>);

struct Shared {
    revision: u64,
    game: Option<Game>,
    content: Arc<Content>,
    own: Option<usize>,
    without_own: Option<Arc<Content>>,
    problems: Vec<Problem>,
    files: Vec<File>,
    /// For each pack.
    manifests: Vec<OnceLock<Document>>,
    /// For each kind.
    listings: Vec<OnceLock<Vec<Listed>>>,
}

/// One of the loaded packs.
#[derive(Clone, Debug)]
pub struct PackInfo {
    /// Its id.
    pub id: String,
    /// Its name, or else its id.
    pub name: String,
    /// Its folder or zip, unless it is bundled.
    pub location: Option<PathBuf>,
    /// Whether edits go into it.
    pub is_own: bool,
}

/// A text file of a loaded pack.
#[derive(Clone, Debug)]
pub struct File {
    /// As a diagnostic's place calls it.
    pub name: String,
    /// The id of its pack.
    pub pack: String,
    /// From its pack's root.
    pub path: String,
    /// Whether it can be edited.
    pub is_own: bool,
    source: Arc<Source>,
}

impl File {
    /// What it holds, saved or not.
    pub fn text(&self) -> &str {
        self.source.text()
    }

    pub(super) fn source(&self) -> &Arc<Source> {
        &self.source
    }
}

impl Snapshot {
    /// If it `has_own`, that is the pack which the load named.
    pub(super) fn new(loaded: Loaded, has_own: bool, earlier: Option<&Self>) -> Self {
        let Loaded { game, diagnostics, named, content, .. } = loaded;
        let own = named.first().filter(|_| has_own).and_then(|id| content.packs.index_of(id));
        let without_own = own.map(|own| {
            let kept = earlier.and_then(|earlier| earlier.0.without_own.clone());
            kept.filter(|kept| kept.is_all_but(own, &content)).unwrap_or_else(|| Arc::new(content.without(own)))
        });
        let files_of = |(place, pack): (usize, &Pack)| {
            let file = |(path, source): (&str, &Arc<Source>)| File {
                name: source.name().to_owned(),
                pack: pack.id().to_string(),
                path: path.to_owned(),
                is_own: own == Some(place),
                source: source.clone(),
            };
            pack.files.texts().map(file).collect::<Vec<_>>()
        };
        let files: Vec<File> = content.packs.packs.iter().enumerate().flat_map(files_of).collect();
        Self(Arc::new(Shared {
            revision: earlier.map_or(1, |earlier| earlier.revision() + 1),
            problems: diagnostics.into_iter().map(|diagnostic| view::problem(diagnostic, &content, &files)).collect(),
            manifests: content.packs.packs.iter().map(|_| OnceLock::new()).collect(),
            listings: content.kinds().map(|_| OnceLock::new()).collect(),
            game,
            content,
            own,
            without_own,
            files,
        }))
    }

    /// No two snapshots of a workspace have the same.
    pub fn revision(&self) -> u64 {
        self.0.revision
    }

    /// `None` if there are errors, other than in tests.
    pub fn game(&self) -> Option<&Game> {
        self.0.game.as_ref()
    }

    /// The id of the pack that edits go into.
    pub fn own(&self) -> Option<&str> {
        Some(self.pack(self.0.own?)?.id())
    }

    /// In load order.
    pub fn packs(&self) -> Vec<PackInfo> {
        let describe = |(place, pack): (usize, &Pack)| PackInfo {
            id: pack.id().to_string(),
            name: pack.manifest.title().to_owned(),
            location: pack.files.location().map(Into::into),
            is_own: self.0.own == Some(place),
        };
        self.content().packs.packs.iter().enumerate().map(describe).collect()
    }

    /// Every error and warning, in reading order.
    pub fn problems(&self) -> &[Problem] {
        &self.0.problems
    }

    /// The YAML, Lua and JSON of every pack.
    pub fn files(&self) -> &[File] {
        &self.0.files
    }

    /// Each `pack:path` that the own pack may name.
    pub fn file_choices(&self) -> Vec<String> {
        let packs = self.content().packs.packs.iter().enumerate().rev().filter(|(place, _)| self.sees(*place));
        packs.flat_map(|(_, pack)| pack.files.paths().map(|path| format!("{}:{path}", pack.id()))).collect()
    }

    /// The PNG or SVG at `pack:path`.
    pub fn picture(&self, file: &str) -> Option<&Picture> {
        let (pack, path) = file.split_once(':')?;
        self.pack(self.content().packs.index_of(pack)?)?.files.picture(path)
    }

    /// The packs' fonts, each with its `pack:path`, the last loaded first.
    pub fn fonts(&self) -> Vec<(String, &Picture)> {
        let is_font = |path: &&str| Picture::FONTS.iter().any(|ending| path.to_lowercase().ends_with(ending));
        let packs = self.content().packs.packs.iter().rev();
        let paths = packs.flat_map(|pack| pack.files.paths().filter(is_font).map(move |path| (pack, path)));
        paths.filter_map(|(pack, path)| Some((format!("{}:{path}", pack.id()), pack.files.picture(path)?))).collect()
    }

    pub(super) fn content(&self) -> &Content {
        &self.0.content
    }

    /// What there would be without the own pack.
    pub(super) fn unmodded(&self) -> &Content {
        self.0.without_own.as_ref().unwrap_or(&self.0.content)
    }

    pub(super) fn pack(&self, place: usize) -> Option<&Pack> {
        self.content().packs.packs.get(place)
    }

    /// The own pack's place in the load order.
    pub(super) fn own_place(&self) -> Option<usize> {
        self.0.own
    }

    pub(super) fn own_files(&self) -> Option<&Files> {
        Some(&self.pack(self.0.own?)?.files)
    }

    /// Whether the own pack may refer to the pack at this place.
    pub(super) fn sees(&self, pack: usize) -> bool {
        self.0.own.is_none_or(|own| self.content().packs.sees(own, pack))
    }

    pub(super) fn errors(&self) -> usize {
        self.problems().iter().filter(|problem| problem.diagnostic.is_error()).count()
    }

    pub(super) fn manifest(&self, pack: usize) -> Option<&Document> {
        let source = self.pack(pack)?.files.text(MANIFEST)?;
        Some(self.0.manifests.get(pack)?.get_or_init(|| Document::parse(source.clone())))
    }

    pub(super) fn listing(&self, kind: &str) -> Option<&OnceLock<Vec<Listed>>> {
        self.0.listings.get(self.content().kinds().position(|other| other.name == kind)?)
    }
}

/// The refusal of an edit when there is nowhere to put it.
pub(super) fn no_own_pack<T>() -> Outcome<T> {
    Diagnostic::error(Code::Unwritable, "no pack that can be changed is open")
        .help("start a mod of your own, and the change will go into that")
        .fail()
}
