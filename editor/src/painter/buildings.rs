//! Who owns each building at the start, and what is inside.

use authoring::{Building, Trade};
use eframe::egui::{RichText, Ui};

use super::Painting;
use crate::board::{self, Cell, Input, Mark};
use crate::command::Command;
use crate::form::from_right;
use crate::scope::{Scope, bare};
use crate::theme::{GAP, Palette};
use crate::widgets::{Icon, ListRow, PickerItem, heading, picker};

/// On a map with more, the rest are found by clicking them.
const MOST_LISTED: usize = 200;

#[derive(Default)]
pub struct BuildingsPage {
    selected: Option<Cell>,
}

impl BuildingsPage {
    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>, painting: &mut Painting) {
        let view = painting.view.clone();
        let selected = self.selected.and_then(|cell| painting.sketch.building_at(cell));
        let Some(building) = selected.or_else(|| painting.sketch.building_at(view.buildings.first()?.at)) else {
            ui.label("This map has no buildings yet. Paint one on the Terrain page.");
            return;
        };
        self.selected = Some(building.at);
        heading(ui, format!("{} at {:?}", building.name, building.at));
        owner(ui, scope, painting, &building);
        if building.stores {
            contents(ui, painting, &building);
        }
        let field = building.field.filter(|_| ui.button("More…").on_hover_text("All its fields").clicked());
        painting.commands.extend(field.map(Command::Inspect));
        ui.separator();
        ui.spacing_mut().item_spacing.y = 0.0;
        for other in view.buildings.iter().take(MOST_LISTED) {
            let name = format!("{} {:?}", other.name, other.at);
            let note = other.owner.and_then(|side| view.sides.get(side)).map_or("neutral", |side| &side.name);
            let note_colour = other.owner.map(|side| board::colour_of(scope, &view, side, Palette::of(ui)));
            let is_selected = other.at == building.at;
            if (ListRow { name: &name, note, note_colour, is_selected, ..ListRow::default() }).show(ui).clicked() {
                self.selected = Some(other.at);
            }
        }
    }

    pub fn listen(&mut self, ui: &Ui, input: &Input, painting: &mut Painting) -> Vec<Mark> {
        if let Some(pointed) = &input.clicked {
            let building = painting.sketch.building_at(pointed.cell);
            painting.note =
                building.is_none().then(|| "There is no building there. Paint one on the Terrain page.".into());
            self.selected = building.map(|building| building.at).or(self.selected);
        }
        vec![Mark::Outline { cells: self.selected.into_iter().collect(), colour: Palette::of(ui).strong }]
    }
}

fn owner(ui: &mut Ui, scope: Scope<'_>, painting: &mut Painting, building: &Building) {
    let (mut owner, symmetry, mut is_decisive) = (building.owner, painting.symmetry, building.is_decisive);
    ui.horizontal_wrapped(|ui| {
        ui.radio_value(&mut owner, None, "Neutral");
        for (side, side_info) in painting.sketch.sides().iter().enumerate() {
            let colour = board::colour_of(scope, &painting.view, side, Palette::of(ui));
            ui.radio_value(&mut owner, Some(side), RichText::new(&side_info.name).color(colour));
        }
    });
    if owner != building.owner {
        painting.change("Change an owner", |sketch| sketch.set_owner(building.at, owner, symmetry));
    }
    let words = if owner.is_some() { "Losing it puts its owner out" } else { "Taking it wins the battle" };
    if ui.checkbox(&mut is_decisive, words).changed() {
        painting.change("Change a building", |sketch| sketch.set_decisive(building.at, is_decisive));
    }
}

fn contents(ui: &mut Ui, painting: &mut Painting, building: &Building) {
    ui.add_space(GAP / 2.0);
    ui.strong(if building.stored.is_empty() { "Nothing is inside" } else { "Inside" });
    for (key, kind, count) in &building.stored {
        let name = painting.sketch.stock(kind).map_or(bare(kind), |stock| &stock.name).to_owned();
        ui.horizontal(|ui| {
            ui.label(format!("{name} × {count}"));
            if from_right(ui, |ui| Icon::Remove.button(ui, &format!("Take one {name} out")).clicked()) {
                painting.change("Empty a building", |sketch| sketch.unstore(building.at, key));
            }
        });
    }
    // A neutral building may hold any type, which a side that does not exist has on its roster.
    let choice = |Trade { stock, .. }: Trade<'_>| PickerItem {
        name: stock.name.clone(),
        note: stock.class.clone(),
        value: stock.id().to_owned(),
    };
    let choices = || painting.sketch.trades(building.owner.unwrap_or(usize::MAX)).into_iter().map(choice);
    if let Some(kind) = picker(&ui.button("Put a unit inside…"), choices) {
        painting.change("Fill a building", |sketch| sketch.store(building.at, &kind));
    }
}
