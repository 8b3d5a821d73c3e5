//! Runs the rules' tests in YAML. It needs only the crate `game`, so it is the quickest to rebuild after a change here.

use game::{Loader, Selection};

/// `folder` is from the top of the repository.
#[track_caller]
fn assert_passes(folder: &str, pack: &str) {
    let mut selection = Selection::of([format!("{}/../../{folder}/{pack}", env!("CARGO_MANIFEST_DIR"))]);
    selection.with_tests = true;
    let loaded = Loader::default().load(&selection);
    assert!(loaded.diagnostics.is_empty(), "{}", loaded.diagnostics[0]);
    let results = loaded.game.unwrap().test(pack);
    let failures: String =
        results.iter().filter_map(|test| Some(format!("{}: {}\n", test.name, test.failure.as_ref()?))).collect();
    assert!(!results.is_empty() && failures.is_empty(), "`sandtable test` of {pack} fails:\n{failures}");
}

#[test]
fn the_rules_of_lunar_front_hold() {
    assert_passes("packs", "lunar-front");
}

#[test]
fn the_rules_of_breach_hold() {
    assert_passes("packs", "breach");
}

#[test]
fn specials_can_change_movement_combat_and_what_is_known() {
    assert_passes("tests/ground", "marsh");
}

#[test]
fn a_game_of_squares_fog_and_stacks_needs_only_yaml_and_lua() {
    assert_passes("tests/ground", "conquest");
}

#[test]
fn terrain_blocks_lines_and_units_take_turns_by_initiative() {
    assert_passes("tests/ground", "ridge");
}

#[test]
fn computer_players_go_by_the_real_rules() {
    assert_passes("tests/ground", "judgement");
}
