//! Merges packs into checked entries of any kind, remembering who set each value.

#![cfg_attr(
    not(test),
    warn(clippy::disallowed_methods, clippy::disallowed_types, clippy::unwrap_used, clippy::expect_used)
)]

mod apply;
mod attachments;
mod changes;
mod conditional_refs;
mod contests;
mod declared;
pub mod diagnostic;
mod displaced;
mod either;
mod filter;
mod first_edition;
mod flat_schema;
mod formulas;
mod found_refs;
mod index;
mod key_renames;
mod kinds;
mod layers;
pub mod limits;
mod lineage;
mod literal;
mod load;
mod merge;
pub mod number;
mod operators;
mod outline;
mod overtaken;
mod own_schema;
pub mod pack;
mod passes;
mod patch_schema;
mod path;
mod references;
mod renames;
mod repeats;
mod run;
mod saved_keys;
mod schema;
mod shape;
mod steps;
pub mod text;
mod validate;
mod value;
mod wording;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

pub use attachments::SPECIAL;
pub use changes::{FieldChange, in_brief};
pub use contests::{Contest, PackChange, Verdict};
pub use formulas::Formula;
pub use key_renames::{KeyRename, KeyRenames};
pub use kinds::{
    Art, Attachments, Definition, FilePath, KindSpec, LARGEST, Params, Ref, ScenarioRules, Sound, schema_of,
};
pub use layers::Written;
pub use load::{LoadRequest, Overlay, Reuse};
pub use outline::Outline;
pub use patch_schema::file_schema;
pub use path::Setter;
pub use saved_keys::joined;
pub use shape::{Form, Shape};
pub use text::Text;
pub use value::{Data, Value};

use self::filter::Filter;
use self::schema::Schema;
use self::value::Origin;
use crate::diagnostic::{Diagnostic, Place};
use crate::pack::yaml::{Document, Node, Pair};
use crate::pack::{Name, Ordered, PackSet, bare};

pub type Json = serde_json::Value;

/// The kind whose entries attach to others, with parameters.
pub const SPECIALS: &str = "specials";
/// The one kind that is a tree of settings without ids.
pub const RULES: &str = "rules";
/// The kind that battles start from.
pub const SCENARIOS: &str = "scenarios";
/// The kind that only `tests/` holds.
pub const TESTS: &str = "tests";

/// Everything that a set of packs says, merged. It never changes.
pub struct Content {
    pub packs: PackSet,
    files: Vec<ContentFile>,
    kinds: Ordered<Kind>,
    /// The schema of each special's parameters.
    params: Ordered<Arc<Schema>>,
    displaced: Vec<displaced::Displaced>,
    /// The fields that packs have added, each after its kind.
    added_fields: Vec<[Name; 2]>,
    renames: renames::Renames,
    key_renames: Vec<KeyRename>,
    /// The kinds that texts and keys refer to, where only validating could tell. By file and offset.
    found_references: HashMap<(u32, u32), Name>,
    /// For each pack, the keys in what could not be read. A name among them may well exist.
    unread: Vec<HashSet<Name>>,
    /// The values that the `$ref`s of packs' schemas have stood for.
    referred: std::sync::atomic::AtomicUsize,
}

struct ContentFile {
    /// Its place in the load order; `--set` comes after the last pack.
    pack: usize,
    /// The same, but that each overlay and each `--set` has a place of its own.
    rank: usize,
    document: Arc<Document>,
    is_test: bool,
    /// See [`Overlay::is_for_each`].
    is_for_each: bool,
    /// See [`first_edition`].
    is_first_edition: bool,
}

pub struct Kind {
    pub name: Name,
    /// What one entry is called.
    pub noun: Name,
    schema: Arc<Schema>,
    /// For a kind of a pack's own, the schemas that judge an entry in the place of `schema`.
    declared: Option<declared::Declared>,
    spec: Option<KindSpec>,
    /// By qualified id, in load order.
    entries: Ordered<Entry>,
    by_bare_id: HashMap<Name, Vec<usize>, foldhash::fast::RandomState>,
    sweeps: Vec<AllPatch>,
}

