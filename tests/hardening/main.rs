//! Damaged and hostile input, limits, and interrupted writes. `docs/sandbox.md` says how to run the long checks.

mod fuzz;
mod yard;
