//! Writes entries as rows.

use std::path::Path;

use super::cell::{spell, speller};
use super::column::{Column, Step, layout};
use super::grid::{Datum, Header, Table};
use super::heading::{ID, SETTING, VALUE};
use super::{csv, ending, xlsx};
use crate::content::{Content, Entry, Json, Kind, RULES, Value};
use crate::diagnostic::{Code, Diagnostic, Outcome};
use crate::game::Game;
use crate::pack::write_output;

/// How an entry stands to one of its fields.
pub struct Standing<'a> {
    /// Whether the field would come from a parent or a base, if the entry were silent.
    pub is_heir: bool,
    /// What that would be, unless it would be the default.
    pub inherited: Option<&'a Value>,
    /// Whether that is what it has, in which case its cells are empty.
    pub is_silent: bool,
}

impl<'a> Standing<'a> {
    pub fn of(content: &'a Content, kind: &'a Kind, entry: &'a Entry, field: &str) -> Self {
        let named = |field: &str| {
            let kind = content.kind(kind.outline().child(field, None, content)?.referred_kind()?)?;
            Some((kind, kind.entry(entry.value().get(field)?.text()?)?))
        };
        let is_inheritable = !matches!(field, "extends" | "abstract");
        let parent = named("extends").filter(|_| is_inheritable).map(|(_, parent)| parent);
        let base = kind
            .base_field()
            .and_then(named)
            .filter(|(kind, _)| is_inheritable && kind.outline().declares(field, content));
        let from_base = || base.filter(|_| content.base_supplies(kind, entry, field))?.1.value().get(field);
        let inherited = parent.and_then(|parent| parent.own_value().get(field)).or_else(from_base);
        let is_heir = parent.is_some() || base.is_some();
        let is_own = |value: &Value| Some(value) != inherited || entry.is_author_of(&value.origin);
        Self { is_heir, inherited, is_silent: is_heir && !entry.value().get(field).is_some_and(is_own) }
    }
}

/// What the entry's row has in a column.
pub fn datum(content: &Content, kind: &Kind, entry: &Entry, column: &Column) -> Datum {
    let (mut outline, mut value) = (kind.outline(), Some(entry.value()));
    if entry.inherits() && Standing::of(content, kind, entry, column.field()).is_silent {
        return Datum::Blank;
    }
    for (place, step) in column.0.iter().enumerate() {
        let Some(holder) = value else { break };
        let key = match step {
            Step::Key(key) => Some(key.as_str()),
            Step::Slot(number) => holder.fields().nth(number - 1).map(|(key, _)| key.as_str()),
        };
        if column.holds_key() && place + 1 == column.0.len() {
            return Datum::text(key.unwrap_or(""));
        }
        (outline, value) = key.and_then(|key| outline.step(value, key, content)).unwrap_or((outline, None));
    }
    value.map_or(Datum::Blank, |value| spell(content, outline, value))
}

fn header(content: &Content, kind: &Kind, column: &Column) -> Header {
    let (outline, title) = (column.outline(content, kind), column.title(content, kind));
    if column.holds_key() {
        return Header {
            title,
            note: "A name of your own for it. Without one, one is made up.".into(),
            choices: Vec::new(),
        };
    }
    let referred = outline.referred_kind().and_then(|kind| content.kind(kind)).into_iter();
    let ids = referred
        .flat_map(|kind| kind.entries().map(|entry| speller(content).reference(&kind.name, &entry.id).to_string()));
    let words = outline.schema["enum"].as_array().into_iter().flatten().filter_map(Json::as_str).map(str::to_owned);
    let choices = ids.chain(words).filter(|word| word.starts_with(char::is_alphanumeric)).collect();
    Header { title, note: outline.schema["description"].as_str().unwrap_or("").into(), choices }
}

fn table(content: &Content, kind: &Kind) -> Table {
    let entries: Vec<&Entry> = kind.entries().filter(|entry| !content.is_test(entry)).collect();
    let columns = layout(content, kind, &entries.iter().map(|entry| entry.value()).collect::<Vec<_>>());
    let plain = |title: &str, note: &str| Header { title: title.into(), note: note.into(), choices: Vec::new() };
    let headers = columns.iter().map(|column| header(content, kind, column));
    let data = |entry| columns.iter().map(move |column| datum(content, kind, entry, column));
    let name = kind.name.to_string();
    if let Some(rules) = entries.first().filter(|_| kind.name == RULES) {
        let rows = headers
            .zip(data(rules))
            .map(|(header, value)| vec![Datum::text(&header.title), value, Datum::text(&header.note)]);
        return Table {
            name,
            headers: [SETTING, VALUE, "# meaning"].map(|title| plain(title, "")).into(),
            rows: rows.collect(),
        };
    }
    let id = plain(ID, "A row with a new id, such as heavy-lancer, adds an entry.");
    let rows = entries.iter().map(|entry| [Datum::text(&entry.id)].into_iter().chain(data(entry)).collect());
    Table { name, headers: [id].into_iter().chain(headers).collect(), rows: rows.collect() }
}

/// Writes the entries of these kinds in the form that the file's name says, and gives the number of rows.
pub fn export(game: &Game, kinds: &[String], file: &Path) -> Outcome<usize> {
    let (content, mut tables) = (game.content(), Vec::<Table>::new());
    for name in kinds {
        let kind = content.find_kind(name)?;
        tables.extend(tables.iter().all(|table| table.name != kind.name).then(|| table(content, kind)));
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
    write_output(file, &bytes.map_err(unwritable)?)?;
    Ok(tables.iter().map(|table| table.rows.len()).sum())
}
