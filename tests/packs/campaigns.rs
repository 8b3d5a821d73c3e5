//! Campaigns: the ways through them, their rosters and difficulties, and what `check` finds in them.

use sandtable::campaign::{FrontStatus, Stage, Start, Step};
use sandtable::{Campaign, Command, Game};
use serde_json::json;

use crate::stories::moor;
use crate::workshop::Workshop;

/// `field` is won by ending the first turn, or lost by answering `yield`. On the way `ann` loses 2 of her 8
/// strength, `bob` is destroyed and the enemy's `prize` comes over.
pub const SAGA: &str = "
terrain:
  pit: {symbol: p, specials: {hazard: {damage: 8}}}
scenarios:
  field:
    rows: 'b p . . . . . . . . . .'
    sides:
      blue:
        pieces:
          ann: {type: scout, at: [0, 0]}
          bob: {type: scout, at: [1, 0]}
          extra: {type: truck, at: [4, 0]}
      red: {pieces: {foe: {type: truck, at: [11, 0]}, prize: {type: scout, at: [10, 0], experience: 2}}, specials: {idle: {}}}
    objectives:
      last: {survive: {turns: 1}}
      bonus: {optional: true}
    events:
      start:
        when: {turn: 1}
        do:
          - change-side: {pieces: [prize], to: blue}
          - add: {fights: 1}
          - {ask: What now?, answers: {fight: {}, excel: {}, yield: {}}}
      excelled: {when: {answer: excel}, do: [{objective: {bonus: met}}]}
      yielded: {when: {answer: yield}, do: [{lose: blue}]}
campaigns:
  saga:
    side: blue
    variables: {fights: 0, points: 1}
    roster: {ann: {type: scout, name: Annie}, bob: {type: scout}}
    repair-cost: 10
    recruits: {truck: {price: 2}, scout: {price: 1, needs: [north]}}
    difficulties:
      fair: {}
      hard:
        variables: {points: 0}
        patch: {units: {scout: {move: {$add: -1}}}}
        enemies: {specials: {handicap: {experience: 1}}}
    missions:
      opening:
        scenario: field
        joins: [prize]
        deploy: {stand-ins: [extra]}
        reward: 4
        bonuses: {bonus: 10}
        branches: {glory: {met: bonus, next: parade}}
        victory: crossroads
        defeat: prison
      crossroads:
        briefing: Two roads.
        choices:
          left: {next: north, add: {points: 100}}
          right: {next: south}
          home: {next: parade, needs: [north, south], if: {fights: {min: 3}}}
      north: {scenario: field, victory: crossroads, deploy: {max: 1, stand-ins: [extra]}}
      south: {scenario: field, victory: crossroads}
      prison: {scenario: field}
      parade: {briefing: The end.}
";

pub fn start(game: &Game) -> Campaign {
    Campaign::start(game, "saga", &Start::default()).unwrap()
}

/// From a briefing to its debriefing.
pub fn fight(campaign: &mut Campaign, answer: &str) {
    campaign.apply(&Step::Continue).unwrap();
    let mut battle = campaign.battle().unwrap().clone();
    for command in [Command::Advance, Command::Answer { answer: answer.into() }, Command::EndTurn, Command::EndTurn] {
        battle.ending().is_none().then(|| battle.apply(&command).unwrap());
    }
    campaign.report(battle).unwrap();
    assert_eq!(campaign.stage(), Stage::Debriefing);
}

pub fn go_on(campaign: &mut Campaign, answer: &str) -> String {
    fight(campaign, answer);
    campaign.apply(&Step::Continue).unwrap();
    campaign.view().mission
}

pub fn choose(campaign: &mut Campaign, choice: &str) {
    campaign.apply(&Step::Choose { choice: choice.into() }).unwrap();
}

#[test]
fn a_victory_a_defeat_and_an_objective_each_lead_their_own_way() {
    let game = moor(SAGA).game();
    assert_eq!(
        ["fight", "yield", "excel"].map(|answer| go_on(&mut start(&game), answer)),
        ["crossroads", "prison", "parade"]
    );
    let mut campaign = start(&game);
    go_on(&mut campaign, "excel");
    let view = campaign.view();
    assert_eq!((view.stage, view.text.as_str(), view.points), (Stage::Won, "The end.", 1 + 4 + 10));
}

