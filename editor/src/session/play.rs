//! The runner's part in a person's game: starts it, takes its moves, and saves it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use battle::{Command, Seed};
use content::diagnostic::{Code, Outcome, phrase};
use game::campaign::{Autosaves, Campaign, Profile, Stage, Start, Step};
use game::{Battle, Game, Save, Skirmish};
use platform::clock::Instant;

use super::campaign::has_packs_of;
use super::live_battle::LiveBattle;
use super::runner::BattleRunner;
use super::{Line, Remark, Subject, Trouble, WaitingFor};

/// A game for people to play.
#[derive(Clone)]
pub enum Launch {
    /// With a person on its first side.
    Scenario(String),
    Skirmish(Box<Skirmish>),
    /// From where it stands, with people on these sides.
    Battle(Box<Battle>, Vec<usize>),
    /// The file of a battle or of a campaign.
    Save(PathBuf),
    /// Afresh, by its id.
    Campaign(String, Box<Start>),
}

/// What a player asks of their game.
pub enum PlayerRequest {
    /// With the profile that keeps its progress, if any does.
    Launch(Launch, Option<Profile>),
    Give(Vec<Command>),
    /// Whether a turn of every side is one step from now on.
    AtOnce(bool),
    /// Between the battles of a campaign.
    Step(Step),
    /// Puts away a campaign's battle that is over.
    Debrief,
    /// The person who was awaited is now at the screen.
    TakeSeat,
    /// Plays on with no pauses, until a person is awaited.
    Hurry,
    Save(PathBuf),
    /// Puts a person in the computer's battle, or gives a person's battle to the computer.
    ChangeHands,
    /// Saves the game, and puts it away.
    Leave,
}

/// What a person's battle is part of.
#[derive(Default)]
pub struct GameKind {
    skirmish: Option<Box<Skirmish>>,
    pub(super) campaign: Option<Campaign>,
    pub(super) profile: Option<Profile>,
    pub(super) is_at_once: bool,
    autosaves: Autosaves,
    /// The turn and the side of the last autosave.
    saved_at: Option<(i32, usize)>,
}

impl BattleRunner {
    pub fn take(&mut self, entry: PlayerRequest) {
        self.state.remark = None;
        if let Err(remark) = self.carry_out(entry) {
            self.state.remark = Some(remark);
        }
    }

    fn carry_out(&mut self, entry: PlayerRequest) -> Result<(), Remark> {
        match entry {
            PlayerRequest::Launch(launch, profile) => {
                self.autosave(true);
                // If it cannot be had, the game before it goes on.
                let earlier = std::mem::replace(&mut self.table, GameKind { profile, ..GameKind::default() });
                self.launch(launch).inspect_err(|_| self.table = earlier)?;
                self.state.is_launched = true;
                self.state.campaign.take_if(|_| self.table.campaign.is_none());
            }
            PlayerRequest::Give(commands) => self.give(&commands)?,
            PlayerRequest::AtOnce(is_so) => self.table.is_at_once = is_so,
            PlayerRequest::Step(step) => self.step_campaign(&step)?,
            PlayerRequest::Debrief => self.strike_stage(),
            PlayerRequest::TakeSeat => self.take_seat()?,
            PlayerRequest::Hurry => (self.state.is_hurried, self.wants_to_play) = (true, true),
            PlayerRequest::Save(path) => {
                self.save(&path)?;
                self.state.remark = Some(Remark { text: phrase("The game is saved.").into(), is_bad: false });
            }
            PlayerRequest::ChangeHands => {
                let Some(live) = self.live.clone() else { return Ok(()) };
                let side = self.table.campaign.as_ref().and_then(Campaign::side).unwrap_or(0);
                self.table.skirmish = None;
                self.seat(LiveBattle::held(live.battle, &Vec::from_iter(live.people.is_none().then_some(side)))?);
            }
            PlayerRequest::Leave => {
                self.leave_table();
                self.strike_stage();
            }
        }
        Ok(())
    }

