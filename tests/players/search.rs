//! What searching adds to `tactical`.

use std::process::Command;

use serde_json::Value;

use crate::stage::{SEARCHERS, Stage};

#[test]
fn they_foresee_a_special_that_tactical_walks_into() {
    // Both cells beside the enemy are in reach. The crust is cover, and destroys whatever ends a turn on it.
    let rows = &["---c--", "------"];
    // Cover is what `tactical` ranks first, so a search must be wide enough to get past it.
    let rules = "players: {sequence: {width: 6}, simulation: {width: 6}}";
    let stage = Stage { rows, union: &["giant 2 1"], xenon: &["lenet 4 1", "charlie 5 1"], rules, ..Stage::default() };
    assert_eq!(stage.turn("tactical").fact("giant", "alive"), false);
    for player in SEARCHERS {
        let played = stage.turn(player);
        assert_eq!(played.fact("giant", "alive"), true, "{player}: {}", played.story());
    }
}

#[test]
fn a_seed_fixes_the_game_on_any_number_of_threads() {
    let hash = |threads: &str| {
        let output = Command::new(env!("CARGO_BIN_EXE_sandtable"))
            .args(["run", "skirmish", "--pack", "tests/players/proving-ground", "--ai", "simulation,sequence"])
            .args(["--set", "rules.battle.max-turns=2", "--json"])
            .current_dir(env!("CARGO_MANIFEST_DIR"))
            .env("RAYON_NUM_THREADS", threads)
            .output();
        let run: Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
        assert!(run["log"].to_string().contains("attacks"), "{run}");
        run["hash"].clone()
    };
    assert_eq!(hash("1"), hash("3"));
}
