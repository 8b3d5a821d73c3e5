//! Merges the numbered columns of a map such as `mounts`. A number says only where an item stood in the sheet, and the
//! pack may have added, moved or removed items since, so each is found by its name.

use std::collections::BTreeMap;

use content::Value;

use super::baseline::checksum;
use super::column::{ColumnStep, SheetColumn};
use super::grid::{CellValue, SheetCell};
use super::merge::{Merge, Merged, Source, State};

/// The cells under one number.
struct Slot<'s> {
    number: usize,
    /// The first of them, at which a problem of the whole is shown.
    first: &'s SheetCell,
    name: Option<&'s SheetCell>,
    /// Each with the steps from the item to its field.
    fields: Vec<(&'s [ColumnStep], &'s SheetCell)>,
}

impl<'s> Slot<'s> {
    fn cells(&self) -> impl Iterator<Item = (&'s [ColumnStep], &'s SheetCell)> {
        self.name.map(|name| (&[][..], name)).into_iter().chain(self.fields.iter().copied())
    }

    fn is_blank(&self) -> bool {
        self.cells().all(|(_, cell)| cell.datum.is_blank())
    }

    fn written_name(&self) -> Option<&'s SheetCell> {
        self.name.filter(|name| !name.datum.is_blank())
    }
}

/// An item of the merged map.
struct Item {
    /// Where it stands in the pack.
    place: Option<usize>,
    /// Where it stood before the sheet was edited, if that is known.
    rank: Option<usize>,
    name: SheetCell,
    /// Their columns have yet to be given the item's number.
    fields: Vec<Merged>,
}

/// A map, as the sheet and the pack each have it.
struct Map<'s> {
    path: &'s [ColumnStep],
    slots: Vec<Slot<'s>>,
    keys: Vec<String>,
}

impl Map<'_> {
    fn numbered(&self, number: usize, steps: &[ColumnStep]) -> SheetColumn {
        SheetColumn([self.path, &[ColumnStep::Slot(number)], steps].concat())
    }

    fn named(&self, key: &str, steps: &[ColumnStep]) -> SheetColumn {
        SheetColumn([self.path, &[ColumnStep::Key(key.into())], steps].concat())
    }
}

fn keys_of(map: Option<&Value>) -> Vec<String> {
    map.into_iter().flat_map(Value::fields).map(|(key, _)| key.to_string()).collect()
}

impl Merge<'_, '_> {
    /// `cells` are those of the map at `path`.
    pub fn items(&mut self, path: &[ColumnStep], cells: &[(&SheetColumn, &SheetCell)]) -> Vec<Merged> {
        let mut slots: BTreeMap<usize, Slot<'_>> = BTreeMap::new();
        for &(column, cell) in cells {
            let Some([ColumnStep::Slot(number), steps @ ..]) = column.0.get(path.len()..) else { continue };
            let slot =
                slots.entry(*number).or_insert(Slot { number: *number, first: cell, name: None, fields: Vec::new() });
            if steps.is_empty() { slot.name = Some(cell) } else { slot.fields.push((steps, cell)) }
        }
        let map = Map { path, slots: slots.into_values().collect(), keys: keys_of(self.now.value(path)) };
        let Some(first) = map.slots.first().map(|slot| slot.first) else { return Vec::new() };
        // What is only inherited was never in the sheet, whose items take its place.
        if self.now.is_silent(map.numbered(1, &[]).field()) && !map.slots.iter().any(|slot| self.had_item(&map, slot)) {
            let as_it_is = |&(column, cell): &(&SheetColumn, &SheetCell)| Merged {
                column: column.clone(),
                cell: cell.clone(),
                source: Source::Cell,
            };
            return cells.iter().map(as_it_is).collect();
        }
        let found: Vec<_> = map.slots.iter().map(|slot| self.find(&map, slot)).collect();
        let (mut items, mut removed) = (Vec::new(), Vec::new());
        for (slot, &(source, place)) in map.slots.iter().zip(&found) {
            let ousted = self.occupant(&map, slot).filter(|ousted| found.iter().all(|(_, at)| *at != Some(*ousted)));
            let item = match place {
                Some(place) => Some(self.changed_item(&map, slot, source, place)),
                None if slot.is_blank() => None,
                None if self.may_add(&map, slot, source) => Some(added_item(&map, slot, ousted)),
                None => continue,
            };
            let is_kept = ousted.is_some_and(|ousted| !self.may_remove(&map, slot, ousted));
            removed.extend(ousted.filter(|_| !is_kept));
            items.extend(item.filter(|_| place.is_some() || !is_kept));
        }
        self.put_in_order(&mut items, first);
        for (place, key) in map.keys.iter().enumerate() {
            if !removed.contains(&place) && items.iter().all(|item| item.place != Some(place)) {
                let before = items.iter().enumerate().filter(|(_, item)| item.place.is_some_and(|at| at < place));
                let after = before.max_by_key(|(_, item)| item.place).map_or(0, |(at, _)| at + 1);
                let name = SheetCell { datum: CellValue::text(key), ..*first };
                items.insert(after, Item { place: Some(place), rank: None, name, fields: Vec::new() });
            }
        }
        let empty = || Item {
            place: None,
            rank: None,
            name: SheetCell { datum: CellValue::Blank, ..*first },
            fields: Vec::new(),
        };
        items.resize_with(items.len().max(map.keys.len()), empty);
        let numbered = |(number, item): (usize, Item)| {
            let name = Merged { column: map.numbered(number, &[]), cell: item.name, source: Source::Cell };
            let fields = item.fields.into_iter().map(|field| {
                let column = map.numbered(number, field.column.0.get(path.len() + 1..).unwrap_or_default());
                Merged { column, ..field }
            });
            [name].into_iter().chain(fields).collect::<Vec<_>>()
        };
        (1..).zip(items).flat_map(numbered).collect()
    }

