//! A total conversion is played with the controls that any ground game has.

use eframe::egui::Key;

use crate::commanding::MAP;
use crate::driver::{Folder, Window};

/// Two armies share a city. The enemy is near only to the scout.
const COAST: &str = "
scenarios:
  coast:
    grid: square
    rows: |
      C . . . . . . . . . . C
      . . . . . . . . . . . .
    buildings:
      home: {at: [0, 0], owner: west}
      away: {at: [11, 0], owner: east}
    sides:
      west:
        pieces:
          guard: {type: army, name: Guard, at: [0, 0]}
          walker: {type: army, name: Walker, at: [0, 0]}
          scout: {type: army, name: Scout, at: [9, 1]}
      east: {specials: {idle: {}}, pieces: {picket: {type: army, name: Picket, at: [10, 1]}}}
";

fn end_turn(window: &mut Window, next: u32) {
    window.click("End turn");
    window.wait_for("Units that can still act: 1");
    window.click("End the turn anyway");
    window.wait_for_turn(next);
    window.wait_for("Your turn");
}

#[test]
fn one_unit_of_a_stack_is_sent_on_a_journey_another_stands_sentry_and_an_attack_is_forecast() {
    let folder = Folder::new();
    let opening = folder.mod_of("empire");
    folder.write("mine/coast.yaml", COAST);
    let mut window = Window::play(opening, Some("coast"));
    window.wait_for("Your turn");
    window.click("Forces");
    window.click("Fit map");
    window.click_piece(MAP, "A-guard");
    window.wait_for("Build: ICBM");
    window.click("Sentry");
    window.wait_for("resting, 1/1");
    window.click("West Walker");
    window.click("Go to…");
    window.click_cell(MAP, [3, 0]);
    window.wait_for("West Walker at [1, ");
    end_turn(&mut window, 2);
    assert!(window.shows("West Walker at [2, "));
    end_turn(&mut window, 3);
    assert!(window.shows("West Walker at [3, 0]") && window.shows("West Guard at [0, 0]"));

    window.press(Key::N);
    window.click_piece(MAP, "B-picket");
    window.wait_for("East Picket loses");
    // Between armies in the open, a third of the rolls destroy each, and a third change nothing.
    assert!(window.shows("West Scout attacks East Picket") && window.shows("Odds of 1 to 1"));
    assert_eq!(window.words().iter().filter(|words| *words == "33%: destroyed").count(), 2);
}
