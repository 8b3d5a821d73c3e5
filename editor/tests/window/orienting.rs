//! Finding one's way: tabs, the history, the manual, and where one left off.

use eframe::egui::Key;
use eframe::egui::accesskit::Role;

use crate::driver::{Folder, Window, YAML};

#[test]
fn a_pack_opens_again_on_the_same_tab_selection_and_filter() {
    let folder = Folder::new();
    let mut window = folder.window();
    window.fill(Role::TextInput, "Search the content", "targ");
    window.click("Target");
    let tab = window.find(None, "Designer").rect();
    window.click("Designer");
    window.wait_for("Power of target");
    assert_eq!(window.find(None, "Designer").rect(), tab);
    drop(window);

    let mut window = Window::open(folder.opening());
    window.wait_for("Power of target");
    window.click("Workbench");
    window.wait_for("ship duel:target");
    assert_eq!(window.find(Some(Role::TextInput), "Search the content").value().unwrap(), "targ");
}

#[test]
fn a_click_in_the_history_goes_back_or_forward_to_that_edit() {
    let folder = Folder::new();
    let (mut window, before) = (folder.window(), folder.read(YAML));
    window.go_to("target");
    for (field, number) in [("structure", "50"), ("cores", "7"), ("screen", "4")] {
        window.set_number(field, number);
        window.settle();
    }
    window.click("History");
    window.click("Before these edits");
    window.settle();
    assert_eq!(folder.read(YAML), before);
    window.click("Set Target: Cores");
    window.settle();
    assert!(folder.read(YAML).contains("cores: 7") && !folder.read(YAML).contains("screen"));
}

#[test]
fn a_dialogs_list_can_be_clicked_the_second_time_too_and_a_stray_click_keeps_the_name() {
    let folder = Folder::new();
    let mut window = folder.window();
    for name in ["First", "Second"] {
        window.go_to("New weapon");
        window.write(name);
        window.click_at([5.0, 1600.0].into());
        window.click("Start from");
        let row = window.find(None, "Laser cannon").rect().center();
        window.click_at(row);
        window.wait_for("it follows Laser cannon");
        assert_eq!(window.find(Some(Role::TextInput), "Name").value().unwrap(), name);
        window.click("Start from");
        // The open list lies over the button.
        window.find(None, "Cancel").click_accesskit();
        window.0.run_steps(2);
    }
}

#[test]
fn an_edit_while_in_command_does_not_say_that_the_battle_is_over() {
    let folder = Folder::new();
    let mut window = folder.mid_battle();
    window.click("Take command");
    window.wait_for("Your turn");
    folder.save(YAML, "structure: 8000", "structure: 7000");
    window.wait_for("Your edit is in the battle.");
}

#[test]
fn a_panel_leads_to_its_page_of_the_manual_and_that_to_others() {
    let folder = Folder::new();
    let mut window = folder.window();
    window.click("Painter");
    window.press(Key::F1);
    window.wait_for("Painting maps");
    window.click("Contents");
    window.click("Make a faction");
    window.wait_for("Watch it fight");
}
