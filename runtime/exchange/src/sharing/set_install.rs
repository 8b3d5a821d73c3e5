//! Installs someone else's set of mods: the very same files, in the same order.

use content::diagnostic::{Code, Diagnostic, Outcome, listed as in_words};
use content::pack::{Installed, Ledger, ModSet, Pin, bundled_releases};

use super::address::{Address, Link, Trail, first_of};
use super::archive::Archive;
use super::candidates::{Candidate, listed};
use super::install::Want;
use super::{DataFolder, Origin};

fn fits(pin: &Pin, offer: &Candidate) -> bool {
    let is_same = pin.fingerprint.is_none() || pin.fingerprint == offer.fingerprint;
    offer.release.id == pin.id && offer.release.version == pin.version && is_same
}

impl DataFolder {
    /// Whether an install has failed that following a set's links would mend.
    pub fn lacks_leave(&self) -> bool {
        self.lacks_leave
    }

    pub(super) fn install_set(
        &mut self,
        ledger: &mut Ledger,
        mut set: ModSet,
        file: &Trail,
        given: &[Candidate],
    ) -> Outcome<ModSet> {
        let (bundled, stock) = (bundled_releases(), self.stock(ledger));
        let (mut offered, mut lacking, mut found) = (None::<Vec<Candidate>>, Vec::new(), Vec::new());
        for pin in &mut set.packs {
            let link = pin.url.as_deref().map(Address::of).filter(|link| matches!(link, Address::Web(_)));
            // The set may be passed on from here.
            pin.url = link.as_ref().and_then(Address::public);
            let is_here = match pin.stored() {
                Some(stored) => self.has(&stored),
                None => bundled.iter().any(|release| release.id == pin.id),
            };
            if is_here {
                continue;
            }
            let kept =
                stock.of(&pin.id).iter().filter(|offer| pin.fingerprint.is_none() && offer.fingerprint.is_some());
            let mut offer = given.iter().chain(kept).find(|offer| fits(pin, offer)).cloned();
            let beside = file.beside(&format!("{}-{}.zip", pin.id, pin.version));
            offer = offer.or_else(|| first_of(&beside, |link| self.offer_at(link, pin)).ok());
            let link = link.filter(|_| self.follows_links).map(|address| Link { public: address.public(), address });
            if offer.is_none() && offered.is_none() {
                let listings =
                    self.listings(ledger).or_else(|problem| link.as_ref().map(|_| Default::default()).ok_or(problem));
                offered = Some(listed(listings?).collect());
            }
            offer = offer.or_else(|| offered.iter().flatten().find(|offer| fits(pin, offer)).cloned());
            let offer = match (offer, link) {
                (Some(offer), _) => offer,
                (None, Some(link)) => self.offer_at(&link, pin)?,
                (None, None) => {
                    lacking.push(pin.clone());
                    continue;
                }
            };
            let offer = self.take(&offer)?;
            (pin.fingerprint, pin.url) = (offer.fingerprint.clone(), pin.url.take().or(offer.url.clone()));
            found.push(offer);
        }
        if !lacking.is_empty() {
            let others: Vec<&Candidate> =
                offered.iter().flatten().chain(given).chain(stock.offers.values().flatten()).collect();
            let problem = want_of(&set, &lacking, &others);
            self.lacks_leave = problem.code == Code::Download;
            return problem.fail();
        }
        self.name_freely(ledger, &mut set);
        ledger.put_set(set.clone());
        let shelf = self.shelf(ledger);
        if self.prove(&set.name, &shelf, shelf.open_saved(&set)).is_none() {
            let message = format!("nothing was installed, as the packs of the set `{}` do not load together", set.name);
            return Diagnostic::error(Code::BadModSet, message).help("pass these errors on to whoever made it").fail();
        }
        self.adopt(ledger, &set, &found)?;
        Ok(set)
    }

    fn offer_at(&self, Link { address, public }: &Link, pin: &Pin) -> Outcome<Candidate> {
        match self.want_file(address, None)? {
            Want::Given(offer) if fits(pin, &offer) => Ok(Candidate { url: public.clone(), ..*offer }),
            _ => {
                Diagnostic::error(Code::Checksum, format!("`{address}` is not the set's `{}` {}", pin.id, pin.version))
                    .help("it has changed since the set was made; ask for the zip, or for a newer set")
                    .fail()
            }
        }
    }

    /// A set of the user's own is never lost to a stranger's of the same name.
    fn name_freely(&mut self, ledger: &Ledger, set: &mut ModSet) {
        let name = ledger.name_for(set);
        if !self.replaces_sets && name != set.name {
            let message = format!("you have another set called `{}`, so this one is `{name}`", set.name);
            self.diagnostics.push(
                Diagnostic::warning(Code::BadModSet, message).command_help("`--replace` puts it in the other's place"),
            );
            set.name = name;
        }
    }

    /// Lets ids find the set's packs too, where that takes the place of nothing.
    fn adopt(&self, ledger: &mut Ledger, set: &ModSet, found: &[Candidate]) -> Outcome<()> {
        for (pin, stored) in set.packs.iter().filter_map(|pin| Some((pin, pin.stored()?))) {
            let (holdings, archive) = (self.holdings_by(ledger), Archive::read(&stored.path(&self.home))?);
            let is_free = holdings.packs.get(&pin.id).is_none_or(|pack| {
                pack.origin == Origin::Dependency && ledger.pack(&pin.id).is_some_and(|pack| pack.stored() == stored)
            });
            if is_free && holdings.satisfies(&archive.release) {
                let index = found.iter().find(|offer| fits(pin, offer)).and_then(|offer| offer.index.clone());
                let index = index.or_else(|| ledger.pack(&pin.id)?.index.clone());
                let Archive { release, fingerprint, .. } = archive;
                ledger.put_pack(Installed {
                    release,
                    fingerprint,
                    dependency: pin.dependency,
                    index,
                    url: pin.url.clone(),
                });
            }
        }
        self.drop_unneeded(ledger);
        Ok(())
    }
}

/// With the code `download` if following the set's links would do.
fn want_of(set: &ModSet, lacking: &[Pin], others: &[&Candidate]) -> Diagnostic {
    let packs = in_words(lacking.iter().map(|pin| format!("`{}` {}", pin.id, pin.version)));
    let link = |pin: &Pin| Address::of(pin.url.as_ref()?).public();
    if let Some(links) = lacking.iter().map(link).collect::<Option<Vec<String>>>() {
        let message = format!("the set `{}` needs {packs}, and says to download {}", set.name, in_words(links));
        return Diagnostic::error(Code::Download, message)
            .command_help("add `--download` to allow that, or add an index that has them");
    }
    let is_twin =
        |pin: &&Pin| others.iter().any(|offer| offer.release.id == pin.id && offer.release.version == pin.version);
    let twin = lacking
        .iter()
        .find(is_twin)
        .map(|pin| format!("; the `{}` {} that was found has other files", pin.id, pin.version));
    let message = format!("the set `{}` needs {packs}, which cannot be found{}", set.name, twin.unwrap_or_default());
    Diagnostic::error(Code::MissingPack, message).command_help(
        "ask for the zips, which `sandtable modset export --with-packs` writes, and put them beside the set's file",
    )
}
