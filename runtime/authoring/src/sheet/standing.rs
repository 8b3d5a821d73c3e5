//! What an entry has in a column, and where that comes from.

use content::{Content, Entry, Kind, Outline, Value};

use super::cell::spell;
use super::column::{ColumnStep, SheetColumn};
use super::grid::CellValue;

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

/// An entry, as some selection of packs has it.
#[derive(Clone, Copy)]
pub struct Loaded<'a> {
    pub content: &'a Content,
    pub kind: &'a Kind,
    pub entry: &'a Entry,
}

impl<'a> Loaded<'a> {
    pub fn find(content: &'a Content, kind: &str, id: &str) -> Option<Self> {
        let kind = content.kind(kind)?;
        Some(Self { content, kind, entry: kind.entry(id)? })
    }

    pub fn standing(self, field: &str) -> Standing<'a> {
        Standing::of(self.content, self.kind, self.entry, field)
    }

    pub fn is_silent(self, field: &str) -> bool {
        self.entry.inherits() && self.standing(field).is_silent
    }

    /// What its row has in a column.
    pub fn datum(self, column: &SheetColumn) -> CellValue {
        if self.is_silent(column.field()) { CellValue::Blank } else { self.datum_in_full(column) }
    }

    /// As [`Self::datum`], even if the entry only inherits it.
    pub fn datum_in_full(self, column: &SheetColumn) -> CellValue {
        match column.0.split_last() {
            Some((ColumnStep::Slot(number), above)) => {
                let key = self.value(above).and_then(|holder| holder.fields().nth(number - 1));
                CellValue::text(key.map_or("", |(key, _)| key))
            }
            _ => self.spelt(self.follow((self.kind.outline(), Some(self.entry.value())), &column.0)),
        }
    }

    /// Its value, or else the default.
    pub fn value(self, steps: &[ColumnStep]) -> Option<&'a Value> {
        self.follow((self.kind.outline(), Some(self.entry.value())), steps).1
    }

    /// What it would have if it said nothing of the field: what it inherits, or else the default.
    pub fn fallback(self, column: &SheetColumn) -> (Outline<'a>, Option<&'a Value>) {
        let (field, steps) = (column.field(), column.0.get(1..).unwrap_or_default());
        let (outline, default) = self.kind.outline().step(None, field, self.content).unwrap_or((Outline::ANY, None));
        self.follow((outline, self.standing(field).inherited.or(default)), steps)
    }

    pub fn spelt(self, (outline, value): (Outline<'_>, Option<&Value>)) -> CellValue {
        value.map_or(CellValue::Blank, |value| spell(self.content, outline, value))
    }

    fn follow(self, start: (Outline<'a>, Option<&'a Value>), steps: &[ColumnStep]) -> (Outline<'a>, Option<&'a Value>) {
        let step = |(outline, value): (Outline<'a>, Option<&'a Value>), step: &ColumnStep| {
            let key = match step {
                ColumnStep::Key(key) => key.as_str(),
                ColumnStep::Slot(number) => value?.fields().nth(number - 1)?.0.as_str(),
            };
            outline.step(Some(value?), key, self.content)
        };
        steps.iter().try_fold(start, step).unwrap_or((Outline::ANY, None))
    }
}
