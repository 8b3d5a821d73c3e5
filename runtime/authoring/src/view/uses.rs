//! Finds where an entry is named.

use std::collections::BTreeSet;
use std::sync::Arc;

use content::diagnostic::{Place, Source, Span};
use content::pack::yaml::{Document, Node, Pair};
use content::pack::{Name, bare};
use content::{Content, Entry, RULES, SPECIAL};
use exchange::TILED_MAPPING;

use crate::kinds::{STUDIES, TERRAIN};
use crate::trial::piece_kind;
use crate::written_value::WrittenValue;
use crate::{EntryId, FieldId, File, Snapshot};

/// A place that names an entry.
#[derive(Clone, Debug)]
pub struct Use {
    /// `None` in a script, an `$all`, a schema or a mapping.
    pub field: Option<FieldId>,
    /// Where it is written.
    pub place: Place,
    /// Whether that is in the own pack.
    pub is_own: bool,
    /// Whether it is a string in Lua, which may mean something else.
    pub is_script: bool,
    /// Whether deleting the entry just removes it, as from a roster.
    pub drops_out: bool,
}

/// An id in a YAML file.
pub struct Mention<'a> {
    pub source: &'a Arc<Source>,
    /// The way to it in that file.
    pub path: Vec<Name>,
    pub is_key: bool,
    pub spelling: Name,
    /// Which parts of that, between its dots, are the id.
    pub steps: Vec<usize>,
    pub sense: Sense,
    pub found: Use,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sense {
    /// The key of the entry's definition, or of a patch on it.
    Heading,
    Reference,
    /// The same letters, where no schema says what they mean.
    Guess,
}

/// Whether the bare id stands anywhere in it: far quicker to tell than what it means there.
fn spells(pair: &Pair, id: &str) -> bool {
    fn holds(node: &Node, id: &str) -> bool {
        node.text().is_some_and(|text| text.contains(id))
            || node.items().iter().any(|item| holds(item, id))
            || node.pairs().iter().any(|pair| spells(pair, id))
    }
    pair.key.contains(id) || holds(&pair.value, id)
}

impl Snapshot {
    /// Every place that refers to the entry, and then every string of a script that may.
    pub fn uses(&self, entry: &EntryId) -> Vec<Use> {
        let mentions = self.mentions(entry).into_iter().filter(|mention| mention.sense != Sense::Heading);
        let others = [self.paintings(entry), self.budgets(entry), self.script_mentions(entry)];
        mentions.map(|mention| mention.found).chain(others.into_iter().flatten()).collect()
    }

    /// In the order written. What aliases repeat is there once.
    pub(crate) fn mentions(&self, entry: &EntryId) -> Vec<Mention<'_>> {
        let (content, id) = (self.content(), bare(&entry.id));
        let mut mentions = Vec::new();
        for (pack, document) in content.documents().filter(|(_, document)| document.source.text().contains(id)) {
            let Some(root) = &document.root else { continue };
            let mut search = UseSearch::new(self, entry, pack, &document.source);
            WrittenValue::of_file(content, pack, root, |pair| spells(pair, id))
                .iter()
                .for_each(|passage| search.visit(passage, false));
            for section in root.pairs().iter().filter(|section| content.kind(&section.key).is_none()) {
                search.visit_schema(&section.value, &mut vec![section.key.clone()]);
            }
            mentions.append(&mut search.mentions);
        }
        // In a mapping, a terrain comes before a piece of the same name.
        let is_terrain = |id: &str| content.kind(TERRAIN).is_some_and(|kind| content.find_entry(kind, id).is_ok());
        let is_mapped = entry.kind == TERRAIN || (Some(entry.kind.as_str()) == piece_kind(self) && !is_terrain(id));
        for (place, pack) in content.packs.packs.iter().enumerate().filter(|_| is_mapped) {
            let Some(source) = pack.files.text(TILED_MAPPING) else { continue };
            let mut search = UseSearch::new(self, entry, place, source);
            for pair in Document::parse(source.clone()).root.iter().flat_map(Node::pairs) {
                search.note_id(&pair.value, std::slice::from_ref(&pair.key));
            }
            mentions.append(&mut search.mentions);
        }
        mentions
    }

    pub(crate) fn script_mentions(&self, entry: &EntryId) -> Vec<Use> {
        let packs = &self.content().packs;
        let owner = entry.id.split_once(':').and_then(|(pack, _)| packs.index_of(pack));
        let can_mean_it = |file: &&File| {
            file.path.ends_with(".lua")
                && packs.index_of(&file.pack).zip(owner).is_some_and(|(pack, owner)| packs.sees(pack, owner))
        };
        let strings =
            ['"', '\''].map(|quote| [bare(&entry.id), &entry.id].map(|id| format!("{quote}{id}{quote}"))).concat();
        let mut uses = Vec::new();
        for file in self.files().iter().filter(can_mean_it) {
            let mut found: Vec<(usize, &str)> =
                strings.iter().flat_map(|string| file.text().match_indices(string)).collect();
            found.sort_unstable();
            uses.extend(found.into_iter().map(|(start, string)| Use {
                field: None,
                place: file.source().place(Span::of(start..start + string.len())),
                is_own: file.is_own,
                is_script: true,
                drops_out: false,
            }));
        }
        uses
    }
}

