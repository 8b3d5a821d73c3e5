//! Checks merged entries: what they refer to, then their JSON Schema.

use std::collections::BTreeMap;
use std::sync::Arc;

use jsonschema::error::ValidationErrorKind as Fault;
use platform::work;

use super::attachments::special_of;
use super::conditional_refs::{Found, Validators};
use super::merge::BATCH;
use super::passes::{Parsed, Passed, Passes};
use super::schema::Schema;
use super::shape::{ANY, Form, Keys, Shape};
use super::value::{Data, Value};
use super::wording::word;
use super::{Content, Entry, Json, Kind, RULES, Report, SPECIALS, spot};
use crate::diagnostic::{Code, Diagnostic, Help, Place, did_you_mean, listed};
use crate::pack::{Name, bare};

/// No one entry is worth more messages than this.
const MOST_FAULTS: usize = 1_000;

/// A use of a deleted entry.
struct DeletedUse {
    deleted_at: (u32, u32),
    deleted: String,
    user: String,
    place: Option<Place>,
}

pub(super) fn validate(content: &mut Content, passes: &mut Passes, report: &mut Report) {
    let (mut uses, validators) = (Vec::new(), Validators::of(content));
    for kind in 0..content.kinds.len() {
        let known = &content.kinds[kind];
        let passed = passes.for_kind(known, content);
        let check = |index: usize| EntryCheck::run(content, known, &known.entries[index], passed, &validators);
        let results: Vec<Checked> = work::map(known.entries.len(), BATCH, check);
        for (entry, mut checked) in content.kinds[kind].entries.values_mut().zip(results) {
            entry.merged.is_damaged |=
                !checked.report.diagnostics.is_empty() || !checked.uses.is_empty() || checked.dangles;
            entry.typed = checked.typed;
            if let Some(pruned) = checked.pruned {
                entry.value = pruned;
            }
            report.absorb(checked.report);
            content.found_references.extend(checked.references);
            uses.append(&mut checked.uses);
        }
    }
    *passes = Passes::of(content);
    report_uses(content, uses, report);
}

/// One message for each deletion, however many entries it breaks.
fn report_uses(content: &Content, uses: Vec<DeletedUse>, report: &mut Report) {
    let mut by_deletion: BTreeMap<(u32, u32), Vec<DeletedUse>> = BTreeMap::new();
    uses.into_iter().for_each(|found| by_deletion.entry(found.deleted_at).or_default().push(found));
    for ((file, start), mut uses) in by_deletion {
        uses.dedup_by(|a, b| a.user == b.user);
        let Some(first) = uses.first() else { continue };
        let message = format!(
            "{} is deleted here, but is still used by {}",
            first.deleted,
            listed(uses.iter().map(|found| &found.user))
        );
        let place = content.place_in(file, crate::diagnostic::Span { start, end: start + "$delete".len() as u32 });
        let problem =
            Diagnostic::error(Code::DeletedInUse, message).at(place).related(first.place.clone(), "used here");
        report.push(problem.help("patch or delete those too"));
    }
}

#[derive(Default)]
pub(super) struct Checked {
    /// The value without the deleted entries that simply drop out, and with whole ids, if that changes it.
    pruned: Option<Value>,
    typed: Option<Parsed>,
    pub report: Report,
    uses: Vec<DeletedUse>,
    /// As [`Content::found_references`].
    pub references: Vec<((u32, u32), Name)>,
    /// Whether one of those names nothing.
    pub dangles: bool,
}

pub(super) struct EntryCheck<'a> {
    pub content: &'a Content,
    kind: &'a Kind,
    entry: &'a Entry,
    path: Vec<Name>,
    /// The paths of the attachments, and of a scenario's rules, which have schemas of their own.
    parts: Vec<(Vec<Name>, &'a Schema)>,
    validators: &'a Validators,
    /// The ids that merging has left as they were written.
    pub found: Vec<Found>,
    pub checked: Checked,
}

