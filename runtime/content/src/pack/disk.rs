//! Reads single files.

use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use platform::storage;

use super::text::decode;
use crate::diagnostic::{Code, Diagnostic, Outcome, Source};
use crate::limits::MB;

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
    read_bounded(&path.display().to_string(), storage::open(path), limit)
}

/// Reads a text file that the user named.
pub fn read_text(path: &Path, limit: usize, diagnostics: &mut Vec<Diagnostic>) -> Outcome<Arc<Source>> {
    Ok(decode(path.display().to_string(), read_bytes(path, limit)?, diagnostics))
}
