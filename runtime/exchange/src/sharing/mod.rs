//! Passing packs from one person to another: zips, indexes, installing, sets of mods, and what a version changes.
//!
//! A [`Depot`] is one user's data folder. An install gathers what could be had (`stock`), chooses versions (`solve`),
//! brings their zips into the store, loads each, and only then writes the ledger.

mod address;
mod archive;
mod depot;
mod diff;
mod download;
mod excuse;
mod holdings;
mod index;
mod indexes;
mod install;
mod opening;
mod packing;
mod portable;
mod proxy;
mod receipt;
mod set_install;
mod sets;
mod solve;
mod stock;
mod upkeep;

pub use depot::Depot;
pub use diff::Diff;
pub use download::{Courier, Progress};
pub use holdings::{Holding, Holdings, Origin};
pub use index::{Indexed, write_index};
pub use indexes::Found;
pub use packing::Parcel;
pub use receipt::{Change, Held, Receipt};
pub use sets::Review;

pub use content::pack::{Digest, ModSet, Pin, Range, Release};
pub use content::{Contest, Move, Verdict};
