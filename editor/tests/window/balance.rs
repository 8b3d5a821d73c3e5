//! The Balance panel, on a game that one roll decides.

use crate::driver::{Folder, Window};

const GAME: &str = "coin/game.yaml";

fn coin() -> (Folder, Window) {
    let folder = Folder::new();
    let game = include_str!("../../../tests/fixtures/format-1/coin/game.yaml");
    let dials = "seed: s\n    dials: {odds: {path: factions.heads.specials.toss.chance, min: 0, max: 1, step: 0.05}}\n    band: {min: 0.25, max: 0.75}";
    folder.write(GAME, &game.replace("toss: {}", "toss: {chance: 1}").replace("seed: s", dials));
    folder.write("coin/pack.yaml", include_str!("../../../tests/fixtures/format-1/coin/pack.yaml"));
    folder.write("coin/toss.lua", include_str!("../../../tests/fixtures/format-1/coin/toss.lua"));
    let mut window = Window::open(folder.opening_of(folder.path("coin").to_str()));
    window.wait_for("Turn 1 of");
    window.click("Balance");
    window.wait_for("Measured in 40 battles");
    (folder, window)
}

#[test]
fn an_edit_refills_the_heat_map_with_its_change_and_a_cell_opens_a_battle() {
    let (folder, mut window) = coin();
    assert!(window.shows("heads-1: 100.0%") && window.shows("outside the band") && !window.shows("changed by"));
    folder.save(GAME, "chance: 1}", "chance: 0}");
    window.wait("the change", |window| window.shows("changed by -100.0") && window.shows("Measured in 40"));
    let tile = window.words().into_iter().find(|words| words.starts_with("heads-1: 0.0%")).unwrap();
    assert!(!tile.contains("noise"), "{tile}");
    window.click(&tile);
    window.wait_for("Won 0 of 40 battles");
    assert!(window.shows("toss: tosses"));
    window.click("Watch a typical battle");
    window.wait_for("seed s-1");
}

#[test]
fn a_new_faction_is_added_to_the_study_and_a_ship_is_measured_with_its_form_still_in_sight() {
    let folder = Folder::new();
    folder.write("league/pack.yaml", "id: league\nversion: 1.0.0\nformat: 1\nengine: fleet\n");
    folder.write(
        "league/game.yaml",
        "rules: {battle: {max-turns: 1}}
hulls: {boat: {points: 5}}
ships: {skiff: {hull: boat}, punt: {hull: boat}}
factions: {red: {roster: [skiff]}, blue: {roster: [skiff]}, late: {name: Latecomers, roster: [punt]}}
fleets: {red-5: {faction: red, ships: {skiff: 1}}, blue-5: {faction: blue, ships: {skiff: 1}}}
scenarios: {open: {sides: {west: {fleet: red-5}, east: {fleet: blue-5}}}}
studies: {all: {scenarios: [open], factions: [red, blue], budgets: [5], battles: 2}}
",
    );
    let mut window = Window::open(folder.opening_of(folder.path("league").to_str()));
    window.click("Balance");
    window.wait_for("Measured in 2 battles");
    assert!(!window.shows("Forces"), "the figures have the whole height");
    window.click("Add Latecomers");
    window.wait_for("Measured in 6 battles");
    assert!(window.shows("late-5: ") && !window.shows("is not in this study"));

    window.go_to("punt");
    window.click("Measure");
    window.wait("its trial", |window| window.shows("late: ") && window.shows("red: "));
    assert!(window.shows("ship league:punt"));
    window.click("Battle");
    window.wait_for("Forces");
}

#[test]
fn a_mods_own_study_shows_its_change_from_when_it_was_first_measured() {
    let folder = Folder::new();
    let mut window = folder.window();
    folder.write("duel/study.yaml", "studies: {quick: {scenarios: [brief], battles: 2}}\nscenarios: {brief: {extends: duel, rules: {battle: {max-turns: 1}}}}");
    window.wait_for("Your edit");
    window.click("Balance");
    window.wait_for("Measured in 2 battles");
    folder.save("duel/study.yaml", "max-turns: 1", "max-turns: 2");
    window.wait_for("changed by");
}

#[test]
fn tuning_is_started_and_applied() {
    let (folder, mut window) = coin();
    window.click("Tune…");
    window.click("Start tuning");
    window.wait_for("The goal is met with 1 change");
    window.click("Apply");
    let chance = || folder.value("coin", "factions.heads.specials.toss.chance").as_f64();
    window.wait("the file", |_| chance().is_some_and(|chance| (0.25..=0.8).contains(&chance)));
}
