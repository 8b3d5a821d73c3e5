//! Packs as modders write them, through the library and the command line.

mod architecture;
mod art;
mod commands;
mod contract;
mod damaged_saves;
mod files;
mod ground;
mod hooks;
mod import;
mod import_levels;
mod live_edit;
mod merging;
mod mistakes;
mod own_kinds;
mod play;
mod players;
mod probing;
mod renames;
mod sandbox;
mod saves;
mod schemas;
mod studies;
mod sweeps;
mod tuning;
mod workshop;
