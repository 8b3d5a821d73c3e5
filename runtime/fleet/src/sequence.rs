//! The order of play, one step at a time.

use battle::sentences::{Turn, When, happen_in_turn};
use battle::{Datum, EngineBattle, PieceId, SideId, story};
use content::Text;
use content::diagnostic::{Code, Diagnostic, Outcome, phrase};
use content::number::Fixed;
use content::text;
use serde::{Deserialize, Serialize};

use super::effects::Status;
use super::face::PerFace;
use super::hooks::Hook;
use super::ship::Ship;
use super::{Battle, tell};

/// What the next `advance` does.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    #[default]
    Opening,
    /// Last turn's missiles arrive.
    Arrival,
    /// Pools refill, specials draw and reserves are set.
    Upkeep,
    RoundStart,
    Action,
    RoundEnd,
    TurnEnd,
}

impl Battle {
    pub(super) fn refuse_if_over(&self) -> Outcome<()> {
        if self.state.core.ending.is_some() {
            Diagnostic::error(Code::IllegalCommand, "the battle is over").fail()
        } else {
            Ok(())
        }
    }

    pub(super) fn advance(&mut self) -> Outcome<()> {
        self.refuse_if_over()?;
        self.state.undo.clear();
        self.state.redo.clear();
        self.state.phase = match self.state.phase {
            Phase::Opening => self.open().map(|()| Phase::Arrival)?,
            Phase::Arrival => {
                tell!(self, Turn, "turn", "Turn {turn}", turn = self.state.core.turn);
                self.land_missiles()?;
                story::begin_turn(self).map(|()| Phase::Upkeep)?
            }
            Phase::Upkeep => self.upkeep().map(|()| self.next_round())?,
            Phase::RoundStart => self.start_round().map(|()| self.next_action())?,
            Phase::Action => self.act().map(|()| self.next_action())?,
            Phase::RoundEnd => self.end_round().map(|()| self.next_round())?,
            Phase::TurnEnd => self.end_turn().map(|()| Phase::Arrival)?,
        };
        self.finish_becoming()?;
        story::look(self)?;
        self.close()
    }

    /// Tells the result, if the step just taken has brought one.
    pub(super) fn close(&mut self) -> Outcome<()> {
        self.finish_becoming()?;
        if let Some(ending) = self.state.core.ending {
            self.state.missiles.clear();
            story::close(self)?;
            self.announce(Hook::BattleEnded)?;
            self.tell_result(ending);
        }
        Ok(())
    }

    fn open(&mut self) -> Outcome<()> {
        let setup = self.setup.clone();
        tell!(self, Battle, "title", "{title}", title = &setup.title);
        for text in &setup.briefing {
            tell!(self, Battle, "briefing", "{text}", text = text);
        }
        self.announce(Hook::Refresh)?;
        for side in self.sides().filter(|_| self.journal.is_read).collect::<Vec<_>>() {
            self.call_roll(side);
        }
        self.announce(Hook::BattleStarted)?;
        happen_in_turn(self, When::BattleStarts, Turn::All)
    }

    /// A side's hidden ships have a line of their own, which its enemy does not miss.
    fn call_roll(&mut self, side: SideId) {
        let (setup, is_finite) = (self.setup.clone(), self.is_sensing_finite());
        let faction = setup.sides[side].faction_name.clone().unwrap_or_else(|| text!("no faction"));
        let ships = self.fleet(side).map(|(_, ship)| ship);
        let (shown, hidden): (Vec<_>, Vec<_>) = ships.partition(|ship| is_finite || ship.seen_with.is_some());
        let worth = |ships: &[&Ship]| ships.iter().map(|ship| i64::from(ship.design.points)).sum::<i64>();
        let hidden = (!hidden.is_empty()).then(|| (self.roll_call(&hidden), worth(&hidden)));
        let ships = if shown.is_empty() { phrase("no ships in sight").into() } else { self.roll_call(&shown) };
        let (points, template) = (worth(&shown), "{side} ({faction}, {points} points): {ships}.");
        tell!(self, Battle, "side", template, side = side, faction = faction, points = points, ships = ships);
        self.keep_to(side, is_finite);
        if let Some((ships, points)) = hidden {
            let template = "{side}, hidden ({points} points): {ships}.";
            tell!(self, Battle, "hidden", template, side = side, points = points, ships = ships);
            self.keep_to(side, true);
        }
    }

    /// "carrier, 2 x light cruiser", in canonical order.
    fn roll_call(&self, ships: &[&Ship]) -> Datum {
        let word = |alike: &[&Ship]| {
            let (kind, hull) = (content::pack::bare(&alike[0].kind), content::pack::bare(&alike[0].design.hull));
            let is_telling = !kind.ends_with(hull)
                && !self
                    .setup
                    .scripts
                    .content
                    .get::<super::kinds::ShipType>(&alike[0].kind)
                    .is_some_and(|ship| ship.entry.has_name());
            let name = if is_telling {
                Text::of(<Self as battle::Engine>::PIECES, &alike[0].kind, &kind.replace('-', " "))
            } else {
                alike[0].design.name.clone()
            };
            if alike.len() == 1 { name } else { text!("{count} x {name}", count = alike.len()) }
        };
        ships.chunk_by(|a, b| a.kind == b.kind).map(word).collect()
    }

    fn upkeep(&mut self) -> Outcome<()> {
        self.take_stances()?;
        self.choose_side_orders()?;
        self.refill()?;
        self.choose_standing_orders()?;
        self.follow_standing_orders()?;
        self.start_turn()
    }

