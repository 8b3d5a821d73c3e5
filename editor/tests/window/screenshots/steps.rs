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
    take_part(&mut window, &camera, "steps/faction-looks", [0, 70, 310, 330]);
    take_part(&mut window, &camera, "steps/faction-ships", [310, 70, 660, 420]);
    take_part(&mut window, &camera, "steps/faction-balance", [970, 70, 310, 240]);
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
    window.click("Try it");
    window.wait_for("Trying Martyr");
    window.click("Pause");
    window.step_until("regains");
    look_away(&mut window);
    take_part(&mut window, &camera, "steps/rule-sentence", [0, 30, 640, 300]);
    take_part(&mut window, &camera, "steps/rule-log", [640, 420, 640, 300]);
}

#[test]
#[ignore = "retakes a picture"]
fn campaign() {
    let folder = Folder::new();
    let (mut window, camera) = open(folder.opening_of(Some("distant-sectors")), None);
    window.wait_for("Turn 1 of");
    window.click("Missions");
    window.click("Mission Wolves");
    window.click("Objectives and events page");
    look_away(&mut window);
    take_part(&mut window, &camera, "steps/campaign-graph", [0, 30, 640, 690]);
    take_part(&mut window, &camera, "steps/campaign-events", [640, 30, 640, 400]);
}
