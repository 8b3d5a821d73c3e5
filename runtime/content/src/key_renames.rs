//! The `renames` of keys inside entries, written as `scenarios.convoy.events: {old: new}`.

use std::collections::{BTreeMap, BTreeSet};

use super::saved_keys::joined;
use super::{Content, Entry, Kind, RULES, Report};
use crate::diagnostic::{Code, Diagnostic, Outcome, suggestion};
use crate::pack::{Name, Rename, bare};

/// One line of a manifest.
pub struct KeyRename {
    /// The place in the load order of the pack whose manifest it is in.
    pub pack: usize,
    pub written: Rename,
    kind: Name,
    /// The id that the entry has now.
    entry: Name,
    /// As written, so perhaps with old keys in it.
    pub group: Name,
}

/// The keys that an entry once had, each with the one that it has now.
#[derive(Default)]
pub struct KeyRenames {
    /// By group.
    new_keys: BTreeMap<Name, BTreeMap<Name, Name>>,
    /// The groups and keys that it has now, which stay as they are.
    present: BTreeSet<(Name, Name)>,
}

impl KeyRenames {
    pub fn has(&self, group: &str, key: &str) -> bool {
        self.present.contains(&(group.into(), key.into()))
    }

    /// The key that something has now, if it has another.
    pub fn get(&self, group: &str, old: &str) -> Option<&Name> {
        let links = self.new_keys.get(group)?;
        let next = |key: &str| links.get(key).filter(|_| !self.has(group, key));
        let end = std::iter::successors(next(old), |key| next(key)).take(links.len()).last();
        // A chain that goes round has no end.
        end.filter(|end| next(end).is_none())
    }

    /// The key that something has now.
    pub fn of(&self, group: &str, key: &str) -> Name {
        self.get(group, key).cloned().unwrap_or_else(|| key.into())
    }

    /// A path inside the entry, with the keys that it has now.
    pub fn path(&self, path: &str) -> Name {
        path.split('.').fold(Name::default(), |path, key| joined(&path, &self.of(&path, key)))
    }

    /// Each group, old key and new key.
    pub fn iter(&self) -> impl Iterator<Item = (&Name, &Name, &Name)> {
        let olds = self.new_keys.iter().flat_map(|(group, links)| links.keys().map(move |old| (group, old)));
        olds.filter_map(|(group, old)| Some((group, old, self.get(group, old)?)))
    }

    /// Adds one, unless that key is renamed already.
    pub fn add(&mut self, group: &str, old: &Name, new: &Name) {
        self.new_keys.entry(group.into()).or_default().entry(old.clone()).or_insert_with(|| new.clone());
    }

    /// Gives the keys of a map their new names. Where two come to one, what had that name is kept.
    pub fn follow<T, Map>(&self, group: &str, map: &mut Map)
    where
        Map: Default + IntoIterator<Item = (Name, T)> + FromIterator<(Name, T)>,
    {
        let pairs: Vec<(Name, T)> = std::mem::take(map).into_iter().collect();
        let taken: BTreeSet<Name> = pairs.iter().map(|(key, _)| key.clone()).collect();
        let moved = |(key, value): (Name, T)| match self.get(group, &key) {
            Some(new) => (!taken.contains(new)).then(|| (new.clone(), value)),
            None => Some((key, value)),
        };
        *map = pairs.into_iter().filter_map(moved).collect();
    }
}

