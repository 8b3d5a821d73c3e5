//! Which way a ship should face.

use battle::PieceId;
use battle::board::{Direction, Hex};
use content::number::Fixed;

use crate::Battle;
use crate::face::{Face, PerFace};

impl Battle {
    /// The facing at `at` that brings the most unfired weapons to bear on a target, while showing
    /// the least of any broken shield. Ties go to the smallest turn from `facing`.
    pub(crate) fn best_heading(
        &self,
        index: PieceId,
        (at, facing): (Hex, Direction),
        target: Hex,
        minds_exposure: bool,
    ) -> Direction {
        let (ship, rules) = (&self.state.ships[index], &self.doctrine(index).heading);
        let Some(bearing) = at.bearing(target) else { return facing };
        if let Some(face) = ship.derived.advice.face.and_then(Face::numbered) {
            return bearing.turned(-face.offset());
        }
        let mut unfired = PerFace::<Fixed>::default();
        for (_, mount, state) in ship.working_mounts().filter(|(.., state)| !state.has_fired) {
            Face::ALL.into_iter().filter(|&face| mount.arc[face]).for_each(|face| unfired[face] += state.fire_weight);
        }
        let has_holes = minds_exposure && ship.derived.hole.0.iter().any(|hole| hole.is_positive());
        let threats = if has_holes { self.threats(index, at) } else { [Fixed::ZERO; 6] };
        let total: Fixed = threats.into_iter().sum();
        let score = |facing: Direction| {
            let face = Face::toward(facing, Some(bearing));
            let mut score = unfired[face];
            if !ship.is_shield_down(face) {
                score += rules.live_shield_bonus;
            }
            if face == Face::BOW {
                score += rules.bow_bonus;
            }
            if total.is_positive() {
                let shown =
                    |from: i32| threats[from as usize] * ship.derived.hole[Face::toward(facing, Some(from.into()))];
                score -= rules.defence_weight * ship.derived.largest_battery * (0..6).map(shown).sum::<Fixed>() / total;
            }
            score
        };
        Direction::TURNS
            .into_iter()
            .map(|turn| facing.turned(turn))
            .min_by_key(|&facing| -score(facing))
            .unwrap_or(facing)
    }

    /// The batteries that could reach a ship at `at`, by the direction they lie in.
    fn threats(&self, index: PieceId, at: Hex) -> [Fixed; 6] {
        let mut threats = [Fixed::ZERO; 6];
        for enemy in self.threats_to(self.state.ships[index].side, at) {
            if let Some(bearing) = at.bearing(enemy.at) {
                threats[bearing.index()] += self.battery_at(enemy.ship(), at);
            }
        }
        threats
    }

    /// The battery that an enemy is known to point at a hex. Nothing, beyond its reach.
    pub(super) fn battery_at(&self, enemy: PieceId, at: Hex) -> Fixed {
        let (ship, known) = (&self.state.ships[enemy], self.known(enemy));
        if ship.at.distance(at) <= known.reach { known.battery[ship.face_toward(at)] } else { Fixed::ZERO }
    }
}
