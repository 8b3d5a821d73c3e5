//! Two battles that differ only in what is kept from the first side must give that side the same of everything.

use std::io::Write;
use std::process::Stdio;

use game::{ByEngine, SideQueries};
use sandtable::{Battle, Command, Game};
use serde_json::{Value, json};

use crate::packs::load;

pub const FOG: &str = "rules.fog.enabled=true";
pub const NO_FOG: &str = "rules.fog.enabled=false";
const OWN: [&str; 5] = ["A-tank", "A-car", "A-truck", "A-rider", "A-spare"];

/// The pack `secrets`. A setting that is not of its `rules` or its grass is of its scenario.
pub fn game(settings: &[&str]) -> Game {
    load("secrets", &whole(settings).iter().map(String::as_str).collect::<Vec<_>>())
}

fn whole(settings: &[&str]) -> Vec<String> {
    let stem = |setting: &str| {
        if setting.starts_with("rules.") || setting.starts_with("terrain.grass") { "" } else { "scenarios.watch." }
    };
    settings.iter().filter(|it| !it.is_empty()).map(|setting| format!("{}{setting}", stem(setting))).collect()
}

pub fn command(json: Value) -> Command {
    serde_json::from_value(json).unwrap()
}

pub fn go(piece: &str, to: [i32; 2]) -> Command {
    Command::Move { piece: piece.into(), to }
}

/// Two turns in which the first side meets no secret.
fn script() -> Vec<Command> {
    let attack = command(json!({"command": "attack", "piece": "A-tank", "target": "B-guard"}));
    let (wait, step) = (Command::Wait { piece: "A-spare".into() }, go("A-car", [3, 0]));
    vec![wait, Command::Undo, step, Command::Undo, Command::Redo, attack, Command::EndTurn, Command::EndTurn]
}

/// Commands that are not listed, each of which might be refused in telling words.
fn guesses() -> Vec<Command> {
    let targets = ["B-secret", "secret", "B-secrets", "B-lorry", "B-tank-1", "tank"].map(Value::from);
    let attacks = targets.into_iter().chain([json!([1, 2]), json!([2, 1])]);
    let attacks = attacks.map(|target| command(json!({"command": "attack", "piece": "A-tank", "target": target})));
    attacks.chain([go("secret", [0, 1]), go("A-car", [8, 0]), go("A-car", [13, 0])]).collect()
}

/// All that a program or the window can ask on the first side's behalf.
fn answers(battle: &Battle) -> Vec<String> {
    let (queries, legal) = (SideQueries::new(battle.clone(), 0), battle.legal(0).unwrap());
    let ByEngine::Ground(ground) = queries.by_engine() else { panic!("this is a ground battle") };
    let view = battle.view(Some(0)).unwrap();
    let mut answers = vec![
        format!("view: {}", json!(view)),
        format!("legal: {}", json!(legal)),
        format!("hint: {:?}", queries.hint()),
        format!("threat: {:?}", ground.threat(None)),
        format!("ready: {:?} {:?}", ground.ready_units(), queries.undo_and_redo()),
        format!("building: {:?}", ground.building_orders([0, 0])),
        format!("shelter: {:?}", (0..14).map(|x| ground.shelter([x, 0])).collect::<Vec<_>>()),
    ];
    for id in OWN.into_iter().chain(["B-guard", "B-secret"]) {
        answers.push(format!("{id}: {:?} {:?} {:?}", ground.unit(id), ground.prospects(id), ground.threat(Some(id))));
    }
    for command in legal.iter().filter(|command| **command != Command::Advance).chain(&guesses()) {
        let forecast = battle.forecast(command).map_err(|problem| (problem.message, problem.help));
        answers.push(format!("{command:?}: {forecast:?} {:?}", queries.refusal(command)));
    }
    answers
}

/// What the first side hears and is answered, through the library, in the course of the script.
fn through_the_library(settings: &[&str], seed: u64) -> Vec<String> {
    let (mut battle, mut given) = (game(settings).start("watch", Some(seed.into())).unwrap(), Vec::new());
    for command in [Command::Advance].into_iter().chain(script()) {
        let mut events = battle.apply(&command).map_err(|problem| given.push(problem.message)).unwrap_or_default();
        while !battle.awaits(0) && battle.ending().is_none() {
            events.extend(battle.apply(&Command::Advance).unwrap());
        }
        let heard = events.into_iter().filter(|event| !event.hidden_from.contains(&0));
        given.extend(heard.map(|event| json!([event.kind, event.text, event.data]).to_string()));
        if matches!(command, Command::Advance | Command::Move { .. } | Command::EndTurn) {
            given.extend(answers(&battle));
        }
    }
    given
}

