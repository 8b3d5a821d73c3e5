//! `classic`: a few fixed habits, with no thought for what the enemy will do next.

use std::cmp::Reverse;

use battle::PieceId;
use battle::board::Cell;
use content::diagnostic::Outcome;

use super::goals::TurnRoute;
use super::planner::{MoveEnd, Planner, best};
use super::strikes::Strike;
use super::worth::percent;
use crate::act::Act;
use crate::effects::Status;
use crate::kinds::Domain;
use crate::legality::Arrival;

/// It deploys, boards carriers, activates its units group by group, and deploys again.
pub fn plan(planner: &mut Planner) -> Outcome<Vec<Act>> {
    if let Some(unit) = planner.active() {
        return activation(planner, unit);
    }
    let has_begun = planner.battle.army(planner.side).any(|(_, unit)| unit.used.has_moved || unit.used.attacks > 0);
    let is_fit = |unit| !planner.is_worn(unit, planner.settings().classic.repair_at) || planner.captures(unit);
    if let Some(acts) = (!has_begun).then(|| deployment(planner)).flatten().or_else(|| planner.boarding(is_fit)) {
        return Ok(acts);
    }
    match planner.ready().min_by_key(|&unit| (group(planner, unit), Reverse(planner.battle.design(unit).value))) {
        Some(unit) => activation(planner, unit),
        None => Ok(planner.disembarking().or_else(|| deployment(planner)).unwrap_or_default()),
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Carriers,
    Ranged,
    Fighters,
    Capturers,
}

fn group(planner: &Planner, unit: PieceId) -> Group {
    match () {
        () if planner.is_carrier(unit) => Group::Carriers,
        () if planner.captures(unit) => Group::Capturers,
        () if planner.is_ranged(unit) => Group::Ranged,
        () => Group::Fighters,
    }
}

/// The first exit, clockwise, of the first stored unit that has one. An immobile gun waits for a
/// carrier, or for enough targets.
fn deployment(planner: &Planner) -> Option<Vec<Act>> {
    planner.reserves().into_iter().find_map(|unit| {
        let piece = planner.battle.unit(unit);
        let is_worth_it = |to: Cell| {
            let is_target = |&&enemy: &&PieceId| {
                [Domain::Ground, Domain::Air]
                    .into_iter()
                    .any(|domain| piece.reaches(domain, planner.distance(enemy, to)))
            };
            planner.enemies.iter().filter(is_target).count() as i32 >= planner.settings().classic.gun_targets
        };
        let is_gun = planner.movement(unit) == 0 && planner.is_ranged(unit);
        let (to, _) = planner.battle.exits(unit).find(|&(to, arrival)| match arrival {
            Arrival::Stand => !is_gun || is_worth_it(to),
            arrival => arrival != Arrival::Store,
        })?;
        Some(vec![Act::Exit { unit, to }])
    })
}

fn activation(planner: &mut Planner, unit: PieceId) -> Outcome<Vec<Act>> {
    let stops = planner.stops(unit);
    let capture = || best(stops.iter().filter(|stop| stop.arrival == Arrival::Capture), |stop| prize(planner, stop));
    let winning = capture().filter(|stop| planner.is_decisive(stop.at));
    if let Some(stop) = winning.or_else(|| repair(planner, unit, &stops)).or_else(capture) {
        return Ok(stop.then(unit, None));
    }
    if planner.is_retreating(unit) {
        let away = best(stops.iter().filter(|stop| stop.is_stand()), |stop| planner.nearest_enemy(stop.at).into());
        return Ok(away.unwrap_or(&stops[0]).then(unit, None));
    }
    if let Some(acts) = planner.is_carrier(unit).then(|| ferrying(planner, unit, &stops)).flatten() {
        return Ok(acts);
    }
    let mut strikes = planner.strikes(unit, &stops)?;
    let planner = &*planner;
    strikes.retain(|strike| !planner.blocks_capture(unit, strike.from.at));
    let alarm = threatened_base(planner).filter(|_| !planner.captures(unit));
    let heading = || alarm.map_or_else(|| planner.heading(unit), |base| planner.towards(unit, base));
    if planner.captures(unit) && !strikes.is_empty() {
        let heading = heading();
        let way_left = |cell| planner.way_left(unit, &heading, cell);
        strikes.retain(|strike| way_left(strike.from.at) <= way_left(planner.at(unit)));
    }
    let is_defence = |strike: &Strike| {
        planner.movement(unit) == 0
            || alarm
                .is_none_or(|base| planner.distance(strike.target, base) <= planner.settings().classic.defence_distance)
    };
    Ok(match best_strike(planner, strikes).filter(is_defence) {
        Some(strike) => strike.acts(&planner.battle),
        None if stops.len() == 1 => stops[0].then(unit, None),
        None => advance(planner, unit, &stops, &heading()).then(unit, None),
    })
}

/// A base before all, and then the nearest.
fn prize(planner: &Planner, stop: &MoveEnd) -> f64 {
    if planner.is_decisive(stop.at) { 1.0 } else { -f64::from(stop.cost) }
}

fn repair<'a>(planner: &Planner, unit: PieceId, stops: &'a [MoveEnd]) -> Option<&'a MoveEnd> {
    let is_worn = planner.is_worn(unit, planner.settings().classic.repair_at);
    stops.iter().filter(|stop| is_worn && !stop.is_stay() && planner.repairs(stop.at)).min_by_key(|stop| stop.cost)
}

