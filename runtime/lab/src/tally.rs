//! All that a sweep keeps of its battles. It does not grow with their number, and two tallies add
//! up to exactly the tally of all their seeds.

use std::collections::{BTreeMap, BTreeSet};

use battle::{Account, AccountKey};
use content::Json;
use content::diagnostic::Diagnostic;
use content::pack::Name;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::arena::{Fought, Round};
use super::interval::Sums;
use super::plan::{PairingEntrant, Pool, Seating, SweepPlan};

/// The failures that are told in full. The rest are counted.
const MOST_FAILURES: usize = 20;
/// The accounts of one entrant in one pairing.
const MOST_ACCOUNTS: usize = 2_000;

/// Something that is summed over seeds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Figure {
    /// The wins of a cell or, counting on from those, of a total.
    Wins(usize),
    Draws(usize),
    /// Its wins, less those that it had before.
    Change(usize),
    Entrant(PairingEntrant),
    /// The wins of whoever is on this side.
    Side(usize),
    /// The wins with a hull at one price, less those without it.
    Offer(usize),
    /// The seeds in which a battle of a cell went otherwise than before, and those in which any battle did.
    Difference(usize),
    Differences,
}

/// A map that JSON holds as a list of pairs.
#[derive(Clone)]
pub(super) struct Keyed<K, V>(pub BTreeMap<K, V>);

impl<K, V> Default for Keyed<K, V> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<K: Serialize, V: Serialize> Serialize for Keyed<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&self.0)
    }
}

impl<'de, K: Ord + DeserializeOwned, V: DeserializeOwned> Deserialize<'de> for Keyed<K, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(Vec::deserialize(deserializer)?.into_iter().collect()))
    }
}

/// How a battle went.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct BattleOutcome {
    pub pairing: usize,
    pub seating: usize,
    pub winner: Option<usize>,
    pub turns: i32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct FailedBattle {
    /// As JSON, which is all that a shard holds of it.
    pub diagnostic: Json,
    #[serde(skip)]
    pub problem: Option<Diagnostic>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Tally {
    pub seeds: u32,
    sums: Keyed<Figure, Sums>,
    /// How many battles went each way, and the number of the first seed that did.
    pub courses: Keyed<BattleOutcome, (i64, u32)>,
    pub accounts: Keyed<PairingEntrant, Keyed<(AccountKey, Name), Account>>,
    /// Those that anything in a battle had.
    #[serde(default)]
    pub specials: BTreeSet<Name>,
    pub failed: u32,
    /// By the number of the seed, the pairing and the seating.
    pub mishaps: Keyed<(u32, usize, usize), FailedBattle>,
}

/// A seed in the game that a variant is compared with.
#[derive(Clone, Copy)]
pub(super) struct Before<'a> {
    pub plan: &'a SweepPlan,
    pub round: &'a Round,
    /// Whether the variant changes only specials. What they remember may then differ though they did nothing.
    pub is_of_specials: bool,
}

impl Before<'_> {
    /// 1 if any battle of some pairings went otherwise than that of their fellows before, and else 0.
    fn difference(self, old: &[PairingEntrant], round: &Round, new: &[PairingEntrant]) -> Sums {
        fn battles<'a>(round: &'a Round, parts: &[PairingEntrant]) -> Vec<&'a Fought> {
            parts.iter().filter_map(|part| round.get(part.0)).flatten().flatten().collect()
        }
        let (old, new) = (battles(self.round, old), battles(round, new));
        let is_alike = |(old, new): (&&Fought, &&Fought)| {
            old.went_like(new) && (self.is_of_specials || old.position == new.position)
        };
        Sums::of((old.len() != new.len() || !old.iter().zip(&new).all(is_alike)).into(), 1)
    }
}

impl SweepPlan {
    pub fn pools(&self) -> impl Iterator<Item = &Pool> {
        self.cells.iter().chain(&self.totals)
    }

    /// The battles of `parts` whose winner passes for their entrant. `None` if one of them failed.
    fn score(
        &self,
        round: &Round,
        parts: &[PairingEntrant],
        counts: fn(&Seating, Option<usize>, usize) -> bool,
    ) -> Option<Sums> {
        let (mut score, mut battles) = (0, 0);
        for &(pairing, entrant) in parts {
            for fought in round.get(pairing)?.as_ref().ok()? {
                let seating = self.pairings.get(pairing)?.seatings.get(fought.seating)?;
                score += i64::from(counts(seating, fought.winner, entrant));
                battles += 1;
            }
        }
        Some(Sums::of(score, battles))
    }

    fn wins(&self, round: &Round, parts: &[PairingEntrant]) -> Option<Sums> {
        self.score(round, parts, Seating::is_won_by)
    }
}

impl Tally {
    pub fn sums(&self, figure: Figure) -> Sums {
        self.sums.0.get(&figure).copied().unwrap_or_default()
    }

    fn count(&mut self, figure: Figure, sums: Option<Sums>) {
        sums.into_iter().for_each(|sums| self.sums.0.entry(figure).or_default().add(&sums));
    }

