//! `install`: from what the user typed to a ledger that has it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use content::diagnostic::{Code, Diagnostic, Outcome, quoted};
use content::limits::ZIP_BYTES;
use content::pack::{Digest, Ledger, MANIFEST, MOD_SET, ModSet, Range, decode, is_kebab, unreadable};
use platform::storage;
use semver::Version;

use super::address::{Address, Trail};
use super::archive::Archive;
use super::candidates::{Candidate, Candidates};
use super::data_folder::load;
use super::download::Expected;
use super::solve::{Need, VersionProblem};
use super::{DataFolder, Origin, Receipt, is_link};

pub enum Want {
    Listed(String, Range),
    Given(Box<Candidate>),
    /// With where its file is.
    Set(ModSet, Trail),
}

/// `ID` or `ID@RANGE`. A whole version means just that one.
fn by_id(typed: &str) -> Option<Outcome<Want>> {
    let (id, range) = typed.split_once('@').unwrap_or((typed, "*"));
    let range = range.parse::<Version>().map(|version| Range::only(&version)).or_else(|_| range.to_owned().try_into());
    let mistyped =
        |message: String| Diagnostic::error(Code::BadVersion, message).command_help("write `ID@1.2.0`, or `ID@^1.2`");
    is_kebab(id).then(|| Ok(Want::Listed(id.into(), range.map_err(mistyped)?)))
}

/// Unzipping often puts a pack's folder inside another.
fn pack_at(path: &Path) -> PathBuf {
    if path.ends_with(MANIFEST) {
        return path.parent().filter(|folder| *folder != "").unwrap_or(Path::new(".")).to_owned();
    }
    let inner = storage::entries(path);
    match <[PathBuf; 1]>::try_from(Vec::from_iter(inner.filter(|inner| storage::is_file(&inner.join(MANIFEST))))) {
        Ok([only]) if !storage::exists(&path.join(MANIFEST)) => only,
        _ => path.to_owned(),
    }
}

impl DataFolder {
    /// Installs zips, folders, links, ids and sets of mods, with all that they need: all of them, or none.
    pub fn install(&mut self, typed: &[String]) -> Outcome<Receipt> {
        let (mut given, mut sets, mut needs) = (Vec::<Candidate>::new(), Vec::new(), BTreeMap::new());
        let mut wants = Vec::new();
        for name in typed {
            match is_link(name) {
                true => wants.extend(self.unwrap(name)?.offers().map(|offer| Want::Given(offer.into()))),
                false => wants.push(self.want(name)?),
            }
        }
        for want in wants {
            let (id, range) = match want {
                Want::Set(set, trail) => {
                    sets.push((set, trail));
                    continue;
                }
                Want::Listed(id, range) => (id, range),
                Want::Given(offer) if given.iter().any(|other| other.stored() == offer.stored()) => continue,
                Want::Given(offer) => {
                    given.push(*offer.clone());
                    (offer.release.id, Range::ANY)
                }
            };
            if needs.insert(id.clone(), Need::Asked(range)).is_some() {
                let problem = Diagnostic::error(Code::PackConflict, format!("`{id}` is named twice"));
                return problem.help("an id finds one version; install the one that you want").fail();
            }
        }
        self.transact(|data, ledger| {
            let before = ledger.clone();
            let asked: Vec<String> = needs.keys().cloned().collect();
            let sets = sets.into_iter().map(|(set, trail)| data.install_set(ledger, set, &trail, &given));
            let sets = sets.collect::<Outcome<_>>()?;
            if !needs.is_empty() {
                data.install_packs(ledger, needs, &given)?;
            }
            Ok(Receipt { asked, changes: data.changes(&before, ledger), sets, held: Vec::new() })
        })
    }

