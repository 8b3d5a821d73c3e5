//! Building a campaign that branches, through the real widgets.

use eframe::egui::accesskit::Role;
use eframe::egui::{Key, Pos2, vec2};
use serde_json::json;

use crate::commanding::play;
use crate::driver::{Folder, Window};
use crate::painting::{MAP, land, new_map};

fn centre(window: &mut Window, button: &str) -> Pos2 {
    window.find(Some(Role::Button), button).rect().center()
}

fn drag(window: &mut Window, button: &str, to: Pos2) {
    let from = centre(window, button);
    window.hold(from, true);
    window.0.hover_at(to);
    window.0.run_steps(3);
    window.hold(to, false);
}

fn write_in(window: &mut Window, blank: &str, text: &str) {
    window.fill(Role::MultilineTextInput, blank, text);
    window.press(Key::Tab);
}

/// From the briefing to the debriefing.
fn win_the_ford(window: &mut Window, answer: &str) {
    window.click("To battle");
    window.wait_for("Spare the guards?");
    window.click(answer);
    window.click("Debriefing");
    window.wait_for("Victory");
}

/// At the ford the player is asked whether to spare the guards, and wins either way. Mercy leads to a
/// feast, and else the ford is fought for again.
fn build(folder: &Folder) -> Window {
    let mut window = land(folder);
    new_map(&mut window, "Ford", ["8", "6"], &[]);
    window.go_to("New campaign");
    window.write("The crossing");
    window.choose("Choose the first battle", "ford");
    window.click("Create");
    window.wait_for("Mission Ford");

    window.click("Objectives and events page");
    window.choose("Add an event…", "turn starts");
    window.set_number("events.on-turn.when.turn", "1");
    window.choose("Add to events.on-turn.do", "ask a question");
    write_in(&mut window, "events.on-turn.do.0.ask", "Spare the guards?");
    window.choose("events.on-turn.do.0.answers.agree.more", "mercy");
    for event in ["on-answer", "on-answer-2"] {
        window.choose("Add an event…", "answered");
        window.choose(&format!("Add to events.{event}.do"), "a side wins");
    }
    window.choose("events.on-answer-2.when.answer", "never");
    window.choose("Add an objective…", "reach");
    window.choose("objectives.reach.more", "optional");
    window.click("objectives.reach.reach.at");
    window.click_cell(MAP, [4, 1]);
    window.click("Missions");

    window.click("Mission page");
    window.click("Add a mission…");
    window.enter("ford");
    write_in(&mut window, "missions.ford-2.name", "Return");
    window.click("Mission Ford");
    let below = centre(&mut window, "Mission Return") + vec2(0.0, 300.0);
    drag(&mut window, "Lead on by branch", below);
    window.enter("interlude");
    write_in(&mut window, "missions.interlude.name", "Feast");
    write_in(&mut window, "missions.interlude.briefing", "The guards bring wine.");
    window.click("Mission Ford");
    window.choose("missions.ford.branches.interlude.met", "whatever");
    window.choose("missions.ford.branches.interlude.more", "only if mercy");
    window.click("Whole campaign page");
    window.choose("Add to roster", "runner");
    window.click("Lead on by defeat");
    window.click("Mission Ford");
    window.settle();
    window
}

#[test]
fn a_branching_campaign_is_built_tried_and_played_across_a_restart() {
    let folder = Folder::new();
    let mut window = build(&folder);
    let value = |path: &str| folder.value("land", &format!("campaigns.the-crossing.missions.{path}"));
    assert_eq!([value("ford.victory"), value("ford.defeat")], ["ford-2", "ford"]);
    assert_eq!(value("ford.branches.interlude.if"), json!({"mercy": true}));
    assert_eq!(folder.value("land", "scenarios.ford.objectives.reach.reach.at"), json!([4, 1]));
    assert_eq!(folder.value("land", "scenarios.ford.events.on-turn.do.0.ask"), "Spare the guards?");
    assert!(!window.shows("has a problem"));
    assert!(folder.yaml("land").lines().all(|line| line.len() <= 102), "{}", folder.yaml("land"));

    let (before, left) = (value("interlude.at"), centre(&mut window, "Mission Feast") - vec2(200.0, 0.0));
    drag(&mut window, "Mission Feast", left);
    window.settle();
    assert!(value("interlude.at.0").as_i64() < before[0].as_i64() && value("interlude.at.1") == before[1]);
    window.click("Mission page");
    window.click("Remove the mission");
    window.settle();
    assert_eq!(value("ford.branches"), json!({}));
    window.command(Key::Z);
    window.wait_for("Mission Feast");
    window.settle();

    // With mercy shown from the start, even a refusal leads to the feast.
    window.click("Mission Ford");
    window.click("Play from this mission…");
    window.find(Some(Role::CheckBox), "mercy").click();
    window.set_number("Health of Runner", "40");
    window.click("Start the trial");
    window.wait_for("40%");
    win_the_ford(&mut window, "Never");
    window.click("Go on");
    window.wait_for("The guards bring wine.");
    drop(window);

    let mut window = play(&folder, "land", None);
    window.click("Begin The crossing");
    window.click("Begin the campaign");
    win_the_ford(&mut window, "Never");
    drop(window);
    let mut window = play(&folder, "land", None);
    window.click("Continue The crossing");
    window.click("Go on");
    window.wait_for("Return (you are here)");
    win_the_ford(&mut window, "Very well");
    window.click("Go on");
    window.wait_for("The campaign is won");
}

#[test]
fn a_ready_made_special_is_chosen_by_what_it_does_and_then_tuned() {
    let folder = Folder::new();
    let mut window = land(&folder);
    window.wait_for("There is no battle to fight");
    window.go_to("walker");
    window.fill(Role::TextInput, "Find a field", "specials");
    window.click("Add to specials");
    window.wait_for("The unit regains strength");
    assert!(window.shows("You can set: strength 1") && !window.shows("Attach Hazard"), "that is for terrain");
    window.click("Attach Regeneration");
    window.set_number("specials.regeneration.strength", "3");
    window.settle();
    assert!(folder.yaml("land").contains("regeneration: {strength: 3}"), "{}", folder.yaml("land"));
}

#[test]
fn a_campaign_is_painted_mission_by_mission_and_each_map_shows_who_is_carried_over() {
    let folder = Folder::new();
    let mut window = land(&folder);
    window.click("Start a campaign…");
    window.enter("The March");
    window.enter("Ford");
    window.click("Its campaign");
    window.choose("Add a mission…", "new map");
    window.enter("Pass");
    window.click("Pieces page");
    window.wait_for("with 1 carried over");
    window.settle();
    assert_eq!(folder.value("land", "campaigns.the-march.missions.ford.victory"), "pass");
    window.click("Its campaign");
    window.wait_for("It is called");
    assert_eq!(window.is_ticked("Mission Pass"), Some(true));
}
