//! The first edition of the rules of merging, by which the copies of packs in its saves, profiles and recordings are
//! still read. Their battles would not fit the maps, mounts and specials that today's rules give.
//!
//! In it, an `$all` leaves alone what an entry has from an ancestor that it changed. Alternatives do not displace one
//! another. Keywords beside a `$ref` replace those behind it, and an `x-ref` counts only where there is no choice. A ship that
//! a scenario places goes by its key, even if its type has a name.

use super::value::Value;
use super::{Content, Entry, Kind};
use crate::pack::Name;

impl Content {
    pub(super) fn is_first_edition(&self, file: u32) -> bool {
        self.files[file as usize].is_first_edition
    }

    pub(super) fn has_first_edition_sweeps(&self, kind: &Kind) -> bool {
        kind.sweeps.iter().any(|sweep| self.is_first_edition(sweep.layer.file))
    }

    /// The ids of the packs that are read by the first edition's rules.
    pub fn first_edition(&self) -> Vec<Name> {
        let is_one = |pack: &usize| self.files.iter().any(|file| file.pack == *pack && file.is_first_edition);
        (0..self.packs.packs.len()).filter(is_one).map(|pack| self.pack_name(pack).into()).collect()
    }

    /// Whether the same files came to the same entries in both.
    pub fn is_merged_like(&self, other: &Self) -> bool {
        let is_alike = |(kind, twin): (&Kind, &Kind)| {
            kind.entries().count() == twin.entries().count()
                && kind.entries().zip(twin.entries()).all(|(entry, like)| {
                    entry.value.is_identical_to(&like.value) && self.json(kind, entry) == other.json(twin, like)
                })
        };
        self.kinds().zip(other.kinds()).all(is_alike)
    }
}

/// `before`, with those changes of `swept` that lie in what the entry itself has set.
pub(super) fn where_set_by(entry: &Entry, mut before: Value, swept: &Value) -> Value {
    if before.table().is_some() && before.origin == swept.origin {
        before.table_mut().fields.retain(|key, old| {
            let is_own = old.origin.owner == entry.serial;
            match swept.get(key) {
                Some(new) if is_own => *old = new.clone(),
                Some(new) => *old = where_set_by(entry, std::mem::take(old), new),
                None => return !is_own,
            }
            true
        });
    }
    before
}
