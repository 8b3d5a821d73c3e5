//! The player's profile, and the games that are saved in it.

use std::path::{Path, PathBuf};

use content::pack::to_kebab;
use eframe::egui::{Frame, Id, Modal, Ui};
use game::campaign::{Autosaves, Profile};
use platform::clock::SystemTime;
use platform::storage;

use super::telling::entry_name;
use crate::command::Command;
use crate::scope::Scope;
use crate::session::PlayerRequest;
use crate::theme::{DIALOG_WIDTH, GAP, Palette};
use crate::widgets::{PickerItem, heading, in_words, is_entered, main_button, opener, picker, text_field};
use crate::words::tr;

/// Whoever has not given a name.
const FIRST_PROFILE: &str = "Player";
/// What the names of the files that a player saves start with, so that none is a name that a system keeps for itself.
const SAVE: &str = "save-";
const LONGEST_NAME: usize = 50;

pub struct Saved {
    pub path: PathBuf,
    pub name: String,
    pub time: SystemTime,
    /// Whether its name shows that it is of packs that are not open.
    pub is_foreign: bool,
}

/// What a name is being typed for.
enum Naming {
    Save(String),
    Profile(String),
}

#[derive(Default)]
pub struct Saves {
    /// As the settings have it.
    name: String,
    /// `None` if there is nowhere to keep anything.
    pub profile: Option<Profile>,
    /// Why that is, or why a save could not be deleted.
    pub failure: Option<String>,
    profiles: Vec<Profile>,
    /// The newest first.
    pub games: Vec<Saved>,
    /// The counts of moves and of loads at which the folder was read.
    read_at: Option<(u64, u64)>,
    naming: Option<Naming>,
}

impl Saved {
    /// It is named for its scenario or campaign if that is loaded, and otherwise for its file.
    fn at(scope: Scope<'_>, profile: &Profile, path: PathBuf, is_campaign: bool) -> Option<Self> {
        let (stem, time) = (path.file_name()?.to_str()?.strip_suffix(".json")?, storage::modified(&path)?);
        let loaded = |kind: &str, is_it: &dyn Fn(&str) -> bool| {
            let listed = scope.snapshot()?.entries(kind).iter().find(|entry| is_it(&entry.entry.id))?;
            entry_name(scope, kind, &listed.entry.id)
        };
        let mut is_foreign = false;
        let mut foreign = |words: &str| {
            is_foreign = true;
            in_words(words)
        };
        let name = match Autosaves::describe(&path) {
            _ if is_campaign => {
                // The end of the file's name only tells it from others.
                let words = stem.rsplit_once('-').map_or(stem, |(words, _)| words);
                let campaign = loaded("campaigns", &|id| profile.file_of(id) == path).unwrap_or_else(|| foreign(words));
                tr!("{campaign} (campaign)")
            }
            Some((words, turn)) => {
                let named = |kind| loaded(kind, &|id| to_kebab(id) == words);
                let scenario = named("scenarios").or_else(|| named("campaigns")).unwrap_or_else(|| foreign(words));
                match turn {
                    Some(turn) => tr!("{scenario} (autosave of turn {turn})"),
                    None => tr!("{scenario} (autosave)"),
                }
            }
            None => stem.strip_prefix(SAVE).unwrap_or(stem).to_owned(),
        };
        Some(Self { path, name, time, is_foreign })
    }

    pub fn age(&self) -> String {
        let minutes = self.time.elapsed().unwrap_or_default().as_secs() / 60;
        let (hours, days) = (minutes / 60, minutes / 60 / 24);
        match minutes {
            0..2 => tr("just now"),
            2..120 => tr!("{minutes} minutes ago"),
            120..2880 => tr!("{hours} hours ago"),
            _ => tr!("{days} days ago"),
        }
    }
}

fn file_for(folder: &Path, name: &str) -> PathBuf {
    let safe = |letter: char| if letter.is_alphanumeric() || " -,'".contains(letter) { letter } else { '_' };
    folder.join(format!("{SAVE}{}.json", name.trim().chars().take(LONGEST_NAME).map(safe).collect::<String>()))
}

