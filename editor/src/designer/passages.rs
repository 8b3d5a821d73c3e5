//! What each chassis pays to enter each terrain, as a grid to change.

use authoring::kinds::{CHASSIS, TERRAIN};
use authoring::{Edit, Passage};
use eframe::egui::{DragValue, Grid, RichText, ScrollArea, Ui, vec2};

use super::ship::DesignedShip;
use crate::command::{Command, Question};
use crate::scope::Scope;
use crate::theme::{GAP, NUMBER_WIDTH, Palette};
use crate::widgets::heading;

const CLOSED: &str = "closed";

/// With the load that it is from.
#[derive(Default)]
pub struct Passages(Option<(u64, Vec<Vec<Passage>>)>);

fn cell(ui: &mut Ui, scope: Scope<'_>, Passage { cost, field }: &Passage, name: String) -> Option<Command> {
    let before = scope.session.drafted(field).and_then(|cost| cost.as_u64()).unwrap_or((*cost).into());
    let mut cost = before;
    let words = |cost: f64, _| if cost == 0.0 { CLOSED.to_owned() } else { cost.to_string() };
    let read =
        |text: &str| text.trim().parse().ok().or((text.trim().is_empty() || text.trim() == CLOSED).then_some(0.0));
    let figure = DragValue::new(&mut cost).range(0..=1000).speed(0.05).custom_formatter(words).custom_parser(read);
    ui.scope(|ui| {
        ui.visuals_mut().override_text_color = (before == 0).then_some(Palette::of(ui).faint);
        ui.add(figure.min_size(vec2(NUMBER_WIDTH, 0.0))).accessible_name(name);
    });
    (cost != before).then(|| Command::Drag(Edit::Set(vec![(field.clone(), cost.into())])))
}

impl Passages {
    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>, sheet: &DesignedShip) -> Vec<Command> {
        let Some(snapshot) = scope.snapshot() else { return Vec::new() };
        self.0.take_if(|(load, _)| *load != scope.state.loads);
        let (_, rows) = self.0.get_or_insert_with(|| (scope.state.loads, snapshot.passages()));
        let (all_chassis, mut commands) = (snapshot.usable(CHASSIS), Vec::new());
        let own = sheet.form.value.as_ref().and_then(|unit| unit.get("chassis")?.as_str());
        heading(ui, "Terrain and chassis");
        ui.weak("The movement that it takes to enter a cell, or 0 if that is closed. A change is to every unit on that chassis.");
        let grid = |ui: &mut Ui| {
            ui.label("");
            for chassis in &all_chassis {
                let title = RichText::new(&chassis.title);
                ui.label(if own == Some(&chassis.entry.id) {
                    title.color(Palette::of(ui).info).underline()
                } else {
                    title
                });
            }
            ui.weak("Shelter").on_hover_text("What the terrain adds to the defence of a unit on it");
            ui.end_row();
            for (terrain, row) in snapshot.usable(TERRAIN).into_iter().zip(rows.iter()) {
                commands.extend(ui.link(&terrain.title).clicked().then(|| Command::inspect(&terrain.entry)));
                for (chassis, passage) in all_chassis.iter().zip(row) {
                    commands.extend(cell(ui, scope, passage, format!("{} on {}", chassis.title, terrain.title)));
                }
                ui.weak(snapshot.value(&terrain.entry, &["defence".into()]).unwrap_or(0.into()).to_string());
                ui.end_row();
            }
        };
        ScrollArea::horizontal()
            .show(ui, |ui| Grid::new("passages").striped(true).spacing(vec2(GAP, 2.0)).show(ui, grid));
        ui.horizontal(|ui| {
            for kind in
                [CHASSIS, TERRAIN].into_iter().filter(|kind| ui.button(format!("New {}…", scope.noun(kind))).clicked())
            {
                commands.push(Command::Ask(Question::NewEntry(Some(kind.into()))));
            }
        });
        commands
    }
}
