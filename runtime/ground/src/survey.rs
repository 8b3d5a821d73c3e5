//! Where a unit can go with the points that it has left, and by which way.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use battle::board::{Cell, Layer};
use battle::{PieceId, SideId};

use super::Battle;
use super::catalogue::TerrainEntry;
use super::climbing::Climbing;
use super::effects::Status;
use super::legality::Arrival;
use super::unit::bit;

/// A cell that a unit can get to, which it may or may not be able to stop in.
#[derive(Clone, Copy)]
pub struct Reached {
    pub at: Cell,
    /// Of the cheapest way there.
    pub cost: i32,
    /// The place of the cell before it.
    from: u32,
    is_last: bool,
}

/// One step that a unit can pay for.
#[derive(Clone, Copy)]
pub struct MoveStep {
    pub cost: i32,
    /// Whether the move ends with it, whatever zones of control say.
    pub is_last: bool,
}

/// What a search needs of a unit, looked up once.
pub struct Mover<'a> {
    battle: &'a Battle,
    unit: PieceId,
    side: SideId,
    passages: &'a [TerrainEntry],
    climbing: Option<&'a Climbing>,
    /// The sides whose units close a cell, and those whose zones of control stop it.
    blockers: u8,
    zones: u8,
    minds_carriers: bool,
    minds_friends: bool,
}

impl Mover<'_> {
    /// The step into a cell for a unit with `points` left, unless that cell is closed to it or too dear.
    #[inline]
    pub fn step(&self, from: Cell, to: Cell, points: i32) -> Option<MoveStep> {
        let tile = &self.battle.field.tiles[to];
        let passage = self.passages[usize::from(tile.ground)];
        if tile.sides & self.blockers != 0 || tile.barred & bit(self.side) != 0 {
            return None;
        }
        let is_open = passage.cost > 0 && passage.door.admits(&self.battle.setup.teams, self.side, tile.owner());
        let cost = i32::from(passage.cost) + self.climb(from, to)?;
        let mut step = MoveStep { cost, is_last: passage.halts && tile.is_owned_by(self.side) };
        if self.minds_carriers && tile.sides != 0 && self.battle.carrier_at(self.unit, to, false).is_some() {
            let rules = &self.battle.rules().cargo;
            if !is_open {
                return (rules.board_over_closed_terrain && points > 0).then_some(MoveStep { cost: 1, is_last: true });
            }
            step.is_last |= rules.carriers_block;
        } else if self.minds_friends && tile.sides != 0 {
            step.is_last |= matches!(self.battle.arrival(self.unit, to).ok()?, Arrival::Join(_));
        }
        (is_open && step.cost <= points)
            .then_some(MoveStep { cost: if passage.takes_all { points } else { step.cost }, ..step })
    }

    /// What the change of height adds to a step, unless it is too steep.
    #[inline]
    pub fn climb(&self, from: Cell, to: Cell) -> Option<i32> {
        let tiles = &self.battle.field.tiles;
        self.climbing.map_or(Some(0), |climbing| climbing.toll(tiles[from].ground, tiles[to].ground))
    }

    /// Whether an enemy's zone of control ends a move that enters the cell.
    #[inline]
    pub fn is_stopped_at(&self, cell: Cell) -> bool {
        self.zones != 0 && self.battle.is_in_zone(cell, self.zones)
    }
}

#[derive(Default)]
struct Buffers {
    /// The start first.
    reached: Vec<Reached>,
    /// Each cell's place in `reached`, if that place holds the cell. So it never needs clearing.
    places: Layer<u32>,
    frontier: BinaryHeap<Reverse<u64>>,
}

thread_local! {
    static SPARE: RefCell<Vec<Buffers>> = const { RefCell::new(Vec::new()) };
}

/// The result of a search. Its memory is used again by the next one.
pub struct Survey(Buffers);

impl Drop for Survey {
    fn drop(&mut self) {
        SPARE.with_borrow_mut(|spare| spare.push(std::mem::take(&mut self.0)));
    }
}

impl Survey {
    /// The start first.
    pub fn cells(&self) -> &[Reached] {
        &self.0.reached
    }

