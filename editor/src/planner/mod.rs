//! The campaign's author's panel: a graph of missions, beside the selected one in sentences.

mod area;
mod arrows;
mod graph;
mod mission_start;
mod new_campaign;
mod war;

use authoring::kinds::CAMPAIGNS;
use authoring::{EntryId, MissionNode, StoryForm};
use eframe::egui::{Align, CentralPanel, Frame, Label, Layout, Panel, RichText, ScrollArea, Ui, vec2};

pub use new_campaign::NewCampaign;

use self::graph::Graph;
use self::mission_start::MissionStart;
use crate::command::{Command, MenuAction, Pane};
use crate::form::{entry_choices, from_right};
use crate::prose::{Prose, problems, story_of};
use crate::scope::Scope;
use crate::theme::{GAP, Palette, ROW_HEIGHT};
use crate::widgets::{heading, main_button, opener, picker};

const SIDE_WIDTH: f32 = 480.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Mission,
    Events,
    Campaign,
    Trial,
}

#[derive(Default)]
pub struct Planner {
    pub subject: Option<EntryId>,
    page: Page,
    graph: Graph,
    war: war::WarPlanner,
    /// With the key of the mission that it was set up for.
    trial: Option<(String, MissionStart)>,
}

impl Planner {
    pub fn open(&mut self, subject: EntryId) {
        if self.subject.as_ref() != Some(&subject) {
            *self = Self { subject: Some(subject), ..Self::default() };
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        MenuAction::keep_plain_keys(ui.ctx());
        if self.subject.as_ref().is_none_or(|id| scope.listed(id).is_none() && !scope.state.is_broken()) {
            self.subject =
                entry_choices(scope, CAMPAIGNS, false).next().map(|choice| EntryId::new(CAMPAIGNS, &choice.value));
        }
        if let Some(commands) = self.subject.as_ref().and_then(|subject| self.war.show(ui, scope, subject)) {
            return commands;
        }
        let story = self.subject.as_ref().and_then(|subject| story_of(scope, subject));
        let stops = story.as_ref().map(StoryForm::stops).unwrap_or_default();
        let bar = Frame::NONE.fill(Palette::of(ui).panel).inner_margin(vec2(GAP, GAP * 0.75));
        let mut commands = Panel::top("planner's strip").frame(bar).show(ui, |ui| self.strip(ui, scope, &stops)).inner;
        let Some(story) = story else {
            commands
                .extend(bar.inner_margin(3.0 * GAP).show(ui, |ui| welcome(ui, scope, self.subject.is_some())).inner);
            return commands;
        };
        let side = Panel::right("planner's pages").frame(bar).resizable(false).exact_size(SIDE_WIDTH);
        commands.extend(side.show(ui, |ui| self.pages(ui, scope, &story, &stops)).inner);
        let status = Panel::bottom("planner's status").frame(bar).resizable(false).exact_size(ROW_HEIGHT + 1.5 * GAP);
        status.show(ui, |ui| ui.horizontal_centered(|ui| ui.add(Label::new(self.graph.hint()).truncate())));
        let graph =
            CentralPanel::default().frame(Frame::NONE).show(ui, |ui| self.graph.show(ui, scope, &story, &stops));
        commands.extend(graph.inner);
        commands
    }

    fn strip(&mut self, ui: &mut Ui, scope: Scope<'_>, stops: &[MissionNode]) -> Vec<Command> {
        let mut commands = Vec::new();
        ui.horizontal(|ui| {
            commands
                .extend([MenuAction::Undo, MenuAction::Redo].into_iter().filter_map(|action| action.button(ui, scope)));
            ui.separator();
            ui.label("Editing");
            let button =
                opener(ui, "Which campaign", self.subject.as_ref().map(|id| scope.title(id)).as_deref(), 24.0 * GAP);
            let chosen = picker(&button, || entry_choices(scope, CAMPAIGNS, false));
            commands.extend(chosen.map(|id| Command::Plan(EntryId::new(CAMPAIGNS, &id))));
            commands.extend(MenuAction::NewCampaign.button(ui, scope));
            if self.subject.is_none() {
                return;
            }
            ui.separator();
            self.war.way_back(ui);
            if ui.button("Add a mission…").clicked() {
                self.graph.ask_for_next(stops);
            }
            if from_right(ui, |ui| ui.add(main_button(ui, "Play from this mission…")).clicked()) {
                self.page = Page::Trial;
            }
        });
        commands
    }

    fn pages(&mut self, ui: &mut Ui, scope: Scope<'_>, story: &StoryForm, stops: &[MissionNode]) -> Vec<Command> {
        ui.horizontal(|ui| {
            let pages = [
                (Page::Mission, "Mission"),
                (Page::Events, "Objectives and events"),
                (Page::Campaign, "Whole campaign"),
                (Page::Trial, "Trial"),
            ];
            for (page, name) in pages {
                ui.selectable_value(&mut self.page, page, name).accessible_name(format!("{name} page"));
            }
        });
        ui.separator();
        let stop = self.graph.selected(stops);
        let area = ScrollArea::vertical().id_salt((self.page as u8, stop.map(|stop| &stop.key))).auto_shrink(false);
        let page = |ui: &mut Ui| match (self.page, stop) {
            (Page::Mission, Some(stop)) => mission(ui, scope, story, stop),
            (Page::Events, Some(stop)) => events(ui, scope, stop),
            (Page::Trial, Some(stop)) => {
                self.trial.take_if(|(key, _)| *key != stop.key);
                let (_, trial) =
                    self.trial.get_or_insert_with(|| (stop.key.clone(), MissionStart::new(story, &stop.key)));
                trial.show(ui, scope, story, stop).into_iter().collect()
            }
            (Page::Campaign, _) | (_, None) => settings(ui, scope, story),
        };
        area.show(ui, page).inner
    }
}

fn welcome(ui: &mut Ui, scope: Scope<'_>, is_unreadable: bool) -> Option<Command> {
    if is_unreadable {
        ui.label("This campaign cannot be read just now.");
        return MenuAction::Show(Pane::Problems).button(ui, scope);
    }
    heading(ui, "Make a campaign");
    ui.label("A campaign joins scenarios into a story. Victory, defeat or the player's choice leads from one to the next, and survivors carry over.");
    ui.add_space(GAP);
    ui.add(main_button(ui, "Start a campaign…")).clicked().then_some(MenuAction::NewCampaign.into())
}

fn mission(ui: &mut Ui, scope: Scope<'_>, story: &StoryForm, stop: &MissionNode) -> Vec<Command> {
    let mut prose = Prose::new(scope, story, None);
    ui.horizontal(|ui| {
        from_right(ui, |ui| {
            let removal = story
                .remove_mission(&stop.key)
                .filter(|_| ui.button("Remove").accessible_name("Remove the mission").clicked());
            prose.commands.extend(removal.map(|changes| Command::Edit(story.edit(&changes))));
            prose
                .commands
                .extend(stop.scenario.clone().filter(|_| ui.button("Paint its map").clicked()).map(Command::Paint));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| heading(ui, &stop.name));
        });
    });
    ui.label(RichText::new("Click blue words to change them. The dots after a sentence offer more.").small().weak());
    prose.commands.extend(problems(ui, scope, &story.entry().field(&["missions", &stop.key])));
    story.mission(&stop.key).iter().for_each(|paragraph| prose.paragraph(ui, paragraph));
    prose.commands
}

