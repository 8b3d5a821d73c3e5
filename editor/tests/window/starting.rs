//! What the editor opens on.

use sandtable_editor::Opening;

use crate::desk::{Folder, Window, YAML};

#[test]
fn the_bundled_game_plays_at_once_and_says_how_to_start_a_mod() {
    let mut window = Window::open(Opening::default());
    window.wait_for("sandtable new my-mod --from");
    window.wait_for(", round ");
    assert!(window.shows("Pause"));
    window.0.check_accessibility();
}

#[test]
fn the_gauges_of_the_bundled_specials_are_shown() {
    let (pack, scenario) = (Some("distant-sectors".into()), Some("wall-and-cannon".into()));
    let mut window = Window::open(Opening { pack, scenario, seed: None, is_paused: true });
    window.wait_for(", cannon: 0 / ");
    window.wait_for(", wall: 0 / ");
}

#[test]
fn a_mod_opens_on_its_own_scenario() {
    let folder = Folder::new();
    let mut window = Window::open(folder.opening());
    window.wait_for("Watching duel.");
    assert!(window.shows("glow: 3 / 10"));
}

#[test]
fn a_misspelt_scenario_is_reported_and_another_can_be_picked() {
    let folder = Folder::new();
    let mut window = Window::open(Opening { scenario: Some("rematsh".into()), ..folder.opening() });
    window.wait_for("The battle cannot start:");
    window.pick("Scenario", "rematch");
    window.wait_for("The rematch");
}

#[test]
fn a_broken_pack_comes_to_life_when_it_is_mended() {
    for (file, sound, broken) in [(YAML, "ships:", "ships: ["), ("duel/pack.yaml", "id: duel", "id: [duel")] {
        let folder = Folder::new();
        folder.save(file, sound, broken);
        let mut window = Window::open(Opening { is_paused: false, ..folder.opening() });
        window.wait_for("The pack has errors.");
        folder.save(file, broken, sound);
        window.wait_for(", round ");
        assert!(window.shows("No problems."));
    }
}

#[test]
fn a_pack_that_goes_away_and_comes_back_is_watched_again() {
    let folder = Folder::new();
    let mut window = folder.mid_battle();
    std::fs::rename(folder.path("duel"), folder.path("away")).unwrap();
    window.0.key_press(eframe::egui::Key::F5);
    window.wait_for("Your edit has errors.");
    std::fs::rename(folder.path("away"), folder.path("duel")).unwrap();
    window.wait_for("No problems.");
    folder.save(YAML, "default: 3", "default: 7");
    window.wait_for("glow: 7 / 10");
}
