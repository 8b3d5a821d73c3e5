//! The controls of a battle.

use eframe::egui::Key;
use eframe::egui::accesskit::Role;
use egui_kittest::kittest::Queryable;

use crate::driver::{Folder, Window};

#[test]
fn play_fights_on_and_pause_lets_the_window_come_to_rest() {
    let folder = Folder::new();
    let mut window = folder.mid_battle();
    window.click("Play");
    window.wait_for_turn(2);
    window.click("Pause");
    window.wait_for("Play");
    // The worker takes any step that is due after each thing that it is asked.
    let at_rest_after = |window: &mut Window, speeds: &[&str]| {
        for &speed in speeds {
            window.pick("Speed", speed);
            window.wait(speed, |window| {
                window.0.get_by_role_and_label(Role::ComboBox, "Speed").value().as_deref() == Some(speed)
            });
        }
        window.0.remove_cursor();
        window.0.run_steps(40);
        assert_eq!(window.0.run(), 1, "a paused window asks for no more frames");
        window.words()
    };
    let before = at_rest_after(&mut window, &["16×"]);
    assert_eq!(at_rest_after(&mut window, &["1×", "16×"]), before);
}

#[test]
fn step_tells_one_thing_and_stays_paused() {
    let folder = Folder::new();
    let mut window = Window::open(folder.opening());
    window.wait_for("Turn 1 of");
    assert!(window.shows("story is told here"));
    window.click("Step");
    window.wait("the opening", |window| !window.shows("story is told here"));
    assert!(window.shows("Play") && !window.shows("moves"));
}

#[test]
fn a_battle_is_fought_to_its_end_and_restart_begins_it_again() {
    let folder = Folder::new();
    let mut window = folder.mid_battle();
    window.pick("Speed", "16×");
    window.0.key_press(Key::Space);
    window.wait_for(", over");
    assert!(window.shows("Winner: ") || window.shows("A draw"));
    window.0.key_press(Key::ArrowRight);
    window.pick("Speed", "0.25×");
    window.click("Restart");
    window.wait("the first turn", |window| window.turn() == Some(1));
    assert!(!window.shows("Turn 20"), "the old battle's log is gone");
}

#[test]
fn a_seed_can_be_drawn_or_typed() {
    let folder = Folder::new();
    let mut window = folder.mid_battle();
    let seed = |window: &Window| window.0.get_by_role_and_label(Role::TextInput, "Seed").value().unwrap();
    assert_eq!(seed(&window), "1");
    window.click("New seed");
    window.wait("another seed", |window| seed(window) != "1");
    window.step_until(", round ");
    window.0.get_by_role_and_label(Role::TextInput, "Seed").focus();
    window.0.run_steps(2);
    window.0.get_by_role_and_label(Role::TextInput, "Seed").type_text("rain");
    window.0.run_steps(2);
    window.0.key_press(Key::Enter);
    window.wait("the typed seed", |window| window.shows("story is told here") && seed(window).contains("rain"));
}

#[test]
fn the_picker_starts_another_scenario() {
    let folder = Folder::new();
    let mut window = folder.mid_battle();
    window.choose("Choose a scenario", "rematch");
    window.wait_for("The rematch");
}

#[test]
fn the_log_shows_what_scripts_print_unless_that_is_unticked() {
    let folder = Folder::new();
    let mut window = folder.mid_battle();
    window.step_until("beacon lit 1");
    window.click("Prints");
    assert!(!window.shows("beacon lit 1"));
}

#[test]
fn a_gauge_can_be_hidden() {
    let folder = Folder::new();
    let mut window = folder.mid_battle();
    assert!(window.shows("glow: 3 / 10"));
    window.0.get_by_role_and_label(Role::CheckBox, "glow").click();
    window.wait("the gauge to go", |window| !window.shows("glow: 3 / 10"));
}
