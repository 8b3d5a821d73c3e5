//! A campaign between its battles: the map, the briefing or debriefing, the choices and the roster.

mod map;
mod opening;
mod roster;

use eframe::egui::{Button, CentralPanel, Frame, Key, Modifiers, Panel, RichText, ScrollArea, Ui, vec2};
use sandtable::campaign::{Stage, Step, View};

pub use self::opening::Opening;
use super::game::{NUMBER_KEYS, objective, picture, presses, section};
use crate::command::Command;
use crate::scope::Scope;
use crate::session::Move;
use crate::theme::{GAP, HEADLINE_FONT, Palette, TITLE_FONT};
use crate::widgets::main_button;
use crate::words::tr;

const TEXT_WIDTH: f32 = 460.0;
const PICTURE_HEIGHT: f32 = 230.0;

pub fn show(ui: &mut Ui, scope: Scope<'_>, view: &View) -> Option<Command> {
    let (frame, mut step, mut leaves) = (Frame::NONE.fill(Palette::of(ui).panel).inner_margin(2.0 * GAP), None, false);
    let width = TEXT_WIDTH.min(ui.available_width() / 2.0);
    Panel::right("briefing").exact_size(width).resizable(false).frame(frame).show(ui, |ui| {
        let foot = Panel::bottom("ways on").resizable(false).frame(Frame::NONE.inner_margin(vec2(0.0, GAP)));
        foot.show(ui, |ui| (step, leaves) = ways_on(ui, scope, view));
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| story(ui, scope, view));
    });
    if !(view.roster.is_empty() && view.recruits.is_empty()) {
        let height = (ui.available_height() * 0.45).min(roster::height(view));
        let panel = Panel::bottom("roster").exact_size(height).resizable(false).frame(frame);
        step = step.or(panel.show(ui, |ui| roster::show(ui, scope, view)).inner);
    }
    step = step.or(CentralPanel::default().frame(Frame::NONE).show(ui, |ui| map::show(ui, scope, view)).inner);
    // A second click must not take a step on a page that the first has already turned.
    let deed = step.map(Move::Step).or(leaves.then_some(Move::Leave));
    deed.filter(|_| scope.session.is_answered()).map(Command::Move)
}

fn story(ui: &mut Ui, scope: Scope<'_>, view: &View) {
    let palette = Palette::of(ui);
    ui.spacing_mut().item_spacing.y = GAP;
    let level = view.difficulty.iter().map(|level| tr(level));
    ui.weak([tr(&view.title)].into_iter().chain(level).collect::<Vec<_>>().join(", "));
    let verdict = match (view.stage, view.is_victory) {
        (Stage::Won, _) => Some((tr("The campaign is won"), palette.good)),
        (Stage::Lost, _) => Some((tr("The campaign is lost"), palette.error)),
        (_, Some(true)) => Some((tr("Victory"), palette.good)),
        (_, Some(false)) => Some((tr("Defeat"), palette.error)),
        (_, None) => None,
    };
    verdict.map(|(words, colour)| ui.label(RichText::new(words).font(TITLE_FONT).color(colour)));
    ui.label(RichText::new(tr(&view.heading)).font(HEADLINE_FONT).strong());
    picture(ui, scope, view.picture.as_deref(), vec2(ui.available_width(), PICTURE_HEIGHT));
    ui.label(RichText::new(tr(&view.text)).size(15.0));
    if !view.objectives.is_empty() {
        section(ui, tr("Objectives"));
        view.objectives.iter().for_each(|own| objective(ui, own));
    }
    let (earned, fallen) = (view.earned, view.fallen.iter().map(|name| tr(name)).collect::<Vec<_>>().join(", "));
    (earned != 0).then(|| ui.colored_label(palette.good, tr!("Points earned: {earned}")));
    (!fallen.is_empty()).then(|| ui.colored_label(palette.error, tr!("Lost in this battle: {fallen}")));
}

/// The step that is taken, and whether the player leaves.
fn ways_on(ui: &mut Ui, scope: Scope<'_>, view: &View) -> (Option<Step>, bool) {
    let (palette, mut step, mut leaves) = (Palette::of(ui), None, false);
    if let Some(remark) = &scope.state.remark {
        ui.colored_label(if remark.is_bad { palette.warning } else { palette.good }, tr(&remark.text));
    }
    if !view.choices.is_empty() {
        ui.strong(tr("Choose what to do next"));
    }
    for (place, choice) in view.choices.iter().enumerate() {
        let button = Button::new(format!("{}. {}", place + 1, tr(&choice.text))).wrap();
        let is_keyed = NUMBER_KEYS.get(place).is_some_and(|&key| presses(ui, Modifiers::NONE, key) > 0);
        if ui.add(button).accessible_name(tr(&choice.text)).clicked() || is_keyed {
            step = Some(Step::Choose { choice: choice.key.clone() });
        }
    }
    ui.horizontal(|ui| {
        let is_taken = |ui: &mut Ui, name: String| {
            ui.add(main_button(ui, name)).on_hover_text("Ctrl+Enter").clicked()
                || presses(ui, Modifiers::COMMAND, Key::Enter) > 0
        };
        match view.stage {
            Stage::Briefing if scope.state.mission_has_battle => {
                step = is_taken(ui, tr("To battle")).then_some(Step::Continue)
            }
            Stage::Briefing | Stage::Debriefing => step = is_taken(ui, tr("Go on")).then_some(Step::Continue),
            Stage::Won | Stage::Lost => leaves = is_taken(ui, tr("Done")),
            Stage::Battle | Stage::Choice => {}
        }
        if view.can_retry && ui.button(tr("Try the mission again")).clicked() {
            step = Some(Step::Retry);
        }
    });
    (step, leaves)
}
