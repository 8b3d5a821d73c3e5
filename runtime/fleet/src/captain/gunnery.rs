//! What a volley at an enemy is worth, and so which enemy a mount fires at.

use battle::PieceId;
use battle::board::Hex;
use content::number::Fixed;

use super::contact::{Contact, added_by, stoppable, worth_of_damage};
use super::through;
use crate::Battle;
use crate::design::MountDesign;
use crate::face::{Face, PerFace};
use crate::fire::FireTarget;
use crate::kinds::{WeaponKind, Weights};
use crate::setup::System;

/// The damage that some shots are expected to do, and what they cost.
#[derive(Clone, Copy, Default)]
struct Shots {
    count: f64,
    power: f64,
    /// Lands at once.
    prompt: f64,
    /// Lands when the turn is over.
    missiles: f64,
    /// No shield stops it.
    piercing: f64,
    /// The most that the missiles could have done, at another time.
    forgone: f64,
}

/// The shots of the mounts that bear through one face. Beams have what power the others leave.
#[derive(Clone, Copy, Default)]
pub struct Salvo {
    beams: Shots,
    others: Shots,
}

/// An enemy, as one ship's target.
pub struct Prey<'a> {
    pub contact: Contact<'a>,
    /// For each point of damage.
    pub worth: f64,
    /// Its structure, less what the missiles in flight should do.
    left: f64,
    flying: f64,
    leakage: f64,
    /// Added to the rolls of beams, and of other weapons.
    bonus: [f64; 2],
    /// The points that it has the power to stop.
    stoppable: f64,
}

impl Shots {
    fn add(&mut self, other: Self, times: f64) {
        self.count += other.count * times;
        self.power += other.power * times;
        self.prompt += other.prompt * times;
        self.missiles += other.missiles * times;
        self.piercing += other.piercing * times;
        self.forgone += other.forgone * times;
    }
}

impl Salvo {
    fn add(&mut self, mount: &MountDesign, shot: Shots) {
        if mount.kind == WeaponKind::Beam { &mut self.beams } else { &mut self.others }.add(shot, 1.0);
    }

    /// As much of it as there is power for.
    fn paid(&self, power: f64) -> Shots {
        let (mut shots, Self { beams, others }) = (Shots::default(), *self);
        let whole_shots = || (power.max(0.0) * others.count / others.power).floor() / others.count;
        shots.add(others, if others.power > power.max(0.0) { whole_shots() } else { 1.0 });
        let left = power - shots.power;
        if left >= 1.0 {
            shots.add(beams, if beams.power > left { left / beams.power } else { 1.0 });
        }
        shots
    }
}

