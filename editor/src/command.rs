//! All that the user can ask for. Buttons, menus and shortcuts are all made from this list.

use eframe::egui::{Button, Context, Key, KeyboardShortcut, Modifiers, ThemePreference, Ui};

use crate::session::{Speed, State};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Reload,
    Quit,
    PlayOrPause,
    Step,
    Restart,
    NewSeed,
    Faster,
    Slower,
    FollowForces,
    WholeMap,
    Theme(ThemePreference),
    ResetLayout,
    ShowProblems,
    SetSpeed(Speed),
    SetSeed(String),
    SetScenario(String),
}

impl Command {
    /// Each menu's title, and its commands in groups.
    pub const MENUS: &[(&str, &[&[Self]])] = &[
        ("File", &[&[Self::Reload], &[Self::Quit]]),
        ("Battle", &[&[Self::PlayOrPause, Self::Step], &[Self::Restart, Self::NewSeed], &[Self::Faster, Self::Slower]]),
        (
            "View",
            &[
                &[Self::FollowForces, Self::WholeMap],
                &[
                    Self::Theme(ThemePreference::Dark),
                    Self::Theme(ThemePreference::Light),
                    Self::Theme(ThemePreference::System),
                ],
                &[Self::ResetLayout],
            ],
        ),
    ];

    /// Its name, and what it does.
    fn words(&self, state: &State) -> (&'static str, &'static str) {
        match self {
            Self::Reload => ("Reload pack", "Read the files again, as a save does"),
            Self::Quit => ("Quit", "Close the editor"),
            Self::PlayOrPause if state.is_playing => ("Pause", "Stop the battle where it is"),
            Self::PlayOrPause => ("Play", "Let the computer fight both sides"),
            Self::Step => ("Step", "Play one action, and pause"),
            Self::Restart => ("Restart", "Fight again from the start, with the same dice"),
            Self::NewSeed => ("New seed", "Fight again from the start, with other dice"),
            Self::Faster => ("Faster", "Play more actions a second"),
            Self::Slower => ("Slower", "Play fewer actions a second"),
            Self::FollowForces => ("Follow forces", "Keep every piece in sight"),
            Self::WholeMap => ("Whole map", "Zoom out to the map's edges"),
            Self::Theme(ThemePreference::Dark) => ("Dark theme", "Light on dark"),
            Self::Theme(ThemePreference::Light) => ("Light theme", "Dark on light"),
            Self::Theme(ThemePreference::System) => ("System theme", "Dark or light, as the desktop is"),
            Self::ResetLayout => ("Reset layout", "Put the panels back where they began"),
            Self::ShowProblems => ("Show problems", "Bring the list of problems to the front"),
            Self::SetSpeed(_) => ("Speed", "How fast the battle plays"),
            Self::SetSeed(_) => ("Seed", "The same seed gives the same battle"),
            Self::SetScenario(_) => ("Scenario", "Which battle to fight"),
        }
    }

    fn shortcut(&self) -> Option<KeyboardShortcut> {
        let (modifiers, key) = match self {
            Self::Reload => (Modifiers::NONE, Key::F5),
            Self::Quit => (Modifiers::COMMAND, Key::Q),
            Self::PlayOrPause => (Modifiers::NONE, Key::Space),
            Self::Step => (Modifiers::NONE, Key::ArrowRight),
            Self::Restart => (Modifiers::NONE, Key::R),
            Self::NewSeed => (Modifiers::NONE, Key::N),
            Self::Faster => (Modifiers::NONE, Key::ArrowUp),
            Self::Slower => (Modifiers::NONE, Key::ArrowDown),
            Self::FollowForces => (Modifiers::NONE, Key::F),
            Self::WholeMap => (Modifiers::NONE, Key::M),
            _ => return None,
        };
        Some(KeyboardShortcut::new(modifiers, key))
    }

    fn is_enabled(&self, state: &State) -> bool {
        match self {
            Self::PlayOrPause | Self::Step => state.can_advance(),
            Self::Restart | Self::NewSeed => !state.scenarios.is_empty(),
            Self::Faster => state.speed.faster() != state.speed,
            Self::Slower => state.speed.slower() != state.speed,
            Self::FollowForces | Self::WholeMap => state.scene.is_some(),
            _ => true,
        }
    }

    /// Those whose shortcuts were pressed. A widget with the focus keeps the plain keys.
    pub fn pressed(context: &Context, state: &State) -> Vec<Self> {
        let is_focused = context.egui_wants_keyboard_input();
        let presses = |command: &Self| match command.shortcut() {
            Some(keys) if command.is_enabled(state) && (!is_focused || keys.modifiers.any()) => {
                context.input_mut(|input| input.count_and_consume_key(keys.modifiers, keys.logical_key))
            }
            _ => 0,
        };
        let listed = Self::MENUS.iter().flat_map(|(_, groups)| groups.iter().copied().flatten());
        listed.flat_map(|command| std::iter::repeat_n(command.clone(), presses(command))).collect()
    }

    /// Draws its button, and gives it if that was clicked.
    pub fn button(self, ui: &mut Ui, state: &State) -> Option<Self> {
        self.styled_button(ui, state, |button| button)
    }

    pub fn styled_button(
        self,
        ui: &mut Ui,
        state: &State,
        style: impl FnOnce(Button<'static>) -> Button<'static>,
    ) -> Option<Self> {
        let (name, help) = self.words(state);
        let keys = self.shortcut().map(|shortcut| format!(" ({})", keys(ui, shortcut))).unwrap_or_default();
        let response = ui.add_enabled(self.is_enabled(state), style(Button::new(name)));
        response.on_hover_text(format!("{help}{keys}")).clicked().then_some(self)
    }

    pub fn menu_item(&self, ui: &mut Ui, state: &State) -> Option<Self> {
        let keys = self.shortcut().map(|shortcut| keys(ui, shortcut)).unwrap_or_default();
        let button = Button::new(self.words(state).0).shortcut_text(keys);
        ui.add_enabled(self.is_enabled(state), button).clicked().then(|| self.clone())
    }
}

/// In words, since the fonts have no arrows.
fn keys(ui: &Ui, shortcut: KeyboardShortcut) -> String {
    if shortcut.modifiers.any() { ui.ctx().format_shortcut(&shortcut) } else { shortcut.logical_key.name().into() }
}
