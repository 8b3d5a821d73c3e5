//! Asks for a new campaign's name and its first battle.

use authoring::StoryForm;
use authoring::kinds::SCENARIOS;
use eframe::egui::Ui;

use crate::command::{Command, MissionPlace, Question};
use crate::dialogs::{Dialog, FirstLine, Verdict, buttons};
use crate::form::entry_choices;
use crate::scope::Scope;
use crate::widgets::{PickerItem, heading, opener, picker};

const NEW_MAP: &str = "A new map, to paint now";

#[derive(Default)]
pub struct NewCampaign {
    war: super::war::NewWar,
    name: FirstLine,
    /// Its qualified id. Without one, a new map is painted.
    scenario: Option<String>,
}

impl Dialog for NewCampaign {
    fn show(&mut self, ui: &mut Ui, scope: Option<Scope<'_>>) -> Verdict {
        let Some((scope, snapshot)) = scope.and_then(|scope| Some((scope, scope.snapshot()?))) else {
            return Verdict::Cancelled;
        };
        heading(ui, "New campaign");
        ui.strong("What is it called?");
        let (field, name) = (self.name.show(ui, "Name"), self.name.text.trim());
        if self.war.is_wanted(ui, scope) {
            return buttons(ui, "Create", Some(&field), self.war.making(scope, name).map(|making| || making.into()));
        }
        ui.horizontal(|ui| {
            ui.label("First battle");
            let title = self.scenario.as_ref().map_or(NEW_MAP.into(), |id| scope.title_of(SCENARIOS, id));
            let button = opener(ui, "Choose the first battle", Some(&title), ui.available_width());
            let old = |PickerItem { name, note, value }| PickerItem { name, note, value: Some(value) };
            let new = PickerItem { name: NEW_MAP.into(), note: String::new(), value: None };
            let chosen = picker(&button, || [new].into_iter().chain(entry_choices(scope, SCENARIOS, false).map(old)));
            self.scenario = chosen.unwrap_or(self.scenario.take());
        });
        let make = || match &self.scenario {
            Some(scenario) => Command::Edit(StoryForm::new_campaign(snapshot, name, Some(scenario))).into(),
            None => Command::Ask(Question::NewMission(MissionPlace::First(name.into()))).into(),
        };
        buttons(ui, "Create", Some(&field), (!name.is_empty()).then_some(make))
    }
}
