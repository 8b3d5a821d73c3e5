//! The edits that mend a problem, or that free the packs of an entry which is to be deleted.

use battle::sketching::fields;
use content::Json;
use content::diagnostic::Code;

use crate::kinds::{FACTIONS, FLEETS};
use crate::sketch::drawings::ROWS;
use crate::{Control, Edit, EntryId, Field, FieldId, Problem, Sketch, Snapshot};

const EXTENDS: &str = "extends";
/// Under these, a sentence that lost only one word would go on to mean something else.
const SENTENCES: [&str; 4] = ["events", "objectives", "bonuses", "orders"];

/// Something that mends a problem.
#[derive(Clone, Debug)]
pub enum Remedy {
    /// What its button says, and what that does.
    Edit(String, Edit),
    /// Setting the field to another entry of this kind.
    Choice(FieldId, String),
}

fn control(field: &Field) -> &Control {
    if let Control::OneOf { control, .. } = &field.control { control } else { &field.control }
}

fn last_key(field: &Field) -> &str {
    field.id.keys.last().map_or("", String::as_str)
}

fn has_keys_of(field: &Field, kind: &str) -> bool {
    matches!(control(field), Control::Map { key_kind: Some(own) } if own == kind)
}

/// The fields on the way from this one down to the first that names the entry, as its value or its key.
fn way_to<'a>(field: &'a Field, entry: &EntryId) -> Option<Vec<&'a Field>> {
    let is_of_kind = matches!(control(field), Control::Reference { kind } if *kind == entry.kind);
    if is_of_kind && field.value.as_ref().is_some_and(|value| *value == entry.id) {
        return Some(vec![field]);
    }
    let keyed = field.children.iter().find(|inner| has_keys_of(field, &entry.kind) && last_key(inner) == entry.id);
    let rest =
        keyed.map(|inner| vec![inner]).or_else(|| field.children.iter().find_map(|inner| way_to(inner, entry)))?;
    Some([field].into_iter().chain(rest).collect())
}

/// The least that can go, for the last field of a way to go. `None` if the entry cannot do without it.
fn spare<'a>(way: &[&'a Field]) -> Option<&'a Field> {
    let is_sentence = SENTENCES.contains(&last_key(way.first()?));
    let can_go = |(depth, field): &(usize, &&Field)| match depth.checked_sub(1).and_then(|depth| way.get(depth)) {
        Some(list) if is_sentence && list.children.len() == 1 && field.children.is_empty() => false,
        Some(outer) if matches!(control(outer), Control::Map { .. } | Control::List { .. }) => true,
        _ => !field.is_required && !is_sentence,
    };
    way.iter().enumerate().rev().find(can_go).map(|(_, field)| *field)
}

fn replacement(way: &[&Field], heir: &str) -> Option<Edit> {
    let (field, outer) = (*way.last()?, way.iter().rev().nth(1));
    let (is_key, removal) = (!matches!(control(field), Control::Reference { .. }), Edit::Remove(field.id.clone()));
    let is_heir = |other: &&Field| match outer.map(|outer| control(outer)) {
        Some(Control::List { .. }) => other.value.as_ref().is_some_and(|value| value == heir),
        _ => is_key && last_key(other) == heir,
    };
    let count = |field: &Field| field.value.as_ref()?.as_i64().filter(|_| field.id.entry.kind == FLEETS);
    Some(match outer.and_then(|outer| outer.children.iter().find(is_heir)) {
        Some(twin) => {
            let sum = count(twin).zip(count(field)).map(|(one, other)| (twin.id.clone(), Json::from(one + other)));
            Edit::Together { label: String::new(), edits: vec![Edit::Set(Vec::from_iter(sum)), removal] }
        }
        None if is_key => Edit::RenameKey { field: field.id.clone(), to: heir.into() },
        None => Edit::Set(vec![(field.id.clone(), heir.into())]),
    })
}

impl Snapshot {
    /// The next field that uses an entry, and the edit that frees it. A [`Edit::Purge`] is of an entry that cannot be freed.
    pub(crate) fn next_repair(
        &self,
        entry: &EntryId,
        heir: Option<&str>,
        going: &[EntryId],
        stuck: &[FieldId],
    ) -> Option<(FieldId, Edit)> {
        let mut users = self.users(entry, heir).filter(|top| !going.contains(&top.entry) && !stuck.contains(top));
        users.find_map(|top| Some((top.clone(), self.repair(&top, entry, heir)?)))
    }

    /// The entries that would be deleted with one that is removed everywhere, as a ship is with its hull.
    pub fn casualties(&self, entry: &EntryId) -> Vec<EntryId> {
        let is_lost = |top: &FieldId| {
            top.keys != [EXTENDS]
                && top.keys != [ROWS]
                && matches!(self.repair(top, entry, None), Some(Edit::Purge { .. }))
        };
        self.users(entry, None).filter(is_lost).map(|top| top.entry).collect()
    }

    /// The fields at the tops of entries that have it somewhere inside. Without an heir, some just drop it.
    fn users(&self, entry: &EntryId, heir: Option<&str>) -> impl Iterator<Item = FieldId> {
        let fields = self
            .uses(entry)
            .into_iter()
            .filter(|found| heir.is_some() || !found.drops_out)
            .filter_map(|found| found.field);
        let mut tops: Vec<FieldId> =
            fields.filter_map(|field| Some(field.entry.field(&[field.keys.first()?]))).collect();
        tops.dedup();
        tops.into_iter()
    }

