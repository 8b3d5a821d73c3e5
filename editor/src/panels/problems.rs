//! What is wrong, where, and how to mend it.

use authoring::Problem;
use content::diagnostic::{Diagnostic, Place};
use eframe::egui::text::LayoutJob;
use eframe::egui::{CursorIcon, Frame, Label, RichText, ScrollArea, Sense, Stroke, TextFormat, TextStyle, Ui};

use crate::command::Command;
use crate::form::remedies;
use crate::scope::Scope;
use crate::theme::{CORNER, GAP, Palette};
use crate::widgets::sentence;

/// Problems differ in height, so a long list is laid out a page at a time.
const PAGE: usize = 50;
/// The most characters of a source line that are shown before, in and after what is meant.
const EXCERPT: usize = 200;

#[derive(Default)]
pub struct Problems {
    more_pages: usize,
}

impl Problems {
    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        let (count, shown) = (scope.state.problems().count(), PAGE * (1 + self.more_pages));
        if count == 0 {
            self.more_pages = 0;
            ui.weak("No problems. A mistake appears here as soon as it is made.");
        }
        let mut commands = Vec::new();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for (problem, found) in scope.state.problems().take(shown) {
                commands.extend(entry(ui, scope, problem, found));
            }
            if count > shown && ui.button(format!("Show more ({} left)", count - shown)).clicked() {
                self.more_pages += 1;
            }
        });
        commands
    }
}

/// Its heading leads to its field if a form has that, and otherwise to its line.
fn entry(ui: &mut Ui, scope: Scope<'_>, problem: &Diagnostic, found: Option<&Problem>) -> Vec<Command> {
    let (palette, mut commands) = (Palette::of(ui), Vec::new());
    let (severity, colour) = (if problem.is_error() { "Error" } else { "Warning" }, palette.of_problem(problem));
    let field = found.and_then(|found| found.field.as_ref());
    let spot = field.zip(scope.snapshot()).map(|(field, packs)| format!(" in {}", packs.describe(field)));
    let words = format!("{severity}{}. {}", spot.unwrap_or_default(), sentence(&problem.message));
    let heading = ui
        .add(Label::new(RichText::new(words).color(colour)).sense(Sense::click()))
        .on_hover_cursor(CursorIcon::PointingHand);
    let field = field.filter(|field| scope.snapshot().is_some_and(|packs| packs.field(field).is_some()));
    if heading.on_hover_text(format!("Click to go there. Its code is {}.", problem.code.name())).clicked() {
        commands.extend(field.cloned().map(Command::Inspect).or(problem.place.clone().map(Command::OpenPlace)));
    }
    // What a form can mend needs no line of the file.
    let shows_lines = field.is_none_or(|field| field.keys.is_empty()) || scope.settings.shows_ids;
    commands.extend(
        problem
            .place
            .as_ref()
            .filter(|_| shows_lines)
            .and_then(|place| source(ui, scope, place, Stroke::new(1.5, colour))),
    );
    problem.help.iter().for_each(|help| drop(ui.label(sentence(help).replace("?.", "?"))));
    commands.extend(found.and_then(|found| remedies(ui, scope, found)));
    for (place, label) in problem.related.iter().filter(|_| shows_lines) {
        ui.weak(label);
        commands.extend(source(ui, scope, place, Stroke::new(1.5, colour)));
    }
    ui.separator();
    commands
}

fn source(ui: &mut Ui, scope: Scope<'_>, place: &Place, mark: Stroke) -> Option<Command> {
    let contents = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        let link = ui.link(format!("{}:{}", scope.short_name(place.file()), place.line()));
        link.on_hover_text(place.to_string()) | ui.add(Label::new(excerpt(ui, place, mark)).sense(Sense::click()))
    };
    let frame = Frame::NONE.fill(Palette::of(ui).well).corner_radius(CORNER).inner_margin(GAP / 2.0);
    let response = frame.show(ui, |ui| ui.horizontal_wrapped(contents).inner).inner;
    response.clicked().then(|| Command::OpenPlace(place.clone()))
}

/// The source line, with what is meant underlined.
fn excerpt(ui: &Ui, place: &Place, mark: Stroke) -> LayoutJob {
    let (line, meant) = place.excerpt();
    let part = |range| line.get(range).unwrap_or_default();
    let before = part(0..meant.start).trim_start();
    let skipped = before.chars().count().saturating_sub(EXCERPT);
    let before: String = (skipped > 0).then_some('…').into_iter().chain(before.chars().skip(skipped)).collect();
    let clipped =
        |text: &str| -> String { text.chars().take(EXCERPT).chain(text.chars().nth(EXCERPT).map(|_| '…')).collect() };
    let (after, meant) = (clipped(part(meant.end..line.len())), clipped(part(meant)));
    let plain = TextFormat::simple(TextStyle::Monospace.resolve(ui.style()), Palette::of(ui).text);
    let mut job = LayoutJob::default();
    job.append(&before, 0.0, plain.clone());
    job.append(&meant, 0.0, TextFormat { underline: mark, color: mark.color, ..plain.clone() });
    job.append(&after, 0.0, plain);
    job
}
