//! Runs the battle: starts it, keeps its time, and moves it onto each new load.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::task::Poll;

use authoring::{Rehearsal, Setup, Workspace, WorkspaceStatus};
use battle::probe::{HookRun, traced};
use content::diagnostic::Outcome;
use game::Game;
use game::campaign::Campaign;
use platform::actor::Mailbox;
use platform::clock::{Instant, fresh_number};
use platform::errand::Sent;

use super::campaign::{has_packs_of, missions_of};
use super::live_battle::LiveBattle;
use super::play::GameKind;
use super::stretch::{MOST_PRINTS, Stretch};
use super::{BattleRequest, FirstBattle, Line, Probes, Request, State, Subject, Trouble};

pub struct BattleRunner {
    /// The last content that had no errors.
    pub(super) game: Option<Game>,
    pub(super) live: Option<LiveBattle>,
    /// The battle as its last step left it. Every edit starts from there, so that undoing one leaves no trace.
    pub(super) unedited: Option<LiveBattle>,
    pub(super) scenario: Option<String>,
    /// The last that was asked for. It is fought while `scenario` is its own.
    pub(super) rehearsal: Option<Rehearsal>,
    pub(super) seed: Option<String>,
    /// It outlasts trouble and endings, so that a mended or restarted battle goes on by itself.
    pub(super) wants_to_play: bool,
    pub(super) table: GameKind,
    probes: Probes,
    pub(super) last_step: Instant,
    pub(super) state: State,
    /// Not yet reported. Scripts print into it.
    pub(super) lines: Rc<RefCell<Vec<Line>>>,
    /// The step that the computer is working out. Nothing else is done meanwhile.
    pub(super) thinking: Option<Sent<Outcome<Stretch>>>,
    mailbox: Mailbox<Request>,
}

impl BattleRunner {
    pub fn new(setup: Setup, battle: FirstBattle, mailbox: Mailbox<Request>) -> Self {
        let lines = Rc::<RefCell<Vec<Line>>>::default();
        let console = lines.clone();
        battle::script::set_console(move |text| {
            let mut lines = console.borrow_mut();
            let room = MOST_PRINTS.saturating_sub(lines.len());
            lines.extend(Line::split(Subject::Print, text).take(room));
            if room > 0 && lines.len() == MOST_PRINTS {
                lines.extend(Line::split(Subject::Print, "(the rest of this step's printing is left out)"));
            }
        });
        Self {
            game: None,
            live: None,
            unedited: None,
            scenario: battle.scenario,
            rehearsal: None,
            seed: battle.seed,
            wants_to_play: !battle.is_paused,
            table: GameKind::default(),
            probes: Probes::default(),
            last_step: Instant::now(),
            state: State { setup, ..State::default() },
            lines,
            thinking: None,
            mailbox,
        }
    }

    pub fn begin(&mut self, workspace: &Workspace) {
        self.take_in(workspace);
        self.start();
    }

    pub fn scenario(&self) -> Option<&str> {
        self.scenario.as_deref()
    }

    pub fn obey(&mut self, cue: BattleRequest) {
        match cue {
            BattleRequest::PlayOrPause if self.is_playing() => self.wants_to_play = false,
            BattleRequest::PlayOrPause => {
                self.wants_to_play = true;
                self.step();
            }
            BattleRequest::Pause => self.wants_to_play = false,
            BattleRequest::Step => self.step(),
            BattleRequest::Restart => self.start(),
            BattleRequest::NewSeed => {
                self.reseed(fresh_seed(self.state.scene.as_ref().map_or("", |scene| &scene.seed)))
            }
            BattleRequest::Seed(seed) => self.reseed(seed),
            BattleRequest::Scenario(scenario) => {
                self.leave_table();
                self.scenario = Some(scenario);
                self.start();
            }
            BattleRequest::Speed(speed) => self.state.speed = speed,
            BattleRequest::Faster => self.state.speed = self.state.speed.faster(),
            BattleRequest::Slower => self.state.speed = self.state.speed.slower(),
            BattleRequest::Probe(probes) => {
                self.probes = probes;
                self.probe();
            }
            BattleRequest::Fire(event) => self.fire(&event),
            BattleRequest::Evaluate(line, special) => self.evaluate(&line, special),
        }
    }

    /// Starts a scenario, and plays it.
    pub fn live(&mut self, scenario: String) {
        self.wants_to_play = true;
        self.obey(BattleRequest::Scenario(scenario));
    }

