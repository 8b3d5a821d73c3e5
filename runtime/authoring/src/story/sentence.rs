//! The parts of a sentence, and the making of them from a spot in an entry.

use std::ops::RangeInclusive;

use battle::sketching::fields;
use battle::story::Alternative;
use content::Json;
use content::pack::to_kebab;
use serde::Deserialize;

use super::StoryForm;
use crate::FieldId;
use crate::plan::seed::unused;

/// A new value for a spot in an entry.
#[derive(Clone, Debug, PartialEq)]
pub struct FieldEdit {
    /// The way to the spot. In a list, a place past the end adds to it.
    pub keys: Vec<String>,
    /// `None` removes what is there.
    pub value: Option<Json>,
}

/// One item of a menu.
#[derive(Clone, Debug)]
pub struct MenuItem {
    /// What to call it.
    pub label: String,
    /// A few more words.
    pub note: String,
    /// What choosing it does.
    pub changes: Vec<FieldEdit>,
}

type MenuItems<'a> = Box<dyn Fn(&str) -> Vec<MenuItem> + 'a>;

/// Words that can be swapped for others.
pub struct Menu<'a> {
    /// Tells it from every other blank of the entry.
    pub name: String,
    /// The words.
    pub shown: String,
    offers: MenuItems<'a>,
}

impl<'a> Menu<'a> {
    /// With more to offer.
    pub(super) fn and(self, more: impl Fn() -> Vec<MenuItem> + 'a) -> Self {
        let offers = self.offers;
        Self { offers: Box::new(move |typed| offers(typed).into_iter().chain(more()).collect()), ..self }
    }

    /// What it offers to a user who has typed this much, which may be a new name.
    pub fn offers(&self, typed: &str) -> Vec<MenuItem> {
        (self.offers)(typed)
    }
}

/// A number that need not be whole, and that is set with a slider.
pub struct Figure<'a> {
    /// The way to its spot.
    pub keys: Vec<String>,
    /// What it is now.
    pub value: f64,
    /// The least and the most that it may be.
    pub bounds: [Option<f64>; 2],
    /// Whether its slider stops between whole numbers.
    pub is_fine: bool,
    /// What is written before it, such as `+`.
    pub sign: &'static str,
    /// The names that can stand in its place.
    pub names: Option<Menu<'a>>,
}

/// A stretch of a sentence. Each `keys` leads to the spot that takes a new value.
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum SentencePart<'a> {
    /// Fixed words.
    Words(String),
    /// A choice.
    Menu(Menu<'a>),
    /// A whole number.
    Number { keys: Vec<String>, value: i64, range: RangeInclusive<i64> },
    /// An amount.
    Figure(Figure<'a>),
    /// Words to type. When they are rubbed out, their spot is emptied unless it `is_required`.
    Text { keys: Vec<String>, value: String, hint: String, is_required: bool, length: usize },
    /// A cell to point at on the map or, if it `is_list`, any number. Those within `reach` count too.
    Cells { keys: Vec<String>, cells: Vec<[i32; 2]>, reach: i32, is_list: bool },
}

impl SentencePart<'_> {
    /// The `length` of a text that is a word or two.
    pub const SHORT: usize = 12;
    /// Of one that is a line.
    pub const LINE: usize = 60;
    /// Of one that has several lines.
    pub const LONG: usize = 300;
}

impl From<&str> for SentencePart<'_> {
    fn from(words: &str) -> Self {
        Self::Words(words.to_owned())
    }
}

impl<'a> From<Menu<'a>> for SentencePart<'a> {
    fn from(menu: Menu<'a>) -> Self {
        Self::Menu(menu)
    }
}

/// One line of a paragraph.
pub struct Sentence<'a> {
    /// How far it is indented.
    pub depth: usize,
    /// In reading order.
    pub parts: Vec<SentencePart<'a>>,
    /// What else can be done to it: options to add, moving it, removing it.
    pub more: Option<Menu<'a>>,
}

impl<'a> Sentence<'a> {
    pub(super) fn new(depth: usize, parts: impl IntoIterator<Item = SentencePart<'a>>) -> Self {
        Self { depth, parts: parts.into_iter().collect(), more: None }
    }

    pub(super) fn with(self, at: &At<'a>, offers: impl Fn() -> Vec<MenuItem> + 'a) -> Self {
        Self { more: Some(at.child("more").menu("…", offers)), ..self }
    }
}

/// As it reads.
impl std::fmt::Display for Sentence<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let words = |part: &SentencePart<'_>| match part {
            SentencePart::Words(words) | SentencePart::Menu(Menu { shown: words, .. }) => words.clone(),
            SentencePart::Number { value, .. } => value.to_string(),
            SentencePart::Figure(Figure { sign, value, .. }) => format!("{sign}{value}"),
            SentencePart::Text { value, hint, .. } => if value.is_empty() { hint } else { value }.clone(),
            SentencePart::Cells { cells, .. } => {
                cells.iter().map(|cell| format!("{cell:?}")).collect::<Vec<_>>().join(" ")
            }
        };
        f.write_str(&self.parts.iter().map(words).collect::<Vec<_>>().join(" "))
    }
}

