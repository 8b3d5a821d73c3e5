//! What happened, kept as a template and its values until someone reads it.

use std::cell::Cell;

use content::limits::{MB, STORY_BYTES};
use content::pack::Name;
use content::text;
use content::text::{Message, PROGRAM, SCRIPTS, parts};
use content::{Json, Text};
use serde::{Deserialize, Serialize};

use super::{Datum, SideId, Thing};

/// The texts and values in the events of one step. A message takes far more memory than its words, so later events
/// keep only those.
const MOST_TEXTS: usize = 200_000;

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
#[serde(rename_all = "kebab-case")]
pub struct Event {
    /// What happened, such as `shot` or `hit`. For a special's line, `log`.
    pub kind: String,
    /// What it is about.
    pub topic: Topic,
    /// In a sentence.
    pub text: Text,
    /// Its figures by name. Pieces are given by id, and places as two numbers.
    #[serde(default, skip_serializing_if = "serde_json::Map::is_empty")]
    pub data: serde_json::Map<String, Json>,
    /// The sides that do not know of it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hidden_from: Vec<usize>,
}

/// An event that has not been worded yet.
#[derive(Clone, Debug)]
pub struct RawEvent {
    pub kind: &'static str,
    pub topic: Topic,
    /// `{name}` stands for the value of that name.
    pub template: Name,
    /// The `pack:path` of the script that told it, unless the engine did.
    pub script: Option<Name>,
    pub values: Vec<(Name, Datum)>,
    pub hidden_from: Vec<SideId>,
}

/// The bytes that are left for words. A template can name a long text many times over, so words are counted as they
/// are made.
pub struct TextBudget(Cell<usize>);

impl TextBudget {
    pub fn of(bytes: usize) -> Self {
        Self(Cell::new(bytes))
    }

    fn is_full(&self) -> bool {
        self.0.get() == 0
    }

    /// As much of the words as fits.
    fn fit<'a>(&self, words: &'a str) -> &'a str {
        &words[..words.floor_char_boundary(self.0.replace(self.0.get().saturating_sub(words.len())))]
    }

    /// Nothing, once there is no room.
    fn if_room<T: AsRef<str> + Default>(&self, words: impl FnOnce() -> T) -> T {
        let words = if self.is_full() { T::default() } else { words() };
        self.fit(words.as_ref());
        words
    }

    /// A line with the values that it names. `name` says what a thing is called.
    pub fn fill<'a>(
        &self,
        line: &Text,
        value_of: impl Fn(&str) -> Option<&'a Datum>,
        name: &dyn Fn(Thing) -> Text,
    ) -> Text {
        let (mut words, mut values) = (String::new(), Vec::<(Name, Text)>::new());
        for (plain, key) in parts(line) {
            words += self.fit(plain);
            let Some(key) = key.filter(|_| !self.is_full()) else { continue };
            let place = values.iter().position(|(known, _)| key == known).unwrap_or(values.len());
            if place == values.len() {
                let names = Self(self.0.clone());
                let name = |thing| names.if_room(|| name(thing));
                values.push((key.into(), value_of(key).map(|value| value.to_text(line, &name)).unwrap_or_default()));
            }
            words += self.fit(&values[place].1);
        }
        // Its message would tell what was cut off.
        let message = line.message().filter(|_| !self.is_full());
        Text::new(words, message.map(|message| Message { values, ..message.clone() }))
    }
}

impl RawEvent {
    fn word(self, room: &TextBudget, name: &dyn Fn(Thing) -> Text, id: &dyn Fn(Thing) -> String) -> Event {
        let value_of = |wanted: &str| self.values.iter().find(|(key, _)| key == wanted).map(|(_, value)| value);
        let (context, author) = self.script.as_deref().map_or(("", PROGRAM), |script| (SCRIPTS, script));
        let text = room.fill(&Text::of(context, author, &self.template), value_of, name);
        let id = |thing| room.if_room(|| id(thing));
        let data = self.values.iter().map(|(key, value)| (crate::script::yaml_name(key), value.to_json(&id))).collect();
        let hidden_from = self.hidden_from.into_iter().map(usize::from).collect();
        Event { kind: self.kind.into(), topic: self.topic, text, data, hidden_from }
    }
}

/// Events that have been taken from a journal.
pub struct Unworded {
    events: Vec<RawEvent>,
    is_cut: bool,
}

impl Unworded {
    /// `name` and `id` say what a thing is called in a sentence and in data.
    pub fn word(self, name: &dyn Fn(Thing) -> Text, id: &dyn Fn(Thing) -> String) -> Vec<Event> {
        let room = TextBudget::of(STORY_BYTES);
        let fitting = self.events.into_iter().take_while(|_| !room.is_full());
        let mut kept = 0;
        let word = |event: RawEvent| {
            let event = event.word(&room, name, id);
            kept += event.text.size();
            if kept <= MOST_TEXTS { event } else { Event { text: Text::verbatim(event.text), ..event } }
        };
        let mut events: Vec<Event> = fitting.map(word).collect();
        if self.is_cut || room.is_full() {
            let text = text!(
                "The rest of this step is not told: it is over the limit of {count} MB.",
                count = STORY_BYTES / MB
            );
            let (data, hidden_from) = Default::default();
            events.push(Event { kind: "limit".into(), topic: Topic::Battle, text, data, hidden_from });
        }
        events
    }
}

/// The events since they were last read.
#[derive(Clone, Default)]
pub struct Journal {
    /// When false, nothing is kept.
    pub is_read: bool,
    pub events: Vec<RawEvent>,
    /// About how much memory `told` takes.
    bytes: usize,
    /// Kept for a study.
    pub ledger: Option<Box<super::DamageLedger>>,
    pub records: super::sentences::Records,
    /// While an event's figures are being worked out, their terms.
    pub(super) working: Option<super::working::Working>,
}

impl Journal {
    /// Past the limit the battle goes on as it does when nobody reads, so it is the same battle.
    pub fn keep(&mut self, event: RawEvent) {
        let values: usize = event.values.iter().map(|(key, value)| key.len() + value.size() * size_of::<Datum>()).sum();
        self.bytes += size_of::<Event>() + size_of::<RawEvent>() + event.template.len() + values;
        self.is_read &= self.bytes <= STORY_BYTES;
        self.events.push(event);
    }

    pub fn take(&mut self) -> Unworded {
        let is_cut = std::mem::take(&mut self.bytes) > STORY_BYTES;
        self.is_read |= is_cut;
        Unworded { events: std::mem::take(&mut self.events), is_cut }
    }

    /// Whether the terms of a figure are being noted.
    pub fn is_explaining(&self) -> bool {
        self.working.is_some()
    }
}

/// Adds to the story, unless nobody reads it: `tell!(battle, Topic, "kind", "{a} text", a = value)`.
#[macro_export]
macro_rules! tell {
    ($battle:expr, $topic:ident, $kind:literal, $template:expr $(, $name:ident = $value:expr)* $(,)?) => {
        if $battle.journal.is_read {
            let values = vec![$((::content::pack::Name::new_static(stringify!($name)), $crate::Datum::from($value))),*];
            let template = ::content::pack::Name::new_static($template);
            let event = $crate::RawEvent { kind: $kind, topic: $crate::Topic::$topic, template, script: None, values, hidden_from: Vec::new() };
            $crate::EngineBattle::log($battle, event);
        }
    };
}
