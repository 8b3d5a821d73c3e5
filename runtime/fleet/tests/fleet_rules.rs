//! Runs the rules' tests in YAML. It needs only the crate `game`, so it is the quickest to rebuild after a change here.

use game::{Loader, Selection};

#[test]
fn the_rules_hold_with_stock_ships_and_with_hulks() {
    let mut selection =
        Selection::of(["distant-sectors", concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fleet/hulks")]);
    selection.with_tests = true;
    let game = Loader::default().load(&selection).into_game().unwrap();
    for pack in ["distant-sectors", "hulks"] {
        let results = game.test(pack);
        let failures: Vec<_> =
            results.iter().filter_map(|test| Some(format!("{}: {}", test.name, test.failure.as_ref()?))).collect();
        assert!(!results.is_empty() && failures.is_empty(), "`sandtable test` of {pack} fails: {failures:#?}");
    }
}
