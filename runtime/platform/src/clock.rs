//! Time, and chance. No rule of a battle may depend on either.

use std::hash::{BuildHasher, RandomState};

pub use web_time::{Instant, SystemTime};

pub use crate::side::clock::{processor_time, sleep};

/// A number that differs from call to call, and from run to run.
pub fn fresh_number() -> u64 {
    // In a browser the standard library has no chance of its own.
    RandomState::new().hash_one(SystemTime::now())
}
