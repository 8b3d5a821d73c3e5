//! What tells a player about the game: the title screen, the guide, the handbook, news and the result.

use eframe::egui::Key;
use eframe::egui::accesskit::Role;

use crate::commanding::{MAP, attack, games, play};
use crate::driver::{Folder, Window};

const LESSON: &str = "
themes: {moor: {first-mission: lesson}}
scenarios:
  lesson:
    extends: raid
    sides: {south: {pieces: {other: {type: peasant, name: Other, at: [5, 2]}}}}
    events:
      first: {when: {turn: 1}, do: [{point: Strike the peasant., to: {pieces: [serf]}}]}
      second: {when: {lost: {pieces: [serf]}}, do: [{point: Now rest., at: [0, 2], button: end-turn}]}
";

#[test]
fn the_first_mission_guides_step_by_step_and_what_has_happened_survives_continue() {
    let folder = games();
    folder.write("moor/lesson.yaml", LESSON);
    let mut window = play(&folder, "moor", None);
    window.click("Learn to play");
    window.wait_for("Strike the peasant.");
    assert!(window.shows("Arrow at [4, 0]"));
    window.click_piece(MAP, "A-rider");
    attack(&mut window, "B-serf");
    window.wait_for("Close-up: North Rider attacks South Peasant");
    assert!(window.shows("Now rest.") && window.shows("Arrow at [0, 2]") && !window.shows("Strike the peasant."));
    assert!(window.shows("South Peasant is destroyed."));
    window.click("Leave game");
    window.wait_for("Lesson, turn 1");
    window.click("Continue");
    window.wait_for("Now rest.");
    assert!(!window.shows("North Rider attacks"));
    window.click("What just happened");
    assert!(window.shows("North Rider attacks") && window.shows("Peasant: destroyed"));
}

#[test]
fn the_end_says_why_and_counts_the_losses_and_close_ups_can_be_switched_off() {
    let folder = games();
    let mut window = play(&folder, "moor", Some("raid"));
    window.wait_for("Your turn");
    ["Options", "Close-ups of attacks on the ground", "Options"].into_iter().for_each(|label| window.click(label));
    window.click_piece(MAP, "A-rider");
    attack(&mut window, "B-serf");
    window.wait("the result", |window| {
        assert!(!window.shows("Close-up:"));
        window.shows("Victory")
    });
    for words in ["South has nothing left to fight with.", "You lost: 0", "You destroyed: 1", "1 × Peasant"] {
        assert!(window.shows(words), "{words}");
    }
}

#[test]
fn the_handbook_opens_by_its_key_and_from_a_piece() {
    let folder = games();
    let mut window = play(&folder, "moor", Some("raid"));
    window.wait_for("Your turn");
    window.press(Key::F1);
    window.wait_for("Undo and redo");
    window.fill(Role::TextInput, "Search the handbook", "kni");
    window.click("Knight");
    window.wait_for("The enemy loses");
    window.click("Close");
    window.click_piece(MAP, "A-rider");
    assert!(!window.shows("The enemy loses"));
    window.click("About North Rider");
    window.wait_for("The enemy loses");
}

#[test]
fn a_player_is_told_of_a_sides_specials_and_not_of_missiles_that_cannot_be_fired() {
    let folder = Folder::new();
    let opening = folder.mod_of("distant-sectors");
    let scenario = "
ships: {bare: {hull: frigate, magazine: 20, mounts: {gun: {weapon: laser-cannon}}}}
scenarios:
  pair:
    sides:
      own: {specials: {warp-jump: {}}, pieces: {one: {type: bare}}}
      other: {faction: earth, pieces: {two: {type: earth-frigate}}}";
    folder.write("mine/pair.yaml", scenario);
    let mut window = Window::play(opening, Some("pair"));
    window.wait_for("a ship leaps to a hex astern of an enemy");
    window.click("Whole story");
    assert!(!window.shows("missiles") && !window.shows("Prints"));
}

#[test]
fn quiet_turns_are_skipped_until_a_city_has_built_something() {
    let folder = Folder::new();
    let mut window = Window::play(folder.opening_of(Some("empire")), Some("two-islands"));
    window.wait_for("Build: Army");
    window.click("Skip quiet turns");
    window.wait_for("New to your forces: West Army");
    window.wait_for("Next unit");
    assert_eq!(window.turn(), Some(6));
}

#[test]
fn a_flight_past_the_point_of_no_return_is_asked_about() {
    let folder = Folder::new();
    let opening = folder.mod_of("empire");
    let scenario = "
units: {glider: {extends: fighter, fuel: 6}}
scenarios:
  strait:
    grid: square
    rows: C ~ ~ ~ ~ ~ ~ ~ ~ ~ C
    rules: {fog: {enabled: false}}
    buildings: {home: {at: [0, 0], owner: west}, away: {at: [10, 0], owner: east}}
    sides: {west: {pieces: {plane: {type: glider, name: Kite, at: [0, 0]}}}, east: {}}";
    folder.write("mine/strait.yaml", scenario);
    let mut window = Window::play(opening, Some("strait"));
    window.wait_for("Your turn");
    window.click_piece(MAP, "A-plane");
    window.click_cell(MAP, [3, 0]);
    window.wait_for("Kite at [3, 0]");
    window.click_cell(MAP, [4, 0]);
    window.wait_for("It will not have the fuel to get back");
    assert!(window.shows("Kite at [3, 0]"));
    window.click_cell(MAP, [4, 0]);
    window.wait_for("Kite at [4, 0]");
}
