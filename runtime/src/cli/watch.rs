//! `--watch`: does a command again whenever its packs change.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc;
use std::time::SystemTime;

use authoring::PackWatcher;
use content::pack::Files;
use game::{Loaded, Loader, Selection};

use super::output::{Done, Output};

/// What lasts from one time to the next.
pub struct WatchLoop {
    loader: Loader,
    watcher: PackWatcher,
    /// Each location as it was before it was last read.
    seen: Vec<(PathBuf, WatchSignal)>,
}

struct WatchSignal {
    pack: Option<Files>,
    /// Of a single file.
    modified: Option<SystemTime>,
}

impl WatchSignal {
    fn of(location: &Path) -> Self {
        let file = location.metadata().ok().filter(|found| found.is_file());
        Self { pack: Files::open(location).ok(), modified: file.and_then(|file| file.modified().ok()) }
    }

    /// A log that the command's output goes to is no change, even inside the pack.
    fn is_same_as(&self, other: &Self) -> bool {
        self.modified == other.modified
            && match (&self.pack, &other.pack) {
                (Some(old), Some(new)) => old.is_same_as(new),
                (old, new) => old.is_none() && new.is_none(),
            }
    }
}

impl WatchLoop {
    /// Loads until all that was read had been watched beforehand.
    pub fn load(&mut self, selection: &Selection) -> Loaded {
        loop {
            let loaded = self.loader.load(selection);
            if !self.cover(loaded.locations.clone()) {
                return loaded;
            }
        }
    }

    fn cover(&mut self, mut locations: Vec<PathBuf>) -> bool {
        locations.retain(|location| self.seen.iter().all(|(known, _)| known != location));
        let is_new = self.watcher.cover(locations.clone());
        self.seen.extend(locations.into_iter().map(|location| (location.clone(), WatchSignal::of(&location))));
        is_new
    }

    fn has_anything_changed(&mut self) -> bool {
        let look = |(location, old): &mut (PathBuf, WatchSignal)| {
            !std::mem::replace(old, WatchSignal::of(location)).is_same_as(old)
        };
        self.seen.iter_mut().map(look).filter(|&has_changed| has_changed).count() > 0
    }
}

/// Ends only if changes cannot be watched for. `named` are the packs and files that the user gave.
pub fn repeat(is_json: bool, named: &[String], command: impl Fn(&mut Output) -> Done) -> ExitCode {
    let (tell, told) = mpsc::channel();
    let mut watcher =
        WatchLoop { loader: Loader::default(), watcher: PackWatcher::new(move || _ = tell.send(())), seen: Vec::new() };
    watcher.cover(named.iter().map(PathBuf::from).collect());
    loop {
        let mut output = Output::new(is_json);
        output.watcher = Some(watcher);
        let done = command(&mut output);
        let (kept, status) = (output.watcher.take(), output.finish(done));
        let Some(kept) = kept else { return status };
        watcher = kept;
        if let Some(failure) = watcher.watcher.failure() {
            return Output::new(is_json).finish(Err(Box::new(failure.clone()).into()));
        }
        // There is nowhere left to complain of standard error.
        let _ = writeln!(std::io::stderr(), "Waiting for a change. Ctrl+C stops.\n");
        while told.recv().is_ok() && !watcher.has_anything_changed() {}
    }
}
