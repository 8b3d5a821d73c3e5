//! A newcomer's first hour, from the start page, with no YAML written by hand.

use eframe::egui::Key;
use eframe::egui::accesskit::Role;
use serde_json::json;

use crate::driver::{Folder, Window};

const MOD: &str = "ashen";

fn name_the_mod(window: &mut Window, folder: &Folder) {
    window.fill(Role::TextInput, "Name", "Ashen");
    window.fill(Role::TextInput, "Folder", folder.path("").to_str().unwrap());
    window.click("Create");
    window.settle();
}

fn make(window: &mut Window, noun: &str, name: &str, model: Option<&str>) {
    window.click(&format!("New {noun}"));
    window.write(name);
    model.into_iter().for_each(|model| window.choose("Start from", model));
    window.click("Create");
    window.wait_for(&format!("{noun} {MOD}:"));
    window.settle();
}

fn build_a_faction(window: &mut Window, folder: &Folder) {
    make(window, "weapon", "Pulse laser", Some("laser-cannon"));
    window.set_number("max-power", "3");
    window.settle();
    assert_eq!(folder.value(MOD, "weapons.pulse-laser.max-power"), 3);

    make(window, "ship", "Lancer", None);
    window.choose("hull", "light-cruiser");
    window.set_number("structure", "900");
    window.click("Add to mounts");
    window.enter("Nose");
    window.choose("mounts.nose.weapon", "pulse-laser");
    window.click("mounts.nose.faces 5");
    window.settle();
    let nose = json!({"weapon": "ashen:pulse-laser", "faces": [1, 2, 3, 4, 6]});
    assert_eq!(folder.value(MOD, "ships.lancer.mounts.nose"), nose);

    window.click("New faction");
    window.enter("Compact");
    window.click("Make it gold");
    window.click("All its fields");
    window.choose("Add to roster", "lancer");
    window.settle();
    assert_eq!(folder.value(MOD, "factions.compact.roster"), json!(["ashen:lancer"]));
    assert_eq!(folder.value(MOD, "factions.compact.colour"), "gold");
}

/// The largest hit of the pulse laser in the log.
fn best_hit(window: &Window) -> Option<u32> {
    let hit =
        |line: &String| line.split_once("Pulse laser")?.1.split_once("hits for ")?.1.split('.').next()?.parse().ok();
    window.words().iter().filter_map(hit).max()
}

#[test]
fn a_new_faction_is_built_fought_tuned_renamed_broken_and_mended() {
    let folder = Folder::new();
    let mut window = Window::open(folder.opening_of(None));
    window.click("Make a mod of Distant Sectors");
    name_the_mod(&mut window, &folder);
    assert!(folder.read("ashen/pack.yaml").contains("distant-sectors"));
    assert!(folder.read("ashen/pack.yaml").contains("name: Ashen\n"));
    build_a_faction(&mut window, &folder);

    window.click("Try in battle");
    window.wait_for("Trying Compact");
    window.click("Pause");
    window.wait_for("Play");
    window.step_until("its Pulse laser");
    assert!(window.shows("Compact Lancer 1") && !folder.yaml(MOD).contains("scenarios"));
    assert!(best_hit(&window) < Some(10));

    let (turn, before) = (window.turn(), folder.yaml(MOD));
    window.go_to("pulse-laser");
    for band in ["short", "medium", "long"] {
        window.set_number(&format!("bands.{band}.damage"), "100");
    }
    window.settle();
    assert_eq!(window.turn(), turn, "the battle goes on from where it was");
    assert_eq!(folder.value(MOD, "weapons.pulse-laser.bands.long.damage"), 100);
    window.click("Play");
    window.wait("a hit with the new damage", |window| best_hit(window) > Some(100));
    (0..3).for_each(|_| window.command(Key::Z));
    window.settle();
    assert_eq!(folder.yaml(MOD), before);

    window.press(Key::F2);
    window.enter("Needle Beam");
    window.settle();
    assert_eq!(folder.value(MOD, "weapons.pulse-laser.name"), "Needle Beam");
    window.go_to("Change its id");
    window.enter("Needle beam");
    window.wait_for("weapon ashen:needle-beam");
    window.settle();
    assert_eq!(folder.value(MOD, "ships.lancer.mounts.nose.weapon"), "ashen:needle-beam");
    assert!(!folder.read("ashen/weapons.yaml").contains("pulse-laser"));

    folder.write("ashen/more.yaml", "weapons:\n  spare: {name: Spare, extends: needle-beam, max-powr: 2}\n");
    window.wait_for("Did you mean max-power?");
    folder.save("ashen/more.yaml", "max-powr", "max-power");
    window.wait("the mending", |window| !window.shows("max-powr") && window.shows("Spare"));
}

#[test]
fn changing_the_bundled_game_offers_a_mod_and_writes_only_the_change_there() {
    let folder = Folder::new();
    let mut window = Window::open(folder.opening_of(Some("distant-sectors")));
    window.wait_for("Turn 1 of");
    window.step_until("Turn 2 of");
    window.go_to("laser-cannon");
    window.set_number("spread", "3");
    window.wait_for("Start a mod of Distant Sectors");
    name_the_mod(&mut window, &folder);
    window.wait("the patch", |_| folder.yaml(MOD).contains("distant-sectors:laser-cannon:\n    spread: 3\n"));
    window.wait_for("Your edit is in the battle.");
    assert!(!folder.yaml(MOD).contains("max-power"));
    assert_eq!(window.turn(), Some(2));
}

#[test]
fn turning_down_the_mod_puts_the_value_back() {
    let folder = Folder::new();
    let mut window = Window::open(folder.opening_of(Some("distant-sectors")));
    window.wait_for("Turn 1 of");
    window.go_to("laser-cannon");
    let before = window.find(Some(Role::SpinButton), "spread").value();
    window.set_number("spread", "77");
    window.click("Cancel");
    assert_eq!(window.find(Some(Role::SpinButton), "spread").value(), before);
}
