//! `admiral`: a player that searches. Each turn it tries stances for its whole fleet, and then actions for each ship,
//! on the real rules, with the helm flying on for every side.

mod actions;
mod stance;

pub use self::stance::{Distance, Stance};
use battle::trying::Rehearse;
use battle::{Dice, EngineBattle, PieceId, Score, SideId, side_by_side};
use content::diagnostic::Outcome;
use content::number::digest;

use super::Battle;
use super::kinds::Player;

/// The part of its points that a ship is worth for as long as it is afloat. The rest goes with its structure.
const AFLOAT: f64 = 0.4;
/// The part of a missile's damage that is counted before it arrives.
const IN_FLIGHT: f64 = 0.4;
/// What winning adds, as a part of the points afloat at the start of a trial.
const VICTORY: f64 = 0.1;

impl Battle {
    /// In a trial, the helm flies for everyone.
    #[inline]
    pub(super) fn has_admiral(&self, side: SideId) -> bool {
        self.setup.sides[side].player == Player::Admiral && self.state.core.knower.is_none()
    }

    /// A copy that holds only what a side knows.
    pub(super) fn as_known_to(&self, side: SideId) -> Outcome<Self> {
        let mut known = Self { state: self.state.clone(), plot: self.plot.clone(), ..battle::Engine::vacant(self) };
        known.forget_secrets(side).map(|()| known)
    }

    /// The place of the best of `count` choices, which `begin` makes on a copy. The first is the helm's, and keeps its
    /// place unless another comes out better by the margin. The worse half is dropped after each batch of samples.
    fn best_of(
        &self,
        side: SideId,
        count: usize,
        (samples, turns): (i32, i32),
        begin: impl Fn(&mut Self, usize) -> Outcome<()> + Sync,
    ) -> usize {
        let margin = self.setup.rules.admiral.margin.to_f64();
        let mut scores: Vec<Score> =
            (0..count).map(|place| Score::new(place, if place == 0 { margin } else { 0.0 })).collect();
        let mut lots = 0_u32..;
        while scores.len() > 1 {
            let batch: Vec<u32> = lots.by_ref().take(samples as usize).collect();
            side_by_side(&mut scores, &batch, |place, &lot| {
                self.trial(side, turns, lot, |copy| begin(copy, place)).ok()
            });
            scores.truncate(scores.len().div_ceil(2));
        }
        battle::begin_command();
        scores.first().map_or(0, |score| score.place)
    }

    /// How the battle stands for a side after this turn and `turns` more. Within a lot, each ship has the same dice in
    /// each round whatever else is done, so that trials differ only by what was chosen.
    fn trial(&self, side: SideId, turns: i32, lot: u32, begin: impl Fn(&mut Self) -> Outcome<()>) -> Outcome<f64> {
        let (mut copy, salt) = (self.clone(), self.state.round as u32 * 10_000 + self.state.queue.len() as u32);
        let reseed = |copy: &mut Self, actor: Option<PieceId>| {
            let state = &mut copy.state;
            let moment = [
                lot,
                salt,
                state.core.turn as u32,
                state.round as u32,
                state.phase as u32,
                actor.map_or(u32::MAX, |ship| state.core.rank(ship) as u32),
            ];
            state.core.dice = Dice::of(digest(moment.map(u32::to_le_bytes).as_flattened()));
            battle::begin_command();
        };
        reseed(&mut copy, None);
        begin(&mut copy)?;
        while copy.state.core.ending.is_none() && copy.state.core.turn <= self.state.core.turn + turns {
            let actor = copy.state.queue.last().copied();
            reseed(&mut copy, actor);
            copy.advance()?;
        }
        let stake = self.sides().map(|side| self.points(side)).sum::<i64>() as f64
            * if self.setup.story.objectives.is_empty() { VICTORY } else { 1.0 };
        Ok(copy.balance(side, stake))
    }

    /// What a living ship is worth as it is, in points.
    pub(super) fn afloat(&self, index: PieceId) -> f64 {
        let ship = &self.state.ships[index];
        let left = ship.structure().to_f64() - IN_FLIGHT * self.plot.incoming[index].to_f64();
        let share = (left / ship.stats().structure.to_f64()).max(0.0);
        f64::from(ship.design.points.max(1)) * (AFLOAT + (1.0 - AFLOAT) * share)
    }

    /// How many samples a search can afford: as many as the rules say up to `full-strength` ships, and then fewer, as
    /// each trial costs more. None at all leaves the choice to the helm.
    fn affordable(&self, side: SideId, samples: i32, power: u32) -> i32 {
        let friends: usize = self.setup.teams.allies(side).map(|ally| self.positions(ally).len()).sum();
        let known = friends + self.known_positions(side).count();
        let (ships, full) = (known as i64, i64::from(self.setup.rules.admiral.full_strength));
        if ships <= full { samples } else { (i64::from(samples) * full.pow(power) / ships.pow(power)) as i32 }
    }
}
