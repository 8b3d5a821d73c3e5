//! Commands by index, as computer players and scripts give them, and a unit's activation.

use battle::board::Cell;
use battle::{AttackId, EngineBattle, PieceId, Subject, Thing, refuse};
use content::diagnostic::Outcome;
use content::{Text, text};

use super::Battle;
use super::hooks::Hook;
use super::legality::Refusal;

#[derive(Clone, Copy, PartialEq)]
pub enum Act {
    Move {
        unit: PieceId,
        to: Cell,
    },
    /// Without a target, whatever defends the cell.
    Attack {
        unit: PieceId,
        at: Cell,
        target: Option<PieceId>,
    },
    /// With one of the unit's attacks, and not with its best.
    AttackWith {
        unit: PieceId,
        at: Cell,
        target: Option<PieceId>,
        with: AttackId,
    },
    /// Deploys or unloads.
    Exit {
        unit: PieceId,
        to: Cell,
    },
    Wait {
        unit: PieceId,
    },
    EndTurn,
}

impl Act {
    /// The same attack, with one of the unit's attacks.
    pub fn with(self, with: AttackId) -> Self {
        if let Self::Attack { unit, at, target } = self { Self::AttackWith { unit, at, target, with } } else { self }
    }

    pub fn unit(self) -> Option<PieceId> {
        match self {
            Self::Move { unit, .. }
            | Self::Attack { unit, .. }
            | Self::AttackWith { unit, .. }
            | Self::Exit { unit, .. }
            | Self::Wait { unit } => Some(unit),
            Self::EndTurn => None,
        }
    }
}

impl Battle {
    /// Carries out an act in place. One that is refused changes nothing.
    pub(super) fn perform(&mut self, act: Act) -> Outcome<()> {
        match act {
            Act::Move { unit, to } => self.move_unit(unit, to)?,
            Act::Attack { unit, at, target } => self.attack(unit, at, target)?,
            Act::AttackWith { unit, at, target, with } => self.attack_with(unit, at, target, Some(with))?,
            Act::Exit { unit, to } => self.put_out_at(unit, to)?,
            Act::Wait { unit } => {
                self.is_ready(unit).or_else(|refusal| self.turn_down(unit, &text!("wait"), refusal))?;
                self.activate(unit);
                self.spend(unit);
            }
            Act::EndTurn => return self.end_turn(),
        }
        self.conclude(act.unit())
    }

    /// What follows every command of a side's but the end of its turn.
    pub(super) fn conclude(&mut self, unit: Option<PieceId>) -> Outcome<()> {
        self.state.steps = self.state.steps.saturating_add(1);
        let side = self.state.side;
        self.signal(Hook::CommandDone, Subject::Side(side), |_| [side.into(), unit.into()])?;
        battle::story::look(self)?;
        self.test_elimination()?;
        if self.state.is_out[self.state.side] && !self.is_over() { self.end_turn() } else { Ok(()) }
    }

    #[cold]
    pub(super) fn turn_down<T>(&self, unit: PieceId, deed: &Text, refusal: Refusal) -> Outcome<T> {
        refuse(
            text!(
                "{unit} cannot {deed}: {refusal}",
                refusal = Text::from(refusal),
                unit = self.name_of(Thing::Piece(unit))
            ),
            None,
        )
    }

    /// Turns to a unit, which ends the turn of the one before.
    #[inline]
    pub(super) fn activate(&mut self, unit: PieceId) {
        let earlier = self.state.active.replace(unit);
        if let Some(earlier) = earlier.filter(|&earlier| earlier != unit && self.rules().activation.exclusive) {
            self.state.units[earlier].used.is_spent = true;
        }
    }

    #[inline]
    pub(super) fn spend(&mut self, unit: PieceId) {
        self.state.units[unit].used.is_spent = true;
        self.state.active.take_if(|active| *active == unit);
    }

    /// Ends the turn of a unit that has acted, if there is nothing more that it may do.
    pub(super) fn settle(&mut self, unit: PieceId) -> Outcome<()> {
        if self.is_ready(unit).is_err() || self.may_move(unit).is_ok() {
            return Ok(());
        }
        let has_order = self.unit(unit).used.attacks == 0 && self.offers(unit).any(|offer| self.is_action(&offer));
        if !has_order && self.targets(unit, 1)?.is_empty() {
            self.spend(unit);
        }
        Ok(())
    }
}
