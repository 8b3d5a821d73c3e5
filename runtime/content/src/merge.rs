//! Merges the entries of a kind, parents first.

use platform::work;

use super::apply::{MergeStage, ValueSlot, ValueWriter};
use super::filter::Filter;
use super::references::Lookup;
use super::repeats::Repeats;
use super::run::Run;
use super::shape::Form;
use super::value::Value;
use super::{AllPatch, Content, Entry, Kind, Layer, Report};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::pack::yaml::Node;

/// Fewer entries than this are not worth handing to another thread.
pub(super) const BATCH: usize = 24;

#[derive(Clone, Default)]
pub(super) struct Merged {
    /// Without what its base supplies.
    pub own: Value,
    /// `own` before the `$all` items that reach it, if nothing else comes after those.
    pub unswept: Option<Value>,
    /// The `$all` items whose `$where` it passed, in order.
    pub swept: Vec<usize>,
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
        let results: Vec<_> = work::map(generation.len(), BATCH, |place| merge(&generation[place]));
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
        let mut writer =
            ValueWriter::new(content, known, None, known.sweeps[index].layer.file, MergeStage::Sweep, report);
        if let Some(pair) = node.pair("extends").or_else(|| node.pair(known.spec?.base?)) {
            let problem = Diagnostic::error(Code::BadOperator, format!("`$all` cannot change `{}`", pair.key));
            writer.fail(pair.key_span, problem.help("patch each entry by its id"));
        }
        // Failure shows in the writer, which `compile` consults.
        let _ = writer.apply(node, ValueSlot { value: &mut None, shape, fallback: None, key: node.span });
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
    pub(super) fn sweep_node(&self, sweep: &AllPatch) -> &Node {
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
