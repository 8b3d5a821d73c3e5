//! Passing packs from one person to another: zips, indexes, installing, sets of mods, and what a version changes.
//!
//! An install into a [`DataFolder`] gathers what could be had (`candidates`), chooses versions (`solve`),
//! brings their zips into the store, loads each, and only then writes the ledger.

mod address;
mod archive;
mod candidates;
mod conflict;
mod data_folder;
mod diff;
mod download;
mod holdings;
mod index;
mod indexes;
mod install;
mod link;
mod opening;
mod packing;
mod parcel;
mod portable;
mod publishing;
mod receipt;
mod set_install;
mod sets;
mod solve;
#[cfg_attr(target_family = "wasm", path = "transport/browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "transport/desktop.rs")]
mod transport;
mod upkeep;

pub use archive::zip_folder;
pub use data_folder::DataFolder;
pub use diff::Diff;
pub use download::{DownloadProgress, Downloader};
pub use holdings::{Holding, Holdings, Origin};
pub use index::{Indexed, write_index};
pub use indexes::IndexedPack;
pub use link::{LONGEST_LINK, is_link};
pub use packing::PackZip;
pub use parcel::Parcel;
pub use publishing::Published;
pub use receipt::{HeldBack, Receipt, VersionChange};
pub use sets::Review;

pub use content::pack::{Digest, ModSet, Pin, Range, Release};
pub use content::{Contest, PackChange, Verdict};
