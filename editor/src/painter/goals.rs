//! What the battle is called, what it is fought for and how long it lasts.

use eframe::egui::Ui;

use super::Easel;
use crate::board::{Input, Mark};
use crate::form::labelled;
use crate::scope::Scope;

#[derive(Default)]
pub struct GoalsPage {}

impl GoalsPage {
    pub fn hint(&self) -> &'static str {
        "The game's own ways to win always hold. Objectives add to them."
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>, easel: &mut Easel) {
        let Some(scenario) = easel.sketch.scenario().cloned() else { return };
        let rows: [(&str, &[&str]); 3] = [
            ("Name", &["name"]),
            ("Told at the start", &["objective"]),
            ("Turn limit", &["rules", "battle", "max-turns"]),
        ];
        for (name, keys) in rows {
            easel.commands.extend(labelled(ui, scope, name, &scenario.field(keys)));
        }
    }

    pub fn listen(&mut self, _: &Ui, _: &Input, _: &mut Easel) -> Vec<Mark> {
        Vec::new()
    }
}
