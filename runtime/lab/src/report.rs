//! A sweep's figures, in the shape of its JSON.

use content::Json;
use content::diagnostic::{Code, Diagnostic};
use game::document::SWEEP;
use game::study::Band;
use serde::{Deserialize, Serialize};

use super::arena::seed_of;
use super::breakdown::{Breakdown, SampleBattle};
use super::interval::Estimate;
use super::plan::{Pairing, Pool, PricedHull, Purchase};
use super::shard::{Shard, Workings};
use super::stronger::Stronger;
use super::sweep::{SweepDesign, Variant};
use super::tally::{Figure, Tally};
use super::unmeasured::{self, Unmeasured};

/// All that a sweep found.
#[derive(Clone, Serialize, Deserialize)]
pub struct SweepReport {
    kind: String,
    format: u32,
    release: String,
    /// The id of the study, or those of the scenarios.
    pub subject: String,
    /// Its name.
    pub title: String,
    /// Its battles have the seeds `SEED-1`, `SEED-2` and so on.
    pub seed: String,
    /// How many seeds were fought.
    pub seeds: u32,
    /// False if it was stopped early.
    pub complete: bool,
    /// The computer player of every side, if that is one and the same.
    pub player: Option<String>,
    /// What its figures say nothing of.
    pub unmeasured: Vec<Unmeasured>,
    /// Its latest cells under a stronger player, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stronger: Option<Stronger>,
    /// In the game as it stands.
    #[serde(flatten)]
    pub findings: Findings,
    /// The paths that were varied.
    pub paths: Vec<String>,
    /// In each game that was compared with it.
    pub variants: Vec<Alternative>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) shard: Option<Workings>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Alternative {
    pub name: String,
    /// One for each path.
    pub values: Vec<Json>,
    #[serde(flatten)]
    pub findings: Findings,
}

/// The figures of one game.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Findings {
    /// Those that count.
    pub battles: i64,
    /// Those that nobody won.
    pub draws: i64,
    /// Each entrant's win rate, in each column.
    pub cells: Vec<ReportCell>,
    /// Each row over all columns, if there are several.
    pub totals: Vec<ReportCell>,
    /// Each pairing by itself.
    pub pairings: Vec<PairingFigures>,
    /// How often each side won, whoever was on it. Empty unless entrants change sides.
    pub sides: Vec<Estimate>,
    /// For each column, its best cell less its worst.
    pub spreads: Vec<Spread>,
    /// How far the cells are from even, where several entrants play all against all.
    pub freedom: Option<Freedom>,
    /// For a study that prices a hull.
    pub price: Option<Price>,
    /// The study's.
    pub band: Option<Band>,
    /// The study's.
    pub pairing_band: Option<Band>,
    /// The forces that were bought in place of written fleets.
    pub bought: Vec<Purchase>,
    /// What else to know of how it was fought.
    pub notes: Vec<String>,
    /// How many times a script failed.
    pub failed: u32,
    /// The first of those.
    pub failures: Vec<Failure>,
}

