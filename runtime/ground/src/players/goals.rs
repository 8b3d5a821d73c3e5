//! Where each unit is bound, over the turns to come.

use std::rc::Rc;

use battle::PieceId;
use battle::board::Cell;
use battle::story::{self, StoryEngine};

use super::planner::Planner;
use super::worth::percent;
use crate::catalogue::UNEXPLORED;
use crate::effects::Status;
use crate::kinds::{Domain, Player};
use crate::routes::{Goal, NO_WAY, Route};

/// How much further off the unexplored counts than what is known.
const UNKNOWN: u32 = 8;
/// A search for an unseen enemy turns to another cell after this many turns.
const PATROL_TURNS: i32 = 8;
/// An immobile unit is carried towards one of this many enemies, and no nearer to it than this.
const GUN_TARGETS: usize = 3;
const STANDOFF: i32 = 3;

/// A route as one unit follows it this turn.
pub struct TurnRoute {
    pub route: Rc<Route>,
    /// Where no way leads to a goal, the one to get as near to as the terrain allows.
    beacon: Option<Cell>,
    /// For a unit that fires from afar, the enemies that it need only have in range.
    marks: Vec<PieceId>,
}

impl Planner {
    /// The goals of a unit that walks or is carried: the first sort that it has some way to.
    pub fn destination(&self, unit: PieceId) -> Rc<Route> {
        self.destinations.recall(unit, || self.choose_destination(unit))
    }

    fn choose_destination(&self, unit: PieceId) -> Rc<Route> {
        let route =
            |goals| Some(self.within_range(unit, goals)).filter(|it| !it.is_empty()).map(|it| self.route(unit, it));
        let is_open = |route: &Rc<Route>| route.leads_from(self.at(unit)) || self.could_be_ferried(unit, route);
        if self.movement(unit) == 0 {
            return self.route(unit, self.emplacements(unit));
        }
        if self.is_kept_back(unit) {
            return self.route(unit, Vec::new());
        }
        (route(self.post(unit)).filter(is_open))
            .or_else(|| route(self.beachheads(unit)).filter(is_open))
            .or_else(|| self.captures(unit).then(|| self.conquest(unit)).filter(is_open))
            .or_else(|| route(self.prey(unit)).filter(|route| is_open(route) || self.is_ranged(unit)))
            .or_else(|| self.tether(unit).map(|tether| tether.home.clone()))
            .or_else(|| {
                (self.is_growing() && self.captures(unit) && self.is_stranded(unit)).then(|| self.conquest(unit))
            })
            .or_else(|| route(self.search(unit)).filter(is_open))
            .unwrap_or_else(|| self.route(unit, self.home()))
    }

    /// A unit's destination or, if only a carrier can take it there, the way to one.
    pub fn heading(&self, unit: PieceId) -> TurnRoute {
        let destination = self.destination(unit);
        if !destination.leads_from(self.at(unit)) && self.could_be_ferried(unit, &destination) {
            let pickups = self.carriers_for(unit).map(|carrier| (self.at(carrier), 0)).collect();
            return self.along(unit, self.route(unit, pickups));
        }
        let is_mark = |&enemy: &PieceId| {
            let near = self.movement(unit) + self.battle.unit(unit).longest_range();
            let is_plain = self.player == Player::Classic || !self.may_be_allowed(unit, enemy);
            self.distance(unit, self.at(enemy)) <= near && self.is_armed_for(unit, enemy) && is_plain
        };
        let is_gun = self.is_ranged(unit) && !self.captures(unit);
        let marks = self.enemies.iter().copied().filter(|_| is_gun).filter(is_mark).collect();
        TurnRoute { marks, ..self.along(unit, destination) }
    }

    pub fn along(&self, unit: PieceId, route: Rc<Route>) -> TurnRoute {
        let goals = route.goals().iter().map(|&(goal, _)| goal).filter(|_| !route.leads_from(self.at(unit)));
        TurnRoute { beacon: goals.min_by_key(|&goal| self.distance(unit, goal)), route, marks: Vec::new() }
    }

