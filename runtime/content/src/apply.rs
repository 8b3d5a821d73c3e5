//! Lays what one file says on top of a value, checking each written value's type on the way.

use std::sync::Arc;

use super::flat_schema::flat;
use super::operators::only_uses;
use super::references::{Lookup, Missing};
use super::shape::{ANY, Form, Keys, MapShape, Shape};
use super::value::{Data, Origin, Value, ValueMap};
use super::{Content, Entry, Kind, Report, own_schema, spot};
use crate::diagnostic::{Code, Diagnostic, Span, closest, suggestion};
use crate::pack::yaml::{Body, Node, Pair};
use crate::pack::{Name, bad_id, is_kebab};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum MergeStage {
    Definition,
    /// An `$all`, which passes over what an entry lacks.
    Sweep,
    Patch,
}

/// The mistake has been reported.
pub(super) struct Failed;
pub(super) type WriteResult = Result<(), Failed>;

/// A place in a value that is about to be written.
pub(super) struct ValueSlot<'a> {
    pub value: &'a mut Option<Value>,
    pub shape: &'a Shape,
    /// What counts as being there while nothing is: a base's value, or the default.
    pub fallback: Option<&'a Value>,
    /// The key that the writer gave for it.
    pub key: Span,
}

impl ValueSlot<'_> {
    pub fn current(&self) -> Option<&Value> {
        self.value.as_ref().or(self.fallback)
    }
}

pub(super) struct ValueWriter<'a> {
    pub content: &'a Content,
    pub kind: &'a Kind,
    /// `None` while an `$all` is checked by itself.
    pub entry: Option<&'a Entry>,
    /// What messages call the value, if it is no entry's.
    pub subject: Option<&'a str>,
    /// The entry that supplies the fields this one does not set.
    pub base: Option<&'a Value>,
    pub file: u32,
    pub stage: MergeStage,
    pub path: Vec<Name>,
    pub report: &'a mut Report,
    pub has_changed: bool,
    pub has_failed: bool,
}

impl<'a> ValueWriter<'a> {
    pub fn new(
        content: &'a Content,
        kind: &'a Kind,
        entry: Option<&'a Entry>,
        file: u32,
        stage: MergeStage,
        report: &'a mut Report,
    ) -> Self {
        Self {
            content,
            kind,
            entry,
            subject: None,
            base: None,
            file,
            stage,
            path: Vec::new(),
            report,
            has_changed: false,
            has_failed: false,
        }
    }

    pub fn pack(&self) -> usize {
        self.content.files[self.file as usize].pack
    }

    fn serial(&self) -> u32 {
        self.entry.map_or(u32::MAX - 1, |entry| entry.serial)
    }

    /// What is being written, in words.
    pub fn spot(&self) -> String {
        let unnamed = || self.subject.map_or_else(|| format!("a {}", self.kind.noun), str::to_owned);
        spot(&self.entry.map_or_else(unnamed, |entry| self.kind.subject(entry)), &self.path)
    }

    pub fn fail(&mut self, span: Span, problem: Diagnostic) -> Failed {
        self.report.push(problem.at(self.content.place_in(self.file, span)));
        self.failed()
    }

    pub fn failed(&mut self) -> Failed {
        self.has_failed = true;
        Failed
    }

    pub fn origin(&self, span: Span, key: Span) -> Origin {
        Origin {
            file: self.file,
            span,
            key,
            author: self.serial(),
            owner: self.serial(),
            set_in: self.content.turn(self.file, self.stage),
            is_patch: self.stage != MergeStage::Definition,
        }
    }

