//! Asks what a new map should be like, and makes a scenario on it that can be played at once.

use authoring::kinds::{FACTIONS, TERRAIN};
use authoring::{Blank, Edit, EntryId, Sketch, StoryForm};
use eframe::egui::Ui;

use super::size::size_fields;
use crate::command::{Command, MissionPlace};
use crate::dialogs::{Dialog, FirstLine, Verdict, buttons};
use crate::form::entry_field;
use crate::prose::story_of;
use crate::scope::Scope;
use crate::theme::Palette;
use crate::widgets::heading;

pub struct NewMap {
    /// The map to make only a scenario on.
    map: Option<EntryId>,
    /// Where it goes in a campaign, if it is a mission.
    mission: Option<MissionPlace>,
    name: FirstLine,
    blank: Option<Blank>,
    refusal: Option<String>,
}

impl NewMap {
    pub fn on(map: Option<EntryId>) -> Self {
        Self { map, mission: None, name: FirstLine::default(), blank: None, refusal: None }
    }

    pub fn for_mission(place: MissionPlace) -> Self {
        Self { mission: Some(place), ..Self::on(None) }
    }
}

/// The edit that makes a new scenario a mission.
fn enrolment(scope: Scope<'_>, place: &MissionPlace, scenario: &EntryId) -> Option<Edit> {
    let (campaign, at, from) = match place {
        MissionPlace::First(name) => return Some(StoryForm::new_campaign(scope.snapshot()?, name, Some(&scenario.id))),
        MissionPlace::In(campaign, at, from) => (story_of(scope, campaign)?, *at, from),
    };
    let (key, mut changes) = campaign.add_mission(Some(&scenario.id), at);
    changes.extend(from.iter().map(|(from, way)| campaign.connect(from, *way, &key)));
    Some(campaign.edit(&changes))
}

impl Dialog for NewMap {
    fn show(&mut self, ui: &mut Ui, scope: Option<Scope<'_>>) -> Verdict {
        let Some((scope, snapshot)) = scope.and_then(|scope| Some((scope, scope.snapshot()?))) else {
            return Verdict::Cancelled;
        };
        self.blank = self.blank.take().or_else(|| {
            let mut blank = Blank::new(snapshot)?;
            if let Some(MissionPlace::In(campaign, ..)) = &self.mission {
                blank.follow(snapshot, campaign);
            }
            Some(blank)
        });
        let Some(blank) = &mut self.blank else { return Verdict::Cancelled };
        heading(
            ui,
            match (&self.map, &self.mission) {
                (Some(map), _) => format!("New scenario on {}", scope.title(map)),
                (None, Some(_)) => "New mission".into(),
                (None, None) => "New map".into(),
            },
        );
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
            Ok((scenario, edit)) => {
                let edits = [edit]
                    .into_iter()
                    .chain(self.mission.as_ref().and_then(|place| enrolment(scope, place, &scenario)));
                let edit = Edit::Together { label: format!("Make {}", blank.name), edits: edits.collect() };
                Verdict::Done(vec![Command::Edit(edit), Command::Paint(scenario)])
            }
            Err(refusal) => {
                self.refusal = Some(refusal);
                Verdict::Undecided
            }
        };
        buttons(ui, "Create and paint", Some(&field), (!blank.name.is_empty()).then_some(make))
    }
}
