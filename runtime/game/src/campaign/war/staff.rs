//! Where the computer sends a power's pieces. It is handed only what that power knows.

use std::cmp::Reverse;

use super::Theatre;
use crate::campaign::Campaign;
use crate::campaigns::distances;

/// A piece with less of its health than this, in percent, goes home to be repaired.
const BATTERED: i32 = 45;
/// What is taken to be in an enemy's place that cannot be seen into, in percent of the power's own strength.
const UNSEEN: i64 = 20;

struct Unit {
    /// Its index among the war's pieces.
    index: usize,
    at: usize,
    strength: i64,
    takes_places: bool,
    is_battered: bool,
    /// Where it is to be at the end of the turn, once that is settled.
    goal: Option<usize>,
}

pub(super) struct Staff<'a> {
    theatre: &'a Theatre,
    is_own: Vec<bool>,
    /// For each place, the strength of the others that is thought to be there.
    enemy: Vec<i64>,
    /// For each place, whether that can move.
    is_mobile: Vec<bool>,
    /// The strength wanted for an attack, in percent of the defenders'.
    odds: i64,
    units: Vec<Unit>,
}

impl Campaign {
    pub(super) fn staff(&self, power: usize) -> Staff<'_> {
        let (war, theatre, sight) = (&self.progress.war, &*self.theatre, self.sight(power));
        let own = war.troops.iter().enumerate().filter(|(_, troop)| troop.power == Some(power) && troop.paid.is_none());
        let units = own.map(|(index, troop)| Unit {
            index,
            at: troop.at,
            strength: theatre.strength(&troop.member),
            takes_places: theatre.takes_places(&troop.member.kind),
            is_battered: troop.member.health < BATTERED,
            goal: None,
        });
        let mut units: Vec<Unit> = units.collect();
        units.sort_by_key(|unit| Reverse(unit.strength));
        let guess = units.iter().map(|unit| unit.strength).sum::<i64>() * UNSEEN / 100;
        let (mut enemy, mut is_mobile) = (vec![0; war.places.len()], vec![false; war.places.len()]);
        for (place, owner) in
            war.places.iter().map(|place| place.owner).enumerate().filter(|(_, it)| *it != Some(power))
        {
            let is_empty = sight[place] && !self.hides(owner) || units.iter().any(|unit| unit.at == place);
            let is_hidden = !sight[place] || owner.is_some_and(|owner| theatre.rules.powers[owner].hidden);
            enemy[place] = if is_empty {
                0
            } else if is_hidden {
                guess
            } else {
                guess / 3
            };
        }
        for seen in self.sightings(power) {
            enemy[seen.place] = theatre.strength_of(&seen.types) * if seen.is_whole { 2 } else { 3 } / 2;
            is_mobile[seen.place] = seen.power.is_some();
        }
        // By two thirds of the way through the war, even odds will do.
        let (caution, turns) = (i64::from(theatre.rules.powers[power].caution), i64::from(theatre.rules.turns));
        let odds = caution - (caution - 100).max(0) * (3 * i64::from(war.turn)).min(2 * turns) / (2 * turns);
        Staff {
            theatre,
            is_own: war.places.iter().map(|it| it.owner == Some(power)).collect(),
            enemy,
            is_mobile,
            odds,
            units,
        }
    }
}

