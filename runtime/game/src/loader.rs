//! From the packs that a user names to a [`Game`].

use std::path::{Path, PathBuf};
use std::sync::Arc;

use battle::script::Library;
use content::diagnostic::{Code, Diagnostic, Outcome, suggestion, tidy};
use content::pack::yaml::Document;
use content::pack::{Files, Name, Pack, PackSet, Shelf, arrange};
use content::{Content, LoadRequest, Overlay, Reuse};
use platform::{storage, work};

use super::engines::{AnyEngine, EngineKind};
use super::{Game, Shared, campaigns};

/// What to load.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// Each a folder, a zip, the id of an installed or bundled pack, or a set of mods. Dependencies are added.
    pub packs: Vec<String>,
    /// Ids of packs that must be among them, and are looked up only if they are not.
    #[doc(hidden)]
    pub needed: Vec<String>,
    /// Each `PATH=VALUE`, laid on top of every pack.
    pub settings: Vec<String>,
    /// Warnings to leave out.
    pub muted: Vec<Code>,
    /// Whether to load the `tests/` of the packs in `packs`.
    pub with_tests: bool,
    /// Whether to try, with the tests, each difficulty of those packs' campaigns, which takes one more merge each.
    #[doc(hidden)]
    pub with_difficulties: bool,
    /// Ids of the packs that are copies out of a file of the first edition, and are merged by its rules.
    #[doc(hidden)]
    pub first_edition: Vec<Name>,
}

impl Selection {
    /// These packs, and nothing else.
    pub fn of(packs: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        Self {
            packs: packs.into_iter().map(|pack| pack.as_ref().to_string_lossy().into_owned()).collect(),
            ..Self::default()
        }
    }
}

/// What came of a load.
#[non_exhaustive]
pub struct Loaded {
    /// `None` if there are errors.
    pub game: Option<Game>,
    /// Every error and warning, in reading order.
    pub diagnostics: Vec<Diagnostic>,
    /// The folders and zips that were read, which are the ones to watch.
    pub locations: Vec<PathBuf>,
    /// The ids of the selection's `packs` that could be read, in its order.
    #[doc(hidden)]
    pub named: Vec<String>,
    /// As much as could be merged, errors or not.
    #[doc(hidden)]
    pub content: Arc<Content>,
}

impl Loaded {
    /// The game, or else its first error.
    pub fn into_game(self) -> Outcome<Game> {
        let first = || {
            self.diagnostics
                .into_iter()
                .find(Diagnostic::is_error)
                .unwrap_or(Diagnostic::error(Code::MissingPack, "no pack was named"))
        };
        self.game.ok_or_else(|| first().into())
    }
}

/// Loads packs. Used again, it works only on the files that changed.
#[derive(Default)]
pub struct Loader {
    reuse: Reuse,
    library: Option<Arc<Library>>,
}

/// A pack that an importer made in memory: its manifest, and its content as a tree and as YAML.
pub struct Made {
    pub manifest: Files,
    pub document: Arc<Document>,
    pub yaml: String,
}

impl Loader {
    /// Reads the selection afresh, and reports every problem in it.
    pub fn load(&mut self, selection: &Selection) -> Loaded {
        self.load_with(selection, None)
    }

    #[doc(hidden)]
    pub fn load_with(&mut self, selection: &Selection, made: Option<Made>) -> Loaded {
        let shelf = Shelf::of_user();
        let sources = selection.packs.iter().flat_map(|name| shelf.open_all(name)).collect();
        self.merge(sources, &shelf, selection, made)
    }