impl Saves {
    /// Reads the folders again when the profile has changed, or a game may have been saved.
    pub fn follow(&mut self, scope: Scope<'_>) {
        let (name, state) = (scope.settings.profile.as_deref().unwrap_or(FIRST_PROFILE), scope.state);
        if self.name == name && (state.is_launched || self.read_at == Some((state.moves, state.loads))) {
            return;
        }
        let Some(home) = &state.setup.home else { return };
        let profile = Profile::named_in(home, name);
        (self.name, self.read_at, self.profiles) =
            (name.into(), Some((state.moves, state.loads)), Profile::all_in(home));
        let cause = profile.as_ref().err().map(|problem| tr(&problem.text()));
        (self.failure, self.profile) = (cause.map(|cause| tr!("Nothing can be saved: {cause}")), profile.ok());
        let Some(profile) = &self.profile else { return self.games.clear() };
        let files = storage::entries(&profile.saves()).map(|file| (file, false));
        let all = profile.campaigns().into_iter().map(|path| (path, true)).chain(files);
        self.games = all.filter_map(|(path, is_campaign)| Saved::at(scope, profile, path, is_campaign)).collect();
        // Two files may be written within one tick of the clock.
        let is_earlier = |game: &Saved| matches!(Autosaves::describe(&game.path), Some((_, Some(_))));
        self.games.sort_by_key(|game| (std::cmp::Reverse(game.time), is_earlier(game)));
    }

    pub fn delete(&mut self, path: &Path) {
        match storage::remove(path) {
            Ok(()) => self.games.retain(|game| game.path != path),
            Err(cause) => self.failure = Some(tr!("The save cannot be deleted: {cause}", cause = cause.to_string())),
        }
    }

    /// The file of the profile's progress in a campaign, if it has begun that.
    pub fn progress_in(&self, campaign: &str) -> Option<PathBuf> {
        Some(self.profile.as_ref()?.file_of(campaign)).filter(|path| self.games.iter().any(|game| game.path == *path))
    }

    pub fn profile_row(&mut self, ui: &mut Ui) -> Option<Command> {
        ui.label(tr("Profile"));
        let button = opener(ui, &tr("Choose a profile"), Some(&self.name), 20.0 * GAP);
        if ui.button(tr("New profile…")).clicked() {
            self.naming = Some(Naming::Profile(String::new()));
        }
        let choice = |profile: &Profile| PickerItem {
            name: profile.name().into(),
            note: String::new(),
            value: profile.name().into(),
        };
        picker(&button, || self.profiles.iter().map(choice)).map(Command::Profile)
    }

    pub fn ask_for_name(&mut self, scope: Scope<'_>) {
        let view = scope.state.scene.as_ref().map(|scene| (tr(&scene.view.title), scene.view.turn));
        let between =
            scope.state.campaign.as_ref().filter(|_| scope.state.sitting.is_none()).map(|scene| tr(&scene.heading));
        self.naming = between.or(view.map(|(title, turn)| tr!("{title}, turn {turn}"))).map(Naming::Save);
    }

    pub fn dialog(&mut self, ui: &Ui) -> Option<Command> {
        let (folder, naming) = (self.profile.as_ref().map(Profile::saves), self.naming.as_mut()?);
        let frame = Frame::popup(ui.style()).inner_margin(2.0 * GAP);
        let modal = Modal::new(Id::unique("naming")).frame(frame).show(ui.ctx(), |ui| {
            let (title, name, folder) = match naming {
                Naming::Save(name) => (tr("Save this game"), name, folder),
                Naming::Profile(name) => (tr("A profile keeps its own saves and campaigns"), name, None),
            };
            ui.set_width(DIALOG_WIDTH * 0.8);
            heading(ui, title);
            let field = text_field(ui, name, &tr("Name"));
            let is_done = is_entered(ui, &field);
            if ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
            let file = folder.map(|folder| file_for(&folder, name));
            if file.as_ref().is_some_and(|file| storage::exists(file)) {
                ui.colored_label(Palette::of(ui).warning, tr("This replaces the save of the same name."));
            }
            let buttons = ui.horizontal(|ui| {
                let verb = if file.is_some() { tr("Save") } else { tr("Create") };
                (
                    ui.add_enabled(!name.trim().is_empty(), main_button(ui, verb)).clicked(),
                    ui.button(tr("Cancel")).clicked(),
                )
            });
            let (is_clicked, is_cancelled) = buttons.inner;
            let command =
                file.map_or(Command::Profile(name.trim().into()), |file| Command::Move(PlayerRequest::Save(file)));
            (Some(command).filter(|_| (is_done || is_clicked) && !name.trim().is_empty()), is_cancelled)
        });
        let is_closed = modal.should_close() || modal.inner.1 || modal.inner.0.is_some();
        self.naming.take_if(|_| is_closed);
        modal.inner.0
    }
}
