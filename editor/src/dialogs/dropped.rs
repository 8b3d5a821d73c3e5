//! Files that are dropped on the window, and links that it is opened by, each sent to whatever opens its kind.

use std::collections::VecDeque;
use std::io::Read;
use std::path::{Path, PathBuf};

use eframe::egui::{Align2, Context, Id, LayerId, Order};
use exchange::sharing::{ModSet, is_link};
use platform::{host, storage};

use crate::command::{Command, Question};
use crate::theme::{HEADLINE_FONT, Palette};

/// Enough of a file to hold its `kind`.
const OPENING_BYTES: u64 = 256;

/// Those that wait their turn, since each may need a dialog.
#[derive(Default)]
pub struct Dropped(VecDeque<PathBuf>);

fn ends_in(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|extension| endings.iter().any(|ending| extension.eq_ignore_ascii_case(ending)))
}

/// Whether it is a file of ours that says that it is of this kind.
fn is_a(kind: &str, path: &Path) -> bool {
    let mut opening = Vec::new();
    storage::is_file(path)
        && storage::open(path).and_then(|file| file.take(OPENING_BYTES).read_to_end(&mut opening)).is_ok()
        && String::from_utf8_lossy(&opening).contains(&format!("\"sandtable-{kind}\""))
}

fn is_installable(path: &Path) -> bool {
    ends_in(path, &["zip", ModSet::EXTENSION]) && !is_link(&path.to_string_lossy())
}

/// What opens a file, told by its name or else by how it starts.
fn opener(path: PathBuf) -> Command {
    match path {
        link if is_link(&link.to_string_lossy()) => Command::Open(link.display().to_string()),
        path if storage::is_file(&path.join("pack.yaml")) || path.ends_with("pack.yaml") => {
            Command::Open(path.display().to_string())
        }
        path if is_a("save", &path) || is_a("campaign", &path) => Command::OpenToPlay(path.display().to_string()),
        path if is_a("recording", &path) => Command::Replay(path),
        path => Command::Ask(Question::Import(Some(path))),
    }
}

impl Dropped {
    /// Takes in this frame's drops, and gives whether there were any.
    pub fn receive(&mut self, context: &Context, palette: &Palette) -> bool {
        let (waiting, is_hovering) = (self.0.len(), context.input(|input| !input.raw.hovered_files.is_empty()));
        let told = context.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
        self.0.extend(host::arrivals(told));
        if is_hovering {
            let (painter, window) =
                (context.layer_painter(LayerId::new(Order::Tooltip, Id::unique("drop"))), context.content_rect());
            let words = "Drop a picture, a spreadsheet, a Tiled map, a scenario file, a mod, a save or a recording";
            painter.rect_filled(window, 0.0, palette.panel.gamma_multiply(0.85));
            painter.text(window.center(), Align2::CENTER_CENTER, words, HEADLINE_FONT, palette.info);
        }
        self.0.len() > waiting
    }

    /// Mods come first and together, since they may need one another.
    pub fn open_next(&mut self) -> Option<Command> {
        let mods: Vec<PathBuf> = self.0.iter().filter(|path| is_installable(path)).cloned().collect();
        self.0.retain(|path| !is_installable(path));
        if mods.is_empty() { self.0.pop_front().map(opener) } else { Some(Command::Install(mods)) }
    }
}
