//! Packs passed from one person to another.

mod comparing;
mod downloads;
mod formats;
mod installing;
mod packing;
mod server;
mod sets;
mod town;
mod versions;
