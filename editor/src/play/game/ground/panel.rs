//! The selected unit or building: its figures, its orders, what is with it, and the attack that is being weighed.

use battle::Command;
use battle::view::Order;
use eframe::egui::{Key, RichText, Ui};

use super::marks::action_name;
use super::{Aim, GroundControls, Pending, Picked, bidding, order_for};
use crate::board::Cell;
use crate::panels::card;
use crate::play::game::details;
use crate::play::game::orders::{self, Given};
use crate::play::game::scope::{FoundPiece, GameScope, GroundScope};
use crate::play::handbook;
use crate::play::keys::key_button;
use crate::play::telling::{aside, description, section};
use crate::theme::{GAP, HEADING_FONT};
use crate::widgets::{heading, main_button};
use crate::words::tr;

impl GroundControls {
    pub fn panel(&mut self, ui: &mut Ui, ground: GroundScope<'_>) {
        let game = *ground;
        if let Some(offer) = &game.view.offer {
            return self.given.extend(bidding::bidding(ui, game, offer, self.known.may_skip_bidding));
        }
        if let Some(aim) = self.weighed().cloned() {
            return self.attack(ui, ground, &aim);
        }
        if let Some(Pending::Join(cell, friend)) = self.pending.clone() {
            let (action, name) = (action_name(self.way_to(cell).and_then(|way| way.action)), game.name(&friend));
            ui.horizontal_wrapped(|ui| {
                if ui.add(main_button(ui, action)).clicked() {
                    self.confirm(game);
                }
                if ui.button(tr!("Select {name}")).clicked() {
                    self.select(game, &friend);
                }
            });
            ui.separator();
        }
        let Some(cell) = self.cell(game) else { return };
        if let Some((id, found)) = self.unit().and_then(|id| Some((id.to_owned(), game.find(id)?))) {
            self.sheet(ui, ground, &id, found);
        }
        self.company(ui, game, cell);
        let side = self.unit().and_then(|id| game.find(id)?.side);
        side.into_iter().for_each(|side| details::surroundings(ui, game, Some(side), cell));
    }

    fn attack(&mut self, ui: &mut Ui, ground: GroundScope<'_>, aim: &Aim) {
        let game = *ground;
        let (unit, target) = (self.unit().map(|id| game.name(id)).unwrap_or_default(), game.target_name(&aim.target));
        heading(ui, tr("Forecast"));
        ui.label(tr!("{unit} attacks {target}"));
        if self.pending.is_some() {
            ui.horizontal(|ui| {
                if ui.add(main_button(ui, tr("Attack"))).clicked() {
                    self.confirm(game);
                }
                let strike = self.known.prospects.strikes.iter().find(|strike| strike.target == aim.target);
                let cells = strike.map_or(&[][..], |strike| &strike.from);
                let next = cells.iter().skip_while(|cell| **cell != aim.from).nth(1).or(cells.first()).copied();
                let help = tr("Make the attack from another cell");
                if key_button(ui, cells.len() > 1, &tr("From elsewhere"), Key::O, &help) {
                    self.pending = next.map(|from| Pending::Attack(Aim { from, with: None, ..aim.clone() }));
                }
                if ui.button(tr("Cancel")).clicked() {
                    self.pending = None;
                }
            });
        } else {
            ui.weak(tr("Click the target to choose this attack."));
        }
        self.choose_attack(ui, ground, aim);
        ui.add_space(GAP / 2.0);
        self.attack_forecast.show(ui, game, self.commands_of(game, aim));
    }

    fn sheet(&mut self, ui: &mut Ui, ground: GroundScope<'_>, id: &str, found: FoundPiece<'_>) {
        let game = *ground;
        let colour = found.side.map_or(game.palette.text, |side| game.colour(side));
        ui.horizontal(|ui| {
            ui.label(RichText::new(tr(found.name)).font(HEADING_FONT).color(colour));
            let likeness = found.piece.map(|piece| &piece.likeness);
            likeness.into_iter().for_each(|it| handbook::card::link(ui, game.scope, &it.kind, &it.id, &tr(found.name)));
        });
        if found.side.is_some_and(|side| game.is_ally(side)) {
            ui.colored_label(game.palette.good, tr("Your ally"));
        }
        let afield = found.piece.map(|piece| (&piece.kind, &piece.class, &piece.gauges, &piece.orders));
        let Some((kind, class, gauges, offered)) =
            afield.or(found.held.map(|held| (&held.kind, &held.class, &held.gauges, &held.orders)))
        else {
            return;
        };
        ui.weak(format!("{}, {}", tr(kind), tr(class)));
        let about = found.piece.and_then(|piece| description(game.scope, &piece.likeness.kind, &piece.likeness.id));
        about.into_iter().for_each(|about| aside(ui, about));
        gauges.iter().for_each(|gauge| card::gauge_row(ui, found.name, gauge));
        if let Some(sheet) = ground.engine.unit(id) {
            let weapons = sheet.attack.into_iter().zip(sheet.range).zip([tr("ground"), tr("air")]);
            let weapons = weapons.filter(|_| sheet.attacks.is_empty());
            sheet.attacks.iter().for_each(|attack| drop(ui.label(super::attacks::told(attack))));
            for ((attack, (least, most)), domain) in weapons.filter(|((attack, (_, most)), _)| *attack > 0 && *most > 0)
            {
                let range = if least.max(1) < most { format!("{}-{most}", least.max(1)) } else { most.to_string() };
                ui.label(tr!("Attack {attack} against {domain}, at range {range}"));
            }
            let (defence, shelter) = (sheet.defence, ground.engine.shelter(found.at).unwrap_or(0));
            if defence != 0 || shelter != 0 {
                ui.label(tr!("Defence {defence}; this terrain gives {shelter}%"));
            }
            if let (Some(piece), slots @ 1..) = (found.piece, sheet.slots) {
                let aboard = piece.cargo.len();
                (!game.is_enemy(piece.side)).then(|| ui.label(tr!("Carrying {aboard} of {slots}")));
            }
        }
        details::traits(ui, game, id);
        if self.known.threat.is_some() {
            ui.colored_label(game.palette.error, tr("Red stripes show where it could attack next turn."));
        }
        if self.in_hand(game).is_some() {
            self.actions(ui, game, id, found);
            self.orders(ui, game, &Picked::Unit(id.into()), offered);
        }
    }

