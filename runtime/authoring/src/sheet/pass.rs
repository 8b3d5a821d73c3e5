//! One sheet on its way into a pack: which entries its rows are, and the edits that they call for.

use std::collections::{BTreeMap, HashMap, HashSet};

use content::diagnostic::{Code, Diagnostic, Outcome, did_you_mean};
use content::pack::{bad_id, bare, is_kebab};
use content::{Content, Entry, Form, Json, Kind, RULES};

use super::baseline::checksum;
use super::cell::{CellReader, find, unknown};
use super::column::{ColumnStep, SheetColumn};
use super::grid::{CellValue, SheetCell};
use super::heading::{Row, Sheet};
use super::history::{History, Past};
use super::merge::{Conflicts, Merge, Merged, State};
use super::number;
use super::row::RowReader;
use super::standing::Loaded;
use crate::{Edit, EntryId, FieldId, Snapshot};

/// A row, and the entry that it is about.
pub struct Subject<'s> {
    /// Qualified.
    pub id: String,
    row: &'s Row,
    past: Option<Past>,
    /// The cells that count. `None` for a new entry, all of whose cells do.
    merged: Option<Vec<Merged>>,
}

pub struct Pass<'s> {
    sheet: &'s Sheet,
    pub kind: String,
    /// Each with its place among the sheet's titles.
    columns: Vec<(SheetColumn, usize)>,
    decimal: Option<char>,
    pub rows: Vec<Subject<'s>>,
}

impl<'s> Pass<'s> {
    pub fn new(sheet: &'s Sheet, content: &Content, kind: &Kind, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let columns = sheet.columns(content, kind, diagnostics);
        let mut pass = Self { sheet, kind: kind.name.to_string(), columns, decimal: None, rows: Vec::new() };
        pass.decimal = pass.decimal_sign(content, kind);
        pass
    }

    fn cells(&self, row: &'s Row) -> Vec<(&SheetColumn, &'s SheetCell)> {
        self.columns.iter().filter_map(|(column, place)| Some((column, row.cells.get(*place)?))).collect()
    }

