//! Which events are due.

use content::diagnostic::Outcome;
use content::number::Fixed;
use content::pack::Name;

use super::kinds::{Incident, Several, Trigger};
use super::stage::{Actor, side_named};
use super::{announce, deeds, status_of, tale};
use crate::view::Status;
use crate::{Engine, Fight};

/// Carries out each event whose trigger holds more often than when it was last looked at, and says whether any did.
pub fn fire_due<E: Engine>(battle: &mut E) -> Outcome<bool> {
    let (story, mut has_fired) = (battle.story().clone(), false);
    for (key, event) in &story.events {
        let repeats = event.repeat || event.when.as_ref().is_some_and(|when| when.every.is_some());
        if !repeats && battle.core().story.happened.contains(key) {
            continue;
        }
        let holds = battle.core().story.variables.satisfies(&event.condition, &story.variables);
        let now = event.when.as_ref().and_then(|when| tally(battle, when)).unwrap_or(holds.into());
        let before = battle.core().story.tallies.get(key).copied().unwrap_or(0);
        if now != before {
            tale(battle).tallies.insert(key.clone(), now);
        }
        if now > before && holds {
            has_fired = true;
            fire(battle, key, event)?;
        }
    }
    Ok(has_fired)
}

pub fn fire<E: Engine>(battle: &mut E, key: &Name, event: &Incident) -> Outcome<()> {
    if battle.core().knower.is_some() {
        return Ok(());
    }
    tale(battle).happened.insert(key.clone());
    event.deeds.iter().try_for_each(|deed| deeds::carry_out(battle, deed))?;
    announce(battle, "event_happened", vec![key.into()])
}

/// How many times a trigger holds. `None` for one that is empty.
fn tally(battle: &impl Fight, when: &Trigger) -> Option<i32> {
    let tale = &battle.core().story;
    let count = |several: &Several, counts: &dyn Fn(usize, &Actor<'_>) -> bool| {
        let found = several.which.among(battle).filter(|(piece, actor)| counts(*piece, actor)).count() as i32;
        found / several.count.unwrap_or(1)
    };
    let is = |objective: &Name, status| i32::from(status_of(battle, objective) == Some(status));
    let turn = when.turn.or(when.every).map(|first| match (tale.turn - first, when.every) {
        (since, Some(every)) if since >= 0 && since % every == 0 => 1 + since / every,
        (since, _) => (since == 0).into(),
    });
    turn.or_else(|| when.enters.as_ref().map(|visit| count(&visit.several, &|_, own| visit.place.holds(battle, own))))
        .or_else(|| Some(count(when.lost.as_ref()?, &|piece, own| !own.is_alive && !tale.departed.contains(&piece))))
        .or_else(|| {
            let damaged = when.damaged.as_ref()?;
            let least = Fixed::percent((100 - damaged.below).into());
            Some(count(&damaged.several, &|_, own| own.is_alive && own.damage > least))
        })
        .or_else(|| {
            let taken = when.taken.as_ref()?;
            let is_owned = battle.owner_at(taken.at).flatten() == Some(side_named(battle, taken.side.as_ref()));
            Some(is_owned.into())
        })
        .or_else(|| Some(is(when.met.as_ref()?, Status::Met)))
        .or_else(|| Some(is(when.failed.as_ref()?, Status::Failed)))
        .or_else(|| Some(tale.answers.get(when.answer.as_ref()?).copied().unwrap_or(0)))
}

/// Notes the buildings that are owned from the start, which have not been taken.
pub fn note_owners(battle: &mut impl Fight) {
    let story = battle.story().clone();
    for (key, event) in &story.events {
        let now = event.when.as_ref().filter(|when| when.taken.is_some()).and_then(|when| tally(battle, when));
        tale(battle).tallies.extend(now.map(|now| (key.clone(), now)));
    }
}
