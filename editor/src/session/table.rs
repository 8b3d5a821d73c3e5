//! The director's part in a person's game: starts it, takes its moves, and saves it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use battle::{Command, Seed};
use content::diagnostic::{Code, Outcome, phrase};
use game::campaign::{Autosaves, Campaign, Profile, Stage, Start, Step};
use game::{Battle, Game, Save, Skirmish};

use super::director::Director;
use super::fight::Fight;
use super::tour::has_packs_of;
use super::{Line, Remark, Stance, Subject, Trouble};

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
pub enum Move {
    /// With the profile that keeps its progress, if any does.
    Launch(Launch, Option<Profile>),
    Give(Vec<Command>),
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
pub struct Table {
    skirmish: Option<Box<Skirmish>>,
    pub(super) campaign: Option<Campaign>,
    pub(super) profile: Option<Profile>,
    autosaves: Autosaves,
    /// The turn and the side of the last autosave.
    saved_at: Option<(i32, usize)>,
}

impl Director {
    pub fn take(&mut self, deed: Move) {
        self.state.remark = None;
        if let Err(remark) = self.carry_out(deed) {
            self.state.remark = Some(remark);
        }
    }

    fn carry_out(&mut self, deed: Move) -> Result<(), Remark> {
        match deed {
            Move::Launch(launch, profile) => {
                self.autosave(true);
                // If it cannot be had, the game before it goes on.
                let earlier = std::mem::replace(&mut self.table, Table { profile, ..Table::default() });
                self.launch(launch).inspect_err(|_| self.table = earlier)?;
                self.state.is_launched = true;
                self.state.campaign.take_if(|_| self.table.campaign.is_none());
            }
            Move::Give(commands) => self.give(&commands)?,
            Move::Step(step) => self.step_campaign(&step)?,
            Move::Debrief => self.strike_stage(),
            Move::TakeSeat => self.take_seat()?,
            Move::Hurry => (self.state.is_hurried, self.wants_to_play) = (true, true),
            Move::Save(path) => {
                self.save(&path)?;
                self.state.remark = Some(Remark { text: phrase("The game is saved.").into(), is_bad: false });
            }
            Move::ChangeHands => {
                let Some(fight) = self.fight.clone() else { return Ok(()) };
                let side = self.table.campaign.as_ref().and_then(Campaign::side).unwrap_or(0);
                self.table.skirmish = None;
                self.seat(Fight::held(fight.battle, &Vec::from_iter(fight.party.is_none().then_some(side)))?);
            }
            Move::Leave => {
                self.leave_table();
                self.strike_stage();
            }
        }
        Ok(())
    }

    pub fn leave_table(&mut self) {
        self.autosave(true);
        self.fight.iter_mut().for_each(|fight| fight.party = None);
        (self.table, self.state.is_launched, self.state.campaign) = (Table::default(), false, None);
    }

    /// Goes back to the editor's own battle, paused.
    pub(super) fn strike_stage(&mut self) {
        self.fight.iter_mut().for_each(|fight| fight.party = None);
        self.wants_to_play = false;
        self.start();
    }

    fn sound_game(&self) -> Result<&Game, Remark> {
        let text = || self.state.problems().next().map(|(problem, _)| problem.message.clone()).unwrap_or_default();
        self.game.as_ref().ok_or_else(|| Remark { text: text(), is_bad: true })
    }

    fn launch(&mut self, launch: Launch) -> Result<(), Remark> {
        let fight = match launch {
            Launch::Campaign(id, start) => return self.take_up(Campaign::start(self.sound_game()?, &id, &start)?),
            Launch::Save(path) if Campaign::is_in(&path) => {
                let campaign = self.read_campaign(&path)?;
                return self.take_up(campaign);
            }
            Launch::Save(path) => self.open_save(&path)?,
            Launch::Battle(battle, held) => Fight::held(*battle, &held)?,
            Launch::Scenario(id) => {
                let (written, seed) = (Skirmish::of(self.sound_game()?, &id)?, self.seed.clone().unwrap_or_default());
                return self.launch(Launch::Skirmish(Skirmish { seed, ..written }.into()));
            }
            Launch::Skirmish(skirmish) => {
                let fight = Fight::held(skirmish.start(self.sound_game()?)?, &skirmish.held())?;
                self.seed = Some(skirmish.seed.clone()).filter(|seed| !seed.is_empty());
                self.table.skirmish = Some(skirmish);
                fight
            }
        };
        self.seat(fight);
        Ok(())
    }

    /// It moves to the packs as they are now if it can, and otherwise stays on its own copy of them.
    fn open_save(&mut self, path: &Path) -> Outcome<Fight> {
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
        Fight::held(battle, if save.held().is_empty() { &[0] } else { save.held() })
    }

