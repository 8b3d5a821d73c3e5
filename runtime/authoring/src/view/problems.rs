//! Which field a diagnostic is about, and how to take the spelling that it suggests.

use std::ops::Range;
use std::sync::Arc;

use content::Content;
use content::diagnostic::{Code, Diagnostic, Outcome, Place, Source, closest};
use content::pack::MANIFEST;
use content::pack::yaml::{Document, Pair};

use crate::written_value::WrittenValue;
use crate::{EntryId, FieldId, File};

/// A diagnostic, with what an editor can do about it.
#[derive(Clone, Debug)]
pub struct Problem {
    /// What is wrong.
    pub diagnostic: Diagnostic,
    /// The nearest field to where it lies.
    pub field: Option<FieldId>,
    /// If it suggests a spelling, and lies in the own pack.
    pub fix: Option<Fix>,
}

/// A misspelt word of one of the own pack's files, and what it should be.
#[derive(Clone, Debug)]
pub struct Fix {
    /// The right spelling.
    pub replacement: String,
    pub path: String,
    source: Arc<Source>,
    wrong: Range<usize>,
}

impl PartialEq for Fix {
    fn eq(&self, other: &Self) -> bool {
        (&self.path, &self.wrong, &self.replacement) == (&other.path, &other.wrong, &other.replacement)
    }
}

impl Fix {
    /// The file's text, mended. It must still be as it was when the mistake was found.
    pub(crate) fn mend(&self, now: Option<&Arc<Source>>) -> Outcome<String> {
        let text = self.source.text();
        match (text.get(..self.wrong.start), text.get(self.wrong.end..)) {
            (Some(before), Some(after)) if now.is_some_and(|now| now.text() == text) => {
                Ok([before, &self.replacement, after].concat())
            }
            _ => Diagnostic::error(Code::Unwritable, format!("`{}` has changed since this was suggested", self.path))
                .fail(),
        }
    }
}

pub fn problem(diagnostic: Diagnostic, content: &Content, files: &[File]) -> Problem {
    let located =
        diagnostic.place.as_ref().and_then(|place| Some((place, files.iter().find(|file| file.name == place.file())?)));
    let field = located.and_then(|(place, file)| match file.path.as_str() {
        MANIFEST => manifest_field(place, file),
        _ => field_at(place, content),
    });
    let fix = located.filter(|(_, file)| file.is_own).and_then(|(place, file)| fix(&diagnostic, place, file));
    Problem { diagnostic, field, fix }
}

fn touches(pair: &Pair, place: &Place) -> bool {
    (pair.key_span.start..=pair.key_span.end.max(pair.value.span.end)).contains(&place.span.start)
}

fn manifest_field(place: &Place, file: &File) -> Option<FieldId> {
    let root = Document::parse(file.source().clone()).root?;
    let key = root.pairs().iter().find(|pair| touches(pair, place)).map(|pair| pair.key.as_str());
    Some(EntryId::manifest(&file.pack).field(key.as_slice()))
}

fn field_at(place: &Place, content: &Content) -> Option<FieldId> {
    let (pack, document) = content.documents().find(|(_, document)| document.source.name() == place.file())?;
    let entries = WrittenValue::of_file(content, pack, document.root.as_ref()?, |pair| touches(pair, place));
    let entry = entries.into_iter().rfind(|entry| entry.covers(place.span));
    std::iter::successors(entry, |outer| outer.children().find(|inner| inner.covers(place.span))).last()?.field
}

/// The wrong word is the one, of those marked, that is nearest to the right one.
fn fix(diagnostic: &Diagnostic, place: &Place, file: &File) -> Option<Fix> {
    let (written, right) = diagnostic.spelling()?;
    let start = place.span.start as usize;
    let marked = place.source.text().get(start..place.span.end as usize)?.lines().next()?;
    let whole = marked.trim_matches(['"', '\'']);
    let split = |within: &'static str| whole.split(move |c: char| !c.is_alphanumeric() && !within.contains(c));
    let words = [whole].into_iter().chain(split("-_:/.$")).chain(split("-_"));
    let words: Vec<&str> = words.filter(|word| !word.is_empty() && *word != right && written.contains(word)).collect();
    let wrong = closest(right, &words).or(words.first().filter(|word| **word == whole))?;
    let offset = start + (wrong.as_ptr() as usize - marked.as_ptr() as usize);
    Some(Fix {
        replacement: right.to_owned(),
        path: file.path.clone(),
        source: place.source.clone(),
        wrong: offset..offset + wrong.len(),
    })
}
