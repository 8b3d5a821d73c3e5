//! Translation, by the gettext files in packs' `locales/`.
//!
//! Events, views and recordings hold each text's message. A front end words that as it shows it, so the language
//! cannot change a battle.

mod catalogue;
mod dictionary;
mod language;
mod lint;
mod merge;
mod plural;
mod plural_rules;
mod po;
mod po_reader;
mod script_texts;
mod tag;
mod template;
mod texts;
mod update;

pub use catalogue::languages;
pub use language::{Language, Translatable};
pub use lint::lint;
pub use tag::{closest_language, language_name};
pub use update::write_for_translators;

/// The context of the window's own labels and sentences.
pub const WINDOW: &str = "window";
/// The context of a pack's own name and description.
pub const MANIFEST: &str = "pack";
const FOLDER: &str = "locales/";