    fn repair(&self, top: &FieldId, entry: &EntryId, heir: Option<&str>) -> Option<Edit> {
        if top.keys == [ROWS] {
            return Sketch::read(self, &top.entry).ok()?.repainted(&entry.id, heir);
        }
        let form = self.field(top)?;
        let way = way_to(&form, entry)?;
        match heir {
            _ if top.keys == [EXTENDS] && heir.is_none_or(|heir| heir == top.entry.id) => self.detachment(&top.entry),
            Some(heir) => replacement(&way, heir),
            None => Some(match spare(&way) {
                Some(field) => Edit::Remove(field.id.clone()),
                None => Edit::Purge { entry: top.entry.clone(), heir: None },
            }),
        }
    }

    /// Has a variant say for itself all that it inherits.
    fn detachment(&self, id: &EntryId) -> Option<Edit> {
        let whole = self.content().kind(&id.kind)?.entry(&id.id)?.own_value().to_json();
        let kept =
            fields(&whole).filter(|(key, _)| *key != EXTENDS).map(|(key, value)| (id.field(&[key]), value.clone()));
        let edits = vec![Edit::Remove(id.field(&[EXTENDS])), Edit::Set(kept.collect())];
        Some(Edit::Together { label: String::new(), edits })
    }

    /// What must go for a field to go, in words, and the edit that removes that.
    pub(crate) fn removal(&self, id: &FieldId) -> Option<(String, Edit)> {
        let form = self.field(&id.entry.field(&[id.keys.first()?]));
        let mut way = Vec::from_iter(form.as_ref());
        for key in &id.keys[1..] {
            let Some(inner) = way.last().and_then(|outer| outer.children.iter().find(|it| last_key(it) == key)) else {
                break;
            };
            way.push(inner);
        }
        // What is misspelt is in no form, and a faulty value is in the file alone.
        let erasure = |id: &FieldId| ("it".into(), Edit::Revert(vec![id.clone()]));
        if way.len() < id.keys.len() {
            let is_item = way.last().is_some_and(|outer| matches!(control(outer), Control::List { .. }));
            return (!is_item).then(|| erasure(id));
        }
        Some(match spare(&way)? {
            field if field.value.is_none() => erasure(&field.id),
            field if field.id == *id || field.title.parse::<usize>().is_ok() => {
                ("it".into(), Edit::Remove(field.id.clone()))
            }
            field => (field.title.clone(), Edit::Remove(field.id.clone())),
        })
    }

    /// The ways to mend a problem, the likeliest first.
    pub fn remedies(&self, Problem { diagnostic, field, fix }: &Problem) -> Vec<Remedy> {
        let spelling =
            fix.iter().map(|fix| Remedy::Edit(format!("Change to {}", fix.replacement), Edit::Fix(fix.clone())));
        let mut remedies: Vec<Remedy> = spelling.collect();
        let Some(id) = field.as_ref().filter(|_| self.own().is_some()) else { return remedies };
        if diagnostic.code == Code::UnknownField {
            // The nearest field is the one that the stray key was written in.
            let key = diagnostic
                .place
                .as_ref()
                .and_then(|at| at.source.text().get(at.span.start as usize..at.span.end as usize));
            let key = key.filter(|key| key.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter)));
            remedies.extend(key.map(|key| Remedy::Edit(format!("Remove {key}"), Edit::Revert(vec![id.child(key)]))));
            return remedies;
        }
        let removal = || self.removal(id).map(|(what, edit)| Remedy::Edit(format!("Remove {what}"), edit));
        let (form, set) = (self.field(id), |value: Json| Edit::Set(vec![(id.clone(), value)]));
        match (diagnostic.code, form.as_ref().map(control)) {
            (
                Code::UnknownReference | Code::DeletedInUse | Code::AbstractReference | Code::AmbiguousReference,
                control,
            ) => {
                let kind = if let Some(Control::Reference { kind }) = control { Some(kind.clone()) } else { None };
                remedies.extend(kind.map(|kind| Remedy::Choice(id.clone(), kind)).into_iter().chain(removal()));
            }
            (Code::OutOfRange | Code::WrongType, Some(Control::Number { min, max, .. })) => {
                let usual = form.as_ref().and_then(|field| field.default.as_ref()?.as_f64());
                let mut numbers: Vec<f64> = [*min, usual, *max].into_iter().flatten().collect();
                numbers.dedup();
                let json = |number: f64| if number.fract() == 0.0 { Json::from(number as i64) } else { number.into() };
                remedies.extend(numbers.into_iter().map(|it| Remedy::Edit(format!("Make it {it}"), set(json(it)))));
            }
            (Code::NotOnRoster, _) => remedies.extend(self.enrolment(id).into_iter().chain(removal())),
            (Code::UnusedField | Code::MissingFile | Code::BadAttachment | Code::BadValue, _) => {
                remedies.extend(removal());
            }
            _ => {}
        }
        remedies
    }

    /// Puts the type that a fleet or a side has at a field on the roster of its faction.
    fn enrolment(&self, id: &FieldId) -> Option<Remedy> {
        let text = |depth: usize, key: &str| {
            let keys = [id.keys.get(..depth)?, &[key.to_owned()]].concat();
            Some(self.value(&id.entry, &keys)?.as_str()?.to_owned())
        };
        let (faction, kind) = match id.keys.as_slice() {
            [_, ship] if id.entry.kind == FLEETS => (text(0, "faction")?, ship.clone()),
            _ => (text(2, "faction")?, text(4, "type")?),
        };
        let faction = EntryId::new(FACTIONS, &faction);
        let adding = Edit::Add { to: faction.field(&["roster"]), key: None, value: Some(kind.into()) };
        Some(Remedy::Edit(format!("Add it to the roster of {}", self.title(&faction)), adding))
    }
}
