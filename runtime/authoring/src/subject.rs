//! An entry, the rules or a manifest, seen the same way.

use std::sync::LazyLock;

use content::diagnostic::{Code, Diagnostic, Outcome};
use content::pack::yaml::{Node, Pair};
use content::pack::{MANIFEST, Manifest, bare};
use content::{Content, Entry, Form, Json, Kind, Outline, Shape, Value, Written, schema_of};

use super::{EntryId, Snapshot};

static MANIFEST_SCHEMA: LazyLock<(Json, Shape)> = LazyLock::new(|| {
    let schema = schema_of::<Manifest>();
    let shape = Shape::of(&schema);
    (schema, shape)
});

pub struct Subject<'a> {
    pub content: &'a Content,
    pub outline: Outline<'a>,
    pub value: Value,
    /// `None` for a manifest.
    pub entry: Option<(&'a Kind, &'a Entry)>,
    /// The place in the load order of the pack whose `layers` these are.
    pub pack: usize,
    /// What the own pack writes about it. For a manifest, the manifest, whoever's it is.
    pub layers: Vec<Written<'a>>,
}

impl<'a> Subject<'a> {
    pub fn find(snapshot: &'a Snapshot, id: &EntryId) -> Outcome<Self> {
        let found = if id.kind == MANIFEST { Self::manifest(snapshot, &id.id) } else { Self::entry(snapshot, id) };
        let missing = || format!("there is no `{}` among the {}", bare(&id.id), id.kind);
        found.ok_or_else(|| Diagnostic::error(Code::UnknownReference, missing()).into())
    }

    fn entry(snapshot: &'a Snapshot, id: &EntryId) -> Option<Self> {
        let content = snapshot.content();
        let kind = content.kind(&id.kind)?;
        let entry = kind.any_entry(&id.id)?;
        let pack = snapshot.own_place().unwrap_or(usize::MAX);
        let layers = content.written_by(pack, entry).collect();
        Some(Self {
            content,
            outline: kind.outline(),
            value: entry.value().clone(),
            entry: Some((kind, entry)),
            pack,
            layers,
        })
    }

    fn manifest(snapshot: &'a Snapshot, id: &str) -> Option<Self> {
        let (content, (schema, shape)) = (snapshot.content(), &*MANIFEST_SCHEMA);
        let pack = content.packs.index_of(id)?;
        let document = snapshot.manifest(pack)?;
        let node = document.root.as_ref()?;
        Some(Self {
            content,
            outline: Outline { schema, shape },
            value: Value::from_json(&read_manifest(node, shape, content)?),
            entry: None,
            pack,
            layers: vec![Written { source: &document.source, path: Vec::new(), node, is_definition: true }],
        })
    }

    /// The outline and the value, or else the default, at a field.
    pub fn at(&self, keys: &[String]) -> Option<(Outline<'_>, Option<&Value>)> {
        keys.iter()
            .try_fold((self.outline, Some(&self.value)), |(outline, value), key| outline.step(value, key, self.content))
    }

    /// The pair in which `node` speaks of `key`, however it spells a reference.
    pub fn pair_in<'n>(&self, node: &'n Node, outline: Outline<'_>, key: &str) -> Option<&'n Pair> {
        let means_it = |pair: &&Pair| {
            let meaning = outline.key_kind().and_then(|kind| self.content.meaning_of(kind, self.pack, &pair.key));
            meaning.is_some_and(|entry| entry.id == key)
        };
        node.pair(key).or_else(|| node.pairs().iter().find(means_it))
    }
}

/// A manifest's value in the shape of its schema. It may list packs without ranges, and give one item bare.
fn read_manifest(node: &Node, shape: &Shape, content: &Content) -> Option<Json> {
    let child = |key: &str, node: &Node| read_manifest(node, shape.child(key, None, content)?, content);
    match &shape.form {
        Form::Text => node.text().map(|text| text.as_str().into()),
        Form::List { .. } => Some(node.one_or_many().iter().filter_map(|item| child("", item)).collect()),
        Form::Map(_) => {
            let pairs = node.one_or_many().iter().flat_map(Node::pairs);
            let ranged = pairs.filter_map(|pair| Some((pair.key.to_string(), child(&pair.key, &pair.value)?)));
            let listed = node.one_or_many().iter().filter_map(Node::text).map(|id| (id.to_string(), "*".into()));
            Some(ranged.chain(listed).collect())
        }
        _ => Some(node.to_json()),
    }
}
