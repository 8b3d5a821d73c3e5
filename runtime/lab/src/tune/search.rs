//! The search: find out which dials matter to which pairings, sample widely, and then go where the
//! models point, fighting only the pairings that they are unsure of there.

use std::sync::{Arc, Mutex, PoisonError};

use content::diagnostic::{Code, Diagnostic, Outcome};
use game::Loader;
use rand_core::Rng;
use rand_pcg::Pcg32;

use super::dial::{Point, TunedDial, adjustments};
use super::goal::TuningGoal;
use super::model::Model;
use super::{Tuner, TuningProgress};
use crate::arena::seed_of;
use crate::{Arena, RunOptions, Sweep, SweepReport, SweepRequest};

/// A sample moves each dial by up to this share of its range.
const RADIUS: f64 = 0.25;
/// The shares of the study's battles with which a point is looked at, each only if it passed the last.
const LOOKS: [f64; 3] = [0.15, 0.4, 1.0];
/// How many times a point that will do is set aside, to look for a smaller change.
const MOST_REFINEMENTS: usize = 5;
/// Each time that the models see no way on, the search asks less of a point's margin. After so many it gives up.
const MOST_STALLS: usize = 8;
const LEAPS: usize = 12;
/// Ends a search whose proposals take no battles.
const MOST_PROPOSALS: usize = 2_000;

pub(super) struct TuningSearch<'a> {
    pub tuner: &'a Tuner,
    pub goal: TuningGoal,
    pub options: RunOptions<'a>,
    pub heard: &'a (dyn Fn(TuningProgress) + Sync),
    pub loader: Loader,
    pub dice: Pcg32,
    /// The point nearest the goal, of those that have been looked at.
    pub best: Point,
    pub battles: u64,
    /// The seeds that have been used up.
    pub seeds: u32,
    pub confirmations: u32,
}

