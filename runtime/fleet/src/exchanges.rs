//! What a ship can expect to do to each enemy, and each enemy to it. The real rules are run, so specials count.

use battle::{Datum, Dice, EngineBattle, PieceId, RawEvent, SideId};
use content::diagnostic::Outcome;
use content::number::Fixed;

use super::Battle;
use super::planning::ShipPlan;

/// How often a salvo is fired, each time with other dice.
const SAMPLES: u32 = 24;

/// One ship and one enemy, if neither moves again.
#[derive(Clone, Debug, PartialEq)]
pub struct Exchange {
    /// The enemy's id.
    pub enemy: String,
    /// In hexes.
    pub range: i32,
    /// `None` if the ship cannot fire at it.
    pub dealt: Option<Salvo>,
    /// `None` if it cannot fire at the ship.
    pub taken: Option<Salvo>,
}

/// All that one ship can fire at another in a turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Salvo {
    pub shots: u32,
    /// That one of them hits, on average, from 0 to 1.
    pub chance: f64,
    /// The structure that the target loses, on average.
    pub damage: f64,
    /// The chance that it is destroyed.
    pub destroyed: f64,
    /// The name of the face that it shows.
    pub face: &'static str,
}

/// For a shot, or for a missile that has come to its target.
fn chance_to_hit(event: &RawEvent) -> Option<f64> {
    let value = |key: &str| event.values.iter().find(|(name, _)| name == key).map(|(_, value)| value);
    let number = |key| value(key).and_then(Datum::number).map(Fixed::to_f64);
    match event.kind {
        "shot" => {
            Some(((number("die")? + 1.0 - number("needed")? + number("modifier")?) / number("die")?).clamp(0.0, 1.0))
        }
        "arrival" => Some(f64::from(value("hit")?.is_true())),
        _ => None,
    }
}

impl Battle {
    /// With each enemy that the side knows of, the nearest first, from where the plan has the ship first stop to fire.
    pub fn exchanges(&self, side: SideId, id: &str, plan: &ShipPlan) -> Outcome<Vec<Exchange>> {
        battle::unheard(|| {
            let (mut known, index) = self.about_to_fly(side, id, plan)?;
            let mut has_stopped = false;
            for round in 1..=self.setup.rules.battle.rounds_per_turn {
                let mut after = known.clone();
                let leg = after.leg(index, round)?;
                has_stopped = leg.from == leg.to || !leg.fired.is_empty();
                if has_stopped {
                    break;
                }
                known = after;
            }
            known.state.missiles.clear();
            let mut marks: Vec<_> = known.known_positions(side).map(|enemy| known.mark(index, enemy.ship())).collect();
            marks.sort_by_key(|mark| mark.order());
            let exchange = |mark: super::fire::FireTarget| {
                Ok(Exchange {
                    enemy: known.id_of(mark.ship.into()),
                    range: mark.range,
                    dealt: if has_stopped { known.salvo(index, mark.ship)? } else { None },
                    taken: known.salvo(mark.ship, index)?,
                })
            };
            marks.into_iter().map(exchange).collect()
        })
    }

    fn salvo(&self, index: PieceId, target: PieceId) -> Outcome<Option<Salvo>> {
        let face = self.mark(index, target).shown.name();
        let (mut salvo, mut shots) = (Salvo { shots: 0, chance: 0.0, damage: 0.0, destroyed: 0.0, face }, 0_u32);
        for sample in 0..SAMPLES {
            let mut copy = self.clone();
            copy.state.core.dice = Dice::of(content::number::digest(&sample.to_le_bytes()));
            battle::begin_command();
            if !copy.fire_on(index, Some(target))? {
                return Ok(None);
            }
            copy.land_missiles()?;
            let chances: Vec<f64> = copy.journal.events.iter().filter_map(chance_to_hit).collect();
            let (before, after) = (&self.state.ships[target], &copy.state.ships[target]);
            shots += chances.len() as u32;
            salvo.shots = salvo.shots.max(chances.len() as u32);
            salvo.chance += chances.iter().sum::<f64>();
            salvo.damage += (before.structure() - after.structure()).to_f64();
            salvo.destroyed += f64::from(!after.is_alive);
        }
        let [damage, destroyed] = [salvo.damage, salvo.destroyed].map(|sum| sum / f64::from(SAMPLES));
        Ok(Some(Salvo { chance: salvo.chance / f64::from(shots.max(1)), damage, destroyed, ..salvo }))
    }
}
