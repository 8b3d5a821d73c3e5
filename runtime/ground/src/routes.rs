//! How far it is to a goal over many turns, by terrain alone.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use battle::board::{Cell, Grid, Layer};
use battle::{PieceId, SideId};

use super::Battle;
use super::catalogue::BuildingAccess;
use super::climbing::Climbing;
use super::field::Tile;
use super::kinds::Unload;

/// The distance of a cell from which no goal can be reached.
pub const NO_WAY: u32 = u32::MAX;
/// No goal starts further off than this, so that no sum overflows.
const FURTHEST: u32 = 1 << 30;
/// A thread remembers this many routes, or fewer if they would have more cells than that in all.
const MOST_ROUTES: usize = 48;
const MOST_CELLS: usize = 8 << 20;

/// A cell, and the distance that is added to every way that ends there.
pub type Goal = (Cell, u32);

/// All that a route needs to know of a unit.
#[derive(Clone, PartialEq)]
pub struct Mobility {
    /// By ground: the points to enter it, or 0 if it is closed, and whose it must be.
    costs: Vec<(u32, BuildingAccess)>,
    /// With the points that it has in a turn, which no step may pass.
    climbing: Option<(Climbing, u32)>,
    side: SideId,
    teams: battle::Teams,
}

impl Mobility {
    #[inline]
    pub fn cost(&self, tile: &Tile) -> u32 {
        let (cost, door) = self.costs[usize::from(tile.ground)];
        if door.admits(&self.teams, self.side, tile.owner()) { cost } else { 0 }
    }

    pub fn climbs(&self) -> bool {
        self.climbing.is_some()
    }

    /// The points for a step that would cost so many on the level, unless it is too steep.
    #[inline]
    pub fn with_climb(&self, cost: u32, from: &Tile, to: &Tile) -> Option<u32> {
        let Some((climbing, movement)) = &self.climbing else { return Some(cost) };
        Some(cost + climbing.toll(from.ground, to.ground)?.unsigned_abs()).filter(|cost| cost <= movement)
    }
}

/// The part of a journey that is made aboard a carrier.
#[derive(PartialEq)]
struct Ride {
    carrier: Mobility,
    /// What a hundred of the passenger's points come to in the carrier's.
    rate: u32,
    /// By ground, whether the passenger can be set down on it.
    landings: Vec<bool>,
}

#[derive(PartialEq)]
struct Journey {
    mobility: Mobility,
    goals: Vec<Goal>,
    ride: Option<Ride>,
}

/// For every cell, the movement points from there to the nearest goal, as if no unit were on the map.
pub struct Route {
    journey: Journey,
    distances: Layer<u32>,
}

impl Route {
    #[inline]
    pub fn from(&self, cell: Cell) -> u32 {
        self.distances[cell]
    }

    pub fn leads_from(&self, cell: Cell) -> bool {
        self.from(cell) != NO_WAY
    }

    pub fn goals(&self) -> &[Goal] {
        &self.journey.goals
    }

    /// Whether the goal that a cell leads to is at most `points` away, whatever is added for that goal.
    pub fn ends_within(&self, grid: Grid, cell: Cell, points: i32) -> bool {
        let is_near = |&(goal, added): &Goal| {
            let way = i64::from(self.from(cell)) - i64::from(added);
            (grid.distance(cell, goal).into()..=points.into()).contains(&way)
        };
        self.goals().iter().any(is_near)
    }
}

/// The routes last found on one map. Each follows from its journey and the map alone, so
/// remembering it changes nothing.
#[derive(Default)]
struct CachedRoutes {
    grid: Grid,
    /// The ground and the owner of every cell.
    map: Vec<u32>,
    /// The last used first.
    routes: VecDeque<Rc<Route>>,
}

thread_local! {
    static SHELVED: RefCell<CachedRoutes> = RefCell::default();
}

/// The routes of a battle, for as long as its terrain and owners stay as they are. The thread's
/// next route cache starts with them, if its map is the same.
pub struct RouteCache(RefCell<CachedRoutes>);

impl Drop for RouteCache {
    fn drop(&mut self) {
        SHELVED.set(self.0.take());
    }
}

impl RouteCache {
    pub fn of(battle: &Battle) -> Self {
        let (grid, pages) = (battle.grid(), SHELVED.take());
        let map = battle.field.tiles.values().iter().map(|tile| u32::from(tile.ground) << 8 | u32::from(tile.owner));
        // With no early exit the comparison runs many cells at a time.
        let changes = map.clone().zip(&pages.map).fold(0, |changes, (now, then)| changes | (now ^ then));
        let is_same = pages.grid == grid && changes == 0;
        Self(RefCell::new(if is_same {
            pages
        } else {
            CachedRoutes { grid, map: map.collect(), routes: VecDeque::new() }
        }))
    }

    fn recall(&self, journey: Journey, find: impl FnOnce(&Journey) -> Layer<u32>) -> Rc<Route> {
        let CachedRoutes { map, routes, .. } = &mut *self.0.borrow_mut();
        let known = routes.iter().position(|route| route.journey == journey).and_then(|place| routes.remove(place));
        let route = known.unwrap_or_else(|| Rc::new(Route { distances: find(&journey), journey }));
        routes.truncate(MOST_ROUTES.min(MOST_CELLS / map.len().max(1)));
        routes.push_front(route.clone());
        route
    }
}

