//! A file that changed outside while it had unsaved work here.

use authoring::Keep;
use eframe::egui::{Color32, Frame, Label, RichText, ScrollArea, Ui};

use super::{Dialog, Verdict};
use crate::command::Command;
use crate::form::from_right;
use crate::scope::Scope;
use crate::theme::{CORNER, GAP, LIST_HEIGHT, Palette};
use crate::widgets::heading;

const MOST_LINES: usize = 200;

/// By the file's path in the user's pack.
pub struct Conflict(pub String);

/// The lines of `text`, numbered, from the first that differs from `other` to the last.
fn difference(text: &str, other: &str) -> Vec<String> {
    let (lines, others): (Vec<&str>, Vec<&str>) = (text.lines().collect(), other.lines().collect());
    let same = |(one, other): &(&&str, &&str)| one == other;
    let head = lines.iter().zip(&others).take_while(same).count();
    let tail = lines.iter().skip(head).rev().zip(others.iter().skip(head).rev()).take_while(same).count();
    let differing = lines.iter().enumerate().take(lines.len() - tail).skip(head);
    differing.take(MOST_LINES).map(|(place, line)| format!("{:>4}  {line}", place + 1)).collect()
}

fn version(ui: &mut Ui, title: &str, colour: Color32, text: Option<&str>, other: Option<&str>) {
    ui.colored_label(colour, title);
    let shown = match text.map(|text| difference(text, other.unwrap_or_default())) {
        None => "(the file is deleted)".into(),
        Some(lines) if lines.is_empty() => "(nothing that the other lacks)".into(),
        Some(lines) => lines.join("\n"),
    };
    Frame::NONE.fill(Palette::of(ui).well).corner_radius(CORNER).inner_margin(GAP / 2.0).show(ui, |ui| {
        let area = ScrollArea::both().id_salt(title).max_height(LIST_HEIGHT / 2.0).auto_shrink([false, true]);
        area.show(ui, |ui| ui.add(Label::new(RichText::new(shown).monospace()).extend().selectable(true)));
    });
}

impl Dialog for Conflict {
    fn show(&mut self, ui: &mut Ui, scope: Option<Scope<'_>>) -> Verdict {
        let unsaved = scope.and_then(|scope| scope.state.unsaved().iter().find(|unsaved| unsaved.path == self.0));
        let Some(conflict) = unsaved.and_then(|unsaved| unsaved.conflict.as_ref()) else { return Verdict::Cancelled };
        let (palette, mine, theirs) = (Palette::of(ui), conflict.mine.as_deref(), conflict.theirs.as_deref());
        heading(ui, format!("Two versions of {}", self.0));
        ui.label("They differ in these lines. Whichever you keep, Undo brings back the other.");
        version(ui, "Yours, in this editor", palette.info, mine, theirs);
        version(ui, "On the disk", palette.warning, theirs, mine);
        let row = |ui: &mut Ui| {
            let ways = [("Keep mine", Keep::Mine), ("Take the disk's", Keep::Theirs)];
            match ways.into_iter().filter(|(name, _)| ui.button(*name).clicked()).reduce(|first, _| first) {
                Some((_, keep)) => Command::Resolve(self.0.clone(), keep).into(),
                None if ui.button("Decide later").clicked() => Verdict::Cancelled,
                None => Verdict::Undecided,
            }
        };
        ui.horizontal(|ui| from_right(ui, row)).inner
    }
}
