//! What it costs to use an order that cannot be used again at will.

use content::number::Fixed;

use super::trial::{Bench, Trial, rehearsal};
use super::{Rehearse, percent, sign};
use crate::{Datum, PieceId, Thing};

/// How scarce an order is taken to be whose script counts something, or that costs resources.
const UNKNOWN: f64 = 0.6;
/// About how many more chances a piece has to use an order well. More uses than that are not scarce.
const CHANCES: f64 = 6.0;
/// The share of a repair that is counted against it where it would overflow.
const OVERFLOW: f64 = 0.9;

impl<E: Rehearse> Bench<'_, E> {
    /// From 0, where using an order now does nothing to its use later, to 1.
    pub(super) fn scarcity(&self, trial: &Trial<'_, E>) -> f64 {
        let (battle, limits, scene) = (&*self.known, &trial.offer.spec.sentence.limits, trial.offer.scene(&Datum::Nil));
        let chances = CHANCES.min(battle.turns_left().into());
        let by_uses = limits.uses_left(battle, &scene).map(|left| 1.0 - f64::from(left - 1) / chances.max(1.0));
        let cooldown = limits.cooldown.as_ref().map(|turns| f64::from(scene.whole(battle, turns).max(1)));
        let by_cooldown = cooldown.map(|turns| (turns - 1.0) / turns);
        let otherwise = (trial.change.is_remembered || limits.cost.is_some()).then_some(UNKNOWN);
        // What is kept is lost with its piece, and when the battle ends.
        let life = match self.giver {
            _ if battle.turns_left() == 0 => 0.0,
            Thing::Piece(piece) => share_left(battle, piece),
            _ => 1.0,
        };
        life * [by_uses, by_cooldown, otherwise].into_iter().flatten().fold(0.0, f64::max)
    }

    pub(super) fn price(&self, trial: &Trial<'_, E>) -> f64 {
        if trial.is_purchase {
            return 0.0;
        }
        let (scarcity, gain) = (self.scarcity(trial), trial.gain.max(0.0));
        // What is certain, and costs nothing, need only be better.
        let doubt = self.margin() * if trial.change.lingers() { 1.0 } else { 0.1 };
        let overflow = if scarcity > 0.0 && gain > 0.0 { self.overflow(trial).unwrap_or(0.0) } else { 0.0 };
        doubt
            + scarcity
                * (self.scale.ordinary * percent(self.settings.reserve)
                    + gain * (percent(self.settings.thrift) + OVERFLOW * overflow))
    }

    /// For an order that has only made friends whole: how much more it would mend, for each point that it did.
    fn overflow(&self, trial: &Trial<'_, E>) -> Option<f64> {
        let (before, after) = (self.before(trial.way), &*trial.after);
        let mended = |before: &E, after: &E, piece| (after.health(piece).0 - before.health(piece).0).to_f64();
        let is_old = |piece: &PieceId| piece.0 < before.piece_count() && sign(before, self.scale.side, *piece) > 0.0;
        let patients =
            trial.change.touched.iter().copied().filter(is_old).filter(|&it| mended(before, after, it) > 0.0);
        let patient = patients.max_by(|&a, &b| mended(before, after, a).total_cmp(&mended(before, after, b)))?;
        if share_left(after, patient) < 1.0 {
            return None;
        }
        let mut worse = rehearsal(before, 0.5);
        let (left, whole) = before.health(patient);
        let wound = (left - (whole / 4.into()).rounded().max(Fixed::ONE)).max(Fixed::ZERO);
        self.attempt(|| worse.harm(patient, wound, None))?;
        let mut better = worse.clone();
        self.attempt(|| better.give(&trial.order))?;
        Some((mended(&worse, &better, patient) / mended(before, after, patient) - 1.0).max(0.0))
    }
}

fn share_left(battle: &impl Rehearse, piece: PieceId) -> f64 {
    let (left, whole) = battle.health(piece);
    left.to_f64() / whole.to_f64().max(1.0)
}
