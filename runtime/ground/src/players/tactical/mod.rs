//! `tactical`: greedy. It finds the unit with the most to gain, and has it do what scores best.

mod choice;
mod objectives;
mod threats;
mod wards;

use battle::PieceId;
use content::diagnostic::Outcome;

use self::choice::{UnitScorer, gain};
use self::objectives::Alarm;
use super::planner::{Planner, best};
use super::strikes::Strike;
use crate::act::Act;
use crate::legality::Arrival;

/// Of a larger army, only this many ready units are compared at a time.
const MOST_COMPARED: usize = 40;
/// How much sooner an attack from afar comes: it costs nothing, and weakens the target for the rest.
const BARRAGE: f64 = 3.0;
/// An immobile unit comes out when an enemy is no further than this beyond its range.
const APPROACH: i32 = 2;

/// Captures and good attacks come first, then rides, then the other moves, and deployment last.
pub fn plan(planner: &mut Planner) -> Outcome<Vec<Act>> {
    let alarm = planner.alarm();
    let alarm = alarm.as_ref();
    if let Some(unit) = planner.active() {
        return UnitScorer::new(planner, alarm, unit).activation(&[]);
    }
    let ready: Vec<PieceId> = planner.ready().take(MOST_COMPARED).collect();
    let (keenest, strikes) = keenest(planner, alarm, &ready);
    let is_free = |unit| alarm.is_none_or(|alarm| alarm.warden != Some(unit));
    if let Some(acts) = keenest.is_none().then(|| embarking(planner).or_else(|| planner.boarding(is_free))).flatten() {
        return Ok(acts);
    }
    // The vanguard goes first, and leaves room for the rest. A warden waits to see whether it is needed.
    let place = |&unit: &PieceId| {
        let is_sheltered = planner.is_ranged(unit) || planner.captures(unit);
        (!is_free(unit), !planner.is_carrier(unit), is_sheltered, planner.nearest_enemy(planner.at(unit)))
    };
    match keenest.or_else(|| ready.iter().copied().min_by_key(place)) {
        Some(unit) => UnitScorer::new(planner, alarm, unit).activation(&strikes),
        None => Ok(planner.disembarking().or_else(|| deployment(planner, alarm)).unwrap_or_default()),
    }
}

/// All that one unit could do, with the scores.
pub fn options(planner: &mut Planner, unit: PieceId) -> Outcome<Vec<(f64, Vec<Act>)>> {
    let alarm = planner.alarm();
    UnitScorer::new(planner, alarm.as_ref(), unit).options(&[])
}

/// An activation for a search to try.
pub struct Candidate {
    pub acts: Vec<Act>,
    /// How much less it scores than the best that its unit can do.
    pub shortfall: f64,
}

/// Its own plan first. Then, by turns, two other things that the same unit could do and the best of another unit
/// that has an attack.
pub fn candidates(planner: &mut Planner, most: usize) -> Outcome<Vec<Candidate>> {
    let mut candidates = vec![Candidate { acts: plan(planner)?, shortfall: 0.0 }];
    let first = candidates[0].acts.first().and_then(|act| act.unit());
    let Some(unit) = first.filter(|&unit| most > 1 && planner.battle.unit(unit).is_fielded()) else {
        return Ok(candidates);
    };
    let ready: Vec<PieceId> = planner.ready().filter(|_| planner.active().is_none()).take(MOST_COMPARED).collect();
    let alarm = planner.alarm();
    let (_, mut strikes) = keenest(planner, alarm.as_ref(), &ready);
    strikes.sort_by(|a, b| gain(planner, alarm.as_ref(), b).total_cmp(&gain(planner, alarm.as_ref(), a)));
    let mut others = strikes
        .iter()
        .map(|strike| strike.unit)
        .filter(|&other| other != unit)
        .collect::<indexmap::IndexSet<_>>()
        .into_iter();

    let options = UnitScorer::new(planner, alarm.as_ref(), unit).options(&strikes)?;
    let top = options.iter().map(|(score, _)| *score).fold(f64::MIN, f64::max);
    let mut options = options.into_iter().map(|(score, acts)| Candidate { acts, shortfall: top - score });
    while candidates.len() < most {
        let other = (candidates.len() % 3 == 2).then(|| others.next()).flatten();
        let next = match other {
            Some(other) => Candidate {
                acts: UnitScorer::new(planner, alarm.as_ref(), other).activation(&strikes)?,
                shortfall: 0.0,
            },
            None if let Some(option) = options.find(|option| option.acts != candidates[0].acts) => option,
            None => break,
        };
        candidates.push(next);
    }
    Ok(candidates)
}