/// Every reply of `play` to the script, the guesses and the forecasts of moves along the top row.
fn through_play(settings: &[&str], seed: u64) -> Vec<String> {
    let forecasts = (1..12).map(|x| go("A-car", [x, 0])).chain(guesses()).chain([Command::EndTurn]);
    let forecasts = forecasts.map(|of| json!({"command": "forecast", "of": of}));
    let requests = forecasts.chain(script().iter().map(|command| json!(command))).collect::<Vec<_>>();
    play(settings, seed, &[requests, vec![json!({"command": "view"})]].concat())
}

pub fn play(settings: &[&str], seed: u64, requests: &[Value]) -> Vec<String> {
    let (home, pack) = (tempfile::tempdir().unwrap(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/ground/secrets"));
    let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_sandtable"))
        .args(["play", "watch", "--pack", pack, "--seed", &seed.to_string()])
        .args(whole(settings).iter().flat_map(|setting| ["--set", setting]))
        .env("SANDTABLE_HOME", home.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines: Vec<String> = requests.iter().map(Value::to_string).collect();
    program.stdin.take().unwrap().write_all(lines.join("\n").as_bytes()).unwrap();
    let replies = String::from_utf8(program.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(replies.lines().count(), 1 + requests.len(), "{replies}");
    replies.lines().map(str::to_owned).collect()
}

/// Each variant is a setting and a seed.
#[track_caller]
fn assert_alike(common: &[&str], variants: &[(&str, u64)]) {
    for ask in [through_the_library, through_play] {
        let given = |&(setting, seed): &(&str, u64)| ask(&[common, &[setting]].concat(), seed);
        let first = given(&variants[0]);
        for variant in &variants[1..] {
            let other = given(variant);
            first.iter().zip(&other).for_each(|(a, b)| assert_eq!(a, b, "{common:?} with {variant:?}"));
            assert_eq!(first.len(), other.len(), "{common:?} with {variant:?}");
        }
    }
}

/// None of the settings, taken one at a time, makes any difference.
#[track_caller]
fn assert_kept(fogs: &[&str], secrets: &[&str]) {
    let variants: Vec<(&str, u64)> = [""].iter().chain(secrets).map(|&setting| (setting, 1)).collect();
    fogs.iter().for_each(|fog| assert_alike(&[fog], &variants));
}

#[test]
fn the_comparison_notices_what_is_not_secret() {
    let given = |setting| (through_the_library(&[FOG, setting], 1), through_play(&[FOG, setting], 1));
    let (without, with) = (given(""), given("sides.b.pieces.secret={type: tank, at: [0, 2]}"));
    assert!(without.0 != with.0 && without.1 != with.1);
}

#[test]
fn a_hidden_unit_leaves_no_trace_of_where_it_is_or_that_it_is_there() {
    assert_kept(
        &[FOG, NO_FOG],
        &[
            "sides.b.pieces.secret={type: ghost, at: [6, 0]}",
            "sides.b.pieces.secret={type: ghost, at: [7, 1], specials: {fence: {x: 4}}}",
            "sides.b.pieces.tank={type: ghost, at: [11, 1]}",
            "events.wave={when: {turn: 2}, do: [{reinforce: {side: b, pieces: {secret: {type: ghost, at: [5, 1]}}}}]}",
        ],
    );
}

#[test]
fn a_hidden_unit_beside_an_exit_or_an_order_changes_no_list_forecast_or_refusal() {
    for fog in [FOG, NO_FOG] {
        let given = |setting: &str| {
            let mut battle = game(&[fog, setting]).start("watch", None).unwrap();
            battle.apply(&Command::Advance).unwrap();
            answers(&battle)
        };
        for at in ["[1, 0]", "[1, 2]", "[11, 1], specials: {jammer: {}}"] {
            assert_eq!(given(""), given(&format!("sides.b.pieces.secret={{type: ghost, at: {at}}}")), "{fog}, {at}");
        }
    }
}

#[test]
fn fog_hides_units_cargo_and_stores() {
    assert_kept(
        &[FOG],
        &[
            "sides.b.pieces.secret={type: tank, at: [11, 2]}",
            "sides.b.pieces.secret={type: tank, aboard: lorry}",
            "buildings.works.stored={secret: {type: tank}}",
        ],
    );
    let carrier = "sides.b.pieces.guard.type=truck";
    assert_alike(&[FOG, carrier], &[("", 1), ("sides.b.pieces.secret={type: tank, aboard: guard}", 1)]);
}

#[test]
fn fog_hides_what_has_become_of_the_map() {
    let change = |terrain: &str, x: i32| {
        format!("events.change={{when: {{turn: 1}}, do: [{{change-terrain: {{type: {terrain}, cells: [[{x}, 0]]}}}}]}}")
    };
    let changes = [change("rock", 7), change("camp", 7), change("grass", 8), change("depot", 8), change("rock", 13)];
    let others = ["terrain.far={type: rock, at: [13, 2]}", "sides.b.specials.fence={x: 7}", "specials.quake={}"];
    assert_kept(&[FOG], &changes.iter().map(String::as_str).chain(others).collect::<Vec<_>>());
}

#[test]
fn mines_are_secret_whoever_has_them_and_wherever_they_are_kept() {
    let secrets = [
        "sides.b.specials.secret-mines={x: 5}",
        "sides.b.specials.secret-mines={x: 5, kept-in: params}",
        "sides.b.specials.mines={x: 5, kept-in: list}",
        "sides.b.specials.alarm={}",
        "specials.mines={x: 5}",
        "specials.mines={x: 5, kept-in: number}",
        "specials.mines={x: 5, kept-in: variable}",
        "specials.counted-mines={x: 5, kept-in: list}",
        "specials.secret-mines={x: 5, kept-in: params}",
        "terrain.grass.specials.mines={x: 5}",
    ];
    assert_kept(&[FOG, NO_FOG], &secrets);
}

#[test]
fn the_dice_and_what_a_unit_in_sight_has_rolled_are_secret() {
    for special in ["mines={kept-in: number}", "secret-mines={kept-in: list}", "counted-mines={}"] {
        for fog in [FOG, NO_FOG] {
            assert_alike(&[fog, &format!("sides.b.pieces.guard.specials.{special}")], &[("", 1), ("", 2), ("", 3)]);
        }
    }
}

#[test]
fn coming_events_variables_and_the_enemys_objectives_are_secret() {
    let secrets = [
        "events.trap={when: {enters: {side: a, at: [5, 0]}}, do: [{lose: a}]}",
        "objectives.escape={side: b, survive: {turns: 3}, optional: true}",
        "objectives.hold={side: b, hold: {at: [12, 2]}, optional: true}",
        "objectives.guard={side: b, survive: {pieces: [lorry]}, by-turn: 1, optional: true}",
    ];
    assert_kept(&[FOG, NO_FOG], &secrets);
}

#[test]
fn the_enemys_answer_to_a_question_is_secret() {
    let plot =
        |answers| format!("events.plot={{when: {{turn: 2}}, do: [{{side: b, ask: Where, answers: {answers}}}]}}");
    assert_alike(&[NO_FOG], &[(&plot("{north: {}, south: {}}"), 1), (&plot("{south: {}, north: {}}"), 1)]);
}

#[test]
fn ids_and_names_do_not_count_what_the_enemy_has_built() {
    let factory = |unseen| format!("sides.b.specials.factory={{unseen: {unseen}}}");
    assert_alike(&[FOG], &[(&factory(0), 1), (&factory(7), 1)]);
}

#[test]
fn no_computer_player_acts_on_a_secret() {
    let secrets = [
        "sides.b.pieces.secret={type: ghost, at: [11, 1]}",
        "sides.b.specials.secret-trench={depth: 60}",
        "events.trap={when: {lost: {pieces: [guard]}}, do: [{lose: a}]}",
        "objectives.guard={side: b, survive: {pieces: [guard]}}",
    ];
    for player in ["classic", "tactical", "sequence", "simulation"] {
        for fog in [FOG, NO_FOG] {
            let hint = |secret| {
                let mut battle =
                    game(&[fog, &format!("sides.a.player={player}"), secret]).start("watch", None).unwrap();
                battle.apply(&Command::Advance).unwrap();
                battle.hint().unwrap()
            };
            let plain = hint("");
            secrets.into_iter().for_each(|secret| assert_eq!(plain, hint(secret), "{player}, {fog}, {secret}"));
        }
    }
}

#[test]
fn a_sealed_bid_is_secret() {
    for fog in [FOG, NO_FOG] {
        let given = |packages: &[Option<usize>]| {
            let mut battle = game(&[fog, "rules.opening.compensated=true"]).start("watch", None).unwrap();
            let bids = packages.iter().map(|&package| Command::Bid { package });
            let commands = [Command::Advance].into_iter().chain(bids).chain([Command::EndTurn]);
            let mut heard: Vec<_> = commands.flat_map(|command| battle.apply(&command).unwrap()).collect();
            heard.retain(|event| !event.hidden_from.contains(&1));
            let asked = (battle.view(Some(1)).unwrap(), battle.legal(1).unwrap());
            battle.apply(&Command::Bid { package: Some(0) }).unwrap();
            (heard, asked, battle.forecast(&Command::EndTurn).unwrap())
        };
        assert_eq!(given(&[Some(0)]), given(&[None, None]));
    }
}
