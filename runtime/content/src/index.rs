//! Sorts what the files say into each entry's definition and patches.

use super::references::Lookup;
use super::{AllPatch, Content, Entry, Layer, RULES, Report, TESTS, declared};
use crate::diagnostic::{Code, Diagnostic, Help, closest, quoted, suggestion};
use crate::pack::yaml::{Body, Node, Pair};
use crate::pack::{Name, bad_id, is_kebab, to_kebab};

pub(super) fn collect(content: &mut Content, report: &mut Report) {
    let sections = known_sections(content, report);
    let mut serials = 0..;
    if let Some(rules) = content.kinds.get_mut(RULES) {
        rules
            .entries
            .insert(RULES.into(), Entry { id: RULES.into(), serial: serials.next().unwrap_or(0), ..Entry::default() });
    }
    let mut patches = Vec::new();
    for (kind, section) in sections {
        if content.kinds[kind].is_tree() {
            content.kinds[kind].entries[0].patches.push(section);
            continue;
        }
        for pair in 0..content.pair(section).value.pairs().len() {
            let layer = Layer { pair: Some(pair as u32), ..section };
            let key = &content.pair(layer).key;
            if key.starts_with('$') {
                add_sweeps(content, kind, layer, report);
            } else if key.contains(':') || content.pack_of(layer) == content.packs.packs.len() {
                patches.push((kind, layer));
            } else {
                define(content, kind, layer, serials.next().unwrap_or(0), report);
            }
        }
    }
    for (kind, layer) in patches {
        let pair = content.pair(layer);
        let lookup = Lookup { kind: &content.kinds[kind], file: layer.file, span: pair.key_span, is_patch: true };
        if let Ok(entry) = content.resolve(&lookup, &pair.key, report) {
            content.kinds[kind].entries[entry].patches.push(layer);
        }
    }
}

/// The sections that name a kind, each with that kind's place.
fn known_sections(content: &mut Content, report: &mut Report) -> Vec<(usize, Layer)> {
    let mut known = Vec::new();
    for file in 0..content.files.len() {
        let (pack, document) = (content.files[file].pack, content.files[file].document.clone());
        let Some(root) = &document.root else { continue };
        if !root.is_map() {
            let message = format!("a file holds sections named by kind, but this is {}", root.describe());
            let problem = Diagnostic::error(Code::WrongType, message).help("start with a line such as `scenarios:`");
            report.push(problem.at(document.source.place(root.span)));
            note_unread(content, pack, root, 4);
        }
        for (section, pair) in root.pairs().iter().enumerate() {
            let layer = Layer { file: file as u32, section: section as u32, pair: None };
            let is_test = content.files[file].is_test;
            if declared::SECTIONS.contains(&pair.key.as_str()) && !is_test {
                continue;
            }
            let problem = match content
                .kinds
                .get_index_of(&content.meant(pack, None, &pair.key))
                .filter(|_| (pair.key == TESTS) == is_test)
            {
                Some(kind) if pair.value.is_map() => {
                    known.push((kind, layer));
                    continue;
                }
                Some(_) => Some(not_a_map(pair)),
                None => unknown_section(content, pack, pair, is_test),
            };
            report.diagnostics.extend(problem.map(|problem| problem.at(document.source.place(pair.key_span))));
            content.unread[pack].insert(pair.key.clone());
            note_unread(content, pack, &pair.value, 3);
        }
    }
    known
}

/// Notes the keys and texts near the top of something that is passed over.
fn note_unread(content: &mut Content, pack: usize, node: &Node, depth: usize) {
    content.unread[pack].extend(node.text().into_iter().chain(node.pairs().iter().map(|pair| &pair.key)).cloned());
    for inner in node.items().iter().chain(node.pairs().iter().map(|pair| &pair.value)).filter(|_| depth > 0) {
        note_unread(content, pack, inner, depth - 1);
    }
}

fn not_a_map(section: &Pair) -> Diagnostic {
    let message = format!("`{}` must be a map, but this is {}", section.key, section.value.describe());
    Diagnostic::error(Code::WrongType, message).help("put each id on a line of its own, with a colon and without a `-`")
}

fn unknown_section(content: &Content, pack: usize, section: &Pair, is_test: bool) -> Option<Diagnostic> {
    let key = &section.key;
    if content.may_be_unread(pack, "kinds") && content.may_be_unread(pack, key) {
        return None;
    }
    let names = || content.kinds.keys().map(Name::as_str).filter(|&name| name != TESTS).chain(declared::SECTIONS);
    let help = match closest(key, names()) {
        _ if is_test => format!("a file under `tests/` has only the section `{TESTS}`").into(),
        _ if key == TESTS => "tests go in files under `tests/`".into(),
        Some(near) => Help::spelling(key, near),
        None => format!("if this is an entry, indent it under its kind; the sections are {}", quoted(names())).into(),
    };
    Some(Diagnostic::error(Code::UnknownSection, format!("there is no section `{key}` here")).help(help))
}

fn add_sweeps(content: &mut Content, kind: usize, layer: Layer, report: &mut Report) {
    let pair = content.pair(layer);
    if pair.key != "$all" {
        let problem = Diagnostic::error(Code::BadOperator, format!("`{}` cannot stand among entries", pair.key));
        report
            .push(problem.at(content.place_in(layer.file, pair.key_span)).maybe_help(suggestion(&pair.key, ["$all"])));
        return;
    }
    let count = if let Body::List(items) = &pair.value.body { items.len() } else { 1 };
    content.kinds[kind].sweeps.extend((0..count).map(|item| AllPatch { layer, item, filter: None }));
}

fn define(content: &mut Content, kind: usize, layer: Layer, serial: u32, report: &mut Report) {
    let (pack, pair) = (content.pack_of(layer), content.pair(layer));
    let (key, place) = (pair.key.clone(), || content.place_in(layer.file, pair.key_span));
    let known = &content.kinds[kind];
    let id = Name::from_iter([content.pack_name(pack), ":", &key]);
    if let Some(first) = known.entries.get(&id) {
        let problem =
            Diagnostic::error(Code::DuplicateId, format!("{} is defined twice", known.subject(first))).at(place());
        let help = format!("give one another id or, to change the first, write `{id}` here");
        report.push(problem.related(content.place_of_entry(first), "first defined here").help(help));
        return;
    }
    let namesakes = known.by_bare_id.get(&key).into_iter().flatten().map(|&index| &known.entries[index]);
    if let Some(other) = namesakes
        .into_iter()
        .find(|other| content.packs.sees(pack, other.pack) && known.name != TESTS && pack != content.packs.library())
    {
        let message = format!("this defines a new {} `{id}`, and leaves `{}` as it is", known.noun, other.id);
        let help = format!("to change that one, write `{}` here; to add one, choose another id", other.id);
        report.push(Diagnostic::warning(Code::ShadowedId, message).at(place()).help(help));
    }
    if !is_kebab(&key) {
        report.push(bad_id(&key).at(place()));
        content.unread[pack].insert(to_kebab(&key).into());
    }
    let kind = &mut content.kinds[kind];
    kind.by_bare_id.entry(key).or_default().push(kind.entries.len());
    kind.entries.insert(id.clone(), Entry { id, pack, serial, definition: Some(layer), ..Entry::default() });
}
