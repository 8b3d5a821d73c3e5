//! Writes templates, and brings translations up to date without losing a word of them.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use content::Content;
use content::diagnostic::{Code, Diagnostic, Outcome, suggestion};
use content::pack::StoredText;
use content::text::PROGRAM;
use platform::storage;

use super::FOLDER;
use super::catalogue::{catalogues, plurals_of};
use super::lint::{is_usable, script_strings, texts_of};
use super::merge::merged;
use super::po::{self, PoEntry, PoFile};
use super::po_reader::parse;
use super::tag::tag_of;
use super::template::{COUNT, names};

/// A file that has been written.
#[derive(serde::Serialize)]
pub struct UpdatedFile {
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
) -> Outcome<Vec<UpdatedFile>> {
    let packs = &content.packs.packs;
    let own = packs.iter().find(|pack| pack.id() == id);
    let Some((pack, root)) =
        own.and_then(|pack| Some((pack, pack.files.location().filter(|root| storage::is_folder(root))?)))
    else {
        return Diagnostic::error(
            Code::Unwritable,
            format!("`{id}` is not a folder, so nothing can be written into it"),
        )
        .command_help(format!("translate it from a pack of your own: `sandtable translate DIR --of {id}`"))
        .fail();
    };
    let not_a_code = |written: &str| {
        Diagnostic::error(Code::BadValue, format!("`{written}` is not a language's code"))
            .help("a code is two or three letters, and perhaps a country's or a script's: `fr`, `pt-BR`, `sr-Latn`")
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
        let stored = StoredText::read(&root.join(&path))?;
        let old = stored.text.as_ref().map(parse).transpose()?.unwrap_or_default();
        let files = packs.iter().flat_map(catalogues).filter(|file| file.subject == subject);
        let entries = files.filter_map(|file| parse(file.source).ok()).flat_map(|file| file.messages);
        let entries: Vec<PoEntry> = entries.filter(|entry| !entry.is_retired).collect();
        let mut texts = with_contexts(texts, &entries);
        give_plurals(&mut texts, &entries, tag.is_none());
        let new = merged(texts, old, &script_strings(content, subject), subject, tag.as_deref());
        drafts.push((root.join(path), stored, new));
    }
    let write = |(file, stored, new): (PathBuf, StoredText, PoFile)| {
        let old = stored.text.as_ref().map_or("", |old| old.text());
        let text = po::print(&new).replace('\n', if old.contains("\r\n") { "\r\n" } else { "\n" });
        if text != old {
            stored.replace(Some(&text))?;
        }
        let plurals = plurals_of(&new.messages, tag.as_deref().unwrap_or_default()).unwrap_or_default();
        let live = || new.messages.iter().filter(|message| !message.is_header() && !message.is_retired);
        Ok(UpdatedFile {
            file,
            texts: live().count(),
            translated: live().filter(|message| is_usable(message, &plurals)).count(),
            fuzzy: live().filter(|message| message.is_fuzzy() && message.has_words()).count(),
        })
    };
    drafts.into_iter().map(write).collect()
}

/// A text has one more entry for each of its contexts that any translator has told apart.
fn with_contexts(texts: Vec<PoEntry>, entries: &[PoEntry]) -> Vec<PoEntry> {
    let mut apart: HashSet<_> = entries.iter().map(PoEntry::key).collect();
    let with_others = |text: PoEntry| {
        let each = text.contexts.iter().map(|context| PoEntry { context: Some(context.to_string()), ..text.clone() });
        let others: Vec<PoEntry> = each.filter(|other| apart.remove(&other.key())).collect();
        [text].into_iter().chain(others)
    };
    texts.into_iter().flat_map(with_others).collect()
}

/// `msgmerge` and its like make every entry as plural or as singular as the template has it, and mark it fuzzy if
/// that is a change. So a text has plural forms if any translator has given it some. One with a count has them
/// too, but not in a template while it is translated without.
fn give_plurals(texts: &mut [PoEntry], entries: &[PoEntry], is_template: bool) {
    let (mut plurals, mut translated) = (HashMap::new(), HashSet::new());
    for message in entries {
        translated.extend((is_template && message.has_words()).then(|| message.key()));
        plurals.extend(message.plural_id.clone().map(|plural| (message.key(), plural)));
    }
    for text in texts.iter_mut().filter(|text| text.plural_id.is_none()) {
        let is_counted = names(&text.id).any(|name| name == COUNT) && !translated.contains(&text.key());
        text.plural_id = plurals.remove(&text.key()).or(is_counted.then(|| text.id.clone()));
    }
}
