//! Builds each entry: its parent, then its definition, then each pack's `$all` and patches.

use rayon::prelude::*;

use super::apply::{Slot, Stage, Writer};
use super::filter::Filter;
use super::references::Lookup;
use super::repeats::Repeats;
use super::shape::Form;
use super::value::Value;
use super::{Content, Entry, Kind, Layer, Report, Sweep};
use crate::diagnostic::{Code, Diagnostic, Place, Span};
use crate::limits::NESTING;
use crate::pack::yaml::{Body, Node};

/// Fewer entries than this are not worth handing to another thread.
pub(super) const BATCH: usize = 24;

#[derive(Clone, Default)]
pub(super) struct Merged {
    /// Without what its base supplies.
    pub own: Value,
    /// The `$all` items that reached it, itself or through a parent, in order.
    swept: Vec<usize>,
    /// The place of its base in that kind.
    pub base: Option<usize>,
    /// Where it was deleted.
    pub deleted: Option<(u32, Span)>,
    pub is_damaged: bool,
    /// Its parent or base, or one of theirs, could not be found.
    pub is_orphan: bool,
}

/// A field that an entry may take from its base. Those that say what the base itself is are not.
pub(super) fn from_base<'a>(base: &'a Value, field: &str) -> Option<&'a Value> {
    base.get(field).filter(|_| !matches!(field, "name" | "description" | "extends" | "abstract"))
}

pub(super) fn merge_kind(content: &mut Content, kind: usize, repeats: &mut Repeats, report: &mut Report) {
    compile_sweeps(content, kind, report);
    let generations = generations(content, kind, report);
    repeats.count(content, kind, &generations, report);
    let mut has_matched = vec![false; content.kinds[kind].sweeps.len()];
    for generation in generations {
        let merge = |&entry: &usize| {
            let mut run = Run::new(content, &content.kinds[kind]);
            let merged = run.entry(&content.kinds[kind].entries[entry]);
            (run.with_base(&merged), merged, run.report, run.effective)
        };
        let results: Vec<_> = generation.par_iter().with_min_len(BATCH).map(merge).collect();
        for (&entry, (value, merged, problems, effective)) in generation.iter().zip(results) {
            let entry = &mut content.kinds[kind].entries[entry];
            (entry.value, entry.merged) = (value, merged);
            report.absorb(problems);
            effective.into_iter().for_each(|sweep| has_matched[sweep] = true);
        }
    }
    let kind = &content.kinds[kind];
    for (sweep, _) in kind.sweeps.iter().zip(has_matched).filter(|(sweep, matched)| sweep.filter.is_some() && !matched)
    {
        if content.packs.is_complete(content.pack_of(sweep.layer)) {
            let problem = Diagnostic::warning(Code::UnmatchedPatch, format!("this changes none of the {}", kind.name));
            let help = "no entry of this pack or its dependencies passes the `$where` and has these fields";
            report.push(problem.at(content.place_in(sweep.layer.file, content.sweep_node(sweep).span)).help(help));
        }
    }
}

/// Checks each `$all` item by itself, so that one that matches nothing is checked too.
fn compile_sweeps(content: &mut Content, kind: usize, report: &mut Report) {
    for index in 0..content.kinds[kind].sweeps.len() {
        let known = &content.kinds[kind];
        let (node, shape) = (content.sweep_node(&known.sweeps[index]), &known.schema.shape);
        let mut writer = Writer::new(content, known, None, known.sweeps[index].layer.file, Stage::Sweep, report);
        if let Some(pair) = node.pair("extends").or_else(|| node.pair(known.spec?.base?)) {
            let problem = Diagnostic::error(Code::BadOperator, format!("`$all` cannot change `{}`", pair.key));
            writer.fail(pair.key_span, problem.help("patch each entry by its id"));
        }
        // Failure shows in the writer, which `compile` consults.
        let _ = writer.apply(node, Slot { value: &mut None, shape, fallback: None, key: node.span });
        let filter = Filter::compile(&mut writer, node.get("$where").unwrap_or(&Node::default()), shape);
        content.kinds[kind].sweeps[index].filter = filter;
    }
}

