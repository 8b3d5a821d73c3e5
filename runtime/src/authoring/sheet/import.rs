//! From a spreadsheet to the edit that makes a pack say the same.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::cell::{CellReader, find, unknown};
use super::column::{Column, Step};
use super::grid::{Cell, Datum};
use super::heading::{Row, Sheet};
use super::row::RowReader;
use super::{csv, ending, number, xlsx};
use crate::authoring::rehearsal::Rehearsal;
use crate::authoring::{Edit, EntryId, FieldId, Setup, Snapshot};
use crate::content::{Content, Form, Json, Kind, RULES};
use crate::diagnostic::{Code, Diagnostic, Outcome, did_you_mean, tidy};
use crate::game::Game;
use crate::limits::FILE_BYTES;
use crate::pack::{bad_id, bare, is_kebab, read_bytes, read_text};

/// The sheets of one file.
pub struct Sheets {
    name: String,
    sheets: Vec<Sheet>,
}

/// One thing that an import changes.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Difference {
    /// As `show` takes it.
    pub path: String,
    /// Null for what is new.
    pub old: Json,
    /// Null for what is gone.
    pub new: Json,
}

impl std::fmt::Display for Difference {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let path = self.path.split('.').map(bare).collect::<Vec<_>>().join(".");
        let brief = |json: &Json| crate::pack::rewrite::inline(&crate::pack::rewrite::Tree::of_json(json), false);
        match (&self.old, &self.new) {
            (Json::Null, Json::Object(_)) => write!(f, "{path} is added"),
            (_, Json::Null) => write!(f, "{path} is taken away"),
            (Json::Null, new) => write!(f, "{path} becomes {}", brief(new)),
            (old, new) => write!(f, "{path} goes from {} to {}", brief(old), brief(new)),
        }
    }
}

/// What importing a file would do.
#[derive(Clone)]
pub struct Proposal {
    /// As one step. It has been tried, and adds no error.
    pub edit: Edit,
    /// Empty if the pack says it all already.
    pub differences: Vec<Difference>,
}

impl Sheets {
    /// Reads a workbook, or text in any of the ways that spreadsheets save it.
    pub fn read(file: &Path, diagnostics: &mut Vec<Diagnostic>) -> Outcome<Self> {
        let (name, stem) = (file.display().to_string(), file.file_stem().unwrap_or_default().to_string_lossy());
        let bytes = read_bytes(file, FILE_BYTES)?;
        let grids = match ending(file).as_str() {
            "xlsb" | "ods" | "numbers" => None,
            _ if bytes.starts_with(b"PK\x03\x04") => Some(xlsx::read(&name, &bytes)?),
            _ if bytes.starts_with(b"\xD0\xCF\x11\xE0") => None,
            _ => Some(vec![csv::read(read_text(file, FILE_BYTES, diagnostics)?, stem.into_owned())?]),
        };
        let other_form = || {
            Diagnostic::error(Code::Unreadable, format!("`{name}` is a spreadsheet in a form that cannot be read"))
                .help("save it as .xlsx, without a password, or as CSV")
        };
        let (mut sheets, mut passed_over) = (Vec::new(), Vec::new());
        for grid in grids.ok_or_else(other_form)?.into_iter().filter(|grid| !grid.lines.is_empty()) {
            let place = grid.source.place_of_line(1);
            match Sheet::of(grid, diagnostics) {
                Some(sheet) => sheets.push(sheet),
                None => passed_over.push(place),
            }
        }
        if sheets.is_empty() {
            return Diagnostic::error(Code::MissingField, format!("`{name}` has no column headed `id`"))
                .at(passed_over.into_iter().next())
                .help("start from a sheet that `sandtable export` has written")
                .fail();
        }
        let warning = Diagnostic::warning(Code::Unsupported, "this sheet has no column headed `id`, and is left out");
        diagnostics.extend(passed_over.into_iter().map(|place| warning.clone().at(place)));
        Ok(Self { name: file.file_name().unwrap_or_default().to_string_lossy().into_owned(), sheets })
    }

    /// The packs that its ids name.
    pub fn packs(&self) -> Vec<String> {
        let ids = self.sheets.iter().flat_map(|sheet| &sheet.rows).map(|row| row.id.datum.words().to_lowercase());
        let packs = ids.filter_map(|id| Some(id.split_once(':')?.0.trim().to_owned())).filter(|pack| is_kebab(pack));
        packs.collect::<indexmap::IndexSet<_>>().into_iter().collect()
    }

