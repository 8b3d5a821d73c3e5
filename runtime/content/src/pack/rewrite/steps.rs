//! Breaks a change into steps, each of which touches one spot of the file as it now stands.

use super::layout::{Body, FileLayout, LayoutNode};
use super::tree::Tree;
use super::{Aliases, YamlChange, YamlOperation, print};
use crate::diagnostic::{Code, Diagnostic, Outcome};
use crate::pack::Name;

/// A collection that differs in more children than this is written afresh.
const MOST_DIFFERENCES: usize = 64;
/// A map in brackets is not made to reach further across the page than this.
const LONGEST_LINE: usize = 100;

pub struct RewriteStep {
    /// The places of the children that lead from the root to the part acted on.
    pub at: Vec<usize>,
    pub act: StepKind,
    /// Whether it completes its change, and touches nothing off the change's path.
    pub is_last: bool,
}

/// The numbers are places among the part's children.
pub enum StepKind {
    Replace(Tree),
    /// Writes a map that is in brackets with a line for each key.
    Unfold,
    Insert(usize, Name, Tree),
    Remove(usize),
    Rename(usize, Name),
    Move(usize, usize),
}

impl RewriteStep {
    /// Orders steps so that, taken from the last, none shifts another.
    pub fn address(&self) -> Vec<usize> {
        let child = match self.act {
            StepKind::Replace(_) | StepKind::Unfold => None,
            StepKind::Insert(place, ..)
            | StepKind::Remove(place)
            | StepKind::Rename(place, _)
            | StepKind::Move(place, _) => Some(place),
        };
        self.at.iter().copied().chain(child).collect()
    }

    /// How many keys of its change's path lead to all that it affects.
    pub fn reach(&self, layout: &FileLayout) -> usize {
        let is_of_one_key = matches!(self.act, StepKind::Insert(..) | StepKind::Remove(_));
        self.at.len() + usize::from(is_of_one_key && layout.at(&self.at).is_some_and(LayoutNode::is_map))
    }
}

/// A part, with the way to it.
#[derive(Clone)]
pub struct NodePath<'a> {
    pub layout: &'a FileLayout,
    pub aliases: Aliases,
    pub at: Vec<usize>,
    pub part: &'a LayoutNode,
}

/// `None` if the file is already as the change wants it.
pub fn next(layout: &FileLayout, change: &YamlChange, aliases: Aliases) -> Outcome<Option<RewriteStep>> {
    let refuse = |reason: &str| {
        let problem = Diagnostic::error(Code::BadPath, format!("`{}` {reason}", change.path.join(".")));
        problem.at(layout.place(&change.path)).fail()
    };
    let mut spot = NodePath { layout, aliases, at: Vec::new(), part: &layout.root };
    let mut rest = change.path.as_slice();
    while let [key, deeper @ ..] = rest {
        if matches!(spot.part.body, Body::Alias(..)) {
            return Ok(Some(spot.write_out()));
        }
        let child = spot.part.child(rest);
        let copy = child.is_none().then(|| spot.copy_merged(key)).flatten();
        if copy.is_some() && (!deeper.is_empty() || matches!(change.action, YamlOperation::Set(_))) {
            return Ok(copy);
        }
        match child {
            Some((place, child)) if !deeper.is_empty() || matches!(change.action, YamlOperation::Set(_)) => {
                (spot, rest) = (spot.inside(place, &child.value), deeper)
            }
            _ => break,
        }
    }
    let count = spot.part.children().len();
    let place = spot.part.child(rest).map(|(place, _)| place);
    let merged = spot.merged();
    let is_merged = |key: &Name| merged.iter().any(|(name, _)| name == key);
    Ok(match (&change.action, rest, place) {
        (YamlOperation::Set(value), [], _) => spot.reconcile(value),
        (YamlOperation::Set(value), [key, deeper @ ..], _) if spot.part.is_map() => {
            let value = value.under(deeper);
            spot.unfold_for(key, &value)
                .or_else(|| Some(spot.change(StepKind::Insert(count, key.clone(), value), true)))
        }
        (YamlOperation::Set(value), keys, _) if !spot.part.is_list() => {
            Some(spot.change(StepKind::Replace(value.under(keys)), true))
        }
        (YamlOperation::Insert(value), [key], _)
            if let Ok(place) = key.parse()
                && spot.part.is_list()
                && place <= count =>
        {
            Some(spot.change(StepKind::Insert(place, Name::default(), value.clone()), true))
        }
        (YamlOperation::Remove { .. } | YamlOperation::Rename(_), [key], _) if is_merged(key) => spot.unmerge(&merged),
        (YamlOperation::Move(_), [_], _) if spot.merge_key().is_some() => spot.unmerge(&merged),
        (YamlOperation::Remove { keep }, [_], Some(place)) => Some(spot.remove_with_parents(place, *keep)),
        (YamlOperation::Remove { .. }, ..) => None,
        (YamlOperation::Rename(new), [old], Some(_)) if new == old => None,
        (YamlOperation::Rename(new), [_], Some(place)) if spot.part.is_map() => {
            if is_merged(new) || spot.part.child(std::slice::from_ref(new)).is_some() {
                return refuse(&format!("cannot be called `{new}`, as another key here is"));
            }
            Some(spot.change(StepKind::Rename(place, new.clone()), true))
        }
        (&YamlOperation::Move(to), [_], Some(place)) => {
            Some(to.min(count - 1)).filter(|&to| to != place).map(|to| spot.change(StepKind::Move(place, to), true))
        }
        _ => return refuse("is not there to be changed"),
    })
}

