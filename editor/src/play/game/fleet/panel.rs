//! The selected ship: its state, its plan and its power.

use battle::Per;
use battle::view::Piece;
use eframe::egui::{Button, Key, RichText, Slider, Ui, vec2};
use fleet::{Leg, Passage, Plan, PlannedAction, ShipSheet};

use super::{Bridge, armament, is_fire, power};
use crate::board::figure;
use crate::panels::card;
use crate::play::game::dossier;
use crate::play::game::orders::{self, Given};
use crate::play::game::table::Table;
use crate::play::keys::keyed;
use crate::play::telling::{aside, section};
use crate::theme::{GAP, HEADING_FONT};
use crate::widgets::{Choice, ListRow, opener, picker};
use crate::words::tr;

/// An action in words.
fn told(table: Table<'_>, action: &PlannedAction) -> String {
    let (hexsides, hexes) = (action.turn.abs(), action.forward);
    let turn = match action.turn {
        0 => None,
        1.. => Some(tr!("left {hexsides}")),
        _ => Some(tr!("right {hexsides}")),
    };
    let specials = action.specials.iter().map(|(key, value)| orders::told(table, key, value));
    let parts: Vec<String> =
        turn.into_iter().chain((hexes > 0).then(|| tr!("ahead {hexes}"))).chain(specials).collect();
    if parts.is_empty() { tr("hold and fire") } else { parts.join(", ") }
}

/// A ship that `is_in_hand` has its power shown with its plan.
fn state(ui: &mut Ui, table: Table<'_>, ship: &Piece, sheet: &ShipSheet, is_in_hand: bool) {
    ui.label(RichText::new(tr(&ship.name)).font(HEADING_FONT).color(table.colour(ship.side)));
    for gauge in ship.gauges.iter().filter(|gauge| !is_in_hand || gauge.name != "power") {
        card::gauge_row(ui, &ship.name, gauge);
    }
    dossier::traits(ui, table, &ship.id);
    let (cap, cost) = (sheet.shield_cap, figure(sheet.shield_cost));
    aside(ui, tr!("A shield stops {cap} a round, at {cost} power each."));
}

impl Bridge {
    /// The side's ships, each with whether it has orders.
    pub fn roster(&mut self, ui: &mut Ui, table: Table<'_>) {
        ui.spacing_mut().item_spacing.y = 0.0;
        for ship in table.own() {
            let (note, colour) = match self.plan_of(table, &ship.id) {
                _ if !table.is_awaited() => (String::new(), table.palette.faint),
                Some(_) => (tr("planned"), table.palette.faint),
                None => (tr("needs orders"), table.palette.good),
            };
            let (name, is_selected) = (table.short_name(&ship.name, ship.side), self.ship.as_ref() == Some(&ship.id));
            let row =
                ListRow { name: &name, note: &note, note_colour: Some(colour), is_selected, ..ListRow::default() };
            if row.show(ui).clicked() {
                self.select(Some(ship.id.clone()));
            }
        }
    }

    pub fn panel(&mut self, ui: &mut Ui, table: Table<'_>) {
        let Some((ship, sheet)) = self.ship.as_ref().and_then(|id| table.piece(id).zip(table.counsel().ship(id)))
        else {
            ui.weak(tr("Click a ship to see its weapons and shields."));
            return;
        };
        let charted = self.charted(table);
        let facing = charted.as_ref().and_then(|(_, passage)| Some(passage.legs.get(self.round)?.to.1)).or(ship.facing);
        ui.horizontal_top(|ui| {
            let width = ui.available_width() - armament::SHIELDS_SIZE - 2.0 * GAP;
            ui.allocate_ui(vec2(width, 0.0), |ui| ui.vertical(|ui| state(ui, table, ship, &sheet, charted.is_some())));
            ui.vertical_centered(|ui| armament::shields(ui, table, ship, facing));
        });
        if let Some((plan, passage)) = &charted {
            self.rounds(ui, table, plan, passage);
            self.spending(ui, table, plan, passage);
            self.specials(ui, table, ship, plan);
        }
        self.weapons(ui, table, ship, &sheet, facing);
    }

