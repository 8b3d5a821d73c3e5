//! What the editor opens on.

use authoring::game_engines;
use eframe::egui::accesskit::Role;
use eframe::egui::{Key, Theme};
use sandtable_editor::{FirstBattle, Opening};

use crate::driver::{Folder, Window, YAML};

#[test]
fn the_start_page_plays_a_bundled_game_and_offers_a_mod_of_it() {
    let folder = Folder::new();
    let mut window = Window::open(folder.opening_of(None));
    window.click("Watch Distant Sectors");
    window.wait_for(", round ");
    assert!(window.shows("Pause") && window.shows("Start a mod"));
    window.0.check_accessibility();
}

#[test]
fn a_new_game_on_each_engine_plays_at_once() {
    for engine in game_engines() {
        let folder = Folder::new();
        let mut window = Window::open(folder.opening_of(None));
        window.click(&format!("New {engine} game…"));
        window.fill(Role::TextInput, "Folder", folder.path("").to_str().unwrap());
        window.click("Create");
        window.wait_for_turn(2);
        assert!(folder.read("my-game/pack.yaml").contains(&format!("engine: {engine}")));
    }
}

#[test]
fn a_typed_path_is_opened_and_is_then_among_the_recent_packs() {
    let folder = Folder::new();
    let mut window = Window::open(folder.opening_of(None));
    window.click("Open a folder or zip…");
    window.write(folder.path("").to_str().unwrap());
    window.wait_for("it has no pack.yaml");
    window.enter("duel");
    window.wait_for("Editing duel.");
    drop(window);
    let mut window = Window::open(folder.opening_of(None));
    window.click("duel");
    window.wait_for("Editing duel.");
}

#[test]
fn the_theme_the_zoom_and_the_layout_are_remembered() {
    let folder = Folder::new();
    let mut window = folder.window();
    window.go_to("Light theme");
    window.command(Key::Plus);
    window.click("Console");
    drop(window);
    let window = folder.window();
    assert_eq!((window.0.ctx.theme(), window.0.ctx.zoom_factor()), (Theme::Light, 1.1));
    assert!(window.shows("A line of Lua"));
}

#[test]
fn damaged_settings_give_way_to_the_defaults() {
    for settings in ["{", r#"{"zoom": -4, "layout": {"root": 7}}"#] {
        let folder = Folder::new();
        folder.write("home/editor.json", settings);
        assert!(folder.window().shows("Search the content"));
    }
}

#[test]
fn the_gauges_of_the_bundled_specials_are_shown() {
    let battle = FirstBattle { scenario: Some("wall-and-cannon".into()), seed: None, is_paused: true };
    let mut window = Window::open(Opening { pack: Some("distant-sectors".into()), battle, home: None });
    window.wait_for(", cannon: 0 / ");
    window.wait_for(", wall: 0 / ");
}

#[test]
fn a_mod_opens_on_its_own_scenario() {
    let folder = Folder::new();
    let mut window = Window::open(folder.opening());
    window.wait_for("Editing duel.");
    assert!(window.shows("glow: 3 / 10"));
}

#[test]
fn a_misspelt_scenario_is_reported_and_another_can_be_picked() {
    let folder = Folder::new();
    let battle = FirstBattle { scenario: Some("rematsh".into()), ..FirstBattle::default() };
    let mut window = Window::open(Opening { battle, ..folder.opening() });
    window.wait_for("The battle cannot start:");
    window.choose("Choose a scenario", "rematch");
    window.wait_for("The rematch");
}

#[test]
fn a_broken_pack_comes_to_life_when_it_is_mended() {
    for (file, sound, broken) in [(YAML, "ships:", "ships: ["), ("duel/pack.yaml", "id: duel", "id: [duel")] {
        let folder = Folder::new();
        folder.save(file, sound, broken);
        let mut window = Window::open(Opening { battle: FirstBattle::default(), ..folder.opening() });
        window.wait_for("The pack has errors.");
        folder.save(file, broken, sound);
        window.wait_for(", round ");
        assert!(!window.shows("Problems ("));
    }
}

#[test]
fn a_pack_that_goes_away_and_comes_back_is_watched_again() {
    let folder = Folder::new();
    let mut window = folder.mid_battle();
    std::fs::rename(folder.path("duel"), folder.path("away")).unwrap();
    window.0.key_press(Key::F5);
    window.wait_for("Your edit has errors.");
    std::fs::rename(folder.path("away"), folder.path("duel")).unwrap();
    window.wait("no problems", |window| !window.shows("Problems ("));
    folder.save(YAML, "default: 3", "default: 7");
    window.wait_for("glow: 7 / 10");
}
