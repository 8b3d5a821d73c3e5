//! The selected ship: its state, its plan and its power.

use battle::Per;
use battle::view::Piece;
use eframe::egui::{Button, Key, RichText, Slider, Ui, vec2};
use fleet::{Leg, PlanOutcome, PlannedAction, ShipPlan, ShipSheet};

use super::{FleetControls, armament, is_fire, power, standing};
use crate::board::figure;
use crate::panels::card;
use crate::play::game::details;
use crate::play::game::orders::{self, Given};
use crate::play::game::scope::FleetScope;
use crate::play::handbook;
use crate::play::keys::keyed;
use crate::play::telling::{aside, perhaps, section};
use crate::theme::{GAP, HEADING_FONT};
use crate::widgets::{ListRow, PickerItem, opener, picker};
use crate::words::tr;

/// An action in words.
fn told(game: FleetScope<'_>, action: &PlannedAction) -> String {
    let (hexsides, hexes) = (action.turn.abs(), action.forward);
    let turn = match action.turn {
        0 => None,
        1.. => Some(tr!("left {hexsides}")),
        _ => Some(tr!("right {hexsides}")),
    };
    let specials = action.specials.iter().map(|(key, value)| orders::told(*game, key, value));
    let parts: Vec<String> =
        turn.into_iter().chain((hexes > 0).then(|| tr!("ahead {hexes}"))).chain(specials).collect();
    if parts.is_empty() { tr("hold and fire") } else { parts.join(", ") }
}

/// What a standing order comes to in a round.
pub fn deed_of(game: FleetScope<'_>, leg: &Leg) -> String {
    match crate::board::Tiling::of(&game.view.board).line(leg.from.0, leg.to.0).len() - 1 {
        _ if !leg.fired.is_empty() => tr("fire"),
        0 if leg.from == leg.to => tr("hold"),
        0 => tr("turn"),
        hexes => tr!("ahead {hexes}"),
    }
}

/// A ship that `is_in_hand` has its power shown with its plan.
fn state(ui: &mut Ui, game: FleetScope<'_>, ship: &Piece, sheet: &ShipSheet, is_in_hand: bool) {
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(tr(&ship.name)).font(HEADING_FONT).color(game.colour(ship.side)));
        handbook::card::link(ui, game.scope, &ship.likeness.kind, &ship.likeness.id, &tr(&ship.name));
    });
    for gauge in ship.gauges.iter().filter(|gauge| !is_in_hand || gauge.name != "power") {
        card::gauge_row(ui, &ship.name, gauge);
    }
    details::traits(ui, *game, &ship.id);
    let (cap, cost) = (sheet.shield_cap, figure(sheet.shield_cost));
    aside(ui, tr!("A shield stops {cap} a round, at {cost} power each."));
}

impl FleetControls {
    /// The side's ships, each with whether it has orders.
    pub fn roster(&mut self, ui: &mut Ui, game: FleetScope<'_>) {
        self.rows(ui, game, game.own());
    }

