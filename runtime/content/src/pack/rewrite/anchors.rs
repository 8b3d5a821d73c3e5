//! The steps that come before a change, so that it disturbs nothing which shares a value through an anchor.

use std::collections::HashSet;

use super::Aliases;
use super::layout::{Body, LayoutNode};
use super::steps::{NodePath, RewriteStep, StepKind};
use crate::pack::Name;

/// YAML's key for taking the pairs of other maps.
const MERGE: &str = "<<";

impl<'a> NodePath<'a> {
    /// A step that changes what the file says, or first one that shields an alias from it.
    pub fn change(&self, act: StepKind, is_last: bool) -> RewriteStep {
        let shield = || (0..=self.at.len()).find_map(|depth| self.shield(depth, &act));
        (self.aliases == Aliases::Stay).then(shield).flatten().unwrap_or_else(|| self.step(act, is_last))
    }

    /// For the first thing that the act would reach through an anchor at this depth on the way here.
    fn shield(&self, depth: usize, act: &StepKind) -> Option<RewriteStep> {
        let shared = self.layout.at(self.at.get(..depth)?).filter(|part| part.anchor != 0)?;
        let key_at = |place: usize| shared.children().get(place).map(|child| &child.key);
        let key = match (self.at.get(depth), act) {
            (Some(&place), _) | (None, &StepKind::Remove(place)) => key_at(place),
            (None, StepKind::Insert(_, key, _)) => Some(key),
            (None, _) => None,
        };
        let key = key.filter(|key| shared.is_map() && *key != MERGE);
        let is_alias = |part: &LayoutNode| matches!(part.body, Body::Alias(_, anchor) if anchor == shared.anchor);
        self.root().shield_within(&is_alias, key)
    }

    /// A map that merges the shared value needs only a copy of the one `key` that changes, if there is just one.
    fn shield_within(&self, is_alias: &impl Fn(&LayoutNode) -> bool, key: Option<&Name>) -> Option<RewriteStep> {
        if is_alias(self.part) {
            return Some(self.write_out());
        }
        let children = self.part.children().iter().enumerate();
        children.filter(|(_, child)| child.value.find(is_alias).is_some()).find_map(|(place, child)| {
            let mut items = child.value.children().iter().filter(|_| child.value.is_list());
            if child.key != MERGE || !(is_alias(&child.value) || items.any(|item| is_alias(&item.value))) {
                return self.inside(place, &child.value).shield_within(is_alias, key);
            }
            match key {
                Some(key) if self.has(key) => None,
                _ => key.and_then(|key| self.copy_merged(key)).or_else(|| self.unmerge(&self.merged())),
            }
        })
    }

    fn root(&self) -> Self {
        Self { at: Vec::new(), part: &self.layout.root, ..*self }
    }

    fn has(&self, key: &Name) -> bool {
        self.part.child(std::slice::from_ref(key)).is_some()
    }

    /// A step towards the map having a copy of its own of a key that only `<<` gives it. Its own keys come after
    /// those, so where order tells, as it does among mounts, the later ones are copied too.
    pub fn copy_merged(&self, key: &Name) -> Option<RewriteStep> {
        let (merged, count) = (self.merged(), self.part.children().len());
        let wanted = merged.iter().find(|(name, _)| name == key).filter(|_| !self.has(key))?;
        let is_ordered = merged.iter().all(|(_, value)| self.layout.meaning(value).is_map());
        let ((key, value), place) = match merged.iter().rfind(|(name, _)| is_ordered && !self.has(name)) {
            Some(last) => (last, usize::from(self.merge_key() == Some(0))),
            None => (wanted, count),
        };
        Some(self.step(StepKind::Insert(place, key.clone(), value.tree()), false))
    }

    /// The step itself, or first the writing out of an alias that it would leave without its anchor.
    fn step(&self, act: StepKind, is_last: bool) -> RewriteStep {
        let children = self.part.children();
        let everywhere = std::slice::from_ref(&self.layout.root).iter().collect();
        let parts = |range: std::ops::Range<usize>| -> Vec<&LayoutNode> {
            children.get(range).into_iter().flatten().map(|child| &child.value).collect()
        };
        let (anchors, aliases): (Vec<&LayoutNode>, Vec<&LayoutNode>) = match act {
            StepKind::Replace(_) => (parts(0..children.len()), everywhere),
            StepKind::Remove(place) => (parts(place..place + 1), everywhere),
            StepKind::Move(from, to) if from < to => (parts(from..from + 1), parts(from + 1..to + 1)),
            StepKind::Move(from, to) => (parts(to..from), parts(from..from + 1)),
            StepKind::Insert(..) | StepKind::Rename(..) | StepKind::Unfold => Default::default(),
        };
        let anchors: Vec<&LayoutNode> =
            anchors.into_iter().filter(|part| part.find(&|inner| inner.anchor != 0).is_some()).collect();
        let holds = |parts: &[&LayoutNode], passes: &dyn Fn(&LayoutNode) -> bool| {
            parts.iter().any(|part| part.find(&passes).is_some())
        };
        let is_stranded = |part: &LayoutNode| {
            let is_this = |other: &LayoutNode| std::ptr::eq(other, part);
            matches!(part.body, Body::Alias(_, anchor) if holds(&anchors, &|other| other.anchor == anchor))
                && holds(&aliases, &is_this)
                && !holds(&anchors, &is_this)
        };
        match (!anchors.is_empty()).then(|| self.layout.root.find(&is_stranded)).flatten() {
            Some((at, part)) => Self { at, part, ..*self }.write_out(),
            None => RewriteStep { at: self.at.clone(), act, is_last },
        }
    }

    pub fn write_out(&self) -> RewriteStep {
        self.step(StepKind::Replace(self.layout.meaning(self.part).tree()), false)
    }

    pub fn merge_key(&self) -> Option<usize> {
        self.part.children().iter().position(|child| child.key == MERGE)
    }

    /// The pairs that its `<<` offers. Of two with one key, the first counts.
    pub fn merged(&self) -> Vec<(Name, &'a LayoutNode)> {
        let Some(child) = self.merge_key().and_then(|place| self.part.children().get(place)) else { return Vec::new() };
        let named = self.layout.meaning(&child.value);
        let maps =
            if named.is_list() { named.children().iter().map(|item| &item.value).collect() } else { vec![named] };
        let pairs = |map: &'a LayoutNode| {
            let map = self.layout.meaning(map);
            let mut pairs = Self { part: map, ..self.clone() }.merged();
            pairs.retain(|(key, _)| map.child(std::slice::from_ref(key)).is_none());
            let written = map.children().iter().filter(|child| child.key != MERGE);
            pairs.extend(written.map(|child| (child.key.clone(), &child.value)));
            pairs
        };
        let mut seen = HashSet::new();
        maps.into_iter().flat_map(pairs).filter(|(key, _)| seen.insert(key.clone())).collect()
    }

    /// Writes out one more of the pairs that `<<` gives, and at last removes it.
    pub fn unmerge(&self, merged: &[(Name, &LayoutNode)]) -> Option<RewriteStep> {
        let place = self.merge_key()?;
        let act = match merged.iter().find(|(key, _)| !self.has(key)) {
            Some((key, value)) => StepKind::Insert(place, key.clone(), value.tree()),
            None => StepKind::Remove(place),
        };
        Some(self.step(act, false))
    }
}
