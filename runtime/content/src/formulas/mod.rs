//! Fields that are worked out from others, once every pack and patch has been merged.

mod expression;

use std::cell::Cell;

use schemars::JsonSchema;
use serde::Deserialize;

use self::expression::{Expression, Mistake, Usage};
use super::attachments::special_of;
use super::shape::{Form, Keys, Shape};
use super::value::{Data, Value};
use super::{Content, Definition, Entry, Kind, Report, SPECIALS};
use crate::diagnostic::{Code, Diagnostic, suggestion};
use crate::number::Fixed;
use crate::pack::Name;

/// All the formulas of a load together look at no more values than this.
const MOST_VALUES: usize = 20_000_000;

/// Works out one field of every entry of a kind. Formulas take effect in the order written, after all patches.
#[derive(Deserialize, JsonSchema)]
#[schemars(extend("x-since" = 2))]
pub struct Formula {
    /// The kind whose entries it is for, such as `ships`.
    pub kind: Name,
    /// The field that it sets, which must be a number.
    pub field: Name,
    /// Arithmetic on the entry's fields, such as `points + sum(specials.component.price)`.
    pub is: String,
    /// It is only for the entries that have this tag.
    pub tag: Option<Name>,
}

impl Definition for Formula {
    const KIND: &'static str = "formulas";
    const NOUN: &'static str = "formula";
}

/// What a formula made of one field.
pub(super) struct Worked {
    pub field: Name,
    /// Its origin is the formula.
    pub value: Value,
    /// The formula, and then its arithmetic.
    pub working: String,
}

/// The shape of each item of a list, or of a map whose keys are the pack's own.
fn items_of(shape: &Shape) -> Option<&Shape> {
    match &shape.form {
        Form::List { item, .. } => Some(item),
        Form::Map(map) if map.fields.is_empty() && !matches!(map.keys, Keys::Any) => map.others.as_ref(),
        _ => None,
    }
}

impl Content {
    pub(super) fn work_out_formulas(&mut self, report: &mut Report) {
        let formulas = self.built_in(Formula::KIND).into_iter().flat_map(Kind::entries);
        let ids: Vec<Name> = formulas.filter(|it| !it.is_abstract()).map(|entry| entry.id.clone()).collect();
        let looked_at = Cell::new(0);
        for id in ids {
            let formula = self.built_in(Formula::KIND).and_then(|kind| kind.entry(&id));
            let Some((kind, results)) = formula.and_then(|formula| self.results_of(formula, &looked_at, report)) else {
                continue;
            };
            for (index, worked) in results {
                let entry = &mut self.kinds[kind].entries[index];
                entry.value.table_mut().fields.insert(worked.field.clone(), worked.value.clone());
                entry.worked.push(worked);
            }
        }
    }

    /// The place of the formula's kind, and those of the entries that it changes. Validating reports missing fields.
    fn results_of(
        &self,
        formula: &Entry,
        looked_at: &Cell<usize>,
        report: &mut Report,
    ) -> Option<(usize, Vec<(usize, Worked)>)> {
        let [kind, field, text, tag] = ["kind", "field", "is", "tag"].map(|key| formula.value.get(key)?.text());
        let (kind, field, text, origin) = (kind?, field?, text?, formula.value.get("is")?.origin);
        let mut complain = |key: &str, Mistake(message, help)| {
            let message = format!("formula `{}` cannot be worked out: {message}", formula.bare_id());
            report.push(Diagnostic::error(Code::BadFormula, message).at(self.place(formula, &[key])).maybe_help(help));
        };
        let Some((place, _, kind)) = self.kinds.get_full(kind).filter(|(_, name, _)| *name != super::RULES) else {
            let help = suggestion(kind, self.kinds.keys().filter(|name| *name != super::RULES));
            complain("kind", Mistake(format!("there are no entries of a kind `{kind}`"), help));
            return None;
        };
        let shape = &kind.schema.shape;
        let Some(&Form::Number { is_whole }) = shape.child(field, None, self).map(|shape| &shape.form) else {
            let help = suggestion(field, kind.number_fields());
            complain("field", Mistake(format!("`{}` have no number `{field}`", kind.name), help));
            return None;
        };
        if let Some(heir) = self.kinds().find(|it| self.base_kind(it).is_some_and(|(_, base)| base.name == kind.name)) {
            let help = format!("write `kind: {}`", heir.name).into();
            complain("kind", Mistake(format!("`{}` take their figures before any formula", heir.name), Some(help)));
            return None;
        }
        let pack = self.files.get(origin.file as usize).map_or_else(|| formula.pack(), |file| file.pack);
        let check = |path: &str, usage| self.check_path(pack, shape, path, usage);
        let parsed = Expression::parse(text).and_then(|it| it.each_path(Usage::OneNumber, &check).map(|()| it));
        let expression = parsed.map_err(|mistake| complain("is", mistake)).ok()?;

        let is_meant = |entry: &Entry| {
            entry.exists()
                && !entry.is_abstract()
                && !entry.merged.is_damaged
                && tag.is_none_or(|it| entry.tags().contains(it))
        };
        let mut results = Vec::new();
        for (index, entry) in kind.entries.values().enumerate().filter(|(_, entry)| is_meant(entry)) {
            let read = |path: &str| {
                let mut search = Search { content: self, pack, looked_at, numbers: Vec::new() };
                search.gather(&entry.value, shape, &path.split('.').collect::<Vec<_>>());
                search.numbers
            };
            let number = expression.value(&read);
            if looked_at.get() > MOST_VALUES {
                complain("is", Mistake(format!("formulas may look at no more than {MOST_VALUES} values in all"), None));
                return None;
            }
            let Some(number) = number else {
                complain("is", Mistake(format!("for {} it divides by 0", kind.subject(entry)), None));
                continue;
            };
            let number = if is_whole { number.rounded() } else { number };
            if read(field).first() != Some(&number) {
                let working = format!("{text} = {}", expression.working(&read));
                let value = Value { data: Data::Number(number), origin };
                results.push((index, Worked { field: field.clone(), value, working }));
            }
        }
        Some((place, results))
    }

