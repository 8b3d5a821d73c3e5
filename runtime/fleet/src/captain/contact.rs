//! An enemy ship, as far as a side knows it. With finite sensing that is its place, its design and a report of its
//! structure, and the rest is taken to be as it was built.

use battle::board::Hex;
use battle::{PieceId, SideId};
use content::number::Fixed;

use super::{share, through};
use crate::Battle;
use crate::design::MountDesign;
use crate::face::{Face, PerFace};
use crate::kinds::{WeaponKind, Weights};
use crate::missiles::Missile;
use crate::ship::{Derived, Ship};

pub struct Contact<'a> {
    pub index: PieceId,
    pub at: Hex,
    ship: &'a Ship,
    pub known: &'a Derived,
    is_plain: bool,
    pub structure: f64,
    pub pool: f64,
    pub full_pool: f64,
}

/// The damage that a ship can expect to do at each range, if it may close first.
pub struct Reach(Vec<f64>);

impl Battle {
    pub(super) fn contact(&self, side: SideId, index: PieceId) -> Contact<'_> {
        let (ship, known, is_plain) = (&self.state.ships[index], self.known(index), !self.is_sensing_finite());
        let as_built = ship.design.core_power * ship.design.cores + known.stats.power;
        let (pool, full_pool) = if is_plain { (ship.pool, ship.full_pool()) } else { (as_built / 2.into(), as_built) };
        let structure = self.reported_structure(side, index).to_f64();
        Contact {
            index,
            at: ship.at,
            ship,
            known,
            is_plain,
            structure,
            pool: pool.to_f64(),
            full_pool: full_pool.to_f64(),
        }
    }

    /// The missiles that a side knows to be flying at a ship.
    pub(super) fn tracked_missiles(&self, side: SideId, target: PieceId) -> impl Iterator<Item = &Missile> {
        let missiles = if self.plot.incoming[target].is_positive() { &self.state.missiles[..] } else { &[] };
        missiles.iter().filter(move |missile| {
            missile.target == target && self.is_known_to(side, &self.state.ships[missile.launcher])
        })
    }

    /// The chance that a missile gets past the point defence that a side knows an enemy to have.
    pub(super) fn leakage(&self, side: SideId, enemy: PieceId) -> f64 {
        let ship = &self.state.ships[enemy];
        let near = self.friends_near(ship.side, ship.at, self.setup.rules.point_defence.range);
        let known = near.filter(|(_, friend)| self.is_known_to(side, friend));
        let points = known.map(|(friend, _)| i64::from(self.known(friend).stats.point_defence)).sum();
        1.0 - self.interception_chance(points).to_f64()
    }

    /// The damage of a full shot, times its chance to hit with this much added to the roll.
    pub(super) fn expected(&self, mount: &MountDesign, band: &crate::kinds::Band, bonus: f64) -> f64 {
        let rules = &self.setup.rules.to_hit;
        let faces = f64::from(rules.die) + 1.0 - f64::from(rules.needed) + band.to_hit.to_f64() + bonus;
        let chance = if mount.kind == WeaponKind::Missile { 1.0 } else { faces / f64::from(rules.die) };
        (mount.damage + band.damage).to_f64().max(0.0) * chance.clamp(0.0, 1.0)
    }
}

