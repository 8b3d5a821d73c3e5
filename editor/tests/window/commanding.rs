//! A person plays each engine's battle.

use eframe::egui::Key;
use eframe::egui::accesskit::Role;

use crate::driver::{Folder, Window};

pub const MAP: &str = "The battle's map";

pub fn games() -> Folder {
    let folder = Folder::new();
    for file in ["void/pack.yaml", "void/game.yaml", "moor/pack.yaml", "moor/game.yaml"] {
        let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/window").join(file);
        folder.write(file, &std::fs::read_to_string(path).unwrap());
    }
    folder
}

pub fn play(folder: &Folder, game: &str, wanted: Option<&str>) -> Window {
    Window::play(folder.opening_of(folder.path(game).to_str()), wanted)
}

fn battle(folder: &Folder, game: &str, scenario: &str) -> Window {
    let mut window = play(folder, game, Some(scenario));
    window.wait_for("Your turn");
    window
}

/// Clicks a target twice, which is all that an attack takes.
pub fn attack(window: &mut Window, piece: &str) {
    window.click_piece(MAP, piece);
    window.wait_for("100%: destroyed");
    window.click_piece(MAP, piece);
}

#[test]
fn a_fleet_battle_is_planned_by_mouse_and_by_keys_and_takes_an_edit_on_its_way_to_the_end() {
    let folder = games();
    let mut window = battle(&folder, "void", "chase");
    assert!(!window.shows("Inspector") && !window.shows("needs orders"));
    window.click("Forces");
    assert!(window.shows("needs orders"));
    window.click("What just happened");
    window.click_cell(MAP, [0, 0]);
    window.wait_for("Waypoint 1 at [0, 0]: 3 power");
    window.click_piece(MAP, "B-prey");
    window.set_number("Reserve", "20");
    window.wait_for("Reserve 2");
    assert!(window.shows("Movement 3") && window.shows("Guns 5") && window.shows("shots: 1, for 4 power"));
    window.press(Key::A);
    assert!(window.shows("short: 5 damage") && window.shows("long: 4 damage"));
    window.click("End turn");
    window.wait_for("Turn 2 of");
    window.wait_for("Your turn");
    assert!(window.shows("The enemy's losses") && window.shows("Prey: -4") && !window.shows("Your losses"));
    window.click("Whole story");
    assert!(window.shows("range 3, and hits for 4"));

    // At range 2 the lance would do 5 of the 4 that are left, so only the edit can save the prey.
    folder.save("void/game.yaml", "short: {to: 2, damage: 1}", "short: {to: 2, damage: -3}");
    window.wait_for("this game has taken the change");
    [Key::W, Key::W, Key::S].into_iter().for_each(|key| window.press(key));
    window.wait_for("Round 1: ahead 1");
    window.command(Key::Enter);
    window.wait_for("range 2, and hits for 1");
    window.wait_for("Your turn");

    // A hexside to the right puts the prey on the left, where the lance bears.
    [Key::E, Key::Num2, Key::Q].into_iter().for_each(|key| window.press(key));
    window.wait_for("Round 2: left 1");
    window.press(Key::Z);
    window.wait_for("Round 2: hold and fire");
    folder.save("void/game.yaml", "damage: -3", "damage: 1");
    window.press(Key::A);
    window.wait_for(": 5 damage");
    window.command(Key::Enter);
    window.wait_for("Victory");
}

#[test]
fn the_orders_of_a_mods_specials_are_given_with_no_code_of_their_own() {
    let folder = Folder::new();
    let opening = folder.mod_of("outer-rim");
    folder.write(
        "mine/trap.yaml",
        "scenarios:\n  trap:\n    sides:\n      rim: {faction: salvagers, pieces: {layer: {type: minelayer, at: [-3, 0]}}}
      earth: {specials: {idle: {}}, pieces: {scout: {type: earth-frigate, at: [5, 0]}}}\n",
    );
    let mut window = Window::play(opening, Some("trap"));
    window.click("Whole story");
    window.click("Mine…");
    window.click_cell(MAP, [0, 1]);
    window.wait_for("Round 1: Mine: [0,1]");
    window.click("End turn");
    window.wait_for("Turn 2 of");
    window.wait_for("mines: 2 / 3");
    window.wait_for("Your turn");
    window.hover_cell(MAP, [0, 1]);
    window.wait_for("[0, 1]  Mined");
}

