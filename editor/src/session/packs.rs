//! Loads the opened pack, and watches whatever each load read.

use std::path::PathBuf;
use std::sync::mpsc::Sender;

use sandtable::unstable::Watch;
use sandtable::{Diagnostic, Loaded, Loader, Selection};

use super::Request;

pub struct Packs {
    /// As the user gave it.
    pub name: String,
    pub watched: Vec<PathBuf>,
    pub unwatched: Option<Diagnostic>,
    /// Those that cannot be watched because they are not there, as in the middle of a checkout.
    absent: Vec<PathBuf>,
    loader: Loader,
    watch: Option<Watch>,
    requests: Sender<Request>,
}

impl Packs {
    pub fn new(name: String, requests: Sender<Request>) -> Self {
        let (watched, absent) = (Vec::new(), Vec::new());
        Self { name, watched, unwatched: None, absent, loader: Loader::default(), watch: None, requests }
    }

    /// Files are watched before they are read, so that no save falls between the two.
    pub fn load(&mut self) -> Loaded {
        let selection = Selection::of([&self.name]);
        // A folder that was replaced has the same name, and needs a new watch.
        self.watch();
        let loaded = self.loader.load(&selection);
        let mut wanted = loaded.locations.clone();
        if loaded.game.is_none() {
            // A broken load may not have got as far as every pack.
            wanted.extend(self.watched.iter().cloned());
            wanted.extend(loaded.named.is_empty().then(|| PathBuf::from(&self.name)));
        }
        wanted.sort();
        wanted.dedup();
        if wanted == self.watched {
            return loaded;
        }
        self.watched = wanted;
        self.watch();
        self.loader.load(&selection)
    }

    pub fn is_any_absent(&self) -> bool {
        !self.absent.is_empty()
    }

    pub fn has_any_returned(&self) -> bool {
        self.absent.iter().any(|path| path.exists())
    }

    fn watch(&mut self) {
        self.absent = self.watched.iter().filter(|path| !path.exists()).cloned().collect();
        let requests = self.requests.clone();
        let changed = move || drop(requests.send(Request::Reload));
        match (!self.watched.is_empty()).then(|| Watch::new(&self.watched, changed)).transpose() {
            Ok(watch) => (self.watch, self.unwatched) = (watch, None),
            Err(problem) => self.unwatched = Some(*problem),
        }
    }
}
