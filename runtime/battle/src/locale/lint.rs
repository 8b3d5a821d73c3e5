//! What `check` says of a pack's translations.

use std::collections::{BTreeSet, HashMap, HashSet};

use content::Content;
use content::diagnostic::{Code, Diagnostic, Help, Span, counted, did_you_mean, quoted, suggestion};
use content::text::PROGRAM;

use super::catalogue::{Catalogue, catalogues, plurals_of};
use super::plural::Plurals;
use super::plural_rules::usual_plurals;
use super::po::{PoEntry, PoFile};
use super::po_reader::parse;
use super::script_texts::strings;
use super::template::{key, names};
use super::texts;

/// Why a translation cannot be shown, and how to mend it.
fn flaw(message: &PoEntry, plurals: &Plurals) -> Option<(String, Option<String>)> {
    let known = || names(&message.id).chain(message.plural_id.iter().flat_map(|plural| names(plural)));
    if let Some(stray) =
        message.forms.iter().flat_map(|form| names(form)).find(|name| known().all(|other| other != *name))
    {
        let help =
            suggestion::<String>(stray, known()).map(|help| format!("names in braces are not translated: {help}"));
        return Some((format!("this translation has `{{{stray}}}`, which its text has not"), help));
    }
    (message.plural_id.is_some() && message.forms.len() != plurals.count).then(|| {
        let forms = counted(message.forms.len(), "form");
        (format!("this translation has {forms}, but `Plural-Forms` asks for {}", plurals.count), None)
    })
}

pub fn is_usable(message: &PoEntry, plurals: &Plurals) -> bool {
    !message.is_retired && !message.is_header() && message.is_translated() && flaw(message, plurals).is_none()
}

/// The texts of a pack, or of the programs. `None` if no such pack is loaded.
pub fn texts_of(content: &Content, subject: &str) -> Option<Vec<PoEntry>> {
    match content.packs.index_of(subject) {
        Some(pack) => Some(texts::of_pack(content, pack)),
        None => (subject == PROGRAM).then(texts::of_program),
    }
}

/// The keys of a pack's strings, which a translator may know to be shown although no search can tell.
pub fn script_strings(content: &Content, subject: &str) -> HashSet<String> {
    let pack = content.packs.packs.iter().find(|pack| pack.id() == subject);
    let scripts = pack.into_iter().flat_map(|pack| pack.files.texts()).filter(|(path, _)| path.ends_with(".lua"));
    scripts.flat_map(|(_, source)| strings(source.text())).map(|text| key(&text)).collect()
}

/// For the packs at these places in the load order.
pub fn lint(content: &Content, packs: &[usize], diagnostics: &mut Vec<Diagnostic>) {
    // With content that could not be read, any text may be among it.
    let is_whole = !diagnostics.iter().any(Diagnostic::is_error);
    let mut subjects = HashMap::new();
    for (place, pack) in content.packs.packs.iter().enumerate().filter(|(place, _)| packs.contains(place)) {
        for file in catalogues(pack) {
            let misnamed =
                |message: String| Diagnostic::warning(Code::BadTranslation, message).at(file.source.place_of_line(1));
            let Some(language) = &file.language else {
                let help = "name it for its language's code: `locales/fr.po`, or `locales/fr/PACK.po` for another pack's texts";
                diagnostics
                    .push(misnamed(format!("`{}` is not used, as its path names no language", file.path)).help(help));
                continue;
            };
            let Ok(PoFile { messages, .. }) = parse(file.source).map_err(|problem| diagnostics.push(*problem)) else {
                continue;
            };
            let usable = check_entries(&file, language, &messages, diagnostics);
            match subjects.entry(file.subject).or_insert_with(|| texts_of(content, file.subject)) {
                _ if !is_whole => {}
                Some(texts) => compare(content, &file, texts, &messages, &usable, diagnostics),
                None if content.packs.is_absent_option(place, file.subject) => {}
                None => {
                    let ids = content.packs.packs.iter().map(|pack| pack.id().as_str()).chain([PROGRAM]);
                    let problem =
                        misnamed(format!("this file is named for `{}`, which is not a loaded pack", file.subject));
                    diagnostics.push(problem.maybe_help(suggestion(file.subject, ids)));
                }
            }
        }
    }
}

