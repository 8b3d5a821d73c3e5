//! An actor on a thread of its own.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::Receiver;
use std::thread::JoinHandle;
use std::time::Instant;

use crate::actor::{Actor, Signal, gather};

pub const HAS_THREAD: bool = true;

/// The thread waits on its channel, which is bell enough.
#[derive(Default)]
pub struct Bell;

impl Bell {
    pub fn ring(&self) {}
}

pub struct Life(Option<JoinHandle<()>>);

impl Life {
    pub fn wait(&mut self) {
        let _ = self.0.take().map(JoinHandle::join);
    }
}

pub(crate) fn start<A: Actor>(
    name: &str,
    _: &Bell,
    make: impl FnOnce() -> A + Send + 'static,
    signals: Receiver<Signal<A::Message>>,
) -> io::Result<Life> {
    let live = move || {
        let (mut actor, mut inbox, mut first) = (make(), VecDeque::new(), None);
        while !gather(first.into_iter().chain(signals.try_iter()), &mut inbox) {
            first = match actor.act(&mut inbox) {
                Some(due) => signals.recv_timeout(due.saturating_duration_since(Instant::now())).ok(),
                None => Some(signals.recv().unwrap_or(Signal::Close)),
            };
        }
        actor.close(inbox);
    };
    Ok(Life(Some(super::work::thread(name).spawn(live)?)))
}
