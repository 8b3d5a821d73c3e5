//! A campaign's own specials, in sentences and in Lua, and what its members keep from battle to battle.

use sandtable::campaign::{Stage, Step};
use serde_json::json;

use crate::campaigns::{self, SAGA};
use crate::stories::moor;
use crate::wars::{FEUD, begin, end_turn, pieces, place, send, war};

#[test]
fn sentences_act_on_turns_and_on_places_taken() {
    let specials = "    variables: {taken: []}
    specials:
      tithe: {when: turn-starts, turn: 2, every: 2, do: [{gain: 100}, {say: The tithe is in., speaker: Reeve}]}
      levy:
        when: place-taken
        place: ford
        uses: 1
        do: [{recruit: truck}, {append: {taken: ford}}, {damage: 50, tag: light}]
      surrender: {when: turn-starts, turn: 4, if: {taken: {has: ford}}, do: [{hand-over: hill}, {win: true}]}
";
    let mut campaign = begin(&moor(&format!("{FEUD}{specials}")).game());
    send(&mut campaign, "", "west", "ford");
    end_turn(&mut campaign);
    let view = campaign.view();
    assert_eq!((view.points, &view.variables["taken"]), (10 + 5 + 100, &json!(["ford"])));
    assert_eq!(view.said[0].text.as_str(), "The tithe is in.");
    let health = place(&campaign, "ford").pieces.into_iter().map(|piece| piece.veteran.health);
    assert_eq!((health.min(), pieces(&campaign, "ford", "truck").len()), (Some(50), 1));
    end_turn(&mut campaign);
    assert_eq!((campaign.view().points, campaign.view().said.len()), (120, 0));
    end_turn(&mut campaign);
    assert_eq!((campaign.stage(), place(&campaign, "hill").owner), (Stage::Won, Some(0)));
}

#[test]
fn a_story_mission_stands_in_a_war() {
    let story = "    specials:
      envoy: {when: turn-starts, turn: 2, do: [{begin: parley}]}
    missions:
      parley: {briefing: An envoy comes., choices: {hear: {next: raid}}}
      raid: {scenario: lea, reward: 7}
";
    let mut campaign = begin(
        &moor(
            &format!("{FEUD}{story}")
                .replace("[4, 1]}}}", "[4, 1]}}}\n    events: {over: {when: {turn: 1}, do: [{win: left}]}}"),
        )
        .game(),
    );
    end_turn(&mut campaign);
    assert_eq!((campaign.stage(), campaign.view().text.as_str()), (Stage::Choice, "An envoy comes."));
    campaigns::choose(&mut campaign, "hear");
    campaign.apply(&Step::Continue).unwrap();
    let mut battle = campaign.battle().unwrap().clone();
    battle.apply(&sandtable::Command::Advance).unwrap();
    campaign.report(battle).unwrap();
    campaign.apply(&Step::Continue).unwrap();
    assert_eq!((campaign.stage(), war(&campaign).turn, campaign.view().points), (Stage::Orders, 2, 10 + 3 + 7));
}

#[test]
fn a_script_keeps_a_table_and_a_failing_one_leaves_the_war_as_it_was() {
    let script = "return { turn_starts = function(self, campaign, event)
      local ledger = campaign:variable('ledger')
      ledger[event.power] = (ledger[event.power] or 0) + #campaign:places()
      campaign:set_variable('ledger', ledger)
      campaign:act({ gain = self.params.gift })
      if event.turn == 3 then campaign:act({ gian = 1 }) end
    end }";
    let specials =
        "    variables: {ledger: {red: 1}}\n    specials: {clerk: {script: clerk.lua, params: {gift: 20}}}\n";
    let mut campaign = begin(&moor(&format!("{FEUD}{specials}")).file("moor/clerk.lua", script).game());
    end_turn(&mut campaign);
    assert_eq!((campaign.view().points, &campaign.view().variables["ledger"]), (53, &json!({"red": 5, "blue": 8})));
    let (before, problem) = loop {
        let before = campaign.view();
        if let Err(problem) = campaign.apply(&Step::Continue) {
            break (before, problem);
        }
    };
    assert_eq!((campaign.view(), problem.place.as_ref().unwrap().line()), (before, 6));
    assert!(problem.to_string().contains("`gain`"), "{problem}");
}

#[test]
fn a_member_keeps_a_special_that_it_was_given_and_what_that_remembers() {
    let diary = "specials:\n  diary: {script: diary.lua, state: {days: []}, lasts: {}}
  medal: {script: medal.lua, state: {fights: 0}, lasts: {text: '{fights} fought'}}\n";
    let award = "    specials:
      award: {when: battle-won, mission: opening, do: [{give: medal, piece: ann}, {repair: 100}]}
    piece-specials: {diary: {}}
    repair-cost";
    let workshop = moor(&format!("{diary}{}", SAGA.replace("    repair-cost", award)))
        .file(
            "moor/medal.lua",
            "return { battle_ended = function(self) self.state.fights = self.state.fights + 1 end }",
        )
        .file(
            "moor/diary.lua",
            "return { battle_ended = function(self, battle)
              table.insert(self.state.days, 'fought')
              battle:log('Day {day}', { day = #self.state.days })
            end }",
        );
    let mut campaign = campaigns::start(&workshop.game());
    campaigns::go_on(&mut campaign, "fight");
    let ann = |campaign: &sandtable::Campaign| campaign.view().roster.remove(0);
    assert_eq!((ann(&campaign).health, ann(&campaign).notes), (100, vec!["Diary".into(), "0 fought".into()]));
    for (way, told) in [("right", "1 fought"), ("left", "2 fought")] {
        campaigns::choose(&mut campaign, way);
        campaigns::go_on(&mut campaign, "fight");
        campaign.write(&workshop.path("saga.json")).unwrap();
        campaign = sandtable::Campaign::read(&workshop.path("saga.json")).unwrap();
        assert_eq!(ann(&campaign).notes[1].to_string(), told);
    }
    let kept = std::fs::read_to_string(workshop.path("saga.json")).unwrap().replace([' ', '\n'], "");
    assert!(kept.contains(&[r#"{"text":"fought"}"#; 3].join(",")));
}

#[test]
fn check_finds_mistakes_in_specials() {
    let specials = "    specials:
      early: {when: turn-starts, do: [{gain: 1}]}  # => bad-event
      idle: {when: battle-won}  # => bad-event
      lost: {when: battle-won, mission: openning, do: [{gain: 1}]}  # => unknown-reference
      twice: {when: battle-won, do: [{gain: 1, say: Hello}]}  # => bad-event
    repair-cost";
    let lines = Vec::from_iter(specials.lines());
    for mistake in &lines[1..5] {
        moor(&SAGA.replace("    repair-cost", &[lines[0], mistake, lines[5]].join("\n"))).check();
    }
}
