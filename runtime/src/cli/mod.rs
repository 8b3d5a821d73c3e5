//! The `sandtable` command.

mod arguments;
mod battles;
mod inspect;
mod make;
mod output;

use std::path::Path;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use self::arguments::{Cli, Packs, Verb};
use self::output::{Failed, Output};
use crate::game::{Game, Loaded, Loader, Selection};
use crate::pack::{MANIFEST, bundled_games};

/// Runs the command line, and gives its exit status.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    if matches!(&cli.verb, Verb::Run(run) if run.ai.len() > 2) {
        Cli::command().error(ErrorKind::TooManyValues, "`--ai` takes one player for each of the two sides").exit();
    }
    let mut output = Output::new(cli.json);
    let done = match cli.verb {
        Verb::New { dir, from, packs } => make::new(&mut output, &dir, &from, &packs),
        Verb::Import { file, into, packs } => make::import(&mut output, &file, &into, &packs),
        Verb::Check { named, packs } => inspect::check(&mut output, &named, &packs),
        Verb::Test { named, packs } => inspect::test(&mut output, &named, &packs),
        Verb::List { kind, packs } => inspect::list(&mut output, &kind, &packs),
        Verb::Show { path, packs } => inspect::show(&mut output, &path, &packs),
        Verb::Explain { path, packs } => inspect::explain(&mut output, &path, &packs),
        Verb::Run(run) => battles::run(&mut output, &run),
        Verb::Replay { file, verify } => battles::replay(&mut output, &file, verify),
    };
    output.finish(done)
}

impl Packs {
    /// The pack in the current folder, those given with `--pack`, and then `named`. The packs of
    /// the qualified ids in `paths` and in `--set` are added if they are not among them.
    fn selection(&self, named: &[String], paths: &[&str]) -> Selection {
        let here = Path::new(MANIFEST).is_file().then(|| ".".to_owned());
        let packs = here.into_iter().chain(self.packs.iter().chain(named).cloned()).collect();
        let settings = self.settings.iter().filter_map(|setting| setting.split('=').next()?.split('.').nth(1));
        let needed =
            paths.iter().copied().chain(settings).filter_map(|id| Some(id.split_once(':')?.0.to_owned())).collect();
        Selection { packs, needed, settings: self.settings.clone(), muted: self.muted.clone(), ..Selection::default() }
    }
}

/// With no pack named at all, the bundled games are meant.
fn or_bundled(mut selection: Selection) -> Selection {
    if selection.packs.is_empty() && selection.needed.is_empty() {
        selection.packs.extend(bundled_games().into_iter().map(|(id, _)| id.to_string()));
    }
    selection
}

/// Loads and reports. The process is about to end, so nothing is kept for a reload or freed.
fn load_all(output: &mut Output, selection: Selection) -> Loaded {
    let mut loader = Loader::default();
    let mut loaded = loader.load(&or_bundled(selection));
    output.report(std::mem::take(&mut loaded.diagnostics));
    std::mem::forget((loader, loaded.game.clone()));
    loaded
}

fn load(output: &mut Output, selection: Selection) -> Result<Game, Failed> {
    load_all(output, selection).game.ok_or(Failed::Reported)
}
