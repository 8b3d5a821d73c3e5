//! Editing packs without a window: what each edit writes, and what a snapshot shows.

mod bench;
mod entries;
mod examples;
mod fields;
mod following;
mod forms;
mod landscaping;
mod making;
mod painting;
mod piece_keys;
mod random_edits;
mod random_files;
mod reloading;
mod repairing;
mod rewriting;
mod safety;
mod sentences;
mod starting;
mod symbols;
mod trials;
mod watching;
