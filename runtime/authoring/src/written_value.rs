//! Reads files as they are written, knowing which field each value is and which entry each id means.

use content::diagnostic::Span;
use content::pack::Name;
use content::pack::yaml::{Node, Pair};
use content::{Content, Entry, Form, Kind, Outline, RULES, SCENARIOS, SPECIAL, Value};

use super::{EntryId, FieldId};

/// One written value.
#[derive(Clone)]
pub struct WrittenValue<'a> {
    content: &'a Content,
    pack: usize,
    /// The top of its file.
    root: &'a Node,
    pub node: &'a Node,
    /// The pair that it is the value of, unless it is an item.
    pub pair: Option<&'a Pair>,
    /// The keys and places that lead to it in the file, operators among them.
    pub path: Vec<Name>,
    /// What it sets. `None` in an `$all`, and in a patch on nothing.
    pub field: Option<FieldId>,
    /// The kind and entry that its key means.
    pub key_meaning: Option<(&'a str, &'a Entry)>,
    /// Whether an entry that it names would simply drop out of here if deleted.
    pub drops_deleted: bool,
    role: Role<'a>,
    outline: Outline<'a>,
    merged: Option<&'a Value>,
}

#[derive(Clone, Copy)]
enum Role<'a> {
    Value,
    /// One or many items of the list, or keys of the map, that the outline describes.
    Members,
    /// An id of this kind, whatever the outline.
    Id(&'a str),
    Sweeps,
}

