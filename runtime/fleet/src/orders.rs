//! A player's orders for one ship and one turn.

use battle::board::Hex;
use battle::sentences::Hindrance;
use battle::sentences::orders::{Offer, carry_out};
use battle::{
    Datum, EngineBattle, InstanceId, Owner, Per, PieceId, SideId, Subject, Takes, number_within, order_fields, refuse,
    side_orders,
};
use content::Json;
use content::diagnostic::{Outcome, suggestion};
use content::number::{Fixed, narrow};
use content::pack::Name;
use serde::{Deserialize, Serialize};

use super::helm::duty::{self, Duty};
use super::hooks::Hook;
use super::movement::Course;
use super::sequence::Phase;
use super::{Battle, tell};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Orders {
    /// One for each round. Rounds beyond it are spent holding and firing.
    pub plan: Vec<RoundOrder>,
    pub target: Option<PieceId>,
    /// A share of the pool.
    pub reserve: Option<Fixed>,
    /// Specials' orders for the whole turn.
    pub standing: Vec<(Name, Datum)>,
    /// Its standing order, which governs every turn that has no plan.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub duty: Option<Duty<PieceId>>,
    /// Whether the computer gave them, which still takes the ship's actions one by one.
    #[serde(default, rename = "is-helms", skip_serializing_if = "std::ops::Not::not")]
    pub is_helms: bool,
    /// Whether the computer has found that the scripts which offer the ship actions do nothing in this turn.
    #[serde(default, rename = "is-fruitless", skip_serializing_if = "std::ops::Not::not")]
    pub is_fruitless: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoundOrder {
    pub turn: i32,
    pub forward: i32,
    /// Where movement is free of facing, the direction to go in.
    pub toward: Option<i32>,
    pub specials: Vec<(Name, Datum)>,
}

/// The orders that a ship had before, if it had any.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Earlier {
    pub ship: PieceId,
    pub orders: Option<Box<Orders>>,
}

fn whole_within(json: &Json, key: &str, least: i32, most: i32) -> Outcome<i32> {
    number_within(json, key, least.into(), most.into(), true).map(|number| narrow(number.floor()))
}

impl Battle {
    /// The ship with this id. The side's letter may be left off if only one side has such a ship.
    pub(super) fn find_ship(&self, id: &str) -> Outcome<PieceId> {
        let help = || suggestion(id, self.state.ships.iter().map(|ship| &ship.id));
        self.ship_called(id, None).map_or_else(|| refuse(format!("there is no ship `{id}` in this battle"), help()), Ok)
    }

    /// Among the ships that a side knows of, or among all.
    pub(super) fn ship_called(&self, id: &str, side: Option<SideId>) -> Option<PieceId> {
        let ships = PieceId::each(&self.state.ships);
        let known = ships.filter(|(_, ship)| side.is_none_or(|side| self.is_known_to(side, ship)));
        let own = known.clone().filter(|(_, ship)| side.is_none_or(|side| ship.side == side));
        let serials = own.filter_map(|(index, ship)| Some((index, ship.serial.as_ref()?)));
        battle::find_among(known.map(|(index, ship)| (index, &ship.id)).chain(serials), id)
    }

