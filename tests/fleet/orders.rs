//! No orders, sound or not, can break a battle.

use sandtable::{Battle, Command};
use serde_json::{Value, json};

use crate::scenarios::{Chance, HEIGHT, WIDTH, advance, distance, game_of, hex, orders, skirmish, start, story};

#[test]
fn a_refused_command_changes_nothing() {
    let mut battle = start(&game_of([skirmish(0)]), 0, 1);
    advance(&mut battle);
    battle.apply(&orders("A-ship-0", json!({"plan": [{"turn": 1, "forward": 1}]}))).unwrap();
    let untouched = battle.clone();
    for refused in [
        json!({"reserve": 1, "plan": [{"forward": -1}]}),
        json!({"plan": [{"forward": 3}], "reserve": 2}),
        json!({"plan": [{}, {}, {}, {}]}),
        json!({"plan": [{"turn": 0.5}]}),
        json!({"target": "A-ship-1"}),
        json!({"target": "nobody"}),
        json!({"surrender": true}),
        json!("advance"),
    ] {
        assert!(battle.apply(&orders("A-ship-0", refused.clone())).is_err(), "{refused}");
    }
    assert!(battle.apply(&orders("A-ship-9", json!({}))).is_err());
    let ((mut ended, ours), (_, theirs)) = (story(battle), story(untouched));
    assert_eq!(json!(ours), json!(theirs));

    let facts = ended.facts();
    assert!(ended.apply(&Command::Advance).is_err());
    assert!(ended.apply(&orders("A-ship-0", json!({}))).is_err());
    assert_eq!(ended.facts(), facts);
}

/// Leaves about a third of the ships to the helm.
fn give_random_orders(battle: &mut Battle, chance: &mut Chance) {
    let facts = battle.facts();
    let ships = facts["pieces"].as_object().unwrap();
    for (id, ship) in ships {
        let known = ships.iter().filter(|(_, other)| other["side"] != ship["side"] && other["known"] == true);
        let targets: Vec<&str> = known.map(|(id, _)| id.as_str()).chain(["auto"]).collect();
        let plan = [(); 3].map(|()| match chance.between(0, 2) {
            0 => json!({}),
            _ => json!({"turn": chance.between(-4, 4), "forward": chance.between(0, 12)}),
        });
        let given =
            json!({"plan": plan, "target": chance.pick(&targets), "reserve": chance.pick(&[0.0, 0.0, 0.35, 1.0])});
        if chance.between(0, 2) > 0 {
            battle.apply(&orders(id, given)).unwrap();
        }
    }
}

fn check_step(scenario: &Value, before: &Value, after: &Value) {
    let ships = after["pieces"].as_object().unwrap();
    for (id, ship) in ships {
        let (at, was) = (hex(&ship["at"]), &before["pieces"][id]);
        let figure = |ship: &Value, key: &str| ship[key].as_f64().unwrap();
        assert!((2 * at[0] + at[1]).abs() <= WIDTH && 2 * at[1].abs() <= HEIGHT, "{id} is off the map");
        for feature in scenario["terrain"].as_object().unwrap().values() {
            let clearance = match feature["type"].as_str().unwrap() {
                "planet" => 2,
                "moon" | "asteroid" => 1,
                _ => 0,
            };
            assert!(distance(at, hex(&feature["at"])) >= clearance, "{id} is inside {feature}");
        }
        assert!((0.0..=figure(ship, "power")).contains(&figure(ship, "reserve")), "the reserve of {id}: {ship}");
        assert!(figure(ship, "power") <= figure(ship, "full-power"), "the pool of {id}: {ship}");
        for lasting in ["structure", "magazine", "cores"] {
            assert!((0.0..=figure(was, lasting)).contains(&figure(ship, lasting)), "the {lasting} of {id}: {ship}");
        }
        assert_eq!(ship["alive"], figure(ship, "structure") > 0.0, "{id}: {ship}");
        let turned = (figure(ship, "facing") - figure(was, "facing")).abs();
        assert!(turned.min(6.0 - turned) <= figure(ship, "turn-rate"), "{id} turned too far");
        let is_met =
            |other: &Value| other["alive"] == true && other["side"] != ship["side"] && other["at"] == ship["at"];
        assert!(ship["alive"] == false || !ships.values().any(is_met), "{id} has stopped on an enemy");
    }
}

#[test]
fn random_orders_break_no_invariant() {
    let scenarios: Vec<Value> = (100..108).map(skirmish).collect();
    let game = game_of(scenarios.clone());
    for (place, scenario) in scenarios.iter().enumerate() {
        let (mut battle, mut chance) = (start(&game, place, 1), Chance::new(place as u64));
        advance(&mut battle);
        let (mut before, mut ordered_turn) = (battle.facts(), 0);
        while battle.ending().is_none() {
            if std::mem::replace(&mut ordered_turn, battle.turn()) < battle.turn() {
                give_random_orders(&mut battle, &mut chance);
            }
            let events = advance(&mut battle);
            let does = |kind: &str| events.iter().any(|event| event.kind == kind);
            assert!(!(does("move") && (does("shot") || does("launch"))), "a ship moved and fired: {events:?}");
            let after = battle.facts();
            check_step(scenario, &before, &after);
            before = after;
        }
    }
}
