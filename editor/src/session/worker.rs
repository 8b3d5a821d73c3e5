//! The thread that owns the content and the battle, and keeps the battle's time.

use std::cell::RefCell;
use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use sandtable::Game;

use super::fight::Fight;
use super::packs::Packs;
use super::{Line, Opening, Report, Request, State, Subject, Trouble};

/// How often to look for a pack that is not there.
const SEARCH_INTERVAL: Duration = Duration::from_millis(500);
/// What scripts print in one step beyond this many lines is left out.
const MOST_PRINTS: usize = 500;

pub struct Worker {
    packs: Packs,
    /// The last content that had no errors.
    game: Option<Game>,
    fight: Option<Fight>,
    scenario: Option<String>,
    seed: Option<String>,
    /// It outlasts trouble and endings, so that a mended or restarted battle goes on by itself.
    wants_to_play: bool,
    last_step: Instant,
    state: State,
    /// Not yet reported. Scripts print into it.
    lines: Rc<RefCell<Vec<Line>>>,
}

impl Worker {
    pub fn new(opening: Opening, requests: Sender<Request>) -> Self {
        let lines = Rc::<RefCell<Vec<Line>>>::default();
        let console = lines.clone();
        sandtable::unstable::set_console(move |text| {
            let mut lines = console.borrow_mut();
            let room = MOST_PRINTS.saturating_sub(lines.len());
            lines.extend(Line::split(Subject::Print, text).take(room));
            if room > 0 && lines.len() == MOST_PRINTS {
                lines.extend(Line::split(Subject::Print, "(the rest of this step's printing is left out)"));
            }
        });
        Self {
            packs: Packs::new(opening.pack(), requests),
            game: None,
            fight: None,
            scenario: opening.scenario,
            seed: opening.seed,
            wants_to_play: !opening.is_paused,
            last_step: Instant::now(),
            state: State::default(),
            lines,
        }
    }

    pub fn run(mut self, inbox: &Receiver<Request>, report: impl Fn(Report)) {
        self.load();
        self.start();
        loop {
            report(self.report());
            match self.next(inbox) {
                Some(Request::Close) | None => return,
                Some(Request::PlayOrPause) if self.is_playing() => self.wants_to_play = false,
                Some(Request::PlayOrPause) => {
                    self.wants_to_play = true;
                    self.step();
                }
                Some(Request::Pause) => self.wants_to_play = false,
                Some(Request::Step) => self.step(),
                Some(Request::Restart) => self.start(),
                Some(Request::NewSeed) => self.reseed(self.fresh_seed()),
                Some(Request::Seed(seed)) => self.reseed(seed),
                Some(Request::Scenario(scenario)) => {
                    self.scenario = Some(scenario);
                    self.start();
                }
                Some(Request::Speed(speed)) => self.state.speed = speed,
                Some(Request::Faster) => self.state.speed = self.state.speed.faster(),
                Some(Request::Slower) => self.state.speed = self.state.speed.slower(),
                Some(Request::Reload) => self.reload(),
            }
        }
    }

    /// Sleeps until something is asked for or falls due.
    fn next(&self, inbox: &Receiver<Request>) -> Option<Request> {
        loop {
            let wait = match (self.is_playing(), self.packs.is_any_absent()) {
                (true, _) => self.state.speed.interval().saturating_sub(self.last_step.elapsed()),
                (false, true) => SEARCH_INTERVAL,
                (false, false) => return inbox.recv().ok(),
            };
            match inbox.recv_timeout(wait) {
                Err(RecvTimeoutError::Timeout) if self.packs.has_any_returned() => return Some(Request::Reload),
                Err(RecvTimeoutError::Timeout) if self.is_playing() => return Some(Request::Step),
                Err(RecvTimeoutError::Timeout) => {}
                received => return received.ok(),
            }
        }
    }

    fn is_playing(&self) -> bool {
        self.wants_to_play && self.state.trouble.is_none() && self.state.can_advance()
    }

    fn report(&self) -> Report {
        Report { state: State { is_playing: self.is_playing(), ..self.state.clone() }, lines: self.lines.take() }
    }

