//! How a Rust type becomes a kind: its doc comments, ranges and references make its schema.

use std::any::TypeId;
use std::borrow::Cow;
use std::marker::PhantomData;
use std::sync::Arc;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, json};

use super::passes::Parsed;
use super::{Json, SPECIALS};
use crate::pack::{Name, Ordered};

/// The size of a number in a built-in kind that states no range, so that rules cannot overflow.
pub const LARGEST: i32 = 1_000_000;

/// The Rust form of one entry of a kind.
pub trait Definition: JsonSchema + DeserializeOwned + Send + Sync + 'static {
    /// The section's name.
    const KIND: &'static str;
    /// What one entry is called.
    const NOUN: &'static str;
    /// A reference field, whose entry supplies the fields that this one does not set.
    const BASE: Option<&'static str> = None;
}

type Parse = fn(&Json) -> serde_json::Result<Parsed>;

/// A built-in kind, as an engine registers it.
#[derive(Clone, Copy)]
pub struct KindSpec {
    pub name: &'static str,
    pub noun: &'static str,
    pub(super) base: Option<&'static str>,
    pub(super) parse: Parse,
    /// The type that `parse` gives.
    pub(super) form: TypeId,
    own_schema: fn() -> Json,
}

impl KindSpec {
    pub fn of<T: Definition>() -> Self {
        let parse: Parse = |json| Ok(Arc::new(T::deserialize(json)?));
        Self { name: T::KIND, noun: T::NOUN, base: T::BASE, parse, form: TypeId::of::<T>(), own_schema: schema_of::<T> }
    }

    /// For a kind whose schema differs from engine to engine.
    pub fn with_schema(self, own_schema: fn() -> Json) -> Self {
        Self { own_schema, ..self }
    }

    pub fn base(&self) -> Option<&'static str> {
        self.base
    }

    /// The schema of one entry after merging.
    pub fn schema(&self) -> Json {
        let mut schema = (self.own_schema)();
        if self.name != super::RULES {
            add_common_fields(&mut schema, self.name);
        }
        schema
    }
}

/// The fields that an entry of any kind may have, before its own.
pub(super) fn add_common_fields(schema: &mut Json, kind: &str) {
    let Json::Object(mut fields) = json!({
        "name": {"type": "string", "description": "The name that players see. Without one, the id is shown in words."},
        "description": {"type": "string", "description": "What it is, in a sentence or two."},
        "tags": {"type": "array", "items": {"type": "string"}, "default": [], "description": "Labels for `$where` and scripts to look for."},
        "extends": {"type": "string", "x-ref": kind, "description": "The entry that this one starts as a copy of."},
        "abstract": {"type": "boolean", "default": false, "description": "A template: others extend it, and nothing uses it directly."},
    }) else {
        return;
    };
    if let Some(schema) = schema.as_object_mut() {
        fields.extend(schema.get("properties").and_then(Json::as_object).cloned().unwrap_or_default());
        schema.insert("properties".into(), fields.into());
    }
}

/// The schema of a Rust type, in the plain form that merging and messages need.
pub fn schema_of<T: JsonSchema>() -> Json {
    let settings = SchemaSettings::draft2020_12().with(|settings| {
        settings.inline_subschemas = true;
        settings.meta_schema = None;
    });
    let mut schema = settings.into_generator().into_root_schema_for::<T>().to_value();
    simplify(&mut schema);
    schema
}

