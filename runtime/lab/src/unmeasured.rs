//! What took no part in a sweep's battles, so that its figures say nothing of it.

use std::collections::BTreeSet;

use battle::AccountKey;
use content::diagnostic::{Code, Diagnostic, quoted};
use content::pack::bare;
use content::{Content, Entry, SPECIALS, Value};
use game::Game;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::brief::Brief;
use super::stock::{FACTIONS, pieces_and_price, short, usable};
use super::sweep::SweepDesign;
use super::tally::{Figure, Tally};
use super::venue::settings_of;

/// The kinds whose entries take part only through the pieces that have them.
const PARTS: [&str; 3] = ["hulls", "weapons", "chassis"];
const MOST_CHANGES: usize = 500;
pub(super) const NO_DIFFERENCE: &str = "no battle went differently because of it";

/// Something that the figures say nothing of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unmeasured {
    /// Such as `ships.lancer`, or `specials.mortar.orders.shell`.
    pub path: String,
    /// How that is known.
    pub why: String,
}

/// A sign that something was in a battle.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Trace {
    Piece(String),
    Special(String),
    /// As the ledger names it.
    Sentence(String),
}

/// Something that is unmeasured if no battle has any of its traces.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Suspect {
    #[serde(flatten)]
    pub told: Unmeasured,
    /// `None` if it leaves none.
    traces: Option<Vec<Trace>>,
    /// It is worth telling only if this is there.
    given: Option<Trace>,
}

impl Suspect {
    fn new(path: String, why: &str, traces: Option<Vec<Trace>>) -> Self {
        Self { told: Unmeasured { path, why: why.into() }, traces, given: None }
    }

    /// Whatever is at a path, as a user would write it.
    fn at(game: &Game, path: String) -> Self {
        let (content, pieces) = (game.content(), pieces_and_price(game)[0]);
        let kind = path.split('.').next().unwrap_or("");
        let entry = content.kind(kind).zip(path.split('.').nth(1)).and_then(|(it, id)| content.find_entry(it, id).ok());
        let Some(entry) = entry else { return Self::new(path, "", None) };
        let is_heir = |other: &&Entry| content.lineage(kind, other).any(|ancestor| ancestor.id == entry.id);
        let heirs: Vec<String> = usable(content, kind).filter(is_heir).map(|heir| heir.id.to_string()).collect();
        let (why, traces) = if kind == pieces {
            ("it was fielded in no battle", Some(heirs.into_iter().map(Trace::Piece).collect()))
        } else if kind == SPECIALS {
            ("nothing in any battle had it", Some(heirs.into_iter().map(Trace::Special).collect()))
        } else {
            let bearers = usable(content, pieces).filter(|piece| heirs.iter().any(|id| mentions(piece.value(), id)));
            let traces =
                PARTS.contains(&kind).then(|| bearers.map(|piece| Trace::Piece(piece.id.to_string())).collect());
            ("no piece that has it was fielded", traces)
        };
        Self::new(path, why, traces)
    }

    /// Each event of each special, and each order that is written as a sentence.
    pub fn sentences(game: &Game) -> Vec<Self> {
        let mut suspects = Vec::new();
        for special in game.scripts().specials.values() {
            let events = special.sentences.events.iter().map(|event| ("events", &event.key, "nothing set it off"));
            let orders = special.orders.iter().filter(|(_, order)| !order.sentence.items.is_empty());
            for (section, key, why) in events.chain(orders.map(|(key, _)| ("orders", key, "no player gave this order")))
            {
                let path = format!("{SPECIALS}.{}.{section}.{key}", short(game.content(), SPECIALS, &special.id));
                let traces = Some(vec![Trace::Sentence(format!("{}: {key}", bare(&special.id)))]);
                suspects
                    .push(Self { given: Some(Trace::Special(special.id.to_string())), ..Self::new(path, why, traces) });
            }
        }
        suspects
    }

    /// All that a reader would take the figures to cover: what was set, the sentences in play and, in a study of
    /// factions at budgets, their rosters and what the last mod adds.
    pub fn standing(game: &Game, brief: &Brief) -> Vec<Self> {
        let (content, pieces, study) = (game.content(), pieces_and_price(game)[0], &brief.fields.study);
        let mut paths: Vec<String> = settings_of(game).map(|(path, _)| path.to_owned()).collect();
        if !brief.fields.budgets.is_empty() {
            let rows = study.factions.iter().filter(|id| brief.only.as_ref().is_none_or(|row| row == bare(id)));
            let rosters = rows.flat_map(|faction| content.words(FACTIONS, faction, "roster")).flatten();
            paths.extend(rosters.map(|id| path_of(content, pieces, &id)));
            let players = game.scenarios().first().map(|scenario| game.players(scenario)).unwrap_or_default();
            let is_new = |entry: &&Entry| {
                let is_player = players.iter().any(|player| entry.id == player.id);
                brief.only.is_none() && entry.pack() > 0 && entry.pack() + 1 == content.packs.packs.len() && !is_player
            };
            for kind in [pieces, SPECIALS] {
                paths.extend(usable(content, kind).filter(is_new).map(|entry| path_of(content, kind, &entry.id)));
            }
        }
        paths.into_iter().map(|path| Self::at(game, path)).chain(Self::sentences(game)).collect()
    }

    /// What differs in `after`.
    pub fn changes(before: &Game, after: &Game) -> Vec<Self> {
        let added = settings_of(after).skip(before.settings().len()).map(|(path, _)| path.to_owned());
        let paths = match before.packs() == after.packs() && before.settings() != after.settings() {
            true => added
                .filter(|path| before.show(path).ok().is_none_or(|old| after.show(path).ok() != Some(old)))
                .collect(),
            false => differences(before.content(), after),
        };
        paths.into_iter().take(MOST_CHANGES).map(|path| Self::at(after, path)).collect()
    }

