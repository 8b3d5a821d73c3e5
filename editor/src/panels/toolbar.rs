//! The menus, and the controls that choose and play a battle.

use authoring::EntryId;
use authoring::kinds::SCENARIOS;
use content::diagnostic::capitalised;
use eframe::egui::{ComboBox, Frame, MenuBar, Panel, TextEdit, Ui, vec2};

use crate::command::{Command, MenuAction, Pane};
use crate::form::{entry_choices, from_right};
use crate::scope::Scope;
use crate::session::{BattleRequest, Speed, State};
use crate::settings::Settings;
use crate::theme::{GAP, Palette};
use crate::widgets::{PickerItem, in_words, is_entered, opener, picker, tag};
use crate::words::tr;

#[derive(Default)]
pub struct Toolbar {
    /// The seed as it is being typed.
    typed: Option<String>,
}

impl Toolbar {
    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        let (palette, state, mut commands) = (Palette::of(ui), scope.state, Vec::new());
        Panel::top("toolbar").frame(Frame::NONE.fill(palette.panel).inner_margin(vec2(GAP, GAP / 2.0))).show(
            ui,
            |ui| {
                ui.horizontal_wrapped(|ui| {
                    commands.extend(
                        [MenuAction::Undo, MenuAction::Redo].into_iter().filter_map(|action| action.button(ui, scope)),
                    );
                    ui.separator();
                    commands.extend(MenuAction::PlayOrPause.styled_button(ui, scope, |button| {
                        button.min_size(vec2(8.0 * GAP, 0.0)).fill(palette.tinted(palette.info, 0.4))
                    }));
                    commands.extend(
                        [MenuAction::Step, MenuAction::Restart]
                            .into_iter()
                            .filter_map(|action| action.button(ui, scope)),
                    );
                    commands.extend(speed(ui, state));
                    ui.separator();
                    commands.extend(scenario(ui, scope));
                    commands.extend(fire_event(ui, scope));
                    ui.separator();
                    commands.extend(self.seed(ui, state));
                    commands.extend(MenuAction::NewSeed.button(ui, scope));
                    ui.separator();
                    commands.extend(
                        [MenuAction::ChangeHands, MenuAction::PlayPages]
                            .into_iter()
                            .filter_map(|action| action.button(ui, scope)),
                    );
                });
            },
        );
        commands
    }

    fn seed(&mut self, ui: &mut Ui, state: &State) -> Option<Command> {
        let current = state.scene.as_ref().map_or("", |scene| &scene.seed);
        let mut text = self.typed.take().unwrap_or_else(|| current.to_owned());
        let label = ui.label("Seed");
        let field = ui.add(TextEdit::singleline(&mut text).desired_width(8.0 * GAP)).labelled_by(label.id);
        let field = field.on_hover_text("The same seed gives the same battle. Type one, and press Enter.");
        if is_entered(ui, &field) {
            return Some(Command::Cue(BattleRequest::Seed(text.trim().to_owned())));
        }
        self.typed = field.has_focus().then_some(text);
        None
    }
}

/// A tab for the dock, and one for each screen. They are always in the same place.
fn screens(ui: &mut Ui, stage: Pane) -> Option<Command> {
    ui.add_space(3.0 * GAP);
    ui.spacing_mut().button_padding.x = GAP;
    let dock =
        ui.selectable_label(!stage.is_wide(), "Workbench").on_hover_text("The battle, with your content beside it");
    let tab = |action| {
        let MenuAction::Show(pane) = action else { return None };
        let tab = pane.is_wide().then(|| ui.selectable_label(stage == pane, pane.words().0))?;
        tab.on_hover_text(pane.words().1).clicked().then_some(Command::Act(action))
    };
    MenuAction::all().map(tab).fold(dock.clicked().then_some(Command::LeaveScreen), Option::or)
}

/// There is no scope on the start page, and no `stage`, which is the panel in front.
pub fn menus(ui: &mut Ui, scope: Option<Scope<'_>>, settings: &Settings, stage: Option<Pane>) -> Vec<Command> {
    let mut commands = Vec::new();
    let bar = |ui: &mut Ui| {
        for (title, groups) in MenuAction::MENUS {
            ui.menu_button(*title, |ui| {
                commands.extend(menu(ui, scope, settings, groups));
            });
        }
        commands.extend(stage.and_then(|stage| screens(ui, stage)));
        from_right(ui, |ui| {
            commands.extend(
                ui.button("Manual")
                    .on_hover_text("Read about what is in front")
                    .clicked()
                    .then_some(MenuAction::Manual.into()),
            );
            commands.extend(scope.and_then(|scope| saving(ui, scope)));
        });
    };
    let frame = Frame::NONE.fill(Palette::of(ui).panel).inner_margin(vec2(GAP, GAP / 2.0));
    Panel::top("menus").frame(frame).show_separator_line(false).show(ui, |ui| MenuBar::new().ui(ui, bar));
    commands
}

