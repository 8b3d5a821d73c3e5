//! The one place where the lab is set to work. It tells its answers as they come, and ends when nobody wants them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};

use eframe::egui::Context;
use game::Game;
use lab::{Answer, Question, RunOptions};
use platform::work;

pub struct Job {
    stop: Arc<AtomicBool>,
    inbox: Receiver<Answer>,
    is_over: bool,
}

impl Job {
    /// One core is left to the window. If no thread can be started, it is over at once.
    pub fn start(context: &Context, game: &Game, question: Question) -> Self {
        let ((sender, inbox), stop) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        let (context, flag, game) = (context.clone(), stop.clone(), game.clone());
        let _ = work::spawn("balance", move || {
            lab::answer(
                &game,
                &question,
                RunOptions { jobs: (RunOptions::cores() - 1).max(1), stop: &flag },
                &|news| {
                    // Nobody may be listening any more.
                    let _ = sender.send(news);
                    context.request_repaint();
                },
            );
            drop(sender);
            context.request_repaint();
        });
        Self { stop, inbox, is_over: false }
    }

    /// The last that it has told since this was asked.
    pub fn latest(&mut self) -> Option<Answer> {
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

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.stop();
    }
}
