//! Edits of fields: which of the own pack's layers takes them, and whether they make sense.

use content::diagnostic::{Code, Diagnostic, Outcome};
use content::limits::NESTING;
use content::number::Fixed;
use content::pack::{MANIFEST, Name, bad_id, bare, is_kebab};
use content::{Data, Form, Json, Outline, RULES, SPECIAL, Value, Written};

use super::layer_field::{LayerField, WantedValue, alter};
use super::{EditPlan, seed};
use crate::subject::Subject;
use crate::{EntryId, FieldId};

fn bad_path<T>(message: String) -> Outcome<T> {
    Diagnostic::error(Code::BadPath, message).fail()
}

/// A value that a caller gave, if a pack could hold it.
pub fn given(json: &Json) -> Outcome<Value> {
    fn check(json: &Json, depth: usize) -> Outcome<()> {
        match json {
            _ if depth > NESTING => {
                Diagnostic::error(Code::Limit, format!("this is nested deeper than the limit of {NESTING}")).fail()
            }
            Json::Number(number) if number.as_f64().and_then(Fixed::from_f64).is_none() => {
                Diagnostic::error(Code::OutOfRange, format!("no number may be beyond {}", Fixed::LIMIT)).fail()
            }
            Json::Array(items) => items.iter().try_for_each(|item| check(item, depth + 1)),
            Json::Object(fields) => fields.values().try_for_each(|value| check(value, depth + 1)),
            _ => Ok(()),
        }
    }
    check(json, 0).map(|()| Value::from_json(json))
}

