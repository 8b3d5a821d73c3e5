//! "Play from this mission": the roster, the variables and the difficulty to try it with.

use authoring::{MissionNode, StoryForm};
use eframe::egui::{DragValue, Grid, TextEdit, Ui};
use game::campaign::{Member, Start};
use serde_json::{Map, Value as Json};

use crate::command::Command;
use crate::scope::{Scope, bare};
use crate::session::Launch;
use crate::theme::{GAP, Palette};
use crate::widgets::{PickerItem, heading, main_button, picker};

pub struct MissionStart {
    /// Each with whether it is taken along.
    roster: Vec<(Member, bool)>,
    /// Only those that the user has changed.
    variables: Map<String, Json>,
    difficulty: Option<String>,
}

impl MissionStart {
    /// With the campaign's own roster, and all who could have joined it on the way.
    pub fn new(story: &StoryForm, mission: &str) -> Self {
        let founder = |(key, kind, name): (String, String, String)| {
            let mut member = Member::new(&key, &kind);
            member.name = name;
            member
        };
        let mut roster: Vec<Member> = story.founders().into_iter().map(founder).collect();
        for (key, kind) in story.joiners_before(mission) {
            roster.extend(roster.iter().all(|member| member.key != key).then(|| Member::new(&key, &kind)));
        }
        Self {
            roster: roster.into_iter().map(|member| (member, true)).collect(),
            variables: Map::new(),
            difficulty: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>, story: &StoryForm, stop: &MissionNode) -> Option<Command> {
        heading(ui, format!("Play from {}", stop.name));
        ui.weak("Set how things stand when it begins. A trial is kept in no player's profile.");
        ui.add_space(GAP);
        self.roster(ui, scope, story);
        ui.add_space(GAP);
        self.variables(ui, story);
        ui.horizontal_wrapped(|ui| {
            for (place, (key, name)) in story.difficulties().into_iter().enumerate() {
                if place == 0 {
                    ui.strong("Difficulty");
                    ui.radio_value(&mut self.difficulty, None, "As usual");
                }
                ui.radio_value(&mut self.difficulty, Some(key), name);
            }
        });
        ui.add_space(GAP);
        if scope.state.is_broken() {
            ui.colored_label(Palette::of(ui).error, "It cannot be played until the errors are mended.");
        }
        ui.add_enabled(!scope.state.is_broken(), main_button(ui, "Start the trial")).clicked().then(|| {
            let mut start = Start::default();
            (start.mission, start.difficulty) = (Some(stop.key.clone()), self.difficulty.clone());
            start.roster =
                Some(self.roster.iter().filter(|(_, is_taken)| *is_taken).map(|(member, _)| member.clone()).collect());
            start.variables = self.variables.clone();
            start.variables.retain(|name, _| story.variables().iter().any(|(known, _)| known == name));
            Command::Play(Launch::Campaign(story.entry().id.clone(), start.into()))
        })
    }

    fn roster(&mut self, ui: &mut Ui, scope: Scope<'_>, story: &StoryForm) {
        ui.strong(if self.roster.is_empty() { "The roster is empty" } else { "Roster" });
        Grid::new("trial's roster").show(ui, |ui| {
            for (member, is_taken) in &mut self.roster {
                ui.checkbox(is_taken, &member.name).on_hover_text("Untick it to play as if it had fallen");
                ui.weak(
                    scope.title_of(scope.snapshot().and_then(|packs| packs.piece_kind()).unwrap_or(""), &member.kind),
                );
                let health = DragValue::new(&mut member.health).range(1..=100).suffix("% whole");
                ui.add(health).accessible_name(format!("Health of {}", member.name));
                if story.has_experience() {
                    let level = DragValue::new(&mut member.experience).range(0..=i32::from(u8::MAX)).speed(0.1);
                    ui.add(level.prefix("level ")).accessible_name(format!("Level of {}", member.name));
                }
                ui.end_row();
            }
        });
        let choice = |(value, name)| PickerItem { name, note: String::new(), value };
        if let Some(kind) = picker(&ui.small_button("Take another along…"), || story.types().into_iter().map(choice))
        {
            let mut keys = (1..).map(|number| format!("{}-{number}", bare(&kind)));
            let key = keys.find(|key| self.roster.iter().all(|(member, _)| member.key != *key)).unwrap_or_default();
            self.roster.push((Member::new(&key, &kind), true));
        }
    }

    fn variables(&mut self, ui: &mut Ui, story: &StoryForm) {
        ui.strong("Variables");
        Grid::new("trial's variables").show(ui, |ui| {
            for (name, start) in story.variables() {
                let (label, mut value) = (ui.label(&name), self.variables.get(&name).cloned().unwrap_or(start));
                let response = match &mut value {
                    Json::Bool(is_on) => ui.checkbox(is_on, ""),
                    Json::String(text) => ui.add(TextEdit::singleline(text).desired_width(16.0 * GAP)),
                    other => {
                        let mut number = other.as_i64().unwrap_or(0) as i32;
                        let response = ui.add(DragValue::new(&mut number).speed(0.1));
                        *other = number.into();
                        response
                    }
                };
                if response.labelled_by(label.id).changed() {
                    self.variables.insert(name, value);
                }
                ui.end_row();
            }
        });
    }
}
