//! The map, with where the battle stands and the camera's buttons laid over it.

use eframe::egui::{Align, Frame, Layout, RichText, Ui, UiBuilder};
use sandtable::view::View;

use super::card;
use crate::board::{Board, Framing, Pointed};
use crate::command::{Action, Command};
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
    let (response, pointed) = board.show(ui, scope, scene);
    let inside = response.rect.shrink(GAP);
    let clicked = pointed.filter(|_| response.clicked()).and_then(|pointed| inspection(view, pointed));
    if let Some(Pointed { cell, .. }) = pointed.filter(|pointed| card::is_anything_at(view, pointed.cell)) {
        response.on_hover_ui_at_pointer(|ui| card::of_cell(ui, scope, view, cell));
    }

    let mut layer = |layout| ui.new_child(UiBuilder::new().max_rect(inside).layout(layout));
    let plate = Frame::NONE.fill(palette.plate).corner_radius(CORNER).inner_margin(GAP / 2.0);
    plate.show(&mut layer(Layout::top_down(Align::Min)), |ui| {
        ui.strong(&view.title);
        ui.label(format!("Turn {} of {}, {}", view.turn, view.last_turn, view.phase));
        if let Some(result) = result(view) {
            ui.label(RichText::new(result).font(HEADLINE_FONT).strong());
            ui.weak("Press Restart to fight it again, or New seed for other dice.");
        }
    });
    let mut corner = layer(Layout::right_to_left(Align::Min));
    let framings = [(Action::WholeMap, Framing::Map), (Action::FollowForces, Framing::Forces)];
    let button = |(action, framing): (Action, Framing)| {
        action.styled_button(&mut corner, scope, |button| button.selected(board.camera.framing() == framing))
    };
    framings.into_iter().filter_map(button).chain(clicked).collect()
}

/// Of the piece that is pointed at, or else of the terrain.
fn inspection(view: &View, Pointed { cell, piece }: Pointed<'_>) -> Option<Command> {
    let terrain = || view.board.terrain.iter().find(|area| area.cells.contains(&cell)).map(|area| &area.likeness);
    Command::inspect_likeness(piece.map(|piece| &piece.likeness).or_else(terrain)?)
}

fn result(view: &View) -> Option<String> {
    let winner = view.ending?.winner.and_then(|side| view.sides.get(side));
    Some(winner.map_or("A draw".into(), |side| format!("Winner: {}", side.name)))
}
