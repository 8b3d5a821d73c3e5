//! A value as a cell holds it, and back.

use content::diagnostic::{Code, Diagnostic, Outcome, Source, suggestion};
use content::number::Fixed;
use content::pack::rewrite::inline;
use content::pack::yaml::Document;
use content::pack::{bare, to_kebab};
use content::{Content, Data, Entry, Form, Json, Kind, Outline, Value};

use super::baseline::{Checksum, checksum};
use super::column::SheetColumn;
use super::grid::CellValue;
use super::number::{self, Reading};
use crate::plan::spelling::Speller;

/// As spreadsheets write them in several languages, and as people do.
const TRUE: [&str; 13] =
    ["true", "yes", "y", "on", "1", "x", "wahr", "vrai", "verdadero", "vero", "verdadeiro", "waar", "истина"];
const FALSE: [&str; 10] = ["false", "no", "n", "off", "0", "falsch", "faux", "falso", "onwaar", "ложь"];

/// Writes an id bare unless two of the loaded packs have it.
pub fn speller(content: &Content) -> Speller<'_> {
    Speller { content, pack: content.packs.packs.len(), old: None }
}

/// The entry that a person means by an id in any case, or by a name that only one has.
pub fn find<'a>(content: &'a Content, kind: &str, written: &str) -> Option<&'a Entry> {
    let by_id =
        |id: &str| content.kind(kind)?.entry(id).or_else(|| content.meaning_of(kind, content.packs.packs.len(), id));
    let spelt = || written.split(':').map(to_kebab).collect::<Vec<_>>().join(":");
    let found = by_id(written).or_else(|| by_id(&spelt()).filter(|_| written.is_ascii())).or_else(|| {
        let mut named =
            content.kind(kind)?.entries().filter(|entry| entry.name().to_lowercase() == written.to_lowercase());
        named.next().filter(|_| named.next().is_none())
    });
    found.filter(|entry| content.deleter_of(entry).is_none())
}

fn is_word(form: &Form) -> bool {
    matches!(form, Form::Text | Form::Reference(_) | Form::File)
}

pub fn spell(content: &Content, outline: Outline<'_>, value: &Value) -> CellValue {
    let whole = || inline(&speller(content).tree(outline, value), false);
    let item = outline.child("0", None, content).unwrap_or(Outline::ANY);
    match (&value.data, &outline.shape.form) {
        (Data::Null, _) => CellValue::Blank,
        (Data::Bool(boolean), _) => CellValue::Bool(*boolean),
        (Data::Number(number), _) => CellValue::Number(number.to_f64()),
        (Data::Text(id), Form::Reference(kind)) => CellValue::text(&speller(content).reference(kind, id)),
        (Data::Text(text), form) if is_word(form) => CellValue::text(text),
        (Data::List(items), Form::List { .. }) => {
            let words: Vec<String> = items.iter().map(|inner| spell(content, item, inner).words()).collect();
            let is_plain = |word: &String| !word.is_empty() && !word.contains([',', ';', '\n', '[']);
            match &item.shape.form {
                // With commas, a spreadsheet would take two of them for one number.
                Form::Number { .. } => CellValue::text(&words.join(" ")),
                form if is_word(form) && words.iter().all(is_plain) => CellValue::text(&words.join(", ")),
                _ if items.is_empty() => CellValue::Blank,
                _ => CellValue::text(&whole()),
            }
        }
        _ => Some(whole()).filter(|text| text != "{}").map_or(CellValue::Blank, |text| CellValue::text(&text)),
    }
}

/// Whether a number counts in percent, so that `50%` is 50 and not a half. A list's description speaks for its items.
fn is_in_percent(outline: Outline<'_>, is_whole: bool) -> bool {
    let is_described =
        || outline.schema["description"].as_str().is_some_and(|it| it.to_lowercase().contains("percent"));
    outline.schema["x-unit"].as_str().map_or_else(|| is_whole && is_described(), |unit| matches!(unit, "%" | "percent"))
}

/// Reads the cells of one sheet.
#[derive(Clone, Copy)]
pub struct CellReader<'a> {
    pub content: &'a Content,
    /// The id of the pack that is written to.
    pub own: &'a str,
    /// The sheet's kind, and the bare ids that its rows add to that.
    pub fresh: (&'a str, &'a std::collections::HashSet<String>),
    pub decimal: Option<char>,
    pub has_points: bool,
}

