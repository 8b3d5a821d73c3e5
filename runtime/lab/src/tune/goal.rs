//! The rates that must come into a band, and the point at which the models say that they would.

use std::collections::BTreeSet;

use game::study::Band;

use super::Prediction;
use super::dial::{Point, TunedDial};
use super::model::{Kernel, Model};
use crate::plan::{PairingEntrant, SweepPlan};

/// One proposal moves a dial by no more than this share of its range.
const STRIDE: f64 = 0.3;
const MOST_PASSES: usize = 25;
/// Added to the cost of each dial that moves at all, so that few do.
const TOUCH: f64 = 0.03;

pub(super) struct RateTarget {
    pub name: String,
    /// Each with its share of the battles.
    parts: Vec<(PairingEntrant, f64)>,
    band: [f64; 2],
    /// How far inside the band to aim, so that chance seldom takes the confirmation out of it.
    margin: f64,
}

impl RateTarget {
    fn new(name: String, parts: &[PairingEntrant], band: Band, plan: &SweepPlan, seeds: u32) -> Self {
        let battles = |part: &PairingEntrant| plan.pairings[part.0].battles_a_seed() as f64;
        let (all, band) = (parts.iter().map(battles).sum::<f64>(), [band.min.to_f64(), band.max.to_f64()]);
        let margin = (2.5 * 0.5 / (all * f64::from(seeds)).sqrt()).min(0.35 * (band[1] - band[0]));
        Self { name, parts: parts.iter().map(|part| (*part, battles(part) / all)).collect(), band, margin }
    }

    pub fn rate(&self, rates: &[Vec<f64>]) -> f64 {
        self.parts.iter().map(|&((pairing, entrant), share)| share * rates[pairing][entrant]).sum()
    }

    /// How far it lies outside the band, once so much of the margin is taken off each end.
    pub fn excess(&self, rates: &[Vec<f64>], margins: f64) -> f64 {
        let (rate, [min, max]) = (self.rate(rates), self.band);
        let below = if min > 0.0 { min + margins * self.margin - rate } else { 0.0 };
        below.max(if max < 1.0 { rate - max + margins * self.margin } else { 0.0 }).max(0.0)
    }
}

/// The dials, what is wanted of them, and what is known.
pub(super) struct TuningGoal {
    pub dials: Vec<TunedDial>,
    pub targets: Vec<RateTarget>,
    pub kernel: Kernel,
    /// For each pairing.
    pub models: Vec<Model>,
    /// Points at which the packs have errors.
    pub barred: BTreeSet<Point>,
}

impl TuningGoal {
    pub fn new(dials: Vec<TunedDial>, plan: &SweepPlan, seeds: u32) -> Self {
        let cells = plan
            .cells
            .iter()
            .filter_map(|cell| Some(RateTarget::new(cell.name.clone(), &cell.parts, plan.band?, plan, seeds)));
        let entrants = plan.pairings.iter().enumerate().flat_map(|(place, pairing)| {
            pairing.entrants.iter().enumerate().filter_map(move |(entrant, name)| {
                Some(RateTarget::new(
                    format!("{name} in {}", pairing.name),
                    &[(place, entrant)],
                    plan.pairing_band?,
                    plan,
                    seeds,
                ))
            })
        });
        let (targets, kernel) = (cells.chain(entrants).collect(), Kernel::new(&dials));
        Self { dials, targets, kernel, models: Vec::new(), barred: BTreeSet::new() }
    }

    pub fn origin(&self) -> Point {
        self.dials.iter().map(|dial| dial.origin).collect()
    }

    /// By pairing and entrant.
    pub fn rates(&self, point: &[usize]) -> Vec<Vec<f64>> {
        self.models.iter().map(|model| model.rates(&self.kernel, point)).collect()
    }

    /// Empty until something has been fought.
    pub fn predictions(&self, point: &[usize]) -> Vec<Prediction> {
        let [before, after] = [&self.origin(), point].map(|point| self.rates(point));
        let of = |target: &RateTarget| {
            let [before, after] = [&before, &after].map(|rates| target.rate(rates).clamp(0.0, 1.0));
            Prediction { name: target.name.clone(), before, after }
        };
        self.targets.iter().filter(|_| self.models.iter().any(Model::has_records)).map(of).collect()
    }

    /// How many targets seem to be outside.
    pub fn outside(&self, point: &[usize], margins: f64) -> usize {
        let rates = self.rates(point);
        self.targets.iter().filter(|target| target.excess(&rates, margins) > 0.0).count()
    }

