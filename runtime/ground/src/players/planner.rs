//! What every player plans with: a copy of what its side knows, on which it may try things.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use battle::board::Cell;
use battle::{PieceId, SideId, story};

use super::tether::Tether;
use crate::Battle;
use crate::act::Act;
use crate::buildings::Building;
use crate::effects::Status;
use crate::kinds::{Domain, Player, Players};
use crate::legality::Arrival;
use crate::routes::{Goal, Route, RouteCache};
use crate::unit::{Post, Unit};

pub struct Planner {
    pub battle: Battle,
    pub route_cache: RouteCache,
    pub side: SideId,
    pub player: Player,
    /// Those in the field.
    pub enemies: Vec<PieceId>,
    /// Its own units in the field, ready or not.
    pub friends: Vec<PieceId>,
    /// From 0 to 1, how far the side must set its safety aside.
    pub urgency: f64,
    /// The enemies that it has lost sight of. In its copy they are out of the battle, but where and as it last saw them.
    pub remembered: Vec<PieceId>,
    /// Its team's units that a required objective needs alive, each with how many others of those could be lost first.
    pub wards: Vec<(PieceId, i32)>,
    heedlessness: OnceCell<f64>,
    pub frontier: OnceCell<Vec<Goal>>,
    pub destinations: Memo<PieceId, Rc<Route>>,
    pub tethers: Memo<PieceId, Option<Rc<Tether>>>,
    /// By type, and whether it captures.
    pub works: Memo<(usize, bool), Rc<Route>>,
}

/// What has been worked out for one plan.
pub struct Memo<K, V>(RefCell<Vec<(K, V)>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<K: PartialEq, V: Clone> Memo<K, V> {
    pub fn recall(&self, key: K, find: impl FnOnce() -> V) -> V {
        let known = self.0.borrow().iter().find(|(known, _)| *known == key).map(|(_, value)| value.clone());
        known.unwrap_or_else(|| {
            let value = find();
            self.0.borrow_mut().push((key, value.clone()));
            value
        })
    }
}

/// A side that makes its own units presses once it is this many times as strong as the enemies that it knows of, and at
/// most this much.
const ASCENDANCY: f64 = 1.5;
const MOST_FROM_PLENTY: f64 = 0.75;

/// Where a unit may be when its move is over.
#[derive(Clone, Copy)]
pub struct MoveEnd {
    pub at: Cell,
    pub cost: i32,
    pub arrival: Arrival,
}

impl MoveEnd {
    pub fn standing(at: Cell) -> Self {
        Self { at, cost: 0, arrival: Arrival::Stand }
    }

    pub fn is_stand(&self) -> bool {
        self.arrival == Arrival::Stand
    }

    /// Whether it is where the unit is, as it is.
    pub fn is_stay(&self) -> bool {
        self.cost == 0 && self.is_stand()
    }

    /// The move there, if one is needed, and `action`. With neither, the unit waits.
    pub fn then(self, unit: PieceId, action: Option<Act>) -> Vec<Act> {
        let going = (!self.is_stay()).then_some(Act::Move { unit, to: self.at });
        let waiting = (going.is_none() && action.is_none()).then_some(Act::Wait { unit });
        [going, action, waiting].into_iter().flatten().collect()
    }
}

/// The first of the choices with the highest score.
pub fn best<T>(choices: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f64) -> Option<T> {
    let scored = choices.into_iter().map(|choice| (score(&choice), choice));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, choice)| choice)
}

impl Planner {
    pub fn new(real: &Battle, player: Player) -> Self {
        let side = real.state.side;
        let mut battle = real.imagined_by(side);
        battle.field.goes_by_figures = player == Player::Classic;
        let fielded = battle.living().filter(|(_, unit)| unit.is_fielded()).map(|(unit, _)| unit);
        let (friends, mut enemies): (_, Vec<PieceId>) = fielded.partition(|&unit| battle.unit(unit).side == side);
        enemies.retain(|&unit| battle.is_enemy(side, unit));
        enemies.sort_by_key(|&enemy| battle.shown_order(side, enemy));
        let (urgency, remembered, wards, heedlessness, frontier, destinations, tethers, works) = Default::default();
        let route_cache = RouteCache::of(&battle);
        let mut planner = Self {
            battle,
            route_cache,
            side,
            player,
            enemies,
            friends,
            urgency,
            remembered,
            wards,
            heedlessness,
            frontier,
            destinations,
            tethers,
            works,
        };
        if player != Player::Classic {
            planner.remember();
            planner.wards = story::wards(&planner.battle, side).filter_map(|it| Some((it.piece, it.spare?))).collect();
        }
        Self { urgency: planner.pressure(), ..planner }
    }

