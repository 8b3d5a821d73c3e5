//! The attacks that a unit could make this turn, and what each is expected to bring.

use battle::{PieceId, Subject};
use content::diagnostic::Outcome;

use super::planner::{MoveEnd, Planner};
use super::worth::ExpectedLoss;
use crate::Battle;
use crate::act::Act;
use crate::clash::Clash;
use crate::effects::Status;
use crate::hooks::Hook;
use crate::kinds::Player;

/// The hooks that change who may be attacked, or with what figures.
pub const QUERIES: [Hook; 3] = [Hook::CanAttack, Hook::AttackValue, Hook::DefenceValue];
/// The hooks whose effect on an attack only playing it can show.
pub const REACTIONS: [Hook; 3] = [Hook::BeforeAttack, Hook::BeforeLosses, Hook::AfterAttack];
/// How many of a unit's attacks the specials are asked about, and how many of those are played out.
const MOST_ASKED: usize = 96;
const MOST_PLAYED: usize = 4;
/// An attack that is played out is sampled if its dice can fall in more ways than this.
const MOST_BRANCHES: usize = 256;
/// The same, inside one of a search's many trials.
const MOST_BRANCHES_IN_TRIAL: usize = 3;

#[derive(Clone, Copy)]
pub struct Strike {
    pub unit: PieceId,
    pub from: MoveEnd,
    pub target: PieceId,
    pub dealt: ExpectedLoss,
    pub taken: ExpectedLoss,
}

impl Strike {
    pub fn unrated(unit: PieceId, from: MoveEnd, target: PieceId) -> Self {
        Self { unit, from, target, dealt: ExpectedLoss::default(), taken: ExpectedLoss::default() }
    }

    /// The value destroyed, less the value lost.
    pub fn trade(&self) -> f64 {
        self.dealt.value - self.taken.value
    }

    fn with_odds(self, battle: &Battle, clash: &Clash) -> Self {
        let dealt = battle.toll(self.target, clash.attacker.volley);
        Self { dealt, taken: battle.toll(self.unit, clash.defender.volley), ..self }
    }

    fn attack(&self, battle: &Battle) -> Act {
        Act::Attack { unit: self.unit, at: battle.unit(self.target).at, target: Some(self.target) }
    }

    pub fn acts(&self, battle: &Battle) -> Vec<Act> {
        self.from.then(self.unit, Some(self.attack(battle)))
    }

    fn is_heard(&self, battle: &Battle, hooks: &[Hook]) -> bool {
        hooks.iter().any(|&hook| battle::is_heard(battle, hook as usize, Subject::Pair(self.unit, self.target)))
    }
}

impl Planner {
    /// Whether a special may allow an attack that the unit's weapons do not.
    pub fn may_be_allowed(&self, unit: PieceId, target: PieceId) -> bool {
        battle::is_heard(&self.battle, Hook::CanAttack as usize, Subject::Pair(unit, target))
    }

    /// Whether a unit has a weapon for an enemy, at some distance.
    pub fn is_armed_for(&self, unit: PieceId, target: PieceId) -> bool {
        let (piece, domain) = (self.battle.unit(unit), self.battle.unit(target).derived.domain);
        piece.reaches(domain, piece.stats().range[domain as usize].1) || self.may_be_allowed(unit, target)
    }

    /// The enemies that a unit might attack this turn, going by distance alone.
    pub fn quarry(&self, unit: PieceId) -> Vec<PieceId> {
        let reach = if self.battle.may_attack(unit).is_ok() { self.reach(unit) } else { 0 };
        let is_near = |&enemy: &PieceId| self.distance(unit, self.at(enemy)) <= reach && self.is_armed_for(unit, enemy);
        self.enemies.iter().copied().filter(is_near).collect()
    }

    /// The attacks on `quarry` from `stops`, with the odds that they have if no special takes part.
    pub fn plain_strikes(&mut self, unit: PieceId, stops: &[MoveEnd], quarry: &[PieceId]) -> Vec<Strike> {
        let (piece, mut strikes) = (self.battle.unit(unit), Vec::new());
        let (range, stays) = (piece.longest_range(), piece.has(Status::MoveOrFire));
        let points = piece.points_left() - self.battle.rules().activation.attack_cost;
        for &from in stops.iter().filter(|stop| stop.is_stay() || (stop.is_stand() && !stays && stop.cost <= points)) {
            for &target in quarry {
                if (1..=range).contains(&self.distance(target, from.at))
                    && (self.battle.is_in_reach(unit, from.at, target) || self.may_be_allowed(unit, target))
                {
                    strikes.push(self.rated(Strike::unrated(unit, from, target)));
                }
            }
        }
        strikes
    }