impl Battle {
    pub(super) fn prey(&self, index: PieceId, enemy: PieceId) -> Prey<'_> {
        let (ship, other, rules) = (&self.state.ships[index], &self.state.ships[enemy], &self.setup.rules.to_hit);
        let (contact, weights) = (self.contact(ship.side, enemy), &self.captaincy(index).weights);
        let flying: Fixed = self.tracked_missiles(ship.side, enemy).map(|missile| missile.damage).sum();
        let leakage = if flying.is_positive() || ship.magazine() > 0 { self.leakage(ship.side, enemy) } else { 1.0 };
        let (flying, stoppable) = (flying.to_f64() * leakage, stoppable(contact.pool, contact.known));
        let shield = stoppable.min(contact.known.stats.shield_cap.into()) * weights.shield_at_arrival.to_f64();
        let left = (contact.structure - weights.in_flight.to_f64() * through(flying, shield)).max(0.0);
        let class = match (ship.design.class.is_light(), other.design.class.is_light()) {
            (true, false) => rules.light_at_heavy,
            (false, true) => rules.heavy_at_light,
            _ => Fixed::ZERO,
        };
        let bonus = ship.stats().to_hit.to_f64() - contact.evasion(self);
        Prey {
            worth: worth_of_damage(other, left, weights) * self.urgency(index, enemy),
            bonus: [bonus + class.to_f64(), bonus],
            contact,
            left,
            flying,
            leakage,
            stoppable,
        }
    }

    /// For each face, how much a hit that gets through it counts, with the systems that it may wreck.
    pub(super) fn tenderness(&self, weights: &Weights) -> PerFace<f64> {
        PerFace(self.setup.tables.0.each_ref().map(|table| {
            let vital = table.iter().filter(|(_, system)| matches!(system, System::Core | System::Mount)).count();
            1.0 + weights.systems.to_f64() * vital as f64 / table.len().max(1) as f64
        }))
    }

    fn shot(&self, index: PieceId, mount: &MountDesign, from: Hex, prey: &Prey) -> Option<Shots> {
        let band = mount.band(from.distance(prey.contact.at))?;
        let bonus = prey.bonus[usize::from(mount.kind != WeaponKind::Beam)];
        let damage = self.expected(mount, band, bonus + self.setup.chart.to_hit(from, prey.contact.at).to_f64());
        let shot = Shots { count: 1.0, power: mount.power.to_f64(), ..Shots::default() };
        Some(match mount.kind {
            WeaponKind::Missile if mount.bypasses_shields => Shots { piercing: damage * prey.leakage, ..shot },
            WeaponKind::Missile => {
                let forgone = mount.damage.to_f64() / f64::from(self.state.ships[index].magazine().max(1));
                Shots { missiles: damage * prey.leakage, forgone, ..shot }
            }
            _ if mount.bypasses_shields => Shots { piercing: damage, ..shot },
            _ => Shots { prompt: damage, ..shot },
        })
    }

    /// What a ship's ready mounts could fire at an enemy from a hex, through each face.
    pub(super) fn salvos(&self, index: PieceId, from: Hex, prey: &Prey) -> PerFace<Salvo> {
        let mut salvos = PerFace::<Salvo>::default();
        for (_, mount) in self.state.ships[index].ready_mounts() {
            let Some(shot) = self.shot(index, mount, from, prey) else { continue };
            Face::ALL.into_iter().filter(|&face| mount.arc[face]).for_each(|face| salvos[face].add(mount, shot));
        }
        salvos
    }

    /// Of the nearest `marks`, the one where a mount's part in the ship's whole volley is worth the most.
    pub(crate) fn captains_mark(
        &self,
        index: PieceId,
        mount: &MountDesign,
        mut marks: Vec<FireTarget>,
    ) -> Option<FireTarget> {
        let (ship, rules) = (&self.state.ships[index], self.captaincy(index));
        if marks.len() < 2 {
            return marks.pop();
        }
        marks.sort_unstable_by_key(FireTarget::order);
        let tenderness = self.tenderness(&rules.weights);
        let worth = |mark: &FireTarget| {
            let prey = self.prey(index, mark.ship);
            let (shot, salvo) =
                (self.shot(index, mount, ship.at, &prey)?, self.salvos(index, ship.at, &prey)[mark.face]);
            let all = salvo.paid(ship.spendable().to_f64());
            let alike = match mount.kind {
                WeaponKind::Missile => Shots { prompt: 0.0, ..all },
                _ => Shots { missiles: 0.0, forgone: 0.0, ..all },
            };
            let total = |shots: Shots| shots.prompt + shots.missiles + shots.piercing;
            let whole = prey.loss(alike, prey.guard(self, mark.shown, &tenderness), &rules.weights, true);
            Some((whole * total(shot) / total(alike).max(0.001), *mark))
        };
        let scored = marks.iter().take(rules.crowd as usize).filter_map(worth);
        scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, mark)| mark)
    }
}

/// The face that an enemy shows.
#[derive(Clone, Copy)]
pub struct Guard {
    pub cap: f64,
    cap_left: f64,
    pub tenderness: f64,
}

impl Prey<'_> {
    pub fn guard(&self, battle: &Battle, shown: Face, tenderness: &PerFace<f64>) -> Guard {
        let (cap, cap_left) = self.contact.cap(battle, shown);
        Guard { cap, cap_left, tenderness: tenderness[shown] }
    }

    /// The worth of a salvo with this much power, now or later in the turn, and the power that it takes.
    pub fn volley(&self, salvo: &Salvo, power: f64, guard: Guard, weights: &Weights, is_now: bool) -> (f64, f64) {
        let shots = salvo.paid(power);
        if shots.count > 0.0 { (self.loss(shots, guard, weights, is_now), shots.power) } else { (0.0, 0.0) }
    }

    fn loss(&self, shots: Shots, guard: Guard, weights: &Weights, is_now: bool) -> f64 {
        let (cap, weight) =
            if is_now { (guard.cap_left, weights.shield_now) } else { (guard.cap, weights.shield_later) };
        let prompt = through(shots.prompt, cap.min(self.stoppable) * weight.to_f64());
        let shield = guard.cap.min(self.stoppable) * weights.shield_at_arrival.to_f64();
        let missiles = added_by(shots.missiles, self.flying, shield) * weights.missile.to_f64();
        // A ship that the missiles in flight should finish may yet live.
        let most = (self.left + self.contact.structure / 4.0) * weights.overkill.to_f64();
        let damage = ((prompt + shots.piercing) * guard.tenderness + missiles).min(most);
        self.worth
            * (damage + weights.drain.to_f64() * (shots.prompt - prompt) - weights.magazine.to_f64() * shots.forgone)
    }
}
