//! The menus, and the controls that choose and play a battle.

use eframe::egui::{ComboBox, Frame, Key, MenuBar, Panel, TextEdit, Ui, vec2};

use crate::command::Command;
use crate::session::{Speed, State};
use crate::theme::{GAP, Palette};

#[derive(Default)]
pub struct Toolbar {
    /// The seed as it is being typed.
    typed: Option<String>,
}

impl Toolbar {
    pub fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Command> {
        let mut commands = Vec::new();
        let palette = Palette::of(ui);
        Panel::top("toolbar").frame(Frame::NONE.fill(palette.panel).inner_margin(vec2(GAP, 4.0))).show(ui, |ui| {
            MenuBar::new().ui(ui, |ui| commands.extend(menus(ui, state)));
            ui.horizontal(|ui| {
                commands.extend(Command::PlayOrPause.styled_button(ui, state, |button| {
                    button.min_size(vec2(8.0 * GAP, 0.0)).fill(palette.tinted(palette.info, 0.4))
                }));
                commands.extend([Command::Step, Command::Restart].into_iter().filter_map(|own| own.button(ui, state)));
                commands.extend(speed(ui, state));
                ui.separator();
                commands.extend(scenario(ui, state));
                ui.separator();
                commands.extend(self.seed(ui, state));
                commands.extend(Command::NewSeed.button(ui, state));
            });
        });
        commands
    }

    fn seed(&mut self, ui: &mut Ui, state: &State) -> Option<Command> {
        let current = state.scene.as_ref().map_or("", |scene| &scene.seed);
        let mut text = self.typed.take().unwrap_or_else(|| current.to_owned());
        let label = ui.label("Seed");
        let field = ui.add(TextEdit::singleline(&mut text).desired_width(8.0 * GAP)).labelled_by(label.id);
        let field = field.on_hover_text("The same seed gives the same battle. Type one, and press Enter.");
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            return Some(Command::SetSeed(text.trim().to_owned()));
        }
        self.typed = field.has_focus().then_some(text);
        None
    }
}

fn menus(ui: &mut Ui, state: &State) -> Vec<Command> {
    let mut commands = Vec::new();
    for (title, groups) in Command::MENUS {
        ui.menu_button(*title, |ui| {
            for (place, group) in groups.iter().enumerate() {
                if place > 0 {
                    ui.separator();
                }
                commands.extend(group.iter().filter_map(|command| command.menu_item(ui, state)));
            }
        });
    }
    commands
}

fn speed(ui: &mut Ui, state: &State) -> Option<Command> {
    let choices = Speed::ALL.map(|speed| (speed.to_string(), speed == state.speed, Command::SetSpeed(speed)));
    picker(ui, "Speed", &state.speed.to_string(), 8.0 * GAP, choices)
}

fn scenario(ui: &mut Ui, state: &State) -> Option<Command> {
    let own = format!("{}:", state.pack);
    let name = |id: &str| id.strip_prefix(&own).unwrap_or(id).to_owned();
    let current = state.scene.as_ref().map(|scene| &scene.scenario);
    let choices = state.scenarios.iter().map(|id| (name(id), Some(id) == current, Command::SetScenario(id.clone())));
    picker(ui, "Scenario", &current.map_or("choose one".into(), |id| name(id)), 22.0 * GAP, choices)
}

/// Each choice is its name, whether it is the current one, and its command.
fn picker(
    ui: &mut Ui,
    title: &str,
    current: &str,
    width: f32,
    choices: impl IntoIterator<Item = (String, bool, Command)>,
) -> Option<Command> {
    let (label, mut picked) = (ui.label(title), None);
    let list = ComboBox::from_id_salt(title).width(width).selected_text(current).show_ui(ui, |ui| {
        for (name, is_current, command) in choices {
            if ui.selectable_label(is_current, name).clicked() {
                picked = Some(command);
            }
        }
    });
    list.response.labelled_by(label.id);
    picked
}
