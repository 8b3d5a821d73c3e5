//! Buildings that are taken by an order, at once or over some turns. Which units can do so is found by trying.

use battle::actions::Action;
use battle::board::Cell;
use battle::sentences::orders::Offer;
use battle::trying::{Order, Rehearse, Verdict, Way};
use battle::{Dice, Model, PieceId, Special, Takes, Thing};

use crate::Battle;
use crate::effects::Status;
use crate::players::planner::Planner;
use crate::unit::{Post, Used};

/// The most rounds that taking a building is followed for.
const LONGEST: i32 = 6;
/// A type that has not been found to take buildings is tried again after this many turns.
const RETRY: i32 = 4;
/// How many of the buildings in its reach a unit tries.
const MOST_SITES: usize = 2;

/// How a unit that stands on a building goes about it.
#[derive(Clone, Copy)]
enum Manner<'a> {
    Waits,
    Once(&'a Order),
    EveryTurn(&'a Order),
}

fn speaks_of_capture(special: &Special) -> bool {
    special.actions().any(|action| matches!(action, Action::Capture(_)))
}

impl Battle {
    /// Those of a unit's orders that might take a building: any in Lua, and those whose sentences lead to a `capture`.
    fn capture_orders(&self, unit: PieceId) -> Vec<Order> {
        let may_take = |special: &Special| !special.script.is_empty() || speaks_of_capture(special);
        let leads_to_it = |action: &Action| match action {
            Action::Give(id) => self.setup.scripts.specials.get(id).is_some_and(|special| may_take(special)),
            _ => false,
        };
        let is_likely = |offer: &Offer<'_>| {
            let mut actions = offer.spec.sentence.items.iter().flat_map(|item| item.actions.iter());
            may_take(&self.wiring.attachments[offer.instance].special) || actions.any(leads_to_it)
        };
        let offers = self.offers(unit).filter(|it| it.spec.tried && it.spec.takes == Takes::Nothing && is_likely(it));
        offers.map(|it| Order { to: unit.into(), key: it.key.clone(), per: it.spec.per, value: true.into() }).collect()
    }

    /// In how many rounds a unit would take the building that it stands on, if nobody else acted. It is for a copy.
    fn rounds_to_take(mut self, unit: PieceId, manner: Manner<'_>) -> Option<i32> {
        (self.state.core.dice, self.state.core.is_rehearsal) = (Dice::steady(0.5), true);
        let (side, at) = (self.unit(unit).side, self.unit(unit).at);
        let rounds = battle::unheard(|| {
            for round in 1..=LONGEST {
                battle::begin_command();
                match manner {
                    Manner::Once(order) | Manner::EveryTurn(order) if round == 1 => self.give(order).ok()?,
                    Manner::EveryTurn(order) => self.give(order).ok()?,
                    Manner::Waits | Manner::Once(_) => {}
                }
                if !self.is_team_building(side, at) {
                    self.play_round(&[]).ok()?;
                }
                if self.is_team_building(side, at) {
                    return Some(round);
                }
            }
            None
        });
        battle::begin_command();
        rounds
    }

    fn quickest(&self, unit: PieceId, order: &Order) -> Option<i32> {
        let rounds = |manner| self.clone().rounds_to_take(unit, manner);
        rounds(Manner::EveryTurn(order)).or_else(|| rounds(Manner::Once(order)))
    }

    /// Whether a unit could take the nearest building by an order, if it were there. It is for a copy.
    pub(super) fn could_capture(&self, unit: PieceId) -> bool {
        let (orders, piece) = (self.capture_orders(unit), self.unit(unit));
        let sites = self.state.buildings.iter().map(|building| building.at).filter(|_| !orders.is_empty());
        let open = sites.filter(|&at| !self.is_team_building(piece.side, at) && self.can_stand(unit, at.into()));
        let Some(site) = open.min_by_key(|&at| self.grid().distance(piece.at, at)) else { return false };
        let mut there = self.clone();
        there.alter(unit, |unit| (unit.at, unit.post, unit.used) = (site, Post::Fielded, Used::default()));
        orders.iter().any(|order| there.quickest(unit, order).is_some())
    }

    /// Notes the types of the side in turn that take buildings by an order, so that they go for them.
    pub(super) fn find_capturers(&mut self) {
        let (side, mut unknown) = (self.state.side, Vec::<PieceId>::new());
        for (index, unit) in self.army(side).filter(|_| !self.state.buildings.is_empty()) {
            let is_known = unit.has(Status::Captures) || self.state.weighed.captures(&unit.kind);
            if !is_known && unit.is_fielded() && unknown.iter().all(|&other| self.unit(other).kind != unit.kind) {
                unknown.push(index);
            }
        }
        let is_likely = |offer: Offer<'_>| speaks_of_capture(&self.wiring.attachments[offer.instance].special);
        let is_due = |unit| self.state.core.turn % RETRY == 1 || self.offers(unit).any(is_likely);
        unknown.retain(|&unit| is_due(unit) && !self.capture_orders(unit).is_empty());
        if !unknown.is_empty() {
            let known = self.imagined_by(side);
            unknown.retain(|&unit| known.could_capture(unit));
            self.state.weighed.capturers.extend(unknown.into_iter().map(|unit| known.unit(unit).kind.clone()));
        }
    }

    fn is_ready_capturer(&self, unit: PieceId) -> bool {
        self.state.weighed.captures(&self.unit(unit).kind) && self.is_ready(unit).is_ok()
    }

    /// Whether a unit need only stay where it is, and no order would be quicker.
    pub(super) fn is_about_to_capture(&self, planner: &Planner, unit: PieceId) -> bool {
        let known = &planner.battle;
        let is_there = self.is_ready_capturer(unit) && planner.is_prize(planner.at(unit));
        let Some(waiting) = is_there.then(|| known.clone().rounds_to_take(unit, Manner::Waits)).flatten() else {
            return false;
        };
        self.capture_orders(unit).iter().filter_map(|order| known.quickest(unit, order)).all(|rounds| rounds >= waiting)
    }

    /// The orders by which a unit would take a building in its reach.
    pub(super) fn capture_verdicts(&self, planner: &Planner, giver: Thing, ways: &[Way]) -> Vec<Verdict> {
        let Thing::Piece(unit) = giver else { return Vec::new() };
        let site = |way: &Way| way.to.map_or(planner.at(unit), Cell::from);
        let mut sites: Vec<&Way> =
            ways.iter().filter(|way| self.is_ready_capturer(unit) && planner.is_prize(site(way))).collect();
        sites.sort_by(|a, b| (a.to.is_some().cmp(&b.to.is_some())).then(b.idle.total_cmp(&a.idle)));
        let mut verdicts = Vec::new();
        for way in sites.into_iter().take(MOST_SITES) {
            let mut there = planner.battle.clone();
            if way.to.is_some_and(|to| battle::unheard(|| there.go(unit, to)).is_err()) {
                continue;
            }
            for order in self
                .capture_orders(unit)
                .into_iter()
                .filter(|order| !self.state.weighed.has_given(order.to, &order.key))
            {
                let Some(rounds) = there.quickest(unit, &order) else { continue };
                let gain = planner.booty(site(way)) * 3.0 / f64::from(rounds + 2);
                verdicts.push(Verdict { order, from: way.to, gain, price: 0.0, forgone: -way.idle });
            }
        }
        verdicts
    }
}
