//! What an install, an update or a removal came to.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use content::Json;
use content::diagnostic::listed;
use content::pack::{Ledger, ModSet};
use semver::Version;
use serde_json::json;

use super::{DataFolder, Origin};

/// What was done.
#[derive(Clone, Debug, Default)]
pub struct Receipt {
    /// The ids of the packs that were asked for.
    pub asked: Vec<String>,
    /// By id.
    pub changes: Vec<VersionChange>,
    /// Those that were installed, under the names that they now have.
    pub sets: Vec<ModSet>,
    /// The packs that could not have their newest versions.
    pub held: Vec<HeldBack>,
}

/// An id that finds another pack than it did.
#[derive(Clone, Debug)]
pub struct VersionChange {
    /// The pack's id.
    pub id: String,
    /// `None` if it is new.
    pub from: Option<Version>,
    /// `None` if it is gone.
    pub to: Option<Version>,
    /// Whether it is, or was, here only for another's sake.
    pub dependency: bool,
    /// Whether the id is back to finding a bundled pack.
    pub is_bundled: bool,
    /// The sets that keep the version that it had.
    pub kept_by: Vec<String>,
}

/// A pack that stays behind its newest version.
#[derive(Clone, Debug)]
pub struct HeldBack {
    /// The pack's id.
    pub id: String,
    /// What it cannot have.
    pub newest: Version,
    /// Why not.
    pub reason: String,
}

impl VersionChange {
    fn action(&self) -> &'static str {
        match (&self.from, &self.to) {
            (None, _) => "installed",
            (_, None) => "removed",
            (Some(from), Some(to)) => match to.cmp(from) {
                Ordering::Greater => "updated",
                Ordering::Equal => "replaced",
                Ordering::Less => "downgraded",
            },
        }
    }

    fn words(&self) -> String {
        let Self { id, from, to, dependency, .. } = self;
        let words = match (from, to) {
            (Some(from), Some(to)) if self.is_bundled => {
                format!("Removed {id} {from}; the built-in {to} takes its place")
            }
            (Some(from), Some(to)) if from == to => format!("Replaced {id} {to} with another copy of that version"),
            (Some(from), Some(to)) if from < to => format!("Updated {id} from {from} to {to}"),
            (Some(from), Some(to)) => format!("Took {id} back from {from} to {to}"),
            (None, Some(to)) => {
                format!("Installed {id} {to}{}", if *dependency { ", which another needs" } else { "" })
            }
            (Some(from), None) => {
                format!("Removed {id} {from}{}", if *dependency { ", which nothing needs now" } else { "" })
            }
            (None, None) => String::new(),
        };
        match self.kept_by.as_slice() {
            [] => words,
            [set] => format!("{words} (the set {set} keeps the copy that it had)"),
            sets => format!("{words} (the sets {} keep the copy that they had)", listed(sets)),
        }
    }
}

impl Receipt {
    /// A line for each thing done, or not done.
    pub fn lines(&self) -> Vec<String> {
        let is_unchanged = |id: &&String| self.changes.iter().all(|change| change.id != **id);
        let same = self.asked.iter().filter(is_unchanged).map(|id| format!("{id} is here already"));
        let set = |set: &ModSet| {
            let packs = listed(set.packs.iter().map(|pin| format!("{} {}", pin.id, pin.version)));
            format!("Installed the set {}: {packs}", set.name)
        };
        let held = |HeldBack { id, newest, reason }: &HeldBack| format!("{id} cannot go to {newest}: {reason}");
        let changes = self.changes.iter().map(VersionChange::words);
        changes.chain(same).chain(self.sets.iter().map(set)).chain(self.held.iter().map(held)).collect()
    }

    pub fn to_json(&self) -> Json {
        let text = |version: &Option<Version>| version.as_ref().map(Version::to_string);
        let change = |change @ VersionChange { id, from, to, dependency, .. }: &VersionChange| json!({"id": id, "action": change.action(), "from": text(from), "to": text(to), "dependency": dependency});
        let held = |HeldBack { id, newest, reason }: &HeldBack| json!({"id": id, "newest": newest.to_string(), "reason": reason});
        json!({
            "changes": self.changes.iter().map(change).collect::<Json>(),
            "sets": self.sets,
            "held": self.held.iter().map(held).collect::<Json>(),
        })
    }
}

impl DataFolder {
    pub(super) fn changes(&self, before: &Ledger, after: &Ledger) -> Vec<VersionChange> {
        let (old, new) = (self.holdings_by(before).packs, self.holdings_by(after).packs);
        let ids: BTreeSet<&String> = before.packs.iter().chain(&after.packs).map(|pack| &pack.release.id).collect();
        let change = |id: &String| {
            let (was, is) = (before.pack(id), after.pack(id));
            let stored = was.map(|pack| pack.stored());
            let keeps = |set: &&ModSet| stored.is_some() && set.packs.iter().any(|pin| pin.stored() == stored);
            (stored != is.map(|pack| pack.stored())).then(|| VersionChange {
                id: id.clone(),
                from: was
                    .map(|pack| &pack.release)
                    .or(old.get(id).map(|pack| &pack.release))
                    .map(|old| old.version.clone()),
                to: new.get(id).map(|pack| pack.release.version.clone()),
                dependency: is.or(was).is_some_and(|pack| pack.dependency),
                is_bundled: new.get(id).is_some_and(|pack| pack.origin == Origin::Bundled),
                kept_by: after.sets.iter().filter(keeps).map(|set| set.name.clone()).collect(),
            })
        };
        ids.into_iter().filter_map(change).collect()
    }
}
