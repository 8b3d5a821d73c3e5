//! What is said of any selected piece, and of the cell that is pointed at.

use crate::words::tr_engine;
use eframe::egui::{Frame, Rect, Ui, UiBuilder};
use game::ByEngine;

use super::scope::GameScope;
use crate::board::Cell;
use crate::panels::card;
use crate::play::handbook;
use crate::play::telling::{aside, description, section, title};
use crate::theme::{CARD_WIDTH, CORNER, GAP};
use crate::words::tr;

/// Its statuses and its specials.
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
    if !game.statuses(id).is_empty() {
        let statuses: Vec<String> = game.statuses(id).iter().map(|status| tr_engine(status)).collect();
        ui.colored_label(game.palette.warning, statuses.join(", "));
    }
    for name in specials.iter().filter(|&name| rules.iter().all(|rule| rule.name != *name)) {
        ui.colored_label(game.palette.special, title(name));
        about(name).into_iter().for_each(|words| aside(ui, words));
    }
    rules.iter().for_each(|rule| card::rule(ui, rule));
}

/// The specials that bear on a piece and are not its own: those of the terrain that it is on, and of its side.
pub fn surroundings(ui: &mut Ui, game: GameScope<'_>, side: Option<usize>, cell: Cell) {
    let areas = game.view.board.terrain.iter().filter(|area| area.cells.contains(&cell));
    let cards: Vec<_> =
        areas.filter_map(|it| handbook::card::of(ui, game.scope, &it.likeness.kind, &it.likeness.id)).collect();
    let of_terrain = cards.iter().map(|card| (tr!("Where it stands: {name}", name = card.name), card.rules.clone()));
    let of_side =
        side.map(|side| (tr!("Its side: {name}", name = game.side_name(side)), game.queries().rules_of_side(side)));
    for (title, rules) in of_terrain.chain(of_side).filter(|(_, rules)| !rules.is_empty()) {
        section(ui, title);
        rules.iter().for_each(|rule| card::rule(ui, rule));
    }
}

/// For a piece that is pointed at: how it stands, with its type's figures beside that.
pub fn tooltip(ui: &mut Ui, game: GameScope<'_>, piece: &battle::view::Piece) {
    ui.set_max_width(2.0 * CARD_WIDTH + 3.0 * GAP);
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            card::of_cell(ui, game.scope, game.view, piece.at);
            surroundings(ui, game, Some(piece.side), piece.at);
        });
        let card = handbook::card::of(ui, game.scope, &piece.likeness.kind, &piece.likeness.id);
        let Some(card) = card else { return };
        ui.vertical(|ui| {
            handbook::card::figures(ui, &card);
            // A ship's table is too wide to stand beside its state.
            card.tables
                .iter()
                .take(usize::from(piece.facing.is_none()))
                .for_each(|first| handbook::card::table(ui, first));
        });
    });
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
