//! Which ships the enemy knows of.

use battle::EngineBattle;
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

    /// A wreck stays as well known as it was.
    pub(super) fn update_contacts(&mut self) {
        for index in 0..self.state.ships.len() {
            let ship = &self.state.ships[index];
            self.state.ships[index].seen_with = match () {
                () if !ship.is_alive => ship.seen_with,
                () if ship.has(Status::Hidden) => None,
                () if !self.is_sensing_finite() => Some(i32::MAX),
                () => self
                    .living()
                    .filter(|(_, watcher)| watcher.side != ship.side && self.sees(watcher, ship))
                    .map(|(_, watcher)| watcher.stats().sensors)
                    .max(),
            };
        }
        self.lay_plot();
    }

    /// A ship's weapons and shields as its enemy knows them.
    pub(super) fn known(&self, index: usize) -> &Derived {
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

    /// How inviting a face of a ship looks to its enemy.
    pub(super) fn softness(&self, index: usize, face: Face) -> Fixed {
        self.known(index).softness[face]
    }

    /// The share of a ship's structure that its enemy can tell it has at the most, and that in words.
    pub(super) fn report(&self, index: usize) -> (Fixed, &'static str) {
        let (ship, rules) = (&self.state.ships[index], &self.setup.rules.sensing);
        let parts = |count: i32| (ship.structure() * count).div_ceil(ship.design.structure);
        phrase(match ship.seen_with.unwrap_or(0) {
            _ if ship.structure() >= ship.design.structure => (Fixed::ONE, "intact"),
            rating if rating >= rules.tenths_from => (Fixed::percent(10 * parts(10)), "damaged"),
            rating if rating >= rules.quarters_from => match parts(4) {
                1 => (Fixed::percent(25), "critical"),
                2 => (Fixed::percent(50), "above a quarter"),
                _ => (Fixed::ONE, "above half"),
            },
            _ => (Fixed::ONE, "damaged"),
        })
    }

    /// A ship's structure as its enemy knows it.
    pub(super) fn reported_structure(&self, index: usize) -> Fixed {
        let ship = &self.state.ships[index];
        if self.is_sensing_finite() { ship.design.structure * self.report(index).0 } else { ship.structure() }
    }

    /// With finite sensing, keeps the last event from a ship's enemy, whose sensors tell it less than that.
    pub(super) fn keep_from_enemy(&mut self, index: usize) {
        self.keep_to(self.state.ships[index].side, self.is_sensing_finite());
    }

    /// After a ship's step or its loss, which change no contact while sensing is open.
    pub(super) fn track(&mut self, index: usize) {
        if self.is_sensing_finite() { self.update_contacts() } else { self.replot(index) }
    }
}
