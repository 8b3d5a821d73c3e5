//! One spot of a schema, for those who show or write values there.

use super::schema::Schema;
use super::shape::{ANY, Form, Keys, Shape};
use super::value::Value;
use super::{Content, Json, Kind, RULES, SPECIALS};

/// A schema, together with what merging makes of it.
#[derive(Clone, Copy)]
pub struct Outline<'a> {
    pub schema: &'a Json,
    pub shape: &'a Shape,
}

impl Kind {
    pub fn outline(&self) -> Outline<'_> {
        Outline::of(&self.schema)
    }
}

impl<'a> Outline<'a> {
    pub const ANY: Outline<'static> = Outline { schema: &Json::Null, shape: &ANY };

    fn of(schema: &'a Schema) -> Self {
        Self { schema: &schema.json, shape: &schema.shape }
    }

    /// The game's rules in the place of a scenario's.
    pub fn actual(self, content: &'a Content) -> Self {
        content.kind(RULES).filter(|_| matches!(self.shape.form, Form::Rules)).map_or(self, Kind::outline)
    }

    /// What is under `key`, where `inner` is the value there. `None` if there is no such field.
    pub fn child(self, key: &str, inner: Option<&Value>, content: &'a Content) -> Option<Self> {
        let Self { schema, shape } = self.actual(content);
        if matches!(shape.form, Form::Attachments) {
            return Some(content.params_of(key, inner).map_or(Outline::ANY, Self::of));
        }
        let inner_schema = match key.parse::<usize>() {
            Ok(place) if schema["type"] == "array" => schema["prefixItems"].get(place).unwrap_or(&schema["items"]),
            _ => schema["properties"].get(key).unwrap_or(&schema["additionalProperties"]),
        };
        Some(Self { schema: inner_schema, shape: shape.child(key, inner, content)? })
    }

    /// What is under `key` of `value`: its outline, and its value or else its default.
    pub fn step(self, value: Option<&'a Value>, key: &str, content: &'a Content) -> Option<(Self, Option<&'a Value>)> {
        let inner = value.and_then(|value| value.get(key));
        let child = self.child(key, inner, content)?;
        Some((child, inner.or_else(|| child.shape.default_value(content).filter(|_| self.declares(key, content)))))
    }

    /// The fields that the schema names, as against keys of the user's choosing.
    pub fn fields(self, content: &'a Content) -> impl Iterator<Item = &'a str> {
        self.actual(content).schema["properties"].as_object().into_iter().flatten().map(|(key, _)| key.as_str())
    }

    pub fn declares(self, key: &str, content: &'a Content) -> bool {
        self.actual(content).schema["properties"].get(key).is_some()
    }

    pub fn required(self) -> impl Iterator<Item = &'a str> {
        self.schema["required"].as_array().into_iter().flatten().filter_map(Json::as_str)
    }

    /// The kind that a map's keys refer to.
    pub fn key_kind(self) -> Option<&'a str> {
        self.shape.key_kind()
    }

    /// Whether a map's keys must be kebab-case.
    pub fn has_id_keys(self) -> bool {
        match &self.shape.form {
            Form::Map(map) => matches!(map.keys, Keys::Ids),
            form => matches!(form, Form::Attachments),
        }
    }

    /// The kind that the value refers to.
    pub fn referred_kind(self) -> Option<&'a str> {
        if let Form::Reference(kind) = &self.shape.form { Some(kind) } else { None }
    }
}

impl Shape {
    pub(super) fn key_kind(&self) -> Option<&str> {
        match &self.form {
            Form::Attachments => Some(SPECIALS),
            Form::Map(map) if let Keys::References(kind) = &map.keys => Some(kind),
            _ => None,
        }
    }
}
