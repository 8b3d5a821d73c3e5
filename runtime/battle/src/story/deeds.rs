//! What events do.

use content::diagnostic::Outcome;

use super::kinds::{Deed, Which};
use super::questions::{self, Asked};
use super::stage::side_named;
use super::{objectives, recount, tale};
use crate::{Datum, Ending, Engine, Fight, Thing};

pub fn carry_out<E: Engine>(battle: &mut E, deed: &Deed) -> Outcome<()> {
    let story = battle.story().clone();
    let (speaker, picture) = (deed.speaker.as_deref(), deed.picture.as_ref().map(|picture| picture.path()));
    if let Some(text) = &deed.say {
        say(battle, text, speaker, picture);
    }
    if let Some((text, answers)) = deed.ask.as_ref().zip(deed.answers.as_ref()) {
        let asked = Asked {
            side: side_named(battle, deed.side.as_ref()),
            text: text.clone(),
            speaker: deed.speaker.clone(),
            picture: picture.map(str::to_owned),
            answers: answers.clone(),
        };
        questions::ask(battle, asked)?;
    }
    if let Some(reinforcement) = &deed.reinforce {
        let first = battle.piece_count();
        battle.reinforce(side_named(battle, Some(&reinforcement.side)), &reinforcement.pieces)?;
        for piece in first..battle.piece_count() {
            let at = Thing::Cell(battle.actor(piece).at).into();
            recount(battle, "reinforce", "{piece} arrives at {at}.", [("piece", Datum::piece(piece)), ("at", at)]);
        }
    }
    if let Some(which) = &deed.remove {
        living(battle, which).into_iter().for_each(|piece| withdraw(battle, piece));
    }
    if let Some(defection) = &deed.change_side {
        let side = side_named(battle, Some(&defection.to));
        for piece in living(battle, &defection.which) {
            let (was, from) = (battle.name_of(Thing::Piece(piece)), battle.side_of(piece));
            battle.hand_over(piece, side);
            if battle.side_of(piece) != from {
                let values = [("was", was.into()), ("piece", Datum::piece(piece)), ("side", Thing::Side(side).into())];
                recount(battle, "change-side", "{was} goes over to {side}.", values);
            }
        }
    }
    if let Some(upheaval) = &deed.change_terrain {
        battle.repaint(&upheaval.cells, upheaval.terrain.as_ref())?;
        let at = upheaval.cells.first().copied();
        let is_seen = |side| at.is_some_and(|at| battle.sees_cell(side, at));
        let witnesses: Vec<bool> = (0..battle.side_count()).map(is_seen).collect();
        recount(battle, "terrain", "The map has changed at {at}.", [("at", at.map(Thing::Cell).into())]);
        battle.keep_from(&|side| !witnesses[side]);
    }
    deed.set.iter().for_each(|values| tale(battle).variables.set(values));
    for (name, &amount) in deed.add.iter().flatten() {
        tale(battle).variables.add(name, amount.into(), &story.variables);
    }
    for (key, &status) in deed.objective.iter().flatten() {
        objectives::settle(battle, key, status)?;
    }
    if deed.win.is_some() {
        let winner = Some(side_named(battle, deed.win.as_ref()));
        battle.core_mut().ending.get_or_insert(Ending { winner });
    }
    deed.lose.as_ref().map_or(Ok(()), |side| battle.defeat(&[side_named(battle, Some(side))]))
}

fn living(battle: &impl Fight, which: &Which) -> Vec<usize> {
    which.among(battle).filter(|(_, actor)| actor.is_alive).map(|(piece, _)| piece).collect()
}

pub fn say(battle: &mut impl Fight, text: &str, speaker: Option<&str>, picture: Option<&str>) {
    let template = if speaker.is_some() { "{speaker}: {text}" } else { "{text}" };
    let values = [("text", text.trim().into()), ("speaker", speaker.into()), ("picture", picture.into())];
    recount(battle, "say", template, values);
}

/// Has a piece leave the battle alive, with all that it carries.
pub fn withdraw(battle: &mut impl Fight, piece: usize) {
    if !battle.actor(piece).is_alive {
        return;
    }
    let at = Thing::Cell(battle.actor(piece).at).into();
    recount(battle, "leave", "{piece} leaves the battle.", [("piece", Datum::piece(piece)), ("at", at)]);
    let mut gone = living(battle, &Which::default());
    battle.dismiss(piece);
    gone.retain(|&other| !battle.actor(other).is_alive);
    tale(battle).departed.extend(gone);
}
