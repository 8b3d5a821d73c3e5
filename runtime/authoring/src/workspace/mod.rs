//! A set of packs that is being edited.

mod folder;
mod history;
mod purge;
mod recovery;
mod watcher;

use std::path::{Path, PathBuf};

pub use folder::{Conflict, Keep, Unsaved};
pub use watcher::PackWatcher;

use content::TESTS;
use content::diagnostic::{Code, Diagnostic, Outcome};
use content::pack::{Files, Pack, Picture};
use exchange::assets::{flaw, is_picture, is_sound};
use game::{Game, Loader};

use self::folder::{Folder, Texts};
use self::history::{History, UndoDirection, UndoStep};
use super::snapshot::no_own_pack;
use super::{Applied, Edit, Setup, Snapshot, plan};

/// Packs to read, at most one to write to, and what has been done to that one.
pub struct Workspace {
    setup: Setup,
    loader: Loader,
    own: Option<Folder>,
    /// Of the files as they stand, without a gesture's preview.
    settled: Snapshot,
    /// Whichever was loaded last.
    latest: Snapshot,
    /// The edit that is being previewed.
    gesture: Option<Edit>,
    game: Option<Game>,
    history: History,
    watcher: Option<PackWatcher>,
}

/// The state of a workspace that is not in its snapshot.
#[derive(Clone, Debug, Default)]
pub struct WorkspaceStatus {
    /// What undoing would take back.
    pub undo: Option<String>,
    /// What redoing would do again.
    pub redo: Option<String>,
    /// The latest steps that can be undone, the last made first.
    pub done: Vec<String>,
    /// Those that can be redone, the next first.
    pub undone: Vec<String>,
    /// The files that differ from those on disk.
    pub unsaved: Vec<Unsaved>,
    /// Why changes will go unnoticed, or unsaved work would not come back.
    pub warnings: Vec<Diagnostic>,
}

/// An edit that has been loaded, and not yet kept.
struct PendingEdit {
    texts: Texts,
    snapshot: Snapshot,
    applied: Applied,
}

impl Workspace {
    /// Loads the packs however broken they are, with any unsaved work that an earlier run left.
    pub fn open(setup: Setup) -> Self {
        let own = setup.own.as_deref().map(|root| Folder::open(root, setup.home.as_deref()));
        let mut loader = Loader::default();
        let snapshot = load(&setup, &mut loader, own.as_ref(), &Texts::new(), None);
        let (settled, game) = (snapshot.clone(), snapshot.game().cloned());
        Self {
            setup,
            loader,
            own,
            settled,
            latest: snapshot,
            gesture: None,
            game,
            history: History::default(),
            watcher: None,
        }
    }

    /// As [`Self::open`]. When files change, `changed` is called on another thread, and should lead to
    /// a [`Self::refresh`].
    pub fn watching(setup: Setup, changed: impl Fn() + Send + Sync + 'static) -> Self {
        let mut workspace = Self { watcher: Some(PackWatcher::new(changed)), ..Self::open(setup) };
        workspace.show(workspace.latest.clone());
        workspace
    }

    /// As [`Self::watching`], in place of this one, whose unsaved work it gets if the folder is the same.
    pub fn reopen(&mut self, setup: Setup, changed: impl Fn() + Send + Sync + 'static) {
        self.own = None;
        *self = Self::watching(setup, changed);
    }

    /// The last load, which may be a preview.
    pub fn snapshot(&self) -> &Snapshot {
        &self.latest
    }

    /// The last load that had no errors.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// What is unsaved, and what can be undone.
    pub fn status(&self) -> WorkspaceStatus {
        let unwatched = self.watcher.as_ref().and_then(PackWatcher::failure);
        WorkspaceStatus {
            undo: self.history.next(UndoDirection::Back).map(|step| step.label.clone()),
            redo: self.history.next(UndoDirection::Forward).map(|step| step.label.clone()),
            done: self.history.labels(UndoDirection::Back),
            undone: self.history.labels(UndoDirection::Forward),
            unsaved: self.own.as_ref().map(Folder::unsaved).unwrap_or_default(),
            warnings: unwatched.into_iter().chain(self.own.as_ref().and_then(Folder::warning)).cloned().collect(),
        }
    }

    /// Takes in changes made outside, and says whether there were any.
    pub fn refresh(&mut self) -> bool {
        let has_changed = self.own.as_mut().is_some_and(Folder::reread) || self.have_others_changed();
        if has_changed {
            self.settle();
            // A gesture whose field has gone is over.
            if let Some(edit) = self.gesture.take() {
                let _ = self.preview(&edit);
            }
        }
        has_changed
    }

    fn have_others_changed(&self) -> bool {
        let snapshot = &self.settled;
        let differs = |pack: &Pack| {
            let reread =
                pack.files.location().map(|location| Files::open(location).map(|files| files.is_same_as(&pack.files)));
            reread.is_some_and(|is_same| !is_same.unwrap_or(false))
        };
        let mut others = snapshot.content().packs.packs.iter().filter(|pack| snapshot.own() != Some(pack.id()));
        lacks_a_pack(snapshot) || others.any(differs)
    }