/// The unit with the best capture or attack, if any has a good one, and the attacks of them all.
fn keenest(planner: &mut Planner, alarm: Option<&Alarm>, ready: &[PieceId]) -> (Option<PieceId>, Vec<Strike>) {
    let (mut gains, mut strikes) = (Vec::new(), Vec::new());
    for &unit in ready {
        let quarry = planner.quarry(unit);
        let is_near = |at| planner.distance(unit, at) <= planner.movement(unit);
        if quarry.is_empty() && !(planner.captures(unit) && planner.prizes().any(|prize| is_near(prize.at))) {
            continue;
        }
        let stops = planner.stops(unit);
        let captures = stops.iter().filter(|stop| stop.arrival == Arrival::Capture);
        gains.extend(captures.map(|stop| (planner.booty(stop.at), unit)));
        if alarm.is_none_or(|alarm| alarm.warden != Some(unit)) {
            strikes.extend(planner.plain_strikes(unit, &stops, &quarry));
        }
    }
    gains.extend(strikes.iter().map(|strike| {
        let is_barrage = planner.distance(strike.target, strike.from.at) > 1;
        (gain(planner, alarm, strike) * if is_barrage { BARRAGE } else { 1.0 }, strike.unit)
    }));
    (best(gains, |(gain, _)| *gain).filter(|(gain, _)| *gain > 0.0).map(|(_, unit)| unit), strikes)
}

/// Deploys a unit into a carrier, if it wants the ride.
fn embarking(planner: &Planner) -> Option<Vec<Act>> {
    let is_useful = |&unit: &PieceId| !planner.is_carrier(unit) && (planner.reach(unit) > 0 || planner.captures(unit));
    planner.reserves().into_iter().take(MOST_COMPARED).filter(is_useful).find_map(|unit| {
        let is_ride = |arrival| matches!(arrival, Arrival::Board(carrier) if planner.wants_ride(unit, carrier, 0));
        planner.battle.exits(unit).find(|&(_, arrival)| is_ride(arrival)).map(|(to, _)| vec![Act::Exit { unit, to }])
    })
}

/// Brings out the most valuable unit that has a place. One that cannot move would block that
/// place for good, so it comes out only for an enemy near by, and by the last exit only if it is a gun.
fn deployment(planner: &mut Planner, alarm: Option<&Alarm>) -> Option<Vec<Act>> {
    let exits = |unit: PieceId| {
        let open = planner.battle.exits(unit).filter(|(_, arrival)| *arrival == Arrival::Stand);
        let mut cells: Vec<_> = open.map(|(cell, _)| cell).collect();
        if planner.movement(unit) == 0 {
            let has_spare = cells.len() > 1 || planner.is_ranged(unit);
            cells.retain(|&cell| has_spare && planner.nearest_enemy(cell) <= planner.reach(unit) + APPROACH);
        }
        (!cells.is_empty()).then_some((unit, cells))
    };
    let (unit, cells) =
        best(planner.reserves().into_iter().filter_map(exits), |(unit, _)| planner.battle.present_worth(*unit))?;
    Some(vec![Act::Exit { unit, to: UnitScorer::new(planner, alarm, unit).exit(cells)? }])
}
