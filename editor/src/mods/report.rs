//! How a piece of work went, in words that suit a window.

use content::diagnostic::Diagnostic;
use eframe::egui::{Frame, Label, Margin, RichText, Ui};

use super::ModsRequest;
use super::job::Job;
use crate::theme::{GAP, Palette};
use crate::widgets::{heading, main_button, problem, sentence};

const MOST_PROBLEMS: usize = 20;

#[derive(Default)]
pub struct JobReport {
    pub lines: Vec<String>,
    /// The last, which says what became of the work, comes first.
    pub problems: Vec<Diagnostic>,
    /// What to do if the user allows a set's links to be followed.
    pub retry: Option<Job>,
}

impl JobReport {
    pub fn of(mut problems: Vec<Diagnostic>) -> Self {
        let verdict = usize::from(problems.last().is_some_and(Diagnostic::is_error));
        problems.rotate_right(verdict);
        Self { problems, ..Self::default() }
    }

    pub(super) fn show(&self, ui: &mut Ui) -> Option<ModsRequest> {
        ui.spacing_mut().item_spacing.y = GAP / 4.0;
        if let Some(job) = &self.retry {
            self.problems.iter().for_each(|problem| drop(ui.label(sentence(&problem.message))));
            return ui.add(main_button(ui, "Download")).clicked().then(|| ModsRequest::Do(job.clone()));
        }
        for line in &self.lines {
            ui.add(Label::new(RichText::new(line.replace('`', "")).color(Palette::of(ui).good)).selectable(true));
        }
        self.problems.iter().take(MOST_PROBLEMS).for_each(|found| problem(ui, found));
        None
    }
}

/// A diff's text, whose first line is its title and whose indents give the rest.
pub fn notes(ui: &mut Ui, text: &str) {
    ui.spacing_mut().item_spacing.y = GAP / 4.0;
    for (place, line) in text.lines().enumerate() {
        // The fonts have no arrows.
        let words = line.trim_start().replace(" → ", " becomes ");
        match line.len() - line.trim_start().len() {
            _ if place == 0 => heading(ui, words),
            _ if line.is_empty() => ui.add_space(GAP),
            0 if !line.ends_with(['.', ':']) => drop(ui.strong(words)),
            indent => {
                let margin = Margin { left: (indent.min(4) as f32 * GAP) as i8, ..Margin::ZERO };
                Frame::NONE.inner_margin(margin).show(ui, |ui| ui.label(words));
            }
        }
    }
}

pub fn size(bytes: u64) -> String {
    if bytes < 1 << 20 {
        format!("{} KB", bytes.div_ceil(1 << 10))
    } else {
        format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
    }
}
