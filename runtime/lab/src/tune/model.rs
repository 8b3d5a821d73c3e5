//! What the battles so far say of a pairing's win rates at any point: a Gaussian process. It expects
//! each dial to have a slope, some bends and steps of its own, and a little to do with the others.

use super::dial::{Point, TunedDial};

// How far each part may move a rate, as a standard deviation; and over what share of a range it changes.
const LEVEL: f64 = 0.3;
const SLOPE: f64 = 0.45;
const BENDS: (f64, f64) = (0.06, 0.5);
const INTERPLAY: (f64, f64) = (0.08, 1.5);
/// Past this, the lightest of a pairing's records is forgotten, as fitting takes the cube of their number.
const MOST_RECORDS: usize = 300;

/// For each dial and each two of its levels, the part of their covariance that is added, and the part multiplied.
pub(super) struct Kernel(Vec<Vec<Vec<[f64; 2]>>>);

impl Kernel {
    pub fn new(dials: &[TunedDial]) -> Self {
        let of_dial = |dial: &TunedDial| {
            let offsets = || (0..dial.levels.len()).map(|level| dial.offset(level));
            let parts = |a: f64, b: f64| {
                let near = |length: f64| libm::exp(-(a - b).abs() / length);
                [SLOPE * SLOPE * a * b + BENDS.0 * BENDS.0 * near(BENDS.1), near(INTERPLAY.1)]
            };
            offsets().map(|a| offsets().map(|b| parts(a, b)).collect()).collect()
        };
        Self(dials.iter().map(of_dial).collect())
    }

    fn between(&self, dials: &[usize], a: &[usize], b: &[usize]) -> f64 {
        let (mut sum, mut product) = (LEVEL * LEVEL, INTERPLAY.0 * INTERPLAY.0);
        for &dial in dials {
            let [added, factor] = self.0[dial][a[dial]][b[dial]];
            (sum, product) = (sum + added, product * factor);
        }
        sum + product
    }
}

/// The battles at one point.
struct Record {
    point: Point,
    battles: f64,
    /// By entrant.
    wins: Vec<f64>,
}

#[derive(Default)]
pub(super) struct Model {
    /// Those that change its battles. Points that differ only in others are one to it.
    pub dials: Vec<usize>,
    entrants: usize,
    records: Vec<Record>,
    /// The rows of the Cholesky factor of the records' covariance, as far as they are up to date.
    factor: Vec<Vec<f64>>,
    /// For each entrant, a weight for each record.
    weights: Vec<Vec<f64>>,
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Solves `factor x = right`, as far as the factor goes.
fn forward(factor: &[Vec<f64>], right: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut solved = Vec::with_capacity(factor.len() + 1);
    for (place, (row, right)) in factor.iter().zip(right).enumerate() {
        solved.push((right - dot(row, &solved)) / row[place]);
    }
    solved
}

impl Model {
    pub fn new(entrants: usize, dials: Vec<usize>) -> Self {
        Self { dials, entrants, ..Self::default() }
    }

    pub fn has_records(&self) -> bool {
        !self.records.is_empty()
    }

    /// [`Self::fit`] must follow.
    pub fn record(&mut self, point: &Point, mut battles: f64, mut wins: Vec<f64>) {
        let same =
            self.records.iter().position(|record| self.dials.iter().all(|&dial| record.point[dial] == point[dial]));
        let lightest = (0..self.records.len()).min_by_key(|&place| self.records[place].battles as u64);
        if let Some(place) = same.or(lightest.filter(|_| self.records.len() >= MOST_RECORDS)) {
            let old = self.records.remove(place);
            self.factor.truncate(place);
            if same.is_some() {
                battles += old.battles;
                wins.iter_mut().zip(old.wins).for_each(|(wins, old)| *wins += old);
            }
        }
        self.records.push(Record { point: point.clone(), battles, wins });
    }

    fn covariances<'a>(&'a self, kernel: &'a Kernel, point: &'a [usize]) -> impl Iterator<Item = f64> {
        self.records.iter().map(move |record| kernel.between(&self.dials, point, &record.point))
    }

    pub fn fit(&mut self, kernel: &Kernel) {
        if self.factor.len() == self.records.len() {
            return;
        }
        while let Some(Record { point, battles, .. }) = self.records.get(self.factor.len()) {
            let mut row = forward(&self.factor, self.covariances(kernel, point));
            let variance = kernel.between(&self.dials, point, point) + 0.25 / battles;
            row.push((variance - dot(&row, &row)).max(1e-12).sqrt());
            self.factor.push(row);
        }
        let weights = |entrant: usize| {
            let mut weights =
                forward(&self.factor, self.records.iter().map(|record| record.wins[entrant] / record.battles - 0.5));
            for (place, row) in self.factor.iter().enumerate().rev() {
                weights[place] /= row[place];
                let solved = weights[place];
                weights[..place].iter_mut().zip(row).for_each(|(weight, part)| *weight -= part * solved);
            }
            weights
        };
        self.weights = (0..self.entrants).map(weights).collect();
    }

    /// Each entrant's likeliest win rate.
    pub fn rates(&self, kernel: &Kernel, point: &[usize]) -> Vec<f64> {
        let covariances: Vec<f64> = self.covariances(kernel, point).collect();
        (0..self.entrants)
            .map(|entrant| 0.5 + self.weights.get(entrant).map_or(0.0, |weight| dot(weight, &covariances)))
            .collect()
    }

    /// How many battles at the point itself would tell as much as all that is known.
    pub fn knowledge(&self, kernel: &Kernel, point: &[usize]) -> f64 {
        let explained = forward(&self.factor, self.covariances(kernel, point));
        0.25 / (kernel.between(&self.dials, point, point) - dot(&explained, &explained)).max(1e-12)
    }
}
