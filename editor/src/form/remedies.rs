//! The buttons that mend a problem.

use authoring::{Edit, Problem, Remedy};
use eframe::egui::Ui;

use super::entry_choices;
use crate::command::Command;
use crate::scope::Scope;
use crate::widgets::picker;

pub fn remedies(ui: &mut Ui, scope: Scope<'_>, problem: &Problem) -> Option<Command> {
    let all = scope.snapshot()?.remedies(problem);
    let offer = |ui: &mut Ui, remedy: Remedy| match remedy {
        Remedy::Edit(words, edit) => ui.button(words).clicked().then_some(edit),
        Remedy::Choice(field, kind) => picker(&ui.button("Replace it with…"), || entry_choices(scope, &kind, false))
            .map(|id| Edit::Set(vec![(field, id.into())])),
    };
    let row = |ui: &mut Ui| all.iter().map(|remedy| offer(ui, remedy.clone())).fold(None, Option::or);
    (!all.is_empty()).then(|| ui.horizontal_wrapped(row).inner)?.map(Command::Edit)
}
