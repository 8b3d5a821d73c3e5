//! The balance lab. A [`SweepRequest`] is drawn up as pairings in an [`Arena`]; a [`Sweep`] fights them from
//! seed after seed and keeps a tally, from which a [`SweepReport`] is made. Only reports and searches have floats.
//! A window asks for all of its work through [`answer`].

#![cfg_attr(
    not(test),
    warn(clippy::disallowed_methods, clippy::disallowed_types, clippy::unwrap_used, clippy::expect_used)
)]

mod arena;
mod bands;
mod breakdown;
mod brief;
mod budgets;
mod draw;
mod exploit;
mod interval;
mod market;
mod matchups;
mod plan;
mod print;
mod question;
mod report;
mod ring;
mod scale;
mod shard;
mod shop;
mod stock;
mod stronger;
mod sweep;
mod tally;
mod tune;
mod unmeasured;
mod venue;
mod wars;
mod worth;

pub use arena::Arena;
pub use bands::test_bands;
pub use breakdown::{Breakdown, SampleBattle};
pub use brief::SweepRequest;
pub use exploit::{ExploitRequest, Exploits, RankedForce, usual_budget};
pub use interval::Estimate;
pub use print::{Table, TableCell, change_in_words, percent, rate_in_words};
pub use question::{Answer, Baseline, Measurement, Question, Refusal, SweepQuestion, answer};
pub use report::{Findings, ReportCell, SweepReport};
pub use scale::{Scale, parse_band};
pub use shard::{Shard, merge};
pub use stock::pieces_and_price;
pub use stronger::{Stronger, StrongerCell};
pub use sweep::{RunOptions, Sweep, SweepResults};
pub use tune::{Adjustment, Prediction, TuneRequest, Tuner, Tuning, TuningProgress};
pub use unmeasured::Unmeasured;
pub use wars::{PowerReport, WarReport, WarSweep};
pub use worth::{Worth, WorthRequest};

pub use game::study::{Band, Dial, STUDIES};
