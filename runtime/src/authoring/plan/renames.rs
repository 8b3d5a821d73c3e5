//! Keeps the manifest's `renames` true, so that saves and running battles follow an entry to its new id.

use super::Plan;
use crate::content::{Entry, Kind, TESTS};
use crate::pack::rewrite::{Action, Tree};
use crate::pack::{MANIFEST, Name};

impl Plan<'_> {
    /// The old ids of a kind, as the own manifest spells them, whose qualified form passes.
    fn old_ids(&self, kind: &Kind, passes: impl Fn(&Name) -> bool) -> Vec<Name> {
        let renames = self.snapshot.pack(self.pack).into_iter().flat_map(|pack| &pack.manifest.renames);
        let old = renames.filter(|rename| rename.kind.0 == kind.name).map(|rename| rename.old.0.clone());
        old.filter(|old| passes(&if old.contains(':') { old.clone() } else { self.own_id(old).into() })).collect()
    }

    fn change_rename(&mut self, kind: &Kind, old: Name, action: Action) {
        self.change(MANIFEST.to_owned(), vec!["renames".into(), kind.name.clone(), old], action);
    }

    /// Has every id that the entry has had lead to `id`, or for `None` to nothing.
    pub(super) fn redirect(&mut self, kind: &Kind, entry: &Entry, id: Option<&str>) {
        let earlier = self.old_ids(kind, |old| *self.content.renamed(&kind.name, old) == entry.id);
        // No battle holds a template or a test.
        let last = (id.is_some() && !entry.is_abstract() && kind.name != TESTS).then(|| entry.bare_id().into());
        for old in earlier.into_iter().chain(last) {
            self.change_rename(
                kind,
                old,
                id.map_or(Action::Remove { keep: 0 }, |id| Action::Set(Tree::Text(id.into()))),
            );
        }
    }

    /// Lets an id that an entry once had be used again.
    pub(super) fn reclaim(&mut self, kind: &Kind, id: &str) {
        for old in self.old_ids(kind, |old| *old == self.own_id(id)) {
            self.change_rename(kind, old, Action::Remove { keep: 0 });
        }
    }
}
