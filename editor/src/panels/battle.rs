//! The map, with where the battle stands and the camera's buttons laid over it.

use std::sync::Arc;

use authoring::EntryId;
use battle::view::View;
use eframe::egui::{Align, Frame, Layout, RichText, Ui, UiBuilder};

use super::card;
use crate::board::{Board, BoardScene, Input, Pointed};
use crate::command::Command;
use crate::form::art::claim_drop;
use crate::scope::Scope;
use crate::theme::{CORNER, GAP, HEADLINE_FONT, Palette};

pub fn battle(ui: &mut Ui, scope: Scope<'_>, board: &mut Board) -> Vec<Command> {
    let Some(scene) = &scope.state.scene else {
        let words =
            if scope.state.problems().next().is_some() { "No battle yet: see Problems." } else { "No battle yet." };
        ui.centered_and_justified(|ui| ui.weak(words));
        return Vec::new();
    };
    let (view, palette) = (&scene.view, Palette::of(ui));
    let stage = BoardScene {
        story: scope.state.battles,
        step: Arc::as_ptr(scene) as u64,
        events: &scene.events,
        within: scope.state.is_playing.then(|| scope.state.speed.interval().as_secs_f32()),
        ..BoardScene::new("The battle's map", view)
    };
    let Input { response, pointed, clicked, .. } = board.sense(ui, &stage);
    board.paint(ui, scope, &stage, &[]);
    let inside = response.rect.shrink(GAP);
    let piece =
        view.pieces.iter().find(|piece| pointed.as_ref().is_some_and(|it| it.piece.as_ref() == Some(&piece.id)));
    piece.into_iter().for_each(|piece| claim_drop(ui.ctx(), EntryId::new(&piece.likeness.kind, &piece.likeness.id)));
    if let Some(Pointed { cell, .. }) = pointed.filter(|pointed| card::is_anything_at(view, pointed.cell)) {
        response.on_hover_ui_at_pointer(|ui| card::of_cell(ui, scope, view, cell));
    }

    let mut layer = |layout| ui.new_child(UiBuilder::new().max_rect(inside).layout(layout));
    let plate = Frame::NONE.fill(palette.plate).corner_radius(CORNER).inner_margin(GAP / 2.0);
    let heading = plate.show(&mut layer(Layout::top_down(Align::Min)), |ui| {
        ui.strong(view.title.as_str());
        ui.label(format!("Turn {} of {}, {}", view.turn, view.last_turn, view.phase));
        if let Some(result) = result(view) {
            ui.label(RichText::new(result).font(HEADLINE_FONT).strong());
            ui.weak("Press Restart to fight it again, or New seed for other dice.");
        }
    });
    board.keep_clear(heading.response.rect);
    clicked.and_then(|pointed| inspection(view, pointed)).into_iter().collect()
}

/// Of the piece that is pointed at, or else of the terrain.
pub fn inspection(view: &View, Pointed { cell, piece, .. }: Pointed) -> Option<Command> {
    let piece = view.pieces.iter().find(|shown| Some(&shown.id) == piece.as_ref());
    let terrain = || view.board.terrain.iter().find(|area| area.cells.contains(&cell)).map(|area| &area.likeness);
    Command::inspect_likeness(piece.map(|piece| &piece.likeness).or_else(terrain)?)
}

fn result(view: &View) -> Option<String> {
    view.ending.map(|_| crate::board::winners(view).map_or("A draw".into(), |names| format!("Winner: {names}")))
}
