//! How far a unit that cannot stay out for ever may go, and still get back to a haven.

use std::rc::Rc;

use battle::PieceId;
use battle::board::Cell;

use super::planner::{MoveEnd, Planner};
use crate::kinds::Player;
use crate::routes::{Goal, Route};

/// The movement points that it keeps in hand, for an attack or a way round an enemy.
const SPARE: i64 = 3;

pub struct Tether {
    /// The way to the nearest haven.
    pub home: Rc<Route>,
    /// The movement points that it can use before it is lost.
    left: i64,
    is_timed: bool,
}

impl Tether {
    /// What it has to spare if it uses some points to get to a cell, and then makes for home.
    fn slack(&self, points: i32, cell: Cell) -> i64 {
        let way = i64::from(self.home.from(cell));
        self.left - i64::from(points) - if way == 0 { 0 } else { way + SPARE }
    }
}

impl Planner {
    pub fn tether(&self, unit: PieceId) -> Option<Rc<Tether>> {
        (self.player != Player::Classic).then_some(())?;
        let endurance = self.battle.endurance(self.battle.unit(unit).derived.design, self.side)?;
        self.tethers.recall(unit, || {
            let battle = &self.battle;
            let is_haven = |&cell: &Cell| {
                let tile = &battle.field.tiles[cell];
                endurance.havens.contains(&tile.ground)
                    && (tile.is_owned_by(self.side) || !battle.terrain(cell).building)
            };
            let decks = self.carriers_for(unit).filter(|_| endurance.rests_aboard).map(|carrier| self.at(carrier));
            let home =
                self.route(unit, battle.grid().cells().filter(is_haven).chain(decks).map(|cell| (cell, 0)).collect());
            let is_out = home.from(self.at(unit)) > 0;
            let left = is_out.then(|| self.points_to_live(unit, endurance.range)).flatten().unwrap_or(endurance.range);
            home.leads_from(self.at(unit))
                .then(|| Rc::new(Tether { home, left: left.into(), is_timed: endurance.is_timed }))
        })
    }

    /// Found by moving the unit to and fro, alone on the map, since only the rules know what it has used.
    fn points_to_live(&self, unit: PieceId, range: i32) -> Option<i32> {
        let mut alone = self.battle.clone();
        alone.set_apart(self.side);
        alone.remove_all_but(Some(unit));
        let lane = alone.clear_lane(unit)?;
        battle::unheard(|| alone.points_until_lost(unit, lane, range))
    }

    /// The goals that a unit could get to, and come back from.
    pub fn within_range(&self, unit: PieceId, mut goals: Vec<Goal>) -> Vec<Goal> {
        if let Some(tether) = self.tether(unit) {
            goals.retain(|&(goal, _)| tether.slack(self.distance(unit, goal), goal) >= 0);
        }
        goals
    }

    /// The stops from which it can get home or, if there are none, the one that comes nearest to that.
    pub fn safe_stops(&self, unit: PieceId) -> Vec<MoveEnd> {
        let mut stops = self.stops(unit);
        if let Some(tether) = self.tether(unit) {
            let whole_turn = self.battle.unit(unit).points_left();
            let slack = |stop: &MoveEnd| {
                let is_away = tether.is_timed && tether.home.from(stop.at) > 0;
                tether.slack(if is_away { whole_turn } else { stop.cost }, stop.at)
            };
            let best = stops.iter().copied().max_by_key(|stop| (slack(stop), stop.cost));
            stops.retain(|stop| slack(stop) >= 0);
            stops.extend(best.filter(|_| stops.is_empty()));
        }
        stops
    }
}
