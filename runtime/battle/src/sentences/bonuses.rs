//! Which bonuses hold. Those to the figures of a fight are worked out for each fight, from the position as it is or as a
//! player imagines it. The others are kept on the pieces as effects, and brought up to date after each step.

use content::number::Fixed;
use content::pack::Name;

use super::events::is_borne_by;
use super::limits::unless;
use super::{Hindrance, ModifierSpec, ReadyBonus, Slot};
use crate::actions::{Choice, Place, Scene};
use crate::effects::{Effect, EffectOf, EffectsOf};
use crate::{Arms, Engine, InstanceId, Model, Modifier, Named, Owner, PieceId, SideId, Thing};

/// One special's change to a figure.
#[derive(Clone)]
pub struct Term {
    pub instance: InstanceId,
    /// The key of the bonus, unless a script made it.
    pub sentence: Option<Name>,
    pub modifier: Modifier,
}

impl ModifierSpec {
    fn read(&self, battle: &impl Engine, scene: &Scene<'_>) -> Modifier {
        let (add, mul, group) = self.parts();
        let number = |amount| scene.number(battle, amount);
        Modifier { add: add.map_or(Fixed::ZERO, number), mul: mul.map_or(Fixed::ONE, number), group: group.cloned() }
    }
}

impl ReadyBonus {
    /// Whether one bearer's bonus is for a piece at all.
    fn is_for(&self, battle: &impl Engine, scene: &Scene<'_>, bearer: PieceId, piece: PieceId) -> bool {
        let Some(to) = &self.bonus.to else { return bearer == piece };
        let is_placed = !to.has_distance() || (battle.is_fielded(piece) && battle.is_fielded(bearer));
        (to.party() != Some(Place::OWN) || bearer == piece) && is_placed && to.fits(battle, scene, piece)
    }

    /// The scene in which an instance's bonus holds for a piece. One of a side, a terrain or the battle holds once,
    /// however many pieces bear it. The error is `None` for a piece that it is not for.
    pub(super) fn reaches<'a>(
        &'a self,
        battle: &impl Engine,
        instance: InstanceId,
        piece: PieceId,
        enemy: Option<PieceId>,
        arms: Arms,
    ) -> Result<Scene<'a>, Option<Hindrance>> {
        let of = |bearer: PieceId| {
            let scene = Scene { other: enemy, arms, ..Scene::of(instance, &self.key, bearer.into()) };
            self.is_for(battle, &scene, bearer, piece).then_some(()).ok_or(None)?;
            self.bonus.conditions.check(battle, &scene)?;
            let fighter = Scene { own: piece.into(), ..scene };
            let is_met = |against| enemy.is_some_and(|enemy| Choice::fits(against, battle, &fighter, enemy));
            unless(!self.bonus.against.as_deref().is_none_or(is_met), Hindrance::Against)?;
            self.bonus.attacks.check(battle, &scene).map(|()| scene).map_err(Some)
        };
        match battle.core().instances[instance].owner {
            Owner::Piece(owner) | Owner::Mount(owner, _) => of(owner),
            _ if self.bonus.to.as_ref().is_some_and(|to| to.looks_about()) => {
                let bears = |&it: &PieceId| battle.is_fielded(it) && is_borne_by(battle, instance, it);
                PieceId::all(battle.piece_count()).filter(bears).map(of).find(Result::is_ok).unwrap_or(Err(None))
            }
            _ if is_borne_by(battle, instance, piece) => of(piece),
            _ => Err(None),
        }
    }

    pub(crate) fn changes(&self) -> impl Iterator<Item = (usize, &ModifierSpec)> {
        self.figures.iter().copied().zip(self.bonus.modify.values())
    }
}

/// A piece's figures in one fight.
pub struct InFight<'a, E: Model> {
    effects: &'a EffectsOf<E>,
    /// Each with the place of its figure.
    bonuses: Vec<(usize, Term)>,
}

/// `mount` is the one that fires, whose specials are the only ones of the piece's mounts that then count.
#[inline]
pub fn in_fight<E: Engine>(battle: &E, piece: PieceId, enemy: Option<PieceId>, mount: Option<usize>) -> InFight<'_, E> {
    in_fight_with(battle, piece, enemy, mount, Arms::default())
}

/// As [`in_fight`], where the two fight with some of their `attacks`.
#[inline]
pub fn in_fight_with<E: Engine>(
    battle: &E,
    piece: PieceId,
    enemy: Option<PieceId>,
    mount: Option<usize>,
    arms: Arms,
) -> InFight<'_, E> {
    let (wiring, mut bonuses) = (battle.wiring(), Vec::new());
    for listener in wiring.slot(Slot::Fought).iter().filter(|listener| listener.only.is_none_or(|only| only == piece)) {
        let (id, instance) = (listener.instance, &battle.core().instances[listener.instance]);
        let is_another_mount = matches!((instance.owner, mount), (Thing::Mount(ship, own), Some(firing)) if ship == piece && own != firing);
        if instance.is_silent || is_another_mount {
            continue;
        }
        for ready in wiring.attachments[id].special.sentences.bonuses.iter().filter(|ready| ready.is_fought) {
            let Ok(scene) = ready.reaches(battle, id, piece, enemy, arms) else { continue };
            bonuses.extend(ready.changes().filter(|(figure, _)| E::FIGURES[*figure].is_fought).map(
                |(figure, change)| {
                    (
                        figure,
                        Term { instance: id, sentence: Some(ready.key.clone()), modifier: change.read(battle, &scene) },
                    )
                },
            ));
        }
    }
    InFight { effects: battle.effects(piece), bonuses }
}