impl<'a> EntryCheck<'a> {
    fn run(
        content: &'a Content,
        kind: &'a Kind,
        entry: &'a Entry,
        passed: Option<&Passed>,
        validators: &'a Validators,
    ) -> Checked {
        if !entry.exists() {
            return Checked::default();
        }
        let (path, parts, found, checked) = Default::default();
        let mut check = EntryCheck { content, kind, entry, path, parts, validators, found, checked };
        let mut pruned = check.references(&entry.value, &kind.schema.shape);
        let value = pruned.as_ref().unwrap_or(&entry.value);
        if let Some(typed) = passed.and_then(|passed| passed.find(&entry.id, value)) {
            return Checked { pruned, typed: Some(typed), ..check.checked };
        }
        let mut json = kind.schema.shape.complete(value, content);
        let mut is_valid = match &kind.declared {
            Some(declared) => {
                let fields = json.as_object().into_iter().flatten().filter(|(name, _)| !declared.hidden.contains(name));
                let shown = fields.map(|(name, field)| (name.clone(), field.clone())).collect();
                check.against(&declared.written, &shown, value, &[]) & check.against(&declared.added, &json, value, &[])
            }
            None => check.against(&kind.schema, &json, value, &[]),
        };
        for (path, schema) in std::mem::take(&mut check.parts) {
            let part = path
                .iter()
                .try_fold(&json, |json, key| json.get(key.as_str()).or_else(|| json.get(key.parse::<usize>().ok()?)));
            is_valid &= part.is_none_or(|part| check.against(schema, part, value, &path));
        }
        if !check.found.is_empty() {
            let resolved = check.resolve(value.clone());
            (json, pruned) = (kind.schema.shape.complete(&resolved, content), Some(resolved));
        }
        // A scenario carries the game's rules. If those are out of range it has no Rust form, or lints would reckon
        // with them.
        is_valid &= content.has_valid_rules() || !kind.schema.shape.holds_rules();
        if is_valid && !entry.is_abstract() {
            content.undisplace(kind, &mut json);
            check.checked.typed = match kind.spec.map(|spec| (spec.parse)(&json)) {
                Some(Ok(typed)) => Some(typed),
                // A scenario carries the game's rules, whose mistakes are reported where they lie.
                Some(Err(_)) if entry.merged.is_damaged || !content.has_sound_rules() => None,
                Some(Err(cause)) => {
                    let problem =
                        Diagnostic::error(Code::BadValue, format!("{} cannot be read: {cause}", kind.subject(entry)));
                    check.checked.report.push(problem.at(content.place_of_entry(entry)));
                    None
                }
                None => Some(Arc::new(())),
            };
        }
        Checked { pruned, ..check.checked }
    }

    /// Checks every reference under `value`. Gives a new value if something dropped out.
    fn references(&mut self, value: &Value, shape: &'a Shape) -> Option<Value> {
        match (&shape.form, &value.data) {
            (Form::Reference(kind), Data::Text(id)) => self.reference(kind, id, value, false),
            (Form::List { item, drops_deleted }, Data::List(items))
                if !matches!(item.form, Form::Number { .. } | Form::Text) =>
            {
                let mut kept = Vec::with_capacity(items.len());
                let mut is_changed = false;
                for (place, inner) in items.iter().enumerate() {
                    if let (Form::Reference(kind), Some(id)) = (&item.form, inner.text())
                        && *drops_deleted
                        && self.is_deleted(kind, id)
                    {
                        is_changed = true;
                        continue;
                    }
                    let pruned = self.inside(smol_str::format_smolstr!("{place}"), inner, item);
                    is_changed |= pruned.is_some();
                    kept.push(pruned.unwrap_or_else(|| inner.clone()));
                }
                return is_changed.then(|| Value { data: Data::List(Arc::new(kept)), origin: value.origin });
            }
            (Form::Map(_) | Form::Attachments, Data::Map(_)) => return self.map_references(value, shape),
            (Form::Rules, Data::Map(_)) => {
                let rules = &*self.content.kind(RULES)?.schema;
                self.parts.push((self.path.clone(), rules));
                return self.references(value, &rules.shape);
            }
            _ => {}
        }
        None
    }

    fn inside(&mut self, key: Name, value: &Value, shape: &'a Shape) -> Option<Value> {
        self.path.push(key);
        let pruned = self.references(value, shape);
        self.path.pop();
        pruned
    }

