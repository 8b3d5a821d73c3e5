//! Objectives as a player reads them.

use super::kinds::{Objective, Place, Several};
use super::status_of;
use crate::battle::view::{self, Status};
use crate::battle::{Fight, Thing};
use crate::diagnostic::{capitalised, counted, listed};
use crate::pack::bare;

/// `Second wave` for `second-wave`.
pub fn in_words(key: &str) -> String {
    capitalised(&bare(key).replace('-', " "))
}

/// Those that are shown to a side or, for `None`, everybody's.
pub fn objectives(battle: &(impl Fight + ?Sized), viewer: Option<usize>) -> Vec<view::Objective> {
    let shown = battle.story().objectives.iter().filter_map(|(key, objective)| {
        let status = status_of(battle, key).filter(|status| *status != Status::Hidden)?;
        let side = Some(objective.side_in(battle)).filter(|side| viewer.is_none_or(|viewer| viewer == *side))?;
        // A count of enemies that no line of the scenario gives would tell what fog hides.
        let is_secret =
            objective.destroy.as_ref().is_some_and(|own| own.count.is_none() && own.which.pieces.is_empty());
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

pub fn text_of(battle: &(impl Fight + ?Sized), key: &str, objective: &Objective) -> String {
    if let Some(text) = &objective.text {
        return text.trim().to_owned();
    }
    let place = |place: Place| match (battle.name_of(Thing::Cell(place.at)), place.within) {
        (at, 0) => at,
        (at, within) => format!("the area within {within} of {at}"),
    };
    let turns = |turns: i32| counted(turns, "turn");
    let goal = match objective {
        Objective { destroy: Some(own), .. } => format!("Destroy {}", pieces(own, "every", "enemy")),
        Objective { escort: Some(own), .. } => {
            format!("Bring {} to {}", pieces(&own.several, "every", "piece"), place(own.place))
        }
        Objective { reach: Some(own), .. } => {
            format!("Reach {} with {}", place(own.place), pieces(&own.several, "any", "piece"))
        }
        Objective { hold: Some(own), .. } if own.turns == 0 => format!("Take {}", place(own.place)),
        Objective { hold: Some(own), .. } => format!("Hold {} for {}", place(own.place), turns(own.turns)),
        Objective { survive: Some(own), .. } => {
            let until = own.turns.map(|count| format!(" for {}", turns(count))).unwrap_or_default();
            match own.several.which.is_particular() || own.several.count.is_some() {
                true => format!("Keep {} alive{until}", pieces(&own.several, "at least one", "piece")),
                false => format!("Survive{until}"),
            }
        }
        Objective { assault: Some(own), .. } => {
            format!("Land {} assault strength in {}", own.strength, place(own.place))
        }
        _ => in_words(key),
    };
    format!("{goal}{}.", objective.by_turn.map(|turn| format!(" by turn {turn}")).unwrap_or_default())
}

/// `usual` is the word for how many are meant when neither a count nor names say so.
fn pieces(several: &Several, usual: &str, noun: &str) -> String {
    let which = &several.which;
    let sort = which.kind.as_ref().or(which.tag.as_ref()).map_or(noun.to_owned(), |id| bare(id).replace('-', " "));
    let names = listed(which.pieces.iter().map(|key| in_words(key)));
    match (several.count, which.pieces.is_empty()) {
        (None, false) => names,
        (Some(count), false) => format!("{count} of {names}"),
        (None, true) => format!("{usual} {sort}"),
        (Some(count), true) => format!("{count} x {sort}"),
    }
}
