//! The story of a battle, with what its scripts printed and when it was edited.

use std::collections::VecDeque;

use sandtable::{Event, Topic};

/// Older lines are forgotten, so that a script that prints without end cannot fill the memory.
const MOST_LINES: usize = 50_000;
const LONGEST_LINE: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Event(Topic),
    /// A script's `print`.
    Print,
    /// A save took effect.
    Edit,
    /// A save did not, or a script failed.
    Problem,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub subject: Subject,
    pub text: String,
}

impl Line {
    /// One for each line of the text, since the log's rows are all of one height.
    pub fn split(subject: Subject, text: &str) -> impl Iterator<Item = Self> {
        text.lines().map(move |line| Self { subject, text: line.chars().take(LONGEST_LINE).collect() })
    }

    pub fn of_event(event: &Event) -> impl Iterator<Item = Self> {
        Self::split(Subject::Event(event.topic), &event.text)
    }
}

#[derive(Default)]
pub struct Log {
    lines: VecDeque<Line>,
    revision: u64,
}

impl Log {
    pub fn lines(&self) -> &VecDeque<Line> {
        &self.lines
    }

    /// Differs whenever the lines do.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn clear(&mut self) {
        self.lines.clear();
        self.revision += 1;
    }

    pub(super) fn extend(&mut self, lines: Vec<Line>) {
        self.revision += u64::from(!lines.is_empty());
        self.lines.extend(lines);
        self.lines.drain(..self.lines.len().saturating_sub(MOST_LINES));
    }
}
