//! The balance lab. An [`Inquiry`] is drawn up as pairings in an [`Arena`]; a [`Sweep`] fights them from
//! seed after seed and keeps a tally, from which a [`Report`] is made. Floats appear only in reports and in tuning.

#![cfg_attr(not(test), warn(clippy::unwrap_used, clippy::expect_used))]

mod arena;
mod bands;
mod breakdown;
mod brief;
mod draw;
mod interval;
mod market;
mod plan;
mod print;
mod report;
mod scale;
mod shard;
mod sweep;
mod tally;
mod tune;

pub use arena::Arena;
pub use bands::test_bands;
pub use breakdown::{Breakdown, Replay};
pub use brief::Inquiry;
pub use interval::Estimate;
pub use print::{Field, Table, change_in_words, percent, rate_in_words};
pub use report::{Cell, Findings, Report};
pub use scale::{Scale, parse_band};
pub use shard::{Shard, merge};
pub use sweep::{Crew, Standing, Sweep};
pub use tune::{Adjustment, Step, Tuner, Tuning};

pub use game::study::{Band, Dial, STUDIES};