    /// How many of its headings, and of the words in its first rows, a game knows.
    pub fn fit(&self, game: &Game) -> usize {
        let content = game.content();
        let fit = |sheet: &Sheet| {
            let cells = sheet.rows.iter().take(50).flat_map(|row| row.cells.iter().chain([&row.id]));
            let words: HashSet<String> = cells.map(|cell| cell.datum.words()).collect();
            let known =
                words.iter().filter(|word| content.kinds().any(|kind| find(content, &kind.name, word).is_some()));
            known.count() + sheet.kinds(content).map(|kind| sheet.fit(content, kind).0).max().unwrap_or(0)
        };
        self.sheets.iter().map(fit).sum()
    }

    /// Works out the edit to the snapshot's own pack, and tries it in memory. Each problem is at its cell.
    pub fn propose(
        &self,
        setup: &Setup,
        snapshot: &Snapshot,
        kind: Option<&str>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<Proposal> {
        let (mut rehearsal, mut passes) = (Rehearsal::new(setup, snapshot), Vec::new());
        let before = snapshot.content();
        for sheet in &self.sheets {
            passes.extend(
                sheet
                    .kind(before, kind)
                    .map_err(|problem| diagnostics.push(*problem))
                    .map(|kind| Pass::new(sheet, kind)),
            );
        }
        // A kind comes after those that it is built on.
        passes.sort_by_key(|pass| before.kinds().position(|kind| kind.name == pass.kind));
        for is_first in [true, false] {
            for pass in &mut passes {
                let mut ignored = Vec::new();
                let edits =
                    pass.edits(rehearsal.snapshot(), is_first, if is_first { &mut ignored } else { diagnostics });
                diagnostics
                    .extend(edits.into_iter().try_for_each(|edit| rehearsal.make(edit)).err().map(|problem| *problem));
            }
        }
        // Whatever is wrong with a cell would come again, in other words, from what was made without it.
        let has_errors = diagnostics.iter().any(Diagnostic::is_error);
        for problem in rehearsal.new_problems().filter(|_| !has_errors) {
            let cell = problem
                .field
                .as_ref()
                .and_then(|field| passes.iter().find_map(|pass| pass.cell_of(field, rehearsal.snapshot())));
            let diagnostic = problem.diagnostic.clone();
            diagnostics.push(cell.map_or(diagnostic.clone(), |(sheet, cell)| sheet.grid.at(cell, diagnostic)));
        }
        tidy(diagnostics);
        let mut differences = Vec::new();
        for (pass, (id, _)) in passes.iter().flat_map(|pass| pass.rows.iter().map(move |row| (pass, row))) {
            let path = if pass.kind == RULES { RULES.into() } else { format!("{}.{id}", pass.kind) };
            let json =
                |content: &Content| content.kind(&pass.kind).and_then(|kind| Some(content.json(kind, kind.entry(id)?)));
            compare(
                path,
                &json(before).unwrap_or_default(),
                &json(rehearsal.snapshot().content()).unwrap_or_default(),
                &mut differences,
            );
        }
        let edit = rehearsal.finish(format!("Import {}", self.name));
        (!diagnostics.iter().any(Diagnostic::is_error)).then_some(Proposal { edit, differences })
    }
}

fn compare(path: String, old: &Json, new: &Json, differences: &mut Vec<Difference>) {
    match old.as_object().zip(new.as_object()) {
        Some((before, after)) => {
            for key in before.keys().chain(after.keys().filter(|key| !before.contains_key(*key))) {
                compare(format!("{path}.{key}"), &old[key], &new[key], differences);
            }
        }
        None if old != new => differences.push(Difference { path, old: old.clone(), new: new.clone() }),
        None => {}
    }
}

/// One sheet on its way into the pack.
struct Pass<'s> {
    sheet: &'s Sheet,
    kind: String,
    columns: Vec<(Column, usize)>,
    /// Each with its qualified id.
    rows: Vec<(String, &'s Row)>,
    /// Of its headings and ids, held back until the second round.
    problems: Vec<Diagnostic>,
}

impl<'s> Pass<'s> {
    fn new(sheet: &'s Sheet, kind: &Kind) -> Self {
        Self { sheet, kind: kind.name.to_string(), columns: Vec::new(), rows: Vec::new(), problems: Vec::new() }
    }

