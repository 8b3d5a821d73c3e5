//! Finds the texts that a player may see: the packs', and the programs' own.

use std::sync::Arc;

use content::diagnostic::Source;
use content::pack::yaml::{Document, Node, Pair};
use content::pack::{Name, bare, library_files};
use content::text::SCRIPTS;
use content::{Content, Data, Outline, RULES, SPECIALS, TESTS, Value};
use indexmap::IndexMap;

use super::po::PoEntry;
use super::po_reader::parse;
use super::script_texts::script_texts;
use super::template::{key, letters};
use super::{MANIFEST, WINDOW};

/// A schema's word for a field that players read, or for a map whose keys they do.
const MARK: &str = "x-translate";
/// The fields that need no mark.
const ALWAYS_READ: [&str; 4] = ["name", "description", "title", "text"];
/// The note of the template's texts that are in the context [`WINDOW`].
const WINDOW_NOTE: &str = "The window";
/// The uses of a text that its entry names.
const MOST_NOTES: usize = 3;

/// Those of the engines, the window and the ready-made specials.
pub fn of_program() -> Vec<PoEntry> {
    let built_in = parse(&Source::new("", bundled::TEXTS)).unwrap_or_default();
    let mut found: IndexMap<String, PoEntry> = IndexMap::new();
    let note = || vec!["Ready-made specials".to_owned()];
    let mut add =
        |text: PoEntry, contexts: Vec<Name>| found.entry(key(&text.id)).or_insert(text).contexts.extend(contexts);
    for text in built_in.messages.into_iter().filter(|text| !text.is_header()) {
        let places = text.notes.iter().flat_map(|note| note.split("; "));
        let contexts = places.map(|place| if place == WINDOW_NOTE { WINDOW } else { "" }.into()).collect();
        add(text, contexts);
    }
    for source in library_files() {
        let context = if source.name().ends_with(".lua") { SCRIPTS } else { SPECIALS };
        for id in of_library(&source) {
            add(PoEntry { id, notes: note(), forms: vec![String::new()], ..PoEntry::default() }, vec![context.into()]);
        }
    }
    found.into_values().collect()
}

/// The library is read as files, since a load has the specials of only one engine.
fn of_library(source: &Arc<Source>) -> Vec<String> {
    if source.name().ends_with(".lua") {
        return script_texts(source.text());
    }
    let root = Document::parse(source.clone()).root.unwrap_or_default();
    let specials = root.get(SPECIALS).map_or(&[][..], Node::pairs);
    let parts =
        specials.iter().flat_map(|special| ["orders", "gauges", "overlays"].map(|part| special.value.get(part)));
    let texts = |Pair { key, value, .. }: &Pair| {
        let said = |field| value.get(field).and_then(Node::text).map(|text| text.trim().to_owned());
        [said("name").unwrap_or(key.replace('-', " "))].into_iter().chain(said("description"))
    };
    specials.iter().chain(parts.flatten().flat_map(Node::pairs)).flat_map(texts).collect()
}

/// Those that each pack wrote, in load order.
pub fn of_packs(content: &Content) -> Vec<Vec<PoEntry>> {
    TextSearch::through(content, None)
}

/// Those that the pack at this place in the load order wrote.
pub fn of_pack(content: &Content, pack: usize) -> Vec<PoEntry> {
    TextSearch::through(content, Some(pack)).concat()
}

struct TextSearch<'a> {
    content: &'a Content,
    only: Option<usize>,
    /// For each pack, by key.
    found: Vec<IndexMap<String, PoEntry>>,
    /// That of the texts in hand.
    context: &'a str,
    /// The pack that defined the entry in hand.
    definer: usize,
    /// The path to the value in hand.
    path: Vec<&'a str>,
}