    #[inline]
    fn place(&self, cell: Cell) -> Option<usize> {
        let place = self.0.places[cell] as usize;
        self.0.reached.get(place).filter(|reached| reached.at == cell).map(|_| place)
    }

    /// Of the cheapest way to a cell of the map.
    pub fn cost(&self, cell: Cell) -> Option<i32> {
        self.place(cell).map(|place| self.0.reached[place].cost)
    }

    /// The cells of the way to one, from it back to the first step.
    pub fn way_back(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let before = |place: &usize| Some(self.0.reached[*place].from as usize);
        std::iter::successors(self.place(cell), before)
            .take_while(|&place| place > 0)
            .map(|place| self.0.reached[place].at)
    }
}

impl Battle {
    #[inline]
    pub(super) fn mover(&self, unit: PieceId) -> Mover<'_> {
        let (piece, rules) = (self.unit(unit), self.rules());
        let enemies = !self.setup.teams.mask(piece.side);
        Mover {
            battle: self,
            unit,
            side: piece.side,
            passages: &self.design(unit).passages,
            climbing: self.design(unit).climbing.as_ref(),
            blockers: if piece.has(Status::Infiltrates) { 0 } else { enemies },
            zones: if rules.movement.zones_of_control && !piece.has(Status::IgnoresZones) { enemies } else { 0 },
            minds_carriers: rules.cargo.carriers_block || rules.cargo.board_over_closed_terrain,
            minds_friends: !rules.movement.pass_friends,
        }
    }

    /// Every cell that a unit could get to with `points`, whether or not it may move now.
    pub(super) fn survey(&self, unit: PieceId, points: i32) -> Survey {
        self.search(unit, points, None)
    }

    /// As [`Self::survey`]. With a goal it looks only that way, and only the goal's cost is sure.
    #[inline]
    pub(super) fn search(&self, unit: PieceId, points: i32, goal: Option<Cell>) -> Survey {
        const PLACE: u64 = (1 << 20) - 1;
        let (grid, mover, start) = (self.grid(), self.mover(unit), self.unit(unit).at);
        let mut survey = Survey(SPARE.with_borrow_mut(Vec::pop).unwrap_or_default());
        survey.0.places.fit(&grid, 0);
        survey.0.places[start] = 0;
        survey.0.reached.clear();
        survey.0.reached.push(Reached { at: start, cost: 0, from: 0, is_last: false });
        survey.0.frontier.clear();
        survey.0.frontier.push(Reverse(0));
        while let Some(Reverse(key)) = survey.0.frontier.pop() {
            let from = (key & PLACE) as u32;
            let Reached { at, cost, is_last, .. } = survey.0.reached[from as usize];
            if Some(at) == goal {
                break;
            }
            if is_last || cost >= points || (from > 0 && mover.is_stopped_at(at)) {
                continue;
            }
            for next in grid.around(at) {
                let Some(step) = mover.step(at, next, points - cost) else { continue };
                // No step costs less than 1, so the distance left never overstates the cost left.
                let (cost, left) = (cost + step.cost, goal.map_or(0, |goal| grid.distance(next, goal)));
                let reached = Reached { at: next, cost, from, is_last: step.is_last };
                let place = match survey.place(next) {
                    _ if cost + left > points => continue,
                    Some(place) if survey.0.reached[place].cost <= cost => continue,
                    Some(place) => {
                        survey.0.reached[place] = reached;
                        place
                    }
                    None => {
                        survey.0.places[next] = survey.0.reached.len() as u32;
                        survey.0.reached.push(reached);
                        survey.0.reached.len() - 1
                    }
                };
                // Of equally cheap ways, that which heads straightest for the goal is tried first.
                let beeline = goal.map_or(0, |goal| (goal.x - next.x).pow(2) + (goal.y - next.y).pow(2));
                let key = ((cost + left) as u64) << 52 | (left as u64) << 40 | (beeline as u64) << 20 | place as u64;
                survey.0.frontier.push(Reverse(key));
            }
        }
        survey
    }
}
