//! Objectives as a player reads them.

use content::diagnostic::capitalised;
use content::pack::bare;
use content::{Text, text};

use super::engine::side_named;
use super::kinds::{Goal, ObjectiveSpec, Several};
use super::places::PlaceSpec;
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
            cells: objective.goal().and_then(Goal::place).map(|place| place.cells(battle)).unwrap_or_default(),
        })
    });
    shown.collect()
}

pub fn text_of(battle: &(impl EngineBattle + ?Sized), key: &str, objective: &ObjectiveSpec) -> Text {
    if let Some(text) = &objective.text {
        return battle.scenario_text(text.trim());
    }
    let centre =
        |place: &PlaceSpec| match place.region.as_ref().and_then(|key| battle.story().regions.get_key_value(key)) {
            Some((key, region)) => battle.scenario_text(&region.name.clone().unwrap_or_else(|| in_words(key))),
            None => battle.name_of(Thing::Cell(place.at.unwrap_or_default())),
        };
    let place = |place: &PlaceSpec| match (centre(place), place.within) {
        (at, 0) => at,
        (at, within) => text!("the area within {within} of {at}"),
    };
    let turns = |turns: i32| Text::counted(turns, "turn");
    let every = |several| pieces(battle, several, text!("piece"), |sort| text!("every {sort}"));
    let goal = match objective.goal() {
        // Of two sides, the enemy needs no naming.
        Some(Goal::Destroy(goal)) if goal.which.side.is_some() && battle.side_count() > 2 => {
            let side = battle.name_of(Thing::Side(side_named(battle, goal.which.side.as_ref())));
            text!("Destroy {pieces} belonging to {side}", pieces = every(goal))
        }
        Some(Goal::Destroy(goal)) => {
            text!("Destroy {pieces}", pieces = pieces(battle, goal, text!("enemy"), |sort| text!("every {sort}")))
        }
        Some(Goal::Escort(goal)) => {
            text!("Bring {pieces} to {place}", pieces = every(&goal.several), place = place(&goal.place))
        }
        Some(Goal::Reach(goal)) => {
            let pieces = pieces(battle, &goal.several, text!("piece"), |sort| text!("any {sort}"));
            text!("Reach {place} with {pieces}", place = place(&goal.place))
        }
        Some(Goal::Hold(goal)) if goal.turns == 0 => text!("Take {place}", place = place(&goal.place)),
        Some(Goal::Hold(goal)) => {
            text!("Hold {place} for {turns}", place = place(&goal.place), turns = turns(goal.turns))
        }
        Some(Goal::Survive(goal)) => {
            let is_particular = goal.several.which.is_particular() || goal.several.count.is_some();
            let kept = is_particular
                .then(|| pieces(battle, &goal.several, text!("piece"), |sort| text!("at least one {sort}")));
            match (kept, goal.turns.map(turns)) {
                (Some(pieces), Some(turns)) => text!("Keep {pieces} alive for {turns}"),
                (Some(pieces), None) => text!("Keep {pieces} alive"),
                (None, Some(turns)) => text!("Survive for {turns}"),
                (None, None) => text!("Survive"),
            }
        }
        Some(Goal::Assault(goal)) => {
            text!("Land {strength} assault strength in {place}", strength = goal.strength, place = place(&goal.place))
        }
        None => battle.scenario_text(&in_words(key)),
    };
    objective.by_turn.map_or_else(|| text!("{goal}."), |turn| text!("{goal} by turn {turn}."))
}

/// `usual` says how many are meant when neither a count nor names do.
fn pieces(battle: &(impl EngineBattle + ?Sized), several: &Several, noun: Text, usual: fn(&Text) -> Text) -> Text {
    let which = &several.which;
    let sort =
        which.kind.as_ref().or(which.tag.as_ref()).map_or(noun, |id| battle.scenario_text(&bare(id).replace('-', " ")));
    let names = Text::listed(which.pieces.iter().map(|key| battle.scenario_text(&in_words(key))));
    match (several.count, which.pieces.is_empty()) {
        (None, false) => names,
        (Some(count), false) => text!("{count} of {names}"),
        (None, true) => usual(&sort),
        (Some(count), true) => text!("{count} x {name}", name = sort),
    }
}
