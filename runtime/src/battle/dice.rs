//! A battle's one source of chance.

use std::borrow::Cow;
use std::collections::{BTreeMap, VecDeque};
use std::fmt;

use rand_core::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::number::Fixed;
use crate::pack::Name;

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
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Forced {
    Always(i32),
    InTurn(VecDeque<i32>),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Dice {
    generator: Pcg32,
    /// By the purpose of the roll.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub forced: BTreeMap<Name, Forced>,
}

impl Default for Dice {
    fn default() -> Self {
        Self { generator: Pcg32::new(0, 0), forced: BTreeMap::new() }
    }
}

impl Dice {
    pub fn new(seed: &Seed) -> Self {
        let digest = crate::number::digest(seed.0.as_bytes());
        Self { generator: Pcg32::new(digest, digest.rotate_left(32)), forced: BTreeMap::new() }
    }

    /// From 1 to `sides`, each equally likely.
    pub fn roll(&mut self, purpose: &str, sides: i32) -> i32 {
        let sides = sides.max(1);
        let forced = self.forced.get_mut(purpose).and_then(|forced| match forced {
            Forced::Always(roll) => Some(*roll),
            Forced::InTurn(rolls) => rolls.pop_front(),
        });
        if let Some(roll) = forced {
            return roll.clamp(1, sides);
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

    /// What is certain or impossible takes no roll.
    pub fn chance(&mut self, purpose: &str, chance: Fixed) -> bool {
        chance >= Fixed::ONE
            || (chance.is_positive() && i64::from(self.roll(purpose, Fixed::SCALE as i32)) <= chance.ten_thousandths())
    }

    /// One of `choices`, each equally likely. A choice of one takes no roll.
    pub fn choose<'a, T>(&mut self, purpose: &str, choices: &'a [T]) -> Option<&'a T> {
        match choices {
            [] | [_] => choices.first(),
            _ => choices.get(self.roll(purpose, crate::number::narrow(choices.len() as i64)) as usize - 1),
        }
    }
}
