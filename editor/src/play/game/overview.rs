//! The left of the game screen: what the battle is about, the player's forces, and what has happened.

use eframe::egui::{CollapsingHeader, RichText, ScrollArea, Ui};
use sandtable::unstable::authoring::EntryId;

use super::table::{Table, section};
use super::{GameScreen, recap, story};
use crate::play::entry_text;
use crate::theme::GAP;
use crate::words::tr;

/// The scenario's own words.
fn briefing(ui: &mut Ui, table: Table<'_>) -> Option<()> {
    let scenario = EntryId::new("scenarios", &table.scope.state.scene.as_ref()?.scenario);
    let text = |keys: &[&str]| entry_text(table.scope, &scenario, keys).map(|text| tr(&text));
    ui.label(RichText::new(tr(&table.view.title)).strong());
    text(&["objective"]).or_else(|| text(&["description"])).map(|words| ui.label(words));
    let steps = table.scope.snapshot()?.value(&scenario, &scenario.field(&["tutorial", "steps"]).keys)?;
    let steps = steps.as_array().filter(|steps| !steps.is_empty())?;
    CollapsingHeader::new(text(&["tutorial", "title"]).unwrap_or(tr("Advice"))).show(ui, |ui| {
        steps.iter().filter_map(|step| step.as_str()).for_each(|step| drop(ui.label(tr(step))));
    });
    Some(())
}

impl GameScreen {
    pub(super) fn overview(&mut self, ui: &mut Ui, table: Table<'_>) {
        ScrollArea::vertical()
            .id_salt("overview")
            .max_height(ui.available_height() * 0.58)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                briefing(ui, table);
                story::objectives(ui, table);
                section(ui, tr("Your forces"));
                match table.counsel().is_planned() {
                    true => self.bridge.roster(ui, table),
                    false => self.field.roster(ui, table),
                }
            });
        ui.add_space(GAP / 2.0);
        ui.separator();
        ui.horizontal(|ui| {
            ui.selectable_value(&mut self.shows_log, false, tr("What the enemy did"));
            ui.selectable_value(&mut self.shows_log, true, tr("Whole story"));
        });
        match self.shows_log {
            true => self.log.show(ui, &table.scope.session.log),
            false => recap::list(ui, table),
        }
    }
}
