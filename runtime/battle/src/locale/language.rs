//! Translates a finished text, by finding the template that it was made from.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use content::Content;
use content::diagnostic::{Code, Diagnostic, Outcome, capitalised, quoted};

use super::catalogue::{catalogues, languages, plurals_of};
use super::plural::Plurals;
use super::tag::{family, fitness, tag_of};
use super::template::{Template, letters, parts};
use super::{lint, po_reader, texts};

/// The templates and cuts that one text may try, so that no pack's templates can stall a front end.
const WORK: usize = 300_000;
/// Values inside values, as in a list.
const DEPTH: usize = 40;
/// A longer text is translated only whole.
const LONGEST: usize = 2_000;
const REMEMBERED: usize = 20_000;
/// A template with fewer letters, such as `{list} and {last}`, fits too much to be believed on its own.
const TELLING_LETTERS: usize = 4;
/// The value that chooses a plural form, and is always a number.
pub(super) const COUNT: &str = "count";

/// The translations that a set of packs has into one language. The default leaves every text as it is written.
#[derive(Clone, Default)]
pub struct Language(Option<Arc<Translations>>);

struct Translation {
    forms: Vec<String>,
    plurals: Arc<Plurals>,
}

/// Every text that the packs and the programs have, with its translation if there is one. Those without keep
/// a text from being mistaken for another.
#[derive(Default)]
struct Translations {
    /// By [`key`].
    whole: HashMap<String, Option<Arc<Translation>>>,
    /// The most telling first.
    templates: Vec<(Template, Option<Arc<Translation>>)>,
    remembered: Mutex<HashMap<String, String>>,
}

/// A name may be shown with a capital, and an id in words.
pub(super) fn key(text: &str) -> String {
    let mut letters = text.trim().chars();
    let spelt = letters.next().into_iter().flat_map(char::to_lowercase).chain(letters);
    spelt.map(|letter| if matches!(letter, '-' | '_') { ' ' } else { letter }).collect()
}

impl Language {
    /// Of several sets of packs, the later ones winning. English needs no translation.
    #[doc(hidden)]
    pub fn of(contents: &[&Content], wanted: &str) -> Outcome<Self> {
        let tag = tag_of(wanted).unwrap_or_default();
        let packs = contents.iter().flat_map(|content| &content.packs.packs);
        let files = packs.flat_map(catalogues).filter_map(|file| Some((file.language?, file.source)));
        let mut files: Vec<_> = files.filter(|(code, _)| fitness(code, &tag).is_some()).collect();
        files.sort_by_key(|(code, _)| fitness(code, &tag));
        if files.is_empty() {
            return if family(&tag) == "en" { Ok(Self::default()) } else { absent(contents, wanted).fail() };
        }
        let mut entries: Vec<(String, Option<Arc<Translation>>)> = Vec::new();
        for message in contents.iter().flat_map(|content| texts::of_all(content)).chain(texts::of_program()) {
            entries.extend(message.plural_id.into_iter().chain([message.id]).map(|id| (id, None)));
        }
        for (tag, source) in files {
            let messages = po_reader::parse(source)?.messages;
            let plurals = Arc::new(plurals_of(&messages, &tag).unwrap_or_default());
            for message in messages.into_iter().filter(|message| lint::is_usable(message, &plurals)) {
                let translation = Arc::new(Translation { forms: message.forms, plurals: plurals.clone() });
                let ids = message.plural_id.into_iter().chain([message.id]);
                entries.extend(ids.map(|id| (id, Some(translation.clone()))));
            }
        }
        Ok(Self(Some(Arc::new(Translations::of(entries)))))
    }

