//! What each exported sheet said when it was last imported into a pack. Without that, a cell that has been changed
//! back could not be told from one that was never touched. It is a file of the pack, so that Undo takes it back too.

use std::collections::BTreeMap;

use content::diagnostic::{Code, Diagnostic, Outcome};
use content::pack::IMPORTED_SHEETS;
use serde::{Deserialize, Serialize};

use super::baseline::{Baseline, Checksum, checksum_of_text};
use super::column::{ColumnStep, SheetColumn};
use super::heading::Sheet;
use crate::{Edit, Snapshot};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct History {
    format: u32,
    sheets: Vec<Imported>,
}

#[derive(Serialize, Deserialize)]
struct Imported {
    /// Its name, without its folder.
    file: String,
    kind: String,
    export: String,
    /// The baselines of the rows that have been edited or added, by qualified id.
    rows: BTreeMap<String, String>,
}

/// What is known of a row's earlier states.
pub struct Past {
    /// Empty for a row that has been added since.
    exported: Baseline,
    /// As it was last imported, or else as it was exported.
    pub latest: Baseline,
    /// As it was last imported from other copies of the file.
    pub copies: Vec<Baseline>,
}

impl Past {
    /// What a cell of the latest baseline was exported as. Its item may have had another number then.
    pub fn exported(&self, column: &SheetColumn) -> Checksum {
        let Some(depth) = column.slot_depth() else { return self.exported.get(column) };
        let (map, steps) = (&column.0[..depth], &column.0[depth + 1..]);
        let numbered = |number, steps: &[ColumnStep]| {
            self.exported.get(&SheetColumn([map, &[ColumnStep::Slot(number)], steps].concat()))
        };
        let name = self.latest.get(&SheetColumn(column.0[..=depth].to_vec()));
        match (1..).map_while(|number| numbered(number, &[])).position(|other| Some(other) == name) {
            Some(place) => numbered(place + 1, steps),
            None => self.exported.get(column),
        }
    }
}

impl History {
    pub fn of(snapshot: &Snapshot) -> Outcome<Self> {
        let Some(source) = snapshot.own_files().and_then(|files| files.text(IMPORTED_SHEETS)) else {
            return Ok(Self { format: FORMAT, sheets: Vec::new() });
        };
        let problem = match serde_json::from_str::<Self>(source.text()) {
            Ok(history) if history.format <= FORMAT => return Ok(history),
            Ok(_) => Diagnostic::error(Code::NewerFormat, "this list of imported sheets is from a later release")
                .at(source.place_of_line(1)),
            Err(cause) => Diagnostic::of_json(Code::Syntax, "this list of imported sheets is damaged", source, &cause),
        };
        problem
            .help("delete the file. A cell that you have changed back since an import then counts as unedited")
            .fail()
    }

    /// `None` if the row carries nothing, and has not been imported before.
    pub fn past(&self, file: &str, sheet: &Sheet, kind: &str, id: &str) -> Option<Past> {
        let imports = self.sheets.iter().filter(|old| Some(&old.export) == sheet.export.as_ref() && old.kind == kind);
        let rows = imports.filter_map(|old| Some((old.file == file, Baseline::read(old.rows.get(id)?)?.1)));
        let (mut latest, copies): (Vec<_>, Vec<_>) = rows.partition(|(is_this, _)| *is_this);
        let exported = sheet.baselines.get(&checksum_of_text(id));
        Some(Past {
            latest: latest.pop().map(|(_, row)| row).or_else(|| exported.cloned())?,
            exported: exported.cloned().unwrap_or_default(),
            copies: copies.into_iter().map(|(_, row)| row).collect(),
        })
    }

    /// It forgets an earlier export to the same file.
    pub fn note(&mut self, file: &str, export: &str, kind: &str, rows: BTreeMap<String, String>) {
        let is_it = |old: &Imported| old.file == file && old.kind == kind;
        self.sheets.retain(|old| !is_it(old) || old.export == export);
        match self.sheets.iter_mut().find(|old| is_it(old)) {
            Some(old) => old.rows.extend(rows),
            None => self.sheets.push(Imported { file: file.into(), kind: kind.into(), export: export.into(), rows }),
        }
    }

    pub fn edit(&self) -> Edit {
        let text = serde_json::to_string_pretty(self).unwrap_or_default() + "\n";
        Edit::Type { path: IMPORTED_SHEETS.into(), text, joins: false }
    }
}
