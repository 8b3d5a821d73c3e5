//! Names for entries and their fields, which last from one load to the next.

use std::fmt;

use content::RULES;
use content::pack::{MANIFEST, bare};

/// An entry, the rules or a manifest: whatever has a form.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct EntryId {
    /// The name of its section.
    pub kind: String,
    /// `pack:id`.
    pub id: String,
}

impl EntryId {
    /// `id` is qualified.
    pub fn new(kind: &str, id: &str) -> Self {
        Self { kind: kind.to_owned(), id: id.to_owned() }
    }

    /// The one tree of rules.
    pub fn rules() -> Self {
        Self::new(RULES, RULES)
    }

    /// A pack's `pack.yaml`.
    pub fn manifest(pack: &str) -> Self {
        Self::new(MANIFEST, pack)
    }

    /// One of its fields or, with no keys, the whole.
    pub fn field(&self, keys: &[&str]) -> FieldId {
        FieldId { entry: self.clone(), keys: keys.iter().map(|&key| key.to_owned()).collect() }
    }
}

/// A spot in an entry.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FieldId {
    /// What it is a field of.
    pub entry: EntryId,
    /// References among them are qualified, and a number is a place in a list.
    pub keys: Vec<String>,
}

impl FieldId {
    /// What is under `key` of this.
    pub fn child(&self, key: &str) -> Self {
        Self { entry: self.entry.clone(), keys: self.keys.iter().cloned().chain([key.to_owned()]).collect() }
    }

    pub(super) fn sibling(&self, key: &str) -> Self {
        let mut sibling = self.clone();
        sibling.keys.pop();
        sibling.child(key)
    }
}

/// "bands.short of laser".
impl fmt::Display for FieldId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let keys: Vec<&str> = self.keys.iter().map(|key| bare(key)).collect();
        let of = if keys.is_empty() { "" } else { " of " };
        write!(f, "{}{of}{}", keys.join("."), bare(&self.entry.id))
    }
}
