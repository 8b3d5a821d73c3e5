//! A pack's translation files: which language each is in, and whose texts it holds.

use std::sync::Arc;

use content::diagnostic::Source;
use content::pack::{Pack, PackSet};

use super::FOLDER;
use super::plural::Plurals;
use super::plural_rules::{TWO_FORMS, usual_plurals};
use super::po::PoEntry;
use super::tag::tag_of;

/// The header's `Plural-Forms`, or else the language's usual one. As in gettext, a file that says nothing and has
/// been written with two forms has two.
pub fn plural_rule<'a>(messages: &'a [PoEntry], tag: &str) -> &'a str {
    let stated =
        messages.iter().find(|message| message.is_header()).and_then(|header| header.header_field("Plural-Forms"));
    // A template leaves the rule to be filled in.
    stated.filter(|rule| !rule.is_empty() && !rule.contains("EXPRESSION")).unwrap_or_else(|| {
        let usual = usual_plurals(tag);
        let counts = || {
            messages
                .iter()
                .filter(|message| message.plural_id.is_some() && message.has_words())
                .map(|message| message.forms.len())
        };
        let has = |count: usize| counts().any(|forms| forms == count);
        if has(2) && !Plurals::parse(usual).is_some_and(|usual| has(usual.count)) { TWO_FORMS } else { usual }
    })
}

/// `None` if the header's formula is faulty.
pub fn plurals_of(messages: &[PoEntry], tag: &str) -> Option<Plurals> {
    Plurals::parse(plural_rule(messages, tag))
}

/// `locales/LANGUAGE/PACK.po`, or `locales/LANGUAGE.po` for a pack's own texts.
pub struct Catalogue<'a> {
    pub path: &'a str,
    pub source: &'a Arc<Source>,
    /// `None` if its path names none.
    pub language: Option<String>,
    /// The id of the pack whose texts it translates.
    pub subject: &'a str,
}

pub fn catalogues(pack: &Pack) -> impl Iterator<Item = Catalogue<'_>> {
    pack.files.texts().filter_map(|(path, source)| {
        let (stem, _) = path.rsplit_once('.').filter(|(_, ending)| ending.eq_ignore_ascii_case("po"))?;
        let inner = stem.strip_prefix(FOLDER).unwrap_or("");
        let (language, subject) = inner.split_once('/').unwrap_or((inner, pack.id()));
        Some(Catalogue { path, source, language: tag_of(language), subject: subject.rsplit('/').next()? })
    })
}

/// The codes of those that the packs have translations into.
pub fn languages(packs: &PackSet) -> Vec<String> {
    let mut tags: Vec<String> = packs.packs.iter().flat_map(catalogues).filter_map(|file| file.language).collect();
    tags.sort();
    tags.dedup();
    tags
}
