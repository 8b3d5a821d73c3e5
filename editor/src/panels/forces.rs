//! Each side's pieces, with their gauges.

use battle::view::{Gauge, Likeness, Piece, Side, View};
use eframe::egui::{Align, Label, Layout, Response, RichText, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo};

use super::card;
use crate::art;
use crate::board::{Board, Legend, colour_of};
use crate::command::Command;
use crate::scope::Scope;
use crate::theme::{GAUGE_HEIGHT, Palette};

enum Row<'a> {
    Side(usize, &'a Side),
    Piece(&'a Piece),
    Gauge(&'a Piece, &'a Gauge),
    Blank,
}

/// Picks out on the board the piece that is pointed at.
pub fn forces(ui: &mut Ui, scope: Scope<'_>, board: &mut Board) -> Option<Command> {
    let scene = scope.state.scene.as_ref()?;
    board.legend.learn(&scene.view);
    legend(ui, &mut board.legend);
    let (rows, mut pointed, mut command) = (rows(&scene.view, &board.legend), None, None);
    ui.spacing_mut().interact_size.y = GAUGE_HEIGHT;
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, GAUGE_HEIGHT, rows.len(), |ui, range| {
        for (place, row) in rows.iter().enumerate().take(range.end).skip(range.start) {
            let Some((response, likeness)) = draw(ui, scope, &scene.view, place, row) else { continue };
            if let (Row::Piece(piece) | Row::Gauge(piece, _), true) = (row, response.contains_pointer()) {
                pointed = Some(piece.id.clone());
            }
            if response.clicked() {
                command = Command::inspect_likeness(likeness);
            }
        }
    });
    if board.spotlight != pointed {
        board.spotlight = pointed;
        ui.ctx().request_repaint();
    }
    command
}

fn legend(ui: &mut Ui, legend: &mut Legend) {
    if legend.keys.is_empty() {
        return;
    }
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

/// Its emblem and name, and what its pieces' bars measure.
fn side_heading(ui: &mut Ui, scope: Scope<'_>, view: &View, index: usize, side: &Side) -> Response {
    let colour = colour_of(scope, view, index, Palette::of(ui));
    if let Some(emblem) = side.likeness.art.as_ref().and_then(|file| scope.picture(ui.ctx(), file)) {
        let centre = ui.allocate_space(Vec2::splat(GAUGE_HEIGHT)).1.center();
        emblem.paint(ui.painter(), art::Pose::upright(centre, GAUGE_HEIGHT), colour);
    }
    let name = RichText::new(&side.name).color(colour);
    let response = ui.add(Label::new(name).sense(Sense::click()));
    ui.weak(format!("{} points", side.points));
    if !side.gauges.is_empty() {
        // Many resources would otherwise widen the list, and push every bar out of sight.
        let area = ScrollArea::horizontal().id_salt(index).max_width(ui.available_width() * 0.8);
        area.show(ui, |ui| card::resources(ui, Some(side)));
    }
    if let Some(health) = view.pieces.iter().find(|piece| piece.side == index).and_then(|piece| piece.gauges.first()) {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add(Label::new(RichText::new(&health.name).weak()).truncate())
        });
    }
    response
}

/// Gives what a click on it inspects too.
fn draw<'a>(
    ui: &mut Ui,
    scope: Scope<'_>,
    view: &View,
    place: usize,
    row: &Row<'a>,
) -> Option<(Response, &'a Likeness)> {
    let palette = Palette::of(ui);
    let (piece, caption, gauge) = match *row {
        Row::Side(index, side) => {
            return Some((ui.horizontal(|ui| side_heading(ui, scope, view, index, side)).inner, &side.likeness));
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
    let rect = card::row(ui, caption, &piece.name, gauge);
    let response = ui.interact(rect, ui.make_persistent_id(place), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Inspect {}", piece.name)));
    Some((response.on_hover_ui(|ui| card::of_piece(ui, scope, view, piece)), &piece.likeness))
}
