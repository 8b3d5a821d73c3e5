//! Changes what a YAML file says, and no more of its text than that takes.
//!
//! Each [`YamlChange`] becomes steps, and each step a few splices. The result is parsed again, and
//! accepted only if it says what the same steps make of the old tree.

mod anchors;
mod block;
mod flow;
mod layout;
mod print;
mod splice;
mod steps;
mod text;
mod tree;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use print::inline;
pub use tree::Tree;

use self::layout::FileLayout;
use self::steps::{RewriteStep, StepKind};
use super::Name;
use crate::diagnostic::{Code, Diagnostic, Outcome, Source};

/// Far more than any one change takes.
const MOST_STEPS: usize = 5_000;

/// A change at a path of keys, in which a number is a place in a list.
///
/// It changes nothing at any other path. So a change made through an alias writes that alias out, and a change inside
/// an anchored value first gives whatever shares that value a copy of what it had.
#[derive(Clone, Debug)]
pub struct YamlChange {
    /// From the top of the file.
    pub path: Vec<Name>,
    /// What to do there.
    pub action: YamlOperation,
}

/// What a [`YamlChange`] does.
#[derive(Clone, Debug)]
pub enum YamlOperation {
    /// Gives it this value, and makes the maps that lead to it.
    Set(Tree),
    /// Removes it, and then the parents that this empties, short of the first `keep` keys.
    Remove {
        /// How many keys of the path stay in any case.
        keep: usize,
    },
    /// Gives it another key.
    Rename(Name),
    /// Puts an item into a list, before the one now at this place.
    Insert(Tree),
    /// Moves a key or an item to this place among its siblings, with its comments.
    Move(usize),
}

/// What becomes of the aliases of an anchored value that is changed.
#[derive(Clone, Copy, PartialEq)]
pub enum Aliases {
    /// They go on saying what they did.
    Stay,
    /// They change with it, which suits a change that is meant for wherever the text counts.
    Follow,
}

/// As `rewrite`, for text that is in no pack.
pub fn rewrite_text(text: &str, changes: &[YamlChange]) -> Outcome<String> {
    rewrite(&Source::new("text", text), changes, Aliases::Stay)
}

/// The text of `source` after the changes, which are made in order.
pub fn rewrite(source: &Arc<Source>, mut changes: &[YamlChange], aliases: Aliases) -> Outcome<String> {
    let mut layout = FileLayout::read(source.clone())?;
    let mut steps_taken = 0;
    while let Some(first) = changes.first() {
        let mut round = independent_steps(&layout, changes, aliases)?;
        layout = loop {
            match take(&layout, &round) {
                Some(next) => break next,
                None if round.len() > 1 => round.truncate(round.len() / 2),
                None => return too_intricate(&layout, first).fail(),
            }
        };
        let done = round.iter().filter(|step| step.as_ref().is_none_or(|step| step.is_last)).count();
        changes = changes.get(done..).unwrap_or_default();
        steps_taken = if done == 0 { steps_taken + 1 } else { 0 };
        if steps_taken > MOST_STEPS {
            return too_intricate(&layout, first).fail();
        }
    }
    Ok(layout.source.text().to_owned())
}

fn too_intricate(layout: &FileLayout, change: &YamlChange) -> Diagnostic {
    let message = format!("`{}` cannot be changed without disturbing what is around it", change.path.join("."));
    Diagnostic::error(Code::Unwritable, message).at(layout.place(&change.path)).help("change it in the file's text")
}

/// The next step of as many changes as leave one another alone, so that a thousand changes do not
/// take a thousand parses. A change with nothing to do has `None`.
fn independent_steps(
    layout: &FileLayout,
    changes: &[YamlChange],
    aliases: Aliases,
) -> Outcome<Vec<Option<RewriteStep>>> {
    let mut round = Vec::new();
    let mut claimed: BTreeSet<&[Name]> = BTreeSet::new();
    let mut removed: BTreeMap<Vec<usize>, usize> = BTreeMap::new();
    for change in changes {
        let step = match steps::next(layout, change, aliases) {
            Err(_) if !round.is_empty() => break,
            step => step?,
        };
        let depth = step.as_ref().map_or(change.path.len(), |step| step.reach(layout));
        let scope = change.path.get(..depth).unwrap_or(&change.path);
        let is_claimed = (0..=scope.len()).any(|depth| claimed.contains(&scope[..depth]))
            || claimed.range(scope..).next().is_some_and(|other| other.starts_with(scope));
        let empties_parent = step.as_ref().filter(|step| matches!(step.act, StepKind::Remove(_))).is_some_and(|step| {
            let count = removed.entry(step.at.clone()).or_default();
            *count += 1;
            layout.at(&step.at).is_some_and(|parent| parent.children().len() == *count)
        });
        let stands_alone = step.as_ref().is_some_and(|step| !step.is_last);
        if !round.is_empty() && (is_claimed || empties_parent || stands_alone) {
            break;
        }
        claimed.insert(scope);
        round.push(step);
        if stands_alone {
            break;
        }
    }
    Ok(round)
}

/// The file after the steps, unless it would not say what they mean.
fn take(layout: &FileLayout, round: &[Option<RewriteStep>]) -> Option<FileLayout> {
    let mut steps: Vec<&RewriteStep> = round.iter().flatten().collect();
    // Of two insertions at one spot, the deeper belongs first.
    steps.sort_by_key(|step| std::cmp::Reverse(step.at.len()));
    let splices = steps.iter().map(|step| splice::of(layout, step)).collect::<Option<Vec<_>>>()?;
    let text = splice::apply(layout.source.text(), splices.concat())?;
    let read = |text: String| FileLayout::read(Source::new(layout.source.name(), text)).ok();
    let mut next = read(text)?;
    if next.ends_inside_a_block() && !layout.ends_inside_a_block() {
        next = read([next.source.text(), layout.text().newline()].concat())?;
    }

    let mut expected = layout.root.tree();
    steps.sort_by_cached_key(|step| step.address());
    for step in steps.into_iter().rev() {
        expected.at_mut(&step.at)?.take(&step.act)?;
    }
    (next.root.tree() == expected).then_some(next)
}
