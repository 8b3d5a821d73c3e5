//! Where a piece that is pushed or teleported comes to stand.

use crate::story::Region;
use crate::{At, Engine, PieceId};

/// A piece whose cell is taken looks this far for another.
const SEARCH: i32 = 2;

/// Where a piece stops that is pushed straight away from a cell or, by less than 0, pulled toward it. `None` if it stays.
pub fn pushed(battle: &impl Engine, piece: PieceId, from: At, cells: i32) -> Option<At> {
    let step = |from: At, to: At| {
        let (from, to) = (battle.middle(from), battle.middle(to));
        [i128::from(to[0] - from[0]), i128::from(to[1] - from[1])]
    };
    let start = battle.at(piece);
    let way = if cells < 0 { step(start, from) } else { step(from, start) };
    // The square of the cosine between the way and a cell's bearing from the start, with its sign, and to a scale.
    let straightness = |next: &At| {
        let [x, y] = step(start, *next);
        let along = way[0] * x + way[1] * y;
        along * along.abs() / (x * x + y * y).max(1)
    };
    let is_uphill = |at, next| battle.height_at(next) > battle.height_at(at) && !battle.flies(piece);
    let mut at = start;
    for _ in 0..if start != from && battle.is_fielded(piece) { cells.unsigned_abs().min(100) } else { 0 } {
        let is_onward = |next: &At| battle.distance(start, *next) > battle.distance(start, at);
        let next = battle.around(at).into_iter().filter(is_onward).max_by_key(straightness);
        match next.filter(|&next| next != from && !is_uphill(at, next) && battle.can_stand(piece, next)) {
            Some(next) => at = next,
            None => break,
        }
    }
    (at != start).then_some(at)
}

/// The nearest cell to one that has room for a piece, unless the piece is there already.
pub fn room_near(battle: &impl Engine, piece: PieceId, wanted: At) -> Option<At> {
    let (here, cells) = (battle.at(piece), battle.cells_of(Region { at: wanted, within: SEARCH }));
    let open = cells.into_iter().filter(|&at| battle.is_fielded(piece) && battle.can_stand(piece, at));
    open.min_by_key(|&at| (battle.distance(wanted, at), battle.distance(here, at))).filter(|&at| at != here)
}
