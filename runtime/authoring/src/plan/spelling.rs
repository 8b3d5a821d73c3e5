//! Writes merged values as a pack's author would.

use content::pack::rewrite::Tree;
use content::pack::yaml::Node;
use content::pack::{Name, bare};
use content::{Content, Data, Form, Outline, Value};

#[derive(Clone, Copy)]
pub struct Speller<'a> {
    pub content: &'a Content,
    /// The place in the load order of the pack that is written to.
    pub pack: usize,
    /// What is being replaced, whose spellings are kept.
    pub old: Option<&'a Node>,
}

fn holds(node: &Node, text: &str) -> bool {
    node.text().is_some_and(|written| written == text)
        || node.items().iter().any(|item| holds(item, text))
        || node.pairs().iter().any(|pair| pair.key == text || holds(&pair.value, text))
}

impl Speller<'_> {
    /// The bare id, if that means the same.
    pub fn reference(self, kind: &str, id: &str) -> Name {
        let is_plain = self.content.meaning_of(kind, self.pack, bare(id)).is_some_and(|entry| entry.id == id);
        if is_plain && !self.old.is_some_and(|old| holds(old, id)) { bare(id) } else { id }.into()
    }

    pub fn key(self, map: Outline<'_>, key: &str) -> Name {
        map.key_kind().map_or_else(|| key.into(), |kind| self.reference(kind, key))
    }

    /// The whole of a value.
    pub fn tree(self, outline: Outline<'_>, value: &Value) -> Tree {
        let rules = outline.shape.default_value(self.content).filter(|_| matches!(outline.shape.form, Form::Rules));
        self.beyond(outline, value, rules)
    }

    /// A value, less the fields of its maps that are the same in `shared`.
    fn beyond(self, outline: Outline<'_>, value: &Value, shared: Option<&Value>) -> Tree {
        let child = |key: &str, inner: &Value| {
            let outline = outline.child(key, Some(inner), self.content).unwrap_or(Outline::ANY);
            match shared.and_then(|shared| shared.get(key)) {
                Some(shared) => self.beyond(outline, inner, Some(shared)),
                None => self.tree(outline, inner),
            }
        };
        match (&value.data, &outline.shape.form) {
            (Data::Text(id), Form::Reference(kind)) => Tree::Text(self.reference(kind, id)),
            (Data::Text(file), Form::File) => {
                let is_own = |(pack, _): &(&str, &str)| self.content.packs.index_of(pack) == Some(self.pack);
                Tree::Text(file.split_once(':').filter(is_own).map_or(file.as_str(), |(_, path)| path).into())
            }
            (Data::List(items), _) => Tree::List(items.iter().map(|item| child("0", item)).collect()),
            (Data::Map(_), _) => {
                let own =
                    value.fields().filter(|(key, inner)| shared.and_then(|shared| shared.get(key)) != Some(inner));
                Tree::Map(own.map(|(key, inner)| (self.key(outline, key), child(key, inner))).collect())
            }
            _ => Tree::of_json(&value.to_json()),
        }
    }
}
