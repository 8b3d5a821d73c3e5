//! How a text is serialised: as its words, unless its message or a translation is asked for.

use std::cell::RefCell;
use std::rc::Rc;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Message, Text};

#[derive(Clone)]
enum Form {
    Words,
    /// `[words, pack, context]`, and then the template and the values, unless the words are the template.
    Whole,
    Translated(Rc<dyn Fn(&Text) -> String>),
}

thread_local! {
    /// Serde gives no other way to tell a value deep inside another what is wanted of it.
    static FORM: RefCell<Form> = const { RefCell::new(Form::Words) };
}

fn in_form<T>(form: Form, work: impl FnOnce() -> T) -> T {
    let usual = FORM.replace(form);
    let made = work();
    FORM.set(usual);
    made
}

/// Every text that `work` serialises has its message with it.
pub fn with_messages<T>(work: impl FnOnce() -> T) -> T {
    in_form(Form::Whole, work)
}

/// Every text that `work` serialises is as `translate` gives it.
pub fn in_language<T>(translate: impl Fn(&Text) -> String + 'static, work: impl FnOnce() -> T) -> T {
    in_form(Form::Translated(Rc::new(translate)), work)
}

/// For `serialize_with` on a field whose texts are to be translated after it is read back.
pub fn whole<S: Serializer>(value: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
    with_messages(|| value.serialize(serializer))
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let words = self.as_str();
        match (FORM.with_borrow(Form::clone), self.message()) {
            (Form::Translated(translate), _) => translate(self).serialize(serializer),
            (Form::Words, _) | (_, None) => words.serialize(serializer),
            (Form::Whole, Some(Message { pack, context, template, values })) => match template == words {
                true => (words, pack, context).serialize(serializer),
                false => (words, pack, context, template, values).serialize(serializer),
            },
        }
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EitherForm)
    }
}

struct EitherForm;

impl<'de> Visitor<'de> for EitherForm {
    type Value = Text;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a text")
    }

    fn visit_str<E: Error>(self, words: &str) -> Result<Text, E> {
        Ok(Text::verbatim(words))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<Text, A::Error> {
        let (Some::<String>(words), Some(pack), Some(context)) =
            (parts.next_element()?, parts.next_element()?, parts.next_element()?)
        else {
            return Err(Error::custom("a text's message needs its words, its pack and its context"));
        };
        let template = parts.next_element()?.unwrap_or_else(|| words.as_str().into());
        let values = parts.next_element()?.unwrap_or_default();
        Ok(Text::new(words, Some(Message { pack, context, template, values })))
    }
}