impl<'a> NodePath<'a> {
    pub fn inside(&self, place: usize, part: &'a LayoutNode) -> Self {
        Self { at: self.at.iter().copied().chain([place]).collect(), part, ..*self }
    }

    /// Brackets suit a few plain values. Before they take a map of several more, or outgrow their line, the
    /// outermost are unfolded, unless they span lines or hold what only their text says.
    fn unfold_for(&self, key: &str, value: &Tree) -> Option<RewriteStep> {
        let way = |depth: usize| self.at.get(..depth).and_then(|at| Some((at, self.layout.at(at)?)));
        let (at, part) = (0..=self.at.len()).filter_map(way).find(|(_, part)| part.is_flow())?;
        let is_piece = |tree: &Tree| matches!(tree, Tree::Map(pairs) if pairs.len() > 1);
        let is_large = is_piece(value)
            || matches!(value, Tree::Map(pairs) if pairs.iter().any(|pair| is_piece(&pair.1)))
            || self.layout.text().column(part.span.end) + print::flow_pair(key, value).len() > LONGEST_LINE;
        let is_plain = !self.layout.text().slice(part.span.clone()).contains(['#', '&', '*', '!', '\n', '\r']);
        let is_field = way(at.len().checked_sub(1)?)?.1.is_map() && part.is_map() && !part.children().is_empty();
        (is_large && is_plain && is_field).then(|| RewriteStep {
            at: at.to_vec(),
            act: StepKind::Unfold,
            is_last: false,
        })
    }

    fn remove_with_parents(mut self, mut place: usize, keep: usize) -> RewriteStep {
        while self.part.children().len() == 1
            && self.at.len() > keep
            && let Some((&last, above)) = self.at.split_last()
            && let Some(parent) = self.layout.at(above)
        {
            let outer = Self { at: above.to_vec(), part: parent, ..self };
            // Removing this key would only uncover the one that `<<` gives.
            if outer.merge_key().is_some() {
                break;
            }
            (self, place) = (outer, last);
        }
        self.change(StepKind::Remove(place), true)
    }

    /// The first step from what is here towards `wanted`, keeping what the two share.
    fn reconcile(&self, wanted: &Tree) -> Option<RewriteStep> {
        let old = self.part.tree();
        let act = match (&old, wanted) {
            _ if old == *wanted => return None,
            (Tree::Map(old), Tree::Map(new)) if is_near(old, new) => match map_difference(old, new) {
                Some(act) => act,
                None => return self.reconcile_children(new.iter().map(|(_, value)| value)),
            },
            (Tree::List(old), Tree::List(new)) if is_near(old, new) => match list_difference(old, new) {
                Some(act) => act,
                None => return self.reconcile_children(new.iter()),
            },
            _ => return Some(self.change(StepKind::Replace(wanted.clone()), true)),
        };
        Some(self.change(act, false))
    }

    fn reconcile_children<'t>(&self, wanted: impl Iterator<Item = &'t Tree>) -> Option<RewriteStep> {
        let mut children = self.part.children().iter().zip(wanted).enumerate();
        let step = children.find_map(|(place, (child, wanted))| self.inside(place, &child.value).reconcile(wanted))?;
        Some(RewriteStep { is_last: false, ..step })
    }
}

fn is_near<T: PartialEq>(old: &[T], new: &[T]) -> bool {
    let before = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let after = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
    !old.is_empty() && !new.is_empty() && old.len().max(new.len()).saturating_sub(before + after) <= MOST_DIFFERENCES
}

/// `None` once they have the same keys in the same order.
fn map_difference(old: &[(Name, Tree)], new: &[(Name, Tree)]) -> Option<StepKind> {
    let place = |pairs: &[(Name, Tree)], key: &Name| pairs.iter().position(|(other, _)| other == key);
    let added = || {
        let (at, (key, value)) = new.iter().enumerate().find(|(_, (key, _))| place(old, key).is_none())?;
        let after = at.checked_sub(1).and_then(|before| place(old, &new.get(before)?.0));
        Some(StepKind::Insert(after.map_or(0, |after| after + 1), key.clone(), value.clone()))
    };
    let removed = || {
        let is_spare =
            |(at, (key, _)): (usize, &(Name, Tree))| place(new, key).is_none() || place(old, key) != Some(at);
        old.iter().enumerate().position(is_spare).map(StepKind::Remove)
    };
    let moved = || {
        let (to, (_, (key, _))) = old.iter().zip(new).enumerate().find(|(_, (old, new))| old.0 != new.0)?;
        Some(StepKind::Move(place(old, key)?, to))
    };
    added().or_else(removed).or_else(moved)
}

/// `None` once they have the same length.
fn list_difference(old: &[Tree], new: &[Tree]) -> Option<StepKind> {
    let place = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    match old.len().cmp(&new.len()) {
        std::cmp::Ordering::Less => Some(StepKind::Insert(place, Name::default(), new.get(place)?.clone())),
        std::cmp::Ordering::Greater => Some(StepKind::Remove(place)),
        std::cmp::Ordering::Equal => None,
    }
}