    pub fn leave_table(&mut self) {
        self.autosave(true);
        self.live.iter_mut().for_each(|live| live.people = None);
        (self.table, self.state.is_launched, self.state.campaign) = (GameKind::default(), false, None);
    }

    /// Goes back to the editor's own battle, paused.
    pub(super) fn strike_stage(&mut self) {
        self.live.iter_mut().for_each(|live| live.people = None);
        self.wants_to_play = false;
        self.start();
    }

    fn sound_game(&self) -> Result<&Game, Remark> {
        let text = || self.state.problems().next().map(|(problem, _)| problem.text()).unwrap_or_default();
        self.game.as_ref().ok_or_else(|| Remark { text: text(), is_bad: true })
    }

    fn launch(&mut self, launch: Launch) -> Result<(), Remark> {
        let live = match launch {
            Launch::Campaign(id, start) => return self.take_up(Campaign::start(self.sound_game()?, &id, &start)?),
            Launch::Save(path) if Campaign::is_in(&path) => {
                let campaign = self.read_campaign(&path)?;
                return self.take_up(campaign);
            }
            Launch::Save(path) => self.open_save(&path)?,
            Launch::Battle(battle, held) => LiveBattle::held(*battle, &held)?,
            Launch::Scenario(id) => {
                let (written, seed) = (Skirmish::of(self.sound_game()?, &id)?, self.seed.clone().unwrap_or_default());
                return self.launch(Launch::Skirmish(Skirmish { seed, ..written }.into()));
            }
            Launch::Skirmish(skirmish) => {
                let live = LiveBattle::held(skirmish.start(self.sound_game()?)?, &skirmish.held())?;
                self.seed = Some(skirmish.seed.clone()).filter(|seed| !seed.is_empty());
                self.table.skirmish = Some(skirmish);
                live
            }
        };
        self.seat(live);
        Ok(())
    }

    /// It moves to the packs as they are now if it can, and otherwise stays on its own copy of them.
    fn open_save(&mut self, path: &Path) -> Outcome<LiveBattle> {
        let save = Save::read(path)?;
        let mut battle = save.open()?;
        if let Some(game) = self.game.as_ref().filter(|game| has_packs_of(game, battle.game())) {
            match game.set_like(battle.game()).and_then(|game| save.open_on(&game)) {
                Ok(moved) => battle = moved,
                Err(problem) => self.state.remark = Some(Remark::of_staying(&problem)),
            }
        }
        if let Some(profile) = &self.table.profile {
            self.table.autosaves = Autosaves::after(profile, path, &save, battle.turn());
        }
        LiveBattle::held(battle, if save.held().is_empty() { &[0] } else { save.held() })
    }

    /// Begins the battle again, with the same people in it. Says whether it was one that a player had started.
    pub(super) fn again(&mut self) -> bool {
        let is_mission = self.table.campaign.as_ref().is_some_and(|campaign| campaign.stage() == Stage::Battle);
        let people = self.live.as_ref().and_then(|live| Some((live.battle.clone(), live.people.as_ref()?.held())));
        let outcome = match (self.table.skirmish.clone(), people) {
            _ if is_mission => self.step_campaign(&Step::Retry),
            _ if self.table.campaign.is_some() => return false,
            (Some(mut skirmish), _) => {
                (skirmish.seed, self.table.saved_at) = (self.seed.clone().unwrap_or_default(), None);
                self.launch(Launch::Skirmish(skirmish))
            }
            (None, Some((old, held))) => {
                let seed = self.seed.as_deref().map_or_else(|| old.seed().clone(), Seed::from);
                let start = |game: &Game| game.start(old.scenario(), Some(seed.clone()));
                let current = self
                    .staged_game()
                    .and_then(Result::ok)
                    .and_then(|game| start(&game.set_like(old.game()).ok()?).ok());
                let battle = current.map_or_else(|| start(old.game()), Ok).map_err(Remark::from);
                battle.and_then(|battle| self.launch(Launch::Battle(battle.into(), held)))
            }
            (None, None) => return false,
        };
        self.state.remark = outcome.err();
        true
    }

