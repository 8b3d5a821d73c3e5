//! What merging needs to know of a JSON Schema: the type of each spot, its default, and what it
//! refers to.

use serde::Deserialize;

use super::either::Either;
use super::saved_keys::Saved;
use super::value::{Data, Value};
use super::{Content, Json, RULES};
use crate::pack::{Name, Ordered};

#[derive(Debug, Default)]
pub struct Shape {
    pub form: Form,
    pub default: Option<Value>,
    pub description: Option<Name>,
    /// Texts to suggest for a value that fits no pattern.
    pub examples: Vec<Name>,
    /// Words that may stand in the place of a value of its form: `x-words`.
    pub words: Vec<Name>,
    /// It is a patch to be applied later, so its operators are kept as they are written.
    pub is_verbatim: bool,
    /// It may be `null`, whatever its form.
    pub is_nullable: bool,
}

#[derive(Debug, Default)]
pub enum Form {
    /// Types are guessed from their spelling, and left to the validator.
    #[default]
    Any,
    Bool,
    Number {
        is_whole: bool,
    },
    Text,
    Reference(Name),
    File,
    List {
        item: Box<Shape>,
        /// An entry that is deleted leaves the list without complaint.
        drops_deleted: bool,
    },
    Map(Box<MapShape>),
    Attachments,
    /// A JSON Schema, whose `default` has the type that it declares.
    Schema,
    /// The game's rules, which are also its default.
    Rules,
}

#[derive(Debug, Default)]
pub struct MapShape {
    pub fields: Ordered<Shape>,
    /// The shape of every other key, if others are allowed.
    pub others: Option<Shape>,
    pub keys: Keys,
    pub either: Option<Either>,
    /// Set if saves know things by its keys.
    pub saved: Option<Saved>,
}

#[derive(Debug, Default)]
pub enum Keys {
    #[default]
    Any,
    Ids,
    References(Name),
}

pub static ANY: Shape = Shape {
    form: Form::Any,
    default: None,
    description: None,
    examples: Vec::new(),
    words: Vec::new(),
    is_verbatim: false,
    is_nullable: false,
};

impl Shape {
    /// The schema must be free of `$ref`.
    pub fn of(schema: &Json) -> Self {
        let default = schema.get("default").map(Value::from_json);
        let texts = |keyword: &str| {
            schema[keyword].as_array().into_iter().flatten().filter_map(Json::as_str).map(Name::from).collect()
        };
        Self {
            form: Form::of(schema),
            is_verbatim: schema["x-form"] == "patch",
            is_nullable: schema["type"].as_array().is_some_and(|types| types.contains(&"null".into())),
            default,
            examples: texts("examples"),
            words: texts("x-words"),
            description: schema["description"].as_str().map(Name::from),
        }
    }

    /// The fields of a map that are alternatives.
    pub fn either(&self) -> Option<&Either> {
        if let Form::Map(map) = &self.form { map.either.as_ref() } else { None }
    }

    /// The game's rules in the place of [`Form::Rules`].
    pub fn actual<'a>(&'a self, content: &'a Content) -> &'a Shape {
        match self.form {
            Form::Rules => content.kind(RULES).map_or(&ANY, |rules| &rules.schema.shape),
            _ => self,
        }
    }

    pub fn default_value<'a>(&'a self, content: &'a Content) -> Option<&'a Value> {
        match self.form {
            Form::Rules => Some(&content.kind(RULES)?.entries.first()?.1.value),
            _ => self.default.as_ref(),
        }
    }

    /// The shape under `key`, where `inner` is the value there. `None` if there is no such field.
    pub fn child<'a>(&'a self, key: &str, inner: Option<&Value>, content: &'a Content) -> Option<&'a Shape> {
        match &self.actual(content).form {
            Form::Map(map) => map.fields.get(key).or(map.others.as_ref()),
            Form::List { item, .. } => Some(item),
            Form::Attachments => Some(content.params_of(key, inner).map_or(&ANY, |params| &params.shape)),
            Form::Any | Form::Schema => Some(&ANY),
            _ => None,
        }
    }

