//! Registers the engine's kinds, and the kinds and extra fields that packs declare.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::json;

use super::apply::{MergeStage, ValueWriter};
use super::conditional_refs::References;
use super::displaced::{self, Displaced};
use super::flat_schema::flat;
use super::kinds::add_common_fields;
use super::schema::{Schema, Schemas};
use super::shape::Shape;
use super::{Content, Json, Kind, KindSpec, Report, own_schema};
use crate::diagnostic::{Code, Diagnostic, Place, suggestion};
use crate::pack::yaml::{Node, Pair};
use crate::pack::{Name, Ordered, bad_id, is_kebab};

/// The sections that declare, where the others define.
pub(super) const SECTIONS: [&str; 2] = ["kinds", "fields"];

/// A schema that a pack wrote, to be checked once every kind is known.
struct WrittenSchema {
    file: u32,
    /// Spans in the file, shaped as the schema is.
    node: Node,
    json: Json,
}

struct KindDraft {
    noun: Name,
    schema: Json,
    spec: Option<KindSpec>,
    /// For a kind of a pack's own, the schema as the pack wrote it.
    written: Option<Json>,
}

/// What judges an entry of a pack's own kind. The pack's schema sees only the fields that are its business, or a
/// keyword such as `additionalProperties` would count those that any entry has.
pub(super) struct Declared {
    pub written: Arc<Schema>,
    /// Of the fields that any entry has, and those that `fields` adds.
    pub added: Arc<Schema>,
    /// Those of them that the pack's schema does not speak of.
    pub hidden: Vec<String>,
}

impl Declared {
    /// `whole` is `written` with the added fields.
    fn new(written: Json, whole: &Json, schemas: &mut Schemas) -> Self {
        let mut added = whole["properties"].as_object().cloned().unwrap_or_default();
        added.retain(|name, _| written["properties"].get(name).is_none());
        let hidden = added.keys().filter(|name| !speaks_of(&written, name)).cloned().collect();
        Self { written: schemas.compile(written), added: schemas.compile(json!({"properties": added})), hidden }
    }
}

/// Whether the schema of a map names this field of it.
fn speaks_of(schema: &Json, field: &str) -> bool {
    let lists = |names: &Json| names.as_array().is_some_and(|names| names.iter().any(|name| name == field));
    schema.as_object().into_iter().flatten().any(|(keyword, inner)| {
        let (items, pairs) = (inner.as_array().into_iter().flatten(), inner.as_object().into_iter().flatten());
        match keyword.as_str() {
            "properties" => inner.get(field).is_some(),
            "required" => lists(inner),
            "not" | "if" | "then" | "else" => speaks_of(inner, field),
            "allOf" | "anyOf" | "oneOf" => { items }.any(|member| speaks_of(member, field)),
            "dependentRequired" | "dependentSchemas" => {
                { pairs }.any(|(name, needs)| name == field || lists(needs) || speaks_of(needs, field))
            }
            _ => false,
        }
    })
}

impl Kind {
    /// The schemas that its entries are validated by.
    pub(super) fn judges(&self) -> Vec<&Arc<Schema>> {
        self.declared.as_ref().map_or(vec![&self.schema], |declared| vec![&declared.written, &declared.added])
    }
}

struct Registry<'a> {
    content: &'a Content,
    drafts: Ordered<KindDraft>,
    written: Vec<WrittenSchema>,
    /// What could not be declared, by pack, so that its uses are not reported as well.
    refused: Vec<(usize, Name)>,
    displaced: Vec<Displaced>,
    added_fields: Vec<[Name; 2]>,
    /// Whether a `default` names an entry.
    has_default_ids: bool,
    report: &'a mut Report,
}

