//! A player's orders for one ship and one turn.

use battle::board::Hex;
use battle::{
    Datum, InstanceId, OrderSpec, Owner, Per, PieceId, SideId, Subject, Takes, number_within, order_fields, refuse,
};
use content::Json;
use content::diagnostic::{Outcome, suggestion};
use content::number::{Fixed, narrow};
use content::pack::Name;
use serde::{Deserialize, Serialize};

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

    /// The orders that specials offer a ship, each with the instance that offers it.
    pub(super) fn offers(&self, ship: PieceId) -> impl Iterator<Item = (InstanceId, &Name, &OrderSpec)> {
        battle::offers(self, move |_, owner| match owner {
            Owner::Piece(own) | Owner::Mount(own, _) => own == ship,
            Owner::Side(side) => side == self.state.ships[ship].side,
            Owner::Battle | Owner::Cell(_) => true,
        })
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
                    let target = self.read_piece(ship, value)?;
                    if !self.setup.teams.is_enemy(self.state.ships[target].side, self.state.ships[ship].side) {
                        return refuse(content::text!("the target {value} is not an enemy"), None);
                    }
                    orders.target = Some(target);
                }
                ("reserve", _) => orders.reserve = Some(number_within(value, key, Fixed::ZERO, Fixed::ONE, false)?),
                _ => orders.standing.push((key.into(), self.read_special(ship, key, value, true)?.1)),
            }
        }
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
    fn read_piece(&self, ship: PieceId, json: &Json) -> Outcome<PieceId> {
        let side = self.state.ships[ship].side;
        let id = json.as_str().unwrap_or("");
        let help = || suggestion(id, self.contacts(side).map(|(_, enemy)| &enemy.id));
        self.ship_called(id, Some(side)).map_or_else(|| refuse(content::text!("no ship {json} is known"), help()), Ok)
    }

    fn read_special(&self, ship: PieceId, key: &str, json: &Json, is_for_turn: bool) -> Outcome<(Per, Datum)> {
        let name = &self.state.ships[ship].id;
        let Some((.., order)) = self.offers(ship).find(|(_, offered, _)| *offered == key) else {
            let built_in: &[&str] = if is_for_turn { &["plan", "target", "reserve"] } else { &["turn", "forward"] };
            let offered = self
                .offers(ship)
                .filter(|(.., order)| (order.per == Per::Turn) == is_for_turn)
                .map(|(_, key, _)| key.as_str());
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
        let value = order.read(key, json, |takes| match takes {
            Takes::Piece => self.read_piece(ship, json).map(Datum::piece),
            _ => self.read_hex(json, key).map(Datum::from),
        })?;
        Ok((order.per, value))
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
        if action.turn != 0 || action.forward != 0 {
            self.move_as_ordered(index, &action)?;
        } else if action.specials.is_empty() {
            self.fire(index)?;
        }
        for (key, value) in action.specials {
            let offering: Vec<InstanceId> =
                self.offers(index).filter(|(_, offered, _)| **offered == key).map(|(instance, ..)| instance).collect();
            let mut event = vec![Datum::piece(index), key.into(), value];
            let is_offering = |battle: &Self, instance, _: &[Datum]| {
                battle.state.ships[index].is_alive && offering.contains(&instance)
            };
            battle::react_if(self, Hook::OrderGiven as usize, Subject::Piece(index), &mut event, is_offering)?;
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
