//! A user's own sets of mods.

use std::path::{Path, PathBuf};

use content::Contest;
use content::diagnostic::{Code, Diagnostic, Outcome};
use content::pack::{FileAsRead, Installed, Ledger, MOD_SET, ModSet, Pack, PackSet, Pin, Release, bad_id, is_kebab};
use platform::storage;

use super::DataFolder;
use super::archive::Archive;
use super::data_folder::load;
use super::packing::{file_in, write_zip};

/// How a set's packs get on.
#[derive(Clone, Debug)]
pub struct Review {
    /// The set.
    pub set: ModSet,
    /// Each field that several of its packs change.
    pub contests: Vec<Contest>,
    /// Its errors and warnings, less those that the contests tell.
    pub diagnostics: Vec<Diagnostic>,
    packs: PackSet,
}

impl Review {
    /// Whether the packs' manifests put one after the other, whatever order they are named in.
    pub fn must_follow(&self, later: &str, earlier: &str) -> bool {
        let places = self.packs.index_of(later).zip(self.packs.index_of(earlier));
        places.is_some_and(|(later, earlier)| self.packs.is_ordered_after(later, earlier))
    }
}

impl DataFolder {
    /// Saves these packs and their dependencies as a set, in the order that they load. A folder or a zip is copied.
    /// Another set of that name is kept under a number, unless it is among `packs` or sets are to be replaced.
    pub fn save_set(&mut self, name: &str, packs: &[String]) -> Outcome<ModSet> {
        self.transact(|data, ledger| {
            let before = ledger.clone();
            let set = data.pin(ledger, name, packs, &before)?;
            let shelf = data.shelf(&before);
            let is_named = |old: &ModSet| {
                packs.iter().any(|pack| shelf.set(pack).is_some_and(|set| set.is_ok_and(|set| set == *old)))
            };
            if let Some(old) = before.set(name).ok().filter(|old| !data.replaces_sets && !is_named(old))
                && let kept = ledger.name_for(old)
                && kept != name
            {
                let message = format!("you had another set called `{name}`, which is kept as `{kept}`");
                let help = format!("`sandtable modset remove {kept}` forgets it; with `--replace` it is not kept");
                data.diagnostics.push(Diagnostic::warning(Code::BadModSet, message).command_help(help));
                ledger.put_set(ModSet { name: kept, ..old.clone() });
            }
            Ok(set)
        })
    }

    /// Gives a set these packs, each in the version that it has there already. Without any, it is forgotten.
    /// A pack that leaves the set is installed, if its id would otherwise find nothing.
    pub fn edit_set(&mut self, name: &str, packs: &[String]) -> Outcome<ModSet> {
        self.transact(|data, ledger| {
            let old = ledger.set(name).cloned();
            let rescued = data.with_pins(ledger, name, false)?;
            let set = match packs {
                [] => ModSet { packs: Vec::new(), ..old.clone()? },
                _ => data.pin(ledger, name, packs, &data.with_pins(ledger, name, true)?)?,
            };
            ledger.sets.retain(|other| other.name != name || !packs.is_empty());
            for pin in old.iter().flat_map(|old| &old.packs) {
                let has_left = set.packs.iter().all(|kept| kept.id != pin.id);
                if let Some(pack) = rescued.pack(&pin.id).filter(|_| ledger.pack(&pin.id).is_none()) {
                    ledger.put_pack(Installed { dependency: pin.dependency || !has_left, ..pack.clone() });
                }
            }
            data.drop_unneeded(ledger);
            Ok(set)
        })
    }

    /// Moves a set to the versions that its ids now find.
    pub fn update_set(&mut self, name: &str) -> Outcome<ModSet> {
        self.transact(|data, ledger| {
            let packs: Vec<String> = ledger.set(name)?.chosen().map(|pin| pin.id.clone()).collect();
            data.pin(ledger, name, &packs, &data.with_pins(ledger, name, false)?)
        })
    }

    /// Forgets a set, and the versions that only it kept.
    pub fn remove_set(&mut self, name: &str) -> Outcome<ModSet> {
        self.transact(|_, ledger| {
            let set = ledger.set(name)?.clone();
            ledger.sets.retain(|other| other.name != name);
            Ok(set)
        })
    }