#[test]
fn fronts_are_fought_in_any_order_and_the_last_opens_when_its_needs_are_met() {
    let mut campaign = start(&moor(SAGA).game());
    let choices =
        |campaign: &Campaign| campaign.view().choices.into_iter().map(|choice| choice.key).collect::<Vec<_>>();
    go_on(&mut campaign, "fight");
    assert_eq!(choices(&campaign), ["left", "right"]);
    assert!(campaign.apply(&Step::Choose { choice: "home".into() }).is_err());
    choose(&mut campaign, "right");
    go_on(&mut campaign, "fight");
    let statuses: Vec<_> = campaign.view().missions.iter().map(|front| front.status).collect();
    assert_eq!(statuses[..4], [FrontStatus::Won, FrontStatus::Current, FrontStatus::Open, FrontStatus::Won]);
    choose(&mut campaign, "left");
    go_on(&mut campaign, "fight");
    assert_eq!((choices(&campaign), campaign.view().points), (vec!["home".to_owned()], 105));
}

#[test]
fn survivors_keep_their_wounds_the_fallen_stay_out_and_a_prize_joins() {
    let mut campaign = start(&moor(SAGA).game());
    fight(&mut campaign, "fight");
    let view = campaign.view();
    let roster: Vec<_> =
        view.roster.iter().map(|member| (member.key.as_str(), member.health, member.experience)).collect();
    assert_eq!((roster, view.fallen, view.earned), (vec![("ann", 75, 0), ("prize", 100, 2)], vec!["Bob".into()], 4));

    campaign.apply(&Step::Continue).unwrap();
    choose(&mut campaign, "left");
    campaign.apply(&Step::Continue).unwrap();
    let facts = campaign.battle().unwrap().facts();
    assert_eq!((&facts["pieces"]["A-ann"]["strength"], &facts["pieces"]["A-prize"]["at"]), (&json!(6), &json!([4, 0])));
    assert!(facts["pieces"]["A-bob"].is_null() && facts["pieces"]["A-extra"].is_null(), "{facts}");
    assert_eq!(facts["variables"]["fights"], 1);
}

#[test]
fn points_pay_for_repairs_and_recruits_and_a_mission_takes_only_so_many() {
    let mut campaign = start(&moor(SAGA).game());
    let buy = |recruit: &str| Step::Buy { recruit: recruit.into() };
    let pick = |member: &str, deploys| Step::Pick { member: member.into(), deploys };
    assert_eq!(campaign.apply(&buy("truck")).unwrap_err().message, "that costs 2 points, and you have 1");
    assert!(campaign.apply(&buy("scout")).is_err(), "it is not on offer yet");
    go_on(&mut campaign, "fight");
    choose(&mut campaign, "left");
    // A quarter of 10, rounded up.
    campaign.apply(&Step::Repair { member: "ann".into() }).unwrap();
    campaign.apply(&buy("truck")).unwrap();
    assert_eq!(campaign.view().points, 105 - 3 - 2);
    assert!(campaign.apply(&pick("ann", false)).is_err(), "the scenario names her");
    assert!(campaign.apply(&pick("recruit-1", true)).is_err(), "the prize has the one place");
    campaign.apply(&pick("prize", false)).unwrap();
    campaign.apply(&pick("recruit-1", true)).unwrap();
    campaign.apply(&Step::Continue).unwrap();
    let facts = campaign.battle().unwrap().facts();
    assert_eq!(
        (&facts["pieces"]["A-ann"]["strength"], &facts["pieces"]["A-recruit-1"]["at"]),
        (&json!(8), &json!([4, 0]))
    );
    assert!(facts["pieces"]["A-prize"].is_null());
}

#[test]
fn a_lost_battle_can_be_tried_again_as_things_were_before_it() {
    let mut campaign = start(&moor(SAGA).game());
    go_on(&mut campaign, "yield");
    let briefing = campaign.view();
    go_on(&mut campaign, "yield");
    assert_eq!(campaign.stage(), Stage::Lost);
    campaign.apply(&Step::Retry).unwrap();
    let again = campaign.view();
    assert_eq!((again.stage, again.roster, again.variables), (briefing.stage, briefing.roster, briefing.variables));
}

