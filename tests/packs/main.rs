//! Packs as modders write them, through the library and the command line.

mod architecture;
mod commands;
mod contract;
mod files;
mod hooks;
mod import;
mod live_edit;
mod merging;
mod mistakes;
mod own_kinds;
mod players;
mod sandbox;
mod schemas;
mod workshop;
