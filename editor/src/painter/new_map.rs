//! Asks what a new map should be like, and makes a scenario on it that can be played at once.

use authoring::kinds::{FACTIONS, TERRAIN};
use authoring::{Blank, EntryId, Sketch};
use eframe::egui::Ui;

use super::size::size_fields;
use crate::command::Command;
use crate::dialogs::{Dialog, FirstLine, Verdict, buttons};
use crate::form::entry_field;
use crate::scope::{Scope, bare};
use crate::theme::Palette;
use crate::widgets::heading;

pub struct NewMap {
    /// The map to make only a scenario on.
    map: Option<EntryId>,
    name: FirstLine,
    blank: Option<Blank>,
    refusal: Option<String>,
}

impl NewMap {
    pub fn on(map: Option<EntryId>) -> Self {
        Self { map, name: FirstLine::default(), blank: None, refusal: None }
    }
}

impl Dialog for NewMap {
    fn show(&mut self, ui: &mut Ui, scope: Option<Scope<'_>>) -> Verdict {
        let Some((scope, snapshot)) = scope.and_then(|scope| Some((scope, scope.snapshot()?))) else {
            return Verdict::Cancelled;
        };
        self.blank = self.blank.take().or_else(|| Blank::new(snapshot));
        let Some(blank) = &mut self.blank else { return Verdict::Cancelled };
        heading(ui, self.map.as_ref().map_or("New map".into(), |map| format!("New scenario on {}", bare(&map.id))));
        ui.strong("What is it called?");
        let field = self.name.show(ui, "Name");
        blank.name = self.name.text.trim().to_owned();
        if self.map.is_none() {
            ui.horizontal(|ui| {
                size_fields(ui, &mut blank.size, Blank::SMALLEST..=Sketch::LARGEST);
                if blank.terrain.is_some() {
                    entry_field(ui, scope, "Ground", TERRAIN, &mut blank.terrain);
                }
            });
            ui.horizontal(|ui| {
                for (place, grid) in blank.grids.iter().enumerate() {
                    ui.radio_value(&mut blank.grid, place, &grid.label).on_hover_text(&grid.description);
                }
            });
        }
        ui.horizontal(|ui| {
            for (name, faction) in ["First side", "Second side"].into_iter().zip(&mut blank.factions) {
                entry_field(ui, scope, name, FACTIONS, faction);
            }
        });
        ui.weak("Each side starts with one piece, so that it can be played at once.");
        self.refusal.iter().for_each(|refusal| drop(ui.colored_label(Palette::of(ui).error, refusal)));
        let make = || match blank.edit(snapshot, self.map.as_ref()) {
            Ok((scenario, edit)) => Verdict::Done(vec![Command::Edit(edit), Command::Paint(scenario)]),
            Err(refusal) => {
                self.refusal = Some(refusal);
                Verdict::Undecided
            }
        };
        buttons(ui, "Create and paint", Some(&field), (!blank.name.is_empty()).then_some(make))
    }
}
