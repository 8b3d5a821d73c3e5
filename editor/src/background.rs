//! Work that is done once on another thread, so that the window never waits for it.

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
    /// The window is drawn again when it is done. If no thread can be started, it is over at once.
    pub fn start(context: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let ((sender, receiver), context) = (mpsc::channel(), context.clone());
        let thread = work::spawn("background", move || {
            // Nobody may be waiting any more.
            let _ = sender.send(work());
            context.request_repaint();
        });
        Self(thread.ok().map(|_| receiver))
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
