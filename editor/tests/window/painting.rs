//! Painting maps and placing pieces, through the real widgets.

use eframe::egui::Key;
use eframe::egui::accesskit::Role;
use serde_json::json;

use crate::driver::{Folder, Window};

pub const MAP: &str = "The painted map";

/// A game with three terrains and two units, and no map.
pub fn land(folder: &Folder) -> Window {
    folder.write("land/pack.yaml", "id: land\nversion: 1.0.0\nformat: 1\nengine: ground\n");
    folder.write(
        "land/game.yaml",
        "chassis: {legs: {}}
terrain:
  grass: {symbol: '.', costs: {legs: 1}}
  lake: {symbol: '~'}
  town: {symbol: T, costs: {legs: 1}, building: true, stores: true, decisive: true}
units:
  walker: {chassis: legs, captures: true}
  runner: {chassis: legs}
factions: {north: {}, south: {}}
",
    );
    let mut window = Window::open(folder.opening_of(folder.path("land").to_str()));
    window.wait_for("Table of terrain");
    window
}

pub fn new_map(window: &mut Window, name: &str, size: [&str; 2], choices: &[&str]) {
    window.click("Paint a new map…");
    window.write(name);
    window.set_number("Width", size[0]);
    window.set_number("Height", size[1]);
    choices.iter().for_each(|choice| window.click(choice));
    window.click("Create and paint");
    window.wait_for("Play this map");
    window.settle();
}

#[test]
fn a_newcomer_paints_a_square_map_fills_its_town_and_plays_it() {
    let folder = Folder::new();
    let mut window = land(&folder);
    new_map(&mut window, "Two lakes", ["8", "6"], &["Squares"]);
    let rows = |window: &mut Window| {
        window.settle();
        folder.value("land", "maps.two-lakes.rows").as_str().unwrap().replace(' ', "")
    };
    let blank = rows(&mut window);
    assert_eq!(blank, "........\n........\n.T......\n......T.\n........\n........\n");

    window.choose("Choose a symmetry", "half turn");
    window.click("Lake");
    window.drag_cells(MAP, [3, 0], [5, 0]);
    assert_eq!(rows(&mut window), "...~~~..\n........\n.T......\n......T.\n........\n..~~~...\n");
    window.command(Key::Z);
    assert_eq!(rows(&mut window), blank, "a stroke is one step");

    window.click("Line");
    window.drag_cells(MAP, [5, 0], [7, 2]);
    window.press(Key::G);
    window.click_cell(MAP, [7, 0]);
    window.click("Erase");
    window.click_cell(MAP, [5, 0]);
    assert_eq!(rows(&mut window), "......~~\n......~~\n.T.....~\n~.....T.\n~~......\n~~......\n");

    window.click("Pieces page");
    window.click("Runner");
    window.hover_cell(MAP, [0, 5]);
    window.wait_for("The Runner cannot stand there: it cannot enter lake.");
    window.click_cell(MAP, [0, 5]);
    window.click_cell(MAP, [3, 1]);
    window.press(Key::Escape);
    window.drag_cells(MAP, [3, 1], [3, 2]);
    window.click("Buildings page");
    window.click_cell(MAP, [6, 3]);
    window.choose("Put a unit inside…", "runner");
    window.click("Goals page");
    window.set_number("Turn limit", "7");
    window.click("Size page");
    window.set_number("Width", "9");
    window.click("Resize");
    assert_eq!(rows(&mut window).lines().next(), Some("......~~."));
    let value = |path: &str| folder.value("land", &format!("scenarios.two-lakes.{path}"));
    assert_eq!(value("sides.north.pieces").as_object().unwrap().len(), 2, "none was put in the lake");
    assert_eq!(value("sides.north.pieces.runner-1.at"), json!([3, 2]));
    assert_eq!(value("sides.south.pieces.runner-2.at"), json!([4, 4]));
    assert_eq!(value("buildings.south-home.stored.runner-3.type"), "land:runner");

    window.press(Key::P);
    window.wait_for("Turn 1 of 7");
    assert!(!window.shows("Search the content"), "the battle has the whole window");
    window.click("Open the editor");
    window.wait_for("Play this map");
}

#[test]
fn a_fleet_is_bought_and_a_ship_is_dragged_from_the_tray_and_turned() {
    let folder = Folder::new();
    let mut window = Window::open(folder.mod_of("distant-sectors"));
    new_map(&mut window, "Gap", ["24", "12"], &[]);
    window.click("Moon");
    window.click_cell(MAP, [0, 0]);
    window.click("Pieces page");
    // A frigate is 2 points and a light cruiser 10.
    window.click("One more Earth light cruiser");
    window.wait_for("12 points");
    window.wait_for("This force is legal.");

    let from = window.find(Some(Role::Button), "Earth light cruiser × 1").rect().center();
    for (cell, words) in [([0, 0], "it cannot enter the moon"), ([-2, 3], "Turn left")] {
        let to = window.cell(MAP, cell);
        window.hold(from, true);
        window.0.hover_at(to);
        window.0.run_steps(3);
        window.hold(to, false);
        window.wait_for(words);
    }
    window.press(Key::Q);
    window.settle();
    let yaml = folder.yaml("mine");
    assert!(yaml.contains("light-cruiser-1: {type: earth-light-cruiser, at: [-2, 3], facing: 1}\n"), "{yaml}");
    assert!(yaml.contains("moon-1: {type: moon, at: [0, 0]}\n"), "{yaml}");
    assert!(!window.shows("Earth light cruiser × 1"), "it has left the tray");
}

#[test]
fn deleting_a_terrain_lists_the_maps_that_it_is_painted_in() {
    let folder = Folder::new();
    folder.write("land/maps.yaml", "maps:\n  shore: {rows: '. ~'}\n");
    let mut window = land(&folder);
    window.go_to("lake");
    window.press(Key::Delete);
    window.wait_for("Shore: Rows");
    assert!(!window.shows("Nothing uses it."));
}

#[test]
fn cells_are_copied_and_stamped_and_a_region_sets_off_an_event_that_can_be_fired_at_once() {
    let folder = Folder::new();
    let mut window = land(&folder);
    new_map(&mut window, "Ford", ["8", "6"], &["Squares"]);
    window.fill(Role::TextInput, "Search the terrain", "lak");
    assert!(!window.words().contains(&"Town".to_owned()));
    window.click("Lake");
    window.drag_cells(MAP, [3, 0], [4, 0]);
    window.click("Select");
    window.drag_cells(MAP, [3, 0], [5, 0]);
    window.0.event(eframe::egui::Event::Cut);
    window.settle();
    window.click_cell(MAP, [4, 5]);
    window.settle();
    let rows = folder.value("land", "maps.ford.rows").as_str().unwrap().replace(' ', "");
    assert_eq!(rows, "........\n........\n.T......\n......T.\n........\n...~~...\n");

    window.click("Regions page");
    window.fill(Role::TextInput, "The new region's name", "The Shallows");
    window.press(Key::Enter);
    window.drag_cells(MAP, [3, 1], [3, 3]);
    window.click_cell(MAP, [3, 2]);
    window.settle();
    assert_eq!(folder.value("land", "scenarios.ford.regions.the-shallows.cells"), json!([[3, 1], [3, 3]]));
    window.click("Goals page");
    window.choose("Add an event…", "enters the shallows");
    window.choose("Add to events.on-the-shallows.do", "a side wins");
    window.settle();
    window.click("Play this map");
    window.choose("Fire an event…", "shallows");
    window.wait_for("Victory");
}
