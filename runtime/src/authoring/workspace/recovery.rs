//! Keeps unsaved texts where they outlast the process.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::diagnostic::{Code, Diagnostic, Outcome};
use crate::limits::PACK_BYTES;
use crate::number::digest;
use crate::pack::{Found, is_text_path, read_text};

const FORMAT: u32 = 1;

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

pub struct Recovery {
    /// One file for each pack folder. `None` without a home.
    file: Option<PathBuf>,
    pack: String,
    pub failure: Option<Diagnostic>,
}

impl Recovery {
    /// Gives what an earlier run left for this folder.
    pub fn open(root: &Path, home: Option<&Path>) -> (Self, Vec<Rescued>) {
        let pack = root.canonicalize().or_else(|_| std::path::absolute(root)).unwrap_or(root.to_owned());
        let name = format!("{:016x}.json", digest(pack.as_os_str().as_encoded_bytes()));
        let file = home.map(|home| home.join("recovery").join(name));
        let left = file.as_deref().filter(|file| file.is_file()).map_or(Ok(Vec::new()), read);
        let failure = left.as_ref().err().map(|failure| (**failure).clone());
        (Self { file, pack: pack.display().to_string(), failure }, left.unwrap_or_default())
    }

    pub fn keep(&mut self, files: &[Rescued]) {
        let Some(file) = &self.file else { return };
        let kept = if files.is_empty() {
            // What is left behind matches the files on disk, or else shows as a conflict.
            let _ = std::fs::remove_file(file);
            Ok(())
        } else {
            let record = Record { format: FORMAT, pack: self.pack.clone(), files };
            Found::read(file, PACK_BYTES)
                .and_then(|mut old| old.replace(&serde_json::to_vec(&record).unwrap_or_default()))
        };
        self.failure = kept.err().map(|failure| {
            Diagnostic::warning(failure.code, format!("unsaved work would not survive a crash: {}", failure.message))
        });
    }
}

/// A file that cannot be used is set aside, as it may still hold something that a person can save.
fn read(file: &Path) -> Outcome<Vec<Rescued>> {
    let record =
        read_text(file, PACK_BYTES, &mut Vec::new()).ok().and_then(|source| serde_json::from_str(source.text()).ok());
    let is_usable = |record: &Record<Vec<Rescued>>| {
        record.format == FORMAT && record.files.iter().all(|file| is_text_path(&file.path))
    };
    record.filter(is_usable).map(|record| record.files).ok_or_else(|| {
        let aside = file.with_extension("damaged");
        let place = if std::fs::rename(file, &aside).is_ok() { &aside } else { file };
        Diagnostic::warning(Code::Unreadable, "unsaved work from an earlier run cannot be read")
            .help(format!("what there is of it is in `{}`", place.display()))
            .into()
    })
}
