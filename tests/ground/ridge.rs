//! Lines, turns by initiative and held sides, through saves, recordings and what a side knows.

use game::{ByEngine, SideQueries};
use sandtable::{Battle, Command, Recorder, Save};
use serde_json::json;

use crate::packs::load;
use crate::secrets::{command, go};

fn opened(settings: &[&str]) -> Battle {
    let mut battle = load("ridge", settings).start("skirmish", None).unwrap();
    battle.apply(&Command::Advance).unwrap();
    battle
}

#[test]
fn a_battle_by_initiative_goes_on_the_same_from_a_save_at_every_step() {
    let mut battle = opened(&[]);
    let end = battle.clone().fight().unwrap();
    assert!(end.facts()["pieces"].as_object().unwrap().values().any(|unit| unit["alive"] == false));
    while battle.ending().is_none() {
        battle = Save::of(&battle, &[]).unwrap().open_on(battle.game()).unwrap();
        battle.apply(&Command::Advance).unwrap();
    }
    assert_eq!(battle.hash(), end.hash());
}

#[test]
fn who_holds_a_side_lasts_through_saves_and_recordings() {
    // The handicap adds 1 to a move of 4 while the computer plays the side.
    let movement = |battle: &Battle| battle.facts()["pieces"]["A-one"]["move"].clone();
    let mut battle = load("ridge", &[]).start("skirmish", None).unwrap();
    assert_eq!(movement(&battle), 5);
    battle.set_held(&[0]);
    assert_eq!(movement(&Save::of(&battle, &[0]).unwrap().open().unwrap()), 4);
    for mut recorder in [Recorder::from_opening(battle.clone()).unwrap(), Recorder::resume(battle).unwrap()] {
        for _ in 0..3 {
            recorder.apply(&Command::Advance).unwrap();
        }
        let recording = recorder.finish();
        recording.verify().unwrap();
        assert_eq!(movement(&recording.battle_at(2).unwrap()), 4);
    }
}

#[test]
fn the_order_of_turns_has_only_the_units_that_a_side_knows() {
    let order = |side| json!(opened(&[]).view(side).unwrap().turn_order);
    assert_eq!(order(None)["waiting"], json!(["B-one", "A-two", "B-two"]));
    assert_eq!(order(Some(0)), json!({"now": "A-one", "waiting": ["A-two"], "next-round": ["A-one", "A-two"]}));
    assert_eq!(order(Some(1))["now"], json!(null));
}

#[test]
fn what_lies_behind_a_wall_changes_no_answer() {
    let answers = |terrain: &str| {
        let battle = opened(&[&format!("scenarios.skirmish.terrain.secret={{type: {terrain}, at: [5, 1]}}")]);
        let queries = SideQueries::new(battle.clone(), 0);
        let ByEngine::Ground(ground) = queries.by_engine() else { panic!("this is a ground battle") };
        let forecast = battle.forecast(&go("A-one", [3, 0])).unwrap();
        format!("{:?} {:?} {forecast:?} {:?}", battle.view(Some(0)), ground.prospects("A-one"), queries.hint())
    };
    assert_eq!(answers("grass"), answers("wall"));
}

#[test]
fn a_threat_stops_at_a_wall() {
    let battle = opened(&["scenarios.skirmish.rules.fog.enabled=false", "units.slow.move=0"]);
    let queries = SideQueries::new(battle, 0);
    let ByEngine::Ground(ground) = queries.by_engine() else { panic!("this is a ground battle") };
    let fire = ground.threat(Some("B-two")).fire;
    assert_eq!([[5, 2], [3, 2], [3, 3]].map(|cell| fire.contains(&cell)), [true, false, true]);
}

#[test]
fn a_change_of_order_counts_from_the_next_round() {
    let mut battle = opened(&["scenarios.skirmish.rules.activation.order=sides"]);
    battle.edit(&load("ridge", &[])).unwrap();
    for is_by_initiative in [false, true] {
        battle.apply(&Command::EndTurn).unwrap();
        assert_eq!(battle.view(None).unwrap().turn_order.is_some(), is_by_initiative);
    }
}

#[test]
fn a_query_cannot_change_its_state_by_asking() {
    let asker = "scenarios.skirmish.sides.blue.pieces.one.specials={asker: {cheats: true}, teller: {}}";
    let mut battle = opened(&[asker, "scenarios.skirmish.sides.red.pieces.two.at=[1, 0]"]);
    let attack = command(json!({"command": "attack", "piece": "A-one", "target": "B-two"}));
    assert!(battle.apply(&attack).unwrap_err().message.contains("change a table of its state"));
}

#[test]
fn a_broken_show_hook_fails_a_test_and_stops_packing() {
    let home = tempfile::tempdir().unwrap();
    let write = |file: &str, text: &str| std::fs::write(home.path().join("broken").join(file), text).unwrap();
    std::fs::create_dir_all(home.path().join("broken/tests")).unwrap();
    write("pack.yaml", "{id: broken, version: 1.0.0, format: 1, engine: ground}");
    write("show.lua", "return { show = function(_, battle) battle:units()[1]:gauge('undeclared', 1, 2) end }");
    let side = |x| json!({"pieces": {"one": {"type": "man", "at": [x, 0]}}});
    let game = json!({
        "chassis": {"foot": {"default-cost": 1}}, "terrain": {"grass": {"symbol": "."}},
        "units": {"man": {"chassis": "foot"}}, "specials": {"shown": {"script": "show.lua"}},
        "scenarios": {"field": {"rows": "...", "specials": {"shown": {}}, "sides": {"a": side(0), "b": side(2)}}},
    });
    write("game.yaml", &game.to_string());
    let assert_fails = |verb: &str| {
        let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_sandtable"));
        program.args([verb, "broken"]).current_dir(home.path()).env("SANDTABLE_HOME", home.path().join("home"));
        let output = program.output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(!output.status.success() && said.contains("undeclared"), "{said}");
    };
    assert_fails("pack");
    write("tests/test.yaml", "tests: {starts: {scenario: field, steps: [{expect: {turn: 1}}]}}");
    assert_fails("test");
}
