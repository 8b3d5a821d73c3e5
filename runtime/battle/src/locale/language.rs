//! Words a text's message in a player's language.

use std::sync::Arc;

use content::diagnostic::{Code, Diagnostic, Outcome, capitalised, quoted};
use content::pack::Name;
use content::text::{Message, PROGRAM, fill, in_language};
use content::{Content, Json, Text, text};

use super::catalogue::{catalogues, languages};
use super::dictionary::{Dictionary, Translation, is_programs};
use super::tag::{family, fitness, tag_of};
use super::template::{COUNT, names};

/// The longest string that is taken apart. A translation may be four times this longer than its text, since it can
/// name a value many times, and that value be made in the same way.
const LONGEST: usize = 2_000;

/// The translations that a set of packs has into one language. The default leaves every text as it is written.
#[derive(Clone, Default)]
pub struct Language(Option<Arc<Dictionary>>);

/// A [`Text`], or a plain string. A string does not say whose it is or what values it has, so it is translated only if
/// some pack has just those words.
pub trait Translatable {
    #[doc(hidden)]
    fn as_text(&self) -> Text;
}

impl Translatable for Text {
    fn as_text(&self) -> Text {
        self.clone()
    }
}

impl Translatable for str {
    fn as_text(&self) -> Text {
        Text::of("", "", self)
    }
}

impl Translatable for String {
    fn as_text(&self) -> Text {
        self.as_str().as_text()
    }
}

impl<T: Translatable + ?Sized> Translatable for &T {
    fn as_text(&self) -> Text {
        (**self).as_text()
    }
}

impl Language {
    /// Of several sets of packs, the later ones winning. English needs no translation.
    #[doc(hidden)]
    pub fn of(contents: &[&Content], wanted: &str) -> Outcome<Self> {
        let tag = tag_of(wanted).unwrap_or_default();
        let fitness = |code: &Option<String>| fitness(code.as_ref()?, &tag);
        let files = contents.iter().flat_map(|content| &content.packs.packs).flat_map(catalogues);
        let mut files: Vec<_> = files.filter(|file| fitness(&file.language).is_some()).collect();
        files.sort_by_key(|file| fitness(&file.language));
        if files.is_empty() {
            return if family(&tag) == "en" { Ok(Self::default()) } else { absent(contents, wanted).fail() };
        }
        Ok(Self(Some(Arc::new(Dictionary::of(contents, &files)?))))
    }

    /// A text of an event or a view, in this language as far as it has been translated.
    pub fn translate(&self, text: &(impl Translatable + ?Sized)) -> String {
        let text = text.as_text();
        self.0.as_ref().map_or_else(|| text.to_string(), |dictionary| dictionary.word(&text))
    }

    /// A value as JSON, with each of its texts in this language.
    #[doc(hidden)]
    pub fn json(&self, value: &impl serde::Serialize) -> Json {
        let language = self.clone();
        in_language(move |text| language.translate(text), || serde_json::json!(value))
    }
}

fn absent(contents: &[&Content], wanted: &str) -> Diagnostic {
    let known: Vec<String> = contents.iter().flat_map(|content| languages(&content.packs)).collect();
    let help = match known.is_empty() {
        true => "they have no translations; name a pack that has one with `--pack`".to_owned(),
        false => format!("they have {}", quoted(known)),
    };
    Diagnostic::error(Code::MissingTranslation, format!("these packs have no translation into `{wanted}`")).help(help)
}

impl Dictionary {
    fn word(&self, text: &Text) -> String {
        let Some(Message { pack, context, template, values }) = text.message() else { return text.to_string() };
        let mut worded: Vec<_> = values.iter().map(|(name, value)| (name.clone(), self.word(value))).collect();
        let translation = self.find(pack, context, template);
        let may_be_joined = translation.is_none() && !is_programs(pack, context) && !pack.is_empty();
        let translation = if may_be_joined { self.find_join(text, template, &mut worded) } else { translation };
        let form = match translation {
            Some(translation) => template.replacen(template.trim(), translation.form(template, &worded).trim(), 1),
            None if may_be_joined && values.is_empty() => {
                self.piece_name(text, template).unwrap_or_else(|| text.to_string())
            }
            None if values.iter().zip(&worded).all(|((_, value), (_, words))| value == words) => {
                return text.to_string();
            }
            None => template.to_string(),
        };
        let words = fill(&form, &worded, text.len() + 4 * LONGEST);
        if text.starts_with(char::is_uppercase) { capitalised(&words) } else { words }
    }

    /// Lua keeps no trace of how a string was joined together. So one that no pack has as it stands is laid against
    /// the joins in the catalogues, the pack's own first. What was joined in is added to the `values`.
    fn find_join(&self, text: &Text, string: &str, values: &mut Vec<(Name, String)>) -> Option<&Translation> {
        let Message { pack: own, context, .. } = text.message()?;
        if string.len() > LONGEST || self.is_written(string) {
            return None;
        }
        let joins = self.joins.iter().filter(|(pack, _)| pack != PROGRAM || own == PROGRAM);
        let fitting = joins.filter_map(|(pack, join)| Some((pack, join, join.values(string)?)));
        let (pack, join, joined) = fitting.min_by_key(|(pack, ..)| *pack != own)?;
        let translation = self.find(pack, context, &join.template)?;
        values.extend(joined.into_iter().map(|(name, value)| (name, self.name(text, value))));
        Some(translation)
    }

    /// A part of a text, which is a name or else stays as it is.
    fn name(&self, text: &Text, part: &str) -> String {
        let translation = text.message().and_then(|message| self.find(&message.pack, &message.context, part));
        let whole = translation.map(|translation| translation.form(part, &[]).trim().to_owned());
        let words = whole.or_else(|| self.piece_name(text, part)).unwrap_or_else(|| part.to_owned());
        if part.starts_with(char::is_uppercase) { capitalised(&words) } else { words }
    }

    /// A save holds a piece's name with its number, and a script is given it with its side's as well.
    fn piece_name(&self, text: &Text, words: &str) -> Option<String> {
        if words.len() > LONGEST || self.is_written(words) {
            return None;
        }
        let is_number = |word: &str| word.parse::<u32>().is_ok();
        let numbered =
            |words| str::rsplit_once(words, ' ').filter(|(name, end)| is_number(end) && self.is_written(name));
        let whole = if let Some((name, number)) = numbered(words) {
            text!("{name} {number}", name = self.name(text, name))
        } else {
            let mut halves = words.match_indices(' ').map(|(place, _)| (&words[..place], &words[place + 1..]));
            let is_piece = |piece| self.is_written(piece) || numbered(piece).is_some();
            let (side, piece) = halves.find(|&(side, piece)| self.is_written(side) && is_piece(piece))?;
            text!("{side} {piece}", side = self.name(text, side), piece = self.name(text, piece))
        };
        Some(self.word(&whole))
    }
}

impl Translation {
    /// The one for the value `count`, or else for the template's first number.
    fn form(&self, template: &str, values: &[(Name, String)]) -> &str {
        let number = |name: &str| values.iter().find(|(key, _)| key == name)?.1.parse::<f64>().ok();
        let count = [COUNT]
            .into_iter()
            .chain(names(template))
            .chain(values.iter().map(|(name, _)| name.as_str()))
            .find_map(number);
        // A fraction takes the form of 2, which is the right one in most languages.
        let count = count.map(|count| if count.fract() == 0.0 { count.abs() as u64 } else { 2 });
        let form = count.map_or(Some(0), |count| self.plurals.form(count));
        form.and_then(|form| self.forms.get(form)).or(self.forms.last()).map_or("", String::as_str)
    }
}
