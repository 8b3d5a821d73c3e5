//! The commands that have names. Menus, the palette, shortcuts and buttons are all made from this list.

use eframe::egui::{Button, Context, Id, Key, KeyboardShortcut, Modifiers, ThemePreference, Ui};
use platform::host;

use super::{Command, Pane, Verb};
use crate::scope::Scope;
use crate::words::{phrase, tr};

const PLAIN_KEYS: &str = "a panel keeps the plain keys";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAction {
    StartPage,
    Open,
    OpenRecording,
    StartMod,
    Mods,
    Share,
    Publish,
    StoredFiles,
    Import,
    Export,
    NewFile,
    Save,
    Reload,
    Quit,
    Undo,
    Redo,
    NewEntry,
    NewFaction,
    NewSpecial,
    NewMap,
    NewCampaign,
    OnSelected(Verb),
    Palette,
    Find,
    PlayOrPause,
    Step,
    ChangeHands,
    PlayPages,
    Restart,
    NewSeed,
    Faster,
    Slower,
    FollowForces,
    WholeMap,
    Theme(ThemePreference),
    SafeColours,
    Language,
    ZoomIn,
    ZoomOut,
    ActualSize,
    Show(Pane),
    ResetLayout,
    ShowIds,
    Manual,
}

impl MenuAction {
    /// Each menu's title, and its actions in groups.
    pub const MENUS: &[(&str, &[&[Self]])] = {
        use MenuAction::*;
        &[
            (
                "File",
                &[
                    &[StartPage, Open, OpenRecording, StartMod],
                    &[Import, Export],
                    &[NewFile, Save, Reload],
                    &[Mods, Share, Publish],
                    &[StoredFiles, Quit],
                ],
            ),
            (
                "Edit",
                &[
                    &[Undo, Redo],
                    &[
                        NewEntry,
                        NewFaction,
                        NewSpecial,
                        NewMap,
                        NewCampaign,
                        OnSelected(Verb::Duplicate),
                        OnSelected(Verb::Derive),
                    ],
                    &[OnSelected(Verb::Rename), OnSelected(Verb::ChangeId), OnSelected(Verb::FindUses)],
                    &[OnSelected(Verb::Revert), OnSelected(Verb::Delete)],
                    &[Find, Palette],
                ],
            ),
            (
                "Fight",
                &[
                    &[PlayOrPause, Step],
                    &[ChangeHands, PlayPages],
                    &[Restart, NewSeed],
                    &[Faster, Slower],
                    &[OnSelected(Verb::Try), OnSelected(Verb::Measure)],
                ],
            ),
            (
                "View",
                &[
                    &[FollowForces, WholeMap],
                    &[Theme(ThemePreference::Dark), Theme(ThemePreference::Light), Theme(ThemePreference::System)],
                    &[SafeColours, Language],
                    &[ZoomIn, ZoomOut, ActualSize],
                ],
            ),
            (
                "Panels",
                &[
                    &[Show(Pane::Content), Show(Pane::Inspector), Show(Pane::Table), Show(Pane::Source)],
                    &[
                        Show(Pane::Battle),
                        Show(Pane::Forces),
                        Show(Pane::Log),
                        Show(Pane::Problems),
                        Show(Pane::History),
                    ],
                    &[Show(Pane::Faction), Show(Pane::Designer), Show(Pane::Builder)],
                    &[Show(Pane::Painter), Show(Pane::Planner), Show(Pane::Art), Show(Pane::Replay)],
                    &[Show(Pane::Balance)],
                    &[Show(Pane::Console), Show(Pane::Specials), Show(Pane::Hooks)],
                    &[ShowIds, ResetLayout, Manual],
                ],
            ),
        ]
    };

    pub fn all() -> impl Iterator<Item = Self> {
        Self::MENUS
            .iter()
            .flat_map(|(_, groups)| groups.iter().copied().flatten())
            .copied()
            .filter(|action| action.is_offered())
    }

    /// Whether this desktop or browser has it at all.
    pub fn is_offered(self) -> bool {
        match self {
            Self::Quit => host::CAN_QUIT,
            Self::StoredFiles => host::outbox().is_some(),
            _ => true,
        }
    }

