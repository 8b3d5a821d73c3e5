//! What an input method is putting together. It is drawn at the caret, and is no part of the text until it is done.

use eframe::egui::output::IMEOutput;
use eframe::egui::text::CCursor;
use eframe::egui::{Event, IMEPurpose, ImeEvent, Rect, Stroke, Ui, vec2};

use super::buffer::{Buffer, Motion};
use crate::theme::{CODE_FONT, Palette};

#[derive(Default)]
pub struct Composition {
    draft: String,
    /// Within the draft, in characters. `None` is its end.
    caret: Option<usize>,
}

impl Composition {
    /// Gives whether the event meant anything.
    pub fn obey(&mut self, event: &Event, buffer: &mut Buffer) -> bool {
        match event {
            Event::Ime(ImeEvent::Preedit { text, active_range_chars }) => {
                *self = Self { draft: text.clone(), caret: active_range_chars.as_ref().map(|active| active.end) };
                !text.is_empty()
            }
            Event::Ime(ImeEvent::Commit(text)) => {
                self.draft.clear();
                // Some input methods end a draft with nothing, and some send Enter here as well as by its key.
                let is_text = !["", "\n", "\r"].contains(&text.as_str());
                if is_text {
                    buffer.insert(text);
                }
                is_text
            }
            Event::Ime(ImeEvent::DeleteSurrounding { before_chars, after_chars }) => {
                (0..*before_chars).for_each(|_| buffer.delete(Motion::Left));
                (0..*after_chars).for_each(|_| buffer.delete(Motion::Right));
                true
            }
            _ => false,
        }
    }

    /// For when the caret has been taken elsewhere.
    pub fn abandon(&mut self, ui: &Ui) {
        if !std::mem::take(&mut self.draft).is_empty() {
            ui.memory_mut(|memory| memory.interrupt_ime());
        }
    }

    /// Draws the draft over the text, and has the input method open its list there. Gives the caret within the draft.
    pub fn show(&self, ui: &Ui, mut caret: Rect) -> Rect {
        if !self.draft.is_empty() {
            let (painter, palette) = (ui.painter(), Palette::of(ui));
            let galley = painter.layout_no_wrap(self.draft.clone(), CODE_FONT, palette.strong);
            let plate = caret.with_max_x(caret.left() + galley.size().x);
            let place = self.caret.map_or(galley.end(), CCursor::new);
            caret = caret.translate(vec2(galley.pos_from_cursor(place).left(), 0.0));
            painter.rect_filled(plate, 0.0, palette.panel);
            painter.hline(plate.x_range(), plate.bottom() - 1.0, Stroke::new(1.0, palette.strong));
            painter.galley(plate.left_center() - vec2(0.0, galley.size().y / 2.0), galley, palette.strong);
        }
        let purpose = IMEPurpose::Normal;
        let place = IMEOutput { purpose, rect: caret, cursor_rect: caret, should_interrupt_composition: false };
        ui.output_mut(|output| output.ime = Some(place));
        caret
    }
}