    /// Begins the battle again, with the same people in it. Says whether it was one that a player had started.
    pub(super) fn again(&mut self) -> bool {
        let is_mission = self.table.campaign.as_ref().is_some_and(|campaign| campaign.stage() == Stage::Battle);
        let party = self.fight.as_ref().and_then(|fight| Some((fight.battle.clone(), fight.party.as_ref()?.held())));
        let outcome = match (self.table.skirmish.clone(), party) {
            _ if is_mission => self.step_campaign(&Step::Retry),
            _ if self.table.campaign.is_some() => return false,
            (Some(mut skirmish), _) => {
                (skirmish.seed, self.table.saved_at) = (self.seed.clone().unwrap_or_default(), None);
                self.launch(Launch::Skirmish(skirmish))
            }
            (None, Some((old, held))) => {
                let seed = self.seed.as_deref().map_or_else(|| old.seed().clone(), Seed::from);
                let start = |game: &Game| game.start(old.scenario(), Some(seed.clone()));
                let current = self.game.as_ref().and_then(|game| start(&game.set_like(old.game()).ok()?).ok());
                let battle = current.map_or_else(|| start(old.game()), Ok).map_err(Remark::from);
                battle.and_then(|battle| self.launch(Launch::Battle(battle.into(), held)))
            }
            (None, None) => return false,
        };
        self.state.remark = outcome.err();
        true
    }

    pub(super) fn seat(&mut self, fight: Fight) {
        self.clear_stage();
        (self.scenario, self.wants_to_play, self.table.saved_at) = (Some(fight.scene.scenario.clone()), true, None);
        self.keep(fight);
    }

    fn give(&mut self, commands: &[Command]) -> Outcome<()> {
        let Some(fight) = self.fight.as_ref().filter(|own| own.stance() == Some(Stance::Awaited)) else {
            return Ok(());
        };
        let given = fight.given(commands);
        if let Some(problem) = given.as_ref().err().filter(|problem| problem.code != Code::IllegalCommand) {
            self.note(Subject::Problem, &format!("A script failed: {}", problem.message));
            self.state.trouble = Some(Trouble::ScriptFailed((**problem).clone()));
        }
        (self.wants_to_play, self.last_step) = (true, Instant::now());
        given.map(|fight| self.keep(fight))
    }

    /// The log is begun anew, with what that person knows.
    fn take_seat(&mut self) -> Outcome<()> {
        let Some(fight) = self.fight.as_ref().map(Fight::handed_over).transpose()? else { return Ok(()) };
        self.state.hand_overs += 1;
        *self.lines.borrow_mut() = fight.party.iter().flat_map(|party| party.told()).flat_map(Line::of_event).collect();
        self.keep(fight);
        Ok(())
    }

    /// Follows every change of the battle.
    pub(super) fn tend_table(&mut self) {
        let sitting = self.fight.as_ref().and_then(|fight| Some(fight.party.as_ref()?.sitting(&fight.battle)));
        self.state.is_hurried &= sitting.as_ref().is_some_and(|sitting| sitting.stance == Stance::Watching);
        self.state.sitting = sitting.map(Arc::new);
        self.autosave(false);
    }

    fn save(&mut self, path: &Path) -> Outcome<()> {
        self.report_battle()?;
        match (&self.table.campaign, &self.fight) {
            (Some(campaign), _) => campaign.write(path),
            (_, Some(Fight { battle, party: Some(party), .. })) => Save::of(battle, &party.held())?.write(path),
            _ => Ok(()),
        }
    }

    /// As each person's turn begins, as the battle ends or, if the game `is_left`, wherever it stands.
    fn autosave(&mut self, is_left: bool) {
        let Some(Fight { battle, party, .. }) = &self.fight else { return };
        let moment = party.as_ref().and_then(|party| party.awaited(battle)).map(|side| (battle.turn(), side));
        let is_over = battle.ending().is_some();
        if !is_left && !is_over && (moment.is_none() || moment == self.table.saved_at) {
            return;
        }
        self.table.saved_at = moment;
        match self.table.profile.as_ref().zip(party.as_ref()) {
            _ if self.table.campaign.is_some() => self.keep_campaign(),
            // Continue must not offer a game that is over.
            Some(_) if is_over => self.table.autosaves.clear(),
            Some((profile, party)) => {
                let save = Save::of(battle, &party.held());
                if let Err(problem) = save.and_then(|save| self.table.autosaves.keep(profile, &save, battle.turn())) {
                    self.state.remark = Some(Remark::of_not_saving(&problem));
                }
            }
            None => {}
        }
    }
}
