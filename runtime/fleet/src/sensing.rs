//! What each side knows of its enemies. Allies know the same.

use battle::{EngineBattle, MOST_SIDES, PieceId, SideId};
use content::diagnostic::phrase;
use content::number::Fixed;

use super::Battle;
use super::effects::Status;
use super::face::Face;
use super::kinds::SensingMode;
use super::ship::{Derived, Ship};

impl Battle {
    pub(super) fn is_sensing_finite(&self) -> bool {
        self.setup.rules.sensing.mode == SensingMode::Finite
    }

    /// Whether range and terrain let one ship see another, hidden or not.
    pub(super) fn sees(&self, watcher: &Ship, other: &Ship) -> bool {
        let is_near = || {
            self.setup
                .sensor_radius(watcher.stats().sensors)
                .is_some_and(|radius| watcher.at.distance(other.at) <= radius)
        };
        !self.is_sensing_finite() || (is_near() && self.setup.chart.is_visible(watcher.at, other.at))
    }

    pub(super) fn is_known_to(&self, side: SideId, ship: &Ship) -> bool {
        !self.setup.teams.is_enemy(side, ship.side) || ship.rating_of(side).is_some()
    }

    /// The sides that do not know of a ship, as a bit for each.
    pub(super) fn unaware_of(&self, index: PieceId) -> u32 {
        self.sides().filter(|&side| !self.is_known_to(side, &self.state.ships[index])).map(|side| 1 << side.0).sum()
    }

    /// A wreck stays as well known as it was.
    pub(super) fn update_contacts(&mut self) {
        for index in self.pieces() {
            let ship = &self.state.ships[index];
            let contacts = match () {
                () if !ship.is_alive => continue,
                () if ship.has(Status::Hidden) => (None, Vec::new()),
                () if !self.is_sensing_finite() && ship.derived.hidden_from == 0 => (Some(i32::MAX), Vec::new()),
                () => self.contacts_on(ship),
            };
            let ship = &mut self.state.ships[index];
            (ship.seen_with, ship.seen_less) = contacts;
        }
        self.lay_plot();
    }

    /// The best sensor rating that any enemy has on a ship, and the enemy sides that have less.
    fn contacts_on(&self, ship: &Ship) -> (Option<i32>, Vec<(SideId, Option<i32>)>) {
        let (teams, mut ratings) = (&self.setup.teams, [None; MOST_SIDES]);
        for (_, watcher) in self.living() {
            if teams.is_enemy(watcher.side, ship.side) && self.sees(watcher, ship) {
                let rating = &mut ratings[teams.first(watcher.side)];
                *rating = Some(watcher.stats().sensors).max(*rating);
            }
        }
        for side in self.sides().filter(|&side| teams.is_enemy(side, ship.side)) {
            let rating = &mut ratings[teams.first(side)];
            *rating = if self.is_sensing_finite() { *rating } else { Some(i32::MAX) }
                .filter(|_| ship.derived.hidden_from & teams.mask(side) == 0);
        }
        let best = ratings.into_iter().max().flatten();
        let enemies = self.sides().filter(|&side| teams.is_enemy(side, ship.side));
        (best, enemies.map(|side| (side, ratings[teams.first(side)])).filter(|&(_, rating)| rating < best).collect())
    }

    /// A ship's weapons and shields as its enemy knows them.
    pub(super) fn known(&self, index: PieceId) -> &Derived {
        let ship = &self.state.ships[index];
        if !self.is_sensing_finite() {
            return &ship.derived;
        }
        ship.design.as_built.get_or_init(|| {
            let mut new = Ship::new(
                ship.id.clone(),
                ship.name.clone(),
                ship.kind.clone(),
                ship.builder,
                Default::default(),
                ship.design.clone(),
            );
            new.reckon(&self.setup);
            new.derived
        })
    }

    /// How inviting a face of a ship looks to an enemy ship, by the doctrine of that enemy.
    pub(super) fn softness(&self, attacker: PieceId, index: PieceId, face: Face) -> Fixed {
        let weak_arcs = &self.doctrine(attacker).weak_arcs;
        self.known(index).hole[face]
            + match face {
                Face::STERN => weak_arcs.rear_bonus,
                _ if face.is_beside_stern() => weak_arcs.flank_bonus,
                _ => Fixed::ZERO,
            }
    }

    /// The share of a ship's structure that an enemy side can tell it has at the most, and that in words.
    pub(super) fn report(&self, side: SideId, index: PieceId) -> (Fixed, &'static str) {
        let (ship, rules) = (&self.state.ships[index], &self.setup.rules.sensing);
        let parts = |count: i32| (ship.structure() * count).div_ceil(ship.stats().structure);
        phrase(match ship.rating_of(side).unwrap_or(0) {
            _ if ship.structure() >= ship.stats().structure => (Fixed::ONE, "intact"),
            rating if rating >= rules.tenths_from => (Fixed::percent(10 * parts(10)), "damaged"),
            rating if rating >= rules.quarters_from => match parts(4) {
                1 => (Fixed::percent(25), "critical"),
                2 => (Fixed::percent(50), "above a quarter"),
                _ => (Fixed::ONE, "above half"),
            },
            _ => (Fixed::ONE, "damaged"),
        })
    }

    /// A ship's structure as an enemy side knows it.
    pub(super) fn reported_structure(&self, side: SideId, index: PieceId) -> Fixed {
        let ship = &self.state.ships[index];
        if self.is_sensing_finite() {
            ship.design.stats.structure * self.report(side, index).0
        } else {
            ship.structure()
        }
    }

    /// With finite sensing, keeps the last event from a ship's enemies, whose sensors tell them less than that.
    pub(super) fn keep_from_enemy(&mut self, index: PieceId) {
        self.keep_to(self.state.ships[index].side, self.is_sensing_finite());
    }

    /// After a ship's step or its loss, which change no contact while sensing is open.
    pub(super) fn track(&mut self, index: PieceId) {
        if self.is_sensing_finite() { self.update_contacts() } else { self.replot(index) }
    }
}
