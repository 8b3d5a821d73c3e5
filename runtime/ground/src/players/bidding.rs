//! A computer player's bid for moving second, found by short trial battles against itself.

use battle::{Dice, SideId};
use content::diagnostic::Outcome;

use crate::Battle;
use crate::auction::Auction;
use crate::kinds::Player;

/// Each way round, a package is tried with this many sets of dice.
const SAMPLES: u64 = 4;
/// A trial is cut short after this many activations.
const MOST_ACTIVATIONS: usize = 400;
/// No more packages than this are tried. Of a longer list, they are spread over it evenly.
const MOST_TRIED: usize = 32;

impl Battle {
    /// The least package for which the side in turn would move second, or their number for none.
    pub(crate) fn choose_bid(&self, auction: &Auction) -> Outcome<usize> {
        let (side, count) = (self.state.side, auction.packages.len());
        let known = self.imagined_by(side);
        for package in (0..count).step_by(count.div_ceil(MOST_TRIED).max(1)) {
            let rating = |second: SideId| -> Outcome<f64> {
                (0..SAMPLES).map(|sample| Ok(known.trial(auction, second, package, sample)?.standing(side))).sum()
            };
            if rating(side)? >= rating(side.other())? {
                return Ok(package);
            }
        }
        Ok(count)
    }

    /// The battle some turns after a deal, as the quickest player fights both sides of it.
    fn trial(&self, auction: &Auction, second: SideId, package: usize, sample: u64) -> Outcome<Self> {
        let mut trial = self.without_history();
        // The count of steps would tell how many answers the other side gave.
        (trial.state.core.dice, trial.state.steps) = (Dice::of(sample), 0);
        trial.field.goes_by_figures = true;
        trial.strike_deal(auction, second, package)?;
        for _ in 0..MOST_ACTIVATIONS {
            battle::begin_command();
            if trial.is_over() || trial.state.core.turn > self.rules().players.trial_turns {
                break;
            }
            trial.play_as(Player::Classic)?;
        }
        Ok(trial)
    }
}
