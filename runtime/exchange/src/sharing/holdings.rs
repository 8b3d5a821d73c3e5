//! All that a data folder has.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use content::diagnostic::Outcome;
use content::pack::{Digest, Files, Ledger, ModSet, Pin, Release, bundled_releases};

use super::DataFolder;
use super::address::Address;

/// How a pack came to be here.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// Inside the program.
    Bundled,
    /// The user copied it into `packs/`, here.
    Placed(PathBuf),
    /// The user asked for it.
    Installed,
    /// It was installed because another needs it.
    Dependency,
}

/// The pack that an id finds.
#[derive(Clone, Debug)]
pub struct Holding {
    /// What its manifest says.
    pub release: Release,
    /// How it came to be here.
    pub origin: Origin,
    /// Of an installed one.
    fingerprint: Option<Digest>,
}

impl Holding {
    /// Whether a set has this very copy, as far as can be told without reading it.
    pub fn is_pinned_by(&self, pin: &Pin) -> bool {
        self.release.version == pin.version && (self.fingerprint.is_none() || self.fingerprint == pin.fingerprint)
    }
}

/// All that a data folder has.
#[derive(Clone, Debug, Default)]
pub struct Holdings {
    /// By id.
    pub packs: BTreeMap<String, Holding>,
    /// By name.
    pub sets: Vec<ModSet>,
    /// Their addresses, in the order that they were added.
    pub indexes: Vec<String>,
}

impl Holdings {
    /// The ids of these packs and of all that they depend on, however indirectly.
    pub fn needs<'a>(&'a self, ids: impl IntoIterator<Item = &'a str>) -> BTreeSet<&'a str> {
        let (mut waiting, mut found) = (Vec::from_iter(ids), BTreeSet::new());
        while let Some(id) = waiting.pop() {
            let pack = self.packs.get(id).filter(|_| !found.contains(id));
            waiting.extend(pack.into_iter().flat_map(|pack| pack.release.depends.keys()).map(String::as_str));
            found.insert(id);
        }
        found
    }

    /// The game that a pack is, or is a mod of.
    pub fn game_of<'a>(&'a self, release: &'a Release) -> Option<&'a Release> {
        let needed = self.needs(release.depends.keys().map(String::as_str));
        let needed = needed.into_iter().filter_map(|id| self.packs.get(id)).map(|pack| &pack.release);
        needed.chain([release]).find(|release| release.engine.is_some())
    }

    /// The packs that the user asked for or placed.
    pub(super) fn wanted(&self) -> impl Iterator<Item = &Release> {
        let is_wanted = |pack: &&Holding| matches!(pack.origin, Origin::Installed | Origin::Placed(_));
        self.packs.values().filter(is_wanted).map(|pack| &pack.release)
    }

    /// Whether a pack of these is one that `release` can use, for each that it depends on.
    pub(super) fn satisfies(&self, release: &Release) -> bool {
        release
            .depends
            .iter()
            .all(|(id, range)| self.packs.get(id).is_some_and(|pack| range.admits(&pack.release.version)))
    }
}

impl DataFolder {
    /// What is here now. A placed pack that cannot be read is left out.
    pub fn holdings(&self) -> Outcome<Holdings> {
        Ok(self.holdings_by(&Ledger::read(&self.home)?))
    }

    pub(super) fn holdings_by(&self, ledger: &Ledger) -> Holdings {
        let shelf = self.shelf(ledger);
        let bundled = bundled_releases().into_iter().map(|release| (release, Origin::Bundled));
        let installed = ledger
            .packs
            .iter()
            .map(|pack| (pack.release.clone(), if pack.dependency { Origin::Dependency } else { Origin::Installed }));
        let placed = shelf.ids().into_iter().filter_map(|id| {
            let path = shelf.placed(&id)?;
            let release = Release::of_files(&Files::open(&path).ok()?).ok().filter(|release| release.id == id)?;
            Some((release, Origin::Placed(path)))
        });
        let holding = |(release, origin): (Release, Origin)| {
            let installed = ledger.pack(&release.id).filter(|_| !matches!(origin, Origin::Placed(_)));
            (
                release.id.clone(),
                Holding { fingerprint: installed.map(|pack| pack.fingerprint.clone()), release, origin },
            )
        };
        Holdings {
            packs: bundled.chain(installed).chain(placed).map(holding).collect(),
            sets: ledger.sets.clone(),
            indexes: ledger.indexes.iter().map(|index| Address::of(index).to_string()).collect(),
        }
    }
}
