//! The fleet engine's quick player. `benches/captain` measures how strong it is.

use std::collections::BTreeSet;

use sandtable::{Battle, Command, Game, Loader, Save, Selection};

use crate::workshop::Workshop;

/// A game with the scenario `trial`.
fn trial(scenario: &str) -> Game {
    Workshop::with(&format!("scenarios:\n  trial:\n{scenario}")).game()
}

fn start(game: &Game, seed: u64) -> Battle {
    game.start("trial", Some(seed.into())).unwrap()
}

fn wins(game: &Game, seeds: u64) -> usize {
    (0..seeds).filter(|&seed| start(game, seed).fight().unwrap().winners() == [0]).count()
}

/// What is told of the first turn.
fn first_turn(mut battle: Battle) -> Vec<sandtable::Event> {
    let mut events = Vec::new();
    while battle.turn() == 1 && battle.ending().is_none() {
        events.extend(battle.apply(&Command::Advance).unwrap());
    }
    events
}

#[test]
fn it_beats_the_helm_with_the_same_ships_though_it_has_never_met_them() {
    let mut selection = Selection::of([concat!(env!("CARGO_MANIFEST_DIR"), "/tests/players/strangers")]);
    let sides = "{a: {fleet: medley, player: captain}, b: {fleet: medley}}";
    selection.settings = vec![format!("scenarios.proving-ground.sides={{$replace: {sides}}}")];
    let game = Loader::default().load(&selection).into_game().unwrap();
    let is_won =
        |&seed: &u64| game.start("proving-ground", Some(seed.into())).unwrap().fight().unwrap().winners() == [0];
    // An equal would win so many once in 50 tries.
    assert!((0..12).filter(is_won).count() >= 10);
}

#[test]
fn it_finishes_a_damaged_enemy_only_if_its_sensors_tell_it_which() {
    // The frigate's sensors tell only that both are damaged.
    let targets = |sensing: &str| {
        let target = |[north, south]: [f64; 2]| {
            let game = trial(&format!(
                "    rules: {{sensing: {{mode: {sensing}}}}}
    sides:
      blue: {{player: captain, pieces: {{one: {{type: vraygon-frigate, at: [0, 0]}}}}}}
      red:
        specials: {{idle: {{}}}}
        pieces:
          north: {{type: earth-frigate, at: [4, -2], damage: {north}}}
          south: {{type: earth-frigate, at: [2, 2], damage: {south}}}"
            ));
            let shot = first_turn(start(&game, 1)).into_iter().find(|event| event.kind == "shot").unwrap();
            if shot.text.contains("north") { "north" } else { "south" }
        };
        [[0.8, 0.1], [0.1, 0.8]].map(target)
    };
    assert_eq!(targets("open"), ["north", "south"]);
    assert_eq!(BTreeSet::from(targets("finite")).len(), 1);
}

#[test]
fn an_enemy_that_it_cannot_see_changes_none_of_its_moves() {
    // The battleship could reach the frigate, whose sensors see 6 hexes.
    let moves = |lurker: &str| {
        let game = trial(&format!(
            "    rules: {{sensing: {{mode: finite, radius-by-rating: {{1: 6}}}}}}
    sides:
      blue: {{player: captain, pieces: {{one: {{type: earth-frigate, at: [0, 0], facing: 3}}}}}}
      red:
        specials: {{idle: {{}}}}
        pieces: {{bait: {{type: earth-frigate, at: [5, 0]}}, lurker: {{type: earth-battleship, at: {lurker}}}}}"
        ));
        let moves = first_turn(start(&game, 1)).into_iter().filter(|event| event.kind == "move");
        moves.map(|event| event.text).collect::<Vec<_>>()
    };
    assert!(!moves("[9, -17]").is_empty());
    assert_eq!(moves("[9, -17]"), moves("[-9, 17]"));
}

#[test]
fn it_seeks_out_and_destroys_an_enemy_that_never_comes() {
    // The enemy has more points, so only its destruction wins.
    let hideouts = [
        ("", "[20, 0]"),
        ("    terrain: {world: {type: planet, at: [18, 0]}, moon: {type: moon, at: [19, 1]}}\n", "[20, 0]"),
        ("    rules: {sensing: {mode: finite}, battle: {max-turns: 50}}\n", "[40, -18]"),
    ];
    for (setting, at) in hideouts {
        let game = trial(&format!(
            "{setting}    sides:
      blue: {{player: captain, pieces: {{hunter: {{type: earth-light-cruiser}}, hound: {{type: earth-frigate}}}}}}
      red: {{specials: {{idle: {{}}}}, pieces: {{hermit: {{type: earth-heavy-cruiser, damage: 0.6, at: {at}}}}}}}"
        ));
        assert_eq!(wins(&game, 3), 3, "{setting}");
    }
}

#[test]
fn it_keeps_alive_a_ship_that_an_objective_needs() {
    // The envoy starts in front of its guard, and the raiders lie between it and the beacon.
    for goal in ["survive: {pieces: [envoy]}", "escort: {pieces: [envoy], at: [20, 0], within: 2}"] {
        let game = trial(&format!(
            "    objectives: {{keep: {{{goal}}}}}
    sides:
      blue:
        player: captain
        pieces: {{envoy: {{type: earth-frigate, at: [-9, 0]}}, guard: {{type: earth-light-cruiser, count: 2}}}}
      red: {{pieces: {{raider: {{type: earth-destroyer, count: 4}}}}}}"
        ));
        assert!(wins(&game, 8) >= 7, "{goal}");
    }
}

#[test]
fn a_ship_that_must_survive_runs_from_a_fight_that_it_would_otherwise_join() {
    let range = |objectives: &str| {
        let game = trial(&format!(
            "    objectives: {objectives}
    rules: {{battle: {{max-turns: 6}}}}
    sides:
      blue:
        player: captain
        pieces: {{envoy: {{type: earth-frigate, at: [-9, 0]}}, guard: {{type: earth-frigate, at: [-9, 2]}}}}
      red: {{specials: {{idle: {{}}}}, pieces: {{fort: {{type: vraygon-battleship, at: [0, 0]}}}}}}"
        ));
        let at = start(&game, 1).fight().unwrap().facts()["pieces"]["A-envoy"]["at"].clone();
        let [q, r]: [i32; 2] = serde_json::from_value(at).unwrap();
        (q.abs() + r.abs() + (q + r).abs()) / 2
    };
    // The battleship's blasters reach 16 hexes, and the frigate's laser 15.
    assert!(range("{keep: {survive: {pieces: [envoy]}}}") > 16);
    assert!(range("{}") <= 15);
}

#[test]
fn a_seed_fixes_a_battle_of_eight_captains_in_teams_and_a_save_plays_on_alike() {
    let side = |place: usize| {
        let team = ["many", "many", "few", "many", "many", "few", "many", "many"][place];
        format!("      side-{place}: {{fleet: earth-4, player: captain, team: {team}}}\n")
    };
    let game = trial(&format!("    sides:\n{}", (0..8).map(side).collect::<String>()));
    let (mut battle, whole) = (start(&game, 2), start(&game, 2).fight().unwrap());
    assert_eq!(whole.winners(), [0, 1, 3, 4, 6, 7]);
    while battle.turn() < 3 {
        battle.apply_in_place(&Command::Advance).unwrap();
    }
    assert_eq!(Save::of(&battle, &[]).unwrap().open().unwrap().fight().unwrap().hash(), whole.hash());
}
