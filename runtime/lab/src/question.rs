//! All that a window asks of the lab, as plain data. So the work can be done where no memory is shared with it.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use content::diagnostic::{Advice, Code, Diagnostic, Outcome};
use game::snapshot::Snapshot;
use game::{Game, Loader};
use platform::clock::Instant;
use serde::{Deserialize, Serialize};

use super::shard::Workings;
use super::{
    Arena, ExploitRequest, Exploits, RunOptions, Shard, Sweep, SweepReport, SweepRequest, TuneRequest, Tuner, Tuning,
    TuningProgress, Worth, WorthRequest,
};

/// Work that goes on is told of no more often than this.
const REFRESH: Duration = Duration::from_millis(200);
const MOST_KEPT: usize = 4;

/// The arenas of the last few sweeps, the latest last, by the digests of their games. They remember their battles, so
/// the game that changes are measured from is fought only once.
static KEPT: Mutex<Vec<(u64, SweepRequest, Arc<Arena>)>> = Mutex::new(Vec::new());

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Sweep(SweepQuestion),
    Tune(TuneRequest),
    Worth(WorthRequest),
    Exploit(ExploitRequest),
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SweepQuestion {
    pub request: SweepRequest,
    /// What changes are measured from.
    pub before: Option<Baseline>,
    /// Whether to go on with a stronger player, once the usual one is done.
    pub stronger: bool,
    /// The share of the seeds to fight.
    pub part: Shard,
}

/// A game to compare with.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Baseline {
    /// The same packs, less the one with this id.
    Without(String),
    /// The packs as they once were.
    Copy(Snapshot),
}

/// Each stands in for all that were told before it.
#[derive(Clone, Serialize, Deserialize)]
pub enum Answer {
    Sweep(Box<Measurement>),
    /// The best so far, of a search that is not over.
    Tuning(TuningProgress),
    Tuned(Box<Tuning>),
    Worth(Box<Worth>),
    Exploits(Box<Exploits>),
    Refused(Box<Refusal>),
}

/// The battles of a sweep so far.
#[derive(Clone, Serialize, Deserialize)]
pub struct Measurement {
    quick: Workings,
    stronger: Option<Workings>,
    /// Whether there is nothing to compare with, since the study cannot be fought in the game before.
    pub is_new: bool,
}

/// Why a question has no answer.
#[derive(Clone, Serialize, Deserialize)]
pub struct Refusal {
    code: String,
    message: String,
    help: Option<String>,
    is_for_commands: bool,
    /// With its place, which only the thread that found it can pass on.
    #[serde(skip)]
    whole: Option<Diagnostic>,
}

impl Refusal {
    pub fn problem(&self) -> Diagnostic {
        self.whole.clone().unwrap_or_else(|| Diagnostic {
            help: self.help.clone(),
            advice: self.is_for_commands.then(|| Advice::Command.into()),
            ..Diagnostic::error(Code::named(&self.code).unwrap_or(Code::BadStudy), &self.message)
        })
    }
}

impl From<Diagnostic> for Answer {
    fn from(problem: Diagnostic) -> Self {
        let (code, is_for_commands) = (problem.code.name().into(), problem.advice.as_deref() == Some(&Advice::Command));
        let (message, help) = (problem.message.clone(), problem.help.clone());
        Self::Refused(Box::new(Refusal { code, message, help, is_for_commands, whole: Some(problem) }))
    }
}

impl Question {
    /// At most so many questions, whose answers [`Answer::merge`] joins. Only a sweep has more than one part.
    pub fn split(&self, parts: usize) -> Vec<Self> {
        let Self::Sweep(whole) = self else { return vec![self.clone()] };
        whole.part.split(parts.max(1) as u32).map(|part| Self::Sweep(SweepQuestion { part, ..whole.clone() })).collect()
    }
}

impl Answer {
    /// The answer to a question, from the latest that each of its parts has told, if any has.
    pub fn merge(parts: impl IntoIterator<Item = Self>) -> Option<Self> {
        parts.into_iter().reduce(|whole, part| match (whole, part) {
            (Self::Sweep(mut whole), Self::Sweep(part)) => {
                whole.quick.add(part.quick);
                match (&mut whole.stronger, part.stronger) {
                    (Some(whole), Some(part)) => whole.add(part),
                    (own, other) => *own = own.take().or(other),
                }
                Self::Sweep(whole)
            }
            (refusal @ Self::Refused(_), _) => refusal,
            (_, other) => other,
        })
    }
}

