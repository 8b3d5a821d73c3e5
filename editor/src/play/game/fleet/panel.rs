//! The selected ship: its plan, its power, its weapons and its shields.

use eframe::egui::{Button, Key, Rect, RichText, Slider, Ui, Vec2, vec2};
use sandtable::Per;
use sandtable::unstable::play::{Leg, MountSheet, Passage, Plan, PlannedAction, ShipSheet};
use sandtable::view::Piece;

use super::{Bridge, is_fire, power};
use crate::panels::card;
use crate::play::game::orders::{self, Given};
use crate::play::game::table::{Table, figure, keyed, section};
use crate::theme::{GAP, HEADING_FONT, ROW_HEIGHT};
use crate::widgets::ship::{FACE_NAMES, MountMark, Schematic, ShieldHexagon, arc_rose};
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
        ui.label(RichText::new(tr(&ship.name)).font(HEADING_FONT).color(table.colour(ship.side)));
        let charted = self.charted(table);
        for gauge in ship.gauges.iter().filter(|gauge| charted.is_none() || gauge.name != "power") {
            card::gauge_row(ui, &ship.name, gauge);
        }
        if !ship.statuses.is_empty() {
            ui.colored_label(
                table.palette.warning,
                ship.statuses.iter().map(|own| tr(own)).collect::<Vec<_>>().join(", "),
            );
        }
        if let Some((plan, passage)) = &charted {
            self.rounds(ui, table, plan, passage);
            self.spending(ui, table, plan, passage);
            self.specials(ui, table, ship, plan);
        }
        let facing = charted.and_then(|(_, passage)| Some(passage.legs.get(self.round)?.to.1)).or(ship.facing);
        self.drawings(ui, table, ship, &sheet, facing);
    }

    fn rounds(&mut self, ui: &mut Ui, table: Table<'_>, plan: &Plan, passage: &Passage) {
        section(ui, tr("Plan: in each round, move or fire"));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (round, leg) in passage.legs.iter().enumerate() {
                self.round_row(ui, table, round, &plan.actions.get(round).cloned().unwrap_or_default(), leg);
            }
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            let mut is_clicked = |name: String, key: Key, help: String| {
                ui.add(keyed(ui, &name, key.name())).accessible_name(name).on_hover_text(help).clicked()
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

    fn round_row(&mut self, ui: &mut Ui, table: Table<'_>, round: usize, action: &PlannedAction, leg: &Leg) {
        let (number, deed, power, shots) = (round + 1, told(table, action), figure(leg.cost), leg.fired.len());
        let (note, colour) = match shots {
            _ if !is_fire(action) => (tr!("{power} power"), table.palette.info),
            0 => (tr("nothing to fire at yet"), table.palette.faint),
            _ => (tr!("shots: {shots}, for {power} power"), table.palette.arc),
        };
        let (name, is_selected) = (tr!("Round {number}: {deed}"), round == self.round);
        let row = ListRow { name: &name, note: &note, note_colour: Some(colour), is_selected, ..ListRow::default() };
        if row.show(ui).on_hover_text(tr("Shots are counted as if the enemy stayed where it is.")).clicked() {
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
                match orders::control(ui, table, order, given.and_then(|given| given.get(&order.id)), &|_| true) {
                    Some(Given::Value(value)) => self.give_special(table, order, Some(value)),
                    Some(Given::Withdrawn) => self.give_special(table, order, None),
                    Some(Given::Picking) => self.picking = Some(order.clone()),
                    None => {}
                }
            }
        }
    }

    /// They are turned as the ship is on the map.
    fn drawings(&mut self, ui: &mut Ui, table: Table<'_>, ship: &Piece, sheet: &ShipSheet, facing: Option<i32>) {
        let (colour, size) = (table.colour(ship.side), (ui.available_width() * 0.5).min(160.0));
        let names: Vec<String> = sheet.mounts.iter().map(|mount| tr(&mount.weapon)).collect();
        let mounts = sheet.mounts.iter().zip(&names);
        let mounts: Vec<_> =
            mounts.map(|(own, name)| MountMark { name, faces: &own.faces, is_working: own.fault.is_none() }).collect();
        let (lit, mut touch) = (self.pointed.or(self.pinned), Default::default());
        ui.columns_const(|[weapons, shields]| {
            section(weapons, tr("Weapons and their arcs"));
            touch = Schematic { mounts: &mounts, lit, facing, colour, size, picks_faces: false }.show(weapons);
            section(shields, tr("Shields"));
            if ship.shields.is_empty() {
                shields.weak(tr("Your sensors cannot tell."));
                return;
            }
            // A view lists shields by direction on the map.
            let of_face = |face: i32| ship.shields.get((ship.facing.unwrap_or(0) + 2 - face).rem_euclid(6) as usize);
            let soundness = [1, 2, 3, 4, 5, 6].map(|face| of_face(face).copied().unwrap_or(0));
            ShieldHexagon { soundness, figures: None, facing, colour, size: 0.72 * size }.show(shields);
            let (cap, cost) = (sheet.shield_cap, figure(sheet.shield_cost));
            shields.label(RichText::new(tr!("A face stops {cap} a round, at {cost} power a point.")).small().weak());
        });
        ui.spacing_mut().item_spacing.y = 0.0;
        for (place, mount) in sheet.mounts.iter().enumerate() {
            let row = mount_row(ui, table, place, mount, facing, lit == Some(place));
            touch.pointed = touch.pointed.or((row.hovered() || row.has_focus()).then_some(place));
            touch.clicked = touch.clicked.or(row.clicked().then_some(place));
        }
        ui.add_space(GAP / 2.0);
        ui.label(RichText::new(tr("Point at a weapon, or press A, to light its arc on the map.")).small().weak());
        if std::mem::replace(&mut self.pointed, touch.pointed) != touch.pointed {
            ui.ctx().request_repaint();
        }
        if let Some(place) = touch.clicked {
            self.pinned = Some(place).filter(|_| self.pinned != Some(place));
        }
    }
}

fn mount_row(
    ui: &mut Ui,
    table: Table<'_>,
    place: usize,
    mount: &MountSheet,
    facing: Option<i32>,
    is_selected: bool,
) -> eframe::egui::Response {
    let (range, power) = (mount.bands.last().map_or(0, |band| band.to), figure(mount.power));
    let name = format!("{}  {}", place + 1, tr(&mount.weapon));
    let note = mount.fault.map_or_else(|| tr!("range {range}, {power} power"), tr);
    let (note_colour, margins) = (mount.fault.map(|_| table.palette.warning), [ROW_HEIGHT, 0.0]);
    let row = ListRow { name: &name, note: &note, note_colour, margins, is_selected, ..ListRow::default() }.show(ui);
    let corner = Rect::from_min_size(row.rect.min + vec2(2.0, 0.0), Vec2::splat(ROW_HEIGHT));
    let colour = if mount.fault.is_none() { table.palette.arc } else { table.palette.faint };
    arc_rose(ui.painter(), corner.center(), 0.43 * ROW_HEIGHT, &mount.faces, facing, colour);
    row.on_hover_ui(|ui| {
        let faces = (1..).zip(FACE_NAMES).filter(|(face, _)| mount.faces.contains(face));
        let faces = faces.map(|(_, name)| tr(name)).collect::<Vec<_>>().join(", ");
        ui.label(tr!("Fires through: {faces}"));
        for band in &mount.bands {
            let (name, to, damage, aim) = (tr(&band.name), band.to, figure(band.damage), format!("{:+}", band.to_hit));
            ui.weak(tr!("{name}, to {to} hexes: {damage} damage, {aim} to hit"));
        }
    })
}
