//! Reads and writes single files.

use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::Arc;

use super::text::decode;
use crate::diagnostic::{Code, Diagnostic, Outcome, Source};
use crate::limits::MB;

pub(super) fn unreadable(name: impl std::fmt::Display, cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(Code::Unreadable, format!("cannot read `{name}`: {cause}"))
}

pub(super) fn too_large(name: &str, limit: usize) -> Diagnostic {
    Diagnostic::error(Code::Limit, format!("`{name}` is larger than the limit of {} MB a file", limit / MB))
}

/// Reads to the end, unless there are more than `limit` bytes.
pub(super) fn read_bounded(name: &str, reader: io::Result<impl Read>, limit: usize) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    reader
        .and_then(|reader| reader.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| unreadable(name, cause))?;
    if bytes.len() > limit { too_large(name, limit).fail() } else { Ok(bytes) }
}

/// Reads a text file that the user named.
pub fn read_text(path: &Path, limit: usize, diagnostics: &mut Vec<Diagnostic>) -> Outcome<Arc<Source>> {
    let name = path.display().to_string();
    let bytes = read_bounded(&name, std::fs::File::open(path), limit)?;
    Ok(decode(name, bytes, diagnostics))
}

/// Leaves the old file or the new one, whole, whatever happens on the way.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Outcome<()> {
    let write = || -> io::Result<()> {
        // A device or a pipe must be written to, not replaced.
        if std::fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return std::fs::write(path, bytes);
        }
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        // Opened here so that it gets ordinary permissions, not a temporary file's private ones.
        let mut file = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(path).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(|cause| {
        Diagnostic::error(Code::Unwritable, format!("cannot write `{}`: {cause}", path.display())).into()
    })
}
