//! The last resort against work that counting cannot see. It measures the time for which the thread has the
//! processor, so that a pause, a laptop's sleep or a busy machine adds nothing.

use std::time::Duration;

use content::limits::LUA_SECONDS;
use platform::clock::Instant;

/// Asking for the thread's time is slow, so the wall's clock says when it is worth it. Few commands last this long.
const BETWEEN_READINGS: Duration = Duration::from_millis(50);
/// Many times what a step takes. Counted work earns this, so that a slow processor fails no script either.
const NANOSECONDS_PER_STEP: u64 = 100;

#[derive(Clone, Copy, Default)]
pub struct Clock {
    next_reading: Option<Instant>,
    first_reading: Option<Duration>,
}

impl Clock {
    pub fn has_run_out(&mut self, now: Instant, steps: u64, thread_time: impl FnOnce() -> Duration) -> bool {
        if now < *self.next_reading.get_or_insert(now + BETWEEN_READINGS) {
            return false;
        }
        self.next_reading = Some(now + BETWEEN_READINGS);
        let reading = thread_time();
        let allowed = Duration::from_secs(LUA_SECONDS) + Duration::from_nanos(steps * NANOSECONDS_PER_STEP);
        reading.saturating_sub(*self.first_reading.get_or_insert(reading)) > allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first of 100 looks at which it has run out, if each comes after these milliseconds of each time, and steps.
    fn runs_out_at(wall: u64, thread: u64, steps: u64) -> Option<u64> {
        let (mut clock, start) = (Clock::default(), Instant::now());
        (0..100).find(|look| {
            clock.has_run_out(start + Duration::from_millis(look * wall), look * steps, || {
                Duration::from_millis(look * thread)
            })
        })
    }

    #[test]
    fn time_without_the_processor_is_not_counted() {
        assert_eq!(runs_out_at(5_000, 1, 500), None);
        assert_eq!(runs_out_at(3_000, 30, 500), None);
    }

    #[test]
    fn work_that_is_counted_is_left_to_the_count() {
        assert_eq!(runs_out_at(200, 200, 2_000_000), None);
    }

    #[test]
    fn work_is_stopped_four_seconds_after_the_first_reading_however_busy_the_machine() {
        assert_eq!(runs_out_at(1_000, 1_000, 500), Some(6));
        assert_eq!(runs_out_at(60_000, 1_000, 500), Some(6));
    }
}
