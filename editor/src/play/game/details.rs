//! What is said of any selected piece, and of the cell that is pointed at.

use crate::words::tr_engine;
use eframe::egui::{Frame, Rect, Ui, UiBuilder};
use game::ByEngine;

use super::scope::GameScope;
use crate::board::Cell;
use crate::panels::card;
use crate::play::telling::{description, title};
use crate::theme::{CORNER, GAP};
use crate::words::tr;

/// Its statuses and its specials. One that has no sentences says what it does when it is pointed at.
pub fn traits(ui: &mut Ui, game: GameScope<'_>, id: &str) {
    let (specials, rules) = game.piece(id).map_or((&[][..], &[][..]), |piece| (&piece.specials, &piece.rules));
    if specials.is_empty() && game.statuses(id).is_empty() {
        return;
    }
    let about = |name: &str| {
        let listed =
            game.scope.snapshot()?.entries("specials").iter().find(|entry| entry.name.eq_ignore_ascii_case(name))?;
        description(game.scope, "specials", &listed.entry.id)
    };
    ui.horizontal_wrapped(|ui| {
        game.statuses(id).iter().for_each(|status| drop(ui.colored_label(game.palette.warning, tr_engine(status))));
        for name in specials.iter().filter(|&name| rules.iter().all(|rule| rule.name != *name)) {
            let label = ui.colored_label(game.palette.special, title(name));
            if let Some(words) = label.hovered().then(|| about(name)).flatten() {
                label.on_hover_text(words);
            }
        }
    });
    rules.iter().for_each(|rule| card::rule(ui, rule));
}

/// A cell's terrain, overlays and place, with the shelter that it gives.
pub fn of_cell(game: GameScope<'_>, cell: Cell) -> String {
    let areas = game.view.board.terrain.iter().chain(&game.view.overlays).filter(|area| area.cells.contains(&cell));
    let mut parts: Vec<String> = areas.map(|area| title(&area.name)).collect();
    parts.dedup();
    let (shelter, relief) = match game.queries().by_engine() {
        ByEngine::Fleet(_) => (None, None),
        ByEngine::Ground(ground) => (ground.shelter(cell), ground.relief(cell)),
    };
    parts.extend(shelter.filter(|share| *share != 0).map(|share| tr!("{share}% defence")));
    let [height, cover] = relief.unwrap_or_default();
    parts.extend((height != 0).then(|| tr!("height {height}")));
    parts.extend((cover != 0).then(|| tr!("{cover}% cover for a unit behind it")));
    format!("{cell:?}  {}", parts.join(", ")).trim_end().into()
}

/// Words in the corner of the map.
pub fn caption(ui: &mut Ui, game: GameScope<'_>, map: Rect, words: &str) {
    let plate = Frame::NONE.fill(game.palette.plate).corner_radius(CORNER).inner_margin(GAP / 2.0);
    plate.show(&mut ui.new_child(UiBuilder::new().max_rect(map.shrink(GAP))), |ui| ui.label(words));
}
