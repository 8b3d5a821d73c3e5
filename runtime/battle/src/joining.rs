//! How specials come and go: when a battle opens or is edited, as pieces join it, and by being given and taken.

use std::sync::Arc;

use content::SPECIALS;
use content::diagnostic::Outcome;
use content::pack::Name;
use serde::{Deserialize, Serialize};

use super::sentences::{self, Happening, Turn, When};
use super::{
    Attachment, CommonHook, Datum, Engine, Instance, InstanceId, Owner, PieceId, Subject, Wiring, react, react_if,
    silence,
};

/// What is known of a special that a piece has been given in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Given {
    /// How many more of its bearer's turns will start. With none left, it goes when a turn ends.
    pub turns: Option<i32>,
    /// Who gave it, and answers for the harm that it does.
    pub by: Option<PieceId>,
}

/// The specials that the content calls for, and those that have been given.
fn wanted<E: Engine>(battle: &E) -> Vec<(Owner, Arc<Attachment>)> {
    let (scripts, mut wanted) = (battle.scripts(), battle.called_for());
    for instance in battle.core().instances.iter().filter(|instance| instance.given.is_some()) {
        let Some(special) = scripts.specials.get(scripts.content.renamed(SPECIALS, &instance.special)) else {
            continue;
        };
        let key = if instance.key == instance.special { &special.id } else { &instance.key };
        let is_it = |(owner, other): &(Owner, Arc<Attachment>)| *owner == instance.owner && other.is(&special.id, key);
        if !wanted.iter().any(is_it) {
            wanted.push((instance.owner, Attachment::given(special, key)));
        }
    }
    wanted
}

/// Makes the instances that the content calls for, each with the state of its like, and works out all that follows.
pub fn rewire<E: Engine>(battle: &mut E) -> Outcome<()> {
    let (wiring, mut instances, moved) = Wiring::connect(battle.scripts(), wanted(battle), &battle.core().instances)?;
    instances.iter_mut().for_each(|instance| instance.is_silent |= battle.is_gone(instance.owner));
    let follow = |instance: &mut InstanceId| moved[*instance].map(|place| *instance = place).is_some();
    battle.bars_mut().retain_mut(|bar| follow(&mut bar.instance));
    for piece in PieceId::all(battle.piece_count()) {
        battle.effects_mut(piece).retain(|instance, _| follow(instance));
        battle.effects_mut(piece).sort();
    }
    let content = battle.scripts().content.clone();
    battle.core_mut().instances = instances;
    battle.core_mut().stores.follow_renames(&content);
    battle.set_wiring(wiring);
    battle.reckon_all();
    sentences::hold_bonuses(battle);
    Ok(())
}

/// Ties the instances of a save to the content, and works out all that follows. No hook runs.
pub fn restore_wiring<E: Engine>(battle: &mut E) -> Outcome<()> {
    battle.set_wiring(Wiring::restore(battle.scripts(), wanted(battle), &battle.core().instances)?);
    PieceId::all(battle.piece_count()).for_each(|piece| battle.effects_mut(piece).sort());
    Ok(())
}

/// Has some instances take in the battle.
pub fn refresh<E: Engine>(battle: &mut E, is_meant: impl Fn(InstanceId) -> bool) -> Outcome<()> {
    sentences::follow_position(battle);
    let hook = CommonHook::Refresh as usize;
    react_if(battle, hook, Subject::Everyone, &mut Vec::new(), |_, instance, _| is_meant(instance))
}

fn add<E: Engine>(battle: &mut E, owner: Owner, attachment: &Arc<Attachment>) -> InstanceId {
    let (wiring, core) = battle.wiring_and_core();
    wiring.join(owner, attachment, &mut core.instances);
    InstanceId(core.instances.len() - 1)
}

/// Brings specials into play.
pub fn join<E: Engine>(battle: &mut E, specials: impl IntoIterator<Item = (Owner, Arc<Attachment>)>) -> Outcome<()> {
    let joined: Vec<_> = specials.into_iter().map(|(owner, attachment)| add(battle, owner, &attachment)).collect();
    refresh(battle, |instance| joined.contains(&instance))
}

/// Tells of a piece that has joined in play.
pub fn announce_arrival<E: Engine>(battle: &mut E, piece: PieceId) -> Outcome<()> {
    react(battle, CommonHook::PieceCreated as usize, Subject::Piece(piece), &mut vec![Datum::piece(piece)])?;
    sentences::happen(battle, Happening::to(When::Arrives, piece))
}

/// The instances of a piece's own.
fn instances_on(battle: &impl Engine, piece: PieceId) -> impl Iterator<Item = (InstanceId, &Instance)> {
    InstanceId::each(&battle.core().instances).filter(move |(_, instance)| instance.owner == Owner::Piece(piece))
}

/// Whether a piece or one of its mounts has a special.
pub fn has_special(battle: &impl Engine, piece: PieceId, special: &str) -> bool {
    let is_it = |instance: &Instance| instance.is_within(Owner::Piece(piece)) && instance.special == special;
    battle.core().instances.iter().any(|instance| is_it(instance) && !instance.is_silent)
}

