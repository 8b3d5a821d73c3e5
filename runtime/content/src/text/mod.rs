//! Words for a player, which stay a message and its values until they are drawn.

mod forms;
mod values;

use std::sync::Arc;

pub use forms::{in_language, whole, with_messages};
#[doc(hidden)]
pub use macros::captured;
pub use values::ToText;

use crate::diagnostic::{capitalised, counted};
use crate::pack::{LIBRARY_ID, Name};
use crate::{Content, Entry};

/// What stands for the programs, where a pack's id stands for the pack that wrote a text.
pub const PROGRAM: &str = LIBRARY_ID;
/// The context of a string that a script gave.
pub const SCRIPTS: &str = "scripts";
/// Values inside values. A deeper one keeps only its words, so that every recording can be read back.
const DEEPEST: u8 = 20;

/// Words for a player. It reads, prints, compares and serialises as a `String` of the words as they were written.
/// Beside them it holds the message that they were made from, which a `Language` translates.
#[derive(Clone, Default)]
pub struct Text(Arc<Worded>);

#[derive(Clone, Default)]
struct Worded {
    words: String,
    /// `None` for words that are never translated.
    message: Option<Message>,
    depth: u8,
}

/// What a translation is found by.
#[derive(Clone)]
pub struct Message {
    /// The id of the pack that wrote it, or [`PROGRAM`].
    pub pack: Name,
    /// The kind of the entry that it is in, or [`SCRIPTS`]. Empty for the engines' own.
    pub context: Name,
    /// `{name}` stands for the value of that name.
    pub template: Name,
    pub values: Vec<(Name, Text)>,
}

/// As `format!`, for words of the programs' own that a player sees: `text!("Hold {place} for {turns}", turns = …)`.
/// A value that is a [`Text`] is translated in its turn, and any other is shown as it is.
#[macro_export]
macro_rules! text {
    ($template:tt $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Text::filled(
            $template,
            [&[$((stringify!($name), &$value)),*], &$crate::text::captured!($template $($name)*)],
        )
    };
}

/// A template cut into plain stretches, each with the name that follows it, if one does.
pub fn parts(template: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    template.split_inclusive('}').map(|part| {
        let is_name = |name: &str| !name.is_empty() && name.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_');
        match part.strip_suffix('}').and_then(|part| part.rsplit_once('{')) {
            Some((plain, name)) if is_name(name) => (plain, Some(name)),
            _ => (part, None),
        }
    })
}

/// A template with its values. A name that has none stays in its braces, and names after `most` bytes are left out.
pub fn fill<S: AsRef<str>>(template: &str, values: &[(Name, S)], most: usize) -> String {
    let mut words = String::with_capacity(template.len());
    for (plain, name) in parts(template) {
        words += plain;
        let Some(name) = name.filter(|_| words.len() <= most) else { continue };
        match values.iter().find(|(key, _)| key == name) {
            Some((_, value)) => words += value.as_ref(),
            None => words.extend(["{", name, "}"]),
        }
    }
    words
}

#[doc(hidden)]
impl Text {
    pub fn new(words: String, mut message: Option<Message>) -> Self {
        let mut depth = 0;
        for (_, value) in message.iter_mut().flat_map(|message| &mut message.values) {
            if value.0.depth >= DEEPEST {
                *value = Self::verbatim(value.as_str());
            }
            depth = depth.max(value.0.depth + 1);
        }
        Self(Arc::new(Worded { words, message, depth }))
    }

    /// Words that are never translated, such as a number or what a player typed.
    pub fn verbatim(words: impl Into<String>) -> Self {
        Self::new(words.into(), None)
    }

    /// Words of a pack's. `id` is the pack's, or the qualified id of the entry or script that has them.
    pub fn of(context: &str, id: &str, words: &str) -> Self {
        let pack = id.split(':').next().unwrap_or(id).into();
        Self::new(words.into(), Some(Message { pack, context: context.into(), template: words.into(), values: vec![] }))
    }

