//! What one ship stands to gain and lose in a hex, from the enemies and friends that are nearest to it.

use battle::PieceId;
use battle::board::{Direction, Hex};
use content::number::Fixed;

use super::contact::{Contact, Reach, bearing_shares, broadside, stoppable, worth_of_damage};
use super::gunnery::Prey;
use super::through;
use crate::Battle;
use crate::effects::Status;
use crate::face::{Face, PerFace};
use crate::kinds::{WeaponKind, Weights};
use crate::positions::ShipPosition;
use crate::ship::{Derived, Ship};

/// In hexes. No move is longer.
pub const LONGEST_RUN: i32 = 24;

/// What an enemy could do to the ship.
struct Threat {
    /// In what is left of this turn.
    beams: Reach,
    missiles: Reach,
    bearing: PerFace<f64>,
    next_turn: Reach,
    bearing_next_turn: PerFace<f64>,
    /// How strongly the ship's friends draw its fire.
    decoys: f64,
    /// What a point of that fire would cost them.
    spared: f64,
}

pub struct Outlook<'a> {
    pub battle: &'a Battle,
    pub index: PieceId,
    pub ship: &'a Ship,
    pub weights: &'a Weights,
    pub prey: Vec<Prey<'a>>,
    threats: Vec<Threat>,
    friends: Vec<&'a Ship>,
    /// Of a point of each one's structure.
    friends_worth: Vec<f64>,
    /// Where it should keep near.
    station: Option<Hex>,
    /// What it could do next turn.
    promise: Reach,
    bearing: PerFace<f64>,
    pub tenderness: PerFace<f64>,
    /// Of a point of its own structure, as far as it minds danger.
    worth: f64,
    /// 1 until it is out of patience, and then less and less.
    pub calm: f64,
    is_sheltered: bool,
    /// How much a point of point defence matters. Nothing, where no enemy has missiles.
    umbrella: f64,
    /// The damage of the missiles that are flying at it, by the direction that they come from.
    flying: [f64; 6],
}

/// A hex, for a ship that has come there. Each array is by the direction from it.
#[derive(Default)]
pub struct Prospect {
    /// The damage that may come this turn.
    fire: [f64; 6],
    fire_next_turn: [f64; 6],
    /// The worth of what it could do next turn, with its best battery.
    targets: [f64; 6],
    /// The worth of its place in the fleet and of its range.
    place: f64,
    has_shields: bool,
}

/// The damage that may come to a ship that faces one way, on faces with shields and without.
#[derive(Clone, Copy, Default)]
pub struct Exposure {
    pub shielded: f64,
    bare: f64,
    tenderness: f64,
}

/// How strongly a ship draws the fire of an enemy at this range, whose guns reach so far.
fn lure(range: i32, reach: i32) -> f64 {
    let nearness = 1.0 / (f64::from(range) + f64::from(reach) / 4.0 + 1.0);
    (nearness * nearness) * (nearness * nearness)
}

/// The share of a volley that is left for each hex that a ship closes first.
fn kept(derived: &Derived, pool: f64, weight: Fixed) -> f64 {
    (1.0 - weight.to_f64() * derived.stats.move_cost.to_f64() / pool.max(0.001)).max(0.0)
}