    /// A text of an event, a view or the content, in this language as far as it has been translated.
    pub fn translate(&self, text: &str) -> String {
        let Some(book) = &self.0 else { return text.to_owned() };
        let mut remembered = book.remembered.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(words) = remembered.get(text) {
            return words.clone();
        }
        let mut reader = TextMatcher { book, readings: HashMap::new(), work: 0 };
        let words = match reader.read(text, 0) {
            reading if reading.unknown == 0 || !text.contains('\n') => reading.words,
            _ => text.split('\n').map(|line| reader.read(line, 0).words).collect::<Vec<_>>().join("\n"),
        };
        if remembered.len() >= REMEMBERED {
            remembered.clear();
        }
        remembered.insert(text.to_owned(), words.clone());
        words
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

impl Translations {
    /// Of two entries for one text, the later counts.
    fn of(entries: Vec<(String, Option<Arc<Translation>>)>) -> Self {
        let (mut book, mut templates) = (Self::default(), indexmap::IndexMap::new());
        for (id, translation) in entries {
            match Template::of(&id) {
                template if template.gaps.is_empty() => drop(book.whole.insert(key(&id), translation)),
                template if template.fixed_length() > 0 => drop(templates.insert(id, (template, translation))),
                _ => {}
            }
        }
        book.templates = templates.into_values().collect();
        book.templates
            .sort_by_key(|(template, translation)| (std::cmp::Reverse(template.fixed_length()), translation.is_none()));
        book
    }
}

#[derive(Clone)]
struct TextMatch {
    words: String,
    /// The letters that belong to no known text.
    unknown: usize,
}

/// The values of a template, each as written and as read.
type Values<'t> = Vec<(&'t str, TextMatch)>;

struct TextMatcher<'b, 't> {
    book: &'b Translations,
    readings: HashMap<&'t str, TextMatch>,
    work: usize,
}

impl<'t> TextMatcher<'_, 't> {
    /// By the template that leaves the least of the text unexplained.
    fn read(&mut self, text: &'t str, depth: usize) -> TextMatch {
        let mut best = TextMatch { words: text.to_owned(), unknown: letters(text) };
        if best.unknown == 0 {
            return best;
        }
        let known = self.book.whole.get(&key(text));
        if let Some(words) = known.and_then(|translation| translation.as_ref()?.forms.first()) {
            return TextMatch { words: text.replacen(text.trim(), &cased_as(text, words.trim()), 1), unknown: 0 };
        }
        if let Some(reading) = self.readings.get(text) {
            return reading.clone();
        }
        // A known text without a translation can still be names that have one, as a side's and a hull's are.
        let may_fit = |template: &Template| known.is_none() || template.letters == 0;
        let templates = self.book.templates.iter().filter(|_| depth < DEPTH && text.len() <= LONGEST);
        for (template, translation) in templates.filter(|(template, _)| may_fit(template)) {
            self.work += 1;
            if best.unknown == 0 || self.work > WORK {
                break;
            }
            let bound = if template.letters < TELLING_LETTERS { 1 } else { best.unknown };
            let cut = template.body_of(text).and_then(|body| self.cut(&template.gaps, body, bound, depth));
            if let Some((unknown, values)) = cut {
                best = TextMatch { words: cased_as(text, &fill(template, translation.as_deref(), &values)), unknown };
            }
        }
        if known.is_some() {
            best.unknown = 0;
        }
        self.readings.insert(text, best.clone());
        best
    }

    /// The best way to share a text out among gaps, if it leaves less than `bound` unexplained.
    fn cut(
        &mut self,
        gaps: &[(String, String)],
        text: &'t str,
        mut bound: usize,
        depth: usize,
    ) -> Option<(usize, Values<'t>)> {
        let Some(((name, after), later)) = gaps.split_first() else { return text.is_empty().then(Default::default) };
        let mut best = None;
        // Two values that touch meet at a space.
        let ends = text.char_indices().filter(|&(_, letter)| !after.is_empty() || letter == ' ').map(|(end, _)| end);
        for (value, rest) in ends.chain([text.len()]).map(|end| text.split_at(end)) {
            let Some(rest) = rest.strip_prefix(after.as_str()).filter(|rest| !later.is_empty() || rest.is_empty())
            else {
                continue;
            };
            self.work += 10;
            if bound == 0 || self.work > WORK || depth >= DEPTH + TELLING_LETTERS {
                break;
            }
            if !admits(name, value) {
                continue;
            }
            let reading = self.read(value, depth + 1);
            let others = bound.checked_sub(reading.unknown).filter(|left| *left > 0);
            if let Some((unknown, mut values)) = others.and_then(|left| self.cut(later, rest, left, depth + 1)) {
                bound = unknown + reading.unknown;
                values.insert(0, (value, reading));
                best = Some((bound, values));
            }
        }
        best
    }
}

/// The names that tell `2 frigates`, `frigate 2` and `Blue frigate` apart.
fn admits(name: &str, value: &str) -> bool {
    match name {
        COUNT | "number" => !value.is_empty() && letters(value) == 0,
        "piece" | "side" => value.contains(char::is_alphanumeric) && value.trim().parse::<f64>().is_err(),
        _ => true,
    }
}

fn fill(template: &Template, translation: Option<&Translation>, values: &Values<'_>) -> String {
    let named = || template.gaps.iter().zip(values);
    let Some(translation) = translation else {
        return named().fold(template.opening.clone(), |text, ((_, after), (_, value))| text + &value.words + after);
    };
    let numbers = named().filter_map(|((name, _), (written, _))| Some((name, written.parse::<f64>().ok()?)));
    // A fraction takes the form of 2, which is the right one in most languages.
    let count =
        numbers.min_by_key(|(name, _)| *name != COUNT).map(|(_, n)| if n.fract() == 0.0 { n.abs() } else { 2.0 });
    let form = count.and_then(|count| translation.forms.get(translation.plurals.form(count as u64)?));
    let mut text = String::new();
    for (plain, name) in parts(form.or(translation.forms.last()).map_or("", String::as_str)) {
        // A form may name a value many times, and that value be made in the same way.
        if text.len() > 4 * LONGEST {
            break;
        }
        text.push_str(plain);
        text.extend(named().find(|((key, _), _)| Some(key.as_str()) == name).map(|(_, (_, value))| &*value.words));
    }
    text
}

fn cased_as(original: &str, words: &str) -> String {
    if original.trim_start().starts_with(char::is_uppercase) { capitalised(words) } else { words.to_owned() }
}
