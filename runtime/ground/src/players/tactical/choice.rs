//! How `tactical` scores everything that one unit could do with its turn.

use battle::PieceId;
use battle::board::Cell;
use content::diagnostic::Outcome;

use super::objectives::Alarm;
use super::threats::Threats;
use crate::act::Act;
use crate::effects::Status;
use crate::kinds::Weights;
use crate::legality::Arrival;
use crate::players::ferry::Trip;
use crate::players::goals::TurnRoute;
use crate::players::planner::{MoveEnd, Planner, best};
use crate::players::strikes::{Strike, ranked};
use crate::players::worth::{VICTORY, percent};

/// How many of a unit's attacks are tried for what they set up.
const MOST_SET_UP: usize = 12;
/// A worn unit goes for repair only if that is within this many turns.
const REPAIR_TURNS: u32 = 2;
/// The part of the danger that is left to a unit that can move on after its attack.
const HIT_AND_RUN: f64 = 0.4;

type Scored = (f64, Vec<Act>);

pub struct UnitScorer<'a> {
    planner: &'a mut Planner,
    alarm: Option<&'a Alarm>,
    weights: Weights,
    unit: PieceId,
    heading: TurnRoute,
    /// The unit that it is to fetch.
    fare: Option<PieceId>,
    trip: Option<Trip>,
    threats: Threats,
    /// The scores for a point of the way left, and for a value of 1 at risk.
    haste: f64,
    caution: f64,
    /// What its loss would cost besides, for each 1 of its worth.
    care: f64,
}

/// What an attack's harm and losses come to.
pub fn gain(planner: &Planner, alarm: Option<&Alarm>, strike: &Strike) -> f64 {
    let weights = &planner.settings().tactical;
    let favour = match strike.target {
        target if alarm.is_some_and(|alarm| alarm.intruders.contains(&target)) => weights.intruder_target,
        target if planner.menaces_ward(target) => (100 + weights.intruder_target) / 2,
        target if planner.captures(target) || planner.is_prize(planner.at(target)) => weights.capturer_target,
        _ => 100,
    };
    let taken = strike.taken.value * percent(weights.thrift) * (1.0 - planner.heedlessness() * planner.urgency);
    strike.dealt.value * percent(favour) - taken - planner.care(strike.unit) * strike.taken.value * strike.taken.share
}

impl<'a> UnitScorer<'a> {
    pub fn new(planner: &'a mut Planner, alarm: Option<&'a Alarm>, unit: PieceId) -> Self {
        let weights = planner.settings().tactical.clone();
        let post = alarm.filter(|alarm| alarm.warden == Some(unit)).map(|alarm| alarm.base);
        let trip = planner.battle.passengers(unit).next().map(|passenger| planner.trip(unit, passenger));
        let is_free = planner.is_carrier(unit) && trip.is_none() && post.is_none();
        let straggler = trip.as_ref().and_then(|_| planner.straggler(unit));
        let (fare, trip) =
            (is_free.then(|| planner.fare(unit)).flatten().or(straggler), trip.filter(|_| straggler.is_none()));
        let (heading, pace) = match (post, &trip, fare) {
            (Some(base), ..) => (planner.towards(unit, base), 8 * weights.errand),
            (_, Some(trip), _) => (planner.along(unit, trip.haul.clone()), weights.errand),
            (.., Some(fare)) => (planner.meeting(unit, fare), weights.errand),
            _ if let Some(heading) = way_to_repair(planner, unit) => (heading, weights.errand),
            _ => (planner.heading(unit), if planner.captures(unit) { weights.errand } else { weights.advance }),
        };
        let haste = f64::from(pace) * (1.0 + planner.urgency) / f64::from(planner.movement(unit).max(1));
        let caution = percent(weights.caution) * (1.0 - planner.urgency);
        let (threats, care) = (Threats::to(planner, unit, planner.movement(unit).max(1)), planner.care(unit));
        Self { planner, alarm, weights, unit, heading, fare, trip, threats, haste, caution, care }
    }

    /// The best that a unit in the field can do. `others` are the attacks that its friends have ready.
    pub fn activation(mut self, others: &[Strike]) -> Outcome<Vec<Act>> {
        let (unit, stops) = (self.unit, self.planner.safe_stops(self.unit));
        let mut rests = self.rests(&stops);
        let mut quiet = best(rests.iter().copied(), |(score, _)| *score);
        while let Some((_, spilling)) = quiet.filter(|&(_, stop)| self.planner.spills(unit, stop)) {
            rests.retain(|(_, stop)| stop.at != spilling.at);
            quiet = best(rests.iter().copied(), |(score, _)| *score);
        }
        let quiet = quiet.map(|(score, stop)| (score, stop.then(unit, None)));
        let attack = best(self.attacks(&stops, others)?, |(score, _)| *score);
        let attack = attack.map(|(score, strike)| (score, strike.acts(&self.planner.battle)));
        let choices = [quiet, attack, self.landing(&stops)];
        Ok(best(choices.into_iter().flatten(), |(score, _)| *score).map(|(_, acts)| acts).unwrap_or_default())
    }

