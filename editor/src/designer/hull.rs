//! Whether the designer's figures are the ship's own or its hull's, and making a hull of a ship.

use authoring::kinds::HULLS;
use authoring::{EntryId, Field};
use eframe::egui::{Popup, PopupCloseBehavior, Ui};

use super::ship::DesignedShip;
use crate::command::{Command, MenuAction};
use crate::scope::Scope;
use crate::theme::LIST_WIDTH;
use crate::widgets::{is_entered, main_button, text_field};

#[derive(Default)]
pub struct Hull {
    is_edited: bool,
    /// While it is edited, with the load that it was made from.
    form: Option<(u64, Field)>,
    /// What a new one is to be called.
    name: String,
}

impl Hull {
    /// `None` while the figures are the ship's own.
    pub fn form(&self) -> Option<&Field> {
        self.form.as_ref().map(|(_, form)| form)
    }

    pub fn choice(&mut self, ui: &mut Ui, scope: Scope<'_>, sheet: &DesignedShip) -> Option<Command> {
        let row = |ui: &mut Ui| {
            ui.label("Change");
            ui.selectable_value(&mut self.is_edited, false, "this ship")
                .on_hover_text("The figures below are for it alone");
            ui.selectable_value(&mut self.is_edited, true, "its hull")
                .on_hover_text("They are for every ship on this hull");
            let button =
                ui.button("New hull…").on_hover_text("Make a hull with these figures, to build other ships on");
            let popup = Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
            popup.show(|ui| self.make(ui, scope, sheet))?.inner
        };
        let command = ui.horizontal_wrapped(row).inner;
        let hull = sheet.form.value.as_ref().and_then(|ship| ship.get("hull")?.as_str()).filter(|_| self.is_edited);
        let hull = hull.map(|id| EntryId::new(HULLS, id));
        self.form.take_if(|(load, form)| *load != scope.state.loads || Some(&form.id.entry) != hull.as_ref());
        self.form = self.form.take().or_else(|| Some((scope.state.loads, scope.snapshot()?.form(&hull?)?)));
        command
    }

    fn make(&mut self, ui: &mut Ui, scope: Scope<'_>, sheet: &DesignedShip) -> Option<Command> {
        if scope.state.own().is_none() {
            ui.label("A new hull needs a mod to hold it.");
            return MenuAction::StartMod.button(ui, scope).inspect(|_| ui.close());
        }
        ui.set_width(LIST_WIDTH);
        let field = text_field(ui, &mut self.name, "The new hull's name");
        if self.name.is_empty() && !ui.is_sizing_pass() {
            field.request_focus();
        }
        let is_named = !self.name.trim().is_empty();
        let is_asked = ui.add_enabled(is_named, main_button(ui, "Make the hull")).clicked() || is_entered(ui, &field);
        let edit = (is_named && is_asked).then(|| scope.snapshot()?.hull_making(&sheet.entry, self.name.trim()))??;
        (self.name, self.is_edited) = (String::new(), true);
        ui.close();
        Some(Command::Edit(edit))
    }
}