    /// Other words from the same pack and context.
    pub fn beside(&self, words: &str) -> Self {
        self.message().map_or_else(|| Self::verbatim(words), |message| Self::of(&message.context, &message.pack, words))
    }

    /// What [`text!`] makes.
    pub fn filled(template: &'static str, values: [&[(&'static str, &dyn ToText)]; 2]) -> Self {
        let values = values.into_iter().flatten().map(|(name, value)| (Name::new_static(name), value.to_text()));
        let (pack, template) = (Name::new_static(PROGRAM), Name::new_static(template));
        let message = Message { pack, context: Name::default(), template, values: values.collect() };
        Self::new(fill(&message.template, &message.values, usize::MAX), Some(message))
    }

    /// "1 turn", "3 turns".
    pub fn counted(count: impl ToText, noun: &str) -> Self {
        let (count, template) = (count.to_text(), format!("{{count}} {noun}").into());
        let (words, values) = (counted(&count, noun), vec![(Name::new_static("count"), count)]);
        Self::new(words, Some(Message { pack: PROGRAM.into(), context: Name::default(), template, values }))
    }

    /// "a, b and c".
    pub fn listed(items: impl IntoIterator<Item = Self>) -> Self {
        const MOST: usize = 30;
        let mut items = items.into_iter();
        let mut shown: Vec<Self> = items.by_ref().take(MOST).collect();
        shown.extend(Some(items.count()).filter(|count| *count > 0).map(|count| text!("{count} more")));
        match shown.pop() {
            Some(last) if !shown.is_empty() => text!("{list} and {last}", list = Self::joined(&shown)),
            last => last.unwrap_or_default(),
        }
    }

    /// "a, b, c".
    pub fn joined(items: &[Self]) -> Self {
        match items.split_at(items.len() / 2) {
            ([], only) => only.first().cloned().unwrap_or_default(),
            (first, rest) => text!("{first}, {rest}", first = Self::joined(first), rest = Self::joined(rest)),
        }
    }

    /// The same message, with its words written in another way. A translation follows their first letter's case.
    fn spelt(&self, words: String) -> Self {
        Self(Arc::new(Worded { words, message: self.0.message.clone(), depth: self.0.depth }))
    }

    /// The same, in a context.
    pub fn within(mut self, context: &'static str) -> Self {
        Arc::make_mut(&mut self.0).message.iter_mut().for_each(|message| message.context = Name::new_static(context));
        self
    }

    /// The value of this name.
    pub fn value(&self, name: &str) -> Option<&Self> {
        self.message()?.values.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    pub fn capitalised(&self) -> Self {
        self.spelt(capitalised(self))
    }

    pub fn lowered(&self) -> Self {
        self.spelt(self.to_lowercase())
    }

    /// How many texts it is made of.
    pub fn size(&self) -> usize {
        1 + self.message().into_iter().flat_map(|message| &message.values).map(|(_, value)| value.size()).sum::<usize>()
    }

    pub fn message(&self) -> Option<&Message> {
        self.0.message.as_ref()
    }
}

impl Content {
    /// Words that are at this path in an entry of a kind, or that stand for what is there, as a text of the pack
    /// that wrote it.
    pub fn text_at(&self, kind: &str, entry: &Entry, path: &[&str], words: &str) -> Text {
        let (value, depth) = entry.value.nearest(path);
        let file = self.files.get(value.origin.file as usize).filter(|_| depth > 0);
        Text::of(kind, self.pack_name(file.map_or(entry.pack, |file| file.pack)), words)
    }

    /// [`Entry::name`], for a player.
    pub fn name_of(&self, kind: &str, entry: &Entry) -> Text {
        self.text_at(kind, entry, &["name"], &entry.name())
    }

    /// [`Entry::description`], for a player.
    pub fn description_of(&self, kind: &str, entry: &Entry) -> Text {
        self.text_at(kind, entry, &["description"], entry.description().trim())
    }
}
