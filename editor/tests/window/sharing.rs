//! One person shares a mod, and another installs it.

use eframe::egui::Key;
use eframe::egui::accesskit::Role;
use exchange::sharing::{DataFolder, write_index};

use crate::driver::{Folder, Window};

/// Zips a mod that sets the length of a battle into the index `site`.
fn publish(folder: &Folder, id: &str, version: &str, turns: u32) {
    let manifest = format!("id: {id}\nversion: {version}\nformat: 1\ndepends: {{distant-sectors: ^1}}\n");
    folder.write(&format!("{id}/pack.yaml"), &manifest);
    folder.write(&format!("{id}/rules.yaml"), &format!("rules: {{battle: {{max-turns: {turns}}}}}"));
    DataFolder::new(&folder.path("author")).pack(&folder.path(id), &[], &folder.path("site/"), None).unwrap();
    write_index(&folder.path("site"), &mut Vec::new()).unwrap();
}

fn enter(window: &mut Window, field: &str, path: std::path::PathBuf) {
    window.fill(Role::TextInput, field, path.to_str().unwrap());
    window.press(Key::Enter);
}

#[test]
fn mods_are_installed_ticked_ordered_and_updated() {
    let folder = Folder::new();
    publish(&folder, "brief", "1.0.0", 3);
    publish(&folder, "lengthy", "1.0.0", 30);
    let mut window = Window::open(folder.opening_of(None));
    window.click("Install and choose mods…");
    enter(&mut window, "Drop a mod's zip here, or paste its link or path", folder.path("site/brief-1.0.0.zip"));
    window.wait_for("Installed brief 1.0.0");
    publish(&folder, "brief", "1.1.0", 4);
    window.click("Get more");
    enter(&mut window, "An index's link or folder", folder.path("site"));
    window.click("Install lengthy");
    window.wait_for("Installed lengthy 1.0.0");

    window.click("Installed");
    for id in ["brief", "lengthy"] {
        window.find(Some(Role::CheckBox), id).click();
        window.wait_for(&format!("Switch {id} off"));
    }
    assert!(
        ["rules.battle.max-turns", "brief sets 3, and loses", "lengthy sets 30, and wins"]
            .iter()
            .all(|words| window.shows(words))
    );
    window.click("Load brief later");
    window.wait_for("brief sets 3, and wins");

    window.click("Update brief");
    window.click("Use the installed versions");
    window.wait_for("brief sets 4, and wins");
    window.click("Watch");
    window.wait_for("Turn 1 of 4");
}

#[test]
fn a_mod_is_checked_given_a_version_and_zipped() {
    let folder = Folder::new();
    let mut window = folder.window();
    window.go_to("Share this mod");
    window.fill(Role::TextInput, "Version", "2.5.0");
    window.click("Call it 2.5.0");
    window.find(Some(Role::CheckBox), "Keep an index there, so that players who add the folder get updates").click();
    window.click("Make the zip");
    window.wait_for("The zip is ready");
    let mut friend = DataFolder::new(&folder.path("friend"));
    friend.indexes.push(folder.path("shared").display().to_string());
    assert_eq!(friend.install(&["duel".into()]).unwrap().lines(), ["Installed duel 2.5.0"]);

    window.click("Close");
    folder.write("duel/nul.txt", "");
    window.go_to("Share this mod");
    window.wait_for("which Windows keeps for a device");
    assert!(!window.shows("Make the zip"));
}