/// An absent value is left out rather than null, a choice is an `enum`, and structs are closed.
fn simplify(schema: &mut Json) {
    let Some(schema) = schema.as_object_mut() else { return };
    if let Some(Json::Array(branches)) = schema.shift_remove("anyOf") {
        let present = branches.into_iter().find(|branch| branch["type"] != "null");
        for (keyword, value) in present.as_ref().and_then(Json::as_object).into_iter().flatten() {
            schema.entry(keyword).or_insert(value.clone());
        }
    }
    if let Some(Json::Array(choices)) = schema.shift_remove("oneOf") {
        let text = |json: &Json| json.as_str().unwrap_or("").to_owned();
        let meanings =
            choices.iter().map(|choice| format!(" `{}`: {}", text(&choice["const"]), text(&choice["description"])));
        let description = schema.get("description").map(text).unwrap_or_default() + &meanings.collect::<String>();
        schema.insert("description".into(), description.trim().into());
        schema.insert("type".into(), "string".into());
        schema.insert("enum".into(), choices.iter().map(|choice| choice["const"].clone()).collect());
    }
    let defaulted: Vec<&String> = schema
        .get("properties")
        .and_then(Json::as_object)
        .into_iter()
        .flatten()
        .filter(|(_, field)| field["x-form"] == "rules")
        .map(|(name, _)| name)
        .collect();
    let defaulted: Vec<Json> = defaulted.into_iter().map(|name| name.as_str().into()).collect();
    if let Some(Json::Array(required)) = schema.get_mut("required") {
        required.retain(|name| !defaulted.contains(name));
    }
    if let Some(Json::Array(types)) = schema.get_mut("type") {
        types.retain(|name| name != "null");
        if let [only] = &types[..] {
            schema["type"] = only.clone();
        }
    }
    schema.retain(|keyword, value| !matches!(keyword.as_str(), "format" | "title") && !value.is_null());
    if let Some(Json::String(description)) = schema.get_mut("description") {
        *description = description.replace('\n', " ");
    }
    match schema.get("type").and_then(Json::as_str) {
        Some("integer" | "number") => {
            schema.entry("minimum").or_insert((-LARGEST).into());
            schema.entry("maximum").or_insert(LARGEST.into());
        }
        Some("object") if schema.contains_key("properties") => {
            schema.entry("additionalProperties").or_insert(false.into());
        }
        Some("object") => {
            schema.entry("x-keys").or_insert("ids".into());
        }
        _ => {}
    }
    for (keyword, value) in schema {
        match keyword.as_str() {
            "items" | "additionalProperties" => simplify(value),
            "properties" => value.as_object_mut().into_iter().flat_map(Map::values_mut).for_each(simplify),
            _ => {}
        }
    }
}

/// Gives a type a schema written by hand.
macro_rules! inline_schema {
    ($type:ty $(where $parameter:ident)?, $schema:tt) => {
        impl$(<$parameter: Definition>)? JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    };
}

/// The qualified id of an entry of the kind `T`. Merging has checked that there is one.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ref<T>(Name, #[serde(skip)] PhantomData<fn() -> T>);

inline_schema!(Ref<T> where T, {"type": "string", "x-ref": T::KIND});

impl<T> std::ops::Deref for Ref<T> {
    type Target = Name;
    fn deref(&self) -> &Name {
        &self.0
    }
}

impl<T> Clone for Ref<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

/// `pack:path` of a file. Merging has checked that there is one.
#[derive(Deserialize)]
pub struct FilePath(pub Name);

inline_schema!(FilePath, {"type": "string", "x-file": true});

/// A field that names a picture. [`super::Entry::art`] reads it, for an entry of any kind.
#[derive(Clone, Serialize, Deserialize)]
pub struct Art(Name);

impl Art {
    /// `pack:path`.
    pub fn path(&self) -> &str {
        &self.0
    }
}

inline_schema!(Art, {"type": "string", "x-file": true, "pattern": "\\.(png|svg|PNG|SVG)$"});

/// A field that names a sound.
#[derive(Clone, Serialize, Deserialize)]
pub struct Sound(Name);

impl Sound {
    /// `pack:path`.
    pub fn path(&self) -> &str {
        &self.0
    }
}

inline_schema!(Sound, {"type": "string", "x-file": true, "pattern": "\\.(wav|ogg|WAV|OGG)$"});

/// A special's parameters, each a JSON Schema.
#[derive(Default, Serialize, Deserialize)]
pub struct Params(pub Map<String, Json>);

inline_schema!(Params, {"type": "object", "additionalProperties": {"type": "object", "x-form": "schema"}});

/// The game's `rules`, with a scenario's changes on top.
#[derive(Deserialize)]
pub struct ScenarioRules<T>(pub T);

inline_schema!(ScenarioRules<T> where T, {"type": "object", "x-form": "rules"});

/// The specials attached to something, each with all its parameters.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Attachments(Ordered<Map<String, Json>>);

inline_schema!(Attachments, {"type": "object", "x-form": "attachments", "propertyNames": {"x-ref": SPECIALS}});

impl Attachments {
    /// Each attachment's key, the id of its special, and its parameters.
    pub fn iter(&self) -> impl Iterator<Item = (&Name, &str, &Map<String, Json>)> {
        self.0.iter().map(|(key, params)| (key, params.get("special").and_then(Json::as_str).unwrap_or(key), params))
    }
}
