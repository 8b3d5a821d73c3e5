//! Sweeps of whole wars, in which the computer plays every power.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use content::diagnostic::{Diagnostic, Outcome, counted};
use game::Game;
use game::campaign::{Campaign, Start};
use platform::work;
use serde::Serialize;

use super::interval::{Estimate, Sums};
use super::{RunOptions, percent};

/// Which wars to play.
pub struct WarSweep<'a> {
    /// The id of a campaign that is a war.
    pub campaign: &'a str,
    pub wars: u64,
    /// The wars have the seeds `SEED-1`, `SEED-2` and so on.
    pub seed: &'a str,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct WarReport {
    pub campaign: String,
    /// How many were played.
    pub wars: u64,
    pub complete: bool,
    pub powers: Vec<PowerReport>,
    /// The share of them that were won before the last turn.
    pub decided: Estimate,
    /// The means for one war.
    pub turns: f64,
    pub battles: f64,
}

#[derive(Serialize)]
pub struct PowerReport {
    pub key: String,
    pub name: String,
    /// The share of the wars that it won.
    #[serde(flatten)]
    pub wins: Estimate,
    /// How many places it ended with, on average.
    pub places: f64,
}

impl WarSweep<'_> {
    /// `progress` is told how many have been played. The report is the same on any number of threads.
    pub fn run(&self, game: &Game, options: RunOptions<'_>, progress: impl Fn(u64) + Sync) -> Outcome<WarReport> {
        let (next, results) = (AtomicU64::new(0), Mutex::new(Vec::new()));
        let play = |number: u64| {
            let (mut start, seed) = (Start::default(), format!("{}-{number}", self.seed));
            (start.is_unattended, start.seed) = (true, Some(seed.as_str().into()));
            let ended = Campaign::start(game, self.campaign, &start).and_then(Campaign::fight_war);
            let in_war = |mut problem: Box<Diagnostic>| {
                problem.message = format!("in the war with the seed `{seed}`, {}", problem.message);
                problem
            };
            let war = ended.map_err(in_war)?.view().war;
            Ok(war.map(|it| {
                (it.winner, it.turn, it.turns, it.battles, Vec::from_iter(it.powers.iter().map(|it| it.places)))
            }))
        };
        work::on_threads(options.jobs, || {
            while !options.stop.load(Ordering::Relaxed) {
                let number = next.fetch_add(1, Ordering::Relaxed) + 1;
                let Some(result): Option<Outcome<_>> = (number <= self.wars).then(|| play(number)) else { return };
                next.fetch_max(if result.is_err() { self.wars } else { 0 }, Ordering::Relaxed);
                let Ok(mut results) = results.lock() else { return };
                results.push((number, result));
                progress(results.len() as u64);
            }
        });
        let mut results = results.into_inner().unwrap_or_default();
        results.sort_by_key(|(number, _)| *number);
        let ended: Vec<_> = results.into_iter().filter_map(|(_, result)| result.transpose()).collect::<Outcome<_>>()?;

        let share = |is_so: &dyn Fn(usize) -> bool| {
            let mut sums = Sums::default();
            (0..ended.len()).for_each(|war| sums.add(&Sums::of(is_so(war).into(), 1)));
            sums.rate()
        };
        let mean = |of: &dyn Fn(usize) -> f64| (0..ended.len()).map(of).sum::<f64>() / ended.len().max(1) as f64;
        let powers = Campaign::powers(game, self.campaign)?.into_iter().enumerate().map(|(index, power)| PowerReport {
            key: power.key,
            name: power.name.into(),
            wins: share(&|war| ended[war].0 == Some(index)),
            places: mean(&|war| ended[war].4[index] as f64),
        });
        Ok(WarReport {
            campaign: self.campaign.into(),
            wars: ended.len() as u64,
            complete: ended.len() as u64 == self.wars,
            powers: powers.collect(),
            decided: share(&|war| matches!(ended[war], (Some(_), turn, last, ..) if turn < last)),
            turns: mean(&|war| ended[war].1.into()),
            battles: mean(&|war| ended[war].3.unwrap_or(0).into()),
        })
    }
}

impl WarReport {
    /// As a terminal shows it.
    pub fn text(&self) -> String {
        let rate = |estimate: Estimate| {
            let [rate, low, high] = estimate.figures().unwrap_or_default().map(percent);
            format!("{rate:>6} ({low} to {high})")
        };
        let width = self.powers.iter().map(|power| power.name.chars().count()).max().unwrap_or(0);
        let row = |it: &PowerReport| {
            format!("{:width$}  wins {}, and ends with {:.1} places\n", it.name, rate(it.wins), it.places)
        };
        format!(
            "{} of `{}`, with 95% intervals\n\n{}\nWon before the last turn: {}. A war has {:.1} turns and {:.0} battles on average.",
            counted(self.wars, "war"),
            self.campaign,
            self.powers.iter().map(row).collect::<String>(),
            rate(self.decided).trim_start(),
            self.turns,
            self.battles,
        )
    }
}