    /// Takes in one seed. `before` is the same seed in the game that this one is compared with.
    pub fn take(&mut self, plan: &SweepPlan, number: u32, round: &Round, before: Option<Before<'_>>) {
        self.seeds += 1;
        let less = |after: Option<Sums>, before: Option<Sums>| Some(Sums::of_difference(after?, before?));
        let mut is_different = false;
        for (place, pool) in plan.pools().enumerate() {
            let wins = plan.wins(round, &pool.parts);
            self.count(Figure::Wins(place), wins);
            self.count(Figure::Draws(place), plan.score(round, &pool.parts, |_, winner, _| winner.is_none()));
            let same = |old: &&Pool| old.row == pool.row && old.column == pool.column;
            let old = before.and_then(|before| Some((before, &before.plan.pools().find(same)?.parts)));
            self.count(Figure::Change(place), less(wins, old.and_then(|(it, parts)| it.plan.wins(it.round, parts))));
            let difference = old.map(|(before, parts)| before.difference(parts, round, &pool.parts));
            is_different |= difference.is_none_or(|sums| sums.sum > 0);
            self.count(Figure::Difference(place), difference);
        }
        self.count(Figure::Differences, before.map(|_| Sums::of(is_different.into(), 1)));
        if let Some(market) = &plan.market {
            for (place, offer) in market.offers.iter().enumerate() {
                self.count(
                    Figure::Offer(place),
                    less(plan.wins(round, &offer.with), plan.wins(round, &market.without)),
                );
            }
        }
        let sides = plan.pairings.iter().flat_map(|pairing| &pairing.seatings).map(|seating| seating.seats.len()).max();
        for side in (0..sides.unwrap_or(0)).filter(|_| round.iter().all(Result::is_ok)) {
            let battles = round.iter().zip(&plan.pairings).flat_map(|(meeting, pairing)| {
                meeting.iter().flatten().map(|fought| (fought, &pairing.seatings[fought.seating]))
            });
            let won =
                battles.filter(|(fought, seating)| seating.winners(fought.winner).any(|winner| winner == side)).count();
            self.count(Figure::Side(side), Some(Sums::of(won as i64, plan.battles_a_seed() as i64)));
        }
        (0..round.len()).for_each(|pairing| self.take_meeting(plan, number, round, pairing));
    }

    fn take_meeting(&mut self, plan: &SweepPlan, number: u32, round: &Round, pairing: usize) {
        let paired = &plan.pairings[pairing];
        let battles = match &round[pairing] {
            Ok(battles) => battles,
            Err((seating, problem)) => {
                self.failed += 1;
                let failed =
                    FailedBattle { diagnostic: serde_json::json!(problem), problem: Some((**problem).clone()) };
                return self.note_failed((number, pairing, *seating), failed);
            }
        };
        for part in (0..paired.entrants.len()).map(|entrant| (pairing, entrant)) {
            self.count(Figure::Entrant(part), plan.wins(round, &[part]));
        }
        for fought in battles {
            let (seating, seats) = (fought.seating, &paired.seatings[fought.seating].seats);
            self.specials.extend(fought.specials.iter().cloned());
            self.note_course(
                BattleOutcome { pairing, seating, winner: fought.winner, turns: fought.turns },
                (1, number),
            );
            for (side, heading, name, account) in &fought.ledger.accounts {
                // What is the battle's own is shown with every entrant.
                let is_theirs = |entrant: &usize| side.is_none_or(|side| seats.get(side) == Some(entrant));
                for entrant in (0..paired.entrants.len()).filter(is_theirs) {
                    self.enter((pairing, entrant), (*heading, name.clone()), account);
                }
            }
        }
    }

    fn note_failed(&mut self, key: (u32, usize, usize), failed: FailedBattle) {
        self.mishaps.0.insert(key, failed);
        if self.mishaps.0.len() > MOST_FAILURES {
            self.mishaps.0.pop_last();
        }
    }

    fn note_course(&mut self, course: BattleOutcome, (battles, first): (i64, u32)) {
        let counted = self.courses.0.entry(course).or_insert((0, first));
        *counted = (counted.0.saturating_add(battles), counted.1.min(first));
    }

    fn enter(&mut self, part: PairingEntrant, key: (AccountKey, Name), account: &Account) {
        let accounts = &mut self.accounts.0.entry(part).or_default().0;
        accounts.entry(key).or_default().add(account);
        if accounts.len() > MOST_ACCOUNTS {
            accounts.pop_last();
        }
    }

    pub fn add(&mut self, other: Self) {
        (self.seeds, self.failed) = (self.seeds.saturating_add(other.seeds), self.failed.saturating_add(other.failed));
        self.specials.extend(other.specials);
        other.sums.0.into_iter().for_each(|(figure, sums)| self.count(figure, Some(sums)));
        other.courses.0.into_iter().for_each(|(course, battles)| self.note_course(course, battles));
        other.mishaps.0.into_iter().for_each(|(key, failed)| self.note_failed(key, failed));
        for (part, accounts) in other.accounts.0 {
            accounts.0.into_iter().for_each(|(key, account)| self.enter(part, key, &account));
        }
    }
}
