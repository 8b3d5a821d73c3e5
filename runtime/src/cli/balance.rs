//! `sweep` and `merge`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, value_parser};
use content::Json;
use content::diagnostic::{Help, Outcome};
use content::pack::{FileAsRead, free_name, is_device, with_suffix, write_output};
use game::{Game, Loader, Selection};
use lab::{Arena, Scale, Shard, SweepReport, SweepRequest, Unmeasured};

use super::arguments::Packs;
use super::opening::misuse;
use super::output::{Done, Failed, Output};
use super::progress::{Progress, options};
use super::{load, or_bundled_with, wars};

const MOST_VARIANTS: usize = 400;

/// What `sweep` and `tune` both take.
#[derive(Args)]
pub struct StudyArguments {
    /// A study, or one or more scenarios. With no study: `factions.ID`, `ships.ID`, `units.ID`, or all `ships` or `units`
    #[arg(value_name = "STUDY|SCENARIO", required = true)]
    subjects: Vec<String>,
    /// For each pairing; a seed played from both sides counts as two [default: the study's own, or 300]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000_000))]
    battles: Option<u32>,
    /// Any text; the battles have the seeds S-1, S-2 and so on [default: the study's own, or 1]
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seed: Option<String>,
    /// Computer players to compare, each from both sides; or one, to play every side
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    ai: Vec<String>,
    /// Fight only the battles of this row, such as one faction's. `tune` then moves only that faction's values
    #[arg(long, value_name = "ROW")]
    only: Option<String>,
    /// Buy every faction's forces from its roster, even where it has a written fleet
    #[arg(long)]
    buy: bool,
    #[command(flatten)]
    pub bench: Bench,
}

/// What every command of the lab takes.
#[derive(Args)]
pub struct Bench {
    /// How many threads fight, which changes no result [default: one for each core]
    #[arg(long, short, value_name = "J", value_parser = value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    #[command(flatten)]
    packs: Packs,
}

impl Bench {
    /// Loads the packs that were named, with those of the ids in `paths`; or else the bundled game that passes `check`.
    pub fn open(
        &self,
        output: &mut Output,
        paths: &[&str],
        check: impl Fn(&Game) -> Outcome<()>,
    ) -> Result<(Selection, Game), Failed> {
        let ids: Vec<&str> = paths.iter().flat_map(|path| path.split('.')).collect();
        let selection = or_bundled_with(self.packs.selection(&[], &ids), check);
        Ok((selection.clone(), load(output, selection)?))
    }

    pub fn warn(&self, output: &mut Output, unmeasured: &[Unmeasured]) {
        let warnings = Unmeasured::warnings(unmeasured).into_iter();
        output.report(warnings.filter(|warning| !self.packs.muted.contains(&warning.code)).collect());
    }
}

#[derive(Args)]
pub struct SweepArguments {
    #[command(flatten)]
    trial: StudyArguments,
    /// Fight the same seeds again with this mod or setting, and report each change
    #[arg(long, value_name = "DIR|ZIP|ID|PATH=VALUE", conflicts_with = "vary")]
    with: Vec<String>,
    /// Fight them at each of these values, for a curve; or twice, for a grid. Also FROM..TO:STEP, or A,B,C
    #[arg(long, value_name = "PATH=FROM..TO")]
    vary: Vec<Scale>,
    /// Fight only the Ith of N shares of the seeds, and write JSON for `merge`
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Fight a third as many battles again with the next stronger computer player, and mark where the two disagree
    #[arg(long, conflicts_with_all = ["vary", "shard"])]
    stronger: bool,
    #[command(flatten)]
    forms: Forms,
}