    /// Its name, and what it does. There is no scope on the start page.
    pub fn words(self, scope: Option<Scope<'_>>) -> (&'static str, &'static str) {
        match self {
            Self::StartPage => ("Start page", "Close these packs, and choose others"),
            Self::Open => ("Open…", "Open a pack's folder or zip"),
            Self::OpenRecording => ("Open a recording…", "Watch a battle that was recorded"),
            Self::StartMod => ("Start a mod…", "Make a folder of your own, to hold your changes to this game"),
            Self::Mods => ("Mods…", "Install, switch on, order and update other people's mods"),
            Self::Share => ("Share this mod…", "Check your mod, and give it to others as a link or a zip"),
            Self::Publish => ("Publish as a web site…", "Make a site that opens straight into your game"),
            Self::StoredFiles => ("Stored files…", "Download or delete what this browser keeps"),
            Self::Import => (
                "Import…",
                "Bring in a spreadsheet, a Tiled map or a scenario file. You can also drop it on the window.",
            ),
            Self::Export => ("Export to a spreadsheet…", "Write entries as rows, to change there and import again"),
            Self::NewFile => ("New file…", "Add a YAML or Lua file to your mod"),
            Self::Save => ("Save", "Write what you have typed in Source. Forms and tables save by themselves."),
            Self::Reload => ("Reload files", "Read the files again, for drives that do not announce changes"),
            Self::Quit => ("Quit", "Close the editor"),
            Self::Undo => ("Undo", "Take back the last edit"),
            Self::Redo => ("Redo", "Make that edit again"),
            Self::NewEntry => ("New entry…", "Add something to your mod"),
            Self::NewFaction => ("New faction…", "Give a people a name, a look and a few pieces, and see them fight"),
            Self::NewSpecial => ("New special…", "Invent a rule, from sentences or from an example"),
            Self::NewMap => ("New map…", "Paint a map, with a scenario to play on it"),
            Self::NewCampaign => ("New campaign…", "Join scenarios into a story that branches"),
            Self::OnSelected(verb) => verb.words(),
            Self::Palette => ("Search everything…", "Find any command, entry or file by its name"),
            Self::Find => ("Find", "Search the file in Source, or else the content"),
            Self::PlayOrPause if scope.is_some_and(|scope| scope.state.is_playing) => {
                (phrase("Pause"), phrase("Stop the battle where it is"))
            }
            Self::PlayOrPause => (phrase("Play"), phrase("Let the computer fight every side")),
            Self::Step => ("Step", "Play one action, and pause"),
            Self::ChangeHands if scope.is_some_and(|scope| scope.state.sitting.is_some()) => {
                ("Hand over", "Let the computer go on with this battle")
            }
            Self::ChangeHands => ("Take command", "Play the first side yourself, from where the battle stands"),
            Self::PlayPages => {
                ("Player's view", "Give the window to skirmishes, campaigns and saves, as a player has them")
            }
            Self::Restart => ("Restart", "Fight again from the start, with the same dice"),
            Self::NewSeed => ("New seed", "Fight again from the start, with other dice"),
            Self::Faster => ("Faster", "Play more actions a second"),
            Self::Slower => ("Slower", "Play fewer actions a second"),
            Self::FollowForces => (phrase("Frame forces"), phrase("Zoom in on the forces, and keep following them")),
            Self::WholeMap => (phrase("Fit map"), phrase("Zoom out to the map's edges")),
            Self::Theme(ThemePreference::Dark) => (phrase("Dark theme"), phrase("Light on dark")),
            Self::Theme(ThemePreference::Light) => (phrase("Light theme"), phrase("Dark on light")),
            Self::Theme(ThemePreference::System) => {
                (phrase("System theme"), phrase("Dark or light, as the desktop is"))
            }
            Self::SafeColours => {
                (phrase("Colour-blind sides"), phrase("Draw the sides in blue and orange, whatever their own colours"))
            }
            Self::Language => {
                (phrase("Language…"), phrase("Choose among the languages that these packs have been translated into"))
            }
            Self::ZoomIn => (phrase("Zoom in"), phrase("Make everything in the window larger")),
            Self::ZoomOut => (phrase("Zoom out"), phrase("Make everything in the window smaller")),
            Self::ActualSize => (phrase("Actual size"), phrase("Put the zoom back")),
            Self::Show(pane) => pane.words(),
            Self::ShowIds => ("Show ids", "Show the ids, symbols and lines of the files beside the names"),
            Self::Manual => ("Manual", "Read about what is in front"),
            Self::ResetLayout => ("Reset layout", "Put the panels back where they began"),
        }
    }

