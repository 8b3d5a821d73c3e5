//! A text file that is read, changed and written back.

use std::path::Path;
use std::sync::Arc;

use super::text::{decode, encode};
use super::{FileAsRead, unwritable};
use crate::diagnostic::{Outcome, Source};
use crate::limits::FILE_BYTES;

/// A text file as it now is on disk, to be replaced by one stored the same way.
pub struct StoredText {
    found: FileAsRead,
    /// `None` if there is no such file.
    pub text: Option<Arc<Source>>,
}

impl StoredText {
    pub fn read(location: &Path) -> Outcome<Self> {
        let found = FileAsRead::read(location, FILE_BYTES)?;
        let text = found.bytes().map(|bytes| decode(location.display().to_string(), bytes.to_vec(), &mut Vec::new()));
        Ok(Self { found, text })
    }

    /// `None` deletes the file. It is refused if the file has changed since it was read.
    pub fn replace(mut self, text: Option<&str>) -> Outcome<()> {
        let Some(text) = text else { return self.found.delete() };
        let (path, old) = (self.found.path(), self.found.bytes().unwrap_or_default());
        let bytes = encode(&path.display().to_string(), text, old)
            .map_err(|cause| unwritable(path, cause).help("open it in a text editor, and save it as UTF-8"))?;
        self.found.replace(&bytes)
    }
}