    fn actions(&mut self, ui: &mut Ui, game: GameScope<'_>, id: &str, found: FoundPiece<'_>) {
        if let Some(reason) = self.known.prospects.hindrance.map(tr) {
            ui.weak(tr!("It cannot move: {reason}."));
        }
        for strike in self.known.prospects.strikes.clone() {
            let target = game.target_name(&strike.target);
            if ui.button(RichText::new(tr!("Attack {target}…")).color(game.palette.error)).clicked() {
                self.pending = self.aim(&strike).map(Pending::Attack);
            }
        }
        ui.horizontal_wrapped(|ui| {
            if let Some(way) = self.way_to(found.at).filter(|way| ui.button(action_name(way.action)).clicked()) {
                self.given = vec![way.command.clone()];
            }
            let is_ready = self.known.ready.iter().any(|ready| ready == id);
            if key_button(ui, is_ready, &tr("Wait"), Key::W, &tr("Leave it as it is for this turn")) {
                self.given = vec![Command::Wait { piece: id.into() }];
            }
        });
    }

    fn orders(&mut self, ui: &mut Ui, game: GameScope<'_>, to: &Picked, offered: &[Order]) {
        let listed = if let Picked::Unit(_) = to { &self.known.prospects.orders } else { &self.known.building_orders };
        let (listed, mut given) = (listed.clone(), None);
        for order in orders::distinct(offered) {
            let refused = |value: &serde_json::Value| {
                Some(order_for(to, &order.id, value.clone())).filter(|command| !listed.contains(command))
            };
            if order.takes != battle::Takes::Nothing || refused(&true.into()).is_none() || order.refusal.is_some() {
                let row = ui.scope(|ui| orders::control(ui, game, order, None, &refused));
                if ui.rect_contains_pointer(row.response.rect) {
                    self.browsed = Some((order.clone(), to.clone()));
                }
                given = given.or(row.inner.map(|given| (order, given)));
            }
        }
        match given {
            Some((order, Given::Value(value))) => self.order(to, &order.id, value),
            Some((_, Given::Picking(picking))) => self.picking = Some((picking, to.clone())),
            Some((_, Given::Withdrawn)) | None => {}
        }
    }

    /// Every unit in a cell, to pick from, and its building.
    fn company(&mut self, ui: &mut Ui, game: GameScope<'_>, cell: Cell) {
        let stack: Vec<_> = game.view.pieces.iter().filter(|piece| piece.at == cell).collect();
        if stack.iter().any(|piece| self.unit() != Some(&piece.id) || !piece.cargo.is_empty()) {
            section(ui, tr("In this cell"));
            for piece in stack {
                self.unit_row(ui, game, &piece.id, &tr(&piece.name), &piece.gauges, 0.0);
                piece
                    .cargo
                    .iter()
                    .for_each(|held| self.unit_row(ui, game, &held.id, &tr(&held.name), &held.gauges, 1.0));
            }
        }
        let Some(building) = game.view.buildings.iter().find(|building| building.at == cell) else { return };
        let (name, owner) = (tr(&building.name), building.owner.map_or(tr("nobody"), |side| game.side_name(side)));
        section(ui, tr!("{name}, held by {owner}"));
        building.gauges.iter().for_each(|gauge| card::gauge_row(ui, &building.name, gauge));
        building.stored.iter().for_each(|held| self.unit_row(ui, game, &held.id, &tr(&held.name), &held.gauges, 0.0));
        if game.is_awaited() && building.owner == Some(game.sitting.side) {
            if !building.stored.is_empty() {
                ui.weak(tr("Pick a unit, and then click a blue cell to deploy it."));
            }
            self.orders(ui, game, &Picked::Building(cell), &building.orders);
        }
    }
}
