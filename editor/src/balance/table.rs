//! One of a report's tables.

use eframe::egui::{Align, Grid, Layout, RichText, Ui};
use lab::Table;

use crate::theme::GAP;

pub fn table(ui: &mut Ui, table: &Table) {
    ui.add_space(GAP);
    ui.strong(&table.title);
    Grid::new(&table.title).striped(true).spacing([2.0 * GAP, 2.0]).show(ui, |ui| {
        for (number, row) in table.rows.iter().enumerate() {
            for (place, field) in row.iter().enumerate() {
                let text = if number == 0 { RichText::new(&field.text).weak() } else { RichText::new(&field.text) };
                match place {
                    0 => drop(ui.label(text)),
                    _ => drop(ui.allocate_ui_with_layout(
                        [6.0 * GAP, 2.0 * GAP].into(),
                        Layout::right_to_left(Align::Center),
                        |ui| ui.label(text),
                    )),
                }
            }
            ui.end_row();
        }
    });
}
