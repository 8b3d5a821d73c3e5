//! Sets off the events of specials. An engine says what has happened, and to whom.

use content::SPECIALS;
use content::diagnostic::{Code, Diagnostic, Outcome, phrase};
use content::limits::{SENTENCE_DEPTH, SENTENCES_SET_OFF};
use content::number::Fixed;
use content::pack::{Name, bare};

use super::limits::unless;
use super::{Hindrance, ReadyEvent, Slot, When, record};
use crate::actions::{self, ActionSpec, Need, Scene};
use crate::{Arms, Engine, InstanceId, Owner, PieceId, SideId, Thing, joining};

/// Something that has happened to a piece.
#[derive(Clone, Copy)]
pub struct Happening {
    pub when: When,
    pub piece: PieceId,
    pub other: Option<PieceId>,
    /// The piece's mount that did it. The specials of its other mounts do not hear.
    pub mount: Option<usize>,
    pub dealt: Fixed,
    /// The attacks with which the piece and the other fight.
    pub arms: Arms,
}

impl Happening {
    pub fn to(when: When, piece: PieceId) -> Self {
        Self::between(when, piece, None)
    }

    pub fn between(when: When, piece: PieceId, other: impl Into<Option<PieceId>>) -> Self {
        Self { when, piece, other: other.into(), mount: None, dealt: Fixed::ZERO, arms: Arms::default() }
    }
}

/// Whose turn starts or ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    /// Everyone's.
    All,
    Of(SideId),
    /// Where pieces take turns, a side's but for its pieces'.
    Side(SideId),
    Piece(PieceId),
    /// Where sides take turns, the whole round.
    Round,
}

impl Turn {
    pub(crate) fn is_of(self, battle: &impl Engine, piece: PieceId) -> bool {
        [Self::All, Self::Of(battle.side_of(piece)), Self::Piece(piece)].contains(&self)
    }
}

/// The sentences that are being carried out, each with its bearer, and how many the first has set off.
#[derive(Clone, Default)]
pub struct Running {
    sentences: Vec<(InstanceId, Name, Thing)>,
    set_off: usize,
}

/// The terrain that brought an instance, if one did.
fn terrain_of(battle: &impl Engine, instance: InstanceId) -> Option<&Name> {
    battle.core().instances[instance].source.as_ref().filter(|source| *source != battle.scenario())
}

/// Whether a piece has an instance's sentences: as its own, by its side, by the terrain under it, or as every piece does.
pub(super) fn is_borne_by(battle: &impl Engine, instance: InstanceId, piece: PieceId) -> bool {
    match battle.core().instances[instance].owner {
        Owner::Piece(owner) | Owner::Mount(owner, _) => owner == piece,
        Owner::Side(side) => battle.side_of(piece) == side,
        Owner::Battle | Owner::Cell(_) => terrain_of(battle, instance).is_none_or(|terrain| {
            battle.terrain_at(battle.at(piece)) == Some(terrain)
                && (battle.is_fielded(piece) || battle.is_gone(piece.into()))
        }),
    }
}

/// Whether any event may be set off when that happens to a piece.
#[inline]
pub fn is_awaited(battle: &impl Engine, when: When, piece: PieceId) -> bool {
    battle.wiring().slot(Slot::Event(when)).iter().any(|listener| listener.only.is_none_or(|only| only == piece))
}

#[inline]
pub fn happen<E: Engine>(battle: &mut E, happening: Happening) -> Outcome<()> {
    if is_awaited(battle, happening.when, happening.piece) { tell_listeners(battle, &happening) } else { Ok(()) }
}

fn tell_listeners<E: Engine>(
    battle: &mut E,
    &Happening { when, piece, other, mount, dealt, arms }: &Happening,
) -> Outcome<()> {
    // A special that joins while this is told does not hear of it.
    let wiring = battle.wiring().clone();
    for listener in wiring.slot(Slot::Event(when)).iter().filter(|it| it.only.is_none_or(|only| only == piece)) {
        let (id, owner) = (listener.instance, battle.core().instances[listener.instance].owner);
        for ready in wiring.attachments[id].special.sentences.events.iter().filter(|ready| ready.event.when == when) {
            let scene = |own, other| Scene { other, dealt, arms, ..Scene::of(id, &ready.key, own) };
            let is_another_mount = matches!((owner, mount), (Owner::Mount(_, own), Some(firing)) if own != firing);
            let Some(who) = &ready.event.who else {
                if is_borne_by(battle, id, piece) && !is_another_mount {
                    fire(battle, &scene(piece.into(), other), ready)?;
                }
                continue;
            };
            for own in bearers(battle, id, ready.need, Turn::All) {
                let is_away = |piece| who.has_distance() && !battle.is_fielded(piece) && !battle.is_gone(piece.into());
                let scene = scene(own, Some(piece));
                if who.fits(battle, &scene, piece) && !is_away(piece) && !scene.piece().is_some_and(is_away) {
                    fire(battle, &scene, ready)?;
                }
            }
        }
        if when == When::Damaged {
            crate::components::endanger(battle, id, piece);
        }
    }
    Ok(())
}

