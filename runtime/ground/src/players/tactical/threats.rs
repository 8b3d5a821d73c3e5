//! What the enemy could do next turn to one unit, wherever it stands.

use battle::PieceId;
use battle::board::Cell;

use crate::clash::{Clash, Combatant};
use crate::effects::Status;
use crate::players::planner::Planner;
use crate::players::strikes::Strike;
use crate::survey::Survey;
use crate::unit::Post;

/// Only this many enemies are reckoned with, the nearest first.
const MOST_THREATS: usize = 16;
/// What an enemy's own losses take off the harm that it threatens.
const DETERRENCE: f64 = 0.6;
/// How much more a second attacker does, for the support of the first.
const SUPPORT: f64 = 1.3;

/// How an enemy can get at a cell.
#[derive(Clone, Copy)]
enum Approach {
    FromAfar,
    /// With a bit for each of the cells around it that it can attack from.
    Alongside(u8),
}

/// What decides the harm that one enemy does.
#[derive(Clone, Copy, PartialEq)]
struct Case {
    shelter: i32,
    is_direct: bool,
    is_surrounded: bool,
}

struct Threat {
    enemy: PieceId,
    /// Where it can go and still attack.
    survey: Survey,
    /// How likely it is to pick this unit, of those that it can get at.
    attention: f64,
    /// As far as they have been worked out.
    harms: Vec<(Case, f64)>,
}

pub struct Threats {
    unit: PieceId,
    /// What it is worth, with its passengers.
    stake: f64,
    threats: Vec<Threat>,
}

impl Threats {
    /// For a unit that will end its turn within `radius` of where it is.
    pub fn to(planner: &mut Planner, unit: PieceId, radius: i32) -> Self {
        let slack = |enemy: PieceId| planner.distance(unit, planner.at(enemy)) - planner.reach(enemy);
        let mut enemies = planner.enemies.clone();
        enemies.retain(|&enemy| slack(enemy) <= radius && planner.is_armed_for(enemy, unit));
        enemies.sort_by_key(|&enemy| slack(enemy));
        enemies.truncate(MOST_THREATS);
        // Where it is now, it will no longer be in their way.
        let post = planner.battle.unit(unit).post;
        planner.shift(unit, |unit| unit.post = Post::Gone);
        let threats = enemies.into_iter().map(|enemy| Threat::new(planner, enemy)).collect();
        planner.shift(unit, |unit| unit.post = post);
        let stake = planner.battle.passengers(unit).chain([unit]).map(|unit| planner.battle.present_worth(unit)).sum();
        Self { unit, stake, threats }
    }

    /// The value that the unit stands to lose in a cell, having made `strike` if there is one.
    pub fn at(&mut self, planner: &Planner, cell: Cell, strike: Option<&Strike>) -> f64 {
        let mut approaches = [None; MOST_THREATS];
        for (approach, threat) in approaches.iter_mut().zip(&self.threats) {
            *approach = threat.approach(planner, self.unit, cell);
        }
        let (shelter, may_be_surrounded) = (planner.shelter(self.unit, cell), closes_in(planner, cell, &approaches));
        let (mut worst, mut sum) = (0.0_f64, 0.0);
        for (threat, approach) in self.threats.iter_mut().zip(approaches).filter(|(_, approach)| approach.is_some()) {
            let is_direct = matches!(approach, Some(Approach::Alongside(_)));
            let shelter =
                shelter + if is_direct { 0 } else { planner.battle.cover(self.unit, cell, planner.at(threat.enemy)) };
            let left = strike.filter(|strike| strike.target == threat.enemy).map_or(1.0, |it| 1.0 - it.dealt.share);
            // The ring is not closed until the second attack, so it counts for half.
            let [open, ringed] = [false, is_direct && may_be_surrounded]
                .map(|is_surrounded| threat.harm(planner, self.unit, Case { shelter, is_direct, is_surrounded }));
            let harm = (open + ringed) / 2.0 * left * threat.attention;
            (worst, sum) = (worst.max(harm), sum + harm);
        }
        let harm = worst + (sum - worst) * SUPPORT;
        // However many there are, the unit can be lost only once.
        if harm > 0.0 { harm * self.stake / (self.stake + harm / 2.0).max(harm) } else { 0.0 }
    }
}

