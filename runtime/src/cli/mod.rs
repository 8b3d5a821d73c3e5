//! The `sandtable` command.

mod arguments;
mod balance;
mod battles;
mod campaigns;
mod exploit;
mod foreign;
mod handbook;
mod help;
mod inspect;
mod make;
mod opening;
mod output;
mod play;
mod progress;
mod sharing;
mod translate;
mod tune;
mod wars;
mod watch;
mod worth;

use std::path::Path;
use std::process::ExitCode;

use self::arguments::{Packs, Verb};
pub use self::help::command_reference;
use authoring::SheetOptions;
use content::diagnostic::{Fact, Outcome};
use content::pack::{MANIFEST, alone_in, bundled_games};
use game::{Game, Loaded, Loader, Selection};

use self::output::{Failed, Output};

/// Runs the command line, and gives its exit status.
pub fn main() -> ExitCode {
    let cli = help::parse();
    let mut output = Output::new(cli.json);
    output.wanted_language.clone_from(&cli.language);
    let done = match cli.verb {
        Verb::New { dir, from: Some(from), packs, .. } => make::new(&mut output, &dir, &from, &packs),
        Verb::New { dir, engine, .. } => make::game(&mut output, &dir, &engine.unwrap_or_default()),
        Verb::Translate { dir, subjects, packs } => translate::translate(&mut output, dir, &subjects, &packs),
        Verb::Handbook { named, output: file, packs } => handbook::handbook(&mut output, &named, &file, &packs),
        Verb::Sharing(verb) => sharing::perform(&mut output, verb),
        Verb::Import { file, into, kind, replace, dry_run, packs } => {
            let options = SheetOptions { kind: kind.as_deref(), replaces: replace };
            alone_in(&into, || foreign::import(&mut output, &file, &into, options, dry_run, &packs))
        }
        Verb::Export { kinds, output: file, packs } => foreign::export(&mut output, &kinds, &file, &packs),
        Verb::Check { named, packs, watch: true } => {
            let check = |output: &mut Output| inspect::check(output, &named, &packs);
            return watch::repeat(cli.json, &packs.selection(&named, &[]).packs, check);
        }
        Verb::Check { named, packs, .. } => inspect::check(&mut output, &named, &packs),
        Verb::Sweep(sweep) => balance::sweep(&mut output, &sweep),
        Verb::Merge { files, forms } => balance::merge(&mut output, &files, &forms),
        Verb::Tune(tune) => tune::tune(&mut output, &tune),
        Verb::Worth(asked) => worth::worth(&mut output, &asked),
        Verb::Exploit(asked) => exploit::exploit(&mut output, &asked),
        Verb::Test { named, packs, skip_studies } => inspect::test(&mut output, &named, &packs, skip_studies),
        Verb::List { kind, packs } => inspect::list(&mut output, &kind, &packs),
        Verb::Show { path, packs } => inspect::show(&mut output, &path, &packs),
        Verb::Explain { path, packs } => inspect::explain(&mut output, &path, &packs),
        Verb::Run { run, unattended, watch: true } => {
            let named = run.packs.selection(std::slice::from_ref(&run.scenario), &[]).packs;
            return watch::repeat(cli.json, &named, |output| {
                output.wanted_language.clone_from(&cli.language);
                battles::run(output, &run, &unattended)
            });
        }
        Verb::Run { run, unattended, .. } => battles::run(&mut output, &run, &unattended),
        Verb::Play { run, sides, profile } => play::play(&mut output, &run, &sides, profile.as_deref()),
        Verb::Replay { file, verify, translations } => battles::replay(&mut output, &file, verify, &translations),
        Verb::Completions { shell } => help::completions(&mut output, shell),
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

/// With no pack named at all, the bundled games are meant. Each is loaded alone, as their engines differ.
fn or_bundled(selection: Selection) -> Vec<Selection> {
    if !selection.packs.is_empty() || !selection.needed.is_empty() {
        return vec![selection];
    }
    let each =
        bundled_games().into_iter().map(|(id, _)| Selection { packs: vec![id.to_string()], ..selection.clone() });
    let choices: Vec<Selection> = each.collect();
    let Some(setting) = selection.settings.first() else { return choices };
    // Settings are for the games that can take them or, if none can, for the one that has their path.
    let takes = |choice: &&Selection| Loader::default().load(choice).game.is_some();
    let fitting: Vec<Selection> = choices.iter().filter(takes).cloned().collect();
    let path = setting.split('=').next().unwrap_or("");
    if fitting.is_empty() { closest(choices, |game| game.show(path)).into_iter().collect() } else { fitting }
}

/// The selection or, if it names no pack, the bundled game in which `find` finds something.
fn or_bundled_with<T>(selection: Selection, find: impl Fn(&Game) -> Outcome<T>) -> Selection {
    closest(or_bundled(selection.clone()), find).unwrap_or(selection)
}

/// The first game in which `find` finds something, or else that which has a spelling to suggest, or at least the kind.
fn closest<T>(mut choices: Vec<Selection>, find: impl Fn(&Game) -> Outcome<T>) -> Option<Selection> {
    let distance = |choice: &Selection| {
        let game = Loader::default().load(&Selection::of(&choice.packs)).into_game();
        match game.and_then(|game| find(&game)) {
            Ok(_) => 0,
            Err(problem) if problem.spelling().is_some() => 1,
            Err(problem) => 2 + u8::from(problem.states(&Fact::UnknownKind)),
        }
    };
    if choices.len() > 1 {
        choices.sort_by_cached_key(distance);
    }
    choices.into_iter().next()
}

/// Loads and reports. Unless it watches, the process is about to end, so nothing is freed.
fn load_all(output: &mut Output, selection: Selection) -> Loaded {
    let once = || {
        let mut loader = Loader::default();
        let loaded = loader.load(&selection);
        std::mem::forget((loader, loaded.content.clone(), loaded.game.clone()));
        loaded
    };
    let mut loaded = output.watcher.as_mut().map_or_else(once, |watcher| watcher.load(&selection));
    output.report(std::mem::take(&mut loaded.diagnostics));
    loaded
}

fn load(output: &mut Output, selection: Selection) -> Result<Game, Failed> {
    load_all(output, selection).game.ok_or(Failed::Reported)
}