    /// The first is the one that menus show.
    fn shortcuts(self) -> impl Iterator<Item = KeyboardShortcut> {
        const NONE: Modifiers = Modifiers::NONE;
        const COMMAND: Modifiers = Modifiers::COMMAND;
        const SHIFTED: Modifiers = COMMAND.plus(Modifiers::SHIFT);
        let keys: &[(Modifiers, Key)] = match self {
            Self::Open => &[(COMMAND, Key::O)],
            Self::Save => &[(COMMAND, Key::S)],
            Self::Reload => &[(NONE, Key::F5)],
            Self::Manual => &[(NONE, Key::F1)],
            Self::Quit => &[(COMMAND, Key::Q)],
            Self::Undo => &[(COMMAND, Key::Z)],
            Self::Redo => &[(COMMAND, Key::Y), (SHIFTED, Key::Z)],
            Self::NewEntry => &[(COMMAND, Key::N)],
            Self::OnSelected(Verb::Try) => &[(COMMAND, Key::T)],
            Self::OnSelected(Verb::Duplicate) => &[(COMMAND, Key::D)],
            Self::OnSelected(Verb::Rename) => &[(NONE, Key::F2)],
            Self::OnSelected(Verb::FindUses) => &[(COMMAND, Key::U)],
            Self::OnSelected(Verb::Delete) => &[(NONE, Key::Delete)],
            Self::Palette => &[(COMMAND, Key::P), (COMMAND, Key::K)],
            Self::Find => &[(COMMAND, Key::F)],
            Self::PlayOrPause => &[(NONE, Key::Space)],
            Self::Step => &[(NONE, Key::ArrowRight)],
            Self::PlayPages => &[(NONE, Key::F9)],
            Self::Restart => &[(COMMAND, Key::R)],
            Self::NewSeed => &[(SHIFTED, Key::R)],
            Self::Faster => &[(NONE, Key::CloseBracket)],
            Self::Slower => &[(NONE, Key::OpenBracket)],
            Self::FollowForces => &[(NONE, Key::F)],
            Self::WholeMap => &[(NONE, Key::M)],
            Self::ZoomIn => &[(COMMAND, Key::Plus), (COMMAND, Key::Equals)],
            Self::ZoomOut => &[(COMMAND, Key::Minus)],
            Self::ActualSize => &[(COMMAND, Key::Num0)],
            Self::Show(Pane::Battle) => &[(COMMAND, Key::Num1)],
            Self::Show(Pane::Table) => &[(COMMAND, Key::Num2)],
            Self::Show(Pane::Source) => &[(COMMAND, Key::Num3)],
            Self::Show(Pane::Painter) => &[(COMMAND, Key::Num4)],
            _ => &[],
        };
        keys.iter().map(|&(modifiers, key)| KeyboardShortcut::new(modifiers, key))
    }

    /// In words, since the fonts have no arrows.
    pub fn keys(self, context: &Context) -> String {
        let words = |keys: KeyboardShortcut| match keys.modifiers.any() {
            true => context.format_shortcut(&keys),
            false if keys.logical_key.symbol_or_name().is_ascii() => keys.logical_key.symbol_or_name().into(),
            false => keys.logical_key.name().into(),
        };
        self.shortcuts().next().map(words).unwrap_or_default()
    }

    pub fn is_enabled(self, scope: Option<Scope<'_>>) -> bool {
        let Some(scope @ Scope { state, session, .. }) = scope else {
            use MenuAction::*;
            return matches!(
                self,
                Open | StoredFiles
                    | OpenRecording
                    | Import
                    | Mods
                    | Manual
                    | Quit
                    | Palette
                    | Theme(_)
                    | ZoomIn
                    | ZoomOut
                    | ActualSize
            );
        };
        let status = state.status.as_ref();
        match self {
            Self::StartMod => state.snapshot.is_some() && state.own().is_none(),
            Self::NewFile | Self::Share | Self::Publish => state.own().is_some(),
            Self::Save => !state.unsaved().is_empty() || session.is_changing(),
            Self::Undo => status.is_some_and(|status| status.undo.is_some()) || session.is_changing(),
            Self::Redo => status.is_some_and(|status| status.redo.is_some()) || !session.is_settled(),
            Self::OnSelected(verb) => scope.selected.is_some_and(|entry| verb.suits(scope, entry)),
            Self::PlayOrPause | Self::Step => state.can_advance(),
            Self::Restart | Self::NewSeed => !state.scenarios.is_empty(),
            Self::Faster => state.speed.faster() != state.speed,
            Self::Slower => state.speed.slower() != state.speed,
            Self::FollowForces | Self::WholeMap | Self::ChangeHands => state.scene.is_some(),
            _ => true,
        }
    }