    /// The size of a change: the shares of their ranges by which the dials move.
    pub fn size(&self, point: &[usize]) -> f64 {
        let size = |(dial, &level): (&TunedDial, &usize)| {
            if level == dial.origin { 0.0 } else { TOUCH + dial.offset(level).abs() }
        };
        self.dials.iter().zip(point).map(size).sum()
    }

    /// The squares of the misses, in percentage points.
    fn miss(&self, rates: &[Vec<f64>]) -> f64 {
        self.targets.iter().map(|target| 100.0 * target.excess(rates, 1.0)).map(|miss| miss * miss).sum()
    }

    /// What a search lowers.
    pub fn cost(&self, point: &[usize], urgency: f64) -> f64 {
        self.size(point) + urgency * self.miss(&self.rates(point))
    }

    /// Brings `rates` up to date after one dial has moved.
    fn follow(&self, dial: usize, point: &[usize], rates: &mut [Vec<f64>]) {
        for (model, rates) in self.models.iter().zip(rates).filter(|(model, _)| model.dials.contains(&dial)) {
            *rates = model.rates(&self.kernel, point);
        }
    }

    /// Moves one dial at a time from `start`, for as long as that lowers the size plus `urgency` times the miss.
    pub fn propose(&self, start: &Point, urgency: f64) -> Point {
        let (mut point, mut rates) = (start.clone(), self.rates(start));
        let mut least = self.cost(start, urgency);
        for pass in 0..MOST_PASSES {
            let before = point.clone();
            for (place, dial) in self.dials.iter().enumerate() {
                // Short moves come first, so that the work is shared among the dials that do it best.
                let (stride, now) = (dial.steps_in(STRIDE * (pass as f64 + 1.0).min(5.0) / 5.0), point[place]);
                let tries = [1, 2, 4, 8, 16].into_iter().flat_map(|steps| [now.saturating_sub(steps), now + steps]);
                let is_near = |level: &usize| *level <= dial.last() && level.abs_diff(start[place]) <= stride;
                let mut best = now;
                for level in tries.chain([dial.origin]).filter(is_near).collect::<BTreeSet<_>>() {
                    point[place] = level;
                    self.follow(place, &point, &mut rates);
                    let cost = self.size(&point) + urgency * self.miss(&rates);
                    if cost < least - 1e-9 && !self.barred.contains(&point) {
                        (least, best) = (cost, level);
                    }
                }
                point[place] = best;
                self.follow(place, &point, &mut rates);
            }
            if point == before && pass >= 4 {
                break;
            }
        }
        point
    }

    /// Why a target that is outside its band has not come in.
    pub fn obstacle(&self, target: &RateTarget, point: &Point) -> String {
        let acts =
            |dial: &usize| target.parts.iter().any(|((pairing, _), _)| self.models[*pairing].dials.contains(dial));
        let dials: Vec<usize> = (0..self.dials.len()).filter(acts).collect();
        let now = self.rates(point);
        let moved = |(dial, level): (usize, usize)| {
            let mut point = point.clone();
            point[dial] = level;
            (dial, self.rates(&point))
        };
        let nudges = dials.iter().flat_map(|&place| {
            let (level, steps) = (point[place], self.dials[place].steps_in(STRIDE));
            [level.saturating_sub(steps), (level + steps).min(self.dials[place].last())].map(|level| (place, level))
        });
        let gain = |rates: &[Vec<f64>], target: &RateTarget| target.excess(&now, 1.0) - target.excess(rates, 1.0);
        let best = nudges.map(moved).max_by(|a, b| gain(&a.1, target).total_cmp(&gain(&b.1, target)));
        let Some((dial, rates)) = best else { return "no dial changes its battles".into() };
        let victim = self.targets.iter().filter(|target| target.excess(&rates, 0.0) > target.excess(&now, 0.0) + 0.005);
        let (path, victim) =
            (&self.dials[dial].path, victim.min_by(|a, b| gain(&rates, a).total_cmp(&gain(&rates, b))));
        match victim {
            _ if target.excess(&now, 0.0) == 0.0 => "it is near the edge, and may be outside by chance".into(),
            _ if gain(&rates, target) < 0.005 => "no dial seems to help it more within its range".into(),
            Some(victim) => format!("`{path}` would help it most, but would push {} out", victim.name),
            None => format!("`{path}` may help it, with more battles to search"),
        }
    }
}
