//! Translation, by the gettext files in packs' `locales/`.
//!
//! Battles, saves and recordings hold text as it was written. A front end translates it as it shows it, so
//! the language cannot change a battle.

mod catalogue;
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
pub use language::Language;
pub use lint::lint;
pub use tag::{closest_language, language_name};
pub use template::parts;
pub use update::write_for_translators;

/// What stands for the programs' own texts, where a pack's id stands for that pack's.
pub const PROGRAM: &str = content::pack::LIBRARY_ID;
const FOLDER: &str = "locales/";
