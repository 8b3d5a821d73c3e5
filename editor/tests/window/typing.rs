//! The source view, and what becomes of unsaved work.

use eframe::egui::Key;
use eframe::egui::accesskit::Role;

use crate::desk::{Folder, LUA, Window, YAML};

/// Finds some text in a file, and types over it.
fn retype(window: &mut Window, file: &str, old: &str, new: &str) {
    window.go_to(file);
    window.fill(Role::TextInput, "Find in this file", old);
    window.find(Some(Role::MultilineTextInput), "Source text").focus();
    window.write(new);
}

fn with_unsaved_work(folder: &Folder) -> Window {
    let mut window = folder.mid_battle();
    retype(&mut window, "content.yaml", "default: 3", "default: 7");
    window.wait_for("glow: 7 / 10");
    window.wait_for("Not saved: content.yaml");
    window
}

#[test]
fn typing_reaches_the_battle_before_it_is_saved_and_saving_keeps_the_line_ends() {
    let folder = Folder::new();
    folder.save(YAML, "\n", "\r\n");
    let before = folder.read(YAML);
    let mut window = with_unsaved_work(&folder);
    assert_eq!(folder.read(YAML), before);
    window.command(Key::S);
    window.settle();
    assert_eq!(folder.read(YAML), before.replace("default: 3", "default: 7"));
}

#[test]
fn undo_runs_back_through_source_and_forms_alike() {
    let folder = Folder::new();
    let mut window = folder.window();
    window.go_to("scout");
    window.set_number("structure", "444");
    window.settle();
    retype(&mut window, "content.yaml", "default: 3", "default: 7");
    assert!(window.shows("structure: 444"));
    window.command(Key::Z);
    window.wait("the typing to go", |window| window.shows("default: 3") && window.shows("structure: 444"));
    window.command(Key::Z);
    window.wait_for("structure: 9000");
}

#[test]
fn a_change_outside_that_meets_unsaved_work_is_a_conflict_and_either_side_can_be_kept() {
    for (choice, kept) in [("Keep mine", 7), ("Take the disk's", 5)] {
        let folder = Folder::new();
        let mut window = with_unsaved_work(&folder);
        folder.save(YAML, "default: 3", "default: 5");
        window.wait_for("content.yaml was changed outside.");
        window.command(Key::S);
        window.click("Compare and choose…");
        assert!(folder.read(YAML).contains("default: 5"), "saving overwrites nothing");
        window.click(choice);
        window.settle();
        window.wait_for(&format!("glow: {kept} / 10"));
        assert!(folder.read(YAML).contains(&format!("default: {kept}")));
    }
}

#[test]
fn unsaved_work_comes_back_in_the_next_run() {
    let folder = Folder::new();
    drop(with_unsaved_work(&folder));
    assert!(folder.read(YAML).contains("default: 3"));
    let mut window = folder.window();
    window.wait_for("Unsaved work in content.yaml has come back.");
    window.click("Save it");
    window.settle();
    assert!(folder.read(YAML).contains("default: 7"));
}

#[test]
fn closing_with_unsaved_work_offers_to_save_it() {
    let folder = Folder::new();
    let mut window = with_unsaved_work(&folder);
    window.go_to("Start page");
    window.click("Save and close");
    window.wait_for("Your own");
    assert!(folder.read(YAML).contains("default: 7"));
}

#[test]
fn a_failed_write_says_why_and_keeps_the_edit() {
    let folder = Folder::new();
    let mut window = folder.window();
    // A file stands where the new one needs a folder.
    folder.write("duel/extra", "");
    window.go_to("New file…");
    window.enter("extra/more.yaml");
    window.wait_for("extra/more.yaml could not be saved.");
    std::fs::remove_file(folder.path("duel/extra")).unwrap();
    window.click("Try again");
    window.settle();
    assert!(folder.path("duel/extra/more.yaml").is_file());
}

#[test]
fn a_problem_in_a_script_leads_to_its_line_and_completion_helps_to_mend_it() {
    let folder = Folder::new();
    let before = folder.read(LUA);
    folder.save(LUA, "self.owner:gauge(\"glow\", self.params.brightness, 10)", "nonsense(");
    let mut window = Window::open(folder.opening());
    window.wait_for("beacon.lua:");
    let link = window.words().into_iter().find(|words| words.starts_with("scripts/beacon.lua:")).unwrap();
    window.click(&link);
    window.wait_for("function beacon.show");
    folder.write(LUA, &before);
    window.wait_for("glow: 3 / 10");
    retype(&mut window, "scripts/beacon.lua", "gauge(", "gau");
    window.wait_for("gauge(name: string");
    window.press(Key::Enter);
    window.command(Key::S);
    window.settle();
    assert_eq!(folder.read(LUA), before);
}

#[test]
fn a_pack_whose_manifest_cannot_be_read_is_mended_in_source() {
    let folder = Folder::new();
    folder.save("duel/pack.yaml", "id: duel", "id: [duel");
    let mut window = Window::open(folder.opening());
    window.wait_for("The pack has errors.");
    retype(&mut window, "pack.yaml", "[duel", "duel");
    window.wait_for("glow: 3 / 10");
}

#[test]
fn a_bundled_file_cannot_be_typed_in() {
    let folder = Folder::new();
    let mut window = folder.window();
    retype(&mut window, "weapons.yaml", "max-power", "zzz");
    window.wait_for("This file belongs to distant-sectors.");
    assert!(!window.shows("zzz"));
}
