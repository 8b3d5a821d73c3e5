//! Other people's files, dropped on the window or chosen from its menus; and other languages.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use battle::Command;
use eframe::egui::accesskit::Role;
use eframe::egui::epaint::text::MissingGlyphPolicy;
use eframe::egui::{DroppedFile, Key};
use exchange::sharing::DataFolder;
use game::{Loader, Recorder, Selection};

use crate::commanding::games;
use crate::driver::{Folder, Window};
use crate::painting::{MAP, land};

/// A menu item's name ends with its shortcut, after a space.
fn choose_from_menu(window: &mut Window, menu: &str, item: &str) {
    window.click(menu);
    window.click(&format!("{item} "));
}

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

fn drop_files(window: &mut Window, folder: &Folder, files: &[&str]) {
    for file in files {
        window.0.input_mut().dropped_files.push(Arc::new(OnDisk(folder.path(file))));
    }
    window.0.run_steps(2);
}

/// A window that has written `rules.csv`.
fn with_rules_exported(folder: &Folder) -> Window {
    let mut window = folder.window();
    choose_from_menu(&mut window, "File", "Export to a spreadsheet…");
    window.find(Some(Role::CheckBox), "Rules").click();
    window.fill(Role::TextInput, "File", folder.path("rules.csv").to_str().unwrap());
    window.press(Key::Enter);
    window.wait_for("drop it on this window");
    window
}

#[test]
fn a_sheet_is_exported_changed_and_dropped_and_one_undo_takes_it_back() {
    let folder = Folder::new();
    let mut window = with_rules_exported(&folder);
    let turns = folder.value("duel", "rules.battle.max-turns");
    folder.save("rules.csv", &format!("max-turns,{turns}"), "max-turns,many");
    drop_files(&mut window, &folder, &["rules.csv"]);
    window.wait_for("Row 2, column B: this must be a whole number");
    folder.save("rules.csv", "many", "77");
    window.click("Read it again");
    window.wait_for(&format!("rules.battle.max-turns goes from {turns} to 77"));
    window.click("Import");
    window.wait("the import", |_| folder.value("duel", "rules.battle.max-turns") == 77);
    window.command(Key::Z);
    window.wait("the undo", |_| folder.value("duel", "rules.battle.max-turns") == turns);
}

#[test]
fn a_cell_that_the_mod_has_changed_too_is_imported_only_once_that_is_asked_for() {
    let folder = Folder::new();
    let mut window = with_rules_exported(&folder);
    let turns = folder.value("duel", "rules.battle.max-turns");
    folder.write("other.csv", "setting,value\nbattle.max-turns,55\n");
    drop_files(&mut window, &folder, &["other.csv"]);
    window.wait_for("This makes 1 change");
    window.click("Import");
    window.wait("the import", |_| folder.value("duel", "rules.battle.max-turns") == 55);
    drop_files(&mut window, &folder, &["rules.csv"]);
    window.wait_for("This file has nothing new for your mod");
    folder.save("rules.csv", &format!("max-turns,{turns}"), "max-turns,77");
    window.click("Read it again");
    window.wait_for("has 55, which the sheet was not made from");
    window.click("Let the sheet win where it is at odds with my mod");
    window.wait_for("rules.battle.max-turns goes from 55 to 77");
    window.click("Import");
    window.wait("the import", |_| folder.value("duel", "rules.battle.max-turns") == 77);
}