impl Measurement {
    pub fn report(&self) -> SweepReport {
        let report = |it: &Workings| SweepReport::new(&it.design, &it.tallies, None);
        let mut quick = report(&self.quick);
        self.stronger.iter().for_each(|stronger| quick.set_beside(&report(stronger)));
        quick
    }

    /// The share of its seeds that the usual player has fought, and the stronger one.
    pub fn progress(&self) -> [f32; 2] {
        let share =
            |it: &Workings| it.tallies.first().map_or(0, |tally| tally.seeds) as f32 / it.design.seeds.max(1) as f32;
        [share(&self.quick), self.stronger.as_ref().map_or(0.0, share)]
    }
}

fn arena(game: &Game, request: &SweepRequest, loader: &mut Loader) -> Outcome<Arc<Arena>> {
    let (kept, digest) = (|| KEPT.lock().unwrap_or_else(PoisonError::into_inner), game.digest());
    let found = kept().extract_if(.., |it| it.0 == digest && it.1 == *request).map(|it| it.2).last();
    let arena = found.map_or_else(|| Arena::new(game, request, loader).map(|it| Arc::new(it.remembering())), Ok)?;
    let mut kept = kept();
    kept.push((digest, request.clone(), arena.clone()));
    let surplus = kept.len().saturating_sub(MOST_KEPT);
    kept.drain(..surplus);
    Ok(arena)
}

/// Works an answer out only if it is time to tell one.
type Teller<'a> = &'a (dyn Fn(&dyn Fn() -> Answer) + Sync);

fn sweep(
    game: &Game,
    question: &SweepQuestion,
    options: RunOptions<'_>,
    tell: Teller<'_>,
    tell_now: &dyn Fn(Answer),
) -> Outcome<Answer> {
    let (request, loader, part) = (&question.request, &mut Loader::default(), Some(question.part));
    let now = arena(game, request, loader)?;
    let before = question.before.as_ref().map(|baseline| {
        let game = match baseline {
            Baseline::Without(pack) => game.without(pack, loader)?,
            Baseline::Copy(packs) => packs.load(loader)?,
        };
        arena(&game, request, loader)
    });
    let is_new = matches!(before, Some(Err(_)));
    let sweep = match before {
        Some(Ok(before)) if !Arc::ptr_eq(&before, &now) => Sweep::of_change(before, now.clone()),
        _ => Sweep::new(now.clone(), &game.names()),
    };
    let answer =
        |quick: &Workings, stronger| Answer::Sweep(Box::new(Measurement { quick: quick.clone(), stronger, is_new }));
    let quick = sweep.run(part, options, |so_far| tell(&|| answer(&so_far.workings(), None))).workings();
    let Some(request) = now.stronger(request).filter(|_| question.stronger && !options.is_stopped()) else {
        return Ok(answer(&quick, None));
    };
    tell_now(answer(&quick, None));
    let sweep = Sweep::new(arena(game, &request, loader)?, &[]);
    let stronger = sweep.run(part, options, |so_far| tell(&|| answer(&quick, Some(so_far.workings())))).workings();
    Ok(answer(&quick, Some(stronger)))
}

/// Works on a question until it is answered or stopped, and tells what it has now and then, and at the end.
pub fn answer(game: &Game, question: &Question, options: RunOptions<'_>, tell: &(dyn Fn(Answer) + Sync)) {
    let told: Mutex<Option<Instant>> = Mutex::default();
    let meanwhile: Teller<'_> = &|answer| {
        let mut told = told.lock().unwrap_or_else(PoisonError::into_inner);
        if told.is_none_or(|told| told.elapsed() >= REFRESH) {
            tell(answer());
            *told = Some(Instant::now());
        }
    };
    let last = match question {
        Question::Sweep(question) => sweep(game, question, options, meanwhile, tell).map(Some),
        Question::Tune(request) => Tuner::new(game, request)
            .and_then(|tuner| tuner.run(options, &|step| meanwhile(&|| Answer::Tuning(step.clone()))))
            .map(|tuning| Some(Answer::Tuned(Box::new(tuning)))),
        Question::Worth(request) => {
            request.measure(game, options, &|worth| tell(Answer::Worth(Box::new(worth.clone())))).map(|_| None)
        }
        Question::Exploit(request) => request
            .search(game, options, &|found| meanwhile(&|| Answer::Exploits(Box::new(found.clone()))))
            .map(|found| Some(Answer::Exploits(Box::new(found)))),
    };
    last.unwrap_or_else(|problem| Some((*problem).into())).into_iter().for_each(tell);
}
