//! Several attacks, an order of two values and an order for the side, through the controls of the game screen.

use crate::commanding::MAP;
use crate::driver::{Folder, Window};

const GREEN: &str = "
scenarios:
  green:
    rules: {combat: {luck: {$replace: {10: 1}}}}
    rows: |
      H . . . . . . H
      . . . . . . . .
    buildings:
      west: {at: [0, 0], owner: vale}
      east: {at: [7, 0], owner: fen}
    sides:
      vale: {faction: vale, pieces: {one: {type: spearmen, at: [3, 0]}}}
      fen: {faction: fen, pieces: {foe: {type: wolves, at: [4, 0]}}}
";

#[test]
fn an_attack_is_chosen_a_band_is_recruited_and_the_side_feasts() {
    let folder = Folder::new();
    let opening = folder.mod_of("hamlet");
    folder.write("mine/green.yaml", GREEN);
    let mut window = Window::play(opening, Some("green"));
    window.wait_for("Your turn");
    window.click("Forces");
    window.click("Fit map");
    assert!(window.shows("Day: for 3 turns") && window.shows("Night: in 3 turns"));

    // The spear takes 4.9 from a beast by day, and the hatchet 3.5, which is rounded down. The bite takes 2.
    window.click_piece(MAP, "A-one");
    window.click_piece(MAP, "B-foe");
    window.wait_for("Fen Wolves loses 5 on average");
    window.click("Hatchet");
    window.wait_for("Fen Wolves loses 3 on average");
    window.click("Attack");
    window.wait_for("8/10");

    window.find(Some(eframe::egui::accesskit::Role::Button), "Feast").click();
    window.wait_for("Gold 32");
    assert!(window.shows("10/10"));

    window.click_cell(MAP, [0, 0]);
    window.click("Recruit: Archers");
    window.click_cell(MAP, [1, 0]);
    window.wait_for("Vale Archers 1 at [1, 0]");
    assert!(window.shows("Gold 20"));
}