    /// The part of the upkeep that comes before the orders for the turn.
    pub(super) fn refill(&mut self) -> Outcome<()> {
        for ship in self.state.ships.iter_mut().filter(|ship| ship.is_alive) {
            (ship.pool, ship.reserve, ship.hexes_moved) = (ship.full_pool(), Fixed::ZERO, 0);
            ship.mounts.iter_mut().for_each(|mount| mount.has_fired = false);
        }
        self.announce(Hook::PlanTurn)
    }

    /// And the part that comes after them.
    pub(super) fn start_turn(&mut self) -> Outcome<()> {
        self.announce(Hook::TurnStarted)?;
        happen_in_turn(self, When::TurnStarts, Turn::All)?;
        for index in self.pieces() {
            let ship = &self.state.ships[index];
            if ship.is_alive {
                let ordered = ship.orders.as_ref().and_then(|orders| orders.reserve);
                let reserve = ordered.map_or_else(|| self.default_reserve(index), |share| share * ship.pool);
                self.state.ships[index].reserve = reserve.rounded().min(ship.pool);
            }
        }
        self.announce(Hook::ReservesSet)
    }

    /// A little while the enemy is far, and more the deeper the ship is inside the enemy's reach.
    fn default_reserve(&self, index: PieceId) -> Fixed {
        let (ship, rules) = (&self.state.ships[index], &self.setup.rules.reserve);
        let Some(nearest) = self.nearest_range(ship.side, ship.at) else { return Fixed::ZERO };
        if self.has_captain(ship.side) {
            return self.captains_reserve(index);
        }
        let reach =
            self.nearest_contacts(ship.side, ship.at, rules.threat_bubble).map(|enemy| enemy.reach).max().unwrap_or(0);
        let danger = (rules.threat_margin + reach).max(1);
        if nearest > danger {
            return ship.pool * rules.out_of_danger_fraction;
        }
        if let Some(reserve) = self.state.stances[ship.side].reserve(ship.pool) {
            return reserve;
        }
        let depth = rules.engaged_floor * danger + (Fixed::ONE - rules.engaged_floor) * (danger - nearest);
        ship.pool * self.setup.sides[ship.side].reserve_fraction * depth / danger.into()
    }

    pub(super) fn next_round(&self) -> Phase {
        if self.state.round >= self.setup.rules.battle.rounds_per_turn || self.is_decided() {
            Phase::TurnEnd
        } else {
            Phase::RoundStart
        }
    }

    fn start_round(&mut self) -> Outcome<()> {
        self.state.round += 1;
        tell!(self, Round, "round", "Round {round}", round = self.state.round);
        self.state.ships.iter_mut().for_each(|ship| ship.absorbed = PerFace::default());
        self.announce(Hook::RoundStarted)?;

        let (rules, dice) = (&self.setup.rules.initiative, &mut self.state.core.dice);
        let mut scores = Vec::with_capacity(self.state.ships.len());
        for (index, ship) in PieceId::each(&self.state.ships).filter(|(_, ship)| ship.is_alive) {
            let speed = ship.spendable().buys(ship.stats().move_cost).saturating_mul(rules.per_affordable_hex.into());
            scores.push((
                speed.saturating_add(dice.roll("initiative", rules.die).into()),
                dice.roll("tie", i32::MAX),
                index,
            ));
        }
        scores.sort_unstable();
        self.state.queue.clear();
        self.state.queue.extend(scores.into_iter().map(|(.., index)| index));
        Ok(())
    }

    pub(super) fn next_action(&mut self) -> Phase {
        while self.state.queue.pop_if(|&mut next| !self.state.ships[next].is_alive).is_some() {}
        if self.state.queue.is_empty() { Phase::RoundEnd } else { Phase::Action }
    }

    fn act(&mut self) -> Outcome<()> {
        self.state.queue.pop().map_or(Ok(()), |index| self.take_action(index))
    }

    pub(super) fn take_action(&mut self, index: PieceId) -> Outcome<()> {
        let unplanned = self.state.ships[index].orders.as_ref().filter(|orders| orders.plan.is_empty());
        match &self.state.ships[index] {
            ship if !ship.is_alive || ship.has(Status::Inactive) => Ok(()),
            _ if let Some(duty) = unplanned.and_then(|orders| orders.duty.clone()) => self.do_duty(index, duty),
            ship if ship.is_ordered() => self.follow_orders(index),
            _ => self.helm(index),
        }
    }

    fn end_round(&mut self) -> Outcome<()> {
        self.drift()?;
        self.announce(Hook::RoundEnded)?;
        self.detonate_wrecks()?;
        self.fly_missiles();
        self.judge_flagships();
        Ok(())
    }

    fn end_turn(&mut self) -> Outcome<()> {
        self.announce(Hook::TurnEnded)?;
        happen_in_turn(self, When::TurnEnds, Turn::All)?;
        story::end_turn(self, self.state.core.turn >= self.setup.rules.battle.max_turns)?;
        for index in self.pieces() {
            self.state.ships[index].orders = self.lasting_orders(index);
        }
        if self.is_decided() || self.state.core.turn >= self.setup.rules.battle.max_turns {
            self.end_on_points();
        } else if self.state.core.ending.is_none() {
            self.state.core.turn += 1;
            self.state.round = 0;
        }
        Ok(())
    }
}