    /// Leaves the plain keys of the next frame to the panel that calls this.
    pub fn keep_plain_keys(context: &Context) {
        context.data_mut(|data| data.insert_temp(Id::unique(PLAIN_KEYS), true));
    }

    /// Those whose shortcuts were pressed. A widget with the focus keeps the plain keys, and a line of text its undo.
    pub fn pressed(context: &Context, scope: Option<Scope<'_>>) -> Vec<Command> {
        let (is_focused, is_in_line) = (context.egui_wants_keyboard_input(), context.text_edit_focused());
        let is_focused = context.data_mut(|data| data.remove_temp(Id::unique(PLAIN_KEYS))).unwrap_or(is_focused);
        let mut bound: Vec<_> =
            Self::all().flat_map(|action| action.shortcuts().map(move |keys| (action, keys))).collect();
        // egui takes a shortcut with Shift for the same one without.
        bound.sort_by_key(|(_, keys)| !keys.modifiers.shift);
        let presses = |action: Self, KeyboardShortcut { modifiers, logical_key }| {
            let is_plain = !modifiers.any() && !matches!(logical_key, Key::F1 | Key::F2 | Key::F5 | Key::F9);
            let is_taken = (is_focused && is_plain) || (is_in_line && matches!(action, Self::Undo | Self::Redo));
            if is_taken || !context.input(|input| input.key_pressed(logical_key)) || !action.is_enabled(scope) {
                return 0;
            }
            context.input_mut(|input| input.count_and_consume_key(modifiers, logical_key))
        };
        let repeated = |(action, keys)| std::iter::repeat_n(action, presses(action, keys));
        bound.into_iter().flat_map(repeated).map(Command::Act).collect()
    }

    /// Draws its button, and gives it if that was clicked.
    pub fn button(self, ui: &mut Ui, scope: Scope<'_>) -> Option<Command> {
        self.styled_button(ui, scope, |button| button)
    }

    pub fn styled_button(
        self,
        ui: &mut Ui,
        scope: Scope<'_>,
        style: impl FnOnce(Button<'static>) -> Button<'static>,
    ) -> Option<Command> {
        let response =
            ui.add_enabled(self.is_enabled(Some(scope)), style(Button::new(self.worded(self.words(Some(scope)).0))));
        let explain = |ui: &mut Ui| {
            ui.label(self.help(Some(scope)));
            if self.shortcuts().next().is_some() {
                ui.weak(self.keys(ui.ctx()));
            }
        };
        response.on_hover_ui(explain).clicked().then_some(self.into())
    }

    pub fn menu_item(self, ui: &mut Ui, scope: Option<Scope<'_>>, is_on: bool) -> Option<Command> {
        self.is_offered().then_some(())?;
        let note = if is_on { "on".into() } else { self.keys(ui.ctx()) };
        let button = Button::new(self.worded(self.words(scope).0)).shortcut_text(note);
        ui.add_enabled(self.is_enabled(scope), button).on_hover_text(self.help(scope)).clicked().then_some(self.into())
    }

    /// The commands that a player has too are in their language.
    fn worded(self, text: &'static str) -> String {
        use MenuAction::*;
        match self {
            PlayOrPause | FollowForces | WholeMap | Theme(_) | SafeColours | Language | ZoomIn | ZoomOut
            | ActualSize => tr(text),
            _ => text.into(),
        }
    }

    fn help(self, scope: Option<Scope<'_>>) -> String {
        let step = scope.and_then(|scope| scope.state.status.as_ref()).and_then(|status| match self {
            Self::Undo => status.undo.as_ref(),
            Self::Redo => status.redo.as_ref(),
            _ => None,
        });
        let (name, help) = self.words(scope);
        step.map_or(self.worded(help), |step| format!("{name}: {step}"))
    }
}
