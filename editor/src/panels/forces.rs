//! Each side's pieces, with their gauges.

use eframe::egui::{Align, Layout, RichText, ScrollArea, Sense, Ui};
use sandtable::view::{Gauge, Piece, Side, View};

use super::card;
use crate::board::{Board, Legend, side_colour};
use crate::session::State;
use crate::theme::{GAUGE_HEIGHT, Palette};

enum Row<'a> {
    Side(usize, &'a Side),
    Piece(&'a Piece),
    Gauge(&'a Piece, &'a Gauge),
    Blank,
}

/// Picks out on the board the piece that is pointed at.
pub fn forces(ui: &mut Ui, state: &State, board: &mut Board) {
    let Some(scene) = &state.scene else { return };
    board.legend.learn(scene);
    legend(ui, &mut board.legend);
    let (rows, mut pointed) = (rows(&scene.view, &board.legend), None);
    ui.spacing_mut().interact_size.y = GAUGE_HEIGHT;
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, GAUGE_HEIGHT, rows.len(), |ui, range| {
        for (place, row) in rows.iter().enumerate().take(range.end).skip(range.start) {
            pointed = draw(ui, &scene.view, place, row).or(pointed.take());
        }
    });
    if board.spotlight != pointed {
        board.spotlight = pointed;
        ui.ctx().request_repaint();
    }
}

fn legend(ui: &mut Ui, legend: &mut Legend) {
    let palette = Palette::of(ui);
    ui.horizontal_wrapped(|ui| {
        ui.weak("Gauges:");
        for (name, key) in &mut legend.keys {
            ui.checkbox(&mut key.is_shown, RichText::new(name).color(palette.adopt(key.colour)))
                .on_hover_text("Show this gauge in the list and on the map");
        }
    });
    ui.separator();
}

fn rows<'a>(view: &'a View, legend: &Legend) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    for (index, side) in view.sides.iter().enumerate() {
        rows.push(Row::Side(index, side));
        for piece in view.pieces.iter().filter(|piece| piece.side == index) {
            rows.push(Row::Piece(piece));
            rows.extend(legend.extras(piece).map(|gauge| Row::Gauge(piece, gauge)));
        }
        rows.push(Row::Blank);
    }
    rows
}

/// Gives the id of the row's piece if it is pointed at.
fn draw(ui: &mut Ui, view: &View, place: usize, row: &Row<'_>) -> Option<String> {
    let palette = Palette::of(ui);
    let (piece, caption, gauge) = match *row {
        Row::Side(index, side) => {
            ui.horizontal(|ui| {
                ui.colored_label(side_colour(view, index, palette), &side.name);
                ui.weak(format!("{} points", side.points));
                if let Some(health) =
                    view.pieces.iter().find(|piece| piece.side == index).and_then(|piece| piece.gauges.first())
                {
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.weak(&health.name));
                }
            });
            return None;
        }
        Row::Blank => {
            ui.allocate_space(ui.spacing().interact_size);
            return None;
        }
        Row::Piece(piece) => {
            let side = view.sides.get(piece.side).map_or("", |side| &side.name);
            let name = piece.name.strip_prefix(&format!("{side} ")).unwrap_or(&piece.name);
            (piece, RichText::new(name), piece.gauges.first())
        }
        Row::Gauge(piece, gauge) => {
            (piece, RichText::new(format!("     {}", gauge.name)).color(palette.adopt(gauge.colour)), Some(gauge))
        }
    };
    let rect = card::row(ui, caption, piece, gauge);
    let response = ui.interact(rect, ui.make_persistent_id(place), Sense::hover());
    response.on_hover_ui(|ui| card::of_piece(ui, view, piece)).contains_pointer().then(|| piece.id.clone())
}
