//! The battle's story, by topic. Only the lines in sight are laid out.

use std::collections::VecDeque;

use battle::Topic;
use eframe::egui::{
    CursorIcon, Label, Rect, RichText, ScrollArea, Sense, TextStyle, TextWrapMode, Ui, WidgetText, vec2,
};

use super::arithmetic;
use crate::session::{Line, Log, Subject};
use crate::theme::{CORNER, GAP, INDENT, Palette};
use crate::words::{phrase, tr};

/// What can be hidden. Headings, edits and problems cannot.
/// The letters of an event that are shown.
const LONGEST_EVENT: usize = 10_000;
const FILTERS: [(&str, Subject); 5] = [
    (phrase("Movement"), Subject::Event(Topic::Movement)),
    (phrase("Fire"), Subject::Event(Topic::Fire)),
    (phrase("Damage"), Subject::Event(Topic::Damage)),
    (phrase("Specials"), Subject::Event(Topic::Special)),
    ("Prints", Subject::Print),
];
const LINE_GAP: f32 = 2.0;

/// The lines of one moment, in a log whose every line can be gone to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bookmark {
    pub first: usize,
    pub end: usize,
}

/// Some of a log's lines, following the latest or a bookmark.
#[derive(Default)]
pub struct Lines {
    /// The places of the lines that are shown, and the revision of the log that they are for.
    rows: Vec<usize>,
    revision: Option<u64>,
    /// For each of the log's lines. One that has not been in sight is taken to need one row.
    heights: VecDeque<f32>,
    /// How many lines the log had forgotten, when those were last brought up to date.
    forgotten: usize,
    /// The bookmark that has been scrolled to.
    followed: Option<Bookmark>,
}

impl Lines {
    /// For when the test of what is shown has changed.
    pub fn refilter(&mut self) {
        (self.revision, self.followed) = (None, None);
    }

    pub fn show(&mut self, ui: &mut Ui, log: &Log, is_shown: impl Fn(&Line) -> bool) {
        self.show_at(ui, log, is_shown, None);
    }

    fn catch_up(&mut self, log: &Log, is_shown: impl Fn(&Line) -> bool, height: f32) {
        if self.revision.replace(log.revision()) != Some(log.revision()) {
            self.rows = (0..).zip(log.lines()).filter(|(_, line)| is_shown(line)).map(|(place, _)| place).collect();
            let gone = log.forgotten().saturating_sub(std::mem::replace(&mut self.forgotten, log.forgotten()));
            self.heights.drain(..gone.min(self.heights.len()));
            self.heights.resize(log.lines().len(), height);
        }
    }

    /// Of the rows before a line.
    fn depth(&self, line: usize) -> f32 {
        self.rows.iter().take_while(|&&place| place < line).filter_map(|&place| self.heights.get(place)).sum()
    }

    /// Gives the place of the line that was clicked.
    fn show_at(
        &mut self,
        ui: &mut Ui,
        log: &Log,
        is_shown: impl Fn(&Line) -> bool,
        mark: Option<Bookmark>,
    ) -> Option<usize> {
        self.catch_up(log, is_shown, ui.text_style_height(&TextStyle::Body).ceil() + LINE_GAP);
        let area = ScrollArea::vertical().auto_shrink(false).animated(false).stick_to_bottom(mark.is_none());
        let rows = |ui: &mut Ui, sight: Rect| {
            let (corner, width, mut top, mut clicked) = (ui.max_rect().min, ui.available_width() - GAP, 0.0, None);
            let mut is_settled = true;
            for &place in &self.rows {
                let (Some(height), Some(line)) = (self.heights.get_mut(place), log.lines().get(place)) else {
                    continue;
                };
                if top + *height >= sight.top() && top <= sight.bottom() {
                    let rect = Rect::from_min_size(corner + vec2(0.0, top), vec2(width, *height));
                    let (needed, is_clicked) = row(ui, rect, log, (place, line), mark);
                    is_settled &= std::mem::replace(height, needed) == needed;
                    clicked = clicked.or(is_clicked.then_some(place));
                }
                top += *height;
            }
            ui.expand_to_include_rect(Rect::from_min_size(corner, vec2(width, top)));
            if !is_settled {
                ui.ctx().request_repaint();
            }
            // Lines that come into sight may prove taller, so it is followed until they have all been measured.
            if let Some(mark) = mark.filter(|mark| Some(*mark) != self.followed) {
                let [above, below] = [mark.first, mark.end].map(|line| self.depth(line));
                let below = (below + sight.height() / 4.0).min(above + sight.height()).min(top);
                let is_in_sight = above >= sight.top() - 1.0 && below <= sight.bottom() + 1.0;
                ui.scroll_to_rect(Rect::from_min_max(corner + vec2(0.0, above), corner + vec2(1.0, below)), None);
                self.followed = (is_settled && is_in_sight).then_some(mark).or(self.followed);
            }
            clicked
        };
        area.show_viewport(ui, rows).inner
    }
}

