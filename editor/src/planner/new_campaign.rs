//! Asks for a new campaign's name and its first battle.

use authoring::StoryForm;
use authoring::kinds::SCENARIOS;
use eframe::egui::Ui;

use crate::command::Command;
use crate::dialogs::{Dialog, FirstLine, Verdict, buttons};
use crate::form::{entry_choices, entry_field};
use crate::scope::Scope;
use crate::widgets::heading;

#[derive(Default)]
pub struct NewCampaign {
    name: FirstLine,
    /// Its qualified id.
    scenario: Option<String>,
}

impl Dialog for NewCampaign {
    fn show(&mut self, ui: &mut Ui, scope: Option<Scope<'_>>) -> Verdict {
        let Some((scope, snapshot)) = scope.and_then(|scope| Some((scope, scope.snapshot()?))) else {
            return Verdict::Cancelled;
        };
        let latest = || snapshot.choices(SCENARIOS).into_iter().rfind(|listed| listed.is_own && !listed.is_abstract);
        let first = || Some(entry_choices(scope, SCENARIOS, false).next()?.value);
        self.scenario = self.scenario.take().or_else(|| Some(latest()?.entry.id.clone())).or_else(first);
        heading(ui, "New campaign");
        ui.strong("What is it called?");
        let (field, name) = (self.name.show(ui, "Name"), self.name.text.trim());
        ui.horizontal(|ui| entry_field(ui, scope, "First battle", SCENARIOS, &mut self.scenario));
        ui.weak("Each mission fights a scenario. Paint new ones with New map, in the Edit menu.");
        let edit = StoryForm::new_campaign(snapshot, name, self.scenario.as_deref());
        buttons(ui, "Create", Some(&field), (!name.is_empty()).then_some(|| Command::Edit(edit).into()))
    }
}