/// One item of an `$all`.
struct AllPatch {
    layer: Layer,
    /// Which item of the list.
    item: usize,
    /// `None` until it is compiled, and if it is faulty.
    filter: Option<Filter>,
}

/// Where a definition or patch is written: a pair of a section of a file.
#[derive(Clone, Copy)]
struct Layer {
    file: u32,
    section: u32,
    /// `None` for the whole section, as `rules` has no ids.
    pair: Option<u32>,
}

#[derive(Default)]
pub struct Entry {
    /// `pack:id`.
    pub id: Name,
    pack: usize,
    /// Tells entries of all kinds apart.
    serial: u32,
    definition: Option<Layer>,
    patches: Vec<Layer>,
    parent: Option<usize>,
    merged: merge::Merged,
    /// With what it takes from its base, and without references to what was deleted.
    value: Value,
    /// What formulas made of its fields, in order. `value` has their results.
    worked: Vec<formulas::Worked>,
    typed: Option<passes::Parsed>,
}

impl Entry {
    pub fn bare_id(&self) -> &str {
        bare(&self.id)
    }

    /// Its `name`, or else its id in words.
    pub fn name(&self) -> String {
        self.value.get("name").and_then(Value::text).map_or_else(|| self.bare_id().replace('-', " "), Name::to_string)
    }

    pub fn has_name(&self) -> bool {
        self.value.get("name").is_some()
    }

    pub fn description(&self) -> &str {
        self.value.get("description").and_then(Value::text).map_or("", Name::as_str)
    }

    /// The `pack:path` of its picture.
    pub fn art(&self) -> Option<&str> {
        self.value.get("art").and_then(Value::text).map(Name::as_str)
    }

    pub fn tags(&self) -> Vec<Name> {
        self.value.get("tags").into_iter().flat_map(Value::items).filter_map(Value::text).cloned().collect()
    }

    pub fn is_abstract(&self) -> bool {
        self.value.get("abstract").is_some_and(Value::is_true)
    }

    /// Whether it is all that its author meant. Checks of game rules pass over the others, whose
    /// mistakes have been reported.
    pub fn is_sound(&self) -> bool {
        !self.merged.is_damaged && self.typed.is_some()
    }

    /// The place in the load order of the pack that defined it.
    pub fn pack(&self) -> usize {
        self.pack
    }

    fn exists(&self) -> bool {
        self.merged.deleted.is_none()
    }
}

impl Kind {
    /// The entries that have not been deleted, templates included.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.values().filter(|entry| entry.exists())
    }

    pub fn entry(&self, id: &str) -> Option<&Entry> {
        self.entries.get(id).filter(|entry| entry.exists())
    }

    /// The fields that its schema lists.
    /// Those of its fields that are numbers.
    pub fn number_fields(&self) -> impl Iterator<Item = &str> {
        let fields = self.schema.json["properties"].as_object().into_iter().flatten();
        let is_number = |field: &Json| matches!(field["type"].as_str(), Some("number" | "integer"));
        fields.filter(move |(_, field)| is_number(field)).map(|(name, _)| name.as_str())
    }

    pub fn list_fields(&self) -> impl Iterator<Item = &str> {
        let fields = self.schema.json["properties"].as_object().into_iter().flatten();
        fields
            .filter(|(_, field)| field.get("items").is_some() || field["type"] == "array")
            .map(|(name, _)| name.as_str())
    }

    pub fn field_names(&self) -> impl Iterator<Item = &String> {
        self.schema.json["properties"].as_object().into_iter().flat_map(serde_json::Map::keys)
    }

    fn is_tree(&self) -> bool {
        self.name == RULES
    }

    /// "weapon `pulse-laser`".
    fn subject(&self, entry: &Entry) -> String {
        if self.is_tree() { format!("`{RULES}`") } else { format!("{} `{}`", self.noun, entry.bare_id()) }
    }
}

/// An entry together with its Rust form.
pub struct Typed<'a, T> {
    pub entry: &'a Entry,
    pub fields: &'a T,
}

