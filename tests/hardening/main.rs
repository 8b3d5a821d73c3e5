//! Damaged and hostile input, limits, and interrupted writes. `docs/checking-the-sandbox.md` says how to run the long checks.

mod findings;
mod formats;
mod fuzz;
mod hostile;
mod limits;
mod overwriting;
mod text;
#[cfg(unix)]
mod writes;
mod yard;