    /// An attack with the odds that it has in the position as it now is, if no special takes part.
    pub fn rated(&mut self, strike: Strike) -> Strike {
        let clash = self.with_unit_at(strike.unit, strike.from, |tried| tried.battle.clash(strike.unit, strike.target));
        strike.with_odds(&self.battle, &clash.settled(&self.battle))
    }

    /// The attacks that a unit could make from `stops`, as the specials allow and change them.
    pub fn strikes(&mut self, unit: PieceId, stops: &[MoveEnd]) -> Outcome<Vec<Strike>> {
        let mut strikes = self.plain_strikes(unit, stops, &self.quarry(unit));
        if strikes.iter().any(|strike| strike.is_heard(&self.battle, &QUERIES)) {
            strikes = self.asked_about(ranked(strikes))?;
        }
        if strikes.iter().any(|strike| strike.is_heard(&self.battle, &REACTIONS)) {
            strikes = self.finalists(ranked(strikes))?;
        }
        Ok(strikes)
    }

    fn asked_about(&mut self, strikes: Vec<Strike>) -> Outcome<Vec<Strike>> {
        let ask = |strike: Strike| {
            let Strike { unit, from, target, .. } = strike;
            self.with_unit_at(unit, from, |Self { battle, .. }| {
                let is_allowed = battle.allows_attack(unit, battle.unit(target).at, Some(target))?;
                let clash = is_allowed.then(|| battle.modified_clash(unit, target)).transpose()?;
                Ok(clash.map(|clash| strike.with_odds(battle, &clash)))
            })
        };
        strikes.into_iter().take(MOST_ASKED).map(ask).filter_map(Result::transpose).collect()
    }

    /// Of the attacks that specials react to, only the best on each of a few targets, played out.
    fn finalists(&mut self, strikes: Vec<Strike>) -> Outcome<Vec<Strike>> {
        let (mut kept, mut played) = (Vec::new(), Vec::new());
        let is_same = |planner: &Self, a, b| a == b || (planner.player != Player::Classic && planner.are_twins(a, b));
        for strike in strikes {
            if !strike.is_heard(&self.battle, &REACTIONS) {
                kept.push(strike);
            } else if played.len() < MOST_PLAYED && !played.iter().any(|&it| is_same(self, it, strike.target)) {
                played.push(strike.target);
                kept.push(self.with_unit_at(strike.unit, strike.from, |tried| tried.battle.played_out(strike))?);
            }
        }
        Ok(kept)
    }
}

impl Battle {
    /// An attack from where its unit stands, with what comes of it over every way that the dice can fall.
    pub(super) fn played_out(&self, strike: Strike) -> Outcome<Strike> {
        /// Values are counted in these parts, since outcomes are told apart by whole numbers.
        const PARTS: f64 = 64.0;
        let before = self;
        let tolls = |after: &mut Battle| {
            after.attack(strike.unit, before.unit(strike.target).at, Some(strike.target))?;
            let strength = |unit| after.strength_kept(unit);
            let mut values = [0; 2];
            for (unit, _) in before.living().filter(|(unit, was)| strength(*unit) != was.strength) {
                let lost = before.present_worth(unit) - before.worth_at(unit, strength(unit));
                values[usize::from(!before.is_enemy(before.state.side, unit))] += (lost * PARTS) as i64;
            }
            Ok([(strength(strike.target), values[0]), (strength(strike.unit), values[1])])
        };
        let most = if before.field.is_trial { MOST_BRANCHES_IN_TRIAL } else { MOST_BRANCHES };
        let (outcomes, _) = battle::branches_up_to(most, before, tolls)?;
        battle::begin_command();
        let [dealt, taken] = [(0, strike.target), (1, strike.unit)].map(|(place, unit)| {
            let strength = f64::from(before.unit(unit).strength.max(1));
            outcomes.iter().fold(ExpectedLoss::default(), |sum, (outcome, chance)| ExpectedLoss {
                share: sum.share + chance * (1.0 - f64::from(outcome[place].0) / strength),
                value: sum.value + chance * outcome[place].1 as f64 / PARTS,
            })
        });
        Ok(Strike { dealt, taken, ..strike })
    }
}

/// The best trade first.
pub fn ranked(mut strikes: Vec<Strike>) -> Vec<Strike> {
    strikes.sort_by(|a, b| b.trade().total_cmp(&a.trade()));
    strikes
}
