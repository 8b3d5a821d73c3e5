//! The rules of `docs/architecture.md` that a test can hold.

use std::path::{Path, PathBuf};

/// A module uses only those on the lines above its own.
const ORDER: &[&[&str]] = &[
    &["limits", "number"],
    &["diagnostic"],
    &["pack"],
    &["content"],
    &["board", "script"],
    &["locale"],
    &["battle"],
    &["fleet", "ground"],
    &["game"],
    &["campaign"],
    &["exchange", "lab"],
    &["authoring"],
    &["cli"],
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => {
            path.extension().filter(|extension| *extension == "rs").map(|_| path.to_owned()).into_iter().collect()
        }
    }
}

#[test]
fn a_module_uses_only_those_before_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("runtime/src");
    let rank = |module: &str| ORDER.iter().position(|line| line.contains(&module));
    let mut uses = 0;
    for file in sources(&root) {
        let module = file.strip_prefix(&root).unwrap().iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        if matches!(module, "lib" | "main") || file.ends_with("oracles.rs") {
            continue;
        }
        let own = rank(module).unwrap_or_else(|| panic!("`{module}` has no place in the order"));
        for rest in std::fs::read_to_string(&file).unwrap().split("crate::").skip(1) {
            let group = rest.strip_prefix('{').and_then(|group| group.split('}').next());
            for path in group.map_or(vec![rest], |group| group.split(", ").collect()) {
                let used: String = path.chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect();
                assert!(
                    used == module || rank(&used).is_some_and(|rank| rank < own),
                    "{} uses `crate::{used}`",
                    file.display()
                );
                uses += 1;
            }
        }
    }
    assert!(uses > 100);
}