    fn reader<'a>(&'a self, snapshot: &'a Snapshot, fresh: &'a HashSet<String>) -> CellReader<'a> {
        let (content, own) = (snapshot.content(), snapshot.own().unwrap_or_default());
        let (decimal, has_points) = (self.decimal, self.sheet.grid.has_points);
        CellReader { content, own, fresh: (&self.kind, fresh), decimal, has_points }
    }

    /// Finds each row's entry, and which of its cells count, in the packs as they are before the import.
    pub fn merge(&mut self, snapshot: &Snapshot, history: &History, file: &str, conflicts: &mut Conflicts<'_>) {
        let (content, own, fresh) = (snapshot.content(), conflicts.pack, HashSet::new());
        let Some(kind) = content.kind(&self.kind) else { return };
        let (reader, mut seen, mut rows) = (self.reader(snapshot, &fresh), HashMap::new(), Vec::new());
        for row in &self.sheet.rows {
            let (written, cells) = (row.id.datum.words(), self.cells(row));
            let entry = entry_of(content, kind, own, &written);
            let qualified = if written.contains(':') { written.clone() } else { format!("{own}:{written}") };
            let past = history.past(file, self.sheet, &self.kind, entry.map_or(&qualified, |entry| entry.id.as_str()));
            let is_loaded = qualified.split_once(':').is_some_and(|(pack, _)| content.packs.index_of(pack).is_some());
            if entry.is_none() && past.is_some() && is_loaded {
                let state = |(column, cell): &(&SheetColumn, &SheetCell)| {
                    State::of(past.as_ref(), column, |checksum| reader.says(kind, column, &cell.datum, checksum))
                };
                let state = cells.iter().map(state).max().filter(|state| *state != State::Unedited);
                if !state.is_some_and(|state| conflicts.allow(&row.id, state, "this entry deleted or renamed")) {
                    continue;
                }
            }
            let mut complain = |problem| conflicts.diagnostics.push(self.sheet.grid.at(&row.id, problem));
            let id =
                entry.map_or_else(|| new_id(content, kind, own, &written, &mut complain), |it| Ok(it.id.to_string()));
            let Ok(id) = id.map_err(|problem| complain(*problem)) else { continue };
            if let Some(first) = seen.insert(id.clone(), row.id.row) {
                complain(Diagnostic::error(Code::DuplicateId, format!("`{}` is in row {first} too", bare(&id))));
                continue;
            }
            let merged = entry.map(|entry| {
                let now = Loaded { content, kind, entry };
                Merge {
                    cells: &reader,
                    snapshot,
                    now,
                    past: past.as_ref(),
                    is_exported: self.sheet.is_exported,
                    conflicts,
                }
                .row(&cells)
            });
            rows.push(Subject { id, row, past, merged });
        }
        self.rows = rows;
    }

    /// Notes what an export's edited and added rows say. `snapshot` has the import in it.
    pub fn note(&self, snapshot: &Snapshot, history: &mut History, file: &str) -> bool {
        let Some((export, kind)) = self.sheet.export.as_ref().zip(snapshot.content().kind(&self.kind)) else {
            return false;
        };
        let (fresh, mut rows) = (HashSet::new(), BTreeMap::new());
        let reader = self.reader(snapshot, &fresh);
        for Subject { id, row, past, merged } in &self.rows {
            if merged.as_ref().is_some_and(|merged| merged.is_empty() || past.is_none()) {
                continue;
            }
            let mut baseline = past.as_ref().map(|past| past.latest.clone()).unwrap_or_default();
            for (column, SheetCell { datum, .. }) in self.cells(row) {
                if !reader.says(kind, column, datum, baseline.get(column)) {
                    baseline.set(column, checksum(reader.respelt(kind, column, datum).as_ref().unwrap_or(datum)));
                }
            }
            rows.insert(id.clone(), baseline.write(id));
        }
        let is_news = !rows.is_empty();
        if is_news {
            history.note(file, export, &self.kind, rows);
        }
        is_news
    }

    /// The first round adds entries and says what each is built on, which settles what the second must change.
    pub fn edits(&self, snapshot: &Snapshot, is_first: bool, diagnostics: &mut Vec<Diagnostic>) -> Vec<Edit> {
        let content = snapshot.content();
        let Some(kind) = content.kind(&self.kind) else { return Vec::new() };
        let ids = self.rows.iter().map(|subject| &subject.id);
        let fresh = ids.filter(|id| kind.entry(id).is_none()).map(|id| bare(id).to_owned()).collect();
        let (cells, grid) = (self.reader(snapshot, &fresh), &self.sheet.grid);
        let mut reader = RowReader { cells, grid, kind, diagnostics };
        let (mut entries, mut fields, mut later) = (Vec::new(), Vec::new(), Vec::new());
        for Subject { id, row, merged, .. } in &self.rows {
            let now = Loaded::find(content, &self.kind, id);
            let resolved: Vec<SheetCell> = merged.iter().flatten().map(|merged| merged.resolved(now)).collect();
            let mut cells: Vec<(&SheetColumn, &SheetCell)> = match merged {
                Some(merged) => merged.iter().map(|merged| &merged.column).zip(&resolved).collect(),
                None => self.cells(row),
            };
            let is_derived = cells.iter().any(|(column, cell)| column.field() == "extends" && !cell.datum.is_blank());
            if is_first && (is_derived || kind.entry(id).is_some()) {
                cells.retain(|(column, _)| column.field() == "extends" || Some(column.field()) == kind.base_field());
            }
            let Some(entry) = kind.entry(id) else {
                entries.extend(is_first.then(|| (bare(id).to_owned(), reader.definition(&cells))));
                continue;
            };
            for (field, wanted) in reader.changes(entry, &cells) {
                let field = EntryId::new(&self.kind, id).field(&[&field]);
                match wanted {
                    Some(wanted) => {
                        let is_in_slots = |(column, _): &(SheetColumn, usize)| {
                            column.0.first() == field.keys.first().map(|key| ColumnStep::Key(key.clone())).as_ref()
                                && matches!(column.0.get(1), Some(ColumnStep::Slot(_)))
                        };
                        if self.columns.iter().any(is_in_slots) {
                            later.extend(moves(
                                &field,
                                entry.value().at(&field.keys).map(|now| now.to_json()).unwrap_or_default(),
                                &wanted,
                            ));
                        }
                        fields.push((field, wanted));
                    }
                    None => later.push(Edit::Remove(field)),
                }
            }
        }
        let define = (!entries.is_empty()).then(|| Edit::Define { kind: self.kind.clone(), entries });
        define.into_iter().chain((!fields.is_empty()).then_some(Edit::Set(fields))).chain(later).collect()
    }

    /// The one that the sheet's numbers show, unless they show both.
    fn decimal_sign(&self, content: &Content, kind: &Kind) -> Option<char> {
        let numeric = self
            .columns
            .iter()
            .filter(|(column, _)| matches!(column.outline(content, kind).shape.form, Form::Number { .. }));
        let cells = numeric.flat_map(|(_, place)| self.sheet.rows.iter().filter_map(|row| row.cells.get(*place)));
        let mut signs =
            cells.filter_map(
                |cell| if let CellValue::Text(text) = &cell.datum { number::sign_shown_by(text) } else { None },
            );
        signs.next().filter(|first| signs.all(|sign| sign == *first))
    }

    /// The cell that comes nearest to a field of one of its rows.
    pub fn cell_of(&self, field: &FieldId, snapshot: &Snapshot) -> Option<(&'s Sheet, &'s SheetCell)> {
        let row = self.rows.iter().find(|row| field.entry.kind == self.kind && row.id == field.entry.id)?.row;
        let value = snapshot.content().kind(&self.kind)?.entry(&field.entry.id)?.value();
        let shared = |column: &SheetColumn| {
            let fits = |(depth, (step, key)): &(usize, (&ColumnStep, &String))| match step {
                ColumnStep::Key(other) => bare(other) == bare(key),
                ColumnStep::Slot(number) => value
                    .at(&field.keys[..*depth])
                    .and_then(|map| map.fields().nth(number - 1))
                    .is_some_and(|(other, _)| other == *key),
            };
            column.0.iter().zip(&field.keys).enumerate().take_while(fits).count()
        };
        let nearest =
            self.columns.iter().rev().max_by_key(|(column, _)| shared(column)).filter(|(column, _)| shared(column) > 0);
        Some((self.sheet, nearest.and_then(|(_, place)| row.cells.get(*place)).unwrap_or(&row.id)))
    }
}

