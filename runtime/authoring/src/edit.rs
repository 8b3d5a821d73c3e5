//! What a user can do to their pack.

use std::collections::{BTreeMap, HashSet};

use content::diagnostic::{Source, counted};
use content::pack::yaml::Document;
use content::{Content, Json};

use super::{EntryId, FieldId, Fix, Snapshot, Use};

/// One step that can be undone. References in its values are qualified, and new ids are bare.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Edit {
    /// Gives fields these values: in place if the own pack defines them, and else by the smallest patch.
    Set(Vec<(FieldId, Json)>),
    /// Drops what the own pack writes at these fields.
    Revert(Vec<FieldId>),
    /// Adds a key to a map, or an item to the end of a list. A key or value that is not given is made up.
    Add { to: FieldId, key: Option<String>, value: Option<Json> },
    /// Removes a key, an item or an optional field.
    Remove(FieldId),
    /// Gives a map's key another name.
    RenameKey { field: FieldId, to: String },
    /// Moves a key or an item to the place `to`.
    Move { field: FieldId, to: usize },
    /// Defines an entry with `fields`, which is a map or null, and whatever else it needs to be valid.
    Create { kind: String, id: String, fields: Json },
    /// Defines entries, each with just the fields given for it.
    Define { kind: String, entries: Vec<(String, Json)> },
    /// Defines a copy that owes nothing to the original.
    Duplicate { entry: EntryId, id: String },
    /// Defines an entry that extends this one.
    Derive { entry: EntryId, id: String },
    /// Changes the id of one of the own pack's entries, and every reference to it there.
    Rename { entry: EntryId, id: String },
    /// Removes the own pack's entry, or has the own pack delete another's.
    Delete(EntryId),
    /// As `Delete`, with `heir` put wherever it is used or, without one, all of those uses removed.
    Purge { entry: EntryId, heir: Option<String> },
    /// Takes a suggested spelling.
    Fix(Fix),
    /// Gives a file this text, unsaved. If it `joins`, it is one step with the typing before it.
    Type { path: String, text: String, joins: bool },
    /// Makes a file. Without `text` it is empty, or a script to start from.
    NewFile { path: String, text: Option<String> },
    /// Deletes a text file.
    DeleteFile { path: String },
    /// Makes all of the edits, each on top of the last, or none.
    Together { label: String, edits: Vec<Edit> },
}

/// What came of an edit.
#[derive(Clone, Debug, Default)]
pub struct Applied {
    /// The entry, key or item that it made or renamed. Of several, the first.
    pub made: Option<FieldId>,
    /// After a rename, what may still mean the old id.
    pub mentions: Vec<Use>,
}

impl Edit {
    /// The same edit in steps, parents first, if it sets a field of an entry and of one that inherits from it. What a
    /// child must write depends on what its parent has become.
    pub(super) fn by_generation(&self, content: &Content) -> Option<Self> {
        let Self::Set(fields) = self else { return None };
        let mut generations = BTreeMap::<usize, Vec<(FieldId, Json)>>::new();
        let ids: HashSet<(&str, &str)> =
            fields.iter().map(|(field, _)| (&*field.entry.kind, &*field.entry.id)).collect();
        for set @ (FieldId { entry: EntryId { kind, id }, .. }, _) in fields {
            let entry = content.kind(kind).and_then(|kind| kind.entry(id));
            let ancestors = entry.into_iter().flat_map(|entry| content.lineage(kind, entry).skip(1));
            let elders = ancestors.filter(|ancestor| ids.contains(&(kind, &ancestor.id))).count();
            generations.entry(elders).or_default().push(set.clone());
        }
        let edits: Vec<Self> = generations.into_values().map(Self::Set).collect();
        (edits.len() > 1).then(|| Self::Together { label: String::new(), edits })
    }

    /// For "Undo ...", and the history. `before` is what it is made to.
    pub(super) fn label(&self, before: &Snapshot) -> String {
        let several = |fields: Vec<&FieldId>| match fields.as_slice() {
            [only] => before.describe(only),
            all => counted(all.len(), "field"),
        };
        let (describe, title) = (|field| before.describe(field), |entry| before.title(entry));
        match self {
            Self::Set(fields) => format!("Set {}", several(fields.iter().map(|(field, _)| field).collect())),
            Self::Revert(fields) => format!("Revert {}", several(fields.iter().collect())),
            Self::Add { to, .. } => format!("Add to {}", describe(to)),
            Self::Remove(field) => format!("Remove {}", describe(field)),
            Self::RenameKey { field, .. } => format!("Rename {}", describe(field)),
            Self::Move { field, .. } => format!("Move {}", describe(field)),
            Self::Create { id, fields, .. } => format!("Make {}", fields["name"].as_str().unwrap_or(id)),
            Self::Define { kind, .. } => format!("Add to {kind}"),
            Self::Duplicate { entry, .. } => format!("Duplicate {}", title(entry)),
            Self::Derive { entry, .. } => format!("Make a variant of {}", title(entry)),
            Self::Rename { entry, id } => format!("Change the id of {} to {id}", title(entry)),
            Self::Delete(entry) | Self::Purge { entry, .. } => format!("Delete {}", title(entry)),
            Self::Fix(fix) => format!("Change to {}", fix.replacement),
            Self::Type { path, .. } => format!("Type in {path}"),
            Self::NewFile { path, .. } => format!("Create {path}"),
            Self::DeleteFile { path } => format!("Delete {path}"),
            Self::Together { label, .. } => label.clone(),
        }
    }
}

/// What a user means by `text`, in a field that may hold anything: `3`, `true`, `[1, 2]` or else words.
pub fn parse_value(text: &str) -> Json {
    let is_structure = text.trim_start().starts_with(['[', '{']);
    let node = Document::parse(Source::new("", text)).root;
    let is_word = !text.trim().is_empty() && !text.contains('#');
    node.filter(|node| is_structure || (is_word && node.pairs().is_empty() && node.items().is_empty()))
        .map_or_else(|| text.into(), |node| node.to_json())
}
