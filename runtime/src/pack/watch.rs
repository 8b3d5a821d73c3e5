//! Notices when packs on disk change.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use notify::{EventKind, RecursiveMode, Watcher};

use crate::diagnostic::{Code, Diagnostic, Outcome};

/// An editor's save is several events in a row; they count as one once this much quiet follows.
const QUIET: Duration = Duration::from_millis(25);
/// Changes that never stop are still reported this often.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// Watches until it is dropped.
pub struct Watch {
    _watcher: notify::RecommendedWatcher,
}

impl Watch {
    /// Calls `changed`, on another thread, after each burst of changes to the folders or zips.
    pub fn new(locations: &[PathBuf], changed: impl Fn() + Send + 'static) -> Outcome<Self> {
        let failed = |cause: &dyn std::fmt::Display| {
            Diagnostic::error(Code::Unreadable, format!("cannot watch for changes: {cause}"))
        };
        let roots: Vec<PathBuf> = locations.iter().filter_map(|location| location.canonicalize().ok()).collect();
        let (sender, receiver) = mpsc::channel();
        let watched = roots.clone();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if event.map_or(true, |event| matters(&event, &watched)) {
                // The receiver outlives the watcher, which holds the only sender.
                let _ = sender.send(());
            }
        })
        .map_err(|cause| failed(&cause))?;
        for root in &roots {
            // A zip is replaced rather than changed, which only its folder sees.
            let (path, mode) = match root.parent().filter(|_| root.is_file()) {
                Some(folder) => (folder, RecursiveMode::NonRecursive),
                None => (root.as_path(), RecursiveMode::Recursive),
            };
            watcher.watch(path, mode).map_err(|cause| failed(&cause))?;
        }
        std::thread::spawn(move || {
            while receiver.recv().is_ok() {
                let first = Instant::now();
                while first.elapsed() < LONGEST_WAIT && receiver.recv_timeout(QUIET).is_ok() {}
                changed();
            }
        });
        Ok(Self { _watcher: watcher })
    }
}

/// Hidden files, and the backups and autosaves of text editors.
fn is_scratch(name: &std::ffi::OsStr) -> bool {
    let name = name.to_string_lossy();
    name.starts_with(['.', '#']) || ["~", ".swp", ".bak", ".tmp"].iter().any(|ending| name.ends_with(ending))
}

/// Reading a file is an event too, and swap files and `.git` are not content.
fn matters(event: &notify::Event, roots: &[PathBuf]) -> bool {
    let is_content = |path: &Path| {
        let inside = roots.iter().find_map(|root| path.strip_prefix(root).ok());
        inside.is_some_and(|inside| !inside.iter().any(is_scratch))
    };
    event.need_rescan()
        || (!matches!(event.kind, EventKind::Access(_)) && event.paths.iter().any(|path| is_content(path)))
}
