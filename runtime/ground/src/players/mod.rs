//! The computer players. Each plans from what its side knows, and gives the same commands as a person.

mod bidding;
mod classic;
mod ferry;
mod firing;
mod goals;
mod lore;
mod needs;
mod orders;
mod planner;
mod production;
mod search;
mod strikes;
mod tactical;
mod tether;
mod worth;

pub use self::lore::Lore;
use self::orders::Moment;
pub use self::orders::Weighed;
use self::planner::Planner;
pub use self::worth::appraise;
use battle::board::Cell;
use battle::{Command, Datum, EngineBattle, PieceId, Subject};
use content::diagnostic::{Code, Diagnostic, Outcome};

use super::Battle;
use super::act::Act;
use super::effects::Status;
use super::hooks::Hook;
use super::kinds::Player;
use super::sequence::Phase;
use super::unit::Post;

/// A computer player's turn ends after this many commands for each unit, whatever specials give back.
const MOST_STEPS_EACH: usize = 200;

/// What there is for one of the engine's players to act for.
#[derive(Clone, Copy, PartialEq)]
enum Left {
    Nothing,
    One(PieceId),
    All,
}

impl Battle {
    /// Plays one unit's activation for the side in turn, or ends that turn.
    pub(super) fn play_by_computer(&mut self) -> Outcome<()> {
        self.play_as(self.setup.sides[self.state.side].player)
    }

    fn play_as(&mut self, player: Player) -> Outcome<()> {
        let (side, steps) = (self.state.side, self.state.steps);
        if self.has_overrun() {
            return self.end_turn();
        }
        let left = self.hear_player()?;
        if self.state.side != side || self.is_over() {
            return Ok(());
        }
        let orders = left == Left::All && self.tries_orders(player);
        if orders && self.give_next_order(Moment::Opening)? {
            return Ok(());
        }
        let plan = match left {
            Left::Nothing => Vec::new(),
            Left::One(unit) => self.with_only(unit).next_plan(player)?,
            Left::All => self.next_plan(player)?,
        };
        if plan.is_empty() && (self.state.steps != steps || (orders && self.give_next_order(Moment::Closing)?)) {
            return Ok(());
        }
        if plan.is_empty() && orders {
            self.commission()?;
        }
        if self.state.side != side || self.is_over() {
            return Ok(());
        }
        let moment = (self.state.core.turn, side, self.unit_in_turn());
        self.follow_plan(plan, player)?;
        // A unit's own turn is over as soon as it has acted, so what would close it comes now.
        let is_closing = |battle: &Self| {
            let is_done = battle.unit_in_turn().is_some_and(|unit| battle.is_ready(unit).is_err());
            is_done && (battle.state.core.turn, battle.state.side, battle.unit_in_turn()) == moment
        };
        while is_closing(self) && !self.is_over() && !self.has_overrun() && orders {
            if !self.give_next_order(Moment::Closing)? {
                break;
            }
        }
        Ok(())
    }

    /// Lets the side's player in Lua give its commands, if it has one.
    fn hear_player(&mut self) -> Outcome<Left> {
        let side = self.state.side;
        let event = self.signal(Hook::PlanTurn, Subject::Side(side), |_| [side.into(), Datum::Nil])?;
        Ok(match event.as_ref().map(|event| &event[1]) {
            None | Some(Datum::Bool(true)) => Left::All,
            Some(Datum::Nil | Datum::Bool(false)) => Left::Nothing,
            Some(other) if let Some(unit) = other.as_piece() => Left::One(unit),
            Some(other) => {
                let message = format!("`leave` of `plan_turn` must be a unit or `true`, not {}", other.describe());
                return Diagnostic::error(Code::ScriptError, message).fail();
            }
        })
    }

    /// A copy in which all have had their turn but one unit and its passengers.
    fn with_only(&self, unit: PieceId) -> Self {
        let mut copy = self.without_history();
        for (other, piece) in self.army(self.state.side) {
            if other != unit && piece.post != Post::Carried(unit) {
                copy.spend(other);
            }
        }
        copy
    }

    fn has_overrun(&self) -> bool {
        let steps = self.state.steps as usize;
        steps > MOST_STEPS_EACH && steps > MOST_STEPS_EACH * (1 + self.army(self.state.side).count())
    }

    fn next_plan(&mut self, player: Player) -> Outcome<Vec<Act>> {
        self.assault()?.map_or_else(|| self.plan(player), |assault| Ok(vec![assault]))
    }

    /// Plays the activation that a plan begins or, for an empty one, ends the turn.
    fn follow_plan(&mut self, plan: Vec<Act>, player: Player) -> Outcome<()> {
        let Some(unit) = plan.first().and_then(|act| act.unit()) else { return self.end_turn() };
        if self.is_taken_over(unit)? {
            self.spend(unit);
            return if self.is_over() { Ok(()) } else { self.conclude(Some(unit)) };
        }
        let plan = if self.tries_orders(player) { self.give_own_orders(unit, plan)? } else { Some(plan) };
        let Some(plan) = plan else { return Ok(()) };
        self.carry_out(unit, plan)?;
        // What is left of its activation, such as a retreat, is planned once the dice have fallen.
        for _ in 0..MOST_STEPS_EACH {
            if self.state.active != Some(unit) || self.is_ready(unit).is_err() || !self.unit(unit).is_fielded() {
                break;
            }
            self.carry_out(unit, self.plan(player)?)?;
        }
        Ok(())
    }