    /// `sources` are the selection's `packs`, already read.
    #[doc(hidden)]
    pub fn merge(
        &mut self,
        sources: Vec<Outcome<Files>>,
        shelf: &Shelf,
        selection: &Selection,
        made: Option<Made>,
    ) -> Loaded {
        let mut diagnostics = Vec::new();
        let mut read = |files: Outcome<Files>| {
            files
                .and_then(|files| Pack::read(files, &mut diagnostics))
                .map_err(|problem| diagnostics.push(*problem))
                .ok()
        };
        let expected = sources.len();
        let mut packs: Vec<Pack> = sources.into_iter().filter_map(&mut read).collect();
        let named: Vec<String> = packs.iter().map(|pack| pack.id().to_string()).collect();
        if named.len() == expected {
            let absent = selection.needed.iter().filter(|id| !named.contains(id));
            let found = absent.flat_map(|name| shelf.open_all(name)).filter_map(&mut read);
            packs.splice(0..0, found.filter(|pack| !named.iter().any(|id| pack.id() == id)));
        }
        let (manifest, document, yaml) =
            made.map_or((None, None, None), |made| (Some(made.manifest), Some(made.document), Some(made.yaml)));
        packs.extend(manifest.and_then(|manifest| read(Ok(manifest))));
        let mut packs = arrange(packs, shelf, &mut diagnostics);
        if named.len() < expected {
            packs.mark_incomplete();
        }
        let mut locations = super::locations(&packs);
        locations.extend(
            selection.packs.iter().map(PathBuf::from).filter(|path| named.len() < expected && storage::exists(path)),
        );

        let known = engine_of(&packs, &mut diagnostics);
        let kinds = known.map(AnyEngine::kinds).unwrap_or_default();
        // Without kinds there is no content, so any engine will do to check the scripts' syntax.
        let engine = known.unwrap_or(EngineKind::Fleet.rules());
        let tested: Vec<usize> =
            named.iter().filter(|_| selection.with_tests).filter_map(|id| packs.index_of(id)).collect();
        let library = Library::new(packs.clone(), self.library.as_deref());
        self.library = Some(library.clone());
        let (levels, settings): (Vec<String>, Vec<String>) =
            selection.settings.iter().cloned().partition(|setting| setting.starts_with(campaigns::SETTING));
        let request = LoadRequest {
            packs,
            kinds: &kinds,
            settings: &settings,
            overlays: &[],
            tested: &tested,
            made: document.clone(),
            first_edition: &selection.first_edition,
        };
        let overlays = self.overlays(&request, &levels, &mut diagnostics);
        let content =
            Arc::new(Content::load(LoadRequest { overlays: &overlays, ..request }, &mut self.reuse, &mut diagnostics));
        let mut lints = Vec::new();
        // The scripts load on this thread, which keeps their Lua state for its battles.
        let scripts = work::beside(
            || engine.lint(&content, &mut lints),
            || Arc::new(engine.scripts(content.clone(), library, &tested, &mut diagnostics)),
        );
        diagnostics.append(&mut lints);
        battle::locale::lint(&content, &tested, &mut diagnostics);
        if selection.with_difficulties && !diagnostics.iter().any(Diagnostic::is_error) {
            diagnostics.extend(campaigns::check_difficulties(&content, &tested, |overlays| {
                let (packs, made, mut problems) = (content.packs.clone(), document.clone(), Vec::new());
                let (kinds, settings, first_edition) = (&kinds, &settings, &selection.first_edition);
                let request = LoadRequest { packs, kinds, settings, overlays, tested: &[], made, first_edition };
                engine.lint(&Content::load(request, &mut self.reuse, &mut problems), &mut problems);
                tidy(&mut problems);
                problems
            }));
        }

        diagnostics.retain(|problem| problem.is_error() || !is_muted(problem, selection, &scripts.content.packs));
        tidy(&mut diagnostics);
        let is_sound = !kinds.is_empty() && !diagnostics.iter().any(Diagnostic::is_error);
        let game = is_sound.then(|| {
            Game(Arc::new(Shared {
                engine,
                scripts,
                settings: selection.settings.clone(),
                made: yaml,
                openings: Default::default(),
            }))
        });
        Loaded { game, diagnostics, locations, named, content }
    }

    /// The patches of the difficulties that settings ask for, which are known only once the packs have been merged.
    fn overlays(
        &mut self,
        request: &LoadRequest<'_>,
        levels: &[String],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Vec<Overlay> {
        if levels.is_empty() {
            return Vec::new();
        }
        let content = Content::load(request.clone(), &mut self.reuse, &mut Vec::new());
        let found = levels.iter().map(|level| campaigns::overlays(&content, &level[campaigns::SETTING.len()..]));
        found.filter_map(|found| found.map_err(|problem| diagnostics.push(*problem)).ok()).flatten().collect()
    }
}

fn engine_of(packs: &PackSet, diagnostics: &mut Vec<Diagnostic>) -> Option<&'static dyn AnyEngine> {
    let (name, place) = packs.engine.as_ref().filter(|_| !packs.is_mixed)?;
    let engine = EngineKind::named(name).map(EngineKind::rules);
    if engine.is_none() {
        let problem = Diagnostic::error(Code::Engine, format!("this release has no engine `{name}`"));
        diagnostics.push(problem.at(place.clone()).maybe_help(suggestion(name, EngineKind::ALL.map(EngineKind::name))));
    }
    engine
}

/// A pack mutes the warnings that lie in its own files, or that it has a part in.
fn is_muted(warning: &Diagnostic, selection: &Selection, packs: &PackSet) -> bool {
    let holds = |pack: &Pack| {
        let mut places = warning.place.iter().chain(warning.related.iter().map(|(place, _)| place));
        places.any(|place| pack.files.holds(place.file()))
    };
    selection.muted.contains(&warning.code)
        || packs.packs.iter().any(|pack| pack.manifest.mute.contains(&warning.code) && holds(pack))
}