    pub fn towards(&self, unit: PieceId, goal: Cell) -> TurnRoute {
        self.along(unit, self.route(unit, vec![(goal, 0)]))
    }

    /// In movement points, how far a unit would have left to go from a cell.
    pub fn way_left(&self, unit: PieceId, heading: &TurnRoute, cell: Cell) -> f64 {
        match heading.beacon {
            _ if heading.marks.iter().any(|&mark| self.battle.is_in_reach(unit, cell, mark)) => 0.0,
            Some(beacon) => self.battle.grid().distance(cell, beacon).into(),
            None if heading.route.goals().is_empty() => 0.0,
            None => heading.route.from(cell).into(),
        }
    }

    /// The cells where an objective wants a unit.
    fn post(&self, unit: PieceId) -> Vec<Goal> {
        let cells = story::destination(&self.battle, unit).map(|destination| self.battle.cells_of(destination.place));
        cells.into_iter().flatten().map(|cell| (cell.into(), 0)).collect()
    }

    /// A capturer that is being carried through fog makes for the buildings that it knows of, before the unexplored.
    fn beachheads(&self, unit: PieceId) -> Vec<Goal> {
        let is_invader = self.player != Player::Classic && self.captures(unit) && self.bearer(unit) != unit;
        if is_invader && self.battle.rules().fog.enabled { self.appraised_prizes(unit) } else { Vec::new() }
    }

    /// The way of a capturer to the buildings that its team does not own.
    fn conquest(&self, unit: PieceId) -> Rc<Route> {
        let route = |goals: Vec<Goal>| self.route(unit, [goals, self.frontier()].concat());
        if self.player == Player::Tactical {
            return route(self.appraised_prizes(unit));
        }
        let habits = &self.settings().classic;
        let guarded = |at| if self.is_guarded(at) { habits.guarded_distance.unsigned_abs() } else { 0 };
        let (bases, others): (Vec<_>, Vec<_>) = self.prizes().partition(|prize| prize.is_decisive);
        let bases = route(bases.iter().map(|base| (base.at, 0)).collect());
        let others = route(others.iter().map(|other| (other.at, guarded(other.at))).collect());
        match [&bases, &others].map(|route| route.from(self.at(unit))) {
            [NO_WAY, NO_WAY] => route([bases.goals(), others.goals()].concat()),
            [NO_WAY, _] => others,
            [base, other] if f64::from(base) * percent(habits.base_distance) <= other.into() => bases,
            _ => others,
        }
    }

    /// Whether an enemy touches a cell, or has it in range of a weapon for ground units.
    pub fn is_guarded(&self, cell: Cell) -> bool {
        self.enemies.iter().any(|&enemy| {
            let distance = self.distance(enemy, cell);
            distance <= 1 || self.battle.unit(enemy).reaches(Domain::Ground, distance)
        })
    }

    /// The enemies that a unit has a weapon for, and where more may be found.
    fn prey(&self, unit: PieceId) -> Vec<Goal> {
        [self.quarry_cells(unit), self.frontier()].concat()
    }

