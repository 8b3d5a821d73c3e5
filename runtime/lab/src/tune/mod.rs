//! Looks for the smallest change that brings a study into its band.

mod dial;
mod goal;
mod model;
mod own_dials;
mod search;

use std::sync::Arc;

use content::Json;
use serde::{Deserialize, Serialize};

pub use self::dial::Adjustment;
use content::diagnostic::{Code, Diagnostic, Outcome, counted};
use content::number::Fixed;
use game::study::Dial;
use game::{Game, Loader};

use self::dial::TunedDial;
use self::goal::TuningGoal;
use self::search::TuningSearch;
use super::brief::FACTION_BATTLES;
use super::venue::own_rule;
use super::{Arena, Band, RunOptions, SweepReport, SweepRequest, Table, TableCell, percent, rate_in_words};

/// Unless told otherwise, a search may fight the study so many times over.
const USUAL_EFFORT: u64 = 30;
/// The goal of one row, where nothing states one.
const USUAL_BAND: Band = Band { min: Fixed::percent(40), max: Fixed::percent(60) };

/// What to tune.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TuneRequest {
    /// If that is of one row, only its cells are aimed at, and only its faction's values move.
    pub study: SweepRequest,
    /// In place of the study's.
    pub dials: Vec<Dial>,
    /// In place of the study's.
    pub band: Option<Band>,
    /// It settles for the best so far after so many battles.
    pub max_battles: Option<u64>,
}

/// What the battles so far say of one cell.
#[derive(Clone, Serialize, Deserialize)]
pub struct Prediction {
    pub name: String,
    /// Its win rate as the game is.
    pub before: f64,
    /// With the changes.
    pub after: f64,
}

/// A search that is ready to run.
pub struct Tuner {
    request: SweepRequest,
    arena: Arena,
    dials: Vec<Dial>,
    budget: u64,
    /// The arena's, if no dial can change them. Loading them again would take longer than a look at a point does.
    scenarios: Option<Vec<Arc<Json>>>,
}

/// How far a search has got.
#[derive(Clone, Serialize, Deserialize)]
pub struct TuningProgress {
    /// Those fought so far.
    pub battles: u64,
    /// The number at which it settles for the best that it has found.
    pub budget: u64,
    /// In a word or two.
    pub doing: String,
    /// How many rates seem to be outside the band, at the point in hand.
    pub outside: Option<usize>,
    /// The best that it has found so far.
    pub changes: Vec<Adjustment>,
    /// What those should do.
    pub predicted: Vec<Prediction>,
}

/// What a search found.
#[derive(Clone, Serialize, Deserialize)]
pub struct Tuning {
    /// Whether the confirmation was whole, and inside the band.
    pub met: bool,
    /// The values to change.
    pub changes: Vec<Adjustment>,
    /// What the search expected of them.
    pub predicted: Vec<Prediction>,
    /// All that were fought.
    pub battles: u64,
    /// How many were tried, each on new seeds. Only the last is given.
    pub confirmations: u32,
    /// For each rate that is still outside, why.
    pub obstacles: Vec<String>,
    /// The study with the changes, on seeds that the search never saw.
    pub confirmation: SweepReport,
}

/// Whether a dial moves a figure of pieces that has no part in buying them.
fn is_of_a_piece(dial: &Dial) -> bool {
    let (kind, field) = (dial.path.split('.').next(), dial.path.rsplit('.').next());
    matches!(kind, Some("ships" | "hulls" | "weapons" | "factions"))
        && !matches!(field, Some("points" | "limit" | "min-fleet-points"))
}

impl Tuner {
    pub fn new(game: &Game, asked: &TuneRequest) -> Outcome<Self> {
        let (brief, mut request) = (asked.study.brief(game)?, asked.study.clone());
        let study = &brief.fields.study;
        let mut dials = match &brief.only {
            _ if !asked.dials.is_empty() => asked.dials.clone(),
            Some(row) => own_dials::of_row(game, &brief, row)?,
            None => study.dials.values().cloned().collect(),
        };
        for dial in &mut dials {
            let Some(own) = study.scenarios.iter().find_map(|scenario| own_rule(game, scenario, &dial.path)) else {
                continue;
            };
            if study.scenarios.len() > 1 {
                let problem = Diagnostic::error(Code::BadStudy, format!("a scenario sets `{}` for itself", dial.path));
                return problem.help(format!("tune `{own}` instead")).fail();
            }
            dial.path = own;
        }
        if brief.only.is_some() && brief.fields.budgets.len() > 1 {
            request.battles.get_or_insert(study.battles.min(FACTION_BATTLES));
        }
        let mut arena = Arena::new(game, &request, &mut Loader::default())?;
        let usual = (brief.only.is_some() && arena.plan.pairing_band.is_none()).then_some(USUAL_BAND);
        arena.plan.band = asked.band.or(arena.plan.band).or(usual);
        let refuse = |fault: &str, help: &str| {
            Diagnostic::error(Code::BadStudy, format!("`{}` {fault}", arena.subject)).command_help(help).fail()
        };
        if arena.plan.market.is_some() {
            return refuse("prices a hull, and is not tuned", "`sandtable sweep` gives its fair price");
        }
        if let Some(row) = brief.only.as_ref().filter(|_| dials.is_empty()) {
            let problem =
                Diagnostic::error(Code::BadStudy, format!("`{row}` has no pieces of its own whose figures may move"));
            return problem.help("put some on its roster that no other faction has, or name the values to move").fail();
        }
        if dials.is_empty() {
            return refuse("has no values that may move", "give the study `dials`, or add `--vary PATH=MIN..MAX`");
        }
        if arena.plan.band.or(arena.plan.pairing_band).is_none() {
            return refuse("has no goal", "give the study a `band`, or add `--band 0.4..0.6`");
        }
        let budget =
            asked.max_battles.unwrap_or(USUAL_EFFORT * u64::from(arena.seeds) * arena.plan.battles_a_seed() as u64);
        let scenarios = dials.iter().all(is_of_a_piece).then(|| arena.scenarios()).flatten();
        let tuner = Self { request, arena, dials, budget, scenarios };
        tuner.dials().map(|_| tuner)
    }

