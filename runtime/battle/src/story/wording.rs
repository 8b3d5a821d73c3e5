//! Objectives as a player reads them.

use content::diagnostic::{capitalised, counted, listed, phrase};
use content::pack::bare;

use super::engine::side_named;
use super::kinds::{Goal, ObjectiveSpec, Region, Several};
use super::status_of;
use crate::view::{self, Status};
use crate::{EngineBattle, SideId, Thing};

/// `Second wave` for `second-wave`.
pub fn in_words(key: &str) -> String {
    capitalised(&bare(key).replace('-', " "))
}

/// Those that are shown to a side or, for `None`, everybody's.
pub fn objectives(battle: &(impl EngineBattle + ?Sized), viewer: Option<SideId>) -> Vec<view::Objective> {
    let shown = battle.story().objectives.iter().filter_map(|(key, objective)| {
        let status = status_of(battle, key).filter(|status| *status != Status::Hidden)?;
        let side = viewer.is_none_or(|viewer| objective.is_for(battle, viewer)).then(|| objective.side_in(battle))?;
        // A count of enemies that no line of the scenario gives would tell what fog hides.
        let is_secret =
            matches!(objective.goal(), Some(Goal::Destroy(goal)) if goal.count.is_none() && goal.which.pieces.is_empty());
        let score = objective.score(battle, key).filter(|score| score.needs > 1 && !is_secret && !objective.only_guards());
        Some(view::Objective {
            key: key.to_string(),
            side: side.0,
            text: text_of(battle, key, objective),
            status,
            optional: objective.optional,
            progress: score.map(|score| [score.has.min(score.needs), score.needs]),
            cells: objective.goal().and_then(Goal::place).map(|place| battle.cells_of(place)).unwrap_or_default(),
        })
    });
    shown.collect()
}

pub fn text_of(battle: &(impl EngineBattle + ?Sized), key: &str, objective: &ObjectiveSpec) -> String {
    if let Some(text) = &objective.text {
        return text.trim().to_owned();
    }
    let place = |place: Region| match (battle.name_of(Thing::Cell(place.at)), place.within) {
        (at, 0) => at,
        (at, within) => phrase!("the area within {within} of {at}"),
    };
    let turns = |turns: i32| counted(turns, "turn");
    let every = |several| pieces(several, phrase("piece"), |sort| phrase!("every {sort}"));
    let goal = match objective.goal() {
        // Of two sides, the enemy needs no naming.
        Some(Goal::Destroy(goal)) if goal.which.side.is_some() && battle.side_count() > 2 => {
            let side = battle.name_of(Thing::Side(side_named(battle, goal.which.side.as_ref())));
            phrase!("Destroy {pieces} belonging to {side}", pieces = every(goal))
        }
        Some(Goal::Destroy(goal)) => {
            phrase!("Destroy {pieces}", pieces = pieces(goal, phrase("enemy"), |sort| phrase!("every {sort}")))
        }
        Some(Goal::Escort(goal)) => {
            phrase!("Bring {pieces} to {place}", pieces = every(&goal.several), place = place(goal.place))
        }
        Some(Goal::Reach(goal)) => {
            let pieces = pieces(&goal.several, "piece", |sort| phrase!("any {sort}"));
            phrase!("Reach {place} with {pieces}", place = place(goal.place))
        }
        Some(Goal::Hold(goal)) if goal.turns == 0 => phrase!("Take {place}", place = place(goal.place)),
        Some(Goal::Hold(goal)) => {
            phrase!("Hold {place} for {turns}", place = place(goal.place), turns = turns(goal.turns))
        }
        Some(Goal::Survive(goal)) => {
            let is_particular = goal.several.which.is_particular() || goal.several.count.is_some();
            let kept = is_particular.then(|| pieces(&goal.several, "piece", |sort| phrase!("at least one {sort}")));
            match (kept, goal.turns.map(turns)) {
                (Some(pieces), Some(turns)) => phrase!("Keep {pieces} alive for {turns}"),
                (Some(pieces), None) => phrase!("Keep {pieces} alive"),
                (None, Some(turns)) => phrase!("Survive for {turns}"),
                (None, None) => phrase("Survive").to_owned(),
            }
        }
        Some(Goal::Assault(goal)) => {
            phrase!("Land {strength} assault strength in {place}", strength = goal.strength, place = place(goal.place))
        }
        None => in_words(key),
    };
    objective.by_turn.map_or_else(|| phrase!("{goal}."), |turn| phrase!("{goal} by turn {turn}."))
}

/// `usual` says how many are meant when neither a count nor names do.
fn pieces(several: &Several, noun: &str, usual: fn(&str) -> String) -> String {
    let which = &several.which;
    let sort = which.kind.as_ref().or(which.tag.as_ref()).map_or(noun.to_owned(), |id| bare(id).replace('-', " "));
    let names = listed(which.pieces.iter().map(|key| in_words(key)));
    match (several.count, which.pieces.is_empty()) {
        (None, false) => names,
        (Some(count), false) => phrase!("{count} of {names}"),
        (None, true) => usual(&sort),
        (Some(count), true) => phrase!("{count} x {name}", name = sort),
    }
}
