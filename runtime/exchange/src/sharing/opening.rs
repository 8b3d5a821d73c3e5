//! Loads one version of a pack for looking at, wherever it is and whatever it needs, without installing anything.

use std::collections::BTreeMap;

use content::diagnostic::{Code, Diagnostic, Outcome};
use content::pack::{Files, Ledger, Pack, Range, Release};
use game::{Game, Loaded};

use super::DataFolder;
use super::address::Address;
use super::archive::Archive;
use super::candidates::Candidate;
use super::data_folder::load;
use super::download::DownloadProgress;
use super::install::Want;
use super::solve::{Need, VersionProblem};

/// A pack, and the game that it makes with its dependencies.
pub struct Opened {
    pub pack: Pack,
    pub game: Game,
}

impl Opened {
    /// The pack is the last that was named.
    pub fn of(loaded: &Loaded) -> Option<Self> {
        let packs = &loaded.content.packs;
        Some(Self { pack: packs.packs.get(packs.index_of(loaded.named.last()?)?)?.clone(), game: loaded.game.clone()? })
    }
}

impl DataFolder {
    /// `others` are loaded with it. Indexes are asked only for what is not here.
    pub(super) fn open(&mut self, name: &str, others: &[String]) -> Outcome<Opened> {
        let ledger = Ledger::read(&self.home)?;
        let shelf = self.shelf(&ledger);
        let files = match (shelf.open(name), name.contains("://")) {
            (Err(problem), is_link) if problem.code == Code::MissingPack && (is_link || self.has_indexes(&ledger)) => {
                match self.want(name)? {
                    Want::Given(offer) => self.files_of(&offer)?,
                    Want::Listed(id, range) => self.gather(&ledger, &id, range, None)?.pop().ok_or(problem)?,
                    Want::Set(..) => return Err(problem),
                }
            }
            (files, _) => files?,
        };
        let name = Address::of(name);
        self.downloader.tell(DownloadProgress::Checking(name.to_string()));
        let named = || others.iter().flat_map(|other| shelf.open_all(other)).chain([Ok(files.clone())]);
        let mut loaded = load(named().collect(), &shelf);
        let is_lack = |problem: &Diagnostic| matches!(problem.code, Code::MissingPack | Code::VersionMismatch);
        if loaded.game.is_none()
            && loaded.diagnostics.iter().any(is_lack)
            && let Ok(release) = Release::of_files(&files)
            && let Ok(mut needed) = self.gather(&ledger, &release.id.clone(), Range::ANY, Some(release))
        {
            needed.retain(|files| Release::of_files(files).is_ok_and(|release| !loaded.named.contains(&release.id)));
            loaded = load(needed.into_iter().map(Ok).chain(named()).collect(), &shelf);
        }
        self.diagnostics.extend(loaded.diagnostics.iter().filter(|problem| problem.is_error()).cloned());
        let help = "mend its errors first; give what it depends on with `--pack`";
        let failure = Diagnostic::error(Code::Unreadable, format!("`{name}` does not load"));
        Opened::of(&loaded).ok_or(failure.command_help(help).into())
    }

    /// Given a pack's release, its dependencies. Otherwise just the pack.
    fn gather(&mut self, ledger: &Ledger, id: &str, range: Range, own: Option<Release>) -> Outcome<Vec<Files>> {
        let (mut stock, needs) = (self.stock(ledger), BTreeMap::from([(id.to_owned(), Need::Asked(range))]));
        let choose = |stock: &mut super::candidates::Candidates| {
            own.iter().for_each(|own| stock.insist_on(Candidate::here(own.clone(), None)));
            let chosen = VersionProblem { stock, needs: needs.clone(), is_eager: &|_| false }.solve()?;
            Ok(chosen
                .into_iter()
                .filter(|offer| (offer.release.id == id) == own.is_none())
                .cloned()
                .collect::<Vec<_>>())
        };
        let chosen: Outcome<_> = choose(&mut stock).or_else(|problem: Box<Diagnostic>| {
            if !self.has_indexes(ledger) {
                return Err(problem);
            }
            stock.add_listings(self.listings(ledger)?);
            choose(&mut stock)
        });
        chosen?.iter().map(|offer| self.files_of(offer)).collect()
    }

    fn files_of(&self, offer: &Candidate) -> Outcome<Files> {
        match (self.obtain(offer)?, offer.stored()) {
            (Some((archive, _)), _) => archive.files(),
            (None, Some(stored)) => Archive::read(&stored.path(&self.home))?.files(),
            (None, None) => {
                self.shelf(&Ledger::default()).open(&format!("{}@{}", offer.release.id, offer.release.version))
            }
        }
    }
}