/// Finds each entry's parent and base, and groups the entries so that parents come first.
fn generations(content: &mut Content, kind: usize, report: &mut Report) -> Vec<Vec<usize>> {
    let count = content.kinds[kind].entries.len();
    let mut children = vec![Vec::new(); count];
    for index in 0..count {
        let known = &content.kinds[kind];
        let entry = &known.entries[index];
        let parent = content.named_by(entry, "extends", known);
        let base = content.base_kind(known).and_then(|(field, bases)| content.named_by(entry, field, bases));
        let entry = &mut content.kinds[kind].entries[index];
        entry.merged.is_orphan = matches!(parent, Some(None)) || matches!(base, Some(None));
        (entry.parent, entry.merged.base) = (parent.flatten(), base.flatten());
    }
    break_cycles(content, kind, report);
    let mut generation = Vec::new();
    for (index, entry) in content.kinds[kind].entries.values().enumerate() {
        entry.parent.map_or(&mut generation, |parent| &mut children[parent]).push(index);
    }
    let mut generations = Vec::new();
    let entries = &mut content.kinds[kind].entries;
    while !generation.is_empty() {
        let next: Vec<usize> = generation.iter().flat_map(|&parent| &children[parent]).copied().collect();
        for &child in &next {
            let inherited =
                entries[child].parent.map(|parent| (entries[parent].merged.is_orphan, entries[parent].merged.base));
            let (merged, (is_orphan, base)) = (&mut entries[child].merged, inherited.unwrap_or_default());
            (merged.is_orphan, merged.base) = (merged.is_orphan || is_orphan, merged.base.or(base));
        }
        generations.push(std::mem::replace(&mut generation, next));
    }
    generations
}

fn break_cycles(content: &mut Content, kind: usize, report: &mut Report) {
    let mut visited_from = vec![usize::MAX; content.kinds[kind].entries.len()];
    for start in 0..visited_from.len() {
        let known = &content.kinds[kind];
        let mut next = Some(start);
        while let Some(index) = next.filter(|&index| visited_from[index] == usize::MAX) {
            visited_from[index] = start;
            next = known.entries[index].parent;
        }
        let Some(first) = next.filter(|&index| visited_from[index] == start) else { continue };
        let entry = &known.entries[first];
        let others = std::iter::successors(entry.parent, |&index| known.entries[index].parent)
            .take_while(|&index| index != first);
        let through = crate::diagnostic::quoted(others.map(|index| known.entries[index].bare_id()));
        let (through, help) = match through.as_str() {
            "" => (String::new(), "to extend a dependency's entry of the same name, write `pack:id`"),
            _ => (format!(", through {through}"), "remove one `extends` from the circle"),
        };
        let place = content.last_written(entry, "extends").map(|(layer, node)| content.place_in(layer.file, node.span));
        report.push(
            Diagnostic::error(Code::Cycle, format!("{} extends itself{through}", known.subject(entry)))
                .at(place)
                .help(help),
        );
        let entry = &mut content.kinds[kind].entries[first];
        (entry.parent, entry.merged.is_orphan) = (None, true);
    }
}

impl Content {
    pub(super) fn sweep_node(&self, sweep: &Sweep) -> &Node {
        let all = &self.pair(sweep.layer).value;
        all.items().get(sweep.item).unwrap_or(all)
    }

    /// The field that names an entry's base, and the kind that it names one of.
    pub(super) fn base_kind(&self, kind: &Kind) -> Option<(&'static str, &Kind)> {
        let field = kind.spec?.base?;
        let Form::Reference(bases) = &kind.schema.shape.child(field, None, self)?.form else { return None };
        Some((field, self.kind(bases)?))
    }

    fn last_written(&self, entry: &Entry, field: &str) -> Option<(Layer, &Node)> {
        entry.definition.iter().chain(&entry.patches).rev().find_map(|&layer| {
            let body = &self.pair(layer).value;
            let node = body.get("$replace").unwrap_or(body).get(field)?;
            Some((layer, node.get("$replace").unwrap_or(node)))
        })
    }

