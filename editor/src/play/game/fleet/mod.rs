//! Planning a fleet's turn: which ship and round are in hand, and what clicks and keys do to its plan.

mod armament;
mod forecast;
mod marks;
mod panel;
mod power;
mod standing;

use std::collections::BTreeMap;

use battle::view::{Order, Piece};
use battle::{Command, Per, Target};
use eframe::egui::{Key, Modifiers, Ui};
use fleet::{Leg, PlanOutcome, PlannedAction, ShipPlan};
use serde_json::Value as Json;

use super::aim::Aimed;
use super::orders;
use super::scope::{FleetScope, after};
use crate::board::{Input, Pointed};
use crate::play::keys::{is_pressed, number_pressed, presses};
use crate::words::tr;

/// A plan, with what it comes to or why it is refused.
type Worked = (ShipPlan, Result<PlanOutcome, String>);

/// A plan that the battle does not have yet.
struct DraftPlan {
    ship: String,
    plan: ShipPlan,
    is_sent: bool,
}

#[derive(Default)]
pub struct FleetControls {
    /// It may be an enemy, to look at.
    pub ship: Option<String>,
    /// The others that are selected with it.
    group: Vec<String>,
    /// Whether a click on a ship adds it to those, or has them escort it.
    is_adding: bool,
    is_escorting: bool,
    /// The range to keep, once the player has set one.
    range: Option<i32>,
    /// Commands for the battle.
    given: Vec<Command>,
    forecast: forecast::FireForecast,
    /// From 0.
    round: usize,
    draft: Option<DraftPlan>,
    /// The mount whose arc stays lit, and the one that is pointed at.
    pinned: Option<usize>,
    pointed: Option<usize>,
    /// An order that waits for a click on the map.
    picking: Option<orders::Picking>,
    /// The order whose row is pointed at, in this frame.
    browsed: Option<Order>,
    /// Why the last change to a plan was not made.
    pub objection: Option<String>,
    /// For each ship, the plans that have been worked out this turn, the latest last.
    passages: BTreeMap<String, Vec<Worked>>,
    /// The turn, and the count of loads, that the passages are for.
    moment: (i32, u64),
}

/// An action that is neither a move nor a special's order.
fn is_fire(action: &PlannedAction) -> bool {
    action.turn == 0 && action.forward == 0 && action.specials.is_empty()
}

impl FleetControls {
    /// Keeps up with the battle, and gives it a plan that is finished.
    pub fn tend(&mut self, ui: &Ui, game: FleetScope<'_>) -> Option<Vec<Command>> {
        let moment = (game.view.turn, game.scope.state.loads);
        if game.is_awaited() && self.moment != moment {
            if self.moment.0 != moment.0 {
                (self.round, self.pinned, self.picking, self.objection) = (0, None, None, None);
                if let Some(first) = self.unordered(game).first().filter(|_| self.selected(game).is_empty()) {
                    self.select(Some((*first).into()));
                }
            }
            (self.moment, self.passages, self.forecast) = (moment, BTreeMap::new(), Default::default());
        }
        self.group.retain(|id| game.piece(id).is_some());
        self.ship = self.ship.take().filter(|id| game.piece(id).is_some()).or_else(|| self.group.pop());
        self.draft.take_if(|draft| draft.is_sent && game.scope.session.is_answered());
        self.flush(ui.input(|input| !input.pointer.any_down()))
    }

    /// The command for the plan in hand, unless it has been given.
    pub fn flush(&mut self, is_due: bool) -> Option<Vec<Command>> {
        if !self.given.is_empty() {
            return Some(std::mem::take(&mut self.given));
        }
        let draft = self.draft.as_mut().filter(|draft| is_due && !draft.is_sent)?;
        draft.is_sent = true;
        Some(vec![draft.plan.command(&draft.ship)])
    }

    fn plan_of(&self, game: FleetScope<'_>, ship: &str) -> Option<ShipPlan> {
        let draft = self.draft.as_ref().filter(|draft| draft.ship == ship);
        draft.map(|draft| draft.plan.clone()).or_else(|| game.engine.plan(ship))
    }