    pub fn apply(&mut self, node: &Node, mut slot: ValueSlot<'_>) -> WriteResult {
        if slot.shape.is_verbatim && node.get("$delete").is_none() {
            let node = node.get("$replace").unwrap_or(node);
            let value = Value { data: self.verbatim(node)?, origin: self.origin(node.span, slot.key) };
            self.set(&mut slot, Some(value), node.span);
            return Ok(());
        }
        let has_operators = node.pairs().iter().any(|pair| self.is_operator(pair, slot.shape));
        let is_list = slot.current().is_some_and(|value| matches!(value.data, Data::List(_)));
        let merges = match &slot.shape.form {
            Form::Map(_) | Form::Attachments | Form::Schema | Form::Rules => node.is_map(),
            Form::Any => matches!(node.body, Body::Map(_)),
            _ => false,
        };
        if is_list && !node.pairs().is_empty() && node.pairs().iter().all(|pair| pair.key.parse::<usize>().is_ok()) {
            return self.patch_places(node, slot);
        }
        let applied = if has_operators {
            self.operate(node, &mut slot)
        } else if merges {
            self.merge(node, node.pairs(), &mut slot);
            Ok(())
        } else {
            let value = Value { data: self.literal(node, slot.shape)?, origin: self.origin(node.span, slot.key) };
            self.set(&mut slot, Some(value), node.span);
            return Ok(());
        };
        if let Some((either, map)) = slot.shape.either().zip(slot.value.as_mut()) {
            self.choose(either, node, map);
        }
        applied
    }

    pub fn is_operator(&self, pair: &Pair, shape: &Shape) -> bool {
        pair.key.starts_with('$') && !(matches!(shape.form, Form::Schema) && own_schema::is_keyword(&pair.key))
    }

    /// Reads a value that stands by itself, on top of nothing.
    pub fn fresh(&mut self, node: &Node, shape: &Shape) -> Result<Value, Failed> {
        let mut value = None;
        let (has_changed, had_failed) = (self.has_changed, std::mem::take(&mut self.has_failed));
        let applied = self.apply(node, ValueSlot { value: &mut value, shape, fallback: None, key: node.span });
        (self.has_changed, self.has_failed) = (has_changed, self.has_failed || had_failed);
        applied.and(value.ok_or(Failed))
    }

    /// Replaces or removes a value, and warns if that undoes another pack's work by chance.
    pub fn set(&mut self, slot: &mut ValueSlot<'_>, new: Option<Value>, span: Span) {
        if let Some(old) =
            slot.value.as_ref().filter(|old| self.stage != MergeStage::Definition && Some(*old) != new.as_ref())
        {
            self.warn_of_conflict(old, span);
        }
        *slot.value = new;
        self.has_changed = true;
    }