impl<E: Model> InFight<'_, E> {
    /// Whether the figures that the piece has standing are all that there is to it.
    #[inline]
    pub fn has_no_bonus(&self) -> bool {
        self.bonuses.is_empty()
    }

    fn bonuses<'a>(&'a self, stats: &'a [E::Stat]) -> impl Iterator<Item = &'a Term> + Clone {
        self.bonuses.iter().filter(|(figure, _)| stats.iter().any(|stat| stat.place() == *figure)).map(|(_, term)| term)
    }

    /// A figure that goes by any of some names, with all the changes to it.
    #[inline]
    pub fn figure(&self, stats: &[E::Stat], base: Fixed) -> Fixed {
        if self.effects.is_empty() && self.bonuses.is_empty() {
            return base;
        }
        let set = self.effects.modifiers(stats).map(|(_, modifier)| modifier);
        let is_cost = stats.iter().any(|stat| E::FIGURES[stat.place()].is_cost);
        let modifiers = set.chain(self.bonuses(stats).map(|term| &term.modifier));
        Modifier::combine(base, modifiers, is_cost).clamp(-Modifier::LARGEST, Modifier::LARGEST)
    }

    /// Those changes, one by one.
    pub fn terms(&self, stats: &[E::Stat]) -> Vec<Term> {
        let set =
            self.effects.modifiers(stats).map(|(instance, it)| Term { instance, sentence: None, modifier: it.clone() });
        set.chain(self.bonuses(stats).cloned()).collect()
    }
}

/// Brings the standing bonuses up to date, if there are any.
#[inline]
pub fn follow_position<E: Engine>(battle: &mut E) {
    if !battle.wiring().slot(Slot::Standing).is_empty() {
        hold_bonuses(battle);
    }
}

/// The enemies of a piece whose teams have none of its `spotters` on the map.
fn blind_to(battle: &impl Engine, scene: &Scene<'_>, piece: PieceId, spotters: &Choice) -> Vec<SideId> {
    let (scene, teams) = (Scene { own: piece.into(), ..*scene }, battle.teams());
    let found = spotters.pick(battle, &scene).into_iter().filter(|&spotter| battle.is_fielded(spotter));
    let aware = found.chain([piece]).fold(0, |aware, it| aware | teams.mask(battle.side_of(it)));
    battle.sides().filter(|&side| aware & teams.mask(side) == 0).collect()
}

/// Leaves on each piece the effects of just those standing bonuses that now hold.
pub fn hold_bonuses<E: Engine>(battle: &mut E) {
    let mut held: Vec<(PieceId, (InstanceId, EffectOf<E>))> = Vec::new();
    for listener in
        battle.wiring().slot(Slot::Standing).iter().filter(|it| !battle.core().instances[it.instance].is_silent)
    {
        let (id, pieces) =
            (listener.instance, listener.only.map_or(0..battle.piece_count(), |only| only.0..only.0 + 1));
        for ready in battle.wiring().attachments[id].special.sentences.bonuses.iter().filter(|ready| ready.is_standing)
        {
            for piece in pieces.clone().map(PieceId).filter(|&piece| !battle.is_gone(piece.into())) {
                let Ok(scene) = ready.reaches(battle, id, piece, None, Arms::default()) else { continue };
                let changes = ready.changes().filter(|(figure, _)| !E::FIGURES[*figure].is_fought);
                let modifiers =
                    changes.map(|(figure, it)| Effect::Modifier(E::Stat::ALL[figure].1, it.read(battle, &scene)));
                let status = ready.status.map(|status| Effect::Status(E::Status::ALL[status].1));
                let blind = ready.bonus.seen_by.as_ref().map(|spotters| blind_to(battle, &scene, piece, spotters));
                let status = status.filter(|_| blind.is_none());
                let hiding = blind.into_iter().flatten().map(Effect::HiddenFrom);
                held.extend(modifiers.chain(status).chain(hiding).map(|effect| (piece, (id, effect))));
            }
        }
    }
    held.sort_by_key(|(piece, _)| *piece);
    let mut rest = &held[..];
    for piece in PieceId::all(battle.piece_count()) {
        let (own, later) = rest.split_at(rest.iter().take_while(|(holder, _)| *holder == piece).count());
        rest = later;
        // In a copy of what a side knows, its pieces go on feeling what an unseen enemy does to them.
        let old = &battle.effects(piece).held;
        let felt = old.iter().filter(|(instance, _)| battle.core().instances[*instance].is_silent);
        let new = felt.chain(own.iter().map(|(_, effect)| effect));
        if !new.clone().eq(old) && !battle.is_gone(piece.into()) {
            battle.effects_mut(piece).held = new.cloned().collect();
            battle.reckon(piece);
        }
    }
}
