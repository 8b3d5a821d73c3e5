//! The price that best explains who won. The odds of a battle are taken to be a power of the ratio between what the two
//! forces are worth, and that power, the piece's worth and its escorts' are fitted together by Fisher's scoring.

/// What is expected of the power, and of the logarithm of an escort's worth over its price, and how far each may be off.
const STEEPNESS: (f64, f64) = (7.0, 3.0);
const ESCORT: (f64, f64) = (0.0, 0.4);
const LEAST_STEEPNESS: f64 = 0.3;
const STEPS: usize = 30;

/// One battle.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    /// How many of the piece there were.
    pub count: f64,
    /// What the rest of its force cost, and the enemy's.
    pub escort: f64,
    pub enemy: f64,
    /// 1 for a win, a half for a draw.
    pub score: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub worth: f64,
    /// The standard error of that.
    pub error: f64,
    /// What an escort is worth for each point that it costs.
    pub escort: f64,
    steepness: f64,
}

type Matrix = [[f64; 3]; 3];

/// Of a symmetric matrix.
fn inverse(matrix: &Matrix) -> Matrix {
    let at = |row: usize, column: usize| matrix[row % 3][column % 3];
    let cofactor = |r: usize, c: usize| at(r + 1, c + 1) * at(r + 2, c + 2) - at(r + 1, c + 2) * at(r + 2, c + 1);
    let determinant: f64 = (0..3).map(|column| at(0, column) * cofactor(0, column)).sum();
    std::array::from_fn(|row| std::array::from_fn(|column| cofactor(row, column) / determinant))
}

impl Fit {
    pub fn guess(worth: f64) -> Self {
        Self { worth, error: 2.0 * worth, escort: 1.0, steepness: STEEPNESS.0 }
    }

    /// The worth stays above `least`, and its last value counts only as a loose guess.
    pub fn to(mut self, trials: &[Trial], least: f64) -> Self {
        let priors = [(self.worth, 2.0 * self.worth.max(10.0 * least)), ESCORT, STEEPNESS];
        for _ in 0..STEPS {
            let now = [self.worth, libm::log(self.escort), self.steepness];
            let (mut information, mut gradient): (Matrix, [f64; 3]) = Default::default();
            for (place, (mean, spread)) in priors.into_iter().enumerate() {
                information[place][place] = 1.0 / (spread * spread);
                gradient[place] = (mean - now[place]) / (spread * spread);
            }
            for trial in trials {
                let own = trial.count * self.worth + trial.escort * self.escort;
                let (ratio, slope) = (libm::log(own / trial.enemy), self.steepness / own);
                let chance = 1.0 / (1.0 + libm::exp(-self.steepness * ratio));
                let slopes = [slope * trial.count, slope * trial.escort * self.escort, ratio];
                for (row, own) in slopes.into_iter().enumerate() {
                    gradient[row] += (trial.score - chance) * own;
                    let weight = chance * (1.0 - chance) * own;
                    information[row].iter_mut().zip(slopes).for_each(|(sum, other)| *sum += weight * other);
                }
            }
            let covariance = inverse(&information);
            // Short steps keep a far guess from overshooting.
            let step = covariance.map(|row| 0.5 * row.iter().zip(gradient).map(|(a, b)| a * b).sum::<f64>());
            self = Self {
                worth: (now[0] + step[0].clamp(-0.2 * now[0], 0.25 * now[0] + least)).max(least),
                error: covariance[0][0].sqrt(),
                escort: libm::exp(now[1] + step[1].clamp(-0.1, 0.1)),
                steepness: (now[2] + step[2].clamp(-1.0, 1.0)).max(LEAST_STEEPNESS),
            };
        }
        self
    }
}
