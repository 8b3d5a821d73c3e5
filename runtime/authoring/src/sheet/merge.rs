//! Which of a row's cells count. One that was edited does, unless the pack has changed there too. Where nothing says
//! what was edited, any cell counts that does not undo a value of the pack's own.

use content::diagnostic::{Code, Diagnostic};
use indexmap::IndexMap;

use super::baseline::{Checksum, checksum};
use super::cell::CellReader;
use super::column::{ColumnStep, SheetColumn};
use super::grid::{SheetCell, SheetGrid};
use super::history::Past;
use super::standing::Loaded;
use crate::Snapshot;

/// How a cell stands to what it has said before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum State {
    Unedited,
    /// It was edited, and has been imported since.
    Imported,
    Edited,
    /// Its row does not say.
    Unknown,
}

/// A cell of the row as it would be, had it been exported just now and then edited in the same way.
pub struct Merged {
    pub column: SheetColumn,
    pub cell: SheetCell,
    pub source: Source,
}

/// Where a merged cell's value is. What the pack says is read late, since the import may change what an entry inherits.
pub enum Source {
    Cell,
    Pack(SheetColumn),
    /// What the entry would have there if it said nothing.
    Fallback(SheetColumn),
}

impl Merged {
    pub fn resolved(&self, entry: Option<Loaded<'_>>) -> SheetCell {
        let datum = match (&self.source, entry) {
            (Source::Pack(column), Some(entry)) => entry.datum_in_full(column),
            (Source::Fallback(column), Some(entry)) => entry.spelt(entry.fallback(column)),
            _ => self.cell.datum.clone(),
        };
        SheetCell { datum, ..self.cell }
    }
}

/// Settles the cells that are at odds with the pack.
pub struct Conflicts<'a> {
    pub grid: &'a SheetGrid,
    /// The id of the pack that is written to.
    pub pack: &'a str,
    /// Whether the user has asked for the sheet to win.
    pub replaces: bool,
    pub diagnostics: &'a mut Vec<Diagnostic>,
}

impl Conflicts<'_> {
    /// Whether the cell wins over what the pack `has`. If not, it says so: as an error if an edit would be lost.
    pub fn allow(&mut self, cell: &SheetCell, state: State, has: &str) -> bool {
        let pack = self.pack;
        let warning = |message: String| Diagnostic::warning(Code::SheetConflict, message);
        let problem = match state {
            _ if self.replaces => return true,
            State::Edited => Diagnostic::error(
                Code::SheetConflict,
                format!("this was edited, but `{pack}` has {has}, which the sheet was not made from"),
            ),
            State::Imported => warning(format!("this has been imported before, and `{pack}` keeps {has}")),
            State::Unedited => warning(format!("another copy of this sheet gave `{pack}` {has}, which stays")),
            State::Unknown => warning(format!("this would undo a change of `{pack}`, which keeps {has}")),
        };
        let help = match state {
            State::Edited => {
                "to let the sheet win, import with `--replace`; or else make the sheet agree with the pack"
            }
            _ => "to let the sheet win, import with `--replace`",
        };
        self.diagnostics.push(self.grid.at(cell, problem.command_help(help)));
        false
    }
}

impl State {
    /// `was` is the column that the cell was in when its row's past was written.
    pub fn of(past: Option<&Past>, was: &SheetColumn, says: impl FnOnce(Checksum) -> bool) -> Self {
        let Some(past) = past else { return Self::Unknown };
        match past.latest.get(was) {
            latest if !says(latest) => Self::Edited,
            latest if latest != past.exported(was) => Self::Imported,
            _ => Self::Unedited,
        }
    }
}

/// The merging of one row with its entry.
pub struct Merge<'a, 'c> {
    pub cells: &'a CellReader<'a>,
    pub snapshot: &'a Snapshot,
    pub now: Loaded<'a>,
    pub past: Option<&'a Past>,
    /// As its sheet is.
    pub is_exported: bool,
    pub conflicts: &'a mut Conflicts<'c>,
}

