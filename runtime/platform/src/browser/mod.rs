//! A browser's page, or one of its Web Workers. Each module here has a JavaScript file of its name, or uses another's.

pub mod actor;
pub mod clock;
pub mod errand;
pub mod fetch;
#[cfg(feature = "window")]
pub mod host;
#[cfg(feature = "window")]
pub mod sound;
pub mod storage;
pub mod work;