#[test]
fn a_level_dropped_on_the_start_page_opens_its_game_and_is_fought_in_a_new_mod() {
    let folder = Folder::new();
    let units = r#"[{"t": "CHARLIE", "o": 0, "x": 0, "y": 0}, {"t": "CHARLIE", "o": 1, "x": 3, "y": 1}]"#;
    folder.write("crater.json", &format!(r#"{{"name": "Deep Crater", "grid": ["....", "...."], "units": {units}}}"#));
    let mut window = Window::open(folder.opening_of(None));
    drop_files(&mut window, &folder, &["crater.json"]);
    window.wait_for("Start a mod of Lunar Front");
    window.fill(Role::TextInput, "Name", "My mod");
    window.fill(Role::TextInput, "Folder", folder.path("mods").to_str().unwrap());
    window.click("Create");
    window.wait_for("scenarios/crater.yaml is added");
    window.click("Import");
    window.settle();
    window.wait_for("Deep Crater");
    assert_eq!(folder.value("mods/my-mod", "scenarios.crater.name"), "Deep Crater");
}

#[test]
fn a_fleet_scenario_in_json_is_dropped_and_fought() {
    let folder = Folder::new();
    let side = |faction: &str| format!(r#"{{"faction": "{faction}", "ships": [{{"className": "frigate"}}]}}"#);
    folder.write("patrol.json", &format!(r#"{{"maxTurns": 9, "sides": [{}, {}]}}"#, side("EAR"), side("KRE")));
    let mut window = folder.window();
    drop_files(&mut window, &folder, &["patrol.json"]);
    window.wait_for("scenarios/patrol.yaml is added");
    window.press(Key::Enter);
    window.wait_for("Turn 1 of 9");
    assert!(window.shows("Krelath frigate at ["));
}

#[test]
fn a_map_from_tiled_is_dropped_and_opens_in_the_painter() {
    let folder = Folder::new();
    let tiles = r#"<tileset firstgid="1" name="land" tilewidth="8" tileheight="8" tilecount="2" columns="2">
        <tile id="0" class="grass"/><tile id="1" class="lake"/></tileset>"#;
    let layer = r#"<layer name="ground" width="3" height="2"><data encoding="csv">1,2,1,1,1,2</data></layer>"#;
    let size = r#"width="3" height="2" tilewidth="8" tileheight="8""#;
    folder.write("pond.tmx", &format!(r#"<map orientation="orthogonal" {size}>{tiles}{layer}</map>"#));
    let mut window = land(&folder);
    window.wait_for("Paint a new map…");
    drop_files(&mut window, &folder, &["pond.tmx"]);
    window.wait_for("This makes");
    window.click("Import");
    window.wait_for(MAP);
    window.settle();
    assert_eq!(folder.value("land", "maps.pond.rows").as_str().unwrap().replace(' ', ""), ".~.\n..~\n");
}

#[test]
fn zips_that_need_one_another_are_dropped_together_and_played() {
    let folder = games();
    folder.write("brief/pack.yaml", "id: brief\nversion: 1.0.0\nformat: 1\ndepends: {moor: '*'}\n");
    let (mut author, game) = (DataFolder::new(&folder.path("author")), folder.path("moor").display().to_string());
    author.pack(&folder.path("moor"), &[], &folder.path("moor.zip"), None).unwrap();
    author.pack(&folder.path("brief"), &[game], &folder.path("brief.zip"), None).unwrap();
    let mut window = Window::open(folder.opening_of(None));
    drop_files(&mut window, &folder, &["brief.zip"]);
    window.wait_for("Drop the zips that it needs on this window too");
    drop_files(&mut window, &folder, &["brief.zip", "moor.zip"]);
    window.wait_for("Installed brief 1.0.0");
    window.click("Play: brief");
    window.wait_for("Set up a skirmish");
}

#[test]
fn a_dropped_recording_is_watched_and_any_other_file_is_turned_away() {
    let folder = games();
    let game = Loader::default().load(&Selection::of([folder.path("moor")])).into_game().unwrap();
    let mut recorder = Recorder::start(&game, "raid", None).unwrap();
    recorder.apply(&Command::Advance).unwrap();
    recorder.write(&folder.path("raid.json")).unwrap();
    folder.write("letter.doc", "Dear modder");
    let mut window = Window::open(folder.opening_of(folder.path("moor").to_str()));
    drop_files(&mut window, &folder, &["letter.doc"]);
    window.wait_for("This is not a kind of file that can be imported.");
    drop_files(&mut window, &folder, &["raid.json"]);
    window.wait_for("The recording's map");
}

#[test]
fn the_language_is_chosen_from_a_menu_and_a_damaged_font_does_no_harm() {
    let folder = Folder::new();
    folder.write("duel/locales/el/sandtable.po", "msgid \"Turn {turn}\"\nmsgstr \"Γύρος {turn} 回\"\n");
    folder.write("duel/fonts/broken.ttf", "not a font");
    let mut window = folder.mid_battle();
    // As in a real window, a letter that no font has is drawn as a box.
    window.0.ctx.set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
    choose_from_menu(&mut window, "View", "Language…");
    window.click("Ελληνικά (el)");
    window.wait_for("Γύρος 1");
    window.wait("the setting", |_| folder.read("home/editor.json").contains("\"language\": \"el\""));
}
