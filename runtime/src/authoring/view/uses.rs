//! Finds where an entry is named.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::authoring::passage::Passage;
use crate::authoring::{EntryId, FieldId, File, Snapshot};
use crate::content::{Entry, SPECIAL};
use crate::diagnostic::{Place, Source, Span};
use crate::pack::yaml::{Node, Pair};
use crate::pack::{Name, bare};

/// A place that names an entry.
#[derive(Clone, Debug)]
pub struct Use {
    /// `None` in a script or an `$all`.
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
    pub spelling: &'a Name,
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
        node.text().is_some_and(|text| bare(text) == id)
            || node.items().iter().any(|item| holds(item, id))
            || node.pairs().iter().any(|pair| spells(pair, id))
    }
    bare(&pair.key) == id || holds(&pair.value, id)
}

impl Snapshot {
    /// Every place that refers to the entry, and then every string of a script that may.
    pub fn uses(&self, entry: &EntryId) -> Vec<Use> {
        let mentions = self.mentions(entry).into_iter().filter(|mention| mention.sense != Sense::Heading);
        mentions.map(|mention| mention.found).chain(self.script_mentions(entry)).collect()
    }

    /// In the order written. What aliases repeat is there once.
    pub(in crate::authoring) fn mentions(&self, entry: &EntryId) -> Vec<Mention<'_>> {
        let (content, id) = (self.content(), bare(&entry.id));
        let mut mentions = Vec::new();
        for (pack, document) in content.documents().filter(|(_, document)| document.source.text().contains(id)) {
            let Some(root) = &document.root else { continue };
            let (source, is_own) = (&document.source, self.own_place() == Some(pack));
            let mut search = Search { entry, source, is_own, seen: BTreeSet::new(), mentions: &mut mentions };
            Passage::of_file(content, pack, root, |pair| spells(pair, id))
                .iter()
                .for_each(|passage| search.visit(passage, false));
        }
        mentions
    }

    pub(in crate::authoring) fn script_mentions(&self, entry: &EntryId) -> Vec<Use> {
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
struct Search<'a, 'm> {
    entry: &'m EntryId,
    source: &'a Arc<Source>,
    is_own: bool,
    seen: BTreeSet<u32>,
    mentions: &'m mut Vec<Mention<'a>>,
}

impl<'a> Search<'a, '_> {
    fn visit(&mut self, passage: &Passage<'a>, is_in_attachment: bool) {
        let entry = self.entry;
        let is_it = |meaning: Option<(&str, &Entry)>| {
            meaning.is_some_and(|(kind, found)| kind == entry.kind && found.id == entry.id)
        };
        if let Some(pair) = passage.pair.filter(|_| is_it(passage.key_meaning)) {
            let sense = if passage.path.len() <= 2 { Sense::Heading } else { Sense::Reference };
            self.note(passage, &pair.key, pair.key_span, sense, passage.drops_deleted);
        }
        if let Some(text) = passage.node.text() {
            let names_special = is_in_attachment && passage.pair.is_some_and(|pair| pair.key == SPECIAL);
            if is_it(passage.meaning()) {
                self.note(passage, text, passage.node.span, Sense::Reference, passage.drops_deleted || names_special);
            } else if passage.is_untyped() && (*text == entry.id || text == bare(&entry.id)) {
                self.note(passage, text, passage.node.span, Sense::Guess, false);
            }
        }
        passage.children().for_each(|inner| self.visit(&inner, passage.drops_deleted));
    }

    fn note(&mut self, passage: &Passage<'a>, spelling: &'a Name, span: Span, sense: Sense, drops_out: bool) {
        let found = Use {
            field: passage.field.clone(),
            place: self.source.place(span),
            is_own: self.is_own,
            is_script: false,
            drops_out,
        };
        if self.seen.insert(span.start) {
            let is_key = passage.pair.is_some_and(|pair| pair.key_span == span);
            self.mentions.push(Mention {
                source: self.source,
                path: passage.path.clone(),
                is_key,
                spelling,
                sense,
                found,
            });
        }
    }
}
