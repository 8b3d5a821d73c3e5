//! A battle of any engine.

use std::sync::Arc;

use battle::view::View;
use battle::{Account, AccountKey, Command, DamageLedger, Ending, Event, Forecast, Seed, SideId, Thing, refuse, story};
use content::diagnostic::{Code, Diagnostic, Fact, Outcome, Source};
use content::{Json, SCENARIOS};

use super::Game;
use super::engines::AnyBattle;

/// A battle in progress. It is a plain value: a clone plays on by itself.
#[derive(Clone)]
pub struct Battle {
    pub(super) engine: Box<dyn AnyBattle>,
    game: Game,
    seed: Seed,
    /// What a front end has noted of this very position. Saves hold it, a command clears it, and no rule reads it.
    #[doc(hidden)]
    pub note: Option<Arc<Json>>,
    /// For one that a campaign has made, and that its scenario alone does not give.
    pub(crate) opener: Option<Opener>,
}

/// Gives a battle as it opens under some packs.
type Opener = Arc<dyn Fn(&Game) -> Outcome<Box<dyn AnyBattle>> + Send + Sync>;

impl Battle {
    #[doc(hidden)]
    pub fn new(game: &Game, mut engine: Box<dyn AnyBattle>, seed: Option<Seed>) -> Self {
        let seed = seed.or_else(|| engine.own_seed().cloned()).unwrap_or(1.into());
        engine.seed(&seed);
        Self { engine, game: game.clone(), seed, note: None, opener: None }
    }

    /// Its scenario, in the `state` that a save holds.
    pub(crate) fn restored(self, save: &Arc<Source>) -> Outcome<Self> {
        Ok(Self { engine: self.engine.restored_from(save)?, ..self })
    }

    pub(crate) fn any_battle(&self) -> &dyn battle::EngineBattle {
        &*self.engine
    }

    /// The packs that it is fought under.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The qualified id of its scenario.
    pub fn scenario(&self) -> &str {
        self.engine.scenario()
    }

    /// The seed that it started from.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// The keys of its sides. A side's index is its place here.
    pub fn sides(&self) -> Vec<String> {
        self.engine.sides().map(|side| self.engine.id_of(Thing::Side(side))).collect()
    }

    /// The turn, from 1.
    pub fn turn(&self) -> i32 {
        self.engine.core().turn
    }

