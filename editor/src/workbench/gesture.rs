//! A drag, or the typing of one value: many moments that become one undo step.

use authoring::{Edit, FieldId};
use eframe::egui::{Context, Id, Key};

pub struct Gesture {
    pub latest: Edit,
    /// The line of text that it is typed in.
    line: Option<Id>,
}

pub enum Ending {
    Released,
    Escaped,
}

fn line_in_use(context: &Context) -> Option<Id> {
    context.memory(|memory| memory.focused()).filter(|_| context.text_edit_focused())
}

fn fields(edit: &Edit) -> Vec<&FieldId> {
    match edit {
        Edit::Set(values) => values.iter().map(|(field, _)| field).collect(),
        Edit::Revert(fields) => fields.iter().collect(),
        _ => Vec::new(),
    }
}

impl Gesture {
    pub fn new(context: &Context, latest: Edit) -> Self {
        // A search box may keep the keyboard all through a drag.
        let is_pointed = context.input(|input| input.pointer.any_down() || input.pointer.any_released());
        Self { latest, line: line_in_use(context).filter(|_| !is_pointed) }
    }

    /// Whether an edit is a later moment of this gesture.
    pub fn goes_on_with(&self, edit: &Edit) -> bool {
        fields(&self.latest) == fields(edit)
    }

    /// It is told from the input and not by the widget, which may have gone out of sight.
    pub fn ending(&self, context: &Context) -> Option<Ending> {
        let (is_escaped, is_held) = context.input(|input| (input.key_pressed(Key::Escape), input.pointer.any_down()));
        match self.line {
            _ if is_escaped => Some(Ending::Escaped),
            Some(line) => (line_in_use(context) != Some(line)).then_some(Ending::Released),
            None => (!is_held).then_some(Ending::Released),
        }
    }
}