/// True if it is to be done again once the entries are known, since a `default` names one.
pub(super) fn register(content: &mut Content, specs: &[KindSpec], schemas: &mut Schemas, report: &mut Report) -> bool {
    let draft = |spec: &KindSpec| {
        (
            spec.name.into(),
            KindDraft { noun: spec.noun.into(), schema: spec.schema(), spec: Some(*spec), written: None },
        )
    };
    let mut registry = Registry {
        content,
        drafts: specs.iter().map(draft).collect(),
        written: Vec::new(),
        refused: Vec::new(),
        displaced: Vec::new(),
        added_fields: Vec::new(),
        has_default_ids: false,
        report,
    };
    registry.each("kinds", Registry::declare_kind);
    registry.each("fields", Registry::declare_fields);
    let Registry { drafts, written, refused, displaced, added_fields, has_default_ids, .. } = registry;
    (content.displaced, content.added_fields) = (displaced, added_fields);

    for (pack, name) in refused {
        content.unread[pack].extend([name, "kinds".into(), "fields".into()]);
    }
    for (name, KindDraft { noun, schema, spec, written }) in drafts {
        let declared = written.filter(|_| !schemas.is_shallow).map(|written| Declared::new(written, &schema, schemas));
        let schema = schemas.compile(schema);
        if let Some(known) = content.kinds.get_mut(&name) {
            (known.schema, known.declared) = (schema, declared);
            continue;
        }
        content.kinds.insert(
            name.clone(),
            Kind {
                name,
                noun,
                schema,
                declared,
                spec,
                entries: Ordered::default(),
                by_bare_id: HashMap::default(),
                sweeps: Vec::new(),
            },
        );
    }
    for WrittenSchema { file, node, json } in written {
        let place = |path: &[String]| -> Option<Place> {
            let deepest = path.iter().fold(&node, |node, key| {
                node.get(key).or_else(|| node.items().get(key.parse::<usize>().ok()?)).unwrap_or(node)
            });
            Some(content.place_in(file, deepest.span))
        };
        own_schema::check(content, &schemas.compile(json), &place, report);
    }
    has_default_ids
}

