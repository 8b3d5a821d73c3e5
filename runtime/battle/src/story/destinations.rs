//! What objectives ask of computer players.

use content::pack::Name;

use super::engine::side_named;
use super::kinds::{Goal, ObjectiveSpec, PieceFilter};
use super::{Region, status_of};
use crate::view::Status;
use crate::{EngineBattle, PieceId, SideId};

/// Where a piece is wanted.
#[derive(Clone, Copy)]
pub struct Destination {
    pub place: Region,
    /// Getting there matters more than fighting on the way.
    pub is_urgent: bool,
}

/// The open objectives of a side's team. The optional ones count only where they name pieces of their own.
fn tasks(battle: &impl EngineBattle, side: SideId) -> impl Iterator<Item = &ObjectiveSpec> {
    let is_open = move |key| status_of(battle, key) == Some(Status::Open);
    let open =
        battle.story().objectives.iter().filter(move |(key, objective)| is_open(key) && objective.is_for(battle, side));
    open.map(|(_, objective)| objective)
}

/// The place that an objective singles a piece out for, or else the nearest that its side must go to.
#[inline]
pub fn destination(battle: &impl EngineBattle, piece: PieceId) -> Option<Destination> {
    if battle.story().objectives.is_empty() {
        return None;
    }
    let actor = battle.actor(piece);
    let wanted = tasks(battle, actor.side).filter_map(|objective| {
        let which = match objective.goal()? {
            Goal::Escort(visit) | Goal::Reach(visit) => Some(&visit.several.which),
            Goal::Destroy(_) | Goal::Hold(_) | Goal::Survive(_) | Goal::Assault(_) => None,
        };
        let is_chosen = which.is_some_and(|which| which.is_particular());
        let is_on_side = |key: &Name| side_named(battle, Some(key)) == actor.side;
        let fits = |which: &PieceFilter| which.admits(&actor) && which.side.as_ref().is_none_or(is_on_side);
        let is_meant = which.is_none_or(fits) && (is_chosen || !objective.optional);
        let destination = Destination {
            place: objective.goal()?.place().filter(|_| is_meant)?.nearest(battle, actor.at)?,
            is_urgent: which.is_some(),
        };
        Some(((!is_chosen, battle.distance(actor.at, destination.place.at)), destination))
    });
    wanted.min_by_key(|(rank, _)| *rank).map(|(_, destination)| destination)
}

/// A piece that an objective needs alive.
pub struct Ward {
    pub piece: PieceId,
    /// The turn by whose end the objective must be met.
    pub by_turn: Option<i32>,
    /// How many others of the objective's pieces could be lost before the battle is. `None` if it is optional.
    pub spare: Option<i32>,
}

/// The living pieces of a side's team that its objectives single out to be kept alive, or brought somewhere.
pub fn wards(battle: &impl EngineBattle, side: SideId) -> impl Iterator<Item = Ward> {
    let is_open = move |(key, objective): &(&Name, &ObjectiveSpec)| {
        status_of(battle, key) == Some(Status::Open) && objective.is_for(battle, side)
    };
    let lists = battle.story().objectives.iter().filter(is_open).filter_map(|(key, objective)| {
        matches!(objective.goal()?, Goal::Survive(_) | Goal::Escort(_)).then_some(())?;
        let (which, spare) = objective.spare(battle, key)?;
        Some((which, objective.by_turn, (!objective.optional).then_some(spare.max(0))))
    });
    lists.filter(|(which, ..)| which.is_particular()).flat_map(move |(which, by_turn, spare)| {
        let own = which.among(battle).filter(move |(_, it)| it.is_alive && !battle.teams().is_enemy(side, it.side));
        own.map(move |(piece, _)| Ward { piece, by_turn, spare })
    })
}

/// The living enemies that a side's required objectives single out.
pub fn quarry(battle: &impl EngineBattle, side: SideId) -> Vec<PieceId> {
    let lists = tasks(battle, side).filter(|objective| !objective.optional).filter_map(|objective| {
        if let Goal::Destroy(several) = objective.goal()? { Some(&several.which) } else { None }
    });
    let pieces = lists.filter(|which| which.is_particular()).flat_map(|which| which.among(battle));
    pieces
        .filter(|(_, actor)| actor.is_alive && battle.teams().is_enemy(side, actor.side))
        .map(|(piece, _)| piece)
        .collect()
}

/// The last turn that a side has for something that it must do, and that waiting will not do for it.
pub fn deadline(battle: &impl EngineBattle, side: SideId, last_turn: i32) -> Option<i32> {
    let is_task = |objective: &&ObjectiveSpec| {
        !objective.optional
            && matches!(objective.goal(), Some(Goal::Destroy(_) | Goal::Escort(_) | Goal::Reach(_) | Goal::Assault(_)))
    };
    tasks(battle, side).filter(is_task).map(|objective| objective.by_turn.unwrap_or(last_turn).min(last_turn)).min()
}
