//! Packs as files: where they come from, what their manifests say, and the order they load in.

mod charset;
mod disk;
pub mod document;
mod files;
mod ledger;
mod manifest;
mod mod_set;
mod order;
mod picture;
mod release;
pub mod rewrite;
mod shelf;
mod spellings;
mod stored_text;
mod text;
mod traps;
mod writing;
pub mod yaml;
mod zipped;

use std::sync::Arc;

pub use disk::{read_bounded, read_bytes, read_text, unreadable};
pub use document::DocumentKind;
pub use files::{Contents, Files, is_pack_path, is_text_path};
pub use ledger::{Installed, Ledger, Stored};
pub use manifest::{FORMAT, Manifest, Rename, Requirement};
pub use mod_set::{MOD_SET, ModSet, Pin};
pub use order::{PackSet, arrange};
pub use picture::Picture;
pub use platform::storage::data_folder;
pub use release::{Digest, Range, Release};
pub use shelf::{
    LIBRARY_ID, Shelf, bundled_games, bundled_releases, library_files, library_script, library_scripts,
    library_specials,
};
pub use spellings::{normal, way_to};
pub use stored_text::StoredText;
pub use text::{decode, guarded, is_formula};
pub use writing::{
    FileAsRead, LARGEST_FILE, alone_in, free_name, is_device, unwritable, with_suffix, write_new, write_output,
};

/// A short piece of text, cheap to clone: an id or a key.
pub type Name = smol_str::SmolStr;

/// A map that keeps its keys in the order they were written.
pub type Ordered<V> = indexmap::IndexMap<Name, V, foldhash::fast::RandomState>;

pub const MANIFEST: &str = "pack.yaml";
/// What `import` remembers of spreadsheets. It is for the pack's author alone, and is not passed on.
pub const IMPORTED_SHEETS: &str = "imported-sheets.json";

/// One pack, read but not yet merged.
#[derive(Clone, Debug)]
pub struct Pack {
    pub manifest: Arc<Manifest>,
    pub files: Arc<Files>,
}

impl Pack {
    pub fn id(&self) -> &Name {
        &self.manifest.id
    }
}

/// Whether `id` is lower-case words and digits joined by hyphens.
pub fn is_kebab(id: &str) -> bool {
    id.split('-').all(|word| !word.is_empty() && word.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit()))
}

/// The nearest id to any text: `Pulse Laser` and `pulseLaser` give `pulse-laser`. It may be empty.
pub fn to_kebab(text: &str) -> String {
    let mut spaced = String::new();
    let mut after_lower = false;
    for c in text.chars() {
        if c.is_ascii_uppercase() && after_lower {
            spaced.push(' ');
        }
        after_lower = c.is_ascii_lowercase();
        spaced.push(if c.is_ascii_alphanumeric() { c.to_ascii_lowercase() } else { ' ' });
    }
    spaced.split_whitespace().collect::<Vec<_>>().join("-")
}

/// The complaint about an id that is not kebab-case.
pub fn bad_id(id: &str) -> crate::diagnostic::Diagnostic {
    let help = match to_kebab(id) {
        nearest if nearest.is_empty() || !id.is_ascii() => {
            "use a to z, digits and hyphens; a `name` may be any text".to_owned()
        }
        nearest => format!("use lower-case words joined by hyphens: `{nearest}`"),
    };
    crate::diagnostic::Diagnostic::error(crate::diagnostic::Code::BadId, format!("`{id}` cannot be an id")).help(help)
}

/// The id without its pack.
pub fn bare(id: &str) -> &str {
    id.split_once(':').map_or(id, |(_, bare)| bare)
}
