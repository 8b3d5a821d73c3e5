//! Sheets as an Excel workbook.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use calamine::{DataRef, Dimensions, Reader, Xlsx};
use content::diagnostic::{Code, Diagnostic, Outcome, Source, Span};
use content::limits::{MB, PACK_BYTES, SHEET_CELLS};
use rust_xlsxwriter::{Color, DataValidation, Format, Note, Workbook, XlsxError};

use super::csv::too_many_cells;
use super::format::NumberFormat;
use super::grid::{CellValue, Line, OutputSheet, SheetCell, SheetGrid};
use super::guard::{guarded_in_workbook, unguarded};

/// The most that Excel allows.
const LONGEST_NAME: usize = 31;
const MOST_ROWS: u32 = 1 << 20;
/// Below the entries, the rows that are ready for new ones.
const SPARE_ROWS: u32 = 200;
const WIDEST: usize = 40;

pub fn write(tables: &[OutputSheet]) -> Result<Vec<u8>, XlsxError> {
    let (mut book, bold, as_text) = (Workbook::new(), Format::new().set_bold(), Format::new().set_num_format("@"));
    let faint = as_text.clone().set_font_color(Color::Silver);
    for table in tables {
        let sheet = book.add_worksheet().set_name(table.name.chars().take(LONGEST_NAME).collect::<String>())?;
        sheet.set_freeze_panes(1, 1)?;
        for (place, header) in table.headers.iter().enumerate() {
            let column = u16::try_from(place).map_err(|_| XlsxError::RowColumnLimitError)?;
            let data = || table.rows.iter().filter_map(|row| row.get(place));
            let widest = data().map(|datum| datum.words().chars().count()).chain([header.title.len()]).max();
            sheet.set_column_width(column, widest.unwrap_or(0).min(WIDEST) as f64 + 2.0)?;
            sheet.write_string_with_format(0, column, &header.title, &bold)?;
            if !header.note.is_empty() {
                sheet.insert_note(0, column, &Note::new(&header.note).add_author_prefix(false).set_width(320))?;
            }
            // A list that is too long for Excel is only left out. Others may be typed, since a row may add one.
            let list = DataValidation::new().show_error_message(false).allow_list_strings(&header.choices);
            if let Some(list) = list.ok().filter(|_| !header.choices.is_empty()) {
                sheet.add_data_validation(1, column, table.rows.len() as u32 + SPARE_ROWS, column, &list)?;
            }
            for (row, datum) in (1..).zip(data()) {
                match datum {
                    CellValue::Blank => continue,
                    CellValue::Number(number) | CellValue::Percent(number) | CellValue::Formatted(number, _) => {
                        sheet.write_number(row, column, *number)?
                    }
                    CellValue::Bool(boolean) => sheet.write_boolean(row, column, *boolean)?,
                    CellValue::Text(text) | CellValue::Faulty(text) => {
                        let format = if header.is_faint { &faint } else { &as_text };
                        sheet.write_string_with_format(row, column, guarded_in_workbook(text), format)?
                    }
                };
            }
        }
    }
    book.save_to_buffer()
}

fn datum(value: DataRef<'_>, is_formula: bool) -> CellValue {
    match value {
        DataRef::Int(number) => CellValue::Number(number as f64),
        DataRef::Float(number) => CellValue::Number(number),
        DataRef::Bool(boolean) => CellValue::Bool(boolean),
        DataRef::String(text) => CellValue::text(unguarded(&text)),
        DataRef::SharedString(text) => CellValue::text(unguarded(text)),
        DataRef::Error(error) => CellValue::Faulty(format!("the error {error}")),
        DataRef::Empty if is_formula => CellValue::Faulty("a formula that has not been worked out".into()),
        DataRef::Empty => CellValue::Blank,
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => {
            CellValue::Faulty("a date or a time".into())
        }
    }
}

/// Whether it unpacks to no more than a pack may, whatever sizes it claims.
fn is_within_limit(bytes: &[u8]) -> zip::result::ZipResult<bool> {
    let (mut archive, mut left) = (zip::ZipArchive::new(Cursor::new(bytes))?, PACK_BYTES as u64);
    for index in 0..archive.len() {
        left -= std::io::copy(&mut archive.by_index(index)?.take(left), &mut std::io::sink())?;
    }
    Ok(left > 0)
}

