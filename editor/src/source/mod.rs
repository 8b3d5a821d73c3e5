//! A text editor for YAML and Lua. egui's own lays out the whole text and keeps its own undo; this one
//! lays out only the lines in sight, and leaves undo to the session.

mod buffer;
mod completion;
mod composition;
mod keys;
mod page;
mod syntax;
mod vocabulary;

use std::ops::Range;

use eframe::egui::{
    Align, CursorIcon, Event, EventFilter, Id, Rect, Response, Role, ScrollArea, Sense, Stroke, Ui, WidgetInfo, pos2,
    style::ScrollAnimation, vec2,
};

pub use page::Mark;
pub use vocabulary::Vocabulary;

use self::buffer::Buffer;
use self::completion::Completion;
use self::composition::Composition;
use self::page::{Highlighter, LINE_HEIGHT, Row};
use self::syntax::Language;
use crate::theme::{GAP, Palette};

pub struct SourceEditor {
    id: Id,
    buffer: Buffer,
    highlighter: Highlighter,
    completion: Completion,
    composition: Composition,
    /// The widest that a line in sight has been, in points.
    width: f32,
    /// Set when the caret is to be scrolled into sight, perhaps to the middle.
    pursuit: Option<Option<Align>>,
}

/// What an editor draws with, beside its text.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub marks: &'a [Mark],
    pub vocabulary: &'a Vocabulary,
    pub is_writable: bool,
}

/// What the user did in one frame.
#[derive(Default)]
pub struct Typing {
    pub has_changed: bool,
    /// They typed in a text that cannot be changed.
    pub was_refused: bool,
}

impl SourceEditor {
    pub fn new(file: &str, text: &str) -> Self {
        Self {
            id: Id::unique(("source", file)),
            buffer: Buffer::new(text),
            highlighter: Highlighter::new(Language::of_file(file)),
            completion: Completion::default(),
            composition: Composition::default(),
            width: 0.0,
            pursuit: None,
        }
    }

    pub fn id(&self) -> Id {
        self.id
    }

    pub fn text(&self) -> &str {
        self.buffer.text()
    }

    /// From 0.
    pub fn line(&self, line: usize) -> &str {
        self.buffer.line(line)
    }

    /// Takes on a text that was changed elsewhere.
    pub fn set_text(&mut self, text: &str) {
        if text != self.text() {
            self.buffer.become_text(text);
            self.completion.close();
            self.pursuit = Some(None);
        }
    }

    /// Selects some bytes of a line, counted from 0, and scrolls to them.
    pub fn go_to(&mut self, line: usize, bytes: Range<usize>) {
        let start = self.buffer.line_range(line).start;
        self.buffer.select(start + bytes.start..start + bytes.end);
        self.pursuit = Some(Some(Align::Center));
    }

    /// Gives whether there is a match.
    pub fn find(&mut self, wanted: &str, skips_current: bool) -> bool {
        self.pursuit = Some(Some(Align::Center));
        self.buffer.find(wanted, skips_current)
    }

    pub fn show(&mut self, ui: &mut Ui, around: Surroundings<'_>) -> Typing {
        let mut typing = Typing::default();
        self.note_changes();
        if ui.memory(|memory| memory.has_focus(self.id)) {
            typing.was_refused = self.listen(ui, around);
        } else {
            self.composition.abandon(ui);
        }
        typing.has_changed = self.note_changes();
        ui.painter().rect_filled(ui.available_rect_before_wrap(), 0.0, Palette::of(ui).well);
        let area = ScrollArea::both().id_salt(self.id).auto_shrink(false);
        let (response, caret) = area.show_viewport(ui, |ui, sight| self.page(ui, sight, around)).inner;
        if let Some(caret) = caret.filter(|_| self.completion.is_open()) {
            if self.completion.show(ui, self.id, caret.left_bottom(), &mut self.buffer) {
                response.request_focus();
            } else if !response.has_focus() {
                self.completion.close();
            }
        }
        typing.has_changed |= self.note_changes();
        typing
    }

    fn note_changes(&mut self) -> bool {
        self.buffer.take_changed_line().map(|line| self.highlighter.forget_from(line)).is_some()
    }

