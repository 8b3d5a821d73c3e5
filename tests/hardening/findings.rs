//! What the fuzzers have found.

use sandtable::{Loader, Selection};
use serde_json::Value;

use crate::yard::{ROOT, fixture};

fn numbers_in(value: &Value, path: String) -> Vec<String> {
    match value {
        Value::Number(_) => vec![path],
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, inner)| numbers_in(inner, format!("{path}.{key}"))).collect()
        }
        _ => Vec::new(),
    }
}

/// A `rank-width` of 0 was divided by, as the scenarios that inherit it were checked.
#[test]
fn rules_that_are_out_of_range_are_reported_and_not_reckoned_with() {
    let voyage = format!("{ROOT}/tests/hardening/samples/voyage").into();
    for packs in [vec![fixture("tiny"), voyage], vec![fixture("coin")], vec![fixture("islet")]] {
        let (mut loader, mut selection) = (Loader::default(), Selection::of(packs));
        let rules = loader.load(&selection).into_game().unwrap().show("rules").unwrap();
        for value in [0, -1, 2_000_000_000] {
            selection.settings =
                numbers_in(&rules, "rules".into()).iter().map(|path| format!("{path}={value}")).collect();
            let loaded = loader.load(&selection);
            assert!(loaded.game.is_none());
            for problem in &loaded.diagnostics {
                assert!(problem.place.as_ref().unwrap().file().starts_with("--set"), "{problem}");
            }
        }
    }
}
