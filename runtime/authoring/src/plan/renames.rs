//! Keeps the manifest's `renames` true, so that saves and running battles follow an entry to its new id,
//! and what is inside it to its new key.

use std::collections::BTreeSet;

use content::pack::rewrite::{Tree, YamlOperation};
use content::pack::{MANIFEST, Name};
use content::{Data, Entry, Kind, RULES, TESTS, Value, joined};

use super::EditPlan;
use super::layer_field::{WantedValue, alter};
use crate::subject::Subject;

impl EditPlan<'_> {
    /// The old ids of a kind, as the own manifest spells them, whose qualified form passes.
    fn old_ids(&self, kind: &Kind, passes: impl Fn(&Name) -> bool) -> Vec<Name> {
        let renames = self.snapshot.pack(self.pack).into_iter().flat_map(|pack| &pack.manifest.renames);
        let old = renames.filter(|rename| rename.kind.0 == kind.name).map(|rename| rename.old.0.clone());
        old.filter(|old| passes(&if old.contains(':') { old.clone() } else { self.own_id(old).into() })).collect()
    }

    fn change_rename(&mut self, heading: &Name, old: Name, action: YamlOperation) {
        self.change(MANIFEST.to_owned(), vec!["renames".into(), heading.clone(), old], action);
    }

    /// Has every id that the entry has had lead to `id`, or for `None` to nothing.
    pub(super) fn redirect(&mut self, kind: &Kind, entry: &Entry, id: Option<&str>) {
        let earlier = self.old_ids(kind, |old| *self.content.renamed(&kind.name, old) == entry.id);
        let lines = self.content.key_renames_of(&kind.name, &entry.id).filter(|line| line.pack == self.pack);
        let headings: BTreeSet<(&Name, &Name)> = lines.map(|line| (&line.written.kind.0, &line.group)).collect();
        for (heading, group) in headings {
            let action = id.map_or(YamlOperation::Remove { keep: 0 }, |id| {
                YamlOperation::Rename(format!("{}.{id}.{group}", kind.name).into())
            });
            self.change(MANIFEST.to_owned(), vec!["renames".into(), heading.clone()], action);
        }
        // No battle holds a template or a test.
        let last = (id.is_some() && !entry.is_abstract() && kind.name != TESTS).then(|| entry.bare_id().into());
        for old in earlier.into_iter().chain(last) {
            self.change_rename(
                &kind.name,
                old,
                id.map_or(YamlOperation::Remove { keep: 0 }, |id| YamlOperation::Set(Tree::Text(id.into()))),
            );
        }
    }

    /// Lets an id that an entry once had be used again.
    pub(super) fn reclaim(&mut self, kind: &Kind, id: &str) {
        for old in self.old_ids(kind, |old| *old == self.own_id(id)) {
            self.change_rename(&kind.name, old, YamlOperation::Remove { keep: 0 });
        }
    }

    /// Writes the renames of the keys that a wish renames, and removes those that it makes untrue.
    pub(super) fn follow_keys(&mut self, subject: &Subject<'_>, keys: &[String], wanted: &WantedValue) {
        let is_scalar =
            matches!(wanted, WantedValue::Set(value) if value.table().is_none() && value.items().is_empty());
        let Some((kind, entry)) = subject.entry.filter(|(kind, _)| kind.name != TESTS && !is_scalar) else { return };
        let (content, mut wished) = (self.content, subject.value.clone());
        alter(&mut wished, keys, wanted);
        let (before, after) = (content.saved_keys(kind, &subject.value), content.saved_keys(kind, &wished));
        let renames = content.renamed_keys(&kind.name, &entry.id);
        let lines: Vec<_> =
            content.key_renames_of(&kind.name, &entry.id).filter(|line| line.pack == self.pack).collect();
        let id = if entry.pack() == self.pack { entry.bare_id() } else { &entry.id };
        let start = if kind.name == RULES { RULES.into() } else { joined(&kind.name, id) };
        let mut renamed: Vec<Name> = Vec::new();
        let is_within =
            |group: &str, path: &Name| group.strip_prefix(path.as_str()).is_some_and(|rest| rest.starts_with('.'));
        let none = Default::default();
        for group in before.keys().chain(after.keys().filter(|group| !before.contains_key(*group))) {
            if renamed.iter().any(|path| is_within(group, path)) {
                continue;
            }
            let (old, new) = (before.get(group).unwrap_or(&none), after.get(group).unwrap_or(&none));
            let mut fresh: Vec<_> = new.iter().filter(|(key, _)| !old.contains_key(*key)).collect();
            let here: Vec<_> =
                lines.iter().filter(|line| renames.path(&line.group) == *group).map(|line| &line.written).collect();
            let is_reused = |key: &Name| new.contains_key(key) && !old.contains_key(key);
            for (key, value) in old.iter().filter(|(key, _)| !new.contains_key(*key)) {
                let heir = fresh.iter().position(|(other, inner)| is_renamed([key, other], value, inner));
                let heir = heir.map(|place| fresh.remove(place).0);
                let action = || {
                    heir.map_or(YamlOperation::Remove { keep: 0 }, |heir| YamlOperation::Set(Tree::Text(heir.clone())))
                };
                if heir.is_some() {
                    self.change_rename(&joined(&start, group), key.clone(), action());
                    renamed.push(joined(group, key));
                }
                for line in
                    here.iter().filter(|line| renames.get(group, &line.old.0) == Some(key) && !is_reused(&line.old.0))
                {
                    self.change_rename(&line.kind.0, line.old.0.clone(), action());
                }
            }
            for line in here.iter().filter(|line| is_reused(&line.old.0)) {
                self.change_rename(&line.kind.0, line.old.0.clone(), YamlOperation::Remove { keep: 0 });
            }
        }
    }
}

/// Whether `new` is `old`, but that where it names its own key it may have the second of `keys` for the first.
fn is_renamed(keys: [&Name; 2], old: &Value, new: &Value) -> bool {
    match (&old.data, &new.data) {
        (Data::Text(old), Data::Text(new)) => old == new || [old, new] == keys,
        (Data::List(old), Data::List(new)) => {
            old.len() == new.len() && old.iter().zip(new.iter()).all(|(old, new)| is_renamed(keys, old, new))
        }
        (Data::Map(_), Data::Map(_)) => {
            old.fields().count() == new.fields().count()
                && old.fields().all(|(field, old)| new.get(field).is_some_and(|new| is_renamed(keys, old, new)))
        }
        _ => old == new,
    }
}