impl Battle {
    /// For every cell, the movement points from there to the nearest of `goals` for a unit, as if
    /// no other were on the map. A goal that is closed to it counts as 1 to enter.
    pub(super) fn distances(&self, unit: PieceId, goals: impl IntoIterator<Item = Cell>) -> Layer<u32> {
        self.spread(&self.mobility(unit), goals.into_iter().map(|goal| (goal, 0)).collect())
    }

    /// As [`Self::distances`], and remembered.
    pub(super) fn route(&self, route_cache: &RouteCache, unit: PieceId, goals: Vec<Goal>) -> Rc<Route> {
        let journey = Journey { mobility: self.mobility(unit), goals, ride: None };
        route_cache.recall(journey, |journey| self.spread(&journey.mobility, journey.goals.clone()))
    }

    /// In a carrier's points, the way to where it best sets down a passenger, and that one's `walk`
    /// from there, of which a hundred points count as `rate`.
    pub(super) fn haul(
        &self,
        route_cache: &RouteCache,
        carrier: PieceId,
        passenger: PieceId,
        walk: &Route,
        rate: u32,
    ) -> Rc<Route> {
        let grounds = 0..self.setup.catalogue.grounds.len() as u16;
        let landings = grounds.map(|ground| self.is_landing(passenger, ground)).collect();
        let ride = Some(Ride { carrier: self.mobility(carrier), rate, landings });
        let journey = Journey { mobility: walk.journey.mobility.clone(), goals: walk.goals().to_vec(), ride };
        route_cache.recall(journey, |_| {
            let (grid, mobility, tiles) = (self.grid(), self.mobility(carrier), &self.field.tiles);
            let on_foot = |cell| if self.is_landing(passenger, tiles[cell].ground) { walk.from(cell) } else { NO_WAY };
            let mut walks = Layer::new(&grid, NO_WAY);
            grid.cells().for_each(|cell| walks[cell] = on_foot(cell));
            let berth = |cell| {
                let walk = grid.around(cell).map(|landing| walks[landing]).min()?;
                (walk != NO_WAY && mobility.cost(&tiles[cell]) > 0).then(|| (cell, at_rate(walk, rate)))
            };
            self.spread(&mobility, grid.cells().filter_map(berth).collect())
        })
    }

    /// Whether a passenger can leave its carrier for such ground, and stand there.
    pub(super) fn is_landing(&self, passenger: PieceId, ground: u16) -> bool {
        let (terrain, passage) =
            (self.setup.catalogue.terrain(ground), self.design(passenger).passages[usize::from(ground)]);
        let walks_off =
            self.rules().cargo.passengers_act && i32::from(passage.cost) <= self.unit(passenger).stats().movement;
        passage.cost > 0 && !terrain.building && (terrain.unload == Unload::Yes || walks_off)
    }

    pub(super) fn mobility(&self, unit: PieceId) -> Mobility {
        let movement = self.unit(unit).stats().movement.max(1).unsigned_abs();
        let costs = self.design(unit).passages.iter().map(|passage| match u32::from(passage.cost) {
            cost if cost == 0 || cost > movement => (0, BuildingAccess::Anyones),
            cost => (if passage.takes_all { movement } else { cost }, passage.door),
        });
        let climbing = self.design(unit).climbing.clone().map(|climbing| (climbing, movement));
        Mobility { costs: costs.collect(), climbing, side: self.unit(unit).side, teams: self.setup.teams }
    }

    /// Dijkstra's search, with a ring of buckets for a queue: no step is longer than the ring.
    fn spread(&self, mobility: &Mobility, mut goals: Vec<Goal>) -> Layer<u32> {
        let grid = self.grid();
        let longest = mobility
            .costs
            .iter()
            .map(|&(cost, _)| cost)
            .fold(mobility.climbing.as_ref().map_or(1, |it| it.1), u32::max);
        let mask = (longest + 1).next_power_of_two() - 1;
        let mut ring: Vec<Vec<Cell>> = vec![Vec::new(); mask as usize + 1];
        let mut distances = Layer::new(&grid, NO_WAY);
        goals.sort_unstable_by_key(|&(_, added)| std::cmp::Reverse(added));
        let (mut distance, mut waiting) = (0, 0);
        while let Some(now) = if waiting > 0 { Some(distance + 1) } else { goals.last().map(|goal| goal.1) } {
            distance = now;
            let mut bucket = std::mem::take(&mut ring[(now & mask) as usize]);
            waiting -= bucket.len();
            bucket.retain(|&cell| distances[cell] == now);
            let arrivals = bucket.len();
            while let Some((goal, _)) = goals.pop_if(|goal| goal.1 == now) {
                if now < distances[goal] {
                    distances[goal] = now;
                    bucket.push(goal);
                }
            }
            for (place, cell) in bucket.drain(..).enumerate() {
                let tiles = &self.field.tiles;
                let cost = mobility.cost(&tiles[cell]).max((place >= arrivals).into());
                for before in grid.around(cell).filter(|_| cost > 0) {
                    let through =
                        mobility.with_climb(cost, &tiles[before], &tiles[cell]).map_or(NO_WAY, |cost| now + cost);
                    if through < distances[before] && grid.contains(before) {
                        distances[before] = through;
                        ring[(through & mask) as usize].push(before);
                        waiting += 1;
                    }
                }
            }
            ring[(now & mask) as usize] = bucket;
        }
        distances
    }
}

/// A distance, of which a hundred points count as `rate`.
pub fn at_rate(distance: u32, rate: u32) -> u32 {
    (u64::from(distance) * u64::from(rate) / 100).min(FURTHEST.into()) as u32
}