impl<'a> Outlook<'a> {
    pub fn of(battle: &'a Battle, index: PieceId) -> Self {
        let (ship, rules) = (&battle.state.ships[index], battle.captaincy(index));
        let (weights, crowd) = (&rules.weights, rules.crowd as usize);
        let nearest = |positions: &mut dyn Iterator<Item = &ShipPosition>| {
            let others = positions.filter(|other| other.ship() != index);
            let mut near: Vec<_> = others.map(|other| (ship.at.distance(other.at), other.ship())).collect();
            if near.len() > crowd {
                near.select_nth_unstable(crowd);
                near.truncate(crowd);
            }
            near.sort_unstable();
            near.into_iter().map(|(_, other)| other)
        };
        let friends = nearest(&mut battle.setup.teams.allies(ship.side).flat_map(|ally| battle.positions(ally)));
        let worth = |own: PieceId| {
            let stake = if battle.is_vital(ship.side, own) { rules.vital_ship.to_f64() } else { 1.0 };
            worth_of_damage(&battle.state.ships[own], battle.state.ships[own].structure().to_f64(), weights) * stake
        };
        let (friends, friends_worth): (Vec<&Ship>, _) = friends.map(|it| (&battle.state.ships[it], worth(it))).unzip();
        let prey: Vec<Prey> =
            nearest(&mut battle.known_positions(ship.side)).map(|it| battle.prey(index, it)).collect();

        let (pool, face) = (ship.full_pool().to_f64(), broadside(&ship.derived));
        let guns = ship.working_mounts().filter(|(_, mount, state)| mount.arc[face] && !state.is_held);
        let kept = if ship.has(Status::Immobile) { 0.0 } else { kept(&ship.derived, pool, weights.closing) };
        let furthest = prey.last().map_or(0, |last| ship.at.distance(last.contact.at)) + LONGEST_RUN;
        let promise =
            Reach::of(battle, guns.map(|(_, mount, _)| mount), (pool, ship.stats().to_hit.to_f64()), kept, furthest);
        let mut flying = [0.0; 6];
        for missile in battle.tracked_missiles(ship.side, index) {
            flying[missile.approach.unwrap_or(ship.facing).index()] += missile.damage.to_f64();
        }
        let is_sheltered = battle.is_sheltered(index);
        let calm = if is_sheltered { 1.0 } else { battle.calm(index) };
        let has_missiles = |prey: &Prey| prey.contact.mounts().any(|(mount, _)| mount.kind == WeaponKind::Missile);
        let chance = battle.setup.rules.point_defence.chance_per_point.to_f64();
        let umbrella = if prey.iter().any(has_missiles) { chance * calm } else { 0.0 };
        let mut outlook = Self {
            battle,
            index,
            ship,
            weights,
            threats: Vec::new(),
            station: battle.station(index, &friends),
            friends,
            friends_worth,
            prey,
            promise,
            bearing: bearing_shares(&ship.derived, weights.turning),
            tenderness: battle.tenderness(weights),
            worth: worth(index) * calm,
            calm,
            is_sheltered,
            umbrella,
            flying,
        };
        outlook.threats = outlook.prey.iter().map(|prey| outlook.threat(&prey.contact)).collect();
        outlook
    }

    /// The rounds of this turn that are still to begin.
    pub fn rounds_left(&self) -> i32 {
        self.battle.setup.rules.battle.rounds_per_turn - self.battle.state.round
    }

    /// What its weights for places are scaled by, so that they count alike for a ship of any size.
    pub fn points(&self) -> f64 {
        self.ship.design.points.max(1).into()
    }

    fn threat(&self, enemy: &Contact) -> Threat {
        let (battle, weights, known) = (self.battle, self.weights, enemy.known);
        let actions = self.rounds_left() + i32::from(battle.state.queue.contains(&enemy.index));
        let (face, furthest) = (broadside(known), self.ship.at.distance(enemy.at) + LONGEST_RUN);
        let guns = enemy.mounts().filter(move |(mount, _)| mount.arc[face]);
        let bonus = (known.stats.to_hit - self.ship.stats().evasion).to_f64();
        let is_mobile = !battle.state.ships[enemy.index].design.is_immobile;
        let kept = |pool, may_move| if may_move && is_mobile { kept(known, pool, weights.enemy_closing) } else { 0.0 };
        let this_turn = |kind| {
            let ready = guns.clone().filter(|&(mount, is_ready)| is_ready && mount.kind == kind && actions > 0);
            Reach::of(
                battle,
                ready.map(|(mount, _)| mount),
                (enemy.pool, bonus),
                kept(enemy.pool, actions > 1),
                furthest,
            )
        };
        let (all, pool) = (guns.clone().map(|(mount, _)| mount), enemy.full_pool);
        let lures = self.friends.iter().map(|friend| lure(friend.at.distance(enemy.at), known.reach));
        let (decoys, spared) = lures
            .zip(&self.friends_worth)
            .fold((0.0, 0.0), |sums, (lure, worth)| (sums.0 + lure, sums.1 + lure * worth));
        Threat {
            beams: this_turn(WeaponKind::Beam),
            missiles: this_turn(WeaponKind::Missile),
            bearing: bearing_shares(known, if actions > 1 { weights.enemy_turning } else { Fixed::ZERO }),
            next_turn: Reach::of(battle, all, (pool, bonus), kept(pool, true), furthest),
            bearing_next_turn: bearing_shares(known, weights.turning),
            decoys: decoys * weights.cover.to_f64(),
            spared: if decoys > 0.0 { spared / decoys * weights.decoy.to_f64() } else { 0.0 },
        }
    }

