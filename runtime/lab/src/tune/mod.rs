//! Looks for the smallest change that brings a study into its band.

mod dial;
mod goal;
mod model;
mod search;

use serde::Serialize;

pub use self::dial::Adjustment;
use content::diagnostic::{Code, Diagnostic, Outcome, counted};
use game::study::Dial;
use game::{Game, Loader};

use self::dial::TunedDial;
use self::goal::TuningGoal;
use self::search::TuningSearch;
use super::{Arena, Band, RunOptions, SweepReport, SweepRequest, Table, TableCell};

/// Unless told otherwise, a search may fight the study so many times over.
const USUAL_EFFORT: u64 = 30;

/// A search that is ready to run.
pub struct Tuner {
    request: SweepRequest,
    arena: Arena,
    dials: Vec<Dial>,
    budget: u64,
}

/// How far a search has got.
#[derive(Clone, Copy)]
pub struct TuningProgress {
    /// Those fought so far.
    pub battles: u64,
    /// The number at which it settles for the best that it has found.
    pub budget: u64,
    /// In a word or two.
    pub doing: &'static str,
    /// How many rates seem to be outside the band, at the point in hand.
    pub outside: Option<usize>,
}

/// What a search found.
#[derive(Clone, Serialize)]
pub struct Tuning {
    /// Whether the confirmation was whole, and inside the band.
    pub met: bool,
    /// The values to change.
    pub changes: Vec<Adjustment>,
    /// All that were fought.
    pub battles: u64,
    /// How many were tried, each on new seeds. Only the last is given.
    pub confirmations: u32,
    /// For each rate that is still outside, why.
    pub obstacles: Vec<String>,
    /// The study with the changes, on seeds that the search never saw.
    pub confirmation: SweepReport,
}

impl Tuner {
    /// `dials` and `band`, if given, stand in for the study's.
    pub fn new(
        game: &Game,
        request: &SweepRequest,
        dials: &[Dial],
        band: Option<Band>,
        budget: Option<u64>,
    ) -> Outcome<Self> {
        let stated = request.brief(game)?.fields.study.dials.into_values();
        let dials: Vec<Dial> = if dials.is_empty() { stated.collect() } else { dials.to_vec() };
        let mut arena = Arena::new(game, request, &mut Loader::default())?;
        arena.plan.band = band.or(arena.plan.band);
        let refuse = |fault: &str, help: &str| {
            Diagnostic::error(Code::BadStudy, format!("`{}` {fault}", arena.subject)).command_help(help).fail()
        };
        if arena.plan.market.is_some() {
            return refuse("prices a hull, and is not tuned", "`sandtable sweep` gives its fair price");
        }
        if dials.is_empty() {
            return refuse("has no values that may move", "give the study `dials`, or add `--vary PATH=MIN..MAX`");
        }
        if arena.plan.band.or(arena.plan.pairing_band).is_none() {
            return refuse("has no goal", "give the study a `band`, or add `--band 0.4..0.6`");
        }
        let budget = budget.unwrap_or(USUAL_EFFORT * u64::from(arena.seeds) * arena.plan.battles_a_seed() as u64);
        let tuner = Self { request: request.clone(), arena, dials, budget };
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
        let mut search =
            TuningSearch { tuner: self, goal, options, heard, loader, dice, battles: 0, seeds: 0, confirmations: 0 };
        let (point, confirmation) = search.run()?;
        let breaches = confirmation.findings.breaches();
        let is_outside = |target: &&goal::RateTarget| breaches.iter().any(|breach| breach.names.contains(&target.name));
        let obstacle =
            |target: &goal::RateTarget| format!("{}: {}.", target.name, search.goal.obstacle(target, &point));
        Ok(Tuning {
            met: confirmation.complete && breaches.is_empty(),
            changes: dial::adjustments(&search.goal.dials, &point),
            battles: search.battles,
            confirmations: search.confirmations,
            obstacles: search.goal.targets.iter().filter(is_outside).map(obstacle).collect(),
            confirmation,
        })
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
        let row = |moved: &Adjustment| {
            [moved.path.clone(), moved.from.to_string(), moved.to.to_string()].map(TableCell::from).into()
        };
        let rows = [["", "from", "to"].map(TableCell::from).into()].into_iter().chain(self.changes.iter().map(row));
        Table { title: "Changes".into(), rows: rows.collect() }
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