    /// What the unit could do, unlike things first: the best of each sort (an attack on each target, a quiet move, a
    /// bold one, a safe one), and then the next best of each.
    pub fn options(mut self, others: &[Strike]) -> Outcome<Vec<Scored>> {
        let (unit, stops) = (self.unit, self.planner.safe_stops(self.unit));
        let (mut rests, mut attacks) = (self.rests(&stops), self.attacks(&stops, others)?);
        rests.sort_by(|a, b| b.0.total_cmp(&a.0));
        attacks.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut options: Vec<(usize, Scored)> = self.landing(&stops).map(|landing| (0, landing)).into_iter().collect();
        for (place, (score, strike)) in attacks.iter().enumerate() {
            let rank = attacks[..place].iter().filter(|(_, other)| other.target == strike.target).count();
            options.push((rank, (*score, strike.acts(&self.planner.battle))));
        }
        let boldest = best(rests.iter().enumerate(), |(_, (_, stop))| self.place(*stop)).map(|(place, _)| place);
        let safest =
            best(rests.iter().enumerate(), |(_, (_, stop))| -self.exposure(stop.at, None)).map(|(place, _)| place);
        for (place, &(score, stop)) in rests.iter().enumerate() {
            let rank = if [boldest, safest].contains(&Some(place)) { 0 } else { place };
            options.push((rank, (score, stop.then(unit, None))));
        }
        options.sort_by(|(first, a), (second, b)| first.cmp(second).then(b.0.total_cmp(&a.0)));
        Ok(options.into_iter().map(|(_, option)| option).collect())
    }

    fn rests(&mut self, stops: &[MoveEnd]) -> Vec<(f64, MoveEnd)> {
        let tether = self.planner.tether(self.unit);
        let is_haven = |stop: &MoveEnd| tether.as_ref().is_some_and(|tether| tether.home.from(stop.at) == 0);
        let ends = stops.iter().filter(|stop| !matches!(stop.arrival, Arrival::Board(_)) || is_haven(stop));
        ends.map(|&stop| (self.rest(stop), stop)).collect()
    }

    /// The best cell for a stored unit to come out on.
    pub fn exit(mut self, cells: Vec<Cell>) -> Option<Cell> {
        best(cells, |&cell| self.place(MoveEnd::standing(cell)) - self.exposure(cell, None))
    }

    /// The score for ending the turn at a stop, without an attack.
    fn rest(&mut self, stop: MoveEnd) -> f64 {
        let (planner, unit) = (&*self.planner, self.unit);
        let is_taken = stop.arrival == Arrival::Capture;
        let booty = if is_taken { planner.booty(stop.at) } else { 0.0 };
        let is_mended =
            !stop.is_stay() && (planner.repairs(stop.at) || (is_taken && planner.battle.terrain(stop.at).repairs));
        let mended = if is_mended { planner.battle.wear(unit) * percent(self.weights.repair) } else { 0.0 };
        if stop.is_stand() || !planner.battle.terrain(stop.at).stores {
            return booty + mended + self.place(stop) - self.exposure(stop.at, None);
        }
        // Inside it is safe unless the building is taken, and loses the turn that it needs to come out.
        let is_raider =
            |&enemy: &PieceId| planner.captures(enemy) && planner.distance(enemy, stop.at) <= planner.movement(enemy);
        let forfeit =
            if planner.enemies.iter().any(is_raider) { 2.0 * planner.battle.present_worth(unit) } else { 0.0 };
        booty + mended + self.place(stop) - forfeit - self.haste * f64::from(planner.movement(unit)) * 1.5
    }

    /// What being at a stop does for the unit's destination, and for the base.
    fn place(&self, stop: MoveEnd) -> f64 {
        let (planner, at) = (&*self.planner, stop.at);
        let turn = self.haste * f64::from(planner.movement(self.unit));
        let is_warden = |alarm: &Alarm| alarm.warden == Some(self.unit) && alarm.turns <= 1 && alarm.base == at;
        let is_in_the_way = stop.is_stand() && planner.blocks_capture(self.unit, at);
        let is_out_of_reach = self.fare.is_some_and(|fare| !planner.is_pickup(fare, at));
        let mut score = -self.haste * planner.way_left(self.unit, &self.heading, at);
        score += if self.alarm.is_some_and(is_warden) { VICTORY / 2.0 } else { 0.0 };
        score -= if is_in_the_way { planner.booty(at).min(VICTORY / 4.0) } else { 0.0 };
        score += if planner.screens_ward(self.unit, at) { f64::from(self.weights.errand) } else { 0.0 };
        // In a building where units stack, they stand beside a carrier rather than board it.
        let is_berthed =
            planner.battle.field.tiles[at].is_owned_by(planner.side) && planner.battle.rules().movement.stack != 1;
        score -= if is_berthed && stop.is_stand() && self.fare.is_some() { 2.0 * turn } else { 0.0 };
        score - if is_out_of_reach { turn / 2.0 } else { 0.0 }
    }

