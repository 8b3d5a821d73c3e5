//! Playing, with no authoring panels: the pages that lead to a game, and the game itself.

mod campaign;
mod game;
mod home;
mod library;
mod saves;
mod skirmish;
mod wish;

use eframe::egui::{
    Align, CentralPanel, Context, Frame, Key, Layout, Modifiers, Panel, ScrollArea, Ui, UiBuilder, vec2,
};
use sandtable::Game;
use sandtable::campaign::{Stage, Step};
use sandtable::unstable::authoring::{EntryId, Listed, Setup};

pub use self::game::GameScreen;
use self::library::Library;
use self::saves::Saves;
use self::skirmish::SkirmishPage;
pub use self::wish::Wish;
use crate::board::Board;
use crate::command::{Action, Command};
use crate::form::from_right;
use crate::panels::{self, Panels};
use crate::scope::{Scope, bare};
use crate::session::{Launch, Move, Stance, State};
use crate::theme::{GAP, Palette};
use crate::widgets::tag;
use crate::words::tr;

/// The named commands that a player has too.
pub const ACTIONS: [Action; 10] = {
    use Action::*;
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
    /// What the command line asked for, until the packs have been read.
    pub wish: Option<Wish>,
    /// The command line's, for a campaign.
    pub seed: Option<String>,
    page: Page,
    library: Library,
    saves: Saves,
    skirmish: SkirmishPage,
}

