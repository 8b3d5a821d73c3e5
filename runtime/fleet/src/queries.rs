//! What a player may order, and what may come of it.

use std::collections::BTreeMap;

use battle::sentences::orders::Offer;
use battle::{Command, Dice, EngineBattle, Forecast, InstanceId, Loss, Owner, Per, PieceId, SideId, Takes, knowledge};
use content::Json;
use content::diagnostic::Outcome;
use content::number::{Fixed, narrow};
use serde_json::json;

use super::Battle;
use super::effects::{Effect, Status};
use super::face::Face;
use super::kinds::MovementMode;
use super::orders::Earlier;
use super::positions::ShipPosition;
use super::sequence::Phase;
use super::ship::Ship;

/// A turn has too many rolls to follow them all, so a forecast plays it this often.
const SAMPLES: u32 = 100;

impl Battle {
    /// Orders are too many to list, so this has the simplest for each ship that has none yet.
    pub(super) fn legal_commands(&self, side: SideId) -> Vec<Command> {
        if self.state.core.ending.is_some() {
            return Vec::new();
        }
        let unordered = self.fleet(side).filter(|(_, ship)| self.awaits(side) && ship.orders.is_none());
        let orders = unordered.flat_map(|(index, ship)| {
            let command = |orders| Command::Orders { piece: ship.id.to_string(), orders };
            self.simplest_orders(index).into_iter().map(command)
        });
        let is_own = |list: &[Earlier]| list.last().is_some_and(|last| self.state.ships[last.ship].side == side);
        let history = [(&self.state.undo, Command::Undo), (&self.state.redo, Command::Redo)];
        let history = history.into_iter().filter(|(list, _)| is_own(list)).map(|(_, command)| command);
        orders.chain(history).chain([Command::Advance]).collect()
    }

    /// To hold and fire, to go one hex each way that it can, and each special's order that has few values.
    fn simplest_orders(&self, index: PieceId) -> Vec<Json> {
        let rate = self.state.ships[index].stats().turn_rate;
        let steps = (-rate.min(2)..=rate.min(3)).map(|turn| json!({"plan": [{"turn": turn, "forward": 1}]}));
        let mut orders: Vec<Json> = [json!({"plan": []})].into_iter().chain(steps).collect();
        let mut keys = Vec::new();
        for offer @ Offer { key, spec: order, .. } in self.offers(index).filter(|offer| self.may_plan(offer).is_ok()) {
            let values = match order.takes {
                _ if keys.contains(&key) || !order.also_takes.is_empty() => continue,
                Takes::Nothing => vec![true.into()],
                Takes::Choice => offer.choices(self).iter().map(|choice| choice.as_str().into()).collect(),
                _ => Vec::<Json>::new(),
            };
            keys.push(key);
            let given = values.into_iter().map(|value| json!({key.as_str(): value}));
            orders.extend(given.map(|given| if order.per == Per::Turn { given } else { json!({"plan": [given]}) }));
        }
        orders
    }

    /// The figures that a side's orders must reckon with, which its view does not show.
    pub(super) fn limits_of(&self, side: SideId) -> Json {
        let ship = |(_, ship): (PieceId, &Ship)| {
            let mounts = ship.working_mounts().map(|(_, mount, _)| {
                let mut faces: Vec<i32> =
                    Face::ALL.into_iter().filter(|&face| mount.arc[face]).map(Face::number).collect();
                faces.sort_unstable();
                json!({"id": mount.id, "weapon": mount.weapon, "faces": faces, "range": mount.range, "power": mount.power})
            });
            let limits = json!({
                "ordered": ship.orders.is_some(),
                "power": ship.full_pool(),
                "move-cost": ship.stats().move_cost,
                "turn-rate": ship.stats().turn_rate,
                "mounts": mounts.collect::<Vec<_>>(),
            });
            (ship.id.to_string(), limits)
        };
        json!({
            "rounds": self.setup.rules.battle.rounds_per_turn,
            "free-movement": self.setup.rules.movement.mode == MovementMode::Free,
            "ships": self.fleet(side).map(ship).collect::<Json>(),
        })
    }

