//! An open pack and its battle. The work is done on another thread, which takes [`Request`]s and
//! answers with the [`State`] to draw.

mod fight;
mod log;
mod packs;
mod state;
mod worker;

use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

pub use log::{Line, Log, Subject};
pub use state::{Scene, Speed, State, Trouble};

use self::worker::Worker;

/// As much as a main thread has, so that whatever the command line can load, the editor can.
const WORKER_STACK: usize = 8 << 20;

/// What to open.
#[derive(Clone, Debug, Default)]
pub struct Opening {
    /// A folder, zip or id. Without one, the pack in the current folder or else the bundled game.
    pub pack: Option<String>,
    /// Without one, the pack's own first scenario or else the game's.
    pub scenario: Option<String>,
    /// Without one, the scenario's own.
    pub seed: Option<String>,
    /// Whether the battle waits for Play.
    pub is_paused: bool,
}

impl Opening {
    fn pack(&self) -> String {
        let here = || Path::new("pack.yaml").exists().then(|| ".".to_owned());
        let bundled = || sandtable::unstable::bundled_games().first().map(|(id, _)| id.to_string());
        self.pack.clone().or_else(here).or_else(bundled).unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    PlayOrPause,
    Pause,
    Step,
    Restart,
    NewSeed,
    Seed(String),
    Scenario(String),
    Speed(Speed),
    Faster,
    Slower,
    Reload,
    Close,
}

/// What the worker has to say after a piece of work.
struct Report {
    state: State,
    lines: Vec<Line>,
}

pub struct Session {
    pub state: State,
    pub log: Log,
    requests: Sender<Request>,
    reports: Receiver<Report>,
}

impl Session {
    /// `wake` is called, on another thread, whenever there is something new to [`Self::receive`].
    pub fn open(opening: Opening, wake: impl Fn() + Send + 'static) -> std::io::Result<Self> {
        let (requests, inbox) = mpsc::channel();
        let (outbox, reports) = mpsc::channel();
        let watcher = requests.clone();
        std::thread::Builder::new().name("session".into()).stack_size(WORKER_STACK).spawn(move || {
            Worker::new(opening, watcher).run(&inbox, |report| {
                // With the window gone, `Close` is already on its way.
                let _ = outbox.send(report);
                wake();
            });
        })?;
        Ok(Self { state: State::default(), log: Log::default(), requests, reports })
    }

    pub fn request(&self, request: Request) {
        // A worker that has died is noticed by `receive`.
        let _ = self.requests.send(request);
    }

    /// Takes in what the worker has done, without waiting for it.
    pub fn receive(&mut self) {
        loop {
            match self.reports.try_recv() {
                Ok(Report { state, lines }) => {
                    if state.battles != self.state.battles {
                        self.log.clear();
                    }
                    self.log.extend(lines);
                    self.state = state;
                }
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => {
                    (self.state.trouble, self.state.is_playing) = (Some(Trouble::Crashed), false);
                    return;
                }
            }
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.request(Request::Close);
    }
}
