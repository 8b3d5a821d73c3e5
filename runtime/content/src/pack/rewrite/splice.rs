//! The bytes that one step changes.

use std::ops::Range;

use super::layout::{Body, Child, FileLayout, LayoutNode, Quoting};
use super::print::{self, Printer};
use super::steps::{RewriteStep, StepKind};
use super::text::Text;
use super::tree::Tree;
use super::{block, flow};

/// Bytes of the old text, and what takes their place.
pub type Splice = (Range<usize>, String);

pub fn insertion(at: usize, text: impl Into<String>) -> Splice {
    (at..at, text.into())
}

pub fn deletion(range: Range<usize>) -> Splice {
    (range, String::new())
}

/// `None` if two of them overlap.
pub fn apply(old: &str, mut splices: Vec<Splice>) -> Option<String> {
    splices.sort_by_key(|(range, _)| (range.start, range.end));
    let (mut new, mut copied) = (String::with_capacity(old.len()), 0);
    for (range, text) in splices {
        new.push_str(old.get(copied..range.start)?);
        new.push_str(&text);
        copied = range.end;
    }
    Some(new + old.get(copied..)?)
}

/// The part that a step acts on, in its surroundings.
pub struct Site<'a> {
    pub text: Text<'a>,
    pub printer: Printer,
    pub part: &'a LayoutNode,
    /// How many keys lead to it.
    pub depth: usize,
    /// The pair or item that it is the value of.
    holder: Option<&'a Child>,
}

pub fn of(layout: &FileLayout, step: &RewriteStep) -> Option<Vec<Splice>> {
    let holder = step.at.split_last().and_then(|(&place, above)| layout.at(above)?.children().get(place));
    let part = layout.at(&step.at)?;
    let site = Site { text: layout.text(), printer: Printer::of(layout), part, depth: step.at.len(), holder };
    match &step.act {
        StepKind::Replace(value) => site.replace(value),
        StepKind::Unfold => Some(vec![
            deletion(site.text.before_blanks(part.span.start)..part.span.end),
            insertion(
                site.text.line_end(part.span.end),
                site.printer.block(&part.tree(), site.inner_column(), site.depth),
            ),
        ]),
        StepKind::Rename(place, key) => {
            let child = part.children().get(*place)?;
            Some(vec![(child.key_span.clone(), print::key(key, child.key_quoting, part.is_flow()))])
        }
        StepKind::Insert(_, key, value) if part.is_flow() && part.children().is_empty() && !site.has_comments() => {
            site.replace(&if part.is_map() { Tree::pair(key, value.clone()) } else { Tree::List(vec![value.clone()]) })
        }
        StepKind::Insert(place, key, value) => {
            let insert = if part.is_flow() { flow::insert } else { block::insert };
            insert(&site, *place, Some(key.as_str()).filter(|_| part.is_map()), value)
        }
        StepKind::Remove(place) if part.is_flow() => flow::remove(&site, *place),
        StepKind::Remove(place) => block::remove(&site, *place),
        StepKind::Move(from, to) => site.shift(*from, *to),
    }
}

impl Site<'_> {
    fn has_comments(&self) -> bool {
        self.text.slice(self.part.span.clone()).contains('#')
    }

    /// Where the lines of a value under its key begin.
    fn inner_column(&self) -> usize {
        self.holder.map_or(0, |holder| self.text.column(holder.start) + self.printer.indent)
    }

    fn replace(&self, value: &Tree) -> Option<Vec<Splice>> {
        let (text, part) = (self.text, self.part);
        let mut splices: Vec<Splice> =
            part.tag.iter().map(|tag| deletion(text.before_blanks(tag.start)..tag.end)).collect();
        let is_block = !part.is_flow() && !part.children().is_empty();
        let stays_flow = part.is_in_flow || (part.is_flow() && !part.children().is_empty());
        let (words, lines) = match (&part.body, value) {
            (Body::Scalar(_, Quoting::Block), Tree::Text(words)) if let Some(block) = self.block_of_text(words) => {
                block
            }
            (Body::Scalar(_, Quoting::None), _)
                if let Some(words) = print::lines_of(value).filter(|_| !part.is_in_flow)
                    && let Some(block) = self.printer.text_block(words, '|', self.inner_column()) =>
            {
                block
            }
            (Body::Scalar(Tree::Text(_), quoting), Tree::Text(words)) => {
                (print::text(words, *quoting, part.is_in_flow), String::new())
            }
            _ if stays_flow || print::fits_a_line(value, self.depth) => {
                (print::inline(value, part.is_in_flow), String::new())
            }
            _ => (String::new(), self.printer.block(value, self.inner_column(), self.depth)),
        };
        let spaced = if words.is_empty() { String::new() } else { format!(" {words}") };
        // The comment on the key's own line stays there, between the new words and the new lines.
        let (first_end, last_end) = (text.line_end(part.open), text.line_end(part.span.end));
        if is_block && part.span.start > first_end {
            splices.extend([insertion(part.open, spaced), (first_end..last_end, lines)]);
        } else if matches!(part.body, Body::Scalar(_, Quoting::Block)) {
            let header = text.before_blanks(part.span.start)..text.word_end(part.span.start);
            splices.extend([(header, spaced), (text.line_end(part.span.start)..last_end, lines)]);
        } else if part.span.is_empty() {
            let colon = if self.holder?.key_span.end == part.open { ":" } else { "" };
            splices.extend([insertion(part.open, format!("{colon}{spaced}")), insertion(last_end, lines)]);
        } else {
            let start = if words.is_empty() { text.before_blanks(part.span.start) } else { part.span.start };
            splices.extend([(start..part.span.end, words), insertion(last_end, lines)]);
        }
        splices.retain(|(range, text)| !range.is_empty() || !text.is_empty());
        Some(splices)
    }

    /// The header and lines that keep a `|` or `>` what it is, if the words allow.
    fn block_of_text(&self, words: &str) -> Option<(String, String)> {
        let (text, span) = (self.text, &self.part.span);
        let style = if text.from(span.start).starts_with('>') { '>' } else { '|' };
        let first = text.line_below(span.start).filter(|line| line.start < span.end && !text.is_blank(line.clone()));
        let column = first.map_or(self.inner_column(), |line| text.column(text.after_blanks(line.start)));
        self.printer.text_block(words, style, column)
    }

    /// Deals the children's texts out afresh among the same slots.
    fn shift(&self, from: usize, to: usize) -> Option<Vec<Splice>> {
        let slot = |place: usize| match self.part.children().get(place)? {
            child if self.part.is_flow() => Some(child.start..child.end()),
            _ => block::extent(self, place),
        };
        let slots = (from.min(to)..=from.max(to)).map(slot).collect::<Option<Vec<_>>>()?;
        let mut texts: Vec<String> = slots.iter().map(|slot| self.text.slice(slot.clone()).to_owned()).collect();
        if from < to {
            texts.rotate_left(1)
        } else {
            texts.rotate_right(1)
        }
        Some(slots.into_iter().zip(texts).collect())
    }
}