/// The entry that a row is about, if there is one yet.
fn entry_of<'a>(content: &'a Content, kind: &'a Kind, own: &str, written: &str) -> Option<&'a Entry> {
    if kind.name == RULES {
        return kind.entry(RULES);
    }
    let (pack, id) = written.split_once(':').unwrap_or((own, written));
    let own_entry = kind.entry(&format!("{own}:{id}"));
    own_entry.filter(|_| pack == own).or_else(|| find(content, &kind.name, written)).or(own_entry)
}

/// The qualified id of the entry that a row adds to the own pack.
fn new_id(
    content: &Content,
    kind: &Kind,
    own: &str,
    written: &str,
    warn: &mut impl FnMut(Diagnostic),
) -> Outcome<String> {
    let (pack, id) = written.split_once(':').unwrap_or((own, written));
    let near = did_you_mean(
        id,
        kind.entries().map(|entry| entry.bare_id()).take(2_000).filter(|other| other.len().abs_diff(id.len()) < 2),
    );
    if content.packs.index_of(pack).is_none() {
        let problem = Diagnostic::error(Code::MissingPack, format!("`{own}` does not depend on a pack `{pack}`"));
        return problem
            .help(format!("name it under `depends` in `pack.yaml`, or write `{id}` alone for a new {}", kind.noun))
            .fail();
    } else if !is_kebab(id) {
        return bad_id(id).fail();
    } else if content.packs.index_of(own).is_some_and(|place| content.is_taken(kind, place, id)) {
        return unknown(content, &kind.name, written).fail();
    } else if pack != own {
        let problem = Diagnostic::warning(
            Code::UnknownReference,
            format!("`{pack}` has no {} `{id}`, so it is added to `{own}`", kind.noun),
        );
        warn(problem.help(near.unwrap_or_else(|| format!("a new {}'s id is written alone: `{id}`", kind.noun).into())));
    }
    Ok(format!("{own}:{id}"))
}

/// Setting a map keeps the order of the keys that it had, and puts new ones last. These put it in the order wanted.
fn moves(field: &FieldId, old: Json, wanted: &Json) -> Vec<Edit> {
    let keys = |map: &Json| map.as_object().into_iter().flatten().map(|(key, _)| key.clone()).collect::<Vec<_>>();
    let (old, wanted) = (keys(&old), keys(wanted));
    let mut order: Vec<&String> =
        old.iter().filter(|key| wanted.contains(key)).chain(wanted.iter().filter(|key| !old.contains(key))).collect();
    let mut moves = Vec::new();
    for (to, key) in wanted.iter().enumerate() {
        if let Some(from) = order.iter().position(|other| *other == key).filter(|from| *from > to) {
            order[to..=from].rotate_right(1);
            moves.push(Edit::Move { field: field.child(key), to });
        }
    }
    moves
}
