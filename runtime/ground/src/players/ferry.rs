//! Who rides, whom a carrier fetches, and where it sets its passengers down.

use std::rc::Rc;

use battle::board::Cell;
use battle::{PieceId, Subject};

use super::goals::TurnRoute;
use super::planner::{MoveEnd, Planner, best};
use crate::act::Act;
use crate::catalogue::UNEXPLORED;
use crate::hooks::Hook;
use crate::kinds::{Player, Unload};
use crate::legality::Arrival;
use crate::routes::{NO_WAY, Route, at_rate};
use crate::unit::{Post, Unit};

/// How many units are considered as passengers in one plan, and how many carriers for each.
const MOST_RIDERS: usize = 8;
const MOST_CARRIERS: usize = 3;
/// `tactical` takes no needless ride with an enemy this near.
const FRONT: i32 = 4;
/// A carrier waits for a stranded unit that is no more turns away than this, and looks at no more of them than that.
const CALL: i32 = 4;
const MOST_STRANDED: usize = 128;

/// A passenger's way to its goal, with a carrier and without.
pub struct Trip {
    pub carrier: PieceId,
    pub passenger: PieceId,
    walk: Rc<Route>,
    pub haul: Rc<Route>,
    rate: u32,
}

/// A carrier's stop, and the cell beside it where its passenger gets out.
#[derive(Clone, Copy)]
pub struct Landing {
    pub stop: MoveEnd,
    pub at: Cell,
    /// The passenger's walk from there, in the carrier's points.
    pub walk: u32,
    /// Whether that fits in one move, or the carrier could do no better.
    pub is_final: bool,
}

impl Planner {
    pub fn trip(&self, carrier: PieceId, passenger: PieceId) -> Trip {
        self.trip_along(carrier, passenger, self.destination(passenger))
    }

    pub fn trip_along(&self, carrier: PieceId, passenger: PieceId, walk: Rc<Route>) -> Trip {
        // To `classic` a turn on foot is as bad as four aboard, so it seeks the shortest walk.
        let dislike = if self.player == Player::Classic { 400 } else { 125 };
        let rate = (dislike * self.movement(carrier).max(1) / self.movement(passenger).max(1)).unsigned_abs().max(1);
        Trip {
            carrier,
            passenger,
            haul: self.battle.haul(&self.route_cache, carrier, passenger, &walk, rate),
            walk,
            rate,
        }
    }

    /// The carriers in the field that have a unit aboard, or would take it.
    pub fn carriers_for(&self, unit: PieceId) -> impl Iterator<Item = PieceId> {
        let piece = self.battle.unit(unit);
        let serves = move |&carrier: &PieceId| {
            self.movement(carrier) > 0
                && (piece.post == Post::Carried(carrier) || self.battle.takes(carrier, unit, piece.is_stored()))
        };
        self.friends.iter().copied().filter(serves)
    }

    pub fn could_be_ferried(&self, unit: PieceId, walk: &Rc<Route>) -> bool {
        let delivers = |carrier| self.trip_along(carrier, unit, walk.clone()).haul.leads_from(self.at(carrier));
        self.carriers_for(unit).take(MOST_CARRIERS).any(delivers)
    }

    /// Whether a unit would get to its goal sooner for a carrier that is `delay` of its points away.
    pub fn wants_ride(&self, unit: PieceId, carrier: PieceId, delay: i32) -> bool {
        let (walk, at, movement) = (self.destination(unit), self.at(unit), self.movement(unit));
        if self.movement(carrier) == 0 || (movement > 0 && walk.ends_within(self.battle.grid(), at, movement + 1)) {
            return false;
        }
        let trip = self.trip_along(carrier, unit, walk);
        let hauled = trip.haul.from(at).min(trip.haul.from(self.at(carrier)));
        if !trip.haul.leads_from(self.at(carrier)) || !trip.walk.leads_from(at) {
            return trip.haul.leads_from(self.at(carrier));
        }
        let saved = i64::from(at_rate(trip.walk.from(at), trip.rate)) - i64::from(hauled);
        match self.player {
            Player::Classic => saved >= self.movement(carrier).into(),
            _ => saved >= (self.movement(carrier) * 3 / 2 + delay).into() && self.nearest_enemy(at) > FRONT,
        }
    }