    /// After a move of so many hexes. `is_open` says which of its prey it has a line of fire to.
    pub fn prospect(&self, at: Hex, hexes: i32, is_open: &[bool]) -> Prospect {
        let (battle, ship, weights, rules) = (self.battle, self.ship, self.weights, &self.battle.setup.rules);
        let near = |range: i32| self.friends.iter().filter(move |friend| friend.at.distance(at) <= range);
        let defence = near(rules.point_defence.range).chain([&ship]).map(|it| i64::from(it.stats().point_defence));
        let leakage = (1.0 - battle.interception_chance(defence.sum()).to_f64()) * weights.enemy_missile.to_f64();
        let pips = ship.hexes_moved.saturating_add(hexes) / rules.to_hit.hexes_moved_per_pip;
        let aim = 1.0 / (1.0 + weights.dodging.to_f64() * 2.0 * f64::from(pips) / f64::from(rules.to_hit.die));
        let mut prospect = Prospect {
            fire: self.flying.map(|damage| damage * leakage),
            place: self.place(at),
            has_shields: !battle.setup.chart.disables_shields(at),
            ..Prospect::default()
        };
        for ((prey, threat), &is_open) in self.prey.iter().zip(&self.threats).zip(is_open) {
            let (enemy, range) = (&prey.contact, at.distance(prey.contact.at));
            let (way, shown) = (at.bearing(enemy.at).unwrap_or(ship.facing).index(), enemy.face_toward(at));
            let lure = lure(range, enemy.known.reach);
            // By next turn, either ship may have found a line of fire.
            let (now, then) = if is_open { (1.0, 1.0) } else { (0.0, 0.5) };
            let drawn = lure / (lure + threat.decoys);
            let fire = threat.beams.at(range) * aim + threat.missiles.at(range) * leakage;
            let fire = now * drawn * fire * threat.bearing[shown];
            let next_turn = then * drawn * threat.next_turn.at(range) * threat.bearing_next_turn[shown];
            prospect.fire[way] += fire;
            prospect.fire_next_turn[way] += next_turn;
            prospect.place +=
                threat.spared * (fire * weights.caution.to_f64() + next_turn * weights.foresight.to_f64());
            let guard = prey.guard(battle, shown, &self.tenderness);
            let damage = through(self.promise.at(range), guard.cap * weights.shield_next_turn.to_f64());
            prospect.targets[way] = prospect.targets[way].max(then * damage * guard.tenderness * prey.worth);
        }
        prospect
    }

    fn place(&self, at: Hex) -> f64 {
        let (ship, weights, rules) = (self.ship, self.weights, &self.battle.setup.rules);
        let range_from = |hex: Hex| self.prey.iter().map(|prey| hex.distance(prey.contact.at)).min().unwrap_or(0);
        let (range, preferred) = (range_from(at), ship.derived.preferred_range);
        let mut cost = match ship.derived.advice.range {
            _ if self.is_sheltered => 0.0,
            Some(_) => weights.advice.to_f64() * f64::from((range - preferred).abs()),
            None => weights.approach.to_f64() * f64::from((range - preferred).max(0)) / self.calm,
        };
        if let Some(station) = self.station {
            let (strayed, ahead) = (f64::from(at.distance(station)), f64::from((range_from(station) - range).max(0)));
            cost += (weights.huddle.to_f64() * strayed + weights.line.to_f64() * ahead) * self.calm;
        }
        let mut worth = -cost * self.points() / f64::from(ship.derived.reach.max(preferred).max(1));
        for friend in &self.friends {
            let distance = at.distance(friend.at);
            let points = f64::from(friend.design.points.max(1));
            if distance <= rules.point_defence.range {
                let given = f64::from(ship.stats().point_defence) * points;
                let taken = f64::from(friend.stats().point_defence) * self.points();
                worth += weights.point_defence.to_f64() * (given + taken) * self.umbrella;
            }
            if distance <= rules.detonation.radius {
                worth -= weights.blast.to_f64() * (points + self.points()) / f64::from(distance.max(1));
            }
        }
        worth
    }

