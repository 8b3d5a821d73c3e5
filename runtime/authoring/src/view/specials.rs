//! The specials that can be attached in one place, with all that helps to choose among them.

use battle::sketching::fields;
use content::diagnostic::capitalised;
use content::pack::LIBRARY_ID;
use content::{Json, SPECIALS};

use crate::trial::piece_kind;
use crate::{FieldId, Snapshot};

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

impl Snapshot {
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
            let fits = value["attaches-to"].as_array().filter(|kinds| !kinds.is_empty());
            fits.is_none_or(|kinds| holders.iter().any(|holder| kinds.contains(&(*holder).into()))).then(|| {
                Attachable {
                    id: listed.entry.id.clone(),
                    name: capitalised(&listed.name),
                    description: value["description"].as_str().unwrap_or("").to_owned(),
                    is_ready_made: listed.pack == LIBRARY_ID,
                    params: fields(&value["params"])
                        .map(|(key, schema)| (key.clone(), schema.get("default").cloned()))
                        .collect(),
                }
            })
        };
        usable.into_iter().filter_map(describe).collect()
    }
}
