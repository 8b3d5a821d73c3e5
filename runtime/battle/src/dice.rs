//! A battle's one source of chance.

use std::borrow::Cow;
use std::collections::{BTreeMap, VecDeque};
use std::fmt;

use content::number::Fixed;
use content::pack::Name;
use rand_core::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// After this many rolls, steady dice roll as others do, since a script may roll until it gets a six.
const STEADY_ROLLS: u32 = 256;

/// Any text. The same seed gives the same battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seed(String);

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(number.to_string())
    }
}

impl From<&str> for Seed {
    fn from(text: &str) -> Self {
        Self(text.to_owned())
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl schemars::JsonSchema for Seed {
    fn schema_name() -> Cow<'static, str> {
        "Seed".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        String::json_schema(generator)
    }
}

/// What a test wants a kind of roll to give. A roll is kept within the die; 1 makes a chance happen.
#[derive(Clone, Debug)]
pub enum Forced {
    Always(i32),
    InTurn(VecDeque<i32>),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dice {
    #[serde(with = "as_text")]
    generator: Pcg32,
    /// By the purpose of the roll.
    #[serde(skip)]
    pub forced: BTreeMap<Name, Forced>,
    #[serde(skip)]
    branch: Option<Box<Branch>>,
    /// How far up its die every roll comes, from 0 to 1, in place of chance.
    #[serde(skip)]
    steady: Option<f64>,
    /// Goes up with every roll, so that the engine can tell that there was one.
    #[serde(skip)]
    pub rolls: u32,
}

/// The generator as 32 hexadecimal digits, since many readers of JSON round a number of 64 bits.
mod as_text {
    use serde::{Deserializer, Serializer, de, ser};
    use serde_json::{from_value, to_value};

    use super::{Deserialize, Pcg32, Serialize};

    /// The generator shows its insides only to serde.
    #[derive(Serialize, Deserialize)]
    struct Words {
        state: u64,
        increment: u64,
    }

    pub fn serialize<S: Serializer>(generator: &Pcg32, serializer: S) -> Result<S::Ok, S::Error> {
        let Words { state, increment } = to_value(generator).and_then(from_value).map_err(ser::Error::custom)?;
        serializer.collect_str(&format_args!("{state:016x}{increment:016x}"))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Pcg32, D::Error> {
        let text = String::deserialize(deserializer)?;
        // With an even increment it can give one number for ever, and a roll would never end.
        let both = u128::from_str_radix(&text, 16).ok().filter(|both| text.len() == 32 && both % 2 == 1);
        let both = both.ok_or_else(|| de::Error::custom("these are not the digits of any dice"))?;
        to_value(Words { state: (both >> 64) as u64, increment: both as u64 })
            .and_then(from_value)
            .map_err(de::Error::custom)
    }
}

/// One way that the dice can fall, which a forecast follows in place of rolling.
#[derive(Clone, Default)]
pub struct Branch {
    forks: Vec<Fork>,
    /// How many of them have been passed.
    depth: usize,
}

#[derive(Clone)]
struct Fork {
    taken: usize,
    count: usize,
    chance: f64,
}

impl Branch {
    fn take(&mut self, count: usize, chance: impl FnOnce(usize) -> f64) -> usize {
        let taken = self.forks.get(self.depth).map_or(0, |fork| fork.taken.min(count - 1));
        let fork = Fork { taken, count, chance: chance(taken) };
        match self.forks.get_mut(self.depth) {
            Some(old) => *old = fork,
            None => self.forks.push(fork),
        }
        self.depth += 1;
        taken
    }

    pub fn chance(&self) -> f64 {
        self.forks.iter().map(|fork| fork.chance).product()
    }

    /// The branch after this one, unless it is the last.
    pub fn next(mut self) -> Option<Self> {
        self.forks.truncate(self.forks.iter().rposition(|fork| fork.taken + 1 < fork.count)? + 1);
        self.forks.last_mut()?.taken += 1;
        Some(Self { depth: 0, ..self })
    }
}

impl Default for Dice {
    fn default() -> Self {
        Self::of(0)
    }
}

impl Dice {
    pub fn new(seed: &Seed) -> Self {
        Self::of(content::number::digest(seed.0.as_bytes()))
    }

