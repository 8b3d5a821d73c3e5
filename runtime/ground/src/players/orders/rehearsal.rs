//! The ground engine, as the trying of orders sees it.

use battle::board::Cell;
use battle::sentences::orders::Offer;
use battle::trying::{Order, Rehearse, Trials};
use battle::{At, Datum, Dice, PieceId, SideId, Subject, Thing, side_orders};
use content::diagnostic::Outcome;

use crate::Battle;
use crate::act::Act;
use crate::effects::Status;
use crate::hooks::Hook;
use crate::kinds::Player;
use crate::orders::Recipient;
use crate::players::planner::{Planner, best};
use crate::players::strikes::Strike;
use crate::unit::{NEUTRAL, Post, Unit};

/// In a bout a unit attacks no more often than this in a turn.
const MOST_ATTACKS: usize = 4;
/// A new unit is set against this many of the known enemies.
const MOST_MATCHED: usize = 12;

fn recipient(thing: Thing) -> Option<Recipient> {
    match thing {
        Thing::Piece(unit) => Some(Recipient::Unit(unit)),
        Thing::Cell(at) => Some(Recipient::Building(at.into())),
        _ => None,
    }
}

impl Rehearse for Battle {
    const BANES: &[Status] = &[Status::Immobile, Status::Inactive, Status::Disarmed];

    fn trials(&self, _: SideId) -> &Trials {
        &self.rules().players.orders
    }

