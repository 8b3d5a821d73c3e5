//! What can be a text's value, and how a text stands in for a string.

use std::fmt;

use super::{Message, PROGRAM, Text};
use crate::pack::Name;

/// Something that a template can name.
pub trait ToText {
    fn to_text(&self) -> Text;
}

impl ToText for Text {
    fn to_text(&self) -> Text {
        self.clone()
    }
}

impl<T: ToText + ?Sized> ToText for &T {
    fn to_text(&self) -> Text {
        (**self).to_text()
    }
}

/// Lets templates name values of these types, which are shown as they print and never translated.
#[macro_export]
macro_rules! shown_as_printed {
    ($($type:ty),*) => {$(
        impl $crate::text::ToText for $type {
            fn to_text(&self) -> $crate::Text {
                $crate::Text::verbatim(self.to_string())
            }
        }
    )*};
}

shown_as_printed!(str, String, Name, u8, i32, u32, i64, u64, usize, f32, f64, crate::number::Fixed, crate::Json);

/// A literal is one of the programs' own texts.
#[doc(hidden)]
impl From<&'static str> for Text {
    fn from(words: &'static str) -> Self {
        let (pack, template) = (Name::new_static(PROGRAM), Name::new_static(words));
        Self::new(words.into(), Some(Message { pack, context: Name::default(), template, values: Vec::new() }))
    }
}

/// The words are never translated.
impl From<String> for Text {
    fn from(words: String) -> Self {
        Self::verbatim(words)
    }
}

impl From<Text> for String {
    fn from(text: Text) -> Self {
        text.0.words.clone()
    }
}

impl From<&Text> for String {
    fn from(text: &Text) -> Self {
        text.0.words.clone()
    }
}

impl std::ops::Deref for Text {
    type Target = String;
    fn deref(&self) -> &String {
        &self.0.words
    }
}

impl AsRef<str> for Text {
    fn as_ref(&self) -> &str {
        self
    }
}

impl std::borrow::Borrow<str> for Text {
    fn borrow(&self) -> &str {
        self
    }
}

impl std::borrow::Borrow<String> for Text {
    fn borrow(&self) -> &String {
        self
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

impl Eq for Text {}

impl Ord for Text {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.as_str().cmp(other)
    }
}

impl PartialOrd for Text {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl std::hash::Hash for Text {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.as_str().hash(state);
    }
}

macro_rules! compared_by_words {
    ($($left:ty, $right:ty;)*) => {$(
        impl PartialEq<$right> for $left {
            fn eq(&self, other: &$right) -> bool {
                self[..] == other[..]
            }
        }
    )*};
}

compared_by_words! { Text, Text; Text, str; Text, &str; Text, String; str, Text; &str, Text; String, Text; }
