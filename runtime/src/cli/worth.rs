//! `worth`.

use clap::{Args, value_parser};
use content::pack::bare;
use lab::{Worth, WorthRequest};

use super::balance::Bench;
use super::output::{Done, Failed, Output};
use super::progress::{Progress, options};

#[derive(Args)]
pub struct WorthArguments {
    /// Such as `ships.lancer`, `units.bison`, `specials.banner` or `ships.lancer.specials.banner`
    path: String,
    /// Stop once the worth is known to within so many percent
    #[arg(long, value_name = "PERCENT", default_value_t = 5, value_parser = value_parser!(u8).range(1..=100))]
    within: u8,
    /// Or after so many battles [default: 3000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    battles: Option<u32>,
    /// Any text [default: 1]
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seed: Option<String>,
    /// The computer player of both sides
    #[arg(long, value_name = "PLAYER")]
    ai: Option<String>,
    #[command(flatten)]
    bench: Bench,
}

pub fn worth(output: &mut Output, asked: &WorthArguments) -> Done {
    let usual = WorthRequest::of(&asked.path);
    let request = WorthRequest {
        player: asked.ai.clone(),
        precision: f64::from(asked.within) / 100.0,
        battles: asked.battles.unwrap_or(usual.battles),
        seed: asked.seed.clone(),
        ..usual
    };
    let named = [&asked.path, asked.ai.as_deref().unwrap_or("")];
    let (_, game) = asked.bench.open(output, &named, |game| request.check(game))?;
    let progress = Progress::new();
    let show = |worth: &Worth| {
        let most = u64::from(request.battles) * if worth.special.is_some() { 2 } else { 1 };
        progress.show((worth.battles as u64, most), &format!("at most; {}", worth.in_words()));
    };
    let worth = request.measure(&game, options(asked.bench.jobs), &show)?.ok_or(Failed::Stopped)?;
    drop(progress);
    let name = worth.special.as_ref().map_or(bare(&worth.piece), |special| &special.id);
    output.line(format!("`{name}` is worth {}. {}\n{}", worth.in_words(), worth.verdict(), worth.method()));
    output.result(|| serde_json::json!(worth));
    asked.bench.warn(output, &worth.unmeasured);
    if worth.complete { Ok(()) } else { Err(Failed::Stopped) }
}