impl<'a> WrittenValue<'a> {
    /// The definitions and patches of a file that are `wanted`.
    pub fn of_file(content: &'a Content, pack: usize, root: &'a Node, wanted: impl Fn(&Pair) -> bool) -> Vec<Self> {
        let of_entry = |kind: &'a Kind, pair: &'a Pair, entry: Option<&'a Entry>| Self {
            content,
            pack,
            root,
            node: &pair.value,
            pair: Some(pair),
            path: [kind.name.clone()].into_iter().chain((kind.name != RULES).then(|| pair.key.clone())).collect(),
            field: entry.map(|entry| EntryId::new(&kind.name, &entry.id).field(&[])),
            key_meaning: entry.map(|entry| (kind.name.as_str(), entry)),
            drops_deleted: false,
            role: if pair.key == "$all" { Role::Sweeps } else { Role::Value },
            outline: kind.outline(),
            merged: entry.map(Entry::value),
        };
        let mut passages = Vec::new();
        for (section, kind) in root.pairs().iter().filter_map(|section| Some((section, content.kind(&section.key)?))) {
            let pairs = if kind.name == RULES { std::slice::from_ref(section) } else { section.value.pairs() };
            let meaning = |pair: &Pair| content.meaning_of(&kind.name, pack, &pair.key).or(kind.any_entry(&pair.key));
            passages.extend(pairs.iter().filter(|pair| wanted(pair)).map(|pair| of_entry(kind, pair, meaning(pair))));
        }
        passages
    }

    /// The kind and entry that its text means.
    pub fn meaning(&self) -> Option<(&'a str, &'a Entry)> {
        let kind = match self.role {
            _ if let Some(kind) = self.content.found_reference(self.root, self.node.span.start) => kind,
            Role::Id(kind) => kind,
            Role::Members => {
                self.outline.key_kind().or_else(|| self.outline.child("0", None, self.content)?.referred_kind())?
            }
            Role::Value | Role::Sweeps => self.outline.referred_kind()?,
        };
        self.resolve(kind, self.node.text()?)
    }

    /// What a difficulty's patch holds, read as the sections, or the side, that it is laid over.
    pub fn as_patch(&self) -> Option<Vec<Self>> {
        let content = self.content;
        if self.pair.filter(|_| self.outline.shape.is_verbatim)?.key == "patch" {
            let within = |inner: Self| Self { path: [&self.path[..], &inner.path].concat(), ..inner };
            return Some(Self::of_file(content, self.pack, self.node, |_| true).into_iter().map(within).collect());
        }
        let side = content.kind(SCENARIOS)?.outline().child("sides", None, content)?.child("any", None, content)?;
        Some(Self { outline: side, merged: None, ..self.clone() }.children().collect())
    }

    /// Whether no schema says what it is.
    pub fn is_untyped(&self) -> bool {
        matches!((self.role, &self.outline.shape.form), (Role::Value, Form::Any))
    }

    pub fn covers(&self, span: Span) -> bool {
        let holds = |outer: Span| outer.start <= span.start && span.start < outer.end.max(outer.start + 1);
        holds(self.node.span) || self.pair.is_some_and(|pair| holds(pair.key_span))
    }

    fn resolve(&self, kind: &'a str, id: &str) -> Option<(&'a str, &'a Entry)> {
        Some((kind, self.content.meaning_of(kind, self.pack, id)?))
    }

    pub fn children(&self) -> impl Iterator<Item = Self> {
        let items = self.node.items().iter().enumerate().map(|(place, item)| self.item(place, item));
        items.chain(self.node.pairs().iter().map(|pair| self.value_of(pair)))
    }

    /// The same field, written one level further in.
    fn inner(&self, key: Name, node: &'a Node, pair: Option<&'a Pair>, role: Role<'a>) -> Self {
        let mut inner = Self { node, pair, role, key_meaning: None, drops_deleted: false, ..self.clone() };
        inner.path.push(key);
        inner
    }

    fn item(&self, place: usize, node: &'a Node) -> Self {
        let place = Name::from(place.to_string());
        let item = self.inner(place.clone(), node, None, Role::Value);
        let drops_deleted = matches!(self.outline.shape.form, Form::List { drops_deleted: true, .. });
        match (self.role, self.outline.key_kind()) {
            (Role::Sweeps, _) => item,
            (Role::Members, Some(kind)) => Self { role: Role::Id(kind), drops_deleted: self.drops_deleted, ..item },
            // Where such an item lands in the list cannot be told from here.
            (Role::Members, None) => {
                Self { field: self.field.clone(), drops_deleted: self.drops_deleted, ..item.under(&place, None) }
            }
            _ => Self { drops_deleted, ..item.under(&place, None) },
        }
    }

    fn value_of(&self, pair: &'a Pair) -> Self {
        let inner = |role| self.inner(pair.key.clone(), &pair.value, Some(pair), role);
        let drops_deleted =
            matches!(self.outline.shape.form, Form::List { drops_deleted: true, .. } | Form::Attachments);
        match pair.key.as_str() {
            "$append" => Self { drops_deleted, ..inner(Role::Members) },
            "$remove" => Self { drops_deleted: true, ..inner(Role::Members) },
            "$has" => inner(Role::Members),
            key if key.starts_with('$') => inner(Role::Value),
            "default"
                if let (Form::Schema, Some(kind)) =
                    (&self.outline.shape.form, self.node.get("x-ref").and_then(Node::text)) =>
            {
                inner(Role::Id(kind)).under("default", None)
            }
            key => {
                let is_attachment = matches!(self.outline.shape.form, Form::Attachments);
                let named = pair.value.get(SPECIAL).and_then(Node::text).filter(|_| is_attachment);
                let found = self.content.found_reference(self.root, pair.key_span.start);
                let key_meaning = found.or(self.key_kind()).and_then(|kind| self.resolve(kind, key));
                let special = named.and_then(|id| self.resolve(self.outline.key_kind()?, id)).map(|(_, entry)| entry);
                // A key that names another special than its attachment does is only a label.
                let key_meaning = key_meaning.filter(|(_, entry)| special.is_none_or(|special| special.id == entry.id));
                let stored =
                    key_meaning.filter(|_| self.outline.key_kind().is_some()).map_or(key, |(_, entry)| &entry.id);
                Self { key_meaning, drops_deleted: is_attachment, ..inner(Role::Value).under(stored, special) }
            }
        }
    }

    /// Where no schema says, as in what a test expects, the keys under a kind's name are its ids.
    fn key_kind(&self) -> Option<&'a str> {
        let named = || Some(self.content.kind(&self.pair?.key)?.name.as_str()).filter(|_| self.is_untyped());
        self.outline.key_kind().or_else(named)
    }

    /// Moves on to the field under `key`, unless there is none.
    fn under(self, key: &str, special: Option<&Entry>) -> Self {
        let merged = self.merged.and_then(|merged| merged.get(key));
        match self.outline.child(special.map_or(key, |special| &special.id), merged, self.content) {
            Some(outline) => Self { outline, merged, field: self.field.as_ref().map(|field| field.child(key)), ..self },
            None => Self { outline: Outline::ANY, merged: None, ..self },
        }
    }
}
