//! Reads and writes single files.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::text::{Encoding, decode};
use crate::diagnostic::{Code, Diagnostic, Outcome, Source};
use crate::limits::{FILE_BYTES, MB};

pub fn unreadable(name: impl std::fmt::Display, cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(Code::Unreadable, format!("cannot read `{name}`: {cause}"))
}

pub(super) fn too_large(name: &str, limit: usize) -> Diagnostic {
    Diagnostic::error(Code::Limit, format!("`{name}` is larger than the limit of {} MB a file", limit / MB))
}

/// Reads to the end, unless there are more than `limit` bytes.
pub fn read_bounded(name: &str, reader: io::Result<impl Read>, limit: usize) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    reader
        .and_then(|reader| reader.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| unreadable(name, cause))?;
    if bytes.len() > limit { too_large(name, limit).fail() } else { Ok(bytes) }
}

/// Reads a file that the user named.
pub fn read_bytes(path: &Path, limit: usize) -> Outcome<Vec<u8>> {
    read_bounded(&path.display().to_string(), std::fs::File::open(path), limit)
}

/// Reads a text file that the user named.
pub fn read_text(path: &Path, limit: usize, diagnostics: &mut Vec<Diagnostic>) -> Outcome<Arc<Source>> {
    Ok(decode(path.display().to_string(), read_bytes(path, limit)?, diagnostics))
}

/// A text file as it now is on disk, to be replaced by one stored the same way.
pub struct StoredText {
    location: PathBuf,
    encoding: Encoding,
    /// `None` if there is no such file.
    pub text: Option<Arc<Source>>,
}

impl StoredText {
    pub fn read(location: &Path) -> Outcome<Self> {
        let name = location.display().to_string();
        let bytes = match std::fs::File::open(location) {
            Err(cause) if matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => None,
            file => Some(read_bounded(&name, file, FILE_BYTES)?),
        };
        let encoding = bytes.as_deref().map(Encoding::of).unwrap_or_default();
        Ok(Self {
            location: location.to_owned(),
            encoding,
            text: bytes.map(|bytes| decode(name, bytes, &mut Vec::new())),
        })
    }

    /// `None` deletes the file.
    pub fn replace(self, text: Option<&str>) -> Outcome<()> {
        let location = &self.location;
        if std::fs::metadata(location).is_ok_and(|found| found.permissions().readonly()) {
            return unwritable(location, "it is marked read-only").fail();
        }
        match (text, self.text) {
            (Some(text), _) => write_atomically(location, &self.encoding.encode(text)),
            (None, Some(_)) => std::fs::remove_file(location).map_err(|cause| unwritable(location, cause).into()),
            (None, None) => Ok(()),
        }
    }
}

pub fn unwritable(path: &Path, cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(Code::Unwritable, format!("cannot write `{}`: {cause}", path.display()))
}

/// Leaves the old file or the new one, whole, whatever happens on the way.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Outcome<()> {
    let write = || -> io::Result<()> {
        let old = std::fs::metadata(path).ok();
        // A device or a pipe must be written to, not replaced.
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return std::fs::write(path, bytes);
        }
        // A link stays a link.
        let path = path.canonicalize().unwrap_or(path.to_owned());
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        // Opened here so that it gets ordinary permissions, not a temporary file's private ones.
        let mut file = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
        file.write_all(bytes)?;
        old.map_or(Ok(()), |old| file.as_file().set_permissions(old.permissions()))?;
        file.as_file().sync_all().or_else(|cause| if is_not_offered(&cause) { Ok(()) } else { Err(cause) })?;
        let mut draft = file.into_temp_path();
        rename(&draft, &path).map(|()| draft.disable_cleanup(true))
    };
    write().map_err(|cause| unwritable(path, cause).into())
}

/// Some shared folders cannot be asked to flush a file.
fn is_not_offered(cause: &io::Error) -> bool {
    const ENOTSUP_OF_MACOS: i32 = 45;
    matches!(cause.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
        || (cfg!(target_os = "macos") && cause.raw_os_error() == Some(ENOTSUP_OF_MACOS))
}

/// Windows refuses for as long as another program, such as a virus scanner, holds either file open.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_held = |cause: &io::Error| {
        cfg!(windows)
            && (cause.kind() == io::ErrorKind::PermissionDenied || cause.raw_os_error() == Some(SHARING_VIOLATION))
    };
    for wait in [10, 20, 40, 80, 160, 320, 640] {
        match std::fs::rename(from, to) {
            Err(cause) if is_held(&cause) => std::thread::sleep(std::time::Duration::from_millis(wait)),
            done => return done,
        }
    }
    std::fs::rename(from, to)
}
