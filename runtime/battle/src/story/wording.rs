//! Objectives as a player reads them.

use content::diagnostic::{capitalised, counted, listed, phrase};
use content::pack::bare;

use super::engine::side_named;
use super::kinds::{ObjectiveSpec, Region, Several};
use super::status_of;
use crate::view::{self, Status};
use crate::{EngineBattle, Thing};

/// `Second wave` for `second-wave`.
pub fn in_words(key: &str) -> String {
    capitalised(&bare(key).replace('-', " "))
}

/// Those that are shown to a side or, for `None`, everybody's.
pub fn objectives(battle: &(impl EngineBattle + ?Sized), viewer: Option<usize>) -> Vec<view::Objective> {
    let shown = battle.story().objectives.iter().filter_map(|(key, objective)| {
        let status = status_of(battle, key).filter(|status| *status != Status::Hidden)?;
        let side = Some(objective.side_in(battle)).filter(|side| viewer.is_none_or(|viewer| viewer == *side))?;
        // A count of enemies that no line of the scenario gives would tell what fog hides.
        let is_secret =
            objective.destroy.as_ref().is_some_and(|goal| goal.count.is_none() && goal.which.pieces.is_empty());
        let is_endless = objective.survive.as_ref().is_some_and(|survive| survive.turns.is_none());
        let score = objective.score(battle, key).filter(|score| score.needs > 1 && !is_secret && !is_endless);
        Some(view::Objective {
            key: key.to_string(),
            side,
            text: text_of(battle, key, objective),
            status,
            optional: objective.optional,
            progress: score.map(|score| [score.has.min(score.needs), score.needs]),
            cells: objective.place().map(|place| battle.cells_of(place)).unwrap_or_default(),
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
    let goal = match objective {
        // Of two sides, the enemy needs no naming.
        ObjectiveSpec { destroy: Some(own), .. } if own.which.side.is_some() && battle.side_count() > 2 => {
            let side = battle.name_of(Thing::Side(side_named(battle, own.which.side.as_ref())));
            phrase!("Destroy {pieces} belonging to {side}", pieces = every(own))
        }
        ObjectiveSpec { destroy: Some(own), .. } => {
            phrase!("Destroy {pieces}", pieces = pieces(own, phrase("enemy"), |sort| phrase!("every {sort}")))
        }
        ObjectiveSpec { escort: Some(own), .. } => {
            phrase!("Bring {pieces} to {place}", pieces = every(&own.several), place = place(own.place))
        }
        ObjectiveSpec { reach: Some(own), .. } => {
            let pieces = pieces(&own.several, "piece", |sort| phrase!("any {sort}"));
            phrase!("Reach {place} with {pieces}", place = place(own.place))
        }
        ObjectiveSpec { hold: Some(own), .. } if own.turns == 0 => phrase!("Take {place}", place = place(own.place)),
        ObjectiveSpec { hold: Some(own), .. } => {
            phrase!("Hold {place} for {turns}", place = place(own.place), turns = turns(own.turns))
        }
        ObjectiveSpec { survive: Some(own), .. } => {
            let is_particular = own.several.which.is_particular() || own.several.count.is_some();
            let kept = is_particular.then(|| pieces(&own.several, "piece", |sort| phrase!("at least one {sort}")));
            match (kept, own.turns.map(turns)) {
                (Some(pieces), Some(turns)) => phrase!("Keep {pieces} alive for {turns}"),
                (Some(pieces), None) => phrase!("Keep {pieces} alive"),
                (None, Some(turns)) => phrase!("Survive for {turns}"),
                (None, None) => phrase("Survive").to_owned(),
            }
        }
        ObjectiveSpec { assault: Some(own), .. } => {
            phrase!("Land {strength} assault strength in {place}", strength = own.strength, place = place(own.place))
        }
        _ => in_words(key),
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
