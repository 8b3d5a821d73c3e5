//! Lines of dialogue, questions and departures, as actions and scripts bring them about.

use content::Text;
use content::diagnostic::Outcome;

use super::kinds::PieceFilter;
use super::questions::{self, Asked};
use super::{recount, story_state};
use crate::actions::{ActionSpec, Scene};
use crate::{Datum, Engine, EngineBattle, PieceId, SideId, Thing};

pub fn say_as(battle: &mut impl Engine, text: Text, item: &ActionSpec) {
    say(battle, text, item.speaker.as_deref(), item.picture.as_ref().map(|picture| picture.path()));
}

pub fn ask_as(battle: &mut impl Engine, scene: &Scene<'_>, side: SideId, text: &str, item: &ActionSpec) -> Outcome<()> {
    let asked = Asked {
        side,
        text: text.to_owned(),
        script: scene.instance.map(|instance| battle.core().instances[instance].special.clone()),
        speaker: item.speaker.clone(),
        picture: item.picture.as_ref().map(|picture| picture.path().to_owned()),
        answers: item.answers.clone().unwrap_or_default(),
    };
    questions::ask(battle, asked)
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
