//! What events do.

use content::Text;
use content::diagnostic::Outcome;
use content::pack::Ordered;

use super::engine::side_named;
use super::kinds::{Action, ActionSpec, PieceFilter, Reinforcement, SideChange, TerrainChange};
use super::questions::{self, Asked};
use super::{objectives, recount, story_state};
use crate::{Datum, Engine, EngineBattle, PieceId, Thing};

pub fn carry_out<E: Engine>(battle: &mut E, item: &ActionSpec) -> Outcome<()> {
    let picture = item.picture.as_ref().map(|picture| picture.path());
    for action in item.actions.iter() {
        match action {
            Action::Say(text) => say(battle, battle.scenario_text(text.trim()), item.speaker.as_deref(), picture),
            Action::Ask(text) => ask(battle, text, item)?,
            Action::Reinforce(reinforcement) => reinforce(battle, reinforcement)?,
            Action::Remove(which) => living(battle, which).into_iter().for_each(|piece| withdraw(battle, piece)),
            Action::ChangeSide(change) => change_side(battle, change),
            Action::ChangeTerrain(change) => change_terrain(battle, change)?,
            Action::Set(values) => story_state(battle).variables.set(values),
            Action::Add(amounts) => add(battle, amounts),
            Action::Objective(statuses) => {
                statuses.iter().try_for_each(|(key, &status)| objectives::settle(battle, key, status))?;
            }
            Action::Win(side) => battle.finish(Some(side_named(battle, Some(side)))),
            Action::Lose(side) => objectives::defeat_team(battle, side_named(battle, Some(side)))?,
        }
    }
    Ok(())
}

fn ask(battle: &mut impl Engine, text: &str, item: &ActionSpec) -> Outcome<()> {
    let asked = Asked {
        side: side_named(battle, item.side.as_ref()),
        text: text.to_owned(),
        script: None,
        speaker: item.speaker.clone(),
        picture: item.picture.as_ref().map(|picture| picture.path().to_owned()),
        answers: item.answers.clone().unwrap_or_default(),
    };
    questions::ask(battle, asked)
}

fn reinforce(battle: &mut impl Engine, reinforcement: &Reinforcement) -> Outcome<()> {
    let first = battle.piece_count();
    battle.reinforce(side_named(battle, Some(&reinforcement.side)), &reinforcement.pieces)?;
    for piece in battle.pieces().skip(first) {
        let at = Thing::Cell(battle.actor(piece).at).into();
        recount(battle, "reinforce", "{piece} arrives at {at}.", [("piece", Datum::piece(piece)), ("at", at)]);
    }
    Ok(())
}

fn change_side(battle: &mut impl Engine, change: &SideChange) {
    let side = side_named(battle, Some(&change.to));
    for piece in living(battle, &change.which) {
        let (was, from) = (battle.name_of(Thing::Piece(piece)), battle.side_of(piece));
        battle.hand_over(piece, side);
        if battle.side_of(piece) != from {
            let values = [("was", was.into()), ("piece", Datum::piece(piece)), ("side", side.into())];
            recount(battle, "change-side", "{was} goes over to {side}.", values);
        }
    }
}

fn change_terrain(battle: &mut impl Engine, change: &TerrainChange) -> Outcome<()> {
    battle.repaint(&change.cells, change.terrain.as_ref())?;
    let at = change.cells.first().copied();
    let is_seen = |side| at.is_some_and(|at| battle.sees_cell(side, at));
    let witnesses: Vec<bool> = battle.sides().map(is_seen).collect();
    recount(battle, "terrain", "The map has changed at {at}.", [("at", at.map(Thing::Cell).into())]);
    battle.keep_from(&|side| !witnesses[side]);
    Ok(())
}

fn add(battle: &mut impl Engine, amounts: &Ordered<i32>) {
    let story = battle.story().clone();
    for (name, &amount) in amounts {
        story_state(battle).variables.add(name, amount.into(), &story.variables);
    }
}

fn living(battle: &impl EngineBattle, which: &PieceFilter) -> Vec<PieceId> {
    which.among(battle).filter(|(_, actor)| actor.is_alive).map(|(piece, _)| piece).collect()
}

pub fn say(battle: &mut impl EngineBattle, text: Text, speaker: Option<&str>, picture: Option<&str>) {
    let template = if speaker.is_some() { "{speaker}: {text}" } else { "{text}" };
    let speaker = speaker.map(|speaker| text.beside(speaker));
    let values = [("text", text.into()), ("speaker", speaker.into()), ("picture", picture.into())];
    recount(battle, "say", template, values);
}

/// Has a piece leave the battle alive, with all that it carries.
pub fn withdraw(battle: &mut impl EngineBattle, piece: PieceId) {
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
