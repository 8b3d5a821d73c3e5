//! The specials that can be attached in one place, with all that helps to choose among them.

use battle::sketching::fields;
use content::diagnostic::capitalised;
use content::pack::LIBRARY_ID;
use content::{Json, Kind, RULES, SPECIALS, TESTS};

use crate::trial::piece_kind;
use crate::{EntryId, FieldId, Snapshot};

/// A special on offer.
#[derive(Clone, Debug)]
pub struct Attachable {
    /// Its qualified id.
    pub id: String,
    /// What it is called.
    pub name: String,
    /// What it does.
    pub description: String,
    /// Whether it comes with Sandtable, and not from a pack.
    pub is_ready_made: bool,
    /// Each parameter's key, and its default if it has one.
    pub params: Vec<(String, Option<Json>)>,
}

/// An entry that a special can be attached to.
#[derive(Clone, Debug)]
pub struct Bearer {
    /// Its field of attachments.
    pub field: FieldId,
    /// What it is called.
    pub name: String,
    /// What one of its kind is called.
    pub noun: String,
    /// Whether it has the special now.
    pub has_it: bool,
}

fn fits(special: &Json, holders: &[&str]) -> bool {
    let kinds = special["attaches-to"].as_array().filter(|kinds| !kinds.is_empty());
    kinds.is_none_or(|kinds| holders.iter().any(|holder| kinds.contains(&(*holder).into())))
}

impl Snapshot {
    /// All that a special can be attached to: ships or units first, and of each kind the own pack's first.
    pub fn bearers(&self, special: &EntryId) -> Vec<Bearer> {
        let value = self.value(special, &[]).unwrap_or_default();
        let takes_specials = |kind: &&Kind| {
            kind.outline().schema["properties"][SPECIALS]["x-form"] == "attachments"
                && ![TESTS, RULES].contains(&&*kind.name)
        };
        let mut kinds: Vec<&Kind> = self.content().kinds().filter(takes_specials).collect();
        kinds.sort_by_key(|kind| Some(&*kind.name) != piece_kind(self));
        let mut bearers = Vec::new();
        for kind in kinds {
            let mut entries = self.choices(&kind.name);
            entries
                .retain(|listed| !listed.is_abstract && fits(&value, &self.holders(&listed.entry.field(&[SPECIALS]))));
            entries.sort_by_key(|listed| !listed.is_own);
            bearers.extend(entries.into_iter().map(|listed| Bearer {
                field: listed.entry.field(&[SPECIALS]),
                name: capitalised(&listed.name),
                noun: kind.noun.to_string(),
                has_it:
                    kind.entry(&listed.entry.id).and_then(|it| it.value().get(SPECIALS)?.get(&special.id)).is_some(),
            }));
        }
        bearers
    }

    /// The kinds that the holder of some `specials` counts as.
    fn holders<'a>(&'a self, field: &'a FieldId) -> Vec<&'a str> {
        let content = self.content();
        let piece = piece_kind(self).and_then(|kind| content.kind(kind));
        // A ship's special fits its hull, and the other way about.
        let base = piece.and_then(|kind| kind.outline().schema["properties"][kind.base_field()?]["x-ref"].as_str());
        let pieces: Vec<&str> = piece.map(|kind| kind.name.as_str()).into_iter().chain(base).collect();
        match field.keys.iter().rev().nth(2).map(String::as_str) {
            Some("pieces" | "stored") => pieces,
            Some("sides") => vec!["factions"],
            _ if pieces.contains(&field.entry.kind.as_str()) => pieces,
            _ => vec![&field.entry.kind],
        }
    }

    /// Those that fit a field of attachments: the own pack's, the ready-made ones, and then the others.
    pub fn attachables(&self, field: &FieldId) -> Vec<Attachable> {
        let (holders, mut usable) = (self.holders(field), self.choices(SPECIALS));
        usable.retain(|listed| !listed.is_abstract);
        usable.sort_by_key(|listed| (!listed.is_own, listed.pack != LIBRARY_ID));
        let describe = |listed: &super::Listed| {
            let value = self.value(&listed.entry, &[])?;
            let written = value["description"].as_str().filter(|words| !words.is_empty()).map(str::to_owned);
            let sentences = self.game().into_iter().flat_map(|game| game.sentences(&listed.entry.id));
            let words = written.into_iter().chain(sentences.map(|sentence| sentence.text.to_string()));
            fits(&value, &holders).then(|| Attachable {
                id: listed.entry.id.clone(),
                name: capitalised(&listed.name),
                description: words.collect::<Vec<_>>().join(" "),
                is_ready_made: listed.pack == LIBRARY_ID,
                params: fields(&value["params"])
                    .map(|(key, schema)| (key.clone(), schema.get("default").cloned()))
                    .collect(),
            })
        };
        usable.into_iter().filter_map(describe).collect()
    }
}