#[test]
fn a_difficulty_patches_the_game_and_one_side_alone() {
    let mut start = Start::default();
    start.difficulty = Some("hard".into());
    let mut campaign = Campaign::start(&moor(SAGA).game(), "saga", &start).unwrap();
    assert_eq!(campaign.view().points, 0);
    campaign.apply(&Step::Continue).unwrap();
    let mut battle = campaign.battle().unwrap().clone();
    battle.apply(&Command::Advance).unwrap();
    let facts = battle.facts();
    assert_eq!(
        [
            &facts["pieces"]["A-ann"]["move"],
            &facts["pieces"]["A-ann"]["experience"],
            &facts["pieces"]["B-foe"]["experience"]
        ],
        [2, 0, 1]
    );
}

#[test]
fn a_mistake_in_a_difficulty_is_found_by_check_at_its_own_line() {
    let content = SAGA.replace("{move: {$add", "{mvoe: {$add");
    let line = content.lines().position(|line| line.contains("mvoe")).unwrap() + 1;
    let problem = &moor(&content).json("", &["check", "moor"], 1)["diagnostics"][0];
    assert_eq!((&problem["code"], &problem["line"]), (&json!("unknown-field"), &json!(line)));
}

#[test]
fn check_finds_what_would_break_a_campaign() {
    let with = |campaigns: &str| {
        moor(&format!("{}campaigns:\n{campaigns}", &SAGA[..SAGA.find("campaigns:").unwrap()])).check()
    };
    with(
        "
  names:
    side: blue
    start: nowhere # => unknown-reference
    variables: {fights: 0, stuck: false}
    missions:
      a:
        scenario: field
        victory: bb # => unknown-reference
        joins: [nobody] # => unknown-reference
        deploy: {stand-ins: [foe]} # => unknown-reference
        bonuses: {bonsu: 1} # => unknown-reference
        branches:
          one: {next: a, if: {stuck: true}} # => unset-variable
          two: {next: a, if: {figths: 2}} # => unset-variable
  sideless:
    side: green
    missions: {a: {scenario: field}} # => bad-campaign
  ways:
    missions:
      a: {scenario: field, victory: b}
      b: {scenario: field, victory: c}
      c: {scenario: field, victory: b, defeat: c} # => bad-campaign
      island: {scenario: field} # => unreachable
  retries:
    missions:
      a: {scenario: field, defeat: a}
",
    );
}

#[test]
fn run_plays_the_campaign_of_the_contract_and_takes_the_choices_asked_for() {
    let workshop = Workshop::with(
        "
scenarios:
  ambush:
    sides:
      ashen: {pieces: {flagship: {type: earth-battleship, at: [-9, 1], facing: 0}}}
      raiders: {pieces: {scout: {type: krelath-frigate}}}
    events:
      second-wave:
        when: {turn: 1}
        do:
          - say: More of them, astern!
          - reinforce: {side: raiders, pieces: {late: {type: krelath-frigate, count: 2}}}
          - set: {alerted: true}
          - win: ashen
campaigns:
  long-retreat:
    side: ashen
    variables: {alerted: false}
    start: opening
    missions:
      opening: {scenario: ambush, victory: pursuit, defeat: last-stand}
      pursuit: {scenario: ambush, briefing: They are running.}
      last-stand: {scenario: ambush, briefing: Hold the line.}
",
    );
    let result = workshop.json("m", &["run", "long-retreat"], 0);
    let missions: Vec<_> = result["missions"]
        .as_array()
        .unwrap()
        .iter()
        .map(|mission| json!([mission["id"], mission["winner"]]))
        .collect();
    assert_eq!(json!([missions, result["variables"]["alerted"]]), json!([[["opening", 0], ["pursuit", 0]], true]));

    let result = moor(SAGA).json("moor", &["run", "saga", "--choose", "right", "--ai", "idle"], 0);
    let ids: Vec<_> = result["missions"].as_array().unwrap().iter().map(|mission| &mission["id"]).collect();
    assert_eq!((json!(ids), &result["result"]), (json!(["opening", "south", "north"]), &json!("won")));
}

#[test]
fn a_ship_that_is_bought_is_named_for_its_hull_as_narration_names_it() {
    let campaign = "
campaigns:
  tour: {variables: {points: 9}, recruits: {earth-frigate: {price: 2}}, missions: {one: {scenario: duel}}}";
    let game = Workshop::with(crate::workshop::DUEL).file("m/tour.yaml", campaign).game();
    let mut campaign = Campaign::start(&game, "tour", &Start::default()).unwrap();
    campaign.apply(&Step::Buy { recruit: "earth-frigate".into() }).unwrap();
    assert_eq!(campaign.view().roster[0].name, "Frigate 1");
}