    pub(super) fn want(&self, typed: &str) -> Outcome<Want> {
        let (link, sha256) = match typed.split_once("#sha256=") {
            Some((link, sum)) => (
                link,
                Some(Digest::try_from(sum.to_owned()).map_err(|fault| Diagnostic::error(Code::Checksum, fault))?),
            ),
            None => (typed, None),
        };
        let address = Address::of(link);
        if let Address::Disk(path) = &address {
            if !storage::is_file(path)
                && !storage::exists(&path.join(MANIFEST))
                && !storage::exists(&pack_at(path).join(MANIFEST))
            {
                if let Some(want) = by_id(typed) {
                    return want;
                }
                if !storage::exists(path) {
                    let help = "name a zip, a folder, a `.modset` file, a link that starts with `https://`, or an id";
                    return unreadable(typed, "there is no such file or folder").help(help).fail();
                }
            }
            if !storage::is_file(path) || path.ends_with(MANIFEST) {
                return Ok(Want::Given(Candidate::given(Archive::read(&pack_at(path))?, &address).into()));
            }
        }
        self.want_file(&address, sha256.as_ref())
    }

    /// A zip, or a set's file.
    pub(super) fn want_file(&self, address: &Address, sha256: Option<&Digest>) -> Outcome<Want> {
        let (bytes, trail) = self.downloader.fetch(address, Expected { limit: ZIP_BYTES, sha256 })?;
        let name = address.to_string();
        if !bytes.starts_with(b"PK") {
            let source = decode(name.clone(), bytes.clone(), &mut Vec::new());
            let is_page = source.text().trim_start().starts_with('<');
            if !is_page && (ModSet::is_named_by(&name) || MOD_SET.claims(source.text())) {
                return Ok(Want::Set(ModSet::parse(&source)?, trail));
            }
            if super::index::INDEX.claims(source.text()) {
                let help = format!("run `sandtable index add {name}`, and then `sandtable search`");
                return unreadable(&name, "it is an index, and not a pack").command_help(help).fail();
            }
        }
        Ok(Want::Given(Candidate::given(Archive::unzip(&name, &bytes)?, address).into()))
    }

    /// An index is asked only for an id, or for a dependency that is not here.
    fn install_packs(
        &mut self,
        ledger: &mut Ledger,
        asked: BTreeMap<String, Need>,
        given: &[Candidate],
    ) -> Outcome<()> {
        let shelf = self.shelf(ledger);
        if let Some((id, path)) = asked.keys().find_map(|id| Some((id, shelf.placed(id)?))) {
            let message = format!("`{id}` was put in `{}` by hand, and would hide the one installed", path.display());
            return Diagnostic::error(Code::Unwritable, message).help("move that copy away first").fail();
        }
        // A damaged zip is not to be offered, so that installing again mends it.
        for stored in ledger.stored().filter(|stored| asked.contains_key(&stored.id) && !self.has(stored)) {
            let _ = storage::remove(&stored.path(&self.home));
        }
        let mut stock = self.stock(ledger);
        let choose = |stock: &mut Candidates| {
            given.iter().for_each(|offer| stock.insist_on(offer.clone()));
            choose(stock, asked.clone(), &|id| asked.contains_key(id))
        };
        let chosen = match choose(&mut stock) {
            Ok(chosen) if asked.len() == given.len() => Ok(chosen),
            chosen if !self.has_indexes(ledger) => chosen,
            _ => {
                stock.add_listings(self.listings(ledger)?);
                choose(&mut stock)
            }
        };
        let chosen = chosen.map_err(|mut problem| {
            problem.message = format!("nothing was installed: {}", problem.message);
            problem
        })?;
        self.settle(ledger, &chosen, &asked.into_keys().collect())
    }

