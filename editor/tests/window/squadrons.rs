//! Several ships under standing orders.

use crate::commanding::{MAP, games, play};
use crate::driver::{Folder, Window};

/// Each keeps some of its 10 power for shields, so a slug goes one hex a turn.
const CONVOY: &str = "
hulls: {slug: {extends: boat, move-cost: 5}}
ships: {tug: {hull: slug}}
scenarios:
  convoy:
    sides:
      navy:
        pieces:
          hunter: {type: cutter, name: Hunter, at: [-6, 0], facing: 0}
          tug: {type: tug, name: Tug, at: [-7, 2], facing: 0}
      traders: {specials: {idle: {}}, pieces: {prey: {type: hulk, name: Prey, at: [1, 0], facing: 0}}}
";

fn convoy() -> Folder {
    let folder = games();
    folder.write("void/convoy.yaml", CONVOY);
    folder
}

fn end_turn(window: &mut Window, next: u32) {
    window.click("End turn");
    window.wait_for_turn(next);
    window.wait_for("Your turn");
}

#[test]
fn a_squadron_keeps_its_formation_over_turns_on_one_order_and_a_forecast_tells_what_its_guns_will_do() {
    let folder = convoy();
    let mut window = play(&folder, "void", Some("convoy"));
    window.click("All ships");
    window.click_cell(MAP, [-3, 0]);
    window.wait_for("going to [-4, 2]");
    end_turn(&mut window, 2);
    assert!(window.shows("Hunter at [-5, 0]") && window.shows("Tug at [-6, 2]"));
    (3..=4).for_each(|next| end_turn(&mut window, next));
    assert!(window.shows("Hunter at [-3, 0]") && window.shows("Standing order: holding"));
    window.click_piece(MAP, "A-hunter");
    // The lance does 4 at long range, and the prey faces away.
    window.wait_for("Deals: 1 × 100% to hit, 4 damage on the stern");
    assert!(window.shows("Takes: nothing") && window.shows("Round 1: fire"));
    window.click("Hold fire");
    window.wait_for("Round 1: hold");
}

#[test]
fn a_ship_with_no_orders_holds_its_place() {
    let folder = convoy();
    let mut window = play(&folder, "void", Some("convoy"));
    ["End turn", "End the turn anyway"].into_iter().for_each(|button| window.click(button));
    window.wait_for_turn(2);
    end_turn(&mut window, 3);
    assert!(window.shows("Hunter at [-6, 0]"));
}

#[test]
fn the_wall_is_shown_where_it_will_stand_and_its_order_starts_at_full_power() {
    let folder = Folder::new();
    let opening = folder.mod_of("distant-sectors");
    let scenario = "
scenarios:
  screen:
    sides:
      own: {faction: zandrax, pieces: {one: {type: zandrax-wall-ship, at: [-5, 0]}}}
      other: {faction: earth, pieces: {two: {type: earth-frigate, at: [5, 0]}}}";
    folder.write("mine/screen.yaml", scenario);
    let mut window = Window::play(opening, Some("screen"));
    window.wait_for("Hypershield Wall, by this plan");
    window.click("Wall");
    window.wait_for("Specials 20");
    assert!(window.shows("from 0 to 20"));
}
