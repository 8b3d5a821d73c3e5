//! The arithmetic of an attack, before any roll. It changes nothing.

use battle::board::Cell;
use battle::sentences::{InFight, in_fight_with};
use battle::{Arms, AttackId, PieceId, SideId};
use content::number::{Fixed, narrow};

use super::Battle;
use super::effects::Stat;
use super::kinds::{Combat, Domain};
use super::unit::Unit;

/// One of the two units.
#[derive(Clone, Copy, Default)]
pub struct Combatant {
    pub unit: PieceId,
    /// The attack that it uses, if it has several.
    pub with: Option<AttackId>,
    /// Whether specials may change the damage that it deals or takes.
    pub is_changed: bool,
    /// Against the other's domain; for a defender that does not fire back, 0.
    pub base_attack: i64,
    /// To the attacker's attack, or the defender's defence.
    pub support: i64,
    /// What its terrain adds to its defence.
    pub shelter: i64,
    /// What the terrain beside it does.
    pub cover: i64,
    pub attack: i64,
    pub defence: i64,
    /// Its damage on a roll of 10.
    pub volley: i64,
    pub strength: i32,
    /// Whether it fires as one, whatever its strength.
    pub is_single: bool,
    /// What its experience makes of its damage, in percent.
    pub skill: i64,
}

#[derive(Clone, Copy, Default)]
pub struct Clash {
    pub attacker: Combatant,
    pub defender: Combatant,
    pub range: i32,
    pub is_surrounded: bool,
    pub is_answered: bool,
}

impl Combatant {
    /// Its figures in a fight with another.
    #[inline]
    pub fn figures<'a>(&self, battle: &'a Battle, other: &Self) -> InFight<'a, Battle> {
        in_fight_with(battle, self.unit, Some(other.unit), None, [self.with, other.with])
    }

    /// Its volley at another, before any change to damage.
    #[inline]
    pub fn plain_volley(&self, other: &Self) -> i64 {
        self.attack * (100 - other.defence).max(0) / 100 * self.skill / 100 * i64::from(self.firers())
    }

    #[inline]
    pub fn firers(&self) -> i32 {
        if self.is_single { 1 } else { self.strength }
    }
}

impl Clash {
    pub fn arms(&self) -> Arms {
        [self.attacker.with, self.defender.with]
    }

    /// Halves a surrounded defender, caps all four figures and works out the volleys.
    #[inline]
    pub fn settled(mut self, battle: &Battle) -> Self {
        let rules = &battle.rules().combat;
        if self.is_surrounded {
            self.defender.attack /= i64::from(rules.surround_divisor);
            self.defender.defence /= i64::from(rules.surround_divisor);
        }
        for party in [&mut self.attacker, &mut self.defender] {
            party.attack = party.attack.clamp(0, rules.cap.into());
            party.defence = party.defence.clamp(0, rules.cap.into());
            party.is_single = !rules.strength_multiplies;
        }
        let volley = |firer: &Combatant, other: &Combatant| match firer.plain_volley(other) {
            plain if plain > 0 && (firer.is_changed || other.is_changed) => {
                let each = Fixed::from(rules.damage_per_loss);
                let dealt = firer.figures(battle, other).figure(&[Stat::Damage], Fixed::whole(plain) / each);
                let taken = other.figures(battle, firer).figure(&[Stat::DamageTaken], dealt);
                if taken == Fixed::whole(plain) / each { plain } else { (taken * each).round().max(0) }
            }
            plain => plain,
        };
        self.attacker.volley = volley(&self.attacker, &self.defender);
        self.defender.volley = if self.is_answered { volley(&self.defender, &self.attacker) } else { 0 };
        self
    }
}

/// What a volley does on a roll, which is in tenths.
#[inline]
pub fn damage(volley: i64, roll: i32) -> i64 {
    volley.saturating_mul(roll.into()) / 10
}

/// The strength that damage takes. A unit's last point has no cushion, so any damage takes it.
#[inline]
pub fn loss(rules: &Combat, strength: i32, damage: i64) -> i32 {
    let each = i64::from(rules.damage_per_loss);
    let pool = each * i64::from(strength) + if strength > 1 { rules.cushion.into() } else { 0 };
    strength - ((pool - damage).max(0) / each).min(strength.into()) as i32
}

impl Battle {
    /// The other fielded friends of `unit` that touch a cell.
    pub(super) fn supporters(&self, unit: PieceId, beside: Cell) -> impl Iterator<Item = PieceId> {
        self.units_around(beside).filter(move |&other| other != unit && !self.is_enemy(self.unit(unit).side, other))
    }

    /// Whether a cell is on the map, and a side's team holds it or has it in a zone of control.
    #[inline]
    pub(super) fn is_closed_by(&self, side: SideId, cell: Cell) -> bool {
        let team = self.setup.teams.mask(side);
        self.grid().contains(cell) && (self.field.tiles[cell].sides & team != 0 || self.is_in_zone(cell, team))
    }

