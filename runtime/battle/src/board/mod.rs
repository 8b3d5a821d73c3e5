//! Geometry: cells, directions, lines and paths. It knows nothing of what stands on them.

mod grid;
mod hex;
mod line;
mod route;

pub use grid::{Cell, Grid, Layer, Layout};
pub use hex::{Direction, Hex};
pub use route::first_leg;
