//! Which events are due.

use content::diagnostic::Outcome;
use content::number::Fixed;
use content::pack::Name;

use super::engine::{StoryPiece, side_named};
use super::kinds::{ScenarioEvent, Several, Trigger};
use super::{actions, announce, status_of, story_state};
use crate::view::Status;
use crate::{Engine, EngineBattle};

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
            story_state(battle).tallies.insert(key.clone(), now);
        }
        if now > before && holds {
            has_fired = true;
            fire(battle, key, event)?;
        }
    }
    Ok(has_fired)
}

pub fn fire<E: Engine>(battle: &mut E, key: &Name, event: &ScenarioEvent) -> Outcome<()> {
    if battle.core().knower.is_some() {
        return Ok(());
    }
    story_state(battle).happened.insert(key.clone());
    event.actions.iter().try_for_each(|action| actions::carry_out(battle, action))?;
    announce(battle, "event_happened", vec![key.into()])
}

/// How many times a trigger holds. `None` for one that is empty.
fn tally(battle: &impl EngineBattle, when: &Trigger) -> Option<i32> {
    let story_state = &battle.core().story;
    let count = |several: &Several, counts: &dyn Fn(usize, &StoryPiece<'_>) -> bool| {
        let found = several.which.among(battle).filter(|(piece, actor)| counts(*piece, actor)).count() as i32;
        found / several.count.unwrap_or(1)
    };
    let is = |objective: &Name, status| i32::from(status_of(battle, objective) == Some(status));
    let turn = when.turn.or(when.every).map(|first| match (story_state.turn - first, when.every) {
        (since, Some(every)) if since >= 0 && since % every == 0 => 1 + since / every,
        (since, _) => (since == 0).into(),
    });
    turn.or_else(|| {
        when.enters.as_ref().map(|visit| count(&visit.several, &|_, actor| visit.place.holds(battle, actor)))
    })
    .or_else(|| {
        Some(count(when.lost.as_ref()?, &|piece, actor| !actor.is_alive && !story_state.departed.contains(&piece)))
    })
    .or_else(|| {
        let damaged = when.damaged.as_ref()?;
        let least = Fixed::percent((100 - damaged.below).into());
        Some(count(&damaged.several, &|_, actor| actor.is_alive && actor.damage > least))
    })
    .or_else(|| {
        let taken = when.taken.as_ref()?;
        let is_owned = battle.owner_at(taken.at).flatten() == Some(side_named(battle, taken.side.as_ref()));
        Some(is_owned.into())
    })
    .or_else(|| Some(is(when.met.as_ref()?, Status::Met)))
    .or_else(|| Some(is(when.failed.as_ref()?, Status::Failed)))
    .or_else(|| Some(story_state.answers.get(when.answer.as_ref()?).copied().unwrap_or(0)))
}

/// Notes the buildings that are owned from the start, which have not been taken.
pub fn note_owners(battle: &mut impl EngineBattle) {
    let story = battle.story().clone();
    for (key, event) in &story.events {
        let now = event.when.as_ref().filter(|when| when.taken.is_some()).and_then(|when| tally(battle, when));
        story_state(battle).tallies.extend(now.map(|now| (key.clone(), now)));
    }
}
