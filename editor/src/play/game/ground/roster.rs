//! Units and buildings as rows to pick from.

use battle::view::{Building, Gauge};
use eframe::egui::{Ui, vec2};

use super::{GroundControls, Picked, RESTING};
use crate::board::figure;
use crate::play::game::scope::GameScope;
use crate::theme::{GAP, ROW_HEIGHT};
use crate::widgets::ListRow;
use crate::words::tr;

/// Leaves room for a row that is scrolled out of sight, as most of a large army's are.
fn is_skipped(ui: &mut Ui) -> bool {
    let is_hidden = !ui.clip_rect().y_range().expand(2.0 * ROW_HEIGHT).contains(ui.cursor().top());
    is_hidden.then(|| ui.allocate_space(vec2(0.0, ROW_HEIGHT))).is_some()
}

impl GroundControls {
    pub(super) fn unit_row(
        &mut self,
        ui: &mut Ui,
        game: GameScope<'_>,
        id: &str,
        name: &str,
        gauges: &[Gauge],
        depth: f32,
    ) {
        if is_skipped(ui) {
            return;
        }
        let is_ready = self.known.ready.iter().any(|ready| ready == id);
        let health =
            gauges.first().map(|gauge| format!("{}/{}", figure(gauge.value), figure(gauge.max))).unwrap_or_default();
        let note = match is_ready {
            true => tr!("ready, {health}"),
            false if game.statuses(id).iter().any(|status| status == RESTING) => tr!("resting, {health}"),
            false => health,
        };
        let (note_colour, is_selected) = (is_ready.then_some(game.palette.good), self.unit() == Some(id));
        let margins = [depth * 1.5 * GAP, 0.0];
        if (ListRow { name, note: &note, note_colour, is_selected, margins, colour: None }).show(ui).clicked() {
            self.select(game, id);
        }
    }

    /// The side's units in the field, and then its buildings that hold any or take orders.
    pub fn roster(&mut self, ui: &mut Ui, game: GameScope<'_>) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let side = game.sitting.side;
        for piece in game.own() {
            self.unit_row(ui, game, &piece.id, &game.short_name(&piece.name, side), &piece.gauges, 0.0);
            for held in &piece.cargo {
                self.unit_row(ui, game, &held.id, &game.short_name(&held.name, side), &held.gauges, 1.0);
            }
        }
        let is_busy = |building: &&Building| {
            building.owner == Some(side) && !(building.stored.is_empty() && building.orders.is_empty())
        };
        for building in game.view.buildings.iter().filter(is_busy) {
            let name = format!("{} {:?}", tr(&building.name), building.at);
            let note = building.gauges.first().map(|gauge| tr(&gauge.note)).unwrap_or_default();
            let is_selected = self.picked == Some(Picked::Building(building.at));
            if (ListRow { name: &name, note: &note, is_selected, ..ListRow::default() }).show(ui).clicked() {
                (self.picked, self.focus) = (Some(Picked::Building(building.at)), Some(building.at));
            }
            for held in &building.stored {
                self.unit_row(ui, game, &held.id, &game.short_name(&held.name, side), &held.gauges, 1.0);
            }
        }
    }
}