    /// The move of the first unit that can reach a carrier and wants a ride. Capturers have first call.
    pub fn boarding(&self, may_go: impl Fn(PieceId) -> bool) -> Option<Vec<Act>> {
        let has_room = |&carrier: &PieceId| {
            let piece = self.battle.unit(carrier);
            piece.derived.load < piece.stats().slots && self.battle.has_transfer(carrier)
        };
        let carriers: Vec<PieceId> = self.friends.iter().copied().filter(has_room).take(8 * MOST_RIDERS).collect();
        let is_near = |unit: PieceId, carrier: PieceId| {
            self.distance(unit, self.at(carrier)) <= self.movement(unit) && self.battle.takes(carrier, unit, false)
        };
        let mut riders: Vec<PieceId> =
            self.ready().filter(|&unit| carriers.iter().any(|&carrier| is_near(unit, carrier))).collect();
        riders.retain(|&unit| !self.is_carrier(unit) && may_go(unit) && self.battle.may_move(unit).is_ok());
        riders.sort_by_key(|&unit| !self.captures(unit));
        riders.into_iter().take(MOST_RIDERS).find_map(|unit| {
            let gets_to = |&carrier: &PieceId| {
                let (to, points) = (self.at(carrier), self.battle.unit(unit).points_left());
                is_near(unit, carrier)
                    && self.battle.arrival(unit, to) == Ok(Arrival::Board(carrier))
                    && self.battle.search(unit, points, Some(to)).cost(to).is_some()
            };
            let carrier =
                carriers.iter().copied().filter(gets_to).find(|&carrier| self.wants_ride(unit, carrier, 0))?;
            Some(vec![Act::Move { unit, to: self.at(carrier) }])
        })
    }

    /// The unit that an empty carrier should fetch: a capturer if any wants it, and the nearest.
    pub fn fare(&self, carrier: PieceId) -> Option<PieceId> {
        let is_fare = |&(unit, piece): &(PieceId, &Unit)| {
            (piece.is_stored() || (piece.is_fielded() && self.movement(unit) > 0))
                && !self.is_carrier(unit)
                && self.battle.takes(carrier, unit, piece.is_stored())
        };
        let mut fares: Vec<PieceId> = self.battle.army(self.side).filter(is_fare).map(|(unit, _)| unit).collect();
        fares.sort_by_key(|&unit| (!self.captures(unit), self.distance(unit, self.at(carrier))));
        let delay = |unit| (self.distance(unit, self.at(carrier)) - self.movement(carrier)).max(0);
        let is_willing = |&unit: &PieceId| self.wants_ride(unit, carrier, delay(unit));
        let crowd = self.thickest_crowd(carrier, &fares).filter(is_willing);
        crowd.or_else(|| fares.into_iter().take(MOST_RIDERS).find(is_willing))
    }

    /// For a carrier with room for several, the stranded unit with the most others near it, for the way there.
    fn thickest_crowd(&self, carrier: PieceId, fares: &[PieceId]) -> Option<PieceId> {
        let slots = self.battle.unit(carrier).stats().slots as usize;
        (self.player != Player::Classic && slots > 1).then_some(())?;
        let stranded: Vec<PieceId> =
            fares.iter().copied().filter(|&unit| self.is_stranded(unit)).take(MOST_STRANDED).collect();
        best(stranded.iter().copied(), |&unit| {
            let near =
                stranded.iter().filter(|&&other| self.distance(other, self.at(unit)) <= CALL * self.movement(other));
            near.take(slots).count() as f64
                / f64::from(self.distance(unit, self.at(carrier)) + CALL * self.movement(carrier))
        })
    }

    /// A stranded unit that a carrier with some passengers has room for, and that is near enough to wait for.
    pub fn straggler(&self, carrier: PieceId) -> Option<PieceId> {
        let is_coming = |&unit: &PieceId| {
            self.battle.takes(carrier, unit, false)
                && self.distance(unit, self.at(carrier)) <= CALL * self.movement(unit)
                && !self.is_carrier(unit)
                && self.is_stranded(unit)
        };
        let unit =
            self.friends.iter().copied().filter(is_coming).min_by_key(|&unit| self.distance(unit, self.at(carrier)))?;
        (self.wants_ride(unit, carrier, 0) && self.meeting(carrier, unit).route.leads_from(self.at(carrier)))
            .then_some(unit)
    }

