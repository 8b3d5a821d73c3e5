//! The terms of an attack's figures, for its event.

use battle::{InstanceId, PieceId, credit};
use content::diagnostic::phrase;
use content::number::Fixed;

use super::Battle;
use super::effects::{Effect, Stat};
use super::kinds::Domain;

impl Battle {
    /// Notes the terms that come before the specials are asked.
    pub(super) fn explain_clash(&mut self, attacker: PieceId, defender: PieceId) {
        let clash = self.clash(attacker, defender);
        let against =
            |unit| if self.unit(unit).derived.domain == Domain::Air { Stat::AttackAir } else { Stat::AttackGround };
        let (a, d) = (clash.attacker, clash.defender);
        let figures = [
            ("attack", attacker, against(defender), 0, a.support),
            (phrase("defence"), defender, Stat::Defence, d.shelter, d.support),
            (phrase("counterattack"), defender, against(attacker), 0, 0),
            (phrase("attacker-defence"), attacker, Stat::Defence, a.shelter, 0),
        ];
        for (figure, unit, stat, shelter, support) in figures.into_iter().take(if clash.is_answered { 4 } else { 2 }) {
            let of_stat = |(instance, effect): &(InstanceId, Effect)| match effect {
                Effect::Modifier(own, modifier) if *own == stat => Some((*instance, modifier.clone())),
                _ => None,
            };
            let standing: Vec<_> = self.unit(unit).effects.iter().filter_map(of_stat).collect();
            let mut stats = self.design(unit).stats;
            let base = Fixed::from(*stats.figure(stat).0);
            self.journal.explain_next(figure);
            self.journal.note(phrase("the unit's own"), base);
            credit(self, base, &standing, 1);
            self.journal.note(phrase("terrain"), Fixed::whole(shelter));
            self.journal.note(phrase("support"), Fixed::whole(support));
        }
    }
}