impl<'a> EditPlan<'a> {
    /// Something that the own pack is able to change.
    pub(super) fn subject(&self, id: &EntryId) -> Outcome<Subject<'a>> {
        let subject = Subject::find(self.snapshot, id)?;
        match subject.entry {
            None if subject.pack != self.pack => {
                Diagnostic::error(Code::Unwritable, format!("a mod cannot change the `{MANIFEST}` of `{}`", id.id))
                    .fail()
            }
            Some((kind, entry)) if kind.name != RULES && !self.snapshot.sees(entry.pack()) => Diagnostic::error(
                Code::UnknownReference,
                format!("`{}` belongs to a pack that yours does not depend on", id.id),
            )
            .help(format!("name that pack under `depends` or `optional` in `{MANIFEST}`"))
            .fail(),
            _ => Ok(subject),
        }
    }

    /// The keys of a new patch on an entry.
    pub(super) fn heading(id: &EntryId) -> Vec<Name> {
        [&id.kind].into_iter().chain((id.kind != RULES).then_some(&id.id)).map(Name::from).collect()
    }

    fn beneath(&self, subject: &Subject<'_>, layer: &Written<'_>) -> Value {
        subject.entry.map(|(kind, entry)| self.content.beneath(kind, entry, layer.node)).unwrap_or_default()
    }

    /// The last layer that settles the field, or else the first of those that come nearest to it.
    fn layer_for<'s>(&self, subject: &'s Subject<'a>, keys: &[String]) -> Option<&'s Written<'a>> {
        // An `$all` comes after a definition, so only a patch can have the last word on what it changes.
        let origin = subject.value.nearest(keys).0.origin;
        let is_patched = subject.entry.is_some_and(|(_, entry)| origin.is_patch && entry.is_author_of(&origin));
        let nothing = Value::default();
        let rank = |(place, layer): &(usize, &Written<'_>)| match LayerField::new(
            subject,
            &nothing,
            Some(layer.node),
            Vec::new(),
            false,
        )
        .reach(keys)
        {
            (true, _) => (true, *place, 0),
            (false, depth) => (false, depth, usize::MAX - place),
        };
        let usable = subject.layers.iter().enumerate().filter(|(_, layer)| !(layer.is_definition && is_patched));
        usable.max_by_key(rank).map(|(_, layer)| layer)
    }

    fn grant(mut self, subject: &Subject<'a>, field: &FieldId, wanted: WantedValue) -> Outcome<Self> {
        if subject.entry.is_some_and(|(_, entry)| self.content.deleter_of(entry).is_some()) {
            return Diagnostic::error(Code::UnmatchedPatch, format!("`{}` has been deleted", bare(&field.entry.id)))
                .fail();
        }
        let (file, changes) = match self.layer_for(subject, &field.keys) {
            Some(layer) => {
                let beneath = self.beneath(subject, layer);
                let top = LayerField::new(subject, &beneath, Some(layer.node), layer.path.clone(), layer.is_definition);
                (self.path_of(layer.source), top.grant(&field.keys, &wanted)?)
            }
            None => {
                let top = LayerField::new(subject, &subject.value, None, Self::heading(&field.entry), false);
                (self.home_of(&field.entry.kind), top.grant(&field.keys, &wanted)?)
            }
        };
        changes.into_iter().for_each(|change| self.change(file.clone(), change.path, change.action));
        self.follow_keys(subject, &field.keys, &wanted);
        Ok(self)
    }

    pub(super) fn set(self, field: &FieldId, value: &Json) -> Outcome<Self> {
        let (mut subject, mut value) = (self.subject(&field.entry)?, given(value)?);
        // The user sees a formula's result, and the file holds what goes into it. So that moves by as much.
        if let Some(([before, after], wanted)) = self.round_formulas(field).zip(value.number()) {
            alter(&mut subject.value, &field.keys, &WantedValue::Set(given(&before.into())?));
            value = given(&(wanted.to_f64() - after + before).into())?;
        }
        // Only `Add` makes a key of the user's choosing, as it needs more than the one field.
        let is_missing = |depth: &usize| {
            let (above, key) = (subject.at(&field.keys[..*depth]), &field.keys[*depth]);
            above.is_some_and(|(outline, value)| {
                !outline.declares(key, self.content)
                    && outline.step(value, key, self.content).is_some_and(|(_, inner)| inner.is_none())
            })
        };
        if let Some(depth) = (0..field.keys.len().saturating_sub(1)).find(is_missing) {
            return bad_path(format!("`{}` has no `{}`", bare(&field.entry.id), field.keys[..=depth].join(".")));
        }
        self.grant(&subject, field, WantedValue::Set(value))?.drop_alternatives(&subject, field)
    }

    /// A number before and after the formulas that change it, if any does.
    fn round_formulas(&self, FieldId { entry, keys }: &FieldId) -> Option<[f64; 2]> {
        let [key] = keys.as_slice() else { return None };
        let formulas = self.content.kind("formulas")?.entries().map(|formula| formula.value());
        let is_for_it = |formula: &&Value| formula.get("field").and_then(Value::text).is_some_and(|field| field == key);
        let texts = formulas.filter(is_for_it).filter_map(|formula| Some(format!("{} = ", formula.get("is")?.text()?)));
        let texts = Some(texts.collect::<Vec<_>>()).filter(|texts| !texts.is_empty())?;
        let history = self.content.explain(&format!("{}.{}.{key}", entry.kind, entry.id)).ok()?;
        let is_working = |source: &String| texts.iter().any(|text| source.starts_with(text));
        let first = history.iter().position(|step| step.source.as_ref().is_some_and(is_working))?;
        Some([
            history[..first].last().and_then(|step| step.value.as_f64()).unwrap_or(0.0),
            history.last()?.value.as_f64()?,
        ])
    }

    /// Drops what the own pack writes for the fields that cannot stand beside one that has been set.
    fn drop_alternatives(self, subject: &Subject<'a>, field: &FieldId) -> Outcome<Self> {
        let above = field.keys.split_last().and_then(|(key, above)| Some((key, subject.at(above)?)));
        let Some((key, (outline, Some(map)))) = above else { return Ok(self) };
        let is_displaced = |other: &&Name| outline.shape.either().is_some_and(|either| either.rules_out(key, other));
        let mut displaced = map.fields().map(|(other, _)| other).filter(is_displaced);
        displaced.try_fold(self, |plan, other| plan.revert(&field.sibling(other)))
    }

    pub(super) fn revert(mut self, field: &FieldId) -> Outcome<Self> {
        let subject = self.subject(&field.entry)?;
        for layer in subject.layers.iter().filter(|layer| !(layer.is_definition && field.keys.is_empty())) {
            let beneath = self.beneath(&subject, layer);
            for change in LayerField::new(&subject, &beneath, Some(layer.node), layer.path.clone(), layer.is_definition)
                .erase(&field.keys)
            {
                self.change(self.path_of(layer.source), change.path, change.action);
            }
        }
        Ok(self)
    }

    pub(super) fn add(self, to: &FieldId, key: Option<&str>, value: Option<&Json>) -> Outcome<Vec<Self>> {
        let subject = self.subject(&to.entry)?;
        let Some((outline, holder)) = subject.at(&to.keys).filter(|(outline, holder)| can_hold(*outline, *holder))
        else {
            return bad_path(format!("{to} is neither a map nor a list"));
        };
        let is_list = holder.map_or(matches!(outline.shape.form, Form::List { .. }), |holder| holder.table().is_none());
        let is_used = |key: &str| holder.is_some_and(|holder| holder.get(key).is_some());
        let (key, again) = match key {
            _ if is_list => (holder.map_or(0, |list| list.items().len()).to_string(), None),
            // The same special, attached again under a label.
            Some(special)
                if is_used(special) && special.contains(':') && matches!(outline.shape.form, Form::Attachments) =>
            {
                (seed::unused(bare(special), |label| label == bare(special) || is_used(label)), Some(special))
            }
            Some(key) => (self.new_key(outline, holder, key)?, None),
            None => (seed::key(outline, holder, self.content, Some(self.pack))?, None),
        };
        let Some(inner) = outline.child(again.unwrap_or(&key), None, self.content) else {
            return Diagnostic::error(Code::UnknownField, format!("{to} has no field `{key}`")).fail();
        };
        let values = match value {
            Some(value) => vec![given(value)?],
            None if is_list => seed::items(outline, inner, holder, self.content, self.pack),
            None => {
                let sibling = holder.and_then(|holder| holder.fields().last()).map(|(_, sibling)| sibling);
                let is_alike =
                    !outline.declares(&key, self.content) && !matches!(outline.shape.form, Form::Attachments);
                seed::like(inner, sibling.filter(|_| is_alike), self.content, self.pack)
            }
        };
        let made = to.child(&key);
        let plan = |mut value: Value| {
            if let Some(special) = again {
                value.table_mut().fields.shift_insert(0, SPECIAL.into(), Value::from_json(&special.into()));
            }
            let mut plan = self.clone();
            plan.applied.made = Some(made.clone());
            match holder {
                None if is_list => {
                    plan.grant(&subject, to, WantedValue::Set(Value::from_json(&[value.to_json()].into())))
                }
                _ if is_list => plan.grant(&subject, &made, WantedValue::Insert(value)),
                _ => plan.grant(&subject, &made, WantedValue::Set(value))?.drop_alternatives(&subject, &made),
            }
        };
        values.into_iter().map(plan).collect()
    }

    /// A key that a user gave for a map, as it is stored.
    fn new_key(&self, map: Outline<'_>, holder: Option<&Value>, key: &str) -> Outcome<String> {
        let key = match map.key_kind().map(|kind| (kind, self.content.meaning_of(kind, self.pack, key))) {
            Some((_, Some(entry))) => entry.id.as_str(),
            Some((kind, None)) => {
                return Diagnostic::error(Code::UnknownReference, format!("there is no `{key}` among the {kind}"))
                    .fail();
            }
            None if key.is_empty() || key.starts_with('$') || (map.has_id_keys() && !is_kebab(key)) => {
                return bad_id(key).fail();
            }
            None => key,
        };
        if holder.is_some_and(|holder| holder.get(key).is_some()) {
            return Diagnostic::error(Code::DuplicateKey, format!("there is already a `{}` here", bare(key))).fail();
        }
        Ok(key.to_owned())
    }

    /// The subject of a field that has a value.
    fn holder_of(&self, field: &FieldId) -> Outcome<Subject<'a>> {
        let subject = self.subject(&field.entry)?;
        if subject.at(&field.keys).is_none_or(|(_, value)| value.is_none()) {
            return bad_path(format!("there is no {field}"));
        }
        Ok(subject)
    }

    pub(super) fn remove(self, field: &FieldId) -> Outcome<Self> {
        let subject = self.holder_of(field)?;
        if let (Some((kind, entry)), [key]) = (subject.entry, field.keys.as_slice())
            && self.content.base_supplies(kind, entry, key)
        {
            return Diagnostic::error(Code::BadOperator, format!("{field} comes from what the entry is built on"))
                .help("give it another value, or remove it there")
                .fail();
        }
        self.grant(&subject, field, WantedValue::Remove)
    }

    pub(super) fn rename_key(mut self, field: &FieldId, to: &str) -> Outcome<Self> {
        let subject = self.holder_of(field)?;
        let above = field.keys.split_last().and_then(|(key, above)| Some((key, subject.at(above)?)));
        let Some((key, (map, holder))) = above.filter(|(key, (map, holder))| {
            !map.declares(key, self.content) && holder.is_some_and(|holder| holder.table().is_some())
        }) else {
            return bad_path(format!("{field} is not a key of your choosing"));
        };
        if key == to {
            return Ok(self);
        }
        let is_label = holder.and_then(|holder| holder.get(key)?.get(SPECIAL)).is_some() && is_kebab(to);
        let to = self.new_key(if is_label { Outline::ANY } else { map }, holder, to)?;
        self.applied.made = Some(field.sibling(&to));
        self.grant(&subject, field, WantedValue::Rename(to.into()))
    }

    pub(super) fn shift(self, field: &FieldId, to: usize) -> Outcome<Self> {
        let subject = self.holder_of(field)?;
        let place = field.keys.split_last().and_then(|(key, above)| {
            let holder = subject.at(above)?.1?;
            let count = holder.fields().count().max(holder.items().len());
            Some((holder.fields().position(|(other, _)| other == key).or(key.parse().ok())?, count.checked_sub(1)?))
        });
        match place {
            Some((from, last)) if from != to.min(last) => self.grant(&subject, field, WantedValue::Move(to.min(last))),
            _ => Ok(self),
        }
    }
}

fn can_hold(outline: Outline<'_>, value: Option<&Value>) -> bool {
    match value {
        Some(value) => matches!(value.data, Data::List(_) | Data::Map(_)),
        None => matches!(outline.shape.form, Form::List { .. } | Form::Map(_) | Form::Attachments | Form::Any),
    }
}