impl Pages {
    pub fn new(context: &Context, setup: &Setup) -> Self {
        Self {
            is_shown: false,
            has_editor: true,
            wish: None,
            seed: None,
            page: Page::default(),
            library: Library::new(context, setup.home.clone()),
            saves: Saves::default(),
            skirmish: SkirmishPage::default(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>, panels: &mut Panels) -> Vec<Command> {
        self.saves.follow(scope);
        let (state, mut commands) = (scope.state, Vec::new());
        if let Some(wish) = self.wish.take_if(|_| state.snapshot.is_some()) {
            commands.extend(self.grant(scope, wish));
        }
        if state.is_launched && matches!(self.page, Page::Campaign(_)) {
            self.page = Page::Home;
        }
        let frame = Frame::NONE.fill(Palette::of(ui).panel).inner_margin(vec2(GAP, GAP / 2.0));
        Panel::top("player's bar").frame(frame).show(ui, |ui| ui.horizontal(|ui| commands.extend(self.bar(ui, scope))));
        commands.extend(self.saves.dialog(ui));
        let frame = Frame::NONE.fill(Palette::of(ui).panel);
        CentralPanel::default().frame(frame).show(ui, |ui| match &mut self.page {
            _ if is_under_way(state) => commands.extend(ongoing(ui, scope, &mut panels.game, &mut panels.board, false)),
            _ if state.is_launched => {
                Panel::right("story").exact_size(360.0).show(ui, |ui| panels.log.show(ui, &scope.session.log));
                drop(panels::battle(ui, scope, &mut panels.board));
            }
            Page::Home => commands.extend(centred(ui, |ui| self.home(ui, scope))),
            Page::Campaign(opening) => {
                let is_begun = self.saves.progress_in(&opening.id).is_some();
                let launch = centred(ui, |ui| opening.show(ui, scope, is_begun));
                commands.extend(launch.map(|launch| self.launch(launch)));
            }
            Page::Skirmish => {
                let (started, given) = self.skirmish.show(ui, scope, &mut self.library);
                commands.extend(given);
                commands.extend(started.map(|skirmish| self.launch(Launch::Skirmish(skirmish.into()))));
            }
        });
        commands
    }

    fn launch(&self, launch: Launch) -> Command {
        Command::Move(Move::Launch(launch, self.saves.profile.clone()))
    }

    /// A campaign goes on from where the profile left it, or else asks how to begin.
    fn grant(&mut self, scope: Scope<'_>, wish: Wish) -> Option<Command> {
        let id = match wish {
            Wish::Saved(path) => return Some(self.launch(Launch::Save(path))),
            Wish::Named(id) => id,
        };
        let campaigns = scope.snapshot()?.game().map(Game::campaigns).unwrap_or_default();
        let Some(campaign) = campaigns.iter().rfind(|own| **own == id || bare(own) == id) else {
            return Some(self.launch(Launch::Scenario(id)));
        };
        self.page = Page::Campaign(campaign::Opening::of(scope, campaign, self.seed.clone()));
        Some(self.launch(Launch::Save(self.saves.progress_in(campaign)?)))
    }

    fn bar(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        let (state, palette, mut commands) = (scope.state, Palette::of(ui), Vec::new());
        let is_in_game = state.is_launched || state.sitting.is_some();
        if is_in_game {
            let leave = ui.button(tr("Leave game")).on_hover_text(tr("It is saved, and Continue brings it back"));
            commands.extend(leave.clicked().then_some(Command::Move(Move::Leave)));
            let is_on = state.sitting.as_ref().map_or(state.campaign.is_some(), |own| own.stance != Stance::Over);
            let can_save = is_on && self.saves.profile.is_some();
            let save = ui.add_enabled(can_save, eframe::egui::Button::new(tr("Save…"))).on_hover_text("Ctrl+S");
            if save.clicked() || (can_save && game::presses(ui, Modifiers::COMMAND, Key::S) > 0) {
                self.saves.ask_for_name(scope);
            }
            if state.campaign.as_ref().is_some_and(|campaign| campaign.stage == Stage::Battle) {
                ui.menu_button(tr("Give up…"), |ui| {
                    let again = ui.button(tr("Go back to this mission's briefing")).clicked();
                    commands.extend(again.then_some(Command::Move(Move::Step(Step::Retry))));
                });
            }
            let is_fought = state.can_advance() && state.campaign.as_ref().is_none_or(|own| own.stage == Stage::Battle);
            commands.extend(is_fought.then(|| Action::PlayOrPause.button(ui, scope)).flatten());
        } else if !matches!(self.page, Page::Home)
            && (ui.button(tr("Back")).clicked() || game::presses(ui, Modifiers::ALT, Key::ArrowLeft) > 0)
        {
            self.page = Page::Home;
        }
        from_right(ui, |ui| {
            if self.has_editor {
                let back =
                    ui.button(tr("Open the editor")).on_hover_text(tr("A game goes on there, and takes your edits"));
                commands.extend(back.clicked().then_some(Action::PlayPages.into()));
            }
            ui.menu_button(tr("View"), |ui| commands.extend(panels::view_menu(ui, scope)));
            if is_in_game {
                let (size, layout) =
                    (vec2(15.0 * GAP, ui.spacing().interact_size.y), Layout::left_to_right(Align::Center));
                commands.extend(ui.allocate_ui_with_layout(size, layout, |ui| panels::speed(ui, state)).inner);
            }
            let news = match (&state.refusal, &state.edited_at) {
                _ if state.is_broken() => {
                    Some((tr("The mod's files have errors, so the game goes on as it was."), palette.warning))
                }
                (Some(_), _) => Some((tr("The mod has changed in a way that this game cannot take."), palette.warning)),
                (_, Some(_)) => Some((tr("The mod has changed, and this game has taken the change."), palette.good)),
                _ => None,
            };
            news.filter(|_| is_in_game).map(|(words, colour)| tag(ui, &words, colour));
        });
        commands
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

fn name_of(listed: &Listed) -> String {
    let mut letters = listed.name.chars();
    tr(&letters.next().map(|first| first.to_uppercase().chain(letters).collect::<String>()).unwrap_or_default())
}

fn entry_name(scope: Scope<'_>, kind: &str, id: &str) -> Option<String> {
    scope.listed(&EntryId::new(kind, id)).map(name_of)
}

/// A text of an entry's, unless it is empty.
fn entry_text(scope: Scope<'_>, entry: &EntryId, keys: &[&str]) -> Option<String> {
    let value = scope.snapshot()?.value(entry, &entry.field(keys).keys)?;
    Some(value.as_str()?.trim().to_owned()).filter(|text| !text.is_empty())
}

/// A page of a readable width, in the middle of the window.
fn centred<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let page = |ui: &mut Ui| {
        let whole = ui.available_rect_before_wrap();
        let page = whole.shrink2(vec2(((whole.width() - crate::theme::PAGE_WIDTH) / 2.0).max(GAP), 0.0));
        let spaced = |ui: &mut Ui| {
            ui.add_space(3.0 * GAP);
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            contents(ui)
        };
        ui.scope_builder(UiBuilder::new().max_rect(page), spaced).inner
    };
    ScrollArea::vertical().auto_shrink(false).show(ui, page).inner
}
