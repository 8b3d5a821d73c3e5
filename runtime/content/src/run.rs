//! Builds one entry, step by step.

use std::collections::BTreeSet;

use super::apply::{MergeStage, ValueSlot, ValueWriter};
use super::merge::{Merged, from_base};
use super::overtaken::Overtaken;
use super::steps::{Step, Turn};
use super::value::{Value, ValueMap};
use super::{Content, Entry, Kind, Report, first_edition};
use crate::diagnostic::{Code, Diagnostic, Place};
use crate::limits::NESTING;
use crate::pack::yaml::{Body, Node};

/// Told of the entry's value after each layer, with where the layer is written.
pub(super) type Witness<'a> = &'a mut dyn FnMut(u32, &Node, &Value);

/// An entry with the steps up to a turn.
type Version = (Turn, Merged);

/// A sweep must see an entry without its ancestors' later patches. So there is a version for the turn of each sweep
/// that comes after such patches in `steps`, and a last one for all of the steps.
fn versions(steps: &[Step<'_>], mut start: Merged) -> Vec<Version> {
    start.own.table_mut();
    let (mut versions, mut latest) = (vec![(Turn::LAST, start)], Turn::default());
    for step in steps {
        if step.sweep.is_some()
            && step.turn < latest
            && let Err(place) = versions.binary_search_by_key(&step.turn, |(turn, _)| *turn)
        {
            versions.insert(place, (step.turn, versions[0].1.clone()));
        }
        latest = latest.max(step.turn);
    }
    versions
}

/// The merging of one entry.
pub(super) struct Run<'a> {
    content: &'a Content,
    kind: &'a Kind,
    pub report: Report,
    /// The `$all` items that changed something.
    pub effective: Vec<usize>,
    observer: Option<Witness<'a>>,
}

impl<'a> Run<'a> {
    pub fn new(content: &'a Content, kind: &'a Kind) -> Self {
        Self { content, kind, report: Report::default(), effective: Vec::new(), observer: None }
    }

    /// Merges the entry again from its first ancestor on.
    pub fn retrace(content: &'a Content, kind: &'a Kind, entry: &'a Entry, observer: Witness<'a>) {
        let mut run = Self { observer: Some(observer), ..Self::new(content, kind) };
        run.take_steps(entry, Value::default(), &run.lineage(entry));
    }

