//! A pack's art, which loading never looks into.

use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::quality::FixedState;
use platform::storage;

use super::disk::read_bounded;
use crate::diagnostic::Outcome;
use crate::limits::FILE_BYTES;

/// A PNG or SVG file of a pack.
#[derive(Clone, Debug)]
pub struct Picture {
    stamp: u64,
    store: Store,
}

#[derive(Clone, Debug)]
enum Store {
    Disk(PathBuf),
    Memory(Arc<[u8]>),
}

impl Picture {
    /// The endings of their names.
    pub const EXTENSIONS: [&str; 2] = ["png", "svg"];
    /// Those of fonts, which are held in the same way.
    pub const FONTS: [&str; 3] = ["ttf", "otf", "ttc"];
    /// And those of sounds.
    pub const SOUNDS: [&str; 2] = ["wav", "ogg"];

    pub fn on_disk(location: &Path) -> Self {
        let version = storage::facts(location).ok().map(|found| (found.size, found.modified));
        Self { stamp: FixedState::default().hash_one(version), store: Store::Disk(location.to_owned()) }
    }

    pub(super) fn held(bytes: Vec<u8>) -> Self {
        Self { stamp: FixedState::default().hash_one(&bytes), store: Store::Memory(bytes.into()) }
    }

    pub(super) fn bytes_held(&self) -> usize {
        if let Store::Memory(bytes) = &self.store { bytes.len() } else { 0 }
    }

    /// A number that changes when the file does.
    pub fn stamp(&self) -> u64 {
        self.stamp
    }

    /// Its bytes, which may not be a picture at all.
    pub fn read(&self) -> Outcome<Arc<[u8]>> {
        match &self.store {
            Store::Memory(bytes) => Ok(bytes.clone()),
            Store::Disk(path) => {
                read_bounded(&path.display().to_string(), storage::open(path), FILE_BYTES).map(Into::into)
            }
        }
    }
}
