//! When in a turn the computer players weigh the orders that specials offer. `battle::trying` judges them.
//!
//! First come those that do something to others, so that the rest of the turn can build on them. Then each unit's are
//! weighed against what it would otherwise do. Last come those that take no action, and those of buildings.

mod advice;
mod capturing;
mod rehearsal;

use battle::sentences::orders::Offer;
use battle::trying::{self, Bench, Rehearse, Verdict, Way};
use battle::{EngineBattle, Per, PieceId, Subject, Takes, Thing};
use content::diagnostic::Outcome;
use content::pack::Name;
use serde::{Deserialize, Serialize};

use super::planner::{Planner, best};
use super::tactical;
use crate::Battle;
use crate::act::Act;
use crate::hooks::Hook;
use crate::kinds::Player;

/// A unit gives no more orders than this before it acts.
const MOST_IN_A_ROW: usize = 4;

/// How far the computer has got with the orders of the side in turn.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct Weighed {
    /// As the turn opens and as it closes, the last giver that had nothing more to give.
    passed: [Option<Thing>; 2],
    /// The orders that are not to be given again in this round, each with its number.
    given: Vec<(Thing, Name, i32)>,
    /// The types of unit that have been found to take buildings by an order.
    capturers: Vec<Name>,
}

impl Weighed {
    pub fn is_nothing(&self) -> bool {
        *self == Self::default()
    }

    pub fn start_turn(&mut self, turn: i32) {
        self.passed = [None; 2];
        self.given.retain(|(.., given)| *given == turn);
    }

    fn has_given(&self, giver: Thing, order: &Name) -> bool {
        self.given.iter().any(|(to, key, _)| *to == giver && key == order)
    }

