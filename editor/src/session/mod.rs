//! The open packs and their battle. The work is done in the background, which takes [`Request`]s and
//! answers with the [`State`] to draw.

mod advice;
mod campaign;
mod live_battle;
mod log;
mod people;
mod play;
pub mod preview;
mod request;
mod runner;
mod state;
mod stretch;
mod trail;
mod trying;
mod worker;

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use authoring::{Edit, FieldId, Setup};
use platform::actor::{self, Running};
use serde_json::Value as Json;

pub use advice::{Advice, Advise};
pub use log::{Line, Log, Subject};
pub use people::{Sitting, WaitingFor, damage_in};
pub use play::{Launch, PlayerRequest};
pub use request::{BattleRequest, FileRequest, News, Probes, Request};
pub use runner::fresh_seed;
pub use state::{Remark, Scene, Speed, State, Trouble};
pub use stretch::Advance;
pub use trail::Trail;

use self::worker::Worker;

/// Which battle to begin with.
#[derive(Clone, Debug, Default)]
pub struct FirstBattle {
    /// Without one, the pack's own first scenario or else the game's.
    pub scenario: Option<String>,
    /// Without one, the scenario's own.
    pub seed: Option<String>,
    /// Whether the battle waits for Play.
    pub is_paused: bool,
}

/// What the worker has to say after a piece of work.
struct WorkerUpdate {
    state: State,
    lines: Vec<Line>,
    news: Vec<News>,
    /// How many changes it has dealt with in all.
    changes: u64,
}

pub struct Session {
    pub state: State,
    pub log: Log,
    pub console: Log,
    pub trace: Log,
    /// Values that the user has set and that no snapshot has yet, so that a widget never jumps back.
    drafts: HashMap<FieldId, Json>,
    is_previewing: bool,
    changes_sent: u64,
    changes_done: u64,
    moves_sent: u64,
    /// Dropping it waits for the worker, so that no edit that is on its way to the disk is lost.
    worker: Running<Request>,
    reports: Receiver<WorkerUpdate>,
}

impl Session {
    /// `wake` is called, on another thread, whenever there is something new to [`Self::receive`].
    pub fn open(setup: Setup, battle: FirstBattle, wake: impl Fn() + Send + 'static) -> std::io::Result<Self> {
        let ((outbox, reports), state) = (mpsc::channel(), State { setup: setup.clone(), ..State::default() });
        let listener = move |report| {
            // With the window gone, the worker is about to be closed.
            let _ = outbox.send(report);
            wake();
        };
        let worker = actor::start("session", move |mailbox| Worker::new(setup, battle, mailbox, Box::new(listener)))?;
        let (log, console, trace, drafts) = Default::default();
        Ok(Self {
            state,
            log,
            console,
            trace,
            drafts,
            is_previewing: false,
            changes_sent: 0,
            changes_done: 0,
            moves_sent: 0,
            reports,
            worker,
        })
    }

    pub fn cue(&self, cue: BattleRequest) {
        // A worker that has died is noticed by `receive`.
        self.worker.mailbox.send(Request::Cue(cue));
    }

    pub fn play(&mut self, entry: PlayerRequest) {
        self.moves_sent += 1;
        self.worker.mailbox.send(Request::Move(entry));
    }

    /// Whether the state shows every move that the player has made.
    pub fn is_answered(&self) -> bool {
        self.state.moves == self.moves_sent
    }

    pub fn change(&mut self, change: FileRequest) {
        if let FileRequest::Apply(edit) | FileRequest::Preview(edit) = &change {
            self.draft(edit);
        }
        self.is_previewing = matches!(change, FileRequest::Preview(_));
        self.changes_sent += 1;
        self.worker.mailbox.send(Request::Change(change));
    }

    /// Shows an edit's values until the next change has been dealt with.
    pub fn draft(&mut self, edit: &Edit) {
        if let Edit::Set(values) = edit {
            self.drafts.extend(values.iter().cloned());
        }
    }

    pub fn drop_drafts(&mut self) {
        self.drafts.clear();
    }

    pub fn drafted(&self, field: &FieldId) -> Option<&Json> {
        self.drafts.get(field)
    }

    /// Whether the state shows every change that has been asked for.
    pub fn is_settled(&self) -> bool {
        self.changes_done == self.changes_sent
    }

    /// Whether an edit is still on its way to the files.
    pub fn is_changing(&self) -> bool {
        self.is_previewing || !self.is_settled()
    }

    /// Takes in what the worker has done, without waiting for it.
    pub fn receive(&mut self) -> Vec<News> {
        let mut all_news = Vec::new();
        loop {
            match self.reports.try_recv() {
                Ok(WorkerUpdate { state, lines, news, changes }) => {
                    if (state.battles, state.hand_overs) != (self.state.battles, self.state.hand_overs) {
                        self.log.clear();
                        self.trace.clear();
                    }
                    lines.into_iter().for_each(|line| self.file(line));
                    all_news.extend(news);
                    if std::mem::replace(&mut self.changes_done, changes) != changes && self.is_settled() {
                        self.drop_drafts();
                    }
                    self.state = state;
                }
                Err(TryRecvError::Empty) => return all_news,
                Err(TryRecvError::Disconnected) => {
                    (self.state.trouble, self.state.is_playing) = (Some(Trouble::Crashed), false);
                    return all_news;
                }
            }
        }
    }

    fn file(&mut self, line: Line) {
        match line.subject {
            Subject::Hook => self.trace.push(line),
            Subject::Asked | Subject::Answer | Subject::Refusal => self.console.push(line),
            Subject::Print => {
                self.console.push(line.clone());
                self.log.push(line);
            }
            Subject::Event(_) | Subject::Edit | Subject::Problem => self.log.push(line),
        }
    }
}