    fn exposed_to(&self, fire: &[f64; 6], facing: Direction, has_shields: bool) -> Exposure {
        let mut exposure = Exposure::default();
        for (way, &damage) in fire.iter().enumerate().filter(|(_, damage)| **damage > 0.0) {
            let face = Face::toward(facing, Some((way as i32).into()));
            let is_shielded = has_shields && !self.ship.is_shield_down(face);
            *(if is_shielded { &mut exposure.shielded } else { &mut exposure.bare }) += damage;
            exposure.tenderness += damage * self.tenderness[face];
        }
        Exposure { tenderness: exposure.tenderness / (exposure.shielded + exposure.bare).max(0.001), ..exposure }
    }

    pub fn exposure(&self, prospect: &Prospect, facing: Direction) -> Exposure {
        self.exposed_to(&prospect.fire, facing, prospect.has_shields)
    }

    fn harm(&self, exposure: Exposure, caps: Fixed, power: f64) -> f64 {
        let cap = f64::from(self.ship.stats().shield_cap) * caps.to_f64();
        let shield = cap.min(stoppable(power, &self.ship.derived) * self.weights.own_power.to_f64());
        (exposure.bare + through(exposure.shielded, shield)) * exposure.tenderness * self.worth
    }

    /// The cost of this turn's fire, with so much power left for shields.
    pub fn danger(&self, exposure: Exposure, power: f64) -> f64 {
        self.harm(exposure, self.weights.own_cap, power) * self.weights.caution.to_f64()
    }

    /// The worth of ending the turn there.
    pub fn standing(&self, prospect: &Prospect, facing: Direction) -> f64 {
        let target = |way: i32| prospect.targets[way as usize] * self.bearing[Face::toward(facing, Some(way.into()))];
        let exposure = self.exposed_to(&prospect.fire_next_turn, facing, prospect.has_shields);
        let harm = self.harm(exposure, self.weights.own_cap_next_turn, self.ship.full_pool().to_f64());
        let promise = (0..6).map(target).fold(0.0, f64::max);
        prospect.place + promise * self.weights.promise.to_f64() - harm * self.weights.foresight.to_f64()
    }

    pub fn lines_from(&self, at: Hex) -> Vec<bool> {
        let is_barred = |enemy: Hex| enemy == at && self.battle.setup.rules.battle.same_hex_no_fire;
        let is_open = |enemy: Hex| !is_barred(enemy) && self.battle.setup.chart.is_visible(at, enemy);
        self.prey.iter().map(|prey| is_open(prey.contact.at)).collect()
    }

    /// The share of its power to keep for shields, which grows with the fire that it may draw.
    pub fn reserve(&self) -> f64 {
        let (ship, weights) = (self.ship, self.weights);
        let fire: f64 = self.prospect(ship.at, 0, &self.lines_from(ship.at)).fire.iter().sum();
        let (cost, cap) = (ship.stats().shield_cost.to_f64(), ship.stats().shield_cap);
        let useful = (fire * weights.alarm.to_f64()).min(f64::from(cap) * f64::from(self.rounds_left())) * cost;
        let damaged = 1.0 - ship.structure().to_f64() / ship.stats().structure.to_f64();
        let most = weights.reserve.to_f64()
            + weights.reserve_cheap.to_f64() * (1.0 - cost).max(0.0)
            + weights.reserve_damaged.to_f64() * damaged;
        (useful / ship.pool.to_f64().max(0.001)).min(most).min(0.9) * self.calm
    }
}
