//! The turns of phrase that messages share.

use std::borrow::Cow;
use std::fmt::Display;

use super::Help;

/// Gives back what it is given, and has translators given every string written inside it.
pub const fn phrase<T>(words: T) -> T {
    words
}

/// The candidate that `wrong` is most likely a slip for.
pub fn closest<S: AsRef<str>>(wrong: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    if wrong.len() > 100 {
        return None;
    }
    let plain = |text: &str| text.to_lowercase().replace(['-', '_', ' '], "");
    let wrong = plain(wrong);
    let allowed = (wrong.chars().count() / 3).clamp(1, 3);
    let scored = candidates.into_iter().filter_map(|candidate| {
        let right = plain(candidate.as_ref());
        let distance = (right.len().abs_diff(wrong.len()) <= allowed).then(|| strsim::osa_distance(&wrong, &right));
        let is_part = |whole: &str, part: &str| part.len() >= 4 && (whole.starts_with(part) || whole.ends_with(part));
        let score = match distance {
            Some(distance) if distance <= allowed && distance < wrong.len() => distance,
            _ if is_part(&right, &wrong) || is_part(&wrong, &right) => allowed + 1 + right.len().abs_diff(wrong.len()),
            _ => return None,
        };
        Some((score, candidate))
    });
    scored.min_by_key(|(score, _)| *score).map(|(_, candidate)| candidate)
}

pub fn did_you_mean<S: AsRef<str>>(wrong: &str, candidates: impl IntoIterator<Item = S>) -> Option<Help> {
    closest(wrong, candidates).map(|meant| Help::spelling(wrong, meant.as_ref()))
}

/// The intended spelling if one is near, and otherwise what there is to choose from.
pub fn suggestion<H: From<Help>>(wrong: &str, candidates: impl IntoIterator<Item = impl AsRef<str>>) -> Option<H> {
    let candidates: Vec<_> = candidates.into_iter().collect();
    let help = did_you_mean(wrong, &candidates).or_else(|| match candidates.as_slice() {
        [] => None,
        [only] => Some(format!("the only choice is `{}`", only.as_ref()).into()),
        all => Some(format!("the choices are {}", quoted(all.iter().map(AsRef::as_ref))).into()),
    });
    help.map(H::from)
}

/// "a, b and c", cut short when long.
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    const MOST: usize = 30;
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(MOST).map(|item| item.to_string()).collect();
    match items.count() {
        0 => {}
        more => shown.push(format!("{more} more")),
    }
    match shown.pop() {
        Some(last) if !shown.is_empty() => format!("{} and {last}", shown.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// "`a`, `b` and `c`".
pub fn quoted(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items.into_iter().map(|item| format!("`{item}`")))
}

/// "1 hex", "2 hexes".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = match (count.as_str(), noun.ends_with('x')) {
        ("1", _) => "",
        (_, true) => "es",
        (_, false) => "s",
    };
    format!("{count} {noun}{ending}")
}

/// "a tank", "an army", "a unit".
pub fn with_article(noun: &str) -> String {
    let start = noun.to_lowercase();
    let is_vowel =
        start.starts_with(['a', 'e', 'i', 'o', 'u']) && !["uni", "use", "eu"].iter().any(|it| start.starts_with(it));
    format!("{} {noun}", if is_vowel { "an" } else { "a" })
}

/// With a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// JSON, made safe for a terminal. It may hold the control codes from U+007F up as they are, or else escaped.
pub fn printable_json(json: String) -> String {
    let is_unsafe = |c: char| c.is_control() && c > ' ';
    if !json.contains(is_unsafe) {
        return json;
    }
    json.chars().fold(String::new(), |mut safe, c| {
        if is_unsafe(c) {
            safe += &format!("\\u{:04x}", u32::from(c))
        } else {
            safe.push(c)
        }
        safe
    })
}

/// A pack's text, made safe for a terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe = |c: char| c.is_control() && c != '\n' && c != '\t';
    if text.contains(is_unsafe) { text.replace(is_unsafe, "\u{fffd}").into() } else { text.into() }
}