    fn rounds(&mut self, ui: &mut Ui, table: Table<'_>, plan: &Plan, passage: &Passage) {
        section(ui, tr("Plan: in each round, move or fire"));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let first_volley = passage.legs.iter().position(|leg| !leg.fired.is_empty());
            for (round, leg) in passage.legs.iter().enumerate() {
                let action = plan.actions.get(round).cloned().unwrap_or_default();
                self.round_row(ui, table, round, (&action, leg), first_volley.is_some_and(|first| first < round));
            }
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            let mut is_clicked = |name: String, key: Key, help: String| {
                ui.add(keyed(ui, &name, key)).accessible_name(name).on_hover_text(help).clicked()
            };
            if is_clicked(tr("Left"), Key::Q, tr("Turn one hexside to the left, before going ahead")) {
                self.turn(table, 1);
            }
            if is_clicked(tr("Ahead"), Key::W, tr("Go one hex further")) {
                self.go_ahead(table);
            }
            if is_clicked(tr("Right"), Key::E, tr("Turn one hexside to the right, before going ahead")) {
                self.turn(table, -1);
            }
            if is_clicked(tr("Less"), Key::S, tr("Go one hex less. From none, hold and fire.")) {
                self.ease_off(table);
            }
            if ui.button(tr("Fire")).on_hover_text(tr("Hold still in this round, and fire all that bears")).clicked() {
                self.amend_action(table, |action| *action = PlannedAction::default());
                self.round += 1;
            }
        });
    }

    fn round_row(
        &mut self,
        ui: &mut Ui,
        table: Table<'_>,
        round: usize,
        (action, leg): (&PlannedAction, &Leg),
        has_fired: bool,
    ) {
        let (number, deed, power, shots) = (round + 1, told(table, action), figure(leg.cost), leg.fired.len());
        let (note, colour) = match shots {
            _ if !is_fire(action) => (tr!("{power} power"), table.palette.info),
            0 if has_fired => (tr("nothing more to fire"), table.palette.faint),
            0 => (tr("nothing to fire at yet"), table.palette.faint),
            _ => (tr!("shots: {shots}, for {power} power"), table.palette.arc),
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
        leg.notes.iter().for_each(|note| drop(ui.label(RichText::new(tr(note)).small().color(table.palette.warning))));
    }

    fn spending(&mut self, ui: &mut Ui, table: Table<'_>, plan: &Plan, passage: &Passage) {
        let power = figure(passage.power);
        section(ui, tr!("Power this turn: {power}"));
        power::bar(ui, plan, passage);
        ui.horizontal(|ui| {
            let mut percent = (100.0 * plan.reserve.unwrap_or(power::share_kept(passage))).round();
            let label = ui
                .label(tr("Reserve"))
                .on_hover_text(tr("Power that only shields may use. R raises it, and Shift+R lowers it."));
            if ui.add(Slider::new(&mut percent, 0.0..=100.0).integer().suffix("%")).labelled_by(label.id).changed() {
                self.amend(table, |plan| plan.reserve = Some(percent / 100.0));
            }
            let auto = ui.add(Button::new(tr("Auto")).selected(plan.reserve.is_none()));
            if auto.on_hover_text(tr("Keep more as the enemy comes nearer")).clicked() {
                self.amend(table, |plan| plan.reserve = None);
            }
        });
        ui.horizontal(|ui| {
            ui.label(tr("Target"))
                .on_hover_text(tr("Click an enemy, or press T. Weapons that cannot reach it fire at others."));
            let any = tr("The best in reach");
            let current = plan.target.as_ref().map_or(any.clone(), |id| table.name(id));
            let button = opener(ui, &tr("Choose a target"), Some(&current), ui.available_width());
            let enemies = table.view.pieces.iter().filter(|piece| piece.side != table.sitting.side);
            let choices =
                [(any, None)].into_iter().chain(enemies.map(|piece| (tr(&piece.name), Some(piece.id.clone()))));
            if let Some(id) =
                picker(&button, || choices.map(|(name, value)| Choice { name, note: String::new(), value }))
            {
                self.amend(table, |plan| plan.target = id);
            }
        });
    }

    fn specials(&mut self, ui: &mut Ui, table: Table<'_>, ship: &Piece, plan: &Plan) {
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
                match orders::control(ui, table, order, given.and_then(|given| given.get(&order.id)), &|_| None) {
                    Some(Given::Value(value)) => self.give_special(table, order, Some(value)),
                    Some(Given::Withdrawn) => self.give_special(table, order, None),
                    Some(Given::Picking) => self.picking = Some(order.clone()),
                    None => {}
                }
            }
        }
    }
}