    /// The game that the present scenario is in.
    pub(super) fn staged_game(&mut self) -> Option<Outcome<Game>> {
        let rehearsal = self.rehearsal.as_mut().filter(|it| self.scenario.as_ref() == Some(&it.scenario));
        self.game.as_ref().map(|game| rehearsal.map_or_else(|| Ok(game.clone()), |it| it.over(game)))
    }

    pub fn step_due(&self) -> Option<Instant> {
        self.is_playing().then(|| self.last_step + self.state.interval())
    }

    fn is_playing(&self) -> bool {
        self.wants_to_play && self.state.trouble.is_none() && self.state.can_advance()
    }

    pub fn report(&self, status: WorkspaceStatus) -> (State, Vec<Line>) {
        (
            State {
                is_playing: self.is_playing(),
                is_trial: self.table.profile.is_none(),
                status: Some(status),
                ..self.state.clone()
            },
            self.lines.take(),
        )
    }

    pub(super) fn note(&self, subject: Subject, text: &str) {
        self.lines.borrow_mut().extend(Line::split(subject, text));
    }

    pub(super) fn show(&mut self, live: LiveBattle) {
        self.lines.borrow_mut().extend(live.scene.events.iter().flat_map(Line::of_event));
        (self.state.scene, self.state.trouble) = (Some(live.scene.clone()), None);
        self.live = Some(live);
        self.probe();
        self.tend_table();
    }

    /// Shows a battle that has moved on, which later edits start from.
    pub(super) fn keep(&mut self, live: LiveBattle) {
        self.unedited = Some(live.clone());
        self.show(live);
    }

    pub(super) fn clear_stage(&mut self) {
        let state = &mut self.state;
        (self.live, state.scene, state.trouble, state.refusal, state.edited_at) = (None, None, None, None, None);
        (self.unedited, state.sitting, self.last_step) = (None, None, Instant::now());
        state.battles += 1;
    }

    fn probe(&mut self) {
        let live = self.live.as_ref().filter(|_| self.probes.specials);
        self.state.specials = live.map(|live| live.battle.specials()).unwrap_or_default().into();
        let probed = self.live.as_ref().zip(self.probes.sentences.as_ref());
        self.state.reports = probed.map(|(live, id)| live.battle.sentence_reports(id)).unwrap_or_default().into();
    }

    fn take_in(&mut self, workspace: &Workspace) {
        let (snapshot, state) = (workspace.snapshot(), &mut self.state);
        if let Some(game) = snapshot.game() {
            let opened = snapshot.own().map(str::to_owned).or_else(|| game.packs().pop());
            state.scenarios = game.scenarios().into();
            let missions = missions_of(game);
            let rank = |id: &String| (id.split(':').next() != opened.as_deref(), missions.contains(id));
            Arc::make_mut(&mut state.scenarios).sort_by_key(rank);
            if self.game.as_ref().is_none_or(|earlier| earlier.engine_kind() != game.engine_kind()) {
                state.stubs = game.stubs().into();
            }
            self.game = Some(game.clone());
        }
        state.snapshot = Some(snapshot.clone());
        state.loads += 1;
    }

    /// Takes in the workspace's latest load, if that is new.
    pub fn follow(&mut self, workspace: &Workspace) {
        if self.state.snapshot.as_ref().is_none_or(|known| known.revision() != workspace.snapshot().revision()) {
            self.take_in(workspace);
            self.rebind();
        }
    }

    pub fn move_to(&mut self, setup: Setup, workspace: &Workspace) {
        (self.state.setup, self.state.snapshot) = (setup, None);
        self.follow(workspace);
        self.state.edited_at = None;
    }

    fn rebind(&mut self) {
        self.state.refusal = None;
        let game = &match self.staged_game().filter(|_| !self.state.is_broken()) {
            Some(Ok(game)) => game,
            // A rehearsal ends when something in it is gone.
            Some(Err(_)) => return self.start(),
            None => return self.note(Subject::Problem, "Your edit has errors, so nothing has changed."),
        };
        let played = self.live.as_ref().filter(|live| live.people.is_some()).map(|live| live.battle.game());
        if !self.table.campaign.iter().map(Campaign::game).chain(played).all(|other| has_packs_of(game, other)) {
            return;
        }
        if let Err(problem) = self.edit_campaign(game) {
            self.state.refusal = Some(*problem);
            return;
        }
        // Until its first step a battle has nothing to lose, and a fresh one shows changed line-ups too.
        let (edited, moment) = match &self.unedited {
            Some(live) => (live.edited(game), format!("turn {}, {}", live.scene.view.turn, live.scene.view.phase)),
            None => {
                self.start();
                self.state.edited_at = self.live.as_ref().map(|_| "the start".into());
                return;
            }
        };
        match edited {
            Ok(live) => {
                self.note(Subject::Edit, "Your edit takes effect here.");
                self.state.edited_at = Some(moment);
                self.show(live);
            }
            Err(problem) => {
                self.note(Subject::Problem, &format!("This battle cannot take your edit: {}", problem.message));
                self.state.refusal = Some(*problem);
            }
        }
    }

