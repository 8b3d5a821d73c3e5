//! The director's part in a person's game: starts it, takes its moves, and saves it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use sandtable::unstable::play::Skirmish;
use sandtable::unstable::to_kebab;
use sandtable::{Battle, Code, Command, Game, Outcome, Save, Seed};

use super::director::Director;
use super::fight::Fight;
use super::{Line, Remark, Stance, Subject, Trouble};

/// What the names of autosaves start with.
pub const AUTOSAVE: &str = "autosave-";

/// A game for people to play.
#[derive(Clone)]
pub enum Launch {
    /// With a person on its first side.
    Scenario(String),
    Skirmish(Box<Skirmish>),
    /// From where it stands, with people on these sides.
    Battle(Box<Battle>, Vec<usize>),
    Save(PathBuf),
}

/// What a player asks of their game.
pub enum Move {
    /// With the folder for its autosaves, if it is to have any.
    Launch(Launch, Option<PathBuf>),
    Give(Vec<Command>),
    /// The person who was awaited is now at the screen.
    TakeSeat,
    /// Plays on with no pauses, until a person is awaited.
    Hurry,
    Save(PathBuf),
    /// Puts a person on the first side of the computer's battle, or gives a person's game to the computer.
    ChangeHands,
    /// Saves the game, and puts it away.
    Leave,
}

/// What is kept of how a person's game began.
#[derive(Default)]
pub struct Table {
    skirmish: Option<Box<Skirmish>>,
    autosaves: Option<PathBuf>,
    /// The turn and the side of the last autosave.
    saved_at: Option<(i32, usize)>,
}

impl Director {
    pub fn take(&mut self, deed: Move) {
        self.state.remark = None;
        match deed {
            Move::Launch(launch, autosaves) => {
                self.autosave(true);
                self.table = Table { autosaves, ..Table::default() };
                let fight = self.launch(launch);
                self.state.is_launched |= fight.is_ok();
                self.seat(fight);
            }
            Move::Give(commands) => self.give(&commands),
            Move::TakeSeat => self.take_seat(),
            Move::Hurry => (self.state.is_hurried, self.wants_to_play) = (true, true),
            Move::Save(path) => {
                let text = "The game is saved.".into();
                self.state.remark =
                    Some(self.save(&path).map_or_else(Remark::from, |()| Remark { text, is_bad: false }));
            }
            Move::ChangeHands => {
                let Some(fight) = self.fight.clone() else { return };
                self.table = Table::default();
                self.seat(
                    Fight::held(fight.battle, if fight.party.is_some() { &[] } else { &[0] }).map_err(Remark::from),
                );
            }
            Move::Leave => {
                self.leave_table();
                self.wants_to_play = false;
                self.start();
            }
        }
    }

    pub fn leave_table(&mut self) {
        self.autosave(true);
        self.fight.iter_mut().for_each(|fight| fight.party = None);
        self.state.is_launched = false;
        self.table = Table::default();
    }

    pub(super) fn sound_game(&self) -> Result<&Game, Remark> {
        let text = || self.state.problems().next().map(|(problem, _)| problem.message.clone()).unwrap_or_default();
        self.game.as_ref().ok_or_else(|| Remark { text: text(), is_bad: true })
    }

    fn launch(&mut self, launch: Launch) -> Result<Fight, Remark> {
        let skirmish = match launch {
            Launch::Battle(battle, held) => return Ok(Fight::held(*battle, &held)?),
            Launch::Save(path) => return self.open_save(&path),
            Launch::Scenario(id) => Box::new(Skirmish {
                seed: self.seed.clone().unwrap_or_default(),
                ..Skirmish::of(self.sound_game()?, &id)?
            }),
            Launch::Skirmish(skirmish) => skirmish,
        };
        self.seed = Some(skirmish.seed.clone()).filter(|seed| !seed.is_empty());
        let fight = Fight::held(skirmish.start(self.sound_game()?)?, &skirmish.held())?;
        self.table.skirmish = Some(skirmish);
        Ok(fight)
    }

    /// It moves to the packs as they are now if it can, and otherwise stays on its own copy of them.
    fn open_save(&mut self, path: &Path) -> Result<Fight, Remark> {
        let save = Save::read(path)?;
        let mut battle = save.open()?;
        let has_all = |game: &&Game| save.packs().all(|(id, _)| game.packs().iter().any(|own| own == id));
        if let Some(game) = self.game.as_ref().filter(has_all) {
            match game.set_like(battle.game()).and_then(|game| save.open_on(&game)) {
                Ok(moved) => battle = moved,
                Err(problem) => {
                    let text = format!("This game goes on with its packs as they were saved: {}", problem.message);
                    self.state.remark = Some(Remark { text, is_bad: false });
                }
            }
        }
        Ok(Fight::held(battle, if save.held().is_empty() { &[0] } else { save.held() })?)
    }

