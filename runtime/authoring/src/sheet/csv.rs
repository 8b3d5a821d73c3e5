//! Sheets as text, with commas, semicolons or tabs between their cells.

use std::sync::Arc;

use ::csv::{ReaderBuilder, StringRecord, Terminator, WriterBuilder};
use content::diagnostic::{Code, Diagnostic, Fact, Outcome, Source, Span};
use content::limits::SHEET_CELLS;

use super::grid::{CellValue, Line, OutputSheet, SheetCell, SheetGrid};
use super::guard::{guarded, unguarded};
use super::heading::is_heading;

/// The rows that may lie above the headings.
const MOST_TITLES: usize = 100;

pub fn write(table: &OutputSheet, delimiter: u8) -> std::io::Result<Vec<u8>> {
    let mut writer = WriterBuilder::new().delimiter(delimiter).terminator(Terminator::CRLF).from_writer(Vec::new());
    writer.write_record(table.headers.iter().map(|header| guarded(&header.title)))?;
    for row in &table.rows {
        writer.write_record(
            row.iter().map(|datum| if let CellValue::Text(text) = datum { guarded(text) } else { datum.words() }),
        )?;
    }
    let bytes = writer.into_inner().map_err(|failure| failure.into_error())?;
    // Excel takes a file without the mark to be in the system's own encoding.
    Ok(if bytes.is_ascii() { bytes } else { ["\u{feff}".as_bytes(), &bytes].concat() })
}

/// Each with the byte that it starts at.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let reader =
        ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    reader.into_records().flatten().map(|record| {
        let start = record.position().map_or(0, |position| position.byte() as usize);
        (text.len() - text.get(start..).unwrap_or("").trim_start_matches(['\r', '\n']).len(), record)
    })
}

/// The bytes of the cell that `text` starts with, and whether its quotes are closed.
fn extent(text: &[u8], delimiter: u8) -> (usize, bool) {
    let (is_quoted, mut is_inside) = (text.first() == Some(&b'"'), false);
    let ends = |&byte: &u8| {
        is_inside ^= is_quoted && byte == b'"';
        !is_inside && [delimiter, b'\r', b'\n'].contains(&byte)
    };
    (text.iter().position(ends).unwrap_or(text.len()), !is_inside)
}

pub fn read(source: Arc<Source>, name: String) -> Outcome<SheetGrid> {
    let text = source.text();
    let headings = |delimiter: &u8| {
        let rows = records(text, *delimiter).take(MOST_TITLES).filter(|(_, record)| record.iter().any(is_heading));
        rows.map(|(_, record)| record.len()).max()
    };
    let delimiter = (*b"|\t;,").into_iter().max_by_key(headings).unwrap_or(b',');
    let (mut lines, mut inner_lines, mut cells) = (Vec::new(), 0, 0);
    for (mut start, record) in records(text, delimiter) {
        let (row, mut line) = (source.line_of(start).saturating_sub(inner_lines), Line::new());
        for (column, field) in record.iter().enumerate() {
            let (length, is_closed) = extent(text.as_bytes().get(start..).unwrap_or_default(), delimiter);
            let span = Span::of(start.min(text.len())..(start + length).min(text.len()));
            if !is_closed {
                let problem = Diagnostic::error(
                    Code::Syntax,
                    format!("row {row}: the quote that opens this cell is never closed"),
                )
                .stating(Fact::NamesRow);
                return problem.at(source.place(span)).help("a quote inside a cell is written twice").fail();
            }
            inner_lines += source.line_of(span.end as usize) - source.line_of(span.start as usize);
            start += length + 1;
            let datum = CellValue::text(unguarded(field));
            line.insert(column, SheetCell { datum, row, column, span });
        }
        cells += line.len();
        if cells > SHEET_CELLS {
            return too_many_cells(source.name()).fail();
        }
        lines.extend(line.values().any(|cell| !cell.datum.is_blank()).then_some(line));
    }
    Ok(SheetGrid { name, source, lines, merged: Vec::new(), has_points: delimiter == b',', is_text: true })
}

pub fn too_many_cells(file: &str) -> Diagnostic {
    Diagnostic::error(Code::Limit, format!("`{file}` is over the limit of {SHEET_CELLS} cells"))
}
