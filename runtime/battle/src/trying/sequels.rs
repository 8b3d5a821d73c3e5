//! Orders whose use is to make another possible or better, as loading is for firing.

use super::trial::{Bench, Trial, rehearsal};
use super::{Rehearse, Way};
use crate::Per;

/// The share of what the next order gains by it that is put down to the one that prepares it.
const PREPARING: f64 = 0.5;

impl<E: Rehearse> Bench<'_, E> {
    /// Adds to the first trial of each order that may only prepare another.
    pub(super) fn look_for_sequels(&self, trials: &mut [Trial<'_, E>]) {
        let mut seen = Vec::new();
        for trial in trials.iter_mut().filter(|trial| self.may_prepare(trial)) {
            if seen.contains(&trial.offer.key) {
                continue;
            }
            seen.push(trial.offer.key);
            let with = self.best_sequel(&trial.after, trial.order.per).unwrap_or(0.0);
            if with > 0.0 {
                let without = self.best_sequel(self.before(trial.way), trial.order.per).unwrap_or(with);
                trial.gain += PREPARING * (with - without).max(0.0);
            }
        }
    }

    fn may_prepare(&self, trial: &Trial<'_, E>) -> bool {
        let change = &trial.change;
        let has_condition = || {
            let mut others = trial.after.offered(self.giver).filter(|other| other.key != trial.offer.key);
            others.any(|it| {
                it.spec.tried && (it.spec.sentence.conditions.state.is_some() || change.given.contains(&it.instance))
            })
        };
        let is_only_noted = change.is_remembered && change.paid == 0.0 && change.touched.is_empty();
        !trial.is_purchase && trial.gain <= 0.0 && (is_only_noted || (!change.given.is_empty() && has_condition()))
    }

    /// The most that any of the giver's orders would then bring at once: in the next round, if the first took its action.
    fn best_sequel(&self, battle: &E, first: Per) -> Option<f64> {
        let mut later = rehearsal(battle, 0.5);
        if first != Per::Turn {
            self.play_round(&mut later, &[])?;
        }
        let wiring = later.wiring().clone();
        let mut bench = Bench::new(&mut later, self.scale.side, self.giver, &[Way::FREE]);
        let offers = bench.offers(&wiring, |_| true);
        offers.into_iter().flat_map(|offer| bench.try_values(offer)).map(|trial| trial.gain).reduce(f64::max)
    }
}