    fn note(&self, subject: Subject, text: &str) {
        self.lines.borrow_mut().extend(Line::split(subject, text));
    }

    fn show(&mut self, fight: Fight) {
        self.lines.borrow_mut().extend(fight.scene.events.iter().flat_map(Line::of_event));
        (self.state.scene, self.state.trouble) = (Some(fight.scene.clone()), None);
        self.fight = Some(fight);
    }

    fn load(&mut self) {
        let loaded = self.packs.load();
        let state = &mut self.state;
        state.pack = loaded.named.first().unwrap_or(&self.packs.name).clone();
        (state.watched, state.unwatched) = (self.packs.watched.clone(), self.packs.unwatched.clone());
        (state.diagnostics, state.is_broken) = (loaded.diagnostics.into(), loaded.game.is_none());
        if let Some(game) = loaded.game {
            state.scenarios = game.scenarios();
            state.scenarios.sort_by_key(|id| id.split_once(':').is_none_or(|(pack, _)| pack != state.pack));
            self.game = Some(game);
        }
    }

    fn reload(&mut self) {
        self.load();
        self.state.reloads += 1;
        self.state.refusal = None;
        let Some(game) = self.game.as_ref().filter(|_| !self.state.is_broken) else {
            return self.note(Subject::Problem, "Your edit has errors, so nothing has changed.");
        };
        // Until its first step a battle has nothing to lose, and a fresh one shows changed line-ups too.
        let (edited, moment) = match self.fight.as_ref().filter(|fight| fight.has_begun) {
            Some(fight) => (fight.edited(game), format!("turn {}, {}", fight.scene.view.turn, fight.scene.view.phase)),
            None => {
                self.start();
                self.state.edited_at = self.fight.as_ref().map(|_| "the start".into());
                return;
            }
        };
        match edited {
            Ok(fight) => {
                self.note(Subject::Edit, "Your edit takes effect here.");
                self.state.edited_at = Some(moment);
                self.show(fight);
            }
            Err(problem) => {
                self.note(Subject::Problem, &format!("This battle cannot take your edit: {}", problem.message));
                self.state.refusal = Some(*problem);
            }
        }
    }

    fn start(&mut self) {
        // A scenario that has been fought and is now gone gives way; one that was misspelt is reported.
        if self.fight.is_some() {
            self.scenario.take_if(|id| !self.state.scenarios.contains(id));
        }
        let state = &mut self.state;
        (self.fight, state.scene, state.trouble, state.refusal, state.edited_at) = (None, None, None, None, None);
        state.battles += 1;
        self.last_step = Instant::now();
        let (Some(game), Some(scenario)) = (&self.game, self.scenario.as_ref().or(state.scenarios.first())) else {
            return;
        };
        match Fight::start(game, scenario, self.seed.as_deref()) {
            Ok(fight) => {
                self.scenario = Some(fight.scene.scenario.clone());
                self.show(fight);
            }
            Err(problem) => state.trouble = Some(Trouble::CannotStart(*problem)),
        }
    }

    fn step(&mut self) {
        self.last_step = Instant::now();
        match self.fight.as_ref().filter(|_| self.state.can_advance()).map(Fight::stepped) {
            Some(Ok(fight)) => self.show(fight),
            Some(Err(problem)) => {
                self.note(Subject::Problem, &format!("A script failed: {}", problem.message));
                self.state.trouble = Some(Trouble::ScriptFailed(*problem));
            }
            None => {}
        }
    }

    /// An empty seed stands for the scenario's own.
    fn reseed(&mut self, seed: String) {
        self.seed = Some(seed).filter(|seed| !seed.is_empty());
        self.start();
    }

    /// Short enough to write down, and not the one in use.
    fn fresh_seed(&self) -> String {
        let number = 1000 + RandomState::new().hash_one(self.state.battles) % 8999;
        let is_in_use = self.state.scene.as_ref().is_some_and(|scene| scene.seed == number.to_string());
        (number + u64::from(is_in_use)).to_string()
    }
}