    /// Makes the ledger find the chosen versions, and makes sure that all which they touch still loads.
    pub(super) fn settle(
        &mut self,
        ledger: &mut Ledger,
        chosen: &[Candidate],
        asked: &BTreeSet<String>,
    ) -> Outcome<()> {
        let before = ledger.clone();
        let old_shelf = self.shelf(&before);
        for offer in chosen.iter().filter(|offer| old_shelf.placed(&offer.release.id).is_none()) {
            let (id, old) = (&offer.release.id, before.pack(&offer.release.id));
            match self.take(offer)?.installed(!asked.contains(id) && old.is_none_or(|old| old.dependency)) {
                Some(mut pack) => {
                    if let Some(old) = old.filter(|old| old.fingerprint == pack.fingerprint) {
                        (pack.index, pack.url) = (pack.index.or(old.index.clone()), pack.url.or(old.url.clone()));
                    }
                    ledger.put_pack(pack);
                }
                None => ledger.packs.retain(|pack| pack.release.id != *id),
            }
        }
        self.drop_unneeded(ledger);
        let (changes, holdings, shelf) = (self.changes(&before, ledger), self.holdings_by(ledger), self.shelf(ledger));
        let is_changed = |id: &str| changes.iter().any(|change| change.id == id);
        for release in holdings.wanted() {
            let id = release.id.as_str();
            let changed: Vec<&str> = holdings.needs([id]).into_iter().filter(|id| is_changed(id)).collect();
            let loaded_before = || load(old_shelf.find(id).into_iter().collect(), &old_shelf).game.is_some();
            if changed.is_empty() || !(is_changed(id) || loaded_before()) {
                continue;
            }
            if self.prove(id, &shelf, shelf.find(id).into_iter().collect()).is_none() {
                let message = match is_changed(id) {
                    true => format!("nothing was changed, as {release} does not load"),
                    false => format!(
                        "nothing was changed, as your {release} would not load with the new {}",
                        quoted(changed)
                    ),
                };
                let help =
                    "pass these errors on to its author; until they are mended, `ID@VERSION` names another version";
                return Diagnostic::error(Code::Unsolvable, message).command_help(help).fail();
            }
        }
        Ok(())
    }

    pub(super) fn drop_unneeded(&self, ledger: &mut Ledger) {
        let holdings = self.holdings_by(ledger);
        let needed = holdings.needs(holdings.wanted().map(|release| release.id.as_str()));
        ledger.packs.retain(|pack| !pack.dependency || needed.contains(pack.release.id.as_str()));
    }
}

/// Versions that meet `needs` and leave what is installed working. A pack that is broken already holds nothing up.
pub fn choose(
    stock: &Candidates,
    mut needs: BTreeMap<String, Need>,
    is_eager: &dyn Fn(&str) -> bool,
) -> Outcome<Vec<Candidate>> {
    let holdings = &stock.holdings;
    let is_whole = |id: &str| {
        let is_offered = |version: &Version| stock.of(id).iter().any(|offer| offer.release.version == *version);
        holdings
            .packs
            .get(id)
            .is_some_and(|pack| is_offered(&pack.release.version) && holdings.satisfies(&pack.release))
    };
    let mut broken = Vec::new();
    for (id, pack) in holdings.packs.iter().filter(|(id, _)| !needs.contains_key(*id)).collect::<Vec<_>>() {
        let version = pack.release.version.clone();
        match pack.origin {
            Origin::Dependency if !is_eager(id) => {}
            Origin::Bundled | Origin::Dependency => drop(needs.insert(id.clone(), Need::NotBelow(version))),
            _ if holdings.needs([id.as_str()]).into_iter().all(is_whole) => {
                drop(needs.insert(id.clone(), Need::Kept(version)))
            }
            _ => broken.extend(is_eager(id).then_some((id, Need::Kept(version)))),
        }
    }
    let mut puzzle = VersionProblem { stock, needs, is_eager };
    let mut chosen = puzzle.solve()?;
    for (id, need) in broken {
        puzzle.needs.insert(id.clone(), need);
        match puzzle.solve() {
            Ok(mended) => chosen = mended,
            Err(_) => drop(puzzle.needs.remove(id)),
        }
    }
    Ok(chosen.into_iter().cloned().collect())
}
