//! Rates and differences with 95% intervals. The battles of one seed are not independent, so each
//! seed counts as one observation.

use serde::{Deserialize, Serialize};

pub(super) const Z: f64 = 1.959_964;

/// Whole numbers, which add up to the same in any order.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct Sums {
    pub seeds: i64,
    /// What `sum` is out of.
    pub out_of: i64,
    pub sum: i64,
    squares: i64,
}

/// A share of battles, from 0 to 1, or the difference of two. It has no figures if there were no battles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    /// What was measured.
    pub rate: Option<f64>,
    /// The lower end of its 95% interval.
    pub low: Option<f64>,
    /// The upper end.
    pub high: Option<f64>,
}

impl Estimate {
    fn new(rate: f64, low: f64, high: f64) -> Self {
        // Rounded outwards, so that the interval holds the rate.
        Self {
            rate: Some(rate),
            low: Some(((low * 1e6).floor() / 1e6).min(rate)),
            high: Some(((high * 1e6).ceil() / 1e6).max(rate)),
        }
    }

    /// The rate, and the two ends of its interval.
    pub fn figures(self) -> Option<[f64; 3]> {
        Some([self.rate?, self.low?, self.high?])
    }

    /// Whether a difference may well be none.
    pub fn is_noise(self) -> bool {
        self.figures().is_none_or(|[_, low, high]| low <= 0.0 && high >= 0.0)
    }
}

impl Sums {
    /// One seed's score.
    pub fn of(score: i64, out_of: i64) -> Self {
        Self { seeds: 1, out_of, sum: score, squares: score.saturating_mul(score) }
    }

    /// One seed's share of wins, less another of the same seed.
    pub fn of_difference(after: Self, before: Self) -> Self {
        match after.out_of == before.out_of {
            true => Self::of(after.sum - before.sum, after.out_of),
            false => Self::of(after.sum * before.out_of - before.sum * after.out_of, after.out_of * before.out_of),
        }
    }

    /// Whether it was counted, and never came about.
    pub fn is_never(self) -> bool {
        self.seeds > 0 && self.sum == 0
    }

    pub fn add(&mut self, other: &Self) {
        self.seeds = self.seeds.saturating_add(other.seeds);
        self.out_of = self.out_of.saturating_add(other.out_of);
        self.sum = self.sum.saturating_add(other.sum);
        self.squares = self.squares.saturating_add(other.squares);
    }

    /// The seeds, what each is out of, the mean share, and the sum of the squared deviations from it.
    fn moments(self) -> Option<[f64; 4]> {
        let (seeds, sum) = (self.seeds as f64, self.sum as f64);
        let each = self.out_of as f64 / seeds;
        let deviations = (self.squares as f64 - sum * sum / seeds).max(0.0) / (each * each);
        (self.seeds > 0 && self.out_of > 0).then(|| [seeds, each, sum / self.out_of as f64, deviations])
    }

    /// Wilson's interval, for as many independent battles as would scatter as these seeds did. Two
    /// imaginary seeds whose pairs always agree keep a few lucky ones from making it narrow.
    pub fn rate(self) -> Estimate {
        let Some([seeds, each, rate, deviations]) = self.moments() else { return Estimate::default() };
        let (binomial, agreeing) = (rate * (1.0 - rate) / each, each.min(2.0));
        let inflation =
            if binomial > 0.0 { (deviations / binomial + 2.0 * agreeing) / (seeds + 1.0) } else { agreeing };
        let battles = seeds * each / inflation.min(each);
        let pull = Z * Z / battles;
        let middle = (rate + pull / 2.0) / (1.0 + pull);
        let reach = Z * (rate * (1.0 - rate) / battles + pull / (4.0 * battles)).sqrt() / (1.0 + pull);
        Estimate::new(rate, (middle - reach).max(0.0), (middle + reach).min(1.0))
    }

    /// Student's interval, with at least the scatter of one pair that turned, so that it is never of no width.
    pub fn difference(self) -> Estimate {
        let Some([seeds, each, mean, deviations]) = self.moments() else { return Estimate::default() };
        let freedom = (seeds - 1.0).max(0.25);
        let (cube, fifth, one_turned) = (Z * (Z * Z), Z * ((Z * Z) * (Z * Z)), (2.0 / each).min(1.0));
        let student =
            Z + (cube + Z) / (4.0 * freedom) + (5.0 * fifth + 16.0 * cube + 3.0 * Z) / (96.0 * freedom * freedom);
        let reach = student * (deviations.max(one_turned * one_turned) / freedom / seeds).sqrt();
        Estimate::new(mean, (mean - reach).max(-1.0), (mean + reach).min(1.0))
    }
}