    /// One of a unit's own figures in a fight.
    pub(super) fn fought(&self, unit: PieceId, figures: &InFight<'_, Self>, stat: Stat) -> i32 {
        let (base, most) =
            self.design(unit).stats.clone().figure(stat).map_or((0, i32::MAX), |(base, most)| (*base, most));
        narrow(figures.figure(stat.with_wider(), base.into()).round()).clamp(0, most)
    }

    /// An attack from where the two stand, before specials modify it and before it is [settled](Clash::settled).
    #[inline]
    pub(super) fn clash(&self, attacker: PieceId, defender: PieceId) -> Clash {
        self.clash_with(attacker, defender, self.arms(attacker, defender, None))
    }

    /// As [`Self::clash`], with some of the two units' attacks.
    pub(super) fn clash_with(&self, attacker: PieceId, defender: PieceId, arms: Arms) -> Clash {
        let (rules, a, d) = (self.rules(), self.unit(attacker), self.unit(defender));
        let range = self.grid().distance(a.at, d.at);
        let is_direct = range <= 1;
        let is_answered = arms[1].is_some()
            || (is_direct
                && self.may_be_answered(arms[0])
                && d.reaches(a.derived.domain, 1)
                && !self.has_attacks(defender));
        // Both supports are shared among the attacker's machines.
        let support = |unit: PieceId, beside: Cell, figure: &dyn Fn(&Unit) -> i32| {
            let worth = |other: PieceId| i64::from(figure(self.unit(other))) * i64::from(self.unit(other).strength);
            let sum: i64 = if is_direct { self.supporters(unit, beside).map(worth).sum() } else { 0 };
            sum.checked_div(i64::from(rules.combat.support_divisor) * i64::from(a.strength)).unwrap_or(0)
        };
        let party = |id: PieceId, enemy: PieceId, fires: bool, [on_attack, on_defence]: [i64; 2]| {
            let arms = if id == attacker { arms } else { [arms[1], arms[0]] };
            let (unit, domain, figures) =
                (self.unit(id), self.unit(enemy).derived.domain, in_fight_with(self, id, Some(enemy), None, arms));
            let (mut base_attack, mut defence) = (unit.attack_on(domain), unit.stats().defence);
            if !figures.has_no_bonus() {
                (base_attack, defence) =
                    (self.fought(id, &figures, Stat::attack_on(domain)), self.fought(id, &figures, Stat::Defence));
            }
            if let Some(base) = arms[0].map(|with| self.attack_of(with).attack[domain as usize]) {
                base_attack =
                    narrow(figures.figure(Stat::attack_on(domain).with_wider(), base.into()).round()).clamp(0, 10_000);
            }
            let base_attack = if fires { base_attack } else { 0 };
            let shelter = if unit.derived.domain == Domain::Air { 0 } else { self.terrain(unit.at).defence.into() };
            let cover = self.cover(id, unit.at, self.unit(enemy).at).into();
            Combatant {
                unit: id,
                with: arms[0],
                is_changed: !figures.has_no_bonus() || !unit.effects.is_empty(),
                base_attack: base_attack.into(),
                support: on_attack + on_defence,
                shelter,
                cover,
                attack: i64::from(base_attack) + on_attack,
                defence: i64::from(defence) + shelter + cover + on_defence,
                volley: 0,
                strength: unit.strength,
                is_single: false,
                skill: rules.experience.multiplier(unit.experience),
            }
        };
        Clash {
            attacker: party(
                attacker,
                defender,
                true,
                [support(attacker, d.at, &|unit| unit.attack_on(d.derived.domain)), 0],
            ),
            defender: party(
                defender,
                attacker,
                is_answered,
                [0, support(defender, a.at, &|unit| unit.stats().defence)],
            ),
            range,
            is_surrounded: is_direct && self.grid().around(d.at).all(|cell| self.is_closed_by(a.side, cell)),
            is_answered,
        }
    }

    /// What a volley takes from a unit of some strength over all rolls: the mean loss, and the
    /// chance that it is destroyed.
    pub(super) fn mean_loss(&self, volley: i64, strength: i32) -> (f64, f64) {
        let luck = &self.setup.luck;
        let (mut total, mut lost, mut destroyed) = (0, 0, 0);
        for (&roll, &weight) in luck.rolls.iter().zip(&luck.weights) {
            let (loss, weight) = (loss(&self.rules().combat, strength, damage(volley, roll)), i64::from(weight));
            total += weight;
            lost += weight * i64::from(loss);
            destroyed += if loss == strength { weight } else { 0 };
        }
        (lost as f64 / total as f64, destroyed as f64 / total as f64)
    }
}
