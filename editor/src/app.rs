//! The window: the start page or the workbench, under menus and perhaps a dialog.

use std::path::{Path, PathBuf};

use authoring::Setup;
use authoring::kinds::CAMPAIGNS;
use eframe::egui::{CentralPanel, Context, Ui, ViewportCommand};
use exchange::sharing::is_link;
use platform::{host, storage};

use crate::command::{Command, MenuAction, Question};
use crate::dialogs::{self, Conflict, Dialog, Leave, Naming, NewEntry, NewPack, PathDialog, Uses, Verdict};
use crate::help::Help;
use crate::mods::{Invitation, Mods, Publish, Share};
use crate::panels::menus;
use crate::planner::NewCampaign;
use crate::play::{self, PlayRequest};
use crate::session::FirstBattle;
use crate::settings::Settings;
use crate::start_page::StartPage;
use crate::theme;
use crate::words::Translator;
use crate::workbench::Workbench;

/// What the window opens on.
#[derive(Clone, Debug, Default)]
pub struct Opening {
    /// A folder, zip or id, or a link to a mod. Without one, the start page.
    pub pack: Option<String>,
    /// Its first battle.
    pub battle: FirstBattle,
    /// The folder of settings, installed packs and unsaved work. Without one, nothing is remembered.
    pub home: Option<PathBuf>,
}

enum Screen {
    Start(StartPage),
    Work(Box<Workbench>),
}

/// The editor, for eframe to run.
pub struct Editor {
    home: Option<PathBuf>,
    settings: Settings,
    /// As the settings' file has them.
    written: Settings,
    screen: Screen,
    dialog: Option<Box<dyn Dialog>>,
    dropped: dialogs::Dropped,
    help: Help,
    interpreter: Translator,
    title: String,
    /// Of a published game, whose window is called nothing else.
    own_title: Option<String>,
    is_quitting: bool,
}

impl Editor {
    /// Starts to load in the background.
    pub fn new(context: &Context, Opening { pack, battle, home }: Opening) -> Self {
        theme::install(context);
        let settings = home.as_deref().map(Settings::read).unwrap_or_default();
        let screen = Screen::Start(StartPage::new(context, home.clone()));
        let written = settings.clone();
        let mut editor = Self {
            home,
            settings,
            written,
            screen,
            dialog: None,
            dropped: dialogs::Dropped::default(),
            help: Help::default(),
            interpreter: Translator::default(),
            title: String::new(),
            own_title: None,
            is_quitting: false,
        };
        if let Some(pack) = pack {
            editor.open(context, &pack, battle);
        }
        editor
    }

    /// Opens straight into play, with no authoring panels. `wanted` is a scenario, a campaign, a save or a pack.
    pub fn playing(context: &Context, Opening { pack, battle, home }: Opening, wanted: Option<&str>) -> Self {
        let mut editor = Self::new(context, Opening { home, ..Opening::default() });
        editor.open_to_play(context, wanted.or(battle.scenario.as_deref()), pack, battle.seed);
        editor.bench().into_iter().for_each(|bench| bench.pages.has_editor = false);
        editor
    }

    /// Opens a published game, which is the last of these packs.
    pub fn published(context: &Context, home: Option<PathBuf>, mut packs: Vec<String>, title: String) -> Self {
        let mut editor = Self::new(context, Opening { home, ..Opening::default() });
        let pack = packs.pop().unwrap_or_default();
        editor.settings.remember_bases(Path::new(&pack), &packs);
        editor.open_to_play(context, None, Some(pack), None);
        editor.bench().into_iter().for_each(|bench| (bench.pages.has_editor, bench.pages.is_published) = (false, true));
        Self { own_title: Some(title), ..editor }
    }

    fn open_to_play(&mut self, context: &Context, wanted: Option<&str>, pack: Option<String>, seed: Option<String>) {
        if let Some(link) = wanted.filter(|wanted| is_link(wanted)) {
            return self.open(context, link, FirstBattle::default());
        }
        let (pack, request) = PlayRequest::of(wanted, pack, self.home.as_deref());
        self.open(context, &pack, FirstBattle { scenario: None, seed: seed.clone(), is_paused: true });
        if let Some(Workbench { pages, .. }) = self.bench() {
            (pages.is_shown, pages.request, pages.seed) = (true, request, seed);
        }
    }