    fn rival<'v>(&self, old: &'v Value) -> Option<(&'v Origin, usize)> {
        let (packs, pack) = (&self.content.packs, self.pack());
        let origin = &old.origin;
        let writer =
            self.content.files.get(origin.file as usize).filter(|_| origin.is_patch && origin.author == self.serial());
        let rival = writer.map(|file| file.pack).filter(|&other| other != pack && !packs.is_ordered_after(pack, other));
        rival.map(|other| (origin, other)).or_else(|| old.fields().find_map(|(_, inner)| self.rival(inner)))
    }

    pub fn warn_of_conflict(&mut self, old: &Value, span: Span) {
        if let Some((origin, other)) = self.rival(old) {
            let conflict = self.content.conflict(self.spot(), self.pack(), other);
            self.report.push(
                conflict
                    .at(self.content.place_in(self.file, span))
                    .related(self.content.place_of(origin, false), "this is overridden"),
            );
        }
    }

    fn patch_places(&mut self, node: &Node, slot: ValueSlot<'_>) -> WriteResult {
        let mut list = slot.current().cloned().unwrap_or_default();
        let mut items = list.items().to_vec();
        let shape = slot.shape.child("", None, self.content).unwrap_or(&ANY);
        let mut places: Vec<Option<Value>> = items.drain(..).map(Some).collect();
        for pair in node.pairs() {
            let length = places.len();
            let Some(value) = pair.key.parse::<usize>().ok().and_then(|place| places.get_mut(place)) else {
                let problem =
                    Diagnostic::error(Code::UnmatchedPatch, format!("{} has no place {}", self.spot(), pair.key));
                return Err(self.fail(pair.key_span, problem.help(format!("it has {length}, counted from 0"))));
            };
            self.path.push(pair.key.clone());
            let applied = self.apply(&pair.value, ValueSlot { value, shape, fallback: None, key: pair.key_span });
            self.path.pop();
            applied?;
        }
        list.data = Data::List(Arc::new(places.into_iter().flatten().collect()));
        list.origin = self.origin(node.span, slot.key).adjusting(slot.value.as_ref());
        *slot.value = Some(list);
        Ok(())
    }

    /// Merges `pairs` into a map, key by key.
    pub fn merge(&mut self, node: &Node, pairs: &[Pair], slot: &mut ValueSlot<'_>) {
        let shape = slot.shape.actual(self.content);
        let existing = slot.value.take().or_else(|| slot.fallback.cloned()).filter(|value| value.table().is_some());
        self.has_changed |= existing.is_none() && !self.path.is_empty();
        let mut map = existing.unwrap_or_default();
        if map.origin == Origin::default() {
            map.origin = self.origin(node.span, slot.key);
        }
        let table = map.table_mut();
        table.fields.reserve(pairs.len().saturating_sub(table.fields.len()));
        match &shape.form {
            Form::Schema => self.merge_schema(node, table),
            Form::Attachments => pairs.iter().for_each(|pair| self.merge_attachment(pair, table)),
            Form::Map(shape) => pairs.iter().for_each(|pair| self.merge_field(pair, shape, table)),
            _ => pairs.iter().for_each(|pair| self.merge_into(pair.key.clone(), pair, &ANY, table)),
        }
        *slot.value = Some(map);
    }

    fn merge_field(&mut self, pair: &Pair, shape: &MapShape, table: &mut ValueMap) {
        if shape.either.as_ref().is_some_and(|either| self.passes_over(either, pair, &table.fields)) {
            return;
        }
        let holder = Some(&self.kind.name);
        let name =
            if self.path.is_empty() { self.content.meant(self.pack(), holder, &pair.key) } else { pair.key.clone() };
        if let Some(field) = shape.fields.get(&name) {
            return self.merge_into(name, pair, field, table);
        }
        let Some(others) = &shape.others else {
            table.excused.push(closest(&pair.key, shape.fields.keys()).cloned().unwrap_or(ValueMap::ANY));
            return self.unknown_field(pair, shape);
        };
        let key = match &shape.keys {
            Keys::References(kind) => self.reference(kind, &pair.key, pair.key_span),
            Keys::Ids if !is_kebab(&pair.key) => {
                self.fail(pair.key_span, bad_id(&pair.key));
                Ok(pair.key.clone())
            }
            _ => Ok(pair.key.clone()),
        };
        match key {
            Ok(key) if self.finds_target(&key, pair, others, table) => self.merge_into(key, pair, others, table),
            Ok(_) | Err(Missing::Absent) => {}
            Err(Missing::Faulty) => table.excused.push(ValueMap::ANY),
        }
    }

    pub fn unknown_field(&mut self, pair: &Pair, shape: &MapShape) {
        if self.path.is_empty()
            && self.content.may_be_unread(self.pack(), "fields")
            && self.content.may_be_unread(self.pack(), &pair.key)
        {
            self.failed();
            return;
        }
        let is_attachment = shape.fields.contains_key("special");
        let names = shape.fields.keys().filter(|name| !is_attachment || *name != "special");
        let help = match pair.key.split_once(':') {
            Some((key, value)) if shape.fields.contains_key(key) => {
                Some(format!("put a space after the colon: `{key}: {value}`").into())
            }
            _ if matches!(pair.value.body, Body::Empty) && pair.key.parse::<u32>().is_ok() => {
                Some("a comma starts a new field; a decimal is written with a point, and a list in `[ ]`".into())
            }
            _ => suggestion(&pair.key, names),
        };
        let message =
            format!("{} has no {} `{}`", self.spot(), if is_attachment { "parameter" } else { "field" }, pair.key);
        self.fail(pair.key_span, Diagnostic::error(Code::UnknownField, message).maybe_help(help));
    }

    /// False if `pair` only adjusts a key of a map that has no such key.
    pub fn finds_target(&mut self, key: &Name, pair: &Pair, shape: &Shape, table: &ValueMap) -> bool {
        let is_new_attachment = matches!(&shape.form, Form::Map(map) if map.fields.contains_key("special"))
            && pair.value.get("$delete").is_none();
        // The operators of a difficulty's patch are for later.
        let is_verbatim =
            |inner: &Pair| shape.child(&inner.key, None, self.content).is_some_and(|field| field.is_verbatim);
        if table.fields.contains_key(key)
            || pair.value.pairs().iter().any(|inner| is_verbatim(inner) && inner.value.get("$delete").is_none())
            || !only_uses(&pair.value, &["$add", "$mul", "$remove", "$delete"])
            || (is_new_attachment && self.stage != MergeStage::Sweep)
        {
            return true;
        }
        if self.stage == MergeStage::Sweep {
            let has_changed = self.has_changed;
            self.merge_into(key.clone(), pair, shape, &mut ValueMap::default());
            self.has_changed = has_changed;
        } else if table.excuses(key) || self.is_orphan() {
            self.failed();
        } else {
            let problem =
                Diagnostic::error(Code::UnmatchedPatch, format!("{} has no `{}` to change", self.spot(), pair.key));
            self.fail(
                pair.key_span,
                problem.maybe_help(suggestion(&pair.key, table.fields.keys().map(|key| crate::pack::bare(key)))),
            );
        }
        false
    }

    /// Whether the entry's parent or base is missing, so that what it lacks is no further mistake.
    pub fn is_orphan(&self) -> bool {
        self.entry.is_some_and(|entry| entry.merged.is_orphan)
    }

    pub fn merge_into(&mut self, key: Name, pair: &Pair, shape: &Shape, table: &mut ValueMap) {
        let inherited = self.base.filter(|_| self.path.is_empty()).and_then(|base| super::merge::from_base(base, &key));
        let fallback = inherited.or_else(|| shape.default_value(self.content));
        let place = table.fields.get_index_of(&key);
        let mut value = place.map(|place| std::mem::take(&mut table.fields[place]));
        self.path.push(key.clone());
        if self.apply(&pair.value, ValueSlot { value: &mut value, shape, fallback, key: pair.key_span }).is_err() {
            table.excused.push(key.clone());
        }
        self.path.pop();
        match (place, value) {
            (Some(place), Some(value)) => table.fields[place] = value,
            (Some(place), None) => drop(table.fields.shift_remove_index(place)),
            (None, Some(value)) => drop(table.fields.insert(key, value)),
            (None, None) => {}
        }
    }

    /// The `default` goes last, so that it is read as the type that the rest declares.
    fn merge_schema(&mut self, node: &Node, table: &mut ValueMap) {
        let Some(node) = own_schema::expand(self.content, self.file, node, self.report) else {
            self.failed();
            return;
        };
        for pair in node.pairs().iter().filter(|pair| pair.key != "default") {
            self.merge_into(pair.key.clone(), pair, &ANY, table);
        }
        if let Some(pair) = node.pair("default") {
            let schema = table
                .fields
                .iter()
                .filter(|(key, _)| *key != "default")
                .map(|(key, value)| (key.to_string(), value.to_json()));
            let schema =
                if self.content.is_first_edition(self.file) { schema.collect() } else { flat(schema.collect()) };
            self.merge_into(pair.key.clone(), pair, &Shape::of(&schema), table);
        }
    }

    pub fn reference(&mut self, kind: &str, id: &Name, span: Span) -> Result<Name, Missing> {
        let found = self.content.kind(kind).ok_or(Missing::Faulty).and_then(|kind| {
            let index =
                self.content.resolve(&Lookup { kind, file: self.file, span, is_patch: false }, id, self.report)?;
            Ok(kind.entries[index].id.clone())
        });
        self.has_failed |= matches!(found, Err(Missing::Faulty));
        found
    }
}