    fn remember(&mut self) {
        let (setup, sightings) = (self.battle.setup.clone(), self.battle.sightings(self.side).cloned());
        for sighting in sightings.collect::<Vec<_>>() {
            let unit = &mut self.battle.state.units[sighting.unit];
            if let Some((place, kind, design)) = setup.catalogue.designs.get_full(&sighting.kind)
                && !unit.is_alive()
                && setup.teams.is_enemy(self.side, unit.side)
            {
                let seen = Unit::new(unit.id.clone(), kind, (place, design), unit.side, sighting.at);
                *unit = Unit { post: Post::Gone, strength: sighting.strength.clamp(1, design.strength), ..seen };
                self.remembered.push(sighting.unit);
            }
        }
    }

    /// For how many turns an enemy has been out of sight.
    pub fn absence(&self, enemy: PieceId) -> Option<i32> {
        let sighting = self.battle.sightings(self.side).find(|sighting| sighting.unit == enemy)?;
        Some(self.battle.state.core.turn - sighting.turn)
    }

    pub fn settings(&self) -> &Players {
        &self.battle.rules().players
    }

    pub fn at(&self, unit: PieceId) -> Cell {
        self.battle.unit(unit).at
    }

    pub fn distance(&self, unit: PieceId, to: Cell) -> i32 {
        self.battle.grid().distance(self.at(unit), to)
    }

    pub fn route(&self, unit: PieceId, goals: Vec<Goal>) -> Rc<Route> {
        self.battle.route(&self.route_cache, unit, goals)
    }

    pub fn captures(&self, unit: PieceId) -> bool {
        let unit = self.battle.unit(unit);
        unit.has(Status::Captures) || self.battle.state.weighed.captures(&unit.kind)
    }

    pub fn is_ranged(&self, unit: PieceId) -> bool {
        self.battle.unit(unit).longest_range() > 1
    }

    pub fn is_carrier(&self, unit: PieceId) -> bool {
        self.battle.unit(unit).stats().slots > 0
    }

    /// Its points in a whole turn, which for an immobile unit are none.
    pub fn movement(&self, unit: PieceId) -> i32 {
        let unit = self.battle.unit(unit);
        if unit.has(Status::Immobile) { 0 } else { unit.stats().movement }
    }

    /// The furthest that a unit could harm another in one turn, over the best of terrain.
    pub fn reach(&self, unit: PieceId) -> i32 {
        let piece = self.battle.unit(unit);
        piece.longest_range() + if piece.has(Status::MoveOrFire) { 0 } else { self.movement(unit) }
    }

    /// Whether a unit has lost strength, and has no more than a percentage of it left.
    pub fn is_worn(&self, unit: PieceId, percentage: i32) -> bool {
        let unit = self.battle.unit(unit);
        unit.strength < unit.derived.whole && unit.strength * 100 <= unit.derived.whole * percentage
    }

    /// A unit's carrier, or else itself.
    pub fn bearer(&self, unit: PieceId) -> PieceId {
        if let Post::Carried(carrier) = self.battle.unit(unit).post { carrier } else { unit }
    }

    pub fn is_ready(&self, unit: PieceId) -> bool {
        self.battle.is_ready(unit).is_ok()
    }

    /// Its units in the field that have yet to act.
    pub fn ready(&self) -> impl Iterator<Item = PieceId> {
        self.friends.iter().copied().filter(|&unit| self.is_ready(unit))
    }

    /// The unit that has begun its activation, and may do more.
    pub fn active(&self) -> Option<PieceId> {
        self.battle.state.active.filter(|&unit| self.is_ready(unit) && self.battle.unit(unit).is_fielded())
    }

    /// Its ready units inside buildings: building by building, and the last stored first.
    pub fn reserves(&self) -> Vec<PieceId> {
        let order = |(index, unit): (PieceId, &Unit)| match unit.post {
            Post::Stored(order) if self.is_ready(index) => Some((unit.at, std::cmp::Reverse(order), index)),
            _ => None,
        };
        let mut stored: Vec<_> = self.battle.army(self.side).filter_map(order).collect();
        stored.sort_unstable();
        stored.into_iter().map(|(.., unit)| unit).collect()
    }

    /// The buildings whose loss would put it out.
    pub fn bases(&self) -> impl Iterator<Item = Cell> {
        let is_base = |building: &&Building| building.is_decisive && building.owner == Some(self.side);
        self.battle.state.buildings.iter().filter(is_base).map(|building| building.at)
    }

    /// The buildings that its team does not own.
    pub fn prizes(&self) -> impl Iterator<Item = &Building> {
        self.battle.state.buildings.iter().filter(|building| !self.battle.is_team_building(self.side, building.at))
    }

    pub fn is_decisive(&self, cell: Cell) -> bool {
        self.battle.building_index(cell).is_some_and(|building| self.battle.state.buildings[building].is_decisive)
    }

    /// Whether a cell has a building that is not its team's.
    pub fn is_prize(&self, cell: Cell) -> bool {
        self.battle.terrain(cell).building && !self.battle.is_team_building(self.side, cell)
    }

