//! The Replay panel: opens or makes a recording, shows it, and hands any moment of it over to be played.

mod open_replay;
mod transport;
mod viewer;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use authoring::shelf;
use content::diagnostic::{Diagnostic, Outcome};
use eframe::egui::{Align, Button, Context, Frame, Label, Layout, Panel, Popup, RichText, ScrollArea, Ui, vec2};
use game::{Battle, Game, Recording};
use platform::clock::SystemTime;
use platform::storage;

use self::open_replay::OpenReplay;
use self::viewer::Viewer;
use crate::background::BackgroundTask;
use crate::board::Previews;
use crate::command::{Command, MenuAction};
use crate::form::from_right;
use crate::scope::{Scope, bare};
use crate::session::preview::Preview;
use crate::session::{Launch, Scene};
use crate::theme::{GAP, PAGE_WIDTH, Palette};
use crate::widgets::{heading, main_button};
use crate::words::tr;

/// In the data folder.
const FOLDER: &str = "recordings";
const MOST_LISTED: usize = 30;

#[derive(Default)]
pub struct Replay {
    viewer: Option<Viewer>,
    /// The file that it came from or has been saved to.
    file: Option<PathBuf>,
    loading: BackgroundTask<Outcome<OpenReplay>>,
    saving: BackgroundTask<Outcome<PathBuf>>,
    /// With the sides that people are to play.
    resuming: BackgroundTask<(Outcome<Battle>, Vec<usize>)>,
    trouble: Option<Box<Diagnostic>>,
    /// The sides of a battle that could not be moved to the open packs.
    stranded: Option<Vec<usize>>,
    /// The saved recordings, the latest first, once they have been looked for.
    shelf: Option<Vec<(SystemTime, PathBuf)>>,
    previews: Previews,
}

fn folder(scope: Scope<'_>) -> Option<PathBuf> {
    Some(scope.state.setup.home.as_ref()?.join(FOLDER))
}

fn recordings_in(folder: &Path) -> Vec<(SystemTime, PathBuf)> {
    let files = storage::entries(folder);
    let mut dated: Vec<_> = files.filter_map(|file| Some((storage::modified(&file)?, file))).collect();
    dated.retain(|(_, path)| path.extension().is_some_and(|ending| ending == "json"));
    dated.sort();
    dated.into_iter().rev().take(MOST_LISTED).collect()
}

