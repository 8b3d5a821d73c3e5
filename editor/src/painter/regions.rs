//! The parts of the map that have names, for objectives and events.

use authoring::PaintedRegion;
use eframe::egui::Ui;

use super::Painting;
use crate::board::{Cell, Input, Mark, Phase};
use crate::form::{from_right, labelled};
use crate::scope::Scope;
use crate::theme::{GAP, ICON_SIZE, Palette};
use crate::widgets::{Icon, ListRow, is_entered, text_field};

#[derive(Default)]
pub struct RegionsPage {
    /// By its key.
    selected: Option<String>,
    /// What a new one is to be called.
    name: String,
    /// The cells that the pointer has drawn through, while it is held.
    path: Vec<Cell>,
}

impl RegionsPage {
    pub fn is_painting(&self) -> bool {
        !self.path.is_empty()
    }

    fn chosen<'a>(&self, regions: &'a [PaintedRegion]) -> Option<&'a PaintedRegion> {
        regions.iter().find(|region| Some(&region.key) == self.selected.as_ref()).or(regions.last())
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>, painting: &mut Painting) {
        ui.label(
            "A region is a place with a name, such as a ford. On the Goals page, an objective or an event can use it.",
        );
        let row = |ui: &mut Ui| {
            let is_clicked = ui.button("Add a region").clicked();
            let field = text_field(ui, &mut self.name, "The new region's name");
            is_clicked || is_entered(ui, &field)
        };
        if ui.horizontal(|ui| from_right(ui, row)).inner {
            let name = Some(self.name.trim()).filter(|name| !name.is_empty()).unwrap_or("Region").to_owned();
            (self.selected, self.name) =
                (painting.change("Add a region", |sketch| sketch.add_region(&name)), String::new());
        }
        ui.add_space(GAP / 2.0);
        let regions = painting.sketch.regions();
        let chosen = self.chosen(&regions).map(|region| region.key.clone());
        for PaintedRegion { key, name, cells } in &regions {
            let (note, is_selected) =
                (&content::diagnostic::counted(cells.len(), "cell"), chosen.as_ref() == Some(key));
            let row = ListRow { name, note, is_selected, margins: [0.0, ICON_SIZE], ..ListRow::default() }.show(ui);
            if Icon::Remove
                .button_at(ui, row.rect.with_min_x(row.rect.right() - ICON_SIZE), &format!("Remove {name}"))
                .clicked()
            {
                painting.change(&format!("Remove {name}"), |sketch| sketch.remove_region(key));
            } else if row.clicked() {
                self.selected = Some(key.clone());
            }
        }
        let name =
            chosen.zip(painting.sketch.scenario()).map(|(key, scenario)| scenario.field(&["regions", &key, "name"]));
        painting.commands.extend(name.and_then(|name| labelled(ui, scope, "Its name", &name)));
    }

    pub fn listen(&mut self, ui: &Ui, input: &Input, painting: &mut Painting) -> Vec<Mark> {
        let (regions, palette) = (painting.sketch.regions(), Palette::of(ui));
        let Some(chosen) = self.chosen(&regions) else { return Vec::new() };
        // A key acts as a stroke of one cell.
        let keyed = input.clicked.as_ref().map(|click| (click.cell, &[][..], Phase::Ended));
        let stroke =
            input.stroke.as_ref().map(|stroke| (stroke.from.cell, &stroke.crossed[..], stroke.phase)).or(keyed);
        match stroke.filter(|(.., phase)| *phase != Phase::Cancelled) {
            Some((from, crossed, _)) => {
                self.path.extend(self.path.is_empty().then_some(&from).into_iter().chain(crossed))
            }
            None => self.path.clear(),
        }
        let are_in = self.path.first().is_none_or(|first| !chosen.cells.contains(first));
        let cells = authoring::Symmetry::None.spread(painting.sketch.lattice(), self.path.iter().copied());
        if matches!(stroke, Some((.., Phase::Ended))) {
            painting
                .change(&format!("Paint {}", chosen.name), |sketch| sketch.paint_region(&chosen.key, &cells, are_in));
            self.path.clear();
        }
        let marks = |region: &PaintedRegion| {
            let (cells, colour) =
                (region.cells.clone(), if region.key == chosen.key { palette.info } else { palette.faint });
            let label = cells.first().map(|&cell| Mark::Label { cell, text: region.name.clone(), colour });
            [Mark::Tint { cells: cells.clone(), colour, strength: 0.35 }, Mark::Outline { cells, colour }]
                .into_iter()
                .chain(label)
        };
        let stroke = Mark::Hatch { cells, colour: if are_in { palette.strong } else { palette.error } };
        regions.iter().flat_map(marks).chain([stroke]).collect()
    }
}