    /// Tells battles in the language with this code, if one is given, now and in later runs.
    pub fn in_language(mut self, code: Option<String>) -> Self {
        self.settings.language = code.or(self.settings.language);
        self
    }

    fn bench(&mut self) -> Option<&mut Workbench> {
        if let Screen::Work(bench) = &mut self.screen { Some(bench) } else { None }
    }

    /// Settings are a convenience, so failing to write them stops nothing.
    fn remember(&mut self) {
        if let Some(bench) = self.bench().filter(|bench| bench.is_rearranged) {
            bench.is_rearranged = false;
            self.settings.layout = bench.dock.layout();
        }
        if let Screen::Work(bench) = &self.screen {
            bench.remember_place(&mut self.settings);
        }
        if let Some(home) = self.home.as_ref().filter(|_| self.settings != self.written) {
            let before = std::mem::replace(&mut self.written, self.settings.clone());
            if let Err(problem) = self.settings.write(&before, home) {
                eprintln!("warning: the editor's settings cannot be kept: {}", problem.message);
            }
        }
    }

    /// Beside the last of its packs that is here.
    fn open_recording(&mut self, context: &Context, path: PathBuf) {
        let pack = crate::replay::pack_for(&path, self.home.as_deref());
        self.open(context, &pack, FirstBattle { is_paused: true, ..FirstBattle::default() });
        self.bench().and_then(|bench| bench.perform(context, Command::Replay(path)));
    }

    fn open(&mut self, context: &Context, pack: &str, battle: FirstBattle) {
        if let Some(home) = self.home.as_ref().filter(|_| is_link(pack)) {
            return self.dialog = Some(Box::new(Invitation::new(context, pack, home, self.settings.workshop())));
        }
        if pack.to_lowercase().ends_with(".json") && !storage::is_folder(Path::new(pack)) {
            return self.open_recording(context, pack.into());
        }
        let mut setup = Setup { home: self.home.clone(), ..Setup::of(pack) };
        setup.packs.splice(0..0, self.settings.bases_of(setup.own.as_deref().unwrap_or(Path::new(pack))));
        if let Some(path) = setup.own.as_deref().or(Some(Path::new(pack)).filter(|path| storage::is_file(path))) {
            self.settings.remember(path);
        }
        match Workbench::open(context, setup, battle, &self.settings) {
            Ok(bench) => self.screen = Screen::Work(bench.into()),
            Err(cause) => eprintln!("error: `{pack}` cannot be opened, as no thread can be started: {cause}"),
        }
    }

    fn perform(&mut self, context: &Context, command: Command) {
        let has_unsaved = self.bench().is_some_and(|bench| !bench.session.state.unsaved().is_empty());
        match command {
            Command::Open(link) if is_link(&link) => self.open(context, &link, FirstBattle::default()),
            Command::Bases(pack, bases) => self.settings.remember_bases(&pack, &bases),
            Command::Open(_) | Command::OpenToPlay(_) | Command::Act(MenuAction::StartPage | MenuAction::Quit)
                if has_unsaved =>
            {
                self.dialog = Some(Box::new(Leave(Some(command))));
            }
            Command::Open(_) | Command::OpenToPlay(_) | Command::Act(MenuAction::StartPage | MenuAction::Quit) => {
                self.leave(context, command)
            }
            Command::Profile(name) => self.settings.profile = Some(name),
            Command::Prefer(preferences) => self.settings.play = preferences,
            Command::Leave(command) => self.leave(context, *command),
            Command::Adopt(folder) => self.adopt(context, folder),
            Command::Act(MenuAction::Open) => self.dialog = Some(Box::new(PathDialog::default())),
            Command::Act(MenuAction::Mods) => self.show_mods(context, &[]),
            Command::Install(files) => self.show_mods(context, &files),
            Command::Act(MenuAction::Share) => self.dialog = Some(Box::new(Share::default())),
            Command::Act(MenuAction::Publish) => self.dialog = Some(Box::new(Publish::default())),
            Command::Act(MenuAction::StoredFiles) => {
                self.dialog = Some(Box::new(dialogs::StoredFiles::new(&self.settings.workshop())));
            }
            Command::Act(MenuAction::OpenRecording) => self.dialog = Some(Box::new(dialogs::OpenRecording::default())),
            Command::Replay(path) if self.bench().is_none() => self.open_recording(context, path),
            Command::Act(MenuAction::Palette) => self.dialog = Some(Box::new(dialogs::Palette::default())),
            Command::Act(MenuAction::Theme(theme)) => self.settings.theme = theme,
            Command::Act(MenuAction::ShowIds) => self.settings.shows_ids ^= true,
            Command::Act(MenuAction::Manual) => {
                let page = self.bench().map_or("SUMMARY.md", |bench| bench.dock.stage().page());
                self.help.open(page);
            }
            Command::Read(page) => self.help.open(page),
            Command::Act(MenuAction::SafeColours) => self.settings.has_safe_colours ^= true,
            Command::Act(MenuAction::Language) => self.dialog = Some(Box::new(dialogs::LanguageDialog)),
            Command::Act(MenuAction::Import) => self.ask(Some(Question::Import(None))),
            Command::Act(MenuAction::Export) => self.dialog = Some(Box::new(dialogs::ExportDialog::default())),
            Command::Language(code) => self.settings.language = code,
            Command::Act(MenuAction::ZoomIn) => self.settings.zoom_by(1),
            Command::Act(MenuAction::ZoomOut) => self.settings.zoom_by(-1),
            Command::Act(MenuAction::ActualSize) => self.settings.zoom = 1.0,
            command => {
                let question = match (self.bench(), command) {
                    (Some(bench), command) => bench.perform(context, command),
                    (None, Command::Ask(question)) => Some(question),
                    (None, _) => None,
                };
                self.ask(question);
            }
        }
        context.request_repaint();
    }