    /// The value as JSON, with defaults after what was written.
    pub fn complete(&self, value: &Value, content: &Content) -> Json {
        let child =
            |key: &str, inner: &Value| self.child(key, Some(inner), content).unwrap_or(&ANY).complete(inner, content);
        match &value.data {
            Data::List(items) => items.iter().map(|item| child("", item)).collect(),
            Data::Map(table) => {
                let declared = if let Form::Map(map) = &self.actual(content).form { Some(&map.fields) } else { None };
                let mut json = serde_json::Map::with_capacity(table.fields.len().max(declared.map_or(0, Ordered::len)));
                json.extend(table.fields.iter().map(|(key, inner)| (key.to_string(), child(key, inner))));
                for (key, shape) in declared.into_iter().flatten().filter(|(key, _)| !table.fields.contains_key(*key)) {
                    json.extend(
                        shape.default_value(content).map(|default| (key.to_string(), shape.complete(default, content))),
                    );
                }
                json.into()
            }
            _ => value.to_json(),
        }
    }

    /// Whether it is the game's rules, or has them at any depth.
    pub(super) fn holds_rules(&self) -> bool {
        match &self.form {
            Form::List { item, .. } => item.holds_rules(),
            Form::Map(map) => map.fields.values().chain(&map.others).any(Self::holds_rules),
            form => matches!(form, Form::Rules),
        }
    }
}

impl Form {
    fn of(schema: &Json) -> Self {
        let has = |keyword: &str| schema.get(keyword).is_some();
        let only_text = || schema["enum"].as_array().is_some_and(|choices| choices.iter().all(Json::is_string));
        match (schema["x-form"].as_str(), schema["x-ref"].as_str(), schema["type"].as_str()) {
            (Some("attachments"), ..) => Self::Attachments,
            (Some("schema"), ..) => Self::Schema,
            (Some("rules"), ..) => Self::Rules,
            (Some("any" | "patch"), ..) => Self::Any,
            (_, Some(kind), _) => Self::Reference(kind.into()),
            _ if schema["x-file"] == true => Self::File,
            (.., Some("boolean")) => Self::Bool,
            (.., Some("integer")) => Self::Number { is_whole: true },
            (.., Some("number")) => Self::Number { is_whole: false },
            (.., Some("string")) => Self::Text,
            (.., None) if only_text() => Self::Text,
            (.., Some("array")) => Self::List {
                item: Box::new(if has("prefixItems") { Shape::default() } else { Shape::of(&schema["items"]) }),
                drops_deleted: schema["x-drops-deleted"] == true,
            },
            _ if has("x-words") && has("properties") => Self::Map(Box::new(MapShape::of(schema))),
            (.., Some("object")) => Self::Map(Box::new(MapShape::of(schema))),
            _ if !has("type") && has("properties") => Self::Map(Box::new(MapShape::of(schema))),
            _ => Self::Any,
        }
    }

    /// For "must be ...".
    pub fn describe(&self, content: &Content) -> String {
        match self {
            Self::Any => "a value".into(),
            Self::Bool => "`true` or `false`".into(),
            Self::Number { is_whole: true } => "a whole number".into(),
            Self::Number { is_whole: false } => "a number".into(),
            Self::Text => "text".into(),
            Self::Reference(kind) => {
                format!("the id of one of the {}", content.kind(kind).map_or(kind, |kind| &kind.name))
            }
            Self::File => "the path of a file".into(),
            Self::List { .. } => "a list".into(),
            Self::Map(_) | Self::Attachments | Self::Schema | Self::Rules => "a map".into(),
        }
    }
}

impl MapShape {
    /// A schema that lists its properties takes no others unless it says so: nothing is ignored.
    fn of(schema: &Json) -> Self {
        let properties = schema["properties"].as_object();
        let is_composed = ["patternProperties", "allOf", "anyOf", "oneOf", "if", "dependentSchemas"]
            .iter()
            .any(|keyword| schema.get(keyword).is_some())
            || schema.get("unevaluatedProperties").is_some_and(|others| others != false);
        let others = match schema.get("additionalProperties") {
            _ if is_composed => Some(Shape::default()),
            Some(Json::Bool(false)) => None,
            Some(others) => Some(Shape::of(others)),
            None => properties.is_none().then(Shape::default),
        };
        let keys = match schema["propertyNames"]["x-ref"].as_str() {
            Some(kind) => Keys::References(kind.into()),
            None if schema["x-keys"] == "ids" => Keys::Ids,
            None => Keys::Any,
        };
        Self {
            fields: properties.into_iter().flatten().map(|(key, field)| (key.into(), Shape::of(field))).collect(),
            others,
            keys,
            either: schema.get("x-either").and_then(|either| Either::deserialize(either).ok()),
            saved: Saved::of(schema),
        }
    }
}
