//! Bounds what `extends`, bases and `$all` repeat, by which a small pack could stand for a vast one.

use super::apply::MergeStage;
use super::{Content, Entry, Layer, Report};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits::{MB, REPEATED_BYTES};
use crate::pack::yaml::Node;

/// The count for one load.
#[derive(Default)]
pub(super) struct Repeats {
    /// For each kind so far, the size of each entry with all that it takes from others.
    sizes: Vec<Vec<usize>>,
    total: usize,
}

/// About the bytes that it would take to write out, aliases and all.
fn size(node: &Node) -> usize {
    let inner = node.items().iter().chain(node.pairs().iter().map(|pair| &pair.value));
    8 + node.text().map_or(0, |text| text.len()) + inner.map(size).sum::<usize>()
}

impl Repeats {
    /// Counts the next kind, whose `generations` have parents first. Past the limit its entries are cut loose from all
    /// that they would repeat, and marked so that nothing more is said of them.
    pub fn count(&mut self, content: &mut Content, kind: usize, generations: &[Vec<usize>], report: &mut Report) {
        let known = &content.kinds[kind];
        let swept: usize = known.sweeps.iter().map(|sweep| size(content.sweep_node(sweep))).sum();
        let bases = content.base_kind(known).and_then(|(_, bases)| content.kinds.get_index_of(&bases.name));
        let bases = bases.and_then(|bases| self.sizes.get(bases)).map_or(&[][..], Vec::as_slice);
        let written = |entry: &Entry| -> usize {
            entry.definition.iter().chain(&entry.patches).map(|&layer| size(&content.pair(layer).value)).sum()
        };
        // An ancestor's patches that come after an `$all` are merged again for each of its items. In the first edition,
        // the items are merged again for each ancestor.
        let first_sweep = known.sweeps.first().map(|sweep| content.turn(sweep.layer.file, MergeStage::Sweep));
        let late = |entry: &Entry| -> usize {
            let is_late =
                |layer: &&Layer| first_sweep.is_some_and(|turn| content.turn(layer.file, MergeStage::Patch) > turn);
            entry.patches.iter().filter(is_late).map(|&layer| size(&content.pair(layer).value)).sum()
        };
        let (items, again) = (known.sweeps.len(), if content.has_first_edition_sweeps(known) { swept } else { 0 });
        let mut sizes = vec![0; known.entries.len()];
        // For each entry, how many ancestors it has, and the size of their late patches.
        let mut ancestry = vec![(0, 0); known.entries.len()];
        for &index in generations.iter().flatten() {
            if self.total > REPEATED_BYTES {
                break;
            }
            let entry = &known.entries[index];
            let inherited = entry.parent.map_or(swept, |parent| sizes[parent]);
            sizes[index] = inherited + written(entry);
            self.total += inherited + entry.merged.base.and_then(|base| bases.get(base)).unwrap_or(&0);
            if let Some(parent) = entry.parent {
                let (depth, late) = (ancestry[parent].0 + 1, ancestry[parent].1 + late(&known.entries[parent]));
                ancestry[index] = (depth, late);
                self.total += again * depth + if late > 0 { (late + (depth + items) / 8) * items } else { 0 };
            }
            if self.total > REPEATED_BYTES {
                let message = format!(
                    "with {}, what entries inherit or take from `$all` is over the limit of {} MB",
                    known.subject(entry),
                    REPEATED_BYTES / MB
                );
                report.push(Diagnostic::error(Code::Limit, message).at(content.place_of_entry(entry)));
            }
        }
        self.sizes.push(sizes);
        if self.total > REPEATED_BYTES {
            let known = &mut content.kinds[kind];
            known.sweeps.clear();
            for entry in known.entries.values_mut() {
                (entry.parent, entry.merged.base, entry.merged.is_orphan) = (None, None, true);
            }
        }
    }
}