impl Content {
    /// The lines of manifests that speak of keys of this entry itself.
    pub fn key_renames_of<'a>(&'a self, kind: &'a str, id: &'a str) -> impl Iterator<Item = &'a KeyRename> {
        self.key_renames.iter().filter(move |line| line.kind == kind && line.entry == id)
    }

    /// Those of an entry and of its ancestors. `id` is the one that it has now.
    pub fn renamed_keys(&self, kind: &str, id: &str) -> KeyRenames {
        let found = self.kind(kind).and_then(|kind| Some((kind, kind.entry(id)?)));
        let Some((kind, entry)) = found.filter(|_| !self.key_renames.is_empty()) else { return KeyRenames::default() };
        let lineage = std::iter::successors(Some(entry), |entry| Some(&kind.entries[entry.parent?]));
        let mut lines: Vec<&KeyRename> = lineage.flat_map(|entry| self.key_renames_of(&kind.name, &entry.id)).collect();
        let mut renames = KeyRenames::default();
        // A save's own `--set` may still make an old key.
        let is_in_a_pack = |value| self.writer_of(value).is_some_and(|(pack, _)| pack != self.packs.packs.len());
        for (group, keys) in self.saved_keys(kind, &entry.value) {
            let keys = keys.into_iter().filter(|(_, value)| is_in_a_pack(value));
            renames.present.extend(keys.map(|(key, _)| (group.clone(), key)));
        }
        // The outermost first, as the paths of the others lead through their keys.
        lines.sort_by_key(|line| line.group.split('.').count());
        for line in lines {
            renames.add(&renames.path(&line.group), &line.written.old.0, &line.written.new.0);
        }
        renames
    }

    /// Each old label of an attachment, on whatever entry, with the one that it has now.
    pub fn renamed_labels(&self) -> BTreeSet<(Name, Name)> {
        let is_of_labels = |group: &Name| group.rsplit('.').next() == Some(super::SPECIALS);
        let lines = self.key_renames.iter().filter(|line| is_of_labels(&line.group));
        let entries: BTreeSet<(&Name, &Name)> = lines.map(|line| (&line.kind, &line.entry)).collect();
        let mut labels = BTreeSet::new();
        for renames in entries.into_iter().map(|(kind, id)| self.renamed_keys(kind, id)) {
            let found = renames.iter().filter(|(group, ..)| is_of_labels(group));
            labels.extend(found.map(|(_, old, new)| (old.clone(), new.clone())));
        }
        labels
    }

    /// The renames of ids must be known.
    pub(super) fn gather_key_renames(&self, report: &mut Report) -> Vec<KeyRename> {
        let manifests = self.packs.packs.iter().map(|pack| &pack.manifest).enumerate();
        let lines = manifests.flat_map(|(pack, manifest)| manifest.renames.iter().map(move |line| (pack, line)));
        let read = |(pack, written): (usize, &Rename)| {
            let found = self.renamed_in(pack, &written.kind.0);
            let (kind, entry, group) =
                found.map_err(|problem| report.push(problem.at(written.kind.1.clone()))).ok()??;
            let (kind, entry) = (kind.name.clone(), entry.id.clone());
            Some(KeyRename { pack, written: written.clone(), kind, entry, group: group.into() })
        };
        lines.filter(|(_, line)| line.is_of_key()).filter_map(read).collect()
    }

    /// The kind, entry and group of a path. `None` if the entry is in a pack that is absent or could not be read.
    fn renamed_in<'p>(&self, pack: usize, path: &'p str) -> Outcome<Option<(&Kind, &Entry, &'p str)>> {
        let (kind, rest) = path.split_once('.').unwrap_or((path, ""));
        let kind = self.find_kind(kind)?;
        let Some((id, group)) = (if kind.is_tree() { Some((RULES, rest)) } else { rest.split_once('.') }) else {
            let problem = Diagnostic::error(Code::BadPath, format!("`{path}` does not say which keys are renamed"));
            return problem.help("write the kind, the id and the map, as in `scenarios.convoy.events`").fail();
        };
        let whole = if kind.is_tree() { RULES.into() } else { self.qualified(pack, &id.into()) };
        let entry = kind.any_entry(self.renamed(&kind.name, &whole)).or_else(|| self.meaning_of(&kind.name, pack, id));
        let is_absent = id.split_once(':').is_some_and(|(other, _)| self.packs.is_absent_option(pack, other));
        if entry.is_none() && !is_absent && !self.may_be_unread(pack, bare(id)) {
            let problem = Diagnostic::error(Code::UnknownReference, format!("there is no {} `{id}`", kind.noun));
            return problem.maybe_help(self.advise(kind, pack, id)).fail();
        }
        Ok(entry.map(|entry| (kind, entry, group)))
    }

    /// These are only warnings, since to delete an event or a piece must not stop a pack from loading.
    pub(super) fn check_key_renames(&self, report: &mut Report) {
        let mut known = BTreeMap::new();
        for line in &self.key_renames {
            let Some((kind, entry)) = self.kind(&line.kind).and_then(|kind| Some((kind, kind.entry(&line.entry)?)))
            else {
                continue;
            };
            // What a later pack has made of the entry is no mistake of this one's.
            let layers = entry.patches.iter().chain(kind.sweeps.iter().map(|sweep| &sweep.layer));
            if entry.merged.is_damaged || layers.into_iter().any(|&layer| self.pack_of(layer) > line.pack) {
                continue;
            }
            let renames = known.entry(entry.serial).or_insert_with(|| self.renamed_keys(&kind.name, &entry.id));
            let (group, (old, old_place), (_, new_place)) =
                (renames.path(&line.group), &line.written.old, &line.written.new);
            let (subject, new) = (kind.subject(entry), renames.get(&group, old).unwrap_or(&line.written.new.0));
            if renames.has(&group, old) {
                let message = format!("`{old}` is renamed, and yet {subject} still has it under `{group}`");
                let help = "saves keep to the old key while it is there; write `old-key: new-key`, or remove this line";
                report.push(Diagnostic::warning(Code::UnmatchedPatch, message).at(old_place.clone()).help(help));
            } else if !(renames.has(&group, new) || group == "variables" && self.is_named_by_a_special(new)) {
                let groups = self.saved_keys(kind, &entry.value);
                let help = match groups.get(&group) {
                    Some(keys) => suggestion(new, keys.keys()),
                    None => suggestion(&group, groups.keys()),
                };
                let message = format!("`{old}` is renamed to `{new}`, which {subject} does not have under `{group}`");
                report.push(Diagnostic::warning(Code::UnmatchedPatch, message).at(new_place.clone()).maybe_help(help));
            }
        }
    }
}
