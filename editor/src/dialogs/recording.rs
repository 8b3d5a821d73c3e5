//! Choosing a recording to watch.

use eframe::egui::Ui;
use platform::host::Wanted;
use platform::storage;

use super::path::{Browse, PathField};
use super::{Dialog, Verdict, buttons};
use crate::command::Command;
use crate::scope::Scope;
use crate::theme::Palette;
use crate::widgets::heading;

const FILE: Browse = ("Choose a file…", Wanted::File("Recording", &["json"]));

#[derive(Default)]
pub struct OpenRecording(PathField);

impl Dialog for OpenRecording {
    fn show(&mut self, ui: &mut Ui, _: Option<Scope<'_>>) -> Verdict {
        heading(ui, "Open a recording");
        ui.label("It can be of any game, and its packs need not be here.");
        let field = self.0.show(ui, "Path", &[FILE]);
        let (found, is_missing) = (self.0.path().filter(|path| storage::is_file(path)), self.0.path().is_some());
        let objection = if found.is_none() && is_missing { "There is no file at this path." } else { "" };
        ui.colored_label(Palette::of(ui).warning, objection);
        buttons(ui, "Open", Some(&field), found.map(|path| || Command::Replay(path).into()))
    }
}
