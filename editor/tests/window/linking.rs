//! A mod goes to a friend as a link.

use eframe::egui::Key;
use eframe::egui::accesskit::Role;
use exchange::sharing::DataFolder;

use crate::driver::{Folder, Window};

fn link(folder: &Folder) -> String {
    folder.write("guns/pack.yaml", "{id: guns, version: 1.0.0, format: 1, depends: {distant-sectors: ^1}}");
    folder.write("guns/rules.yaml", "rules: {battle: {max-turns: 7}}");
    folder.write(
        "ember/pack.yaml",
        "{id: ember, name: Ember, authors: [Al], version: 1.0.0, format: 1, depends: {guns: ^1}}",
    );
    let [guns, ember] = ["guns", "ember"].map(|name| folder.path(name).display().to_string());
    DataFolder::new(&folder.path("author")).parcel(&ember, &[guns]).unwrap().link("").unwrap()
}

#[test]
fn a_link_says_whose_it_is_and_becomes_a_mod_of_ones_own_with_what_it_needs() {
    let folder = Folder::new();
    let opening = folder.opening_of(Some(&link(&folder)));
    let settings = opening.home.as_ref().unwrap().join("editor.json");
    std::fs::create_dir_all(settings.parent().unwrap()).unwrap();
    std::fs::write(settings, serde_json::json!({"workshop": folder.path("mine")}).to_string()).unwrap();
    let mut window = Window::open(opening);
    window.wait_for("By Al");
    assert!(window.shows("It came inside the link.") && window.shows("It comes with guns."));
    window.click("Make it mine");
    window.wait_for("Turn 1 of 7");
    assert_eq!(folder.read("mine/ember/pack.yaml"), folder.read("ember/pack.yaml"));
}

#[test]
fn a_link_that_is_cut_short_says_so_and_leaves_what_is_open() {
    let folder = Folder::new();
    let (link, mut window) = (link(&folder), folder.window());
    window.command(Key::O);
    window.fill(Role::TextInput, "Path", &link[..link.len() - 20]);
    window.press(Key::Enter);
    window.wait_for("cut short or changed");
    window.click("Close");
    window.wait_for("Turn 1");
}
