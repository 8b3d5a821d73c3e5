//! What a save does to a battle that is under way.

use crate::driver::{Folder, LUA, YAML};

#[test]
fn saving_yaml_changes_the_battle_where_it_stands() {
    let folder = Folder::new();
    let mut window = folder.mid_battle();
    window.step_until("beacon lit 2");
    assert!(window.shows("glow: 3 / 10"));
    folder.save(YAML, "default: 3", "default: 7");
    window.wait_for("glow: 7 / 10");
    assert!(window.shows("Your edit is in the battle."));
    assert_eq!(window.turn(), Some(2));
}

#[test]
fn saving_lua_changes_the_battle_and_keeps_the_state_of_the_special() {
    let folder = Folder::new();
    let mut window = folder.mid_battle();
    window.step_until("beacon lit 1");
    folder.save(LUA, "beacon lit", "beacon ablaze");
    window.wait_for("Your edit is in the battle.");
    window.step_until("beacon ablaze 2");
}

#[test]
fn saving_by_rename_is_noticed_every_time() {
    let folder = Folder::new();
    let mut window = folder.mid_battle();
    for (old, new) in [(10, 20), (20, 30)] {
        folder.save_by_rename(LUA, &format!(", {old})"), &format!(", {new})"));
        window.wait_for(&format!("glow: 3 / {new}"));
    }
}

#[test]
fn a_broken_save_is_shown_while_the_battle_goes_on_and_a_mended_one_clears_it() {
    let folder = Folder::new();
    let mut window = folder.mid_battle();
    folder.save(YAML, "default: 3", "default: 7");
    window.wait_for("glow: 7 / 10");
    folder.save(YAML, "structure: 9000", "structur: 9000");
    for text in ["Your edit has errors.", "content.yaml:5", "structur: 9000", "Did you mean structure?"] {
        window.wait_for(text);
    }
    window.click("Play");
    window.wait_for_turn(2);
    assert!(window.shows("glow: 7 / 10") && window.shows("Pause"));
    folder.save(YAML, "structur: 9000", "structure: 9500");
    window.wait_for("/ 9500");
    assert!(!window.shows("Problems ("));
}

#[test]
fn a_save_that_the_battle_cannot_take_says_why_and_offers_a_restart() {
    let folder = Folder::new();
    let mut window = folder.mid_battle();
    folder.save(YAML, "scout", "picket");
    window.wait_for("that ship type is gone");
    window.click("Restart with my edit");
    window.wait("no problems", |window| !window.shows("Problems ("));
    assert!(window.shows("picket"));
}

#[test]
fn a_restart_after_the_scenario_is_renamed_fights_the_first_that_is_left() {
    let folder = Folder::new();
    let mut window = folder.mid_battle();
    folder.save(YAML, "duel", "joust");
    window.wait_for("`duel:duel` is gone");
    window.click("Restart with my edit");
    window.wait("no problems", |window| !window.shows("Problems ("));
    assert!(window.shows("Joust"));
}

#[test]
fn a_failing_script_pauses_the_battle_until_it_is_mended() {
    let folder = Folder::new();
    let mut window = folder.mid_battle();
    folder.save(LUA, "turns + 1", "turns + nil");
    window.wait_for("Your edit is in the battle.");
    window.click("Play");
    window.wait_for("A script failed, so the battle is paused.");
    assert!(window.shows("beacon.lua:4") && window.shows("Play"));
    let turn = window.turn().unwrap();
    folder.save(LUA, "turns + nil", "turns + 1");
    window.wait_for_turn(turn + 1);
    assert!(!window.shows("Problems ("));
}

#[test]
fn a_script_that_cannot_be_drawn_is_kept_out_of_the_battle() {
    let folder = Folder::new();
    let mut window = folder.mid_battle();
    folder.save(LUA, "brightness, 10", "brightness + nil, 10");
    window.wait_for("A script failed on your edit.");
    window.wait_for("beacon.lua:9");
    window.click("Log");
    window.step_until("beacon lit 2");
    assert!(window.shows("glow: 3 / 10"));
}

#[test]
fn a_script_in_a_new_folder_is_watched() {
    let folder = Folder::new();
    let mut window = folder.mid_battle();
    let moved = "duel/lights/beacon.lua";
    folder.write(moved, &include_str!("duel/scripts/beacon.lua").replace(", 10)", ", 20)"));
    folder.save(YAML, "scripts/beacon.lua", "lights/beacon.lua");
    window.wait_for("glow: 3 / 20");
    folder.save(moved, ", 20)", ", 30)");
    window.wait_for("glow: 3 / 30");
}
