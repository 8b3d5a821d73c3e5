//! Finds lines, gaps and comments around a byte of a file.

use std::ops::Range;

const LINE_ENDS: [char; 2] = ['\n', '\r'];
const BLANKS: [char; 2] = [' ', '\t'];

#[derive(Clone, Copy)]
pub struct Text<'a>(pub &'a str);

impl<'a> Text<'a> {
    pub fn slice(self, range: Range<usize>) -> &'a str {
        self.0.get(range).unwrap_or("")
    }

    pub fn from(self, at: usize) -> &'a str {
        self.slice(at..self.0.len())
    }

    /// The file's own way of ending a line.
    pub fn newline(self) -> &'static str {
        match self.from(self.line_end(0)).as_bytes() {
            [b'\r', b'\n', ..] => "\r\n",
            [b'\r', ..] => "\r",
            _ => "\n",
        }
    }

    pub fn line_start(self, at: usize) -> usize {
        self.slice(0..at).rfind(LINE_ENDS).map_or(0, |end| end + 1)
    }

    /// Where the line's letters end.
    pub fn line_end(self, at: usize) -> usize {
        self.from(at).find(LINE_ENDS).map_or(self.0.len(), |end| at + end)
    }

    pub fn line_above(self, at: usize) -> Option<Range<usize>> {
        let start = self.line_start(at);
        let end = start.checked_sub(if self.slice(0..start).ends_with("\r\n") { 2 } else { 1 })?;
        Some(self.line_start(end)..end)
    }

    pub fn line_below(self, at: usize) -> Option<Range<usize>> {
        let end = self.line_end(at);
        let start = end + if self.from(end).starts_with("\r\n") { 2 } else { 1 };
        (start < self.0.len()).then(|| start..self.line_end(start))
    }

    pub fn column(self, at: usize) -> usize {
        at - self.line_start(at)
    }

    pub fn is_blank(self, range: Range<usize>) -> bool {
        self.slice(range).trim_matches(BLANKS).is_empty()
    }

    pub fn starts_line(self, at: usize) -> bool {
        self.is_blank(self.line_start(at)..at)
    }

    /// Whether only a comment, if anything, follows on the line.
    pub fn ends_line(self, at: usize) -> bool {
        let next = self.after_blanks(at);
        next == self.line_end(at) || self.from(next).starts_with('#')
    }

    pub fn after_blanks(self, at: usize) -> usize {
        at + self.from(at).len() - self.from(at).trim_start_matches(BLANKS).len()
    }

    pub fn before_blanks(self, at: usize) -> usize {
        self.slice(0..at).trim_end_matches(BLANKS).len()
    }

    /// The next byte that is neither space nor comment.
    pub fn after_gap(self, mut at: usize) -> usize {
        loop {
            at = self.0.len() - self.from(at).trim_start_matches([' ', '\t', '\r', '\n']).len();
            if !self.from(at).starts_with('#') {
                return at;
            }
            at = self.line_end(at);
        }
    }

    /// The end of an anchor, a tag or the header of a block of text.
    pub fn word_end(self, at: usize) -> usize {
        self.from(at).find(|c: char| c.is_whitespace() || ",]}".contains(c)).map_or(self.0.len(), |end| at + end)
    }

    /// Where the `#` is, if the line holds only a comment.
    pub fn comment_in(self, line: &Range<usize>) -> Option<usize> {
        Some(self.after_blanks(line.start)).filter(|&first| self.from(first).starts_with('#'))
    }

    /// Where the comments begin that stand directly above `at`, in its column.
    pub fn with_comments_above(self, at: usize) -> usize {
        let above =
            |&at: &usize| self.comment_in(&self.line_above(at)?).filter(|&hash| self.column(hash) == self.column(at));
        std::iter::successors(Some(at).filter(|&at| self.starts_line(at)), above).last().unwrap_or(at)
    }

    /// The end of the line, or of the comments below it that are indented beyond `column`.
    pub fn with_comments_below(self, at: usize, column: usize) -> usize {
        let below = |&at: &usize| {
            let line = self.line_below(at)?;
            self.comment_in(&line).filter(|&hash| self.column(hash) > column).map(|_| line.end)
        };
        std::iter::successors(Some(self.line_end(at)), below).last().unwrap_or(at)
    }

    /// The lines that a range touches, with the line end that joins them to the rest.
    pub fn whole_lines(self, range: Range<usize>) -> Range<usize> {
        match self.line_above(range.start) {
            Some(above) => above.end..self.line_end(range.end),
            None => 0..self.line_below(range.end).map_or(self.0.len(), |below| below.start),
        }
    }
}
