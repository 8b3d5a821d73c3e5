//! Giving orders on copies, and putting them in order of merit.

use std::cell::Cell;
use std::rc::Rc;

use content::diagnostic::Outcome;
use content::limits::LUA_WORK;
use content::number::Fixed;

use super::change::Change;
use super::scale::Scale;
use super::values::UNBOUNDED;
use super::{Order, Rehearse, Trials, Verdict, Way, is_at_hand, percent, sign};
use crate::runner::work_done;
use crate::sentences::orders::Offer;
use crate::{Datum, Dice, Per, SideId, Takes, Thing, Wiring, begin_command, unheard};

/// What winning at once is worth: more than any exchange.
const VICTORY: f64 = 1e6;
/// An order that rolls is tried with luck this good, after the middling luck that shows that it does.
const LUCKS: [f64; 4] = [0.125, 0.375, 0.625, 0.875];
/// A bout credits an order with easing the very danger that its piece walked into to give it. So for one that takes no
/// action, and can wait until the piece is there anyway, going out of the way counts this many times.
const DETOUR: f64 = 8.0;
/// For each value that is tried, this many may be refused.
const REFUSALS: usize = 5;
/// A script that does nothing with this many pieces or cells is tried with no more.
const LIKELIEST: usize = 3;
/// With how many pieces or cells each choice is tried, of an order that takes both.
const AIMS_EACH: usize = 3;

/// Where one giver's orders are tried.
pub struct Bench<'a, E> {
    pub(super) known: &'a mut E,
    pub(super) giver: Thing,
    pub(super) ways: &'a [Way],
    pub(super) scale: Scale,
    pub(super) settings: Trials,
    /// For each way but staying that has been gone, the battle after it.
    moved: Vec<(usize, E)>,
    /// In Lua instructions. Past the budget of one hook, nothing more is tried.
    work: Cell<u64>,
}

/// One order, given on a copy.
pub(super) struct Trial<'a, E> {
    pub offer: Offer<'a>,
    pub order: Order,
    pub way: usize,
    /// The battle after it, which for one that rolls is a way that leaves something behind, if any does.
    pub after: Rc<E>,
    pub change: Change,
    /// How likely it is to leave that.
    pub odds: f64,
    pub gain: f64,
    /// Whether its gain is final, with its price taken off.
    pub is_purchase: bool,
}

impl<'a, E: Rehearse> Bench<'a, E> {
    /// `known` holds only what the side knows. The first of the ways is to stay.
    pub fn new(known: &'a mut E, side: SideId, giver: Thing, ways: &'a [Way]) -> Self {
        let (scale, settings) = (Scale::of(known, side), known.trials(side).clone());
        Self { known, giver, ways, scale, settings, moved: Vec::new(), work: Cell::new(0) }
    }

