//! Objectives, events, missions and specials as sentences with blanks to fill in.
//!
//! A [`StoryForm`] is a scenario, a campaign or a special as it is written. It gives [`Paragraph`]s to show, whose every
//! blank says what choosing or typing there would change, and it turns those changes into an edit.

mod actions;
mod amounts;
mod blanks;
mod bonuses;
mod campaign;
mod choices;
mod difficulties;
mod events;
mod graph;
mod missions;
mod names;
mod objectives;
mod orders;
mod rules;
mod sentence;
mod variables;

use serde_json::json;

pub use graph::{LinkKind, MissionLink, MissionNode};
pub use sentence::{FieldEdit, Figure, Menu, MenuItem, Paragraph, Sentence, SentencePart};

use content::Json;

use self::sentence::At;
use super::{Edit, EntryId, FieldId, Snapshot};
use crate::kinds::{CAMPAIGNS, SPECIALS};

/// Below the top of an entry, these say nothing once they are empty.
const SILENT: [&str; 13] = [
    "if",
    "when",
    "set",
    "add",
    "debriefing",
    "deploy",
    "bonuses",
    "branches",
    "choices",
    "needs",
    "specials",
    "player",
    "enemies",
];

/// A scenario, a campaign or a special: merged, without its defaults, and as far as it can be read.
pub struct StoryForm {
    snapshot: Snapshot,
    entry: EntryId,
    value: Json,
}

fn make(value: &mut Json, keys: &[String], new: Option<&Json>) {
    let Some((key, deeper)) = keys.split_first() else { return *value = new.cloned().unwrap_or_default() };
    if let Json::Array(items) = value {
        return match (key.parse::<usize>().ok().filter(|place| *place < items.len()), new, deeper) {
            (Some(place), None, []) => drop(items.remove(place)),
            (Some(place), ..) => items.get_mut(place).into_iter().for_each(|item| make(item, deeper, new)),
            (None, ..) => items.extend(new.cloned()),
        };
    }
    if new.is_some() && !value.is_object() {
        *value = json!({});
    }
    let Some(fields) = value.as_object_mut().filter(|fields| new.is_some() || fields.contains_key(key)) else { return };
    let inner = fields.entry(key).or_insert(Json::Null);
    make(inner, deeper, new);
    let is_empty = *inner == json!({}) || *inner == json!([]);
    if inner.is_null() || (is_empty && SILENT.contains(&key.as_str())) {
        fields.shift_remove(key);
    }
}

impl StoryForm {
    /// Whether entries of a kind are campaigns.
    pub fn is_campaign(kind: &str) -> bool {
        kind == CAMPAIGNS
    }

    /// `drafted` gives the value of a field that has been edited since the snapshot.
    pub fn read<'d>(snapshot: &Snapshot, id: &EntryId, drafted: impl Fn(&FieldId) -> Option<&'d Json>) -> Option<Self> {
        let kind = snapshot.content().kind(&id.kind)?;
        let written = kind.entry(&id.id)?.value();
        let field = |key: &String| {
            let value_of = || written.get(key).filter(|_| key != "rows" && key != "rules").map(|value| value.to_json());
            Some((key.clone(), drafted(&id.field(&[key])).cloned().or_else(value_of)?))
        };
        let value = kind.field_names().filter_map(field).collect();
        Some(Self { snapshot: snapshot.clone(), entry: id.clone(), value })
    }

    /// What it is of.
    pub fn entry(&self) -> &EntryId {
        &self.entry
    }

    /// The edit that makes the changes, in order.
    pub fn edit(&self, changes: &[FieldEdit]) -> Edit {
        let (mut value, mut tops) = (self.value.clone(), Vec::new());
        for FieldEdit { keys, value: new } in changes {
            make(&mut value, keys, new.as_ref());
            tops.extend(keys.first().filter(|top| !tops.contains(top)));
        }
        let (kept, gone): (Vec<&String>, Vec<&String>) = tops.into_iter().partition(|top| value.get(top).is_some());
        let setting = Edit::Set(kept.into_iter().map(|top| (self.entry.field(&[top]), value[top].clone())).collect());
        let reverting = Edit::Revert(gone.iter().map(|top| self.entry.field(&[top])).collect());
        match (gone.is_empty(), setting == Edit::Set(Vec::new())) {
            (true, _) => setting,
            (false, true) => reverting,
            (false, false) => Edit::Together {
                label: format!("Change {}", self.snapshot.title(&self.entry)),
                edits: vec![reverting, setting],
            },
        }
    }

    fn is_special(&self) -> bool {
        self.entry.kind == SPECIALS
    }

    fn at(&self, key: &str) -> At<'_> {
        At { story: self, keys: vec![key.to_owned()] }
    }

    /// Another entry, as it was last loaded.
    fn other(&self, kind: &str, id: &str) -> Option<Self> {
        Self::read(&self.snapshot, &EntryId::new(kind, id), |_| None)
    }

    /// Whether this engine's entries have the field that `pointer` leads to in their schema.
    fn has(&self, pointer: &str) -> bool {
        self.snapshot
            .content()
            .kind(&self.entry.kind)
            .is_some_and(|kind| kind.outline().schema.pointer(pointer).is_some())
    }
}
