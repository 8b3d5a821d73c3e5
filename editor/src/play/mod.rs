//! Playing, with no authoring panels: the pages that lead to a game, and the game itself.

mod bar;
mod campaign;
mod game;
mod handbook;
mod home;
mod keys;
mod library;
mod request;
mod saves;
mod skirmish;
mod telling;

use ::game::Game;
use ::game::campaign::Stage;
use authoring::Setup;
use eframe::egui::{CentralPanel, Context, Frame, Panel, ScrollArea, Ui, UiBuilder, vec2};

pub use self::game::GameScreen;
use self::handbook::Handbook;
use self::library::Library;
pub use self::request::PlayRequest;
use self::saves::Saves;
use self::skirmish::SkirmishPage;
use crate::board::{Board, Previews};
use crate::command::{Command, MenuAction};
use crate::panels::{self, LogPanel};
use crate::replay::Replay;
use crate::scope::{Scope, bare};
use crate::session::{Launch, PlayerRequest, State};
use crate::sound::Music;
use crate::theme::{GAP, PAGE_WIDTH, Palette};

/// The named commands that a player has too.
pub const ACTIONS: [MenuAction; 10] = {
    use MenuAction::*;
    [Quit, PlayOrPause, Step, Faster, Slower, FollowForces, WholeMap, ZoomIn, ZoomOut, ActualSize]
};

#[derive(Default)]
enum Page {
    #[default]
    Home,
    Skirmish,
    Campaign(campaign::Opening),
}

pub struct Pages {
    /// Whether they have the window.
    pub is_shown: bool,
    /// Whether there are authoring panels to go back to.
    pub has_editor: bool,
    /// Whether this is one game's own site, which offers no other.
    pub is_published: bool,
    /// What the command line asked for, until the packs have been read.
    pub request: Option<PlayRequest>,
    /// The command line's, for a campaign.
    pub seed: Option<String>,
    page: Page,
    /// The battle that has just ended, while it is watched again.
    replay: Option<Replay>,
    library: Library,
    saves: Saves,
    skirmish: SkirmishPage,
    handbook: Handbook,
    previews: Previews,
    log: LogPanel,
    pub music: Music,
}

impl Pages {
    pub fn new(context: &Context, setup: &Setup) -> Self {
        Self {
            is_shown: false,
            has_editor: true,
            is_published: false,
            request: None,
            seed: None,
            page: Page::default(),
            replay: None,
            library: Library::new(context, setup.home.clone()),
            saves: Saves::default(),
            skirmish: SkirmishPage::default(),
            handbook: Handbook::default(),
            previews: Previews::default(),
            log: LogPanel::default(),
            music: Music::default(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>, game: &mut GameScreen, board: &mut Board) -> Vec<Command> {
        self.saves.follow(scope);
        let (state, mut commands) = (scope.state, Vec::new());
        if let Some(request) = self.request.take_if(|_| state.snapshot.is_some()) {
            commands.extend(self.grant(scope, request));
        }
        if state.is_launched {
            self.page = Page::Home;
        }
        let (theme, palette) = (scope.theme(), Palette::of(ui));
        self.music.follow(ui, scope, if state.sitting.is_some() { &theme.battle_music } else { &theme.music }.as_ref());
        let fill = theme.colour.map_or(palette.panel, |colour| palette.tinted(palette.adopt(colour.rgb()), 0.25));
        let frame = Frame::NONE.fill(fill).inner_margin(vec2(GAP, GAP / 2.0));
        Panel::top("player's bar")
            .frame(frame)
            .show(ui, |ui| ui.horizontal_wrapped(|ui| commands.extend(self.bar(ui, scope))));
        commands.extend(self.saves.dialog(ui));
        self.handbook.show(ui, scope);
        let frame = Frame::NONE.fill(Palette::of(ui).panel);
        CentralPanel::default().frame(frame).show(ui, |ui| match &mut self.page {
            _ if self.replay.is_some() => commands.extend(self.watch(ui, scope)),
            _ if is_under_way(state) => commands.extend(ongoing(ui, scope, game, board, false)),
            _ if state.is_launched => {
                Panel::right("story").exact_size(360.0).show(ui, |ui| self.log.show_to_player(ui, &scope.session.log));
                drop(panels::battle(ui, scope, board));
            }
            Page::Home => commands.extend(centred(ui, |ui| self.home(ui, scope))),
            Page::Campaign(opening) => {
                let is_begun = self.saves.progress_in(&opening.id).is_some();
                let launch = centred(ui, |ui| opening.show(ui, scope, is_begun));
                commands.extend(launch.map(|launch| self.launch(launch)));
            }
            Page::Skirmish => {
                let (started, given) = self.skirmish.show(ui, scope, (!self.is_published).then_some(&mut self.library));
                commands.extend(given);
                commands.extend(started.map(|skirmish| self.launch(Launch::Skirmish(skirmish.into()))));
            }
        });
        commands
    }

    /// A player has no inspector, so of the replay's commands only "Play from here" counts.
    fn watch(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Option<Command> {
        let launch = |command| if let Command::Play(launch) = command { Some(launch) } else { None };
        let launch = self.replay.as_mut()?.show(ui, scope).into_iter().find_map(launch);
        self.replay.take_if(|replay| launch.is_some() || replay.is_closed());
        Some(self.launch(launch?))
    }

    fn launch(&self, launch: Launch) -> Command {
        Command::Move(PlayerRequest::Launch(launch, self.saves.profile.clone()))
    }

    /// A campaign goes on from where the profile left it, or else asks how to begin.
    fn grant(&mut self, scope: Scope<'_>, request: PlayRequest) -> Option<Command> {
        let campaigns = scope.snapshot()?.game().map(Game::campaigns).unwrap_or_default();
        let named = |id: &str| campaigns.iter().rfind(|campaign| *campaign == id || bare(campaign) == id);
        let campaign = match request {
            PlayRequest::Saved(path) => return Some(self.launch(Launch::Save(path))),
            PlayRequest::Named(id) if named(&id).is_none() => return Some(self.launch(Launch::Scenario(id))),
            PlayRequest::Named(id) | PlayRequest::Pack(id) => named(&id)?,
        };
        self.page = Page::Campaign(campaign::Opening::of(scope, campaign, self.seed.clone()));
        Some(self.launch(Launch::Save(self.saves.progress_in(campaign)?)))
    }
}

/// Whether a person has a battle to fight, or a campaign's page to read.
pub fn is_under_way(state: &State) -> bool {
    state.sitting.is_some() || state.campaign.as_ref().is_some_and(|campaign| campaign.stage != Stage::Battle)
}

/// That battle or that page, in the whole window or in the editor's Battle panel.
pub fn ongoing(
    ui: &mut Ui,
    scope: Scope<'_>,
    game: &mut GameScreen,
    board: &mut Board,
    is_docked: bool,
) -> Vec<Command> {
    match &scope.state.campaign {
        Some(view) if scope.state.sitting.is_none() => campaign::show(ui, scope, view).into_iter().collect(),
        _ => game.show(ui, scope, board, is_docked),
    }
}

/// A page of a readable width, in the middle of the window.
fn centred<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let page = |ui: &mut Ui| {
        let whole = ui.available_rect_before_wrap();
        let page = whole.shrink2(vec2(((whole.width() - PAGE_WIDTH) / 2.0).max(GAP), 0.0));
        let spaced = |ui: &mut Ui| {
            ui.add_space(1.5 * GAP);
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            contents(ui)
        };
        ui.scope_builder(UiBuilder::new().max_rect(page), spaced).inner
    };
    ScrollArea::vertical().auto_shrink(false).show(ui, page).inner
}