    /// Whether a move would cost a carrier some of its passengers, by a special that hears of it.
    pub fn spills(&self, carrier: PieceId, stop: MoveEnd) -> bool {
        let is_heard = |hook: Hook| battle::is_heard(&self.battle, hook as usize, Subject::Piece(carrier));
        let load = self.battle.unit(carrier).derived.load;
        load > 0
            && stop.is_stand()
            && !stop.is_stay()
            && [Hook::UnitStepped, Hook::UnitMoved].into_iter().any(is_heard)
            && {
                let mut tried = self.battle.clone();
                let moved = battle::unheard(|| tried.perform(Act::Move { unit: carrier, to: stop.at }));
                moved.is_ok() && tried.unit(carrier).derived.load < load
            }
    }

    /// The way to a fare or, where the carrier cannot go, to the shore that is nearest for it.
    pub fn meeting(&self, carrier: PieceId, fare: PieceId) -> TurnRoute {
        let direct = self.towards(carrier, self.at(fare));
        if direct.route.leads_from(self.at(carrier)) {
            return direct;
        }
        let walk = self.route(fare, vec![(self.at(fare), 0)]);
        self.along(carrier, self.trip_along(carrier, fare, walk).haul)
    }

    /// Whether a unit could board a carrier that stood in a cell, for its terrain.
    pub fn is_pickup(&self, fare: PieceId, cell: Cell) -> bool {
        let cost = self.battle.design(fare).passages[usize::from(self.battle.field.tiles[cell].ground)].cost;
        self.battle.unit(fare).is_stored()
            || self.battle.rules().cargo.board_over_closed_terrain
            || (1..=self.movement(fare)).contains(&cost.into())
    }

    /// Where the passenger could get out this turn, and still have a way to its goal.
    pub fn landings(&self, trip: &Trip, stops: &[MoveEnd]) -> Vec<Landing> {
        let (battle, passenger) = (&self.battle, trip.passenger);
        if !self.is_ready(passenger) || !battle.has_transfer(trip.carrier) {
            return Vec::new();
        }
        let (grid, movement) = (battle.grid(), self.movement(passenger));
        let is_free = |&at: &Cell| {
            trip.walk.from(at) != NO_WAY
                && (self.player == Player::Classic || battle.field.tiles[at].ground != UNEXPLORED)
                && battle.is_landing(passenger, battle.field.tiles[at].ground)
                && battle.arrival(passenger, at) == Ok(Arrival::Stand)
        };
        let landing = |&stop: &MoveEnd| {
            let at = grid.neighbours(stop.at).filter(is_free).min_by_key(|&at| trip.walk.from(at))?;
            let walk = at_rate(trip.walk.from(at), trip.rate);
            let is_final = walk <= trip.haul.from(stop.at) || trip.walk.ends_within(grid, at, movement);
            Some(Landing { stop, at, walk, is_final })
        };
        stops.iter().filter(|stop| stop.is_stand()).filter_map(landing).collect()
    }

    pub fn landing_acts(&self, trip: &Trip, landing: &Landing) -> Vec<Act> {
        let (unit, to) = (trip.passenger, landing.at);
        let is_unloaded = self.battle.terrain(to).unload == Unload::Yes;
        landing.stop.then(trip.carrier, Some(if is_unloaded { Act::Exit { unit, to } } else { Act::Move { unit, to } }))
    }

    /// Sets down a passenger that has arrived, from a carrier that has had its turn.
    pub fn disembarking(&self) -> Option<Vec<Act>> {
        let is_moored = |&carrier: &PieceId| !self.is_ready(carrier) && self.battle.has_transfer(carrier);
        self.friends.iter().copied().filter(is_moored).find_map(|carrier| {
            self.battle.passengers(carrier).filter(|&passenger| self.is_ready(passenger)).find_map(|passenger| {
                let trip = self.trip(carrier, passenger);
                let landing = self.landings(&trip, &[MoveEnd::standing(self.at(carrier))]).pop()?;
                landing.is_final.then(|| self.landing_acts(&trip, &landing))
            })
        })
    }
}
