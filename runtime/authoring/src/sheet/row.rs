//! What a row wants an entry's fields to be.

use content::diagnostic::{Code, Diagnostic};
use content::pack::{bad_id, bare, is_kebab, to_kebab};
use content::{Entry, Form, Json, Kind, Outline, Value};
use indexmap::IndexMap;

use super::cell::{CellReader, spell};
use super::column::{ColumnStep, SheetColumn};
use super::grid::{CellValue, SheetCell, SheetGrid};
use super::standing::{Loaded, Standing};
use crate::plan::seed::unused;

/// A cell, and the steps that are left to its field.
type Leaf<'c> = (&'c [ColumnStep], &'c SheetCell);

pub struct RowReader<'a> {
    pub cells: CellReader<'a>,
    pub grid: &'a SheetGrid,
    pub kind: &'a Kind,
    pub diagnostics: &'a mut Vec<Diagnostic>,
}

/// In the order in which each first comes.
fn by_first_step<'c>(leaves: &[Leaf<'c>]) -> IndexMap<&'c ColumnStep, Vec<Leaf<'c>>> {
    let mut groups: IndexMap<&ColumnStep, Vec<Leaf<'_>>> = IndexMap::new();
    for (step, rest, cell) in
        leaves.iter().filter_map(|(steps, cell)| steps.split_first().map(|(step, rest)| (step, rest, cell)))
    {
        groups.entry(step).or_default().push((rest, cell));
    }
    groups
}

