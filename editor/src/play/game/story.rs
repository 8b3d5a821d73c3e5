//! What a scenario has to say in battle: its objectives, its dialogue and its questions.

use battle::Command;
use battle::story::ObjectiveMark;
use battle::view::{Objective, Status};
use content::{Json, Text};
use eframe::egui::{Frame, Key, Panel, RichText, Ui, Vec2};

use super::scope::GameScope;
use crate::board::Mark;
use crate::play::keys::{answers, is_pressed};
use crate::play::telling::picture;
use crate::theme::{GAP, HEADING_FONT};
use crate::widgets::main_button;
use crate::words::tr;

const PORTRAIT_SIZE: f32 = 84.0;

pub fn objectives<'a>(game: GameScope<'a>) -> impl Iterator<Item = &'a Objective> {
    game.view.objectives.iter().filter(move |objective| !game.is_enemy(objective.side))
}

/// The places and the pieces of the objectives that are still open, and the enemy's buildings that decide the battle.
pub fn marks(game: GameScope<'_>) -> Vec<Mark> {
    let (colour, mut marks) = (game.palette.warning, Vec::new());
    let open = objectives(game).filter(|objective| objective.status == Status::Open);
    let mut places: Vec<_> = open.map(|objective| objective.cells.clone()).collect();
    for mark in game.queries().objective_marks() {
        let (id, text) = match mark {
            ObjectiveMark::Quarry(id) => (id, tr("Destroy")),
            ObjectiveMark::Ward(id) => (id, tr("Protect")),
            ObjectiveMark::Place(cells) => {
                places.push(cells);
                continue;
            }
        };
        marks.extend(game.find(&id).map(|found| Mark::Label { cell: found.at, text, colour }));
    }
    let bases = game.view.buildings.iter().filter(|it| it.decisive && it.owner.is_some_and(|side| game.is_enemy(side)));
    places.extend(bases.map(|base| vec![base.at]));
    places.sort();
    places.dedup();
    for cells in places {
        marks.extend(cells.get(cells.len() / 2).map(|&cell| Mark::Label { cell, text: tr("Objective"), colour }));
        marks.push(Mark::Outline { cells, colour });
    }
    marks
}

fn speech(
    ui: &mut Ui,
    game: GameScope<'_>,
    (speaker, file): (Option<&Text>, Option<&str>),
    text: &Text,
    buttons: impl FnOnce(&mut Ui),
) {
    let frame = Frame::NONE.fill(game.palette.tinted(game.palette.warning, 0.12)).inner_margin(1.5 * GAP);
    Panel::bottom("speech").resizable(false).frame(frame).show(ui, |ui| {
        ui.horizontal_top(|ui| {
            ui.set_min_height(PORTRAIT_SIZE);
            let portraits = game.scope.theme().portraits;
            let file = file.or_else(|| Some(portraits.get(speaker?.as_str())?.path()));
            picture(ui, game.scope, file, Vec2::splat(PORTRAIT_SIZE));
            ui.vertical(|ui| {
                speaker.map(|speaker| ui.colored_label(game.palette.warning, tr(speaker)));
                ui.label(RichText::new(tr(text)).font(HEADING_FONT).strong());
                ui.add_space(GAP / 2.0);
                ui.horizontal_wrapped(buttons);
            });
        });
    });
}

/// Each line that has been said and not yet read, in turn, and then the question that is open.
pub fn dialogue(ui: &mut Ui, game: GameScope<'_>, read: &mut usize) -> Option<Command> {
    if let Some(line) = game.sitting.said.get(*read) {
        let (file, left) = (line.data.get("picture").and_then(Json::as_str), game.sitting.said.len() - *read);
        speech(ui, game, (line.text.value("speaker"), file), line.text.value("text").unwrap_or(&line.text), |ui| {
            let is_read =
                ui.add(main_button(ui, tr("Go on"))).on_hover_text("Space").clicked() || is_pressed(ui, Key::Space);
            *read += if left > 1 && ui.button(tr("Skip all")).clicked() { left } else { is_read.into() };
        });
        return None;
    }
    let question = game.view.question.as_ref().filter(|question| question.side == game.sitting.side)?;
    let mut chosen = None;
    speech(ui, game, (question.speaker.as_ref(), question.picture.as_deref()), &question.text, |ui| {
        chosen = answers(ui, question.answers.iter().map(|answer| tr(&answer.text)));
    });
    Some(Command::Answer { answer: question.answers.get(chosen?)?.key.clone() })
}
