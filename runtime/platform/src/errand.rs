//! Long work that must never hold up the window. The desktop gives it a thread. A browser gives it a Web Worker, which
//! shares no memory with the page, so an errand and its news can also be written as text.

use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::task::Poll;

use crate::side;
pub use crate::side::errand::side_by_side;

pub trait Errand: Sized + Send + 'static {
    /// What a Web Worker knows it by.
    const NAME: &'static str;
    type News: Send + 'static;

    /// A Web Worker is ended in place of `stop`, so each piece of news must stand by itself.
    fn run(self, stop: &AtomicBool, tell: &(dyn Fn(Self::News) + Sync));

    fn write(&self) -> Vec<String>;
    fn read(texts: Vec<String>) -> Option<Self>;
    fn write_news(news: Self::News) -> String;
    fn read_news(&self, text: String) -> Option<Self::News>;
}

/// An errand under way. It is stopped when this is dropped.
pub struct Sent<News> {
    inbox: Receiver<News>,
    stop: Box<dyn Fn() + Send>,
    latest: Option<News>,
    is_over: bool,
}

impl<News> Sent<News> {
    /// `wake` is called, on any thread, after each piece of news and at the end. If it cannot start, it is over at once.
    pub fn new<E: Errand<News = News>>(errand: E, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (sender, inbox) = mpsc::channel();
        Self { stop: side::errand::send(errand, sender, wake), inbox, latest: None, is_over: false }
    }

    /// As [`Self::new`], for an [actor](crate::actor). One that has a thread of its own does the errand there and then.
    pub fn from_actor<E: Errand<News = News>>(errand: E, wake: impl Fn() + Send + Sync + 'static) -> Self
    where
        News: Send,
    {
        if !side::actor::HAS_THREAD {
            return Self::new(errand, wake);
        }
        let (sender, inbox) = mpsc::channel();
        errand.run(&AtomicBool::new(false), &|news| drop(sender.send(news)));
        Self { stop: Box::new(|| {}), inbox, latest: None, is_over: false }
    }

    fn receive(&mut self) {
        loop {
            match self.inbox.try_recv() {
                Ok(news) => self.latest = Some(news),
                Err(fault) => return self.is_over = fault == TryRecvError::Disconnected,
            }
        }
    }

    /// The last that it has told since this was asked.
    pub fn latest(&mut self) -> Option<News> {
        self.receive();
        self.latest.take()
    }

    /// Once it is over, the last that it told.
    pub fn last(&mut self) -> Poll<Option<News>> {
        self.receive();
        if self.is_over { Poll::Ready(self.latest.take()) } else { Poll::Pending }
    }

    /// As of the last time that its news was asked for.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn stop(&self) {
        (self.stop)();
    }
}

impl<News> Drop for Sent<News> {
    fn drop(&mut self) {
        self.stop();
    }
}

/// A Web Worker's part: does the errand that `texts` hold, and gives `post` its news.
pub fn serve<E: Errand>(texts: Vec<String>, post: &(dyn Fn(String) + Sync)) {
    if let Some(errand) = E::read(texts) {
        errand.run(&AtomicBool::new(false), &|news| post(E::write_news(news)));
    }
}
