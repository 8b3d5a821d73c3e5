//! The terms of an attack's figures, for its event.

use battle::{Arms, PieceId, credit};
use content::diagnostic::phrase;
use content::number::Fixed;

use super::Battle;
use super::clash::Clash;
use super::effects::Stat;

impl Battle {
    /// Notes the terms that come before the specials are asked.
    pub(super) fn explain_clash(&mut self, attacker: PieceId, defender: PieceId, arms: Arms) {
        let clash = self.clash_with(attacker, defender, arms);
        let against = |unit| Stat::attack_on(self.unit(unit).derived.domain);
        let (a, d) = (clash.attacker, clash.defender);
        let figures = [
            ("attack", attacker, against(defender), 0, a.support),
            (phrase("defence"), defender, Stat::Defence, d.shelter, d.support),
            (phrase("counterattack"), defender, against(attacker), 0, 0),
            (phrase("attacker-defence"), attacker, Stat::Defence, a.shelter, 0),
        ];
        for (figure, unit, stat, shelter, support) in figures.into_iter().take(if clash.is_answered { 4 } else { 2 }) {
            let (own, enemy) = if unit == attacker { (a, d) } else { (d, a) };
            let (terms, mut stats) = (own.figures(self, &enemy).terms(stat.with_wider()), self.design(unit).stats);
            stats.attack = own.with.map_or(stats.attack, |with| self.attack_of(with).attack);
            let base = Fixed::from(stats.figure(stat).map_or(0, |(base, _)| *base));
            self.journal.explain_next(figure);
            self.journal.note(phrase("the unit's own"), base);
            credit(self, base, &terms, 1, false);
            self.journal.note(phrase("terrain"), Fixed::whole(shelter));
            let cover = if unit == defender { d.cover } else { a.cover };
            if stat == Stat::Defence && cover > 0 {
                self.journal.note(phrase("cover"), Fixed::whole(cover));
            }
            self.journal.note(phrase("support"), Fixed::whole(support));
        }
    }

    /// Notes what specials do to each volley, in strength.
    pub(super) fn explain_damage(&mut self, clash: &Clash) {
        let volleys = [
            (phrase("damage"), clash.attacker, clash.defender),
            (phrase("counter-damage"), clash.defender, clash.attacker),
        ];
        for (figure, firer, other) in volleys.into_iter().filter(|(_, firer, other)| firer.plain_volley(other) > 0) {
            let mut base = Fixed::whole(firer.plain_volley(&other)) / self.rules().combat.damage_per_loss.into();
            self.journal.explain_next(figure);
            for (stat, unit, enemy) in [(Stat::Damage, firer, other), (Stat::DamageTaken, other, firer)] {
                let figures = unit.figures(self, &enemy);
                let (terms, changed) = (figures.terms(&[stat]), figures.figure(&[stat], base));
                credit(self, base, &terms, 1, stat == Stat::DamageTaken);
                base = changed;
            }
        }
    }
}
