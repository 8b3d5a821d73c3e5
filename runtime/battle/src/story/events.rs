//! Which events are due.

use content::diagnostic::Outcome;
use content::number::Fixed;
use content::pack::Name;

use super::engine::{StoryPiece, side_named};
use super::kinds::{ScenarioEvent, Several, Trigger, TriggerSpec};
use super::{announce, status_of, story_state};
use crate::actions::{Scene, carry_out};
use crate::view::Status;
use crate::{Engine, EngineBattle, PieceId};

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
    event.items.iter().try_for_each(|item| carry_out(battle, &Scene::of_scenario(key), item))?;
    announce(battle, crate::CommonHook::EventHappened, vec![key.into()])
}

/// How many times a trigger holds. `None` for one that is empty.
fn tally(battle: &impl EngineBattle, when: &TriggerSpec) -> Option<i32> {
    let story_state = &battle.core().story;
    let count = |several: &Several, counts: &dyn Fn(PieceId, &StoryPiece<'_>) -> bool| {
        let found = several.which.among(battle).filter(|(piece, actor)| counts(*piece, actor)).count() as i32;
        found / several.count.unwrap_or(1)
    };
    let is = |objective: &Name, status| i32::from(status_of(battle, objective) == Some(status));
    let turns_from = |first: i32| match (story_state.turn - first, when.every) {
        (since, Some(every)) if since >= 0 && since % every == 0 => 1 + since / every,
        (since, _) => (since == 0).into(),
    };
    let Some(trigger) = when.triggers.first() else { return when.every.map(turns_from) };
    Some(match trigger {
        Trigger::Turn(first) => turns_from(*first),
        Trigger::Enters(visit) => count(&visit.several, &|_, actor| visit.place.holds(battle, actor)),
        Trigger::Lost(lost) => count(lost, &|piece, actor| !actor.is_alive && !story_state.departed.contains(&piece)),
        Trigger::Damaged(damaged) => {
            let least = Fixed::percent((100 - damaged.below).into());
            count(&damaged.several, &|_, actor| actor.is_alive && actor.damage > least)
        }
        Trigger::Taken(taken) => {
            let side = side_named(battle, taken.side.as_ref());
            battle.owner_at(taken.at).flatten().is_some_and(|owner| !battle.teams().is_enemy(side, owner)).into()
        }
        Trigger::Met(objective) => is(objective, Status::Met),
        Trigger::Failed(objective) => is(objective, Status::Failed),
        Trigger::Answer(key) => story_state.answers.get(key).copied().unwrap_or(0),
    })
}

/// Notes the buildings that are owned from the start, which have not been taken.
pub fn note_owners(battle: &mut impl EngineBattle) {
    let story = battle.story().clone();
    for (key, event) in &story.events {
        let when = event.when.as_ref().filter(|when| matches!(when.triggers.first(), Some(Trigger::Taken(_))));
        let now = when.and_then(|when| tally(battle, when));
        story_state(battle).tallies.extend(now.map(|now| (key.clone(), now)));
    }
}
