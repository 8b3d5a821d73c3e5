//! Closing packs that have unsaved work.

use eframe::egui::Ui;

use super::{Dialog, Verdict};
use crate::command::{Command, MenuAction};
use crate::form::from_right;
use crate::scope::Scope;
use crate::widgets::{heading, main_button};

/// Holds what the user asked for.
pub struct Leave(pub Option<Command>);

impl Dialog for Leave {
    fn show(&mut self, ui: &mut Ui, scope: Option<Scope<'_>>) -> Verdict {
        heading(ui, "Save before closing?");
        for unsaved in scope.iter().flat_map(|scope| scope.state.unsaved()) {
            ui.monospace(&unsaved.path);
        }
        ui.weak("Whatever is not saved comes back when you next open this mod.");
        let row = |ui: &mut Ui| {
            let saves = ui.add(main_button(ui, "Save and close")).clicked();
            let leaves = ui.button("Close without saving").clicked() || saves;
            if ui.button("Cancel").clicked() {
                return Verdict::Cancelled;
            }
            let Some(command) = self.0.take_if(|_| leaves) else { return Verdict::Undecided };
            Verdict::Done(
                saves.then_some(MenuAction::Save.into()).into_iter().chain([Command::Leave(command.into())]).collect(),
            )
        };
        ui.horizontal(|ui| from_right(ui, row)).inner
    }
}
