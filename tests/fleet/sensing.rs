//! With finite sensing, a side learns nothing of what its ships cannot see.

use serde_json::{Value, json};

use crate::scenarios::{advance, game_of, game_with, orders, start};

fn finite(watcher: &str, enemies: &Value) -> Value {
    let watcher = json!({"type": watcher, "at": [-10, 0], "facing": 0});
    json!({
        "name": "Watch",
        "sides": {"west": {"pieces": {"watcher": watcher}}, "east": {"pieces": enemies}},
        "rules": {"sensing": {"mode": "finite"}, "battle": {"max-turns": 1}},
    })
}

/// What the west sees of a turn in which the helm flies its frigate and `lurker` has orders: each
/// view that differs from the last, and each event before the result.
fn witnessed(lurker: &Value, lurkers_orders: Value) -> (Vec<Value>, Vec<Value>) {
    let mut battle = start(&game_of([finite("earth-frigate", &json!({"lurker": lurker}))]), 0, 1);
    battle.apply(&orders("B-lurker", lurkers_orders)).unwrap();
    let (mut views, mut events) = (Vec::new(), Vec::new());
    while battle.ending().is_none() {
        let known = advance(&mut battle).into_iter().filter(|event| !event.hidden_from.contains(&0));
        events.extend(known.filter(|event| event.kind != "result").map(|event| json!([event.text, event.data])));
        views.push(json!(battle.view(Some(0)).unwrap()));
        views.last_mut().unwrap()["ending"] = Value::Null;
    }
    views.dedup();
    (views, events)
}

#[test]
fn an_unseen_ship_leaves_no_trace_in_the_views_the_events_or_the_helm_of_its_enemy() {
    let frigate = witnessed(&json!({"type": "earth-frigate", "at": [25, 10]}), json!({}));
    let cruiser = json!({"type": "vraygon-heavy-cruiser", "at": [30, -12], "facing": 1});
    assert_eq!(frigate, witnessed(&cruiser, json!({"plan": [{"turn": 3, "forward": 2}, {"turn": -1}]})));
}

#[test]
fn a_ship_that_comes_into_sight_does_not_betray_where_it_came_from() {
    let arriving_from = |q: i32| {
        let lurker = json!({"type": "earth-frigate", "at": [q, 0], "facing": 3});
        witnessed(&lurker, json!({"reserve": 0, "plan": [{}, {}, {"forward": q - 10}]}))
    };
    let (near, far) = (arriving_from(12), arriving_from(19));
    assert_eq!(near.0.last().unwrap()["pieces"][1]["at"], json!([10, 0]));
    assert_eq!((near.0.last(), near.1), (far.0.last(), far.1));
}

#[test]
fn a_contact_does_not_betray_its_orders() {
    let lurker = json!({"type": "earth-frigate", "at": [8, 0], "facing": 3});
    let exact = witnessed(&lurker, json!({"reserve": 1, "plan": [{"turn": 2}]}));
    assert_eq!(exact, witnessed(&lurker, json!({"reserve": 1, "plan": [{"turn": 3, "forward": 4}]})));
}

/// The structure gauge that a watcher with these sensors has of a ship of 100 that it has hit.
fn report(sensors: i32, damage: i32) -> (f64, String) {
    let bands = json!({"short": {"to": 20, "damage": damage - 1, "to-hit": 10}});
    let game = game_with(&json!({
        "weapons": {"probe": {"kind": "beam", "max-power": 1, "bypasses-shields": true, "bands": bands}},
        "ships": {
            "watcher": {"hull": "frigate", "sensors": sensors, "mounts": {"gun": {"weapon": "probe"}}},
            "hulk": {"hull": "frigate", "structure": 100},
        },
        "scenarios": {"trial-0": finite("watcher", &json!({"hulk": {"type": "hulk", "at": [0, 0]}}))},
    }));
    let mut battle = start(&game, 0, 1);
    for ship in ["A-watcher", "B-hulk"] {
        battle.apply(&orders(ship, json!({}))).unwrap();
    }
    let contact = battle.fight().unwrap().view(Some(0)).unwrap().pieces.remove(1);
    assert!(contact.shields.is_empty() && contact.gauges.len() == 1, "{contact:?}");
    (contact.gauges[0].value, contact.gauges[0].note.to_string())
}

#[test]
fn better_sensors_tell_more_of_a_contacts_structure() {
    assert_eq!(report(1, 1), report(1, 90));
    assert_eq!(report(1, 1).1, "damaged");
    let quarters = [49, 50, 74, 75].map(|damage| report(2, damage).1);
    assert_eq!(quarters, ["above half", "above a quarter", "above a quarter", "critical"]);
    assert_eq!([30, 39, 40].map(|damage| report(3, damage).0), [70.0, 70.0, 60.0]);
}