    pub fn of(number: u64) -> Self {
        let generator = Pcg32::new(number, number.rotate_left(32));
        Self { generator, forced: BTreeMap::new(), branch: None, steady: None, rolls: 0 }
    }

    /// Dice whose every roll comes as far up its die as `luck`, which is at least 0 and less than 1.
    pub fn steady(luck: f64) -> Self {
        Self { steady: Some(luck), ..Self::default() }
    }

    pub fn following(branch: Branch) -> Self {
        Self { branch: Some(Box::new(branch)), ..Self::default() }
    }

    pub fn into_branch(self) -> Branch {
        self.branch.map(|branch| *branch).unwrap_or_default()
    }

    /// Other dice, which the seed also fixes, and whose rolls tell nothing of these.
    pub fn aside(&self) -> Self {
        let number = self.generator.clone().next_u64();
        Self { forced: self.forced.clone(), ..Self::of(content::number::digest(&number.to_le_bytes())) }
    }

    /// What a test wants of the next roll for a purpose.
    pub fn take_forced(&mut self, purpose: &str) -> Option<i32> {
        self.rolls = self.rolls.wrapping_add(1);
        self.forced.get_mut(purpose).and_then(|forced| match forced {
            Forced::Always(roll) => Some(*roll),
            Forced::InTurn(rolls) => rolls.pop_front(),
        })
    }

    /// From 1 to `sides`, each equally likely.
    pub fn roll(&mut self, purpose: &str, sides: i32) -> i32 {
        let sides = sides.max(1);
        if let Some(roll) = self.take_forced(purpose) {
            return roll.clamp(1, sides);
        }
        if let Some(branch) = &mut self.branch {
            return branch.take(sides as usize, |_| 1.0 / f64::from(sides)) as i32 + 1;
        }
        if let Some(luck) = self.steady.filter(|_| self.rolls <= STEADY_ROLLS) {
            return (luck * f64::from(sides)) as i32 + 1;
        }
        let sides = sides.unsigned_abs();
        loop {
            // Lemire's method: the few draws that would favour low rolls are drawn again.
            let product = u64::from(self.generator.next_u32()) * u64::from(sides);
            if product as u32 >= sides || product as u32 >= sides.wrapping_neg() % sides {
                return (product >> 32) as i32 + 1;
            }
        }
    }

    /// A place in `weights`, each as likely as its weight: one roll of a die with as many sides as
    /// their sum, which must be above 0.
    pub fn pick(&mut self, purpose: &str, weights: &[i32]) -> usize {
        let total = weights.iter().copied().fold(0, i32::saturating_add);
        let Some(branch) = &mut self.branch else {
            let mut roll = self.roll(purpose, total);
            let is_reached = |weight: &i32| {
                roll -= weight;
                roll <= 0
            };
            return weights.iter().position(is_reached).unwrap_or(0);
        };
        let possible: Vec<usize> = (0..weights.len()).filter(|&place| weights[place] > 0).collect();
        let chance =
            |taken: usize| possible.get(taken).map_or(1.0, |&place| f64::from(weights[place]) / f64::from(total));
        possible.get(branch.take(possible.len().max(1), chance)).copied().unwrap_or(0)
    }

    /// What is certain or impossible takes no roll.
    pub fn chance(&mut self, purpose: &str, chance: Fixed) -> bool {
        let weights = [chance, Fixed::ONE - chance].map(|share| content::number::narrow(share.ten_thousandths()));
        chance >= Fixed::ONE || (chance.is_positive() && self.pick(purpose, &weights) == 0)
    }

    /// One of `choices`, each equally likely. A choice of one takes no roll.
    pub fn choose<'a, T>(&mut self, purpose: &str, choices: &'a [T]) -> Option<&'a T> {
        match choices {
            [] | [_] => choices.first(),
            _ => choices.get(self.roll(purpose, content::number::narrow(choices.len() as i64)) as usize - 1),
        }
    }
}