    fn offered(&self, to: Thing) -> impl Iterator<Item = Offer<'_>> {
        let side = if let Thing::Side(side) = to { Some(side) } else { None };
        let own = side.into_iter().flat_map(|side| side_orders::offers(self, side));
        own.chain(recipient(to).into_iter().flat_map(|recipient| self.offers_to(recipient)))
    }

    fn worth(&self, unit: PieceId) -> f64 {
        if self.unit(unit).is_alive() { self.present_worth(unit) } else { 0.0 }
    }

    fn worth_of_type(&self, kind: &str) -> Option<f64> {
        self.value_of_type(kind).map(|value| value as f64)
    }

    /// Its worth, by how it would fare against the enemies that are known, and the buildings that it could take.
    fn usefulness(&mut self, unit: PieceId) -> f64 {
        let (side, worth) = (self.unit(unit).side, self.present_worth(unit));
        let is_enemy = |(index, other): &(PieceId, &Unit)| other.is_fielded() && self.is_enemy(side, *index);
        let mut enemies: Vec<PieceId> = self.living().filter(is_enemy).map(|(enemy, _)| enemy).collect();
        enemies.sort_by_key(|&it| (self.grid().distance(self.unit(unit).at, self.unit(it).at), self.unit(it).at));
        enemies.truncate(MOST_MATCHED);
        let [mut dealt, mut taken] = [worth / 50.0 * enemies.len().max(1) as f64; 2];
        for enemy in enemies {
            // Which of several attacks is used depends on the distance.
            let beside = self.grid().neighbours(self.unit(enemy).at).next().filter(|_| self.has_attacks(unit));
            let blows = |battle: &mut Self| (battle.blow(unit, enemy), battle.blow(enemy, unit));
            let (blow, answer) = self.as_if_at(unit, beside.unwrap_or(self.unit(unit).at), blows);
            (dealt, taken) = (dealt + blow, taken + answer);
        }
        let is_mobile = self.unit(unit).stats().movement > 0 && !self.unit(unit).has(Status::Immobile);
        let fighting = worth * (dealt / taken).sqrt().clamp(0.3, 2.5) * if is_mobile { 1.0 } else { 0.5 };
        let may_serve = side == self.state.side && is_mobile && (self.unit(unit).stats().slots > 0 || self.is_foggy());
        let fighting =
            fighting.max(if may_serve { Planner::new(self, Player::Tactical).as_auxiliary(unit) } else { 0.0 });
        let captures = |unit: &Unit| unit.has(Status::Captures) || self.state.weighed.captures(&unit.kind);
        let prizes = self.state.buildings.iter().filter(|it| !self.is_team_building(side, it.at)).count().min(4);
        if prizes == 0 || !(captures(self.unit(unit)) || self.could_capture(unit)) {
            return fighting;
        }
        let rivals = self.army(side).filter(|(other, piece)| *other != unit && captures(piece)).count();
        fighting
            + f64::from(self.rules().players.tactical.building) * prizes as f64 / ((1 + rivals) * (1 + rivals)) as f64
    }

    fn balance(&self, side: SideId, victory: f64) -> f64 {
        self.standing_with(side, victory) - self.field.luck
    }

    fn reach(&self, unit: PieceId) -> i32 {
        let unit = self.unit(unit);
        unit.longest_range() + if unit.has(Status::Immobile) { 0 } else { unit.stats().movement }
    }

    fn turns_left(&self) -> i32 {
        self.setup.last_turn() - self.state.core.turn
    }

    fn is_waiting(&self, unit: PieceId) -> bool {
        !self.unit(unit).used.is_spent
    }

    fn is_as_it_was(&self, unit: PieceId, before: &Self) -> bool {
        let [now, was] = [self.unit(unit), before.unit(unit)];
        (now.post, now.experience, now.used.moves, now.used.attacks)
            == (was.post, was.experience, was.used.moves, was.used.attacks)
    }

    fn has_same_map(&self, before: &Self) -> bool {
        self.state.changed_terrain == before.state.changed_terrain && self.state.bars == before.state.bars
    }

    fn may_give(&mut self, offer: &Offer<'_>, value: &Datum, from: Option<At>) -> bool {
        let ask = |battle: &mut Self| {
            offer.allows(battle, value).is_ok()
                && (!battle::is_heard(battle, Hook::CheckOrder as usize, Subject::Everyone)
                    || recipient(offer.to).is_none_or(|to| {
                        let written = offer.spec.written(battle, value);
                        battle.read_order(to, offer.key, &written).is_ok()
                    }))
        };
        match (offer.to, from) {
            (Thing::Piece(unit), Some(from)) => self.as_if_at(unit, from.into(), ask),
            _ => ask(self),
        }
    }

    fn go(&mut self, unit: PieceId, to: At) -> Outcome<()> {
        self.perform(Act::Move { unit, to: to.into() })
    }

    fn give(&mut self, order: &Order) -> Outcome<()> {
        let written = order.written(self);
        match recipient(order.to) {
            Some(to) => self.give_orders(to, &written),
            None => self.give_side_orders(self.state.side, &written),
        }
    }

    fn play_round(&mut self, cast: &[PieceId]) -> Outcome<()> {
        let (turn, side, actor) = (self.state.core.turn, self.state.side, self.unit_in_turn());
        let has_come_round = |battle: &Self| {
            let is_same = actor.is_none_or(|unit| battle.unit_in_turn() == actor || !battle.unit(unit).is_alive());
            battle.state.core.turn > turn + i32::from(battle.state.side != side || !is_same)
        };
        while !self.is_over() && !has_come_round(self) {
            self.play_turn(cast)?;
        }
        Ok(())
    }

    fn single_out(&mut self, building: At) {
        for other in self.state.buildings.iter_mut().filter(|other| other.at != building.into()) {
            (other.owner, self.field.tiles[other.at].owner) = (None, NEUTRAL.0 as u8);
        }
    }
}