    pub(super) fn rows<'a>(&mut self, ui: &mut Ui, game: FleetScope<'_>, ships: impl Iterator<Item = &'a Piece>) {
        ui.spacing_mut().item_spacing.y = 0.0;
        for ship in ships {
            let (note, colour) = match self.plan_of(game, &ship.id) {
                _ if !game.is_awaited() => (String::new(), game.palette.faint),
                Some(ShipPlan { duty: Some(duty), actions, .. }) if actions.is_empty() => {
                    (standing::told(game, &duty), game.palette.faint)
                }
                Some(_) => (tr("planned"), game.palette.faint),
                None => (tr("needs orders"), game.palette.good),
            };
            let (name, is_selected) = (game.short_name(&ship.name, ship.side), self.ship.as_ref() == Some(&ship.id));
            let row =
                ListRow { name: &name, note: &note, note_colour: Some(colour), is_selected, ..ListRow::default() };
            if row.show(ui).clicked() {
                self.select(Some(ship.id.clone()));
            }
        }
    }

    pub fn panel(&mut self, ui: &mut Ui, game: FleetScope<'_>) {
        if self.selected(game).len() > 1 {
            return self.group_panel(ui, game);
        }
        let Some((ship, sheet)) = self.ship.as_ref().and_then(|id| game.piece(id).zip(game.engine.ship(id))) else {
            return;
        };
        let charted = self.charted(game);
        let facing = charted.as_ref().and_then(|(_, passage)| Some(passage.legs.get(self.round)?.to.1)).or(ship.facing);
        ui.horizontal_top(|ui| {
            let width = ui.available_width() - armament::SHIELDS_SIZE - 2.0 * GAP;
            ui.allocate_ui(vec2(width, 0.0), |ui| ui.vertical(|ui| state(ui, game, ship, &sheet, charted.is_some())));
            ui.vertical_centered(|ui| {
                ui.add_space(2.0 * GAP);
                armament::shields(ui, game, ship, facing)
            });
        });
        if let Some((plan, passage)) = &charted {
            self.duties(ui, game);
            self.rounds(ui, game, plan, passage);
            self.specials(ui, game, ship, plan);
            if let Some(enemy) = self.forecast.show(ui, game, &ship.id, plan) {
                self.amend(game, |plan| plan.target = Some(enemy));
            }
            self.spending(ui, game, plan, passage);
        }
        self.weapons(ui, game, ship, &sheet, facing);
        details::surroundings(ui, *game, Some(ship.side), ship.at);
    }

    fn rounds(&mut self, ui: &mut Ui, game: FleetScope<'_>, plan: &ShipPlan, passage: &PlanOutcome) {
        section(ui, tr("Plan: in each round, move or fire"));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let first_volley = passage.legs.iter().position(|leg| !leg.fired.is_empty());
            for (round, leg) in passage.legs.iter().enumerate() {
                let action =
                    Some(plan.actions.get(round).cloned().unwrap_or_default()).filter(|_| !super::is_on_duty(plan));
                self.round_row(
                    ui,
                    game,
                    round,
                    (action.as_ref(), leg),
                    first_volley.is_some_and(|first| first < round),
                );
            }
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            let mut is_clicked = |name: String, key: Key, help: String| {
                ui.add(keyed(ui, &name, key)).accessible_name(name).on_hover_text(help).clicked()
            };
            if is_clicked(tr("Left"), Key::Q, tr("Turn one hexside to the left, before going ahead")) {
                self.turn(game, 1);
            }
            if is_clicked(tr("Ahead"), Key::W, tr("Go one hex further")) {
                self.go_ahead(game);
            }
            if is_clicked(tr("Right"), Key::E, tr("Turn one hexside to the right, before going ahead")) {
                self.turn(game, -1);
            }
            if is_clicked(tr("Less"), Key::S, tr("Go one hex less. From none, hold and fire.")) {
                self.ease_off(game);
            }
            if ui.button(tr("Fire")).on_hover_text(tr("Hold still in this round, and fire all that bears")).clicked() {
                self.amend_action(game, |action| *action = PlannedAction::default());
                self.round += 1;
            }
        });
    }

    /// Without an action, the ship follows its standing order.
    fn round_row(
        &mut self,
        ui: &mut Ui,
        game: FleetScope<'_>,
        round: usize,
        (action, leg): (Option<&PlannedAction>, &Leg),
        has_fired: bool,
    ) {
        let deed = action.map_or_else(|| deed_of(game, leg), |action| told(game, action));
        let (number, power, shots) = (round + 1, figure(leg.cost), leg.fired.len());
        let (note, colour) = match shots {
            0 if action.is_none() && leg.from == leg.to => (String::new(), game.palette.faint),
            _ if action.map_or(shots == 0, |action| !is_fire(action)) => (tr!("{power} power"), game.palette.info),
            0 if has_fired => (tr("nothing more to fire"), game.palette.faint),
            0 => (tr("nothing to fire at yet"), game.palette.faint),
            _ => (tr!("shots: {shots}, for {power} power"), game.palette.arc),
        };
        let (name, is_selected) = (tr!("Round {number}: {deed}"), round == self.round);
        let row = ListRow { name: &name, note: &note, note_colour: Some(colour), is_selected, ..ListRow::default() };
        if row
            .show(ui)
            .on_hover_text(tr("Each weapon fires once a turn. Shots are counted as if the enemy stayed where it is."))
            .clicked()
        {
            self.round = round;
        }
        for (note, chance) in &leg.notes {
            ui.label(RichText::new(perhaps(note, *chance)).small().color(game.palette.warning));
        }
    }

    fn spending(&mut self, ui: &mut Ui, game: FleetScope<'_>, plan: &ShipPlan, passage: &PlanOutcome) {
        let power = figure(passage.power);
        section(ui, tr!("Power this turn: {power}"));
        power::bar(ui, plan, passage);
        ui.horizontal(|ui| {
            let mut percent = (100.0 * plan.reserve.unwrap_or(power::share_kept(passage))).round();
            let label = ui
                .label(tr("Reserve"))
                .on_hover_text(tr("Power that only shields may use. R raises it, and Shift+R lowers it."));
            if ui.add(Slider::new(&mut percent, 0.0..=100.0).integer().suffix("%")).labelled_by(label.id).changed() {
                self.amend(game, |plan| plan.reserve = Some(percent / 100.0));
            }
            let auto = ui.add(Button::new(tr("Auto")).selected(plan.reserve.is_none()));
            if auto.on_hover_text(tr("Keep more as the enemy comes nearer")).clicked() {
                self.amend(game, |plan| plan.reserve = None);
            }
        });
        ui.horizontal(|ui| {
            ui.label(tr("Target"))
                .on_hover_text(tr("Click an enemy, or press T. Weapons that cannot reach it fire at others."));
            let any = tr("The best in reach");
            let current = plan.target.as_ref().map_or(any.clone(), |id| game.name(id));
            let button = opener(ui, &tr("Choose a target"), Some(&current), ui.available_width());
            let enemies = game.view.pieces.iter().filter(|piece| game.is_enemy(piece.side));
            let choices =
                [(any, None)].into_iter().chain(enemies.map(|piece| (tr(&piece.name), Some(piece.id.clone()))));
            if let Some(id) =
                picker(&button, || choices.map(|(name, value)| PickerItem { name, note: String::new(), value }))
            {
                self.amend(game, |plan| plan.target = id);
            }
        });
    }

    fn specials(&mut self, ui: &mut Ui, game: FleetScope<'_>, ship: &Piece, plan: &ShipPlan) {
        let (round, action) = (self.round + 1, plan.actions.get(self.round));
        for is_standing in [true, false] {
            let offered = orders::distinct(&ship.orders).filter(|order| (order.per == Per::Turn) == is_standing);
            for (place, order) in offered.enumerate() {
                if place == 0 {
                    section(
                        ui,
                        if is_standing {
                            tr("Special orders for the turn")
                        } else {
                            tr!("Special orders for round {round}")
                        },
                    );
                }
                let given = if is_standing { Some(&plan.standing) } else { action.map(|action| &action.specials) };
                let current = given.and_then(|given| given.get(&order.id));
                let row = ui.scope(|ui| orders::control(ui, *game, order, current, &|_| None));
                if ui.rect_contains_pointer(row.response.rect) {
                    self.browsed = Some(order.clone());
                }
                match row.inner {
                    Some(Given::Value(value)) => self.give_special(game, order, Some(value)),
                    Some(Given::Withdrawn) => self.give_special(game, order, None),
                    Some(Given::Picking(picking)) => self.picking = Some(picking),
                    None => {}
                }
            }
        }
    }
}
