//! What a type of unit is worth where specials have a say in its fights.

use battle::board::Cell;
use battle::{Attachment, EngineBattle, Owner, SideId};

use super::has_hook;
use crate::Battle;
use crate::catalogue::Stats;
use crate::clash::Combatant;
use crate::hooks::Hook;
use crate::players::appraise;

const FIGHTING: [Hook; 5] =
    [Hook::AttackValue, Hook::DefenceValue, Hook::BeforeAttack, Hook::BeforeLosses, Hook::AfterAttack];
/// A type is tried against this many others, spread evenly over the list of them.
const SPARRING_PARTNERS: usize = 6;
const MOST_BRANCHES: usize = 48;

/// The strength that an attack takes on average: under all the rules, and by the two types' figures alone.
#[derive(Clone, Copy, Default)]
struct Bout {
    real: f64,
    plain: f64,
}

impl Battle {
    /// What a whole unit of a type is worth to a computer player.
    #[inline]
    pub(in crate::players) fn value_of(&self, design: usize) -> i32 {
        let designs = &self.setup.catalogue.designs;
        if designs[design].is_value_given || self.field.goes_by_figures {
            return designs[design].value;
        }
        self.setup
            .lore
            .values
            .get(design, designs.len(), || self.measured_value(design).unwrap_or(designs[design].value))
    }

    /// The value of a plain type that would deal and take as much.
    fn measured_value(&self, design: usize) -> Option<i32> {
        let has_say = |it: &Attachment| has_hook(it, &FIGHTING) || !it.special.sentences.bonuses.is_empty();
        let of_battle = self.setup.attachments.iter().filter(|(owner, _)| *owner == Owner::Battle).map(|(_, it)| it);
        of_battle.chain(&self.setup.type_attachments[design]).find(|it| has_say(it))?;
        let mut ground = self.proving_ground(SideId(0)).ok()?;
        // A value is the same to every side, and tells of none.
        let is_shared = |instance| self.sides().all(|side| battle::knowledge::knows_special(&ground, side, instance));
        let shared: Vec<bool> = battle::InstanceId::all(ground.state.core.instances.len()).map(is_shared).collect();
        battle::silence(&mut ground, |instance, owner| owner != Owner::Battle || !shared[instance.0]);

        let designs = &self.setup.catalogue.designs;
        let partners = || (0..designs.len()).step_by(designs.len().div_ceil(SPARRING_PARTNERS));
        let (own, mut alone) = (&designs[design], ground.clone());
        alone.level_for(design, Cell::default())?;
        let unit = alone.bring(design, SideId(0), Cell::default())?;
        let mut stats = Stats { attack: own.stats.attack, defence: own.stats.defence, ..*alone.unit(unit).stats() };
        for (domain, attack) in stats.attack.iter_mut().enumerate() {
            let more = |partner: usize| {
                let (bout, through) = (ground.bout(design, partner)?, 100 - designs[partner].stats.defence.min(90));
                let each = f64::from(self.rules().combat.damage_per_loss) * 100.0 / f64::from(own.strength * through);
                Some((bout.real - bout.plain) * each)
            };
            let more: Vec<f64> =
                partners().filter(|&it| designs[it].domain as usize == domain).filter_map(more).collect();
            let mean = more.iter().sum::<f64>() / more.len().max(1) as f64;
            *attack = (f64::from(*attack) + mean).round().clamp(0.0, 10_000.0) as i32;
        }
        // What others do to it, beside what they do to their own like.
        let (mut taken, mut usual) = (Bout::default(), Bout::default());
        for (to_it, to_like) in partners().filter_map(|it| ground.bout(it, design).zip(ground.bout(it, it))) {
            (taken.real, taken.plain) = (taken.real + to_it.real, taken.plain + to_it.plain);
            (usual.real, usual.plain) = (usual.real + to_like.real, usual.plain + to_like.plain);
        }
        if usual.real > 0.0 {
            let expected = if taken.plain > 0.0 && usual.plain > 0.0 { taken.plain / usual.plain } else { 1.0 };
            let through = f64::from(100 - stats.defence.min(100)) * taken.real / usual.real / expected;
            stats.defence = (100.0 - through).round().clamp(0.0, 100.0) as i32;
        }
        battle::begin_command();
        Some(appraise(&stats, own.domain, stats.strength))
    }

    /// One type attacks another from as near as it can. `None` if it cannot.
    fn bout(&self, attacker: usize, defender: usize) -> Option<Bout> {
        let (mut ring, designs, from) = (self.clone(), &self.setup.catalogue.designs, Cell::default());
        let domain = designs[defender].domain as usize;
        let range = designs[attacker].stats.range[domain].0.max(1);
        let at = self.grid().within(from, range).find(|&cell| self.grid().distance(from, cell) == range)?;
        let enemy = self.sides().find(|&side| self.teams().is_enemy(SideId(0), side))?;
        ring.level_for(attacker, from).and(ring.level_for(defender, at))?;
        battle::begin_command();
        let (unit, target) = (ring.bring(attacker, SideId(0), from)?, ring.bring(defender, enemy, at)?);
        ring.allows_attack(unit, at, Some(target)).ok()?.then_some(())?;

        let (clash, strength) = (ring.clash(unit, target), ring.unit(target).strength);
        let cap = |figure: i64| figure.clamp(0, self.rules().combat.cap.into());
        let firer = Combatant { attack: cap(designs[attacker].stats.attack[domain].into()), ..clash.attacker };
        let defence = cap(i64::from(designs[defender].stats.defence) + clash.defender.shelter);
        let (plain, _) = ring.mean_loss(firer.plain_volley(&Combatant { defence, ..clash.defender }), strength);
        let loss = |after: &mut Self| {
            after.attack(unit, at, Some(target))?;
            Ok(strength - if after.unit(target).is_alive() { after.unit(target).strength } else { 0 })
        };
        let (losses, _) = battle::branches_up_to(MOST_BRANCHES, &ring, loss).ok()?;
        Some(Bout { real: losses.into_iter().map(|(loss, chance)| f64::from(loss) * chance).sum(), plain })
    }
}