#[test]
fn a_ground_battle_is_played_to_its_end() {
    let folder = games();
    let mut window = battle(&folder, "moor", "raid");
    window.click_piece(MAP, "A-rider");
    window.click_cell(MAP, [1, 1]);
    window.find(Some(Role::Button), "Board").click();
    window.wait("the rider to be aboard", |window| !window.shows("North Rider at"));
    window.click("Undo");
    window.wait_for("North Rider at [0, 0]");
    window.click("Redo");
    window.wait("the rider to be aboard", |window| !window.shows("North Rider at"));
    window.press(Key::Z);
    window.wait_for("North Rider at [0, 0]");

    window.press(Key::Escape);
    window.click_cell(MAP, [0, 2]);
    window.click("North Spare");
    window.click_cell(MAP, [1, 2]);
    window.wait_for("North Spare at [1, 2]");
    window.click("End turn");
    window.wait_for("Units that can still act: 2");
    window.click("Show me the next");
    assert!(window.shows("Turn 1 of") && window.shows("Attack South Peasant…"));

    window.hover_cell(MAP, [3, 1]);
    assert!(window.shows("Zone of control"));
    window.hover_cell(MAP, [4, 0]);
    window.wait_for("100%: destroyed");
    assert!(window.shows("20%") && window.shows("It cannot answer."));
    attack(&mut window, "B-serf");
    window.wait_for("Victory");
    assert!(window.shows("North Rider at [3, 1]"), "it attacks from the cell that was last pointed at");

    window.click("Watch it again");
    window.wait_for("North Rider at [0, 0]");
    window.click("To the end");
    window.wait_for("Winner: North");
    window.click("Back");
    window.wait_for("Victory");
}

#[test]
fn the_keyboard_alone_wins_a_ground_battle_and_a_hint_can_be_followed() {
    let folder = games();
    let mut window = battle(&folder, "moor", "raid");
    window.press(Key::H);
    window.wait_for("Follow the hint");
    assert!(window.shows("Attack South Peasant with North Rider."));
    let span = |window: &mut Window| window.cell(MAP, [3, 1]).x - window.cell(MAP, [2, 1]).x;
    let framed = span(&mut window);
    window.press(Key::Minus);
    assert!(span(&mut window) < 0.9 * framed);
    window.press(Key::N);
    (0..4).for_each(|_| window.press(Key::ArrowRight));
    window.press(Key::Enter);
    window.wait_for("100%: destroyed");
    window.press(Key::Enter);
    window.wait_for("Victory");
    window.click("Play again");
    window.wait_for("Your turn");
    window.click("Hint");
    window.click("Follow the hint");
    window.wait_for("Victory");
}

#[test]
fn a_modder_takes_command_of_the_editors_battle_and_hands_it_back() {
    let folder = games();
    let mut window = Window::open(folder.opening_of(folder.path("moor").to_str()));
    window.click("Take command");
    window.wait_for("Your turn, North");
    assert!(window.shows("Inspector"));
    window.click("Hand over");
    window.wait_for("Winner: North");
    assert!(window.shows("Take command"));
}

#[test]
fn what_a_script_does_to_a_ship_is_among_the_losses() {
    let folder = games();
    folder.write("void/rust.lua", "return { turn_ended = function(_, battle) battle:ships()[1]:damage(3) end }");
    folder.write(
        "void/rust.yaml",
        "specials: {rust: {script: rust.lua}}\nscenarios: {void:chase: {specials: {rust: {}}}}",
    );
    let mut window = battle(&folder, "void", "chase");
    window.click("What just happened");
    window.click("End turn");
    window.wait_for("End the turn anyway");
    window.click("End the turn anyway");
    window.wait_for("Turn 2 of");
    window.wait_for("Your losses");
    assert!(window.shows(": -3"));
}