impl<'a> TextSearch<'a> {
    fn through(content: &'a Content, only: Option<usize>) -> Vec<Vec<PoEntry>> {
        let found = vec![IndexMap::new(); content.packs.packs.len()];
        let mut search = Self { content, only, found, context: MANIFEST, definer: 0, path: Vec::new() };
        for (place, pack) in content.packs.packs.iter().enumerate() {
            search.add(place, pack.manifest.title(), || "The pack's name".into());
            search.add(place, &pack.manifest.description, || "The pack's description".into());
        }
        for kind in content.kinds().filter(|kind| kind.name != TESTS) {
            for entry in kind.entries().filter(|entry| !content.is_test(entry)) {
                search.path =
                    [kind.name.as_str()].into_iter().chain((kind.name != RULES).then(|| entry.bare_id())).collect();
                (search.definer, search.context) = (entry.pack(), &kind.name);
                // A hull's id is shown as its ships' class, whatever its name.
                let is_base = content.kinds().any(|other| {
                    let base = other.base_field().and_then(|field| other.outline().child(field, None, content));
                    base.and_then(Outline::referred_kind) == Some(kind.name.as_str())
                });
                if kind.name != RULES && !entry.is_abstract() && (is_base || !entry.has_name()) {
                    search.add_key(entry.pack(), entry.bare_id());
                }
                search.walk(kind.outline(), entry.value(), false);
            }
        }
        search.context = SCRIPTS;
        for (place, pack) in
            content.packs.packs.iter().enumerate().filter(|(place, _)| only.is_none_or(|only| only == *place))
        {
            let scripts = pack.files.texts().filter(|(path, _)| path.ends_with(".lua") && !path.starts_with("tests/"));
            for (path, source) in scripts {
                script_texts(source.text()).iter().for_each(|text| search.add(place, text, || path.to_owned()));
            }
        }
        search.found.into_iter().map(|texts| texts.into_values().collect()).collect()
    }

    fn add(&mut self, pack: usize, text: &str, note: impl FnOnce() -> String) {
        let is_wanted = self.only.is_none_or(|only| only == pack) && letters(text) > 0;
        let Some(found) = self.found.get_mut(pack).filter(|_| is_wanted) else { return };
        let fresh = || PoEntry { id: text.trim().into(), forms: vec![String::new()], ..PoEntry::default() };
        let found = found.entry(key(text)).or_insert_with(fresh);
        found.contexts.extend((!found.is_used_in(self.context)).then(|| self.context.into()));
        let notes = &mut found.notes;
        let note = Some(note).filter(|_| notes.len() < MOST_NOTES).map(|note| note());
        notes.extend(note.filter(|note| !notes.contains(note)));
    }

    /// A default has none, and belongs to the pack of the entry that it is in.
    fn writer_of(&self, value: &Value) -> usize {
        self.content.writer_of(value).map_or(self.definer, |(pack, _)| pack)
    }

    /// An id or a key, which is shown in words.
    fn add_key(&mut self, pack: usize, key: &str) {
        let stem = bare(key).trim_end_matches(|letter: char| letter.is_ascii_digit());
        let (words, path) = (stem.strip_suffix('-').unwrap_or(bare(key)).replace('-', " "), self.path.join("."));
        self.add(pack, &words, || path);
    }

    fn walk(&mut self, outline: Outline<'a>, value: &'a Value, is_read: bool) {
        let content = self.content;
        let is_read = outline.schema[MARK].as_bool().unwrap_or(is_read) && outline.referred_kind().is_none();
        match &value.data {
            Data::Text(text) if is_read => {
                let path = self.path.join(".");
                self.add(self.writer_of(value), text, || path);
            }
            Data::List(items) => {
                let inner = outline.child("0", None, content).unwrap_or(Outline::ANY);
                items.iter().for_each(|item| self.walk(inner, item, is_read));
            }
            Data::Map(table) => {
                let defaults = outline.fields(content).filter(|field| value.get(field).is_none()).filter_map(|field| {
                    let (inner, default) = outline.step(None, field, content)?;
                    default.filter(|_| inner.schema.get(MARK).is_some()).map(|default| (field, default))
                });
                let fields: Vec<_> =
                    table.fields.iter().map(|(key, inner)| (key.as_str(), inner)).chain(defaults).collect();
                for (key, inner) in fields {
                    let child = outline.child(key, Some(inner), content).unwrap_or(Outline::ANY);
                    let is_field = outline.declares(key, content);
                    self.path.push(bare(key));
                    let is_unnamed = outline.schema[MARK] != false
                        && ["name", "text"]
                            .iter()
                            .any(|field| child.declares(field, content) && inner.get(field).is_none());
                    if !is_field && (is_unnamed || outline.schema[MARK] == "keys") {
                        self.add_key(self.writer_of(inner), key);
                    }
                    self.walk(child, inner, if is_field { ALWAYS_READ.contains(&key) } else { is_read });
                    self.path.pop();
                }
            }
            _ => {}
        }
    }
}
