//! The left of the game screen: what the battle is about, the player's forces, and what has happened.

use authoring::EntryId;
use content::{Json, Text};
use eframe::egui::{CollapsingHeader, ScrollArea, Ui};
use game::ByEngine;

use super::scope::GameScope;
use super::{GameScreen, story};
use crate::panels::card;
use crate::play::telling::{entry_text, objectives, section};
use crate::theme::GAP;
use crate::words::tr;

/// The scenario's own words, as they are written.
#[derive(Default)]
pub struct Briefing {
    /// The count of loads that they were read at.
    loads: u64,
    aim: Option<Text>,
    title: Option<Text>,
    steps: Vec<Text>,
}

impl Briefing {
    fn of(game: GameScope<'_>) -> Option<Self> {
        let scenario = EntryId::new("scenarios", &game.scope.state.scene.as_ref()?.scenario);
        let of_scenario = |words: &str| Text::of(&scenario.kind, &scenario.id, words);
        let text = |keys: &[&str]| entry_text(game.scope, &scenario, keys).as_deref().map(of_scenario);
        let steps = game.scope.snapshot()?.value(&scenario, &scenario.field(&["tutorial", "steps"]).keys);
        Some(Self {
            loads: game.scope.state.loads,
            aim: text(&["objective"]).or_else(|| text(&["description"])),
            title: text(&["tutorial", "title"]),
            steps: steps
                .iter()
                .filter_map(Json::as_array)
                .flatten()
                .filter_map(Json::as_str)
                .map(of_scenario)
                .collect(),
        })
    }

    fn show(&mut self, ui: &mut Ui, game: GameScope<'_>) {
        if self.loads != game.scope.state.loads {
            *self = Self::of(game).unwrap_or_default();
        }
        ui.strong(tr(&game.view.title));
        self.aim.as_ref().map(|aim| ui.label(tr(aim)));
        if !self.steps.is_empty() {
            CollapsingHeader::new(self.title.as_ref().map_or_else(|| tr("Advice"), tr))
                .show(ui, |ui| self.steps.iter().for_each(|step| drop(ui.label(tr(step)))));
        }
    }
}

impl GameScreen {
    pub(super) fn overview(&mut self, ui: &mut Ui, game: GameScope<'_>) {
        let area = ScrollArea::vertical().id_salt("overview").max_height(ui.available_height() * 0.55);
        area.auto_shrink([false, true]).show(ui, |ui| {
            self.briefing.show(ui, game);
            objectives(ui, story::objectives(game));
            for (place, ally) in (0..game.view.sides.len()).filter(|&side| game.is_ally(side)).enumerate() {
                if place == 0 {
                    section(ui, tr("Your allies"));
                }
                ui.colored_label(game.colour(ally), game.side_name(ally));
            }
            let others = game.view.sides.iter().enumerate().filter(|(side, _)| *side != game.sitting.side);
            for (side, shown) in others.filter(|(_, shown)| !shown.gauges.is_empty()) {
                ui.horizontal_wrapped(|ui| {
                    ui.colored_label(game.colour(side), game.side_name(side));
                    card::resources(ui, Some(shown));
                });
            }
            self.side(ui, game);
            section(ui, tr("Your forces"));
            match game.by_engine() {
                ByEngine::Fleet(fleet) => self.controls.roster(ui, fleet),
                ByEngine::Ground(_) => self.field.roster(ui, game),
            }
        });
        ui.add_space(GAP / 2.0);
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            ui.selectable_value(&mut self.shows_log, false, tr("What just happened"));
            ui.selectable_value(&mut self.shows_log, true, tr("Whole story"));
        });
        match self.shows_log {
            true => self.log.show(ui, &game.scope.session.log),
            false => self.recap.list(ui, game),
        }
    }
}