    /// What a reference field of the entry names: `Some(None)` if that cannot be told. Mistakes are
    /// left for the merge to report.
    fn named_by(&self, entry: &Entry, field: &str, kind: &Kind) -> Option<Option<usize>> {
        let Some((layer, node)) = self.last_written(entry, field) else {
            let keys = entry.definition.iter().flat_map(|&layer| self.pair(layer).value.pairs());
            let is_misspelt =
                |key: &str| key.len().abs_diff(field.len()) < 3 && crate::diagnostic::closest(key, [field]).is_some();
            return keys
                .into_iter()
                .any(|pair| pair.key.starts_with(&field[..1]) && is_misspelt(&pair.key))
                .then_some(None);
        };
        let lookup = Lookup { kind, file: layer.file, span: node.span, is_patch: false };
        node.get("$delete").is_none().then(|| self.resolve(&lookup, node.text()?, &mut Report::default()).ok())
    }

    /// The warning that `pack` overrides `other` only by the luck of the load order.
    pub(super) fn conflict(&self, spot: String, pack: usize, other: usize) -> Diagnostic {
        let (pack, other) = (self.pack_name(pack), self.pack_name(other));
        Diagnostic::warning(
            Code::PatchConflict,
            format!("`{other}` and `{pack}` both change {spot}, and `{pack}` happens to load later"),
        )
        .help(format!(
            "to settle it, give one of them an `after` in its `pack.yaml`, such as `after: [{other}]` in `{pack}`"
        ))
    }
}

/// Told of the entry's value after each layer, with where the layer is written.
pub(super) type Witness<'a> = &'a mut dyn FnMut(u32, &Node, &Value);

/// The merging of one entry.
pub(super) struct Run<'a> {
    content: &'a Content,
    kind: &'a Kind,
    report: Report,
    /// The `$all` items that changed something.
    effective: Vec<usize>,
    witness: Option<Witness<'a>>,
}

impl<'a> Run<'a> {
    fn new(content: &'a Content, kind: &'a Kind) -> Self {
        Self { content, kind, report: Report::default(), effective: Vec::new(), witness: None }
    }

    /// Merges the entry again from its first ancestor on.
    pub fn retrace(content: &'a Content, kind: &'a Kind, entry: &'a Entry, witness: Witness<'a>) {
        Self { witness: Some(witness), ..Self::new(content, kind) }
            .replay(&Self::lineage(kind, entry), entry.merged.base);
    }

