//! Questions that need an answer before anything else. Each gives commands, as a panel does.

mod conflict;
mod dropped;
mod explorer;
mod export;
mod import;
mod language;
mod leave;
mod naming;
mod new_entry;
mod new_pack;
mod palette;
mod path;
mod picture_of;
mod recording;
mod stored;
mod uses;

use eframe::egui::{Context, Frame, Id, Modal, Popup, Response, TextEdit, Ui, text::CCursorRange};

pub use conflict::Conflict;
pub use dropped::Dropped;
pub use export::ExportDialog;
pub use import::ImportDialog;
pub use language::{LanguageDialog, choose_language, languages};
pub use leave::Leave;
pub use naming::Naming;
pub use new_entry::NewEntry;
pub use new_pack::NewPack;
pub use palette::Palette;
pub use path::{Browse, FOLDER, PathDialog, PathField};
pub use picture_of::PictureOf;
pub use recording::OpenRecording;
pub use stored::{StoredFiles, download, storage_notice};
pub use uses::Uses;

use crate::command::Command;
use crate::form::from_right;
use crate::scope::Scope;
use crate::theme::{DIALOG_WIDTH, GAP};
use crate::widgets::{is_entered, main_button, text_field};

const TYPED_IN: &str = "the dialog has been typed in";

pub enum Verdict {
    Undecided,
    Cancelled,
    Done(Vec<Command>),
}

impl From<Command> for Verdict {
    fn from(command: Command) -> Self {
        Self::Done(vec![command])
    }
}

pub trait Dialog {
    /// There is no scope on the start page.
    fn show(&mut self, ui: &mut Ui, scope: Option<Scope<'_>>) -> Verdict;

    /// Whether it is at work, so that a stray click or key must not close it.
    fn is_busy(&self) -> bool {
        false
    }
}

/// A file that is dropped on it closes it, as a click beside it does until something has been typed.
pub fn show(context: &Context, dialog: &mut dyn Dialog, scope: Option<Scope<'_>>, is_dropped_on: bool) -> Verdict {
    let frame = Frame::popup(&context.global_style()).inner_margin(2.0 * GAP);
    let modal = Modal::new(Id::unique("dialog")).frame(frame).show(context, |ui| {
        ui.set_width(DIALOG_WIDTH);
        ui.spacing_mut().item_spacing.y = GAP * 0.75;
        dialog.show(ui, scope)
    });
    let is_typed_in = context.data_mut(|data| data.remove_temp::<bool>(Id::unique(TYPED_IN))).is_some();
    let is_stray_click = is_typed_in && modal.backdrop_response.clicked();
    let verdict = match (modal.should_close() && !is_stray_click) || is_dropped_on {
        true if matches!(modal.inner, Verdict::Undecided) && !dialog.is_busy() => Verdict::Cancelled,
        _ => modal.inner,
    };
    if !matches!(verdict, Verdict::Undecided) {
        // Or its list would still be open when the dialog is next shown.
        Popup::close_all(context);
    }
    verdict
}

/// The line that a dialog opens with the keyboard in, all of it selected.
#[derive(Default)]
pub struct FirstLine {
    pub text: String,
    has_had_focus: bool,
}

impl FirstLine {
    fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), has_had_focus: false }
    }

    pub fn show(&mut self, ui: &mut Ui, name: &str) -> Response {
        let field = text_field(ui, &mut self.text, name);
        self.has_had_focus |= field.has_focus();
        if !self.text.is_empty() {
            ui.data_mut(|data| data.insert_temp(Id::unique(TYPED_IN), true));
        }
        if !self.has_had_focus {
            field.request_focus();
            let mut state = TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
            state.cursor.set_char_range(Some(CCursorRange::select_all_str(&self.text)));
            state.store(ui.ctx(), field.id);
        }
        field
    }
}

/// A dialog's last row. Enter in `field` is as good as the button. `go_on` is `None` while there is no answer yet.
pub fn buttons(ui: &mut Ui, name: &str, field: Option<&Response>, go_on: Option<impl FnOnce() -> Verdict>) -> Verdict {
    ui.add_space(GAP / 2.0);
    let row = |ui: &mut Ui| {
        let is_clicked = ui.add_enabled(go_on.is_some(), main_button(ui, name)).clicked();
        let is_cancelled = ui.button("Cancel").clicked();
        match go_on.filter(|_| is_clicked || field.is_some_and(|field| is_entered(ui, field))) {
            Some(go_on) => go_on(),
            None if is_cancelled => Verdict::Cancelled,
            None => Verdict::Undecided,
        }
    };
    ui.horizontal(|ui| from_right(ui, row)).inner
}
