//! Objectives, events and the ready-made specials, in both engines.

use sandtable::{Command, Loader, Save, Selection};

use crate::workshop::Workshop;

pub const MOOR: &str = include_str!("stories/moor/game.yaml");

/// The game `moor`, with more content.
pub fn moor(content: &str) -> Workshop {
    let workshop = Workshop::new().pack("moor", "engine: ground\ndepends: {}\n").file("moor/game.yaml", MOOR);
    workshop.file("moor/herald.lua", include_str!("stories/moor/herald.lua")).file("moor/content.yaml", content)
}

#[test]
fn the_tests_of_both_small_games_pass() {
    for (pack, count) in [("moor", 30), ("strait", 11)] {
        let mut selection = Selection::of([format!("{}/tests/packs/stories/{pack}", env!("CARGO_MANIFEST_DIR"))]);
        selection.with_tests = true;
        let results = Loader::default().load(&selection).into_game().unwrap().test(pack);
        let failures: String =
            results.iter().filter_map(|result| Some(format!("{}\n", result.failure.as_ref()?))).collect();
        assert_eq!((failures.as_str(), results.len()), ("", count));
    }
}

#[test]
fn a_save_at_any_step_of_a_story_plays_on_to_the_same_end() {
    let workshop = Workshop::new().pack("strait", "engine: fleet\ndepends: {}\n");
    let workshop = workshop.file("strait/game.yaml", include_str!("stories/strait/game.yaml"));
    let workshop = workshop.file("strait/yard.lua", include_str!("stories/strait/yard.lua")).file(
        "strait/content.yaml",
        "
scenarios:
  eventful:
    rules: {battle: {max-turns: 3}}
    sides:
      blue: {pieces: {one: {type: gunboat, at: [-3, 0]}, two: {type: trooper, at: [-9, 0]}}}
      red: {pieces: {foe: {type: gunboat, at: [3, 0]}}}
    objectives: {away: {escort: {pieces: [two], at: [-12, 0]}, optional: true}}
    events:
      weather:
        when: {every: 1}
        do:
          - change-terrain: {type: storm, cells: [[0, 0]]}
          - reinforce: {side: red, pieces: {late: {type: gunboat, at: [1, 1], specials: {ability: {}}}}}
          - ask: Go on?
            answers: {aye: {set: {bold: true}}}
      cheer: {if: {bold: true}, do: [{say: Hurrah}]}
",
    );
    let game = workshop.game();
    let mut battle = game.start("eventful", None).unwrap();
    let end = battle.clone().fight().unwrap().hash();
    for step in 0.. {
        if step % 4 == 2 {
            let mut opened = Save::of(&battle, &[0]).unwrap().open_on(&game).unwrap();
            assert_eq!(opened.clone().fight().unwrap().hash(), end, "saved at step {step}");
            opened.edit(&game).unwrap();
            assert_eq!(opened.fight().unwrap().hash(), end, "edited at step {step}");
        }
        if battle.ending().is_some() {
            break;
        }
        battle.apply(&Command::Advance).unwrap();
    }
}

#[test]
fn a_view_gives_a_side_its_own_objectives_in_words_and_the_open_question() {
    let game = moor(
        "
scenarios:
  s:
    rows: '. . . . . .'
    sides:
      blue: {pieces: {carts: {type: truck, count: 2}}}
      red: {pieces: {foe: {type: scout, at: [5, 0]}}}
    objectives:
      convoy: {escort: {pieces: [carts], at: [4, 0], within: 1}, by-turn: 6}
      theirs: {side: red, destroy: {type: truck, count: 1}}
    events:
      talk: {when: {turn: 1}, do: [{ask: Stop?, side: red, answers: {not-yet: {}}}]}
",
    )
    .game();
    let mut battle = game.start("s", None).unwrap();
    battle.apply(&Command::Advance).unwrap();
    let view = battle.view(Some(0)).unwrap();
    let [convoy] = &view.objectives[..] else { panic!("{:?}", view.objectives) };
    assert_eq!(convoy.text, "Bring Carts to the area within 1 of [4, 0] by turn 6.");
    assert_eq!((convoy.progress, convoy.cells.len()), (Some([0, 2]), 3));
    assert_eq!(view.question.unwrap().answers[0].text, "Not yet");
    assert_eq!((battle.awaits(0), battle.awaits(1)), (false, true));
    assert_eq!(battle.legal(1).unwrap(), [Command::Answer { answer: "not-yet".into() }, Command::Advance]);
}

