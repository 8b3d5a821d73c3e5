//! The order in which the layers of an entry and of its ancestors are merged.
//!
//! An ancestor's layers all come before its child's. The exception is an item of `$all`, which is taken once, by the
//! last of the lineage that it reaches. So it works on the value that the entry had, whatever that was worked out from.

use super::apply::MergeStage;
use super::{AllPatch, Content, Entry, Kind, Layer};

/// When a layer counts as written: every definition, then for each pack or setting its `$all`, and then its patches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Turn(u16);

impl Turn {
    pub(super) const LAST: Self = Self(u16::MAX);

    /// Whether it is that of a definition, or of a patch by id.
    pub(super) fn is_by_id(self) -> bool {
        self.0 % 2 == 1
    }
}

/// One layer, as it is laid on one entry of a lineage.
#[derive(Clone, Copy)]
pub(super) struct Step<'a> {
    pub entry: &'a Entry,
    /// The place of that entry in the lineage.
    pub depth: usize,
    pub layer: Layer,
    pub stage: MergeStage,
    /// Which of the kind's `$all` items it is.
    pub sweep: Option<usize>,
    pub turn: Turn,
}

impl Content {
    pub(super) fn turn(&self, file: u32, stage: MergeStage) -> Turn {
        let rank = self.files[file as usize].rank.min(30_000) as u16;
        Turn(match stage {
            MergeStage::Definition => 1,
            MergeStage::Sweep => 2 * rank + 2,
            MergeStage::Patch => 2 * rank + 3,
        })
    }

    pub(super) fn reaches(&self, sweep: &AllPatch, entry: &Entry) -> bool {
        sweep.filter.is_some()
            && entry.pack != self.packs.library()
            && self.packs.sees(self.pack_of(sweep.layer), entry.pack)
    }

    /// Whether the entry has a patch that takes the place of its ancestors' patches in the same file.
    pub(super) fn is_patched_apart(&self, entry: &Entry) -> bool {
        entry.patches.iter().any(|layer| self.files[layer.file as usize].is_for_each)
    }

    /// The steps of a lineage, which starts with its eldest. The last entry's `$where`s have yet to be tested.
    pub(super) fn steps<'a>(&self, kind: &Kind, lineage: &[&'a Entry]) -> Vec<Step<'a>> {
        let (mut steps, has_old_sweeps) = (Vec::new(), lineage.len() > 1 && self.has_first_edition_sweeps(kind));
        for (depth, &entry) in lineage.iter().enumerate() {
            let (first, elders, heirs) = (steps.len(), &lineage[..depth], &lineage[depth + 1..]);
            let step = |layer: Layer, stage, sweep| Step {
                entry,
                depth,
                layer,
                stage,
                sweep,
                turn: self.turn(layer.file, stage),
            };
            let takes_sweep = |&(index, sweep): &(usize, &AllPatch)| match heirs {
                [_, ..] if !self.is_first_edition(sweep.layer.file) => {
                    !heirs.iter().any(|heir| self.reaches(sweep, heir))
                        && entry.merged.swept.binary_search(&index).is_ok()
                }
                _ => self.reaches(sweep, entry),
            };
            let takes_patch = |layer: &&Layer| {
                let others = if self.is_first_edition(layer.file) { elders } else { heirs };
                !self.files[layer.file as usize].is_for_each
                    || others.iter().flat_map(|other| &other.patches).all(|other| other.file != layer.file)
            };
            // Entries of one pack are reached alike.
            let is_handed_on = !has_old_sweeps && heirs.first().is_some_and(|heir| heir.pack == entry.pack);
            let sweeps = if is_handed_on { &[][..] } else { &kind.sweeps }.iter().enumerate().filter(takes_sweep);
            steps.extend(entry.definition.map(|layer| step(layer, MergeStage::Definition, None)));
            steps.extend(sweeps.map(|(index, sweep)| step(sweep.layer, MergeStage::Sweep, Some(index))));
            steps.extend(entry.patches.iter().filter(takes_patch).map(|&layer| step(layer, MergeStage::Patch, None)));
            steps[first..].sort_by_key(|step| step.turn);
        }
        steps
    }
}
