//! A faction's doctrine, and computer players written in Lua.

use serde_json::json;

use crate::workshop::{DUEL, Workshop, play_turn};

#[test]
fn a_doctrine_changes_its_own_sides_helm_and_leaves_the_rest_to_the_scenario() {
    let content = "
factions:
  wary: {roster: [earth-frigate], doctrine: {min-preferred-range: 9}}
  plain: {roster: [earth-frigate], doctrine: {formation: {leash: 1}}}
scenarios:
  m:duel:
    rules: {helm: {min-preferred-range: 7}}
    sides: {blue: {faction: wary}, red: {faction: plain}}
";
    let facts = Workshop::with(DUEL).file("m/more.yaml", content).game().start("duel", None).unwrap().facts();
    assert_eq!([&facts["pieces"]["A-one"]["preferred-range"], &facts["pieces"]["B-two"]["preferred-range"]], [9, 7]);
    Workshop::with("factions:\n  a: {doctrine: {formation: {leesh: 1}}} # => unknown-field\n").check();
}

fn with_player(orders: &str) -> Workshop {
    let script = format!("return {{ plan_turn = function(self)\n  self.owner:ships()[1]:give_orders({orders})\nend }}");
    Workshop::with(DUEL).file("m/player.yaml", "specials: {pilot: {script: pilot.lua}}").file("m/pilot.lua", &script)
}

#[test]
fn a_players_orders_are_carried_out() {
    let workshop = with_player("{ plan = { { turn = 1, forward = 2 }, {}, { turn = -1 } }, reserve = 0 }")
        .file("m/seat.yaml", "scenarios: {m:duel: {sides: {blue: {specials: {pilot: {}}}}}}");
    let mut battle = workshop.game().start("duel", None).unwrap();
    play_turn(&mut battle).unwrap();
    let ship = &battle.facts()["pieces"]["A-one"];
    assert_eq!(json!([ship["at"], ship["facing"]]), json!([[-1, -2], 0]));
}

#[test]
fn ai_seats_a_player_and_a_recording_keeps_it() {
    let workshop = with_player("{ plan = { { turn = 1 }, { turn = 1 }, { turn = 1 } } }");
    let run = workshop.json("m", &["run", "duel", "--ai", "helm,pilot", "--record", "../duel.json"], 0);
    let story = run["log"].to_string();
    assert!(story.contains("Blue one fires") && story.contains("Red two turns") && !story.contains("Red two fires"));
    assert_eq!(workshop.json("", &["replay", "duel.json", "--verify"], 0), run);
}

#[test]
fn an_illegal_order_is_an_error_at_the_scripts_line() {
    let failure = &with_player("{ reserve = 2 }").json("m", &["run", "duel", "--ai", "pilot"], 1)["diagnostics"][0];
    assert_eq!(json!([failure["code"], failure["file"], failure["line"]]), json!(["illegal-command", "pilot.lua", 2]));
}

#[test]
fn the_example_player_fights() {
    let run = Workshop::new().json("", &["run", "first-contact", "--ai", "outer-rim:raider,outer-rim:raider"], 0);
    assert!(run["log"].to_string().contains("is destroyed"));
}