fn menu(ui: &mut Ui, scope: Option<Scope<'_>>, settings: &Settings, groups: &[&[MenuAction]]) -> Vec<Command> {
    let is_on = |action| {
        action == MenuAction::Theme(settings.theme)
            || (action == MenuAction::SafeColours && settings.has_safe_colours)
            || (action == MenuAction::ShowIds && settings.shows_ids)
    };
    let mut commands = Vec::new();
    for (place, group) in groups.iter().enumerate() {
        if place > 0 {
            ui.separator();
        }
        commands.extend(group.iter().filter_map(|&action| action.menu_item(ui, scope, is_on(action))));
    }
    commands
}

/// The items of the View menu, which a player has too.
pub fn view_menu(ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
    let groups = MenuAction::MENUS.iter().find(|(title, _)| *title == "View").map_or(&[][..], |(_, groups)| groups);
    menu(ui, Some(scope), scope.settings, groups)
}

/// Whether the user's work is on the disk.
fn saving(ui: &mut Ui, scope: Scope<'_>) -> Option<Command> {
    let (palette, own) = (Palette::of(ui), scope.state.own()?);
    if scope.state.unsaved().is_empty() {
        let words = format!(
            "{} is {}",
            scope.snapshot()?.pack_title(own),
            if scope.session.is_changing() { "changing" } else { "saved" }
        );
        tag(ui, &words, palette.faint).on_hover_text(scope.state.setup.own.as_ref()?.display().to_string());
        return None;
    }
    let save = MenuAction::Save.button(ui, scope);
    let paths: Vec<&str> = scope.state.unsaved().iter().take(3).map(|unsaved| unsaved.path.as_str()).collect();
    tag(ui, &format!("Not saved: {}", paths.join(", ")), palette.warning);
    save
}

pub fn speed(ui: &mut Ui, state: &State) -> Option<Command> {
    let (label, mut speed) = (ui.label(tr("Speed")), state.speed);
    let list = ComboBox::from_id_salt("speed").width(8.0 * GAP).selected_text(speed.to_string()).show_ui(ui, |ui| {
        Speed::ALL.into_iter().for_each(|choice| drop(ui.selectable_value(&mut speed, choice, choice.to_string())));
    });
    list.response.labelled_by(label.id);
    (speed != state.speed).then_some(Command::Cue(BattleRequest::Speed(speed)))
}

fn scenario(ui: &mut Ui, scope: Scope<'_>) -> Option<Command> {
    ui.label("Scenario");
    let current = scope.state.scene.as_ref().map_or("choose one", |scene| scene.view.title.as_str());
    let button = opener(ui, "Choose a scenario", Some(&capitalised(current)), 24.0 * GAP);
    let choices = || {
        let mut choices: Vec<_> = entry_choices(scope, SCENARIOS, false).collect();
        choices.sort_by_cached_key(|choice| scope.state.scenarios.iter().position(|id| *id == choice.value));
        choices.into_iter()
    };
    picker(&button, choices).map(|id| Command::Cue(BattleRequest::Scenario(id)))
}

/// Has one of the scenario's events happen, in a battle that no profile keeps.
pub fn fire_event(ui: &mut Ui, scope: Scope<'_>) -> Option<Command> {
    let scene = scope.state.scene.as_ref().filter(|scene| scope.state.is_trial && scene.view.ending.is_none())?;
    let events = scope.snapshot()?.keys_of(&EntryId::new(SCENARIOS, &scene.scenario), "events");
    let button = (!events.is_empty() && scope.state.own().is_some()).then(|| ui.button("Fire an event…"))?;
    let choice = |key: String| PickerItem { name: in_words(&key), note: String::new(), value: key };
    let button = button.on_hover_text("Have it happen now, whatever it waits for");
    picker(&button, || events.into_iter().map(choice)).map(|key| Command::Cue(BattleRequest::Fire(key)))
}