/// The search of one file.
struct UseSearch<'a, 'm> {
    content: &'a Content,
    entry: &'m EntryId,
    pack: usize,
    source: &'a Arc<Source>,
    is_own: bool,
    seen: BTreeSet<u32>,
    mentions: Vec<Mention<'a>>,
}

impl<'a, 'm> UseSearch<'a, 'm> {
    fn new(snapshot: &'a Snapshot, entry: &'m EntryId, pack: usize, source: &'a Arc<Source>) -> Self {
        let is_own = snapshot.own_place() == Some(pack);
        Self { content: snapshot.content(), entry, pack, source, is_own, seen: BTreeSet::new(), mentions: Vec::new() }
    }

    fn visit(&mut self, passage: &WrittenValue<'a>, is_in_attachment: bool) {
        let entry = self.entry;
        let is_it = |meaning: Option<(&str, &Entry)>| {
            meaning.is_some_and(|(kind, found)| kind == entry.kind && found.id == entry.id)
        };
        if let Some(pair) = passage.pair {
            if is_it(passage.key_meaning) {
                let sense = if passage.path.len() <= 2 { Sense::Heading } else { Sense::Reference };
                self.note(passage, &pair.key, pair.key_span, sense, passage.drops_deleted);
            } else if passage.is_untyped() && self.is_numbered(&pair.key) {
                self.note(passage, &pair.key, pair.key_span, Sense::Guess, false);
            }
        }
        if let Some(text) = passage.node.text() {
            let (span, steps) = (passage.node.span, self.dial_steps(passage, text));
            let names_special = is_in_attachment && passage.pair.is_some_and(|pair| pair.key == SPECIAL);
            if is_it(passage.meaning()) {
                self.note(passage, text, span, Sense::Reference, passage.drops_deleted || names_special);
            } else if !steps.is_empty() {
                self.note(passage, text, span, Sense::Reference, false)
                    .into_iter()
                    .for_each(|it| it.steps.clone_from(&steps));
            } else if self.is_numbered(text) || (passage.is_untyped() && (*text == entry.id || text == bare(&entry.id)))
            {
                self.note(passage, text, span, Sense::Guess, false);
            }
        }
        let Some(patched) = passage.as_patch() else {
            return passage.children().for_each(|inner| self.visit(&inner, passage.drops_deleted));
        };
        let start = self.mentions.len();
        patched.iter().for_each(|inner| self.visit(inner, false));
        self.mentions.iter_mut().skip(start).for_each(|mention| mention.found.field.clone_from(&passage.field));
    }

