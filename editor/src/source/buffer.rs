//! The text being edited, with its caret and selection. Places in it are in bytes.

use std::ops::Range;

const INDENT: &str = "  ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Left,
    Right,
    WordLeft,
    WordRight,
    /// Down by so many lines, or up if negative.
    Lines(isize),
    LineStart,
    LineEnd,
    Top,
    Bottom,
}

pub struct Buffer {
    text: String,
    line_starts: Vec<usize>,
    caret: usize,
    /// The other end of the selection.
    anchor: usize,
    /// The column that moving up and down keeps to.
    column: Option<usize>,
    /// The first line that has changed since [`Self::take_changed_line`].
    changed_line: Option<usize>,
}

pub fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

impl Buffer {
    pub fn new(text: &str) -> Self {
        let mut buffer =
            Self { text: String::new(), line_starts: vec![0], caret: 0, anchor: 0, column: None, changed_line: None };
        buffer.replace(0..0, text);
        buffer.select(0..0);
        buffer
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn slice(&self, range: Range<usize>) -> &str {
        self.text.get(range).unwrap_or_default()
    }

    pub fn caret(&self) -> usize {
        self.caret
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    pub fn line_count(&self) -> usize {
        self.line_starts.len()
    }

    /// From 0.
    pub fn line_of(&self, place: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= place).saturating_sub(1)
    }

    /// Without its line end. Past the last line, the end of the text.
    pub fn line_range(&self, line: usize) -> Range<usize> {
        let start_of = |line: usize| self.line_starts.get(line).copied().unwrap_or(self.text.len());
        let whole = self.slice(start_of(line)..start_of(line + 1));
        let bare = whole.strip_suffix('\n').map_or(whole, |rest| rest.strip_suffix('\r').unwrap_or(rest));
        start_of(line)..start_of(line) + bare.len()
    }

    pub fn line(&self, line: usize) -> &str {
        self.slice(self.line_range(line))
    }

    /// The caret's line, up to the caret.
    pub fn before_caret(&self) -> &str {
        self.slice(self.line_range(self.line_of(self.caret)).start..self.caret)
    }

    pub fn take_changed_line(&mut self) -> Option<usize> {
        self.changed_line.take()
    }

    /// The nearest place that is neither inside a character nor inside a line end.
    fn snapped(&self, place: usize) -> usize {
        let place = self.text.floor_char_boundary(place);
        place.min(self.line_range(self.line_of(place)).end)
    }

    pub fn select(&mut self, range: Range<usize>) {
        (self.anchor, self.caret, self.column) = (self.snapped(range.start), self.snapped(range.end), None);
    }

    pub fn put_caret(&mut self, place: usize, extends: bool) {
        self.select(if extends { self.anchor } else { place }..place);
    }

    pub fn select_word(&mut self) {
        let start = self.slice(0..self.caret).trim_end_matches(is_word).len();
        let end = self.text.len() - self.slice(self.caret..self.text.len()).trim_start_matches(is_word).len();
        self.select(start..end);
    }

    pub fn travel(&mut self, motion: Motion, extends: bool) {
        let selection = self.selection();
        let column = self.column.unwrap_or_else(|| self.before_caret().chars().count());
        let place = match motion {
            Motion::Left if !extends && !selection.is_empty() => selection.start,
            Motion::Right if !extends && !selection.is_empty() => selection.end,
            _ => self.destination(motion, column),
        };
        self.put_caret(place, extends);
        self.column = matches!(motion, Motion::Lines(_)).then_some(column);
    }

    fn destination(&self, motion: Motion, column: usize) -> usize {
        let (caret, line) = (self.caret, self.line_of(self.caret));
        let (range, after) = (self.line_range(line), self.slice(caret..self.text.len()));
        match motion {
            Motion::Left => self.snapped(caret.saturating_sub(1)),
            Motion::Right if caret == range.end => self.line_range(line + 1).start,
            Motion::Right => self.text.ceil_char_boundary(caret + 1),
            Motion::WordLeft => self.slice(0..caret).trim_end_matches(|c| !is_word(c)).trim_end_matches(is_word).len(),
            Motion::WordRight => {
                self.text.len() - after.trim_start_matches(|c| !is_word(c)).trim_start_matches(is_word).len()
            }
            Motion::Lines(count) => match line.checked_add_signed(count) {
                Some(line) => self.place_at(line, column),
                None => 0,
            },
            Motion::LineStart => match range.end - self.line(line).trim_start().len() {
                indented if indented == caret => range.start,
                indented => indented,
            },
            Motion::LineEnd => range.end,
            Motion::Top => 0,
            Motion::Bottom => self.text.len(),
        }
    }

    /// `column` is in characters.
    pub fn place_at(&self, line: usize, column: usize) -> usize {
        let range = self.line_range(line);
        self.line(line).char_indices().nth(column).map_or(range.end, |(offset, _)| range.start + offset)
    }

    /// Leaves the caret after the new text.
    pub fn replace(&mut self, range: Range<usize>, text: &str) {
        if self.text.get(range.clone()).is_none_or(|old| old.is_empty() && text.is_empty()) {
            return;
        }
        let (first, last) = (self.line_of(range.start), self.line_of(range.end));
        self.text.replace_range(range.clone(), text);
        self.line_starts.iter_mut().skip(last + 1).for_each(|start| *start = *start + text.len() - range.len());
        self.line_starts.splice(first + 1..last + 1, text.match_indices('\n').map(|(at, _)| range.start + at + 1));
        self.changed_line = Some(self.changed_line.map_or(first, |line| line.min(first)));
        self.put_caret(range.start + text.len(), false);
    }

    /// Takes on a text that was changed elsewhere. The caret goes to the change.
    pub fn become_text(&mut self, text: &str) {
        let same = self.text.bytes().zip(text.bytes()).take_while(|(old, new)| old == new).count();
        let start = text.floor_char_boundary(same);
        let (old, new) = (self.slice(start..self.text.len()), text.get(start..).unwrap_or_default());
        let same = old.bytes().rev().zip(new.bytes().rev()).take_while(|(old, new)| old == new).count();
        let kept = new.len() - new.ceil_char_boundary(new.len() - same);
        self.replace(start..self.text.len() - kept, new.get(..new.len() - kept).unwrap_or_default());
    }

    /// Puts text in place of the selection, with the line ends that the file has.
    pub fn insert(&mut self, text: &str) {
        let is_crlf = self.slice(self.line_range(0).end..self.text.len()).starts_with('\r');
        let text = text.replace("\r\n", "\n");
        self.replace(self.selection(), &if is_crlf { text.replace('\n', "\r\n") } else { text });
    }

    /// The new line is indented as this one is, or further after what opens a block.
    pub fn break_line(&mut self) {
        let before = self.before_caret();
        let margin = before.strip_suffix(before.trim_start()).unwrap_or_default();
        let opens = [":", "{", " then", " do", "else"].iter().any(|end| before.ends_with(end))
            || (before.contains("function") && before.ends_with(')'));
        self.insert(&format!("\n{margin}{}", if opens { INDENT } else { "" }));
    }

    /// Deletes the selection or, without one, what the motion passes over.
    pub fn delete(&mut self, motion: Motion) {
        if self.selection().is_empty() {
            self.travel(motion, true);
        }
        self.insert("");
    }

    /// Indents with spaces, since YAML forbids tabs.
    pub fn indent(&mut self, is_inward: bool) {
        let selection = self.selection();
        if is_inward && selection.is_empty() {
            return self.insert(INDENT);
        }
        let last = self.line_of(selection.end.saturating_sub(1).max(selection.start));
        let range = self.line_range(self.line_of(selection.start)).start..self.line_range(last).end;
        let shifted = |line: &str| match is_inward {
            true => format!("{INDENT}{line}"),
            false => line.strip_prefix(INDENT).or(line.strip_prefix(' ')).unwrap_or(line).to_owned(),
        };
        let lines: String = self.slice(range.clone()).split_inclusive('\n').map(shifted).collect();
        self.replace(range.clone(), &lines);
        if !selection.is_empty() {
            self.select(range.start..range.start + lines.len());
        }
    }

    /// Selects the next match after the selection's start, whatever its case, going round at the end.
    pub fn find(&mut self, wanted: &str, skips_current: bool) -> bool {
        let (text, wanted) = (self.text.to_ascii_lowercase(), wanted.to_ascii_lowercase());
        let from = if skips_current { self.selection().end } else { self.selection().start };
        let onward = text.get(from..).and_then(|rest| rest.find(&wanted)).map(|at| from + at);
        let found = onward.or_else(|| text.find(&wanted));
        found.inspect(|&at| self.select(at..at + wanted.len())).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_with_crlf_keeps_it_and_the_caret_never_splits_it() {
        let mut buffer = Buffer::new("a:\r\nb");
        buffer.travel(Motion::LineEnd, false);
        buffer.break_line();
        buffer.insert("x\ny");
        assert_eq!(buffer.text(), "a:\r\n  x\r\ny\r\nb");
        buffer.delete(Motion::Right);
        buffer.travel(Motion::LineStart, false);
        buffer.delete(Motion::Left);
        assert_eq!((buffer.text(), buffer.line_count()), ("a:\r\n  xyb", 2));
    }

    #[test]
    fn moving_down_keeps_its_column_past_a_short_line() {
        let mut buffer = Buffer::new("ééé\nx\nabcd");
        buffer.travel(Motion::LineEnd, false);
        buffer.travel(Motion::Lines(1), false);
        buffer.travel(Motion::Lines(1), false);
        assert_eq!(buffer.before_caret(), "abc");
    }

    #[test]
    fn a_change_from_elsewhere_may_share_part_of_a_character() {
        for (old, new) in [("aéb", "aèb"), ("é", "©"), ("aa\n", "aa\naa\n"), ("one\ntwo", ""), ("a\nb", "a\r\nb")] {
            let mut buffer = Buffer::new(old);
            buffer.become_text(new);
            assert_eq!((buffer.text(), &buffer.line_starts), (new, &Buffer::new(new).line_starts));
        }
    }

    #[test]
    fn selected_lines_are_indented_and_put_back() {
        let mut buffer = Buffer::new("a\nb\nc");
        buffer.select(0..4);
        buffer.indent(true);
        assert_eq!(buffer.text(), "  a\n  b\nc");
        buffer.indent(false);
        assert_eq!(buffer.text(), "a\nb\nc");
    }
}
