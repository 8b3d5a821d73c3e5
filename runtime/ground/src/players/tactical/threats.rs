//! What the enemy could do next turn to one unit, wherever it stands.

use battle::board::Cell;
use battle::sentences::Slot;
use battle::{InstanceId, Owner, PieceId, Subject};
use content::diagnostic::Outcome;

use crate::clash::{Clash, Combatant};
use crate::effects::Status;
use crate::hooks::Hook;
use crate::players::planner::{MoveEnd, Planner};
use crate::players::strikes::{QUERIES, REACTIONS, Strike};
use crate::survey::Survey;
use crate::unit::{Post, Used};

/// Only this many enemies are reckoned with, the nearest first.
const MOST_THREATS: usize = 16;
/// What an enemy's own losses take off the harm that it threatens.
const DETERRENCE: f64 = 0.6;
/// How much more a second attacker does, for the support of the first.
const SUPPORT: f64 = 1.3;
/// The rules are asked about this many of the cells from which one enemy might attack one cell.
const MOST_ASKED: usize = 12;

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
    setting: Option<Setting>,
    is_direct: bool,
    is_surrounded: bool,
}

/// What else decides it, where a special has a say.
#[derive(Clone, Copy, PartialEq)]
struct Setting {
    ground: u16,
    owner: u8,
    range: i32,
    cell: Option<Cell>,
}

