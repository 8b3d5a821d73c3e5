//! Languages' codes: how they are written, which serve for which, and what they are called.

use content::diagnostic::capitalised;
use icu_locale::subtags::Script;
use icu_locale::{LanguageIdentifier, LocaleExpander};

/// What gettext and POSIX put after `@` for a script.
const SCRIPTS: [(&str, &str); 5] =
    [("latin", "Latn"), ("cyrillic", "Cyrl"), ("devanagari", "Deva"), ("arabic", "Arab"), ("iqtelif", "Latn")];

/// What some languages call themselves. Any other works too.
const NAMES: [(&str, &str); 40] = [
    ("ar", "العربية"),
    ("be", "Беларуская"),
    ("bg", "Български"),
    ("ca", "Català"),
    ("cs", "Čeština"),
    ("da", "Dansk"),
    ("de", "Deutsch"),
    ("el", "Ελληνικά"),
    ("en", "English"),
    ("es", "Español"),
    ("et", "Eesti"),
    ("fi", "Suomi"),
    ("fr", "Français"),
    ("hr", "Hrvatski"),
    ("hu", "Magyar"),
    ("id", "Bahasa Indonesia"),
    ("is", "Íslenska"),
    ("it", "Italiano"),
    ("ja", "日本語"),
    ("ko", "한국어"),
    ("lt", "Lietuvių"),
    ("lv", "Latviešu"),
    ("mk", "Македонски"),
    ("nb", "Norsk"),
    ("nl", "Nederlands"),
    ("pl", "Polski"),
    ("pt", "Português"),
    ("ro", "Română"),
    ("ru", "Русский"),
    ("sk", "Slovenčina"),
    ("sl", "Slovenščina"),
    ("sr", "Српски"),
    ("sr-Latn", "Srpski"),
    ("sv", "Svenska"),
    ("th", "ไทย"),
    ("tr", "Türkçe"),
    ("uk", "Українська"),
    ("vi", "Tiếng Việt"),
    ("zh", "简体中文"),
    ("zh-Hant", "繁體中文"),
];

/// `sr-Latn-RS`, from any way of writing it, such as `sr_rs.UTF-8@latin`. `None` if it is not a language's code.
pub fn tag_of(written: &str) -> Option<String> {
    let mut halves = written.split('@').map(|half| half.split('.').next().unwrap_or(half).to_ascii_lowercase());
    let (code, modifier) = (halves.next()?, halves.next().unwrap_or_default());
    let mut parts: Vec<&str> = code.split(['-', '_']).collect();
    let is_code = |part: &&str| (2..=3).contains(&part.len()) && part.bytes().all(|b| b.is_ascii_alphabetic());
    let is_part = |part: &&str| (2..=8).contains(&part.len()) && part.bytes().all(|b| b.is_ascii_alphanumeric());
    if !parts.first().is_some_and(is_code) || !parts.iter().all(is_part) {
        return None;
    }
    // `ijekavianlatin` is a variant and a script.
    let script = SCRIPTS.iter().find_map(|(name, script)| Some((modifier.strip_suffix(name)?, *script)));
    let variant = script.map_or(&*modifier, |(variant, _)| variant);
    parts.splice(1..1, script.map(|(_, script)| script));
    parts.extend(Some(variant).filter(|variant| !["", "euro"].contains(variant)));
    let cased = |(place, part): (usize, &&str)| match part.len() {
        _ if place == 0 => (*part).to_owned(),
        2 => part.to_ascii_uppercase(),
        _ => capitalised(part),
    };
    let tag = parts.iter().enumerate().map(cased).collect::<Vec<_>>().join("-");
    variant.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-').then_some(tag)
}

/// For the header of a file: `sr_RS@latin`, of `sr-Latn-RS`.
pub fn as_gettext(tag: &str) -> String {
    let script = SCRIPTS.iter().find(|(_, script)| tag.split('-').nth(1) == Some(script));
    let code = script.map(|(name, script)| format!("{}@{name}", tag.replacen(&format!("-{script}"), "", 1)));
    code.as_deref().unwrap_or(tag).replace('-', "_")
}

/// `pt`, of `pt-BR`.
pub fn family(tag: &str) -> &str {
    tag.split('-').next().unwrap_or(tag)
}

fn country(tag: &str) -> Option<&str> {
    tag.split('-').skip(1).find(|part| part.len() <= 3)
}

fn variants(tag: &str) -> impl Iterator<Item = &str> {
    tag.split('-').filter(|part| part.len() > 4)
}

/// The one that the tag names, or else the usual one of its language in its country.
fn script(tag: &str) -> Option<Script> {
    let known = |tag: &str| LanguageIdentifier::try_from_str(tag).ok();
    let plain = tag.split('-').take_while(|part| part.len() <= 4).collect::<Vec<_>>().join("-");
    let mut language = known(&plain).or_else(|| known(family(tag)))?;
    LocaleExpander::new_common().maximize(&mut language);
    language.script
}

/// How well a translation serves someone who wants a language, the greatest being the best. `None` if it is in
/// another language or another script.
pub fn fitness(tag: &str, wanted: &str) -> Option<impl Ord + use<>> {
    let is_readable = family(tag) == family(wanted) && script(tag) == script(wanted);
    let is_same_variant = variants(tag).eq(variants(wanted));
    is_readable.then(|| (tag == wanted, is_same_variant, country(tag) == country(wanted), country(tag).is_none()))
}

/// The one of these codes that best serves a language, however that is written.
pub fn closest_language<'a>(codes: &'a [String], wanted: &str) -> Option<&'a String> {
    let wanted = tag_of(wanted)?;
    codes.iter().filter_map(|code| Some((fitness(code, &wanted)?, code))).max().map(|(_, code)| code)
}

/// For a menu: `Português (pt-BR)`.
pub fn language_name(tag: &str) -> String {
    let known = NAMES.iter().find(|(code, _)| fitness(code, tag).is_some());
    known.map_or_else(|| tag.to_owned(), |(_, name)| format!("{name} ({tag})"))
}