    /// Writes a set's file, and perhaps its zips beside it. `target` may be a folder. Gives the files, the set's first.
    pub fn export_set(&self, name: &str, target: &Path, with_packs: bool) -> Outcome<(ModSet, Vec<PathBuf>)> {
        let ledger = Ledger::read(&self.home)?;
        let set = ledger.set(name)?;
        let file = file_in(target, &set.file_name(), ModSet::EXTENSION);
        // A file that lists only what one of the user's sets has is no loss.
        let is_saved = |old: &[u8]| {
            let is_of = |set: &ModSet| MOD_SET.laid_out(&ModSet { name: name.into(), ..set.clone() }).as_bytes() == old;
            ledger.sets.iter().any(is_of)
        };
        let (mut found, mut files) = (FileAsRead::output_or(&file, is_saved)?, vec![file.clone()]);
        for stored in set.packs.iter().filter(|_| with_packs).filter_map(Pin::stored) {
            let archive = Archive::read(&stored.path(&self.home))?;
            let zip = file.with_file_name(archive.release.file_name());
            // A zip of the same files may have its checksum in an index.
            if !Archive::read(&zip).is_ok_and(|old| old.fingerprint == archive.fingerprint) {
                write_zip(&zip, &archive.release.id, &archive.zip()?)?;
            }
            files.push(zip);
        }
        found.replace_with_output(MOD_SET.laid_out(set).as_bytes())?;
        Ok((set.clone(), files))
    }

    /// Loads a saved set, or a set's file.
    pub fn review_set(&self, name: &str) -> Outcome<Review> {
        let ledger = Ledger::read(&self.home)?;
        let shelf = self.shelf(&ledger);
        let set = shelf.set(name).unwrap_or_else(|| ledger.set(name).cloned())?;
        let sources = if ModSet::is_named_by(name) { shelf.open_all(name) } else { shelf.open_saved(&set) };
        let mut loaded = load(sources, &shelf);
        loaded.diagnostics.retain(|problem| problem.code != Code::PatchConflict);
        let contests = loaded.game.map_or(Vec::new(), |game| game.content().contests());
        Ok(Review { set, contests, diagnostics: loaded.diagnostics, packs: loaded.content.packs.clone() })
    }

    /// A ledger whose ids find the set's own copies: all of them if they `prevail`, or else those that would find nothing.
    fn with_pins(&self, ledger: &Ledger, name: &str, prevail: bool) -> Outcome<Ledger> {
        let (mut ledger, holdings) = (ledger.clone(), self.holdings_by(ledger));
        for pin in ledger.set(name).map(|set| set.packs.clone()).unwrap_or_default() {
            match pin.stored().map(|stored| stored.path(&self.home)) {
                _ if !prevail && holdings.packs.contains_key(&pin.id) => {}
                Some(path) if storage::exists(&path) => {
                    let Archive { release, fingerprint, .. } = Archive::read(&path)?;
                    ledger.put_pack(Installed { release, fingerprint, dependency: true, index: None, url: pin.url });
                }
                Some(_) => {}
                None => ledger.packs.retain(|pack| pack.release.id != pin.id),
            }
        }
        Ok(ledger)
    }

    /// Ids are looked up in `source`.
    fn pin(&mut self, ledger: &mut Ledger, name: &str, packs: &[String], source: &Ledger) -> Outcome<ModSet> {
        if !is_kebab(name) {
            return bad_id(name).fail();
        }
        let shelf = self.shelf(source);
        let sources = packs.iter().flat_map(|pack| shelf.open_all(pack)).collect();
        let Some(loaded) = self.prove(name, &shelf, sources) else {
            let message = format!("the set `{name}` was not saved, as its packs do not load together");
            return Diagnostic::error(Code::BadModSet, message).fail();
        };
        let pin = |pack: &Pack| {
            let Release { id, version, .. } = Release::of(&pack.manifest);
            let archive = pack.files.location().map(Archive::read).transpose()?;
            archive.iter().try_for_each(|archive| self.put(archive))?;
            let fingerprint = archive.map(|archive| archive.fingerprint);
            let installed = ledger.packs.iter().map(|pack| (Some(&pack.fingerprint), &pack.url));
            let pinned = ledger.sets.iter().flat_map(|set| &set.packs).map(|pin| (pin.fingerprint.as_ref(), &pin.url));
            let url = installed
                .chain(pinned)
                .filter(|(digest, _)| *digest == fingerprint.as_ref())
                .find_map(|(_, url)| url.clone());
            Ok(Pin { dependency: !loaded.named.contains(&id), id, version, fingerprint, url })
        };
        let set =
            ModSet { name: name.into(), packs: loaded.content.packs.packs.iter().map(pin).collect::<Outcome<_>>()? };
        ledger.put_set(set.clone());
        Ok(set)
    }
}
