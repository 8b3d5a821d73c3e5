//! Selecting cells, and the copies that have been made of them to put down again.

use authoring::Stamp;
use eframe::egui::{Button, Event, Key, Ui};

use super::{Painting, pressed};
use crate::board::{Cell, Mark};
use crate::theme::Palette;
use crate::widgets::ListRow;

const MOST_KEPT: usize = 6;

#[derive(Default)]
pub struct Stamps {
    pub selection: Vec<Cell>,
    /// The one in hand first.
    copies: Vec<Stamp>,
}

#[derive(Clone, Copy, PartialEq)]
enum Handling {
    Copy,
    Cut,
    Erase,
}

impl Stamps {
    pub fn for_another_map(&self) -> Self {
        Self { selection: Vec::new(), copies: self.copies.clone() }
    }

    pub fn is_empty(&self) -> bool {
        self.copies.is_empty()
    }

    /// Gives whether a stamp was taken up.
    fn handle(&mut self, ui: &Ui, painting: &mut Painting, handling: Handling) -> bool {
        let cells = std::mem::take(&mut self.selection);
        let copy = painting.sketch.copy(&cells).filter(|_| handling != Handling::Erase);
        if handling != Handling::Copy {
            painting.change_mostly("Erase", |sketch| Ok(sketch.paint(&cells, None)));
        }
        let Some(copy) = copy else { return false };
        // The keys that paste are passed on only if the desktop's clipboard holds something.
        ui.ctx().copy_text(copy.name.clone());
        self.copies.retain(|other| *other != copy);
        self.copies.insert(0, copy);
        self.copies.truncate(MOST_KEPT);
        true
    }

    /// Gives whether a stamp was taken up.
    pub fn keys(&mut self, ui: &Ui, painting: &mut Painting) -> bool {
        let is_free = !ui.ctx().text_edit_focused() && ui.memory(|memory| memory.top_modal_layer().is_none());
        let has = |is_it: fn(&Event) -> bool| is_free && ui.input(|input| input.events.iter().any(is_it));
        let handling = match () {
            () if self.selection.is_empty() => None,
            () if has(|event| *event == Event::Copy) => Some(Handling::Copy),
            () if has(|event| *event == Event::Cut) => Some(Handling::Cut),
            () => pressed(ui, Key::Delete).then_some(Handling::Erase),
        };
        let is_pasted = has(|event| matches!(event, Event::Paste(_))) && !self.is_empty();
        handling.is_some_and(|handling| self.handle(ui, painting, handling)) || is_pasted
    }

    /// The buttons for the selection. Gives whether a stamp was taken up.
    pub fn buttons(&mut self, ui: &mut Ui, painting: &mut Painting) -> bool {
        let ways = [("Copy", Handling::Copy), ("Cut", Handling::Cut), ("Clear", Handling::Erase)];
        let row = |ui: &mut Ui| {
            let is_clicked =
                |(name, _): &(&str, _)| ui.add_enabled(!self.selection.is_empty(), Button::new(*name)).clicked();
            ways.into_iter().filter(is_clicked).reduce(|first, _| first)
        };
        ui.horizontal(row).inner.is_some_and(|(_, handling)| self.handle(ui, painting, handling))
    }

    pub fn list(&mut self, ui: &mut Ui) {
        let is_clicked = |(place, stamp): &(usize, &Stamp)| {
            ListRow { name: &stamp.name, is_selected: *place == 0, ..ListRow::default() }.show(ui).clicked()
        };
        if let Some((place, _)) = self.copies.iter().enumerate().filter(is_clicked).reduce(|first, _| first) {
            self.copies.swap(0, place);
        }
    }

    /// Puts the one in hand down at a cell, if one has been `clicked`, and shows it under the pointer.
    pub fn listen(&self, ui: &Ui, painting: &mut Painting, clicked: Option<Cell>) -> Vec<Mark> {
        let (Some(stamp), symmetry) = (self.copies.first(), painting.symmetry) else { return Vec::new() };
        if let Some(cell) = clicked {
            painting.change_mostly("Stamp", |sketch| Ok(sketch.stamp(stamp, cell, symmetry)));
        }
        let imprint = painting.pointed.map(|cell| painting.sketch.imprint(stamp, cell, symmetry)).unwrap_or_default();
        let outline = Mark::Outline {
            cells: imprint.iter().flat_map(|(_, cells)| cells).copied().collect(),
            colour: Palette::of(ui).strong,
        };
        let preview = |(terrain, cells): (usize, Vec<Cell>)| {
            Some(Mark::Terrain(battle::view::Area { cells, ..painting.sketch.swatches().get(terrain)?.look.clone() }))
        };
        imprint.into_iter().filter_map(preview).chain([outline]).collect()
    }
}
