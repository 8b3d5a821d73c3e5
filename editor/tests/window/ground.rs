//! The same window, on the other engine.

use eframe::egui::accesskit::Role;

use crate::driver::{Folder, Window};

fn window_with_a_new_unit(folder: &Folder) -> Window {
    let opening = folder.mod_of("lunar-front");
    folder.write(
        "mine/units.yaml",
        "units:\n  crawler: {extends: bison, name: Crawler}\nfactions:\n  free: {roster: [crawler]}\n",
    );
    let mut window = Window::open(opening);
    window.wait_for("Turn 1 of");
    window
}

#[test]
fn a_new_unit_is_tried_and_then_tuned_in_its_running_battle() {
    let folder = Folder::new();
    let mut window = window_with_a_new_unit(&folder);
    window.go_to("crawler");
    window.click("Try in battle");
    window.wait_for("Trying Crawler");
    window.click("Pause");
    window.step_until(" moves ");
    window.fill(Role::TextInput, "Find a field", "strength");
    window.set_number("strength", "12");
    window.wait_for("Your edit is in the battle.");
    window.settle();
    assert_eq!(folder.value("mine", "units.crawler.strength"), 12);
    assert!(window.shows(" moves "), "the battle was not restarted");
}

#[test]
fn a_new_faction_takes_the_place_of_the_first_army() {
    let folder = Folder::new();
    let mut window = window_with_a_new_unit(&folder);
    window.go_to("free");
    window.click("Try in battle");
    window.wait_for("Trying Free");
    assert!(window.shows("Crawler") && !window.shows("Problems ("));
}
