//! A save for which the client names no file.

use std::path::Path;

use content::diagnostic::Outcome;
use content::pack::{FileAsRead, LARGEST_FILE, free_name, write_new};

/// The save that this game was opened from, or last wrote under its usual name.
#[derive(Default)]
pub struct LastSave(Option<FileAsRead>);

impl LastSave {
    pub fn at(path: &Path) -> Self {
        Self(FileAsRead::read(path, LARGEST_FILE).ok())
    }

    /// Has `write` save under the usual name. Another game's save of that name is first copied to a free one.
    pub fn replace(&mut self, usual: &Path, write: impl FnOnce(&Path) -> Outcome<()>) -> Outcome<()> {
        let (old, aside) = (FileAsRead::read(usual, LARGEST_FILE)?, free_name(usual));
        let other = old.bytes().filter(|&old| self.0.as_ref().and_then(FileAsRead::bytes) != Some(old));
        other.map(|other| write_new(&aside, other)).transpose()?;
        let written = write(usual);
        if other.is_some() && !old.has_changed() {
            let _ = std::fs::remove_file(aside);
        }
        written.map(|()| *self = Self::at(usual))
    }
}
