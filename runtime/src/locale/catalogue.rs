//! A pack's translation files: which language each is in, and whose texts it holds.

use std::sync::Arc;

use super::FOLDER;
use super::plural::Plurals;
use super::po::Message;
use crate::diagnostic::Source;
use crate::pack::{Pack, PackSet};

const TWO_FORMS: &str = "nplurals=2; plural=(n != 1);";
const ZERO_IS_ONE: &str = "nplurals=2; plural=(n > 1);";
const ONE_FORM: &str = "nplurals=1; plural=0;";
const EAST_SLAVIC: &str =
    "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);";
const POLISH: &str = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);";
const CZECH: &str = "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);";
const ROMANIAN: &str = "nplurals=3; plural=(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2);";

/// What some languages call themselves, and how they count. Any other works too.
const KNOWN: [(&str, &str, &str); 27] = [
    ("bg", "Български", TWO_FORMS),
    ("ca", "Català", TWO_FORMS),
    ("cs", "Čeština", CZECH),
    ("da", "Dansk", TWO_FORMS),
    ("de", "Deutsch", TWO_FORMS),
    ("el", "Ελληνικά", TWO_FORMS),
    ("en", "English", TWO_FORMS),
    ("es", "Español", TWO_FORMS),
    ("fi", "Suomi", TWO_FORMS),
    ("fr", "Français", ZERO_IS_ONE),
    ("hr", "Hrvatski", EAST_SLAVIC),
    ("hu", "Magyar", TWO_FORMS),
    ("it", "Italiano", TWO_FORMS),
    ("ja", "日本語", ONE_FORM),
    ("ko", "한국어", ONE_FORM),
    ("nb", "Norsk", TWO_FORMS),
    ("nl", "Nederlands", TWO_FORMS),
    ("pl", "Polski", POLISH),
    ("pt", "Português", TWO_FORMS),
    ("ro", "Română", ROMANIAN),
    ("ru", "Русский", EAST_SLAVIC),
    ("sk", "Slovenčina", CZECH),
    ("sr", "Српски", EAST_SLAVIC),
    ("sv", "Svenska", TWO_FORMS),
    ("tr", "Türkçe", TWO_FORMS),
    ("uk", "Українська", EAST_SLAVIC),
    ("zh", "中文", ONE_FORM),
];

/// `pt-BR`, from any way of writing it, such as `pt_br.UTF-8`. `None` if it is not a language's code.
pub fn tag_of(written: &str) -> Option<String> {
    let mut parts = written.split(['.', '@']).next()?.split(['-', '_']);
    let is_code = |part: &&str| (2..=3).contains(&part.len()) && part.bytes().all(|b| b.is_ascii_alphabetic());
    let first = parts.next().filter(is_code)?.to_ascii_lowercase();
    parts.try_fold(first, |tag, part| match part.len() {
        _ if !part.bytes().all(|b| b.is_ascii_alphanumeric()) => None,
        2 => Some(format!("{tag}-{}", part.to_ascii_uppercase())),
        3..=8 => Some(format!("{tag}-{}", crate::diagnostic::capitalised(&part.to_ascii_lowercase()))),
        _ => None,
    })
}

/// `pt`, of `pt-BR`.
pub fn family(tag: &str) -> &str {
    tag.split('-').next().unwrap_or(tag)
}

fn known(tag: &str) -> Option<(&'static str, &'static str)> {
    KNOWN.iter().find(|(code, ..)| *code == family(tag)).map(|&(_, name, plurals)| (name, plurals))
}

/// For a menu: `Português (pt-BR)`.
pub fn language_name(tag: &str) -> String {
    known(tag).map_or_else(|| tag.to_owned(), |(name, _)| format!("{name} ({tag})"))
}

pub fn usual_plurals(tag: &str) -> &'static str {
    known(tag).map_or(TWO_FORMS, |(_, plurals)| plurals)
}

/// As the header says, or else as the language usually counts. `None` if the header's formula is faulty.
pub fn plurals_of(messages: &[Message], tag: &str) -> Option<Plurals> {
    let header = messages.iter().find(|message| message.is_header());
    Plurals::parse(header.and_then(|header| header.header_field("Plural-Forms")).unwrap_or(usual_plurals(tag)))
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
