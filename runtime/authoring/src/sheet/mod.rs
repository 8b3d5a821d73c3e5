//! Entries of any kind as the rows of a spreadsheet, and an edited spreadsheet as the least edit.

mod baseline;
mod cell;
mod column;
mod csv;
mod export;
mod format;
mod grid;
mod guard;
mod heading;
mod history;
mod import;
mod items;
mod merge;
mod number;
mod pass;
mod row;
mod standing;
mod xlsx;

use std::path::Path;

pub use export::export;
pub use import::{Difference, SheetOptions, Sheets};

/// Whether a file's name says that it is a spreadsheet, in a form that can be read or not.
pub fn is_sheet(file: &Path) -> bool {
    matches!(
        ending(file).as_str(),
        "csv" | "tsv" | "tab" | "txt" | "xlsx" | "xlsm" | "xls" | "xlsb" | "ods" | "numbers"
    )
}

fn ending(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