    fn leave(&mut self, context: &Context, command: Command) {
        self.bench().into_iter().for_each(Workbench::finish_gesture);
        self.remember();
        match command {
            Command::Act(MenuAction::Quit) => {
                self.is_quitting = true;
                return context.send_viewport_cmd(ViewportCommand::Close);
            }
            // The old session ends before the next begins, since both may be of one folder.
            _ => self.screen = Screen::Start(StartPage::new(context, self.home.clone())),
        }
        match command {
            Command::Open(pack) => self.open(context, &pack, FirstBattle::default()),
            Command::OpenToPlay(wanted) => self.open_to_play(context, Some(&wanted), None, None),
            _ => {}
        }
    }

    fn adopt(&mut self, context: &Context, folder: PathBuf) {
        self.settings.workshop = folder.parent().map(Path::to_owned);
        self.settings.remember(&folder);
        match &mut self.screen {
            Screen::Work(bench) => {
                self.settings.remember_bases(&folder, &bench.session.state.setup.packs);
                bench.adopt(folder);
            }
            Screen::Start(_) => self.open(context, &folder.display().to_string(), FirstBattle::default()),
        }
    }

    fn show_mods(&mut self, context: &Context, files: &[PathBuf]) {
        if let Some(home) = &self.home {
            self.dialog = Some(Box::new(Mods::new(context, home, self.settings.workshop(), files)));
        }
    }

    fn ask(&mut self, question: Option<Question>) {
        let Some(question) = question else { return };
        let scope = if let Screen::Work(bench) = &self.screen { Some(bench.scope(&self.settings)) } else { None };
        self.dialog = Some(match question {
            Question::NewPack(pack_kind) => Box::new(NewPack::new(pack_kind, &self.settings.workshop())),
            Question::NewEntry(Some(kind)) if kind == CAMPAIGNS => Box::new(NewCampaign::default()),
            Question::NewEntry(kind) => Box::new(kind.map(NewEntry::of_kind).unwrap_or_default()),
            Question::Like(entry, follows) => {
                let title = scope.map(|scope| scope.title(&entry)).unwrap_or_default();
                Box::new(NewEntry::like(entry, &title, follows))
            }
            Question::NewMission(place) => Box::new(crate::painter::NewMap::for_mission(place)),
            Question::PictureOf(file) => Box::new(dialogs::PictureOf(file, Default::default())),
            Question::NewMap(map) => Box::new(crate::painter::NewMap::on(map)),
            Question::Name(purpose) => {
                let Some(scope) = scope else { return };
                Box::new(Naming::new(purpose, scope))
            }
            Question::Uses(uses, reason) => Box::new(Uses::new(reason, uses)),
            Question::Picture(field) => Box::new(PathDialog::picture(field)),
            Question::Import(file) => Box::new(dialogs::ImportDialog::new(file.as_deref())),
            Question::ModForImport(file) => Box::new(dialogs::ImportDialog::new(Some(&file))),
            Question::Conflict(path) => Box::new(Conflict(path)),
        });
    }

