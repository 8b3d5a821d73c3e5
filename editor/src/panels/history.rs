//! The edits that have been made, to go back and forward through.

use eframe::egui::{ScrollArea, Ui};

use crate::command::{Command, MenuAction};
use crate::scope::Scope;
use crate::theme::Palette;
use crate::widgets::ListRow;

pub fn history(ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
    let Some(status) = scope.state.status.as_ref().filter(|status| status.undo.is_some() || status.redo.is_some())
    else {
        ui.weak("Your edits are listed here. Click one to go back to how things stood after it.");
        return Vec::new();
    };
    // Each with how many steps back it lies. Those that have been undone lie ahead.
    let undone = (1..).zip(&status.undone).map(|(ahead, step)| (-ahead, step.as_str())).collect::<Vec<_>>();
    let done = status.done.iter().map(String::as_str).chain(["Before these edits"]);
    let steps = undone.into_iter().rev().chain((0_isize..).zip(done));
    let list = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let is_clicked = |&(back, name): &(isize, &str)| {
            let (note, colour) = if back < 0 { ("undone", Some(Palette::of(ui).faint)) } else { ("", None) };
            ListRow { name, note, colour, is_selected: back == 0, ..ListRow::default() }.show(ui).clicked()
        };
        steps.filter(is_clicked).reduce(|first, _| first)
    };
    let clicked = ScrollArea::vertical().auto_shrink(false).show(ui, list).inner;
    // The list is behind while an edit is on its way, so a click would go too far.
    let back = clicked.filter(|_| scope.session.is_settled()).map_or(0, |(back, _)| back);
    let action = if back > 0 { MenuAction::Undo } else { MenuAction::Redo };
    std::iter::repeat_n(action, back.unsigned_abs()).map(Command::from).collect()
}
