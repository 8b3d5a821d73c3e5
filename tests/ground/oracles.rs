//! Movement and combat against the results that were recorded from the original game. Each case
//! becomes a pack test.

use sandtable::{Loader, Selection};
use serde_json::{Value, json};

use crate::packs::assert_passes;

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

fn unit<'a>(case: &'a Value, index: &Value) -> &'a Value {
    &case["units"][index.as_u64().unwrap() as usize]
}

fn id(case: &Value, index: &Value) -> String {
    format!("{}-u{index}", if unit(case, index)["side"] == 0 { "A" } else { "B" })
}

/// The case's position, in the turn of the unit `actor`, followed by `steps`.
fn test(case: &Value, actor: &Value, steps: Vec<Value>) -> Value {
    let (mut sides, mut spent) = (json!({"s0": {"pieces": {}}, "s1": {"pieces": {}}}), json!({}));
    for (index, unit) in items(&case["units"]).iter().enumerate() {
        let mut piece =
            json!({"type": unit["type"], "anywhere": true, "strength": unit.get("strength").unwrap_or(&json!(8))});
        piece["experience"] = unit.get("exp").cloned().unwrap_or(0.into());
        match unit.get("carried_by") {
            Some(carrier) => piece["aboard"] = format!("u{carrier}").into(),
            None => piece["at"] = unit["at"].clone(),
        }
        sides[format!("s{}", unit["side"])]["pieces"][format!("u{index}")] = piece;
        spent[format!("u{index}")] = json!({"spent": unit["spent"] == true});
    }
    let turns = vec!["end-turn"; unit(case, actor)["side"].as_u64().unwrap() as usize];
    let rows: Vec<&str> = items(&case["grid"]).iter().map(|row| row.as_str().unwrap()).collect();
    let steps = [vec![json!({"do": turns}), json!({"set": spent})], steps].concat();
    json!({"rows": rows.join("\n"), "rules": {"victory": {"elimination": false}}, "sides": sides, "steps": steps})
}

fn assert_cases(file: &str, test: impl Fn(&Value) -> Value) {
    let folder = std::env::var_os("SANDTABLE_ORACLES").expect("SANDTABLE_ORACLES names the folder of oracles");
    let oracle: Value =
        serde_json::from_slice(&std::fs::read(std::path::Path::new(&folder).join(file)).unwrap()).unwrap();
    let cases = items(&oracle["cases"]);
    let tests: Value = cases
        .iter()
        .map(|case| (case["id"].as_str().unwrap().to_lowercase().replace(['_', ' ', '.'], "-"), test(case)))
        .collect();

    let pack = tempfile::tempdir().unwrap();
    std::fs::create_dir(pack.path().join("tests")).unwrap();
    std::fs::write(
        pack.path().join("pack.yaml"),
        "{id: oracle, version: 1.0.0, format: 1, depends: {lunar-front: ^1.0}}",
    )
    .unwrap();
    std::fs::write(pack.path().join("tests/cases.yaml"), format!("{:#}", json!({"tests": tests}))).unwrap();
    let mut selection = Selection::of([pack.path()]);
    selection.with_tests = true;
    let game = Loader::default().load(&selection).into_game().unwrap_or_else(|problem| panic!("{problem}"));
    assert_eq!(assert_passes(&game, "oracle"), cases.len());
}

#[test]
#[ignore = "needs SANDTABLE_ORACLES"]
fn units_reach_the_hexes_that_the_oracle_gives() {
    assert_cases("lunar-movement.json", |case| {
        let (mover, expect) = (id(case, &case["mover"]), &case["expect"]);
        let enemy = if unit(case, &case["mover"])["side"] == 0 { "s1" } else { "s0" };
        let mut steps: Vec<Value> =
            case.get("points").map(|points| json!({"set": {&mover: {"movement-left": points}}})).into_iter().collect();
        steps.push(
            json!({"expect": {&mover: {"reach": expect["reachable"]}, "sides": {enemy: {"zone": expect["zoc"]}}}}),
        );
        test(case, &case["mover"], steps)
    });
}

#[test]
#[ignore = "needs SANDTABLE_ORACLES"]
fn attacks_come_out_as_the_oracle_gives_them() {
    assert_cases("lunar-combat.json", |case| {
        let (expect, [attacker, defender]) =
            (&case["expect"], ["attacker", "defender"].map(|role| id(case, &case[role])));
        let supporters = |field: &str| items(&expect[field]).iter().map(|index| id(case, index)).collect::<Vec<_>>();
        // The engine lists the ring clockwise from the north-west.
        let at = &unit(case, &case["defender"])["at"];
        let (x, y) = (at[0].as_i64().unwrap(), at[1].as_i64().unwrap());
        let clockwise = [(-1, x % 2 - 1), (0, -1), (1, x % 2 - 1), (1, x % 2), (0, 1), (-1, x % 2)];
        let mut ring = items(&expect["ring"]).to_vec();
        ring.sort_by_key(|hex| {
            clockwise.iter().position(|(across, down)| *hex == json!([x + across, y + down])).unwrap()
        });
        let mut facts = json!({
            "events": {
                "attack": {
                    "range": if case["indirect"] == true { json!({"min": 2}) } else { json!(1) },
                    "attack-support": expect["attack_support"], "defence-support": expect["defence_support"],
                    "attack-supporters": supporters("attack_supporters"), "defence-supporters": supporters("defence_supporters"),
                    "ring": ring, "surrounded": expect["surrounded"], "counter-base-attack": expect["counter_base_attack"],
                    "volley": expect["volley"][0], "counter-volley": expect["volley"][1],
                },
                "damage": {"dealt": expect["damage"][0], "taken": expect["damage"][1]},
            },
            &attacker: {"strength": expect["survivors"][0]},
            &defender: {"strength": expect["survivors"][1]},
        });
        for cargo in items(&expect["cargo"]) {
            facts[id(case, &cargo["unit"])] = json!({"strength": cargo["strength"].as_i64().unwrap_or(0)});
        }
        let dice = json!({"attack": case["rolls"][0], "counterattack": case["rolls"][1].as_i64().unwrap_or(10)});
        test(
            case,
            &case["attacker"],
            vec![json!({"dice": dice, "do": [{"attack": attacker, "target": defender}], "expect": facts})],
        )
    });
}
