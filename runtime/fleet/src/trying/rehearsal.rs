//! The fleet engine, as the trying of orders sees it.

use battle::board::Hex;
use battle::sentences::orders::Offer;
use battle::trying::{Order, Rehearse, Trials};
use battle::{At, Datum, Dice, Per, PieceId, SideId, Thing, refuse, side_orders};
use content::diagnostic::Outcome;

use crate::Battle;
use crate::effects::Status;
use crate::hooks::Hook;
use crate::kinds::ShipType;
use crate::movement::Course;
use crate::sequence::Phase;

impl Rehearse for Battle {
    const BANES: &[Status] = &[Status::Immobile, Status::Inactive, Status::Disarmed];

    fn trials(&self, side: SideId) -> &Trials {
        &self.setup.sides[side].helm.orders
    }

    fn offered(&self, to: Thing) -> impl Iterator<Item = Offer<'_>> {
        let ship = if let Thing::Piece(ship) = to { Some(ship) } else { None };
        let side = if let Thing::Side(side) = to { Some(side) } else { None };
        let own = side.into_iter().flat_map(|side| side_orders::offers(self, side));
        own.chain(ship.into_iter().flat_map(|ship| self.offers(ship)))
    }

    fn worth(&self, ship: PieceId) -> f64 {
        if self.state.ships[ship].is_alive { self.afloat(ship) } else { 0.0 }
    }

    fn worth_of_type(&self, kind: &str) -> Option<f64> {
        let points = self.setup.scripts.content.number(<ShipType as content::Definition>::KIND, kind, "points");
        Some(points.map_or(1.0, |points| points.to_f64().max(1.0)))
    }

    fn balance(&self, side: SideId, victory: f64) -> f64 {
        let sign = |owner: SideId| if self.setup.teams.is_enemy(owner, side) { -1.0 } else { 1.0 };
        let afloat: f64 = self.living().map(|(index, ship)| sign(ship.side) * self.afloat(index)).sum();
        afloat + self.state.core.winner().map_or(0.0, sign) * victory
    }

    fn reach(&self, ship: PieceId) -> i32 {
        let ship = &self.state.ships[ship];
        let hexes = if ship.has(Status::Immobile) { 0 } else { ship.full_pool().buys(ship.stats().move_cost) / 3 };
        ship.derived.reach + hexes.min(10) as i32
    }

    fn turns_left(&self) -> i32 {
        self.setup.rules.battle.max_turns - self.state.core.turn
    }

    fn is_as_it_was(&self, index: PieceId, before: &Self) -> bool {
        let [now, was] = [self, before].map(|battle| {
            let ship = &battle.state.ships[index];
            // A script reads its orders for the turn only as the turn goes on.
            let is_scripts = |key| battle.offers(index).any(|it| it.key == key && it.spec.sentence.items.is_empty());
            let standing = ship.orders.iter().flat_map(|orders| &orders.standing).filter(|(key, _)| is_scripts(key));
            (
                ship.facing,
                ship.cores_lost,
                ship.shield_hits.0,
                ship.ready_mounts().count(),
                ship.magazine(),
                standing.count(),
            )
        });
        now == was && self.state.becoming.iter().all(|(ship, _)| *ship != index)
    }

    fn has_same_map(&self, before: &Self) -> bool {
        self.state.changed_terrain == before.state.changed_terrain && self.state.bars == before.state.bars
    }

    fn may_give(&mut self, offer: &Offer<'_>, value: &Datum, from: Option<At>) -> bool {
        let (Thing::Piece(ship), Some(from)) = (offer.to, from) else { return offer.allows(self, value).is_ok() };
        let at = std::mem::replace(&mut self.state.ships[ship].at, from.into());
        let is_allowed = offer.allows(self, value).is_ok();
        self.state.ships[ship].at = at;
        is_allowed
    }

    fn go(&mut self, index: PieceId, to: At) -> Outcome<()> {
        let (ship, to) = (&self.state.ships[index], Hex::from(to));
        let (heading, length) = (ship.at.bearing(to).unwrap_or(ship.facing), ship.at.distance(to));
        let facing = ship.facing.toward(heading, ship.stats().turn_rate);
        // It was plotted without the enemies that are not known, and may end on one.
        let furthest = self.plot_past_enemies(index, heading, false, |_, _, hexes| hexes < length);
        let hexes = self.cut_back(index, heading, furthest).hexes;
        self.travel(index, Course { heading, hexes, facing, ..Course::new("special") })
    }

    fn give(&mut self, order: &Order) -> Outcome<()> {
        let index = match order.to {
            Thing::Piece(index) => index,
            Thing::Side(side) => return self.give_side_orders(side, &order.written(self)),
            _ => return Ok(()),
        };
        let is_given = if order.per == Per::Turn {
            self.stand(index, &order.key, &order.value);
            self.begin_special(index, &order.key, &order.value)?.is_some()
        } else {
            self.obey_special(index, &order.key, &order.value)?
        };
        if is_given { Ok(()) } else { refuse("the order cannot be carried out", None) }
    }

    /// It starts and ends where orders for the turn are given, or starts just after a ship's action.
    fn play_round(&mut self, cast: &[PieceId]) -> Outcome<()> {
        // Rounds in which nobody acts matter only to a script that hears of them.
        let is_heard = [Hook::RoundStarted, Hook::RoundEnded].map(|it| !self.wiring.listeners[it as usize].is_empty());
        if cast.is_empty() && is_heard == [false; 2] {
            self.state.round = self.setup.rules.battle.rounds_per_turn;
        }
        self.state.phase = match self.state.phase {
            Phase::Upkeep => self.start_turn().map(|()| self.next_round())?,
            _ => Phase::Action,
        };
        while self.state.core.ending.is_none() && self.state.phase != Phase::Upkeep {
            self.state.queue.retain(|ship| cast.contains(ship));
            self.state.core.dice = Dice::steady(0.5);
            self.advance()?;
        }
        if self.state.core.ending.is_some() { Ok(()) } else { self.refill() }
    }
}