    /// Whether the slot held an item when the sheet was exported or last imported.
    fn had_item(&self, map: &Map<'_>, slot: &Slot<'_>) -> bool {
        let mut steps = slot.fields.iter().map(|(steps, _)| *steps).chain([&[][..]]);
        self.past.is_some_and(|past| steps.any(|steps| past.latest.get(&map.numbered(slot.number, steps)).is_some()))
    }

    /// Where the pack has the item that was in the slot before any edit.
    fn occupant(&self, map: &Map<'_>, slot: &Slot<'_>) -> Option<usize> {
        let Some(past) = self.past else { return Some(slot.number - 1).filter(|place| *place < map.keys.len()) };
        let was = |slot: &Slot<'_>, steps| past.latest.get(&map.numbered(slot.number, steps));
        let is_in = |slot: &Slot<'_>, key: &String| was(slot, &[]) == checksum(&CellValue::text(key));
        let is_nameless = |slot: &&Slot<'_>| was(slot, &[]).is_none() && self.had_item(map, slot);
        if !is_nameless(&slot) {
            return map.keys.iter().position(|key| is_in(slot, key));
        }
        // An item that was imported without a name is known by its fields.
        let mut free: Vec<_> =
            map.keys.iter().enumerate().filter(|(_, key)| !map.slots.iter().any(|other| is_in(other, key))).collect();
        let mut places = map.slots.iter().filter(is_nameless).map(|other| {
            let is_alike = |(_, key): &(usize, &String)| {
                other.fields.iter().all(|(steps, _)| {
                    let was = past.latest.get(&map.numbered(other.number, steps));
                    was.is_none() || was == checksum(&self.now.datum_in_full(&map.named(key, steps)))
                })
            };
            (other.number, free.iter().position(is_alike).map(|at| free.remove(at).0))
        });
        places.find(|(number, _)| *number == slot.number)?.1
    }