/// The id of the pack to watch a recording beside: the last of its own that is here, or else any.
pub fn pack_for(recording: &Path, home: Option<&Path>) -> String {
    let (recording, here) = (Recording::read(recording).ok(), shelf(home));
    let last_pack = recording.iter().flat_map(Recording::packs).rev().find(|id| here.iter().any(|pack| pack.id == *id));
    last_pack.or(here.first().map(|pack| pack.id.as_str())).unwrap_or_default().to_owned()
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

impl Replay {
    pub fn open(&mut self, context: &Context, path: PathBuf) {
        let file = Some(path.clone());
        *self =
            Self { file, loading: BackgroundTask::start(context, move || OpenReplay::read(&path)), ..Self::default() };
    }

    /// Shows one battle of a study of `game`.
    pub fn watch(&mut self, context: &Context, game: Game, battle: lab::SampleBattle) {
        let shoot = move || OpenReplay::shoot(&battle.game(&game)?, &battle.scenario, &battle.seed);
        *self = Self { loading: BackgroundTask::start(context, shoot), ..Self::default() };
    }

    /// Shows all that has led to a scene.
    pub fn of_scene(context: &Context, scene: Arc<Scene>) -> Self {
        Self {
            loading: BackgroundTask::start(context, move || OpenReplay::of(scene.trail.record()?)),
            ..Self::default()
        }
    }

    /// Whether it has nothing to show or to say.
    pub fn is_closed(&self) -> bool {
        self.viewer.is_none() && self.trouble.is_none() && !self.loading.is_under_way()
    }

    fn receive(&mut self) -> Option<Command> {
        match self.loading.take() {
            Some(Ok(replay)) => self.viewer = Some(Viewer::new(replay)),
            Some(Err(problem)) => self.trouble = Some(problem),
            None => {}
        }
        match self.saving.take() {
            Some(Ok(path)) => platform::host::hand_over(self.file.insert(path)),
            Some(Err(problem)) => self.trouble = Some(problem),
            None => {}
        }
        match self.resuming.take()? {
            (Ok(battle), sides) => return Some(Command::Play(Launch::Battle(Box::new(battle), sides))),
            (Err(problem), sides) => {
                self.stranded = (problem.code == content::diagnostic::Code::LiveEdit).then_some(sides);
                self.trouble = Some(problem);
            }
        }
        None
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        let mut commands: Vec<Command> = self.receive().into_iter().collect();
        if self.viewer.is_none() {
            let page = |ui: &mut Ui| commands.extend(self.welcome(ui, scope));
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| Frame::NONE.inner_margin(3.0 * GAP).show(ui, page));
            return commands;
        }
        let bar = Panel::top("recording").frame(Frame::NONE.inner_margin(vec2(GAP, GAP / 2.0))).resizable(false);
        bar.show(ui, |ui| {
            ui.horizontal(|ui| from_right(ui, |ui| self.bar(ui, scope)));
            self.complain(ui);
        });
        commands.extend(self.viewer.as_mut().and_then(|viewer| viewer.show(ui, scope)));
        commands
    }

    fn welcome(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Option<Command> {
        ui.set_max_width(PAGE_WIDTH.min(ui.available_width()));
        if self.loading.is_under_way() {
            ui.label(tr("Getting the recording ready…"));
            return None;
        }
        heading(ui, tr("Watch a battle again"));
        ui.label(tr("Go to any moment, see the arithmetic of every hit, and take over wherever you like."));
        ui.add_space(GAP);
        let row = |ui: &mut Ui| {
            if let Some(scene) = scope.state.scene.clone().filter(|scene| !scene.trail.is_empty()) {
                // A recording hides nothing from anyone.
                let is_fair = scope.state.sitting.is_none() || scene.view.ending.is_some();
                let button = ui.add_enabled(is_fair, main_button(ui, tr("Watch this battle")));
                if button
                    .on_disabled_hover_text(tr("A game that you are playing can be watched once it is over"))
                    .clicked()
                {
                    *self = Self::of_scene(ui.ctx(), scene);
                }
            }
            let game = scope.snapshot().and_then(|snapshot| snapshot.game());
            if let Some((game, scene)) =
                game.zip(scope.state.scene.as_ref().filter(|it| scope.state.scenarios.contains(&it.scenario)))
            {
                let name = bare(&scene.scenario);
                let button = ui.button(tr!("Record {name}"));
                if button.on_hover_text(tr("The computer fights it to the end now, with the same seed")).clicked() {
                    let (game, scenario, seed) = (game.clone(), scene.scenario.clone(), scene.seed.clone());
                    let loading = BackgroundTask::start(ui.ctx(), move || OpenReplay::shoot(&game, &scenario, &seed));
                    *self = Self { loading, ..Self::default() };
                }
            }
            MenuAction::OpenRecording.button(ui, scope)
        };
        let command = ui.horizontal(row).inner;
        self.complain(ui);
        let shelf = self.shelf.get_or_insert_with(|| folder(scope).as_deref().map(recordings_in).unwrap_or_default());
        if !shelf.is_empty() {
            ui.add_space(GAP);
            ui.strong(tr("Saved recordings"));
        }
        let mut chosen = None;
        for (time, path) in shelf {
            if self.previews.row(ui, (path.clone(), *time), Preview::of_recording, [&file_name(path), ""]).clicked() {
                chosen = Some(Command::Replay(path.clone()));
            }
        }
        command.or(chosen)
    }

    /// From the right.
    fn bar(&mut self, ui: &mut Ui, scope: Scope<'_>) {
        let Some(viewer) = &self.viewer else { return };
        let (replay, view) = (viewer.replay.clone(), viewer.view());
        let is_closed = ui.button(tr("Close")).clicked();
        if let Some(folder) = folder(scope).filter(|_| self.file.is_none() && !self.saving.is_under_way())
            && ui.button(tr("Save recording")).on_hover_text(folder.display().to_string()).clicked()
        {
            let replay = replay.clone();
            self.saving = BackgroundTask::start(ui.ctx(), move || replay.keep(&folder));
        }
        let mut chosen = None;
        let sides = |ui: &mut Ui| {
            let each = view.sides.iter().enumerate().map(|(index, side)| (tr(&side.name), vec![index]));
            let each = each.map(|(name, sides)| (tr!("As {name}"), sides));
            let others =
                [(tr("As every side"), (0..view.sides.len()).collect()), (tr("Let the computer fight on"), Vec::new())];
            chosen = each.chain(others).filter(|(name, _)| ui.button(name).clicked()).reduce(|first, _| first);
        };
        // A recording can be ready before the packs that it is to go on under.
        let can_resume = view.ending.is_none() && !self.resuming.is_under_way() && scope.snapshot().is_some();
        let button = ui.add_enabled(can_resume, main_button(ui, tr("Play from here")));
        Popup::menu(&button).show(sides);
        button.on_hover_text(tr("Go on from this moment, with the packs as they now are"));
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.strong(tr(&view.title));
            let (seed, file) = (replay.frames.recording().seed(), self.file.as_deref());
            let note =
                file.map_or_else(|| tr!("seed {seed}"), |file| format!("{}, {}", tr!("seed {seed}"), file.display()));
            ui.add(Label::new(RichText::new(note).weak()).truncate());
        });
        if let Some((_, sides)) = chosen {
            self.resume(ui.ctx(), scope.snapshot().and_then(|snapshot| snapshot.game()).cloned(), sides);
        }
        if is_closed {
            *self = Self::default();
        }
    }

    /// Without a game, under the recording's own content.
    fn resume(&mut self, context: &Context, game: Option<Game>, sides: Vec<usize>) {
        let Some(viewer) = &mut self.viewer else { return };
        let (replay, moment) = (viewer.replay.clone(), viewer.transport.moment);
        (viewer.transport.is_playing, self.trouble, self.stranded) = (false, None, None);
        self.resuming = BackgroundTask::start(context, move || (replay.battle(moment, game.as_ref()), sides));
    }

    fn complain(&mut self, ui: &mut Ui) {
        let Some(problem) = &self.trouble else { return };
        let (colour, cause) = (Palette::of(ui).error, tr(&problem.text()));
        let Some(sides) = self.stranded.clone() else {
            ui.colored_label(colour, cause);
            problem.help.iter().for_each(|help| drop(ui.weak(help)));
            return;
        };
        ui.colored_label(colour, tr!("This battle cannot go on under the open packs: {cause}."));
        if ui.add(Button::new(tr("Play with the packs as they were recorded"))).clicked() {
            self.resume(ui.ctx(), None, sides);
        }
    }
}
