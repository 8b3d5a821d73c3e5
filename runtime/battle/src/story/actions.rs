//! What events do.

use content::diagnostic::Outcome;

use super::engine::side_named;
use super::kinds::{Action, PieceFilter};
use super::questions::{self, Asked};
use super::{objectives, recount, story_state};
use crate::{Datum, Ending, Engine, EngineBattle, Thing};

pub fn carry_out<E: Engine>(battle: &mut E, action: &Action) -> Outcome<()> {
    let story = battle.story().clone();
    let (speaker, picture) = (action.speaker.as_deref(), action.picture.as_ref().map(|picture| picture.path()));
    if let Some(text) = &action.say {
        say(battle, text, speaker, picture);
    }
    if let Some((text, answers)) = action.ask.as_ref().zip(action.answers.as_ref()) {
        let asked = Asked {
            side: side_named(battle, action.side.as_ref()),
            text: text.clone(),
            speaker: action.speaker.clone(),
            picture: picture.map(str::to_owned),
            answers: answers.clone(),
        };
        questions::ask(battle, asked)?;
    }
    if let Some(reinforcement) = &action.reinforce {
        let first = battle.piece_count();
        battle.reinforce(side_named(battle, Some(&reinforcement.side)), &reinforcement.pieces)?;
        for piece in first..battle.piece_count() {
            let at = Thing::Cell(battle.actor(piece).at).into();
            recount(battle, "reinforce", "{piece} arrives at {at}.", [("piece", Datum::piece(piece)), ("at", at)]);
        }
    }
    if let Some(which) = &action.remove {
        living(battle, which).into_iter().for_each(|piece| withdraw(battle, piece));
    }
    if let Some(side_change) = &action.change_side {
        let side = side_named(battle, Some(&side_change.to));
        for piece in living(battle, &side_change.which) {
            let (was, from) = (battle.name_of(Thing::Piece(piece)), battle.side_of(piece));
            battle.hand_over(piece, side);
            if battle.side_of(piece) != from {
                let values = [("was", was.into()), ("piece", Datum::piece(piece)), ("side", Thing::Side(side).into())];
                recount(battle, "change-side", "{was} goes over to {side}.", values);
            }
        }
    }
    if let Some(terrain_change) = &action.change_terrain {
        battle.repaint(&terrain_change.cells, terrain_change.terrain.as_ref())?;
        let at = terrain_change.cells.first().copied();
        let is_seen = |side| at.is_some_and(|at| battle.sees_cell(side, at));
        let witnesses: Vec<bool> = (0..battle.side_count()).map(is_seen).collect();
        recount(battle, "terrain", "The map has changed at {at}.", [("at", at.map(Thing::Cell).into())]);
        battle.keep_from(&|side| !witnesses[side]);
    }
    action.set.iter().for_each(|values| story_state(battle).variables.set(values));
    for (name, &amount) in action.add.iter().flatten() {
        story_state(battle).variables.add(name, amount.into(), &story.variables);
    }
    for (key, &status) in action.objective.iter().flatten() {
        objectives::settle(battle, key, status)?;
    }
    if action.win.is_some() {
        let winner = Some(side_named(battle, action.win.as_ref()));
        battle.core_mut().ending.get_or_insert(Ending { winner });
    }
    action.lose.as_ref().map_or(Ok(()), |side| battle.defeat(&[side_named(battle, Some(side))]))
}

fn living(battle: &impl EngineBattle, which: &PieceFilter) -> Vec<usize> {
    which.among(battle).filter(|(_, actor)| actor.is_alive).map(|(piece, _)| piece).collect()
}

pub fn say(battle: &mut impl EngineBattle, text: &str, speaker: Option<&str>, picture: Option<&str>) {
    let template = if speaker.is_some() { "{speaker}: {text}" } else { "{text}" };
    let values = [("text", text.trim().into()), ("speaker", speaker.into()), ("picture", picture.into())];
    recount(battle, "say", template, values);
}

/// Has a piece leave the battle alive, with all that it carries.
pub fn withdraw(battle: &mut impl EngineBattle, piece: usize) {
    if !battle.actor(piece).is_alive {
        return;
    }
    let at = Thing::Cell(battle.actor(piece).at).into();
    recount(battle, "leave", "{piece} leaves the battle.", [("piece", Datum::piece(piece)), ("at", at)]);
    let mut gone = living(battle, &PieceFilter::default());
    battle.dismiss(piece);
    gone.retain(|&other| !battle.actor(other).is_alive);
    story_state(battle).departed.extend(gone);
}
