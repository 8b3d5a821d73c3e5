//! Designing a ship, from a bare hull to a duel.

use eframe::egui::Key;
use eframe::egui::accesskit::Role;
use serde_json::json;

use crate::driver::{Folder, Window};

pub fn click_and_settle(window: &mut Window, label: &str) {
    window.click(label);
    window.settle();
}

/// The designer, with a new ship `Lancer` on a bare hull.
pub fn bare_cruiser(folder: &Folder) -> Window {
    let mut window = Window::open(folder.mod_of("distant-sectors"));
    window.wait_for("Turn 1 of");
    window.go_to("Ship designer");
    window.click("New ship…");
    window.enter("Lancer");
    window.wait_for("It has no mounts yet.");
    window.choose("hull", "light-cruiser");
    window.settle();
    window
}

#[test]
fn a_ship_is_designed_armed_with_a_new_weapon_compared_and_flown() {
    let folder = Folder::new();
    let mut window = bare_cruiser(&folder);
    // Two cores of 12, and 4 of impulse, at 2 a hex.
    assert!(window.shows("Power of Lancer: 28") && window.shows("Top speed of Lancer: 14"));
    window.set_number("cores", "3");
    window.wait_for("Top speed of Lancer: 20");
    window.set_number("shield-cap", "12");
    window.settle();

    window.choose("Add a mount…", "laser-cannon");
    window.settle();
    click_and_settle(&mut window, "Face 3, front right");
    click_and_settle(&mut window, "Face 6, rear left");
    window.click("Rename mount…");
    window.enter("port");
    window.settle();
    window.click("New weapon…");
    window.write("Long lance");
    click_and_settle(&mut window, "A variant of Laser cannon");
    window.set_number("max-power", "8");
    window.settle();
    click_and_settle(&mut window, "Add a twin");
    window.press(Key::Escape);
    click_and_settle(&mut window, "Face 5, stern");
    // The selected mount's weapon has specials too.
    window.press(Key::Escape);
    window.choose("Add to specials", "command-aura");
    window.settle();

    let ship = folder.value("mine", "ships.lancer");
    let mount = |faces| json!({"weapon": "mine:long-lance", "faces": faces});
    let mounts =
        json!({"port": mount(json!([1, 2, 6])), "front-right": mount(json!([2, 3, 4])), "stern": mount(json!([5]))});
    assert_eq!((&ship["mounts"], &ship["cores"], &ship["shield-cap"]), (&mounts, &json!(3), &json!(12)));
    assert!(ship["specials"].get("distant-sectors:command-aura").is_some());
    assert_eq!(folder.value("mine", "weapons.laser-cannon.max-power"), 5);

    // Up close a lance does 8 + 2 and a laser 5 + 2, and each hits on 4 or more.
    window.choose("Ship to compare", "earth-frigate");
    window.wait_for("Firepower off the bow: 14 against 4.9");
    assert!(
        window.shows("Firepower off the stern: 7 against 4.9") && window.shows("Damage at range 1: 14 against 4.9")
    );

    click_and_settle(&mut window, "Remove mount stern");
    window.wait_for("Firepower off the stern: 0 against");
    click_and_settle(&mut window, "Undo");
    assert_eq!(folder.value("mine", "ships.lancer.mounts"), mounts);

    window.find(Some(Role::Button), "Duel").click();
    window.wait_for("Duel: Lancer against Earth frigate");
    window.wait("both ships", |window| window.shows("Home Lancer at [") && window.shows("Earth frigate at ["));
    assert!(window.shows("ship mine:lancer") && !window.shows("Problems ("));
    assert!(!folder.yaml("mine").contains("scenarios"));
}

#[test]
fn the_largest_ships_can_duel() {
    let folder = Folder::new();
    let mut window = Window::open(folder.mod_of("distant-sectors"));
    window.wait_for("Turn 1 of");
    window.go_to("earth-gunstar-battlecruiser");
    window.click("Design");
    window.choose("Ship to compare", "krelath-carrier");
    window.click("Watch a duel");
    window.wait_for("Duel: Earth gunstar battlecruiser against Krelath carrier");
    window.wait_for_turn(2);
    assert!(!window.shows("Problems ("));
}

#[test]
fn a_unit_is_designed_given_a_way_across_water_and_duels() {
    let folder = Folder::new();
    let mut window = crate::painting::land(&folder);
    window.click("Designer");
    window.click("New unit…");
    window.enter("Marsh Strider");
    window.wait_for("Attack ground of Marsh Strider: 40");
    window.set_number("Legs on Lake", "3");
    window.settle();
    assert_eq!(folder.value("land", "terrain.lake.costs"), json!({"land:legs": 3}));
    window.click("Watch a duel");
    window.wait_for("Duel: Marsh Strider against ");
    window.wait_for("Marsh Strider 3");
}
