//! A value that lives in the background and answers messages: on a thread of its own, or between a page's frames.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use crate::clock::Instant;
use crate::side;

pub trait Actor: 'static {
    type Message: Send + 'static;

    /// Does one piece of work, and says when it wants to do the next. A message calls it sooner.
    fn act(&mut self, inbox: &mut VecDeque<Self::Message>) -> Option<Instant>;

    /// Its last work, with the messages that it has not taken.
    fn close(self, inbox: VecDeque<Self::Message>);
}

pub(crate) enum Signal<M> {
    Message(M),
    Wake,
    Close,
}

/// Says whether one of them was the last.
pub(crate) fn gather<M>(signals: impl Iterator<Item = Signal<M>>, inbox: &mut VecDeque<M>) -> bool {
    for signal in signals {
        match signal {
            Signal::Message(message) => inbox.push_back(message),
            Signal::Wake => {}
            Signal::Close => return true,
        }
    }
    false
}

/// Where an actor's messages are put. Those for one that has gone are lost.
pub struct Mailbox<M> {
    sender: Sender<Signal<M>>,
    bell: Arc<side::actor::Bell>,
}

impl<M> Clone for Mailbox<M> {
    fn clone(&self) -> Self {
        Self { sender: self.sender.clone(), bell: self.bell.clone() }
    }
}

impl<M> Mailbox<M> {
    pub fn send(&self, message: M) {
        self.signal(Signal::Message(message));
    }

    /// Has it act, with no new message.
    pub fn wake(&self) {
        self.signal(Signal::Wake);
    }

    fn signal(&self, signal: Signal<M>) {
        let _ = self.sender.send(signal);
        self.bell.ring();
    }
}

/// Dropping it closes the actor, and waits for that.
pub struct Running<M> {
    pub mailbox: Mailbox<M>,
    life: side::actor::Life,
}

impl<M> Drop for Running<M> {
    fn drop(&mut self) {
        self.mailbox.signal(Signal::Close);
        self.life.wait();
    }
}

/// `make` is called in the background too.
pub fn start<A: Actor>(
    name: &str,
    make: impl FnOnce(Mailbox<A::Message>) -> A + Send + 'static,
) -> std::io::Result<Running<A::Message>> {
    let (sender, signals) = mpsc::channel();
    let mailbox = Mailbox { sender, bell: Arc::default() };
    let own = mailbox.clone();
    Ok(Running { life: side::actor::start(name, &mailbox.bell, move || make(own), signals)?, mailbox })
}
