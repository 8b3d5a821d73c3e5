//! Ships and damage against the results that were recorded from the original game.

use rayon::prelude::*;
use sandtable::{Battle, Event};
use serde_json::{Value, json};

use crate::scenarios::{advance, game_of, game_with, numbered, orders, start};

const TRIALS: u64 = 20_000;
const MOMENTS: [&str; 2] = ["end-of-turn", "after-missiles"];
const MEASURES: [&str; 3] = ["landed", "structure-lost", "destroyed"];
const TARGET: &str = "B-target";

fn cases(file: &str) -> Vec<Value> {
    let folder = std::env::var_os("SANDTABLE_ORACLES").expect("SANDTABLE_ORACLES names the folder of oracles");
    let text = std::fs::read_to_string(std::path::Path::new(&folder).join(file)).unwrap();
    let cases = serde_json::from_str::<Value>(&text).unwrap()["cases"].as_array().unwrap().clone();
    assert!(!cases.is_empty(), "{file} has no cases");
    cases
}

fn ship_type(ship: &Value) -> String {
    format!("{}-{}", ship["faction"].as_str().unwrap(), ship["hull"].as_str().unwrap())
}

fn number(json: &Value) -> f64 {
    json.as_f64().unwrap()
}

#[test]
#[ignore = "needs SANDTABLE_ORACLES"]
fn ships_are_built_as_the_oracle_gives_them() {
    let cases = cases("fleet-ships.json");
    // A faction of its own for each case, since a retired hull is on no roster.
    let factions = cases.iter().map(|case| json!({"extends": case["faction"], "roster": [ship_type(case)]}));
    let scenarios = cases.iter().enumerate().map(|(place, case)| {
        let side = json!({"faction": format!("builder-{place}"), "pieces": {"ship": {"type": ship_type(case)}}});
        json!({"sides": {"west": side, "east": side}})
    });
    let game =
        game_with(&json!({"factions": numbered("builder", factions), "scenarios": numbered("trial", scenarios)}));
    for (place, case) in cases.iter().enumerate() {
        let (ship, name) = (&start(&game, place, 1).facts()["pieces"]["A-ship"], ship_type(case));
        for (theirs, ours) in [
            ("points", "points"),
            ("power", "full-power"),
            ("power", "power"),
            ("power-per-hex", "move-cost"),
            ("structure", "structure"),
            ("shield-cap", "shield-cap"),
            ("power-per-absorbed", "shield-cost"),
            ("turn-rate", "turn-rate"),
            ("magazine", "magazine"),
        ] {
            assert_eq!(number(&ship[ours]), number(&case[theirs]), "the {theirs} of {name}");
        }
        let mount = |mount: &Value, range: &str| {
            let mut faces: Vec<u8> = serde_json::from_value(mount["faces"].clone()).unwrap();
            faces.sort_unstable();
            json!([mount["weapon"], faces, mount[range], mount["band-ends"]])
        };
        let ours: Vec<_> = ship["mounts"].as_object().unwrap().values().map(|ours| mount(ours, "range")).collect();
        let theirs: Vec<_> = case["mounts"].as_array().unwrap().iter().map(|one| mount(one, "max-range")).collect();
        assert_eq!(ours, theirs, "the mounts of {name}");
    }
}

fn duel(case: &Value) -> Value {
    let side = |role: &str| {
        let ship = &case[role];
        let placed = json!({"type": ship_type(ship), "at": ship["at"], "facing": ship["facing"]});
        json!({"faction": ship["faction"], "pieces": {role: placed}})
    };
    let terrain = numbered("feature", case["terrain"].as_array().unwrap().clone());
    json!({"sides": {"west": side("shooter"), "east": side("target")}, "terrain": terrain})
}

/// What the target has suffered so far, in the order of [`MEASURES`].
fn suffered(story: &[Event], structure: f64) -> [f64; 3] {
    let of_target =
        |kind: &'static str| story.iter().filter(move |event| event.kind == kind && event.data["ship"] == TARGET);
    [
        of_target("hit").map(|hit| number(&hit.data["damage"])).sum(),
        of_target("hit").next_back().map_or(0.0, |hit| structure - number(&hit.data["structure"])),
        of_target("destroyed").count() as f64,
    ]
}

fn check_volley(case: &Value, story: &[Event]) {
    let of_kind = |kind: &'static str| story.iter().filter(move |event| event.kind == kind);
    assert_eq!(case["beams-fired"], of_kind("shot").count(), "beams fired in {case}");
    assert_eq!(case["missiles-launched"], of_kind("launch").count(), "missiles launched in {case}");
    assert!(
        of_kind("shot").chain(of_kind("launch")).all(|shot| shot.data["range"] == case["range"]),
        "range in {case}"
    );
}

/// The measures at each of the [`MOMENTS`]. The trial stops before the second turn's upkeep, so
/// nothing more is fired.
fn trial(case: &Value, mut battle: Battle, structure: f64) -> [[f64; 3]; 2] {
    battle.apply(&orders("A-shooter", json!({"target": TARGET, "reserve": case["shooter"]["reserve"]}))).unwrap();
    battle.apply(&orders(TARGET, json!({"reserve": 1}))).unwrap();
    let mut story = Vec::new();
    while battle.turn() == 1 && battle.ending().is_none() {
        story.extend(advance(&mut battle));
    }
    let end_of_turn = suffered(&story, structure);
    if battle.ending().is_none() {
        check_volley(case, &story);
        story.extend(advance(&mut battle));
    }
    let mut hits = story.iter().filter(|event| event.kind == "hit" && event.data["ship"] == TARGET);
    assert!(hits.all(|hit| hit.data["face"] == case["face"]), "face in {case}");
    [end_of_turn, suffered(&story, structure)]
}

fn mean_and_error(samples: &[f64]) -> (f64, f64) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, (variance / count).sqrt())
}

#[test]
#[ignore = "needs SANDTABLE_ORACLES"]
fn volleys_do_the_damage_that_the_oracle_measured() {
    let cases = cases("fleet-damage.json");
    let game = game_of(cases.iter().map(duel));
    let mut departures = Vec::new();
    for (place, case) in cases.iter().enumerate() {
        let structure = number(&start(&game, place, 0).facts()["pieces"][TARGET]["structure"]);
        let trials: Vec<_> =
            (0..TRIALS).into_par_iter().map(|seed| trial(case, start(&game, place, seed), structure)).collect();
        for (when, moment) in MOMENTS.into_iter().enumerate() {
            for (what, measure) in MEASURES.into_iter().enumerate() {
                let (mean, error) = mean_and_error(&trials.iter().map(|trial| trial[when][what]).collect::<Vec<_>>());
                let theirs = &case[moment][measure];
                if (mean - number(&theirs["mean"])).abs() > 4.0 * error.hypot(number(&theirs["se"])) {
                    departures.push(format!("case {place}, {moment}, {measure}: {mean} ± {error:.4}, not {theirs}"));
                }
            }
        }
    }
    assert!(departures.is_empty(), "{}", departures.join("\n"));
}
