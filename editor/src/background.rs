//! Work that is done once in the background, so that the window never waits for it.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use eframe::egui::Context;
use platform::work;

pub struct BackgroundTask<T>(Option<Receiver<T>>);

impl<T> Default for BackgroundTask<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> BackgroundTask<T> {
    /// The window is drawn again when it is done. If no thread can be started, it is over at once. A browser does it on
    /// the page's own thread, so what may take long is an errand instead.
    pub fn start(context: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::told(context, |done| drop(work::spawn("background", move || done(work()))))
    }

    /// For work that may download, and so be done more than once.
    pub fn fetching(context: &Context, work: impl Fn() -> T + Send + 'static) -> Self {
        Self::told(context, |done| drop(work::spawn_fetching("background", work, done)))
    }

    /// `start` is given what is to be told the result.
    pub fn told(context: &Context, start: impl FnOnce(Box<dyn FnOnce(T) + Send>)) -> Self {
        let ((sender, receiver), context) = (mpsc::channel(), context.clone());
        start(Box::new(move |result| {
            // Nobody may be waiting any more.
            let _ = sender.send(result);
            context.request_repaint();
        }));
        Self(Some(receiver))
    }

    pub fn is_under_way(&self) -> bool {
        self.0.is_some()
    }

    /// Gives its result once.
    pub fn take(&mut self) -> Option<T> {
        let received = self.0.as_ref()?.try_recv();
        if !matches!(received, Err(TryRecvError::Empty)) {
            self.0 = None;
        }
        received.ok()
    }
}