impl<'a> Registry<'a> {
    fn each(&mut self, name: &str, declare: fn(&mut Self, u32, &'a Pair)) {
        let content = self.content;
        for file in (0..content.files.len() as u32).filter(|&file| !content.files[file as usize].is_test) {
            for section in content.sections(file).iter().filter(|section| section.key == name) {
                self.expect_map(file, section);
                section.value.pairs().iter().for_each(|pair| declare(self, file, pair));
            }
        }
    }

    fn refuse(&mut self, file: u32, pair: &Pair, problem: Option<Diagnostic>) {
        self.report.diagnostics.extend(problem.map(|problem| problem.at(self.content.place_in(file, pair.key_span))));
        self.refused.push((self.content.files[file as usize].pack, pair.key.clone()));
    }

    fn expect_map(&mut self, file: u32, pair: &Pair) {
        if !pair.value.is_map() {
            let message = format!("`{}` must be a map, but this is {}", pair.key, pair.value.describe());
            self.refuse(file, pair, Some(Diagnostic::error(Code::WrongType, message)));
        }
    }

    /// Makes whole the ids in the defaults of `schema`, which is written as `node`, if the entries are known yet.
    fn resolve_defaults(&mut self, file: u32, node: &Node, schema: &mut Json) {
        if let Some(default) = node.get("default").filter(|_| !self.content.is_first_edition(file)) {
            let shape = Shape::of(&flat(schema.clone()));
            let names_entries = !References::of(schema, &shape, true).kinds.is_empty();
            self.has_default_ids |= names_entries;
            if let Some(kind) = self.content.kind(super::RULES).filter(|_| names_entries) {
                let mut writer = ValueWriter::new(self.content, kind, None, file, MergeStage::Definition, self.report);
                writer.subject = Some("this default");
                writer.fresh(default, &shape).into_iter().for_each(|value| schema["default"] = value.to_json());
            }
        }
        for pair in node.pairs() {
            let (inner, key) = (&pair.value, pair.key.as_str());
            match (key, &mut schema[key]) {
                ("properties", Json::Object(fields)) => {
                    let fields = inner.pairs().iter().zip(fields.values_mut());
                    fields.for_each(|(pair, field)| self.resolve_defaults(file, &pair.value, field));
                }
                ("allOf", Json::Array(members)) => {
                    inner
                        .items()
                        .iter()
                        .zip(members)
                        .for_each(|(node, member)| self.resolve_defaults(file, node, member));
                }
                ("items" | "additionalProperties", each) => self.resolve_defaults(file, inner, each),
                _ => {}
            }
        }
    }

    /// `kinds: {crews: SCHEMA}`, where the schema is that of one entry.
    fn declare_kind(&mut self, file: u32, pair: &'a Pair) {
        let name = &pair.key;
        if !is_kebab(name) {
            return self.refuse(file, pair, Some(bad_id(name)));
        }
        let is_newer = |draft: &KindDraft| draft.spec.is_some() && displaced::may_be_displaced(&draft.schema);
        if let Some(place) = self.drafts.get_index_of(name).filter(|&place| is_newer(&self.drafts[place])) {
            let built_in = self.drafts.shift_remove_index(place);
            built_in
                .into_iter()
                .for_each(|(_, draft)| drop(self.drafts.shift_insert(place, displaced::longer(name), draft)));
            self.drafts
                .values_mut()
                .filter(|it| it.spec.is_some())
                .for_each(|it| displaced::follow(&mut it.schema, name));
            self.displaced.push(Displaced {
                holder: None,
                name: name.clone(),
                pack: self.content.files[file as usize].pack,
            });
        }
        if self.drafts.contains_key(name) || SECTIONS.contains(&name.as_str()) {
            let problem = Diagnostic::error(Code::DuplicateId, format!("there is already a kind `{name}`"));
            return self.refuse(
                file,
                pair,
                Some(problem.help("choose another name or, to add to that kind, use `fields`")),
            );
        }
        let Some(node) = own_schema::expand(self.content, file, &pair.value, self.report) else {
            return self.refuse(file, pair, None);
        };
        let mut schema = node.to_json();
        self.resolve_defaults(file, &node, &mut schema);
        if !schema.is_object() || schema.get("type").is_some_and(|found| found != "object") {
            let problem = Diagnostic::error(Code::BadSchema, format!("an entry of `{name}` must be a map"));
            return self.refuse(
                file,
                pair,
                Some(problem.help("give the kind `properties`, with a schema for each field")),
            );
        }
        self.written.push(WrittenSchema { file, node, json: schema.clone() });
        let written = Some(schema.clone());
        let outline = flat(schema.clone());
        if outline.get("properties").is_none() && outline.get("additionalProperties").is_none() {
            schema["additionalProperties"] = true.into();
        }
        add_common_fields(&mut schema, name);
        let noun = schema["title"].as_str().map_or_else(|| format!("`{name}` entry").replace('`', ""), str::to_owned);
        self.drafts.insert(name.clone(), KindDraft { noun: noun.into(), schema, spec: None, written });
    }

    /// `fields: {hulls: {heat: SCHEMA}}`.
    fn declare_fields(&mut self, file: u32, kind: &'a Pair) {
        self.expect_map(file, kind);
        if !self.drafts.contains_key(&kind.key) {
            let problem =
                Diagnostic::error(Code::UnknownSection, format!("there is no kind `{}` to add fields to", kind.key));
            let is_excused = self.content.may_be_unread(self.content.files[file as usize].pack, &kind.key);
            self.refuse(
                file,
                kind,
                (!is_excused).then(|| problem.maybe_help(suggestion(&kind.key, self.drafts.keys()))),
            );
            return kind.value.pairs().iter().for_each(|pair| self.refuse(file, pair, None));
        }
        kind.value.pairs().iter().for_each(|pair| self.declare_field(file, &kind.key, pair));
    }

    fn declare_field(&mut self, file: u32, kind: &Name, pair: &Pair) {
        let name = pair.key.as_str();
        // What takes its fields from a base may override the base's extra fields too.
        let takes_from = |draft: &KindDraft| {
            draft
                .spec
                .and_then(|spec| spec.base)
                .is_some_and(|base| draft.schema["properties"][base]["x-ref"] == kind.as_str())
        };
        let targets: Vec<Name> = self
            .drafts
            .iter()
            .filter(|(other, draft)| *other == kind || takes_from(draft))
            .map(|(other, _)| other.clone())
            .collect();
        if !is_kebab(name) {
            return self.refuse(file, pair, Some(bad_id(name)));
        }
        for target in &targets {
            let fields = self.drafts[target].schema["properties"].as_object_mut();
            if let Some(fields) = fields.filter(|fields| fields.get(name).is_some_and(displaced::may_be_displaced)) {
                let built_in = fields.shift_remove(name).unwrap_or_default();
                fields.insert(displaced::longer(name).into(), built_in);
                let pack = self.content.files[file as usize].pack;
                self.displaced.push(Displaced { holder: Some(target.clone()), name: name.into(), pack });
            }
        }
        if let Some(taken) = targets.iter().find(|target| self.drafts[*target].schema["properties"].get(name).is_some())
        {
            let problem = Diagnostic::error(Code::DuplicateId, format!("`{taken}` already has a field `{name}`"));
            return self.refuse(file, pair, Some(problem.help("choose another name")));
        }
        let Some(node) = own_schema::expand(self.content, file, &pair.value, self.report) else {
            return self.refuse(file, pair, None);
        };
        let mut schema = node.to_json();
        self.resolve_defaults(file, &node, &mut schema);
        for target in &targets {
            self.drafts[target].schema["properties"][name] = schema.clone();
            self.added_fields.push([target.clone(), name.into()]);
        }
        self.written.push(WrittenSchema { file, node, json: json!({"properties": {name: schema}}) });
    }
}
