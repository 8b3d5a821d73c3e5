//! The console, the state of specials and the trace of hooks.

use eframe::egui::Key;
use eframe::egui::accesskit::Role;

use crate::driver::{Folder, Window};

fn ask(window: &mut Window, line: &str) {
    window.fill(Role::TextInput, "A line of Lua", line);
    window.press(Key::Enter);
}

#[test]
fn the_console_shows_prints_and_runs_a_line_as_a_special_against_a_copy() {
    let folder = Folder::new();
    let mut window = folder.mid_battle();
    window.click("Console");
    window.wait_for("beacon lit 1");
    ask(&mut window, "'turn ' .. battle.turn * 111");
    window.wait_for("turn 111");
    window.choose("Self", "beacon");
    ask(&mut window, "self.state.turns = 50 return self.state");
    window.wait_for("{turns = 50}");
    ask(&mut window, "self.state");
    window.wait_for("{turns = 1}");
    ask(&mut window, "battle.tern");
    window.wait_for("did you mean `turn`?");
}

#[test]
fn state_and_hooks_follow_the_battle() {
    let folder = Folder::new();
    let mut window = folder.mid_battle();
    window.click("Hooks");
    window.click("State");
    for filter in ["Filter by special, hook or owner", "Filter by special or owner"] {
        window.fill(Role::TextInput, filter, "beacon");
        window.press(Key::Enter);
    }
    assert_eq!(window.find(Some(Role::Button), "turns").value().as_deref(), Some("1"));
    window.click("Play");
    window.wait_for("beacon.turn_started() on Blue scout");
    assert_ne!(window.find(Some(Role::Button), "turns").value().as_deref(), Some("1"));
}
