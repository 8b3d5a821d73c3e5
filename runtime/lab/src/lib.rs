//! The balance lab. A [`SweepRequest`] is drawn up as pairings in an [`Arena`]; a [`Sweep`] fights them from
//! seed after seed and keeps a tally, from which a [`SweepReport`] is made. Only reports and tuning have floats.

#![cfg_attr(
    not(test),
    warn(clippy::disallowed_methods, clippy::disallowed_types, clippy::unwrap_used, clippy::expect_used)
)]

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
pub use breakdown::{Breakdown, SampleBattle};
pub use brief::SweepRequest;
pub use interval::Estimate;
pub use print::{Table, TableCell, change_in_words, percent, rate_in_words};
pub use report::{Findings, ReportCell, SweepReport};
pub use scale::{Scale, parse_band};
pub use shard::{Shard, merge};
pub use sweep::{RunOptions, Sweep, SweepResults};
pub use tune::{Adjustment, Tuner, Tuning, TuningProgress};

pub use game::study::{Band, Dial, STUDIES};