impl CellReader<'_> {
    /// The cell as an export would have written its value. `None` if it cannot be read.
    pub fn respelt(&self, kind: &Kind, column: &SheetColumn, datum: &CellValue) -> Option<CellValue> {
        if datum.is_blank() || column.holds_key() {
            let map = SheetColumn(column.0.split_last()?.1.to_vec()).outline(self.content, kind);
            return Some(if map.has_id_keys() { CellValue::text(&to_kebab(&datum.words())) } else { datum.clone() });
        }
        let outline = column.outline(self.content, kind);
        Some(spell(self.content, outline, &Value::from_json(&self.read(outline, datum).ok()?)))
    }

    /// Whether the cell says what has this checksum, in any spelling. One that may be either of two numbers says both.
    pub fn says(&self, kind: &Kind, column: &SheetColumn, datum: &CellValue, wanted: Checksum) -> bool {
        let is_it = |reader: Self| reader.respelt(kind, column, datum).map(|datum| checksum(&datum) == wanted);
        let is_either =
            || ['.', ','].into_iter().any(|sign| is_it(Self { decimal: Some(sign), ..*self }) == Some(true));
        checksum(datum) == wanted || is_it(*self).unwrap_or_else(is_either)
    }

    pub fn read(&self, outline: Outline<'_>, datum: &CellValue) -> Outcome<Json> {
        self.read_in(outline, outline, datum)
    }

    /// `field` is the outline of the whole cell, of which this may be an item.
    fn read_in(&self, field: Outline<'_>, outline: Outline<'_>, datum: &CellValue) -> Outcome<Json> {
        let (text, form) = (datum.words(), &outline.shape.form);
        let wrong = || {
            let wanted = form.describe(self.content);
            Diagnostic::error(
                Code::WrongType,
                format!("this must be {wanted}, but it is `{}`", &text[..text.floor_char_boundary(60)]),
            )
        };
        match (datum, form) {
            (CellValue::Faulty(what), _) => faulty(what).fail(),
            (CellValue::Formatted(_, Some(shown)), Form::Text) => self.read(outline, &CellValue::text(shown)),
            (CellValue::Formatted(..), Form::Text) => faulty("a number in a format, where text is wanted").fail(),
            (_, Form::Bool) if TRUE.contains(&text.to_lowercase().as_str()) => Ok(true.into()),
            (_, Form::Bool) if FALSE.contains(&text.to_lowercase().as_str()) => Ok(false.into()),
            (_, Form::Bool) => wrong().fail(),
            (_, Form::Number { is_whole }) => {
                match self.number(datum, [field, outline].iter().any(|it| is_in_percent(*it, *is_whole)))? {
                    Some(number) if number.is_whole() || !is_whole => Ok(number.to_json()),
                    _ => wrong().fail(),
                }
            }
            (_, Form::Reference(kind)) => self.reference(kind, &text),
            (_, Form::File) => Ok(self.file(&text)),
            (_, Form::Text) => {
                let choices = outline.schema["enum"].as_array().into_iter().flatten().filter_map(Json::as_str);
                let chosen = choices
                    .clone()
                    .find(|choice| *choice == text)
                    .or(choices.into_iter().find(|choice| choice.is_ascii() && to_kebab(choice) == to_kebab(&text)));
                Ok(chosen
                    .map_or_else(|| if text.contains('\n') { format!("{text}\n") } else { text.clone() }, str::to_owned)
                    .into())
            }
            (_, Form::List { item, .. })
                if !text.starts_with('[') && (is_word(&item.form) || matches!(item.form, Form::Number { .. })) =>
            {
                // Among fractions, a comma may be the decimal sign.
                let parts = |c: char| match item.form {
                    Form::Number { is_whole } => {
                        c == ';' || c.is_whitespace() || (c == ',' && (is_whole || self.decimal != Some(',')))
                    }
                    _ => matches!(c, ',' | ';' | '\n'),
                };
                let inner = outline.child("0", None, self.content).unwrap_or(Outline::ANY);
                let items = text
                    .split(parts)
                    .map(|item| CellValue::text(item.trim_end_matches(',')))
                    .filter(|item| !item.is_blank());
                items.map(|item| self.read_in(field, inner, &item)).collect()
            }
            (CellValue::Text(_), Form::Any) if !text.starts_with(['[', '{', '"', '\'']) => {
                Ok(crate::parse_value(&text))
            }
            (CellValue::Percent(_), Form::Any) => Ok(text.into()),
            _ => self.yaml(outline, &text),
        }
    }

    /// `None` for words.
    fn number(&self, datum: &CellValue, is_in_percent: bool) -> Outcome<Option<Fixed>> {
        let text = datum.words();
        let (figures, scale) = match text.strip_suffix('%') {
            Some(figures) => (figures, if is_in_percent { 1.0 } else { 100.0 }),
            None => (text.as_str(), 1.0),
        };
        let number = match (datum, number::read(figures, self.decimal, self.has_points)) {
            (CellValue::Number(number) | CellValue::Percent(number) | CellValue::Formatted(number, _), _) => {
                number / scale
            }
            (_, Reading::Number(number)) => number / scale,
            (_, Reading::Words) => return Ok(None),
            (_, Reading::Either(point, comma)) => {
                let (small, large) = if point.abs() < comma.abs() { (point, comma) } else { (comma, point) };
                return Diagnostic::error(Code::BadValue, format!("`{text}` may be {large} or {small}"))
                    .help(format!("write `{large}`, or `{figures}0`"))
                    .fail();
            }
        };
        let too_large = || Diagnostic::error(Code::OutOfRange, format!("no number may be beyond {}", Fixed::LIMIT));
        Ok(Some(Fixed::from_f64(number).ok_or_else(too_large)?))
    }

    fn file(&self, path: &str) -> Json {
        if path.contains(':') { path.into() } else { format!("{}:{path}", self.own).into() }
    }

    fn reference(&self, kind: &str, written: &str) -> Outcome<Json> {
        let id = to_kebab(bare(written));
        let is_fresh = kind == self.fresh.0 && self.fresh.1.contains(&id);
        match find(self.content, kind, written) {
            Some(entry) => Ok(entry.id.as_str().into()),
            None if is_fresh => Ok(format!("{}:{id}", self.own).into()),
            None => unknown(self.content, kind, written).fail(),
        }
    }

    /// What has no columns of its own is written as in a pack, and may do without its outer braces.
    fn yaml(&self, outline: Outline<'_>, text: &str) -> Outcome<Json> {
        let is_map = matches!(outline.shape.form, Form::Map(_) | Form::Attachments | Form::Schema | Form::Rules);
        let braced =
            if is_map && !text.starts_with('{') && !text.contains('\n') { format!("{{{text}}}") } else { text.into() };
        let document = Document::parse(Source::new("", braced));
        if let Some(problem) = document.problems.into_iter().find(Diagnostic::is_error) {
            return problem.fail();
        }
        let json = document.root.unwrap_or_default().to_json();
        let shared = outline.shape.default_value(self.content).filter(|_| matches!(outline.shape.form, Form::Rules));
        Ok(laid_over(self.qualified(outline, json), shared.map(Value::to_json).unwrap_or_default()))
    }

    /// With its ids as a merged value has them. One that means nothing is left for the load to report.
    fn qualified(&self, outline: Outline<'_>, json: Json) -> Json {
        let id = |kind: &str, written: &str| {
            self.content
                .meaning_of(kind, self.content.packs.packs.len(), written)
                .map_or(written.to_owned(), |entry| entry.id.to_string())
        };
        let child = |key: &str, inner: Json| {
            let outline = outline.child(key, Some(&Value::from_json(&inner)), self.content).unwrap_or(Outline::ANY);
            self.qualified(outline, inner)
        };
        match (json, &outline.shape.form) {
            (Json::String(written), Form::Reference(kind)) => id(kind, &written).into(),
            (Json::String(path), Form::File) => self.file(&path),
            (Json::Null, Form::Map(_) | Form::Attachments) => Json::Object(Default::default()),
            (Json::Array(items), _) => items.into_iter().map(|item| child("0", item)).collect(),
            (Json::Object(fields), _) => {
                let field = |(key, inner): (String, Json)| {
                    let kind = outline.key_kind().filter(|_| inner.get(content::SPECIAL).is_none());
                    let key = kind.map_or(key.clone(), |kind| id(kind, &key));
                    let inner = child(&key, inner);
                    (key, inner)
                };
                fields.into_iter().map(field).collect()
            }
            (json, _) => json,
        }
    }
}

