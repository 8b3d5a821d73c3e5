//! Battles in the background, which tell of their progress and end when nobody wants them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};

use eframe::egui::Context;
use lab::RunOptions;
use platform::work;

pub struct Job<T> {
    stop: Arc<AtomicBool>,
    inbox: Receiver<T>,
    is_over: bool,
}

impl<T: Send + 'static> Job<T> {
    /// One core is left to the window. If no thread can be started, it is over at once.
    pub fn start(context: &Context, work: impl FnOnce(RunOptions<'_>, &(dyn Fn(T) + Sync)) + Send + 'static) -> Self {
        let ((sender, inbox), stop) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        let (context, flag) = (context.clone(), stop.clone());
        let _ = work::spawn("balance", move || {
            work(RunOptions { jobs: (RunOptions::cores() - 1).max(1), stop: &flag }, &|news| {
                // Nobody may be listening any more.
                let _ = sender.send(news);
                context.request_repaint();
            });
            drop(sender);
            context.request_repaint();
        });
        Self { stop, inbox, is_over: false }
    }

    /// The last that it has told since this was asked.
    pub fn latest(&mut self) -> Option<T> {
        let mut latest = None;
        loop {
            match self.inbox.try_recv() {
                Ok(news) => latest = Some(news),
                Err(fault) => {
                    self.is_over = fault == TryRecvError::Disconnected;
                    return latest;
                }
            }
        }
    }
}

impl<T> Job<T> {
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop();
    }
}