    pub(super) fn start(&mut self) {
        if self.again() {
            return;
        }
        // A scenario that has been fought and is now gone gives way; one that was misspelt is reported.
        let staged = self.staged_game().and_then(Result::ok);
        if self.live.is_some() || (staged.is_none() && self.game.is_some()) {
            self.scenario.take_if(|id| !staged.as_ref().is_some_and(|game| game.scenarios().contains(id)));
        }
        self.clear_stage();
        let (game, state) = (staged.or(self.game.clone()), &mut self.state);
        let (Some(game), Some(scenario)) = (&game, self.scenario.as_ref().or(state.scenarios.first())) else {
            return;
        };
        match LiveBattle::start(game, scenario, self.seed.as_deref()) {
            Ok(live) => {
                self.scenario = Some(live.scene.scenario.clone());
                self.show(live);
            }
            Err(problem) => state.trouble = Some(Trouble::CannotStart(*problem)),
        }
    }

    fn step(&mut self) {
        self.last_step = Instant::now();
        let Some(live) = self.live.as_ref().filter(|_| self.state.can_advance()) else { return };
        if self.probes.trace {
            let (stretch, hooks) = traced(|| live.advance(self.table.is_at_once).play());
            return self.finish_step(stretch, &hooks);
        }
        let mailbox = self.mailbox.clone();
        self.thinking = Some(Sent::from_actor(live.advance(self.table.is_at_once), move || mailbox.wake()));
        self.think();
    }

    /// Takes in the step that is being worked out, if it is ready.
    pub fn think(&mut self) {
        let Some(Poll::Ready(news)) = self.thinking.as_mut().map(Sent::last) else { return };
        self.thinking = None;
        if let Some(stretch) = news.or_else(|| Some(self.live.as_ref()?.advance(self.table.is_at_once).play())) {
            self.finish_step(stretch, &[]);
        }
    }

    fn finish_step(&mut self, stretch: Outcome<Stretch>, hooks: &[HookRun]) {
        let Some(live) = &self.live else { return };
        stretch.iter().flat_map(|stretch| &stretch.printed).for_each(|text| self.note(Subject::Print, text));
        self.lines.borrow_mut().extend(hooks.iter().flat_map(|run| Line::of_hook(run, live.scene.view.turn)));
        let stepped = stretch.and_then(|stretch| live.stepped(stretch));
        // A player that thinks for long must not cut short the showing of its step.
        self.last_step = Instant::now();
        match stepped {
            Ok(live) => self.keep(live),
            Err(problem) => {
                self.note(Subject::Problem, &format!("A script failed: {}", problem.message));
                self.state.trouble = Some(Trouble::ScriptFailed(*problem));
            }
        }
    }

    fn evaluate(&self, line: &str, special: Option<usize>) {
        self.note(Subject::Asked, &format!("> {line}"));
        let Some(live) = &self.live else { return self.note(Subject::Refusal, "There is no battle to run it in.") };
        let printed_before = self.lines.borrow().len();
        let outcome = live.battle.evaluate(line, special);
        // What a copy prints is no part of the battle's story.
        self.lines.borrow_mut().iter_mut().skip(printed_before).for_each(|line| line.subject = Subject::Answer);
        match outcome {
            Ok((values, events)) => {
                events.iter().for_each(|event| self.note(Subject::Answer, &format!("(in the copy) {}", event.text)));
                self.note(Subject::Answer, &values.join(", "));
            }
            Err(problem) => {
                self.note(Subject::Refusal, &problem.message);
                problem.help.iter().for_each(|help| self.note(Subject::Refusal, &format!("Help: {help}")));
            }
        }
    }

    /// An empty seed stands for the scenario's own.
    fn reseed(&mut self, seed: String) {
        self.seed = Some(seed).filter(|seed| !seed.is_empty());
        self.start();
    }
}

/// Short enough to write down, and not the one in use.
pub fn fresh_seed(in_use: &str) -> String {
    let number = 1000 + fresh_number() % 8999;
    (number + u64::from(number.to_string() == in_use)).to_string()
}
