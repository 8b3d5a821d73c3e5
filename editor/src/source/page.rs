//! Lays out and paints the lines that are in sight.

use std::ops::Range;
use std::sync::Arc;

use eframe::egui::text::{CCursor, LayoutJob};
use eframe::egui::{Align2, Color32, Galley, Pos2, Rect, Stroke, TextFormat, Ui, pos2, vec2};

use super::buffer::Buffer;
use super::syntax::{Carry, Language, Token};
use crate::theme::{CODE_FONT, CORNER, GAP, Palette};

/// In bytes. The rest of a longer line is kept, but not drawn.
const LONGEST_LINE: usize = 10_000;
pub const LINE_HEIGHT: f32 = 18.0;

/// A problem, at its place in the text.
pub struct Mark {
    /// From 0.
    pub line: usize,
    /// Within the line.
    pub bytes: Range<usize>,
    pub colour: Color32,
    pub message: String,
}

/// Colours lines, remembering what each leaves open so that none is scanned twice.
pub struct Highlighter {
    pub language: Language,
    carries: Vec<Carry>,
}

impl Highlighter {
    pub fn new(language: Language) -> Self {
        Self { language, carries: Vec::new() }
    }

    pub fn forget_from(&mut self, line: usize) {
        self.carries.truncate(line);
    }

    fn carry_into(&mut self, buffer: &Buffer, line: usize) -> Carry {
        for earlier in self.carries.len()..line {
            let carry = self.carries.last().copied().unwrap_or_default();
            self.carries.push(self.language.scan(buffer.line(earlier), carry, |_, _| ()));
        }
        line.checked_sub(1).and_then(|above| self.carries.get(above)).copied().unwrap_or_default()
    }

    /// Whether the caret is in a comment or a quoted text.
    pub fn is_in_prose(&mut self, buffer: &Buffer) -> bool {
        let (carry, mut last) = (self.carry_into(buffer, buffer.line_of(buffer.caret())), Token::Plain);
        self.language.scan(buffer.before_caret(), carry, |_, token| last = token);
        matches!(last, Token::Comment | Token::Text)
    }

    pub fn galley(&mut self, ui: &Ui, buffer: &Buffer, line: usize) -> Arc<Galley> {
        let (palette, mut job, whole) = (Palette::of(ui), LayoutJob::default(), buffer.line(line));
        let (text, _) = whole.split_at(whole.floor_char_boundary(LONGEST_LINE));
        let carry = self.carry_into(buffer, line);
        self.language.scan(text, carry, |range, token| {
            let colour = match token {
                Token::Plain => palette.text,
                Token::Comment => palette.faint,
                Token::Name => palette.info,
                Token::Keyword => palette.special,
                Token::Text => palette.good,
                Token::Constant => palette.fire,
            };
            job.append(text.get(range).unwrap_or_default(), 0.0, TextFormat::simple(CODE_FONT, colour));
        });
        ui.painter().layout_job(job)
    }
}

/// One line as it lies on the screen.
pub struct Row {
    pub line: usize,
    /// Where its text begins.
    pub corner: Pos2,
    pub galley: Arc<Galley>,
}

impl Row {
    /// `byte` is within the line.
    fn x_of(&self, ui: &Ui, byte: usize) -> f32 {
        let text = self.galley.text();
        let (before, _) = text.split_at(text.floor_char_boundary(byte));
        // egui miscounts the letters of a word that is written from right to left.
        let is_counted = self.galley.rows.iter().map(|row| row.glyphs.len()).sum::<usize>() == text.chars().count();
        let width = match is_counted {
            true => self.galley.pos_from_cursor(CCursor::new(before.chars().count())).left(),
            false => ui.painter().layout_no_wrap(before.into(), CODE_FONT, Color32::PLACEHOLDER).size().x,
        };
        self.corner.x + width
    }

    fn span(&self, ui: &Ui, bytes: Range<usize>) -> Rect {
        let (left, right) = (self.x_of(ui, bytes.start), self.x_of(ui, bytes.end));
        Rect::from_min_max(pos2(left, self.corner.y), pos2(right, self.corner.y + LINE_HEIGHT))
    }

    pub fn caret(&self, ui: &Ui, buffer: &Buffer) -> Rect {
        self.span(ui, buffer.before_caret().len()..buffer.before_caret().len())
    }

    pub fn place_at(&self, ui: &Ui, buffer: &Buffer, x: f32) -> usize {
        let letters: Vec<(usize, char)> = self.galley.text().char_indices().collect();
        let middle = |&(at, letter): &(usize, char)| self.span(ui, at..at + letter.len_utf8()).center().x;
        buffer.place_at(self.line, letters.partition_point(|letter| middle(letter) < x))
    }

    /// Gives the right edge of what it drew.
    pub fn paint(&self, ui: &Ui, buffer: &Buffer, marks: &[Mark]) -> f32 {
        let (painter, palette) = (ui.painter(), Palette::of(ui));
        let (range, selection) = (buffer.line_range(self.line), buffer.selection());
        let band = Rect::from_x_y_ranges(ui.clip_rect().x_range(), self.corner.y..=self.corner.y + LINE_HEIGHT);
        let mut marks = marks.iter().filter(|mark| mark.line == self.line).peekable();
        let first = marks.peek().copied();
        if let Some(mark) = first {
            painter.rect_filled(band, 0.0, mark.colour.gamma_multiply(0.12));
        } else if buffer.line_of(buffer.caret()) == self.line {
            painter.rect_filled(band, 0.0, palette.raised);
        }
        if !selection.is_empty() && selection.start <= range.end && range.start < selection.end {
            let mut rect = self.span(ui, selection.start.saturating_sub(range.start)..selection.end - range.start);
            rect.max.x += if selection.end > range.end { GAP / 2.0 } else { 0.0 };
            painter.rect_filled(rect, 0.0, palette.selection);
        }
        let top = self.corner.y + (LINE_HEIGHT - self.galley.size().y).max(0.0) / 2.0;
        painter.galley(pos2(self.corner.x, top), self.galley.clone(), palette.text);
        for mark in marks {
            let rect = self.span(ui, mark.bytes.clone());
            let reach = rect.left()..=rect.right().max(rect.left() + GAP);
            painter.hline(reach, rect.bottom() - 1.5, Stroke::new(2.0, mark.colour));
        }
        let end = pos2(self.corner.x + self.galley.size().x, band.center().y);
        first.map_or(end.x, |mark| {
            let headline = mark.message.lines().next().unwrap_or_default();
            painter.text(end + vec2(3.0 * GAP, 0.0), Align2::LEFT_CENTER, headline, CODE_FONT, mark.colour).right()
        })
    }

    /// Its number, on a plate of the problem's colour if it has one.
    pub fn paint_number(&self, ui: &Ui, gutter: Rect, marks: &[Mark]) {
        let palette = Palette::of(ui);
        let cell = Rect::from_x_y_ranges(gutter.x_range(), self.corner.y..=self.corner.y + LINE_HEIGHT);
        let mark = marks.iter().find(|mark| mark.line == self.line);
        if let Some(mark) = mark {
            ui.painter().rect_filled(cell.shrink(1.0), CORNER, mark.colour);
        }
        let colour = if mark.is_some() { palette.panel } else { palette.faint };
        ui.painter().text(cell.right_center() - vec2(GAP, 0.0), Align2::RIGHT_CENTER, self.line + 1, CODE_FONT, colour);
    }
}
