//! Nothing decides a battle but its scenario and its seed: not the compass, the order of a list,
//! the side that a fleet is on, or who is watching.

use sandtable::Event;
use serde_json::{Value, json};

use crate::scenarios::{game_of, game_with, hex, skirmish, start, story};

const SKIRMISHES: usize = 12;

fn skirmishes() -> impl Iterator<Item = Value> {
    (0..SKIRMISHES as u64).map(skirmish)
}

fn words(story: &[Event]) -> Vec<&str> {
    story.iter().filter(|event| event.kind != "title").map(|event| event.text.as_str()).collect()
}

#[test]
fn the_same_seed_gives_the_same_battle_in_any_order_and_on_any_thread() {
    let game = game_of(skirmishes());
    let fight = |scenario| start(&game, scenario, 7).fight().unwrap().hash();
    let forwards: Vec<_> = (0..SKIRMISHES).map(fight).collect();
    let backwards = || (0..SKIRMISHES).rev().for_each(|scenario| assert_eq!(fight(scenario), forwards[scenario]));
    backwards();
    std::thread::scope(|scope| [scope.spawn(backwards), scope.spawn(backwards)].map(|thread| thread.join().unwrap()));
    assert_eq!(start(&game_of(skirmishes()), 0, 7).fight().unwrap().hash(), forwards[0]);
    assert_ne!(start(&game, 0, 8).fight().unwrap().hash(), forwards[0]);
}

#[test]
fn narrating_a_battle_does_not_change_it() {
    let game = game_of(skirmishes());
    let stock = game.scenarios().into_iter().filter(|scenario| scenario.starts_with("distant-sectors:"));
    let battles = (0..SKIRMISHES).map(|scenario| start(&game, scenario, 3));
    for battle in battles.chain(stock.map(|scenario| game.start(&scenario, None).unwrap())) {
        assert_eq!(battle.clone().fight().unwrap().hash(), story(battle).0.hash());
    }
}

fn reversed(map: &Value) -> Value {
    map.as_object().unwrap().iter().rev().map(|(key, value)| (key.clone(), value.clone())).collect()
}

#[test]
fn the_order_of_a_fleet_list_changes_nothing() {
    let ships =
        json!({"earth-frigate": 2, "earth-destroyer": 2, "earth-heavy-cruiser": 1, "earth-missile-destroyer": 1});
    let against = |fleet| json!({"sides": {"west": {"fleet": fleet}, "east": {"fleet": "vraygon-32"}}});
    let game = game_with(&json!({
        "fleets": {
            "written": {"faction": "earth", "ships": ships},
            "reversed": {"faction": "earth", "ships": reversed(&ships)},
        },
        "scenarios": {"trial-0": against("written"), "trial-1": against("reversed")},
    }));
    for seed in 0..3 {
        assert_eq!(words(&story(start(&game, 0, seed)).1), words(&story(start(&game, 1, seed)).1));
    }
}

#[test]
fn the_order_of_placed_ships_and_terrain_changes_nothing() {
    let reordered = game_of(skirmishes().map(|mut scenario| {
        for list in ["/terrain", "/sides/west/pieces", "/sides/east/pieces"] {
            *scenario.pointer_mut(list).unwrap() = reversed(scenario.pointer(list).unwrap());
        }
        scenario
    }));
    let game = game_of(skirmishes());
    for scenario in 0..SKIRMISHES {
        let [written, reordered] = [&game, &reordered].map(|game| start(game, scenario, 5).fight().unwrap());
        assert_eq!(written.hash(), reordered.hash(), "skirmish {scenario}");
    }
}

/// Turns every `at` and `facing` half way round the centre of the map.
fn rotate(json: &mut Value) {
    for (key, value) in json.as_object_mut().into_iter().flatten() {
        match key.as_str() {
            "at" => *value = json!(hex(value).map(|coordinate| -coordinate)),
            "facing" => *value = json!((value.as_i64().unwrap() + 3) % 6),
            _ => rotate(value),
        }
    }
}

#[test]
fn a_rotated_scenario_gives_the_rotated_battle() {
    let game = game_of(skirmishes());
    let rotated = game_of(skirmishes().map(|mut scenario| {
        rotate(&mut scenario);
        scenario
    }));
    for (scenario, seed) in (0..SKIRMISHES).flat_map(|scenario| [(scenario, 1), (scenario, 2)]) {
        let [mut ours, theirs] = [&game, &rotated].map(|game| start(game, scenario, seed).fight().unwrap().facts());
        rotate(&mut ours["pieces"]);
        // A special may remember a hex under any name.
        let ships = |facts: &Value| {
            let mut ships = facts["pieces"].clone();
            ships.as_object_mut().unwrap().values_mut().for_each(|ship| ship["specials"] = Value::Null);
            (ships, facts["turn"].clone(), facts["winner"].clone())
        };
        assert_eq!(ships(&ours), ships(&theirs), "skirmish {scenario}, seed {seed}");
    }
}

#[test]
fn a_mirror_match_is_even() {
    let fleets = ["earth-4", "vraygon-4", "earth-18"];
    let game = game_of(fleets.map(|fleet| json!({"sides": {"west": {"fleet": fleet}, "east": {"fleet": fleet}}})));
    for (scenario, fleet) in fleets.iter().enumerate() {
        let winner = |seed| start(&game, scenario, seed).fight().unwrap().ending().unwrap().winner;
        let winners: Vec<usize> = (0..300).filter_map(winner).collect();
        let (decided, east) = (winners.len() as f64, winners.iter().sum::<usize>() as f64);
        assert!(decided > 150.0, "only {decided} battles of {fleet} were decided");
        let standard_error = decided.sqrt() / 2.0;
        assert!((east - decided / 2.0).abs() <= 3.0 * standard_error, "east wins {east} of {decided} with {fleet}");
    }
}

#[test]
fn a_new_price_changes_nothing_but_the_score() {
    let scenario = json!({"trial-0": {"sides": {"west": {"fleet": "earth-32"}, "east": {"fleet": "vraygon-32"}}}});
    let prices = json!({"distant-sectors:frigate": {"points": 40}, "distant-sectors:heavy-cruiser": {"points": 1}});
    let games = [json!({"scenarios": scenario}), json!({"scenarios": scenario, "hulls": prices})];
    let [stock, repriced] = games.map(|content| {
        let (_, mut story) = story(start(&game_with(&content), 0, 1));
        story.retain(|event| event.kind != "side" && event.kind != "result");
        story
    });
    assert_eq!(words(&stock), words(&repriced));
}