/// An objective, an event, or one side of a mission or a campaign.
pub struct Paragraph<'a> {
    /// What it is about.
    pub field: FieldId,
    /// Its heading.
    pub title: String,
    /// In reading order.
    pub sentences: Vec<Sentence<'a>>,
    /// What can be added to it.
    pub additions: Vec<Menu<'a>>,
    /// For one of a list, what renames it and what removes it.
    pub handling: Option<(Menu<'a>, FieldEdit)>,
}

pub fn offer(label: impl Into<String>, changes: impl IntoIterator<Item = FieldEdit>) -> MenuItem {
    MenuItem { label: label.into(), note: String::new(), changes: changes.into_iter().collect() }
}

impl MenuItem {
    pub(super) fn noted(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub(super) fn led_by(self, words: &str) -> Self {
        Self { label: format!("{words} {}", self.label), ..self }
    }

    /// With other changes, which are made first.
    pub(super) fn after(self, changes: impl IntoIterator<Item = FieldEdit>) -> Self {
        Self { changes: changes.into_iter().chain(self.changes).collect(), ..self }
    }
}

/// Something that a blank can name: its value, and what it is called.
pub type Named = (String, String);

/// A spot in a story, which need not have a value.
#[derive(Clone)]
pub struct At<'a> {
    pub story: &'a StoryForm,
    pub keys: Vec<String>,
}

impl<'a> At<'a> {
    pub fn child(&self, key: impl ToString) -> Self {
        Self { story: self.story, keys: self.keys.iter().cloned().chain([key.to_string()]).collect() }
    }

    pub fn parent(&self) -> Self {
        Self { story: self.story, keys: self.keys.split_last().map(|(_, above)| above.to_vec()).unwrap_or_default() }
    }

    pub fn key(&self) -> &str {
        self.keys.last().map_or("", String::as_str)
    }