/// Whether two enemies could stand on opposite sides of a cell. The edge of the map is never closed.
fn closes_in(planner: &Planner, cell: Cell, approaches: &[Option<Approach>]) -> bool {
    let grid = planner.battle.grid();
    let half = grid.around(cell).count() / 2;
    let mut faces = approaches.iter().filter_map(|approach| match approach {
        Some(Approach::Alongside(faces)) => Some(u16::from(*faces)),
        _ => None,
    });
    let mut earlier = 0;
    let is_opposed = |faces: u16| {
        let is_opposed = earlier & (faces << half | faces >> half) != 0;
        earlier |= faces;
        is_opposed
    };
    faces.any(is_opposed) && grid.around(cell).all(|next| grid.contains(next))
}

impl Threat {
    fn new(planner: &Planner, enemy: PieceId) -> Self {
        let points = if planner.battle.unit(enemy).has(Status::MoveOrFire) { 0 } else { planner.movement(enemy) };
        let mut threat =
            Self { enemy, survey: planner.battle.survey(enemy, points), attention: 1.0, harms: Vec::new() };
        let is_exposed = |&&friend: &&PieceId| {
            planner.battle.unit(friend).is_fielded() && threat.approach(planner, friend, planner.at(friend)).is_some()
        };
        threat.attention = 2.0 / (2.0 + planner.friends.iter().filter(is_exposed).take(4).count() as f64);
        threat
    }

    /// How it can attack a unit in a cell, if it can.
    fn approach(&self, planner: &Planner, unit: PieceId, cell: Cell) -> Option<Approach> {
        let (battle, enemy) = (&planner.battle, planner.battle.unit(self.enemy));
        if planner.distance(self.enemy, cell) > planner.reach(self.enemy) {
            return None;
        }
        let (grid, domain) = (battle.grid(), battle.unit(unit).derived.domain);
        let is_free = |from: Cell| from == enemy.at || battle.has_room(self.enemy, from).is_ok();
        let is_shot = |from: Cell| {
            let range = grid.distance(from, cell);
            range > 1
                && enemy.reaches(domain, range)
                && is_free(from)
                && battle.has_shot(self.enemy, from, domain, cell)
        };
        if enemy.stats().range[domain as usize].1 > 1 && self.survey.cells().iter().any(|from| is_shot(from.at)) {
            return Some(Approach::FromAfar);
        }
        let is_reached = |from: Cell| self.survey.cost(from).is_some() && is_free(from);
        let faces = grid.around(cell).fold(0, |faces, from| faces << 1 | u8::from(is_reached(from)));
        (faces != 0 && enemy.reaches(domain, 1)).then_some(Approach::Alongside(faces))
    }

    fn harm(&mut self, planner: &Planner, unit: PieceId, case: Case) -> f64 {
        let (battle, Case { shelter, is_direct, is_surrounded }) = (&planner.battle, case);
        if let Some(&(_, harm)) = self.harms.iter().find(|(known, _)| *known == case) {
            return harm;
        }
        let party = |index: PieceId, other: PieceId, shelter: i32| {
            let piece = battle.unit(index);
            Combatant {
                attack: piece.attack_on(battle.unit(other).derived.domain).into(),
                defence: (piece.stats().defence + shelter).into(),
                strength: piece.strength,
                skill: battle.rules().experience.multiplier(piece.experience),
                ..Combatant::default()
            }
        };
        let (rules, domain) = (&battle.rules().combat, battle.unit(self.enemy).derived.domain);
        let is_answered = is_direct && rules.counterattacks && battle.unit(unit).reaches(domain, 1);
        let (attacker, defender) = (party(self.enemy, unit, 0), party(unit, self.enemy, shelter));
        let clash = Clash { attacker, defender, is_answered, is_surrounded, ..Clash::default() }.settled(battle);
        let taken = battle.toll(unit, clash.attacker.volley).value;
        let harm = (taken - DETERRENCE * battle.toll(self.enemy, clash.defender.volley).value).max(0.0);
        self.harms.push((case, harm));
        harm
    }
}
