//! Writes templates, and brings translations up to date without losing a word of them.

use std::collections::HashSet;
use std::path::PathBuf;

use indexmap::IndexMap;

use super::catalogue::{catalogues, plurals_of, tag_of, usual_plurals};
use super::language::key;
use super::lint::{is_usable, script_strings, texts_of};
use super::po::{self, Message};
use super::{FOLDER, PROGRAM};
use crate::content::Content;
use crate::diagnostic::{Code, Diagnostic, Outcome, suggestion};
use crate::pack::StoredText;

/// How alike a changed text must be to the old for its translation to be offered.
const ALIKE: f64 = 0.7;
/// The pairs of texts that are compared for that.
const MOST_COMPARISONS: usize = 1_000_000;

/// A file that has been written.
#[derive(serde::Serialize)]
pub struct Progress {
    pub file: PathBuf,
    pub texts: usize,
    pub translated: usize,
    /// Translations of texts that have changed, marked to be looked over.
    pub fuzzy: usize,
}

/// Writes into the pack with this id a template for the texts of each of `subjects` or, given a language, its
/// files in that. Without subjects it takes those that the pack translates already, or else its own texts; and
/// a pack that has no content of its own is there to translate all the others.
pub fn write_for_translators(
    content: &Content,
    id: &str,
    language: Option<&str>,
    subjects: &[String],
) -> Outcome<Vec<Progress>> {
    let packs = &content.packs.packs;
    let own = packs.iter().find(|pack| pack.id() == id);
    let Some((pack, root)) = own.and_then(|pack| Some((pack, pack.files.location().filter(|root| root.is_dir())?)))
    else {
        return Diagnostic::error(
            Code::Unwritable,
            format!("`{id}` is not a folder, so nothing can be written into it"),
        )
        .help(format!("translate it from a pack of your own: `sandtable translate DIR --of {id}`"))
        .fail();
    };
    let not_a_code = |written: &str| {
        Diagnostic::error(Code::BadValue, format!("`{written}` is not a language's code"))
            .help("a code is two or three letters, and perhaps a country's: `fr`, `pt-BR`")
    };
    let tag = language.map(|written| tag_of(written).ok_or_else(|| not_a_code(written))).transpose()?;
    let ids = || packs.iter().map(|pack| pack.id().as_str()).chain([PROGRAM]);
    let choices: [Vec<&str>; 3] = [
        subjects.iter().map(String::as_str).collect(),
        ids().filter(|id| catalogues(pack).any(|file| file.subject == *id)).collect(),
        ids().filter(|other| *other == id || pack.files.content().next().is_none()).collect(),
    ];
    let mut drafts = Vec::new();
    for subject in choices.into_iter().find(|choice| !choice.is_empty()).unwrap_or_default() {
        let Some(texts) = texts_of(content, subject) else {
            let problem = Diagnostic::error(Code::MissingPack, format!("`{id}` does not depend on a pack `{subject}`"));
            return problem.maybe_help(suggestion(subject, ids())).fail();
        };
        let existing = catalogues(pack).find(|file| tag.is_some() && file.language == tag && file.subject == subject);
        let path = match (&existing, &tag) {
            (Some(file), _) => file.path.to_owned(),
            (None, Some(tag)) => format!("{FOLDER}{tag}/{subject}.po"),
            (None, None) => format!("{FOLDER}{subject}.pot"),
        };
        let old = existing.map(|file| po::parse(file.source)).transpose()?.unwrap_or_default();
        let messages = merged(texts, old, &script_strings(content, subject), subject, tag.as_deref());
        drafts.push((root.join(path), messages));
    }
    let write = |(file, messages): (PathBuf, Vec<Message>)| {
        let (text, plurals) =
            (po::print(&messages), plurals_of(&messages, tag.as_deref().unwrap_or_default()).unwrap_or_default());
        let stored = StoredText::read(&file)?;
        if stored.text.as_ref().is_none_or(|old| old.text().replace("\r\n", "\n") != text) {
            stored.replace(Some(&text))?;
        }
        let live = || messages.iter().filter(|message| !message.is_header() && !message.is_retired);
        let translated = live().filter(|message| is_usable(message, &plurals)).count();
        Ok(Progress {
            file,
            texts: live().count(),
            translated,
            fuzzy: live().filter(|message| message.is_fuzzy()).count(),
        })
    };
    drafts.into_iter().map(write).collect()
}

fn header(subject: &str, tag: Option<&str>) -> Message {
    let language =
        tag.map(|tag| format!("Language: {}\nPlural-Forms: {}\n", tag.replace('-', "_"), usual_plurals(tag)));
    let fields = format!(
        "Project-Id-Version: {subject}\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\n\
         Content-Transfer-Encoding: 8bit\n{}",
        language.unwrap_or_default()
    );
    let advice = "Write each translation between the quotes after msgstr. Leave {names} in braces as they are.";
    Message { remarks: vec![advice.into()], forms: vec![fields], ..Message::default() }
}

/// The texts in their order, each with what `old` had for it or for one like it, and then what is left of `old`.
fn merged(
    texts: Vec<Message>,
    mut old: Vec<Message>,
    strings: &HashSet<String>,
    subject: &str,
    tag: Option<&str>,
) -> Vec<Message> {
    let forms = plurals_of(&old, tag.unwrap_or_default()).unwrap_or_default().count;
    let own_header = old.iter().position(Message::is_header).map(|place| old.remove(place));
    let mut messages = vec![own_header.unwrap_or_else(|| header(subject, tag))];
    let (mut spare, mut left) = (IndexMap::new(), Vec::new());
    old.sort_by_key(|message| (message.has_words(), !message.is_retired));
    old.into_iter().for_each(|message| left.extend(spare.insert(key(&message.id), message)));
    let kept: Vec<Option<Message>> = texts.iter().map(|text| spare.swap_remove(&key(&text.id))).collect();
    left.extend(spare.into_values());
    left.retain(Message::has_words);
    left.sort_by_key(|message| message.span.start);
    left.iter_mut().for_each(|message| message.is_retired |= !strings.contains(&key(&message.id)));
    let may_guess = texts.len() * left.len() <= MOST_COMPARISONS;
    for (text, kept) in texts.into_iter().zip(kept) {
        let guess = || {
            let gone = left
                .iter()
                .filter(|old| may_guess && old.is_retired && old.plural_id.is_some() == text.plural_id.is_some());
            let scored = gone.map(|old| (strsim::sorensen_dice(&old.id, &text.id), old));
            let mut best = scored.filter(|(score, _)| *score >= ALIKE).max_by(|a, b| a.0.total_cmp(&b.0))?.1.clone();
            best.mark_fuzzy();
            Some(best)
        };
        let blank = vec![String::new(); if text.plural_id.is_some() { forms } else { 1 }];
        messages.push(match kept.or_else(guess) {
            Some(old) if old.has_words() => {
                Message { remarks: old.remarks, flags: old.flags, plural_id: old.plural_id, forms: old.forms, ..text }
            }
            old => Message { remarks: old.map(|old| old.remarks).unwrap_or_default(), forms: blank, ..text },
        });
    }
    left.sort_by_key(|message| message.is_retired);
    messages.extend(left);
    messages
}
