//! Threads.

use std::io;
use std::thread::Builder;

use crate::work::STACK_BYTES;

pub(super) fn thread(name: &str) -> Builder {
    Builder::new().name(name.into()).stack_size(STACK_BYTES)
}

/// Starts work that goes on in the background. A page does it between two frames, so it must be short.
pub fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread(name).spawn(work).map(drop)
}

/// As [`spawn`], for work that may download. A page cannot wait, so it does the work anew once the files have come.
pub fn spawn_fetching<T>(
    name: &str,
    work: impl Fn() -> T + Send + 'static,
    done: impl FnOnce(T) + Send + 'static,
) -> io::Result<()> {
    spawn(name, move || done(work()))
}
