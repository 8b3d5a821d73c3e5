//! Lines that pile up: a battle's story, the console, and the trace of hooks.

use std::collections::VecDeque;
use std::sync::Arc;

use battle::probe::HookRun;
use battle::{Event, Topic};

/// Older lines are forgotten, so that a script that prints without end cannot fill the memory.
const MOST_LINES: usize = 50_000;
const LONGEST_LINE: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Event(Topic),
    /// A script's `print`.
    Print,
    /// An edit took effect.
    Edit,
    /// An edit did not, or a script failed.
    Problem,
    Hook,
    /// A line for the console, what it gave, and why it failed.
    Asked,
    Answer,
    Refusal,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub subject: Subject,
    pub text: String,
    /// What it tells of, if that is an event.
    pub event: Option<Arc<Event>>,
}

impl Line {
    /// One for each line of the text.
    pub fn split(subject: Subject, text: &str) -> impl Iterator<Item = Self> {
        text.lines().map(move |line| Self { subject, text: line.chars().take(LONGEST_LINE).collect(), event: None })
    }

    /// One, however many lines its text has, since a translation may have others.
    pub fn of_event(event: &Event) -> Option<Self> {
        let (subject, text) = (Subject::Event(event.topic), event.text.chars().take(LONGEST_LINE).collect());
        (!event.text.is_empty()).then(|| Self { subject, text, event: Some(Arc::new(event.clone())) })
    }

    pub fn of_hook(run: &HookRun, turn: i32) -> Option<Self> {
        let HookRun { hook, special, owner, event, depth } = run;
        let (indent, special) = ("  ".repeat(*depth), special.rsplit(':').next().unwrap_or(special));
        Self::split(Subject::Hook, &format!("turn {turn}  {indent}{special}.{hook}({event}) on {owner}")).next()
    }
}

#[derive(Default)]
pub struct Log {
    lines: VecDeque<Line>,
    revision: u64,
    forgotten: usize,
}

impl Log {
    /// One that is complete, however long.
    pub fn whole(lines: Vec<Line>) -> Self {
        Self { lines: lines.into(), ..Self::default() }
    }

    /// How many lines have come before the first that it has.
    pub fn forgotten(&self) -> usize {
        self.forgotten
    }

    pub fn lines(&self) -> &VecDeque<Line> {
        &self.lines
    }

    /// Differs whenever the lines do.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn clear(&mut self) {
        self.forgotten += self.lines.len();
        self.lines.clear();
        self.revision += 1;
    }

    /// A drag is many edits, and is told of once.
    pub(super) fn push(&mut self, line: Line) {
        if matches!(line.subject, Subject::Edit | Subject::Problem) && self.lines.back() == Some(&line) {
            return;
        }
        self.revision += 1;
        self.lines.push_back(line);
        self.forgotten += self.lines.drain(..self.lines.len().saturating_sub(MOST_LINES)).count();
    }
}
