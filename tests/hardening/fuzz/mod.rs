//! A seeded fuzzer. Each target makes a case from its number alone, and fails by panicking.
//!
//! | Variable | Holds |
//! |---|---|
//! | `SANDTABLE_FUZZ` | The seconds that each target runs for. Without it, each tries a few cases on small games. |
//! | `SANDTABLE_FUZZ_FROM` | The number of the first case. With `SANDTABLE_FUZZ=0` it is the only one. |

mod content;
mod dice;
mod documents;
mod games;
mod imports;
mod mutate;
mod player;
mod requests;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use self::dice::Dice;
use crate::yard::Yard;

/// A case that takes longer has hung.
const PATIENCE: Duration = Duration::from_secs(120);
const MOST_MEGABYTES: usize = 2048;

fn variable(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|text| text.parse().unwrap())
}

/// Whether there is time for the bundled games.
fn is_long() -> bool {
    variable("SANDTABLE_FUZZ").is_some()
}

/// The most memory that this process has held, where the system tells.
fn peak_megabytes() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
    peak.map_or(0, |kilobytes: usize| kilobytes / 1024)
}

/// Hears the number of each case as it begins. One that runs away cannot be stopped, so the process is.
fn stand_guard(target: &str, cases: Receiver<u64>) {
    let (mut case, mut since) = (0, Instant::now());
    loop {
        match cases.recv_timeout(Duration::from_millis(200)) {
            Ok(next) => (case, since) = (next, Instant::now()),
            Err(RecvTimeoutError::Disconnected) => return,
            Err(_) if since.elapsed() > PATIENCE || peak_megabytes() > MOST_MEGABYTES => {
                eprintln!("{target}: case {case} ran away: {:?}, {} MB", since.elapsed(), peak_megabytes());
                std::process::exit(1);
            }
            Err(_) => {}
        }
    }
}

/// Tries `quick` cases, or as many as there is time for. A case says whether its input was accepted, since a target
/// whose every input is refused tests little. The folder of a case that fails is kept, under `target/tmp`.
fn fuzz(target: &'static str, quick: u64, mut case: impl FnMut(&mut Dice, &Yard) -> bool) {
    let (first, start) = (variable("SANDTABLE_FUZZ_FROM").unwrap_or(0), Instant::now());
    let (begun, cases) = mpsc::channel();
    std::thread::spawn(move || stand_guard(target, cases));
    let (mut tried, mut accepted, mut failed, mut slowest) = (0, 0, Vec::new(), (Duration::ZERO, 0));
    while match variable("SANDTABLE_FUZZ") {
        Some(time) => tried == 0 || start.elapsed().as_secs() < time,
        None => tried < if accepted == 0 { 5 * quick } else { quick },
    } {
        let (number, since) = (first + tried, Instant::now());
        let prefix = format!("{target}-{number}-");
        let mut yard = Yard(tempfile::Builder::new().prefix(&prefix).tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        begun.send(number).unwrap();
        match catch_unwind(AssertUnwindSafe(|| case(&mut Dice::new(number), &yard))) {
            Ok(was_accepted) => accepted += u64::from(was_accepted),
            Err(_) => {
                eprintln!("{target}: case {number} failed, in {}", yard.0.path().display());
                yard.0.disable_cleanup(failed.len() < 50);
                failed.push(number);
            }
        }
        (tried, slowest) = (tried + 1, slowest.max((since.elapsed(), number)));
    }
    println!(
        "{target}: {tried} cases in {:.0?}, {accepted} accepted; case {} took {:.1?}; {} MB at most",
        start.elapsed(),
        slowest.1,
        slowest.0,
        peak_megabytes()
    );
    assert!(failed.is_empty(), "these cases failed: {failed:?}");
    assert!(accepted > 0 || tried == 1, "every case was refused");
}