    /// The orders that specials offer a ship.
    pub(super) fn offers(&self, ship: PieceId) -> impl Iterator<Item = Offer<'_>> {
        battle::offers(self, ship.into(), move |_, owner| match owner {
            Owner::Piece(own) | Owner::Mount(own, _) => own == ship,
            Owner::Side(side) => side == self.state.ships[ship].side,
            Owner::Battle | Owner::Cell(_) => true,
        })
    }

    /// An order is planned before it is carried out, so only what the turn will not change can rule it out.
    pub(super) fn may_plan(&self, offer: &Offer<'_>) -> Result<(), Hindrance> {
        match offer.is_ready(self) {
            Err(hindrance @ (Hindrance::Uses | Hindrance::Cooldown(_) | Hindrance::During)) => Err(hindrance),
            _ => Ok(()),
        }
    }

    pub(super) fn give_orders(&mut self, id: &str, json: &Json) -> Outcome<()> {
        self.refuse_if_over()?;
        if self.state.phase > Phase::Upkeep {
            return refuse("orders are given at the start of a turn, before pools refill and reserves are set", None);
        }
        let ship = self.find_ship(id)?;
        if self.state.ships[ship].is_alive {
            self.state.ships[ship].orders = Some(Box::new(self.read_orders(ship, json)?));
        }
        Ok(())
    }

    /// Orders from a player, who may take them back until the battle advances.
    pub(super) fn take_orders(&mut self, id: &str, json: &Json) -> Outcome<()> {
        let earlier = self.find_ship(id).map(|ship| Earlier { ship, orders: self.state.ships[ship].orders.clone() });
        self.give_orders(id, json)?;
        self.state.undo.extend(earlier);
        self.state.redo.clear();
        Ok(())
    }

    /// Takes back the last orders or, if not `is_undo`, gives again the last that were taken back.
    pub(super) fn exchange_orders(&mut self, is_undo: bool) -> Outcome<()> {
        let state = &mut self.state;
        let (from, to) = if is_undo { (&mut state.undo, &mut state.redo) } else { (&mut state.redo, &mut state.undo) };
        let Some(mut earlier) = from.pop() else {
            return refuse(
                if is_undo { "there are no orders to take back" } else { "there are no orders to give again" },
                None,
            );
        };
        std::mem::swap(&mut earlier.orders, &mut state.ships[earlier.ship].orders);
        to.push(earlier);
        Ok(())
    }

    fn read_orders(&self, ship: PieceId, json: &Json) -> Outcome<Orders> {
        let mut orders = Orders::default();
        let rounds = self.setup.rules.battle.rounds_per_turn;
        for (key, value) in order_fields(json, "a ship's orders")? {
            match (key.as_str(), value) {
                ("plan", Json::Array(plan)) if plan.len() <= rounds as usize => {
                    orders.plan = plan.iter().map(|action| self.read_action(ship, action)).collect::<Outcome<_>>()?;
                }
                ("plan", Json::Object(nothing)) if nothing.is_empty() => {}
                ("plan", _) => return refuse(format!("`plan` must be a list of at most {rounds} actions"), None),
                ("target", _) if value == "auto" => {}
                ("target", _) => {
                    let target = self.read_piece(self.side_of(ship), value)?;
                    if !self.setup.teams.is_enemy(self.state.ships[target].side, self.state.ships[ship].side) {
                        return refuse(content::text!("the target {value} is not an enemy"), None);
                    }
                    orders.target = Some(target);
                }
                ("reserve", _) => orders.reserve = Some(number_within(value, key, Fixed::ZERO, Fixed::ONE, false)?),
                // A special's own order of that name comes first.
                (duty::KEY, _) if self.offers(ship).all(|offer| offer.key != duty::KEY) => {
                    orders.duty = Some(self.read_duty(ship, value)?);
                }
                _ => orders.standing.push((key.into(), self.read_special(ship, key, value, true)?.1)),
            }
        }
        orders.is_helms = orders.duty == Some(Duty::Helm) && orders.plan.is_empty() && orders.standing.is_empty();
        Ok(orders)
    }

    fn read_action(&self, ship: PieceId, json: &Json) -> Outcome<RoundOrder> {
        let mut action = RoundOrder::default();
        let mut alone = None;
        let is_free = self.setup.rules.movement.mode == super::kinds::MovementMode::Free;
        for (key, value) in order_fields(json, "an action")? {
            match key.as_str() {
                "turn" => action.turn = whole_within(value, key, -1_000_000, 1_000_000)?,
                "forward" => action.forward = whole_within(value, key, 0, 1_000_000)?,
                "toward" if is_free => action.toward = Some(whole_within(value, key, 0, 5)?),
                _ => {
                    let (per, value) = self.read_special(ship, key, value, false)?;
                    alone = alone.or((per == Per::Action).then_some(key));
                    action.specials.push((key.into(), value));
                }
            }
        }
        match alone.filter(|_| action.turn != 0 || action.forward != 0 || action.specials.len() > 1) {
            Some(key) => refuse(format!("`{key}` takes a whole action, so nothing can go with it"), None),
            None => Ok(action),
        }
    }

    /// An enemy that the side does not know of is refused in the same words as one that is not there.
    pub(super) fn read_piece(&self, side: SideId, json: &Json) -> Outcome<PieceId> {
        let id = json.as_str().unwrap_or("");
        let help = || suggestion(id, self.contacts(side).map(|(_, enemy)| &enemy.id));
        self.ship_called(id, Some(side)).map_or_else(|| refuse(content::text!("no ship {json} is known"), help()), Ok)
    }

    fn read_special(&self, ship: PieceId, key: &str, json: &Json, is_for_turn: bool) -> Outcome<(Per, Datum)> {
        let name = &self.state.ships[ship].id;
        let offered = self.offers(ship).filter(|offer| offer.key == key);
        let Some(offer @ Offer { spec: order, .. }) = offered.min_by_key(|offer| self.may_plan(offer).is_err()) else {
            let built_in: &[&str] =
                if is_for_turn { &["plan", "target", "reserve", duty::KEY] } else { &["turn", "forward"] };
            let offered = self
                .offers(ship)
                .filter(|offer| (offer.spec.per == Per::Turn) == is_for_turn)
                .map(|offer| offer.key.as_str());
            return refuse(
                format!("`{name}` has no order `{key}`"),
                suggestion(key, built_in.iter().copied().chain(offered)),
            );
        };
        if (order.per == Per::Turn) != is_for_turn {
            return refuse(
                format!(
                    "`{key}` belongs {}",
                    if is_for_turn { "in an action of the `plan`" } else { "beside the `plan`, for the whole turn" }
                ),
                None,
            );
        }
        if let Err(hindrance) = self.may_plan(&offer) {
            return refuse(
                content::text!(
                    "the order `{key}` is refused: {reason}",
                    reason = hindrance.words(&self.setup.scripts.content)
                ),
                None,
            );
        }
        let value = order.read(key, json, |takes, json| self.read_aim(self.side_of(ship), key, takes, json))?;
        Ok((order.per, value))
    }

    fn read_aim(&self, side: SideId, key: &str, takes: Takes, json: &Json) -> Outcome<Datum> {
        match takes {
            Takes::Piece => self.read_piece(side, json).map(Datum::piece),
            _ => self.read_hex(json, key).map(Datum::from),
        }
    }

    /// It is carried out at once, while the turn is being planned.
    pub(super) fn give_side_orders(&mut self, side: SideId, json: &Json) -> Outcome<()> {
        self.refuse_if_over()?;
        if side.0 >= self.side_count() || !self.awaits(side) {
            return refuse("a side is given orders while it plans its turn", None);
        }
        side_orders::give(self, side, json, |battle, key, takes, json| battle.read_aim(side, key, takes, json))
    }

    pub(super) fn listed_side_orders(&self, side: SideId) -> Outcome<Vec<battle::Command>> {
        if !self.awaits(side) || side_orders::offers(self, side).next().is_none() {
            return Ok(Vec::new());
        }
        let mut known = self.clone();
        known.forget_secrets(side)?;
        side_orders::listed(&mut known, side)
    }

    pub(super) fn read_hex(&self, json: &Json, key: &str) -> Outcome<Hex> {
        let hex = <[i16; 2]>::deserialize(json)
            .ok()
            .map(|[q, r]| Hex::new(q.into(), r.into()))
            .filter(|&hex| self.setup.chart.contains(hex));
        hex.map_or_else(|| refuse(format!("`{key}` must be a hex of the map, as `[q, r]`, not `{json}`"), None), Ok)
    }

    pub(super) fn follow_orders(&mut self, index: PieceId) -> Outcome<()> {
        let ship = &self.state.ships[index];
        let planned = ship.orders.as_ref().and_then(|orders| orders.plan.get(self.state.round as usize - 1));
        let action = planned.cloned().unwrap_or_default();
        let is_moving = action.turn != 0 || action.forward != 0;
        if is_moving {
            self.move_as_ordered(index, &action)?;
        }
        let mut has_acted = is_moving;
        for (key, value) in &action.specials {
            has_acted |= self.obey_special(index, key, value)?;
        }
        if has_acted { Ok(()) } else { self.fire(index).map(drop) }
    }

    /// Carries out what its sentence says of a special's order, and gives the instances whose scripts are to hear of it.
    /// `None`, with a line that says why, if it cannot be done now.
    pub(super) fn begin_special(
        &mut self,
        index: PieceId,
        key: &Name,
        value: &Datum,
    ) -> Outcome<Option<Vec<InstanceId>>> {
        let offered = || self.offers(index).filter(|offer| offer.key == key && self.state.ships[index].is_alive);
        if let Some(Err(hindrance)) = offered().map(|offer| offer.allows(self, value)).min_by_key(Result::is_err) {
            let (reason, order) = (hindrance.words(&self.setup.scripts.content), key.replace('-', " "));
            let template = "{ship} cannot carry out the order {order}: {reason}.";
            tell!(self, Movement, "trimmed", template, ship = index, order = order, reason = reason);
            self.keep_to(self.state.ships[index].side, true);
            return Ok(None);
        }
        let offering: Vec<InstanceId> = offered().map(|offer| offer.instance).collect();
        carry_out(self, index.into(), key, value, &offering).map(Some)
    }

    /// Carries out an order for an action or a move, and says whether it could be.
    pub(super) fn obey_special(&mut self, index: PieceId, key: &Name, value: &Datum) -> Outcome<bool> {
        let Some(heard) = self.begin_special(index, key, value)? else { return Ok(false) };
        let mut event = vec![Datum::piece(index), key.into(), value.clone()];
        let is_offering =
            |battle: &Self, instance, _: &[Datum]| battle.state.ships[index].is_alive && heard.contains(&instance);
        battle::react_if(self, Hook::OrderGiven as usize, Subject::Piece(index), &mut event, is_offering).map(|()| true)
    }

    /// One order that a script gives for the computer. Says whether it could be given.
    pub(super) fn obey_script(&mut self, index: PieceId, key: &str, json: &Json) -> Outcome<bool> {
        let offered = || self.offers(index).filter(|offer| offer.key == key);
        if !self.state.ships[index].is_alive || offered().map(|it| self.may_plan(&it).is_ok()).max() == Some(false) {
            return Ok(false);
        }
        let (per, value) = self.read_special(index, key, json, offered().any(|it| it.spec.per == Per::Turn))?;
        if offered().all(|offer| offer.allows(self, &value).is_err()) {
            return Ok(false);
        }
        match per {
            Per::Turn if self.state.phase != Phase::Upkeep => refuse(format!("`{key}` is given in `plan_turn`"), None),
            Per::Turn => {
                self.stand(index, &key.into(), &value);
                Ok(true)
            }
            _ => self.obey_special(index, &key.into(), &value),
        }
    }

    /// The orders for the whole turn are paid for as it starts. One that cannot be is dropped.
    pub(super) fn follow_standing_orders(&mut self) -> Outcome<()> {
        for index in self.pieces() {
            let standing = self.state.ships[index].orders.as_ref().map(|orders| orders.standing.clone());
            for (key, value) in standing.into_iter().flatten() {
                if self.begin_special(index, &key, &value)?.is_none_or(|heard| heard.is_empty()) {
                    let orders = self.state.ships[index].orders.iter_mut();
                    orders.for_each(|orders| orders.standing.retain(|(other, _)| *other != key));
                }
            }
        }
        Ok(())
    }

    /// What is too much is trimmed, not refused.
    fn move_as_ordered(&mut self, index: PieceId, action: &RoundOrder) -> Outcome<()> {
        let ship = &self.state.ships[index];
        let rate = ship.stats().turn_rate;
        let facing = ship.facing.turned(action.turn.clamp(-rate, rate));
        let heading = action.toward.map_or(facing, Into::into);
        let furthest = self.plot_past_enemies(index, heading, false, |_, _, hexes| hexes < action.forward);
        let run = self.cut_back(index, heading, furthest);
        if action.turn.abs() > rate {
            let template = "{ship} was ordered to turn {ordered}, but its turn rate is {rate}.";
            tell!(self, Movement, "trimmed", template, ship = index, ordered = action.turn.abs(), rate = rate);
            self.keep_from_enemy(index);
        }
        for (before, run) in [(action.forward, furthest), (furthest.hexes, run)] {
            let Some(stop) = run.stop.filter(|_| run.hexes < before) else { continue };
            let template = "{ship} was ordered {ordered} ahead, but can go only {hexes}: {reason}.";
            tell!(
                self,
                Movement,
                "trimmed",
                template,
                ship = index,
                ordered = action.forward,
                hexes = run.hexes,
                reason = stop.reason()
            );
            self.keep_from_enemy(index);
        }
        self.travel(index, Course { heading, hexes: run.hexes, facing, ..Course::new("ordered") })
    }
}