/// How a report is given.
#[derive(Args)]
pub struct Forms {
    /// Also show each pairing, what each cell's pieces, weapons and specials did, and a typical battle
    #[arg(long)]
    breakdown: bool,
    /// Also write every figure to this file, as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also write a report with plots to this file
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl StudyArguments {
    pub fn open(&self, output: &mut Output) -> Result<(SweepRequest, Selection, Game), Failed> {
        let (subjects, players) = (self.subjects.clone(), self.ai.clone());
        let (battles, seed, only) = (self.battles, self.seed.clone(), self.only.clone());
        let request = SweepRequest { subjects, players, battles, seed, only, guests: Vec::new(), buys_all: self.buy };
        let named: Vec<&str> = self.ai.iter().chain(&self.subjects).map(String::as_str).collect();
        let check = |game: &Game| wars::named(game, &self.subjects).map_or_else(|| request.check(game), |_| Ok(()));
        let (selection, game) = self.bench.open(output, &named, check)?;
        Ok((request, selection, game))
    }
}

/// Each way to take one value of every scale.
fn combinations(game: &Game, scales: &[Scale]) -> Vec<Vec<Json>> {
    let mut all = vec![Vec::new()];
    for scale in scales {
        let values =
            scale.values(game.show(&scale.path).is_ok_and(|now| now.is_f64())).unwrap_or_else(|fault| misuse(fault));
        all = all
            .iter()
            .flat_map(|earlier| values.iter().map(|value| [earlier, &[value.clone()][..]].concat()))
            .collect();
        if scales.len() > 2 || all.len() > MOST_VARIANTS {
            misuse(format!("`--vary` goes once or twice, for at most {MOST_VARIANTS} combinations"));
        }
    }
    all
}

impl SweepArguments {
    fn of_war(&self, output: &mut Output, game: &Game, id: &str) -> Done {
        let (trial, forms) = (&self.trial, &self.forms);
        let has_forms = forms.breakdown || forms.csv.is_some() || forms.html.is_some() || self.shard.is_some();
        if has_forms || trial.buy || !(self.with.is_empty() && self.vary.is_empty() && trial.ai.is_empty()) {
            misuse("a sweep of wars takes only `--battles`, `--seed`, `--jobs`, `--pack`, `--set` and `--json`".into());
        }
        wars::sweep(output, game, id, trial.battles, trial.seed.as_deref(), trial.bench.jobs)
    }
}

pub fn sweep(output: &mut Output, asked: &SweepArguments) -> Done {
    let (request, selection, game) = asked.trial.open(output)?;
    if let Some(id) = wars::named(&game, &request.subjects) {
        return asked.of_war(output, &game, id);
    }
    let loader = &mut Loader::default();
    let mut latest = Arc::new(Arena::new(&game, &request, loader)?);
    let mut sweep = lab::Sweep::new(latest.clone(), &selection.packs);
    if !asked.with.is_empty() {
        let is_setting = |text: &String| text.contains('=') && !Path::new(text).exists();
        let (settings, packs): (Vec<_>, Vec<_>) = asked.with.iter().cloned().partition(is_setting);
        let mut after = selection.clone();
        after.packs.extend(packs);
        after.settings.extend(settings);
        latest = Arc::new(Arena::new(&load(output, after.clone())?, &request, loader)?);
        sweep.compare(&format!("with {}", asked.with.join(" and ")), Vec::new(), latest.clone(), &after.packs);
    }
    sweep.vary(asked.vary.iter().map(|scale| scale.path.clone()).collect());
    for values in combinations(&game, &asked.vary).into_iter().filter(|values| !values.is_empty()) {
        let settings: Vec<_> =
            asked.vary.iter().zip(&values).map(|(scale, value)| format!("{}={value}", scale.path)).collect();
        let arena = Arena::new(&game.amended(loader, &settings, None)?, &request, loader)?;
        sweep.compare(&settings.join(" "), values, Arc::new(arena), &selection.packs);
    }
    asked.forms.check()?;
    let stronger = asked.stronger.then(|| {
        let lacking = "`--stronger` needs one built-in computer player on every side, and not the strongest";
        Arena::new(latest.game(), &latest.stronger(&request).unwrap_or_else(|| misuse(lacking.into())), loader)
    });
    let (stronger, options) = (stronger.transpose()?, options(asked.trial.bench.jobs));
    let run = |sweep: &lab::Sweep, note: &str| {
        let progress = Progress::new();
        sweep.run(asked.shard, options, |so_far| progress.show(so_far.progress(), note)).report()
    };
    let mut report = run(&sweep, "");
    if let Some(arena) = stronger {
        let other = run(&lab::Sweep::new(Arc::new(arena), &selection.packs), "with the stronger player");
        report.set_beside(&other);
        report.complete &= other.complete;
        output.report(other.problems());
    }
    output.is_json |= asked.shard.is_some();
    let given = asked.forms.give(output, &report);
    // What one shard lacks, another may have.
    asked.trial.bench.warn(output, if asked.shard.is_some() { &[] } else { &report.unmeasured });
    given
}

pub fn merge(output: &mut Output, files: &[PathBuf], forms: &Forms) -> Done {
    forms.check()?;
    let report = lab::merge(files)?;
    let given = forms.give(output, &report);
    output.report(Unmeasured::warnings(&report.unmeasured));
    given
}

impl Forms {
    /// So that a file in the way costs no battles.
    fn check(&self) -> Outcome<()> {
        self.csv.iter().chain(&self.html).try_for_each(|file| FileAsRead::output(file).map(drop))
    }

    fn give(&self, output: &mut Output, report: &SweepReport) -> Done {
        output.line(report.text(self.breakdown));
        output.result(|| serde_json::json!(report));
        let problems = report.problems();
        let is_sound = problems.is_empty();
        output.report(problems);
        self.csv.iter().try_for_each(|file| write(output, file, &report.csv(), report.complete))?;
        self.html.iter().try_for_each(|file| write(output, file, report.html().as_bytes(), report.complete))?;
        match (report.complete, is_sound) {
            (false, _) => Err(Failed::Stopped),
            (true, false) => Err(Failed::Reported),
            (true, true) => Ok(()),
        }
    }
}

/// An unfinished report never takes a whole one's name. Nor is a report dropped because its name was taken meanwhile.
fn write(output: &mut Output, file: &Path, bytes: &[u8], is_complete: bool) -> Done {
    if !is_complete && !is_device(file) {
        let aside = free_name(&with_suffix(file, "unfinished"));
        output.line(format!("The sweep was stopped, so its figures are in {}.", aside.display()));
        return Ok(write_output(&aside, bytes)?);
    }
    write_output(file, bytes).map_err(|problem| {
        let aside = free_name(file);
        let is_kept = aside != file && write_output(&aside, bytes).is_ok();
        let help = is_kept.then(|| format!("the report is in `{}` instead", aside.display()));
        Failed::Because(Box::new(problem.maybe_help(help.map(Help::from))))
    })
}
