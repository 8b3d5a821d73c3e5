//! The JSON files that this program writes and reads back. Each says what it is, and in which format.

use std::path::Path;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{FileAsRead, LARGEST_FILE, decode, read_text};
use crate::diagnostic::{Code, Diagnostic, Help, Outcome, Source};

/// One sort of file.
pub struct DocumentKind {
    /// What its `kind` says.
    pub kind: &'static str,
    /// The newest format that this release reads.
    pub format: u32,
    pub noun: &'static str,
    pub code: Code,
    /// How to come by one.
    pub help: fn() -> Help,
}

#[derive(Deserialize)]
struct Header {
    kind: Option<Json>,
    format: Option<Json>,
}

pub fn read(path: &Path) -> Outcome<Arc<Source>> {
    read_text(path, LARGEST_FILE, &mut Vec::new())
}

/// `None` if there was no file.
pub fn text_of(found: &FileAsRead) -> Option<Arc<Source>> {
    Some(decode(found.path().display().to_string(), found.bytes()?.to_vec(), &mut Vec::new()))
}

impl DocumentKind {
    /// "a save", "an index".
    fn one(&self) -> String {
        format!("{} {}", if self.noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" }, self.noun)
    }

    /// Whether a text says that it is one, though it may be cut short or laid out anew.
    pub fn claims(&self, text: &str) -> bool {
        let start: String = text.chars().take(256).filter(|c| !c.is_whitespace()).collect();
        let says_so = |header: Header| header.kind.is_some_and(|kind| kind == self.kind);
        start.starts_with(&format!(r#"{{"kind":"{}""#, self.kind))
            || (text.contains(self.kind) && serde_json::from_str(text).is_ok_and(says_so))
    }

    /// Reads one of this or an earlier format.
    pub fn parse<T: DeserializeOwned>(&self, source: &Arc<Source>) -> Outcome<T> {
        let (noun, name) = (self.noun, source.name());
        let damaged = |cause: serde_json::Error| {
            Diagnostic::of_json(self.code, &format!("this is not a whole {noun}"), source, &cause).help((self.help)())
        };
        let header: Header = serde_json::from_str(source.text()).map_err(damaged)?;
        if header.kind.is_none_or(|kind| kind != self.kind) {
            return Diagnostic::error(self.code, format!("`{name}` is not {}", self.one())).help((self.help)()).fail();
        }
        if let Some(format) = header.format.filter(|format| format.as_u64() > Some(self.format.into())) {
            let message = format!(
                "`{name}` is {} of format {format}, and this release reads only format {}",
                self.one(),
                self.format
            );
            return Diagnostic::error(Code::NewerFormat, message).help("a newer Sandtable can read it").fail();
        }
        Ok(serde_json::from_str(source.text()).map_err(damaged)?)
    }

    /// One that people may read, with its `kind` and `format` before the fields of `body`.
    pub fn laid_out(&self, body: &impl Serialize) -> String {
        #[derive(Serialize)]
        struct Whole<'a, T> {
            kind: &'a str,
            format: u32,
            #[serde(flatten)]
            body: &'a T,
        }
        serde_json::to_string_pretty(&Whole { kind: self.kind, format: self.format, body }).unwrap_or_default() + "\n"
    }

    /// Writes one whole or not at all. It replaces an earlier one, but no other file.
    pub fn write(&self, path: &Path, text: &str) -> Outcome<()> {
        self.find(path)?.replace(text.as_bytes())
    }

    /// Reads the one that is there, if any, to be replaced. Any other file is in the way.
    pub fn find(&self, path: &Path) -> Outcome<FileAsRead> {
        let found = FileAsRead::read(path, LARGEST_FILE)?;
        if text_of(&found).is_some_and(|old| !old.text().is_empty() && !self.claims(old.text())) {
            self.in_the_way(path)?;
        }
        Ok(found)
    }

    pub fn in_the_way(&self, path: &Path) -> Outcome<()> {
        let message = format!("`{}` exists, and is not {}", path.display(), self.one());
        Diagnostic::error(Code::Unwritable, message).help("choose another name").fail()
    }
}