/// Those for whom an instance's event happens in a turn. One of a side, a terrain or the battle happens for each piece
/// that bears it if it speaks of a piece, and otherwise for each building, for each side, or once.
fn bearers(battle: &impl Engine, instance: InstanceId, need: Need, turn: Turn) -> Vec<Thing> {
    let sides =
        SideId::all(battle.side_count()).filter(|&side| [Turn::All, Turn::Of(side), Turn::Side(side)].contains(&turn));
    let pieces = || {
        let bears =
            |&it: &PieceId| turn.is_of(battle, it) && !battle.is_gone(it.into()) && is_borne_by(battle, instance, it);
        PieceId::all(battle.piece_count()).filter(bears).map(Thing::Piece).collect()
    };
    match (battle.core().instances[instance].owner, terrain_of(battle, instance), need) {
        (Owner::Piece(piece) | Owner::Mount(piece, _), ..) => {
            turn.is_of(battle, piece).then_some(Thing::Piece(piece)).into_iter().collect()
        }
        (_, _, Need::Piece) | (_, None, Need::Place) => pieces(),
        (_, Some(terrain), _) if battle.buildings_of(SideId(0), terrain).is_none() => pieces(),
        (_, Some(terrain), _) => {
            sides.filter_map(|side| battle.buildings_of(side, terrain)).flatten().map(Thing::Cell).collect()
        }
        (Owner::Side(own), ..) => sides.filter(|&side| side == own).map(Thing::Side).collect(),
        (_, _, Need::Side) => sides.map(Thing::Side).collect(),
        (_, _, Need::Nothing) => matches!(turn, Turn::All | Turn::Round).then_some(Thing::Battle).into_iter().collect(),
    }
}

/// The battle or a turn starts, or a turn ends.
pub fn happen_in_turn<E: Engine>(battle: &mut E, when: When, turn: Turn) -> Outcome<()> {
    if when == When::TurnStarts {
        joining::count_down(battle, turn);
    }
    if !battle.wiring().slot(Slot::Event(when)).is_empty() {
        let wiring = battle.wiring().clone();
        for id in wiring.slot(Slot::Event(when)).iter().map(|listener| listener.instance) {
            for ready in wiring.attachments[id].special.sentences.events.iter().filter(|ready| ready.event.when == when)
            {
                for own in bearers(battle, id, ready.need, turn) {
                    fire(battle, &Scene::of(id, &ready.key, own), ready)?;
                }
            }
        }
    }
    if when == When::TurnEnds && turn != Turn::Round { joining::expire(battle) } else { Ok(()) }
}

/// Something has happened to one special of a piece's.
pub fn happen_to_instance<E: Engine>(battle: &mut E, id: InstanceId, when: When) -> Outcome<()> {
    let (special, own) = (battle.wiring().attachments[id].special.clone(), battle.core().instances[id].owner);
    let mut events = special.sentences.events.iter().filter(|ready| ready.event.when == when);
    events.try_for_each(|ready| fire(battle, &Scene::of(id, &ready.key, own), ready))
}

pub fn tell_expiry<E: Engine>(battle: &mut E, id: InstanceId) {
    let (own, key) = (battle.core().instances[id].owner, Name::default());
    let scene = Scene::of(id, &key, own);
    actions::tell(battle, &scene, "take", phrase("{cause} wears off {piece}."), |_| [("piece", own.into())]);
}

/// An event is never set off by what it does itself.
fn fire<E: Engine>(battle: &mut E, scene: &Scene<'_>, ReadyEvent { event, .. }: &ReadyEvent) -> Outcome<()> {
    let Some(id) = scene.instance.filter(|&id| !battle.core().instances[id].is_silent) else { return Ok(()) };
    let is_it = |(instance, key, own): &(InstanceId, Name, Thing)| (*instance, key, *own) == (id, scene.key, scene.own);
    if battle.core().running.sentences.iter().any(is_it) {
        return Ok(());
    }
    let is_met = |against: &actions::Choice| scene.other.is_some_and(|other| against.fits(battle, scene, other));
    let checked = unless(!event.against.as_deref().is_none_or(is_met), Hindrance::Against)
        .and_then(|()| event.attacks.check(battle, scene))
        .and_then(|()| event.conditions.check(battle, scene))
        .and_then(|()| event.limits.check(battle, scene))
        .and_then(|()| unless(!event.limits.roll(battle, scene), Hindrance::Chance));
    record::note(battle, id, scene.key, checked.clone());
    if checked.is_err() {
        return Ok(());
    }
    event.limits.pay(battle, scene);
    run(battle, id, scene, "events", &event.items)
}

/// Carries out the `do` of a sentence that stands under `section`.
pub(super) fn run<E: Engine>(
    battle: &mut E,
    id: InstanceId,
    scene: &Scene<'_>,
    section: &str,
    items: &[ActionSpec],
) -> Outcome<()> {
    let core = battle.core_mut();
    core.calls += 1;
    core.running.set_off = if core.running.sentences.is_empty() { 0 } else { core.running.set_off + 1 };
    if core.running.sentences.len() >= SENTENCE_DEPTH || core.running.set_off > SENTENCES_SET_OFF {
        let (content, special) = (&battle.scripts().content, &battle.core().instances[id].special);
        let place =
            content.kind(SPECIALS).and_then(|kind| content.key_place(kind.entry(special)?, &[section, scene.key]));
        let message = format!(
            "`{}` of special `{}` is one of some rules that keep setting one another off",
            scene.key,
            bare(special)
        );
        return Diagnostic::error(Code::Limit, message).at(place).help("give it a `cooldown` or some `uses`").fail();
    }
    core.running.sentences.push((id, scene.key.clone(), scene.own));
    let outcome = items.iter().try_for_each(|item| actions::carry_out(battle, scene, item));
    battle.core_mut().running.sentences.pop();
    outcome
}