/// Starts an instance that has been taken afresh, or ties one that has not to another attachment of its special.
fn renew<E: Engine>(battle: &mut E, id: InstanceId, attachment: &Arc<Attachment>) {
    let (wiring, core) = battle.wiring_and_core();
    wiring.attachments[id] = attachment.clone();
    if core.instances[id].given.is_some() && core.instances[id].is_silent {
        core.instances[id] = Instance::new(core.instances[id].owner, attachment);
    }
    core.instances[id].given = None;
}

/// Gives a piece a special, and says whether it is new to it. One that it has for a time lasts the longer of the two.
pub fn give<E: Engine>(battle: &mut E, piece: PieceId, special: &str, given: Given) -> Outcome<bool> {
    let Some(special) =
        battle.scripts().specials.get(special).filter(|_| !battle.is_gone(Owner::Piece(piece))).cloned()
    else {
        return Ok(false);
    };
    let alike = instances_on(battle, piece).filter(|(_, instance)| instance.special == special.id);
    let id = match alike
        .min_by_key(|(_, instance)| (instance.is_silent, &instance.key))
        .map(|(id, it)| (id, it.is_silent))
    {
        Some((id, false)) => {
            if let Some(old) = &mut battle.core_mut().instances[id].given {
                *old = Given { turns: old.turns.zip(given.turns).map(|(old, new)| old.max(new)), ..given };
            }
            return Ok(false);
        }
        Some((id, true)) => id,
        None => add(battle, Owner::Piece(piece), &Attachment::given(&special, &special.id)),
    };
    let fresh = Instance::new(Owner::Piece(piece), &battle.wiring().attachments[id]);
    battle.core_mut().instances[id] = Instance { given: Some(given), ..fresh };
    battle.core_mut().calls += 1;
    refresh(battle, |instance| instance == id)?;
    sentences::happen_to_instance(battle, id, When::Given).map(|()| true)
}

pub(super) fn take_instances<E: Engine>(battle: &mut E, taken: &[InstanceId]) {
    taken.iter().for_each(|&id| battle.core_mut().instances[id].is_taken = true);
    battle.core_mut().calls += 1;
    silence(battle, |instance, _| taken.contains(&instance));
}

/// Takes a special from a piece and its mounts, and says whether it had it.
pub fn take<E: Engine>(battle: &mut E, piece: PieceId, special: &str) -> bool {
    let is_it = |it: &Instance| it.is_within(Owner::Piece(piece)) && it.special == special && !it.is_silent;
    let instances = InstanceId::each(&battle.core().instances);
    let taken: Vec<InstanceId> = instances.filter(|(_, instance)| is_it(instance)).map(|(id, _)| id).collect();
    take_instances(battle, &taken);
    sentences::follow_position(battle);
    !taken.is_empty()
}

/// Gives a piece the specials of its new type in place of those of its old. Those that both have keep their state.
pub fn exchange_specials<E: Engine>(battle: &mut E, piece: PieceId, specials: &[Arc<Attachment>]) -> Outcome<()> {
    let is_lost = |it: &Instance| it.given.is_none() && !specials.iter().any(|new| new.is(&it.special, &it.key));
    let lost: Vec<InstanceId> = instances_on(battle, piece).filter(|(_, it)| is_lost(it)).map(|(id, _)| id).collect();
    // Nothing calls for them now, so they stay in the list as specials that were given and are gone.
    lost.iter().for_each(|&id| battle.core_mut().instances[id].given = Some(Given::default()));
    take_instances(battle, &lost);
    for attachment in specials {
        let kept = instances_on(battle, piece).find(|(_, it)| attachment.is(&it.special, &it.key)).map(|(id, _)| id);
        match kept {
            Some(id) => renew(battle, id, attachment),
            None => drop(add(battle, Owner::Piece(piece), attachment)),
        }
    }
    let own: Vec<InstanceId> = instances_on(battle, piece).map(|(id, _)| id).collect();
    refresh(battle, |instance| own.contains(&instance))
}

/// A turn starts.
pub(super) fn count_down<E: Engine>(battle: &mut E, turn: Turn) {
    for id in InstanceId::all(battle.core().instances.len()) {
        let is_counted = battle.core().instances[id].given.is_some()
            && matches!(battle.core().instances[id].owner, Owner::Piece(piece) if turn.is_of(battle, piece));
        if let Some(given) = battle.core_mut().instances[id].given.as_mut().filter(|_| is_counted) {
            given.turns = given.turns.map(|turns| (turns - 1).max(0));
        }
    }
}

/// A turn ends, and with it the specials whose time is up.
pub(super) fn expire<E: Engine>(battle: &mut E) -> Outcome<()> {
    let is_up = |instance: &Instance| !instance.is_silent && instance.given.is_some_and(|given| given.turns == Some(0));
    let mut due: Vec<(Owner, Name, InstanceId)> = InstanceId::each(&battle.core().instances)
        .filter(|(_, instance)| is_up(instance))
        .map(|(id, instance)| (instance.owner, instance.special.clone(), id))
        .collect();
    due.sort_unstable();
    for (_, _, id) in due {
        sentences::happen_to_instance(battle, id, When::Expires)?;
        if is_up(&battle.core().instances[id]) {
            sentences::tell_expiry(battle, id);
            take_instances(battle, &[id]);
        }
    }
    Ok(())
}
