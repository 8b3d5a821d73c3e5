//! The list of completions that opens at the caret.

use eframe::egui::{Area, Button, Event, Frame, Id, Key, Order, Pos2, RichText, Sense, Ui, vec2};

use super::buffer::Buffer;
use super::vocabulary::{Term, Vocabulary};
use crate::theme::{Palette, TOOLTIP_WIDTH};

const ROWS: usize = 8;

#[derive(Default)]
pub struct Completion {
    terms: Vec<Term>,
    /// How much of a term is typed already, in bytes.
    typed: usize,
    chosen: usize,
}

impl Completion {
    pub fn at_caret(buffer: &Buffer, vocabulary: &Vocabulary) -> Self {
        let (terms, typed) = vocabulary.complete(buffer.slice(0..buffer.caret()));
        Self { terms, typed, chosen: 0 }
    }

    pub fn is_open(&self) -> bool {
        !self.terms.is_empty()
    }

    pub fn close(&mut self) {
        self.terms.clear();
    }

    /// Gives whether the event was the list's.
    pub fn obey(&mut self, event: &Event, buffer: &mut Buffer) -> bool {
        let count = self.terms.len();
        match event {
            Event::Key { key, pressed: true, .. } if count > 0 => match key {
                Key::ArrowDown => self.chosen = (self.chosen + 1) % count,
                Key::ArrowUp => self.chosen = (self.chosen + count - 1) % count,
                Key::Enter | Key::Tab => self.accept(self.chosen, buffer),
                Key::Escape => self.close(),
                _ => return false,
            },
            _ => return false,
        }
        true
    }

    fn accept(&mut self, place: usize, buffer: &mut Buffer) {
        if let Some(term) = self.terms.get(place) {
            buffer.replace(buffer.caret().saturating_sub(self.typed)..buffer.caret(), &term.insertion());
        }
        self.close();
    }

    /// Gives whether the pointer is on it.
    pub fn show(&mut self, ui: &Ui, id: Id, corner: Pos2, buffer: &mut Buffer) -> bool {
        let (palette, mut clicked) = (Palette::of(ui), None);
        let contents = |ui: &mut Ui| {
            ui.set_width(TOOLTIP_WIDTH);
            ui.spacing_mut().item_spacing.y = 0.0;
            for (place, term) in self.terms.iter().enumerate().skip((self.chosen + 1).saturating_sub(ROWS)).take(ROWS) {
                let button = Button::selectable(place == self.chosen, RichText::new(&term.name).monospace());
                if ui.add(button.right_text("").sense(Sense::CLICK).min_size(vec2(TOOLTIP_WIDTH, 0.0))).clicked() {
                    clicked = Some(place);
                }
            }
            if let Some(term) = self.terms.get(self.chosen).filter(|term| !term.doc.is_empty()) {
                ui.separator();
                ui.label(RichText::new(format!("{}{}", term.name, term.signature)).monospace().color(palette.info));
                ui.label(&term.doc);
            }
        };
        let area = Area::new(id.with("completion")).order(Order::Foreground).fixed_pos(corner).fade_in(false);
        let shown = area.show(ui.ctx(), |ui| Frame::popup(ui.style()).show(ui, contents));
        if let Some(place) = clicked {
            self.accept(place, buffer);
        }
        shown.response.contains_pointer()
    }
}
