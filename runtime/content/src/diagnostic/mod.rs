//! What is wrong, where, and how to mend it.

mod code;
mod facts;
mod render;
mod source;
mod words;

use crate::Text;
use std::fmt;
use std::sync::Arc;

use serde::ser::{Serialize, SerializeMap, Serializer};

pub use code::Code;
pub use facts::{Advice, Fact, Help};
pub use source::{Place, Source, Span};
pub use words::{capitalised, closest, counted, did_you_mean, listed, printable, printable_json, quoted, suggestion};
pub use words::{phrase, with_article};

/// Whether a problem stops the content from being used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    /// The content cannot be used until this is mended.
    Error,
    /// The content works, but perhaps not as meant.
    Warning,
}

/// One problem, in a modder's words. `Display` shows it with its source line.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    /// Error or warning.
    pub severity: Severity,
    /// The kind of problem, which is stable between releases.
    pub code: Code,
    /// What is wrong.
    pub message: String,
    /// Where, unless the problem lies in no file.
    pub place: Option<Place>,
    /// How to mend it.
    pub help: Option<String>,
    /// Other places that have a part in it, each with a label.
    pub related: Vec<(Place, String)>,
    #[doc(hidden)]
    pub fact: Option<Box<Fact>>,
    #[doc(hidden)]
    pub advice: Option<Box<Advice>>,
    #[doc(hidden)]
    pub told: Option<Text>,
}

/// A result whose failure is worded for a modder.
pub type Outcome<T> = Result<T, Box<Diagnostic>>;

impl Diagnostic {
    #[doc(hidden)]
    pub fn error(code: Code, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            code,
            message: message.into(),
            place: None,
            help: None,
            related: Vec::new(),
            fact: None,
            advice: None,
            told: None,
        }
    }

    /// An error that a player may be shown.
    #[doc(hidden)]
    pub fn for_player(code: Code, text: Text) -> Self {
        Self { told: Some(text.clone()), ..Self::error(code, text) }
    }

    /// Its `message` as a text. That of a refused command can be translated.
    pub fn text(&self) -> Text {
        self.told.clone().filter(|text| *text == self.message).unwrap_or_else(|| Text::verbatim(&self.message))
    }

    /// The error "`verdict`: `cause`".
    #[doc(hidden)]
    pub fn because(code: Code, verdict: &str, cause: impl fmt::Display) -> Self {
        Self::error(code, format!("{verdict}: {cause}")).stating(Fact::Cause(cause.to_string()))
    }

    #[doc(hidden)]
    pub fn warning(code: Code, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(code, message) }
    }

    /// A failure to read `source` as JSON, at its place. `verdict` says what the file is not.
    #[doc(hidden)]
    pub fn of_json(code: Code, verdict: &str, source: &Arc<Source>, cause: &serde_json::Error) -> Self {
        let (at, reason) =
            (source.line_range(cause.line()).start + cause.column().saturating_sub(1), cause.to_string());
        let reason = reason.split(" at line ").next().unwrap_or("");
        Self::because(code, verdict, reason).at(source.place(Span::of(at..at + 1)))
    }

    #[doc(hidden)]
    pub fn at(mut self, place: impl Into<Option<Place>>) -> Self {
        self.place = place.into();
        self
    }

    #[doc(hidden)]
    pub fn help(self, help: impl Into<Help>) -> Self {
        self.maybe_help(Some(help.into()))
    }

    /// As [`Help::command`].
    #[doc(hidden)]
    pub fn command_help(self, help: impl Into<String>) -> Self {
        self.help(Help::command(help))
    }

    #[doc(hidden)]
    pub fn maybe_help(mut self, help: Option<Help>) -> Self {
        if let Some(help) = help {
            (self.help, self.advice) = (Some(help.words), help.advice);
        }
        self
    }

    #[doc(hidden)]
    pub fn stating(self, fact: Fact) -> Self {
        Self { fact: Some(fact.into()), ..self }
    }

    #[doc(hidden)]
    pub fn states(&self, fact: &Fact) -> bool {
        self.fact.as_deref() == Some(fact)
    }

    /// Its help, to pass on to another problem.
    #[doc(hidden)]
    pub fn whole_help(&self) -> Option<Help> {
        Some(Help { words: self.help.clone()?, advice: self.advice.clone() })
    }

    /// Its message, without what [`Self::because`] put before the cause.
    #[doc(hidden)]
    pub fn cause(&self) -> &str {
        if let Some(Fact::Cause(cause)) = self.fact.as_deref() { cause } else { &self.message }
    }

    /// The word that is wrong and the one that was meant, if its help suggests one.
    #[doc(hidden)]
    pub fn spelling(&self) -> Option<(&str, &str)> {
        if let Advice::Spelling { wrong, meant } = self.advice.as_deref()? { Some((wrong, meant)) } else { None }
    }

    #[doc(hidden)]
    pub fn related(mut self, place: impl Into<Option<Place>>, label: impl Into<String>) -> Self {
        self.related.extend(place.into().map(|place| (place, label.into())));
        self
    }

    #[doc(hidden)]
    pub fn fail<T>(self) -> Outcome<T> {
        Err(Box::new(self))
    }

    /// Whether this stops the content from being used.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

impl std::error::Error for Diagnostic {}

impl Serialize for Diagnostic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let related = self.related.iter().map(|(place, label)| {
            serde_json::json!({"message": label, "file": place.file(), "line": place.line(), "column": place.column()})
        });
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("severity", &self.severity)?;
        map.serialize_entry("code", self.code.name())?;
        map.serialize_entry("message", &self.message)?;
        map.serialize_entry("file", &self.place.as_ref().map(Place::file))?;
        map.serialize_entry("line", &self.place.as_ref().map(Place::line))?;
        map.serialize_entry("column", &self.place.as_ref().map(Place::column))?;
        map.serialize_entry("help", &self.help)?;
        map.serialize_entry("related", &related.collect::<Vec<_>>())?;
        map.end()
    }
}

/// Puts diagnostics in reading order, and keeps one for each kind of mistake at each place: a
/// value that many entries inherit is still one mistake.
pub fn tidy(diagnostics: &mut Vec<Diagnostic>) {
    fn key(diagnostic: &Diagnostic) -> (Option<(&str, u32)>, Code) {
        (diagnostic.place.as_ref().map(|place| (place.file(), place.span.start)), diagnostic.code)
    }
    diagnostics.sort_by(|a, b| key(a).cmp(&key(b)));
    diagnostics.dedup_by(|a, b| key(a) == key(b) && (a.place.is_some() || a.message == b.message));
}
