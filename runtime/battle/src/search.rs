//! How a searching player compares its choices: each is tried on the same lots, and the results are averaged.

use std::cell::Cell;

use platform::work;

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
    let run = |pair: usize| trial(pairs[pair].0, pairs[pair].1);
    let values: Vec<Option<f64>> =
        if IS_ALONE.get() { (0..pairs.len()).map(run).collect() } else { work::map_battles(pairs.len(), run) };
    for (score, values) in scores.iter_mut().zip(values.chunks(lots.len().max(1))) {
        for value in values.iter().flatten() {
            (score.sum, score.trials) = (score.sum + value, score.trials + 1);
        }
    }
    scores.sort_by(|a, b| b.value().total_cmp(&a.value()));
}