    /// Whether a text is as a ship from a fleet list is called, which is for its hull: `A-frigate-1`.
    fn is_numbered(&self, text: &str) -> bool {
        let Some((name, number)) = text.rsplit_once('-').filter(|_| self.entry.kind == "hulls") else { return false };
        let name = name.split_once('-').filter(|(side, _)| matches!(*side, "A" | "B")).map_or(name, |(_, name)| name);
        number.parse::<u32>().is_ok() && name == bare(&self.entry.id)
    }

    /// Where the entry stands in the path of a study's dial, such as `hulls.frigate.structure`.
    fn dial_steps(&self, passage: &WrittenValue<'a>, text: &str) -> Vec<usize> {
        let (content, entry) = (self.content, self.entry);
        let is_dial = passage.path.first().is_some_and(|kind| kind == STUDIES)
            && passage.pair.is_some_and(|pair| pair.key == "path");
        let path = is_dial.then(|| content.full_path(text).ok()).flatten().unwrap_or_default();
        let mut steps = path.split('.').enumerate();
        let Some(kind) = steps.next().and_then(|(_, kind)| content.kind(kind)) else { return Vec::new() };
        let (mut outline, mut found) = (Some(kind.outline()), Vec::new());
        let subject = if kind.name == RULES { None } else { steps.next() };
        found.extend(subject.filter(|(_, id)| kind.name == entry.kind && *id == entry.id).map(|(place, _)| place));
        for (place, key) in steps {
            let is_it = key == entry.id && outline.and_then(|map| map.key_kind()) == Some(&entry.kind);
            found.extend(is_it.then_some(place));
            outline = outline.and_then(|map| map.child(key, None, content));
        }
        found
    }

    /// The values that a pack's own schemas give for a reference.
    fn visit_schema(&mut self, schema: &Node, path: &mut Vec<Name>) {
        let refers =
            |schema: &Node| schema.get("x-ref").and_then(Node::text).is_some_and(|kind| *kind == self.entry.kind);
        let is_reference = refers(schema) || schema.get("items").is_some_and(refers);
        for pair in schema.pairs() {
            path.push(pair.key.clone());
            match pair.key.as_str() {
                "default" | "const" | "enum" | "examples" if is_reference => self.note_id(&pair.value, path),
                _ => self.visit_schema(&pair.value, path),
            }
            path.pop();
        }
    }

    /// An id of the entry's kind, or a list of them, that is in no entry's field.
    fn note_id(&mut self, node: &Node, path: &[Name]) {
        for (place, item) in node.items().iter().enumerate() {
            self.note_id(item, &[path, &[place.to_string().into()]].concat());
        }
        let meaning = |text: &&Name| self.content.meaning_of(&self.entry.kind, self.pack, text);
        if let Some(text) = node.text().filter(|text| meaning(text).is_some_and(|found| found.id == self.entry.id)) {
            self.add(path, text, node.span, Sense::Reference);
        }
    }

    fn note(
        &mut self,
        passage: &WrittenValue<'a>,
        text: &Name,
        span: Span,
        sense: Sense,
        drops_out: bool,
    ) -> Option<&mut Mention<'a>> {
        let mention = self.add(&passage.path, text, span, sense)?;
        mention.is_key = passage.pair.is_some_and(|pair| pair.key_span == span);
        (mention.found.field, mention.found.drops_out) = (passage.field.clone(), drops_out);
        Some(mention)
    }

    /// `None` if an alias has led here before.
    fn add(&mut self, path: &[Name], text: &Name, span: Span, sense: Sense) -> Option<&mut Mention<'a>> {
        self.seen.insert(span.start).then_some(())?;
        let place = self.source.place(span);
        let found = Use { field: None, place, is_own: self.is_own, is_script: false, drops_out: false };
        let (source, path, spelling) = (self.source, path.to_vec(), text.clone());
        self.mentions.push(Mention { source, path, is_key: false, spelling, steps: vec![0], sense, found });
        self.mentions.last_mut()
    }
}