impl Staff<'_> {
    fn places(&self) -> std::ops::Range<usize> {
        0..self.is_own.len()
    }

    /// Any place counts toward victory. One that joins on to the power's own can be held, and one of its own that an
    /// enemy is in matters most.
    fn value(&self, place: usize) -> i64 {
        let is_near = self.theatre.neighbours[place].iter().any(|&next| self.is_own[next]);
        let weight = if self.is_own[place] { 8 } else { 1 + 2 * i64::from(is_near) };
        let place = &self.theatre.rules.places[place];
        i64::from(place.income.max(1)) * (4 + i64::from(place.yard.min(3))) * weight
    }

    fn need(&self, place: usize) -> i64 {
        self.enemy[place] * self.odds / 100
    }

    /// The strongest force that could attack a place next turn.
    fn threat(&self, place: usize) -> i64 {
        let near = self.theatre.neighbours[place].iter().filter(|&&next| self.is_mobile[next]);
        near.map(|&next| self.enemy[next]).max().unwrap_or(0)
    }

    fn is_clear(&self, place: usize) -> bool {
        self.enemy[place] == 0
    }

    fn is_within_a_turn(&self, unit: &Unit, place: usize) -> bool {
        unit.at == place || self.theatre.neighbours[place].contains(&unit.at)
    }

    /// Sends to a place as many free pieces as make up `wanted`, if there are enough for `least`.
    fn commit(&mut self, place: usize, least: i64, wanted: i64) -> bool {
        let is_free =
            |&unit: &usize| self.units[unit].goal.is_none() && self.is_within_a_turn(&self.units[unit], place);
        let mut free: Vec<usize> = (0..self.units.len()).filter(is_free).collect();
        // One piece that can take it leads. Other such pieces come last, as they could take somewhere else.
        let takers = (0..free.len()).filter(|&at| self.units[free[at]].takes_places && !self.is_own[place]);
        let leader = takers.max_by_key(|&at| self.units[free[at]].at == place).map(|at| free.remove(at));
        free.sort_by_key(|&unit| (self.units[unit].at != place, self.units[unit].takes_places));
        let all = || leader.into_iter().chain(free.iter().copied());
        if (leader.is_none() && !self.is_own[place]) || all().map(|unit| self.units[unit].strength).sum::<i64>() < least
        {
            return false;
        }
        let mut sent = 0;
        for unit in all() {
            if sent < wanted.max(1) {
                (self.units[unit].goal, sent) = (Some(place), sent + self.units[unit].strength);
            }
        }
        true
    }

    /// The best place to attack in time, for a force that is at `from` and of no more than `strength`.
    fn prize(&self, from: usize, strength: i64) -> Option<usize> {
        let far = distances(&self.theatre.neighbours, [from], |place| self.is_clear(place));
        let usual = self.units.first().map_or(1, |unit| unit.strength);
        let wanted = self
            .places()
            .filter(|&place| (!self.is_own[place] || !self.is_clear(place)) && self.need(place) <= strength);
        let score = |place: usize| {
            Some(self.value(place) * usual * 1000 / (self.enemy[place] + usual) / i64::from(1 + far[place]?))
        };
        wanted.filter_map(|place| Some((Reverse(score(place)?), place))).min().map(|(_, place)| place)
    }

    /// One step on the way to a place, which stops short of any enemy.
    fn step(&self, from: usize, to: usize) -> usize {
        let way = self.theatre.way(from, to, |place| self.is_clear(place));
        way.and_then(|way| way.first().copied()).filter(|&next| self.is_clear(next)).unwrap_or(from)
    }

    /// The place beside the chief prize in which the main force gathers.
    pub fn rally(&self) -> Option<usize> {
        let mut strengths = vec![0; self.is_own.len()];
        self.units.iter().for_each(|unit| strengths[unit.goal.unwrap_or(unit.at)] += unit.strength);
        let main = self.places().max_by_key(|&place| (strengths[place], self.is_own[place]))?;
        let way = self.prize(main, i64::MAX).and_then(|prize| self.theatre.way(main, prize, |it| self.is_clear(it)));
        Some(way.and_then(|way| way.into_iter().rev().nth(1)).unwrap_or(main))
    }

    /// Each piece's index, with the place that it is to be in at the end of the turn.
    pub fn moves(mut self) -> Vec<(usize, usize)> {
        let yards =
            self.places().filter(|&it| self.is_own[it] && self.is_clear(it) && self.theatre.rules.places[it].yard > 0);
        let yards: Vec<usize> = yards.collect();
        for unit in 0..self.units.len() {
            let at = self.units[unit].at;
            if self.units[unit].is_battered && !yards.contains(&at) {
                let far = distances(&self.theatre.neighbours, [at], |place| self.is_clear(place));
                let nearest = yards.iter().filter_map(|&yard| Some((far[yard]?, yard))).min();
                self.units[unit].goal = nearest.map(|(_, yard)| self.step(at, yard));
            }
        }

        let usual = self.units.first().map_or(1, |unit| unit.strength);
        let mut targets: Vec<usize> = self.places().filter(|&it| !self.is_own[it] || !self.is_clear(it)).collect();
        // A place of its own is relieved first, and then a siege is seen through.
        let is_besieged = |place| self.units.iter().any(|unit| unit.at == place && unit.takes_places);
        let ease = |place| self.value(place) * usual * 1000 / (self.enemy[place] + usual);
        targets.sort_by_key(|&place| Reverse((self.is_own[place], is_besieged(place), ease(place))));
        targets.retain(|&place| {
            let (need, threat) = (self.need(place), self.threat(place));
            self.commit(place, need.max(threat / 2), (need * 3 / 2).max(threat))
        });
        for &yard in &yards {
            let near =
                self.theatre.neighbours[yard].iter().filter(|&&next| self.is_mobile[next] && !targets.contains(&next));
            let threat = near.map(|&next| self.enemy[next]).max().unwrap_or(0);
            if threat > 0 {
                self.commit(yard, threat * 2 / 3, threat);
            }
        }

        // The rest join the hardest fight that they can reach, or make for an easy prize, or for the main force.
        let rally = self.rally();
        for at in self.places() {
            let idle: Vec<usize> =
                (0..self.units.len()).filter(|&it| self.units[it].at == at && self.units[it].goal.is_none()).collect();
            let Some(&first) = idle.first() else { continue };
            let fights = targets.iter().copied().filter(|&it| self.is_within_a_turn(&self.units[first], it));
            let danger = |place: usize| self.enemy[place] + self.threat(place);
            let fight = fights.filter(|&place| danger(place) > 0).max_by_key(|&place| danger(place));
            let strength: i64 = idle.iter().map(|&unit| self.units[unit].strength).sum();
            let prize =
                || idle.iter().any(|&unit| self.units[unit].takes_places).then(|| self.prize(at, strength / 2))?;
            let next = || prize().filter(|prize| !targets.contains(prize)).or(rally).map(|goal| self.step(at, goal));
            let goal = fight.or_else(next);
            idle.iter().for_each(|&unit| self.units[unit].goal = goal);
        }
        self.units.iter().map(|unit| (unit.index, unit.goal.unwrap_or(unit.at))).collect()
    }
}
