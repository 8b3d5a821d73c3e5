//! How a whole fleet fights for a turn.

use battle::{EngineBattle, SideId};
use content::diagnostic::Outcome;
use content::number::Fixed;
use serde::{Deserialize, Serialize};

use crate::Battle;
use crate::kinds::Player;

/// The shares of its power, in percent, that a fleet may try keeping for shields.
const RESERVES: [u8; 4] = [0, 15, 35, 60];

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct Stance {
    pub distance: Distance,
    /// In percent, for ships that an enemy can reach. Without one, the helm's own.
    reserve: Option<u8>,
    /// Whether to fire at what is soonest destroyed for its points, and not at the softest face.
    pub finishes: bool,
    /// The turns in a row that have ended without a shot from its ships or, for `captain`, with too little done.
    pub lull: u16,
    /// For `captain`, the structure that its known enemies had as this turn began.
    #[serde(skip_serializing_if = "is_zero")]
    pub enemy_structure: Fixed,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Distance {
    #[default]
    Usual,
    /// Half of the range that the helm wants.
    Close,
    /// Ships turn and fire, and let the enemy come.
    Stand,
}

fn is_zero(number: &Fixed) -> bool {
    *number == Fixed::ZERO
}

impl Stance {
    /// The usual one, with what `captain` remembers.
    pub fn after(lull: u16, enemy_structure: Fixed) -> Self {
        Self { lull, enemy_structure, ..Self::default() }
    }

    pub fn are_usual(stances: &[Self]) -> bool {
        stances.iter().all(|stance| *stance == Self::default())
    }

    /// In place of the helm's own reserve.
    pub fn reserve(self, pool: Fixed) -> Option<Fixed> {
        self.reserve.map(|percent| pool * Fixed::percent(percent.min(100).into()))
    }

    /// Itself, and then each stance that differs from it in one way.
    fn neighbours(self) -> Vec<Self> {
        let distances = [Distance::Usual, Distance::Close, Distance::Stand].map(|distance| Self { distance, ..self });
        let reserves = RESERVES.map(Some).into_iter().chain([None]).map(|reserve| Self { reserve, ..self });
        let others = distances.into_iter().chain(reserves).chain([Self { finishes: !self.finishes, ..self }]);
        [self].into_iter().chain(others.filter(|other| *other != self)).collect()
    }
}

impl Battle {
    /// A trial has the helm bring the enemy on, so waiting may look best for ever against one who waits too.
    pub(super) fn is_out_of_patience(&self, side: SideId) -> bool {
        i32::from(self.state.stances[side].lull) >= self.setup.rules.admiral.patience
    }

    /// Before pools refill, each admiral settles its stance for the turn.
    pub(crate) fn take_stances(&mut self) -> Outcome<()> {
        for side in self.sides() {
            if self.setup.sides[side].player == Player::Helm {
                self.state.stances[side] = Stance::default();
            }
            if self.has_captain(side) {
                self.take_stock(side);
            }
            if !self.has_admiral(side) {
                continue;
            }
            let has_fired = self.fleet(side).any(|(_, ship)| ship.mounts.iter().any(|mount| mount.has_fired));
            let lull = &mut self.state.stances[side].lull;
            *lull = if has_fired || self.state.core.turn == 1 { 0 } else { lull.saturating_add(1) };
            let rules = &self.setup.rules.admiral;
            let (budget, passes) =
                ((self.affordable(side, rules.stance_samples, 2), rules.stance_turns), rules.stance_changes);
            let known = self.as_known_to(side)?;
            let mut stance = Stance { distance: Distance::Usual, ..self.state.stances[side] };
            for _ in (0..passes).filter(|_| budget.0 > 0 && self.known_positions(side).next().is_some()) {
                let mut choices = stance.neighbours();
                choices.retain(|choice| choice.distance != Distance::Stand || !self.is_out_of_patience(side));
                let best = known.best_of(side, choices.len(), budget, |copy, place| {
                    copy.state.stances[side] = choices[place];
                    Ok(())
                });
                stance = choices[best];
                if best == 0 {
                    break;
                }
            }
            self.state.stances[side] = stance;
        }
        Ok(())
    }
}
