//! The terms of an attack's figures, for its event.

use battle::sentences::in_fight;
use battle::{PieceId, credit};
use content::diagnostic::phrase;
use content::number::Fixed;

use super::Battle;
use super::clash::Clash;
use super::effects::Stat;

impl Battle {
    /// Notes the terms that come before the specials are asked.
    pub(super) fn explain_clash(&mut self, attacker: PieceId, defender: PieceId) {
        let clash = self.clash(attacker, defender);
        let against = |unit| Stat::attack_on(self.unit(unit).derived.domain);
        let (a, d) = (clash.attacker, clash.defender);
        let figures = [
            ("attack", attacker, against(defender), 0, a.support),
            (phrase("defence"), defender, Stat::Defence, d.shelter, d.support),
            (phrase("counterattack"), defender, against(attacker), 0, 0),
            (phrase("attacker-defence"), attacker, Stat::Defence, a.shelter, 0),
        ];
        for (figure, unit, stat, shelter, support) in figures.into_iter().take(if clash.is_answered { 4 } else { 2 }) {
            let enemy = if unit == attacker { defender } else { attacker };
            let terms = in_fight(self, unit, Some(enemy), None).terms(stat.with_wider());
            let base = Fixed::from(self.design(unit).stats.clone().figure(stat).map_or(0, |(base, _)| *base));
            self.journal.explain_next(figure);
            self.journal.note(phrase("the unit's own"), base);
            credit(self, base, &terms, 1, false);
            self.journal.note(phrase("terrain"), Fixed::whole(shelter));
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
            for (stat, unit, enemy) in
                [(Stat::Damage, firer.unit, other.unit), (Stat::DamageTaken, other.unit, firer.unit)]
            {
                let figures = in_fight(self, unit, Some(enemy), None);
                let (terms, changed) = (figures.terms(&[stat]), figures.figure(&[stat], base));
                credit(self, base, &terms, 1, stat == Stat::DamageTaken);
                base = changed;
            }
        }
    }
}
