//! The Balance panel, on a game that one roll decides.

use crate::desk::{Folder, Window};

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
fn tuning_is_started_and_applied() {
    let (folder, mut window) = coin();
    window.click("Tune…");
    window.click("Start tuning");
    window.wait_for("The goal is met with 1 change");
    window.click("Apply");
    let chance = || folder.value("coin", "factions.heads.specials.toss.chance").as_f64();
    window.wait("the file", |_| chance().is_some_and(|chance| (0.25..=0.8).contains(&chance)));
}
