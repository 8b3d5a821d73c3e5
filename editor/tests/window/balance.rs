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

/// A mod of a game in which 10 structure is worth a point. Its giant is worth 8, and costs 5.
fn giants() -> (Folder, Window) {
    let folder = Folder::new();
    let content = "ships: {giant: {hull: brig, structure: 80}}\nfactions: {green: {roster: [giant]}}\n";
    folder.write("giants/pack.yaml", include_str!("../../../tests/packs/scales/pack.yaml"));
    folder.write("giants/game.yaml", include_str!("../../../tests/packs/scales/game.yaml"));
    folder.write("giants/weighing.lua", include_str!("../../../tests/packs/scales/weighing.lua"));
    folder.write("giants/giants.yaml", content);
    let mut window = Window::open(folder.opening_of(folder.path("giants").to_str()));
    window.wait_for("Turn 1 of");
    (folder, window)
}

#[test]
fn a_ships_form_shows_its_worth_which_one_click_adopts_and_measuring_writes_nothing() {
    let (folder, mut window) = giants();
    let written = folder.yaml("giants");
    window.go_to("giant");
    window.wait_for("At 5, it is too cheap.");
    window.click("Measure");
    window.wait_for("5 red-boat: 100.0%");
    assert!(window.shows("ship scales:giant") && !window.shows("Forces"));
    assert_eq!(folder.yaml("giants"), written);
    window.click("Battle");
    window.wait_for("Forces");
    window.click("Adopt 8");
    window.wait("the file", |_| folder.value("giants", "ships.giant.points") == 8);
}

#[test]
fn one_button_balances_a_faction_and_another_opens_a_battle_of_its_best_force() {
    let (folder, mut window) = giants();
    window.go_to("green");
    window.wait_for("Wins 100.0%");
    window.click("Balance my faction");
    window.wait_for("The goal is met");
    assert!(window.shows("with the changes") && folder.value("giants", "ships.giant.structure") == 80);
    window.click("Apply");
    let figure = |path| folder.value("giants", path).as_f64().unwrap();
    window
        .wait("the file", |_| figure("ships.giant.structure") * figure("factions.green.multipliers.structure") < 55.0);
    window.wait_for("Under captain");
    window.click("Find the exploit");
    window.wait_for("the search never saw, with");
    window.click("Watch");
    window.wait_for("seed 1-");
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
