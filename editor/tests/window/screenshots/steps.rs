//! The small pictures of the pages that follow a job step by step.

use std::time::Duration;

use eframe::egui::Key;
use eframe::egui::accesskit::Role;

use super::{look_away, open, take_part};
use crate::driver::Folder;

#[test]
#[ignore = "retakes a picture"]
fn faction() {
    let folder = Folder::new();
    let (mut window, camera) = open(folder.mod_of("distant-sectors"), None);
    window.wait_for("Turn 1 of");
    window.click("Make a faction…");
    window.enter("Amber Hive");
    window.click("Make it gold");
    window.click("Hive emblem");
    window.settle();
    let ships = [("frigate", "Drone"), ("destroyer", "Warrior"), ("light cruiser", "Brood Mother")];
    for (place, (template, name)) in ships.iter().enumerate() {
        window.click(&format!("Add one like Earth {template}"));
        window.fill(Role::TextInput, &format!("Name of piece {}", place + 1), name);
        window.press(Key::Enter);
        window.settle();
    }
    window.wait_within(Duration::from_secs(600), "its balance", |window| window.shows("Wins "));
    look_away(&mut window);
    take_part(&mut window, &camera, "steps/faction-looks", [0, 64, 308, 290]);
    take_part(&mut window, &camera, "steps/faction-ships", [312, 64, 656, 396]);
    take_part(&mut window, &camera, "steps/faction-balance", [972, 64, 308, 180]);
}

#[test]
#[ignore = "retakes a picture"]
fn rule() {
    let folder = Folder::new();
    let (mut window, camera) = open(folder.mod_of("distant-sectors"), None);
    window.wait_for("Turn 1 of");
    window.go_to("New special");
    window.fill(Role::TextInput, "Search the examples", "martyr");
    window.click("Start from Martyr");
    window.settle();
    look_away(&mut window);
    take_part(&mut window, &camera, "steps/rule-sentence", [0, 92, 638, 270]);
    window.click("Try it");
    window.wait_for("Trying Martyr");
    window.click("Pause");
    window.step_until("regains");
    take_part(&mut window, &camera, "steps/rule-log", [641, 552, 639, 168]);
}

#[test]
#[ignore = "retakes a picture"]
fn campaign() {
    let folder = Folder::new();
    let (mut window, camera) = open(folder.mod_of("distant-sectors"), None);
    window.wait_for("Turn 1 of");
    window.click("Missions");
    window.click("Objectives and events page");
    take_part(&mut window, &camera, "steps/campaign-events", [802, 64, 478, 542]);
    window.click("New campaign…");
    window.enter("The Swarming");
    window.enter("First Flight");
    window.click("Generate");
    window.settle();
    take_part(&mut window, &camera, "steps/campaign-map", [0, 64, 760, 380]);
    for name in ["The Long Dark", "Nest of Stars"] {
        window.click("Its campaign");
        window.choose("Add a mission…", "new map");
        window.enter(name);
        window.settle();
    }
    window.click("Its campaign");
    look_away(&mut window);
    take_part(&mut window, &camera, "steps/campaign-graph", [90, 325, 600, 110]);
}
