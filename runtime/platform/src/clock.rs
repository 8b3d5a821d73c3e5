//! Time. No rule of a battle may depend on it.

use std::time::Duration;
pub use std::time::{Instant, SystemTime};

/// How long this thread has had the processor.
pub fn processor_time() -> Duration {
    cpu_time::ThreadTime::now().as_duration()
}

pub fn sleep(time: Duration) {
    std::thread::sleep(time);
}
