//! What is wrong, where, and how to mend it.

use std::path::Path;

use eframe::egui::text::LayoutJob;
use eframe::egui::{Frame, RichText, ScrollArea, Stroke, TextFormat, TextStyle, Ui};
use sandtable::{Diagnostic, Place};

use crate::session::State;
use crate::theme::{CORNER, GAP, Palette};

/// Problems differ in height, so a long list is laid out a page at a time.
const PAGE: usize = 50;
/// The most characters of a source line that are shown before, in and after what is meant.
const EXCERPT: usize = 200;

#[derive(Default)]
pub struct Problems {
    more_pages: usize,
}

impl Problems {
    pub fn show(&mut self, ui: &mut Ui, state: &State) {
        let (count, shown) = (state.problems().count(), PAGE * (1 + self.more_pages));
        if count == 0 {
            self.more_pages = 0;
            ui.weak("No problems. A mistake in a file appears here when you save it.");
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            state.problems().take(shown).for_each(|problem| entry(ui, state, problem));
            if count > shown && ui.button(format!("Show more ({} left)", count - shown)).clicked() {
                self.more_pages += 1;
            }
        });
    }
}

fn entry(ui: &mut Ui, state: &State, problem: &Diagnostic) {
    let palette = Palette::of(ui);
    let (severity, colour) = if problem.is_error() { ("Error", palette.error) } else { ("Warning", palette.warning) };
    let heading = ui.colored_label(colour, format!("{severity}: {}", problem.message));
    heading.on_hover_text(format!("Its code is `{}`.", problem.code.name()));
    let source = |ui: &mut Ui, place: &Place| {
        ui.label(RichText::new(format!("{}:{}", short_name(state, place), place.line())).monospace())
            .on_hover_text(place.to_string());
        Frame::NONE.fill(palette.well).corner_radius(CORNER).inner_margin(GAP / 2.0).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.label(excerpt(ui, place, Stroke::new(1.5, colour)));
        });
    };
    if let Some(place) = &problem.place {
        source(ui, place);
    }
    if let Some(help) = &problem.help {
        ui.colored_label(palette.info, format!("Help: {help}"));
    }
    for (place, label) in &problem.related {
        ui.weak(label);
        source(ui, place);
    }
    ui.separator();
}

/// The file, from its pack's folder down.
fn short_name(state: &State, place: &Place) -> String {
    let file = Path::new(place.file());
    let roots =
        state.watched.iter().filter_map(|folder| if state.watched.len() > 1 { folder.parent() } else { Some(folder) });
    let inside = roots.filter_map(|root| file.strip_prefix(root).ok()).find(|inside| inside.file_name().is_some());
    inside.unwrap_or(file).display().to_string()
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
