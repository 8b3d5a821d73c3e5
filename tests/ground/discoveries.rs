//! What a side does know is forecast exactly and remembered, and what it finds out is paid for.

use sandtable::{Battle, Command, Save};
use serde_json::{Value, json};

use crate::secrets::{FOG, NO_FOG, command, game, go, play};

fn opened(settings: &[&str]) -> Battle {
    let mut battle = game(settings).start("watch", None).unwrap();
    battle.apply(&Command::Advance).unwrap();
    battle
}

fn may_undo(battle: &Battle) -> bool {
    battle.legal(0).unwrap().contains(&Command::Undo)
}

fn attack() -> Command {
    command(json!({"command": "attack", "piece": "A-tank", "target": "B-guard"}))
}

#[test]
fn mines_that_a_side_knows_of_are_forecast() {
    for known in [
        "sides.a.specials.secret-mines={x: 3}",
        "sides.a.specials.mines={x: 3, kept-in: variable}",
        "sides.b.specials.shown-mines={x: 3}",
        "sides.b.specials.declared-mines={x: 3, kept-in: list}",
        "sides.b.pieces.guard.specials.mines={x: 3, kept-in: params}",
        "specials.shown-mines={x: 3}",
    ] {
        for fog in [FOG, NO_FOG] {
            let forecast = opened(&[fog, known]).forecast(&go("A-car", [3, 0])).unwrap();
            assert_eq!(json!(forecast.outcomes[0].losses), json!({"A-car": 3}), "{fog}, {known}");
        }
    }
}

#[test]
fn what_a_special_remembers_counts_in_the_forecast_of_a_fight_unless_it_is_secret() {
    let defence = |setting: &str| opened(&[FOG, setting]).forecast(&attack()).unwrap().figures["defence"].clone();
    // A tank's own defence is 20.
    assert_eq!(defence("sides.b.pieces.guard.specials.trench={depth: 15}"), 35);
    assert_eq!(defence("specials.trench={depth: 15}"), 35);
    assert_eq!(defence("sides.b.pieces.guard.specials.secret-trench={depth: 15}"), 20);
    assert_eq!(defence("sides.b.specials.trench={depth: 15}"), 20);
}

#[test]
fn a_side_is_told_that_a_command_meets_its_own_objective() {
    let battle = opened(&[NO_FOG, "objectives.go={reach: {at: [5, 0]}}"]);
    assert_eq!(battle.forecast(&go("A-car", [5, 0])).unwrap().outcomes[0].ending.unwrap().winner, Some(0));
}

#[test]
fn a_hidden_quarry_is_not_taken_for_a_dead_one() {
    let (ghost, hunt) =
        ("sides.b.pieces.secret={type: ghost, at: [11, 1]}", "objectives.hunt={destroy: {type: ghost}}");
    assert_eq!(opened(&[NO_FOG, ghost, hunt]).forecast(&go("A-car", [5, 0])).unwrap().outcomes[0].ending, None);
}

#[test]
fn a_move_that_meets_a_secret_cannot_be_undone_and_one_that_stops_short_of_it_can() {
    for secret in [
        "sides.b.specials.secret-mines={x: 5}",
        "specials.mines={x: 5, kept-in: number}",
        "sides.b.pieces.secret={type: ghost, at: [5, 0]}",
        "sides.b.pieces.secret={type: ghost, at: [11, 1], specials: {fence: {x: 5}}}",
        "events.trap={when: {enters: {side: a, at: [5, 0]}}, do: [{change-terrain: {type: rock, cells: [[9, 2]]}}]}",
    ] {
        for (x, is_undone) in [(3, true), (5, false)] {
            let mut battle = opened(&[NO_FOG, secret]);
            battle.apply(&go("A-car", [x, 0])).unwrap();
            assert_eq!((may_undo(&battle), battle.apply(&Command::Undo).is_ok()), (is_undone, is_undone), "{secret}");
        }
    }
}

