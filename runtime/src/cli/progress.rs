//! How far a long run has got, on standard error, and stopping it with Ctrl-C.

use std::io::Write;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use lab::RunOptions;

use super::output::STOPPED;

/// Where there is no terminal to draw a bar on, a line is written this often.
const SECONDS_A_LINE: u64 = 10;

static STOP: AtomicBool = AtomicBool::new(false);

/// Threads that the first Ctrl-C stops, so that there are results. A second ends the process.
pub fn options(jobs: Option<u16>) -> RunOptions<'static> {
    // Without a handler, Ctrl-C does what it always does.
    let _ = ctrlc::set_handler(|| {
        if STOP.swap(true, Ordering::Relaxed) {
            std::process::exit(STOPPED.into());
        }
    });
    RunOptions { jobs: jobs.map_or_else(RunOptions::cores, usize::from), stop: &STOP }
}

pub struct Progress {
    bar: ProgressBar,
    lines: AtomicU64,
}

impl Progress {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{bar:30} {human_pos} of {human_len} battles, {eta} left {wide_msg}");
        let bar = ProgressBar::no_length().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        Self { bar, lines: 0.into() }
    }

    pub fn show(&self, (done, all): (u64, u64), note: &str) {
        self.bar.set_length(all);
        self.bar.set_message(note.to_owned());
        self.bar.set_position(done);
        let due = self.bar.elapsed().as_secs() / SECONDS_A_LINE;
        if self.bar.is_hidden() && self.lines.fetch_max(due, Ordering::Relaxed) < due {
            let left = HumanDuration(self.bar.elapsed().mul_f64(all.saturating_sub(done) as f64 / done.max(1) as f64));
            // There is nowhere to complain of standard error.
            let _ =
                writeln!(std::io::stderr(), "{}", format!("{done} of {all} battles, {left} left {note}").trim_end());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