    pub(super) fn seat(&mut self, live: LiveBattle) {
        self.clear_stage();
        (self.scenario, self.wants_to_play, self.table.saved_at) = (Some(live.scene.scenario.clone()), true, None);
        self.keep(live);
    }

    fn give(&mut self, commands: &[Command]) -> Outcome<()> {
        let Some(live) = self.live.as_ref().filter(|live| live.stance() == Some(WaitingFor::Awaited)) else {
            return Ok(());
        };
        let given = live.given(commands);
        if let Some(problem) = given.as_ref().err().filter(|problem| problem.code != Code::IllegalCommand) {
            self.note(Subject::Problem, &format!("A script failed: {}", problem.message));
            self.state.trouble = Some(Trouble::ScriptFailed((**problem).clone()));
        }
        (self.wants_to_play, self.last_step) = (true, Instant::now());
        given.map(|live| self.keep(live))
    }

    /// The log is begun anew, with what that person knows.
    fn take_seat(&mut self) -> Outcome<()> {
        let Some(live) = self.live.as_ref().map(LiveBattle::handed_over).transpose()? else { return Ok(()) };
        self.state.hand_overs += 1;
        let lines = live.people.iter().flat_map(|people| people.told()).flat_map(Line::of_event).collect();
        self.keep(live);
        *self.lines.borrow_mut() = lines;
        Ok(())
    }

    /// Follows every change of the battle.
    pub(super) fn tend_table(&mut self) {
        let sitting = self.live.as_ref().and_then(|live| Some(live.people.as_ref()?.sitting(&live.battle)));
        self.state.is_hurried &= sitting.as_ref().is_some_and(|sitting| sitting.stance == WaitingFor::Watching);
        self.state.sitting = sitting.map(Arc::new);
        self.autosave(false);
    }

    /// Puts in the battle what a save is to hold for the window.
    fn annotate(&mut self) {
        if let Some(LiveBattle { battle, scene, people: Some(people) }) = &mut self.live {
            battle.note = Some(people.note(battle, &scene.view).into());
        }
    }

    fn save(&mut self, path: &Path) -> Outcome<()> {
        self.annotate();
        self.report_battle()?;
        match (&self.table.campaign, &self.live) {
            (Some(campaign), _) => campaign.write(path),
            (_, Some(LiveBattle { battle, people: Some(people), .. })) => Save::of(battle, &people.held())?.write(path),
            _ => Ok(()),
        }
    }

    /// As each person's turn begins, as the battle ends or, if the game `is_left`, wherever it stands.
    fn autosave(&mut self, is_left: bool) {
        let Some(LiveBattle { battle, people, .. }) = &self.live else { return };
        let moment = people.as_ref().and_then(|people| people.awaited(battle)).map(|side| (battle.turn(), side));
        let is_over = battle.ending().is_some();
        if !is_left && !is_over && (moment.is_none() || moment == self.table.saved_at) {
            return;
        }
        self.table.saved_at = moment;
        self.annotate();
        let Some(LiveBattle { battle, people, .. }) = &self.live else { return };
        match self.table.profile.as_ref().zip(people.as_ref()) {
            _ if self.table.campaign.is_some() => self.keep_campaign(),
            // Continue must not offer a game that is over.
            Some(_) if is_over => self.table.autosaves.clear(),
            Some((profile, people)) => {
                let save = Save::of(battle, &people.held());
                if let Err(problem) = save.and_then(|save| self.table.autosaves.keep(profile, &save, battle.turn())) {
                    self.state.remark = Some(Remark::of_not_saving(&problem));
                }
            }
            None => {}
        }
    }
}
