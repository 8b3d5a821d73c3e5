//! Files and folders. What may be replaced is for `content::pack::FileAsRead` to say; this only does it.

use std::path::{Path, PathBuf};

use crate::clock::SystemTime;
pub use crate::side::storage::*;

/// What is at a path, behind any links. A pipe or a device is neither a file nor a folder.
pub struct Facts {
    pub is_file: bool,
    pub is_folder: bool,
    pub is_read_only: bool,
    pub size: u64,
    pub modified: Option<SystemTime>,
}

pub fn exists(path: &Path) -> bool {
    facts(path).is_ok()
}

pub fn is_file(path: &Path) -> bool {
    facts(path).is_ok_and(|found| found.is_file)
}

pub fn is_folder(path: &Path) -> bool {
    facts(path).is_ok_and(|found| found.is_folder)
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    facts(path).ok()?.modified
}

/// The real path if there is one, and otherwise the absolute one.
pub fn whole_path(path: &Path) -> PathBuf {
    real_path(path).unwrap_or_else(|_| absolute(path))
}

/// As [`list`], and nothing if the folder cannot be read.
pub fn entries(folder: &Path) -> std::vec::IntoIter<PathBuf> {
    list(folder).unwrap_or_default().into_iter()
}
