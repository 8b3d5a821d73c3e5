//! Unicode can spell `é` as one character or as two, and macOS likes two. A pack's paths are compared in the
//! short form, NFC, and a file keeps the name that it has on disk.

use std::borrow::Cow;
use std::collections::BTreeMap;

use unicode_normalization::{UnicodeNormalization, is_nfc};

/// The form in which paths are compared.
pub fn normal(path: &str) -> Cow<'_, str> {
    if path.is_ascii() || is_nfc(path) { path.into() } else { path.nfc().collect::<String>().into() }
}

/// How files and folders are spelt on disk, by their normal paths, where the two differ.
#[derive(Clone, Debug, Default)]
pub struct Spellings(BTreeMap<String, String>);

/// The path of each folder on the way to a file, and then the file's.
pub fn way_to(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    path.match_indices('/').map(|(end, _)| &path[..end]).chain([path])
}

impl Spellings {
    pub fn note(&mut self, on_disk: &str) {
        for step in way_to(on_disk).filter(|step| normal(step) != *step) {
            self.0.insert(normal(step).into(), step.into());
        }
    }

    /// Of a file, which need not exist yet.
    pub fn on_disk(&self, path: &str) -> String {
        let spelt = |step: &str| Some(format!("{}{}", self.0.get(step)?, &path[step.len()..]));
        way_to(path).rev().find_map(spelt).unwrap_or_else(|| path.into())
    }

    /// Of a file that exists.
    pub fn of_file<'a>(&'a self, path: &'a str) -> &'a str {
        self.0.get(path).map_or(path, String::as_str)
    }
}
