//! The page that makes a faction, and its art.

use eframe::egui::Key;
use eframe::egui::accesskit::Role;

use crate::driver::{Folder, Window};

#[test]
fn a_faction_of_three_named_ships_is_made_on_one_page_and_fights_under_those_names() {
    let folder = Folder::new();
    let mut window = Window::open(folder.mod_of("distant-sectors"));
    window.click("Make a faction…");
    window.enter("Amber Hive");
    window.click("Make it gold");
    for emblem in ["Star emblem", "Hive emblem"] {
        window.click(emblem);
        window.settle();
    }
    for (place, (template, name)) in
        [("frigate", "Drone"), ("destroyer", "Warrior"), ("light cruiser", "Brood Mother")].iter().enumerate()
    {
        window.click(&format!("Add one like Earth {template}"));
        window.fill(Role::TextInput, &format!("Name of piece {}", place + 1), name);
        window.press(Key::Enter);
        window.settle();
    }
    assert_eq!(folder.value("mine", "factions.amber-hive.art"), "mine:art/emblem-hive.svg");
    let written = folder.yaml("mine");
    window.click("Watch it fight");
    window.wait_for("Amber Hive Brood Mother at [");
    assert!(window.shows("Amber Hive Drone at [") && folder.yaml("mine") == written);

    window.click("Pause");
    window.click("Art");
    window.click("Delete 1 file that nothing uses");
    window.wait("the deletion", |_| !folder.path("mine/art/emblem-star.svg").exists());
    assert!(folder.path("mine/art/emblem-hive.svg").exists());
}
