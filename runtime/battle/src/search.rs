//! How a searching player compares its choices: each is tried on the same lots, and the results are averaged.

use std::cell::Cell;
use std::sync::LazyLock;

use content::limits::STACK_BYTES;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// `None` if the system gives no threads.
static POOL: LazyLock<Option<ThreadPool>> =
    LazyLock::new(|| ThreadPoolBuilder::new().stack_size(STACK_BYTES).build().ok());

thread_local! {
    static IS_ALONE: Cell<bool> = const { Cell::new(false) };
}

/// Has this thread's searches use no other, as where whole battles already run side by side.
pub fn search_alone() {
    IS_ALONE.set(true);
}

/// What the trials of one choice have come to.
pub struct Score {
    /// Which choice it is.
    pub place: usize,
    /// What it is thought to be worth apart from its trials.
    prior: f64,
    sum: f64,
    trials: u32,
}

impl Score {
    pub fn new(place: usize, prior: f64) -> Self {
        Self { place, prior, sum: 0.0, trials: 0 }
    }

    /// One whose every trial failed comes last.
    fn value(&self) -> f64 {
        if self.trials == 0 { f64::MIN } else { self.prior + self.sum / f64::from(self.trials) }
    }
}

/// Tries every choice on every lot, and puts the best first. A trial that gives nothing is not counted. The order is
/// the same on any number of threads.
pub fn side_by_side<L: Sync>(scores: &mut [Score], lots: &[L], trial: impl Fn(usize, &L) -> Option<f64> + Sync) {
    let pairs: Vec<(usize, &L)> = scores.iter().flat_map(|score| lots.iter().map(|lot| (score.place, lot))).collect();
    let run = |&(place, lot): &(usize, &L)| trial(place, lot);
    let values: Vec<Option<f64>> = match (!IS_ALONE.get()).then(|| POOL.as_ref()).flatten() {
        Some(pool) => pool.install(|| pairs.par_iter().map(run).collect()),
        None => pairs.iter().map(run).collect(),
    };
    for (score, values) in scores.iter_mut().zip(values.chunks(lots.len().max(1))) {
        for value in values.iter().flatten() {
            (score.sum, score.trials) = (score.sum + value, score.trials + 1);
        }
    }
    scores.sort_by(|a, b| b.value().total_cmp(&a.value()));
}
