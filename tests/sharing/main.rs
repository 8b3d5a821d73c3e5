//! Packs passed from one person to another.

mod addresses;
mod assets;
mod comparing;
mod downloads;
mod formats;
mod installing;
mod keeping;
mod links;
mod packing;
mod server;
mod sets;
mod town;
mod versions;
mod zips;