    fn map_references(&mut self, map: &Value, shape: &'a Shape) -> Option<Value> {
        let mut pruned: Option<Value> = None;
        for (key, inner) in map.fields() {
            match &shape.form {
                Form::Attachments if self.is_deleted(SPECIALS, special_of(key, Some(inner))) => {
                    pruned.get_or_insert_with(|| map.clone()).table_mut().fields.shift_remove(key);
                    continue;
                }
                Form::Attachments => {
                    self.reference(SPECIALS, key, inner, true);
                    let path = self.path.iter().chain([key]).cloned().collect();
                    self.parts.extend(self.content.params_of(key, Some(inner)).map(|params| (path, params)));
                }
                Form::Map(map) if let Keys::References(kind) = &map.keys => self.reference(kind, key, inner, true),
                _ => {}
            }
            let child = shape.child(key, Some(inner), self.content).unwrap_or(&ANY);
            if let Some(inner) = self.inside(key.clone(), inner, child) {
                pruned.get_or_insert_with(|| map.clone()).table_mut().fields.insert(key.clone(), inner);
            }
        }
        pruned
    }

    fn is_deleted(&self, kind: &str, id: &str) -> bool {
        self.content.kind(kind).and_then(|kind| kind.entries.get(id)).is_some_and(|entry| !entry.exists())
    }

    pub(super) fn reference(&mut self, kind: &str, id: &str, value: &Value, is_key: bool) {
        let Some((kind, target)) = self.content.kind(kind).and_then(|kind| Some((kind, kind.entries.get(id)?))) else {
            return;
        };
        let place = || self.content.place_of(&value.origin, is_key);
        // A template may be a parent or a base, and nothing else.
        let is_inherited_from = matches!(self.path.as_slice(), [field] if field == "extends" || Some(field.as_str()) == self.kind.spec.and_then(|spec| spec.base).filter(|_| self.entry.is_abstract()));
        if let Some((file, span)) = target.merged.deleted {
            let found = DeletedUse {
                deleted_at: (file, span.start),
                deleted: kind.subject(target),
                user: self.kind.subject(self.entry),
                place: place(),
            };
            self.checked.uses.push(found);
        } else if !is_inherited_from && target.is_abstract() {
            let problem =
                Diagnostic::error(Code::AbstractReference, format!("{} is only a template", kind.subject(target)))
                    .at(place());
            self.checked.report.push(problem.help("use an entry that extends it, or remove its `abstract: true`"));
        }
    }

    /// Validates the part of the entry at `prefix`, and says whether it passed.
    fn against(&mut self, schema: &Schema, json: &Json, value: &Value, prefix: &[Name]) -> bool {
        let Ok(validator) = schema.validator() else { return false };
        let with_ids = self.validators.get(schema);
        let validator = with_ids.unwrap_or(validator);
        let in_entry =
            |found: Found| Found { path: prefix.iter().map(Name::to_string).chain(found.path).collect(), ..found };
        // Nobody wrote a default, so there is no pack to look for it in.
        let is_written = |found: &Found| value.at(&found.path).is_some_and(|id| id.origin != Default::default());
        if validator.is_valid(json) {
            let found = with_ids.into_iter().flat_map(|validator| Found::all(validator, json));
            self.found.extend(found.map(in_entry).filter(is_written));
            return true;
        }
        let mut missing: BTreeMap<Vec<String>, Vec<String>> = BTreeMap::new();
        for error in validator.iter_errors(json).take(MOST_FAULTS) {
            let unknown: Vec<Found> = Found::unknown(&error).into_iter().flatten().map(in_entry).collect();
            if !unknown.is_empty() && unknown.iter().all(is_written) {
                self.found.extend(unknown);
                continue;
            }
            let path: Vec<String> =
                prefix.iter().map(Name::to_string).chain(steps(error.instance_path().as_str())).collect();
            let (found, depth) = value.nearest(&path);
            let is_excused = |field: &str| {
                self.entry.is_abstract()
                    || self.entry.merged.is_orphan
                    || found.table().is_some_and(|table| table.excuses(field))
            };
            match error.kind() {
                Fault::Required { property: Json::String(field) }
                    if is_excused(field) || self.base_lacks(&path, field) => {}
                Fault::Required { property: Json::String(field) } => {
                    missing.entry(path).or_default().push(field.clone())
                }
                Fault::MinProperties { .. } if is_excused("") => {}
                _ => {
                    let shape = self.shape_at(value, &path);
                    let place = self.content.place_of(&found.origin, found.table().is_some()).filter(|_| depth > 0);
                    let problem = word(&error, &spot(&self.kind.subject(self.entry), &path), shape);
                    self.checked.report.push(problem.at(place.or_else(|| self.content.place_of_entry(self.entry))));
                }
            }
        }
        missing.into_iter().for_each(|(path, fields)| self.report_missing(value, &path, &fields));
        false
    }

