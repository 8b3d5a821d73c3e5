//! When the computer players weigh the orders that specials offer. Every player passes through here before it takes its
//! own action, and `battle::trying` judges them.

mod rehearsal;

use battle::board::Hex;
use battle::sentences::orders::Offer;
use battle::trying::{self, Bench, Order, Reason, Rehearse, Verdict, Way};
use battle::{Command, Datum, EngineBattle, InstanceId, Per, PieceId, SideId, Takes, Thing};
use content::diagnostic::Outcome;
use content::pack::Name;

use super::Battle;
use super::hooks::Hook;
use super::orders::Orders;

/// The share of a volley that is lost by putting it off to a later round.
const PUT_OFF: f64 = 0.2;
/// The share of a volley's damage that is taken to get past shields.
const THROUGH: f64 = 0.6;
/// The share of its gain that an order counts for if the ship must first spend an action on getting there.
const AFTER_A_MOVE: f64 = 0.7;
/// The share of its worth that a ship's whole pool of power is worth in a fight, and that one move is.
const POOL: f64 = 0.12;
const MOVE: f64 = 0.005;
/// How far an enemy may be beyond all reach, in hexes, and the ship still weigh its orders in every round.
const CALM: i32 = 6;
/// The furthest that a ship goes for the sake of an order, in hexes.
const LONGEST_RUN: i32 = 5;
/// A side as a whole gives no more orders than this in a turn.
const MOST_SIDE_ORDERS: usize = 16;

/// What the computer notes as it plays a turn for a hint.
#[derive(Clone, Default)]
pub struct HintNotes {
    pub side_orders: Vec<Command>,
    /// For each ship and for the side, the choices that were weighed when an order came out best.
    pub weighed: Vec<(Thing, Vec<Reason>)>,
}

impl Battle {
    /// Whether the computer is to try a side's orders. In the copies that searches and forecasts play on, it does not.
    #[inline]
    fn tries_orders(&self, side: SideId) -> bool {
        let (core, settings) = (&self.state.core, || self.trials(side));
        trying::has_orders(self)
            && core.knower.as_ref().is_none_or(|knower| knower.side == side && self.state.hint.is_some())
            && !core.is_rehearsal
            && settings().width > 0
            && !settings().none_for.contains(self.side_key(side))
    }

    /// The best of a giver's orders, if that is better than none.
    fn best(&mut self, verdicts: Vec<Verdict>) -> Option<Verdict> {
        if let Some(giver) = verdicts.first().map(|verdict| verdict.order.to).filter(|_| self.state.hint.is_some()) {
            let usual =
                matches!(giver, Thing::Piece(_)).then(|| (0.0, vec![Command::Wait { piece: self.id_of(giver) }]));
            let reasons = trying::reasons(self, &verdicts, usual.into_iter().collect());
            let merit = |reasons: &[Reason]| reasons.iter().find(|it| it.parts.is_some()).map(|it| it.score);
            let weighed = &mut self.state.hint.get_or_insert_default().weighed;
            weighed.retain(|(other, earlier)| *other != giver || merit(earlier) >= merit(&reasons));
            weighed.extend(weighed.iter().all(|(other, _)| *other != giver).then_some((giver, reasons)));
        }
        verdicts.into_iter().next().filter(|verdict| verdict.score() > 0.0)
    }

    /// While the turn is planned, gives the orders of each side that nobody else plans for.
    pub(super) fn choose_side_orders(&mut self) -> Outcome<()> {
        for side in self.sides() {
            let is_planner = |instance: InstanceId| self.state.core.instances[instance].owner == side.into();
            let has_player = || {
                self.fleet(side)
                    .any(|(_, it)| it.is_ordered() || it.orders.as_ref().is_some_and(|it| it.duty.is_some()))
                    || self.wiring.listeners[Hook::PlanTurn as usize].iter().any(|it| is_planner(it.instance))
            };
            if !self.tries_orders(side) || has_player() {
                continue;
            }
            let mut given: Vec<Name> = Vec::new();
            for _ in 0..MOST_SIDE_ORDERS {
                // A script need not refuse an order that is given again, though it is meant for once in a turn.
                let is_meant = |offer: &Offer<'_>| !offer.spec.sentence.items.is_empty() || !given.contains(offer.key);
                if !self.offered(side.into()).any(|offer| is_meant(&offer) && trying::is_at_hand(self, &offer)) {
                    break;
                }
                let mut known = self.as_known_to(side)?;
                battle::unheard(|| known.refill())?;
                let verdicts = Bench::new(&mut known, side, side.into(), &[Way::FREE]).judge(is_meant, false);
                let Some(Verdict { order, .. }) = self.best(verdicts) else { break };
                let command = order.command(self);
                match self.give(&order) {
                    Err(problem) if battle::is_refusal(&problem) => break,
                    outcome => outcome?,
                }
                self.state.hint.iter_mut().for_each(|notes| notes.side_orders.push(command.clone()));
                given.push(order.key);
            }
        }
        Ok(())
    }

