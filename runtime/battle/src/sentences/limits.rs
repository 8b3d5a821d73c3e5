//! Whether a sentence may act now, and what it uses up when it does.

use content::number::Fixed;
use content::pack::Name;
use content::{Content, Text, text};
use serde::{Deserialize, Serialize};

use super::{AttackTags, Conditions, During, Limits};
use crate::actions::Scene;
use crate::api::SPECIAL_ROLL;
use crate::{Engine, Thing, knowledge, resources};

/// How much one bearer has used one sentence. What is left follows from it, so a live edit of a limit acts at once.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Count {
    pub key: Name,
    pub bearer: Thing,
    pub uses: i32,
    /// The turn of the last use.
    pub turn: i32,
}

/// Why a sentence does not act.
#[derive(Clone, Debug, PartialEq)]
pub enum Hindrance {
    While,
    If,
    During,
    Against,
    Uses,
    /// With the turn in which it is ready.
    Cooldown(i32),
    Cost(Name),
    Power,
    Chance,
    TooFar,
    TooNear,
    NoLine,
    Target,
    NoRoom,
    Choice,
    Attack,
}

impl Hindrance {
    /// Words that can follow "it cannot be done:".
    pub fn words(&self, content: &Content) -> Text {
        match self {
            Self::While => text!("what it needs is not so"),
            Self::If => text!("the battle has not come to that"),
            Self::During => text!("this is not one of its turns"),
            Self::Against => text!("the enemy is not of the right sort"),
            Self::Uses => text!("it has no uses left"),
            Self::Cooldown(turn) => text!("it is not ready until turn {turn}"),
            Self::Cost(id) => text!("its side has too little {name}", name = resources::name(content, id)),
            Self::Power => text!("it has too little power"),
            Self::Chance => text!("the roll went against it"),
            Self::TooFar => text!("that is too far"),
            Self::TooNear => text!("that is too near"),
            Self::NoLine => text!("something is in the way"),
            Self::Target => text!("that is not a target for it"),
            Self::NoRoom => text!("there is no room there"),
            Self::Choice => text!("that is not one of its choices"),
            Self::Attack => text!("the attack is not of the right sort"),
        }
    }
}

pub(super) fn unless(is_hindered: bool, hindrance: Hindrance) -> Result<(), Hindrance> {
    if is_hindered { Err(hindrance) } else { Ok(()) }
}

impl During {
    pub(super) fn holds(&self, battle: &impl Engine, scene: &Scene<'_>) -> bool {
        self.holds_in(battle.core().turn, battle, scene)
    }

    pub(super) fn holds_in(&self, turn: i32, battle: &impl Engine, scene: &Scene<'_>) -> bool {
        let [from, to, every] =
            [&self.from, &self.to, &self.every].map(|it| it.as_ref().map(|it| scene.whole(battle, it)));
        let turn = every.map_or(turn, |every| (turn - 1) % every.max(1) + 1);
        // By itself, `every: 3` means the last turn of each three.
        from.or(every.filter(|_| to.is_none())).is_none_or(|from| turn >= from) && to.is_none_or(|to| turn <= to)
    }
}

impl Conditions {
    #[inline]
    pub fn check(&self, battle: &impl Engine, scene: &Scene<'_>) -> Result<(), Hindrance> {
        unless(self.during.as_ref().is_some_and(|during| !during.holds(battle, scene)), Hindrance::During)?;
        if let Some((condition, instance)) = self.variables.as_ref().zip(scene.instance) {
            let params = &battle.wiring().attachments[instance].params;
            let value_of = |name: &str| params.get(name).or_else(|| knowledge::variable(battle, instance, name));
            unless(!condition.holds(value_of), Hindrance::If)?;
        }
        unless(self.state.as_ref().is_some_and(|state| !state.holds(battle, scene)), Hindrance::While)
    }
}

