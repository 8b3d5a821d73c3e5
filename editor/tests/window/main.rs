//! Drives the editor through its real widgets, with no display, on a pack in a temporary folder.

mod balance;
mod breaching;
mod building;
mod campaigning;
mod commanding;
mod conquering;
mod designing;
mod driver;
mod editing;
mod first_mod;
mod foreign_files;
mod ground;
mod module_order;
mod mustering;
mod painting;
mod planning;
mod playing;
mod replaying;
mod saving;
mod screenshots;
mod scripting;
mod sharing;
mod skirmishing;
mod starting;
mod tables;
mod typing;