    /// An attack by a capturer on an empty building that is not its team's, where a special allows that.
    fn assault(&mut self) -> Outcome<Option<Act>> {
        if self.wiring.listeners[Hook::CanAttack as usize].is_empty() {
            return Ok(None);
        }
        let side = self.state.side;
        let capturers =
            self.army(side).filter(|(unit, piece)| piece.has(Status::Captures) && self.may_attack(*unit).is_ok());
        let beside = capturers.flat_map(|(unit, piece)| self.grid().neighbours(piece.at).map(move |at| (unit, at)));
        let is_prize = |&(unit, at): &(PieceId, Cell)| {
            let is_foreign = self.terrain(at).building && !self.is_team_building(side, at);
            is_foreign && self.sees(side, at) && self.defenders(unit, at) == [None]
        };
        for (unit, at) in beside.filter(is_prize).collect::<Vec<_>>() {
            if self.allows_attack(unit, at, None)? {
                return Ok(Some(Act::Attack { unit, at, target: None }));
            }
        }
        Ok(None)
    }

    /// A unit that gets nothing done has had its turn.
    fn carry_out(&mut self, unit: PieceId, plan: Vec<Act>) -> Outcome<()> {
        let (side, steps) = (self.state.side, self.state.steps);
        for act in plan {
            match self.perform(act) {
                // A surprise or a special has spoilt the plan. The next one starts from what is now known.
                Err(problem) if battle::is_refusal(&problem) => break,
                outcome => outcome?,
            }
        }
        if (self.state.side, self.state.steps) == (side, steps) {
            self.spend(unit);
            self.state.steps += 1;
        }
        Ok(())
    }

    /// Whether a special acts for a unit, in the computer's place.
    fn is_taken_over(&mut self, unit: PieceId) -> Outcome<bool> {
        if !battle::is_heard(self, Hook::ChooseAction as usize, Subject::Piece(unit)) {
            return Ok(false);
        }
        let mut event = vec![Datum::piece(unit), false.into()];
        battle::react_if(self, Hook::ChooseAction as usize, Subject::Piece(unit), &mut event, |_, _, event| {
            !event[1].is_true()
        })?;
        Ok(event[1].is_true())
    }

    /// What the side in turn would do next. Nothing, to end its turn.
    fn plan(&self, player: Player) -> Outcome<Vec<Act>> {
        let habits = if player == Player::Classic { player } else { Player::Tactical };
        let (mut planner, settings) = (Planner::new(self, habits), &self.rules().players);
        match player {
            Player::Sequence => search::plan(&mut planner, &settings.sequence),
            Player::Simulation => search::plan(&mut planner, &settings.simulation),
            Player::Apex => search::plan(&mut planner, &settings.apex),
            Player::Classic => classic::plan(&mut planner),
            Player::Tactical => tactical::plan(&mut planner),
        }
    }

    /// The first command that would change anything, of those that the side's player in Lua gives next, and what it leaves.
    fn overhear(&self) -> Outcome<(Option<Command>, Left)> {
        let known = self.imagined_by(self.state.side);
        let mut played = Self { overheard: Some(Vec::new()), ..known.clone() };
        let left = played.hear_player()?;
        let is_change = |command: &Command| {
            let mut tried = known.clone();
            !matches!(command, Command::Wait { .. }) && tried.obey(command).is_ok() && tried.hash() != known.hash()
        };
        Ok((played.overheard.into_iter().flatten().find(is_change), left))
    }

    /// As commands, what the player of the side in turn would do next.
    pub(super) fn suggest(&self) -> Outcome<Vec<Command>> {
        if self.state.phase != Phase::Playing || self.is_over() {
            return Ok(Vec::new());
        }
        battle::begin_command();
        let is_scripted = battle::is_heard(self, Hook::PlanTurn as usize, Subject::Side(self.state.side));
        let player = self.setup.sides[self.state.side].player;
        let (command, left) = if is_scripted { self.overhear()? } else { (None, Left::All) };
        let plan = match (command, left) {
            (Some(command), _) => return Ok(vec![command]),
            (None, Left::Nothing) => Vec::new(),
            (None, Left::One(unit)) => self.with_only(unit).plan(player)?,
            (None, Left::All) => self.plan(player)?,
        };
        let orders = left == Left::All && self.tries_orders(player);
        if let Some(commands) = orders.then(|| self.suggest_order(&plan)).transpose()?.flatten() {
            return Ok(commands);
        }
        if !plan.is_empty() {
            return Ok(plan.into_iter().map(|act| self.command_of(act)).collect());
        }
        let commission = if orders { self.commissions()?.into_iter().next() } else { None };
        Ok(vec![commission.map_or(Command::EndTurn, |(at, orders)| Command::OrdersAt { at: at.into(), orders })])
    }
}
