//! The size of the map, and who else uses it.

use std::ops::RangeInclusive;

use authoring::{Anchor, Sketch};
use eframe::egui::{Button, DragValue, Ui, Vec2};

use super::Painting;
use crate::command::{Command, MenuAction};
use crate::scope::Scope;
use crate::theme::{GAP, ROW_HEIGHT};
use crate::widgets::main_button;

const MOST_SHARERS: usize = 8;

#[derive(Default)]
pub struct SizePage {
    /// What the user has asked for, until it is made so.
    wanted: Option<[i32; 2]>,
    anchors: [Anchor; 2],
}

pub fn size_fields(ui: &mut Ui, [width, height]: &mut [i32; 2], range: RangeInclusive<i32>) {
    for (name, size) in [("Width", width), ("Height", height)] {
        let label = ui.label(name);
        ui.add(DragValue::new(size).range(range.clone())).labelled_by(label.id);
    }
}

impl SizePage {
    /// Gives whether the size has changed.
    pub fn show(&mut self, ui: &mut Ui, painting: &mut Painting) -> bool {
        let lattice = painting.sketch.lattice();
        let now = [lattice.width, lattice.height];
        let mut size = self.wanted.unwrap_or(now);
        ui.horizontal(|ui| size_fields(ui, &mut size, 1..=Sketch::LARGEST));
        self.wanted = Some(size).filter(|size| *size != now);
        ui.add_space(GAP / 2.0);
        if lattice.is_centred() {
            ui.weak("The map grows or shrinks evenly round its middle.");
        } else {
            ui.label("Keep what is painted at the");
            self.anchor_grid(ui);
        }
        ui.add_space(GAP / 2.0);
        if !ui.add_enabled(size != now, main_button(ui, "Resize")).clicked() {
            return false;
        }
        let words = |count| format!("{count} of the pieces fell off the map, and are in the tray.");
        painting.change_mostly("Resize the map", |sketch| {
            Ok(Some(sketch.resize(size, self.anchors)?).filter(|count| *count > 0).map(words))
        });
        painting.sketch.lattice() != lattice
    }

    fn anchor_grid(&mut self, ui: &mut Ui) {
        let along = |names: [&'static str; 3]| [Anchor::Start, Anchor::Middle, Anchor::End].into_iter().zip(names);
        for (down, row) in along(["top", "middle", "bottom"]) {
            ui.horizontal(|ui| {
                for (across, column) in along(["left", "centre", "right"]) {
                    let button =
                        Button::new(format!("{row} {column}")).small().selected(self.anchors == [across, down]);
                    if ui.add(button.min_size(Vec2::new(10.5 * GAP, ROW_HEIGHT))).clicked() {
                        self.anchors = [across, down];
                    }
                }
            });
        }
    }
}

/// Says which other scenarios change with the map, and offers this one a copy.
pub fn sharing(ui: &mut Ui, scope: Scope<'_>, painting: &mut Painting) {
    let sketch = &painting.sketch;
    if sketch.sharers().is_empty() {
        return;
    }
    ui.separator();
    ui.weak(match sketch.scenario() {
        Some(_) if sketch.lattice().is_centred() => {
            "New terrain is this scenario's alone. Erasing and resizing change its map for these too:"
        }
        Some(_) => "These scenarios have the same map, and change with it:",
        None => "To place pieces, open one of the scenarios on this map:",
    });
    ui.horizontal_wrapped(|ui| {
        let clicked = sketch.sharers().iter().take(MOST_SHARERS).filter(|other| ui.link(scope.title(other)).clicked());
        painting.commands.extend(clicked.cloned().map(Command::Paint));
    });
    if sketch.scenario().is_some() && ui.button("Give this one its own copy").clicked() {
        let start = scope.state.own().is_none().then_some(MenuAction::StartMod.into());
        painting.commands.extend(start.or(sketch.own_map().map(Command::Edit)));
    }
}
