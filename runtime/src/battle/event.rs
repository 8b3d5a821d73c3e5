//! What happened, kept as a template and its values until someone reads it.

use serde::{Deserialize, Serialize};

use super::{Datum, Thing};
use crate::content::Json;
use crate::pack::Name;

/// What an event is about, for filtering a log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Topic {
    /// The opening and the result.
    Battle,
    /// A turn begins.
    Turn,
    /// A round begins.
    Round,
    /// Moves, and orders that were trimmed.
    Movement,
    /// Shots and missiles.
    Fire,
    /// What hits did.
    Damage,
    /// Told by a special.
    Special,
}

/// One thing that happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// What happened, such as `shot` or `hit`. For a special's line, `log`.
    pub kind: String,
    /// What it is about.
    pub topic: Topic,
    /// In a sentence.
    pub text: String,
    /// Its figures by name. Pieces are given by id, and places as two numbers.
    #[serde(default, skip_serializing_if = "serde_json::Map::is_empty")]
    pub data: serde_json::Map<String, Json>,
    /// The sides that do not know of it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hidden_from: Vec<usize>,
}

/// An event that has not been worded yet.
#[derive(Clone, Debug)]
pub struct Told {
    pub kind: &'static str,
    pub topic: Topic,
    /// `{name}` stands for the value of that name.
    pub template: Name,
    pub values: Vec<(Name, Datum)>,
    pub hidden_from: Vec<usize>,
}

impl Told {
    /// `name` and `id` say what a thing is called in a sentence and in data.
    pub fn word(&self, name: &dyn Fn(Thing) -> String, id: &dyn Fn(Thing) -> String) -> Event {
        let mut text = String::new();
        for (plain, placeholder) in crate::locale::parts(&self.template) {
            text.push_str(plain);
            let value = self.values.iter().find(|(key, _)| Some(key.as_str()) == placeholder);
            text.extend(value.map(|(_, value)| value.to_words(name)));
        }
        let data = self.values.iter().map(|(key, value)| (crate::script::yaml_name(key), value.to_json(id))).collect();
        Event { kind: self.kind.into(), topic: self.topic, text, data, hidden_from: self.hidden_from.clone() }
    }
}

/// The events since they were last read.
#[derive(Clone, Default)]
pub struct Journal {
    /// When false, nothing is kept.
    pub is_read: bool,
    pub told: Vec<Told>,
    /// Kept for a study.
    pub ledger: Option<Box<super::Ledger>>,
    /// While an event's figures are being worked out, their terms.
    pub(super) working: Option<super::working::Working>,
}

impl Journal {
    /// Whether the terms of a figure are being noted.
    pub fn is_explaining(&self) -> bool {
        self.working.is_some()
    }
}

/// Adds to the story, unless nobody reads it: `tell!(battle, Topic, "kind", "{a} text", a = value)`.
macro_rules! tell {
    ($battle:expr, $topic:ident, $kind:literal, $template:expr $(, $name:ident = $value:expr)* $(,)?) => {
        if $battle.journal.is_read {
            let values = vec![$(($crate::pack::Name::new_static(stringify!($name)), $crate::battle::Datum::from($value))),*];
            let template = $crate::pack::Name::new_static($template);
            let told = $crate::battle::Told { kind: $kind, topic: $crate::battle::Topic::$topic, template, values, hidden_from: Vec::new() };
            $crate::battle::Fight::log($battle, told);
        }
    };
}
pub(crate) use tell;
