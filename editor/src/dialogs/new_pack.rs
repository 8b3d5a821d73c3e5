//! Starting a mod, or a game.

use std::path::{Path, PathBuf};

use authoring::{Sample, Setup, name_pack, start_game, start_mod};
use content::diagnostic::{Diagnostic, Outcome};
use content::pack::to_kebab;
use eframe::egui::Ui;
use platform::storage;

use super::path::{FOLDER, PathField};
use super::{Dialog, FirstLine, Verdict, buttons};
use crate::background::BackgroundTask;
use crate::command::{Command, NewPackKind};
use crate::scope::Scope;
use crate::widgets::{heading, problem};

pub struct NewPack {
    pack_kind: NewPackKind,
    name: FirstLine,
    workshop: PathField,
    has_sample: bool,
    making: BackgroundTask<Outcome<PathBuf>>,
    failure: Option<Box<Diagnostic>>,
}

impl NewPack {
    /// `workshop` is the folder to offer to put it in.
    pub fn new(pack_kind: NewPackKind, workshop: &Path) -> Self {
        let stem = if matches!(pack_kind, NewPackKind::Mod(..)) { "My mod" } else { "My game" };
        let mut names = std::iter::once(stem.to_owned()).chain((2..100).map(|number| format!("{stem} {number}")));
        let name =
            FirstLine::new(names.find(|name| !storage::exists(&workshop.join(to_kebab(name)))).unwrap_or_default());
        Self {
            pack_kind,
            name,
            workshop: PathField::at(workshop),
            has_sample: false,
            making: BackgroundTask::default(),
            failure: None,
        }
    }

    fn folder(&self) -> Option<PathBuf> {
        Some(self.workshop.path()?.join(Some(to_kebab(&self.name.text)).filter(|id| !id.is_empty())?))
    }

    fn make(&mut self, ui: &Ui, folder: PathBuf) {
        let (pack_kind, sample) =
            (self.pack_kind.clone(), if self.has_sample { Sample::With } else { Sample::Without });
        let name = self.name.text.trim().to_owned();
        self.making = BackgroundTask::start(ui.ctx(), move || {
            let beneath = match pack_kind {
                NewPackKind::Mod(of, _) => start_mod(&folder, &of, sample).map(|_| of)?,
                NewPackKind::Game(engine) => start_game(&folder, engine).map(|_| Setup::default())?,
            };
            name_pack(Setup { own: Some(folder.clone()), ..beneath }, &name)?;
            Ok(folder)
        });
    }
}

impl Dialog for NewPack {
    fn show(&mut self, ui: &mut Ui, _: Option<Scope<'_>>) -> Verdict {
        match self.making.take() {
            Some(Ok(folder)) => return Command::Adopt(folder).into(),
            Some(Err(failure)) => self.failure = Some(failure),
            None => {}
        }
        let (title, help) = match &self.pack_kind {
            NewPackKind::Mod(_, game) => (
                format!("Start a mod of {game}"),
                "A mod is a folder of your own that holds your changes. The game itself stays as it is.",
            ),
            NewPackKind::Game(engine) => (
                format!("Start a {engine} game"),
                "It begins as a very small game that already plays, for you to build on.",
            ),
        };
        heading(ui, title);
        ui.label(help);
        ui.strong("What is it called?");
        let field = self.name.show(ui, "Name");
        ui.strong("Where does it go?");
        self.workshop.show(ui, "Folder", &[FOLDER]);
        if matches!(self.pack_kind, NewPackKind::Mod(..)) {
            ui.checkbox(&mut self.has_sample, "Put some examples in it, to learn from");
        }
        match (&self.failure, self.folder()) {
            (Some(failure), _) => problem(ui, failure),
            (None, Some(folder)) => drop(ui.weak(format!("This makes {}", folder.display()))),
            (None, None) => drop(ui.weak("It needs a folder, and a name with a letter from a to z or a digit.")),
        }
        let (folder, mut chosen) = (self.folder().filter(|_| !self.making.is_under_way()), None);
        let mut choose = |folder| {
            chosen = Some(folder);
            Verdict::Undecided
        };
        let verdict = buttons(ui, "Create", Some(&field), folder.map(|folder| move || choose(folder)));
        if let Some(folder) = chosen {
            self.failure = None;
            self.make(ui, folder);
        }
        verdict
    }
}
