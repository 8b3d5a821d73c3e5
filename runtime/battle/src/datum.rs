//! Plain values, as they pass between a battle and its scripts and as specials keep them.

use content::number::Fixed;
use content::pack::Name;
use content::{Json, Text, text};
use serde::{Deserialize, Serialize};

use crate::board::{Cell, Hex};
use crate::script::{lua_name, yaml_name};
use crate::{PieceId, SideId};

/// Something in a battle, by its index, which never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Thing {
    Battle,
    Side(SideId),
    Piece(PieceId),
    Mount(PieceId, usize),
    /// In the board's own coordinates.
    Cell([i32; 2]),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Datum {
    #[default]
    Nil,
    Bool(bool),
    Number(Fixed),
    Text(Name),
    List(Vec<Datum>),
    /// Sorted by key.
    Map(Vec<(Datum, Datum)>),
    Thing(Thing),
    /// An entry of the content, by kind and id. Lua sees it as a read-only table.
    Entry(Box<(Name, Name)>),
    /// Words in an event that the engine tells. No script gives or keeps one.
    #[serde(skip)]
    Message(Text),
}

impl Datum {
    pub fn piece(index: PieceId) -> Self {
        Self::Thing(Thing::Piece(index))
    }

    pub fn entry(kind: &str, id: &Name) -> Self {
        Self::Entry(Box::new((kind.into(), id.clone())))
    }

    pub fn map<K: Into<Datum>>(pairs: impl IntoIterator<Item = (K, Datum)>) -> Self {
        let mut pairs: Vec<_> = pairs
            .into_iter()
            .map(|(key, value)| (key.into(), value))
            .filter(|(_, value)| *value != Self::Nil)
            .collect();
        pairs.sort();
        if pairs.is_empty() { Self::List(Vec::new()) } else { Self::Map(pairs) }
    }

    /// Keys are spelt as Lua spells them, unless they are qualified ids.
    pub fn from_json(json: &Json) -> Self {
        let key = |key: &String| Name::from(if key.contains(':') { key.clone() } else { lua_name(key) });
        match json {
            Json::Null => Self::Nil,
            Json::Bool(boolean) => Self::Bool(*boolean),
            Json::Number(number) => number.as_f64().and_then(Fixed::from_f64).into(),
            Json::String(text) => text.as_str().into(),
            Json::Array(items) => items.iter().map(Self::from_json).collect(),
            Json::Object(fields) => Self::map(fields.iter().map(|(name, value)| (key(name), Self::from_json(value)))),
        }
    }

    /// `name` says what a side, piece or mount is called.
    pub fn to_json(&self, name: &dyn Fn(Thing) -> String) -> Json {
        match self {
            Self::Nil => Json::Null,
            Self::Bool(boolean) => (*boolean).into(),
            Self::Number(number) => number.to_json(),
            Self::List(items) => items.iter().map(|item| item.to_json(name)).collect(),
            Self::Map(pairs) => pairs.iter().map(|(key, value)| (key.to_words(name), value.to_json(name))).collect(),
            Self::Thing(Thing::Cell(cell)) => (*cell).into(),
            Self::Text(_) | Self::Message(_) | Self::Thing(_) | Self::Entry(_) => self.to_words(name).into(),
        }
    }

    /// As if it had been written in YAML: keys have `-` for `_`, and an empty table is an empty map.
    pub fn to_input(&self, id: &dyn Fn(Thing) -> String) -> Json {
        match self {
            Self::List(items) if !items.is_empty() => items.iter().map(|item| item.to_input(id)).collect(),
            Self::List(_) | Self::Map(_) => {
                self.pairs().iter().map(|(key, value)| (yaml_name(&key.to_words(id)), value.to_input(id))).collect()
            }
            other => other.to_json(id),
        }
    }

    pub fn to_words(&self, name: &dyn Fn(Thing) -> String) -> String {
        match self {
            Self::Nil => "nothing".into(),
            Self::Bool(boolean) => boolean.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.to_string(),
            Self::Message(text) => text.to_string(),
            Self::List(items) => content::diagnostic::listed(items.iter().map(|item| item.to_words(name))),
            Self::Map(_) => self.to_json(name).to_string(),
            Self::Thing(thing) => name(*thing),
            Self::Entry(entry) => entry.1.to_string(),
        }
    }

    /// As a value of `line`, whose author is that of any string in it.
    pub fn to_text(&self, line: &Text, name: &dyn Fn(Thing) -> Text) -> Text {
        match self {
            Self::Nil => text!("nothing"),
            Self::Text(words) => line.beside(words),
            Self::Message(text) => text.clone(),
            Self::List(items) => Text::listed(items.iter().map(|item| item.to_text(line, name))),
            Self::Thing(thing) => name(*thing),
            _ => Text::verbatim(self.to_words(&|thing| name(thing).into())),
        }
    }