pub fn read(file: &str, bytes: &[u8]) -> Outcome<Vec<SheetGrid>> {
    let unreadable = |cause: &dyn std::fmt::Display| {
        Diagnostic::error(Code::Unreadable, format!("cannot read `{file}` as an Excel workbook: {cause}"))
            .help("save it as .xlsx, without a password, or as CSV")
    };
    if !is_within_limit(bytes).map_err(|cause| unreadable(&cause))? {
        return Diagnostic::error(Code::Limit, format!("`{file}` unpacks to over the limit of {} MB", PACK_BYTES / MB))
            .fail();
    }
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(|cause| unreadable(&cause))?;
    let (mut grids, mut cells, mut letters) = (Vec::new(), 0, 0);
    let worksheets = book.sheets_metadata().iter().filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
    for name in worksheets.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        let mut reader = book.worksheet_cells_reader(&name).map_err(|cause| unreadable(&cause))?;
        let mut lines: BTreeMap<usize, Line> = BTreeMap::new();
        while let Some(found) = reader.next_cell_with_formula().map_err(|cause| unreadable(&cause))? {
            let (row, column) = (found.pos.0.min(MOST_ROWS) as usize + 1, found.pos.1 as usize);
            let datum = datum(found.value, found.formula.is_some());
            if !datum.is_blank() {
                (cells, letters) = (cells + 1, letters + datum.words().len());
                lines.entry(row).or_default().insert(column, SheetCell { datum, row, column, span: Span::default() });
            }
            if cells > SHEET_CELLS || letters > PACK_BYTES {
                return too_many_cells(file).fail();
            }
        }
        drop(reader);
        apply_formats(&mut book, &name, &mut lines).map_err(|cause| unreadable(&cause))?;
        let area = |Dimensions { start, end }: Dimensions| {
            [start.0 as usize + 1..=end.0 as usize + 1, start.1 as usize..=end.1 as usize]
        };
        let merged = book.merge_cells_by_sheet_name(&name).map_err(|cause| unreadable(&cause))?;
        let merged = merged.into_iter().map(area).collect();
        let source = Source::new(format!("{file} [{name}]"), spell_out(&mut lines));
        cells += lines.keys().next_back().map_or(0, |rows| rows / 100);
        grids.push(SheetGrid {
            name,
            source,
            lines: lines.into_values().collect(),
            merged,
            has_points: true,
            is_text: false,
        });
    }
    Ok(grids)
}

/// Gives each number the form that it is shown in.
fn apply_formats(
    book: &mut Xlsx<Cursor<&[u8]>>,
    name: &str,
    lines: &mut BTreeMap<usize, Line>,
) -> Result<(), calamine::XlsxError> {
    let mut reader = book.worksheet_cells_reader(name)?;
    let codes = reader.styles().iter().map(|style| style.number_format.as_ref().map_or("", |it| &it.format_code));
    let formats: Vec<NumberFormat> = codes.map(NumberFormat::of).collect();
    if formats.iter().all(|format| *format == NumberFormat::Plain) {
        return Ok(());
    }
    while let Some((found, style)) = reader.next_cell_with_style_id()? {
        let (row, column) = found.get_position();
        let cell = lines.get_mut(&(row as usize + 1)).and_then(|line| line.get_mut(&(column as usize)));
        if let Some((cell, format)) = cell.zip(formats.get(style))
            && let CellValue::Number(number) = cell.datum
        {
            cell.datum = format.datum(number);
        }
    }
    Ok(())
}

/// A line of text for each row, in which each cell is given its span.
fn spell_out(lines: &mut BTreeMap<usize, Line>) -> String {
    let (mut text, mut last) = (String::new(), 1);
    for (&row, line) in lines {
        text += &"\n".repeat(row - std::mem::replace(&mut last, row));
        for cell in line.values_mut() {
            let start = text.len();
            text += &cell.datum.words().replace('\n', " ");
            cell.span = Span::of(start..text.len());
            text += " | ";
        }
    }
    text
}
