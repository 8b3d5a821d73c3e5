//! `tune`.

use std::path::{Path, PathBuf};

use clap::Args;
use content::pack::{MANIFEST, bare, write_new};
use exchange::new_empty_mod;
use lab::{Band, Scale, TuneRequest, Tuner, TuningProgress};

use super::balance::StudyArguments;
use super::opening::misuse;
use super::output::{Done, Failed, Output};
use super::progress::{Progress, options};

#[derive(Args)]
pub struct Tune {
    #[command(flatten)]
    trial: StudyArguments,
    /// A value that may move, in place of the study's `dials`. Also MIN..MAX:STEP
    #[arg(long, value_name = "PATH=MIN..MAX")]
    vary: Vec<Scale>,
    /// The win rates that every cell should have, in place of the study's `band`
    #[arg(long, value_name = "MIN..MAX", value_parser = lab::parse_band)]
    band: Option<Band>,
    /// Settle for the best so far after this many battles in all [default: 30 times the study]
    #[arg(long, value_name = "N")]
    max_battles: Option<u64>,
    /// The folder of the mod to write [default: STUDY-tuned]
    #[arg(long, short = 'o', value_name = "DIR")]
    into: Option<PathBuf>,
}

pub fn tune(output: &mut Output, asked: &Tune) -> Done {
    let range = |scale: &Scale| {
        scale.dial().unwrap_or_else(|| misuse("for `tune`, `--vary` takes a range: PATH=MIN..MAX".into()))
    };
    let dials: Vec<_> = asked.vary.iter().map(range).collect();
    let (request, selection, game) = asked.trial.open(output)?;
    let name = format!("{}-tuned", bare(request.subjects.concat().rsplit('.').next().unwrap_or("")));
    let tuner =
        Tuner::new(&game, &TuneRequest { study: request, dials, band: asked.band, max_battles: asked.max_battles })?;
    // A mod cannot lie inside the pack that it changes.
    let beside = Path::new(if Path::new(MANIFEST).is_file() { ".." } else { "" });
    let folder = asked.into.clone().unwrap_or_else(|| beside.join(name));
    // Made first, so that a folder that is in use costs no search.
    let (id, _) = new_empty_mod(&folder, &game, &game.packs())?;

    let progress = Progress::new();
    let show = |TuningProgress { battles, budget, doing, outside, .. }| {
        let outside = outside.map_or(String::new(), |count| format!(", {count} outside the band"));
        progress.show((battles, budget.max(battles)), &format!("at most; {doing}{outside}"));
    };
    let tuning = tuner.run(options(asked.trial.bench.jobs), &show)?;
    drop(progress);
    write_new(&folder.join("tuning.yaml"), tuning.yaml().as_bytes())?;

    if !tuning.changes.is_empty() {
        output.line(tuning.table().text() + "\n");
    }
    if tuning.confirmation.seeds > 0 {
        output.line(tuning.confirmation.text(false) + "\n");
    }
    output.line(tuning.verdict());
    tuning.obstacles.iter().for_each(|obstacle| output.line(format!("  {obstacle}")));
    output.line(format!("Wrote the mod `{id}` in {}.", folder.display()));
    if !selection.settings.is_empty() {
        output.line("It does not hold your `--set`s, and was tuned with them.");
    }
    output.result(|| {
        let mut json = serde_json::json!(tuning);
        (json["id"], json["folder"]) = (id.into(), folder.to_string_lossy().into());
        json
    });
    if tuning.met { Ok(()) } else { Err(Failed::Reported) }
}