    fn lineage(kind: &'a Kind, entry: &'a Entry) -> Vec<&'a Entry> {
        let mut lineage: Vec<&Entry> =
            std::iter::successors(Some(entry), |entry| Some(&kind.entries[entry.parent?])).collect();
        lineage.reverse();
        lineage
    }

    fn replay(&mut self, lineage: &[&'a Entry], base: Option<usize>) -> Merged {
        lineage.iter().fold(Merged::default(), |inherited, entry| self.layers(entry, inherited, base))
    }

    fn entry(&mut self, entry: &'a Entry) -> Merged {
        let base = entry.merged.base;
        match entry.parent.map(|parent| &self.kind.entries[parent].merged) {
            // What the ancestors worked out from their base must be worked out again from this one.
            Some(parent) if parent.base != base => {
                let lineage = Self::lineage(self.kind, entry);
                if lineage.len() <= NESTING {
                    return self.replay(&lineage, base);
                }
                let message = format!(
                    "{} changes its base at the end of a chain of more than {NESTING} `extends`",
                    self.kind.subject(entry)
                );
                self.report.push(Diagnostic::error(Code::Limit, message).at(self.content.place_of_entry(entry)));
                Merged { is_damaged: true, is_orphan: true, base, ..parent.clone() }
            }
            parent => self.layers(entry, parent.cloned().unwrap_or_default(), base),
        }
    }

    fn base_entry(&self, base: Option<usize>) -> Option<&'a Entry> {
        Some(&self.content.base_kind(self.kind)?.1.entries[base?])
    }

    fn layers(&mut self, entry: &'a Entry, inherited: Merged, base: Option<usize>) -> Merged {
        let content = self.content;
        let is_orphan = entry.merged.is_orphan;
        let has_hidden_patch = content.unread.iter().any(|keys| keys.contains(&entry.id));
        let is_damaged = inherited.is_damaged
            || is_orphan
            || has_hidden_patch
            || self.base_entry(base).is_some_and(|base| base.merged.is_damaged);
        let mut merged = Merged { base, deleted: None, is_orphan, is_damaged, ..inherited };
        let table = merged.own.table_mut();
        table.fields.shift_remove("abstract");
        let inherited_sweeps = merged.swept.len();

        if let Some(layer) = entry.definition {
            merged.own.origin = Default::default();
            self.layer(entry, &mut merged, layer, None, Stage::Definition, false);
        }
        let mut patches = entry.patches.iter().copied().peekable();
        for (index, sweep) in self.kind.sweeps.iter().enumerate() {
            let pack = content.pack_of(sweep.layer);
            while let Some(layer) = patches.next_if(|&layer| content.pack_of(layer) < pack) {
                self.layer(entry, &mut merged, layer, None, Stage::Patch, false);
            }
            let base = self.base_entry(base).map(|base| &base.value);
            let admits = |filter: &Filter| filter.admits(&merged.own, base, &self.kind.schema.shape, content);
            if content.packs.sees(pack, entry.pack)
                && entry.pack != content.packs.library()
                && merged.deleted.is_none()
                && sweep.filter.as_ref().is_some_and(admits)
            {
                let only_own = merged.swept[..inherited_sweeps].binary_search(&index).is_ok();
                if self.layer(entry, &mut merged, sweep.layer, Some(sweep), Stage::Sweep, only_own) {
                    self.effective.push(index);
                }
                if !only_own {
                    merged.swept.push(index);
                }
            }
        }
        merged.swept.sort_unstable();
        for layer in patches {
            self.layer(entry, &mut merged, layer, None, Stage::Patch, false);
        }
        merged
    }

    /// Applies one layer, and says whether it changed anything.
    fn layer(
        &mut self,
        entry: &'a Entry,
        merged: &mut Merged,
        layer: Layer,
        sweep: Option<&Sweep>,
        stage: Stage,
        only_own: bool,
    ) -> bool {
        let (content, pair) = (self.content, self.content.pair(layer));
        let node = sweep.map_or(&pair.value, |sweep| content.sweep_node(sweep));
        let deletion =
            node.pair("$delete").filter(|pair| pair.value.boolean() == Some(true) && stage != Stage::Definition);
        if let Some((file, span)) = merged.deleted.filter(|_| deletion.is_none()) {
            self.patch_after_deletion(entry, layer, content.files[file as usize].pack, content.place_in(file, span));
        }
        let base = self.base_entry(merged.base).map(|base| &base.value);
        let mut writer = Writer {
            base,
            only_own,
            ..Writer::new(content, self.kind, Some(entry), layer.file, stage, &mut self.report)
        };
        if let Some(deletion) = deletion.filter(|_| !self.kind.is_tree()) {
            writer.warn_of_conflict(&merged.own, deletion.key_span);
            merged.deleted.get_or_insert((layer.file, deletion.key_span));
        }
        let mut value = Some(std::mem::take(&mut merged.own));
        let applied = writer.apply(
            node,
            Slot { value: &mut value, shape: &self.kind.schema.shape, fallback: None, key: pair.key_span },
        );
        merged.own = value.unwrap_or_default();
        if applied.is_err() || !matches!(node.body, Body::Map(_) | Body::Empty) {
            merged.own.table_mut().excused.push(super::value::Table::ANY);
        }
        merged.is_damaged |= writer.has_failed;
        let has_changed = writer.has_changed || deletion.is_some();
        if let Some(witness) = &mut self.witness {
            witness(layer.file, node, &merged.own);
        }
        has_changed
    }

    fn patch_after_deletion(&mut self, entry: &Entry, layer: Layer, deleter: usize, deletion: Place) {
        let (content, subject) = (self.content, self.kind.subject(entry));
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
        self.report.push(
            problem.at(content.place_in(layer.file, content.pair(layer).key_span)).related(deletion, "deleted here"),
        );
    }

    /// The entry's own fields, and after them those that it takes from its base.
    fn with_base(&self, merged: &Merged) -> Value {
        let mut value = merged.own.clone();
        if let Some(base) = self.base_entry(merged.base).map(|base| &base.value) {
            let (table, supplied) = (value.table_mut(), base.table());
            table.excused.extend(supplied.iter().flat_map(|supplied| &supplied.excused).cloned());
            table.fields.reserve(supplied.map_or(0, |supplied| supplied.fields.len()));
            for (field, inherited) in base.fields().filter(|(field, _)| from_base(base, field).is_some()) {
                table.fields.entry(field.clone()).or_insert_with(|| inherited.clone());
            }
        }
        value
    }
}