struct Threat {
    enemy: PieceId,
    /// Where it can go and still attack.
    survey: Survey,
    reach: i32,
    /// How likely it is to pick this unit, of those that it can get at.
    attention: f64,
    /// How many like it are in its cell.
    count: usize,
    /// Whether a special has a say in its attack on this unit.
    is_special: bool,
    /// Whether some unit gives a bonus to others, so that no two cells are alike.
    is_local: bool,
    /// Whether only playing the attack can show what comes of it.
    is_played: bool,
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
        let mut enemies = [&planner.enemies[..], &planner.remembered].concat();
        enemies.retain(|&enemy| slack(enemy) <= radius && planner.is_armed_for(enemy, unit));
        enemies.sort_by_cached_key(|&enemy| slack(enemy));
        let mut stacks: Vec<(PieceId, usize)> = Vec::new();
        for enemy in enemies {
            match stacks.iter().position(|&(first, _)| planner.are_twins(first, enemy)) {
                Some(stack) => stacks[stack].1 += 1,
                None if stacks.len() < MOST_THREATS => stacks.push((enemy, 1)),
                None => break,
            }
        }
        // Where it is now, it will no longer be in their way.
        let post = planner.battle.unit(unit).post;
        planner.shift(unit, |unit| unit.post = Post::Gone);
        let threats = stacks.into_iter().map(|(enemy, count)| Threat::new(planner, enemy, count, unit)).collect();
        planner.shift(unit, |unit| unit.post = post);
        let stake = planner.battle.passengers(unit).chain([unit]).map(|unit| planner.battle.present_worth(unit)).sum();
        Self { unit, stake, threats }
    }

    /// What part of the unit a loss of value is.
    pub fn share(&self, harm: f64) -> f64 {
        harm / self.stake.max(1.0)
    }

    /// The value that the unit stands to lose in a cell, having made `strike` if there is one.
    pub fn at(&mut self, planner: &mut Planner, cell: Cell, strike: Option<&Strike>) -> f64 {
        let (mut approaches, mut posts) = ([None; MOST_THREATS], [None; MOST_THREATS]);
        for ((approach, post), threat) in approaches.iter_mut().zip(&mut posts).zip(&self.threats) {
            *approach = threat.approach(planner, self.unit, cell);
            if threat.is_special {
                *post = threat.post(planner, self.unit, cell);
                *approach = post.map(|from| match *approach {
                    _ if planner.battle.grid().distance(from, cell) > 1 => Approach::FromAfar,
                    Some(Approach::Alongside(faces)) => Approach::Alongside(faces),
                    _ => Approach::Alongside(0),
                });
            }
        }
        if approaches.iter().all(Option::is_none) {
            return 0.0;
        }
        let (shelter, may_be_surrounded) = (planner.shelter(self.unit, cell), closes_in(planner, cell, &approaches));
        let (mut worst, mut sum) = (0.0_f64, 0.0);
        let near = self.threats.iter_mut().zip(approaches).zip(posts).filter(|((_, approach), _)| approach.is_some());
        for ((threat, approach), post) in near {
            let tile = planner.battle.field.tiles[cell];
            let setting = post.map(|from| Setting {
                ground: tile.ground,
                owner: tile.owner,
                range: planner.battle.grid().distance(from, cell),
                cell: (threat.is_local && !threat.is_played).then_some(cell),
            });
            let is_direct = matches!(approach, Some(Approach::Alongside(_)));
            let shelter =
                shelter + if is_direct { 0 } else { planner.battle.cover(self.unit, cell, planner.at(threat.enemy)) };
            let left = strike.filter(|strike| strike.target == threat.enemy).map_or(1.0, |it| 1.0 - it.dealt.share);
            // The ring is not closed until the second attack, so it counts for half.
            let mut harm_if = |is_surrounded| {
                threat.harm(
                    planner,
                    self.unit,
                    post.map(|from| [from, cell]),
                    Case { shelter, setting, is_direct, is_surrounded },
                )
            };
            let open = harm_if(false);
            let ringed = if is_direct && may_be_surrounded { harm_if(true) } else { open };
            let harm = (open + ringed) / 2.0 * left * threat.attention;
            (worst, sum) = (worst.max(harm), sum + harm * threat.count as f64);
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
    fn new(planner: &Planner, enemy: PieceId, count: usize, unit: PieceId) -> Self {
        let points = if planner.battle.unit(enemy).has(Status::MoveOrFire) { 0 } else { planner.movement(enemy) };
        let (battle, pair) = (&planner.battle, Subject::Pair(enemy, unit));
        let is_heard = |&hook: &Hook| battle::is_heard(battle, hook as usize, pair);
        // Of one that is out of sight it knows only the specials that all of its type have.
        let has_specials = !battle.setup.type_attachments[battle.unit(enemy).derived.design].is_empty();
        let is_played = REACTIONS.iter().any(is_heard) || (has_specials && !battle.unit(enemy).is_alive());
        let bonuses =
            || battle.wiring.slot(Slot::Fought).iter().filter(|it| !battle.state.core.instances[it.instance].is_silent);
        let is_aura = |instance: InstanceId| matches!(battle.state.core.instances[instance].owner, Owner::Piece(_));
        let is_special = is_played
            || QUERIES.iter().any(is_heard)
            || bonuses().any(|it| it.only.is_none_or(|only| only == enemy || only == unit))
            || [enemy, unit].into_iter().any(|it| !battle.unit(it).effects.is_empty() || battle.has_attacks(it));
        let survey = battle.survey(enemy, points);
        let (reach, is_local) = (planner.reach(enemy), bonuses().any(|it| it.only.is_none() && is_aura(it.instance)));
        let mut threat =
            Self { enemy, survey, reach, attention: 1.0, count, is_special, is_local, is_played, harms: Vec::new() };
        let is_exposed = |&&friend: &&PieceId| {
            planner.battle.unit(friend).is_fielded() && threat.approach(planner, friend, planner.at(friend)).is_some()
        };
        threat.attention = 2.0 / (2.0 + planner.friends.iter().filter(is_exposed).take(4).count() as f64);
        // The longer one has been out of sight, the less likely it is to be there.
        threat.attention /= f64::from(1 + planner.absence(enemy).unwrap_or(0));
        threat
    }

    /// How it can attack a unit in a cell, if it can.
    fn approach(&self, planner: &Planner, unit: PieceId, cell: Cell) -> Option<Approach> {
        let (battle, enemy) = (&planner.battle, planner.battle.unit(self.enemy));
        if planner.distance(self.enemy, cell) > self.reach {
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

    /// A cell from which the rules let it attack a unit in another: from afar if it can, since that is not answered.
    fn post(&self, planner: &mut Planner, unit: PieceId, cell: Cell) -> Option<Cell> {
        (planner.distance(self.enemy, cell) <= self.reach).then_some(())?;
        let (battle, enemy, domain) =
            (&planner.battle, planner.battle.unit(self.enemy), planner.battle.unit(unit).derived.domain);
        let (grid, is_asked) = (battle.grid(), planner.may_be_allowed(self.enemy, unit));
        let is_post = |&from: &Cell| {
            let range = grid.distance(from, cell);
            (enemy.reaches(domain, range) || (is_asked && (1..=enemy.longest_range()).contains(&range)))
                && (from == enemy.at || battle.has_room(self.enemy, from).is_ok())
        };
        let mut posts: Vec<Cell> = self.survey.cells().iter().map(|from| from.at).filter(is_post).collect();
        posts.sort_by_key(|&from| grid.distance(from, cell) <= 1);
        let is_allowed = |&from: &Cell| {
            let ask = |tried: &mut Planner| tried.battle.allows_attack(self.enemy, cell, Some(unit));
            self.staged(planner, unit, [from, cell], ask).unwrap_or(true)
        };
        posts.iter().copied().step_by(posts.len().div_ceil(MOST_ASKED).max(1)).find(is_allowed)
    }

    /// Looks at the position as it would be in its turn, with it in one cell and the unit in another.
    fn staged<T>(
        &self,
        planner: &mut Planner,
        unit: PieceId,
        cells: [Cell; 2],
        look: impl FnOnce(&mut Planner) -> T,
    ) -> T {
        let pair = [self.enemy, unit];
        let before = pair.map(|it| planner.battle.unit(it)).map(|it| (it.at, it.post, it.used));
        for (it, at) in pair.into_iter().zip(cells) {
            planner.shift(it, |it| (it.at, it.post, it.used) = (at, Post::Fielded, Used::default()));
        }
        planner.battle.state.side = planner.battle.unit(self.enemy).side;
        let (queue, is_turn_cut) =
            (planner.battle.state.queue.take(), std::mem::take(&mut planner.battle.state.is_turn_cut));
        let seen = look(planner);
        let state = &mut planner.battle.state;
        (state.side, state.queue, state.is_turn_cut) = (planner.side, queue, is_turn_cut);
        for (it, before) in pair.into_iter().zip(before) {
            planner.shift(it, |it| (it.at, it.post, it.used) = before);
        }
        seen
    }

    /// `cells` are its own and the unit's, if a special has a say.
    fn harm(&mut self, planner: &mut Planner, unit: PieceId, cells: Option<[Cell; 2]>, case: Case) -> f64 {
        let case = Case { is_surrounded: case.is_surrounded && !self.is_played, ..case };
        if let Some(&(_, harm)) = self.harms.iter().find(|(known, _)| *known == case) {
            return harm;
        }
        // A script's mistake is reported when the attack is made.
        let tried =
            cells.and_then(|cells| self.staged(planner, unit, cells, |tried| self.tolls(tried, unit, case)).ok());
        let [taken, dealt] =
            tried.unwrap_or_else(|| tolls_of(planner, self.enemy, unit, self.plain_clash(planner, unit, case)));
        let harm = (taken - DETERRENCE * dealt).max(0.0);
        self.harms.push((case, harm));
        harm
    }

    /// The value that the unit and it lose when it attacks from where it stands.
    fn tolls(&self, planner: &mut Planner, unit: PieceId, case: Case) -> Outcome<[f64; 2]> {
        if self.is_played {
            let (battle, from) = (&planner.battle, MoveEnd::standing(planner.at(self.enemy)));
            let play = || {
                battle.played_out(Strike::unrated(self.enemy, from, unit)).map(|it| [it.dealt.value, it.taken.value])
            };
            return battle.usual_tolls(self.enemy, unit).map_or_else(play, Ok);
        }
        // Who stands beside the two, and what it stands on, cannot be told yet.
        let arms = planner.battle.choose_arms(self.enemy, unit, None)?;
        let mut clash = planner.battle.clash_with(self.enemy, unit, arms);
        clash.attacker.attack -= clash.attacker.support;
        clash.attacker.defence -= clash.attacker.shelter;
        clash.defender.defence -= clash.defender.support;
        clash.is_surrounded = case.is_surrounded;
        let clash = planner.battle.modify_clash(clash)?;
        Ok(tolls_of(planner, self.enemy, unit, clash))
    }

    fn plain_clash(&self, planner: &Planner, unit: PieceId, case: Case) -> Clash {
        let (battle, Case { shelter, is_direct, is_surrounded, .. }) = (&planner.battle, case);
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
        Clash { attacker, defender, is_answered, is_surrounded, ..Clash::default() }.settled(battle)
    }
}

/// The value that the defender and the attacker lose.
fn tolls_of(planner: &Planner, attacker: PieceId, defender: PieceId, clash: Clash) -> [f64; 2] {
    let battle = &planner.battle;
    [battle.toll(defender, clash.attacker.volley).value, battle.toll(attacker, clash.defender.volley).value]
}
