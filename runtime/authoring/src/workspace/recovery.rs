//! Keeps unsaved texts where they outlast the process.

use std::path::{Path, PathBuf};

use content::diagnostic::{Code, Diagnostic, Outcome};
use content::limits::PACK_BYTES;
use content::number::digest;
use content::pack::{FileAsRead, free_name, is_text_path, read_text};
use platform::storage::{self, Lock};
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 1;
const FOLDER: &str = "recovery";

/// One unsaved file. `None` is no file.
#[derive(Serialize, Deserialize)]
pub struct Rescued {
    pub path: String,
    pub text: Option<String>,
    /// What was on disk when the text was begun.
    pub base: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Record<Files> {
    format: u32,
    /// For whoever looks into the file.
    pack: String,
    files: Files,
}

/// One of a pack folder's files. Each editor that has the folder open has one of its own.
struct Slot {
    file: PathBuf,
    /// Held for as long as that editor runs. `None` where the system has no locks.
    _lock: Option<Lock>,
}

impl Slot {
    /// `None` if a running editor has it.
    fn take(home: &Path, name: &str) -> Option<Self> {
        let lock = Lock::take(&home.join("locks").join(name));
        let file = home.join(FOLDER).join(name).with_extension("json");
        (!matches!(lock, Ok(None))).then(|| Self { file, _lock: lock.ok().flatten() })
    }
}

pub struct Recovery {
    /// `None` without a home.
    slot: Option<Slot>,
    pack: String,
    /// Whether other editors of this folder have left work too.
    has_more: bool,
    pub failure: Option<Diagnostic>,
}

impl Recovery {
    /// Gives what an editor of this folder left, if that one has ended.
    pub fn open(root: &Path, home: Option<&Path>) -> (Self, Vec<Rescued>) {
        let pack = storage::whole_path(root);
        let stem = format!("{:016x}", digest(pack.as_os_str().as_encoded_bytes()));
        let mut left = home.map(|home| abandoned(home, &stem)).unwrap_or_default();
        let mut names = [stem.clone()].into_iter().chain((2_u64..).map(|number| format!("{stem}-{number}")));
        let slot = left.pop().or_else(|| home.and_then(|home| names.find_map(|name| Slot::take(home, &name))));
        let work =
            slot.as_ref().filter(|slot| storage::is_file(&slot.file)).map_or(Ok(Vec::new()), |slot| read(&slot.file));
        let mut recovery = Self { slot, pack: pack.display().to_string(), has_more: !left.is_empty(), failure: None };
        recovery.warn(work.as_ref().err().map(|failure| (**failure).clone()));
        (recovery, work.unwrap_or_default())
    }

    pub fn keep(&mut self, files: &[Rescued]) {
        let Some(Slot { file, .. }) = &self.slot else { return };
        let kept = if files.is_empty() {
            // What is left behind matches the files on disk, or else shows as a conflict.
            let _ = storage::remove(file);
            Ok(())
        } else {
            let record = Record { format: FORMAT, pack: self.pack.clone(), files };
            FileAsRead::read(file, PACK_BYTES)
                .and_then(|mut old| old.replace(&serde_json::to_vec(&record).unwrap_or_default()))
        };
        self.warn(kept.err().map(|failure| {
            Diagnostic::warning(failure.code, format!("unsaved work would not survive a crash: {}", failure.message))
        }));
    }

    fn warn(&mut self, failure: Option<Diagnostic>) {
        let more = || {
            Diagnostic::warning(Code::Unwritable, "a second window on this pack was closed with unsaved work too")
                .help("save or drop what has come back here, and open the pack again to get the rest")
        };
        self.failure = failure.or_else(|| self.has_more.then(more));
    }
}

/// The slots of one folder that hold work, and that no running editor has.
fn abandoned(home: &Path, stem: &str) -> Vec<Slot> {
    let files = storage::entries(&home.join(FOLDER));
    let names = files.filter_map(|file| Some(file.file_name()?.to_str()?.strip_suffix(".json")?.to_owned()));
    names.filter(|name| name.starts_with(stem)).filter_map(|name| Slot::take(home, &name)).collect()
}

/// A file that cannot be used is set aside, as it may still hold something that a person can save.
fn read(file: &Path) -> Outcome<Vec<Rescued>> {
    let record =
        read_text(file, PACK_BYTES, &mut Vec::new()).ok().and_then(|source| serde_json::from_str(source.text()).ok());
    let is_usable = |record: &Record<Vec<Rescued>>| {
        record.format == FORMAT && record.files.iter().all(|file| is_text_path(&file.path))
    };
    record.filter(is_usable).map(|record| record.files).ok_or_else(|| {
        let aside = free_name(&file.with_extension("damaged"));
        let place = if storage::rename(file, &aside).is_ok() { &aside } else { file };
        Diagnostic::warning(Code::Unreadable, "unsaved work from an earlier run cannot be read")
            .help(format!("what there is of it is in `{}`", place.display()))
            .into()
    })
}