    fn has_order(&self, index: PieceId, is_meant: impl Fn(Per) -> bool) -> bool {
        let is_open = |offer: Offer<'_>| is_meant(offer.spec.per) && trying::is_at_hand(self, &offer);
        self.tries_orders(self.side_of(index)) && self.state.ships[index].is_alive && self.offers(index).any(is_open)
    }

    /// Before the first round, gives the ships that nobody has ordered their orders for the turn.
    pub(super) fn choose_standing_orders(&mut self) -> Outcome<()> {
        for side in self.sides().filter(|_| trying::has_orders(self)).collect::<Vec<_>>() {
            let is_meant = |&index: &PieceId| {
                !self.state.ships[index].is_ordered() && self.has_order(index, |per| per == Per::Turn)
            };
            let ships: Vec<PieceId> = self.fleet(side).map(|(index, _)| index).filter(is_meant).collect();
            let Some(mut known) = (!ships.is_empty()).then(|| self.as_known_to(side)).transpose()? else { continue };
            for index in ships {
                while let Some(Verdict { order, .. }) = self.best(known.standing_verdicts(index)) {
                    self.stand(index, &order.key, &order.value);
                    if battle::unheard(|| known.give(&order)).is_err() {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    /// It is for a copy.
    fn standing_verdicts(&mut self, index: PieceId) -> Vec<Verdict> {
        let ship = &self.state.ships[index];
        let given: Vec<_> =
            ship.orders.iter().flat_map(|orders| &orders.standing).map(|(key, _)| key.clone()).collect();
        let (side, is_meant) =
            (ship.side, |offer: &Offer<'_>| offer.spec.per == Per::Turn && !given.contains(offer.key));
        if !self.offers(index).any(|offer| is_meant(&offer) && trying::is_at_hand(self, &offer)) {
            return Vec::new();
        }
        Bench::new(self, side, index.into(), &[Way::FREE]).judge(is_meant, false)
    }

    /// Adds to a ship's orders for the turn, and leaves its actions to whoever has them.
    pub(super) fn stand(&mut self, index: PieceId, key: &Name, value: &Datum) {
        let standing = &mut self.helms_orders(index).standing;
        standing.retain(|(other, _)| other != key);
        standing.push((key.clone(), value.clone()));
    }

    fn helms_orders(&mut self, index: PieceId) -> &mut Orders {
        self.state.ships[index].orders.get_or_insert_with(|| Box::new(Orders { is_helms: true, ..Orders::default() }))
    }

    /// Has a ship give an order, or move toward giving one, if that is better than its usual action. Says whether it did.
    #[inline]
    pub(super) fn act_by_order(&mut self, index: PieceId) -> Outcome<bool> {
        if !self.has_order(index, |per| per != Per::Turn) || self.is_calm(index) {
            return Ok(false);
        }
        let verdicts = self.as_known_to(self.side_of(index))?.action_verdicts(index);
        // A sentence says cheaply when it can be given. A script must be tried, so it is left until the next turn.
        if verdicts.is_empty()
            && self.offers(index).all(|it| it.spec.per == Per::Turn || it.spec.sentence.items.is_empty())
        {
            self.helms_orders(index).is_fruitless = true;
        }
        match self.best(verdicts) {
            Some(Verdict { from: Some(to), .. }) => self.go(index, to).map(|()| true),
            Some(Verdict { order, .. }) => self.obey_as_helm(index, &order),
            None => Ok(false),
        }
    }

    /// Has a ship that has just moved give the best of the orders that go with a move.
    #[inline]
    pub(super) fn order_after_move(&mut self, index: PieceId, from: Hex) -> Outcome<()> {
        if self.state.ships[index].at == from || !self.has_order(index, |per| per == Per::Move) {
            return Ok(());
        }
        let (side, is_meant) = (self.side_of(index), |offer: &Offer<'_>| offer.spec.per == Per::Move);
        let verdicts =
            Bench::new(&mut self.as_known_to(side)?, side, index.into(), &[Way::FREE]).judge(is_meant, false);
        self.best(verdicts).map_or(Ok(()), |verdict| self.obey_as_helm(index, &verdict.order).map(drop))
    }

    fn obey_as_helm(&mut self, index: PieceId, order: &Order) -> Outcome<bool> {
        if self.state.hint.is_some() {
            let round = self.state.round as usize;
            let plan = &mut self.helms_orders(index).plan;
            plan.resize_with(round, Default::default);
            plan[round - 1].specials.push((order.key.clone(), order.value.clone()));
        }
        self.obey_special(index, &order.key, &order.value)
    }

    /// Whether so little is going on that a ship need weigh its orders only in the first round.
    fn is_calm(&self, index: PieceId) -> bool {
        let ship = &self.state.ships[index];
        let ranges = self.offers(index).filter_map(|offer| {
            offer.spec.sentence.within.as_ref().map(|within| offer.scene(&Datum::Nil).whole(self, within))
        });
        let reach = ranges.fold(ship.derived.reach, i32::max);
        let mut enemies = self.known_positions(ship.side);
        let is_fruitless = ship.orders.as_ref().is_some_and(|orders| orders.is_fruitless);
        is_fruitless
            || self.state.round > 1 && enemies.all(|enemy| ship.at.distance(enemy.at) > reach.max(enemy.reach) + CALM)
    }

    /// It is for a copy.
    fn action_verdicts(&mut self, index: PieceId) -> Vec<Verdict> {
        let (ways, side) = (self.ways(index), self.side_of(index));
        Bench::new(self, side, index.into(), &ways).judge(|offer| offer.spec.per != Per::Turn, false)
    }

    /// Where it is, and the ends of its straight runs if it has an order that distance matters to.
    fn ways(&self, index: PieceId) -> Vec<Way> {
        let (ship, worth) = (&self.state.ships[index], self.worth(index));
        let volley = self.steering_target(index).filter(|_| self.can_fire(index)).map(|target| {
            let damage = self.volley(index, target.range, target.face, ship.spendable()).worth.to_f64();
            let share =
                damage / f64::from(self.setup.rules.to_hit.die) / self.state.ships[target.ship].structure().to_f64();
            THROUGH * share.min(1.0) * self.worth(target.ship)
        });
        let usual = volley.map_or(MOVE * worth, |volley| volley * if self.is_last_round() { 1.0 } else { PUT_OFF });
        let mut ways = vec![Way { idle: -usual, ..Way::FREE }];
        let is_aimed = |offer: Offer<'_>| {
            let is_wide =
                offer.spec.sentence.items.iter().any(|item| item.to.as_ref().is_some_and(|to| to.has_distance()));
            offer.spec.per != Per::Turn && (is_wide || offer.spec.has(Takes::Piece) || offer.spec.has(Takes::Cell))
        };
        if !self.is_last_round() && self.offers(index).any(is_aimed) {
            let straying = f64::from(self.trials(ship.side).straying) / 100.0;
            let pool = ship.full_pool().to_f64().max(1.0);
            let runs = self.runs(index).filter(|(_, hexes)| *hexes <= LONGEST_RUN);
            ways.extend(runs.map(|(heading, hexes)| Way {
                to: Some(ship.at.ahead(heading, hexes).into()),
                idle: -usual
                    - worth
                        * (straying * f64::from(hexes) + POOL * self.run_cost(index, heading, hexes).to_f64() / pool),
                busy: 0.0,
                share: AFTER_A_MOVE,
            }));
        }
        ways
    }
}