    /// The same people in the same battle from its start, or `None` if no person is playing.
    pub(super) fn again(&mut self) -> Option<Result<Fight, Remark>> {
        self.table.saved_at = None;
        if let Some(mut skirmish) = self.table.skirmish.clone() {
            skirmish.seed = self.seed.clone().unwrap_or_default();
            return Some(self.launch(Launch::Skirmish(skirmish)));
        }
        let fight = self.fight.clone()?;
        let held = fight.party?.held();
        let (old, seed) = (fight.battle, self.seed.as_deref().map(Seed::from));
        let start = |game: &Game| game.start(old.scenario(), seed.clone().or(Some(old.seed().clone())));
        let current = self.game.as_ref().and_then(|game| start(&game.set_like(old.game()).ok()?).ok());
        let battle = current.map_or_else(|| start(old.game()), Ok);
        Some(battle.and_then(|battle| Fight::held(battle, &held)).map_err(Remark::from))
    }

    /// Makes it the battle. If it cannot be had, the one before goes on.
    pub(super) fn seat(&mut self, fight: Result<Fight, Remark>) {
        match fight {
            Ok(fight) => {
                self.clear_stage();
                (self.scenario, self.unedited) = (Some(fight.scene.scenario.clone()), Some(fight.clone()));
                self.wants_to_play = true;
                self.show(fight);
            }
            Err(remark) => self.state.remark = Some(remark),
        }
    }

    fn give(&mut self, commands: &[Command]) {
        let Some(fight) = self.fight.as_ref().filter(|fight| fight.stance() == Some(Stance::Awaited)) else { return };
        match fight.given(commands) {
            Ok(fight) => {
                self.wants_to_play = true;
                self.keep(fight);
            }
            Err(problem) => {
                if problem.code != Code::IllegalCommand {
                    self.note(Subject::Problem, &format!("A script failed: {}", problem.message));
                    self.state.trouble = Some(Trouble::ScriptFailed((*problem).clone()));
                }
                self.state.remark = Some(problem.into());
            }
        }
    }

    /// The log is begun anew, with what that person knows.
    fn take_seat(&mut self) {
        match self.fight.as_ref().map(Fight::handed_over) {
            Some(Ok(fight)) => {
                self.state.hand_overs += 1;
                let told = fight.party.iter().flat_map(|party| party.told());
                *self.lines.borrow_mut() = told.flat_map(Line::of_event).collect();
                self.keep(fight);
            }
            Some(Err(problem)) => self.state.remark = Some(problem.into()),
            None => {}
        }
    }

    /// Follows every change of the battle.
    pub(super) fn tend_table(&mut self) {
        let sitting = self.fight.as_ref().and_then(|fight| Some(fight.party.as_ref()?.sitting(&fight.battle)));
        self.state.is_hurried &= sitting.as_ref().is_some_and(|sitting| sitting.stance == Stance::Watching);
        self.state.sitting = sitting.map(Arc::new);
        self.autosave(false);
    }

    fn save(&self, path: &Path) -> Outcome<()> {
        let Some(Fight { battle, party: Some(party), .. }) = &self.fight else { return Ok(()) };
        Save::of(battle, &party.held())?.write(path)
    }

    /// As each person's turn begins or, if the game `is_left`, wherever it stands. A game that is over keeps none.
    pub(super) fn autosave(&mut self, is_left: bool) {
        let (Some(folder), Some(Fight { battle, party: Some(party), .. })) = (&self.table.autosaves, &self.fight)
        else {
            return;
        };
        let path = folder.join(format!("{AUTOSAVE}{}.json", to_kebab(battle.scenario())));
        let moment = party.awaited(battle).map(|side| (battle.turn(), side));
        if battle.ending().is_some() {
            // There may never have been one.
            let _ = std::fs::remove_file(path);
        } else if is_left || (moment.is_some() && moment != self.table.saved_at) {
            self.table.saved_at = moment;
            if let Err(problem) = self.save(&path) {
                let text = format!("The game could not be saved: {}", problem.message);
                self.state.remark = Some(Remark { text, is_bad: true });
            }
        }
    }
}
