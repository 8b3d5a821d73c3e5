//! Of fields that are alternatives the later wins, and two in one place are an error.

use sandtable::{Game, Loader};
use serde_json::{Value, json};

use crate::stories::moor;
use crate::workshop::Workshop;

const BASE: &str = "
maps: {wide: {rows: '. . . . . . . . .'}}
scenarios:
  base:
    rows: '. . . . . . .'
    grid: square
    sides:
      blue: {pieces: {a: {type: scout, at: [0, 0]}, lift: {type: truck, at: [1, 0]}}}
      red: {pieces: {b: {type: scout, at: [6, 0]}}}
    objectives: {goal: {destroy: {}, by-turn: 3}}
    events:
      news:
        when: {turn: 2, every: 2}
        do: [{ask: Well?, speaker: Ann, answers: {aye: {}}}]
";

fn set(workshop: &Workshop, settings: &[&str]) -> Game {
    let mut selection = workshop.selection();
    selection.settings = settings.iter().map(ToString::to_string).collect();
    let loaded = Loader::default().load(&selection);
    workshop.assert_marked(&loaded.diagnostics);
    loaded.game.unwrap()
}

/// Those of the fields that are there.
fn among(game: &Game, path: &str, fields: &[&str]) -> Value {
    fields.iter().copied().filter(|field| game.show(&format!("{path}.{field}")).is_ok()).collect()
}

#[test]
fn the_later_wins_through_extends_a_patch_an_all_and_a_setting() {
    let change = "map: wide, sides: {blue: {pieces: {a: {near: [8, 0]}}}}";
    let with_mod = |content: String| moor(BASE).pack("m", "depends: [moor]").file("m/content.yaml", &content).game();
    let games = [
        ("kid", moor(&format!("{BASE}  kid: {{extends: base, {change}}}")).game()),
        ("base", with_mod(format!("scenarios: {{moor:base: {{{change}}}}}"))),
        ("base", with_mod(format!("scenarios: {{$all: [{{$where: {{grid: square}}, {change}}}]}}"))),
        ("base", set(&moor(BASE), &["scenarios.base.map=wide", "scenarios.base.sides.blue.pieces.a.near=[8, 0]"])),
    ];
    for (id, game) in games {
        let view = game.start(id, None).unwrap().view(None).unwrap();
        let piece = view.pieces.iter().find(|piece| piece.id == "A-a").unwrap();
        assert_eq!((view.board.width, piece.at), (9, [8, 0]));
    }
}

#[test]
fn goals_triggers_and_actions_are_alternatives_and_take_along_what_needs_them() {
    let kid = "
  kid:
    extends: base
    objectives: {goal: {hold: {at: [3, 0]}}}
    events: {news: {when: {met: goal}, do: {0: {say: Well done}}}}
  grandchild: {extends: kid, events: {news: {do: {0: {win: blue}}}}}
  sooner: {extends: base, events: {news: {when: {every: 1}}}}
";
    let game = moor(&format!("{BASE}{kid}")).game();
    assert_eq!(
        among(&game, "scenarios.kid.objectives.goal", &["destroy", "hold", "by-turn"]),
        json!(["hold", "by-turn"])
    );
    assert_eq!(game.show("scenarios.kid.events.news.when").unwrap(), json!({"met": "goal"}));
    assert_eq!(game.show("scenarios.kid.events.news.do").unwrap(), json!([{"speaker": "Ann", "say": "Well done"}]));
    assert_eq!(game.show("scenarios.grandchild.events.news.do").unwrap(), json!([{"win": "blue"}]));
    assert_eq!(game.show("scenarios.sooner.events.news.when").unwrap(), json!({"turn": 2, "every": 1}));
}

#[test]
fn an_all_that_only_adjusts_one_alternative_passes_over_those_that_have_another() {
    let game = set(
        &moor(&format!("{BASE}  kid: {{extends: base, objectives: {{goal: {{hold: {{at: [3, 0]}}}}}}}}")),
        &["scenarios.$all={objectives: {goal: {hold: {turns: {$add: 1}}}}}"],
    );
    assert_eq!(among(&game, "scenarios.base.objectives.goal", &["destroy", "hold"]), json!(["destroy"]));
    assert_eq!(game.show("scenarios.kid.objectives.goal.hold.turns").unwrap(), 2);
}

#[test]
fn a_test_may_name_a_map_in_place_of_its_scenarios_rows() {
    let test =
        "tests: {far: {scenario: base, map: wide, steps: [{set: {a: {at: [8, 0]}}}, {expect: {a: {at: [8, 0]}}}]}}";
    let workshop = moor(BASE).file("moor/tests/far.yaml", test);
    let mut selection = workshop.selection();
    selection.with_tests = true;
    let results = Loader::default().load(&selection).into_game().unwrap().test("moor");
    assert_eq!(results.iter().map(|result| result.failure.is_none()).collect::<Vec<_>>(), [true]);
}

#[test]
fn a_study_compares_the_last_sort_of_thing_that_is_named() {
    let game = Workshop::with(
        "
studies:
  peoples: {scenarios: [first-contact], factions: [earth, krelath], budgets: [4], fleets: []}
  lists: {extends: peoples, fleets: [earth-4, krelath-4]}
",
    )
    .game();
    let counts = |id: &str| {
        let study = game.show(&format!("studies.{id}")).unwrap();
        ["factions", "budgets", "fleets"].map(|field| study[field].as_array().unwrap().len())
    };
    assert_eq!([counts("peoples"), counts("lists")], [[2, 1, 0], [0, 0, 2]]);
}

#[test]
fn two_in_one_place_are_an_error_at_the_second() {
    let mistakes = "
  both:
    extends: base
    rows: '. . . . . . .'
    map: wide # => bad-scenario
  pattern:
    abstract: true
    sides:
      blue:
        pieces:
          a: {at: [0, 0], near: [1, 0]} # => bad-placement
          b: {near: [0, 0], aboard: a} # => bad-placement
          c: {aboard: a, at: [0, 0]} # => bad-placement
    objectives: {goal: {destroy: {}, survive: {}}} # => bad-event
    events:
      news:
        when: {every: 2, lost: {}} # => bad-event
        do:
          - {say: Hello, win: blue} # => bad-event
          - reinforce: {side: blue, pieces: {d: {type: scout, at: [0, 0], near: [1, 0]}}} # => bad-placement
";
    moor(&format!("{BASE}{mistakes}")).check();
}

#[test]
fn unordered_mods_that_choose_differently_are_warned() {
    let patch =
        |field: &str| format!("scenarios: {{moor:base: {{sides: {{blue: {{pieces: {{a: {{{field}: [3, 0]}}}}}}}}}}}}");
    let workshop = moor(BASE).pack("a", "depends: [moor]").file("a/a.yaml", &patch("at")).pack("b", "depends: [moor]");
    workshop.file("b/b.yaml", &(patch("near") + " # => patch-conflict")).check();
}
