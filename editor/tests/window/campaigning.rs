//! A player takes a campaign from its first page to its last.

use eframe::egui::Key;
use eframe::egui::accesskit::Role;

use crate::commanding::{MAP, attack, games, play};

#[test]
fn a_campaign_is_played_to_its_end_across_two_restarts() {
    let folder = games();
    let mut window = play(&folder, "moor", None);
    window.click("Begin The quest");
    window.click("Hard");
    window.click("Begin the campaign");
    window.wait_for("A serf holds the ford.");
    assert!(window.shows("Clear the ford.") && window.shows("Ford (you are here)"));
    window.click("To battle");
    window.wait_for("Who goes there?");
    window.click("Go on");
    window.click("Give your name");
    window.wait_for("green ring");
    assert!(window.shows("Turn 1 of 9") && window.shows("Clear the ford."));
    drop(window);

    let mut window = play(&folder, "moor", Some("quest"));
    window.wait_for("green ring");
    window.click_piece(MAP, "A-rider");
    attack(&mut window, "B-serf");
    window.click("Debriefing");
    window.wait_for("The ford is ours.");
    assert!(window.shows("Points earned: 4") && window.shows("Done: Clear the ford."));
    window.click("Go on");
    window.wait_for("Take the marsh");
    drop(window);

    // The pack is updated between two evenings.
    folder.save("moor/game.yaml", "The pass is narrow.", "The pass is steep.");
    let mut window = play(&folder, "moor", None);
    window.wait_for("The quest (campaign)");
    window.click("Continue");
    window.click("The hills (click to go there)");
    window.wait_for("The pass is steep.");
    window.click("Buy Knight for 3");
    window.wait_for("Points to spend: 1");
    window.click("To battle");
    window.wait_for("North Knight 1 at");
    window.click("Give up…");
    window.click("Go back to this mission's briefing");
    window.wait_for("Points to spend: 4");
    window.click("Buy Knight for 3");
    window.click("Knight 1 fights");
    window.wait("the pick", |window| window.is_ticked("Knight 1 fights") == Some(false));
    window.click("To battle");
    window.wait_for("green ring");
    assert!(!window.shows("North Knight 1 at"));
    window.click_piece(MAP, "A-rider");
    attack(&mut window, "B-serf");
    window.click("Debriefing");
    window.click("Go on");
    window.wait_for("The campaign is won");
}

#[test]
fn opening_an_old_save_and_leaving_takes_no_progress_away() {
    let folder = games();
    let mut window = play(&folder, "moor", Some("quest"));
    window.click("Begin the campaign");
    window.wait_for("A serf holds the ford.");
    window.click("Save…");
    window.fill(Role::TextInput, "Name", "Dawn");
    window.press(Key::Enter);
    window.wait_for("The game is saved.");
    ["To battle", "Go on", "Give your name"].into_iter().for_each(|button| window.click(button));
    window.wait_for("green ring");
    window.click_piece(MAP, "A-rider");
    attack(&mut window, "B-serf");
    ["Debriefing", "Go on"].into_iter().for_each(|button| window.click(button));
    window.wait_for("Take the marsh");
    window.click("Leave game");
    window.wait_for("The quest (campaign)");
    window.click("Dawn");
    window.wait_for("A serf holds the ford.");
    window.click("To battle");
    window.wait_for("Your progress in this campaign stays as it was.");
    drop(window);

    let mut window = play(&folder, "moor", None);
    window.wait_for("The quest (autosave)");
    window.click("Continue The quest");
    window.wait_for("Take the marsh");
}