fn are_blank(leaves: &[Leaf<'_>]) -> bool {
    leaves.iter().all(|(_, cell)| cell.datum.is_blank())
}

impl<'a> RowReader<'a> {
    /// The fields of an entry that the row adds, less those that say the default.
    pub fn definition(&mut self, row: &[(&SheetColumn, &SheetCell)]) -> Json {
        let leaves: Vec<Leaf<'_>> = row.iter().map(|(column, cell)| (column.0.as_slice(), *cell)).collect();
        self.map(self.kind.outline(), None, &leaves).unwrap_or_else(|| Json::Object(Default::default()))
    }

    /// The fields that the row changes, each with its new value, or `None` if it is to have none.
    pub fn changes(&mut self, entry: &'a Entry, row: &[(&SheetColumn, &SheetCell)]) -> Vec<(String, Option<Json>)> {
        let (content, kind, mut changes) = (self.cells.content, self.kind, Vec::new());
        let is_touched = |(column, cell): &&(&SheetColumn, &SheetCell)| {
            Loaded { content, kind, entry }.datum(column).words() != cell.datum.words()
        };
        let touched: indexmap::IndexSet<&str> =
            row.iter().filter(is_touched).map(|(column, _)| column.field()).collect();
        for field in touched {
            let cells = row.iter().filter(|(column, _)| column.field() == field);
            let mut leaves: Vec<Leaf<'_>> =
                cells.map(|(column, cell)| (column.0.get(1..).unwrap_or_default(), *cell)).collect();
            let standing = Standing::of(content, kind, entry, field);
            let Some((outline, now)) = kind.outline().step(Some(entry.value()), field, content) else { continue };
            let wanted =
                if standing.is_heir && are_blank(&leaves) && (leaves.len() == 1 || standing.inherited.is_some()) {
                    standing.inherited.map(Value::to_json)
                } else {
                    // What is inherited was written as empty cells, so those say nothing.
                    let is_slot = |step: &ColumnStep| matches!(step, ColumnStep::Slot(_));
                    leaves.retain(|(steps, cell)| {
                        !standing.is_silent || !cell.datum.is_blank() || steps.iter().any(is_slot)
                    });
                    self.value(outline, now, &leaves, kind.outline().required().any(|name| name == field))
                };
            let is_same = match (wanted.as_ref().map(Value::from_json), now) {
                (Some(wanted), Some(now)) if leaves.len() > 1 => wanted.is_identical_to(now),
                (Some(wanted), now) => Some(&wanted) == now,
                (None, _) => entry.value().get(field).is_none(),
            };
            changes.extend((!is_same).then(|| (field.to_owned(), wanted)));
        }
        changes
    }

    fn complain(&mut self, cell: &SheetCell, problem: Diagnostic) {
        self.diagnostics.push(self.grid.at(cell, problem));
    }

    /// `now` is the value that there is, or else the default.
    fn value(
        &mut self,
        outline: Outline<'a>,
        now: Option<&'a Value>,
        leaves: &[Leaf<'_>],
        is_required: bool,
    ) -> Option<Json> {
        let [([], cell)] = leaves else { return self.map(outline, now, leaves) };
        let (kept, default) = (now.map(Value::to_json), outline.shape.default_value(self.cells.content));
        let spelt =
            |value: Option<&Value>| value.map(|value| spell(self.cells.content, outline, value)).unwrap_or_default();
        match &cell.datum {
            datum if datum.words() == spelt(now).words() => kept,
            CellValue::Blank if now == default => kept,
            CellValue::Blank if !is_required && spelt(default).is_blank() => default.map(Value::to_json),
            CellValue::Blank => {
                let problem = Diagnostic::warning(
                    Code::MissingField,
                    format!("this cell is empty, so it stays `{}`", spelt(now).words()),
                );
                self.complain(cell, problem);
                kept
            }
            datum => self.cells.read(outline, datum).map_err(|problem| self.complain(cell, *problem)).ok().or(kept),
        }
    }

    fn map(&mut self, outline: Outline<'a>, now: Option<&'a Value>, leaves: &[Leaf<'_>]) -> Option<Json> {
        let content = self.cells.content;
        let mut fields: IndexMap<String, Json> =
            now.into_iter().flat_map(Value::fields).map(|(key, value)| (key.to_string(), value.to_json())).collect();
        let mut slots = Vec::new();
        for (step, leaves) in by_first_step(leaves) {
            let key = match step {
                ColumnStep::Key(key) => key,
                ColumnStep::Slot(number) => {
                    slots.push((*number, leaves));
                    continue;
                }
            };
            let (inner, before) = outline.step(now, key, content).unwrap_or((Outline::ANY, None));
            let is_gone = are_blank(&leaves) && !outline.declares(key, content);
            let wanted = (!is_gone)
                .then(|| self.value(inner, before, &leaves, outline.required().any(|name| name == key)))
                .flatten();
            match wanted.filter(|wanted| fields.contains_key(key) || Some(&Value::from_json(wanted)) != before) {
                Some(wanted) => drop(fields.insert(key.clone(), wanted)),
                None => drop(fields.shift_remove(key)),
            }
        }
        if !slots.is_empty() {
            fields = self.slots(outline, now, fields, slots);
        }
        (now.is_some() || !fields.is_empty()).then(|| fields.into_iter().collect())
    }

    /// Each slot takes the place of the item that is there. Those that the sheet has no columns for stay.
    fn slots(
        &mut self,
        outline: Outline<'a>,
        now: Option<&'a Value>,
        old: IndexMap<String, Json>,
        slots: Vec<(usize, Vec<Leaf<'_>>)>,
    ) -> IndexMap<String, Json> {
        let item = ColumnStep::Slot(1).outline(outline, self.cells.content);
        let mut items: std::collections::BTreeMap<usize, (Option<String>, Json)> =
            (1..).zip(old.iter().map(|(key, value)| (Some(key.clone()), value.clone()))).collect();
        slots.iter().for_each(|(number, _)| drop(items.remove(number)));
        for (number, leaves) in slots.into_iter().filter(|(_, leaves)| !are_blank(leaves)) {
            let (names, leaves): (Vec<Leaf<'_>>, Vec<Leaf<'_>>) =
                leaves.into_iter().partition(|(steps, _)| steps.is_empty());
            let key = match names.first() {
                None => old.get_index(number - 1).map(|(key, _)| key.clone()),
                Some((_, cell)) if cell.datum.is_blank() => None,
                Some((_, cell)) => {
                    let key = if outline.has_id_keys() { to_kebab(&cell.datum.words()) } else { cell.datum.words() };
                    if outline.has_id_keys() && !is_kebab(&key) {
                        self.complain(cell, bad_id(&cell.datum.words()));
                    } else if items.values().any(|(other, _)| other.as_ref() == Some(&key)) {
                        self.complain(
                            cell,
                            Diagnostic::error(Code::DuplicateKey, format!("this row has `{key}` twice")),
                        );
                    }
                    Some(key)
                }
            };
            let before = key.as_ref().and_then(|key| now?.get(key));
            items.insert(
                number,
                (key, self.map(item, before, &leaves).unwrap_or_else(|| Json::Object(Default::default()))),
            );
        }
        let mut taken: Vec<String> = items.values().filter_map(|(key, _)| key.clone()).collect();
        let is_reference = |field: &&str| {
            item.child(field, None, self.cells.content)
                .is_some_and(|field| matches!(field.shape.form, Form::Reference(_)))
        };
        let telling = item.fields(self.cells.content).find(is_reference);
        let named = |(key, value): (Option<String>, Json)| {
            let stem = telling.and_then(|field| value.get(field)?.as_str()).map_or("item", bare);
            let key = key.unwrap_or_else(|| unused(stem, |key| taken.iter().any(|other| other == key)));
            taken.push(key.clone());
            (key, value)
        };
        items.into_values().map(named).collect()
    }
}
