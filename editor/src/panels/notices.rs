//! Strips across the window, for work that has not reached the disk and for edits that were refused.

use authoring::{Keep, Unsaved};
use content::diagnostic::Diagnostic;
use eframe::egui::{Color32, Frame, Id, Label, Panel, RichText, Ui, vec2};

use crate::command::{Command, MenuAction, Question};
use crate::session::State;
use crate::theme::{BANNER_HEIGHT, GAP, Palette};

/// The rest wait their turn, so that a checkout of many files leaves room to work.
const MOST_SHOWN: usize = 3;

/// A line of news, with buttons at its right.
pub struct Strip {
    pub colour: Color32,
    pub headline: String,
    pub detail: String,
    pub offers: Vec<(&'static str, Command)>,
}

impl Strip {
    /// `glow` is from 0 to 1.
    pub fn show(self, ui: &mut Ui, name: &str, glow: f32) -> Option<Command> {
        let fill = Palette::of(ui).tinted(self.colour, 0.14 + 0.4 * glow);
        let contents = |ui: &mut Ui| {
            ui.label(RichText::new(self.headline).color(self.colour).strong());
            ui.scope(|ui| {
                ui.set_max_width((ui.available_width() - 18.0 * GAP * self.offers.len() as f32).max(0.0));
                ui.add(Label::new(self.detail).truncate());
            });
            self.offers.into_iter().filter(|(name, _)| ui.button(*name).clicked()).reduce(|first, _| first)
        };
        let panel = Panel::top(Id::unique(("strip", name))).exact_size(BANNER_HEIGHT + GAP).resizable(false);
        let panel = panel.frame(Frame::NONE.fill(fill).inner_margin(vec2(GAP, GAP / 2.0 - 1.0)));
        panel.show(ui, |ui| ui.horizontal_centered(contents).inner).inner.map(|(_, command)| command)
    }
}

fn reason(problem: &Diagnostic) -> String {
    problem.help.as_ref().map_or(problem.message.clone(), |help| format!("{}; {help}", problem.message))
}

/// `refusal` is why the last edit was not made.
pub fn notices(ui: &mut Ui, state: &State, refusal: Option<&Diagnostic>) -> Vec<Command> {
    let palette = Palette::of(ui);
    let refusal = refusal.map(|problem| Strip {
        colour: palette.warning,
        headline: "That could not be done:".into(),
        detail: reason(problem),
        offers: vec![("Dismiss", Command::Dismiss)],
    });
    let mut commands = Vec::from_iter(refusal.and_then(|strip| strip.show(ui, "", 0.0)));
    let strips = state.unsaved().iter().filter_map(|unsaved| Some((&unsaved.path, strip(unsaved, palette)?)));
    commands.extend(strips.take(MOST_SHOWN).filter_map(|(path, strip)| strip.show(ui, path, 0.0)));
    commands
}

fn strip(Unsaved { path, is_recovered, failure, conflict, .. }: &Unsaved, palette: &Palette) -> Option<Strip> {
    Some(match (conflict, failure) {
        (Some(_), _) => Strip {
            colour: palette.warning,
            headline: format!("{path} was changed outside."),
            detail: "You have unsaved work in it too. Nothing has been overwritten.".into(),
            offers: vec![("Compare and choose…", Command::Ask(Question::Conflict(path.clone())))],
        },
        (None, Some(failure)) => Strip {
            colour: palette.error,
            headline: format!("{path} could not be saved."),
            detail: format!("Your edit is kept. {}", reason(failure)),
            offers: vec![("Try again", MenuAction::Save.into())],
        },
        (None, None) if *is_recovered => Strip {
            colour: palette.info,
            headline: format!("Unsaved work in {path} has come back."),
            detail: "The editor was closed before it was saved.".into(),
            offers: vec![
                ("Show it", Command::OpenOwnFile(path.clone())),
                ("Save it", MenuAction::Save.into()),
                ("Discard it", Command::Resolve(path.clone(), Keep::Theirs)),
            ],
        },
        (None, None) => return None,
    })
}