    /// What the enemy's next turn counts against a cell. Friends alongside make it less.
    fn exposure(&mut self, cell: Cell, strike: Option<&Strike>) -> f64 {
        let harm = self.threats.at(self.planner, cell, strike);
        let (planner, danger) = (&*self.planner, (self.caution + self.care * self.threats.share(harm)) * harm);
        if danger <= 0.0 {
            return 0.0;
        }
        let is_friend = |&other: &PieceId| other != self.unit && !planner.battle.is_enemy(planner.side, other);
        let friends = planner.battle.units_around(cell).filter(is_friend).take(3).count();
        (danger - friends as f64 * f64::from(self.weights.cohesion)).max(danger / 2.0)
    }

    fn attacks(&mut self, stops: &[MoveEnd], others: &[Strike]) -> Outcome<Vec<(f64, Strike)>> {
        let mut strikes = ranked(self.planner.strikes(self.unit, stops)?);
        strikes.retain(|strike| strike.dealt.value > 0.0);
        let scored = strikes.iter().enumerate().map(|(rank, strike)| {
            let piece = self.planner.battle.unit(self.unit);
            let runs = piece.has(Status::MoveAfterAttack) && piece.points_left() - strike.from.cost >= 2;
            let exposure = self.exposure(strike.from.at, Some(strike)) * if runs { HIT_AND_RUN } else { 1.0 };
            let teamwork = if rank < MOST_SET_UP && !runs { self.set_up(strike, others) } else { 0.0 };
            (gain(self.planner, self.alarm, strike) + teamwork + self.place(strike.from) - exposure, *strike)
        });
        Ok(scored.collect())
    }

    /// What standing there adds to the best attack that a friend then has on the same target.
    fn set_up(&mut self, strike: &Strike, others: &[Strike]) -> f64 {
        let sequels = || others.iter().filter(|other| other.target == strike.target && other.unit != strike.unit);
        let before = sequels().map(Strike::trade).fold(0.0, f64::max);
        let after = self.planner.with_unit_at(strike.unit, strike.from, |tried| {
            let open = sequels().filter(|other| other.from.at != strike.from.at);
            open.map(|&other| tried.rated(other).trade()).fold(0.0, f64::max)
        });
        (after - before) * (1.0 - strike.dealt.share) * percent(self.weights.teamwork)
    }

    /// The best place to set its passenger down, scored against carrying it on.
    fn landing(&mut self, stops: &[MoveEnd]) -> Option<Scored> {
        let trip = self.trip.take().filter(|_| self.alarm.is_none_or(|alarm| alarm.warden != Some(self.unit)))?;
        let landings = self.planner.landings(&trip, stops);
        let movement = self.planner.movement(self.unit);
        let mut on_foot = (!landings.is_empty()).then(|| Threats::to(self.planner, trip.passenger, movement + 1))?;
        let [carrier, passenger] = [self.unit, trip.passenger].map(|unit| self.planner.battle.present_worth(unit));
        let scored = landings.iter().map(|landing| {
            let arrived = self.haste * if landing.is_final { 2.0 * f64::from(movement) } else { -1.0 };
            let empty = self.exposure(landing.stop.at, None) * carrier / (carrier + passenger).max(1.0);
            let afoot = self.caution * on_foot.at(self.planner, landing.at, None);
            (arrived - self.haste * f64::from(landing.walk) - empty - afoot, landing)
        });
        best(scored, |(score, _)| *score).map(|(score, landing)| (score, self.planner.landing_acts(&trip, landing)))
    }
}

fn way_to_repair(planner: &Planner, unit: PieceId) -> Option<TurnRoute> {
    let is_worn = planner.is_worn(unit, planner.settings().tactical.repair_at) && !planner.captures(unit);
    let buildings = planner.battle.state.buildings.iter().map(|building| building.at);
    let route = is_worn
        .then(|| planner.route(unit, buildings.filter(|&at| planner.repairs(at)).map(|at| (at, 0)).collect()))?;
    let is_near = route.from(planner.at(unit)) <= REPAIR_TURNS * planner.movement(unit).unsigned_abs();
    is_near.then(|| planner.along(unit, route))
}
