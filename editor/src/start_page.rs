//! What the window shows when no pack is open.

use std::path::{Path, PathBuf};

use authoring::{AvailablePack, Setup, game_engines, shelf};
use eframe::egui::{Context, RichText, ScrollArea, Ui, UiBuilder, vec2};

use crate::background::BackgroundTask;
use crate::command::{Command, MenuAction, NewPackKind, Question};
use crate::form::from_right;
use crate::theme::{GAP, PAGE_WIDTH, Palette, TITLE_FONT};
use crate::widgets::{ListRow, card, heading, main_button};

pub struct StartPage {
    home: Option<PathBuf>,
    reading: BackgroundTask<Vec<AvailablePack>>,
    available: Vec<AvailablePack>,
}

impl StartPage {
    pub fn new(context: &Context, home: Option<PathBuf>) -> Self {
        let folder = home.clone();
        Self { home, reading: BackgroundTask::start(context, move || shelf(folder.as_deref())), available: Vec::new() }
    }

    /// For when packs may have been installed or removed.
    pub fn read_again(&mut self, context: &Context) {
        self.reading = Self::new(context, self.home.clone()).reading;
    }

    pub fn show(&mut self, ui: &mut Ui, recent: &[PathBuf]) -> Vec<Command> {
        if let Some(available) = self.reading.take() {
            self.available = available;
        }
        let mut commands = Vec::new();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let whole = ui.available_rect_before_wrap();
            let page = whole.shrink2(vec2(((whole.width() - PAGE_WIDTH) / 2.0).max(GAP), 0.0));
            ui.scope_builder(UiBuilder::new().max_rect(page), |ui| {
                ui.add_space((whole.height() / 12.0).min(10.0 * GAP));
                ui.spacing_mut().item_spacing = vec2(2.0 * GAP, GAP);
                ui.label(RichText::new("Sandtable").font(TITLE_FONT).strong());
                ui.weak(
                    "Pick a game. Play it or watch it, change anything in it, and see the battle change as you do.",
                );
                ui.add_space(2.0 * GAP);
                ui.columns_const(|[games, own]| {
                    commands.extend(self.games(games));
                    commands.extend(own_packs(own, recent));
                    commands.extend(self.mods(own));
                });
            });
        });
        commands
    }

    fn games(&self, ui: &mut Ui) -> Vec<Command> {
        heading(ui, "Games");
        self.available
            .iter()
            .filter(|pack| pack.is_game)
            .filter_map(|game| card(ui, |ui| self.game(ui, game)))
            .collect()
    }

    fn game(&self, ui: &mut Ui, AvailablePack { id, name, description, .. }: &AvailablePack) -> Option<Command> {
        heading(ui, name);
        ui.label(description);
        let buttons = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            let mods = ui.add(main_button(ui, "Make a mod")).accessible_name(format!("Make a mod of {name}")).clicked();
            let plays = ui.button("Play").accessible_name(format!("Play {name}")).clicked();
            let watches = ui.button("Watch and look inside").accessible_name(format!("Watch {name}")).clicked();
            let setup = Setup { packs: vec![id.clone()], own: None, home: self.home.clone() };
            let ask = || Command::Ask(Question::NewPack(NewPackKind::Mod(setup, name.clone())));
            mods.then(ask)
                .or(plays.then(|| Command::OpenToPlay(id.clone())))
                .or(watches.then(|| Command::Open(id.clone())))
        };
        ui.horizontal(buttons).inner
    }

    fn mods(&self, ui: &mut Ui) -> Option<Command> {
        let mut mods = self.available.iter().filter(|pack| !pack.is_game).peekable();
        mods.peek()?;
        ui.add_space(GAP);
        let title = |ui: &mut Ui| {
            heading(ui, "Mods to play");
            from_right(ui, |ui| ui.button("Install and choose mods…").clicked())
        };
        let manages = ui.horizontal(title).inner.then_some(MenuAction::Mods.into());
        mods.map(|pack| ui.horizontal(|ui| from_right(ui, |ui| mod_row(ui, pack))).inner).fold(manages, Option::or)
    }
}

fn mod_row(ui: &mut Ui, AvailablePack { id, name, description, .. }: &AvailablePack) -> Option<Command> {
    ui.spacing_mut().item_spacing.x = GAP / 2.0;
    let watches = ui.button("Look inside").accessible_name(format!("Watch {name}")).clicked();
    let plays = ui.button("Play").accessible_name(format!("Play {name}")).clicked();
    let row = ListRow { name, note: description, ..ListRow::default() }.show(ui).on_hover_text(description);
    (plays || row.clicked()).then(|| Command::OpenToPlay(id.clone())).or(watches.then(|| Command::Open(id.clone())))
}

fn own_packs(ui: &mut Ui, recent: &[PathBuf]) -> Vec<Command> {
    heading(ui, "Your own");
    let mut commands = Vec::new();
    card(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            commands.extend(ui.button("Open a folder or zip…").clicked().then_some(MenuAction::Open.into()));
            for engine in game_engines().into_iter().filter(|engine| ui.button(format!("New {engine} game…")).clicked())
            {
                commands.push(Command::Ask(Question::NewPack(NewPackKind::Game(engine))));
            }
        });
        if recent.is_empty() {
            ui.weak("The packs that you make or open are listed here.");
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        commands.extend(recent.iter().filter_map(|pack| recent_pack(ui, pack)));
    });
    commands
}

fn recent_pack(ui: &mut Ui, pack: &Path) -> Option<Command> {
    let (name, note) = (pack.file_name()?.to_string_lossy(), pack.parent()?.to_string_lossy());
    let row = ListRow { name: &name, note: &note, colour: Some(Palette::of(ui).info), ..ListRow::default() };
    row.show(ui).clicked().then(|| Command::Open(pack.display().to_string()))
}
