//! Undo and redo, as the texts of files before and after each step.

use std::collections::VecDeque;
use std::ops::Range;

use content::diagnostic::{Code, Diagnostic, Outcome};
use content::limits::MB;

use super::folder::{Folder, Texts, words};

/// The oldest steps are forgotten past either.
const MOST_STEPS: usize = 1_000;
const MOST_BYTES: usize = 128 * MB;
const MOST_LISTED: usize = 100;

pub struct UndoStep {
    pub label: String,
    before: Texts,
    after: Texts,
    /// Typing is undone and redone without saving.
    is_typing: bool,
}

impl UndoStep {
    /// Leaves out the files that it does not change.
    pub fn of(label: String, mut before: Texts, mut after: Texts, is_typing: bool) -> Self {
        before.retain(|path, old| after.get(path).is_some_and(|new| words(new) != words(old)));
        after.retain(|path, _| before.contains_key(path));
        Self { label, before, after, is_typing }
    }

    fn bytes(&self) -> usize {
        self.before.values().chain(self.after.values()).filter_map(words).map(str::len).sum()
    }

    fn is_continued_by(&self, next: &Self) -> bool {
        fn contents(texts: &Texts) -> impl Iterator<Item = (&String, Option<&str>)> {
            texts.iter().map(|(path, text)| (path, words(text)))
        }
        self.is_typing && self.label == next.label && contents(&self.after).eq(contents(&next.before))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum UndoDirection {
    Back,
    Forward,
}

#[derive(Default)]
pub struct History {
    done: VecDeque<UndoStep>,
    undone: VecDeque<UndoStep>,
}

impl History {
    pub fn next(&self, way: UndoDirection) -> Option<&UndoStep> {
        if way == UndoDirection::Back { self.done.back() } else { self.undone.back() }
    }

    /// Of the nearest steps one way, in the order that they would be travelled.
    pub fn labels(&self, way: UndoDirection) -> Vec<String> {
        let steps = if way == UndoDirection::Back { &self.done } else { &self.undone };
        steps.iter().rev().take(MOST_LISTED).map(|step| step.label.clone()).collect()
    }

    /// If it `joins`, it lengthens the typing that it follows.
    pub fn record(&mut self, step: UndoStep, joins: bool) {
        if step.after.is_empty() {
            return;
        }
        self.undone.clear();
        match self.done.back_mut().filter(|last| joins && last.is_continued_by(&step)) {
            Some(last) => last.after = step.after,
            None => self.done.push_back(step),
        }
        while self.done.len() > MOST_STEPS
            || (self.done.len() > 1 && self.done.iter().map(UndoStep::bytes).sum::<usize>() > MOST_BYTES)
        {
            self.done.pop_front();
        }
    }

    pub fn travel(&mut self, way: UndoDirection, folder: &mut Folder) -> Outcome<()> {
        let (source, goal) = if way == UndoDirection::Back {
            (&mut self.done, &mut self.undone)
        } else {
            (&mut self.undone, &mut self.done)
        };
        let Some(step) = source.pop_back() else { return Ok(()) };
        let (from, to) =
            if way == UndoDirection::Back { (&step.after, &step.before) } else { (&step.before, &step.after) };
        let carry = |((path, from), to): ((&String, _), _)| {
            let now = folder.text(path);
            if words(&now) == words(from) || words(&now) == words(to) {
                return Ok((path.clone(), Clone::clone(to)));
            }
            let merged = words(from).zip(words(to)).zip(words(&now)).and_then(|((from, to), now)| both(from, to, now));
            let in_the_way = || {
                let verb = if way == UndoDirection::Back { "undone" } else { "redone" };
                let message =
                    format!("\"{}\" cannot be {verb}, as that part of `{path}` has changed since", step.label);
                Diagnostic::error(Code::Unwritable, message).help("the file has been left as it is")
            };
            merged.map(|text| folder.named(path.clone(), Some(text))).ok_or_else(in_the_way)
        };
        let texts = from.iter().zip(to.values()).map(carry).collect::<Result<Texts, Diagnostic>>()?;
        folder.write(texts, !step.is_typing);
        goal.push_back(step);
        Ok(())
    }
}

/// The lines of `old` that `new` replaces, from the first difference to the last, and what with.
fn difference<'a>(old: &[&str], new: &'a [&'a str]) -> (Range<usize>, &'a [&'a str]) {
    let before = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let after = old[before..].iter().rev().zip(new[before..].iter().rev()).take_while(|(old, new)| old == new).count();
    (before..old.len() - after, &new[before..new.len() - after])
}

/// `base` with the changes of two versions of it, unless they overlap.
fn both(base: &str, one: &str, other: &str) -> Option<String> {
    let [base, one, other] = [base, one, other].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let mut changes = [difference(&base, &one), difference(&base, &other)];
    changes.sort_by_key(|(lines, _)| (lines.start, lines.end));
    let [(first, first_lines), (second, second_lines)] = changes;
    let between = base.get(first.end..second.start)?;
    Some([&base[..first.start], first_lines, between, second_lines, &base[second.end..]].concat().concat())
}
