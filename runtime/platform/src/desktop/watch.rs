//! Notices when packs on disk change.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use notify::event::ModifyKind;
use notify::{Config, ErrorKind, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

/// An editor's save is several events in a row; they count as one once this much quiet follows.
const QUIET: Duration = Duration::from_millis(25);
/// Changes that never stop are still reported this often.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// Watches until it is dropped.
pub struct Watch(Sender<Signal>);

enum Signal {
    Changed,
    /// A pack's own folder came or went, or events were lost, so what is watched may be the wrong thing.
    Uprooted,
    Stop,
}

impl Watch {
    /// Calls `changed`, on another thread, after each burst of changes to the folders or zips. They
    /// need not exist yet, and may be deleted or replaced.
    pub fn new(locations: &[PathBuf], changed: impl Fn() + Send + 'static) -> std::io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        // Made whole now, as the current folder may be one that is replaced.
        let locations = locations.iter().filter_map(|location| std::path::absolute(location).ok()).collect();
        let post = Post { locations, sender: sender.clone() };
        let watcher = post.arm().map_err(std::io::Error::other)?;
        let keep = move || post.keep(watcher, &receiver, changed);
        std::thread::Builder::new().name("watch".into()).spawn(keep)?;
        Ok(Self(sender))
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        // A thread that has gone needs no telling.
        let _ = self.0.send(Signal::Stop);
    }
}

struct Post {
    locations: Vec<PathBuf>,
    sender: Sender<Signal>,
}

impl Post {
    /// Watches each pack, and the nearest folder above it, which alone sees it replaced.
    fn arm(&self) -> notify::Result<RecommendedWatcher> {
        let roots: Vec<PathBuf> = self.locations.iter().map(|location| resolved(location)).collect();
        let (sender, watched) = (self.sender.clone(), roots.clone());
        let hear = move |event: notify::Result<notify::Event>| {
            if let Some(signal) = event.map_or(Some(Signal::Changed), |event| signal(&event, &watched)) {
                let _ = sender.send(signal);
            }
        };
        let config = Config::default().with_event_kinds(EventKindMask::CORE).with_follow_symlinks(false);
        let mut watcher = RecommendedWatcher::new(hear, config)?;
        for above in roots.iter().filter_map(|root| root.ancestors().skip(1).find(|above| above.is_dir())) {
            // The pack itself can still be watched inside a folder that cannot.
            let _ = watcher.watch(above, RecursiveMode::NonRecursive);
        }
        for root in roots.iter().filter(|root| root.is_dir()) {
            match watcher.watch(root, RecursiveMode::Recursive) {
                Err(cause) if matches!(cause.kind, ErrorKind::PathNotFound) => drop(self.sender.send(Signal::Uprooted)),
                watched => watched?,
            }
        }
        Ok(watcher)
    }

    fn keep(self, mut _watcher: RecommendedWatcher, signals: &Receiver<Signal>, changed: impl Fn()) {
        while let Ok(first) = signals.recv() {
            let (start, mut next, mut is_uprooted) = (Instant::now(), Ok(first), false);
            loop {
                match next {
                    Ok(Signal::Stop) | Err(RecvTimeoutError::Disconnected) => return,
                    Ok(Signal::Uprooted) => is_uprooted = true,
                    Ok(Signal::Changed) => {}
                    Err(RecvTimeoutError::Timeout) => break,
                }
                if start.elapsed() > LONGEST_WAIT {
                    break;
                }
                next = signals.recv_timeout(QUIET);
            }
            // Before telling, so that nothing falls between the reading and the new watch.
            if is_uprooted && let Ok(fresh) = self.arm() {
                _watcher = fresh;
            }
            changed();
        }
    }
}

/// The path as events will spell it, for as much of it as exists.
fn resolved(location: &Path) -> PathBuf {
    let real = |above: &Path| {
        let mut path = above.canonicalize().ok()?;
        path.extend(location.strip_prefix(above).ok()?);
        Some(path)
    };
    location.ancestors().find_map(real).unwrap_or(location.to_owned())
}

/// Hidden files, and the backups and autosaves of text editors.
fn is_scratch(name: &std::ffi::OsStr) -> bool {
    let name = name.to_string_lossy();
    name.starts_with(['.', '#']) || ["~", ".swp", ".bak", ".tmp"].iter().any(|ending| name.ends_with(ending))
}

/// Reading a file is an event too, and swap files and `.git` are not content.
fn signal(event: &notify::Event, roots: &[PathBuf]) -> Option<Signal> {
    let is_above = |path: &PathBuf| roots.iter().any(|root| root.starts_with(path));
    let is_content = |path: &PathBuf| {
        let inside = roots.iter().find_map(|root| path.strip_prefix(root).ok());
        inside.is_some_and(|inside| !inside.iter().any(is_scratch))
    };
    match event.kind {
        _ if event.need_rescan() => Some(Signal::Uprooted),
        EventKind::Access(_) => None,
        EventKind::Create(_) | EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_))
            if event.paths.iter().any(is_above) =>
        {
            Some(Signal::Uprooted)
        }
        _ => event.paths.iter().any(is_content).then_some(Signal::Changed),
    }
}
