//! The page's clock.

use std::sync::LazyLock;
use std::time::Duration;

use web_time::Instant;

/// A browser tells only the wall's time.
pub fn processor_time() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// A page may not block, so this only passes the time.
pub fn sleep(time: Duration) {
    let end = Instant::now() + time;
    while Instant::now() < end {}
}
