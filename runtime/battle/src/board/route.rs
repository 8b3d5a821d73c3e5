//! Cheapest paths.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashMap;

use super::{Direction, Hex};

/// A search gives up after this many hexes, so that an unreachable goal costs little.
const MOST_VISITS: usize = 3_000;
/// A step costs this many bends, so that of two equal paths the straighter wins.
const STEP: i32 = 8;

/// The first straight stretch of a cheapest path to a goal: its direction and its length.
///
/// `cost` is in whole steps, and `None` for a closed hex. `remaining` must not overestimate the
/// steps left. Ties are broken relative to `facing`, never by the compass.
pub fn first_leg(
    start: Hex,
    facing: Direction,
    cost: impl Fn(Hex) -> Option<i32>,
    remaining: impl Fn(Hex) -> i32,
    is_goal: impl Fn(Hex) -> bool,
) -> Option<(Direction, i32)> {
    struct Visit {
        at: Hex,
        heading: Direction,
        spent: i32,
        leg: (Direction, i32),
        has_bent: bool,
    }
    let mut visits = vec![Visit { at: start, heading: facing, spent: 0, leg: (facing, 0), has_bent: false }];
    let mut cheapest = HashMap::from_iter([(start, 0)]);
    let mut frontier = BinaryHeap::from([Reverse((0, 0, 0))]);
    while let Some(Reverse((_, _, index))) = frontier.pop().filter(|_| visits.len() < MOST_VISITS) {
        let Visit { at, heading, spent, leg, has_bent } = visits[index];
        if index > 0 && is_goal(at) {
            return Some(leg);
        }
        for turn in Direction::TURNS {
            let (heading, next) = (heading.turned(turn), at.step(heading.turned(turn)));
            let Some(steps) = cost(next) else { continue };
            let spent = spent + steps * STEP + turn.abs();
            if cheapest.get(&next).is_some_and(|&best| best <= spent) {
                continue;
            }
            cheapest.insert(next, spent);
            let has_bent = has_bent || (index > 0 && turn != 0);
            let left = remaining(next);
            frontier.push(Reverse((spent + left * STEP, left, visits.len())));
            visits.push(Visit {
                at: next,
                heading,
                spent,
                leg: if has_bent { leg } else { (heading, leg.1 + 1) },
                has_bent,
            });
        }
    }
    None
}
