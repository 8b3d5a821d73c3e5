//! The battle that `run` or `play` is asked for: a scenario, another program's file, or a save.

use std::path::Path;

use battle::Seed;
use clap::CommandFactory;
use clap::error::ErrorKind;
use content::diagnostic::{Code, Diagnostic, Outcome, counted};
use exchange::{Levels, read_foreign};
use game::{Battle, Recorder, Save, Selection};

use super::arguments::{Cli, Run};
use super::output::{Failed, Output};
use super::{load, or_bundled_with};

pub const NO_LEVELS: &str = "`--level` chooses among the levels of a file that `import` can read";

pub struct Opening {
    pub battle: Battle,
    pub save: Option<Save>,
}

/// Ends the process as any other mistyped command does.
pub fn misuse(message: String) -> ! {
    Cli::command().error(ErrorKind::InvalidValue, content::diagnostic::printable(&message)).exit()
}

impl Opening {
    pub fn find(output: &mut Output, run: &Run) -> Result<Self, Failed> {
        Self::with_seats(output, run, &[])
    }

    /// Puts the players of `--ai` on `sides`. That is done by settings, so that saves and recordings hold them.
    pub fn seat(self, output: &mut Output, run: &Run, sides: &[usize]) -> Result<Self, Failed> {
        if run.ai.len() > sides.len() {
            let count = counted(sides.len(), "side");
            misuse(format!("`--ai` takes one player for each side that the computer plays, and it plays {count}"));
        }
        let players: Vec<_> = sides.iter().copied().zip(&run.ai).collect();
        let seats = self.battle.game().seat(self.battle.scenario(), &players)?;
        let mut opening = if seats.is_empty() { self } else { Self::with_seats(output, run, &seats)? };
        let held: Vec<usize> = (0..opening.battle.sides().len()).filter(|side| !sides.contains(side)).collect();
        opening.battle.set_held(&held);
        Ok(opening)
    }

    pub fn recorder(self) -> Outcome<Recorder> {
        match self.save {
            Some(_) => Recorder::resume(self.battle),
            None => Recorder::from_opening(self.battle),
        }
    }

    /// An id has no dot or slash, so anything with one is meant as a file.
    fn with_seats(output: &mut Output, run: &Run, seats: &[String]) -> Result<Self, Failed> {
        let (file, is_id) = (Path::new(&run.scenario), !run.scenario.contains(['.', '/', '\\']));
        let named: Vec<&str> = run.ai.iter().chain(is_id.then_some(&run.scenario)).map(String::as_str).collect();
        let mut selection = run.packs.selection(&[], &named);
        selection.settings.extend_from_slice(seats);
        let save = if is_id { None } else { Save::recognise(file) };
        if run.level.is_some() && (is_id || save.is_some()) {
            misuse(NO_LEVELS.into());
        }
        let (game, scenario) = if is_id {
            let selection = or_bundled_with(selection, |game| game.start(&run.scenario, None));
            (load(output, selection)?, run.scenario.clone())
        } else if let Some(save) = save {
            // A save keeps to its own packs, whichever folder it is opened in.
            return Self::resume(output, run, save?, &Selection { packs: run.packs.packs.clone(), ..selection });
        } else {
            let mut diagnostics = Vec::new();
            let levels = run.level.as_deref().map_or(Levels::First, Levels::Chosen);
            let imported = read_foreign(file, levels, &selection, &mut diagnostics);
            output.report(diagnostics);
            let mut imported = imported.ok_or(Failed::Reported)?;
            let no_forces = || {
                Diagnostic::error(Code::BadScenario, "this map has no sides to fight on it")
                    .help("give it pieces in Tiled, or bring it into a pack with `sandtable import`")
            };
            (imported.game, imported.scenarios.pop().ok_or_else(|| Box::new(no_forces()))?)
        };
        Ok(Self { battle: game.start(&scenario, run.seed.as_deref().map(Seed::from))?, save: None })
    }

    fn resume(output: &mut Output, run: &Run, save: Save, newer: &Selection) -> Result<Self, Failed> {
        if run.seed.is_some() {
            misuse("a save has its own dice, so `--seed` cannot go with it".into());
        }
        let mut battle = save.open()?;
        if !(newer.packs.is_empty() && newer.needed.is_empty() && newer.settings.is_empty()) {
            let loaded = save.load_with(&battle, newer);
            output.report(loaded.diagnostics);
            battle = Save::moved(battle, &loaded.game.ok_or(Failed::Reported)?)?;
        }
        Ok(Self { battle, save: Some(save) })
    }
}
