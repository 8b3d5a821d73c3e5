//! What the battle is about and how it stands, and the drawer of the player's forces and of what has happened.

use authoring::EntryId;
use content::{Json, Text};
use eframe::egui::{CollapsingHeader, RichText, ScrollArea, Ui};
use game::ByEngine;

use super::scope::GameScope;
use super::{GameScreen, story};
use crate::panels::card;
use crate::play::telling::{entry_text, objectives, section};

use crate::words::tr;

/// What stands beside the map when it is asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Drawer {
    Forces,
    Recap,
    Log,
}

/// The scenario's own words, as they are written.
#[derive(Default)]
pub struct Briefing {
    /// The count of loads that they were read at.
    loads: u64,
    aim: Option<Text>,
    /// How the battle is won, unless it has objectives.
    terms: String,
    title: Option<Text>,
    steps: Vec<Text>,
}

/// The engine's own ways of winning.
fn usual_terms(game: GameScope<'_>, scenario: &EntryId) -> String {
    let path = format!("scenarios.{}.rules.victory.elimination", scenario.id);
    let has_base = game.view.buildings.iter().any(|it| it.decisive && it.owner.is_some_and(|side| game.is_enemy(side)));
    match (has_base, game.queries().game().show(&path).is_ok_and(|is_so| is_so == false)) {
        _ if game.queries().is_planned() => tr("Destroy the enemy, or have the most points when the last turn ends."),
        (true, true) => tr("Take the enemy's base."),
        (true, false) => tr("Take the enemy's base, or destroy its forces."),
        (false, false) => tr("Destroy the enemy's forces."),
        (false, true) => String::new(),
    }
}

impl Briefing {
    fn of(game: GameScope<'_>) -> Option<Self> {
        let scenario = EntryId::new("scenarios", &game.scope.state.scene.as_ref()?.scenario);
        let of_scenario = |words: &str| Text::of(&scenario.kind, &scenario.id, words);
        let text = |keys: &[&str]| entry_text(game.scope, &scenario, keys).as_deref().map(of_scenario);
        let steps = game.scope.snapshot()?.value(&scenario, &scenario.field(&["tutorial", "steps"]).keys);
        Some(Self {
            loads: game.scope.state.loads,
            terms: text(&["objective"]).map_or_else(|| usual_terms(game, &scenario), |words| tr(&words)),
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
        ui.strong(tr(&game.view.title));
        self.aim.as_ref().map(|aim| ui.label(tr(aim)));
        if !self.steps.is_empty() {
            CollapsingHeader::new(self.title.as_ref().map_or_else(|| tr("Advice"), tr))
                .show(ui, |ui| self.steps.iter().for_each(|step| drop(ui.label(tr(step)))));
        }
    }
}

impl GameScreen {
    /// The terms of victory: the objectives, or else the scenario's own words.
    pub(super) fn terms(&mut self, ui: &mut Ui, game: GameScope<'_>) {
        if self.briefing.loads != game.scope.state.loads {
            self.briefing = Briefing::of(game).unwrap_or_default();
        }
        ui.strong(tr(&game.view.title));
        let lines: Vec<_> =
            story::objectives(game).map(|it| crate::play::telling::objective(it, game.palette)).collect();
        let aim = lines.is_empty().then(|| (self.briefing.terms.clone(), game.palette.warning));
        lines.into_iter().chain(aim).for_each(|(words, colour)| drop(ui.colored_label(colour, words)));
    }

    /// Each side's points and buildings, as far as the player knows them.
    pub(super) fn score(ui: &mut Ui, game: GameScope<'_>) {
        for (side, shown) in game.view.sides.iter().enumerate() {
            let (name, points) = (game.side_name(side), shown.points);
            let words = match game.view.buildings.iter().filter(|building| building.owner == Some(side)).count() {
                0 => tr!("{name}: {points} points"),
                buildings => tr!("{name}: {points} points, buildings: {buildings}"),
            };
            let label = ui.label(RichText::new(words).color(game.colour(side)));
            label.on_hover_text(tr("What its forces are worth, as far as you know them"));
        }
    }

    pub(super) fn drawer(&mut self, ui: &mut Ui, game: GameScope<'_>, drawer: Drawer) {
        match drawer {
            Drawer::Forces => self.forces(ui, game),
            Drawer::Recap => self.recap.list(ui, game),
            Drawer::Log => self.log.show_to_player(ui, &game.scope.session.log),
        }
    }

    fn forces(&mut self, ui: &mut Ui, game: GameScope<'_>) {
        ScrollArea::vertical().id_salt("overview").auto_shrink(false).show(ui, |ui| {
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

            section(ui, tr("Your forces"));
            match game.by_engine() {
                ByEngine::Fleet(fleet) => self.controls.roster(ui, fleet),
                ByEngine::Ground(_) => self.field.roster(ui, game),
            }
        });
    }
}
