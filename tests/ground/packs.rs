//! The packs beside this file, and their tests in YAML.

use sandtable::{Game, Loader, Selection};

pub fn load(pack: &str, settings: &[&str]) -> Game {
    let mut selection = Selection::of([format!("{}/tests/ground/{pack}", env!("CARGO_MANIFEST_DIR"))]);
    selection.settings = settings.iter().map(|setting| setting.to_string()).collect();
    selection.with_tests = settings.is_empty();
    let loaded = Loader::default().load(&selection);
    assert!(loaded.diagnostics.is_empty(), "{}", loaded.diagnostics[0]);
    loaded.game.unwrap()
}

#[track_caller]
pub fn assert_passes(game: &Game, pack: &str) -> usize {
    let results = game.test(pack);
    let failures: String =
        results.iter().filter_map(|test| Some(format!("{}: {}\n", test.name, test.failure.as_ref()?))).collect();
    assert!(!results.is_empty() && failures.is_empty(), "`sandtable test` of {pack} fails:\n{failures}");
    results.len()
}
