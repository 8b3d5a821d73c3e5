//! All the entries of one kind, side by side. Only the cells in sight are worked out and laid out.

mod bulk;
mod grid;

use std::cmp::Ordering;
use std::collections::{BTreeSet, HashMap};

use authoring::{Column, EntryId, Field, FieldId, Listed, Snapshot};
use eframe::egui::{ComboBox, Ui, vec2};
use serde_json::Value as Json;

use self::bulk::Bulk;
use crate::command::Command;
use crate::scope::Scope;
use crate::widgets::{Query, in_words, text_field};

/// Fields that every kind has, and that would only push its figures out of sight.
const LAST: [&str; 4] = ["name", "extends", "abstract", "description"];

#[derive(Default)]
pub struct TablePanel {
    kind: Option<String>,
    typed: String,
    /// Several things to look for, with commas between them.
    typed_columns: String,
    /// The column's keys, which are empty for the id, and whether the order is reversed.
    sort: Option<(Vec<String>, bool)>,
    ticked: BTreeSet<EntryId>,
    /// The one cell that is a real control rather than a picture of its value.
    live: Option<FieldId>,
    bulk: Bulk,
    columns: Vec<Column>,
    /// Places in the snapshot's list.
    rows: Vec<usize>,
    /// The load that the rows are of. `None` when anything else that they depend on changes.
    rows_load: Option<u64>,
    cells: HashMap<FieldId, Option<Field>>,
    cells_load: u64,
}

impl TablePanel {
    pub fn set_kind(&mut self, kind: String) {
        if self.kind.as_ref() != Some(&kind) {
            *self = Self { kind: Some(kind), ..Self::default() };
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scope: Scope<'_>) -> Vec<Command> {
        let Some(snapshot) = scope.snapshot() else { return Vec::new() };
        ui.horizontal(|ui| {
            self.kind_picker(ui, scope, snapshot);
            let half = vec2(ui.available_width() / 2.0, ui.available_height());
            let rows = ui.allocate_ui(half, |ui| text_field(ui, &mut self.typed, "Filter the rows")).inner;
            if (rows | text_field(ui, &mut self.typed_columns, "Filter the columns")).changed() {
                self.rows_load = None;
            }
        });
        let Some(kind) = self.kind.clone() else { return Vec::new() };
        let (load, entries) = (scope.state.loads, snapshot.entries(&kind));
        if std::mem::replace(&mut self.cells_load, load) != load {
            self.cells.clear();
        }
        // Rows hold still under a value that is being dragged or typed.
        let is_in_use = ui.ctx().dragged_id().is_some() || ui.ctx().text_edit_focused();
        if self.rows_load.is_none() || (self.rows_load != Some(load) && !is_in_use) {
            self.arrange(snapshot, &kind, entries);
            self.rows_load = Some(load);
        }
        let mut commands = Vec::from_iter(self.bulk.show(ui, snapshot, &self.columns, &self.ticked));
        commands.extend(self.grid(ui, scope, entries));
        commands
    }

    fn kind_picker(&mut self, ui: &mut Ui, scope: Scope<'_>, snapshot: &Snapshot) {
        let kinds = || snapshot.kinds().into_iter().filter(|kind| kind.name != EntryId::rules().kind);
        if self.kind.is_none() {
            let selected = scope.selected.filter(|entry| scope.listed(entry).is_some()).map(|entry| entry.kind.clone());
            self.kind = selected.or_else(|| Some(kinds().max_by_key(|kind| kind.count)?.name));
        }
        let current = self.kind.clone().unwrap_or_default();
        let list = ComboBox::from_id_salt("kind").selected_text(in_words(&current)).show_ui(ui, |ui| {
            for kind in kinds() {
                if ui.selectable_label(kind.name == current, in_words(&kind.name)).clicked() {
                    self.set_kind(kind.name);
                }
            }
        });
        list.response.accessible_name("Kind");
    }

    fn arrange(&mut self, snapshot: &Snapshot, kind: &str, entries: &[Listed]) {
        self.columns = snapshot.columns(kind);
        let wanted: Vec<Query> =
            self.typed_columns.split(',').map(Query::new).filter(|query| !query.is_empty()).collect();
        self.columns
            .retain(|column| wanted.is_empty() || wanted.iter().any(|query| query.matches(&[&column.keys.join(".")])));
        self.columns.sort_by_key(|column| LAST.iter().position(|last| column.keys == [*last]));
        let query = Query::new(&self.typed);
        let is_shown = |listed: &Listed| !listed.is_deleted && query.matches(&[&listed.entry.id, &listed.name]);
        let mut rows: Vec<(usize, &Listed)> =
            entries.iter().enumerate().filter(|(_, listed)| is_shown(listed)).collect();
        if !self.ticked.is_empty() {
            self.ticked =
                rows.iter().map(|(_, listed)| &listed.entry).filter(|id| self.ticked.contains(id)).cloned().collect();
        }
        let Some((keys, is_reversed)) = &self.sort else {
            rows.sort_by_key(|(_, listed)| !listed.is_own);
            return self.rows = rows.into_iter().map(|(place, _)| place).collect();
        };
        let key = |entry: &EntryId| match keys.is_empty() {
            true => Some(snapshot.title(entry).to_lowercase().into()),
            false => snapshot.value(entry, keys),
        };
        let mut keyed: Vec<(usize, Option<Json>)> =
            rows.into_iter().map(|(place, listed)| (place, key(&listed.entry))).collect();
        keyed.sort_by(|(_, one), (_, other)| match (one, other) {
            (Some(one), Some(other)) if *is_reversed => compare(other, one),
            (Some(one), Some(other)) => compare(one, other),
            _ => one.is_none().cmp(&other.is_none()),
        });
        self.rows = keyed.into_iter().map(|(place, _)| place).collect();
    }

    /// Up, then down, then as loaded.
    fn sort_by(&mut self, keys: &[String]) {
        self.sort = match self.sort.take().filter(|(sorted, _)| sorted == keys) {
            None => Some((keys.to_vec(), false)),
            Some((keys, is_reversed)) => (!is_reversed).then_some((keys, true)),
        };
        self.rows_load = None;
    }
}

fn compare(one: &Json, other: &Json) -> Ordering {
    let number = |value: &Json| value.as_f64().unwrap_or(f64::INFINITY);
    let by_number = number(one).total_cmp(&number(other));
    by_number.then_with(|| (one.as_bool(), one.as_str()).cmp(&(other.as_bool(), other.as_str())))
}
