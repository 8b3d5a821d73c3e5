//! Other people's files, dropped on the window or chosen from its menus; and other languages.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::{DroppedFile, Key};

use crate::desk::{Folder, Window};

#[derive(Debug)]
struct OnDisk(PathBuf);

impl DroppedFile for OnDisk {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|cause| cause.to_string())
    }
}

fn drop_file(window: &mut Window, file: PathBuf) {
    window.0.input_mut().dropped_files.push(Arc::new(OnDisk(file)));
    window.0.run_steps(2);
}

#[test]
fn a_sheet_is_exported_changed_and_dropped_and_one_undo_takes_it_back() {
    let folder = Folder::new();
    let mut window = folder.window();
    window.choose("File", "Export to a spreadsheet…");
    window.find(Some(Role::CheckBox), "Rules").click();
    window.fill(Role::TextInput, "File", folder.path("rules.csv").to_str().unwrap());
    window.click("Close");
    let turns = folder.value("duel", "rules.battle.max-turns");
    folder.save("rules.csv", &format!("max-turns,{turns}"), "max-turns,many");
    drop_file(&mut window, folder.path("rules.csv"));
    window.wait_for("row 2, column B: this must be a whole number");
    folder.save("rules.csv", "many", "77");
    window.click("Read it again");
    window.wait_for(&format!("rules.battle.max-turns goes from {turns} to 77"));
    window.click("Import");
    window.wait("the import", |_| folder.value("duel", "rules.battle.max-turns") == 77);
    window.command(Key::Z);
    window.wait("the undo", |_| folder.value("duel", "rules.battle.max-turns") == turns);
}

#[test]
fn a_level_dropped_on_the_start_page_opens_its_game_and_is_fought_in_a_new_mod() {
    let folder = Folder::new();
    let units = r#"[{"t": "CHARLIE", "o": 0, "x": 0, "y": 0}, {"t": "CHARLIE", "o": 1, "x": 3, "y": 1}]"#;
    folder.write("crater.json", &format!(r#"{{"name": "Deep Crater", "grid": ["....", "...."], "units": {units}}}"#));
    let mut window = Window::open(folder.opening_of(None));
    drop_file(&mut window, folder.path("crater.json"));
    window.wait_for("Start a mod of Lunar Front");
    window.fill(Role::TextInput, "Folder", folder.path("mods").to_str().unwrap());
    window.click("Create");
    window.wait_for("scenarios/crater.yaml is added");
    window.click("Import");
    window.wait_for("Deep Crater");
    assert_eq!(folder.value("mods/my-mod", "scenarios.crater.name"), "Deep Crater");
}

#[test]
fn the_language_is_chosen_from_a_menu_and_a_damaged_font_does_no_harm() {
    let folder = Folder::new();
    folder.write("duel/locales/el/sandtable.po", "msgid \"Turn {turn}\"\nmsgstr \"Γύρος {turn} 回\"\n");
    folder.write("duel/fonts/broken.ttf", "not a font");
    let mut window = folder.mid_battle();
    window.choose("View", "Language…");
    window.click("Ελληνικά (el)");
    window.wait_for("Γύρος 1");
    window.wait("the setting", |_| folder.read("home/editor.json").contains("\"language\": \"el\""));
}
