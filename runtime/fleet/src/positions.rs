//! The living ships in short lists that are quick to search, as every action looks at all of them.

use battle::board::Hex;
use battle::{EngineBattle, PieceId, SideId};
use content::number::Fixed;

use super::Battle;
use super::ship::Ship;

/// What searches need of a ship.
#[derive(Clone, Copy)]
pub struct ShipPosition {
    pub at: Hex,
    index: u32,
    /// As its enemy knows it.
    pub reach: i32,
    /// To the side in whose list it is.
    is_known: bool,
    pub has_screen: bool,
    pub keeps_station: bool,
}

impl ShipPosition {
    pub fn ship(&self) -> PieceId {
        PieceId(self.index as usize)
    }
}

/// It follows from the state.
#[derive(Clone, Default)]
pub struct Positions {
    /// For each side, its own ships and then those of all its enemies, each in canonical order.
    sides: Vec<(Vec<ShipPosition>, Vec<ShipPosition>)>,
    /// For each ship, the damage of the missiles that are flying at it.
    pub incoming: Vec<Fixed>,
}

impl Battle {
    fn position(&self, index: PieceId) -> ShipPosition {
        let ship = &self.state.ships[index];
        ShipPosition {
            at: ship.at,
            index: index.0 as u32,
            reach: self.known(index).reach,
            is_known: true,
            has_screen: ship.stats().screen > 0,
            keeps_station: ship.keeps_station(),
        }
    }

    /// Makes the plot anew.
    pub(super) fn lay_plot(&mut self) {
        let mut sides = std::mem::take(&mut self.plot.sides);
        sides.resize_with(self.sides().len(), Default::default);
        sides.iter_mut().flat_map(|(own, enemies)| [own, enemies]).for_each(Vec::clear);
        for (index, ship) in self.living() {
            let position = self.position(index);
            sides[ship.side].0.push(position);
            for side in self.sides().filter(|&side| self.setup.teams.is_enemy(side, ship.side)) {
                sides[side].1.push(ShipPosition { is_known: ship.rating_of(side).is_some(), ..position });
            }
        }
        self.plot = Positions { sides, incoming: vec![Fixed::ZERO; self.state.ships.len()] };
        self.state.missiles.iter().for_each(|missile| self.plot.incoming[missile.target] += missile.damage);
    }

    /// Brings the plot up to date after one ship has moved, changed or been destroyed.
    pub(super) fn replot(&mut self, index: PieceId) {
        let (position, ship) = (self.position(index), &self.state.ships[index]);
        for (side, (own, enemies)) in SideId::each(&mut self.plot.sides) {
            let (list, is_known) = match () {
                () if side == ship.side => (own, true),
                () if self.setup.teams.is_enemy(side, ship.side) => (enemies, ship.rating_of(side).is_some()),
                () => continue,
            };
            match list.binary_search_by_key(&index, ShipPosition::ship) {
                Ok(place) if ship.is_alive => list[place] = ShipPosition { is_known, ..position },
                Ok(place) => drop(list.remove(place)),
                Err(_) if ship.is_alive => return self.lay_plot(),
                Err(_) => {}
            }
        }
    }

    /// The living ships of a side.
    pub(super) fn positions(&self, side: SideId) -> &[ShipPosition] {
        &self.plot.sides[side].0
    }

    /// The living enemies of a side, known or not.
    pub(super) fn enemy_positions(&self, side: SideId) -> &[ShipPosition] {
        &self.plot.sides[side].1
    }

    /// The living enemies that a side knows of.
    pub(super) fn known_positions(&self, side: SideId) -> impl Iterator<Item = &ShipPosition> {
        self.enemy_positions(side).iter().filter(|position| position.is_known)
    }

    pub(super) fn fleet(&self, side: SideId) -> impl Iterator<Item = (PieceId, &Ship)> {
        self.positions(side).iter().map(|position| (position.ship(), &self.state.ships[position.ship()]))
    }

    pub(super) fn contacts(&self, side: SideId) -> impl Iterator<Item = (PieceId, &Ship)> {
        self.known_positions(side).map(|position| (position.ship(), &self.state.ships[position.ship()]))
    }

    /// The living ships of a side and of its allies within range of a hex.
    pub(super) fn friends_near(&self, side: SideId, at: Hex, range: i32) -> impl Iterator<Item = (PieceId, &Ship)> {
        let friends = self.setup.teams.allies(side).flat_map(|ally| self.positions(ally));
        let near = friends.filter(move |position| position.at.distance(at) <= range);
        near.map(|position| (position.ship(), &self.state.ships[position.ship()]))
    }

    /// The range from a hex to the nearest enemy that a side knows of.
    pub(super) fn nearest_range(&self, side: SideId, at: Hex) -> Option<i32> {
        let range = |position: &ShipPosition| if position.is_known { position.at.distance(at) } else { i32::MAX };
        self.enemy_positions(side).iter().map(range).min().filter(|&range| range < i32::MAX)
    }

    /// The enemies that a side knows of, no more than `slack` further from a hex than the nearest.
    pub(super) fn nearest_contacts(&self, side: SideId, at: Hex, slack: i32) -> impl Iterator<Item = &ShipPosition> {
        let furthest = self.nearest_range(side, at).map_or(-1, |nearest| nearest + slack);
        self.known_positions(side).filter(move |position| position.at.distance(at) <= furthest)
    }

    /// The enemies that a side knows to have a hex within their reach.
    pub(super) fn threats_to(&self, side: SideId, at: Hex) -> impl Iterator<Item = &ShipPosition> {
        self.known_positions(side).filter(move |position| position.at.distance(at) <= position.reach)
    }
}