    /// Null if there is none.
    pub fn value(&self) -> &'a Json {
        self.keys.iter().fold(&self.story.value, |value, key| match key.parse::<usize>() {
            Ok(place) if value.is_array() => &value[place],
            _ => &value[key],
        })
    }

    /// Null if the engine has no such field.
    pub fn schema(&self) -> &'a Json {
        let kind = self.story.snapshot.content().kind(&self.story.entry.kind);
        self.keys.iter().fold(kind.map_or(&Json::Null, |kind| kind.outline().schema), |schema, key| {
            let item = || schema.get("items").filter(|_| key.parse::<usize>().is_ok());
            let other = || schema.get("additionalProperties").filter(|other| other.is_object());
            schema["properties"].get(key).or_else(item).or_else(other).unwrap_or(&Json::Null)
        })
    }

    /// The fields that its schema names, set or not.
    pub fn declared(&self) -> Vec<Self> {
        fields(&self.schema()["properties"]).map(|(key, _)| self.child(key)).collect()
    }

    /// The offer of a value, called by how the spot would then read.
    pub fn offer_of(&self, value: Json, read: impl for<'b> Fn(&At<'b>) -> Vec<SentencePart<'b>>) -> MenuItem {
        let (snapshot, entry) = (self.story.snapshot.clone(), self.story.entry.clone());
        // A scenario may be too large to copy for each offer.
        let around = if self.story.is_special() { self.story.value.clone() } else { Json::Null };
        let mut story = StoryForm { snapshot, entry, value: around };
        super::make(&mut story.value, &self.keys, Some(&value));
        let label = Sentence::new(0, read(&At { story: &story, keys: self.keys.clone() })).to_string();
        offer(label, [self.set(value)])
    }

    pub fn is_set(&self) -> bool {
        !self.value().is_null()
    }

    /// Which of some alternatives this map has, and the spot of its value.
    pub fn alternative<K: Alternative>(&self) -> Option<(K, Self)> {
        let kind = K::ALL.iter().find(|kind| kind.fields().iter().any(|field| self.child(field).is_set()))?;
        Some((*kind, self.child(kind.field())))
    }

    pub fn words(&self) -> &'a str {
        self.value().as_str().unwrap_or("")
    }

    /// The keys of a map, or the places of a list.
    pub fn children(&self) -> Vec<Self> {
        let places = (0..self.value().as_array().map_or(0, Vec::len)).map(|place| self.child(place));
        places.chain(fields(self.value()).map(|(key, _)| self.child(key))).collect()
    }

    /// A key like `stem` that the map does not have yet.
    pub fn fresh(&self, stem: &str) -> Self {
        self.child(unused(stem, |key| self.value().get(key).is_some()))
    }

    pub fn field(&self) -> FieldId {
        FieldId { entry: self.story.entry.clone(), keys: self.keys.clone() }
    }

    pub fn set(&self, value: impl Into<Json>) -> FieldEdit {
        FieldEdit { keys: self.keys.clone(), value: Some(value.into()) }
    }

    pub fn clear(&self) -> FieldEdit {
        FieldEdit { keys: self.keys.clone(), value: None }
    }

    /// Gives its value another key, in the same place among the others.
    pub fn rekey(&self, new: &str, value: Json) -> FieldEdit {
        let pair = |(key, old): (&String, &Json)| {
            if key == self.key() { (new.into(), value.clone()) } else { (key.clone(), old.clone()) }
        };
        self.parent().set(fields(self.parent().value()).map(pair).collect::<Json>())
    }

    pub fn open_menu(&self, shown: impl Into<String>, offers: impl Fn(&str) -> Vec<MenuItem> + 'a) -> Menu<'a> {
        Menu { name: self.keys.join("."), shown: shown.into(), offers: Box::new(offers) }
    }

    pub fn menu(&self, shown: impl Into<String>, offers: impl Fn() -> Vec<MenuItem> + 'a) -> Menu<'a> {
        self.open_menu(shown, move |_| offers())
    }

    /// One of some names. `unset` is what no value means, if the spot may be empty.
    pub fn choice(&self, names: Vec<Named>, unset: Option<&str>) -> SentencePart<'a> {
        let (at, unset) = (self.clone(), unset.map(str::to_owned));
        let known = names.iter().find(|(value, _)| value == self.words()).map(|(_, name)| name.clone());
        let shown = known.or(self.is_set().then(|| super::names::in_words(self.words()))).or(unset.clone());
        let offers = move || {
            let named = names.iter().map(|(value, name)| offer(name, [at.set(value.as_str())]));
            named.chain(unset.iter().map(|unset| offer(unset, [at.clear()]))).collect()
        };
        self.menu(shown.unwrap_or("choose one".into()), offers).into()
    }

    /// Any of some names, each of which is put in or taken out by itself.
    pub fn several(&self, names: Vec<Named>, none: &str) -> SentencePart<'a> {
        let (at, chosen) = (self.clone(), Vec::<String>::deserialize(self.value()).unwrap_or_default());
        let name = |key: &String| names.iter().find(|(value, _)| value == key).map_or(key, |(_, name)| name).clone();
        let shown =
            if chosen.is_empty() { none.to_owned() } else { content::diagnostic::listed(chosen.iter().map(name)) };
        let offers = move || {
            let without = |key: &String| {
                let rest: Vec<&str> = chosen.iter().filter(|name| *name != key).map(String::as_str).collect();
                let name = names.iter().find(|(value, _)| value == key).map_or(key, |(_, name)| name);
                offer(format!("not {name}"), [if rest.is_empty() { at.clear() } else { at.set(rest) }])
            };
            let with = |(key, name): &Named| offer(name, [at.set([&chosen[..], std::slice::from_ref(key)].concat())]);
            chosen.iter().map(without).chain(names.iter().filter(|name| !chosen.contains(&name.0)).map(with)).collect()
        };
        self.menu(shown, offers).into()
    }

    pub fn number(&self, usual: i64, range: RangeInclusive<i64>) -> SentencePart<'a> {
        SentencePart::Number { keys: self.keys.clone(), value: self.value().as_i64().unwrap_or(usual), range }
    }

    pub fn text(&self, hint: &str, length: usize, is_required: bool) -> SentencePart<'a> {
        SentencePart::Text {
            keys: self.keys.clone(),
            value: self.words().to_owned(),
            hint: hint.to_owned(),
            is_required,
            length,
        }
    }

    /// A special has no map to point at.
    pub fn cell(&self) -> SentencePart<'a> {
        if self.story.is_special() {
            return SentencePart::Words(self.value().to_string());
        }
        let cells = Deserialize::deserialize(self.value()).into_iter().collect();
        let reach = self.parent().value()["within"].as_i64().unwrap_or(0).clamp(0, super::names::WIDEST) as i32;
        SentencePart::Cells { keys: self.keys.clone(), cells, reach, is_list: false }
    }

    /// The offer to give an optional field a value, or else to take that away.
    pub fn option(&self, [adding, dropping]: [&str; 2], value: impl Into<Json>) -> MenuItem {
        match self.is_set() && *self.value() != false {
            true => offer(dropping, [self.clear()]),
            false => offer(adding, [self.set(value)]),
        }
    }

    pub fn paragraph(&self, title: impl Into<String>, sentences: Vec<Sentence<'a>>) -> Paragraph<'a> {
        Paragraph { field: self.field(), title: title.into(), sentences, additions: Vec::new(), handling: None }
    }

    /// A paragraph that is called by its key. `follow` changes what names that key, for a new one.
    pub fn item(&self, sentences: Vec<Sentence<'a>>, follow: impl Fn(&str) -> Vec<FieldEdit> + 'a) -> Paragraph<'a> {
        let at = self.clone();
        let offers = move |typed: &str| {
            let key = Some(to_kebab(typed)).filter(|key| !key.is_empty() && !at.parent().child(key).is_set());
            let rename = |key: String| {
                offer(typed, [at.rekey(&key, at.value().clone())].into_iter().chain(follow(&key))).noted("rename it so")
            };
            key.into_iter().map(rename).collect()
        };
        let handling = Some((self.open_menu("rename", offers), self.clear()));
        Paragraph { handling, ..self.paragraph(super::names::in_words(self.key()), sentences) }
    }
}