impl AttackTags {
    /// Each with its field.
    pub fn given(&self) -> impl Iterator<Item = (&'static str, &Name)> {
        let fields = [("with", &self.with), ("against-attack", &self.against_attack)];
        fields.into_iter().filter_map(|(field, tag)| Some((field, tag.as_ref()?)))
    }

    #[inline]
    pub(super) fn check(&self, battle: &impl Engine, scene: &Scene<'_>) -> Result<(), Hindrance> {
        let fits = |(tag, attack): (&Option<Name>, Option<_>)| {
            tag.as_ref().is_none_or(|tag| attack.is_some_and(|attack| battle.attack_is(attack, tag)))
        };
        unless(![&self.with, &self.against_attack].into_iter().zip(scene.arms).all(fits), Hindrance::Attack)
    }
}

/// How often the sentence of a scene has been used, and when last.
pub(super) fn count_of<'a>(battle: &'a impl Engine, scene: &Scene<'_>) -> Option<&'a Count> {
    battle.core().instances[scene.instance?].counts.iter().find(|it| it.bearer == scene.own && it.key == *scene.key)
}

impl Limits {
    pub fn uses_left(&self, battle: &impl Engine, scene: &Scene<'_>) -> Option<i32> {
        let uses = scene.whole(battle, self.uses.as_ref()?);
        Some((uses - count_of(battle, scene).map_or(0, |count| count.uses)).max(0))
    }

    /// How many turns it has yet to wait.
    pub fn wait(&self, battle: &impl Engine, scene: &Scene<'_>) -> Option<i32> {
        let cooldown = scene.whole(battle, self.cooldown.as_ref()?);
        Some(count_of(battle, scene).map_or(0, |count| (count.turn + cooldown - battle.core().turn).max(0)))
    }

    /// All but the chance.
    pub fn check(&self, battle: &impl Engine, scene: &Scene<'_>) -> Result<(), Hindrance> {
        unless(self.uses_left(battle, scene) == Some(0), Hindrance::Uses)?;
        let wait = self.wait(battle, scene).unwrap_or(0);
        unless(wait > 0, Hindrance::Cooldown(battle.core().turn + wait))?;
        for (id, price) in self.cost.iter().flatten() {
            if scene.number(battle, price) > resources::amount(battle, scene.side(battle), id) {
                return Err(Hindrance::Cost(id.clone()));
            }
        }
        let power = self.power.as_ref().zip(scene.piece());
        unless(power.is_some_and(|(power, piece)| scene.number(battle, power) > battle.energy(piece)), Hindrance::Power)
    }

    pub(super) fn roll(&self, battle: &mut impl Engine, scene: &Scene<'_>) -> bool {
        let chance = self.chance.as_ref().map(|chance| scene.number(battle, chance).clamp(Fixed::ZERO, Fixed::ONE));
        chance.is_none_or(|chance| battle.core_mut().dice.chance(SPECIAL_ROLL, chance))
    }

    pub(super) fn pay(&self, battle: &mut impl Engine, scene: &Scene<'_>) {
        for (id, price) in self.cost.iter().flatten() {
            resources::gain(battle, scene.side(battle), id, -scene.number(battle, price).max(Fixed::ZERO));
        }
        if let Some((power, piece)) = self.power.as_ref().zip(scene.piece()) {
            battle.drain(piece, scene.number(battle, power).max(Fixed::ZERO));
        }
        let Some(instance) = scene.instance.filter(|_| self.uses.is_some() || self.cooldown.is_some()) else { return };
        let (turn, counts) = (battle.core().turn, &mut battle.core_mut().instances[instance].counts);
        match counts.iter_mut().find(|count| count.bearer == scene.own && count.key == *scene.key) {
            Some(count) => (count.uses, count.turn) = (count.uses.saturating_add(1), turn),
            None => counts.push(Count { key: scene.key.clone(), bearer: scene.own, uses: 1, turn }),
        }
    }
}
