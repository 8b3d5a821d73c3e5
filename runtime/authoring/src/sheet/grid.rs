//! The cells of one sheet, whatever file held them.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use content::diagnostic::{Diagnostic, Fact, Source, Span};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum CellValue {
    #[default]
    Blank,
    Text(String),
    Number(f64),
    /// A number that is shown as a percentage, which this is: 50 for a half.
    Percent(f64),
    /// A number that is shown in some other way, and how, if that is known.
    Formatted(f64, Option<String>),
    Bool(bool),
    /// Something that is no value, and what it is: "a date".
    Faulty(String),
}

impl CellValue {
    /// Without the spaces round it, and with line ends as a pack has them.
    pub fn text(text: &str) -> Self {
        match text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')) {
            "" => Self::Blank,
            text => Self::Text(text.replace("\r\n", "\n").replace('\r', "\n")),
        }
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::Blank
    }

    pub fn words(&self) -> String {
        match self {
            Self::Blank => String::new(),
            Self::Text(text) | Self::Faulty(text) => text.clone(),
            Self::Number(number) | Self::Formatted(number, _) => number.to_string(),
            Self::Percent(number) => format!("{number}%"),
            Self::Bool(boolean) => boolean.to_string(),
        }
    }
}

#[derive(Clone, Default)]
pub struct SheetCell {
    pub datum: CellValue,
    /// From 1, as a spreadsheet counts.
    pub row: usize,
    /// From 0.
    pub column: usize,
    pub span: Span,
}

/// The cells of a row by their columns. It has at least one that is not blank.
pub type Line = BTreeMap<usize, SheetCell>;

/// The cell in a column, which is blank if the row stops short of it.
pub fn cell_of(line: &Line, column: usize) -> SheetCell {
    let near = line.range(..=column).next_back().or(line.first_key_value()).map(|(_, cell)| cell);
    match near {
        Some(cell) if cell.column == column => cell.clone(),
        near => {
            let (row, end) = near.map_or((0, 0), |cell| (cell.row, cell.span.end));
            SheetCell { datum: CellValue::Blank, row, column, span: Span { start: end, end } }
        }
    }
}

pub struct SheetGrid {
    /// Of the worksheet, or else of the file.
    pub name: String,
    /// What a problem's place is in. For a workbook, a line of text that stands for each row.
    pub source: Arc<Source>,
    pub lines: Vec<Line>,
    /// The rows and the columns of each group of cells that is merged into one.
    pub merged: Vec<[RangeInclusive<usize>; 2]>,
    /// Whether the way that it was saved shows that a point is its decimal sign.
    pub has_points: bool,
    /// Whether its cells are told apart only by the signs between them.
    pub is_text: bool,
}

impl SheetGrid {
    /// Puts a problem at a cell, which it names as a spreadsheet does.
    pub fn at(&self, cell: &SheetCell, mut problem: Diagnostic) -> Diagnostic {
        problem.message = format!("row {}, column {}: {}", cell.row, column_letters(cell.column), problem.message);
        problem.related.clear();
        problem.stating(Fact::NamesRow).at(self.source.place(cell.span))
    }
}

fn column_letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    format!("{}{last}", (column / 26).checked_sub(1).map(column_letters).unwrap_or_default())
}

/// A column to be written.
#[derive(Default)]
pub struct Header {
    pub title: String,
    /// What its field means.
    pub note: String,
    /// What it may hold, if that is a short list.
    pub choices: Vec<String>,
    /// Whether it is for `import` alone to read.
    pub is_faint: bool,
}

/// A sheet to be written.
pub struct OutputSheet {
    pub name: String,
    pub headers: Vec<Header>,
    pub rows: Vec<Vec<CellValue>>,
}
