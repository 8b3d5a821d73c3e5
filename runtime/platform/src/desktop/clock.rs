//! The system's clocks.

use std::time::Duration;

/// How long this thread has had the processor.
pub fn processor_time() -> Duration {
    cpu_time::ThreadTime::now().as_duration()
}

pub fn sleep(time: Duration) {
    std::thread::sleep(time);
}
