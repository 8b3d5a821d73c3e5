//! A merged value, which knows who wrote each part. Parts that nobody changed are shared.

use std::sync::Arc;

use super::Json;
use super::steps::Turn;
use crate::diagnostic::Span;
use crate::number::Fixed;
use crate::pack::{Name, Ordered};

#[derive(Clone, Debug, Default)]
pub struct Value {
    pub data: Data,
    pub origin: Origin,
}

#[derive(Clone, Debug, Default)]
pub enum Data {
    #[default]
    Null,
    Bool(bool),
    Number(Fixed),
    Text(Name),
    List(Arc<Vec<Value>>),
    Map(Arc<ValueMap>),
}

#[derive(Clone, Debug, Default)]
pub struct ValueMap {
    pub fields: Ordered<Value>,
    /// Fields whose absence follows from a mistake already reported. [`ValueMap::ANY`] excuses all.
    pub excused: Vec<Name>,
}

impl ValueMap {
    pub const ANY: Name = Name::new_static("*");

    pub fn excuses(&self, field: &str) -> bool {
        self.excused.iter().any(|excused| excused == field || *excused == Self::ANY)
    }
}

/// Who last wrote a value. For a map, who made it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Origin {
    /// Past the last file for a default.
    pub file: u32,
    pub span: Span,
    pub key: Span,
    /// The serial of the entry being merged at the time.
    pub author: u32,
    /// The serial of the entry that last set the value outright, as against adjusting it.
    pub owner: u32,
    /// When that was. The first turn of all if it has only been adjusted, from a default or from a base's value.
    pub set_in: Turn,
    pub is_patch: bool,
}

impl Origin {
    /// That of a value which is worked out from `old`, and keeps its owner.
    pub(super) fn adjusting(self, old: Option<&Value>) -> Self {
        let (owner, set_in) = old.map_or((self.owner, Turn::default()), |old| (old.origin.owner, old.origin.set_in));
        Self { owner, set_in, ..self }
    }
}

impl Default for Origin {
    fn default() -> Self {
        Self {
            file: u32::MAX,
            span: Span::default(),
            key: Span::default(),
            author: u32::MAX,
            owner: u32::MAX,
            set_in: Turn::default(),
            is_patch: false,
        }
    }
}

impl Value {
    /// A default, which nobody wrote.
    pub fn from_json(json: &Json) -> Self {
        let data = match json {
            Json::Null => Data::Null,
            Json::Bool(boolean) => Data::Bool(*boolean),
            Json::Number(number) => number.as_f64().and_then(Fixed::from_f64).map_or(Data::Null, Data::Number),
            Json::String(text) => Data::Text(text.into()),
            Json::Array(items) => Data::List(Arc::new(items.iter().map(Self::from_json).collect())),
            Json::Object(fields) => {
                let fields = fields.iter().map(|(key, value)| (key.into(), Self::from_json(value))).collect();
                Data::Map(Arc::new(ValueMap { fields, excused: Vec::new() }))
            }
        };
        Self { data, origin: Origin::default() }
    }

    pub fn to_json(&self) -> Json {
        match &self.data {
            Data::Null => Json::Null,
            Data::Bool(boolean) => (*boolean).into(),
            Data::Number(number) => number.to_json(),
            Data::Text(text) => text.as_str().into(),
            Data::List(items) => items.iter().map(Self::to_json).collect(),
            Data::Map(table) => table.fields.iter().map(|(key, value)| (key.to_string(), value.to_json())).collect(),
        }
    }

    pub fn text(&self) -> Option<&Name> {
        if let Data::Text(text) = &self.data { Some(text) } else { None }
    }

    pub fn number(&self) -> Option<Fixed> {
        if let Data::Number(number) = self.data { Some(number) } else { None }
    }

    pub fn is_true(&self) -> bool {
        matches!(self.data, Data::Bool(true))
    }

