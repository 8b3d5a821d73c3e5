//! What each pack writes about an entry, and what would be there if it did not.

use std::sync::Arc;

use super::merge::from_base;
use super::run::Run;
use super::schema::Schemas;
use super::value::{Origin, Value};
use super::{Content, ContentFile, Entry, Kind, KindSpec, Layer, RULES, Report};
use crate::diagnostic::{Place, Source};
use crate::pack::Name;
use crate::pack::yaml::{Document, Node};

/// An entry's definition, or one of its patches.
#[derive(Clone)]
pub struct Written<'a> {
    pub source: &'a Arc<Source>,
    /// The keys that lead to it in its file.
    pub path: Vec<Name>,
    pub node: &'a Node,
    pub is_definition: bool,
}

impl Entry {
    /// Merged, without its defaults.
    pub fn value(&self) -> &Value {
        &self.value
    }

    /// As [`Self::value`], less what its base supplies.
    pub fn own_value(&self) -> &Value {
        &self.merged.own
    }

    /// Whether it takes fields from a parent or a base.
    pub fn inherits(&self) -> bool {
        self.parent.is_some() || self.merged.base.is_some()
    }

    pub fn is_author_of(&self, origin: &Origin) -> bool {
        self.serial == origin.author
    }

    fn layers(&self) -> impl Iterator<Item = Layer> {
        self.definition.iter().chain(&self.patches).copied()
    }
}

impl Kind {
    /// Its entries, the deleted ones too.
    pub fn every_entry(&self) -> impl Iterator<Item = &Entry> {
        self.entries.values()
    }

    /// The field that names an entry's base.
    pub fn base_field(&self) -> Option<&'static str> {
        self.spec?.base
    }

    /// An entry, even if it has been deleted.
    pub fn any_entry(&self, id: &str) -> Option<&Entry> {
        self.entries.get(id)
    }
}

impl Content {
    /// Each file of sections, with its pack's place in the load order.
    pub fn documents(&self) -> impl Iterator<Item = (usize, &Document)> {
        self.files.iter().map(|file| (file.pack, &*file.document))
    }

    /// What `pack` writes under the entry's id, in the order in which it is merged.
    pub fn written_by<'a>(&'a self, pack: usize, entry: &'a Entry) -> impl Iterator<Item = Written<'a>> {
        entry.layers().enumerate().filter(move |(_, layer)| self.pack_of(*layer) == pack).map(|(place, layer)| {
            let (section, pair) = (self.pair(Layer { pair: None, ..layer }), self.pair(layer));
            Written {
                source: &self.files[layer.file as usize].document.source,
                path: [section.key.clone()].into_iter().chain(layer.pair.map(|_| pair.key.clone())).collect(),
                node: &pair.value,
                is_definition: place == 0 && entry.definition.is_some(),
            }
        })
    }

    pub fn is_patched_by(&self, pack: usize, entry: &Entry) -> bool {
        entry.patches.iter().any(|&layer| self.pack_of(layer) == pack)
    }

    /// The place in the load order of the pack that deleted the entry.
    pub fn deleter_of(&self, entry: &Entry) -> Option<usize> {
        Some(self.files.get(entry.merged.deleted?.0 as usize)?.pack)
    }

    /// The entry as it stands just before the layer whose text is `node`.
    pub fn beneath(&self, kind: &Kind, entry: &Entry, node: &Node) -> Value {
        let (mut value, mut is_reached) = (Value::default(), false);
        Run::retrace(self, kind, entry, &mut |_, layer, after| {
            is_reached |= std::ptr::eq(layer, node);
            if !is_reached {
                value = after.clone();
            }
        });
        let table = value.table_mut();
        table.fields.retain(|field, value| field != "abstract" || entry.is_author_of(&value.origin));
        if let Some((_, base)) = self.base_of(kind, entry) {
            for (field, supplied) in base.value.fields().filter(|(field, _)| from_base(&base.value, field).is_some()) {
                table.fields.entry(field.clone()).or_insert_with(|| supplied.clone());
            }
        }
        value
    }

