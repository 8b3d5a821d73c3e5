//! What the desktop or the page does for the window: how files come in from the user, and go out to them.

pub use crate::side::host::*;

/// What a file chooser is opened for. A sort of file is a name, and its endings.
#[derive(Clone, Copy)]
pub enum Wanted {
    Folder,
    File(&'static str, &'static [&'static str]),
    NewFile(&'static [(&'static str, &'static [&'static str])]),
}
