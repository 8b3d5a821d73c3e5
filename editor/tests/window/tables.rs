//! Many entries at once.

use eframe::egui::Key;
use eframe::egui::accesskit::Role;
use egui_kittest::kittest::{NodeT, Queryable};

use crate::driver::{Folder, Window, YAML};

fn own_ships(folder: &Folder) -> Window {
    let mut window = folder.window();
    window.click("Table of ships");
    window.fill(Role::TextInput, "Filter the rows", "duel:");
    window.fill(Role::TextInput, "Filter the columns", "points, structure");
    window.press(Key::Enter);
    window
}

fn rows(window: &Window) -> Vec<String> {
    window.0.query_all_by_role(Role::RowHeader).filter_map(|row| row.accesskit_node().label()).collect()
}

#[test]
fn a_heading_sorts_up_and_then_down() {
    let folder = Folder::new();
    let mut window = own_ships(&folder);
    window.click("Sort by structure");
    assert_eq!(rows(&window), ["duel:target", "duel:scout"]);
    window.click("Sort by structure");
    assert_eq!(rows(&window), ["duel:scout", "duel:target"]);
}

#[test]
fn a_cell_changes_its_own_row_or_else_every_ticked_one_in_one_step() {
    let folder = Folder::new();
    let (mut window, before) = (own_ships(&folder), folder.read(YAML));
    window.find(Some(Role::Cell), "structure of scout").hover();
    window.set_number("structure of scout", "70");
    window.settle();
    let after_one = before.replace("9000", "70");
    assert_eq!(folder.read(YAML), after_one);
    window.click("Tick every row");
    window.set_number("structure of scout", "50");
    window.settle();
    assert_eq!(folder.read(YAML), before.replace("9000", "50").replace("8000", "50"));
    window.command(Key::Z);
    window.settle();
    assert_eq!(folder.read(YAML), after_one);
}

#[test]
fn ticked_rows_can_each_be_raised_by_a_share() {
    let folder = Folder::new();
    let (mut window, before) = (own_ships(&folder), folder.read(YAML));
    window.click("Tick every row");
    window.choose("Column", "structure");
    window.pick("Operation", "add per cent");
    window.set_number("Amount", "10");
    window.click("Apply");
    window.settle();
    assert_eq!(folder.read(YAML), before.replace("9000", "9900").replace("8000", "8800"));
}

#[test]
fn only_the_rows_in_sight_are_laid_out_and_a_search_reaches_the_rest() {
    let folder = Folder::new();
    let maps: String = (0..2000).map(|number| format!("  sector-{number}: {{width: 9}}\n")).collect();
    folder.write("duel/maps.yaml", &format!("maps:\n{maps}"));
    let mut window = folder.window();
    window.click("Maps");
    window.click("Table of maps");
    assert!((10..100).contains(&rows(&window).len()) && !window.shows("sector-1999"));
    window.fill(Role::TextInput, "Search the content", "1999");
    window.click("Sector 1999");
    window.wait_for("map duel:sector-1999");
}