#[test]
fn undo_takes_back_a_roll_that_the_side_knew_nothing_of() {
    let before = opened(&[NO_FOG, "sides.b.specials.alarm={}"]);
    let mut battle = before.clone();
    for command in [go("A-car", [5, 0]), Command::Undo] {
        battle.apply(&command).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let position = |battle: &Battle| {
        let path = folder.path().join(format!("{}.json", battle.legal(0).unwrap().len()));
        Save::of(battle, &[0]).unwrap().write(&path).unwrap();
        serde_json::from_slice::<Value>(&std::fs::read(path).unwrap()).unwrap()["state"]["position"].take()
    };
    assert_eq!(position(&battle), position(&before));
}

#[test]
fn to_look_at_cells_that_were_out_of_sight_cannot_be_undone_even_if_they_are_empty() {
    let mut battle = opened(&[FOG, "sides.a.pieces.car.at=[7, 0]"]);
    battle.apply(&go("A-car", [8, 1])).unwrap();
    assert!(!may_undo(&battle));
}

#[test]
fn a_command_that_a_hidden_unit_foils_costs_the_turn_of_whoever_was_given_it() {
    let cases = [
        ("[1, 2]", "A-rider", json!({"command": "unload", "piece": "A-rider", "to": [1, 2]})),
        ("[1, 0]", "A-spare", json!({"command": "deploy", "piece": "A-spare", "to": [1, 0]})),
        ("[1, 2]", "A-tank", json!({"command": "orders", "piece": "A-tank", "orders": {"survey": true}})),
        ("[11, 1], specials: {jammer: {}}", "A-tank", json!(attack())),
        ("[1, 0]", "orders-at", json!({"command": "orders-at", "at": [0, 0], "orders": {"survey": true}})),
    ];
    for (at, loser, tried) in cases {
        for fog in [FOG, NO_FOG] {
            let mut battle = opened(&[fog, &format!("sides.b.pieces.secret={{type: ghost, at: {at}}}")]);
            let (tried, places) = (command(tried.clone()), |battle: &Battle| {
                let pieces = battle.view(None).unwrap().pieces;
                pieces.into_iter().map(|piece| (piece.id, piece.at, piece.gauges[0].value)).collect::<Vec<_>>()
            });
            let before = places(&battle);
            assert!(battle.legal(0).unwrap().contains(&tried));
            let events = battle.apply(&tried).unwrap();
            assert_eq!(
                events.iter().map(|it| (&*it.kind, &*it.hidden_from)).collect::<Vec<_>>(),
                [("foiled", &[1][..])]
            );
            assert_eq!(places(&battle), before);
            assert!(!may_undo(&battle) && battle.apply(&tried).is_err(), "{tried:?}");
            let mut battle = Save::of(&battle, &[0]).unwrap().open().unwrap();
            assert!(!json!(battle.legal(0).unwrap()).to_string().contains(loser), "{tried:?}");
            [Command::EndTurn, Command::EndTurn].iter().for_each(|end| drop(battle.apply(end).unwrap()));
            assert!(battle.legal(0).unwrap().contains(&tried));
        }
    }
}

#[test]
fn a_step_into_a_hidden_unit_is_paid_for() {
    let mut battle = opened(&[NO_FOG, "rules.activation.moves=0", "sides.b.pieces.secret={type: ghost, at: [3, 0]}"]);
    battle.apply(&go("A-car", [3, 0])).unwrap();
    let car = &battle.facts()["pieces"]["A-car"];
    assert_eq!((&car["at"], &car["movement-left"]), (&json!([2, 0]), &json!(8)));
}

/// The terrain of `[7, 0]` and `[8, 0]`, and the columns of the buildings, as the first side has them.
fn middle(battle: &Battle) -> Value {
    let view = battle.view(Some(0)).unwrap();
    let terrain = |at| view.board.terrain.iter().find(|area| area.cells.contains(&at)).map(|area| &area.name);
    json!([terrain([7, 0]), terrain([8, 0]), view.buildings.iter().map(|it| it.at[0]).collect::<Vec<_>>()])
}

#[test]
fn a_side_remembers_terrain_through_saves_and_live_edits_until_it_looks_again() {
    let change = "events.change={when: {turn: 1}, do: [{change-terrain: {type: rock, cells: [[7, 0], [8, 0]]}}]}";
    let mut battle = Save::of(&opened(&[FOG, change]), &[0]).unwrap().open().unwrap();
    assert_eq!(middle(&battle), json!(["Grass", "Camp", [0, 8]]));
    battle.edit(&game(&[FOG, change, "rules.battle.max-turns=9"])).unwrap();
    assert_eq!(middle(&battle), json!(["Grass", "Camp", [0, 8]]));
    // The car sees one cell ahead, and so stops before the first rock without seeing the second.
    battle.apply(&go("A-car", [7, 0])).unwrap();
    assert_eq!(battle.facts()["pieces"]["A-car"]["at"], json!([6, 0]));
    assert_eq!(middle(&battle), json!(["Rock", "Camp", [0, 8]]));
}

#[test]
fn scripts_and_its_own_side_may_name_a_new_unit_by_counting_but_its_enemy_may_not() {
    let settings = [FOG, "sides.b.specials.factory={unseen: 2}"];
    let mut battle = opened(&settings);
    [Command::EndTurn, Command::EndTurn].iter().for_each(|end| drop(battle.apply(end).unwrap()));
    // Each side began with tanks: the second with one, to which it added two unseen; the first with four.
    let (values, _) = battle.evaluate("battle:unit('B-tank-4').at.x, #battle:pieces('tank')", None).unwrap();
    assert_eq!(values, ["5", "5"]);
    let attack = command(json!({"command": "attack", "piece": "A-tank", "target": "B-tank-4"}));
    assert_eq!(battle.apply(&attack).unwrap_err().message, "no unit `B-tank-4` is known");
    let replies = play(&settings, 1, &[json!(Command::EndTurn), json!(go("A-tank-5", [0, 1]))]);
    assert!(replies[2].starts_with(r#"{"ok":true"#), "{}", replies[2]);
}

#[test]
fn only_the_first_of_an_events_waves_has_ids_that_count() {
    let waves = "events.waves={when: {turn: 1, every: 1}, do: [{reinforce: {side: b, pieces: {wave: {type: tank}}}}]}";
    let mut battle = opened(&[FOG, waves]);
    (0..4).for_each(|_| drop(battle.apply(&Command::EndTurn).unwrap()));
    let ids: Vec<String> = battle.view(None).unwrap().pieces.into_iter().map(|piece| piece.id).collect();
    let waves: Vec<&str> = ids.iter().filter_map(|id| id.strip_prefix("B-wave")).collect();
    assert_eq!(waves.iter().map(|number| number.len()).collect::<Vec<_>>(), [0, 5, 5], "{ids:?}");
    assert_eq!(
        battle.evaluate("#battle:pieces('wave'), battle:unit('B-wave-2').alive", None).unwrap().0,
        ["3", "true"]
    );
}