impl TuningSearch<'_> {
    fn arena(&mut self, point: &Point, request: &SweepRequest) -> Outcome<Arena> {
        let settings =
            adjustments(&self.goal.dials, point).into_iter().map(|moved| format!("{}={}", moved.path, moved.to));
        let game = self.tuner.arena.game.amended(&mut self.loader, &settings.collect::<Vec<_>>(), None)?;
        if let Some(scenarios) = self.tuner.scenarios.as_ref().filter(|_| *request == self.tuner.request) {
            return Ok(self.tuner.arena.under(&game, scenarios));
        }
        let mut arena = Arena::new(&game, request, &mut self.loader)?;
        arena.plan.band = self.tuner.arena.plan.band;
        if !arena.plan.pairings.iter().map(|it| &it.name).eq(self.tuner.arena.plan.pairings.iter().map(|it| &it.name)) {
            return Diagnostic::error(Code::BadStudy, "at these prices, other factions sit out a budget").fail();
        }
        Ok(arena)
    }

    fn is_spent(&self, share: f64) -> bool {
        self.options.is_stopped() || self.battles as f64 >= self.tuner.budget as f64 * share
    }

    fn progress(&self, doing: &str, outside: Option<usize>) -> TuningProgress {
        let (changes, predicted) = (adjustments(&self.goal.dials, &self.best), self.goal.predictions(&self.best));
        TuningProgress {
            battles: self.battles,
            budget: self.tuner.budget,
            doing: doing.into(),
            outside,
            changes,
            predicted,
        }
    }

    fn tell(&self, doing: &str, outside: Option<usize>) {
        (self.heard)(self.progress(doing, outside));
    }

    /// A dial matters to a pairing if, at either end of its range, some battle ends in another position.
    fn screen(&mut self) -> Outcome<()> {
        let (tuner, origin) = (self.tuner, self.goal.origin());
        let (pairings, each) = (&tuner.arena.plan.pairings, tuner.arena.plan.battles_a_seed() * origin.len());
        let line_ups = pairings.iter().map(|pairing| pairing.line_ups()).max().unwrap_or(1);
        let tries = (tuner.budget as usize / 25 / each.max(1)).clamp(2, 40).max(line_ups);
        let seed = format!("{}-screen", tuner.arena.seed);
        let usual =
            |pairing| (0..tries as u32).map(|number| tuner.arena.positions(pairing, &seed, number + 1)).collect();
        let usual: Vec<Vec<_>> = self.options.map(pairings.len(), usual).unwrap_or_default();
        self.battles += (tries * tuner.arena.plan.battles_a_seed()) as u64;
        self.goal.models = pairings.iter().map(|pairing| Model::new(pairing.entrants.len(), Vec::new())).collect();
        for dial in (0..origin.len()).filter(|_| !usual.is_empty()) {
            let (mut ends, mut refusal) = (Vec::new(), None);
            for level in [0, self.goal.dials[dial].last()].into_iter().filter(|level| *level != origin[dial]) {
                let mut point = origin.clone();
                point[dial] = level;
                ends.extend(self.arena(&point, &tuner.request).map_err(|problem| refusal = Some(problem)).ok());
            }
            refusal.filter(|_| ends.is_empty()).map_or(Ok(()), Err)?;
            let found = Mutex::new((&mut self.goal.models, &mut self.battles));
            self.options.share(if ends.is_empty() { 0 } else { pairings.len() }, |places| {
                for pairing in places {
                    let differs = |place: &usize| {
                        ends[place % ends.len()].positions(pairing, &seed, *place as u32 + 1) != usual[pairing][*place]
                    };
                    let first = (0..tries).find(differs);
                    let (models, battles) = &mut *found.lock().unwrap_or_else(PoisonError::into_inner);
                    models[pairing].dials.extend(first.map(|_| dial));
                    **battles += (first.map_or(tries, |place| place + 1) * pairings[pairing].battles_a_seed()) as u64;
                }
            });
            self.tell("finding what each dial changes", None);
        }
        Ok(())
    }

    /// Fights each pairing at a point from so many new seeds.
    fn fight(&mut self, point: &Point, wanted: &[u32]) -> Outcome<()> {
        const RUN: usize = 12;
        let (tuner, most) = (self.tuner, wanted.iter().copied().max().unwrap_or(0));
        if most == 0 {
            return Ok(());
        }
        let Ok(arena) = self.arena(point, &tuner.request) else {
            self.goal.barred.insert(point.clone());
            return Ok(());
        };
        let stem = format!("{}-search", tuner.arena.seed);
        let seeds: Vec<u32> = (1..=most).map(|number| self.seeds.wrapping_add(number)).collect();
        self.seeds = self.seeds.wrapping_add(most);
        let runs = wanted
            .iter()
            .enumerate()
            .flat_map(|(pairing, &count)| seeds[..count as usize].chunks(RUN).map(move |run| (pairing, run)));
        let runs: Vec<(usize, &[u32])> = runs.collect();
        let pairings = &tuner.arena.plan.pairings;
        let scores: Vec<(f64, Vec<f64>)> =
            pairings.iter().map(|pairing| (0.0, vec![0.0; pairing.entrants.len()])).collect();
        let found = Mutex::new((scores, None));
        self.options.share(runs.len(), |places| {
            for &(pairing, run) in &runs[places] {
                let meetings = arena.meet(pairing, &stem, run, self.options.stop).unwrap_or_default();
                let (scores, failure) = &mut *found.lock().unwrap_or_else(PoisonError::into_inner);
                for (&number, meeting) in run.iter().zip(meetings) {
                    let seed = &seed_of(&stem, number);
                    let battles = meeting
                        .map_err(|(seating, problem)| *failure = Some(arena.blame(pairing, seating, seed, *problem)));
                    for fought in battles.iter().flatten() {
                        let seating = &arena.plan.pairings[pairing].seatings[fought.seating];
                        scores[pairing].0 += 1.0;
                        for (entrant, wins) in scores[pairing].1.iter_mut().enumerate() {
                            *wins += f64::from(seating.is_won_by(fought.winner, entrant));
                        }
                    }
                }
            }
        });
        let (scores, failure) = found.into_inner().unwrap_or_else(PoisonError::into_inner);
        for (model, (battles, wins)) in self.goal.models.iter_mut().zip(scores).filter(|(_, score)| score.0 > 0.0) {
            self.battles += battles as u64;
            model.record(point, battles, wins);
            model.fit(&self.goal.kernel);
        }
        failure.map_or(Ok(()), |failure| failure.fail())
    }

    /// Fights until each pairing is as well known at a point as from a share of the study's battles.
    fn look(&mut self, point: &Point, share: f64) -> Outcome<()> {
        let (goal, arena) = (&self.goal, &self.tuner.arena);
        let wanted = goal.models.iter().zip(&arena.plan.pairings).map(|(model, pairing)| {
            let known = model.knowledge(&goal.kernel, point) / pairing.battles_a_seed() as f64;
            (f64::from(arena.seeds) * share - known).ceil().max(0.0) as u32
        });
        self.fight(point, &wanted.collect::<Vec<_>>())
    }

    /// A point near `centre`, with one dial in so many moved at random.
    fn shaken(&mut self, centre: &Point, one_in: u32) -> Point {
        let shift = |(dial, &level): (&TunedDial, &usize)| {
            let (roll, reach) = (self.dice.next_u32() as usize, dial.steps_in(RADIUS));
            let steps =
                if self.dice.next_u32().is_multiple_of(one_in) { reach - roll / 2 % (reach / 2 + 1) } else { 0 };
            if roll % 2 == 0 { level.saturating_sub(steps) } else { (level + steps).min(dial.last()) }
        };
        self.goal.dials.iter().zip(centre).map(shift).collect()
    }

    /// Looks in the models alone for a better point that no one dial leads to.
    fn leap(&mut self, from: &Point, urgency: f64) -> Point {
        let mut best = self.goal.propose(from, urgency);
        for _ in 0..LEAPS {
            let start = self.shaken(&best, (best.len() as u32 / 4).max(1));
            let landing = self.goal.propose(&start, urgency);
            if self.goal.cost(&landing, urgency) < self.goal.cost(&best, urgency)
                && !self.goal.barred.contains(&landing)
            {
                best = landing;
            }
        }
        best
    }

    /// A few battles at each of many points round `centre` tell every slope at once.
    fn sample(&mut self, centre: &Point, points: usize) -> Outcome<()> {
        let seeds = (self.tuner.arena.seeds / 4 / (self.goal.dials.len() as u32).clamp(2, 16)).max(2);
        for _ in 0..points {
            if self.is_spent(1.0) {
                break;
            }
            let point = self.shaken(centre, 1);
            let wanted: Vec<u32> =
                self.goal.models.iter().map(|model| if model.dials.is_empty() { 0 } else { seeds }).collect();
            self.fight(&point, &wanted)?;
            self.tell("sampling", None);
        }
        Ok(())
    }

    /// Whether a point is inside the band, on as many battles as the study has.
    fn will_do(&mut self, point: &Point, strictness: f64) -> Outcome<bool> {
        for (share, margins) in LOOKS.into_iter().zip([-1.0, -0.3 + 0.5 * strictness, 0.7 * strictness]) {
            self.look(point, share)?;
            if self.goal.cost(point, 1.0) < self.goal.cost(&self.best, 1.0) && !self.goal.barred.contains(point) {
                self.best.clone_from(point);
            }
            self.tell("searching", Some(self.goal.outside(point, 0.0)));
            if self.goal.barred.contains(point) || self.goal.outside(point, margins) > 0 {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The whole study at a point, on seeds that nothing has used.
    fn confirm(&mut self, point: &Point) -> Outcome<SweepReport> {
        self.confirmations += 1;
        let seed = Some(format!("{}-confirm-{}", self.tuner.arena.seed, self.confirmations));
        let arena = self.arena(point, &SweepRequest { seed, ..self.tuner.request.clone() })?;
        self.best.clone_from(point);
        let (heard, begun) = (self.heard, self.progress("confirming", None));
        let report = Sweep::new(Arc::new(arena), &self.tuner.arena.game.names())
            .run(None, self.options, |so_far| {
                heard(TuningProgress { battles: begun.battles + so_far.progress().0, ..begun.clone() })
            })
            .report();
        self.battles += report.findings.battles as u64;
        for (model, pairing) in
            self.goal.models.iter_mut().zip(&report.findings.pairings).filter(|(_, pairing)| pairing.battles > 0)
        {
            model.record(
                point,
                pairing.battles as f64,
                pairing.entrants.iter().map(|entrant| entrant.wins as f64).collect(),
            );
            model.fit(&self.goal.kernel);
        }
        report.problems().into_iter().next().map_or(Ok(report), |problem| problem.fail())
    }

    /// The best point, with its confirmation.
    pub fn run(&mut self) -> Outcome<(Point, SweepReport)> {
        self.screen()?;
        let mut point = self.goal.origin();
        let (mut visited, mut urgency, mut refinements, mut stalls) = (vec![point.clone()], 0.01, 0, 0);
        let mut passed: Vec<Point> = Vec::new();
        for proposal in 0..MOST_PROPOSALS {
            if self.is_spent(1.0) {
                break;
            }
            let strictness = (1.0 - 2.0 * stalls as f64 / MOST_STALLS as f64).max(0.0);
            let will_do = self.will_do(&point, strictness)?;
            passed.extend(will_do.then(|| point.clone()));
            if !will_do && proposal == 0 {
                self.sample(&point, 3 * point.len() + 6)?;
            }
            urgency = if will_do { urgency } else { f64::min(urgency * 1.2, 0.3) };
            let from =
                if self.goal.barred.contains(&point) { visited.last().unwrap_or(&point) } else { &point }.clone();
            let mut next = self.goal.propose(&from, urgency);
            if !will_do && (next == from || visited.contains(&next)) {
                next = self.leap(&next, urgency);
            }
            passed.retain(|tried| self.goal.outside(tried, 0.5 * strictness) == 0);
            passed.sort_by(|a, b| self.goal.size(b).total_cmp(&self.goal.size(a)));
            if let Some(best) = passed.last().cloned() {
                refinements += 1;
                if refinements > MOST_REFINEMENTS
                    || self.is_spent(0.7)
                    || self.goal.size(&next) >= 0.95 * self.goal.size(&best)
                {
                    let report = self.confirm(&best)?;
                    if report.findings.breaches().is_empty() || self.is_spent(1.0) {
                        return Ok((best, report));
                    }
                    passed.retain(|tried| *tried != best);
                    next = self.goal.propose(&best, urgency);
                }
            } else if visited.contains(&next) {
                // The models see no way on, so they need to see more.
                stalls += 1;
                if stalls > MOST_STALLS || self.goal.models.iter().all(|model| model.dials.is_empty()) {
                    break;
                }
                self.sample(&next, next.len() / 4 + 2)?;
                next = self.goal.propose(&next, urgency);
            }
            visited.push(from);
            point = next;
        }
        let cost = |point: &Point| self.goal.cost(point, 1.0);
        let nearest = visited
            .into_iter()
            .filter(|point| !self.goal.barred.contains(point))
            .min_by(|a, b| cost(a).total_cmp(&cost(b)));
        let best = passed.pop().or(nearest).unwrap_or(point);
        self.confirm(&best).map(|report| (best, report))
    }
}
