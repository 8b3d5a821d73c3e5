//! What winning asks beyond a good exchange of fire: keeping some ships alive, finding the enemy, and being in time.

use battle::board::Hex;
use battle::story::{destination, quarry, wards};
use battle::{PieceId, SideId};
use content::number::Fixed;

use crate::Battle;
use crate::admiral::Stance;
use crate::movement::Course;
use crate::ship::Ship;

/// A searching fleet is expected to go this many hexes in a turn.
const SEARCH_SPEED: i32 = 12;

impl Battle {
    /// Whether a side's team loses with a ship, or the enemy does.
    pub(super) fn is_vital(&self, side: SideId, index: PieceId) -> bool {
        let ship = &self.state.ships[index];
        let is_flagship =
            ship.builder == ship.side && self.setup.sides[ship.side].flagship.as_ref() == Some(&ship.design.hull);
        is_flagship
            || match () {
                () if self.setup.story.objectives.is_empty() => false,
                () if self.setup.teams.is_enemy(side, ship.side) => quarry(self, side).contains(&index),
                () => wards(self, side).any(|ward| ward.piece == index),
            }
    }

    /// The ships of a side's team that an objective needs alive.
    fn wards_of(&self, side: SideId) -> impl Iterator<Item = &Ship> {
        wards(self, side).map(|ward| &self.state.ships[ward.piece])
    }

    /// Whether an objective needs a ship alive, and there are others to do the fighting.
    pub(super) fn is_sheltered(&self, index: PieceId) -> bool {
        let side = self.state.ships[index].side;
        let is_ward = |ship: PieceId| wards(self, side).any(|ward| ward.piece == ship);
        let mut friends = self.setup.teams.allies(side).flat_map(|ally| self.positions(ally));
        is_ward(index) && friends.any(|friend| friend.reach > 0 && !is_ward(friend.ship()))
    }

    /// How many times its points an enemy counts for: more if the battle turns on it, or if it can reach a ward.
    pub(super) fn urgency(&self, index: PieceId, enemy: PieceId) -> f64 {
        let (side, at) = (self.state.ships[index].side, self.state.ships[enemy].at);
        let is_menace = || self.wards_of(side).any(|ward| ward.at.distance(at) <= self.known(enemy).reach);
        if self.is_vital(side, enemy) || is_menace() { self.captaincy(index).vital_ship.to_f64().sqrt() } else { 1.0 }
    }

    /// The nearest ward, or else the middle of the friends that keep formation.
    pub(super) fn station(&self, index: PieceId, friends: &[&Ship]) -> Option<Hex> {
        let ship = &self.state.ships[index];
        let ward = self.wards_of(ship.side).map(|ward| ward.at).min_by_key(|&at| at.distance(ship.at));
        let line = friends.iter().filter(|friend| friend.keeps_station()).map(|friend| friend.at);
        ward.filter(|&at| at != ship.at).or_else(|| Hex::mean(line)).filter(|_| ship.keeps_station())
    }

    /// Whether a ward should wait for its friends to clear the way, which it does while there is time to spare.
    pub(super) fn should_hang_back(&self, index: PieceId) -> bool {
        let ship = &self.state.ships[index];
        let Some(place) = destination(self, index).map(|it| it.place).filter(|_| self.is_sheltered(index)) else {
            return false;
        };
        let goal = Hex::from(place.at);
        let Some(course) = self.voyage(index, goal, place.within) else { return false };
        let end = ship.at.ahead(course.heading, course.hexes);
        let deadlines = wards(self, ship.side).filter(|ward| ward.piece == index).filter_map(|ward| ward.by_turn);
        let turns_left = deadlines.fold(self.setup.rules.battle.max_turns, i32::min) - self.state.core.turn;
        let journey = ship.stats().move_cost * (ship.at.distance(goal) - place.within);
        end.distance(goal) > place.within
            && self.threats_to(ship.side, end).next().is_some()
            && journey * 2 < ship.full_pool() * (turns_left - 1)
    }

    /// Counts a turn in which a side did too little harm to destroy its enemies in time, and takes back one in which
    /// it did enough.
    pub(crate) fn take_stock(&mut self, side: SideId) {
        let left: Fixed = self.contacts(side).map(|(enemy, _)| self.reported_structure(side, enemy)).sum();
        let (before, turn) = (self.state.stances[side], self.state.core.turn);
        let (harm, turns_left) = (before.enemy_structure - left, self.setup.rules.battle.max_turns + 1 - turn);
        let is_on_course = turn == 1 || (harm.is_positive() && harm * turns_left >= left);
        let lull = if is_on_course { before.lull.saturating_sub(1) } else { before.lull.saturating_add(1) };
        let most = 4 * self.setup.sides[side].helm.captain.patience as u16;
        self.state.stances[side] = Stance::after(lull.min(most), left);
    }

    /// The turns since a ship's side ran out of patience, this one included.
    fn impatience(&self, index: PieceId) -> i32 {
        (i32::from(self.state.stances[self.state.ships[index].side].lull) + 1 - self.captaincy(index).patience).max(0)
    }

    /// How much a ship still minds danger.
    pub(super) fn calm(&self, index: PieceId) -> f64 {
        let turns = f64::from(self.impatience(index));
        1.0 / (1.0 + turns * turns)
    }

    /// The way round the terrain to an enemy, for a ship that no single move gives a line of fire, or that is out of
    /// both patience and range.
    pub(super) fn way_in(&self, index: PieceId, enemy: Hex, has_line: bool) -> Option<Course> {
        let ship = &self.state.ships[index];
        let is_held_off = self.impatience(index) > 1 && ship.at.distance(enemy) > ship.derived.reach;
        let range =
            if has_line { ship.derived.reach } else { ship.derived.preferred_range.min(ship.derived.reach) }.max(1);
        if (has_line && !is_held_off) || self.is_sheltered(index) {
            return None;
        }
        let fits = |hex| hex != enemy && self.setup.chart.is_visible(hex, enemy);
        Some(Course { reason: "detour", ..self.follow_leg(index, self.way_round(index, enemy, range, fits)?)? })
    }

    /// A fleet that has long found no enemy visits each quarter of the map in turn.
    pub(super) fn patrol(&self, index: PieceId) -> Option<Course> {
        let (chart, ship) = (&self.setup.chart, &self.state.ships[index]);
        if self.impatience(index) <= self.captaincy(index).patience || self.is_sheltered(index) {
            return None;
        }
        let stage = self.state.core.turn / (chart.width.max(chart.height) / 2 / SEARCH_SPEED + 1);
        let (east, south) = [(1, 1), (1, -1), (-1, -1), (-1, 1)][stage as usize % 4];
        let r = south * chart.height / 4;
        let course = self.voyage(index, Hex::new(east * chart.width / 4 - r / 2, r), 2);
        Some(Course { reason: "search", ..course.unwrap_or(Course { facing: ship.facing, ..Course::new("search") }) })
    }
}
