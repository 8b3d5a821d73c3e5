//! Orders that bring new pieces, at once or in time: which to buy, and when to save for a better one.

use std::rc::Rc;

use super::change::Change;
use super::trial::{Bench, Trial, rehearsal};
use super::{Rehearse, Way, fielded, percent, place_of, sign};
use crate::sentences::orders::Offer;
use crate::{Datum, InstanceId, PieceId, Thing, silence};

/// The most rounds that a building is watched for what it makes.
const LONGEST: i32 = 48;
/// How much better a piece must be to wait for, or to change a building's work to.
const WORTH_WAITING: f64 = 1.15;

/// What an order buys.
#[derive(Clone, Copy)]
struct Bargain {
    gain: f64,
    /// In resources, in what a script counts, or else in rounds.
    price: f64,
}

impl Bargain {
    /// Prices count for less than in full: a dear piece takes no more room or time than a cheap one, and its price
    /// is itself a sign of its worth.
    fn merit(self) -> f64 {
        self.gain / (self.price * self.price.sqrt()).sqrt()
    }
}

impl<E: Rehearse> Bench<'_, E> {
    /// Scores the trials that buy pieces against one another.
    pub(super) fn shop(&mut self, offers: &[Offer<'_>], trials: &mut Vec<Trial<'_, E>>) {
        let mut bargains: Vec<(usize, Bargain)> = Vec::new();
        let mut under_way = None;
        for (place, trial) in trials.iter_mut().enumerate() {
            let is_slow = self.is_slow(trial);
            if is_slow && trial.change.has_lost_work {
                (trial.is_purchase, trial.gain) = (true, 0.0);
                continue;
            }
            let Some(bargain) = self.bargain(trial) else { continue };
            (trial.is_purchase, trial.gain) = (true, 0.0);
            // An order that costs nothing may only change what a building is making.
            let rival = (is_slow && trial.change.paid == 0.0 && trial.offer.spec.sentence.limits.cost.is_none())
                .then(|| *under_way.get_or_insert_with(|| self.await_arrival(self.known, trial.offer.instance)));
            if rival.flatten().is_none_or(|rival| bargain.merit() > WORTH_WAITING * rival.merit()) {
                bargains.push((place, bargain));
            }
        }
        let Some(best) = bargains.iter().map(|(_, bargain)| *bargain).max_by(|a, b| a.merit().total_cmp(&b.merit()))
        else {
            return;
        };
        let is_saving = best.gain > 0.0 && self.best_by_saving(offers, trials) > WORTH_WAITING * best.merit();
        for (place, bargain) in bargains.into_iter().filter(|_| best.gain > 0.0 && !is_saving) {
            trials[place].gain = best.gain * bargain.merit() / best.merit();
        }
    }

    /// Whether it is a building's or a side's order that has only been noted.
    fn is_slow(&self, trial: &Trial<'_, E>) -> bool {
        let change = &trial.change;
        !matches!(self.giver, Thing::Piece(_))
            && change.is_heeded
            && change.arrivals.is_empty()
            && change.touched.is_empty()
    }

    fn bargain(&self, trial: &mut Trial<'_, E>) -> Option<Bargain> {
        let before = self.before(trial.way);
        let [stated, unstated] = self.scale.spent(before, &trial.after);
        let price = if stated + unstated > 0.0 { stated + unstated } else { trial.change.paid };
        if self.is_slow(trial) {
            let coming = self.await_arrival(&trial.after, trial.offer.instance)?;
            let is_paid = price > 0.0;
            let gain = if is_paid { coming.gain / (1.0 + coming.price / 10.0) - stated } else { coming.gain };
            return Some(Bargain { gain, price: if is_paid { price } else { coming.price } });
        }
        let Change { arrivals, touched, .. } = &trial.change;
        // A piece that is brought in for a time, or that is not all that the order does, is followed through a bout.
        if arrivals.is_empty() || trial.change.lasts > 0 || touched.iter().any(|&it| self.giver != it.into()) {
            return None;
        }
        let after = Rc::make_mut(&mut trial.after);
        let plain: f64 = arrivals.iter().map(|&piece| after.worth(piece) * sign(after, self.scale.side, piece)).sum();
        let gain = trial.gain + unstated - plain + self.use_of(after, before.piece_count());
        Some(Bargain { gain, price: if price > 0.0 { price } else { 1.0 } })
    }

    /// What the pieces from `first` on are worth to the side. Each is worth less the more it has like it.
    fn use_of(&self, battle: &mut E, first: usize) -> f64 {
        let side = self.scale.side;
        let force: Vec<PieceId> =
            PieceId::all(first).filter(|&it| battle.side_of(it) == side && !battle.is_gone(it.into())).collect();
        let mut sum = 0.0;
        for piece in (first..battle.piece_count()).map(PieceId) {
            let alike = force.iter().filter(|&&other| battle.type_of(other) == battle.type_of(piece)).count();
            let sameness = percent(self.settings.variety) * alike as f64 / (force.len() + 1) as f64;
            sum += sign(battle, side, piece) * battle.usefulness(piece) * (1.0 - sameness);
        }
        sum
    }

    /// What a special brings in first if it is left alone, with the rounds that this takes as its price.
    fn await_arrival(&self, battle: &E, instance: InstanceId) -> Option<Bargain> {
        let (mut copy, first) = (rehearsal(battle, 0.5), battle.piece_count());
        silence(&mut copy, |other, _| other != instance);
        if let Thing::Cell(at) = self.giver {
            copy.single_out(at);
        }
        for round in 1..=LONGEST.min(battle.turns_left()) {
            self.play_round(&mut copy, &[])?;
            if copy.piece_count() > first {
                return Some(Bargain { gain: self.use_of(&mut copy, first), price: round.into() });
            }
        }
        None
    }

    /// The merit of the best that cannot be bought now, but could in a few rounds. Nothing is saved with an enemy at the door.
    fn best_by_saving(&mut self, offers: &[Offer<'_>], trials: &[Trial<'_, E>]) -> f64 {
        let (battle, side, rounds) = (&*self.known, self.scale.side, self.settings.saving);
        let is_at_the_door = |piece: PieceId| {
            let distance = place_of(battle, self.giver).map(|at| battle.distance(at, battle.at(piece)));
            sign(battle, side, piece) < 0.0 && distance.is_some_and(|distance| distance <= battle.reach(piece))
        };
        let is_tried = |offer: &Offer<'_>, value: &Datum| {
            let mut alike = trials.iter().filter(|trial| trial.offer.key == offer.key);
            alike.any(|trial| offer.scene(&trial.order.value).choice() == offer.scene(value).choice())
        };
        let untried: Vec<(Offer<'_>, Datum)> = (offers.iter())
            .flat_map(|offer| self.values(offer, &[0]).into_iter().map(move |(value, _)| (*offer, value)))
            .filter(|(offer, value)| !is_tried(offer, value))
            .collect();
        let is_alone = !fielded(battle).any(|piece| battle.side_of(piece) == side);
        let is_paid = |trial: &Trial<'_, E>| trial.change.paid > 0.0 || trial.offer.spec.sentence.limits.cost.is_some();
        let is_pressed = is_alone || battle.turns_left() <= 2 * rounds || fielded(battle).any(is_at_the_door);
        if untried.is_empty() || rounds == 0 || is_pressed || !trials.iter().any(is_paid) {
            return 0.0;
        }
        let mut later = rehearsal(battle, 0.5);
        if (0..rounds).try_for_each(|_| self.play_round(&mut later, &[])).is_none() {
            return 0.0;
        }
        let mut bench = Bench::new(&mut later, side, self.giver, &[Way::FREE]);
        let mut seen = Vec::new();
        let merit = |(offer, value): (Offer<'_>, Datum)| {
            let sort = (offer.key.clone(), offer.scene(&value).choice().cloned());
            (!seen.contains(&sort) && bench.known.may_give(&offer, &value, None)).then(|| seen.push(sort))?;
            let mut trial = bench.try_one(offer, &value, 0)?;
            bench.bargain(&mut trial).map(Bargain::merit)
        };
        untried.into_iter().filter_map(merit).fold(0.0, f64::max)
    }
}
