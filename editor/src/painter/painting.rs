//! The sketch that is being painted, and the way from a change in it to an edit.

use std::sync::Arc;

use authoring::{Sketch, Symmetry};
use battle::view::View;

use crate::board::Cell;
use crate::command::Command;

pub struct Painting {
    pub sketch: Sketch,
    /// The sketch's.
    pub view: Arc<View>,
    /// Whether it has changes that were not in the files when it was read.
    pub is_ahead: bool,
    pub symmetry: Symmetry,
    /// Why the last thing asked for was not done, or not wholly.
    pub note: Option<String>,
    pub pointed: Option<Cell>,
    /// Given in this frame.
    pub commands: Vec<Command>,
}

impl Painting {
    pub fn new(sketch: Sketch, earlier: Option<Self>) -> Self {
        let (symmetry, note, pointed) =
            earlier.map(|earlier| (earlier.symmetry, earlier.note, earlier.pointed)).unwrap_or_default();
        let symmetry = Some(symmetry).filter(|symmetry| symmetry.suits(sketch.lattice())).unwrap_or_default();
        Self { view: sketch.view().into(), sketch, is_ahead: false, symmetry, note, pointed, commands: Vec::new() }
    }

    /// "Move Bison", for the history.
    pub fn label(&self, verb: &str, kind: &str) -> String {
        format!("{verb} {}", self.sketch.model(0, kind).name)
    }

    /// Makes a change at once, and asks for it to be written as one undo step. A refusal becomes the note.
    pub fn change<T>(&mut self, label: &str, change: impl FnOnce(&mut Sketch) -> Result<T, String>) -> Option<T> {
        let mut changed = self.sketch.clone();
        let outcome = change(&mut changed);
        self.note = outcome.as_ref().err().cloned();
        if let Some(edit) = changed.edit_since(&self.sketch, label).filter(|_| outcome.is_ok()) {
            self.commands.push(Command::Edit(edit));
            (self.view, self.sketch, self.is_ahead) = (changed.view().into(), changed, true);
        }
        outcome.ok()
    }

    /// As [`Self::change`], for one that may say what it left undone.
    pub fn change_mostly(&mut self, label: &str, change: impl FnOnce(&mut Sketch) -> Result<Option<String>, String>) {
        if let Some(note) = self.change(label, change) {
            self.note = note;
        }
    }
}
