//! The desktop, whose folders are the user's own.

use std::path::{Path, PathBuf};

use rfd::FileDialog;

use crate::host::Wanted;

/// Whether the program can close its own window.
pub const CAN_QUIT: bool = true;

/// Opens the system's chooser. Where there is none, `done` gets `None` at once.
pub fn choose(wanted: Wanted, done: impl FnOnce(Option<PathBuf>) + Send + 'static) {
    let _ = crate::work::spawn("chooser", move || {
        let dialog = FileDialog::new();
        done(match wanted {
            Wanted::Folder => dialog.pick_folder(),
            Wanted::File(name, endings) => dialog.add_filter(name, endings).pick_file(),
            Wanted::NewFile(sorts) => {
                sorts.iter().fold(dialog, |dialog, (name, endings)| dialog.add_filter(*name, endings)).save_file()
            }
        });
    });
}

/// The files and links that have just arrived, given the drops that the window was told of.
pub fn arrivals(told: Vec<PathBuf>) -> Vec<PathBuf> {
    told
}

/// Where files are written on their way to [`hand_over`], if the user cannot reach the program's folders.
pub fn outbox() -> Option<PathBuf> {
    None
}

/// Gives the user a file that has been written for them. Here they have it already.
pub fn hand_over(_: &Path) {}

/// The address of the folder that the program was fetched from.
pub fn site() -> Option<String> {
    None
}

/// Has the link that the program was opened by not be opened again.
pub fn forget_link() {}

/// Says whether an edit is on its way to the files, for a window that can be closed without being asked.
pub fn set_busy(_: bool) {}

/// Tells of a failure that leaves no window. A program that was opened by a double click has no terminal either.
pub fn alert(words: &str) {
    eprintln!("error: {words}");
    if cfg!(any(windows, target_os = "macos")) {
        rfd::MessageDialog::new().set_title("Sandtable").set_description(words).show();
    }
}
