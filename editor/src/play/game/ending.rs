//! The end of a battle: who has won and why, and what each side has lost.

use std::collections::BTreeMap;

use eframe::egui::{Align2, Area, Frame, Id, Rect, RichText, Ui};

use super::scope::GameScope;
use crate::board::winners;
use crate::command::{Command, MenuAction};
use crate::play::keys::way_on;
use crate::play::telling::{aside, section};
use crate::session::{PlayerRequest, Scene};
use crate::sound::Cue;
use crate::theme::{DIALOG_WIDTH, GAP, TITLE_FONT};
use crate::words::tr;

/// The last few of a step's events that can decide a battle.
const MOST_REASONS: usize = 3;

/// Whether the people at the screen are all on one side, or allies.
fn is_one_team(game: GameScope<'_>) -> bool {
    !game.sitting.players.iter().enumerate().any(|(side, player)| player.is_none() && game.is_enemy(side))
}

pub fn cue(game: GameScope<'_>) -> Option<Cue> {
    let is_won = game.view.ending?.winner.is_some_and(|side| !game.is_enemy(side) || !is_one_team(game));
    Some(if is_won { Cue::Victory } else { Cue::Defeat })
}

fn reasons(game: GameScope<'_>, scene: &Scene) -> Vec<String> {
    let is_planned = game.queries().is_planned();
    let decides = |kind: &str| matches!(kind, "objective" | "flagship-lost" | "time" | "out");
    let mut reasons: Vec<String> = scene.events.iter().filter(|it| decides(&it.kind)).map(|it| tr(&it.text)).collect();
    reasons.drain(..reasons.len().saturating_sub(MOST_REASONS));
    if is_planned && reasons.is_empty() {
        let empty = (0..game.view.sides.len()).filter(|side| game.view.pieces.iter().all(|piece| piece.side != *side));
        reasons.extend(empty.map(|side| tr!("{side} has no ships left.", side = game.side_name(side))));
        reasons.extend(scene.events.iter().filter(|event| event.kind == "result").map(|event| tr(&event.text)));
    }
    reasons
}

fn casualties(ui: &mut Ui, game: GameScope<'_>) {
    let (all, kind) = (game.queries().casualties(), if game.queries().is_planned() { "ships" } else { "units" });
    for side in 0..game.view.sides.len() {
        let mut types = BTreeMap::<&str, usize>::new();
        all.iter().filter(|(of, _)| *of == side).for_each(|(_, id)| *types.entry(id).or_default() += 1);
        let (name, count) = (game.side_name(side), types.values().sum::<usize>());
        section(
            ui,
            match is_one_team(game) {
                true if side == game.sitting.side => tr!("You lost: {count}"),
                true if game.view.sides.len() == 2 => tr!("You destroyed: {count}"),
                _ => tr!("{name} lost: {count}"),
            },
        );
        let each =
            types.iter().map(|(id, count)| format!("{count} × {}", tr(&game.queries().game().name_in(kind, id))));
        (count > 0).then(|| aside(ui, each.collect::<Vec<_>>().join(", ")));
    }
}

/// Over the top of the map, which can still be looked at.
pub fn show(ui: &Ui, game: GameScope<'_>, scene: &Scene, map: Rect) -> Option<Command> {
    let (ending, mut command) = (game.view.ending?, None);
    let (name, turn, is_shared) =
        (winners(game.view).unwrap_or_default(), game.view.turn, game.view.winners().len() > 1);
    let (title, colour) = match ending.winner {
        None => (tr("A draw"), game.palette.text),
        Some(side) if is_one_team(game) && !game.is_enemy(side) => (tr("Victory"), game.palette.good),
        Some(_) if is_one_team(game) => (tr("Defeat"), game.palette.error),
        Some(side) if is_shared => (tr!("{name} win"), game.colour(side)),
        Some(side) => (tr!("{name} wins"), game.colour(side)),
    };
    let area =
        Area::new(Id::unique("result")).pivot(Align2::CENTER_TOP).fixed_pos(map.center_top() + [0.0, 5.0 * GAP].into());
    area.show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).inner_margin(2.0 * GAP).show(ui, |ui| {
            ui.set_width((0.7 * DIALOG_WIDTH).min(map.width() - 5.0 * GAP).max(20.0 * GAP));
            ui.label(RichText::new(title).font(TITLE_FONT).color(colour));
            if is_shared {
                ui.label(tr!("{name} have won, in turn {turn}."));
            } else if ending.winner.is_some() {
                ui.label(tr!("{name} has won, in turn {turn}."));
            }
            reasons(game, scene).into_iter().for_each(|reason| drop(ui.strong(reason)));
            casualties(ui, game);
            ui.add_space(GAP);
            ui.horizontal(|ui| {
                let is_mission = game.scope.state.campaign.is_some();
                let (name, request) = if is_mission {
                    (tr("Debriefing"), PlayerRequest::Debrief)
                } else {
                    (tr("Done"), PlayerRequest::Leave)
                };
                if way_on(ui, true, name) {
                    command = Some(Command::Move(request));
                }
                if !is_mission && ui.button(tr("Play again")).clicked() {
                    command = Some(MenuAction::Restart.into());
                }
            });
        });
    });
    command
}
