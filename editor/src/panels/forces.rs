//! Each side's pieces, with their gauges.

use eframe::egui::{RichText, ScrollArea, Sense, Ui};
use sandtable::view::{Gauge, Piece, Side, View};

use super::card;
use crate::board::{is_routine, side_colour};
use crate::session::State;
use crate::theme::{GAP, Palette};

#[derive(Default)]
pub struct Forces {
    shows_every_gauge: bool,
}

enum Row<'a> {
    Side(usize, &'a Side),
    Piece(&'a Piece),
    Gauge(&'a Piece, &'a Gauge),
    Blank,
}

impl Forces {
    /// Sets `spotlight` to the id of the piece that is pointed at.
    pub fn show(&mut self, ui: &mut Ui, state: &State, spotlight: &mut Option<String>) {
        let Some(view) = state.scene.as_ref().map(|scene| &scene.view) else { return };
        ui.checkbox(&mut self.shows_every_gauge, "Every gauge")
            .on_hover_text("Otherwise only each piece's health, and the gauges of its specials");
        ui.add_space(GAP / 2.0);
        let (rows, mut pointed) = (self.rows(view), None);
        ui.spacing_mut().interact_size.y = crate::theme::GAUGE_HEIGHT;
        let height = ui.spacing().interact_size.y;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, height, rows.len(), |ui, range| {
            for (place, row) in rows.iter().enumerate().take(range.end).skip(range.start) {
                pointed = draw(ui, view, place, row).or(pointed.take());
            }
        });
        if *spotlight != pointed {
            *spotlight = pointed;
            ui.ctx().request_repaint();
        }
    }

    fn rows<'a>(&self, view: &'a View) -> Vec<Row<'a>> {
        let mut rows = Vec::new();
        for (index, side) in view.sides.iter().enumerate() {
            rows.push(Row::Side(index, side));
            for piece in view.pieces.iter().filter(|piece| piece.side == index) {
                let gauges = piece.gauges.iter().skip(1).filter(|gauge| self.shows_every_gauge || !is_routine(gauge));
                rows.push(Row::Piece(piece));
                rows.extend(gauges.map(|gauge| Row::Gauge(piece, gauge)));
            }
            rows.push(Row::Blank);
        }
        rows
    }
}

/// Gives the id of the row's piece if it is pointed at.
fn draw(ui: &mut Ui, view: &View, place: usize, row: &Row<'_>) -> Option<String> {
    let palette = Palette::of(ui);
    let (piece, caption, gauge) = match *row {
        Row::Side(index, side) => {
            ui.horizontal(|ui| {
                ui.colored_label(side_colour(view, index, palette), &side.name);
                ui.weak(format!("{} points", side.points));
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
