//! Writes entries as rows.

use std::path::Path;

use content::diagnostic::{Code, Diagnostic, Outcome};
use content::pack::FileAsRead;
use content::{Content, Entry, Json, Kind, RULES};
use game::Game;

use super::baseline::{self, Baseline, checksum, in_letters};
use super::cell::speller;
use super::column::{SheetColumn, layout};
use super::grid::{CellValue, Header, OutputSheet};
use super::heading::{ID, MEANING, SETTING, VALUE};
use super::standing::Loaded;
use super::{csv, ending, xlsx};

fn header(content: &Content, kind: &Kind, column: &SheetColumn) -> Header {
    let (outline, title) = (column.outline(content, kind), column.title(content, kind));
    if column.holds_key() {
        return Header {
            title,
            note: "A name of your own for it. Without one, one is made up.".into(),
            ..Header::default()
        };
    }
    let referred = outline.referred_kind().and_then(|kind| content.kind(kind)).into_iter();
    let ids = referred
        .flat_map(|kind| kind.entries().map(|entry| speller(content).reference(&kind.name, &entry.id).to_string()));
    let words = outline.schema["enum"].as_array().into_iter().flatten().filter_map(Json::as_str).map(str::to_owned);
    let choices = ids.chain(words).filter(|word| word.starts_with(char::is_alphanumeric)).collect();
    Header { title, note: outline.schema["description"].as_str().unwrap_or("").into(), choices, is_faint: false }
}

/// What lets an import tell which of these cells have been edited.
fn baseline<'c>(id: &str, cells: impl IntoIterator<Item = (&'c SheetColumn, &'c CellValue)>) -> CellValue {
    let mut baseline = Baseline::default();
    cells.into_iter().for_each(|(column, datum)| baseline.set(column, checksum(datum)));
    CellValue::Text(baseline.write(id))
}

/// `export` tells this export from any other of the same entries.
fn table(content: &Content, kind: &Kind, export: &str) -> OutputSheet {
    let entries: Vec<&Entry> = kind.entries().filter(|entry| !content.is_test(entry)).collect();
    let columns = layout(content, kind, &entries.iter().map(|entry| entry.value()).collect::<Vec<_>>());
    let plain = |title: &str, note: &str| Header { title: title.into(), note: note.into(), ..Header::default() };
    let headers = columns.iter().map(|column| header(content, kind, column));
    let data = |entry| columns.iter().map(|column| Loaded { content, kind, entry }.datum(column)).collect::<Vec<_>>();
    let note = "Leave this column as it is. It tells the import which cells you have edited.";
    let last = Header { is_faint: true, ..plain(&format!("{} {export} (keep this)", baseline::HEADING), note) };
    let name = kind.name.to_string();
    if let Some(rules) = entries.first().filter(|_| kind.name == RULES) {
        let rows = headers.zip(&columns).zip(data(rules)).map(|((header, column), value)| {
            let baseline = baseline(RULES, [(column, &value)]);
            vec![CellValue::text(&header.title), value, CellValue::text(&header.note), baseline]
        });
        let headers = [SETTING, VALUE, MEANING].map(|title| plain(title, ""));
        return OutputSheet { name, headers: headers.into_iter().chain([last]).collect(), rows: rows.collect() };
    }
    let id = plain(ID, "A row with a new id, such as heavy-lancer, adds an entry.");
    let rows = entries.iter().map(|entry| {
        let data = data(entry);
        let baseline = baseline(&entry.id, columns.iter().zip(&data));
        [CellValue::text(&entry.id)].into_iter().chain(data).chain([baseline]).collect()
    });
    OutputSheet { name, headers: [id].into_iter().chain(headers).chain([last]).collect(), rows: rows.collect() }
}

/// Writes the entries of these kinds in the form that the file's name says, and gives the number of rows.
pub fn export(game: &Game, kinds: &[String], file: &Path) -> Outcome<usize> {
    let (content, mut tables) = (game.content(), Vec::<OutputSheet>::new());
    let export: String = in_letters(platform::clock::fresh_number() as u32).collect();
    for name in kinds {
        let kind = content.find_kind(name)?;
        tables.extend(tables.iter().all(|table| table.name != kind.name).then(|| table(content, kind, &export)));
    }
    let refuse = |message: String, help: &str| Diagnostic::error(Code::Unwritable, message).help(help).fail();
    let bytes = match (ending(file).as_str(), tables.as_slice()) {
        ("xlsx", _) => xlsx::write(&tables).map_err(|cause| cause.to_string()),
        ("csv", [table]) => csv::write(table, b',').map_err(|cause| cause.to_string()),
        ("tsv", [table]) => csv::write(table, b'\t').map_err(|cause| cause.to_string()),
        ("csv" | "tsv", _) => return refuse("a CSV file holds only one kind".into(), "an .xlsx has a sheet for each"),
        _ => {
            return refuse(
                format!("`{}` is not the name of a spreadsheet", file.display()),
                "end it in .xlsx, .csv or .tsv",
            );
        }
    };
    let unwritable = |cause| Diagnostic::error(Code::Unwritable, format!("cannot write `{}`: {cause}", file.display()));
    let bytes = bytes.map_err(unwritable)?;
    let is_same_but_for_name = |old: &[u8]| {
        let name = bytes.windows(export.len()).position(|window| window == export.as_bytes());
        name.is_some_and(|at| {
            old.starts_with(&bytes[..at]) && old.get(at + export.len()..) == bytes.get(at + export.len()..)
        })
    };
    FileAsRead::output_or(file, is_same_but_for_name)?.replace_with_output(&bytes)?;
    Ok(tables.iter().map(|table| table.rows.len()).sum())
}