    fn lineage(&self, entry: &'a Entry) -> Vec<&'a Entry> {
        let mut lineage: Vec<&Entry> =
            std::iter::successors(Some(entry), |entry| Some(&self.kind.entries[entry.parent?])).collect();
        lineage.reverse();
        lineage
    }

    /// Its parent must have been merged.
    pub fn entry(&mut self, entry: &'a Entry) -> Merged {
        let (parent, base) = (entry.parent.map(|parent| &self.kind.entries[parent]), entry.merged.base);
        let mut merged = match parent.map(|parent| (parent, self.head_start(parent, entry))) {
            None => self.take_steps(entry, Value::default(), &[entry]),
            Some((_, Some(inherited))) => self.take_steps(entry, inherited.clone(), &[entry]),
            Some((parent, None)) if parent.merged.base != base && self.lineage(entry).len() > NESTING => {
                let message = format!(
                    "{} changes its base at the end of a chain of more than {NESTING} `extends`",
                    self.kind.subject(entry)
                );
                self.report.push(Diagnostic::error(Code::Limit, message).at(self.content.place_of_entry(entry)));
                return Merged { is_damaged: true, is_orphan: true, base, ..parent.merged.clone() };
            }
            Some(_) => self.take_steps(entry, Value::default(), &self.lineage(entry)),
        };
        merged.is_orphan = entry.merged.is_orphan;
        merged.is_damaged |= merged.is_orphan
            || self.content.unread.iter().any(|keys| keys.contains(&entry.id))
            || parent.into_iter().chain(self.base_entry(base)).any(|source| source.merged.is_damaged);
        merged
    }

    /// What the steps of the entry's ancestors come to, if the parent's merging has worked that out already.
    fn head_start(&self, parent: &'a Entry, entry: &Entry) -> Option<&'a Value> {
        let (content, mut sweeps) = (self.content, self.kind.sweeps.iter());
        // What the ancestors worked out from their base must be worked out again from another.
        if parent.merged.base != entry.merged.base || content.is_patched_apart(entry) {
            None
        } else if !sweeps.clone().any(|sweep| content.reaches(sweep, entry)) {
            Some(&parent.merged.own)
        } else {
            let is_alike = sweeps.all(|sweep| {
                content.reaches(sweep, entry) == content.reaches(sweep, parent)
                    && !content.is_first_edition(sweep.layer.file)
            });
            parent.merged.unswept.as_ref().filter(|_| is_alike)
        }
    }

    fn base_entry(&self, base: Option<usize>) -> Option<&'a Entry> {
        Some(&self.content.base_kind(self.kind)?.1.entries[base?])
    }

    /// Lays the steps of `lineage`, which ends in `entry`, on `inherited`.
    fn take_steps(&mut self, entry: &'a Entry, inherited: Value, lineage: &[&'a Entry]) -> Merged {
        let (steps, base) = (self.content.steps(self.kind, lineage), entry.merged.base);
        let mut versions = versions(&steps, Merged { own: inherited, base, ..Merged::default() });
        let is_own = |step: &Step<'_>| std::ptr::eq(step.entry, entry);
        let is_own_sweep = |step: &Step<'_>| is_own(step) && step.sweep.is_some();
        let first_sweep = steps.iter().position(is_own_sweep);
        let first_sweep = first_sweep.filter(|&first| versions.len() == 1 && steps[first..].iter().all(is_own_sweep));
        let (mut unswept, mut swept, mut old_sweeps) = (None, Vec::new(), BTreeSet::new());

        for (place, step) in steps.iter().enumerate() {
            let from = versions.partition_point(|(turn, _)| *turn < step.turn);
            let versions = &mut versions[from..];
            let [earlier @ .., (_, whole)] = &mut *versions else { continue };
            if first_sweep == Some(place) {
                unswept = Some(whole.own.clone());
            }
            // An ancestor's mistakes have been reported, but for those that come of another base.
            let reports = is_own(step) || (step.entry.merged.base != base && step.entry.merged.swept.is_empty());
            match step.sweep {
                None => {
                    earlier.iter_mut().for_each(|(_, version)| self.take(step, version, false));
                    self.take(step, whole, reports);
                }
                Some(index) if self.content.is_first_edition(step.layer.file) => {
                    if !self.admits(index, whole) {
                        continue;
                    }
                    let (before, is_inherited) = (whole.own.clone(), !old_sweeps.insert(index));
                    self.take(step, whole, reports && !is_inherited);
                    if is_inherited {
                        whole.own = first_edition::where_set_by(step.entry, before, &whole.own);
                    }
                }
                Some(index) if is_own(step) && !self.admits(index, &versions[0].1) => continue,
                Some(index) => {
                    self.sweep(step, &steps[..place], lineage, versions, reports);
                    swept.extend(is_own(step).then_some(index));
                }
            }
            let node = self.node(step);
            if let Some((observer, (_, whole))) = self.observer.as_mut().zip(versions.last()) {
                observer(step.layer.file, node, &whole.own);
            }
        }
        Merged { unswept, swept, ..versions.pop().unwrap_or_default().1 }
    }