    /// What a pack means by a key, where another may have taken the name of a built-in field for its own.
    fn key_for(&self, pack: usize, shape: &Shape, key: &str) -> Name {
        let holder = self.kinds().find(|kind| std::ptr::eq(&kind.schema.shape, shape));
        holder.map_or_else(|| key.into(), |kind| self.meant(pack, Some(&kind.name), &key.into()))
    }

    /// A path goes into every item of a list, and from an id to its entry.
    fn check_path(&self, pack: usize, start: &Shape, path: &str, usage: Usage) -> Result<(), Mistake> {
        let (mut shape, mut is_many) = (start, false);
        let of_kind = |kind: &str| self.kind(kind).map(|kind| &kind.schema.shape);
        for key in path.split('.').map(Some).chain([None]) {
            loop {
                let inner = match &shape.form {
                    Form::Reference(kind) if key.is_some() => of_kind(kind),
                    Form::Attachments => of_kind(SPECIALS).inspect(|_| is_many = true),
                    _ => items_of(shape).inspect(|_| is_many = true),
                };
                let Some(inner) = inner else { break };
                shape = inner;
            }
            let Some(key) = key else { break };
            shape = shape.child(&self.key_for(pack, shape, key), None, self).ok_or_else(|| {
                let names = if let Form::Map(map) = &shape.form { map.fields.keys().collect() } else { Vec::new() };
                let spacing = key.contains('-').then(|| "to subtract, put a space on each side of the `-`".into());
                let help = crate::diagnostic::did_you_mean(key, &names).or(spacing).or(suggestion(key, &names));
                Mistake(format!("there is no field `{key}` in `{path}`"), help)
            })?;
        }
        match (&shape.form, usage) {
            (_, Usage::Counted) => Ok(()),
            (_, Usage::OneNumber) if is_many => Err(Mistake(
                format!("`{path}` is many values"),
                Some(format!("write `sum({path})`, or `count`").into()),
            )),
            (Form::Number { .. } | Form::Bool | Form::Any, _) => Ok(()),
            _ => Err(Mistake(format!("`{path}` is not a number"), None)),
        }
    }
}

/// The numbers that a path leads to.
struct Search<'a> {
    content: &'a Content,
    /// The one that wrote the formula.
    pack: usize,
    looked_at: &'a Cell<usize>,
    numbers: Vec<Fixed>,
}

impl Search<'_> {
    fn enter(&mut self, kind: &str, id: &str, keys: &[&str]) {
        if let Some((kind, entry)) = self.content.kind(kind).and_then(|kind| Some((kind, kind.entry(id)?))) {
            self.gather(&entry.value, &kind.schema.shape, keys);
        }
    }

    /// `true` is 1, and so is anything that can only be counted.
    fn gather(&mut self, value: &Value, shape: &Shape, keys: &[&str]) {
        if self.looked_at.replace(self.looked_at.get() + 1) > MOST_VALUES || keys.len() > crate::limits::NESTING {
            return;
        }
        match (&shape.form, items_of(shape), keys) {
            (Form::Reference(kind), _, [_, ..]) => value.text().into_iter().for_each(|id| self.enter(kind, id, keys)),
            (Form::Attachments, ..) => {
                value.fields().for_each(|(key, it)| self.enter(SPECIALS, special_of(key, Some(it)), keys))
            }
            (_, Some(each), _) => {
                let items = value.items().iter().chain(value.fields().map(|(_, item)| item));
                items.for_each(|item| self.gather(item, each, keys));
            }
            (.., []) => self.numbers.push(match value.data {
                Data::Number(number) => number,
                Data::Bool(false) | Data::Null => Fixed::ZERO,
                _ => Fixed::ONE,
            }),
            (.., [key, rest @ ..]) => {
                let key = self.content.key_for(self.pack, shape, key);
                let key = key.as_str();
                let Some(inner) = shape.child(key, value.get(key), self.content) else { return };
                let found = value.get(key).or_else(|| inner.default_value(self.content));
                found.into_iter().for_each(|found| self.gather(found, inner, rest));
            }
        }
    }
}