    /// The ids of the side's ships that have no orders.
    pub fn unordered<'a>(&self, game: FleetScope<'a>) -> Vec<&'a str> {
        game.own().filter(|ship| self.plan_of(game, &ship.id).is_none()).map(|ship| ship.id.as_str()).collect()
    }

    fn passage(&mut self, game: FleetScope<'_>, ship: &str, plan: &ShipPlan) -> Result<PlanOutcome, String> {
        let known = self.passages.entry(ship.to_owned()).or_default();
        if let Some((_, passage)) = known.iter().rfind(|(tried, _)| tried == plan) {
            return passage.clone();
        }
        let passage = game.engine.passage(ship, plan).map_err(|problem| tr(&problem.text()));
        known.drain(..known.len().saturating_sub(3));
        known.push((plan.clone(), passage.clone()));
        passage
    }

    /// The selected ship, if it is the only one and can be given orders now.
    fn in_hand<'a>(&self, game: FleetScope<'a>) -> Option<&'a Piece> {
        self.selected(game).pop().filter(|_| self.group.is_empty())
    }

    pub fn is_picking(&self) -> bool {
        self.picking.is_some() || self.is_escorting
    }

    pub fn stop_picking(&mut self) {
        (self.picking, self.is_escorting) = (None, false);
    }

    /// The plan of the ship in hand, and what it comes to.
    fn charted(&mut self, game: FleetScope<'_>) -> Option<(ShipPlan, PlanOutcome)> {
        let ship = self.in_hand(game)?;
        let plan = self.plan_of(game, &ship.id).unwrap_or_default();
        let passage = self.passage(game, &ship.id, &plan).ok()?;
        self.round = self.round.min(passage.legs.len().saturating_sub(1));
        Some((plan, passage))
    }

    fn leg(&mut self, game: FleetScope<'_>) -> Option<Leg> {
        self.charted(game)?.1.legs.into_iter().nth(self.round)
    }

    fn amend(&mut self, game: FleetScope<'_>, change: impl FnOnce(&mut ShipPlan)) {
        let Some(ship) = self.in_hand(game) else { return };
        let mut plan = self.plan_of(game, &ship.id).unwrap_or_default();
        change(&mut plan);
        self.objection = self.passage(game, &ship.id, &plan).err();
        if self.objection.is_none() {
            self.draft = Some(DraftPlan { ship: ship.id.clone(), plan, is_sent: false });
        }
    }

    fn amend_action(&mut self, game: FleetScope<'_>, change: impl FnOnce(&mut PlannedAction)) {
        let round = self.round;
        self.amend(game, |plan| {
            plan.actions.resize(plan.actions.len().max(round + 1), PlannedAction::default());
            plan.actions.get_mut(round).into_iter().next().map(change);
        });
    }

    /// A move takes the place of an order that needs the whole action.
    fn amend_move(&mut self, game: FleetScope<'_>, change: impl FnOnce(&mut PlannedAction)) {
        let offered = self.in_hand(game).map_or(&[][..], |ship| &ship.orders);
        self.amend_action(game, |action| {
            action.specials.retain(|key, _| offered.iter().any(|order| order.id == *key && order.per == Per::Move));
            change(action);
        });
    }

    fn give_special(&mut self, game: FleetScope<'_>, order: &Order, value: Option<Json>) {
        let set = |orders: &mut serde_json::Map<String, Json>| match value.clone() {
            Some(value) => drop(orders.insert(order.id.clone(), value)),
            None => drop(orders.shift_remove(&order.id)),
        };
        match order.per {
            Per::Turn => self.amend(game, |plan| set(&mut plan.standing)),
            Per::Move => self.amend_move(game, |action| set(&mut action.specials)),
            _ => self.amend_action(game, |action| {
                *action = PlannedAction::default();
                set(&mut action.specials);
            }),
        }
    }

    /// By one hexside, counter-clockwise if `way` is 1.
    fn turn(&mut self, game: FleetScope<'_>, way: i32) {
        let rate = self.ship.as_ref().and_then(|id| game.engine.ship(id)).map_or(0, |sheet| sheet.turn_rate).min(3);
        self.amend_move(game, |action| (action.turn, action.toward) = ((action.turn + way).clamp(-rate, rate), None));
    }

    fn go_ahead(&mut self, game: FleetScope<'_>) {
        let Some((plan, leg)) = self.charted(game).map(|(plan, _)| plan).zip(self.leg(game)) else { return };
        let now = plan.actions.get(self.round).cloned().unwrap_or_default();
        let is_next = |planned: &PlannedAction| {
            planned.forward == now.forward + 1
                && planned.turn == now.turn
                && now.toward.is_none_or(|_| planned.toward == now.toward)
        };
        match leg.reach.iter().any(|reachable| is_next(&reachable.action)) {
            true => self.amend_move(game, |action| action.forward += 1),
            false => self.objection = Some(tr("The ship can go no further that way in this round.")),
        }
    }

    /// A hex less, and from none back to holding and firing.
    fn ease_off(&mut self, game: FleetScope<'_>) {
        self.amend_action(game, |action| match action.forward {
            0 => *action = PlannedAction::default(),
            _ => action.forward -= 1,
        });
    }

    pub fn select(&mut self, ship: Option<String>) {
        (self.group, self.is_adding, self.is_escorting) = Default::default();
        if self.ship != ship {
            (self.ship, self.round, self.pinned, self.picking, self.objection) = (ship, 0, None, None, None);
        }
    }

    /// The next that has no orders, or else the next.
    pub fn select_next(&mut self, game: FleetScope<'_>) {
        let (all, unordered): (Vec<&str>, _) =
            (game.own().map(|ship| ship.id.as_str()).collect(), self.unordered(game));
        let is_wanted = |id: &&str| unordered.is_empty() || unordered.contains(id) || Some(*id) == self.ship.as_deref();
        let wanted: Vec<&str> = all.iter().copied().filter(is_wanted).collect();
        self.select(after(if wanted.len() > 1 { &wanted } else { &all }, self.ship.as_deref()).map(str::to_owned));
    }

    fn next_target(&mut self, game: FleetScope<'_>) {
        let enemies = game.view.pieces.iter().filter(|piece| game.is_enemy(piece.side));
        let enemies: Vec<&str> = enemies.map(|piece| piece.id.as_str()).collect();
        self.amend(game, |plan| {
            let is_last = plan.target.as_deref() == enemies.last().copied();
            plan.target = after(&enemies, plan.target.as_deref()).filter(|_| !is_last).map(str::to_owned);
        });
    }

    /// In tenths of the pool.
    fn shift_reserve(&mut self, game: FleetScope<'_>, tenths: f64) {
        let Some((plan, passage)) = self.charted(game) else { return };
        let share = plan.reserve.unwrap_or(power::share_kept(&passage));
        self.amend(game, |plan| plan.reserve = Some(((share * 10.0).round() + tenths).clamp(0.0, 10.0) / 10.0));
    }

    pub fn read_keys(&mut self, ui: &Ui, game: FleetScope<'_>) {
        let times = |key| 0..presses(ui, Modifiers::NONE, key);
        (0..presses(ui, Modifiers::SHIFT, Key::R)).for_each(|_| self.shift_reserve(game, -1.0));
        times(Key::R).for_each(|_| self.shift_reserve(game, 1.0));
        times(Key::Q).for_each(|_| self.turn(game, 1));
        times(Key::E).for_each(|_| self.turn(game, -1));
        times(Key::W).for_each(|_| self.go_ahead(game));
        times(Key::S).for_each(|_| self.ease_off(game));
        times(Key::T).for_each(|_| self.next_target(game));
        times(Key::Backspace).for_each(|_| self.amend_action(game, |action| *action = PlannedAction::default()));
        if let Some(round) = self.in_hand(game).and_then(|_| number_pressed(ui, usize::MAX)) {
            self.round = round;
        }
        if is_pressed(ui, Key::A) {
            let mounts = self.ship.as_ref().and_then(|id| game.engine.ship(id)).map_or(0, |ship| ship.mounts.len());
            self.pinned = Some(self.pinned.map_or(0, |place| place + 1)).filter(|place| *place < mounts);
        }
        if is_pressed(ui, Key::Escape) && self.picking.take().is_none() && self.pinned.take().is_none() {
            self.select(None);
        }
    }

    pub fn read_board(&mut self, ui: &Ui, game: FleetScope<'_>, input: &Input) {
        let looked_at = input.pointed.as_ref().filter(|_| is_pressed(ui, Key::I)).or(input.secondary_clicked.as_ref());
        if let Some(Pointed { piece, .. }) = looked_at {
            self.select(piece.clone());
        }
        let Some(clicked) = &input.clicked else { return };
        if let Some(picking) = &mut self.picking {
            if let Some((value, order)) = picking.click(clicked).zip(Some(picking.order.clone())) {
                self.picking = None;
                self.give_special(game, &order, Some(value));
            }
            return;
        }
        let (has_own, is_adding) =
            (!self.selected(game).is_empty(), self.is_adding || ui.input(|input| input.modifiers.shift));
        let reachable =
            self.leg(game).and_then(|leg| leg.reach.into_iter().find(|reachable| reachable.at == clicked.cell));
        match (clicked.piece.as_ref().and_then(|id| game.piece(id)), reachable) {
            (Some(enemy), _) if game.is_enemy(enemy.side) && self.in_hand(game).is_some() => {
                self.amend(game, |plan| {
                    plan.target = Some(enemy.id.clone()).filter(|id| plan.target.as_ref() != Some(id))
                });
            }
            (Some(enemy), _) if game.is_enemy(enemy.side) && has_own => self.aim_all(game, &enemy.id),
            (Some(friend), _) if self.is_escorting && has_own => self.escort(game, &friend.id),
            (Some(own), _) if is_adding && has_own && own.side == game.sitting.side => self.toggle(game, &own.id),
            (Some(ship), _) => self.select(Some(ship.id.clone())),
            (None, Some(reachable)) => {
                self.amend_move(game, |action| {
                    *action = PlannedAction { specials: action.specials.clone(), ..reachable.action }
                });
                self.round += 1;
            }
            (None, None) if clicked.is_on_map => self.send(game, clicked.cell),
            (None, None) => {}
        }
    }

    pub fn aimed(&mut self, game: FleetScope<'_>) -> Option<Aimed> {
        let picking = self.picking.clone().or(self.browsed.take().map(orders::Picking::of))?;
        let order = &picking.order;
        let leg = self.leg(game).filter(|_| order.per != Per::Turn);
        let from = leg.map(|leg| if order.per == Per::Move { leg.to.0 } else { leg.from.0 });
        let to = Target::Piece(self.in_hand(game)?.id.clone());
        Some(Aimed { picking, to: Some(to), from, is_picking: self.picking.is_some() })
    }

    /// What to do next, in a sentence.
    pub fn prompt(&mut self, game: FleetScope<'_>) -> String {
        let (can_move, round) = (self.leg(game).is_some_and(|leg| !leg.reach.is_empty()), self.round + 1);
        match (&self.picking, self.in_hand(game)) {
            (Some(picking), _) => orders::prompt(picking),
            _ if self.is_escorting => tr("Click the ship to escort."),
            _ if self.is_adding => tr("Click ships to add them, or to leave them out."),
            (None, None) if self.unordered(game).is_empty() => {
                tr("Every ship has orders. Change any that you like, and then end the turn.")
            }
            _ if !self.group.is_empty() => tr(
                "Click a hex to send them there, or an enemy to make it their target, or give them a standing order.",
            ),
            (None, None) => tr("Click one of your ships, or select them all."),
            (None, Some(_)) if self.unordered(game).is_empty() => {
                tr("Every ship has orders. Change any that you like, and then end the turn.")
            }
            (None, Some(ship)) if !can_move => {
                let ship = tr(&ship.name);
                tr!("{ship} cannot move in round {round}. Leave it to fire, or take the next ship.")
            }
            (None, Some(ship)) => {
                let ship = tr(&ship.name);
                tr!(
                    "Give {ship} a standing order, or click any hex to send it there. A blue hex plans round {round} by hand."
                )
            }
        }
    }
}

/// Whether a ship's standing order governs this turn, as it does unless rounds are planned by hand.
fn is_on_duty(plan: &ShipPlan) -> bool {
    plan.duty.is_some() && plan.actions.is_empty()
}
