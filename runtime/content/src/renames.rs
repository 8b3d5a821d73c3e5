//! The `renames` of the packs' manifests, by which saves and running battles find what has a new id.

use std::collections::{BTreeMap, BTreeSet};

use super::references::ambiguous;
use super::{Content, Kind, Report, TESTS};
use crate::diagnostic::{Code, Diagnostic, Outcome, did_you_mean, suggestion};
use crate::pack::{Name, Rename, bare};

/// For each old id, the id that it has now in each kind that renamed it.
pub(super) type Renames = BTreeMap<Name, BTreeMap<Name, Name>>;

impl Content {
    /// The id that an entry has now, given one that it has or once had.
    pub fn renamed<'a>(&'a self, kind: &str, id: &'a Name) -> &'a Name {
        self.renames.get(id).and_then(|kinds| kinds.get(kind)).unwrap_or(id)
    }

    /// Every id that an entry has now, of whatever kind, that once had this one.
    pub fn successors(&self, id: &str) -> impl Iterator<Item = &Name> {
        self.renames.get(id).into_iter().flat_map(BTreeMap::values)
    }

    /// The new form of a qualified id whose kind is not known, if it can mean nothing else.
    pub fn sole_successor(&self, id: &str) -> Option<&Name> {
        let first = self.successors(id).next()?;
        let is_sole = self.successors(id).all(|other| other == first);
        (is_sole && self.kinds().all(|kind| kind.entry(id).is_none())).then_some(first)
    }

    pub fn has_renames(&self) -> bool {
        !self.renames.is_empty() || !self.key_renames.is_empty()
    }

    /// Checks every rename, and follows each chain to its end.
    pub(super) fn gather_renames(&self, report: &mut Report) -> Renames {
        let mut links: BTreeMap<(Name, Name), (usize, &Rename)> = BTreeMap::new();
        for (pack, manifest) in self.packs.packs.iter().map(|pack| &pack.manifest).enumerate() {
            for rename in manifest.renames.iter().filter(|rename| !rename.is_of_key()) {
                links.insert((rename.kind.0.clone(), self.qualified(pack, &rename.old.0)), (pack, rename));
            }
        }
        let mut ends: BTreeMap<&(Name, Name), Option<Name>> = BTreeMap::new();
        for start in links.keys() {
            let (mut chain, mut next) = (BTreeSet::new(), start.clone());
            let end = loop {
                let Some((link, &(pack, rename))) = links.get_key_value(&next) else { break None };
                if let Some(known) = ends.get(link) {
                    break known.clone();
                }
                if !chain.insert(link) {
                    let problem = Diagnostic::error(Code::Cycle, format!("`{}` is renamed to itself", rename.old.0));
                    report.push(problem.at(rename.old.1.clone()).help("the last id of a chain must be an entry's"));
                    break None;
                }
                next.1 = self.qualified(pack, &rename.new.0);
                match self.target_of(pack, rename, links.contains_key(&next)) {
                    Ok(RenameTarget::Renamed) => {}
                    Ok(RenameTarget::Entry(id)) => break Some(id),
                    Ok(RenameTarget::Unread) => break None,
                    Err(problem) => {
                        report.push(*problem);
                        break None;
                    }
                }
            };
            ends.extend(chain.into_iter().map(|link| (link, end.clone())));
        }
        let mut renames = Renames::new();
        for ((kind, old), new) in ends {
            renames.entry(old.clone()).or_default().extend(new.map(|new| (kind.clone(), new)));
        }
        renames
    }

    pub(super) fn qualified(&self, pack: usize, id: &Name) -> Name {
        if id.contains(':') { id.clone() } else { Name::from_iter([self.pack_name(pack), ":", id]) }
    }

    fn target_of(&self, pack: usize, rename: &Rename, is_renamed_again: bool) -> Outcome<RenameTarget> {
        let ((name, kind_place), (old, old_place), (new, new_place)) = (&rename.kind, &rename.old, &rename.new);
        let has_ids = |kind: &&Kind| !kind.is_tree() && kind.name != TESTS;
        let Some(kind) = self.kind(name).filter(has_ids) else {
            let kinds = || self.kinds().filter(has_ids).map(|kind| &kind.name);
            let of_keys = "keys inside an entry go under their path, as in `scenarios.convoy.events: {old: new}`";
            let help = did_you_mean(name, kinds())
                .or_else(|| Some(format!("{}; {of_keys}", suggestion::<String>(name, kinds())?).into()));
            let problem = Diagnostic::error(Code::UnknownSection, format!("there is no kind `{name}` to rename in"));
            return problem.at(kind_place.clone()).maybe_help(help).fail();
        };
        if let Some(entry) = kind.entry(&self.qualified(pack, old)) {
            let message = format!("{} `{old}` is renamed, and yet there is still one of that id", kind.noun);
            let problem = Diagnostic::error(Code::DuplicateId, message).at(old_place.clone());
            let help =
                "write `old-id: new-id`; an old id cannot be used again, as a save could not tell which is meant";
            return problem.related(self.place_of_entry(entry), "defined here").help(help).fail();
        }
        let is_absent = new.split_once(':').is_some_and(|(other, _)| self.packs.is_absent_option(pack, other));
        let problem = match self.candidates(kind, pack, new).as_slice() {
            _ if is_renamed_again => return Ok(RenameTarget::Renamed),
            &[only] if kind.entries[only].is_abstract() => {
                Diagnostic::error(Code::AbstractReference, format!("`{new}` is only a template"))
                    .help("name an entry that extends it")
            }
            &[only] => return Ok(RenameTarget::Entry(kind.entries[only].id.clone())),
            [] if is_absent || self.may_be_unread(pack, bare(new)) => return Ok(RenameTarget::Unread),
            [] => Diagnostic::error(Code::UnknownReference, format!("there is no {} `{new}`", kind.noun))
                .maybe_help(self.advise(kind, pack, new)),
            several => ambiguous(kind, new, several),
        };
        problem.at(new_place.clone()).fail()
    }
}

/// What the new id of a rename names.
enum RenameTarget {
    Entry(Name),
    /// The old id of another.
    Renamed,
    /// Something in a pack that is absent, or in a file whose mistake has been reported.
    Unread,
}