    /// Whether a field is one that the base should supply, so that the base's message covers it.
    fn base_lacks(&self, path: &[String], field: &str) -> bool {
        let bases = self.content.base_kind(self.kind).filter(|_| path.is_empty());
        bases.is_some_and(|(_, bases)| bases.schema.shape.child(field, None, self.content).is_some())
    }

    fn shape_at(&self, value: &Value, path: &[String]) -> &'a Shape {
        let step = |shape: &'a Shape, depth: usize| shape.child(&path[depth], value.at(&path[..=depth]), self.content);
        (0..path.len()).try_fold(&self.kind.schema.shape, step).unwrap_or(&ANY)
    }

    fn report_missing(&mut self, value: &Value, path: &[String], fields: &[String]) {
        let parent = self.entry.parent.map(|parent| &self.kind.entries[parent]);
        let lacks_them_too = |parent: &Entry| {
            parent.value.at(path).is_some_and(|map| fields.iter().all(|field| map.get(field).is_none()))
        };
        if parent.is_some_and(|parent| !parent.is_abstract() && lacks_them_too(parent)) {
            return;
        }
        // A new key that lacks its fields is often a slip for a key that has them.
        let misspelt = path.split_last().and_then(|(key, above)| {
            let siblings = value.at(above)?.fields().map(|(sibling, _)| sibling).filter(|sibling| *sibling != key);
            did_you_mean(bare(key), siblings.map(|sibling| bare(sibling)))
        });
        let shape = self.shape_at(value, path);
        let meaning = |field: &String| {
            Some(format!("`{field}`: {}", shape.child(field, None, self.content)?.description.as_ref()?))
        };
        let namesakes = self
            .kind
            .by_bare_id
            .get(self.entry.bare_id())
            .into_iter()
            .flatten()
            .map(|&other| &self.kind.entries[other]);
        let shadowed = namesakes
            .into_iter()
            .find(|other| other.pack < self.entry.pack && self.content.packs.sees(self.entry.pack, other.pack));
        let patch = shadowed
            .map(|other| format!("a bare id starts a new entry; to change the one that exists, write `{}`", other.id));
        let help = patch
            .map(Help::from)
            .or(misspelt)
            .or_else(|| fields.iter().filter_map(meaning).reduce(|all, next| format!("{all}\n{next}")).map(Help::from));
        let message =
            format!("{} needs {}", spot(&self.kind.subject(self.entry), path), crate::diagnostic::quoted(fields));
        let place =
            value.at(path).filter(|_| !path.is_empty()).and_then(|map| self.content.place_of(&map.origin, true));
        let place = place.or_else(|| self.content.place_of_entry(self.entry));
        self.checked.report.push(Diagnostic::error(Code::MissingField, message).at(place).maybe_help(help));
    }
}

impl Content {
    fn has_valid_rules(&self) -> bool {
        self.kind(RULES).and_then(|rules| rules.entries.first()).is_none_or(|(_, rules)| rules.typed.is_some())
    }

    fn has_sound_rules(&self) -> bool {
        self.kind(RULES).and_then(|rules| rules.entries.first()).is_none_or(|(_, rules)| rules.is_sound())
    }
}

/// The keys of a JSON Pointer.
pub(super) fn steps(pointer: &str) -> impl Iterator<Item = String> {
    pointer.split('/').skip(1).map(|step| step.replace("~1", "/").replace("~0", "~"))
}