    fn dials(&self) -> Outcome<Vec<TunedDial>> {
        let dials =
            self.dials.iter().map(|dial| TunedDial::new(&self.arena.game, dial)).collect::<Outcome<Vec<_>>>()?;
        match dials.iter().enumerate().find(|(place, knob)| dials[..*place].iter().any(|other| other.path == knob.path))
        {
            Some((_, twin)) => Diagnostic::error(Code::BadStudy, format!("two dials move `{}`", twin.path)).fail(),
            None => Ok(dials),
        }
    }

    /// Searches, and confirms. The result is the same for any number of threads.
    pub fn run(&self, options: RunOptions<'_>, heard: &(dyn Fn(TuningProgress) + Sync)) -> Outcome<Tuning> {
        let goal = TuningGoal::new(self.dials()?, &self.arena.plan, self.arena.seeds);
        let dice = rand_pcg::Pcg32::new(content::number::digest(self.arena.seed.as_bytes()), 0);
        let loader = Loader::default();
        let mut search = TuningSearch {
            tuner: self,
            best: goal.origin(),
            goal,
            options,
            heard,
            loader,
            dice,
            battles: 0,
            seeds: 0,
            confirmations: 0,
        };
        let (point, confirmation) = search.run()?;
        let breaches = confirmation.findings.breaches();
        let is_outside = |target: &&goal::RateTarget| breaches.iter().any(|breach| breach.names.contains(&target.name));
        let obstacle =
            |target: &goal::RateTarget| format!("{}: {}.", target.name, search.goal.obstacle(target, &point));
        Ok(Tuning {
            met: confirmation.complete && breaches.is_empty(),
            changes: dial::adjustments(&search.goal.dials, &point),
            predicted: search.goal.predictions(&point),
            battles: search.battles,
            confirmations: search.confirmations,
            obstacles: search.goal.targets.iter().filter(is_outside).map(obstacle).collect(),
            confirmation,
        })
    }
}

fn table(title: &str, heading: [&str; 3], rows: impl Iterator<Item = [String; 3]>) -> Table {
    let rows = [heading.map(String::from)].into_iter().chain(rows);
    Table { title: title.into(), rows: rows.map(|row| row.map(TableCell::from).into()).collect() }
}

fn changes_table(changes: &[Adjustment]) -> Table {
    table(
        "Changes",
        ["", "from", "to"],
        changes.iter().map(|it| [it.path.clone(), it.from.to_string(), it.to.to_string()]),
    )
}

fn rates_table(predicted: &[Prediction], measured: impl Fn(&str) -> Option<String>) -> Table {
    let about = |rate: f64| format!("about {}", percent((rate * 100.0).round() / 100.0));
    let row = |it: &Prediction| [it.name.clone(), about(it.before), measured(&it.name).unwrap_or(about(it.after))];
    table("Win rates", ["", "now", "with the changes"], predicted.iter().map(row))
}

impl TuningProgress {
    /// The rates that are predicted, and the changes.
    pub fn tables(&self) -> [Table; 2] {
        [rates_table(&self.predicted, |_| None), changes_table(&self.changes)]
    }
}

impl Tuning {
    /// Its changes, as the YAML of a mod.
    pub fn yaml(&self) -> String {
        let subject = self.confirmation.subject.replace(['\n', '\r'], " ");
        format!("# Found by `sandtable tune {subject}`.{}", dial::as_yaml(&self.changes))
    }

    /// Its changes.
    pub fn table(&self) -> Table {
        changes_table(&self.changes)
    }

    /// Each cell as it was, and as the confirmation found it.
    pub fn rates_table(&self) -> Table {
        let cells = &self.confirmation.findings.cells;
        rates_table(&self.predicted, |name| {
            cells.iter().find(|cell| cell.name == name && cell.battles > 0).map(|cell| rate_in_words(cell.estimate))
        })
    }

    /// How it went, in a sentence.
    pub fn verdict(&self) -> String {
        let (changes, battles) = (counted(self.changes.len(), "change"), counted(self.battles, "battle"));
        match (self.met, self.confirmation.complete) {
            (true, _) if self.changes.is_empty() => "The study meets its goal as it is.".into(),
            (true, _) => {
                format!("The goal is met with {changes}, on seeds that the search never saw. It took {battles}.")
            }
            (false, true) => format!("The goal is not met. The nearest that {battles} found has {changes}."),
            (false, false) => format!("Stopped after {battles}. The best so far has {changes}, and is not confirmed."),
        }
    }
}