    fn base_of<'a>(&'a self, kind: &Kind, entry: &Entry) -> Option<(&'a Kind, &'a Entry)> {
        let (_, bases) = self.base_kind(kind)?;
        Some((bases, bases.entries.get_index(entry.merged.base?)?.1))
    }

    /// Whether the entry would have the field from its base, whatever else is deleted.
    pub fn base_supplies(&self, kind: &Kind, entry: &Entry, field: &str) -> bool {
        self.base_of(kind, entry).is_some_and(|(_, base)| from_base(&base.value, field).is_some())
    }

    /// The text of a map that was kept as it is written, and its file.
    pub fn as_written(&self, value: &Value) -> Option<(&Arc<Source>, &Node)> {
        fn find<'a>(node: &'a Node, origin: &Origin) -> Option<&'a Node> {
            let mut inner = node.items().iter().chain(node.pairs().iter().map(|pair| &pair.value));
            if node.span == origin.span && node.is_map() {
                Some(node)
            } else {
                inner.find_map(|inner| find(inner, origin))
            }
        }
        let document = &self.files.get(value.origin.file as usize)?.document;
        let mut sections = document.root.as_ref()?.pairs().iter();
        Some((&document.source, sections.find_map(|section| find(&section.value, &value.origin))?))
    }

    /// The pack that wrote a value, and where. `None` for a default.
    pub fn writer_of(&self, value: &Value) -> Option<(usize, Place)> {
        Some((self.files.get(value.origin.file as usize)?.pack, self.place_of(&value.origin, value.table().is_some())?))
    }

    /// The entry under whose id a value of `entry` was written: itself, an ancestor, a base or the rules.
    pub fn author_of<'a>(&'a self, kind: &'a Kind, entry: &'a Entry, value: &Value) -> Option<(&'a Kind, &'a Entry)> {
        let lineage = |(kind, entry): (&'a Kind, &'a Entry)| {
            std::iter::successors(Some(entry), |entry| Some(kind.entries.get_index(entry.parent?)?.1))
                .map(move |entry| (kind, entry))
        };
        let rules = self.kind(RULES).and_then(|rules| Some((rules, rules.entries.first()?.1)));
        let sources = [Some((kind, entry)), self.base_of(kind, entry), rules];
        sources.into_iter().flatten().flat_map(lineage).find(|(_, entry)| entry.is_author_of(&value.origin))
    }

    /// What an id means in `pack`, if it means one thing. The entry may have been deleted.
    pub fn meaning_of(&self, kind: &str, pack: usize, id: &str) -> Option<&Entry> {
        let kind = self.kind(kind)?;
        let &[only] = self.candidates(kind, pack, id).as_slice() else { return None };
        Some(kind.entries.get_index(only)?.1)
    }

    /// Whether `pack` can see an entry with this bare id.
    pub fn is_taken(&self, kind: &Kind, pack: usize, id: &str) -> bool {
        !self.candidates(kind, pack, id).is_empty()
    }

    /// The same packs merged as if `pack` said nothing. It is not validated.
    pub fn without(&self, pack: usize) -> Self {
        let copy = |file: &ContentFile| ContentFile { document: file.document.clone(), ..*file };
        let files = self.files.iter().filter(|file| file.pack != pack).map(copy).collect();
        let kinds: Vec<KindSpec> = self.kinds().filter_map(|kind| kind.spec).collect();
        Self::merged(self.packs.clone(), files, &kinds, &mut Schemas::default(), &mut Report::default())
    }

    /// Whether this is still what [`Self::without`] would make of `whole`.
    pub fn is_all_but(&self, pack: usize, whole: &Self) -> bool {
        let parse = |file: &ContentFile| (file.pack, Arc::as_ptr(&file.document));
        let builtin = |content: &Self| {
            content.kinds().filter(|kind| kind.spec.is_some()).map(|kind| kind.name.clone()).collect::<Vec<_>>()
        };
        builtin(self) == builtin(whole)
            && self.files.iter().map(parse).eq(whole.files.iter().filter(|file| file.pack != pack).map(parse))
    }
}
