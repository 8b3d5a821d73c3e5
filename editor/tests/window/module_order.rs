//! The editor's modules keep the order of the table in its `lib.rs`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The names that a text takes from the top of the crate. `depth` is how many `super`s lead there.
fn used_in(text: &str, depth: usize) -> BTreeSet<String> {
    let text = text.replace(&"super::".repeat(depth), "crate::");
    let is_gap = |c: char| !c.is_alphanumeric() && c != '_';
    let mut used = BTreeSet::new();
    for rest in text.split("crate::").skip(1) {
        let paths = rest
            .strip_prefix('{')
            .map_or(vec![rest], |list| list.split(';').take(1).flat_map(|list| list.split(',')).collect());
        used.extend(paths.iter().filter_map(|path| path.trim_start().split(is_gap).next()).map(str::to_owned));
    }
    used
}

/// As [`used_in`], for a file or for all the files in a folder.
fn used_under(path: &Path, depth: usize) -> BTreeSet<String> {
    match fs::read_dir(path) {
        Ok(inner) => inner.flat_map(|entry| used_under(&entry.unwrap().path(), depth + 1)).collect(),
        Err(_) if path.extension().is_none_or(|ending| ending != "rs") => BTreeSet::new(),
        Err(_) => used_in(&fs::read_to_string(path).unwrap(), depth - usize::from(path.ends_with("mod.rs"))),
    }
}

#[test]
fn every_way_of_naming_another_module_is_seen() {
    let text = "use crate::{a, b::B};\nuse super::super::c::C;\nuse super::near;\nfn f() { crate::d::g(1, e) }";
    assert_eq!(Vec::from_iter(used_in(text, 2)), ["a", "b", "c", "d"]);
}

#[test]
fn a_module_uses_only_those_before_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let root = fs::read_to_string(source.join("lib.rs")).unwrap();
    let cells = root.lines().filter_map(|line| line.strip_prefix("//! | `")?.split_once("` |"));
    let order: Vec<&str> = cells.flat_map(|(modules, _)| modules.split("`, `")).collect();
    let declared: BTreeSet<&str> =
        root.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    assert_eq!(BTreeSet::from_iter(order.iter().copied()), declared, "the table must name every module");
    for (place, module) in order.iter().enumerate() {
        let paths = [source.join(module), source.join(format!("{module}.rs"))];
        let used: BTreeSet<String> =
            paths.iter().filter(|path| path.exists()).flat_map(|path| used_under(path, 1)).collect();
        let later: Vec<_> = order[place + 1..].iter().filter(|other| used.contains(**other)).collect();
        assert!(later.is_empty(), "`{module}` uses {later:?}, which the table has after it");
    }
}
