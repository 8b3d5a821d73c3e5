//! What YAML says, apart from how it is laid out.

use serde_json::Value as Json;

use super::steps::StepKind;
use crate::pack::Name;
use crate::pack::yaml::{Body, Node};

/// A value to write, or one that was written.
#[derive(Clone, Debug, PartialEq)]
pub enum Tree {
    /// Null.
    Empty,
    /// What may be read as a number or a boolean. It is written as it is spelt.
    Plain(Name),
    /// It is given quotes if it needs them.
    Text(Name),
    /// With its `*`.
    Alias(Name),
    /// A list.
    List(Vec<Tree>),
    /// A map, in order.
    Map(Vec<(Name, Tree)>),
}

/// Whether any YAML reader could take these letters, unquoted, for something other than text.
pub(super) fn is_ambiguous(text: &str) -> bool {
    const WORDS: [&str; 11] = ["", "~", "null", "true", "false", "yes", "no", "on", "off", ".inf", ".nan"];
    let unsigned = text.trim_start_matches(['-', '+']);
    let is_number = unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.')
        && (unsigned.replace('_', "").parse::<f64>().is_ok()
            || ["0x", "0o", "0b"].iter().any(|base| unsigned.starts_with(base)));
    is_number || WORDS.iter().any(|word| unsigned.eq_ignore_ascii_case(word))
}

impl Tree {
    /// A scalar that was written without quotes.
    pub(super) fn unquoted(text: &str) -> Self {
        match text {
            "" | "~" | "null" | "Null" | "NULL" => Self::Empty,
            text if is_ambiguous(text) => Self::Plain(text.into()),
            text => Self::Text(text.into()),
        }
    }

    /// Whole numbers are written without a point.
    pub fn of_json(json: &Json) -> Self {
        match json {
            Json::Null => Self::Empty,
            Json::Bool(boolean) => Self::Plain(boolean.to_string().into()),
            Json::Number(number) => {
                Self::Plain(number.as_f64().map_or_else(|| number.to_string(), |number| number.to_string()).into())
            }
            Json::String(text) => Self::Text(text.into()),
            Json::Array(items) => Self::List(items.iter().map(Self::of_json).collect()),
            Json::Object(fields) => {
                Self::Map(fields.iter().map(|(key, value)| (key.into(), Self::of_json(value))).collect())
            }
        }
    }

    /// What was read, with its aliases written out.
    pub fn of_node(node: &Node) -> Self {
        match &node.body {
            Body::Empty => Self::Empty,
            Body::Plain(text) => Self::unquoted(text),
            Body::Quoted(text) => Self::Text(text.clone()),
            Body::List(items) => Self::List(items.iter().map(Self::of_node).collect()),
            Body::Map(pairs) => {
                Self::Map(pairs.iter().map(|pair| (pair.key.clone(), Self::of_node(&pair.value))).collect())
            }
        }
    }

    /// A map of one key.
    pub fn pair(key: &str, value: Self) -> Self {
        Self::Map(vec![(key.into(), value)])
    }

    /// Gives a map's key a value, or takes the key out. Anything else becomes a map first.
    pub fn put(&mut self, key: &str, value: Option<Self>) {
        let mut pairs = if let Self::Map(pairs) = self { std::mem::take(pairs) } else { Vec::new() };
        let place = pairs.iter().position(|(other, _)| other == key).map_or(pairs.len()..pairs.len(), |at| at..at + 1);
        pairs.splice(place, value.map(|value| (key.into(), value)));
        *self = Self::Map(pairs);
    }

    /// The maps that lead by `keys` to this.
    pub(super) fn under(&self, keys: &[Name]) -> Self {
        keys.iter().rev().fold(self.clone(), |inner, key| Self::pair(key, inner))
    }

    pub(super) fn is_collection(&self) -> bool {
        matches!(self, Self::List(_) | Self::Map(_))
    }

    pub(super) fn at_mut(&mut self, address: &[usize]) -> Option<&mut Self> {
        address.iter().try_fold(self, |tree, &place| match tree {
            Self::List(items) => items.get_mut(place),
            Self::Map(pairs) => pairs.get_mut(place).map(|(_, value)| value),
            _ => None,
        })
    }

    /// Does what a step means.
    pub(super) fn take(&mut self, act: &StepKind) -> Option<()> {
        fn among<T>(children: &mut Vec<T>, act: &StepKind, new: impl FnOnce(&Name, &Tree) -> T) -> Option<()> {
            match *act {
                StepKind::Insert(place, ref key, ref value) if place <= children.len() => {
                    children.insert(place, new(key, value))
                }
                StepKind::Remove(place) if place < children.len() => drop(children.remove(place)),
                StepKind::Move(from, to) if from.max(to) < children.len() => {
                    let moved = children.remove(from);
                    children.insert(to, moved);
                }
                _ => return None,
            }
            Some(())
        }
        match (self, act) {
            (_, StepKind::Unfold) => {}
            (tree, StepKind::Replace(value)) => *tree = value.clone(),
            (Self::Map(pairs), StepKind::Rename(place, key)) => pairs.get_mut(*place)?.0 = key.clone(),
            (Self::Map(pairs), act) => among(pairs, act, |key, value| (key.clone(), value.clone()))?,
            (Self::List(items), act) => among(items, act, |_, value| value.clone())?,
            _ => return None,
        }
        Some(())
    }
}
