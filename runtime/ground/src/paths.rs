//! The way to the nearest of some goals over many turns, as a side knows the map. It is searched from
//! the unit outwards and on the battle itself, so it costs little when a goal is near.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use battle::PieceId;
use battle::board::{Cell, Layer};

use super::Battle;
use super::catalogue::UNEXPLORED;
use super::effects::Status;
use super::legality::Arrival;
use super::unit::bit;

/// What a cell counts as that the side has not seen.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Unexplored {
    #[default]
    Open,
    Closed,
    Goal,
}

impl Unexplored {
    pub const NAMES: &[(&str, Self)] = &[("open", Self::Open), ("closed", Self::Closed), ("goal", Self::Goal)];
}

pub struct PathSearch {
    pub goals: Vec<Cell>,
    pub unexplored: Unexplored,
    pub avoid: Vec<Cell>,
    /// The most movement points that the way may take.
    pub within: Option<i32>,
    /// A passenger, which walks the last leg.
    pub landing: Option<PieceId>,
}

/// The marks of a cell. The two lowest bits say on which legs of the journey it has been looked at.
const GOAL: u8 = 4;
const AVOIDED: u8 = 8;

#[derive(Clone, Copy)]
struct PathNode {
    at: Cell,
    /// 0 while the unit itself travels, and 1 once its passenger walks.
    leg: usize,
    /// The place of the stop before it.
    from: usize,
    is_goal: bool,
}

impl Battle {
    /// From the first step to the goal or, with a passenger, to where that one leaves.
    pub(super) fn path(&self, unit: PieceId, search: &PathSearch) -> Option<Vec<Cell>> {
        let (grid, side, start) = (self.grid(), self.unit(unit).side, self.unit(unit).at);
        let pace = |unit: PieceId| u64::from(self.unit(unit).stats().movement.max(1).unsigned_abs());
        // Each one's points count as the other's pace, so that a turn of either weighs the same.
        let rate = search.landing.map_or(1, pace);
        let walk = search.landing.map(|passenger| (self.mobility(passenger), pace(unit)));
        let legs: Vec<_> = [(self.mobility(unit), rate)].into_iter().chain(walk).collect();
        let most = search.within.map_or(u64::MAX, |points| u64::from(points.unsigned_abs()) * rate);

        let is_hilly = legs.iter().any(|(mobility, _)| mobility.climbs());
        let mut marks = Layer::new(&grid, 0_u8);
        search.goals.iter().for_each(|&goal| marks[goal] |= GOAL);
        search.avoid.iter().for_each(|&cell| marks[cell] |= AVOIDED);
        marks[start] |= 1;
        let mut stops = vec![PathNode { at: start, leg: 0, from: 0, is_goal: marks[start] & GOAL != 0 }];
        // Of equally cheap ways, that with the fewest slanting steps looks the straightest.
        let mut frontier = BinaryHeap::from([Reverse((0_u64, 0_u32, 0_u32))]);
        while let Some(Reverse((cost, slants, from))) = frontier.pop() {
            let (from, here) = (from as usize, stops[from as usize]);
            // On the level a cell costs the same from every side, so the first way that is found to it is the
            // cheapest. Among heights only the first that is taken is.
            if is_hilly && from > 0 && marks[here.at] & (1 << here.leg) != 0 {
                continue;
            }
            marks[here.at] |= 1 << here.leg;
            let behind = is_hilly.then(|| self.tile_as_seen(side, here.at));
            if here.is_goal {
                let back =
                    std::iter::successors(Some(from), |&stop| Some(stops[stop].from)).take_while(|&stop| stop > 0);
                let mut path: Vec<Cell> =
                    back.filter(|&stop| stops[stop].leg == 0).map(|stop| stops[stop].at).collect();
                path.reverse();
                return Some(path);
            }
            for (leg, (mobility, rate)) in legs.iter().enumerate().skip(here.leg) {
                for at in grid.around(here.at) {
                    if marks[at] & (1 << leg) != 0 {
                        continue;
                    }
                    marks[at] |= u8::from(!is_hilly) << leg;
                    let tile = self.tile_as_seen(side, at);
                    let is_unknown = tile.ground == UNEXPLORED;
                    let is_goal = (marks[at] & GOAL != 0 && leg + 1 == legs.len())
                        || (is_unknown && search.unexplored == Unexplored::Goal);
                    let step = mobility.cost(&tile).max(is_goal.into());
                    let step =
                        behind.filter(|_| step > 0).map_or(Some(step), |from| mobility.with_climb(step, &from, &tile));
                    let step = u64::from(step.unwrap_or(0)) * rate;
                    let is_closed = || {
                        marks[at] & AVOIDED != 0
                            || tile.barred & bit(side) != 0
                            || (is_unknown && search.unexplored == Unexplored::Closed)
                            || (tile.sides != 0
                                && leg == 0
                                && cost + step <= pace(unit) * rate
                                && self.is_in_the_way(unit, at))
                    };
                    if step > 0 && cost + step <= most && (is_goal || !is_closed()) {
                        let is_slanting = at.x != here.at.x && at.y != here.at.y;
                        frontier.push(Reverse((cost + step, slants + u32::from(is_slanting), stops.len() as u32)));
                        stops.push(PathNode { at, leg, from, is_goal });
                    }
                }
            }
        }
        None
    }

    /// Whether the units that its side knows of in a cell would keep a unit from passing through.
    fn is_in_the_way(&self, unit: PieceId, cell: Cell) -> bool {
        let (piece, rules) = (self.unit(unit), self.rules());
        let is_known_enemy = |other| self.is_enemy(piece.side, other) && self.knows(piece.side, other);
        if self.units_at(cell).any(is_known_enemy) {
            return !piece.has(Status::Infiltrates);
        }
        !self.holds_enemy_of(piece.side, cell)
            && match self.arrival(unit, cell) {
                Ok(Arrival::Join(_)) => !rules.movement.pass_friends,
                Ok(arrival) => matches!(arrival, Arrival::Board(_)) && rules.cargo.carriers_block,
                Err(_) => !rules.movement.pass_friends,
            }
    }
}
