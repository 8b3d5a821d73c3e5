//! Work on other threads. Results come in the order of their inputs, however many threads there are. A
//! page has one, and there its [errands](crate::errand) are what goes on side by side.

use std::sync::LazyLock;
use std::thread::Builder;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

pub use crate::side::work::{spawn, spawn_fetching};

/// The stack of a thread that fights battles, which the deepest chain of hooks must fit.
pub const STACK_BYTES: usize = 16 << 20;

/// `None` if the system gives no threads.
static FOR_BATTLES: LazyLock<Option<ThreadPool>> =
    LazyLock::new(|| ThreadPoolBuilder::new().stack_size(STACK_BYTES).build().ok());

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Runs `worker` on so many threads at once, and waits for them. If the system gives none, this one works.
pub fn on_threads(count: usize, worker: impl Fn() + Sync) {
    std::thread::scope(|scope| {
        let spawn = |_| Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, &worker).ok();
        if (0..count).map_while(spawn).count() == 0 {
            worker();
        }
    });
}

/// Does `here` on this thread while `there` is done on any.
pub fn beside<T>(there: impl FnOnce() + Send, here: impl FnOnce() -> T) -> T {
    rayon::in_place_scope(|scope| {
        scope.spawn(|_| there());
        here()
    })
}

/// Works out a result for each number below `count`. A thread takes about `batch` of them at a time.
pub fn map<T: Send>(count: usize, batch: usize, work: impl Fn(usize) -> T + Send + Sync) -> Vec<T> {
    (0..count).into_par_iter().with_min_len(batch).with_max_len(batch).map(work).collect()
}

/// As [`map`], for work that fights battles.
pub fn map_battles<T: Send>(count: usize, work: impl Fn(usize) -> T + Send + Sync) -> Vec<T> {
    match FOR_BATTLES.as_ref() {
        Some(pool) => pool.install(|| (0..count).into_par_iter().map(work).collect()),
        None => (0..count).map(work).collect(),
    }
}
