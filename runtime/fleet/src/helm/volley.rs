//! What a ship can expect of firing from a place.

use battle::PieceId;
use content::number::Fixed;

use crate::Battle;
use crate::face::Face;
use crate::kinds::WeaponKind;

/// The shots of the ready mounts that bear on a target.
#[derive(Clone, Copy, Default)]
pub struct Volley {
    /// The power that it takes at full strength.
    pub cost: Fixed,
    /// The damage of as much as can be paid for, times the faces of the die that hit.
    pub worth: Fixed,
    /// Whether the ship has not moved this turn, and a beam is in the furthest of its bands.
    pub is_parked: bool,
}

impl Battle {
    /// Launchers are paid first, and beams have what is left of `power`.
    pub(crate) fn volley(&self, index: PieceId, range: i32, face: Face, mut power: Fixed) -> Volley {
        let (ship, rules) = (&self.state.ships[index], &self.setup.rules.to_hit);
        let mut volley = Volley::default();
        for is_beam in [false, true] {
            let is_next = |kind| (kind == WeaponKind::Beam) == is_beam;
            for (_, mount) in ship.ready_mounts().filter(|(_, mount)| mount.arc[face] && is_next(mount.kind)) {
                let Some(band) = mount.band(range) else { continue };
                volley.cost += mount.power;
                volley.is_parked |= ship.hexes_moved == 0 && is_beam && band.to == mount.range;
                if power < mount.least_power() {
                    continue;
                }
                let spent = mount.power.min(power);
                power -= spent;
                let damage = band.damage + if is_beam { spent } else { mount.damage };
                let faces_that_hit = match mount.kind {
                    WeaponKind::Missile => rules.die.into(),
                    _ => (band.to_hit + (rules.die + 1 - rules.needed).into()).clamp(Fixed::ZERO, rules.die.into()),
                };
                volley.worth += damage.max(Fixed::ZERO) * faces_that_hit;
            }
        }
        volley
    }
}
