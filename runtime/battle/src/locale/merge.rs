//! Brings a gettext file up to date with a pack's texts, without losing anything that a translator wrote.

use std::collections::{HashMap, HashSet};

use super::catalogue::{plural_rule, plurals_of};
use super::po::{PoEntry, PoFile};
use super::tag::as_gettext;
use super::template::key;

/// How alike a changed text must be to the old for its translation to be offered.
const ALIKE: f64 = 0.7;
/// The pairs of texts that are compared for that.
const MOST_COMPARISONS: usize = 1_000_000;
const CONTENT_TYPE: &str = "text/plain; charset=UTF-8";

/// The texts in their order, each with what `old` had for it or for one like it, and then what is left of `old`.
/// An entry for one of a script's `strings` stays in use. A template has no `tag`.
pub fn merged(texts: Vec<PoEntry>, old: PoFile, strings: &HashSet<String>, subject: &str, tag: Option<&str>) -> PoFile {
    let PoFile { messages: mut old, closing } = old;
    let forms = plurals_of(&old, tag.unwrap_or_default()).unwrap_or_default().count;
    let mut messages = vec![take_header(&mut old, subject, tag)];
    let notes: HashSet<String> = texts.iter().flat_map(|text| text.notes.clone()).collect();
    old.iter_mut().for_each(|message| message.notes.retain(|note| !notes.contains(note) && !is_path(note)));
    let (kept, mut left) = pair(&texts, old);
    left.retain(|message| message.is_retired || message.has_words() || message.has_comments());
    let keys: HashSet<String> = texts.iter().map(|text| key(&text.id)).collect();
    for message in &mut left {
        let key = key(&message.id);
        message.is_retired |= message.context.is_some() || keys.contains(&key) || !strings.contains(&key);
    }
    let gone = if texts.len() * left.len() <= MOST_COMPARISONS { &left[..] } else { &[] };
    for (text, kept) in texts.into_iter().zip(kept) {
        let old = kept.or_else(|| guess(&text, gone)).unwrap_or_default();
        messages.push(updated(old, text, forms));
    }
    left.sort_by_key(|message| message.is_retired);
    messages.extend(left);
    tell_apart(&mut messages);
    PoFile { messages, closing }
}

/// The file's own, with what gettext's tools need and it lacks, or else a new one.
fn take_header(old: &mut Vec<PoEntry>, subject: &str, tag: Option<&str>) -> PoEntry {
    let rule = tag.map(|tag| plural_rule(old, tag).to_owned());
    let mut header = old.iter().position(PoEntry::is_header).map(|place| old.remove(place)).unwrap_or_else(|| {
        let language = tag.map(|tag| format!("Language: {}\n", as_gettext(tag))).unwrap_or_default();
        let fields = format!(
            "Project-Id-Version: {subject}\nMIME-Version: 1.0\nContent-Type: {CONTENT_TYPE}\n\
             Content-Transfer-Encoding: 8bit\n{language}"
        );
        let advice = "# Write each translation between the quotes after msgstr. Leave {names} in braces as they are.";
        PoEntry { remarks: vec![advice.into()], forms: vec![fields], ..PoEntry::default() }
    });
    if header.header_field("Content-Type").is_none() {
        header.set_header_field("Content-Type", CONTENT_TYPE);
    }
    rule.inspect(|rule| header.set_header_field("Plural-Forms", rule));
    header
}

/// Our notes name the files and fields that a text is in. Any other note is a translator's.
fn is_path(note: &str) -> bool {
    note.trim_end_matches('.').contains('.') && note.bytes().all(|b| b.is_ascii_alphanumeric() || b"./-_".contains(&b))
}

/// The best of the old entries for each text, and the others in their order.
fn pair(texts: &[PoEntry], old: Vec<PoEntry>) -> (Vec<Option<PoEntry>>, Vec<PoEntry>) {
    let places: HashMap<_, usize> = texts.iter().enumerate().map(|(place, text)| (text.key(), place)).collect();
    let (mut kept, mut left) = (vec![None; texts.len()], Vec::new());
    for message in old {
        let Some(&place) = places.get(&message.key()) else {
            left.push(message);
            continue;
        };
        let merit = |old: &PoEntry| (old.has_words(), !old.is_retired, !old.is_fuzzy(), old.id == texts[place].id);
        let is_best = kept[place].as_ref().is_none_or(|best| merit(best) <= merit(&message));
        left.extend(if is_best { kept[place].replace(message) } else { Some(message) });
    }
    left.sort_by_key(|message| message.span.start);
    (kept, left)
}

/// The translation of the likest text that has gone, marked to be looked over.
fn guess(text: &PoEntry, left: &[PoEntry]) -> Option<PoEntry> {
    let gone = left.iter().filter(|old| old.is_retired && old.has_words());
    let scored = gone.map(|old| (strsim::sorensen_dice(&old.id, &text.id), old));
    let mut best = scored.filter(|(score, _)| *score >= ALIKE).max_by(|a, b| a.0.total_cmp(&b.0))?.1.clone();
    best.mark_fuzzy();
    best.plural_id = best.plural_id.map(|_| text.plural_id.clone().unwrap_or(text.id.clone()));
    Some(best)
}

/// `forms` is how many the language has.
fn updated(mut old: PoEntry, text: PoEntry, forms: usize) -> PoEntry {
    // One translation serves every number only where one English text does.
    let serves_all = old.plural_id.is_none() && text.plural_id.as_ref() == Some(&text.id);
    if serves_all || !old.has_words() {
        old.plural_id = old.plural_id.or(text.plural_id);
        let count = if old.plural_id.is_some() { forms } else { 1 };
        old.forms = vec![old.forms.first().cloned().unwrap_or_default(); count];
    }
    PoEntry { id: text.id, notes: [text.notes, old.notes].concat(), context: text.context, is_retired: false, ..old }
}

/// gettext refuses two entries for one text, even if one is retired, unless their contexts differ.
fn tell_apart(messages: &mut [PoEntry]) {
    let mut seen = HashSet::new();
    for (place, message) in messages.iter_mut().enumerate() {
        while !seen.insert((message.context.clone(), message.id.clone())) {
            let context = message.context.as_ref().map(|context| format!("{context}, ")).unwrap_or_default();
            (message.context, message.is_retired) = (Some(format!("{context}duplicate {place}")), true);
        }
    }
}