impl<T> std::ops::Deref for Typed<'_, T> {
    type Target = T;
    fn deref(&self) -> &T {
        self.fields
    }
}

impl<T> Clone for Typed<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Typed<'_, T> {}

impl Content {
    pub fn kinds(&self) -> impl Iterator<Item = &Kind> {
        self.kinds.values()
    }

    /// Whether a pack has added a field to a kind.
    pub fn is_added_field(&self, kind: &str, field: &str) -> bool {
        self.added_fields.iter().any(|[holder, name]| holder == kind && name == field)
    }

    pub fn kind(&self, name: &str) -> Option<&Kind> {
        self.kinds.get(name)
    }

    fn typed<T: Definition>(entry: &Entry) -> Option<Typed<'_, T>> {
        Some(Typed { entry, fields: entry.typed.as_ref()?.downcast_ref()? })
    }

    /// The usable entries of a kind, in load order.
    pub fn all<T: Definition>(&self) -> impl Iterator<Item = Typed<'_, T>> {
        self.built_in(T::KIND).into_iter().flat_map(Kind::entries).filter_map(Self::typed)
    }

    /// `None` if the entry is missing or unusable, which has been reported.
    pub fn get<T: Definition>(&self, id: &str) -> Option<Typed<'_, T>> {
        Self::typed(self.built_in(T::KIND)?.entry(id)?)
    }

    /// An entry as JSON, with its defaults.
    pub fn json(&self, kind: &Kind, entry: &Entry) -> Json {
        kind.schema.shape.complete(&entry.value, self)
    }

    /// A field of an entry, or its default, if that is a number.
    pub fn number(&self, kind: &str, id: &str, field: &str) -> Option<number::Fixed> {
        let kind = self.kind(kind)?;
        let default = || kind.schema.shape.child(field, None, self)?.default_value(self);
        kind.entry(id)?.value.get(field).or_else(default)?.number()
    }

    /// A field of an entry, if that is a list of words or ids.
    pub fn words(&self, kind: &str, id: &str, field: &str) -> Option<Vec<Name>> {
        let kind = self.kind(kind)?;
        let default = || kind.schema.shape.child(field, None, self)?.default_value(self);
        let list = kind.entry(id)?.value.get(field).or_else(default)?;
        Some(list.items().iter().filter_map(|item| item.text().cloned()).collect())
    }

    /// Whether some special may well use a scenario's variable, objective or answer, in a sentence or in a script.
    pub fn is_named_by_a_special(&self, name: &str) -> bool {
        let specials = self.kind(SPECIALS).into_iter().flat_map(Kind::entries);
        let sorts = specials.flat_map(|it| ["bonuses", "events", "orders"].map(|sort| it.value.get(sort))).flatten();
        sorts.flat_map(Value::fields).any(|(_, sentence)| sentence.has_key_within(name))
            || self.packs.is_in_a_script(name)
    }

    /// Follows a path as far as it goes. A scenario that leaves the rules alone has the game's.
    fn nearest<'a>(&'a self, entry: &'a Entry, path: &[&str]) -> (&'a Value, usize) {
        match (entry.value.nearest(path), path, self.kind(RULES).and_then(|rules| rules.entries.first())) {
            ((_, 0), [RULES, rest @ ..], Some((_, rules))) => rules.value.nearest(rest),
            (found, ..) => found,
        }
    }

    /// Where the value at `path` was written, or the nearest thing that holds it.
    pub fn place(&self, entry: &Entry, path: &[&str]) -> Option<Place> {
        match self.nearest(entry, path) {
            (_, 0) => self.place_of_entry(entry),
            (value, _) => self.place_of(&value.origin, value.table().is_some()),
        }
    }

    /// Where the key of the value at `path` was written.
    pub fn key_place(&self, entry: &Entry, path: &[&str]) -> Option<Place> {
        match self.nearest(entry, path) {
            (_, 0) => self.place_of_entry(entry),
            (value, _) => self.place_of(&value.origin, true),
        }
    }

    /// Of values that together make a mistake, the place of the one set last: the likely culprit.
    pub fn latest_place(&self, suspects: &[(&Entry, &[&str])]) -> Option<Place> {
        let order = |(entry, path): &&(&Entry, &[&str])| {
            let origin = self.nearest(entry, path).0.origin;
            (self.files.get(origin.file as usize).map(|file| file.pack), origin.is_patch)
        };
        suspects.iter().rev().max_by_key(order).and_then(|(entry, path)| self.place(entry, path))
    }

    /// Whether one value comes from the same pack as another, or from a later one.
    pub fn is_written_after(&self, entry: &Entry, path: &[&str], other: &Entry, other_path: &[&str]) -> bool {
        let pack = |entry: &Entry, path| {
            self.files.get(self.nearest(entry, path).0.origin.file as usize).map(|file| file.pack)
        };
        pack(entry, path) >= pack(other, other_path)
    }

    pub fn is_test(&self, entry: &Entry) -> bool {
        entry.definition.is_some_and(|layer| self.files[layer.file as usize].is_test)
    }

    /// Whether the entry's own definition or one of its named patches writes the field, and it is still there.
    pub fn writes(&self, entry: &Entry, field: &str) -> bool {
        entry.value.get(field).is_some()
            && entry.definition.iter().chain(&entry.patches).any(|&layer| self.pair(layer).value.get(field).is_some())
    }

    fn place_of_entry(&self, entry: &Entry) -> Option<Place> {
        let layer = entry.definition.or(entry.patches.first().copied())?;
        Some(self.place_in(layer.file, self.pair(layer).key_span))
    }

    fn place_of(&self, origin: &Origin, of_key: bool) -> Option<Place> {
        let file = self.files.get(origin.file as usize)?;
        Some(file.document.source.place(if of_key { origin.key } else { origin.span }))
    }

    fn place_in(&self, file: u32, span: crate::diagnostic::Span) -> Place {
        self.files[file as usize].document.source.place(span)
    }

    fn pack_of(&self, layer: Layer) -> usize {
        self.files[layer.file as usize].pack
    }

    fn pack_name(&self, pack: usize) -> &str {
        let other = if pack == self.packs.library() { crate::pack::LIBRARY_ID } else { "--set" };
        self.packs.packs.get(pack).map_or(other, |pack| pack.id())
    }

    fn sections(&self, file: u32) -> &[Pair] {
        self.files[file as usize].document.root.as_ref().map_or(&[], Node::pairs)
    }

    fn pair(&self, layer: Layer) -> &Pair {
        let section = &self.sections(layer.file)[layer.section as usize];
        layer.pair.map_or(section, |pair| &section.value.pairs()[pair as usize])
    }

    /// Whether `name` may be defined in something that `pack` can see but that could not be read.
    fn may_be_unread(&self, pack: usize, name: &str) -> bool {
        let mentions = |(other, keys): (usize, &HashSet<Name>)| self.packs.sees(pack, other) && keys.contains(name);
        !self.packs.is_complete(pack) || self.unread.iter().enumerate().any(mentions)
    }
}

/// The problems found by one piece of work.
#[derive(Default)]
struct Report {
    diagnostics: Vec<Diagnostic>,
    /// Worded last, since suggesting a spelling means searching a whole kind.
    dangling: Vec<references::Dangling>,
}

impl Report {
    fn push(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    fn absorb(&mut self, mut other: Report) {
        self.diagnostics.append(&mut other.diagnostics);
        self.dangling.append(&mut other.dangling);
    }
}

/// "`bands.short` of weapon `laser`", or just the subject for an empty path.
fn spot<S: AsRef<str>>(subject: &str, path: &[S]) -> String {
    let path: Vec<&str> = path.iter().map(|key| bare(key.as_ref())).collect();
    match (path.join("."), subject.strip_prefix('`')) {
        (path, _) if path.is_empty() => subject.to_owned(),
        (path, Some(tree)) => format!("`{}.{path}`", tree.trim_end_matches('`')),
        (path, None) => format!("`{path}` of {subject}"),
    }
}