    pub fn is_absent(&self, has: impl Fn(&Trace) -> bool) -> bool {
        self.given.iter().all(&has) && self.traces.as_ref().is_some_and(|traces| !traces.iter().any(&has))
    }
}

fn path_of(content: &Content, kind: &str, id: &str) -> String {
    format!("{kind}.{}", short(content, kind, id))
}

pub(super) fn mentions(value: &Value, id: &str) -> bool {
    value.text().is_some_and(|text| text == id)
        || value.items().iter().any(|item| mentions(item, id))
        || value.fields().any(|(key, inner)| key == id || mentions(inner, id))
}

/// The keys of each value that is new or changed, words and pictures aside.
fn changed(old: Option<&Value>, new: &Value, keys: &[&str], found: &mut dyn FnMut(&[&str])) {
    match old {
        Some(old) if old == new => {}
        Some(old) if new.table().is_some() => {
            for (key, inner) in new.fields().filter(|(key, _)| !["name", "description", "art"].contains(&key.as_str()))
            {
                changed(old.get(key), inner, &[keys, &[key]].concat(), found);
            }
        }
        _ => found(keys),
    }
}

/// The paths of what is new or changed among pieces, their parts and specials, where it is written and not where it is inherited.
fn differences(before: &Content, after: &Game) -> Vec<String> {
    let (content, mut paths) = (after.content(), Vec::new());
    for kind in PARTS.into_iter().chain([pieces_and_price(after)[0], SPECIALS]).filter_map(|kind| content.kind(kind)) {
        for entry in kind.entries() {
            let hull = entry.value().get("hull").and_then(|id| content.kind("hulls")?.entry(id.text()?));
            let sources = [content.lineage(&kind.name, entry).nth(1), hull];
            let old = before.kind(&kind.name).and_then(|kind| kind.entry(&entry.id));
            changed(old.map(Entry::value), entry.value(), &[], &mut |keys| {
                if sources.iter().flatten().all(|source| source.value().at(keys) != entry.value().at(keys)) {
                    paths.push([&[path_of(content, &kind.name, &entry.id).as_str()], keys].concat().join("."));
                }
            });
        }
    }
    paths
}

/// Those that a ledger's account is a sign of.
pub(super) fn trace_of(heading: AccountKey, name: &str) -> Option<Trace> {
    match heading {
        AccountKey::Piece => Some(Trace::Piece(name.into())),
        AccountKey::Special => Some(Trace::Sentence(name.into())),
        AccountKey::Weapon => None,
    }
}

impl Tally {
    fn traces(&self) -> BTreeSet<Trace> {
        let accounts = self.accounts.0.values().flat_map(|accounts| accounts.0.keys());
        let specials = self.specials.iter().map(|id| Trace::Special(id.to_string()));
        accounts.filter_map(|(heading, name)| trace_of(*heading, name)).chain(specials).collect()
    }
}

/// What no variant of a sweep measured.
pub(super) fn of_sweep(design: &SweepDesign, tallies: &[Tally]) -> Vec<Unmeasured> {
    let Some(before) = tallies.first().map(Tally::traces).filter(|traces| !traces.is_empty()) else {
        return Vec::new();
    };
    // For each path, why it is unmeasured, unless some variant measured it.
    let mut verdicts: IndexMap<&str, Option<&str>> = IndexMap::new();
    for (variant, tally) in design.variants.iter().zip(tallies).skip(usize::from(tallies.len() > 1)) {
        let (now, is_same) = (tally.traces(), tally.sums(Figure::Differences).is_never());
        let changes = variant.changes.iter().map(|change| {
            let is_absent = change.is_absent(|trace| now.contains(trace) || before.contains(trace));
            (
                change.told.path.as_str(),
                is_absent.then_some(change.told.why.as_str()).or(is_same.then_some(NO_DIFFERENCE)),
            )
        });
        let whole = (is_same && variant.changes.is_empty() && design.paths.is_empty())
            .then_some(("the change", Some(NO_DIFFERENCE)));
        let standing = variant.suspects.iter().filter(|it| it.traces.is_some());
        let standing = standing.filter(|it| variant.changes.iter().all(|change| change.told.path != it.told.path));
        let standing = standing.map(|it| {
            (it.told.path.as_str(), it.is_absent(|trace| now.contains(trace)).then_some(it.told.why.as_str()))
        });
        for (path, why) in changes.chain(whole).chain(standing) {
            let verdict = verdicts.entry(path).or_insert(why);
            *verdict = verdict.filter(|_| why.is_some());
        }
    }
    verdicts.into_iter().filter_map(|(path, why)| Some(Unmeasured { path: path.into(), why: why?.into() })).collect()
}

impl Unmeasured {
    /// One for each reason.
    pub fn warnings(all: &[Self]) -> Vec<Diagnostic> {
        let mut by_reason: IndexMap<&str, Vec<&str>> = IndexMap::new();
        all.iter().for_each(|it| by_reason.entry(&it.why).or_default().push(&it.path));
        let warning = |(why, paths): (&str, Vec<&str>)| {
            let each = if paths.len() > 1 { "for each, " } else { "" };
            Diagnostic::warning(
                Code::Unmeasured,
                format!("these figures say nothing of {}: {each}{why}", quoted(paths)),
            )
        };
        by_reason.into_iter().map(warning).collect()
    }
}
