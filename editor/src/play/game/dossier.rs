//! What is said of any selected piece, and of the cell that is pointed at.

use eframe::egui::{Frame, Rect, Ui, UiBuilder};

use super::table::Table;
use crate::board::Cell;
use crate::play::telling::{description, title};
use crate::theme::{CORNER, GAP};
use crate::words::tr;

/// Its statuses, and its specials, each of which says what it does when it is pointed at.
pub fn traits(ui: &mut Ui, table: Table<'_>, id: &str) {
    let specials = table.piece(id).map_or(&[][..], |piece| &piece.specials);
    if specials.is_empty() && table.statuses(id).is_empty() {
        return;
    }
    let about = |name: &str| {
        let listed =
            table.scope.snapshot()?.entries("specials").iter().find(|own| own.name.eq_ignore_ascii_case(name))?;
        description(table.scope, "specials", &listed.entry.id)
    };
    ui.horizontal_wrapped(|ui| {
        table.statuses(id).iter().for_each(|status| drop(ui.colored_label(table.palette.warning, tr(status))));
        for name in specials {
            let label = ui.colored_label(table.palette.special, title(name));
            if let Some(words) = label.hovered().then(|| about(name)).flatten() {
                label.on_hover_text(words);
            }
        }
    });
}

/// A cell's terrain, overlays and place, with the shelter that it gives.
pub fn of_cell(table: Table<'_>, cell: Cell) -> String {
    let areas = table.view.board.terrain.iter().chain(&table.view.overlays).filter(|area| area.cells.contains(&cell));
    let mut parts: Vec<String> = areas.map(|area| title(&area.name)).collect();
    parts.dedup();
    parts.extend(table.counsel().shelter(cell).filter(|share| *share != 0).map(|share| tr!("{share}% defence")));
    format!("{cell:?}  {}", parts.join(", ")).trim_end().into()
}

/// Words in the corner of the map.
pub fn caption(ui: &mut Ui, table: Table<'_>, map: Rect, words: &str) {
    let plate = Frame::NONE.fill(table.palette.plate).corner_radius(CORNER).inner_margin(GAP / 2.0);
    plate.show(&mut ui.new_child(UiBuilder::new().max_rect(map.shrink(GAP))), |ui| ui.label(words));
}
