//! What the balance lab measures for an entry. Nothing is written for that.

use content::diagnostic::Outcome;

use super::kinds::{FACTIONS, SCENARIOS, SPECIALS, STUDIES};
use super::trial::first_bearer;
use super::{EntryId, Snapshot, can_try};

/// Whether [`measurement`] can do anything for entries of this kind.
pub fn can_measure(snapshot: &Snapshot, kind: &str) -> bool {
    [STUDIES, SPECIALS].contains(&kind) || can_try(snapshot, kind)
}

/// The entry itself or, for a part of pieces such as a weapon, a piece that has it.
pub fn measurement(snapshot: &Snapshot, entry: &EntryId) -> Outcome<EntryId> {
    match entry.kind.as_str() {
        STUDIES | SCENARIOS | FACTIONS | SPECIALS => Ok(entry.clone()),
        _ => first_bearer(snapshot, entry),
    }
}
