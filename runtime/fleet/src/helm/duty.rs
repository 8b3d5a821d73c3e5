//! Standing orders: what a player's ship does, turn after turn, until it is told otherwise.

use battle::board::Hex;
use battle::{EngineBattle, PieceId, refuse};
use content::Json;
use content::diagnostic::Outcome;
use serde::{Deserialize, Serialize};

use crate::Battle;
use crate::fire::FireTarget;
use crate::movement::Course;
use crate::orders::Orders;

/// The key of a standing order among a ship's orders.
pub const KEY: &str = "standing";
/// In hexes: the most that a range or a pace may be.
pub const FURTHEST: i32 = 1000;
/// How near an escort keeps, in hexes.
const STATION: i32 = 2;

/// A standing order. `Ship` is how it names a ship.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Duty<Ship = String> {
    /// Stay, turn the guns on the enemy, and fire.
    Hold,
    /// Make for short range, and fire on the way.
    Close,
    /// Fight at this many hexes.
    KeepRange(i32),
    /// Stay beside a friend.
    Escort(Ship),
    /// Go to a hex, by at most `pace` hexes a turn, and then hold.
    Go { to: [i32; 2], pace: i32 },
    /// Stay, and spend nothing on guns.
    HoldFire,
    /// Do as the computer would.
    Helm,
}

impl<Ship> Duty<Ship> {
    /// The same, with its ship named in another way.
    pub(crate) fn naming<Other>(self, name: impl FnOnce(Ship) -> Outcome<Other>) -> Outcome<Duty<Other>> {
        Ok(match self {
            Self::Hold => Duty::Hold,
            Self::Close => Duty::Close,
            Self::KeepRange(range) => Duty::KeepRange(range),
            Self::Escort(ship) => Duty::Escort(name(ship)?),
            Self::Go { to, pace } => Duty::Go { to, pace },
            Self::HoldFire => Duty::HoldFire,
            Self::Helm => Duty::Helm,
        })
    }
}

impl Battle {
    pub(crate) fn read_duty(&self, index: PieceId, json: &Json) -> Outcome<Duty<PieceId>> {
        let Ok(duty) = Duty::<String>::deserialize(json) else {
            let help = "write `hold`, `close`, `hold-fire`, `helm`, `{keep-range: HEXES}`, `{escort: SHIP}` or \
                        `{go: {to: [Q, R], pace: HEXES}}`";
            return refuse(format!("`{KEY}` cannot be `{json}`"), Some(help.into()));
        };
        let side = self.side_of(index);
        match duty.naming(|id| self.read_piece(side, &id.into()))? {
            Duty::KeepRange(hexes) | Duty::Go { pace: hexes, .. } if !(1..=FURTHEST).contains(&hexes) => {
                refuse(format!("a range or a pace in `{KEY}` must be from 1 to {FURTHEST}, not {hexes}"), None)
            }
            duty @ Duty::Go { to, .. } => self.read_hex(&to.as_slice().into(), "to").map(|_| duty),
            Duty::Escort(ward) if ward == index || self.setup.teams.is_enemy(side, self.side_of(ward)) => {
                refuse("a ship can escort only another ship of its side or of an ally", None)
            }
            duty => Ok(duty),
        }
    }

    /// What a ship's orders leave for the next turn. A standing order lasts while somebody holds the side.
    pub(crate) fn lasting_orders(&self, index: PieceId) -> Option<Box<Orders>> {
        let ship = &self.state.ships[index];
        let orders = ship.orders.as_ref().filter(|_| ship.is_alive && self.state.core.is_held(ship.side))?;
        let duty = match orders.duty.clone()? {
            Duty::Go { to, .. } if ship.at == Hex::from(to) => Duty::Hold,
            Duty::Escort(ward) if self.ward_at(index, ward).is_none() => Duty::Hold,
            duty => duty,
        };
        let (target, is_helms) = (self.ordered_target(index), duty == Duty::Helm);
        Some(Box::new(Orders { duty: Some(duty), target, reserve: orders.reserve, is_helms, ..Orders::default() }))
    }

    /// The target of a ship's orders, while that is a living enemy in sight.
    pub(crate) fn ordered_target(&self, index: PieceId) -> Option<PieceId> {
        let target = self.state.ships[index].orders.as_ref()?.target?;
        self.known_positions(self.side_of(index)).any(|enemy| enemy.ship() == target).then_some(target)
    }

    fn ward_at(&self, index: PieceId, ward: PieceId) -> Option<Hex> {
        let ward = &self.state.ships[ward];
        (ward.is_alive && !self.setup.teams.is_enemy(ward.side, self.side_of(index))).then_some(ward.at)
    }

    /// One action under a standing order. The last of a turn goes to the guns, if they bear.
    pub(crate) fn do_duty(&mut self, index: PieceId, duty: Duty<PieceId>) -> Outcome<()> {
        let ship = &self.state.ships[index];
        let target = self.ordered_target(index).map(|enemy| self.mark(index, enemy));
        let target = target.or_else(|| self.steering_target(index));
        let to_range = |range| target.map(|target| self.course_to_range(index, target, range));
        let course = match duty {
            Duty::Helm => return self.helm(index),
            Duty::HoldFire => return Ok(()),
            Duty::Hold => None,
            Duty::Close => {
                let range = (ship.derived.preferred_range / 2).max(1);
                to_range(target.map_or(range, |target| range.min(target.range.max(1))))
            }
            Duty::KeepRange(range) => to_range(range),
            Duty::Escort(ward) => {
                let is_behind = |at: &Hex| ship.at.distance(*at) > STATION * if self.can_fire(index) { 2 } else { 1 };
                self.ward_at(index, ward).filter(is_behind).and_then(|at| self.voyage(index, at, STATION))
            }
            Duty::Go { to, pace } => {
                let left = pace.saturating_sub(ship.hexes_moved);
                let course = (left > 0 && ship.at != Hex::from(to)).then(|| self.voyage(index, to.into(), 0)).flatten();
                course.map(|course| Course { hexes: course.hexes.min(left), ..course })
            }
        };
        let is_moving =
            course.is_some_and(|course| course.hexes > 0) && !(self.is_last_round() && self.can_fire(index));
        if !is_moving && self.fire(index)? {
            return Ok(());
        }
        match course.or_else(|| target.map(|target| self.turn_on(index, target))) {
            Some(course) => self.travel_blind(index, Course { reason: "ordered", ..course }),
            None => Ok(()),
        }
    }

    /// A turn on the spot, toward the heading that best brings the guns to bear.
    pub(super) fn turn_on(&self, index: PieceId, target: FireTarget) -> Course {
        let ship = &self.state.ships[index];
        let heading = self.best_heading(index, (ship.at, ship.facing), self.state.ships[target.ship].at, true);
        let facing = ship.facing.toward(heading, ship.stats().turn_rate);
        Course { heading: facing, facing, ..Course::new("hold") }
    }
}
