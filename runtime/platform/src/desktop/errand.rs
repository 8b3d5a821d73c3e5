//! An errand on a thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;

use crate::errand::Errand;

/// How many errands to split one piece of work into. Here each can have threads of its own.
pub fn side_by_side() -> usize {
    1
}

/// Gives what stops it.
pub fn send<E: Errand>(
    errand: E,
    sender: Sender<E::News>,
    wake: impl Fn() + Send + Sync + 'static,
) -> Box<dyn Fn() + Send> {
    let stop = Arc::new(AtomicBool::new(false));
    let flag = stop.clone();
    let _ = super::work::spawn(E::NAME, move || {
        errand.run(&flag, &|news| {
            // Nobody may be listening any more.
            let _ = sender.send(news);
            wake();
        });
        drop(sender);
        wake();
    });
    Box::new(move || stop.store(true, Ordering::Relaxed))
}
