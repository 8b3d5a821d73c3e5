//! Text with a name, and places in it.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// The text of one file, decoded and without its byte-order mark.
pub struct Source {
    name: String,
    text: String,
    line_starts: OnceLock<Vec<u32>>,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self { name: name.into(), text: text.into(), line_starts: OnceLock::new() })
    }

    /// The file's name as the user would find it.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn place(self: &Arc<Self>, span: Span) -> Place {
        Place { source: self.clone(), span }
    }

    /// A whole line, counted from 1, less its indentation.
    pub fn place_of_line(self: &Arc<Self>, line: usize) -> Place {
        let range = self.line_range(line);
        let text = &self.text[range.clone()];
        self.place(Span::of(range.end - text.trim_start().len()..range.end))
    }

    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let bytes = self.text.as_bytes();
            let ends_line = |at: usize| bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'));
            std::iter::once(0).chain((0..bytes.len()).filter(|&at| ends_line(at)).map(|at| at as u32 + 1)).collect()
        })
    }

    pub fn line_of(&self, offset: usize) -> usize {
        self.line_starts().partition_point(|&start| start as usize <= offset)
    }

    /// The bytes of a line, without its line end. Past the last line, those of the last.
    pub fn line_range(&self, line: usize) -> Range<usize> {
        let starts = self.line_starts();
        let line = line.clamp(1, starts.len());
        let start = starts[line - 1] as usize;
        let end = starts.get(line).map_or(self.text.len(), |&next| next as usize);
        start..start + self.text[start..end].trim_end_matches(['\r', '\n']).len()
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

/// A stretch of bytes in a source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn of(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }

    pub fn is_empty(self) -> bool {
        self.end <= self.start
    }
}

/// A spot in a file. `Display` gives `file:line:column`.
#[derive(Clone, Debug)]
pub struct Place {
    #[doc(hidden)]
    pub source: Arc<Source>,
    #[doc(hidden)]
    pub span: Span,
}

impl Place {
    /// The file, as the user would find it.
    pub fn file(&self) -> &str {
        self.source.name()
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.source.line_of(self.span.start as usize)
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> usize {
        let (line, marked) = self.excerpt();
        line[..marked.start].chars().count() + 1
    }

    /// The source line, and the bytes of it that are meant.
    pub fn excerpt(&self) -> (&str, Range<usize>) {
        let range = self.source.line_range(self.line());
        let line = &self.source.text()[range.clone()];
        let within = |offset: u32| line.floor_char_boundary((offset as usize).saturating_sub(range.start));
        let start = within(self.span.start);
        (line, start..within(self.span.end).max(start))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file(), self.line(), self.column())
    }
}
