//! Fights the same seeds in one game or several, on any number of threads.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use content::Json;
use platform::clock::Instant;
use platform::work;
use serde::{Deserialize, Serialize};

use super::arena::Arena;
use super::plan::SweepPlan;
use super::report::SweepReport;
use super::shard::{Shard, Workings};
use super::tally::{Before, Tally};
use super::unmeasured::Suspect;

/// A thread takes more seeds at a time until they take this long. No result depends on it.
const BATCH_TIME: Duration = Duration::from_secs(1);
const LARGEST_BATCH: usize = 16;

/// How to work, which changes no result.
#[derive(Clone, Copy)]
pub struct RunOptions<'a> {
    /// How many threads.
    pub jobs: usize,
    /// Set from anywhere, it ends the work after the battles in hand.
    pub stop: &'a AtomicBool,
}

impl RunOptions<'_> {
    /// A thread for each core.
    pub fn cores() -> usize {
        work::cores()
    }

    pub(super) fn is_stopped(self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Deals out the numbers below `count`, in runs that grow while they are quick.
    pub(super) fn share(self, count: usize, work: impl Fn(std::ops::Range<usize>) + Sync) {
        let (next, jobs) = (AtomicUsize::new(0), self.jobs.clamp(1, count.max(1)));
        let worker = || {
            battle::search_alone();
            let mut batch = 1;
            while !self.is_stopped() {
                let (start, began) = (next.fetch_add(batch, Ordering::Relaxed), Instant::now());
                if start >= count {
                    break;
                }
                work(start..count.min(start + batch));
                let share = count.saturating_sub(next.load(Ordering::Relaxed)) / (2 * jobs);
                batch = (batch * if began.elapsed() < BATCH_TIME { 2 } else { 1 }).min(share).clamp(1, LARGEST_BATCH);
            }
        };
        work::on_threads(jobs, worker);
    }

    /// A result for each number below `count`, in order, unless it is stopped.
    pub(super) fn map<T: Send>(self, count: usize, work: impl Fn(usize) -> T + Sync) -> Option<Vec<T>> {
        let results: Vec<Mutex<Option<T>>> = (0..count).map(|_| Mutex::default()).collect();
        self.share(count, |places| {
            for place in places.take_while(|_| !self.is_stopped()) {
                *results[place].lock().unwrap_or_else(PoisonError::into_inner) = Some(work(place));
            }
        });
        results.into_iter().map(|result| result.into_inner().unwrap_or_else(PoisonError::into_inner)).collect()
    }
}

/// All about a sweep but its results. Its shards must agree on it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct SweepDesign {
    pub release: String,
    pub subject: String,
    pub title: String,
    pub seed: String,
    pub seeds: u32,
    /// The computer player of every side, if that is one and the same.
    #[serde(default)]
    pub player: Option<String>,
    /// The paths that are varied.
    pub paths: Vec<String>,
    /// The first is the game as it stands.
    pub variants: Vec<Variant>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Variant {
    pub name: String,
    /// One for each path.
    pub values: Vec<Json>,
    /// The digest of its game.
    pub content: String,
    /// The `--pack`s and `--set`s that load it.
    pub packs: Vec<String>,
    pub settings: Vec<String>,
    pub plan: SweepPlan,
    /// What may take no part in its battles.
    #[serde(default)]
    pub suspects: Vec<Suspect>,
    /// What differs from the first variant.
    #[serde(default)]
    pub changes: Vec<Suspect>,
}

impl Variant {
    fn is_of_specials(&self) -> bool {
        let is_special = |change: &Suspect| change.told.path.split('.').any(|key| key == content::SPECIALS);
        !self.changes.is_empty() && self.changes.iter().all(is_special)
    }
}

/// A request in one game, and in any number of others to compare with it.
pub struct Sweep {
    design: SweepDesign,
    arenas: Vec<Arc<Arena>>,
}

/// A sweep's results so far.
pub struct SweepResults<'a> {
    design: &'a SweepDesign,
    pub(super) tallies: Vec<Tally>,
    shard: Option<Shard>,
}