impl Contact<'_> {
    pub fn face_toward(&self, hex: Hex) -> Face {
        self.ship.face_toward(hex)
    }

    /// Its working mounts, each with whether it has yet to fire this turn. A spinal weapon is left out, as the state
    /// of the special that readies it is a secret.
    pub fn mounts(&self) -> impl Iterator<Item = (&MountDesign, bool)> + Clone {
        let is_loaded = if self.is_plain { self.ship.magazine() } else { self.ship.design.magazine } > 0;
        let mounts = self.ship.design.mounts.iter().zip(&self.ship.mounts);
        mounts
            .filter(move |(mount, state)| match mount.kind {
                _ if self.is_plain && state.is_lost => false,
                WeaponKind::Beam => true,
                WeaponKind::Missile => is_loaded,
                WeaponKind::Spinal => false,
            })
            .map(|(mount, state)| (mount, !(self.is_plain && state.has_fired)))
    }

    /// What is taken off a roll to hit it.
    pub fn evasion(&self, battle: &Battle) -> f64 {
        if self.is_plain { battle.evasion(self.index) } else { self.known.stats.evasion }.to_f64()
    }

    /// The most that a face stops in a round, and what is left of that in this one.
    pub fn cap(&self, battle: &Battle, face: Face) -> (f64, f64) {
        if self.known.hole[face] == Fixed::ONE || battle.setup.chart.disables_shields(self.at) {
            return (0.0, 0.0);
        }
        let (cap, used) = (self.known.stats.shield_cap, if self.is_plain { self.ship.absorbed[face] } else { 0 });
        (cap.into(), (cap - used).max(0).into())
    }
}

/// The damage that shields can stop with some power.
pub fn stoppable(power: f64, derived: &Derived) -> f64 {
    power.max(0.0) / derived.stats.shield_cost.to_f64().max(0.001)
}

/// The face through which most of a ship's guns bear.
pub fn broadside(derived: &Derived) -> Face {
    Face::ALL.into_iter().find(|&face| derived.battery[face] == derived.largest_battery).unwrap_or(Face::BOW)
}

/// For each face, the share of its best volley that a ship could fire that way, as far as it is `ready` to turn.
pub fn bearing_shares(derived: &Derived, ready: Fixed) -> PerFace<f64> {
    let (largest, ready) = (derived.largest_battery.to_f64().max(0.001), share(ready));
    let (shares, rate) =
        (derived.battery.0.map(|it| it.to_f64() / largest), derived.stats.turn_rate.clamp(0, 3) as usize);
    PerFace(std::array::from_fn(|face| {
        let turned = (0..=2 * rate).map(|turn| shares[(face + 6 - rate + turn) % 6]).fold(0.0, f64::max);
        shares[face] * (1.0 - ready) + turned * ready
    }))
}

/// What one point of a ship's structure is worth, when it has this much left.
pub fn worth_of_damage(ship: &Ship, left: f64, weights: &Weights) -> f64 {
    let finish = share(weights.finish);
    f64::from(ship.design.points.max(1))
        / (ship.design.stats.structure.to_f64() * (1.0 - finish) + left * finish).max(0.001)
}

/// What more missiles add to those that are already `flying` at a shield.
pub fn added_by(missiles: f64, flying: f64, shield: f64) -> f64 {
    if missiles > 0.0 { through(missiles + flying, shield) - through(flying, shield) } else { 0.0 }
}

impl Reach {
    /// Of some mounts and the power for them, as far as `furthest`. Each hex of closing leaves `kept` of the volley.
    pub fn of<'a>(
        battle: &Battle,
        mounts: impl Iterator<Item = &'a MountDesign>,
        (power, bonus): (f64, f64),
        kept: f64,
        furthest: i32,
    ) -> Self {
        let (mut damage, mut cost) = (Vec::new(), 0.0);
        for mount in mounts {
            damage.resize(furthest as usize + 1, 0.0);
            cost += mount.power.to_f64();
            let mut ranges = damage.iter_mut();
            let mut from = 0;
            for band in &mount.bands {
                let expected = battle.expected(mount, band, bonus);
                ranges.by_ref().take((band.to + 1 - from).max(0) as usize).for_each(|sum| *sum += expected);
                from = from.max(band.to + 1);
            }
        }
        let (paid, mut nearer) = (if cost > power { power.max(0.0) / cost } else { 1.0 }, 0.0);
        for sum in &mut damage {
            nearer = f64::max(*sum * paid, nearer * kept);
            *sum = nearer;
        }
        Self(damage)
    }

    pub fn at(&self, range: i32) -> f64 {
        self.0.get(range as usize).copied().unwrap_or(0.0)
    }
}
