//! References whose kind depends on which part of a schema a value fits, as under `anyOf` or `then`.
//!
//! Merging leaves such an id as it was written. The schema is then compiled with a keyword that knows the ids there
//! are, so that an unknown id does not fit, and the validator's annotations say which `x-ref`s have applied.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use jsonschema::error::ValidationErrorKind as Fault;
use jsonschema::{Keyword, ValidationError, Validator};
use serde_json::Map;

use super::own_schema::{LIST_OF_SCHEMAS, MAP_OF_SCHEMAS, ONE_SCHEMA};
use super::schema::{Schema, options};
use super::shape::{ANY, Form, Shape};
use super::validate::steps;
use super::value::Value;
use super::{Content, Json, Kind};
use crate::pack::yaml::Node;
use crate::pack::{Name, bare};

/// The keyword that a text fits only if it is an id of this kind.
const NAMES: &str = "x-names";
/// Annotations, of a text and of a map's keys, that name the kind to look them up in.
const OF_TEXT: &str = "x-text-of";
const OF_KEYS: &str = "x-keys-of";

type Keywords = Map<String, Json>;

/// Calls `found` with the schema and each one inside it, and with what merging takes the value there for.
fn visit(schema: &mut Json, shape: &Shape, found: &mut dyn FnMut(&mut Keywords, &Shape)) {
    let Some(schema) = schema.as_object_mut() else { return };
    let keys =
        Shape { form: shape.key_kind().map_or(Form::Any, |kind| Form::Reference(kind.into())), ..Shape::default() };
    for (keyword, inner) in schema.iter_mut() {
        let keyword = keyword.as_str();
        let shape_of = |name: &str| match (keyword, &shape.form) {
            ("allOf" | "anyOf" | "oneOf" | "not" | "if" | "then" | "else" | "dependentSchemas", _) => shape,
            ("properties", Form::Map(map)) => map.fields.get(name).or(map.others.as_ref()).unwrap_or(&ANY),
            ("additionalProperties", Form::Map(map)) => map.others.as_ref().unwrap_or(&ANY),
            ("items" | "contains", Form::List { item, .. }) => item,
            ("propertyNames", _) => &keys,
            _ => &ANY,
        };
        match inner {
            Json::Array(list) if LIST_OF_SCHEMAS.contains(&keyword) => {
                list.iter_mut().for_each(|inner| visit(inner, shape_of(""), found));
            }
            Json::Object(map) if MAP_OF_SCHEMAS.contains(&keyword) => {
                map.iter_mut().for_each(|(name, inner)| visit(inner, shape_of(name), found));
            }
            inner if ONE_SCHEMA.contains(&keyword) => visit(inner, shape_of(""), found),
            _ => {}
        }
    }
    found(schema, shape);
}

/// What a schema says of references.
#[derive(Default)]
pub(super) struct References {
    pub kinds: Vec<Name>,
    /// Whether an entry can be validated only by knowing the ids that there are.
    pub need_ids: bool,
}

impl References {
    /// Those that merging cannot settle are left out if it `is_shallow`.
    pub fn of(schema: &mut Json, shape: &Shape, is_shallow: bool) -> Self {
        let mut references = Self::default();
        visit(schema, shape, &mut |schema, shape| {
            let (kind, is_settled) =
                (schema.get("x-ref").and_then(Json::as_str), matches!(shape.form, Form::Reference(_)));
            references.kinds.extend(kind.filter(|_| is_settled || !is_shallow).map(Name::from));
            let spells_ids = schema.contains_key("const") || schema.contains_key("enum");
            references.need_ids |= !is_shallow && if is_settled { spells_ids } else { kind.is_some() };
        });
        references
    }
}

/// Every spelling of the ids of a kind.
struct Ids(Name, Arc<HashSet<Name>>);

impl<'i> Keyword<'i> for Ids {
    fn validate(&self, instance: &'i Json) -> Result<(), ValidationError<'i>> {
        if self.is_valid(instance) { Ok(()) } else { Err(ValidationError::custom(self.0.as_str())) }
    }

    fn is_valid(&self, instance: &'i Json) -> bool {
        instance.as_str().is_none_or(|id| self.1.contains(id))
    }
}

/// The validators of the schemas that need ids, for one load.
pub(super) struct Validators(Vec<(Arc<Schema>, Validator)>);

impl Validators {
    pub fn of(content: &Content) -> Self {
        let schemas = content.kinds().flat_map(Kind::judges).chain(content.params.values());
        let compile = |schema: &Arc<Schema>| Some((schema.clone(), content.validator_with_ids(schema)?));
        Self(schemas.filter(|schema| schema.references.need_ids).filter_map(compile).collect())
    }

