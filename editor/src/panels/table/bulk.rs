//! Arithmetic on one column of the ticked rows.

use std::collections::BTreeSet;

use authoring::{Column, Control, Edit, EntryId, FieldId, Snapshot};
use eframe::egui::{Button, ComboBox, DragValue, Ui, vec2};

use crate::command::Command;
use crate::form::to_json;
use crate::theme::{NUMBER_WIDTH, ROW_HEIGHT};
use crate::widgets::{PickerItem, picker};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Operation {
    #[default]
    Add,
    Percent,
}

impl Operation {
    fn name(self) -> &'static str {
        match self {
            Self::Add => "add",
            Self::Percent => "add per cent",
        }
    }
}

#[derive(Default)]
pub struct Bulk {
    keys: Option<Vec<String>>,
    operation: Operation,
    amount: f64,
}

impl Bulk {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        snapshot: &Snapshot,
        columns: &[Column],
        ticked: &BTreeSet<EntryId>,
    ) -> Option<Command> {
        let contents = |ui: &mut Ui| {
            ui.set_min_height(ROW_HEIGHT);
            if ticked.is_empty() {
                ui.weak(
                    "Drag or click a cell to change it. Tick rows to change them together. Click a heading to sort.",
                );
                return None;
            }
            ui.label(format!("{} ticked. Edit one, and all follow. Or to each", ticked.len()));
            self.controls(ui, columns);
            let column = columns.iter().find(|column| Some(&column.keys) == self.keys.as_ref());
            let is_clicked = ui.add_enabled(column.is_some() && self.amount != 0.0, Button::new("Apply")).clicked();
            self.edit(snapshot, column.filter(|_| is_clicked)?, ticked).map(Command::Edit)
        };
        ui.horizontal(contents).inner
    }

    fn controls(&mut self, ui: &mut Ui, columns: &[Column]) {
        let current = self.keys.as_ref().map_or("choose a column".into(), |keys| keys.join("."));
        let choice = |column: &Column| PickerItem {
            name: column.keys.join("."),
            note: String::new(),
            value: column.keys.clone(),
        };
        let numbers = || columns.iter().filter(|column| matches!(column.control, Control::Number { .. })).map(choice);
        self.keys = picker(&ui.button(current).accessible_name("Column"), numbers).or(self.keys.take());
        let list = ComboBox::from_id_salt("operation").selected_text(self.operation.name()).show_ui(ui, |ui| {
            for operation in [Operation::Add, Operation::Percent] {
                ui.selectable_value(&mut self.operation, operation, operation.name());
            }
        });
        list.response.accessible_name("Operation");
        ui.add(DragValue::new(&mut self.amount).speed(0.1).min_size(vec2(NUMBER_WIDTH, 0.0))).accessible_name("Amount");
    }

    /// Rows without a value keep none, and results stay within the field's range.
    fn edit(&self, snapshot: &Snapshot, column: &Column, ticked: &BTreeSet<EntryId>) -> Option<Edit> {
        let Control::Number { is_whole, min, max, .. } = column.control else { return None };
        let changed = |entry: &EntryId| {
            let before = snapshot.value(entry, &column.keys)?.as_f64()?;
            let after = match self.operation {
                Operation::Add => before + self.amount,
                Operation::Percent => before * (100.0 + self.amount) / 100.0,
            };
            let after = after.min(max.unwrap_or(after)).max(min.unwrap_or(f64::MIN));
            Some((FieldId { entry: entry.clone(), keys: column.keys.clone() }, to_json(after, is_whole)))
        };
        Some(Edit::Set(ticked.iter().filter_map(changed).collect()))
    }
}