    /// Applies a sweep to the first of `versions`, and carries what it does over to the others, which have had later
    /// patches among the steps `taken`.
    fn sweep(
        &mut self,
        step: &Step<'a>,
        taken: &[Step<'a>],
        lineage: &[&Entry],
        versions: &mut [Version],
        reports: bool,
    ) {
        let [(_, then), later @ ..] = versions else { return };
        let before = if later.is_empty() { Value::default() } else { then.own.clone() };
        self.take(step, then, reports);
        for (turn, version) in later {
            let patches = taken.iter().filter(|patch| step.turn < patch.turn && patch.turn <= *turn);
            let mut patch = |depth: usize| {
                let mut patched = then.clone();
                for patch in patches.clone().filter(|patch| patch.depth >= depth) {
                    self.take(patch, &mut patched, false);
                }
                patched.own
            };
            Overtaken::new(step.turn, lineage, &mut patch).carry(&before, &then.own, &mut version.own);
            version.deleted = version.deleted.or(then.deleted);
            version.is_damaged |= then.is_damaged;
        }
    }

    fn admits(&self, sweep: usize, merged: &Merged) -> bool {
        let (filter, base) = (self.kind.sweeps[sweep].filter.as_ref(), self.base_entry(merged.base));
        merged.deleted.is_none()
            && filter.is_some_and(|filter| filter.admits(&merged.own, base.map(Entry::value), self.kind, self.content))
    }

    fn node(&self, step: &Step<'_>) -> &'a Node {
        let content = self.content;
        step.sweep.map_or(&content.pair(step.layer).value, |sweep| content.sweep_node(&self.kind.sweeps[sweep]))
    }

    /// Applies one layer. Its mistakes count only if it `reports` them.
    fn take(&mut self, step: &Step<'a>, merged: &mut Merged, reports: bool) {
        let (content, node, Step { entry, layer, stage, .. }) = (self.content, self.node(step), *step);
        if stage == MergeStage::Definition {
            merged.own.table_mut().fields.shift_remove("abstract");
            (merged.own.origin, merged.deleted) = Default::default();
        }
        let deletion =
            node.pair("$delete").filter(|pair| pair.value.boolean() == Some(true) && stage != MergeStage::Definition);
        let mut report = Report::default();
        if let Some((file, span)) = merged.deleted.filter(|_| deletion.is_none()) {
            report.push(self.patch_after_deletion(
                step,
                content.files[file as usize].pack,
                content.place_in(file, span),
            ));
        }
        let base = self.base_entry(merged.base).map(Entry::value);
        let mut writer =
            ValueWriter { base, ..ValueWriter::new(content, self.kind, Some(entry), layer.file, stage, &mut report) };
        if let Some(deletion) = deletion.filter(|_| !self.kind.is_tree()) {
            writer.warn_of_conflict(&merged.own, deletion.key_span);
            merged.deleted.get_or_insert((layer.file, deletion.key_span));
        }
        let (mut value, key) = (Some(std::mem::take(&mut merged.own)), content.pair(layer).key_span);
        let applied =
            writer.apply(node, ValueSlot { value: &mut value, shape: &self.kind.schema.shape, fallback: None, key });
        merged.own = value.unwrap_or_default();
        if applied.is_err() || !matches!(node.body, Body::Map(_) | Body::Empty) {
            merged.own.table_mut().excused.push(ValueMap::ANY);
        }
        self.effective.extend(step.sweep.filter(|_| writer.has_changed || deletion.is_some()));
        if reports {
            merged.is_damaged |= writer.has_failed;
            self.report.absorb(report);
        }
    }

    fn patch_after_deletion(&self, step: &Step<'_>, deleter: usize, deletion: Place) -> Diagnostic {
        let (content, subject, layer) = (self.content, self.kind.subject(step.entry), step.layer);
        let pack = content.pack_of(layer);
        let problem = if pack == deleter || content.packs.is_ordered_after(pack, deleter) {
            Diagnostic::error(Code::UnmatchedPatch, format!("{subject} has been deleted, so there is nothing to patch"))
        } else {
            let message = format!(
                "`{}` changes {subject}, which `{}` deletes",
                content.pack_name(pack),
                content.pack_name(deleter)
            );
            Diagnostic::warning(Code::PatchConflict, message).help("it stays deleted")
        };
        problem.at(content.place_in(layer.file, content.pair(layer).key_span)).related(deletion, "deleted here")
    }

    /// The entry's own fields, and after them those that it takes from its base.
    pub fn with_base(&self, merged: &Merged) -> Value {
        let mut value = merged.own.clone();
        if let Some(base) = self.base_entry(merged.base).map(Entry::value) {
            let either = self.kind.schema.shape.either();
            let is_supplied = |field: &str| {
                from_base(base, field).is_some()
                    && either.is_none_or(|either| !merged.own.fields().any(|(given, _)| either.rules_out(given, field)))
            };
            let (table, supplied) = (value.table_mut(), base.table());
            table.excused.extend(supplied.iter().flat_map(|supplied| &supplied.excused).cloned());
            table.fields.reserve(supplied.map_or(0, |supplied| supplied.fields.len()));
            for (field, inherited) in base.fields().filter(|(field, _)| is_supplied(field)) {
                table.fields.entry(field.clone()).or_insert_with(|| inherited.clone());
            }
        }
        value
    }
}
