//! The battle's story, by topic. Only the rows in sight are laid out.

use eframe::egui::{Label, RichText, ScrollArea, TextStyle, Ui};
use sandtable::Topic;

use crate::session::{Line, Log, Subject};
use crate::theme::{GAP, INDENT, Palette};

/// What can be hidden. Headings, edits and problems cannot.
const FILTERS: [(&str, Subject); 5] = [
    ("Movement", Subject::Event(Topic::Movement)),
    ("Fire", Subject::Event(Topic::Fire)),
    ("Damage", Subject::Event(Topic::Damage)),
    ("Specials", Subject::Event(Topic::Special)),
    ("Prints", Subject::Print),
];

/// Some of a log's lines, following the latest.
#[derive(Default)]
pub struct Lines {
    /// The places of the lines that are shown, and the revision of the log that they are for.
    rows: Vec<usize>,
    revision: Option<u64>,
}

impl Lines {
    /// For when the test of what is shown has changed.
    pub fn refilter(&mut self) {
        self.revision = None;
    }

    pub fn show(&mut self, ui: &mut Ui, log: &Log, is_shown: impl Fn(&Line) -> bool) {
        if self.revision.replace(log.revision()) != Some(log.revision()) {
            self.rows =
                log.lines().iter().enumerate().filter(|(_, line)| is_shown(line)).map(|(place, _)| place).collect();
        }
        let height = ui.text_style_height(&TextStyle::Body).ceil();
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.y) = (height, 2.0);
        let area = ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true);
        area.show_rows(ui, height, self.rows.len(), |ui, range| {
            let places = self.rows.get(range).unwrap_or_default();
            places.iter().filter_map(|&place| log.lines().get(place)).for_each(|line| row(ui, line));
        });
    }
}

#[derive(Default)]
pub struct LogPanel {
    hidden: Vec<Subject>,
    lines: Lines,
}

impl LogPanel {
    pub fn show(&mut self, ui: &mut Ui, log: &Log) {
        ui.horizontal_wrapped(|ui| FILTERS.into_iter().for_each(|(name, subject)| self.filter(ui, name, subject)));
        ui.add_space(GAP / 2.0);
        if log.lines().is_empty() {
            ui.weak("The battle's story is told here as it is fought.");
        }
        self.lines.show(ui, log, |line| !self.hidden.contains(&line.subject));
    }

    fn filter(&mut self, ui: &mut Ui, name: &str, subject: Subject) {
        let mut is_shown = !self.hidden.contains(&subject);
        if ui.checkbox(&mut is_shown, styled(name, subject, Palette::of(ui)).0).changed() {
            self.hidden.retain(|&hidden| hidden != subject);
            self.hidden.extend((!is_shown).then_some(subject));
            self.lines.refilter();
        }
    }
}

fn row(ui: &mut Ui, line: &Line) {
    let palette = Palette::of(ui);
    let (text, depth) = styled(&line.text, line.subject, palette);
    ui.horizontal(|ui| {
        ui.add_space(INDENT * depth);
        ui.add(Label::new(text).truncate().selectable(true));
    });
}

/// The text in its subject's colour, and how far it is indented.
fn styled(text: &str, subject: Subject, palette: &Palette) -> (RichText, f32) {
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
    let text = RichText::new(text).color(colour);
    (if matches!(subject, Subject::Hook | Subject::Asked | Subject::Answer) { text.monospace() } else { text }, depth)
}