    /// Whether a unit would keep a friend that is close by from taking a building, by standing on it.
    pub fn blocks_capture(&self, unit: PieceId, cell: Cell) -> bool {
        let is_coming = |&friend: &PieceId| {
            friend != unit && self.captures(friend) && self.distance(friend, cell) <= 2 * self.movement(friend)
        };
        self.is_prize(cell)
            && self.movement(unit) > 0
            && !self.battle.state.weighed.captures(&self.battle.unit(unit).kind)
            && self.friends.iter().any(is_coming)
    }

    pub fn repairs(&self, cell: Cell) -> bool {
        self.battle.terrain(cell).repairs && self.battle.field.tiles[cell].is_owned_by(self.side)
    }

    /// What a cell's terrain adds to a unit's defence.
    pub fn shelter(&self, unit: PieceId, cell: Cell) -> i32 {
        let is_flying = self.battle.unit(unit).derived.domain == Domain::Air;
        if is_flying { 0 } else { self.battle.terrain(cell).defence }
    }

    pub fn nearest_enemy(&self, cell: Cell) -> i32 {
        self.enemies.iter().map(|&enemy| self.distance(enemy, cell)).min().unwrap_or(i32::MAX)
    }

    /// Where a unit is, and then everywhere that it may move.
    pub fn stops(&self, unit: PieceId) -> Vec<MoveEnd> {
        let moves = self.battle.moves(unit).into_iter().map(|(at, cost, arrival)| MoveEnd { at, cost, arrival });
        let moves = moves.filter(|stop| !matches!(stop.arrival, Arrival::Join(_)));
        [MoveEnd::standing(self.at(unit))].into_iter().chain(moves).collect()
    }

    /// Looks at the position as it would be with a unit at a stop.
    pub fn with_unit_at<T>(&mut self, unit: PieceId, stop: MoveEnd, look: impl FnOnce(&mut Self) -> T) -> T {
        let (at, used) = (self.at(unit), self.battle.unit(unit).used);
        self.shift(unit, |unit| {
            unit.at = stop.at;
            unit.used.points += stop.cost;
            unit.used.has_moved |= !stop.is_stay();
        });
        let seen = look(self);
        self.shift(unit, |unit| (unit.at, unit.used) = (at, used));
        seen
    }

    /// Changes a unit in thought only, so that it sees nothing new.
    pub fn shift(&mut self, unit: PieceId, change: impl FnOnce(&mut Unit)) {
        let watchers = std::mem::take(&mut self.battle.field.watchers);
        self.battle.alter(unit, change);
        self.battle.field.watchers = watchers;
    }

    /// It rises while nothing happens, and as time runs out for a side that would not win by that.
    fn pressure(&self) -> f64 {
        let state = &self.battle.state;
        let lull = f64::from(state.core.turn - state.last_deed - 1) / f64::from(self.settings().patience);
        let last_turn = self.battle.setup.last_turn();
        let task = story::deadline(&self.battle, self.side, last_turn).filter(|_| self.player != Player::Classic);
        let deadline = task.or((!self.wins_on_time()).then_some(last_turn));
        let haste = deadline.map_or(0.0, |deadline| 1.5 * (f64::from(state.core.turn) / f64::from(deadline)) - 0.25);
        let plenty =
            if self.is_growing() { (1.0 - ASCENDANCY * self.odds_against()).min(MOST_FROM_PLENTY) } else { 0.0 };
        lull.max(haste).max(plenty).clamp(0.0, 1.0)
    }

    /// Whether more of its units have joined the battle than it started with, so that it can make losses good.
    pub fn is_growing(&self) -> bool {
        let count = |units: &[Unit]| units.iter().filter(|unit| unit.side == self.side).count();
        let (units, start) = (&self.battle.state.units, &self.battle.setup.units);
        self.player != Player::Classic && count(units.get(start.len()..).unwrap_or_default()) > count(start)
    }

    /// How much of its losses a side disregards when it must press its hardest. One that is far the stronger makes any
    /// trade that would win if it were made often enough.
    pub fn heedlessness(&self) -> f64 {
        if self.urgency >= 1.0 { *self.heedlessness.get_or_init(|| (1.0 - self.odds_against()).max(0.8)) } else { 0.8 }
    }

    /// What the enemies that it knows of are worth, over what its own units are.
    pub fn odds_against(&self) -> f64 {
        let enemies: f64 =
            self.enemies.iter().chain(&self.remembered).map(|&unit| self.battle.present_worth(unit)).sum();
        enemies / self.battle.army(self.side).map(|(unit, _)| self.battle.present_worth(unit)).sum::<f64>().max(1.0)
    }

    fn wins_on_time(&self) -> bool {
        self.battle.winner_on_time() == Some(self.battle.setup.teams.first(self.side))
    }
}