    /// The orders that `is_meant` picks, the best first. With `for_others`, none unless one touches another piece.
    pub fn judge(mut self, is_meant: impl Fn(&Offer<'_>) -> bool, for_others: bool) -> Vec<Verdict> {
        let wiring = self.known.wiring().clone();
        let offers = self.offers(&wiring, is_meant);
        let mut verdicts = unheard(|| {
            let mut trials: Vec<Trial<'_, E>> = offers.iter().flat_map(|&offer| self.try_values(offer)).collect();
            let giver = self.giver;
            let is_for_others = |change: &Change| {
                !change.arrivals.is_empty() || change.touched.iter().any(|&piece| giver != piece.into())
            };
            if for_others && !trials.iter().any(|trial| is_for_others(&trial.change)) {
                return Vec::new();
            }
            self.shop(&offers, &mut trials);
            self.look_for_sequels(&mut trials);
            self.follow_finalists(&mut trials);
            trials.iter().map(|trial| self.verdict(trial)).collect::<Vec<_>>()
        });
        begin_command();
        verdicts.sort_by(|a, b| b.score().total_cmp(&a.score()));
        verdicts
    }

    /// One for each key. They borrow the battle's wiring, so that the battle itself is free to change.
    pub(super) fn offers<'w>(&self, wiring: &'w Wiring, is_meant: impl Fn(&Offer<'_>) -> bool) -> Vec<Offer<'w>> {
        let mut offers: Vec<Offer<'_>> = Vec::new();
        for offer in self.known.offered(self.giver).filter(|offer| is_at_hand(self.known, offer) && is_meant(offer)) {
            let found = wiring.attachments[offer.instance].special.orders.get_key_value(offer.key);
            if let Some((key, spec)) = found.filter(|_| offers.iter().all(|other| other.key != offer.key)) {
                offers.push(Offer { instance: offer.instance, key, spec, to: offer.to });
            }
        }
        offers
    }

    fn verdict(&self, trial: &Trial<'_, E>) -> Verdict {
        let way = self.ways[trial.way];
        let (gain, price, forgone) = (trial.gain * way.share, self.price(trial), -way.score(trial.order.per));
        let is_detour = trial.order.per == Per::Turn && trial.change.lingers();
        let forgone = forgone * if is_detour { DETOUR } else { 1.0 };
        Verdict { order: trial.order.clone(), from: way.to, gain, price, forgone }
    }

    /// Does some work on a copy. What is refused there, or fails, comes to nothing.
    pub(super) fn attempt<T>(&self, work: impl FnOnce() -> Outcome<T>) -> Option<T> {
        if self.work.get() > LUA_WORK {
            return None;
        }
        begin_command();
        let outcome = work();
        self.work.set(self.work.get() + work_done());
        outcome.ok()
    }

    /// The battle once the giver has gone a way, which a trial has done before.
    pub(super) fn before(&self, way: usize) -> &E {
        self.moved.iter().find(|(gone, _)| *gone == way).map_or(self.known, |(_, battle)| battle)
    }

    fn go(&mut self, way: usize) -> Option<()> {
        if let (Thing::Piece(piece), Some(to)) = (self.giver, self.ways[way].to)
            && self.moved.iter().all(|(gone, _)| *gone != way)
        {
            let mut copy = rehearsal(self.known, 0.5);
            self.attempt(|| copy.go(piece, to))?;
            self.moved.push((way, copy));
        }
        Some(())
    }

    pub(super) fn try_values<'o>(&mut self, offer: Offer<'o>) -> Vec<Trial<'o, E>> {
        let ways = self.ways_by_merit(offer.spec.per);
        let width = self.settings.width as usize * offer.spec.all_takes().count();
        // Every choice is tried. Once it has proved bad for a friend, or for an enemy, no more of those are.
        let most = if offer.spec.has(Takes::Choice) { usize::MAX } else { width };
        let (mut trials, mut tries, mut spared, mut chosen) = (Vec::new(), 0, Vec::new(), Vec::new());
        for (value, wanted) in self.values(&offer, &ways).into_iter().take(most.saturating_mul(REFUSALS)) {
            let team = value.as_piece().map(|piece| sign(self.known, self.scale.side, piece));
            let choice = offer.scene(&value).choice().cloned();
            let is_done = choice.is_some() && chosen.iter().filter(|other| **other == choice).count() >= AIMS_EACH;
            if tries >= most || is_done || team.is_some_and(|team| spared.contains(&team)) {
                continue;
            }
            let open = wanted.as_ref().map_or(&ways[..], std::slice::from_ref);
            let Some(way) = self.way_for(&offer, &value, open) else { continue };
            tries += 1;
            let mut trial = self.try_one(offer, &value, way);
            // A script may do nothing with an order from too far, and not refuse it.
            if trial.as_ref().is_some_and(|trial| trial.change.is_nothing()) && offer.spec.sentence.items.is_empty() {
                let goal = self.aim(&offer, &value);
                let nearer = goal.and_then(|goal| self.nearest_way(&ways, goal)).filter(|&nearer| nearer != way);
                trial = nearer.filter(|_| tries <= 2).and_then(|nearer| self.try_one(offer, &value, nearer));
                // If nothing comes of the likeliest, it is spent or all is out of its range.
                let is_idle = trials.is_empty() && trial.as_ref().is_none_or(|trial| trial.change.is_nothing());
                if is_idle && goal.is_some() && tries >= LIKELIEST && !offer.spec.has(Takes::Choice) {
                    break;
                }
            }
            let Some(trial) = trial.filter(|trial| !trial.change.is_nothing() || trial.gain != 0.0) else { continue };
            spared.extend(team.filter(|_| trial.gain < 0.0 && trial.change.touched.len() == 1));
            // Where a new piece is put matters little.
            chosen.extend(std::iter::repeat_n(choice, if trial.change.arrivals.is_empty() { 1 } else { AIMS_EACH }));
            let is_vain = trial.gain == 0.0 && trial.change.touched.is_empty() && !trial.change.lingers();
            // Where nothing shows at once, only the first few will be followed.
            let is_unranked = |it: &Trial<'_, E>| it.gain == 0.0 && it.change.lingers() && !it.change.needs_fight;
            trials.push(trial);
            if team.is_some() && trials.len() >= self.settings.finalists as usize && trials.iter().all(is_unranked) {
                break;
            }
            // If the most does nothing, nor will less.
            if is_vain && value.number().is_some() && offer.spec.max < Fixed::whole(UNBOUNDED) {
                break;
            }
        }
        trials
    }

