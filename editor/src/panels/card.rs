//! All that is known of a piece or a cell, and the bars that show it.

use crate::words::tr_engine;
use battle::view::{Area, Gauge, Held, Piece, Rule, Side, View};
use eframe::egui::{Align, Align2, Label, Layout, Rect, RichText, Role, Sense, TextStyle, Ui, WidgetInfo, vec2};

use crate::board::{colour_of, figure, fullness};
use crate::scope::Scope;
use crate::theme::{CARD_WIDTH, CORNER, GAUGE_HEIGHT, GAUGE_WIDTH, Palette};
use crate::words::tr;

/// A card with more pieces than this would not fit on the screen.
const MOST_PIECES: usize = 4;

fn areas_at(view: &View, cell: [i32; 2]) -> impl Iterator<Item = &Area> {
    view.board.terrain.iter().chain(&view.overlays).filter(move |area| area.cells.contains(&cell))
}

pub fn is_anything_at(view: &View, cell: [i32; 2]) -> bool {
    view.pieces.iter().any(|piece| piece.at == cell) || areas_at(view, cell).next().is_some()
}

pub fn of_cell(ui: &mut Ui, scope: Scope<'_>, view: &View, cell: [i32; 2]) {
    let pieces: Vec<&Piece> = view.pieces.iter().filter(|piece| piece.at == cell).collect();
    for piece in pieces.iter().take(MOST_PIECES) {
        of_piece(ui, scope, view, piece);
        ui.separator();
    }
    if pieces.len() > MOST_PIECES {
        let more = pieces.len() - MOST_PIECES;
        ui.weak(tr!("and {more} more"));
    }
    for area in areas_at(view, cell) {
        let name = tr(&area.name);
        ui.label(if area.solid { tr!("{name} (nothing can enter)") } else { name });
    }
    if let Some(building) = view.buildings.iter().find(|building| building.at == cell) {
        let owner = building.owner.and_then(|side| view.sides.get(side)).map_or(tr("nobody"), |side| tr(&side.name));
        ui.label(tr!("Held by {owner}."));
        building.decisive.then(|| ui.label(tr("The battle can turn on it.")));
        contents(ui, &tr("Inside"), &building.stored);
    }
    if scope.state.sitting.is_none() {
        ui.weak(format!("at {cell:?}; click to inspect"));
    }
}

fn contents(ui: &mut Ui, lead: &str, held: &[Held]) {
    if !held.is_empty() {
        ui.label(format!("{lead}: {}", held.iter().map(|unit| tr(&unit.kind)).collect::<Vec<_>>().join(", ")));
    }
}

pub fn of_piece(ui: &mut Ui, scope: Scope<'_>, view: &View, piece: &Piece) {
    ui.set_width(CARD_WIDTH);
    ui.colored_label(colour_of(scope, view, piece.side, Palette::of(ui)), tr(&piece.name));
    ui.weak(tr(&piece.class));
    for gauge in &piece.gauges {
        gauge_row(ui, &piece.name, gauge);
    }
    let damaged = piece.shields.iter().filter(|&&soundness| soundness < 100).count();
    if damaged > 0 {
        let all = piece.shields.len();
        ui.label(tr!("Damaged shield faces: {damaged} of {all}"));
    }
    contents(ui, &tr("Carrying"), &piece.cargo);
    for special in piece.specials.iter().filter(|&name| piece.rules.iter().all(|rule| rule.name != *name)) {
        ui.colored_label(Palette::of(ui).special, tr(&special.capitalised()));
    }
    piece.rules.iter().for_each(|shown| rule(ui, shown));
    if !piece.statuses.is_empty() {
        ui.colored_label(
            Palette::of(ui).warning,
            piece.statuses.iter().map(|status| tr_engine(status)).collect::<Vec<_>>().join(", "),
        );
    }
}

/// A special's name, with its sentences.
pub fn rule(ui: &mut Ui, rule: &Rule) {
    ui.colored_label(Palette::of(ui).special, tr(&rule.name.capitalised()));
    rule.sentences.iter().for_each(|sentence| drop(ui.label(RichText::new(tr(sentence)).small())));
}

/// What a side has in store, as far as the view shows it.
pub fn resources(ui: &mut Ui, side: Option<&Side>) {
    for gauge in side.iter().flat_map(|side| &side.gauges) {
        let bound = if gauge.max > 0.0 { format!(" / {}", figure(gauge.max)) } else { String::new() };
        let words = match gauge.note.is_empty() {
            true => format!("{} {}{bound}", tr(&gauge.name.capitalised()), figure(gauge.value)),
            false => format!("{}: {}", tr(&gauge.name.capitalised()), tr(&gauge.note)),
        };
        ui.label(RichText::new(words).strong().color(Palette::of(ui).adopt(gauge.colour)));
    }
}

pub fn gauge_row(ui: &mut Ui, owner: &str, gauge: &Gauge) {
    row(ui, RichText::new(tr(&gauge.name)), owner, Some(gauge));
}

/// A caption on the left, and a bar on the right.
pub fn row(ui: &mut Ui, caption: RichText, owner: &str, gauge: Option<&Gauge>) -> Rect {
    let contents = |ui: &mut Ui| {
        if let Some(gauge) = gauge {
            bar(ui, owner, gauge);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(caption).truncate().selectable(false).show_tooltip_when_elided(false));
        });
    };
    let size = vec2(ui.available_width(), GAUGE_HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), contents).response.rect
}

fn bar(ui: &mut Ui, owner: &str, gauge: &Gauge) {
    let palette = Palette::of(ui);
    let (rect, response) =
        ui.allocate_exact_size(vec2(GAUGE_WIDTH.min(ui.available_width() / 2.0), GAUGE_HEIGHT), Sense::hover());
    let reading = format!("{} / {}  {}", figure(gauge.value), figure(gauge.max), tr(&gauge.note));
    let reading = reading.trim_end();
    response.widget_info(|| {
        WidgetInfo::labeled(Role::ProgressIndicator, true, format!("{owner}, {}: {reading}", gauge.name))
    });
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, CORNER, palette.well);
    let full = rect.with_max_x(rect.left() + rect.width() * fullness(gauge));
    painter.rect_filled(full, CORNER, palette.tinted(palette.adopt(gauge.colour), 0.5));
    painter.text(rect.center(), Align2::CENTER_CENTER, reading, TextStyle::Small.resolve(ui.style()), palette.strong);
}