fn faulty(what: &str) -> Diagnostic {
    Diagnostic::error(Code::WrongType, format!("this cell holds {what}"))
        .help("type the value again, with an apostrophe first if the spreadsheet changes it, and save")
}

fn laid_over(changes: Json, beneath: Json) -> Json {
    match (changes, beneath) {
        (Json::Object(changes), Json::Object(mut whole)) => {
            for (key, change) in changes {
                let field = whole.entry(key).or_insert(Json::Null);
                *field = laid_over(change, field.take());
            }
            whole.into()
        }
        (changes, _) => changes,
    }
}

/// Why [`find`] found nothing.
pub fn unknown(content: &Content, kind: &str, written: &str) -> Diagnostic {
    let entries = || content.kind(kind).into_iter().flat_map(Kind::entries);
    let noun = content.kind(kind).map_or(kind, |kind| &kind.noun);
    match entries().filter(|entry| entry.bare_id() == written).map(|entry| &entry.id).collect::<Vec<_>>() {
        ids if ids.len() > 1 => {
            Diagnostic::error(Code::AmbiguousReference, format!("several packs have a {noun} `{written}`"))
                .maybe_help(suggestion("", ids))
        }
        _ => Diagnostic::error(Code::UnknownReference, format!("there is no {noun} `{written}`"))
            .maybe_help(suggestion(bare(written), entries().map(Entry::bare_id))),
    }
}
