//! The indexes that a user has added, and what is in them.

use std::collections::{BTreeMap, BTreeSet};

use content::diagnostic::{Code, Diagnostic, Outcome, Severity, suggestion};
use content::pack::{Ledger, Release};
use semver::Version;

use super::DataFolder;
use super::address::{Address, Trail};
use super::index::{Index, Indexed};

/// A pack that an index has.
#[derive(Clone, Debug)]
pub struct IndexedPack {
    /// Its newest version, a pre-release only if it has no other.
    pub release: Release,
    /// Of that version's zip, in bytes.
    pub size: u64,
    /// All of them, the newest first.
    pub versions: Vec<Version>,
    /// The index's address.
    pub index: String,
    /// The version that its id finds here.
    pub installed: Option<Version>,
}

impl IndexedPack {
    /// Whether the index has a later version than the one that is here.
    pub fn is_update(&self) -> bool {
        self.installed.as_ref().is_some_and(|installed| *installed < self.release.version)
    }
}

/// The zips of one id, in the one index that speaks for it.
pub struct Listing {
    /// The index's address, as it is shown.
    pub index: String,
    pub trail: Trail,
    pub zips: Vec<Indexed>,
}

/// By id.
pub type Listings = BTreeMap<String, Listing>;

impl DataFolder {
    /// Reads an index, remembers its address, and gives that with the number of its packs.
    pub fn add_index(&mut self, typed: &str) -> Outcome<(String, usize)> {
        let address = Index::address(typed);
        let (index, _) = Index::fetch(&address, &self.downloader)?;
        self.transact(|_, ledger| {
            // One that is added again may have a new password.
            match ledger.indexes.iter_mut().find(|known| Address::of(known).to_string() == address.to_string()) {
                Some(known) => *known = address.in_full(),
                None => ledger.indexes.push(address.in_full()),
            }
            Ok((address.to_string(), index.packs.iter().map(|pack| &pack.release.id).collect::<BTreeSet<_>>().len()))
        })
    }

    /// Forgets an index, and gives its address. What came from it stays installed.
    pub fn remove_index(&mut self, typed: &str) -> Outcome<String> {
        let address = Index::address(typed).to_string();
        self.transact(|_, ledger| {
            let known: Vec<String> = ledger.indexes.iter().map(|index| Address::of(index).to_string()).collect();
            let Some(place) = known.iter().position(|known| *known == address || known == typed) else {
                let problem = Diagnostic::error(Code::BadIndex, format!("`{address}` is not one of your indexes"));
                return problem.help(suggestion::<String>("", &known).unwrap_or("you have added none".into())).fail();
            };
            Ok(Address::of(&ledger.indexes.remove(place)).to_string())
        })
    }

    /// The packs of all indexes that have every word in their id, name, description, authors or dependencies.
    pub fn search(&mut self, words: &[String]) -> Outcome<Vec<IndexedPack>> {
        let ledger = Ledger::read(&self.home)?;
        let (holdings, words) = (self.holdings_by(&ledger), words.join(" ").to_lowercase());
        let has_words = |text: String| words.split_whitespace().all(|word| text.to_lowercase().contains(word));
        let found = |(id, Listing { index, zips, .. }): (String, Listing)| {
            let newest = zips.iter().max_by_key(|zip| (zip.release.version.pre.is_empty(), &zip.release.version))?;
            let versions = zips.iter().map(|zip| zip.release.version.clone()).collect::<BTreeSet<_>>();
            let installed = holdings.packs.get(&id).map(|pack| pack.release.version.clone());
            let (release, versions) = (newest.release.clone(), versions.into_iter().rev().collect());
            let Release { name, description, authors, depends, .. } = &release;
            let texts = [&id, name, description].into_iter().chain(authors).chain(depends.keys());
            let is_match = has_words(texts.map(String::as_str).collect::<Vec<_>>().join(" "));
            is_match.then(|| IndexedPack { size: newest.size, release, versions, index, installed })
        };
        let mut found: Vec<IndexedPack> = self.listings(&ledger)?.into_iter().filter_map(found).collect();
        found.sort_by_cached_key(|IndexedPack { release, .. }| !has_words(format!("{} {}", release.id, release.name)));
        Ok(found)
    }

    pub(super) fn has_indexes(&self, ledger: &Ledger) -> bool {
        !(self.is_offline || (self.indexes.is_empty() && ledger.indexes.is_empty()))
    }

    /// An id belongs to the index that it was installed from, or else to the first that has it, so that a stranger's
    /// pack of the same id is never taken for an update. One index that cannot be read is a warning, and all an error.
    pub(super) fn listings(&mut self, ledger: &Ledger) -> Outcome<Listings> {
        let mut addresses: Vec<Address> = self.indexes.iter().map(|typed| Index::address(typed)).collect();
        let passing = addresses.len();
        addresses.extend(ledger.indexes.iter().map(|index| Address::of(index)));
        let names: Vec<String> = addresses.iter().map(Address::to_string).collect();
        let (mut listings, mut failures) = (Listings::new(), Vec::new());
        for (place, (address, name)) in addresses.iter().zip(&names).enumerate() {
            let (Index { packs }, trail) = match Index::fetch(address, &self.downloader) {
                Ok(fetched) => fetched,
                Err(problem) if place < passing => return Err(problem),
                Err(problem) => {
                    failures.push(*problem);
                    continue;
                }
            };
            for pack in packs {
                let source = ledger.pack(&pack.release.id).and_then(|installed| installed.index.as_ref());
                let source = source.map(|source| Address::of(source).to_string());
                if place < passing || source.is_none_or(|source| source == *name || !names.contains(&source)) {
                    let first = || Listing { index: name.clone(), trail: trail.clone(), zips: Vec::new() };
                    let listing = listings.entry(pack.release.id.clone()).or_insert_with(first);
                    listing.zips.extend((listing.index == *name).then_some(pack));
                }
            }
        }
        let last = if failures.len() == addresses.len() { failures.pop() } else { None };
        self.diagnostics
            .extend(failures.into_iter().map(|problem| Diagnostic { severity: Severity::Warning, ..problem }));
        last.map_or(Ok(listings), Diagnostic::fail)
    }
}
