//! `captain`: a player that scores what each ship could do with its action, by weights that were fitted in play.
//! It makes no trials and rolls no dice. All that it reads of an enemy goes through `contact.rs`.

mod contact;
mod duties;
mod gunnery;
mod outlook;
mod plans;

use battle::{PieceId, SideId};
use content::diagnostic::Outcome;
use content::number::Fixed;

use self::outlook::Outlook;
use self::plans::FirstStep;
use super::Battle;
use super::effects::Status;
use super::kinds::{Captain, Player};

/// What gets past a shield that could stop `shield`, of damage that is `expected` but may be more or less.
fn through(expected: f64, shield: f64) -> f64 {
    if expected > 0.0 { expected * expected / (expected + shield) } else { 0.0 }
}

/// A weight as a share, which is a half for a weight of 1.
fn share(weight: Fixed) -> f64 {
    weight.to_f64() / (1.0 + weight.to_f64())
}

impl Battle {
    /// A side does not know who flies its enemies, so in a copy of its knowledge the helm does. In a rehearsal, which must
    /// be quick, it flies them all.
    #[inline]
    pub(super) fn has_captain(&self, side: SideId) -> bool {
        self.setup.sides[side].player == Player::Captain
            && !self.state.core.is_rehearsal
            && self.state.core.knower.as_ref().is_none_or(|knower| !self.setup.teams.is_enemy(knower.side, side))
    }

    fn captaincy(&self, index: PieceId) -> &Captain {
        &self.doctrine(index).captain
    }

    /// Takes a ship's action.
    pub(super) fn captain(&mut self, index: PieceId) -> Outcome<()> {
        if !self.should_hang_back(index) && self.run_destination(index)? {
            return Ok(());
        }
        let ship = &self.state.ships[index];
        if self.known_positions(ship.side).next().is_none() {
            return self.travel(index, self.patrol(index).unwrap_or_else(|| self.search(index)));
        }
        // The use of such a ship lies in a special, which steers it through the helm.
        let is_unarmed = ship.has(Status::Disarmed) || ship.working_mounts().next().is_none();
        if (is_unarmed || ship.derived.advice.face.is_some()) && !self.is_vital(ship.side, index) {
            return self.fly(index);
        }
        let mut step = Outlook::of(self, index).best_step(self.can_fire(index));
        // A special may hold its fire.
        if matches!(step, FirstStep::Fire) && !self.fire(index)? {
            step = Outlook::of(self, index).best_step(false);
        }
        match step {
            FirstStep::Fire => Ok(()),
            FirstStep::Move(course) => self.travel_blind(index, course),
        }
    }

    /// The power that a ship keeps for its shields this turn.
    pub(super) fn captains_reserve(&self, index: PieceId) -> Fixed {
        let kept = Outlook::of(self, index).reserve();
        self.state.ships[index].pool * Fixed::from_f64(kept).unwrap_or_default()
    }
}
