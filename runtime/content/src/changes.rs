//! How one entry differs from what it was in other content.

use serde::Serialize;

use super::shape::{ANY, Form, Shape};
use super::{Content, Entry, Json, Kind, Value};
use crate::pack::{bare, is_kebab};

/// One value that is not what it was.
#[derive(Clone, Debug, Serialize)]
pub struct FieldChange {
    /// Its keys within the entry, joined by dots.
    pub field: String,
    /// Null if it is new.
    pub old: Json,
    /// Null if it is gone.
    pub new: Json,
    /// Whether it only follows from a change to a parent, a base or a default.
    pub inherited: bool,
    /// Whether `old` and `new` are the keys of a map whose order has changed.
    pub reordered: bool,
}

struct Comparison<'a> {
    content: &'a Content,
    entries: [&'a Entry; 2],
    keys: Vec<&'a str>,
    changes: Vec<FieldChange>,
}

impl Content {
    /// An entry of other content as JSON, with the ids that its references have in this.
    pub fn json_as_renamed(&self, other: &Content, kind: &Kind, entry: &Entry) -> Json {
        let json = other.json(kind, entry);
        if self.has_renames() { self.with_new_ids(json) } else { json }
    }

    /// What an entry of a kind has if it says nothing.
    pub fn defaults(&self, kind: &Kind) -> Json {
        kind.schema.shape.complete(&Value::from_json(&serde_json::json!({})), self)
    }

    /// A value of other content, with the ids that its references have in this.
    pub fn with_new_ids(&self, json: Json) -> Json {
        let new = |id: String| self.sole_successor(&id).map_or(id, ToString::to_string);
        match json {
            Json::String(text) => new(text).into(),
            Json::Array(items) => items.into_iter().map(|item| self.with_new_ids(item)).collect(),
            Json::Object(fields) => {
                fields.into_iter().map(|(key, inner)| (new(key), self.with_new_ids(inner))).collect()
            }
            other => other,
        }
    }

    /// What differs between `old`, of the content `other`, and `new`, of this. Defaults count as values.
    pub fn changes(&self, other: &Content, old: (&Kind, &Entry), new: (&Kind, &Entry)) -> Vec<FieldChange> {
        let (was, is) = (self.json_as_renamed(other, old.0, old.1), self.json(new.0, new.1));
        let mut comparison =
            Comparison { content: self, entries: [old.1, new.1], keys: Vec::new(), changes: Vec::new() };
        comparison.compare(&was, &is, &new.0.schema.shape);
        comparison.changes
    }
}

impl<'a> Comparison<'a> {
    fn compare(&mut self, old: &'a Json, new: &'a Json, shape: &Shape) {
        let (Json::Object(was), Json::Object(is)) = (old, new) else {
            return if old != new {
                self.note(old.clone(), new.clone(), false)
            };
        };
        // Mounts fire in the order written, whereas the order of an entry's own fields means nothing.
        if matches!(&shape.form, Form::Map(map) if map.fields.is_empty() && matches!(map.keys, super::shape::Keys::Ids))
        {
            let shared = |map: &serde_json::Map<_, _>, other: &serde_json::Map<_, _>| -> Json {
                map.keys().filter(|key| other.contains_key(*key)).cloned().collect()
            };
            if shared(was, is) != shared(is, was) {
                self.note(shared(was, is), shared(is, was), true);
            }
        }
        for key in is.keys().chain(was.keys().filter(|key| !is.contains_key(*key))) {
            self.keys.push(key);
            self.compare(&old[key], &new[key], shape.child(key, None, self.content).unwrap_or(&ANY));
            self.keys.pop();
        }
    }

    fn note(&mut self, old: Json, new: Json, reordered: bool) {
        fn is_by(value: &Value, author: u32) -> bool {
            value.origin.author == author || value.fields().any(|(_, inner)| is_by(inner, author))
        }
        let is_own = |entry: &&Entry| entry.value.at(&self.keys).is_some_and(|value| is_by(value, entry.serial));
        let [_, entry] = self.entries;
        // What is deleted leaves no author behind, so the lines that could have done it are looked at.
        let writes = |layer: &super::Layer| {
            let written = self.keys.iter().try_fold(&self.content.pair(*layer).value, |node, key| {
                node.get("$replace").or_else(|| node.get(key)).or_else(|| node.get(bare(key)))
            });
            written.is_some()
        };
        let is_own = self.entries.iter().any(is_own) || entry.definition.iter().chain(&entry.patches).any(writes);
        self.changes.push(FieldChange { field: self.keys.join("."), old, new, inherited: !is_own, reordered });
    }
}

/// A value on one short line, as a modder would write it.
pub fn in_brief(value: &Json) -> String {
    fn spelt(value: &Json) -> String {
        let short = |text: &str| {
            if text.splitn(2, ':').all(is_kebab) { bare(text).to_owned() } else { text.replace('\n', " ") }
        };
        match value {
            Json::Null => "nothing".into(),
            Json::String(text) if text.contains(' ') || text.is_empty() => format!("\"{}\"", short(text.trim_end())),
            Json::String(text) => short(text),
            Json::Array(items) => format!("[{}]", items.iter().map(spelt).collect::<Vec<_>>().join(", ")),
            Json::Object(fields) => {
                let is_said = |inner: &Json| inner.as_object().is_none_or(|map| !map.is_empty());
                let pairs = fields.iter().filter(|(_, inner)| is_said(inner));
                let pairs = pairs.map(|(key, inner)| format!("{}: {}", short(key), spelt(inner)));
                format!("{{{}}}", pairs.collect::<Vec<_>>().join(", "))
            }
            other => other.to_string(),
        }
    }
    let text = spelt(value);
    text.char_indices().nth(100).map_or(text.clone(), |(end, _)| format!("{}…", &text[..end]))
}