impl Sweep {
    /// `packs` are what a user would name to load the arena's game.
    pub fn new(arena: Arc<Arena>, packs: &[String]) -> Self {
        let design = SweepDesign {
            release: env!("CARGO_PKG_VERSION").into(),
            subject: arena.subject.clone(),
            title: arena.title.clone(),
            seed: arena.seed.clone(),
            seeds: arena.seeds,
            player: arena.player.clone(),
            paths: Vec::new(),
            variants: Vec::new(),
        };
        let mut sweep = Self { design, arenas: Vec::new() };
        sweep.compare("before", Vec::new(), arena, packs);
        sweep
    }

    /// The same seeds before a change and after it.
    pub fn of_change(before: Arc<Arena>, after: Arc<Arena>) -> Self {
        let names = [&before, &after].map(|arena| arena.game.names());
        let mut sweep = Self::new(before, &names[0]);
        (sweep.design.seed, sweep.design.seeds) = (after.seed.clone(), after.seeds);
        sweep.design.player.clone_from(&after.player);
        sweep.compare("after the change", Vec::new(), after, &names[1]);
        sweep
    }

    /// Says which paths the variants give values to.
    pub fn vary(&mut self, paths: Vec<String>) {
        self.design.paths = paths;
    }

    /// Adds a variant, which fights the first arena's seeds.
    pub fn compare(&mut self, name: &str, values: Vec<Json>, arena: Arc<Arena>, packs: &[String]) {
        let (content, settings) = (format!("{:016x}", arena.game.digest()), arena.game.settings().to_vec());
        let (packs, plan, suspects) = (packs.to_vec(), arena.plan.clone(), arena.suspects.clone());
        let changes = self.arenas.first().map(|first| Suspect::changes(&first.game, &arena.game)).unwrap_or_default();
        self.design.variants.push(Variant {
            name: name.into(),
            values,
            content,
            packs,
            settings,
            plan,
            suspects,
            changes,
        });
        self.arenas.push(arena);
    }

    /// Fights its seeds, or a shard of them. `heard` is told of the results as they grow.
    pub fn run(
        &self,
        shard: Option<Shard>,
        options: RunOptions<'_>,
        heard: impl Fn(&SweepResults<'_>) + Sync,
    ) -> SweepResults<'_> {
        let (design, part) = (&self.design, shard.unwrap_or_default());
        let standing = Mutex::new(SweepResults { design, tallies: vec![Tally::default(); self.arenas.len()], shard });
        options.share(part.share_of(design.seeds) as usize, |places| {
            let numbers: Vec<u32> = places.map(|place| part.seed_at(place as u32)).collect();
            let each = self.arenas.iter().map(|arena| arena.rounds(&design.seed, &numbers, options.stop));
            let Some(rounds) = each.collect::<Option<Vec<_>>>() else { return };
            let mut standing = standing.lock().unwrap_or_else(PoisonError::into_inner);
            for (variant, tally) in standing.tallies.iter_mut().enumerate() {
                let (plan, is_of_specials) = (&self.arenas[0].plan, design.variants[variant].is_of_specials());
                for (place, &number) in numbers.iter().enumerate() {
                    let before = (variant > 0).then(|| Before { plan, round: &rounds[0][place], is_of_specials });
                    tally.take(&self.arenas[variant].plan, number, &rounds[variant][place], before);
                }
            }
            heard(&standing);
        });
        standing.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

impl SweepResults<'_> {
    /// The battles that have been fought, and those that there are to fight in all.
    pub fn progress(&self) -> (u64, u64) {
        let each: usize = self.design.variants.iter().map(|variant| variant.plan.battles_a_seed()).sum();
        let done = self.tallies.first().map_or(0, |tally| tally.seeds);
        (
            u64::from(done) * each as u64,
            u64::from(self.shard.unwrap_or_default().share_of(self.design.seeds)) * each as u64,
        )
    }

    pub(super) fn workings(&self) -> Workings {
        Workings { shard: self.shard.unwrap_or_default(), design: self.design.clone(), tallies: self.tallies.clone() }
    }

    /// The figures.
    pub fn report(&self) -> SweepReport {
        SweepReport::new(self.design, &self.tallies, self.shard)
    }
}