/// Gives the keys of the texts that are translated.
fn check_entries(
    file: &Catalogue<'_>,
    language: &str,
    messages: &[PoEntry],
    diagnostics: &mut Vec<Diagnostic>,
) -> HashSet<(Option<String>, String)> {
    let bad =
        |span: Span, message: String| Diagnostic::warning(Code::BadTranslation, message).at(file.source.place(span));
    let plurals = plurals_of(messages, language).unwrap_or_else(|| {
        let span = messages.iter().find(|message| message.is_header()).map(|header| header.span).unwrap_or_default();
        let problem = bad(span, "this file's `Plural-Forms` cannot be worked out".into());
        diagnostics.push(problem.help(format!("it is written as `{}`", usual_plurals(language))));
        Plurals::default()
    });
    let mut seen = HashMap::new();
    for message in messages.iter().filter(|message| !message.is_retired && !message.is_header()) {
        if let Some(first) = seen.insert((&message.context, &message.id), message.span) {
            let problem = bad(message.span, "this text is in the file twice, and the later translation counts".into());
            diagnostics.push(problem.related(file.source.place(first), "first here"));
        }
        let flaw = flaw(message, &plurals).filter(|_| message.is_translated());
        diagnostics.extend(flaw.map(|(cause, help)| bad(message.span, cause).maybe_help(help.map(Help::from))));
    }
    messages.iter().filter(|message| is_usable(message, &plurals)).map(PoEntry::key).collect()
}

fn compare(
    content: &Content,
    file: &Catalogue<'_>,
    texts: &[PoEntry],
    messages: &[PoEntry],
    usable: &HashSet<(Option<String>, String)>,
    diagnostics: &mut Vec<Diagnostic>,
) {
    let (subject, language) = (file.subject, file.language.as_deref().unwrap_or_default());
    let update = format!("`sandtable translate --language {language}` brings the file up to date");
    let is_missing = |text: &&PoEntry| {
        let lacks = |context: Option<&str>| !usable.contains(&(context.map(str::to_owned), key(&text.id)));
        lacks(None) && text.contexts.iter().any(|context| lacks(Some(context)))
    };
    let missing: Vec<&PoEntry> = texts.iter().filter(is_missing).collect();
    let strings = script_strings(content, subject);
    let known: HashMap<String, &PoEntry> = texts.iter().map(|text| (key(&text.id), text)).collect();
    let is_stale = |entry: &&PoEntry| match (known.get(&key(&entry.id)), &entry.context) {
        (Some(text), context) => context.as_ref().is_some_and(|context| !text.is_used_in(context)),
        (None, context) => context.is_some() || !strings.contains(&key(&entry.id)),
    };
    let live = || messages.iter().filter(|message| !message.is_retired && !message.is_header());
    for (count, stale) in live().filter(is_stale).enumerate() {
        if let Some((text, context)) = known.get(&key(&stale.id)).zip(stale.context.as_ref()) {
            let contexts: BTreeSet<_> = text.contexts.iter().filter(|context| !context.is_empty()).collect();
            let choice = if contexts.is_empty() {
                String::new()
            } else {
                format!(", or name one that it has: {}", quoted(contexts))
            };
            let problem = Diagnostic::warning(Code::StaleTranslation, format!("this text has no context `{context}`"));
            diagnostics
                .push(problem.at(file.source.place(stale.span)).help(format!("leave out the `msgctxt`{choice}")));
            continue;
        }
        let near = did_you_mean(&stale.id, missing.iter().filter(|_| count < 100).map(|text| &text.id));
        let problem =
            Diagnostic::warning(Code::StaleTranslation, format!("`{subject}` has no such text, or no longer"));
        diagnostics
            .push(problem.at(file.source.place(stale.span)).help(near.unwrap_or_else(|| Help::command(&update))));
    }
    let Some(first) = missing.first() else { return };
    let entry = live().find(|message| key(&message.id) == key(&first.id));
    let examples = missing.iter().take(3).map(|text| format!("\"{}\"", text.id.chars().take(40).collect::<String>()));
    let message = format!(
        "`{language}` lacks {} of the {} of `{subject}`, starting with {}",
        missing.len(),
        counted(texts.len(), "text"),
        examples.collect::<Vec<_>>().join(", ")
    );
    let help = match entry {
        Some(entry) if entry.is_fuzzy() => {
            "a translation that is marked `fuzzy` is not used until the mark is taken off".into()
        }
        Some(_) => "they are shown as they were written until each `msgstr` is filled in".into(),
        None => update,
    };
    let place = entry.map_or_else(|| file.source.place_of_line(1), |entry| file.source.place(entry.span));
    diagnostics.push(Diagnostic::warning(Code::MissingTranslation, message).at(place).help(help));
}