    /// Makes an edit as one step and, unless it is typing, saves the files that it touches. A refused
    /// edit changes nothing. One that cannot be written is kept, and shows in [`WorkspaceStatus::unsaved`].
    pub fn apply(&mut self, edit: &Edit) -> Outcome<Applied> {
        let is_typing = matches!(edit, Edit::Type { .. });
        // Typed text was written against the file as it was, and must not be taken for an edit of a newer.
        if !is_typing && self.own.as_mut().is_some_and(Folder::reread) {
            self.settle();
        }
        let trial = self.attempt(self.settled.clone(), Texts::new(), edit);
        self.gesture = None;
        let PendingEdit { texts, snapshot, applied } = trial.inspect_err(|_| self.cancel())?;
        let joins = matches!(edit, Edit::Type { joins: true, .. });
        if let Some(own) = &mut self.own {
            self.history
                .record(UndoStep::of(edit.label(&self.settled), own.texts(&texts), texts.clone(), is_typing), joins);
            own.write(texts, !is_typing);
        }
        match self.own.as_ref().map(|own| own.files(&Texts::new())).zip(snapshot.own_files()) {
            Some((Ok(files), tried)) if files.is_same_as(tried) && snapshot.revision() == self.latest.revision() => {
                self.settled = snapshot.clone();
                self.show(snapshot);
            }
            _ => self.settle(),
        }
        Ok(applied)
    }

    /// Loads an edit in the place of the last one previewed, without writing or remembering it.
    pub fn preview(&mut self, edit: &Edit) -> Outcome<()> {
        let trial = self.attempt(self.settled.clone(), Texts::new(), edit).inspect_err(|_| self.cancel())?;
        self.gesture = Some(edit.clone());
        self.show(trial.snapshot);
        Ok(())
    }

    /// Applies the edit that was last previewed.
    pub fn commit(&mut self) {
        // It was accepted as a preview, so only a change outside can refuse it, and that stands.
        if let Some(edit) = self.gesture.take() {
            let _ = self.apply(&edit);
        }
    }

    /// Drops what has been previewed.
    pub fn cancel(&mut self) {
        self.gesture = None;
        if self.latest.revision() != self.settled.revision() {
            self.settle();
        }
    }

    /// Takes back the last step, around any change made outside since. If that touched the same
    /// lines, the step is refused and forgotten.
    pub fn undo(&mut self) -> Outcome<()> {
        self.travel(UndoDirection::Back)
    }

    /// Makes the last undone step again.
    pub fn redo(&mut self) -> Outcome<()> {
        self.travel(UndoDirection::Forward)
    }

    fn travel(&mut self, way: UndoDirection) -> Outcome<()> {
        let Some(own) = self.own.as_mut().filter(|_| self.history.next(way).is_some()) else { return Ok(()) };
        own.reread();
        let done = self.history.travel(way, own);
        self.gesture = None;
        self.settle();
        done
    }

    /// Writes every unsaved file that it can, and gives the first reason why one was not.
    pub fn save(&mut self) -> Outcome<()> {
        self.own.as_mut().map_or(Ok(()), Folder::save_all)
    }

    /// Settles an unsaved file, in conflict or not, by writing it or by dropping it. That can be undone.
    pub fn resolve(&mut self, path: &str, keep: Keep) {
        let Some((lost, kept)) = self.own.as_mut().and_then(|own| own.resolve(path, keep)) else { return };
        let label = format!("Keep {} {path}", if keep == Keep::Mine { "my" } else { "the saved" });
        let of = |text| Texts::from([(path.to_owned(), text)]);
        self.history.record(UndoStep::of(label, of(lost), of(kept), keep == Keep::Theirs), false);
        self.gesture = None;
        self.settle();
    }

    /// Copies a picture or a sound into the own pack, replacing nothing, and gives its `pack:path`.
    pub fn add_picture(&mut self, from: &Path) -> Outcome<String> {
        let name = from.file_name().unwrap_or_default().to_string_lossy();
        if !is_picture(&name) && !is_sound(&name) {
            let message = format!("`{}` is neither a PNG, an SVG nor a sound", from.display());
            return Diagnostic::error(Code::Unsupported, message).fail();
        }
        self.add_asset(&name, &Picture::on_disk(from).read()?)
    }

    /// As [`Self::add_picture`], for a file's name and what it holds.
    pub fn add_asset(&mut self, name: &str, bytes: &[u8]) -> Outcome<String> {
        let (Some(own), Some(pack)) = (&self.own, self.settled.own()) else { return no_own_pack() };
        if let Some(flaw) = flaw(name, bytes) {
            return Diagnostic::error(Code::DamagedFile, format!("`{name}` is damaged: {flaw}")).fail();
        }
        let file = format!("{pack}:{}", own.add_asset(name, bytes)?);
        self.refresh();
        Ok(file)
    }

