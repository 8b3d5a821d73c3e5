//! Drives the editor through its real widgets, with no display, on a pack in a temporary folder.

mod desk;
mod playing;
mod saving;
mod starting;