    pub fn items(&self) -> &[Value] {
        if let Data::List(items) = &self.data { items } else { &[] }
    }

    pub fn table(&self) -> Option<&ValueMap> {
        if let Data::Map(table) = &self.data { Some(table) } else { None }
    }

    /// Makes it a map of its own, which is what it becomes if it was anything else.
    pub fn table_mut(&mut self) -> &mut ValueMap {
        match self.data {
            Data::Map(ref mut table) => Arc::make_mut(table),
            _ => {
                self.data = Data::Map(Arc::default());
                self.table_mut()
            }
        }
    }

    pub fn fields(&self) -> impl Iterator<Item = (&Name, &Value)> {
        self.table().into_iter().flat_map(|table| &table.fields)
    }

    /// Whether it is a map with this key, or holds one at any depth.
    pub fn has_key_within(&self, name: &str) -> bool {
        self.fields().any(|(key, value)| key == name || value.has_key_within(name))
            || self.items().iter().any(|item| item.has_key_within(name))
    }

    /// A field of a map, or a place in a list.
    pub fn get(&self, key: &str) -> Option<&Value> {
        match &self.data {
            Data::Map(table) => table.fields.get(key),
            Data::List(items) => items.get(key.parse::<usize>().ok()?),
            _ => None,
        }
    }

    /// Follows `path` as far as it goes, and says how far that was.
    pub fn nearest<S: AsRef<str>>(&self, path: &[S]) -> (&Value, usize) {
        let mut found = self;
        for (depth, key) in path.iter().enumerate() {
            match found.get(key.as_ref()) {
                Some(inner) => found = inner,
                None => return (found, depth),
            }
        }
        (found, path.len())
    }

    /// Equal, with every map's keys in the same order.
    pub fn is_identical_to(&self, other: &Self) -> bool {
        match (&self.data, &other.data) {
            (Data::List(a), Data::List(b)) => {
                a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| a.is_identical_to(b))
            }
            (Data::Map(a), Data::Map(b)) => {
                a.fields.len() == b.fields.len()
                    && a.fields.iter().zip(&b.fields).all(|(a, b)| a.0 == b.0 && a.1.is_identical_to(b.1))
            }
            _ => self == other,
        }
    }

    /// Whether nothing has been written between the two.
    pub(super) fn is_untouched_since(&self, old: &Self) -> bool {
        match (&self.data, &old.data) {
            (Data::Map(a), Data::Map(b)) => {
                let mut pairs = a.fields.iter().zip(&b.fields);
                Arc::ptr_eq(a, b)
                    || (a.fields.len() == b.fields.len()
                        && pairs.all(|(a, b)| a.0 == b.0 && a.1.is_untouched_since(b.1)))
            }
            _ => self.origin == old.origin && self == old,
        }
    }

    /// As [`Self::at`], to change it.
    pub(super) fn at_mut(&mut self, path: &[String]) -> Option<&mut Value> {
        path.iter().try_fold(self, |value, key| match &mut value.data {
            Data::Map(table) => Arc::make_mut(table).fields.get_mut(key.as_str()),
            Data::List(items) => Arc::make_mut(items).get_mut(key.parse::<usize>().ok()?),
            _ => None,
        })
    }

    pub fn at<S: AsRef<str>>(&self, path: &[S]) -> Option<&Value> {
        Some(self.nearest(path)).filter(|(_, depth)| *depth == path.len()).map(|(value, _)| value)
    }
}

/// Equal whoever wrote them.
impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        match (&self.data, &other.data) {
            (Data::Null, Data::Null) => true,
            (Data::Bool(a), Data::Bool(b)) => a == b,
            (Data::Number(a), Data::Number(b)) => a == b,
            (Data::Text(a), Data::Text(b)) => a == b,
            (Data::List(a), Data::List(b)) => a == b,
            (Data::Map(a), Data::Map(b)) => a.fields == b.fields,
            _ => false,
        }
    }
}
