//! Turns by initiative, through the controls of the game screen.

use crate::commanding::MAP;
use crate::driver::{Folder, Window};

const YARD: &str = "
scenarios:
  yard:
    grid: square
    rules: {combat: {luck: {$replace: {10: 1}}}}
    rows: '. . . c . . .'
    sides:
      blue: {pieces: {late: {type: marksman, at: [0, 0]}, early: {type: scout, at: [1, 0]}}}
      red: {specials: {idle: {}}, pieces: {foe: {type: trooper, at: [4, 0]}}}
";

#[test]
fn the_unit_in_turn_is_in_hand_and_its_turn_passes_by_itself() {
    let folder = Folder::new();
    let opening = folder.mod_of("breach");
    folder.write("mine/yard.yaml", YARD);
    let mut window = Window::play(opening, Some("yard"));
    window.wait_for("Your turn");
    window.click("Fit map");
    assert!(window.shows("Then") && window.shows("Attack 30 against ground"));

    // The crate stops half of the scout's 3, and what is left is rounded down from 1.5.
    window.click_piece(MAP, "B-foe");
    window.wait_for("Red Trooper loses 1 on average");
    window.click("Attack");
    window.wait_for("Attack 55 against ground");
    assert!(!window.shows("Then"));
}
