//! `update` and `remove`.

use std::collections::{BTreeMap, BTreeSet};

use content::diagnostic::{Code, Diagnostic, Outcome, quoted, suggestion};
use content::pack::{Ledger, Range};

use super::candidates::Candidates;
use super::install::choose;
use super::solve::Need;
use super::{DataFolder, HeldBack, Holdings, Origin, Receipt};

impl DataFolder {
    /// Moves these packs, or without any all that were installed, to the newest versions that fit together.
    pub fn update(&mut self, ids: &[String]) -> Outcome<Receipt> {
        self.transact(|data, ledger| {
            let (before, mut stock) = (ledger.clone(), data.stock(ledger));
            ids.iter().try_for_each(|id| must_be_installed(id, &before, &stock.holdings, "updated"))?;
            if !data.has_indexes(ledger) {
                let help = "add one with `sandtable index add ADDRESS`, or `install` the newer zip or link";
                let warning = Diagnostic::warning(Code::BadIndex, "you have no index to look for updates in");
                data.diagnostics.push(warning.command_help(help));
                return Ok(Receipt::default());
            }
            stock.add_listings(data.listings(ledger)?);
            let is_eager =
                |id: &str| before.pack(id).is_some() && (ids.is_empty() || ids.iter().any(|named| named == id));
            data.settle(ledger, &choose(&stock, BTreeMap::new(), &is_eager)?, &BTreeSet::new())?;
            stock.holdings = data.holdings_by(ledger);
            let held =
                stock.holdings.packs.keys().filter(|id| is_eager(id)).filter_map(|id| held(&stock, id)).collect();
            Ok(Receipt { changes: data.changes(&before, ledger), held, ..Receipt::default() })
        })
    }

    /// Removes these packs, and the dependencies that nothing else needs.
    pub fn remove(&mut self, ids: &[String]) -> Outcome<Receipt> {
        self.transact(|data, ledger| {
            let (before, old) = (ledger.clone(), data.holdings_by(ledger));
            ids.iter().try_for_each(|id| must_be_installed(id, &before, &old, "removed"))?;
            ledger.packs.retain(|pack| !ids.contains(&pack.release.id));
            data.drop_unneeded(ledger);
            let new = data.holdings_by(ledger);
            let is_stranded = |id: &&str| {
                new.packs.get(*id).is_some_and(|pack| old.satisfies(&pack.release) && !new.satisfies(&pack.release))
            };
            let wanted = new.wanted().map(|release| release.id.as_str());
            let users: Vec<&str> = wanted.filter(|id| new.needs([*id]).iter().any(is_stranded)).collect();
            if !users.is_empty() {
                let needed = old.needs(users.iter().copied());
                let needed = quoted(ids.iter().filter(|id| needed.contains(id.as_str())));
                let message = format!("nothing was removed, as {} cannot do without {needed}", quoted(&users));
                let help = format!("remove them together: `sandtable remove {} {}`", users.join(" "), ids.join(" "));
                return Diagnostic::error(Code::StillNeeded, message).command_help(help).fail();
            }
            Ok(Receipt { changes: data.changes(&before, ledger), ..Receipt::default() })
        })
    }
}

fn held(stock: &Candidates, id: &str) -> Option<HeldBack> {
    let versions = stock.of(id).iter().map(|offer| &offer.release.version);
    let current = &stock.holdings.packs.get(id)?.release.version;
    let newest = versions.filter(|version| version.pre.is_empty() && *version > current).max()?;
    let needs = BTreeMap::from([(id.to_owned(), Need::Asked(Range::only(newest)))]);
    let other = || format!("another pack would have to go back, which `sandtable install {id}@{newest}` allows");
    let reason = choose(stock, needs, &|_| false).map_or_else(|problem| problem.message, |_| other());
    Some(HeldBack { id: id.into(), newest: newest.clone(), reason })
}

fn must_be_installed(id: &str, ledger: &Ledger, holdings: &Holdings, done: &str) -> Outcome<()> {
    let refuse = |reason: String| Diagnostic::error(Code::MissingPack, format!("`{id}` cannot be {done}: {reason}"));
    match holdings.packs.get(id).map(|pack| &pack.origin) {
        _ if ledger.pack(id).is_some() => return Ok(()),
        Some(Origin::Placed(path)) => refuse(format!("it was put in `{}` by hand", path.display()))
            .help("that may be the only copy, so move or delete it yourself"),
        Some(_) => refuse("it is built into Sandtable".into()).help("a built-in pack has no effect until it is named"),
        None if ledger.set(id).is_ok() => {
            refuse("it is a set of mods".into()).command_help("see `sandtable help modset`")
        }
        None => refuse("it is not installed".into())
            .maybe_help(suggestion(id, ledger.packs.iter().map(|pack| &pack.release.id))),
    }
    .fail()
}
