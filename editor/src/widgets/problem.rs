//! A diagnostic, in words that suit a window.

use content::diagnostic::{Advice, Code, Diagnostic, Fact, Place};
use eframe::egui::{Label, RichText, Ui};

use crate::theme::Palette;

/// A message of the command line's, with a capital and a full stop.
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).filter(|&letter| letter != '`').chain(['.']).collect()
}

/// Advice to type a command is put in terms of the window.
fn advice(problem: &Diagnostic) -> Option<String> {
    let help = problem.help.as_deref()?;
    if problem.advice.as_deref() != Some(&Advice::Command) {
        return Some(if help.ends_with('?') { sentence(help).replace("?.", "?") } else { sentence(help) });
    }
    Some(String::from(match problem.code {
        Code::MissingPack => {
            "Drop the zips that it needs on this window too, or add an index that has them under Get more."
        }
        Code::StillNeeded => "Remove that first.",
        Code::BadIndex => "An index is a link or a folder that a mod's author gives you.",
        Code::Checksum => "It was damaged or replaced. Tell whoever hosts it.",
        Code::Unsolvable => "Ask its author for a version that fits.",
        _ => return None,
    }))
}

/// With its place and its advice.
pub fn problem(ui: &mut Ui, problem: &Diagnostic) {
    // A spreadsheet's problem names its own cell.
    let place = problem.place.as_ref().filter(|_| !problem.states(&Fact::NamesRow));
    let file = |place: &Place| place.file().rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
    let place = place.map(|place| format!(" ({}, line {})", file(place), place.line()));
    let words = sentence(&format!("{}{}", problem.message, place.unwrap_or_default()));
    ui.add(Label::new(RichText::new(words).color(Palette::of(ui).of_problem(problem))).selectable(true));
    advice(problem).into_iter().for_each(|advice| drop(ui.weak(advice)));
}
