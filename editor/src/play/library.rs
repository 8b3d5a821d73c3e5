//! Choosing the game, its mods and its language.

use crate::words::tr_of;
use battle::locale::MANIFEST;
use std::path::PathBuf;

use authoring::{AvailablePack, Setup, shelf};
use eframe::egui::{Button, Checkbox, Context, Ui};

use crate::background::BackgroundTask;
use crate::command::Command;
use crate::dialogs::{choose_language, languages};
use crate::scope::Scope;
use crate::theme::Palette;
use crate::words::tr;

/// The bundled and installed packs.
pub struct Library {
    reading: BackgroundTask<Vec<AvailablePack>>,
    available: Vec<AvailablePack>,
}

impl Library {
    pub fn new(context: &Context, home: Option<PathBuf>) -> Self {
        Self { reading: BackgroundTask::start(context, move || shelf(home.as_deref())), available: Vec::new() }
    }

    /// The games that a pack is a mod of, directly or not.
    fn games_under<'a>(&'a self, pack: &'a AvailablePack) -> Vec<&'a AvailablePack> {
        let mut found = vec![pack];
        for place in 0..self.available.len() {
            let Some(chosen) = found.get(place).copied() else { break };
            let is_new = |other: &&AvailablePack| {
                chosen.depends.contains(&other.id) && found.iter().all(|known| known.id != other.id)
            };
            found.extend(self.available.iter().filter(is_new).collect::<Vec<_>>());
        }
        found.retain(|pack| pack.is_game);
        found
    }

    /// A folder that is being edited stays open, and so does its game.
    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Option<Command> {
        self.available = self.reading.take().unwrap_or(std::mem::take(&mut self.available));
        let (setup, loaded) = (&scope.state.setup, scope.snapshot()?.packs());
        let is_loaded = |pack: &AvailablePack| loaded.iter().any(|other| other.id == pack.id);
        let mut packs = None;
        ui.horizontal_wrapped(|ui| {
            ui.label(tr("Game"));
            for game in self.available.iter().filter(|pack| pack.is_game && (setup.own.is_none() || is_loaded(pack))) {
                let button = ui.add(Button::new(tr_of(MANIFEST, &game.id, &game.name)).selected(is_loaded(game)));
                if button.on_hover_text(tr_of(MANIFEST, &game.id, &game.description)).clicked() && !is_loaded(game) {
                    packs = Some(vec![game.id.clone()]);
                }
            }
        });
        ui.horizontal_wrapped(|ui| {
            ui.label(tr("Mods"));
            let suits = |pack: &&AvailablePack| !pack.is_game && self.games_under(pack).into_iter().any(is_loaded);
            let mut mods = self.available.iter().filter(suits).peekable();
            let others = loaded
                .iter()
                .filter(|other| other.location.is_some() && self.available.iter().all(|pack| pack.id != other.id));
            let others: Vec<_> = others.collect();
            if mods.peek().is_none() && others.is_empty() {
                ui.weak(tr("None is installed for this game."));
            }
            others.into_iter().for_each(|pack| {
                drop(ui.add_enabled(false, Checkbox::new(&mut true, tr_of(MANIFEST, &pack.id, &pack.name))))
            });
            for pack in mods {
                let (mut is_on, is_named) = (is_loaded(pack), setup.packs.contains(&pack.id));
                let tick = ui
                    .add_enabled(is_named || !is_on, Checkbox::new(&mut is_on, tr_of(MANIFEST, &pack.id, &pack.name)));
                if tick.on_hover_text(tr_of(MANIFEST, &pack.id, &pack.description)).changed() {
                    let games =
                        self.games_under(pack).into_iter().map(|game| &game.id).filter(|id| !setup.packs.contains(id));
                    let kept = setup.packs.iter().filter(|id| **id != pack.id);
                    packs = Some(games.chain(kept).chain(is_on.then_some(&pack.id)).cloned().collect());
                }
            }
        });
        let language = language(ui, scope);
        let errors = scope.state.problems().filter(|(problem, _)| problem.is_error() && scope.state.is_broken());
        for (problem, _) in errors.take(3) {
            let place =
                problem.place.as_ref().map(|place| format!("{}:{}: ", scope.short_name(place.file()), place.line()));
            ui.colored_label(Palette::of(ui).error, format!("{}{}", place.unwrap_or_default(), problem.message));
        }
        packs.map(|packs| Command::Reopen(Setup { packs, ..setup.clone() })).or(language)
    }
}

/// Only where the packs have a translation.
fn language(ui: &mut Ui, scope: Scope<'_>) -> Option<Command> {
    let row = |ui: &mut Ui| {
        ui.label(tr("Language"));
        choose_language(ui, scope)
    };
    (!languages(scope).is_empty()).then(|| ui.horizontal_wrapped(row).inner)?
}
