//! Teams in scripts, campaigns and the command's JSON.

use sandtable::campaign::{Start, Step};
use sandtable::{Campaign, Command};
use serde_json::json;

use crate::stories::moor;

/// The team of `blue` and `green` wins at the end of the first turn. The pack has a `team` field of its own as well.
const PACT: &str = "
fields:
  scenarios:
    team: {type: integer, default: 0}
specials:
  envoy:
    script: envoy.lua
    overlays: {plan: {seen-by: side}}
scenarios:
  pact:
    team: 7
    rows: '. . . . . . . . . . . .'
    rules: {sides: {specials: {idle: {}}}}
    sides:
      red: {pieces: {foe: {type: truck, at: [11, 0]}}}
      blue: {team: league, pieces: {ann: {type: scout, at: [0, 0]}}}
      green: {team: league, pieces: {bob: {type: scout, at: [1, 0]}}, specials: {envoy: {}}}
    objectives:
      last: {side: blue, survive: {turns: 1}}
campaigns:
  saga:
    side: green
    difficulties: {hard: {enemies: {name: Foe}}}
    missions: {only: {scenario: pact}}
";

const ENVOY: &str = r#"
local envoy = {}

function envoy.battle_started(self, battle)
  local side, answers = self.owner, {}
  for _, other in ipairs(battle.sides) do
    table.insert(answers, tostring(side:is_enemy(other)) .. "/" .. tostring(side:is_friend(other)))
  end
  assert(not side:is_enemy(nil) and not side:is_friend(nil) and battle.sides[1].team == nil)
  battle:say(table.concat({ side.team, battle.scenario.team, side:allies()[1].id, table.concat(answers, " ") }, " "))
end

function envoy.battle_ended(_, battle)
  battle:say(battle.winner.id .. " leads " .. #battle.winners)
end

function envoy.show(_, battle)
  battle:overlay("plan", { { 5, 0 } })
end

return envoy
"#;

fn pact() -> crate::workshop::Workshop {
    moor(PACT).file("moor/envoy.lua", ENVOY)
}

#[test]
fn a_script_tells_allies_from_enemies_and_run_lists_the_winners() {
    let result = pact().json("moor", &["run", "pact"], 0);
    assert_eq!((&result["winner"], &result["winners"]), (&json!(1), &json!([1, 2])));
    for line in ["league 7 blue true/false false/true false/true", "blue leads 2"] {
        assert!(result["log"].as_array().unwrap().contains(&json!(line)), "{line}: {}", result["log"]);
    }
}

#[test]
fn a_sides_secret_marks_are_shown_to_its_ally_and_not_to_its_enemy() {
    let mut battle = pact().game().start("pact", None).unwrap();
    battle.apply(&Command::Advance).unwrap();
    assert_eq!([0, 1, 2].map(|side| battle.view(Some(side)).unwrap().overlays.len()), [0, 1, 1]);
}

#[test]
fn in_a_campaign_an_allys_victory_is_the_players() {
    let result = pact().json("moor", &["run", "saga"], 0);
    let mission = &result["missions"][0];
    assert_eq!(json!([result["result"], mission["winner"], mission["winners"]]), json!(["won", 1, [1, 2]]));
}

#[test]
fn a_difficulty_does_not_take_the_players_ally_for_an_enemy() {
    let mut campaign = Campaign::start(&pact().game(), "saga", &Start::default()).unwrap();
    campaign.apply(&Step::Continue).unwrap();
    let sides = campaign.battle().unwrap().view(None).unwrap().sides;
    assert_eq!(sides.iter().map(|side| &side.name).collect::<Vec<_>>(), ["Foe", "Blue", "Green"]);
}