    /// Where a unit must go to attack the enemies that its side sees, or has seen.
    pub fn quarry_cells(&self, unit: PieceId) -> Vec<Goal> {
        let mut named = story::quarry(&self.battle, self.side);
        named.retain(|enemy| self.enemies.contains(enemy) && self.is_armed_for(unit, *enemy));
        let enemies = if named.is_empty() { &self.enemies } else { &named };
        let enemies = enemies.iter().filter(|&&enemy| self.is_armed_for(unit, enemy));
        // What can neither move nor fire is fought only when it is in the way, or all that is left.
        let is_harmless = |enemy| self.reach(enemy) == 0 && self.battle.unit(enemy).stats().slots == 0;
        let added = |enemy| if is_harmless(enemy) && !self.is_prize(self.at(enemy)) { 4 * UNKNOWN } else { 0 };
        if self.player == Player::Classic {
            return enemies.map(|&enemy| (self.at(enemy), added(enemy))).collect();
        }
        let mut goals = self.firing_cells(unit, enemies.map(|&enemy| (enemy, added(enemy))).collect());
        // One that has left a cell which is still in sight is looked for just beyond.
        for &enemy in self.remembered.iter().filter(|&&enemy| named.is_empty() && self.is_armed_for(unit, enemy)) {
            let cells = self.battle.grid().within(self.at(enemy), self.battle.sees(self.side, self.at(enemy)).into());
            goals.extend(cells.filter(|&cell| !self.battle.sees(self.side, cell)).map(|cell| (cell, UNKNOWN / 2)));
        }
        goals
    }

    /// The unexplored cells that touch explored ones.
    pub fn frontier(&self) -> Vec<Goal> {
        if !self.battle.rules().fog.enabled {
            return Vec::new();
        }
        let (grid, is_dark) = (self.battle.grid(), |cell: Cell| self.battle.field.tiles[cell].ground == UNEXPLORED);
        let is_edge = |&cell: &Cell| is_dark(cell) && !grid.neighbours(cell).all(is_dark);
        self.frontier.get_or_init(|| grid.cells().filter(is_edge).map(|cell| (cell, UNKNOWN)).collect()).clone()
    }

    /// Where an armed unit looks for enemies when it knows of none: at their buildings or, if they
    /// may be hiding, now here and now there.
    fn search(&self, unit: PieceId) -> Vec<Goal> {
        if self.battle.unit(unit).longest_range() == 0 {
            return Vec::new();
        }
        let (grid, spell) = (self.battle.grid(), self.battle.state.core.turn / PATROL_TURNS);
        let lull = self.battle.state.core.turn - self.battle.state.last_deed;
        let is_baffled =
            self.player != Player::Classic && lull > self.settings().patience && self.battle.story().is_empty();
        if (self.battle.rules().fog.enabled || is_baffled) && self.enemies.is_empty() {
            let lot = content::number::digest(&[spell as u8, self.battle.state.core.rank(unit) as u8 % 4]) >> 16;
            let centre = Cell::new((lot % grid.width as u64) as i32, ((lot >> 16) % grid.height as u64) as i32);
            return grid.within(centre, 2).map(|cell| (cell, 0)).collect();
        }
        self.prizes().filter(|prize| prize.owner.is_some()).map(|prize| (prize.at, 0)).collect()
    }

    fn home(&self) -> Vec<Goal> {
        self.bases().map(|base| (base, 0)).collect()
    }

    /// The cells where an immobile unit would do some good: as far from a near enemy as it fires.
    fn emplacements(&self, unit: PieceId) -> Vec<Goal> {
        let (grid, piece) = (self.battle.grid(), self.battle.unit(unit));
        let mut enemies = self.enemies.clone();
        enemies.retain(|&enemy| piece.longest_range() == 0 || self.is_armed_for(unit, enemy));
        enemies.sort_by_key(|&enemy| self.distance(unit, self.at(enemy)));
        let furthest = piece.longest_range().max(STANDOFF);
        let ring = |&enemy: &PieceId| {
            let is_far = move |&cell: &Cell| self.distance(enemy, cell) >= (furthest - 1).max(STANDOFF);
            grid.within(self.at(enemy), furthest).filter(is_far)
        };
        enemies.iter().take(GUN_TARGETS).flat_map(ring).map(|cell| (cell, 0)).collect()
    }

    /// Whether a unit has attacked, and has only a retreat left.
    pub fn is_retreating(&self, unit: PieceId) -> bool {
        let piece = self.battle.unit(unit);
        piece.used.attacks > 0 && piece.has(Status::MoveAfterAttack) && self.battle.may_attack(unit).is_err()
    }
}