#[test]
fn among_three_sides_an_objective_names_the_one_to_destroy() {
    let game = moor(
        "
scenarios:
  s:
    rows: '. . . . . .'
    sides:
      blue: {pieces: {ann: {type: scout, at: [0, 0]}}}
      red: {pieces: {foe: {type: scout, at: [3, 0]}}}
      green: {name: Green, pieces: {other: {type: scout, at: [5, 0]}}}
    objectives: {one: {destroy: {side: green}}, all: {destroy: {}}}
",
    )
    .game();
    let view = game.start("s", None).unwrap().view(Some(0)).unwrap();
    let texts: Vec<_> = view.objectives.iter().map(|objective| objective.text.as_str()).collect();
    assert_eq!(texts, ["Destroy every piece belonging to Green.", "Destroy every enemy."]);
}

const SCENARIO: &str = "
scenarios:
  s:
    rows: '. . D .'
    sides:
      blue: {pieces: {ann: {type: scout, at: [0, 0]}}}
      red: {pieces: {foe: {type: scout, at: [3, 0]}}}
";

#[test]
fn each_mistake_in_a_story_is_reported_at_its_line() {
    moor(&format!(
        "{SCENARIO}
    variables: {{kills: 0}}
    objectives:
      who: {{destroy: {{pieces: [fo]}}}} # => unknown-reference
      where: {{reach: {{at: [9, 0]}}}} # => bad-placement
      both: {{reach: {{at: [1, 0]}}, hold: {{at: [1, 0]}}}} # => bad-event
      whose: {{side: green}} # => unknown-reference
      late: {{survive: {{turns: 9}}}} # => bad-event
      secret: {{hidden: true}} # => bad-event
    events:
      two-triggers:
        when: {{turn: 1, lost: {{}}}} # => bad-event
        if: {{kills: {{least: 1}}}} # => unknown-reference
        do:
          - {{say: Hello, add: {{kills: 1}}}} # => bad-event
          - speaker: Nobody # => bad-event
          - ask: Why? # => missing-field
          - objective: {{woh: met}} # => unknown-reference
          - set: {{kills: many}} # => wrong-type
          - set: {{forgotten: true}} # => unread-variable
          - change-terrain: {{cells: [[1, 0]]}} # => missing-field
          - reinforce:
              side: red
              pieces: {{late: {{type: scout, at: [0, 7]}}}} # => bad-placement
      no-building: {{when: {{taken: {{at: [3, 0]}}}}, do: []}} # => bad-placement
      too-late: {{do: [{{ask: Ready?, answers: {{go: {{}}}}}}, {{win: blue}}]}} # => bad-event
      no-question: {{when: {{answer: yes}}, do: []}} # => unknown-reference
      never: {{if: {{alarm: true}}, do: []}} # => unset-variable
"
    ))
    .check();
}

#[test]
fn a_field_of_the_other_engine_is_unknown() {
    moor(&format!("{SCENARIO}    objectives: {{o: {{assault: {{at: [1, 0]}}}}}} # => unknown-field\n")).check();
}

#[test]
fn events_that_keep_setting_one_another_off_end_in_an_error_and_not_a_hang() {
    let events = "    events:
      first: {if: {step: 0}, repeat: true, do: [{set: {step: 2}}]}
      second: {if: {step: 1}, repeat: true, do: [{set: {step: 0}}]}
      third: {if: {step: 2}, repeat: true, do: [{set: {step: 3}}]}
      last: {if: {step: 4}, repeat: true, do: [{set: {step: 1}}]}
      fourth: {if: {step: 3}, repeat: true, do: [{set: {step: 4}}]}
";
    let mut battle = moor(&format!("{SCENARIO}{events}")).game().start("s", None).unwrap();
    let problem = battle.apply(&Command::Advance).unwrap_err();
    assert_eq!(problem.message, "the events of `moor:s` keep setting one another off");
}

#[test]
fn a_packs_own_special_is_meant_before_a_ready_made_one_of_that_name() {
    let content = format!("{SCENARIO}    specials: {{aura: {{}}}}\nspecials:\n  aura: {{script: own.lua}}\n");
    let game = moor(&content).file("moor/own.lua", "return {}").game();
    assert_eq!(game.show("scenarios.s.specials").unwrap(), serde_json::json!({"moor:aura": {}}));
}