fn events(ui: &mut Ui, scope: Scope<'_>, stop: &MissionNode) -> Vec<Command> {
    let Some(story) = stop.scenario.as_ref().and_then(|scenario| story_of(scope, scenario)) else {
        ui.weak(format!("{} has no battle, and so no objectives or events.", stop.name));
        return Vec::new();
    };
    let mut prose = Prose::new(scope, &story, None);
    ui.horizontal_wrapped(|ui| {
        ui.weak(format!("They belong to the scenario {}.", scope.title(story.entry())));
        let is_asked = ui.link("Show them on its map").clicked();
        prose.commands.extend(is_asked.then(|| Command::PaintGoals(story.entry().clone(), None)));
    });
    prose.story(ui);
    // A cell is chosen on the map.
    let pointing = prose.pointing.map(|keys| Command::PaintGoals(story.entry().clone(), Some(keys)));
    prose.commands.into_iter().chain(pointing).collect()
}

fn settings(ui: &mut Ui, scope: Scope<'_>, story: &StoryForm) -> Vec<Command> {
    let mut prose = Prose::new(scope, story, None);
    prose.commands.extend(problems(ui, scope, &story.entry().field(&[])));
    story.settings().iter().for_each(|paragraph| prose.paragraph(ui, paragraph));
    prose.commands.extend(ui.button("All its fields…").clicked().then(|| Command::inspect(story.entry())));
    prose.commands
}
