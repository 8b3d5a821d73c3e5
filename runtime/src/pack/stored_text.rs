//! A text file that is read, changed and written back.

use std::path::Path;
use std::sync::Arc;

use super::Found;
use super::text::{Encoding, decode};
use crate::diagnostic::{Outcome, Source};
use crate::limits::FILE_BYTES;

/// A text file as it now is on disk, to be replaced by one stored the same way.
pub struct StoredText {
    found: Found,
    /// `None` if there is no such file.
    pub text: Option<Arc<Source>>,
}

impl StoredText {
    pub fn read(location: &Path) -> Outcome<Self> {
        let found = Found::read(location, FILE_BYTES)?;
        let text = found.bytes().map(|bytes| decode(location.display().to_string(), bytes.to_vec(), &mut Vec::new()));
        Ok(Self { found, text })
    }

    /// `None` deletes the file. It is refused if the file has changed since it was read.
    pub fn replace(mut self, text: Option<&str>) -> Outcome<()> {
        let encoding = self.found.bytes().map(Encoding::of).unwrap_or_default();
        match text {
            Some(text) => self.found.replace(&encoding.encode(text)),
            None => self.found.delete(),
        }
    }
}
