//! A campaign between its battles: the map, the briefing or debriefing, the choices and the roster.

mod map;
mod opening;
mod roster;
mod war;

use eframe::egui::{CentralPanel, Frame, Panel, RichText, ScrollArea, Ui, vec2};
use game::campaign::{Stage, Step, View};

pub use self::opening::Opening;
use super::keys::{answers, way_on};
use super::telling::{objectives, picture, remark};
use crate::command::Command;
use crate::scope::Scope;
use crate::session::PlayerRequest;
use crate::theme::{GAP, HEADLINE_FONT, Palette, TITLE_FONT};
use crate::widgets::card;
use crate::words::tr;

const TEXT_WIDTH: f32 = 460.0;
const PICTURE_HEIGHT: f32 = 230.0;

pub fn show(ui: &mut Ui, scope: Scope<'_>, view: &View) -> Option<Command> {
    if let Some(war) = view.war.as_ref().filter(|_| view.mission.is_empty()) {
        return war::show(ui, scope, view, war).filter(|_| scope.session.is_answered()).map(Command::Move);
    }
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
    let request = step.map(PlayerRequest::Step).or(leaves.then_some(PlayerRequest::Leave));
    request.filter(|_| scope.session.is_answered()).map(Command::Move)
}

fn story(ui: &mut Ui, scope: Scope<'_>, view: &View) {
    let palette = Palette::of(ui);
    ui.spacing_mut().item_spacing.y = GAP;
    let level = view.difficulty.iter().map(tr);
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
    for paragraph in tr(&view.text).lines().filter(|line| !line.trim().is_empty()) {
        ui.label(RichText::new(paragraph).size(15.0));
    }
    said(ui, view);
    objectives(ui, view.objectives.iter());
    let (earned, fallen) = (view.earned, view.fallen.iter().map(tr).collect::<Vec<_>>().join(", "));
    (earned != 0).then(|| ui.colored_label(palette.good, tr!("Points earned: {earned}")));
    (!fallen.is_empty()).then(|| ui.colored_label(palette.error, tr!("Lost in this battle: {fallen}")));
}

/// What the campaign's specials have just said.
fn said(ui: &mut Ui, view: &View) {
    for line in &view.said {
        card(ui, |ui| {
            line.speaker.as_ref().map(|speaker| ui.strong(tr(speaker)));
            ui.label(tr(&line.text));
        });
    }
}

/// The step that is taken, and whether the player leaves.
fn ways_on(ui: &mut Ui, scope: Scope<'_>, view: &View) -> (Option<Step>, bool) {
    remark(ui, scope);
    if !view.choices.is_empty() {
        ui.strong(tr("Choose what to do next"));
    }
    let chosen =
        answers(ui, view.choices.iter().map(|choice| tr(&choice.text))).and_then(|place| view.choices.get(place));
    let (mut step, mut leaves) = (chosen.map(|choice| Step::Choose { choice: choice.key.clone() }), false);
    ui.horizontal(|ui| {
        match view.stage {
            Stage::Briefing | Stage::Debriefing => {
                let is_battle = view.stage == Stage::Briefing && scope.state.mission_has_battle;
                let is_taken = way_on(ui, true, if is_battle { tr("To battle") } else { tr("Go on") });
                step = step.take().or(is_taken.then_some(Step::Continue));
            }
            Stage::Won | Stage::Lost => leaves = way_on(ui, true, tr("Done")),
            _ => {}
        }
        if view.can_retry && ui.button(tr("Try the mission again")).clicked() {
            step = Some(Step::Retry);
        }
    });
    (step, leaves)
}