    /// Moves pictures and sounds of the own pack to its folder `.deleted`, which no load reads and no zip holds.
    pub fn discard_assets(&mut self, paths: &[String]) -> Outcome<()> {
        let Some(own) = &self.own else { return no_own_pack() };
        let done = paths.iter().try_for_each(|path| own.discard_asset(path));
        self.refresh();
        done
    }

    /// Plans an edit against `base`, which is the load of `texts`.
    fn attempt(&mut self, base: Snapshot, texts: Texts, edit: &Edit) -> Outcome<PendingEdit> {
        let unchanged = PendingEdit { texts, snapshot: base, applied: Applied::default() };
        if let Edit::Purge { entry, heir } = edit {
            return self.purge(unchanged, entry, heir.as_deref(), &mut Vec::new());
        }
        let in_steps = edit.by_generation(unchanged.snapshot.content());
        if let Edit::Together { edits, .. } = in_steps.as_ref().unwrap_or(edit) {
            return edits.iter().try_fold(unchanged, |last, edit| {
                let mut next = self.attempt(last.snapshot, last.texts, edit)?;
                next.applied.made = last.applied.made.or(next.applied.made);
                next.applied.mentions.splice(0..0, last.applied.mentions);
                Ok(next)
            });
        }
        let before = unchanged.snapshot.clone();
        let mut trial = self.best_draft(unchanged, edit)?;
        let mut paintwork = plan::Paintwork::of(&before, edit, &trial.snapshot);
        while let Some(repair) = paintwork.next_edit(&trial.snapshot) {
            trial = PendingEdit { applied: std::mem::take(&mut trial.applied), ..self.best_draft(trial, &repair)? };
        }
        Ok(trial)
    }

    /// Of an edit's drafts, the first that adds no errors, or else the one with the fewest.
    fn best_draft(&mut self, unchanged: PendingEdit, edit: &Edit) -> Outcome<PendingEdit> {
        let Some(own) = &self.own else { return no_own_pack() };
        let mut best: Option<PendingEdit> = None;
        for draft in plan::drafts(&unchanged.snapshot, edit)? {
            let mut texts = unchanged.texts.clone();
            texts.extend(draft.texts.into_iter().map(|(path, text)| own.named(path, text)));
            self.latest = load(&self.setup, &mut self.loader, Some(own), &texts, Some(&self.latest));
            let trial = PendingEdit { texts, snapshot: self.latest.clone(), applied: draft.applied };
            if trial.snapshot.errors() <= unchanged.snapshot.errors() {
                return Ok(trial);
            }
            best = best.into_iter().chain([trial]).min_by_key(|trial| trial.snapshot.errors());
        }
        Ok(best.unwrap_or(unchanged))
    }

    /// Loads the files as they stand.
    fn settle(&mut self) {
        self.settled = load(&self.setup, &mut self.loader, self.own.as_ref(), &Texts::new(), Some(&self.latest));
        self.show(self.settled.clone());
    }

    fn show(&mut self, snapshot: Snapshot) {
        self.game = snapshot.game().cloned().or(self.game.take());
        self.latest = snapshot;
        let locations = self.locations();
        // What changed between the reading and the watching would otherwise go unseen.
        if self.watcher.as_mut().is_some_and(|watcher| watcher.cover(locations)) {
            self.refresh();
        }
    }

    /// Where a change could matter.
    fn locations(&self) -> Vec<PathBuf> {
        let read = self.latest.packs().into_iter().filter_map(|pack| pack.location);
        let mut locations: Vec<PathBuf> = read.chain(self.setup.own.clone()).collect();
        if lacks_a_pack(&self.latest) {
            locations.extend(self.setup.packs.iter().map(PathBuf::from).chain(self.setup.shelf().locations()));
        }
        locations
    }
}

fn lacks_a_pack(snapshot: &Snapshot) -> bool {
    let codes = [Code::MissingPack, Code::MissingManifest, Code::Unreadable];
    snapshot.problems().iter().any(|problem| codes.contains(&problem.diagnostic.code))
}

/// Loads the packs, with `texts` over the own pack's files.
fn load(
    setup: &Setup,
    loader: &mut Loader,
    own: Option<&Folder>,
    texts: &Texts,
    earlier: Option<&Snapshot>,
) -> Snapshot {
    let files = || own.map(|own| own.files(texts));
    let mut loaded = setup.load(loader, files(), true);
    // A broken test stops no battle.
    if let Some(tests) = own.map(|own| own.name_of(&format!("{TESTS}/"))).filter(|_| loaded.game.is_none()) {
        let mut errors = loaded.diagnostics.iter().filter(|problem| problem.is_error());
        if errors.all(|error| error.place.as_ref().is_some_and(|place| place.file().starts_with(&tests))) {
            loaded.game = setup.load(loader, files(), false).game;
        }
    }
    Snapshot::new(loaded, own.is_some(), earlier)
}