    /// Gives whether the user tried to type where they may not.
    fn listen(&mut self, ui: &Ui, around: Surroundings<'_>) -> bool {
        let escape = self.completion.is_open();
        let filter = EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(self.id, filter));
        let (events, page) = (ui.input(|input| input.events.clone()), (ui.available_height() / LINE_HEIGHT) as isize);
        for event in &events {
            if self.completion.obey(event, &mut self.buffer) {
                continue;
            }
            let is_composed = around.is_writable && self.composition.obey(event, &mut self.buffer);
            if is_composed || keys::obey(ui, event, &mut self.buffer, page, around.is_writable) {
                let goes_on = matches!(event, Event::Text(_)) || (self.completion.is_open() && keys::is_typing(event));
                self.completion.close();
                if goes_on && self.highlighter.language == Language::Lua && !self.highlighter.is_in_prose(&self.buffer)
                {
                    self.completion = Completion::at_caret(&self.buffer, around.vocabulary);
                }
                self.pursuit = Some(None);
            }
        }
        !around.is_writable && events.iter().any(keys::is_typing)
    }

    fn row(&mut self, ui: &Ui, text: Rect, line: usize) -> Row {
        let corner = text.min + vec2(0.0, line as f32 * LINE_HEIGHT);
        Row { line, corner, galley: self.highlighter.galley(ui, &self.buffer, line) }
    }

    /// Gives where the caret is too, if that is in sight.
    fn page(&mut self, ui: &mut Ui, sight: Rect, around: Surroundings<'_>) -> (Response, Option<Rect>) {
        let (palette, count) = (Palette::of(ui), self.buffer.line_count());
        let margin = (count.max(100).ilog10() + 3) as f32 * GAP;
        let size = vec2(margin + self.width + 4.0 * GAP, (count + 1) as f32 * LINE_HEIGHT).max(sight.size());
        let (_, whole) = ui.allocate_space(size);
        let text = whole.with_min_x(whole.left() + margin + GAP / 2.0);
        let response = ui.interact(whole, self.id, Sense::click_and_drag()).on_hover_cursor(CursorIcon::Text);
        self.follow_pointer(ui, &response, text);

        let first = ((sight.top().max(0.0) / LINE_HEIGHT) as usize).min(count - 1);
        let lines = first..((sight.bottom() / LINE_HEIGHT) as usize + 1).clamp(first + 1, count);
        let rows: Vec<Row> = lines.clone().map(|line| self.row(ui, text, line)).collect();
        for row in &rows {
            self.width = self.width.max(row.paint(ui, &self.buffer, around.marks) - text.left());
        }
        let caret_line = self.buffer.line_of(self.buffer.caret());
        let caret = self.row(ui, text, caret_line).caret(ui, &self.buffer);
        if response.has_focus() {
            let caret = if around.is_writable { self.composition.show(ui, caret) } else { caret };
            ui.painter().vline(caret.left(), caret.y_range(), Stroke::new(1.5, palette.strong));
        }
        let left = whole.left() + sight.left();
        let gutter = Rect::from_x_y_ranges(left..=left + margin, ui.clip_rect().y_range());
        ui.painter().rect_filled(gutter, 0.0, palette.panel);
        rows.iter().for_each(|row| row.paint_number(ui, gutter, around.marks));
        if let Some(align) = self.pursuit.take() {
            let room = if align.is_some() { caret.with_min_x(whole.left()).with_max_x(whole.left()) } else { caret };
            ui.scroll_to_rect_animation(room.expand2(vec2(margin + GAP, 0.0)), align, ScrollAnimation::none());
            ui.ctx().request_repaint();
        }
        self.describe(&response, lines.clone(), around);
        (response, lines.contains(&caret_line).then_some(caret))
    }

    fn follow_pointer(&mut self, ui: &Ui, response: &Response, text: Rect) {
        let Some(pointer) = response.interact_pointer_pos() else { return };
        let line = (((pointer.y - text.top()) / LINE_HEIGHT) as usize).min(self.buffer.line_count() - 1);
        let place = self.row(ui, text, line).place_at(ui, &self.buffer, pointer.x);
        let (is_pressed, extends) = ui.input(|input| (input.pointer.any_pressed(), input.modifiers.shift));
        if is_pressed || response.dragged() {
            self.buffer.put_caret(place, extends || !is_pressed);
            self.completion.close();
            self.composition.abandon(ui);
            self.pursuit = response.dragged().then_some(None);
        }
        if response.triple_clicked() {
            self.buffer.select(self.buffer.line_range(line));
        } else if response.double_clicked() {
            self.buffer.select_word();
        }
        // Asking for the focus again would reset the input method.
        if !response.has_focus() {
            response.request_focus();
        }
    }

    /// Tells a screen reader the lines in sight, and the pointer the problems of its line.
    fn describe(&self, response: &Response, lines: Range<usize>, around: Surroundings<'_>) {
        response.widget_info(|| {
            let bytes = self.buffer.line_range(lines.start).start..self.buffer.line_range(lines.end - 1).end;
            let info = WidgetInfo::labeled(Role::MultilineTextInput, true, "Source text");
            WidgetInfo { current_text_value: Some(self.buffer.slice(bytes).to_owned()), ..info }
        });
        let pointer = response.hover_pos().unwrap_or(pos2(0.0, f32::INFINITY));
        let line = ((pointer.y - response.rect.top()) / LINE_HEIGHT) as usize;
        let messages: Vec<&str> =
            around.marks.iter().filter(|mark| mark.line == line).map(|mark| mark.message.as_str()).collect();
        if !messages.is_empty() {
            response.clone().on_hover_text_at_pointer(messages.join("\n\n"));
        }
    }
}
