//! Playing, with no authoring panels: the pages that lead to a game, and the game itself.

mod game;
mod home;
mod library;
mod saves;
mod skirmish;
mod wish;

use eframe::egui::{CentralPanel, Context, Frame, Key, Modifiers, Panel, ScrollArea, Ui, UiBuilder, vec2};
use sandtable::unstable::authoring::Setup;

pub use self::game::GameScreen;
use self::library::Library;
use self::saves::Saves;
use self::skirmish::SkirmishPage;
pub use self::wish::Wish;
use crate::command::{Action, Command};
use crate::form::from_right;
use crate::panels::{self, Panels};
use crate::scope::Scope;
use crate::session::{Launch, Move, Stance};
use crate::theme::{GAP, Palette};
use crate::widgets::{main_button, tag};
use crate::words::tr;

/// The named commands that a player has too.
pub const ACTIONS: [Action; 10] = {
    use Action::*;
    [Quit, PlayOrPause, Step, Faster, Slower, FollowForces, WholeMap, ZoomIn, ZoomOut, ActualSize]
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Home,
    Skirmish,
}

pub struct Pages {
    /// Whether they have the window.
    pub is_shown: bool,
    /// Whether there are authoring panels to go back to.
    pub has_editor: bool,
    /// What the command line asked for, until the packs have been read.
    pub wish: Option<Wish>,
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
            page: Page::default(),
            library: Library::new(context, setup.home.clone()),
            saves: Saves::default(),
            skirmish: SkirmishPage::default(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>, panels: &mut Panels) -> Vec<Command> {
        self.saves.follow(scope);
        let (state, mut commands) = (scope.state, Vec::new());
        let launch = self.wish.take_if(|_| state.snapshot.is_some()).map(|wish| wish.launch(scope));
        commands.extend(launch.map(|launch| self.launch(launch)));
        let frame = Frame::NONE.fill(Palette::of(ui).panel).inner_margin(vec2(GAP, GAP / 2.0));
        Panel::top("player's bar").frame(frame).show(ui, |ui| ui.horizontal(|ui| commands.extend(self.bar(ui, scope))));
        commands.extend(self.saves.dialog(ui));
        let frame = Frame::NONE.fill(Palette::of(ui).panel);
        CentralPanel::default().frame(frame).show(ui, |ui| match self.page {
            _ if state.sitting.is_some() => {
                let mut way_on = None;
                let given = panels.game.show(ui, scope, &mut panels.board, false, |ui| way_on = ways_on(ui, scope));
                commands.extend(given.into_iter().chain(way_on));
            }
            _ if state.is_launched => {
                Panel::right("story").exact_size(360.0).show(ui, |ui| panels.log.show(ui, &scope.session.log));
                drop(panels::battle(ui, scope, &mut panels.board));
            }
            Page::Home => commands.extend(centred(ui, |ui| self.home(ui, scope))),
            Page::Skirmish => {
                let (started, given) = self.skirmish.show(ui, scope, &mut self.library);
                commands.extend(given);
                commands.extend(started.map(|skirmish| self.launch(Launch::Skirmish(skirmish.into()))));
            }
        });
        commands
    }

    fn launch(&self, launch: Launch) -> Command {
        Command::Move(Move::Launch(launch, self.saves.folder()))
    }

    fn bar(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        let (state, palette, mut commands) = (scope.state, Palette::of(ui), Vec::new());
        let is_in_game = state.is_launched || state.sitting.is_some();
        if is_in_game {
            let leave = ui.button(tr("Leave game")).on_hover_text(tr("It is saved, and Continue brings it back"));
            commands.extend(leave.clicked().then_some(Command::Move(Move::Leave)));
            let can_save =
                state.sitting.as_ref().is_some_and(|own| own.stance != Stance::Over) && self.saves.folder().is_some();
            let save = ui.add_enabled(can_save, eframe::egui::Button::new(tr("Save…"))).on_hover_text("Ctrl+S");
            if save.clicked() || (can_save && game::presses(ui, Modifiers::COMMAND, Key::S) > 0) {
                self.saves.ask_for_name(scope);
            }
            commands.extend(state.can_advance().then(|| Action::PlayOrPause.button(ui, scope)).flatten());
        } else if self.page != Page::Home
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
            commands.extend(is_in_game.then(|| panels::speed(ui, state)).flatten());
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

/// The buttons under a result.
fn ways_on(ui: &mut Ui, _: Scope<'_>) -> Option<Command> {
    let leaves = ui.add(main_button(ui, tr("Done"))).clicked();
    let again = ui.button(tr("Play again")).clicked();
    leaves.then_some(Command::Move(Move::Leave)).or(again.then_some(Action::Restart.into()))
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