impl Battle {
    fn play_turn(&mut self, cast: &[PieceId]) -> Outcome<()> {
        let (moment, can_act) = ((self.state.core.turn, self.state.side), |battle: &Self, unit: PieceId| {
            battle.is_ready(unit).is_ok() && battle.unit(unit).is_fielded()
        });
        let mut cast: Vec<PieceId> = cast.iter().copied().filter(|&unit| can_act(self, unit)).collect();
        if !cast.is_empty() {
            cast.sort_by_key(|&unit| {
                (self.state.active != Some(unit), -self.unit(unit).longest_range(), self.unit(unit).at)
            });
            let mut planner = Planner::new(self, Player::Tactical);
            planner.enemies.retain(|&enemy| !self.unit(enemy).is_hidden_from(self.setup.teams.mask(self.state.side)));
            for unit in cast {
                for _ in 0..MOST_ATTACKS {
                    planner.battle.state.core.dice = Dice::steady(0.5);
                    if !can_act(&planner.battle, unit) || !planner.skirmish(unit)? {
                        break;
                    }
                }
            }
            *self = planner.battle;
        }
        self.state.core.dice = Dice::steady(0.5);
        if self.is_over() || (self.state.core.turn, self.state.side) != moment { Ok(()) } else { self.end_turn() }
    }

    /// Looks at the battle with a unit moved in thought only, so that it sees nothing new.
    fn as_if_at<T>(&mut self, unit: PieceId, to: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        let (watchers, Unit { at, post, used, .. }) = (std::mem::take(&mut self.field.watchers), self.unit(unit));
        let was = (*at, *post, *used);
        self.alter(unit, |unit| (unit.at, unit.post, unit.used.has_moved) = (to, Post::Fielded, true));
        let seen = look(self);
        self.alter(unit, |unit| (unit.at, unit.post, unit.used) = was);
        self.field.watchers = watchers;
        seen
    }

    /// The worth that one unit's fire would take from another.
    fn blow(&mut self, unit: PieceId, target: PieceId) -> f64 {
        let (piece, domain) = (self.unit(unit), self.unit(target).derived.domain);
        let range = piece.stats().range[domain as usize].1;
        let clash = piece.reaches(domain, range).then_some(()).and_then(|()| self.modified_clash(unit, target).ok());
        clash.map_or(0.0, |clash| self.toll(target, clash.attacker.volley).value * if range > 1 { 1.3 } else { 1.0 })
    }

    /// In a rehearsal, notes by how much a unit's loss in a fight falls short of its mean. Strength comes in whole
    /// numbers, which would hide a small bonus or make too much of it.
    pub(crate) fn note_luck(&mut self, unit: PieceId, volley: i64, loss: i32) {
        let Some(knower) = self.state.core.knower.as_ref().filter(|_| self.unit(unit).derived.load == 0) else {
            return;
        };
        let lost = self.present_worth(unit) - self.worth_at(unit, self.unit(unit).strength - loss);
        let luck = self.toll(unit, volley).value - lost;
        self.field.luck += if self.is_enemy(knower.side, unit) { -luck } else { luck };
    }
}

impl Planner {
    /// Has a unit make its best attack that is not plainly a losing one or, with none to make, close in. Says whether it attacked.
    fn skirmish(&mut self, unit: PieceId) -> Outcome<bool> {
        self.enemies.retain(|&enemy| self.battle.unit(enemy).is_fielded());
        let (stops, quarry) = (self.stops(unit), self.quarry(unit));
        let strike = best(self.plain_strikes(unit, &stops, &quarry), Strike::trade);
        let acts = match strike {
            Some(strike) if 2.0 * strike.dealt.value > strike.taken.value => strike.acts(&self.battle),
            None if self.battle.unit(unit).used.attacks == 0 && self.battle.unit(unit).longest_range() > 0 => {
                let range = self.battle.unit(unit).longest_range();
                let stands = stops.into_iter().filter(|stop| stop.is_stand());
                let nearest = stands.min_by_key(|stop| (self.nearest_enemy(stop.at) - range).abs());
                nearest.map(|stop| stop.then(unit, None)).unwrap_or_default()
            }
            _ => return Ok(false),
        };
        self.battle.carry_out(unit, acts).map(|()| strike.is_some())
    }
}