    /// How it ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.engine.core().ending
    }

    /// The indices of all the sides of the team that has won. Empty for a draw, or if it is not over.
    pub fn winners(&self) -> Vec<usize> {
        self.engine.winners().into_iter().map(usize::from).collect()
    }

    /// Says which sides people play from now on, by their indices. Specials can ask that, and saves and recordings
    /// keep it. A battle starts with none.
    pub fn set_held(&mut self, sides: &[usize]) {
        self.engine.set_held(self.engine.sides().filter(|side| sides.contains(&side.0)).collect());
    }

    /// Carries out a command, and gives what happened. If the command is refused or a script fails,
    /// the battle is as it was.
    pub fn apply(&mut self, command: &Command) -> Outcome<Vec<Event>> {
        let mut engine = self.engine.clone();
        engine.set_narrated(true);
        engine.apply(command)?;
        (self.engine, self.note) = (engine, None);
        Ok(self.engine.take_events())
    }

    /// Has the computer fight to the end, as fast as it can and without events. If a script fails,
    /// the battle is lost.
    pub fn fight(mut self) -> Outcome<Self> {
        self.engine.set_narrated(false);
        while self.ending().is_none() {
            self.engine.apply(&Command::Advance)?;
        }
        Ok(self)
    }

    /// As [`Self::fight`], and gives who did what.
    #[doc(hidden)]
    pub fn fight_with_ledger(mut self) -> Outcome<(Self, DamageLedger)> {
        self.engine.journal().ledger = Some(Box::default());
        let mut battle = self.fight()?;
        let mut ledger = *battle.engine.journal().ledger.take().unwrap_or_default();
        for (side, kind) in battle.engine.types() {
            ledger.enter(Some(side), AccountKey::Piece, kind, Account { fielded: 1, ..Account::default() });
        }
        Ok((battle, ledger))
    }

    /// As [`Self::fight`], and hands `listener` the events of each step.
    pub fn narrate(mut self, mut listener: impl FnMut(&[Event])) -> Outcome<Self> {
        self.engine.set_narrated(true);
        while self.ending().is_none() {
            self.engine.apply(&Command::Advance)?;
            listener(&self.engine.take_events());
        }
        Ok(self)
    }

    /// What the side with this index knows or, for `None`, everything.
    pub fn view(&self, side: Option<usize>) -> Outcome<View> {
        self.engine.view(side.map(|side| self.known_side(side)).transpose()?)
    }

    /// Whether it is waiting for the commands of the side with this index.
    pub fn awaits(&self, side: usize) -> bool {
        let asked = story::question(&*self.engine).map(|question| question.side == side);
        self.known_side(side).is_ok_and(|side| asked.unwrap_or_else(|| self.engine.awaits(side)))
    }

    /// The commands that the side with this index may give now. Orders are listed only where their
    /// values are few; the view describes them all.
    pub fn legal(&self, side: usize) -> Outcome<Vec<Command>> {
        let side = self.known_side(side)?;
        let Some(question) = story::question(&*self.engine) else { return self.engine.legal(side) };
        let answers = question.answers.into_iter().filter(|_| question.side == side.0);
        Ok(answers.map(|answer| Command::Answer { answer: answer.key }).chain([Command::Advance]).collect())
    }

    /// The id of the piece that answers to this one, whoever may know of it.
    #[doc(hidden)]
    pub fn piece_id(&self, id: &str) -> Option<&str> {
        self.engine.piece_id(id).ok()
    }

    /// Where commands are too many to list, the figures that a side's must reckon with.
    #[doc(hidden)]
    pub fn limits(&self, side: usize) -> Option<Json> {
        self.engine.limits(self.known_side(side).ok()?)
    }

    /// What may come of a command, as far as the side in turn can tell. The battle's dice are not read.
    pub fn forecast(&self, command: &Command) -> Outcome<Forecast> {
        self.engine.forecast(command)
    }

    /// The commands that the engine's own computer player would give next, for the side in turn. A
    /// fleet's helm gives none.
    pub fn hint(&self) -> Outcome<Vec<Command>> {
        self.engine.hint()
    }

    /// Carries out a command as a search does: with no events and no undo, and so that a script
    /// that fails leaves the battle half way through it.
    #[doc(hidden)]
    pub fn apply_in_place(&mut self, command: &Command) -> Outcome<()> {
        self.engine.set_narrated(false);
        self.engine.apply_for_good(command)
    }

    fn known_side(&self, side: usize) -> Outcome<SideId> {
        match self.engine.side_count() {
            count if side < count => Ok(SideId(side)),
            count => refuse(format!("there is no side {side}: this battle has {count}, counted from 0"), None),
        }
    }

    /// Sixteen hexadecimal digits that tell this position from others.
    pub fn hash(&self) -> String {
        format!("{:016x}", self.engine.hash())
    }

    /// Moves the battle onto edited content, and gives what its specials told of that. Positions,
    /// damage and the state of specials stay, and the packs' `renames` are followed. If something in
    /// play is gone or has changed type, the battle keeps its old content and the error says why.
    pub fn edit(&mut self, game: &Game) -> Outcome<Vec<Event>> {
        let gone = |_| {
            Diagnostic::error(Code::LiveEdit, format!("the scenario `{}` is gone", self.scenario())).stating(Fact::Lost)
        };
        let written = || game.start(game.content().renamed(SCENARIOS, self.engine.scenario()), None).map_err(gone);
        let fresh = self.opener.as_ref().map_or_else(|| Ok(written()?.engine), |open| open(game));
        self.engine.set_narrated(true);
        self.engine =
            fresh.and_then(|fresh| self.engine.rebound_to(&*fresh)).map_err(|problem| match problem.code {
                Code::LiveEdit => {
                    Box::new(problem.help("this battle keeps its old content; restart it to use the new"))
                }
                _ => problem,
            })?;
        self.game = game.clone();
        Ok(self.engine.take_events())
    }

    /// The side and the qualified type of each piece that has been destroyed, whoever may know of it.
    #[doc(hidden)]
    pub fn casualties(&self) -> Vec<(usize, String)> {
        let has_left = |piece| self.engine.is_removed(piece) || self.engine.core().story.departed.contains(&piece);
        let pieces = self.engine.pieces().filter(|&piece| !has_left(piece)).map(|piece| self.engine.actor(piece));
        pieces.filter(|piece| !piece.is_alive).map(|piece| (piece.side.0, piece.kind.to_string())).collect()
    }

    /// Every figure of the position, hidden or not, as a pack's tests see it.
    #[doc(hidden)]
    pub fn facts(&self) -> Json {
        self.engine.facts()
    }
}
