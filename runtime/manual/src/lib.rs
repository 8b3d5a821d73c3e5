//! The manual, compiled into the editor so that it needs neither a checkout nor a network.

/// Each file's path under `docs/`, and what it holds.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// A page or a picture, by its path under `docs/`.
pub fn file(path: &str) -> Option<&'static [u8]> {
    FILES.iter().find(|(name, _)| *name == path).map(|(_, bytes)| *bytes)
}