    fn draw(&mut self, ui: &mut Ui) -> Vec<Command> {
        let scope = if let Screen::Work(bench) = &self.screen { Some(bench.scope(&self.settings)) } else { None };
        let is_playing = matches!(&self.screen, Screen::Work(bench) if bench.pages.is_shown);
        let mut commands =
            if self.dialog.is_none() && !is_playing { MenuAction::pressed(ui.ctx(), scope) } else { Vec::new() };
        commands.extend(dialogs::storage_notice(ui, scope));
        if !is_playing {
            let stage = if let Screen::Work(bench) = &self.screen { Some(bench.dock.stage()) } else { None };
            commands.extend(menus(ui, scope, &self.settings, stage));
        }
        let is_dropped_on = self.dropped.receive(ui.ctx(), theme::Palette::of(ui));
        if self.dialog.is_none() && scope.is_none_or(|scope| scope.session.is_settled()) {
            commands.extend(self.dropped.open_next());
        }
        match self.dialog.as_mut().map(|dialog| dialogs::show(ui.ctx(), dialog.as_mut(), scope, is_dropped_on)) {
            Some(Verdict::Done(given)) => {
                self.dialog = None;
                commands.extend(given);
            }
            Some(Verdict::Cancelled) => {
                self.dialog = None;
                ui.ctx().request_repaint();
                match &mut self.screen {
                    Screen::Work(bench) => bench.let_go(),
                    Screen::Start(page) => page.read_again(ui.ctx()),
                }
            }
            Some(Verdict::Undecided) | None => {}
        }
        commands.extend(match &mut self.screen {
            Screen::Start(page) => CentralPanel::default().show(ui, |ui| page.show(ui, &self.settings.recent)).inner,
            Screen::Work(bench) => bench.show(ui, &self.settings),
        });
        self.help.show(ui.ctx());
        // A game has first call on the keys, and leaves a player only the commands that change no pack.
        if let Screen::Work(bench) = &self.screen
            && is_playing
            && self.dialog.is_none()
        {
            let is_allowed = |action: &MenuAction| {
                play::ACTIONS.contains(action) || (*action == MenuAction::PlayPages && bench.pages.has_editor)
            };
            let pressed = MenuAction::pressed(ui.ctx(), Some(bench.scope(&self.settings))).into_iter();
            commands.extend(pressed.filter(|command| matches!(command, Command::Act(action) if is_allowed(action))));
        }
        commands
    }
}

impl eframe::App for Editor {
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        context.set_theme(self.settings.theme);
        context.set_zoom_factor(self.settings.zoom);
        if let Some(dialog) = self.bench().and_then(|bench| bench.receive(context)) {
            self.dialog = Some(dialog);
        }
        let state = if let Screen::Work(bench) = &self.screen { Some(&bench.session.state) } else { None };
        self.interpreter.follow(context, state, self.settings.language.as_ref());
        let title = self
            .bench()
            .and_then(|bench| bench.name())
            .map_or("Sandtable".into(), |name| format!("{name} - Sandtable"));
        let title = self.own_title.clone().unwrap_or(title);
        if title != self.title {
            self.title.clone_from(&title);
            context.send_viewport_cmd(ViewportCommand::Title(title));
        }
        if context.input(|input| input.viewport().close_requested()) && !self.is_quitting {
            self.perform(context, MenuAction::Quit.into());
            if !self.is_quitting {
                context.send_viewport_cmd(ViewportCommand::CancelClose);
            }
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        for command in self.draw(ui) {
            self.perform(ui.ctx(), command);
        }
        let question = self.bench().and_then(|bench| bench.watch_gesture(ui.ctx()));
        self.ask(question);
        host::set_busy(self.bench().is_some_and(|bench| bench.session.is_changing()));
        if !ui.input(|input| input.pointer.any_down()) {
            self.remember();
        }
    }

    /// The settings hold all that is worth keeping.
    fn persist_egui_memory(&self) -> bool {
        false
    }
}
