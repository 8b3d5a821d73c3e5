//! One user's data folder, and the one way to change what is installed in it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use content::diagnostic::{Code, Diagnostic, Outcome};
use content::pack::{
    FileAsRead, Files, LARGEST_FILE, Ledger, ModSet, Shelf, Stored, data_folder, free_name, unwritable,
};
use game::{Loaded, Loader, Selection};
use platform::storage::{self, Lock};

use super::archive::Archive;
use super::download::{DownloadProgress, Downloader};

/// The packs, sets and indexes of one data folder.
pub struct DataFolder {
    /// The data folder.
    pub home: PathBuf,
    /// How files are fetched.
    pub downloader: Downloader,
    /// Indexes to look in before the user's own, this once.
    pub indexes: Vec<String>,
    /// Whether to do everything but keep the result.
    pub is_trial: bool,
    /// Whether a set's packs may be fetched from the addresses that the set gives.
    pub follows_links: bool,
    /// Whether a new set takes the place of a saved one of its name.
    pub replaces_sets: bool,
    /// The sets as the user was last shown them. No other than these is changed or forgotten.
    pub shown_sets: Option<Vec<ModSet>>,
    /// Warnings, and the errors that lie behind a failure.
    pub diagnostics: Vec<Diagnostic>,
    /// Whether an install has failed only for want of `follows_links`.
    pub(super) lacks_leave: bool,
    /// Whether to do without the indexes.
    pub(super) is_offline: bool,
}

impl DataFolder {
    /// The one in this folder, which need not exist yet.
    pub fn new(home: &Path) -> Self {
        Self {
            home: home.to_owned(),
            downloader: Downloader::default(),
            indexes: Vec::new(),
            is_trial: false,
            follows_links: false,
            replaces_sets: false,
            shown_sets: None,
            diagnostics: Vec::new(),
            lacks_leave: false,
            is_offline: false,
        }
    }

    pub fn of_user() -> Outcome<Self> {
        let homeless = Diagnostic::error(Code::Unwritable, "this system has no data folder");
        Ok(Self::new(&data_folder().ok_or(homeless.help("name one in `SANDTABLE_HOME`"))?))
    }

    /// Lets `work` change a copy of the ledger, and keeps that only if it succeeds. No other process changes anything
    /// meanwhile. Whatever a failed or killed one left in the store is cleared away.
    pub(super) fn transact<T>(&mut self, work: impl FnOnce(&mut Self, &mut Ledger) -> Outcome<T>) -> Outcome<T> {
        let _lock = self.lock()?;
        let before = Ledger::read(&self.home)?;
        if !storage::exists(&Ledger::path(&self.home)) {
            self.set_aside()?;
        }
        let mut after = before.clone();
        let result = work(self, &mut after).and_then(|done| {
            self.downloader.go_on()?;
            let is_unseen = |old: &&ModSet| self.shown_sets.as_ref().is_some_and(|shown| !shown.contains(old));
            if let Some(old) = before.sets.iter().filter(is_unseen).find(|old| !after.sets.contains(old)) {
                let message = format!("the set `{}` has just been changed by something else", old.name);
                return Diagnostic::error(Code::BadModSet, message).help("it is left as it is; try again").fail();
            }
            if after != before && !self.is_trial {
                after.write(&self.home)?;
            }
            Ok(done)
        });
        self.sweep(if result.is_ok() && !self.is_trial { &after } else { &before });
        result
    }

    /// The system lets go of the lock when the process ends, however it ends.
    fn lock(&self) -> Outcome<Lock> {
        let path = self.home.join("installed.lock");
        let mut has_told = false;
        loop {
            match Lock::take(&path).map_err(|cause| unwritable(&path, cause))? {
                Some(lock) => return Ok(lock),
                None if std::mem::replace(&mut has_told, true) => self.downloader.go_on()?,
                None => self.downloader.tell(DownloadProgress::Waiting),
            }
            platform::clock::sleep(Duration::from_millis(25));
        }
    }

    /// The files of the store that are ours.
    fn zips(&self) -> impl Iterator<Item = PathBuf> + use<> {
        let files = storage::entries(&Ledger::store(&self.home));
        files.filter(|file| Stored::is_named(&file.file_name().unwrap_or_default().to_string_lossy()))
    }

    /// What cannot be deleted now is tried again next time.
    fn sweep(&self, ledger: &Ledger) {
        let kept: std::collections::BTreeSet<PathBuf> = ledger.stored().map(|stored| stored.path(&self.home)).collect();
        self.zips().filter(|path| !kept.contains(path)).for_each(|path| drop(storage::remove(&path)));
    }

    /// Zips whose ledger has gone may be the only copies, so they are moved to where no sweep reaches.
    fn set_aside(&mut self) -> Outcome<()> {
        if self.zips().any(|path| path.extension().is_some_and(|extension| extension == "zip")) {
            let (store, aside) = (Ledger::store(&self.home), free_name(&self.home.join("old-store")));
            storage::rename(&store, &aside).map_err(|cause| unwritable(&aside, cause))?;
            let message = format!("the list of installed packs is gone; their zips are kept in `{}`", aside.display());
            let help = "give the zips that you want to `sandtable install`";
            self.diagnostics.push(Diagnostic::warning(Code::MissingPack, message).command_help(help));
        }
        Ok(())
    }

    /// Whether the store has this zip, undamaged.
    pub(super) fn has(&self, stored: &Stored) -> bool {
        Archive::read(&stored.path(&self.home)).is_ok_and(|found| found.stored() == *stored)
    }

    pub(super) fn put(&self, archive: &Archive) -> Outcome<()> {
        let stored = archive.stored();
        if self.has(&stored) {
            return Ok(());
        }
        FileAsRead::read(&stored.path(&self.home), LARGEST_FILE)?.replace(&archive.zip()?)
    }

    pub(super) fn shelf(&self, ledger: &Ledger) -> Shelf {
        Shelf::with_ledger(&self.home, ledger.clone())
    }

    /// Loads a pack or a set as a player would. Its errors are kept, but its warnings are its author's business.
    pub(super) fn prove(&mut self, name: &str, shelf: &Shelf, sources: Vec<Outcome<Files>>) -> Option<Loaded> {
        self.downloader.tell(DownloadProgress::Checking(name.to_owned()));
        let loaded = load(sources, shelf);
        self.diagnostics.extend(loaded.diagnostics.iter().filter(|problem| problem.is_error()).cloned());
        loaded.game.is_some().then_some(loaded)
    }
}

pub fn load(sources: Vec<Outcome<Files>>, shelf: &Shelf) -> Loaded {
    Loader::default().merge(sources, shelf, &Selection::default(), None)
}