/// One entrant's battles in one column.
#[derive(Clone, Serialize, Deserialize)]
pub struct ReportCell {
    /// Tells it from the other cells.
    pub name: String,
    /// Who it is.
    pub row: String,
    /// A budget, a scenario or a list.
    pub column: String,
    /// Its wins, over all its battles.
    #[serde(flatten)]
    pub estimate: Estimate,
    /// How many it fought.
    pub battles: i64,
    /// How many it won.
    pub wins: i64,
    /// How many nobody won.
    pub draws: i64,
    /// In a variant: its rate, less that in the game as it stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub change: Option<RateChange>,
    /// The mean length of its battles.
    pub turns: Option<f64>,
    /// The share of its weapons' hits that came from behind the beam.
    pub manoeuvre: Option<f64>,
    /// What its pieces did.
    pub breakdown: Breakdown,
    /// One of its battles.
    pub typical: Option<SampleBattle>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct RateChange {
    #[serde(flatten)]
    pub estimate: Estimate,
    /// Whether its interval holds 0.
    pub noise: bool,
    /// Whether each of its battles went just as before, so that the change was not put to the test.
    pub unmeasured: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct PairingFigures {
    pub name: String,
    pub battles: i64,
    pub draws: i64,
    pub entrants: Vec<EntrantFigures>,
    pub seatings: Vec<SeatingFigures>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct EntrantFigures {
    pub name: String,
    #[serde(flatten)]
    pub estimate: Estimate,
    pub wins: i64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SeatingFigures {
    pub scenario: String,
    pub set: Vec<String>,
    /// The entrant on each side.
    pub sides: Vec<String>,
    pub battles: i64,
    /// Of each side, which wins when its team does.
    pub wins: Vec<i64>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Spread {
    pub column: String,
    pub spread: f64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Freedom {
    pub mean: f64,
    pub max: f64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Price {
    pub hull: String,
    pub points: i32,
    /// What buying it at its own price adds to the win rate.
    pub delta: Estimate,
    pub band: Option<Band>,
    pub offers: Vec<OfferFigures>,
    pub fair: FairPrice,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct OfferFigures {
    pub price: i32,
    pub paid: f64,
    #[serde(flatten)]
    pub delta: Estimate,
}

/// Where the buy delta, and each end of its interval, falls through 0. `None` is beyond the prices tried.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct FairPrice {
    pub points: Option<f64>,
    pub low: Option<f64>,
    pub high: Option<f64>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Failure {
    pub pairing: String,
    #[serde(flatten)]
    pub battle: SampleBattle,
    pub diagnostic: Json,
    #[serde(skip)]
    problem: Option<Diagnostic>,
}

impl SweepReport {
    pub(super) fn new(design: &SweepDesign, tallies: &[Tally], shard: Option<Shard>) -> Self {
        let mut variants = design.variants.iter().zip(tallies).map(|(variant, tally)| Alternative {
            name: variant.name.clone(),
            values: variant.values.clone(),
            findings: Findings::new(variant, tally, &design.seed),
        });
        let seeds = tallies.first().map_or(0, |tally| tally.seeds);
        Self {
            kind: SWEEP.kind.into(),
            format: SWEEP.format,
            release: design.release.clone(),
            subject: design.subject.clone(),
            title: design.title.clone(),
            seed: design.seed.clone(),
            seeds,
            complete: seeds == shard.unwrap_or_default().share_of(design.seeds),
            player: design.player.clone(),
            unmeasured: unmeasured::of_sweep(design, tallies),
            stronger: None,
            findings: variants.next().map(|first| first.findings).unwrap_or_default(),
            paths: design.paths.clone(),
            variants: variants.collect(),
            shard: shard.map(|shard| Workings { shard, design: design.clone(), tallies: tallies.to_vec() }),
        }
    }

    /// Those of the game as it stands, and then those of each variant.
    pub fn all_findings(&self) -> impl Iterator<Item = &Findings> {
        [&self.findings].into_iter().chain(self.variants.iter().map(|variant| &variant.findings))
    }

    /// Each script's failure, with the first battle that had it.
    pub fn problems(&self) -> Vec<Diagnostic> {
        let problem = |failure: &Failure| {
            let told = || Diagnostic::error(Code::ScriptError, failure.diagnostic["message"].as_str().unwrap_or(""));
            failure.battle.blame(failure.problem.clone().unwrap_or_else(told), &failure.pairing)
        };
        let mut failures: Vec<&Failure> = Vec::new();
        for failure in self.all_findings().flat_map(|findings| &findings.failures) {
            if failures.iter().all(|earlier| earlier.diagnostic != failure.diagnostic) {
                failures.push(failure);
            }
        }
        failures.into_iter().map(problem).collect()
    }
}

impl Findings {
    fn new(variant: &Variant, tally: &Tally, seed: &str) -> Self {
        let plan = &variant.plan;
        let mut cells: Vec<ReportCell> =
            plan.pools().enumerate().map(|pool| ReportCell::new(variant, tally, pool, seed)).collect();
        let totals = cells.split_off(plan.cells.len());
        let pairings: Vec<_> =
            plan.pairings.iter().enumerate().map(|pairing| PairingFigures::new(tally, pairing)).collect();
        let sides =
            (0..).map(|side| tally.sums(Figure::Side(side))).take_while(|sums| plan.is_swapped && sums.seeds > 0);
        let failure = |(&(number, pairing, seating), failed): (&(u32, usize, usize), &super::tally::FailedBattle)| {
            let pairing = plan.pairings.get(pairing)?;
            let battle = SampleBattle::new(
                &variant.packs,
                &variant.settings,
                pairing.seatings.get(seating)?,
                seed_of(seed, number),
            );
            let (diagnostic, problem) = (failed.diagnostic.clone(), failed.problem.clone());
            Some(Failure { pairing: pairing.name.clone(), battle, diagnostic, problem })
        };
        let mut findings = Self {
            battles: pairings.iter().map(|pairing| pairing.battles).fold(0, i64::saturating_add),
            draws: pairings.iter().map(|pairing| pairing.draws).fold(0, i64::saturating_add),
            cells,
            totals,
            pairings,
            sides: sides.map(|sums| sums.rate()).collect(),
            price: plan.market.as_ref().map(|market| Price::new(market, tally)),
            band: plan.band,
            pairing_band: plan.pairing_band,
            bought: plan.bought.clone(),
            notes: plan.notes.clone(),
            failed: tally.failed,
            failures: tally.mishaps.0.iter().filter_map(failure).collect(),
            ..Self::default()
        };
        let spread = |column: &str| {
            let rates =
                || findings.cells.iter().filter(|cell| cell.column == column).filter_map(|cell| cell.estimate.rate);
            Some(Spread { column: column.into(), spread: rates().reduce(f64::max)? - rates().reduce(f64::min)? })
        };
        findings.spreads = findings.columns().into_iter().filter_map(spread).collect();
        let gap = |(cell, pool): (&ReportCell, _)| Some((cell.estimate.rate? - plan.even_rate(pool)).abs());
        let gaps: Vec<f64> = findings.cells.iter().zip(&plan.cells).filter_map(gap).collect();
        let mean = gaps.iter().sum::<f64>() / gaps.len() as f64;
        findings.freedom = gaps.into_iter().reduce(f64::max).filter(|_| plan.is_field).map(|max| Freedom { mean, max });
        findings
    }

    fn labels<'a>(&'a self, label: impl Fn(&'a ReportCell) -> &'a str) -> Vec<&'a str> {
        self.cells.iter().map(label).collect::<indexmap::IndexSet<_>>().into_iter().collect()
    }

    /// Those of its cells, in order.
    pub fn rows(&self) -> Vec<&str> {
        self.labels(|cell| &cell.row)
    }

    /// Those of its cells, in order.
    pub fn columns(&self) -> Vec<&str> {
        self.labels(|cell| &cell.column)
    }

    /// A cell or a total.
    pub fn cell(&self, row: &str, column: &str) -> Option<&ReportCell> {
        self.cells.iter().chain(&self.totals).find(|cell| cell.row == row && cell.column == column)
    }
}

impl ReportCell {
    fn new(variant: &Variant, tally: &Tally, (place, pool): (usize, &Pool), seed: &str) -> Self {
        let (wins, change) = (tally.sums(Figure::Wins(place)), tally.sums(Figure::Change(place)).difference());
        let unmeasured = tally.sums(Figure::Difference(place)).is_never();
        let (breakdown, turns, manoeuvre) = tally.breakdown(&pool.parts);
        Self {
            name: pool.name.clone(),
            row: pool.row.clone(),
            column: pool.column.clone(),
            estimate: wins.rate(),
            battles: wins.out_of,
            wins: wins.sum,
            draws: tally.sums(Figure::Draws(place)).sum,
            change: change.rate.map(|_| RateChange { estimate: change, noise: change.is_noise(), unmeasured }),
            turns,
            manoeuvre,
            breakdown,
            typical: tally.typical(variant, &pool.parts, seed),
        }
    }
}

impl PairingFigures {
    fn new(tally: &Tally, (place, pairing): (usize, &Pairing)) -> Self {
        let count = |counts: &dyn Fn(usize, Option<usize>) -> bool| {
            let courses = tally.courses_of(place).filter(|(course, ..)| counts(course.seating, course.winner));
            courses.map(|(_, battles, _)| battles).fold(0, i64::saturating_add)
        };
        let entrant = |(entrant, name): (usize, &String)| {
            let wins = tally.sums(Figure::Entrant((place, entrant)));
            EntrantFigures { name: name.clone(), estimate: wins.rate(), wins: wins.sum }
        };
        let seatings = pairing.seatings.iter().enumerate().map(|(number, seating)| SeatingFigures {
            scenario: seating.scenario.clone(),
            set: seating.as_settings(),
            sides: seating.seats.iter().filter_map(|&seat| pairing.entrants.get(seat).cloned()).collect(),
            battles: count(&|seated, _| seated == number),
            wins: (0..seating.seats.len())
                .map(|side| count(&|seated, winner| seated == number && seating.winners(winner).any(|won| won == side)))
                .collect(),
        });
        Self {
            name: pairing.name.clone(),
            battles: count(&|_, _| true),
            draws: count(&|_, winner| winner.is_none()),
            entrants: pairing.entrants.iter().enumerate().map(entrant).collect(),
            seatings: seatings.collect(),
        }
    }
}

impl Price {
    fn new(market: &PricedHull, tally: &Tally) -> Self {
        let figures = market.offers.iter().enumerate().map(|(place, offer)| OfferFigures {
            price: offer.price,
            paid: offer.paid.to_f64(),
            delta: tally.sums(Figure::Offer(place)).difference(),
        });
        let offers: Vec<OfferFigures> = figures.collect();
        let crossing = |figure: usize| {
            let curve: Vec<(f64, f64)> =
                offers.iter().filter_map(|offer| Some((offer.paid, offer.delta.figures()?[figure]))).collect();
            let falls = |two: &&[(f64, f64)]| two[0].1 >= 0.0 && two[1].1 < 0.0;
            let between = |two: &[(f64, f64)]| two[0].0 + (two[1].0 - two[0].0) * two[0].1 / (two[0].1 - two[1].1);
            // The interval runs from the first price that may be fair to the last.
            let mut crossings = curve.windows(2).filter(falls).map(between);
            if figure == 2 { crossings.next_back() } else { crossings.next() }
        };
        Self {
            hull: market.hull.clone(),
            points: market.points,
            delta: offers
                .iter()
                .find(|offer| offer.price == market.points)
                .map(|offer| offer.delta)
                .unwrap_or_default(),
            band: market.band,
            fair: FairPrice { points: crossing(0), low: crossing(1), high: crossing(2) },
            offers,
        }
    }
}
