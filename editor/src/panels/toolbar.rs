//! The menus, and the controls that choose and play a battle.

use eframe::egui::{ComboBox, Frame, MenuBar, Panel, TextEdit, Ui, vec2};

use crate::command::{Command, MenuAction};
use crate::form::from_right;
use crate::scope::{Scope, bare};
use crate::session::{BattleRequest, Speed, State};
use crate::settings::Settings;
use crate::theme::{GAP, Palette};
use crate::widgets::{PickerItem, is_entered, opener, picker, tag};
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
                    commands.extend(scenario(ui, state));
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

/// There is no scope on the start page.
pub fn menus(ui: &mut Ui, scope: Option<Scope<'_>>, settings: &Settings) -> Vec<Command> {
    let mut commands = Vec::new();
    let bar = |ui: &mut Ui| {
        for (title, groups) in MenuAction::MENUS {
            ui.menu_button(*title, |ui| {
                commands.extend(menu(ui, scope, settings, groups));
            });
        }
        commands.extend(scope.and_then(|scope| from_right(ui, |ui| saving(ui, scope))));
    };
    let frame = Frame::NONE.fill(Palette::of(ui).panel).inner_margin(vec2(GAP, GAP / 2.0));
    Panel::top("menus").frame(frame).show_separator_line(false).show(ui, |ui| MenuBar::new().ui(ui, bar));
    commands
}

fn menu(ui: &mut Ui, scope: Option<Scope<'_>>, settings: &Settings, groups: &[&[MenuAction]]) -> Vec<Command> {
    let is_on = |action| {
        action == MenuAction::Theme(settings.theme) || (action == MenuAction::SafeColours && settings.has_safe_colours)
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
        let words = format!("{own} is {}", if scope.session.is_changing() { "changing" } else { "saved" });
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

fn scenario(ui: &mut Ui, state: &State) -> Option<Command> {
    ui.label("Scenario");
    let current = state.scene.as_ref().map_or("choose one", |scene| bare(&scene.scenario));
    let button = opener(ui, "Choose a scenario", Some(current), 24.0 * GAP);
    picker(&button, || state.scenarios.iter().map(|id| PickerItem::of_id(id)))
        .map(|id| Command::Cue(BattleRequest::Scenario(id)))
}
