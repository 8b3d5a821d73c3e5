//! Keeps a study's figures up with the packs.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use content::diagnostic::{Diagnostic, Outcome};
use eframe::egui::Context;
use game::{Game, Loader, Selection};
use lab::{Arena, RunOptions, Sweep, SweepReport, SweepRequest, SweepResults};
use platform::clock::Instant;

use super::job::Job;

/// Figures are worked out for the window no more often than this.
const REFRESH: Duration = Duration::from_millis(200);

/// A game to measure.
#[derive(Clone)]
pub enum MeasuredGame {
    /// With the number of its load.
    Loaded(u64, Game),
    /// The packs with these names.
    Named(Vec<String>),
}

impl PartialEq for MeasuredGame {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Loaded(own, _), Self::Loaded(other, _)) => own == other,
            (Self::Named(own), Self::Named(other)) => own == other,
            _ => false,
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct MeterRequest {
    pub request: SweepRequest,
    pub now: MeasuredGame,
    pub before: MeasuredGame,
}

pub struct Measurement {
    pub report: SweepReport,
    pub game: Game,
    /// The battles fought, and those that there are to fight.
    pub progress: (u64, u64),
    /// Whether there is nothing to compare with, since the study cannot be fought in the game before.
    pub is_new: bool,
}

/// The arenas of the last order, which remember their battles.
#[derive(Default)]
struct ArenaCache {
    loader: Loader,
    arenas: Vec<(MeasuredGame, SweepRequest, Arc<Arena>)>,
}

impl ArenaCache {
    fn arena(&mut self, edition: &MeasuredGame, request: &SweepRequest) -> Outcome<Arc<Arena>> {
        if let Some((.., arena)) = self.arenas.iter().find(|arena| arena.0 == *edition && arena.1 == *request) {
            return Ok(arena.clone());
        }
        let game = match edition {
            MeasuredGame::Loaded(_, game) => game.clone(),
            MeasuredGame::Named(packs) => self.loader.load(&Selection::of(packs)).into_game()?,
        };
        let arena = Arc::new(Arena::new(&game, request, &mut self.loader)?.remembering());
        self.arenas.push((edition.clone(), request.clone(), arena.clone()));
        Ok(arena)
    }
}

fn measure(
    bench: &Mutex<ArenaCache>,
    order: &MeterRequest,
    options: RunOptions<'_>,
    tell: &(dyn Fn(Outcome<Measurement>) + Sync),
) -> Outcome<Measurement> {
    let mut bench = bench.lock().unwrap_or_else(PoisonError::into_inner);
    bench.arenas.retain(|arena| [&order.now, &order.before].contains(&&arena.0) && arena.1 == order.request);
    let now = bench.arena(&order.now, &order.request)?;
    let before = (order.before != order.now).then(|| bench.arena(&order.before, &order.request));
    drop(bench);
    let is_new = matches!(before, Some(Err(_)));
    let sweep = match before {
        Some(Ok(before)) => Sweep::of_change(before, now.clone()),
        _ => Sweep::new(now.clone(), &[]),
    };
    let read = |so_far: &SweepResults<'_>| Measurement {
        report: so_far.report(),
        game: now.game().clone(),
        progress: so_far.progress(),
        is_new,
    };
    let told: Mutex<Option<Instant>> = Mutex::default();
    Ok(read(&sweep.run(None, options, |so_far| {
        let mut told = told.lock().unwrap_or_else(PoisonError::into_inner);
        if told.is_none_or(|told| told.elapsed() >= REFRESH) {
            *told = Some(Instant::now());
            tell(Ok(read(so_far)));
        }
    })))
}

#[derive(Default)]
pub struct Meter {
    bench: Arc<Mutex<ArenaCache>>,
    /// `None` once it has been given up.
    order: Option<MeterRequest>,
    job: Option<Job<Outcome<Measurement>>>,
    pub reading: Option<Measurement>,
    /// Whether the reading is of an earlier order.
    pub is_stale: bool,
    pub trouble: Option<Box<Diagnostic>>,
}

impl Meter {
    /// Takes in what has been measured. A new order waits for the last to stop, so a drag never piles up work.
    pub fn follow(&mut self, context: &Context, order: MeterRequest) {
        if self.order.as_ref().is_some_and(|last| *last != order) {
            self.rest();
            (self.order, self.is_stale) = (None, true);
        }
        match self.job.as_mut().and_then(Job::latest).filter(|_| self.order.is_some()) {
            Some(Ok(reading)) => (self.reading, self.is_stale, self.trouble) = (Some(reading), false, None),
            Some(Err(problem)) => (self.reading, self.trouble) = (None, Some(problem)),
            None => {}
        }
        self.job.take_if(|job| job.is_over());
        if self.order.is_none() && self.job.is_none() {
            let (bench, ordered) = (self.bench.clone(), order.clone());
            self.job = Some(Job::start(context, move |options, tell| tell(measure(&bench, &ordered, options, tell))));
            self.order = Some(order);
        }
    }

    /// Stops fighting until it is next followed. What it has fought is remembered.
    pub fn rest(&mut self) {
        self.job.iter().for_each(Job::stop);
        self.order.take_if(|_| self.job.is_some());
    }
}