impl<'a> Merge<'a, '_> {
    /// All the cells of each field that the row may change.
    pub fn row(&mut self, row: &[(&SheetColumn, &SheetCell)]) -> Vec<Merged> {
        let matters = |(column, cell): &&(&SheetColumn, &SheetCell)| match self.past {
            Some(past) => {
                self.state(column, cell) != State::Unedited
                    || past.copies.iter().any(|copy| copy.get(column) != past.latest.get(column))
            }
            None => self.now.datum(column).words() != cell.datum.words(),
        };
        let fields: indexmap::IndexSet<&str> = row.iter().filter(matters).map(|(column, _)| column.field()).collect();
        let (mut merged, mut maps) = (Vec::new(), IndexMap::<&[ColumnStep], Vec<_>>::new());
        for &(column, cell) in row.iter().filter(|(column, _)| fields.contains(column.field())) {
            match column.slot_depth() {
                Some(depth) => maps.entry(&column.0[..depth]).or_default().push((column, cell)),
                None => merged.push(self.cell(column, column, cell)),
            }
        }
        merged.extend(maps.into_iter().flat_map(|(map, cells)| self.items(map, &cells)));
        merged
    }

    pub fn says(&self, column: &SheetColumn, cell: &SheetCell, checksum: Checksum) -> bool {
        self.cells.says(self.now.kind, column, &cell.datum, checksum)
    }

    pub fn state(&self, was: &SheetColumn, cell: &SheetCell) -> State {
        State::of(self.past, was, |checksum| self.says(was, cell, checksum))
    }

    /// The entry as it is without the pack that is written to, unless it is that pack's.
    pub fn unmodded(&self) -> Option<Loaded<'a>> {
        let is_foreign = Some(self.now.entry.pack()) != self.snapshot.own_place();
        is_foreign.then(|| Loaded::find(self.snapshot.unmodded(), &self.now.kind.name, &self.now.entry.id)).flatten()
    }

    /// Whether the pack that is written to has given the entry what it has there.
    pub fn is_own(&self, column: &SheetColumn) -> bool {
        let (value, field) = (self.now.value(&column.0), column.field());
        let other = match self.unmodded() {
            Some(other) if self.now.is_silent(field) && other.is_silent(field) => return false,
            Some(other) => other.value(&column.0),
            None => self.now.fallback(column).1,
        };
        // An item that the pack adds has the defaults of its fields without the pack's saying so.
        value != other && (other.is_some() || value.is_some_and(|value| self.now.content.writer_of(value).is_some()))
    }

    fn holds(&self, column: &SheetColumn, is_it: impl Fn(Checksum) -> bool) -> bool {
        let is_as_inherited = || self.now.entry.inherits() && self.now.value(&column.0) == self.now.fallback(column).1;
        is_it(checksum(&self.now.datum_in_full(column)))
            || (is_it(None) && (self.now.is_silent(column.field()) || is_as_inherited()))
    }

    /// Whether the entry has a value of the pack's own that the sheet has never shown.
    pub fn has_changed(&self, was: &SheetColumn, column: &SheetColumn) -> bool {
        let latest = self.past.and_then(|past| past.latest.get(was));
        !self.holds(column, |checksum| checksum == latest) && self.is_own(column)
    }

    pub fn agrees(&self, column: &SheetColumn, cell: &SheetCell) -> bool {
        self.holds(column, |checksum| self.says(column, cell, checksum))
    }

    /// `column` names the cell's item, if it is in one, where `was` has a place.
    pub fn cell(&mut self, was: &SheetColumn, column: &SheetColumn, cell: &SheetCell) -> Merged {
        let (state, is_blank) = (self.state(was, cell), cell.datum.is_blank());
        let is_from_copy = |past: &Past| past.copies.iter().any(|copy| self.holds(column, |it| it == copy.get(was)));
        let is_unmodded = |other: Loaded<'_>| self.says(column, cell, checksum(&other.datum_in_full(column)));
        let is_at_odds = !self.agrees(column, cell)
            && match state {
                State::Unedited => self.past.is_some_and(is_from_copy) && self.is_own(column),
                State::Imported => !is_blank || self.is_own(column),
                State::Edited => self.has_changed(was, column),
                State::Unknown => {
                    (is_blank || self.is_exported || self.unmodded().is_some_and(is_unmodded)) && self.is_own(column)
                }
            };
        let counts = match self.now.datum_in_full(column).words() {
            _ if !is_at_odds => state >= State::Edited,
            words if words.is_empty() => self.conflicts.allow(cell, state, "this taken away"),
            words => self.conflicts.allow(cell, state, &format!("`{}`", &words[..words.floor_char_boundary(60)])),
        };
        let source = match self.past {
            _ if !counts => Source::Pack(column.clone()),
            // A cell that is as empty as it was exported stands for what the entry then went by.
            Some(past) if is_blank && past.exported(was).is_none() => Source::Fallback(column.clone()),
            _ => Source::Cell,
        };
        Merged { column: column.clone(), cell: cell.clone(), source }
    }
}