    /// For "but was given ...".
    pub fn describe(&self) -> &'static str {
        match self {
            Self::Nil => "nil",
            Self::Bool(_) => "true or false",
            Self::Number(_) => "a number",
            Self::Text(_) | Self::Message(_) => "a text",
            Self::List(_) | Self::Map(_) | Self::Entry(_) => "a table",
            Self::Thing(Thing::Battle) => "the battle",
            Self::Thing(Thing::Side(_)) => "a side",
            Self::Thing(Thing::Piece(_)) => "a piece",
            Self::Thing(Thing::Mount(..)) => "a mount",
            Self::Thing(Thing::Cell(_)) => "a place",
        }
    }

    /// Whether `other` may stand where this does. Anything may stand for nil.
    pub fn admits(&self, other: &Self) -> bool {
        *self == Self::Nil || self.describe() == other.describe()
    }

    pub fn number(&self) -> Option<Fixed> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn text(&self) -> Option<&Name> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn as_piece(&self) -> Option<PieceId> {
        if let Self::Thing(Thing::Piece(piece)) = self { Some(*piece) } else { None }
    }

    /// Whether it is such a thing, or holds one at any depth.
    pub fn holds(&self, is_meant: &impl Fn(Thing) -> bool) -> bool {
        match self {
            Self::Thing(thing) => is_meant(*thing),
            Self::List(items) => items.iter().any(|item| item.holds(is_meant)),
            Self::Map(pairs) => pairs.iter().any(|(_, value)| value.holds(is_meant)),
            _ => false,
        }
    }

    /// As Lua tests it.
    pub fn is_true(&self) -> bool {
        !matches!(self, Self::Nil | Self::Bool(false))
    }

    pub fn pairs(&self) -> &[(Datum, Datum)] {
        if let Self::Map(pairs) = self { pairs } else { &[] }
    }

    pub fn field(&self, name: &str) -> &Datum {
        self.pairs()
            .iter()
            .find(|(key, _)| key.text().is_some_and(|key| key == name))
            .map_or(&Self::Nil, |(_, value)| value)
    }

    /// How many values it holds, a long text counting as several.
    pub fn size(&self) -> usize {
        1 + match self {
            Self::Text(text) => text.len() / size_of::<Self>(),
            Self::Message(text) => text.len() / size_of::<Self>(),
            Self::List(items) => items.iter().map(Self::size).sum(),
            Self::Map(pairs) => pairs.iter().map(|(key, value)| key.size() + value.size()).sum(),
            _ => 0,
        }
    }

    /// Rewrites each text that it holds, keys too, for which `change` has another.
    pub fn map_texts<'a>(&mut self, change: &dyn Fn(&str) -> Option<&'a Name>) {
        match self {
            Self::Text(text) => change(text).into_iter().for_each(|new| text.clone_from(new)),
            Self::List(items) => items.iter_mut().for_each(|item| item.map_texts(change)),
            Self::Map(pairs) => {
                pairs.iter_mut().flat_map(|(key, value)| [key, value]).for_each(|datum| datum.map_texts(change));
                pairs.sort_by(|a, b| a.0.cmp(&b.0));
                pairs.dedup_by(|a, b| a.0 == b.0);
            }
            _ => {}
        }
    }

    /// Rewrites every thing that it holds. `None` gives nil.
    pub fn map_things(&mut self, change: &dyn Fn(Thing) -> Option<Thing>) {
        match self {
            Self::Thing(thing) => *self = change(*thing).into(),
            Self::List(items) => items.iter_mut().for_each(|item| item.map_things(change)),
            Self::Map(pairs) => pairs.iter_mut().for_each(|(_, value)| value.map_things(change)),
            _ => {}
        }
    }
}

macro_rules! datum_from {
    ($($type:ty => $convert:expr,)*) => {$(
        impl From<$type> for Datum {
            fn from(value: $type) -> Self {
                $convert(value)
            }
        }
    )*};
}

datum_from! {
    () => |()| Datum::Nil,
    bool => Datum::Bool,
    Fixed => Datum::Number,
    i32 => |n: i32| Datum::Number(n.into()),
    i64 => |n| Datum::Number(Fixed::whole(n)),
    usize => |n| Datum::Number(Fixed::whole(n as i64)),
    Name => Datum::Text,
    &Name => |text: &Name| Datum::Text(text.clone()),
    &str => |text: &str| Datum::Text(text.into()),
    String => |text: String| Datum::Text(text.into()),
    Text => Datum::Message,
    &Text => |text: &Text| Datum::Message(text.clone()),
    Thing => Datum::Thing,
    PieceId => Datum::piece,
    SideId => |side| Datum::Thing(Thing::Side(side)),
    Cell => |cell: Cell| Datum::Thing(Thing::Cell(cell.into())),
    Hex => |hex: Hex| Datum::Thing(Thing::Cell(hex.into())),
}

impl From<PieceId> for Thing {
    fn from(piece: PieceId) -> Self {
        Self::Piece(piece)
    }
}

impl From<SideId> for Thing {
    fn from(side: SideId) -> Self {
        Self::Side(side)
    }
}

impl<T: Into<Datum>> From<Option<T>> for Datum {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nil, Into::into)
    }
}

impl<T: Into<Datum>> FromIterator<T> for Datum {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