    #[inline]
    pub fn captures(&self, kind: &Name) -> bool {
        self.capturers.contains(kind)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Moment {
    Opening,
    Closing,
    Activation,
}

/// What a unit or a building is to do in place of the usual.
enum Decision {
    Give(Verdict),
    /// A unit stays, to finish taking its building.
    Hold(PieceId),
}

impl Battle {
    /// Whether the side in turn is to try orders. In the copies that searches play on, nobody does.
    #[inline]
    pub(super) fn tries_orders(&self, player: Player) -> bool {
        trying::has_orders(self) && player != Player::Classic && self.state.core.knower.is_none() && {
            let settings = &self.rules().players.orders;
            settings.width > 0 && !settings.none_for.contains(self.side_key(self.state.side))
        }
    }

    fn is_open(&self, offer: &Offer<'_>, moment: Moment) -> bool {
        let spec = offer.spec;
        let is_able = match offer.to {
            Thing::Piece(unit) if spec.per != Per::Turn => self.is_ready(unit).is_ok(),
            Thing::Piece(unit) => self.is_in_turn(unit),
            _ => true,
        };
        let is_for_others = || {
            let mut items = spec.sentence.items.iter();
            spec.has(Takes::Piece) || spec.has(Takes::Cell) || items.len() == 0 || items.any(|item| item.to.is_some())
        };
        is_able
            && trying::is_at_hand(self, offer)
            && !self.is_standing(offer)
            && !self.state.weighed.has_given(offer.to, offer.key)
            && (moment != Moment::Opening || matches!(offer.to, Thing::Side(_)) || is_for_others())
    }

    fn has_open_order(&self, giver: Thing, moment: Moment) -> bool {
        self.offered(giver).any(|offer| self.is_open(&offer, moment))
    }

    /// Those that have yet to be asked as the turn opens or closes, in order.
    fn givers(&self, moment: Moment) -> Vec<Thing> {
        let (side, passed) = (self.state.side, self.state.weighed.passed[moment as usize]);
        // A special that may act for a unit is asked first, when that unit's time comes.
        let is_led = |unit| {
            moment == Moment::Opening && battle::is_heard(self, Hook::ChooseAction as usize, Subject::Piece(unit))
        };
        let units = self.army(side).filter(|(index, unit)| unit.is_fielded() && !is_led(*index));
        let buildings = self.holdings(side).filter(|_| moment == Moment::Closing).map(|at| Thing::Cell(at.into()));
        let mut givers: Vec<Thing> = units.map(|(unit, _)| unit.into()).chain(buildings).chain([side.into()]).collect();
        givers.retain(|&giver| Some(giver) > passed && self.has_open_order(giver, moment));
        givers.sort_unstable();
        givers
    }

    /// A giver's orders, the best first.
    fn verdicts(&self, planner: &mut Planner, giver: Thing, moment: Moment) -> Outcome<Vec<Verdict>> {
        let ways = match giver {
            Thing::Piece(unit) if planner.is_ready(unit) => ways(unit, &tactical::options(planner, unit)?),
            _ => vec![Way::FREE],
        };
        let mut verdicts = self.capture_verdicts(planner, giver, &ways);
        let for_others = moment == Moment::Opening && matches!(giver, Thing::Piece(_));
        let bench = Bench::new(&mut planner.battle, planner.side, giver, &ways);
        verdicts.extend(bench.judge(|offer| self.is_open(offer, moment), for_others));
        verdicts.sort_by(|a, b| b.score().total_cmp(&a.score()));
        Ok(verdicts)
    }

    fn decide(&self, planner: &mut Planner, giver: Thing, moment: Moment) -> Outcome<Option<Decision>> {
        if let Thing::Piece(unit) = giver
            && self.is_about_to_capture(planner, unit)
        {
            return Ok(Some(Decision::Hold(unit)));
        }
        let best = self.verdicts(planner, giver, moment)?.into_iter().next();
        Ok(best.filter(|verdict| verdict.score() > 0.0).map(Decision::Give))
    }

    /// The first order to give as the turn opens or closes, and the last giver before it that had none.
    fn next_decision(&self, moment: Moment) -> Outcome<(Option<Decision>, Option<Thing>)> {
        let mut passed = self.state.weighed.passed[moment as usize];
        let givers =
            if self.state.active.is_none() || moment == Moment::Closing { self.givers(moment) } else { Vec::new() };
        let mut planner = None;
        for giver in givers {
            let planner = planner.get_or_insert_with(|| Planner::new(self, Player::Tactical));
            if let Some(decision) = self.decide(planner, giver, moment)? {
                return Ok((Some(decision), passed));
            }
            passed = Some(giver);
        }
        Ok((None, passed))
    }

    /// Gives the next order that is worth it as the turn opens or closes, and says whether there was one.
    pub(super) fn give_next_order(&mut self, moment: Moment) -> Outcome<bool> {
        if moment == Moment::Opening && self.state.steps == 0 {
            self.find_capturers();
        }
        let (decision, passed) = self.next_decision(moment)?;
        self.state.weighed.passed[moment as usize] = passed;
        decision.map_or(Ok(false), |decision| self.act_on(decision).map(|()| true))
    }

    /// Has a unit give the orders that are better than its plan, or go with it. Gives what it is then to do, if anything.
    pub(super) fn give_own_orders(&mut self, unit: PieceId, mut plan: Vec<Act>) -> Outcome<Option<Vec<Act>>> {
        let is_able = |battle: &Self| battle.is_ready(unit).is_ok() && battle.unit(unit).is_fielded();
        for _ in 0..MOST_IN_A_ROW {
            let Some(decision) = self.own_decision(unit)? else { break };
            self.act_on(decision)?;
            if !is_able(self) {
                return Ok(None);
            }
            let options = tactical::options(&mut Planner::new(self, Player::Tactical), unit)?;
            plan = best(options, |(score, _)| *score).map(|(_, acts)| acts).unwrap_or_default();
        }
        Ok(Some(plan))
    }

    fn own_decision(&self, unit: PieceId) -> Outcome<Option<Decision>> {
        let has_order =
            self.has_open_order(unit.into(), Moment::Activation) || self.state.weighed.captures(&self.unit(unit).kind);
        if !self.unit(unit).is_fielded() || !has_order {
            return Ok(None);
        }
        self.decide(&mut Planner::new(self, Player::Tactical), unit.into(), Moment::Activation)
    }

    fn act_on(&mut self, decision: Decision) -> Outcome<()> {
        let Verdict { order, from, .. } = match decision {
            Decision::Give(verdict) => verdict,
            Decision::Hold(unit) => return self.carry_out(unit, vec![Act::Wait { unit }]),
        };
        let has_limits = self.offered(order.to).any(|it| *it.key == order.key && !it.spec.sentence.items.is_empty());
        let moved = match (order.to, from) {
            (Thing::Piece(unit), Some(to)) => self.go(unit, to).map(|()| self.unit(unit).at == to.into()),
            _ => Ok(true),
        };
        let is_given = match moved.and_then(|has_arrived| has_arrived.then(|| self.give(&order)).transpose()) {
            // A surprise has spoilt it.
            Err(problem) if battle::is_refusal(&problem) => false,
            outcome => outcome?.is_some(),
        };
        // A script need not refuse an order that is given again, though it is meant for once in a turn.
        let may_repeat = has_limits || order.per != Per::Turn && matches!(order.to, Thing::Piece(_));
        if !(is_given && may_repeat) {
            self.state.weighed.given.push((order.to, order.key, self.state.core.turn));
        }
        Ok(())
    }
}

/// Each cell that a unit could end its move in, with what `tactical` thinks of resting there and of its best there.
fn ways(unit: PieceId, options: &[(f64, Vec<Act>)]) -> Vec<Way> {
    let top = options.iter().map(|(score, _)| *score).fold(f64::MIN, f64::max);
    // An order that takes no action and no move leaves the unit all that it could do before.
    let mut ways = vec![Way::FREE];
    for (score, acts) in options {
        let to = match acts.first() {
            Some(&Act::Move { unit: mover, to }) if mover == unit => Some(to.into()),
            _ => None,
        };
        let place = ways.iter().position(|way| way.to == to).unwrap_or_else(|| {
            ways.push(Way { to, idle: f64::MIN, busy: f64::MIN, share: 1.0 });
            ways.len() - 1
        });
        ways[place].busy = ways[place].busy.max(score - top);
        if matches!(acts[..], [Act::Move { .. } | Act::Wait { .. }]) {
            ways[place].idle = score - top;
        }
    }
    ways.retain(|way| way.idle > f64::MIN);
    ways
}
