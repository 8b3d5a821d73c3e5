//! Forms, and what can be done to an entry.

use eframe::egui::accesskit::Role;
use eframe::egui::{Key, Rect};

use crate::driver::{Folder, Window, YAML};

const SQUARE: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8"/></svg>"#;

/// Takes hold of the slider of the scout's beacon, and drags it to its end, which is 10.
fn drag_brightness(window: &mut Window) -> Rect {
    window.go_to("scout");
    window.fill(Role::TextInput, "Find a field", "brightness");
    let slider = window.find(Some(Role::Slider), "specials.beacon.brightness").rect();
    window.hold(slider.center(), true);
    for share in [0.7, 0.9, 1.2] {
        window.0.hover_at(slider.left_center().lerp(slider.right_center(), share));
        window.0.run_steps(2);
    }
    window.wait_for("glow: 10 / 10");
    slider
}

#[test]
fn a_drag_changes_the_battle_as_it_goes_is_written_on_release_and_is_one_step() {
    let folder = Folder::new();
    let (mut window, before) = (folder.mid_battle(), folder.read(YAML));
    let slider = drag_brightness(&mut window);
    assert_eq!(folder.read(YAML), before);
    window.hold(slider.right_center(), false);
    window.settle();
    assert_eq!(folder.read(YAML), before.replace("beacon: {}", "beacon: {brightness: 10}"));
    window.click("Undo");
    window.wait_for("glow: 3 / 10");
    assert_eq!(folder.read(YAML), before);
    window.click("Redo");
    window.wait_for("glow: 10 / 10");
}

#[test]
fn escape_gives_up_a_drag() {
    let folder = Folder::new();
    let (mut window, before) = (folder.mid_battle(), folder.read(YAML));
    let slider = drag_brightness(&mut window);
    window.press(Key::Escape);
    window.hold(slider.right_center(), false);
    window.wait_for("glow: 3 / 10");
    window.settle();
    assert_eq!(folder.read(YAML), before);
}

#[test]
fn a_field_says_where_its_value_came_from_and_one_click_reverts_it() {
    let folder = Folder::new();
    let (mut window, before) = (folder.window(), folder.yaml("duel"));
    window.click("Inspect Blue scout");
    window.click("About structure");
    assert!(window.shows("Set here, by duel.") && !window.shows("content.yaml:5"));
    window.go_to("Show ids");
    window.wait_for("content.yaml:5");
    window.click("About hull");
    assert!(window.shows("Inherited from Earth light cruiser, set by Distant Sectors."));

    window.go_to("laser-cannon");
    let stock = folder.value("duel", "weapons.laser-cannon.max-power");
    window.set_number("max-power", "77");
    window.wait_for(&format!("Without your mod: {stock}"));
    assert!(window.shows("Patched by duel."));
    window.click("Revert max-power");
    window.settle();
    assert_eq!(folder.yaml("duel"), before);
}

#[test]
fn text_that_is_being_typed_is_kept_when_another_entry_is_chosen() {
    let folder = Folder::new();
    let mut window = folder.window();
    window.go_to("scout");
    window.fill(Role::TextInput, "name", "Far eye");
    window.click("Target");
    window.settle();
    assert_eq!(folder.value("duel", "ships.scout.name"), "Far eye");
}

#[test]
fn a_copy_goes_its_own_way_and_a_variant_follows() {
    let folder = Folder::new();
    let mut window = folder.window();
    for (verb, name) in [("Duplicate…", "twin"), ("Derive…", "heir")] {
        window.go_to("target");
        window.go_to(verb);
        window.enter(name);
        window.wait_for(&format!("ship duel:{name}"));
    }
    window.go_to("target");
    window.set_number("structure", "50");
    window.settle();
    assert_eq!(["twin", "heir"].map(|id| folder.value("duel", &format!("ships.{id}.structure"))), [8000, 50]);
}

#[test]
fn deleting_lists_the_uses_first_and_a_use_leads_to_its_field() {
    let folder = Folder::new();
    let mut window = folder.window();
    window.go_to("target");
    window.press(Key::Delete);
    window.click("Duel: Sides / Red / Pieces / Target / Type");
    window.wait_for("scenario duel:duel");
    assert!(window.shows("About sides.red.pieces.target.type") && folder.read(YAML).contains("8000"));

    window.go_to("rematch");
    window.press(Key::Delete);
    window.wait_for("Nothing uses it.");
    window.click("Delete");
    window.settle();
    assert!(!folder.read(YAML).contains("rematch"));

    window.go_to("target");
    window.press(Key::Delete);
    window.choose("What replaces it", "scout");
    window.click("Delete");
    window.settle();
    assert_eq!(folder.value("duel", "scenarios.duel.sides.red.pieces.target.type"), "duel:scout");
}

#[test]
fn trying_a_weapon_fights_a_ship_that_has_it_and_one_that_none_has_is_refused() {
    let folder = Folder::new();
    folder.write("duel/guns.yaml", "weapons:\n  spare: {extends: laser-cannon}\n");
    let mut window = folder.window();
    window.go_to("spare");
    window.click("Try in battle");
    window.wait_for("give it to one of your ships first");
    window.go_to("laser-cannon");
    window.click("Try in battle");
    window.wait_for("Trying Laser cannon");
    assert!(window.shows("Home scout 3") && !folder.yaml("duel").contains("Trying"));
}

#[test]
fn a_kind_that_a_pack_declares_gets_a_form() {
    let folder = Folder::new();
    let kinds = "kinds:\n  medals:\n    properties:\n      worth: {type: integer, default: 1}\nmedals:\n  star: {}\n";
    folder.write("duel/medals.yaml", kinds);
    let mut window = folder.window();
    window.go_to("star");
    window.set_number("worth", "4");
    window.settle();
    assert_eq!(folder.read("duel/medals.yaml"), kinds.replace("star: {}", "star:\n    worth: 4"));
}

#[test]
fn a_problem_leads_to_its_field_and_a_misspelling_is_mended_with_one_click() {
    let folder = Folder::new();
    let (mut window, before) = (folder.window(), folder.read(YAML));
    folder.save(YAML, "structure: 8000", "structur: 8000");
    window.click("Change to structure");
    window.settle();
    assert_eq!(folder.read(YAML), before);

    folder.save(YAML, "structure: 8000", "structure: -5");
    window.wait_for("Error in Target: Structure. ");
    let heading = window.words().into_iter().find(|words| words.starts_with("Error in ")).unwrap();
    window.click(&heading);
    window.set_number("structure", "8000");
    window.settle();
    assert_eq!(folder.read(YAML), before);
}

#[test]
fn a_picture_is_imported_shown_and_read_again_when_it_changes() {
    let folder = Folder::new();
    folder.write("eye.svg", SQUARE);
    let mut window = folder.window();
    window.go_to("scout");
    window.fill(Role::TextInput, "Find a field", "art");
    window.click("art");
    window.click("Import a file…");
    window.enter(folder.path("eye.svg").to_str().unwrap());
    window.settle();
    window.wait_for("Its picture");
    assert_eq!(folder.value("duel", "ships.scout.art"), "duel:art/eye.svg");
    folder.write("duel/art/eye.svg", "<svg");
    window.wait_for("Its picture cannot be drawn");
}
