//! What a map can mark of a side's objectives, beside the places that a view gives.

use super::kinds::{Goal, ObjectiveSpec, Trigger};
use super::status_of;
use crate::actions::Action;
use crate::view::Status;
use crate::{EngineBattle, SideId};

/// Something that an open objective is about.
#[derive(Clone, Debug, PartialEq)]
pub enum ObjectiveMark {
    /// An enemy to destroy, by its id.
    Quarry(String),
    /// A friend that must live.
    Ward(String),
    /// Where an event waits that will meet it.
    Place(Vec<[i32; 2]>),
}

/// Pieces that the side does not know of are left out.
pub fn objective_marks(battle: &(impl EngineBattle + ?Sized), side: SideId) -> Vec<ObjectiveMark> {
    let is_open = |key: &str| status_of(battle, key) == Some(Status::Open);
    let open = battle.story().objectives.iter().filter(|(key, it)| is_open(key) && it.is_for(battle, side));
    open.flat_map(|(key, it)| if it.goal().is_some() { pieces(battle, side, it) } else { places(battle, key) })
        .collect()
}

fn pieces(battle: &(impl EngineBattle + ?Sized), side: SideId, objective: &ObjectiveSpec) -> Vec<ObjectiveMark> {
    let (which, is_hostile) = match objective.goal() {
        Some(Goal::Destroy(several)) => (&several.which, true),
        Some(Goal::Escort(visit) | Goal::Reach(visit)) => (&visit.several.which, false),
        Some(Goal::Survive(survive)) => (&survive.several.which, false),
        Some(Goal::Hold(_) | Goal::Assault(_)) | None => return Vec::new(),
    };
    let living = which.among(battle).filter(|(_, actor)| which.is_particular() && actor.is_alive);
    living
        .filter(|(piece, it)| battle.knows_piece(side, *piece) && battle.teams().is_enemy(side, it.side) == is_hostile)
        .map(|(_, actor)| actor.id.to_string())
        .map(if is_hostile { ObjectiveMark::Quarry } else { ObjectiveMark::Ward })
        .collect()
}

fn places(battle: &(impl EngineBattle + ?Sized), key: &str) -> Vec<ObjectiveMark> {
    let meets = |action: &Action| matches!(action, Action::Objective(it) if it.get(key) == Some(&Status::Met));
    let events = battle.story().events.values().filter(|event| event.actions().any(meets));
    let place = |trigger: &Trigger| match trigger {
        Trigger::Enters(visit) => Some(visit.place.cells(battle)),
        Trigger::Taken(taken) => Some(vec![taken.at]),
        _ => None,
    };
    events.filter_map(|event| place(event.when.as_ref()?.triggers.first()?)).map(ObjectiveMark::Place).collect()
}