    pub(super) fn try_one<'o>(&mut self, offer: Offer<'o>, value: &Datum, way: usize) -> Option<Trial<'o, E>> {
        self.go(way)?;
        let order = Order { to: self.giver, key: offer.key.clone(), per: offer.spec.per, value: value.clone() };
        let before = self.before(way);
        let start = self.scale.weigh(before, VICTORY);
        let give = |luck: f64| {
            let mut after = rehearsal(before, luck);
            self.attempt(|| after.give(&order))?;
            Some((self.scale.weigh(&after, VICTORY) - start, Change::between(before, &after, &order), after))
        };
        // The lowest roll makes a chance happen. If a stated one is all that is rolled, one trial tells everything.
        let chance =
            offer.spec.sentence.limits.chance.as_ref().map(|it| offer.scene(value).number(before, it).to_f64());
        let mut outcomes = vec![give(if chance.is_some() { 0.0 } else { 0.5 })?];
        let (share, paid) = match (chance, outcomes[0].2.core().dice.rolls) {
            (_, 0) => (1.0, 0.0),
            (Some(chance), 1) => (chance, self.scale.spent(before, &outcomes[0].2).into_iter().sum()),
            _ => {
                outcomes = LUCKS.into_iter().map(give).collect::<Option<_>>()?;
                (1.0 / LUCKS.len() as f64, 0.0)
            }
        };
        let gain = share * outcomes.iter().map(|(gain, ..)| gain).sum::<f64>() - (1.0 - share) * paid;
        let odds = share * outcomes.iter().filter(|(_, change, _)| change.lingers()).count() as f64;
        let telling =
            |(_, change, _): &(f64, Change, E)| (change.lingers(), change.touched.len(), change.arrivals.len());
        let (_, change, after) = outcomes.into_iter().max_by_key(telling)?;
        Some(Trial { offer, order, way, after: Rc::new(after), change, odds, gain, is_purchase: false })
    }

    pub(super) fn margin(&self) -> f64 {
        self.scale.ordinary * percent(self.settings.margin)
    }
}

/// A copy to try things on, whose every roll is as lucky as `luck`, from 0 to 1.
pub(super) fn rehearsal<E: Rehearse>(battle: &E, luck: f64) -> E {
    let mut copy = battle.clone();
    let core = copy.core_mut();
    (core.dice, core.is_rehearsal) = (Dice::steady(luck), true);
    copy
}
