//! Every version of every pack that could be had.

use std::collections::BTreeMap;
use std::rc::Rc;

use content::diagnostic::{Code, Diagnostic, Outcome};
use content::limits::ZIP_BYTES;
use content::pack::{Digest, Installed, Ledger, Release, Stored, bundled_releases};
use platform::storage;

use super::address::{Address, Link, first_of};
use super::archive::Archive;
use super::download::Expected;
use super::indexes::{Listing, Listings};
use super::{DataFolder, Holdings, Origin};

#[derive(Clone)]
pub struct Candidate {
    pub release: Release,
    /// `None` for what is bundled or placed, and so never goes in the store.
    pub fingerprint: Option<Digest>,
    pub index: Option<String>,
    pub url: Option<String>,
    pub source: CandidateSource,
}

#[derive(Clone)]
pub enum CandidateSource {
    Here,
    Given(Rc<Archive>),
    /// Where the zip may be, and its checksum.
    Listed(Vec<Link>, Digest),
}

impl Candidate {
    pub fn here(release: Release, fingerprint: Option<Digest>) -> Self {
        Self { release, fingerprint, index: None, url: None, source: CandidateSource::Here }
    }

    pub fn given(archive: Archive, address: &Address) -> Self {
        let here = Self::here(archive.release.clone(), Some(archive.fingerprint.clone()));
        Self { url: address.public(), source: CandidateSource::Given(archive.into()), ..here }
    }

    pub fn stored(&self) -> Option<Stored> {
        Some(Stored::of(&self.release, self.fingerprint.as_ref()?))
    }

    pub fn installed(&self, dependency: bool) -> Option<Installed> {
        let Self { release, fingerprint, index, url, .. } = self.clone();
        Some(Installed { release, fingerprint: fingerprint?, dependency, index, url })
    }
}

pub struct Candidates {
    /// For each id, one offer of each version, the oldest first.
    pub offers: BTreeMap<String, Vec<Candidate>>,
    pub holdings: Holdings,
    /// Whether any index was read.
    pub has_listings: bool,
}

impl Candidates {
    pub fn of(&self, id: &str) -> &[Candidate] {
        self.offers.get(id).map_or(&[], Vec::as_slice)
    }

    /// The first offer of a version stands.
    fn add(&mut self, offer: Candidate) {
        let is_placed =
            self.holdings.packs.get(&offer.release.id).is_some_and(|pack| matches!(pack.origin, Origin::Placed(_)));
        let offers = self.offers.entry(offer.release.id.clone()).or_default();
        if let Err(place) = offers.binary_search_by(|known| known.release.version.cmp(&offer.release.version))
            && (offers.is_empty() || !is_placed)
        {
            offers.insert(place, offer);
        }
    }

    /// Makes it the only offer of its id.
    pub fn insist_on(&mut self, offer: Candidate) {
        self.offers.insert(offer.release.id.clone(), vec![offer]);
    }

    pub fn add_listings(&mut self, listings: Listings) {
        self.has_listings = true;
        listed(listings).for_each(|offer| self.add(offer));
    }
}

pub fn listed(listings: Listings) -> impl Iterator<Item = Candidate> {
    listings.into_values().flat_map(|Listing { index, trail, zips }| {
        zips.into_iter().map(move |zip| {
            let links = trail.beside(&zip.file);
            // Which of several is the right one shows only when it is fetched.
            let url = if let [only] = links.as_slice() { only.public.clone() } else { None };
            let (index, source) = (Some(index.clone()), CandidateSource::Listed(links, zip.sha256));
            Candidate { release: zip.release, fingerprint: Some(zip.fingerprint), index, url, source }
        })
    })
}

impl DataFolder {
    /// What can be had without asking an index.
    pub(super) fn stock(&self, ledger: &Ledger) -> Candidates {
        let holdings = self.holdings_by(ledger);
        let placed = holdings.packs.values().filter(|pack| matches!(pack.origin, Origin::Placed(_)));
        let placed: Vec<Candidate> = placed.map(|pack| Candidate::here(pack.release.clone(), None)).collect();
        let installed =
            ledger.packs.iter().filter(|pack| storage::exists(&pack.stored().path(&self.home))).cloned().map(
                |Installed { release, fingerprint, index, url, .. }| Candidate {
                    index,
                    url,
                    ..Candidate::here(release, Some(fingerprint))
                },
            );
        let bundled = bundled_releases().into_iter().map(|release| Candidate::here(release, None));
        let mut stock = Candidates { offers: BTreeMap::new(), holdings, has_listings: false };
        placed.into_iter().chain(installed).chain(bundled).for_each(|offer| stock.add(offer));
        for pin in ledger.sets.iter().flat_map(|set| &set.packs) {
            let is_new = stock.of(&pin.id).iter().all(|known| known.release.version != pin.version);
            if let Some(Ok(kept)) =
                pin.stored().filter(|_| is_new).map(|stored| Archive::read(&stored.path(&self.home)))
            {
                stock.add(Candidate { url: pin.url.clone(), ..Candidate::here(kept.release, Some(kept.fingerprint)) });
            }
        }
        stock
    }

    /// The files of an offer that is not here yet, and the link to them that may be passed on.
    pub(super) fn obtain(&self, offer: &Candidate) -> Outcome<Option<(Rc<Archive>, Option<String>)>> {
        let (links, sha256) = match &offer.source {
            CandidateSource::Here => return Ok(None),
            CandidateSource::Given(archive) => return Ok(Some((archive.clone(), offer.url.clone()))),
            CandidateSource::Listed(links, sha256) => (links, Some(sha256)),
        };
        first_of(links, |Link { address, public }| {
            let (zip, _) = self.downloader.fetch(address, Expected { limit: ZIP_BYTES, sha256 })?;
            let archive = Archive::unzip(&address.to_string(), &zip)?;
            if Some(archive.stored()) != offer.stored() || archive.release.depends != offer.release.depends {
                let message = format!("`{address}` is not the {} that its index describes", offer.release);
                return Diagnostic::error(Code::Checksum, message)
                    .command_help("whoever hosts it should run `sandtable index` again")
                    .fail();
            }
            Ok(Some((archive.into(), public.clone())))
        })
    }

    /// Brings an offer into the store, and gives it with the link that it came by.
    pub(super) fn take(&mut self, offer: &Candidate) -> Outcome<Candidate> {
        let is_here =
            matches!(offer.source, CandidateSource::Listed(..)) && offer.stored().is_some_and(|zip| self.has(&zip));
        let Some((archive, url)) = (if is_here { None } else { self.obtain(offer)? }) else { return Ok(offer.clone()) };
        self.diagnostics.extend(archive.warnings.iter().cloned());
        self.put(&archive)?;
        Ok(Candidate { url, ..offer.clone() })
    }
}