#[derive(Default)]
pub struct LogPanel {
    hidden: Vec<Subject>,
    lines: Lines,
}

impl LogPanel {
    pub fn show(&mut self, ui: &mut Ui, log: &Log) {
        self.show_at(ui, log, None);
    }

    /// Without what scripts print, which is for modders.
    pub fn show_to_player(&mut self, ui: &mut Ui, log: &Log) {
        self.lines.show(ui, log, |line| line.subject != Subject::Print);
    }

    /// With a bookmark, gives the place of the line that was clicked.
    pub fn show_at(&mut self, ui: &mut Ui, log: &Log, mark: Option<Bookmark>) -> Option<usize> {
        // A recording holds no prints.
        let filters = FILTERS.into_iter().filter(|(_, subject)| mark.is_none() || *subject != Subject::Print);
        ui.horizontal_wrapped(|ui| filters.for_each(|(name, subject)| self.filter(ui, name, subject)));
        ui.add_space(GAP / 2.0);
        if log.lines().is_empty() {
            ui.weak(tr("The battle's story is told here as it is fought."));
        }
        self.lines.show_at(ui, log, |line| !self.hidden.contains(&line.subject), mark)
    }

    fn filter(&mut self, ui: &mut Ui, name: &'static str, subject: Subject) {
        let mut is_shown = !self.hidden.contains(&subject);
        if ui.checkbox(&mut is_shown, styled(&tr(name), subject, Palette::of(ui), 1.0).0).changed() {
            self.hidden.retain(|&hidden| hidden != subject);
            self.hidden.extend((!is_shown).then_some(subject));
            self.lines.refilter();
        }
    }
}

/// Gives the height that the line needs, and whether it was clicked.
fn row(ui: &mut Ui, rect: Rect, log: &Log, (place, line): (usize, &Line), mark: Option<Bookmark>) -> (f32, bool) {
    let (palette, is_to_come) = (Palette::of(ui), mark.is_some_and(|mark| place >= mark.end));
    let words = match &line.event {
        Some(event) => tr(&event.text).chars().take(LONGEST_EVENT).collect(),
        None => line.text.clone(),
    };
    let (text, depth) = styled(&words, line.subject, palette, if is_to_come { 0.6 } else { 1.0 });
    let inside = rect.with_min_x(rect.left() + INDENT * depth);
    let galley =
        WidgetText::from(text).into_galley(ui, Some(TextWrapMode::Wrap), inside.width().max(GAP), TextStyle::Body);
    let (size, height) = (galley.size(), galley.size().y.ceil() + LINE_GAP);
    let rect = rect.with_max_y(rect.top() + height);
    if mark.is_some_and(|mark| (mark.first..mark.end).contains(&place)) {
        ui.painter().rect_filled(rect, 0.0, palette.tinted(palette.info, 0.2));
    } else if mark.is_some() && ui.rect_contains_pointer(rect) {
        ui.painter().rect_filled(rect, CORNER, palette.raised);
    }
    let label =
        if mark.is_some() { Label::new(galley).sense(Sense::CLICK) } else { Label::new(galley).selectable(true) };
    let builder =
        eframe::egui::UiBuilder::new().id_salt(log.forgotten() + place).max_rect(Rect::from_min_size(inside.min, size));
    let mut response = ui.new_child(builder).add(label);
    if mark.is_some() {
        response = response.on_hover_cursor(CursorIcon::PointingHand);
    }
    let is_clicked = response.clicked();
    if response.contains_pointer() {
        let events = arithmetic::exchange(|place| log.lines().get(place)?.event.as_deref(), place);
        if !events.is_empty() {
            response.on_hover_ui(|ui| arithmetic::show(ui, &events));
        }
    }
    (height, is_clicked)
}

/// The text in its subject's colour at some strength, and how far it is indented.
fn styled(text: &str, subject: Subject, palette: &Palette, strength: f32) -> (RichText, f32) {
    let (colour, depth) = match subject {
        Subject::Event(Topic::Battle | Topic::Turn) => (palette.strong, 0.0),
        Subject::Event(Topic::Round) => (palette.strong, 1.0),
        Subject::Event(Topic::Movement) => (palette.faint, 2.0),
        Subject::Event(Topic::Damage) => (palette.fire, 3.0),
        Subject::Event(Topic::Special) => (palette.special, 2.0),
        Subject::Event(_) => (palette.text, 2.0),
        Subject::Print => (palette.info, 2.0),
        Subject::Edit => (palette.good, 0.0),
        Subject::Problem => (palette.error, 0.0),
        Subject::Hook | Subject::Asked => (palette.text, 0.0),
        Subject::Answer => (palette.good, 2.0),
        Subject::Refusal => (palette.error, 2.0),
    };
    let text = RichText::new(text).color(palette.tinted(colour, strength));
    (if matches!(subject, Subject::Hook | Subject::Asked | Subject::Answer) { text.monospace() } else { text }, depth)
}