    pub fn get(&self, schema: &Schema) -> Option<&Validator> {
        self.0.iter().find(|(other, _)| std::ptr::eq(&**other, schema)).map(|(_, validator)| validator)
    }
}

/// An id to look up.
pub(super) struct Found {
    pub kind: Name,
    /// Of the text, or of the value whose key it is.
    pub path: Vec<String>,
    pub is_key: bool,
}

impl Found {
    /// Those of a valid value.
    pub fn all(validator: &Validator, json: &Json) -> Vec<Self> {
        let (evaluation, mut found) = (validator.evaluate(json), Vec::new());
        for note in evaluation.iter_annotations() {
            let (pointer, kind) =
                (note.instance_location.as_str(), |keyword| note.annotations.value()[keyword].as_str());
            match (json.pointer(pointer), kind(OF_TEXT), kind(OF_KEYS)) {
                (Some(Json::String(_)), Some(kind), _) => found.push(Self::at(kind, pointer, None)),
                (Some(Json::Object(map)), _, Some(kind)) => {
                    found.extend(map.keys().map(|key| Self::at(kind, pointer, Some(key))));
                }
                _ => {}
            }
        }
        found
    }

    /// The unknown ids, if they are all that is wrong.
    pub fn unknown(error: &ValidationError<'_>) -> Option<Vec<Self>> {
        let pointer = error.instance_path().as_str();
        match error.kind() {
            Fault::Custom { message, .. } => Some(vec![Self::at(message, pointer, None)]),
            Fault::PropertyNames { error } => match error.kind() {
                Fault::Custom { message, .. } => Some(vec![Self::at(message, pointer, error.instance().as_str())]),
                _ => None,
            },
            Fault::AnyOf { context } | Fault::OneOfNotValid { context } => context.iter().find_map(|branch| {
                let unknown: Vec<Vec<Self>> = branch.iter().map(Self::unknown).collect::<Option<_>>()?;
                Some(unknown.into_iter().flatten().collect())
            }),
            _ => None,
        }
    }

    fn at(kind: &str, pointer: &str, key: Option<&str>) -> Self {
        Self { kind: kind.into(), path: steps(pointer).chain(key.map(Into::into)).collect(), is_key: key.is_some() }
    }
}

impl Kind {
    /// Whether two values are equal. An id that merging leaves as written may have its pack's name in only one of them.
    pub(super) fn equates(&self, a: &Value, b: &Value) -> bool {
        let texts = a.text().zip(b.text()).filter(|_| self.schema.references.need_ids);
        a == b || texts.is_some_and(|(a, b)| a == bare(b) || bare(a) == b)
    }
}

impl Content {
    /// `None` for a schema whose mistakes have been reported.
    fn validator_with_ids(&self, schema: &Schema) -> Option<Validator> {
        let mut source = schema.source.clone();
        visit(&mut source, &schema.shape, &mut |schema, shape| self.add_keywords(schema, shape));
        let spellings = |name: &Name| {
            let kind = self.kind(name)?;
            Some((name.clone(), Arc::new(kind.entries.keys().chain(kind.by_bare_id.keys()).cloned().collect())))
        };
        let ids: HashMap<Name, Arc<HashSet<Name>>> =
            schema.references.kinds.iter().map(spellings).collect::<Option<_>>()?;
        let options = options().with_keyword(NAMES, move |_, kind, _| {
            let kind = Name::from(kind.as_str().unwrap_or(""));
            Ok(Box::new(Ids(kind.clone(), ids.get(&kind).cloned().unwrap_or_default())))
        });
        options.build(&source).ok()
    }

    fn add_keywords(&self, schema: &mut Keywords, shape: &Shape) {
        schema.retain(|keyword, _| ![NAMES, OF_TEXT, OF_KEYS].contains(&keyword.as_str()));
        if let Some(kind) = schema.get("propertyNames").and_then(|keys| keys.get(OF_TEXT)).cloned() {
            schema.insert(OF_KEYS.into(), kind);
        }
        // These do not say why a value is unfit, so the id is left for looking up to refuse.
        for keyword in ["unevaluatedProperties", "unevaluatedItems"] {
            schema.get_mut(keyword).and_then(Json::as_object_mut).and_then(|inner| inner.shift_remove(NAMES));
        }
        let settled = if let Form::Reference(kind) = &shape.form { self.kind(kind) } else { None };
        if let Some(kind) = schema.get("x-ref").filter(|kind| kind.is_string()).cloned() {
            schema.extend(settled.is_none().then(|| (OF_TEXT.into(), kind.clone())));
            schema.insert(NAMES.into(), kind);
        }
        // Merging has made the value a whole id, which the schema may spell short.
        let Some(kind) = settled else { return };
        if let Some(only) = schema.shift_remove("const") {
            schema.insert("enum".into(), vec![only].into());
        }
        if let Some(Json::Array(choices)) = schema.get_mut("enum") {
            let namesakes = choices.iter().filter_map(|id| kind.by_bare_id.get(id.as_str()?)).flatten();
            let whole: Vec<Json> = namesakes.map(|&index| kind.entries[index].id.as_str().into()).collect();
            choices.extend(whole.into_iter().filter(|id| !choices.contains(id)).collect::<Vec<_>>());
        }
    }

    /// For the file whose top is `root`: the kind that the text or key at an offset was found to refer to.
    pub fn found_reference(&self, root: &Node, offset: u32) -> Option<&str> {
        let is_it = |file: &super::ContentFile| file.document.root.as_ref().is_some_and(|top| std::ptr::eq(top, root));
        let file = if self.found_references.is_empty() { None } else { self.files.iter().position(is_it) };
        self.found_references.get(&(file? as u32, offset)).map(Name::as_str)
    }
}