    /// The number that the slot's item had in the sheet before, and where the pack has that item.
    fn find(&self, map: &Map<'_>, slot: &Slot<'_>) -> (Option<usize>, Option<usize>) {
        if slot.is_blank() {
            return (None, None);
        }
        let is_called = |slot: &Slot<'_>, name| {
            slot.written_name().is_some_and(|cell| self.says(&map.numbered(1, &[]), cell, name))
        };
        let is_taken = |name| map.slots.iter().any(|other| is_called(other, name));
        let named = map.keys.iter().position(|key| is_called(slot, checksum(&CellValue::text(key))));
        let Some(past) = self.past else {
            let is_meant = |key: &String| {
                let agrees = |(steps, cell): &(&[ColumnStep], &SheetCell)| {
                    cell.datum.is_blank() || self.agrees(&map.named(key, steps), cell)
                };
                !is_taken(checksum(&CellValue::text(key))) && (slot.name.is_none() || slot.fields.iter().all(agrees))
            };
            let unnamed = self.occupant(map, slot).filter(|_| slot.written_name().is_none());
            return (None, named.or(unnamed.filter(|place| map.keys.get(*place).is_some_and(is_meant))));
        };
        let name_of = |slot: &Slot<'_>| past.latest.get(&map.numbered(slot.number, &[]));
        let moved = map.slots.iter().find(|other| is_called(slot, name_of(other)));
        let source = moved.or(Some(slot).filter(|_| self.had_item(map, slot) && !is_taken(name_of(slot))));
        (source.map(|source| source.number), named.or_else(|| self.occupant(map, source?)))
    }

    fn changed_item(&mut self, map: &Map<'_>, slot: &Slot<'_>, source: Option<usize>, place: usize) -> Item {
        // No column has the number 0, so nothing was ever in it.
        let (key, was) = (map.keys.get(place).map_or("", String::as_str), source.unwrap_or(0));
        let mut fields: Vec<Merged> = (slot.fields.iter())
            .map(|(steps, cell)| self.cell(&map.numbered(was, steps), &map.named(key, steps), cell))
            .collect();
        let new_name = slot.name.filter(|name| self.state(&map.numbered(was, &[]), name) == State::Edited);
        if new_name.is_some() {
            // Under another name it is a new item, which has only what its cells give it.
            let steps = keys_of(self.now.value(&map.named(key, &[]).0)).into_iter().map(ColumnStep::Key);
            let absent = steps.filter(|step| slot.fields.iter().all(|(steps, _)| steps.first() != Some(step)));
            let columns = absent.map(|step| map.named(key, &[step]));
            fields.extend(columns.map(|column| Merged {
                source: Source::Pack(column.clone()),
                column,
                cell: slot.first.clone(),
            }));
        }
        let unmodded = || keys_of(self.unmodded()?.value(map.path)).iter().position(|other| other == key);
        Item {
            place: Some(place),
            rank: if self.past.is_some() { source } else { unmodded() },
            name: new_name.cloned().unwrap_or(SheetCell { datum: CellValue::text(key), ..*slot.first }),
            fields,
        }
    }

    fn slot_state(&self, map: &Map<'_>, slot: &Slot<'_>, was: usize) -> State {
        slot.cells().map(|(steps, cell)| self.state(&map.numbered(was, steps), cell)).max().unwrap_or(State::Unedited)
    }

    /// It may not, unasked, if the pack has taken that item away.
    fn may_add(&mut self, map: &Map<'_>, slot: &Slot<'_>, source: Option<usize>) -> bool {
        let state = self.slot_state(map, slot, source.unwrap_or(0));
        let was_there = |name: &SheetCell| {
            let keys = keys_of(self.unmodded().and_then(|other| other.value(map.path)));
            keys.iter().any(|key| self.says(&map.numbered(1, &[]), name, checksum(&CellValue::text(key))))
        };
        let is_back =
            if state == State::Unknown { slot.written_name().is_some_and(was_there) } else { source.is_some() };
        !is_back || (state != State::Unedited && self.conflicts.allow(slot.first, state, "this taken away"))
    }

    /// It may not, unasked, if the item holds something of the pack's own that the sheet has never shown.
    fn may_remove(&mut self, map: &Map<'_>, slot: &Slot<'_>, place: usize) -> bool {
        let (key, state) = (map.keys.get(place).map_or("", String::as_str), self.slot_state(map, slot, slot.number));
        let has_changed = |(steps, _): &(&[ColumnStep], &SheetCell)| {
            self.has_changed(&map.numbered(slot.number, steps), &map.named(key, steps))
        };
        let is_own = match state {
            State::Unedited | State::Imported => return false,
            State::Edited => slot.fields.iter().any(has_changed),
            State::Unknown => self.is_own(&map.named(key, &[])),
        };
        !is_own || self.conflicts.allow(slot.first, state, &format!("its own `{key}`"))
    }

    /// The pack's order stands, unless the sheet's has been changed.
    fn put_in_order(&mut self, items: &mut [Item], first: &SheetCell) {
        let ranked = || items.iter().filter(|item| item.rank.is_some());
        let stands = ranked().map(|item| item.rank).is_sorted()
            && (self.past.is_some()
                || !(ranked().map(|item| item.place).is_sorted()
                    || self.conflicts.allow(first, State::Unknown, "its own order")));
        let placed: Vec<usize> = (0..items.len()).filter(|at| stands && items[*at].place.is_some()).collect();
        for (done, &at) in placed.iter().enumerate() {
            items.swap(at, placed[done..].iter().copied().min_by_key(|other| items[*other].place).unwrap_or(at));
        }
    }
}

/// It stands where the item that it ousts did.
fn added_item(map: &Map<'_>, slot: &Slot<'_>, ousted: Option<usize>) -> Item {
    let field = |&(steps, cell): &(&[ColumnStep], &SheetCell)| Merged {
        column: map.numbered(slot.number, steps),
        cell: cell.clone(),
        source: Source::Cell,
    };
    let name = slot.name.cloned().unwrap_or(SheetCell { datum: CellValue::Blank, ..*slot.first });
    Item { place: ousted, rank: None, name, fields: slot.fields.iter().map(field).collect() }
}
