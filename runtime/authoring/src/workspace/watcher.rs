//! Watches a set of packs that grows as their dependencies become known.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use content::diagnostic::{Code, Diagnostic};
use platform::storage::Watch;

/// Tells of changes to every location that it has been asked to cover. None is given up, since a
/// broken load may not get as far as every pack.
pub struct PackWatcher {
    changed: Arc<dyn Fn() + Send + Sync>,
    locations: BTreeSet<PathBuf>,
    watch: Option<Watch>,
    failure: Option<Diagnostic>,
}

impl PackWatcher {
    /// `changed` is called on another thread.
    pub fn new(changed: impl Fn() + Send + Sync + 'static) -> Self {
        Self { changed: Arc::new(changed), locations: BTreeSet::new(), watch: None, failure: None }
    }

    /// Says whether any of them is new. If so, what was read before this may be out of date untold.
    pub fn cover(&mut self, locations: impl IntoIterator<Item = PathBuf>) -> bool {
        let before = self.locations.len();
        self.locations.extend(locations);
        if self.locations.len() == before {
            return false;
        }
        let changed = self.changed.clone();
        match Watch::new(&Vec::from_iter(self.locations.iter().cloned()), move || changed()) {
            Ok(watch) => (self.watch, self.failure) = (Some(watch), None),
            Err(cause) => {
                self.failure = Some(Diagnostic::error(Code::Unreadable, format!("cannot watch for changes: {cause}")))
            }
        }
        true
    }

    /// Why some changes will go unnoticed.
    pub fn failure(&self) -> Option<&Diagnostic> {
        self.failure.as_ref()
    }
}
