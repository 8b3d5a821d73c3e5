//! Where an entry and its values come from.

use super::{Content, Entry};
use crate::limits::NESTING;

impl Content {
    /// An entry, then the one that it extends, and so on.
    pub fn lineage<'a>(&'a self, kind: &str, entry: &'a Entry) -> impl Iterator<Item = &'a Entry> + use<'a> {
        let kind = self.kind(kind);
        let parent = move |entry: &&Entry| Some(kind?.entries.get_index(entry.parent?)?.1);
        std::iter::successors(Some(entry), parent).take(NESTING)
    }

    /// The place in the load order of the pack that wrote the value at `path`.
    pub fn writer(&self, entry: &Entry, path: &[&str]) -> usize {
        self.files.get(self.nearest(entry, path).0.origin.file as usize).map_or(entry.pack, |file| file.pack)
    }
}
