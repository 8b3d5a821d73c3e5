//! Geometry: cells, directions, lines and paths. It knows nothing of what stands on them.

mod hex;
mod route;

pub use hex::{Direction, Hex};
pub use route::first_leg;