/// Its base, if an enemy aircraft is bringing a capturer near.
fn threatened_base(planner: &Planner) -> Option<Cell> {
    let battle = &planner.battle;
    let is_raider = |&&enemy: &&PieceId| {
        battle.unit(enemy).derived.domain == Domain::Air && battle.passengers(enemy).any(|unit| planner.captures(unit))
    };
    planner.enemies.iter().filter(is_raider).find_map(|&raider| {
        planner.bases().find(|&base| planner.distance(raider, base) <= planner.settings().classic.alarm_distance)
    })
}

/// Unless even that one is clearly a losing trade. A side that must press minds its losses less.
fn best_strike(planner: &Planner, strikes: Vec<Strike>) -> Option<Strike> {
    let (habits, thrift) = (&planner.settings().classic, 1.0 - planner.urgency);
    let trade = |strike: &Strike| {
        let favour = match strike.target {
            target if planner.captures(target) => habits.capturer_target,
            target if planner.is_ranged(target) => habits.ranged_target,
            _ => 100,
        };
        strike.dealt.value * percent(favour) - strike.taken.value * thrift
    };
    let cover = |strike: &Strike| f64::from(planner.shelter(strike.unit, strike.from.at)) * percent(habits.cover);
    let useful = strikes.into_iter().filter(|strike| strike.dealt.value > 0.0);
    best(useful, |strike| trade(strike) + cover(strike))
        .filter(|strike| trade(strike) > -f64::from(habits.losing_trade))
}

/// The stop with the least way left and, of those, the best cover.
fn advance(planner: &Planner, unit: PieceId, stops: &[MoveEnd], heading: &TurnRoute) -> MoveEnd {
    let is_gun = planner.battle.unit(unit).has(Status::MoveOrFire);
    let is_bad = |at| {
        planner.is_prize(at)
            || (is_gun && planner.battle.is_in_zone(at, !planner.battle.setup.teams.mask(planner.side)))
    };
    let score = |stop: &&MoveEnd| {
        let cover = f64::from(planner.shelter(unit, stop.at)) / 1e4;
        cover - planner.way_left(unit, heading, stop.at) - if is_bad(stop.at) { 1e4 } else { 0.0 }
    };
    *best(stops.iter().filter(|stop| stop.is_stand()), score).unwrap_or(&stops[0])
}

/// What a carrier does for a passenger, or for a unit that wants to be one.
fn ferrying(planner: &Planner, carrier: PieceId, stops: &[MoveEnd]) -> Option<Vec<Act>> {
    let Some(passenger) = planner.battle.passengers(carrier).next() else {
        let fare = planner.fare(carrier)?;
        let heading = planner.meeting(carrier, fare);
        let nearest = advance(planner, carrier, stops, &heading);
        let is_there = planner.distance(fare, nearest.at) <= planner.movement(fare).max(1);
        let open: Vec<MoveEnd> =
            stops.iter().copied().filter(|stop| stop.is_stand() && planner.is_pickup(fare, stop.at)).collect();
        let stop = if is_there && !open.is_empty() { advance(planner, carrier, &open, &heading) } else { nearest };
        return Some(stop.then(carrier, None));
    };
    let trip = planner.trip(carrier, passenger);
    let onward = advance(planner, carrier, stops, &planner.along(carrier, trip.haul.clone()));
    let landings = planner.landings(&trip, stops).into_iter().filter(|landing| landing.is_final || onward.is_stay());
    Some(match landings.min_by_key(|landing| (landing.walk, landing.stop.cost)) {
        Some(landing) => planner.landing_acts(&trip, &landing),
        None if onward.is_stay() => return None,
        None => onward.then(carrier, None),
    })
}
