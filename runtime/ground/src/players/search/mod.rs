//! `sequence`, `simulation` and `apex`: they try several activations on the real rules, with `tactical` playing on
//! for every side, and take the one that comes out best. They differ only in their settings.

mod playout;

use battle::{PieceId, Score, side_by_side};
use content::diagnostic::Outcome;

use self::playout::{Playout, PlayoutDice};
use super::planner::Planner;
use super::tactical::{self, Candidate};
use super::worth::percent;
use crate::act::Act;
use crate::kinds::Search;

pub fn plan(planner: &mut Planner, settings: &Search) -> Outcome<Vec<Act>> {
    let is_calm = planner.is_calm();
    let mut candidates = tactical::candidates(planner, if is_calm { 1 } else { settings.width as usize })?;
    if candidates.len() > 1 {
        let best = best(planner, settings, &candidates);
        candidates.swap(0, best);
        battle::begin_command();
    }
    Ok(candidates.into_iter().next().map(|candidate| candidate.acts).unwrap_or_default())
}

/// Each is tried with average rolls. Then the finalists are tried on the same sampled rolls, and the worse half is
/// dropped after each batch.
fn best(planner: &Planner, settings: &Search, candidates: &[Candidate]) -> usize {
    let trial = Playout::new(planner, settings, &candidates[0].acts);
    let prior = |(place, candidate): (usize, &Candidate)| {
        let doubt = if place == 0 { 0.0 } else { f64::from(settings.margin) };
        Score::new(place, -doubt - candidate.shortfall.min(trial.stake) * percent(settings.trust))
    };
    let mut scores: Vec<Score> = candidates.iter().enumerate().map(prior).collect();
    let try_on = |scores: &mut Vec<Score>, lucks: &[PlayoutDice]| {
        side_by_side(scores, lucks, |place, &luck| trial.value(&candidates[place].acts, luck).ok());
    };
    try_on(&mut scores, &[PlayoutDice::Average]);
    scores.truncate(settings.finalists as usize);
    let mut lucks = (0..).map(PlayoutDice::Sample);
    while scores.len() > 1 && settings.samples > 0 {
        try_on(&mut scores, &lucks.by_ref().take(settings.samples as usize).collect::<Vec<_>>());
        scores.truncate(scores.len().div_ceil(2));
    }
    scores.first().map_or(0, |score| score.place)
}

impl Planner {
    /// Whether no unit of its own could trade blows with an enemy this turn or in the reply.
    fn is_calm(&self) -> bool {
        let is_near = |friend: PieceId, enemy: PieceId| {
            let span = self.reach(friend).max(self.movement(friend) + self.reach(enemy));
            self.distance(friend, self.at(enemy)) <= span
        };
        !self.ready().any(|friend| self.enemies.iter().any(|&enemy| is_near(friend, enemy)))
    }
}
