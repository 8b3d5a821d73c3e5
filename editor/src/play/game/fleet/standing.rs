//! Several ships in hand at once, and standing orders, which last from turn to turn.

use battle::view::Piece;
use eframe::egui::{Button, DragValue, RichText, Ui};
use fleet::{Duty, ShipPlan};

use super::FleetControls;
use crate::board::{Cell, Tiling};
use crate::play::game::scope::FleetScope;
use crate::play::telling::{aside, section};
use crate::theme::{GAP, HEADING_FONT};
use crate::words::tr;

/// In hexes: the most that a range or a pace can be, and the range that is offered at first.
const FURTHEST: i32 = 1000;
const USUAL_RANGE: i32 = 10;

pub fn told(game: FleetScope<'_>, duty: &Duty) -> String {
    match duty {
        Duty::Hold => tr("holding"),
        Duty::Close => tr("closing in"),
        Duty::KeepRange(range) => tr!("keeping range {range}"),
        Duty::Escort(ship) => tr!("escorting {ship}", ship = game.name(ship)),
        Duty::Go { to, .. } => tr!("going to {to}", to = format!("{to:?}")),
        Duty::HoldFire => tr("holding fire"),
        Duty::Helm => tr("flown by the computer"),
    }
}

impl FleetControls {
    /// The selected ships that can be given orders now, the leader first.
    pub(super) fn selected<'a>(&self, game: FleetScope<'a>) -> Vec<&'a Piece> {
        let ships = self.ship.iter().chain(&self.group).filter_map(|id| game.piece(id));
        ships.filter(|ship| ship.side == game.sitting.side && game.is_awaited()).collect()
    }

    pub fn select_all(&mut self, game: FleetScope<'_>) {
        let leader = self.selected(game).first().copied().or(game.own().next()).map(|ship| ship.id.clone());
        self.select(leader.clone());
        self.group = game.own().map(|ship| ship.id.clone()).filter(|id| Some(id) != leader.as_ref()).collect();
    }

    /// Adds a ship to those that are selected, or takes it from them.
    pub(super) fn toggle(&mut self, game: FleetScope<'_>, id: &str) {
        let mut ids: Vec<String> = self.selected(game).iter().map(|ship| ship.id.clone()).collect();
        match ids.iter().position(|other| other == id) {
            Some(place) => drop(ids.remove(place)),
            None => ids.push(id.into()),
        }
        let mut ids = ids.into_iter();
        (self.ship, self.group, self.picking) = (ids.next(), ids.collect(), None);
    }

    /// Changes the plan of each selected ship, or of none if one is refused.
    fn amend_all(&mut self, game: FleetScope<'_>, change: impl Fn(&Piece, &mut ShipPlan)) {
        let mut commands = self.flush(true).unwrap_or_default();
        (self.objection, self.draft) = (None, None);
        for ship in self.selected(game) {
            let mut plan = game.engine.plan(&ship.id).unwrap_or_default();
            change(ship, &mut plan);
            self.objection = self.passage(game, &ship.id, &plan).err();
            if self.objection.is_some() {
                return;
            }
            commands.push(plan.command(&ship.id));
        }
        self.given = commands;
    }

    /// It takes the place of this turn's rounds.
    fn assign(&mut self, game: FleetScope<'_>, duty: impl Fn(&Piece) -> Duty) {
        self.amend_all(game, |ship, plan| (plan.duty, plan.actions) = (Some(duty(ship)), Vec::new()));
    }

    /// A ship that has no other orders holds, so that its target lasts.
    pub(super) fn aim_all(&mut self, game: FleetScope<'_>, enemy: &str) {
        self.amend_all(game, |_, plan| {
            (plan.target, plan.duty) = (Some(enemy.into()), plan.duty.take().or(Some(Duty::Hold)))
        });
    }

    pub(super) fn escort(&mut self, game: FleetScope<'_>, ward: &str) {
        let own = game.engine.plan(ward).and_then(|plan| plan.duty).unwrap_or(Duty::Hold);
        self.is_escorting = false;
        self.assign(game, |ship| if ship.id == ward { own.clone() } else { Duty::Escort(ward.into()) });
    }

    /// The leader goes to a hex, and the others keep their places round it, at the pace of the slowest.
    pub(super) fn send(&mut self, game: FleetScope<'_>, [q, r]: Cell) {
        let (ships, tiling) = (self.selected(game), Tiling::of(&game.view.board));
        let Some([from_q, from_r]) = ships.first().map(|leader| leader.at) else { return };
        let place =
            |ship: &Piece| Some([q + ship.at[0] - from_q, r + ship.at[1] - from_r]).filter(|it| tiling.contains(*it));
        let go = |ship: &Piece, pace| Duty::Go { to: place(ship).unwrap_or([q, r]), pace };
        // One that arrives in this turn holds nobody back.
        let pace_of = |ship: &&Piece| {
            let plan = ShipPlan { duty: Some(go(ship, FURTHEST)), ..ShipPlan::default() };
            let legs = game.engine.passage(&ship.id, &plan).ok()?.legs;
            let hexes: usize = legs.iter().map(|leg| tiling.line(leg.from.0, leg.to.0).len() - 1).sum();
            (hexes > 0 && legs.last()?.to.0 != place(ship).unwrap_or([q, r])).then_some(hexes as i32)
        };
        let pace = ships.iter().filter(|_| ships.len() > 1).filter_map(pace_of).min().unwrap_or(FURTHEST);
        self.assign(game, |ship| go(ship, pace));
    }

    pub(super) fn duties(&mut self, ui: &mut Ui, game: FleetScope<'_>) {
        let plans: Vec<_> =
            self.selected(game).iter().map(|ship| self.plan_of(game, &ship.id).unwrap_or_default()).collect();
        let shared = plans.first().and_then(|plan| plan.duty.clone());
        let shared = shared.filter(|duty| plans.iter().all(|plan| plan.duty.as_ref() == Some(duty)));
        let kept = if let Some(Duty::KeepRange(range)) = shared { Some(range) } else { None };
        let mut range = self.range.or(kept).unwrap_or(USUAL_RANGE);
        section(
            ui,
            shared
                .as_ref()
                .map_or_else(|| tr("Standing order"), |it| tr!("Standing order: {duty}", duty = told(game, it))),
        );
        let duties = [
            (Duty::Hold, tr("Hold"), tr("Stay here, turn the guns on the enemy, and fire")),
            (Duty::Close, tr("Close in"), tr("Make for short range, and fire on the way")),
            (Duty::HoldFire, tr("Hold fire"), tr("Stay here, and keep all power for the shields")),
            (Duty::Helm, tr("Helm"), tr("Let the computer fly it")),
        ];
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            for (duty, name, help) in duties {
                if ui.add(Button::new(name).selected(shared.as_ref() == Some(&duty))).on_hover_text(help).clicked() {
                    self.assign(game, |_| duty.clone());
                }
            }
            self.is_escorting ^= ui.add(Button::new(tr("Escort…")).selected(self.is_escorting)).clicked();
            ui.end_row();
            let is_asked = ui.add(Button::new(tr("Keep range")).selected(kept.is_some())).clicked();
            let field =
                ui.add(DragValue::new(&mut range).range(1..=FURTHEST).speed(0.1)).accessible_name(tr("Range to keep"));
            self.range = Some(range).filter(|_| field.changed()).or(self.range);
            if is_asked || (kept.is_some_and(|kept| kept != range) && (field.drag_stopped() || field.lost_focus())) {
                self.assign(game, |_| Duty::KeepRange(range));
            }
            let more = ui.add(Button::new(tr("Select more…")).selected(self.is_adding));
            self.is_adding ^= more.on_hover_text(tr("Or hold Shift as you click")).clicked();
        });
    }

    pub(super) fn group_panel(&mut self, ui: &mut Ui, game: FleetScope<'_>) {
        let ships = self.selected(game);
        ui.label(RichText::new(tr!("Ships selected: {count}", count = ships.len())).font(HEADING_FONT).strong());
        aside(ui, tr("Click a hex, and they go there in formation. Click an enemy, and it is their target."));
        self.duties(ui, game);
        ui.add_space(GAP);
        self.rows(ui, game, ships.into_iter());
    }
}
