//! A report's tables, and a problem, as widgets.

use eframe::egui::{Align, Grid, Layout, RichText, Ui};
use sandtable::Diagnostic;
use sandtable::unstable::lab::Table;

use crate::theme::{GAP, Palette};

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

pub fn problem(ui: &mut Ui, problem: &Diagnostic) {
    let place =
        problem.place.as_ref().map_or(String::new(), |place| format!(" ({}, line {})", place.file(), place.line()));
    ui.colored_label(Palette::of(ui).error, format!("{}{place}", problem.message));
}