    fn find_entries(&mut self, content: &Content, kind: &Kind, own: &str) {
        let mut seen = HashMap::new();
        for row in &self.sheet.rows {
            let mut complain = |problem| self.problems.push(self.sheet.grid.at(&row.id, problem));
            let Ok(id) =
                id_of(content, kind, own, &row.id.datum.words(), &mut complain).map_err(|problem| complain(*problem))
            else {
                continue;
            };
            match seen.insert(id.clone(), row.id.row) {
                Some(first) => {
                    complain(Diagnostic::error(Code::DuplicateId, format!("`{}` is in row {first} too", bare(&id))))
                }
                None => self.rows.push((id, row)),
            }
        }
    }

    /// The first round adds entries and says what each is built on, which settles what the second must change.
    fn edits(&mut self, snapshot: &Snapshot, is_first: bool, diagnostics: &mut Vec<Diagnostic>) -> Vec<Edit> {
        let (content, own) = (snapshot.content(), snapshot.own().unwrap_or_default());
        let Some(kind) = content.kind(&self.kind) else { return Vec::new() };
        if is_first {
            self.find_entries(content, kind, own);
            self.columns = self.sheet.columns(content, kind, &mut self.problems);
        } else {
            diagnostics.append(&mut self.problems);
        }
        let fresh =
            self.rows.iter().filter(|(id, _)| kind.entry(id).is_none()).map(|(id, _)| bare(id).to_owned()).collect();
        let (decimal, grid) = (self.decimal_sign(content, kind), &self.sheet.grid);
        let cells = CellReader { content, own, fresh: (&self.kind, &fresh), decimal, has_points: grid.has_points };
        let mut reader = RowReader { cells, grid, kind, diagnostics };
        let (mut entries, mut fields, mut later) = (Vec::new(), Vec::new(), Vec::new());
        for (id, row) in &self.rows {
            let mut cells: Vec<(&Column, &Cell)> =
                self.columns.iter().filter_map(|(column, place)| Some((column, row.cells.get(*place)?))).collect();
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
                        let is_in_slots = |(column, _): &(Column, usize)| {
                            column.0.first() == field.keys.first().map(|key| Step::Key(key.clone())).as_ref()
                                && matches!(column.0.get(1), Some(Step::Slot(_)))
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
        let cells = numeric.flat_map(|(_, place)| self.rows.iter().filter_map(|(_, row)| row.cells.get(*place)));
        let mut signs = cells
            .filter_map(|cell| if let Datum::Text(text) = &cell.datum { number::sign_shown_by(text) } else { None });
        signs.next().filter(|first| signs.all(|sign| sign == *first))
    }

    /// The cell that comes nearest to a field of one of its rows.
    fn cell_of(&self, field: &FieldId, snapshot: &Snapshot) -> Option<(&'s Sheet, &'s Cell)> {
        let (_, row) = self.rows.iter().find(|(id, _)| field.entry.kind == self.kind && *id == field.entry.id)?;
        let value = snapshot.content().kind(&self.kind)?.entry(&field.entry.id)?.value();
        let shared = |column: &Column| {
            let fits = |(depth, (step, key)): &(usize, (&Step, &String))| match step {
                Step::Key(own) => bare(own) == bare(key),
                Step::Slot(number) => value
                    .at(&field.keys[..*depth])
                    .and_then(|map| map.fields().nth(number - 1))
                    .is_some_and(|(own, _)| own == *key),
            };
            column.0.iter().zip(&field.keys).enumerate().take_while(fits).count()
        };
        let nearest =
            self.columns.iter().rev().max_by_key(|(column, _)| shared(column)).filter(|(column, _)| shared(column) > 0);
        Some((self.sheet, nearest.and_then(|(_, place)| row.cells.get(*place)).unwrap_or(&row.id)))
    }
}

/// The qualified id of the entry that a row is about, which is a new one in the own pack if there is none.
fn id_of(
    content: &Content,
    kind: &Kind,
    own: &str,
    written: &str,
    warn: &mut impl FnMut(Diagnostic),
) -> Outcome<String> {
    if kind.name == RULES {
        return Ok(RULES.into());
    }
    let (pack, id) = written.split_once(':').unwrap_or((own, written));
    let own_entry = kind.entry(&format!("{own}:{id}"));
    if let Some(entry) = own_entry.filter(|_| pack == own).or_else(|| find(content, &kind.name, written)).or(own_entry)
    {
        return Ok(entry.id.to_string());
    }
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
        warn(problem.help(near.unwrap_or_else(|| format!("a new {}'s id is written alone: `{id}`", kind.noun))));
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
