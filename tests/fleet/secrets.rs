//! Two battles that differ only in what is kept from the first side must give that side the same of everything.

use fleet::ShipPlan;
use game::{ByEngine, SideQueries};
use sandtable::{Battle, Command};
use serde_json::{Value, json};

use crate::scenarios::{advance, game_of, orders, start};

const MODES: [&str; 2] = ["open", "finite"];

/// A duel, with `more` laid over it. The east's cruisers are cloaked.
fn duel(mode: &str, more: &Value) -> Value {
    fn lay(under: &mut Value, over: &Value) {
        match over.as_object() {
            Some(fields) => fields.iter().for_each(|(key, value)| lay(&mut under[key], value)),
            None => *under = over.clone(),
        }
    }
    let frigate = |q: i32, facing: i32| json!({"type": "earth-frigate", "at": [q, 0], "facing": facing});
    let mut duel = json!({
        "name": "Duel",
        "cloaked-ships": ["earth-heavy-cruiser"],
        "sides": {
            "west": {"faction": "earth", "pieces": {"watcher": frigate(-3, 0)}},
            "east": {"faction": "earth", "pieces": {"rival": frigate(3, 3)}},
        },
        "rules": {"sensing": {"mode": mode}},
    });
    lay(&mut duel, more);
    duel
}

/// Plays up to the first orders, and gives what the west has heard.
fn open(battle: &mut Battle) -> Vec<String> {
    let mut events = Vec::new();
    while !battle.awaits(0) {
        events.extend(advance(battle));
    }
    let heard = events.into_iter().filter(|event| !event.hidden_from.contains(&0));
    heard.map(|event| json!([event.text, event.data]).to_string()).collect()
}

/// All that a program or the window can ask on the west's behalf.
fn answers(battle: &Battle) -> Vec<String> {
    let (queries, hold) = (SideQueries::new(battle.clone(), 0), orders("A-watcher", json!({})));
    let ByEngine::Fleet(fleet) = queries.by_engine() else { panic!("this is a fleet battle") };
    let ahead = ShipPlan::of(&json!({"plan": [{"forward": 2}]}));
    let mut answers = vec![
        json!([battle.view(Some(0)).unwrap(), battle.legal(0).unwrap(), battle.forecast(&hold).unwrap()]).to_string(),
        format!("{:?} {:?}", queries.hint(), fleet.passage("A-watcher", &ahead)),
    ];
    for id in ["B-rival", "rival", "B-secret", "B-secrets", "watcher"] {
        let aimed = orders("A-watcher", json!({"target": id}));
        let refusal = battle.clone().apply(&aimed).err().map(|problem| (problem.message, problem.help));
        answers.push(format!("{id}: {:?} {:?} {refusal:?}", fleet.ship(id), fleet.plan(id)));
    }
    answers
}

#[track_caller]
fn assert_kept(modes: &[&str], secrets: &[Value]) {
    for mode in modes {
        let game = game_of([json!({})].iter().chain(secrets).map(|more| duel(mode, more)));
        let given = |scenario: usize| {
            // Each has other dice too.
            let mut battle = start(&game, scenario, scenario as u64);
            [open(&mut battle), answers(&battle)].concat()
        };
        let plain = given(0);
        (0..secrets.len()).for_each(|secret| assert_eq!(given(secret + 1), plain, "{mode}, {}", secrets[secret]));
    }
}

fn lurker(key: &str, kind: &str, at: [i32; 2]) -> Value {
    json!({"sides": {"east": {"pieces": {key: {"type": kind, "at": at}}}}})
}

#[test]
fn a_ship_out_of_range_leaves_no_trace() {
    assert_kept(
        &["finite"],
        &[lurker("secret", "earth-frigate", [30, 0]), lurker("watcher", "earth-frigate", [28, 4])],
    );
}

#[test]
fn a_cloaked_ship_leaves_no_trace_of_where_it_is_or_how_many_there_are() {
    for mode in MODES {
        let cloaked = |at| lurker("secret", "earth-heavy-cruiser", at);
        let mut two = cloaked([-1, 0]);
        two["sides"]["east"]["pieces"]["watcher"] = json!({"type": "earth-heavy-cruiser", "at": [20, 0]});
        let game = game_of([cloaked([25, 0]), two].map(|more| duel(mode, &more)));
        let [one, two] = [0, 1].map(|scenario| {
            let mut battle = start(&game, scenario, 1);
            [open(&mut battle), answers(&battle)].concat()
        });
        assert_eq!(one, two, "{mode}");
    }
}

#[test]
fn coming_events_and_the_enemys_objectives_are_secret() {
    let trap = json!({"when": {"damaged": {"side": "east"}}, "do": [{"lose": "west"}]});
    let escape = json!({"side": "east", "survive": {"turns": 1}});
    assert_kept(&MODES, &[json!({"events": {"trap": trap}}), json!({"objectives": {"escape": escape}})]);
}

#[test]
fn the_enemys_orders_are_secret() {
    for mode in MODES {
        let mut battle = start(&game_of([duel(mode, &json!({}))]), 0, 1);
        open(&mut battle);
        let before = answers(&battle);
        battle.apply(&orders("B-rival", json!({"reserve": 1, "plan": [{"turn": 2, "forward": 3}]}))).unwrap();
        assert_eq!(answers(&battle), before, "{mode}");
    }
}

#[test]
fn a_forecast_does_not_cloak_again_a_ship_that_has_dropped_its_cloak() {
    let cruiser = json!({"sides": {"east": {"pieces": {"rival": {"type": "earth-heavy-cruiser"}}}}});
    let mut battle = start(&game_of([duel("open", &cruiser)]), 0, 1);
    open(&mut battle);
    for command in [orders("B-rival", json!({"decloak": true})), orders("A-watcher", json!({})), Command::Advance] {
        battle.apply(&command).unwrap();
    }
    open(&mut battle);
    let forecast = battle.forecast(&orders("A-watcher", json!({}))).unwrap();
    assert!(forecast.pieces["A-watcher"].mean_loss > 0.0, "{forecast:?}");
}

#[test]
fn the_ids_of_later_waves_do_not_count_them() {
    let wave = json!({"side": "east", "pieces": {"wave": {"type": "earth-frigate", "at": [30, 0]}}});
    let waves = json!({"events": {"waves": {"when": {"turn": 1}, "do": [{"reinforce": wave}, {"reinforce": wave}]}}});
    let game = game_of(MODES.map(|mode| duel(mode, &waves)));
    let [open_id, finite_id] = [0, 1].map(|scenario| {
        let mut battle = start(&game, scenario, 1);
        open(&mut battle);
        battle.evaluate("battle:ship('B-wave-2').id", None).unwrap().0.remove(0)
    });
    assert_eq!((&*open_id, finite_id.len()), ("B-wave-2", "B-wave-1000".len()));
}