    /// The structure that ships stand to lose by the end of the turn, if one is given these orders.
    pub(super) fn forecast_orders(&self, piece: &str, orders: &Json) -> Outcome<Forecast> {
        let mut known = self.clone();
        known.set_narrated(false);
        known.give_orders(piece, orders)?;
        let side = self.side_of(self.find_ship(piece)?);
        known.forget_secrets(side)?;
        // Whether there are unseen ships is a secret, so this goes by what the side can tell.
        let is_enemy = |other| self.setup.teams.is_enemy(side, other);
        let can_judge = !self.is_sensing_finite() && !known.is_decided() && !known.without_flagships().any(is_enemy);
        let mut results = BTreeMap::new();
        for sample in 0..SAMPLES {
            let mut copy = known.clone();
            copy.state.core.dice = Dice::of(content::number::digest(&sample.to_le_bytes()));
            while copy.state.core.ending.is_none() && copy.state.core.turn == known.state.core.turn {
                copy.apply(&Command::Advance)?;
            }
            let loss = |(index, was): (PieceId, &Ship)| -> Option<Loss> {
                let now = &copy.state.ships[index];
                let lost = narrow((was.structure() - now.structure()).round());
                let is_lost = !now.is_alive && !copy.state.core.story.departed.contains(&index);
                let lost = if now.is_alive || is_lost { lost } else { narrow((now.damage - was.damage).round()) };
                (lost != 0 || !now.is_alive).then(|| (was.id.to_string(), lost, is_lost))
            };
            let winner = copy.state.core.ending.filter(|_| can_judge).map(|ending| ending.winner);
            *results.entry((known.living().filter_map(loss).collect(), winner)).or_default() +=
                1.0 / f64::from(SAMPLES);
        }
        Ok(Forecast::of(results, false))
    }

    /// Leaves what a side knows. Unseen ships are gone, and the helm flies the other enemies, which
    /// are as they were reported, with their specials as they start.
    pub(super) fn forget_secrets(&mut self, side: SideId) -> Outcome<()> {
        battle::begin_command();
        for enemy in self.sides().filter(|&other| self.setup.teams.is_enemy(side, other)) {
            self.state.stances[enemy] = Default::default();
        }
        let enemies: Vec<PieceId> = self.enemy_positions(side).iter().map(ShipPosition::ship).collect();
        let is_unseen: Vec<bool> = self.state.ships.iter().map(|ship| !self.is_known_to(side, ship)).collect();
        for index in enemies {
            let (reported, is_finite) = (self.reported_structure(side, index), self.is_sensing_finite());
            let ship = &mut self.state.ships[index];
            if is_finite {
                let (id, name, kind) = (ship.id.clone(), ship.name.clone(), ship.kind.clone());
                let new = Ship::new(id, name, kind, ship.side, (ship.at, ship.facing), ship.design.clone());
                let damage = (new.stats().structure - reported).max(Fixed::ZERO);
                *ship = Ship {
                    damage,
                    serial: ship.serial.take(),
                    builder: ship.builder,
                    seen_with: ship.seen_with,
                    seen_less: std::mem::take(&mut ship.seen_less),
                    ..new
                };
            }
            (ship.orders, ship.is_alive) = (None, !is_unseen[index]);
            ship.reckon(&self.setup);
        }
        self.state.missiles.retain(|missile| !is_unseen[missile.launcher]);
        self.state.wrecks.retain(|wreck| !is_unseen[wreck.ship]);
        self.state.queue.retain(|&ship| !is_unseen[ship]);
        self.lay_plot();
        // Finite sensing does not tell what an enemy has been given.
        let is_gift = |it: &battle::Instance| it.given.is_some() && self.is_sensing_finite();
        let instances = InstanceId::each(&self.state.core.instances);
        let gifts: Vec<InstanceId> =
            instances.filter(|(id, it)| is_gift(it) && !self.works_for_team(*id, side)).map(|(id, _)| id).collect();
        battle::silence(self, |instance, owner| {
            gifts.contains(&instance) || matches!(owner, Owner::Piece(ship) | Owner::Mount(ship, _) if is_unseen[ship])
        });
        knowledge::forget(self, side, self.pieces().filter(|&ship| is_unseen[ship]).collect(), false);
        let instances = &self.state.core.instances;
        self.state.bars.retain(|bar| !instances[bar.instance].is_silent);
        if self.state.phase == Phase::Opening {
            return Ok(());
        }
        battle::refresh(self, |_| true)?;
        // A cloak that starts afresh would hide the ships that are in plain sight, so it is left out.
        let effects = self.enemy_positions(side).iter().flat_map(|enemy| self.state.ships[enemy.ship()].effects.iter());
        let cloaks =
            effects.filter(|(_, effect)| matches!(effect, Effect::Status(Status::Hidden) | Effect::HiddenFrom(_)));
        let cloaks: Vec<InstanceId> = cloaks.map(|(instance, _)| *instance).collect();
        battle::silence(self, |instance, _| cloaks.contains(&instance));
        Ok(())
    }
}
