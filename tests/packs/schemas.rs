//! The committed schemas, as a text editor uses them.

use std::path::Path;

use serde_json::{Value, json};

use crate::workshop::Workshop;

fn accepts(schema: &str, yaml: &str) -> bool {
    let schema: Value = serde_json::from_slice(
        &std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("schemas").join(schema)).unwrap(),
    )
    .unwrap();
    let document = serde_json::to_value(serde_yaml::from_str::<serde_yaml::Value>(yaml).unwrap()).unwrap();
    jsonschema::validator_for(&schema).unwrap().is_valid(&document)
}

#[test]
fn they_accept_the_bundled_files() {
    let pack = Path::new(env!("CARGO_MANIFEST_DIR")).join("packs/distant-sectors");
    let read = |file: &str| std::fs::read_to_string(pack.join(file)).unwrap();
    assert!(accepts("pack.json", &read("pack.yaml")));
    for file in ["rules", "weapons", "hulls", "ships/earth", "factions", "fleets", "terrain", "specials", "scenarios"] {
        assert!(accepts("fleet.json", &read(&format!("{file}.yaml"))), "{file}");
    }
}

#[test]
fn they_accept_patches_and_refuse_mistakes() {
    for patch in [
        "weapons: {a:b: {bands: {short: {damage: {$add: 1}}, long: {$delete: true}}}}",
        "hulls: {$all: [{$where: {weight: {$min: 16}}, structure: {$mul: 1.1}}], a:b: {$delete: true}}",
        "factions: {a:b: {roster: {$append: [c]}}}",
        "scenarios: {a: {extends: b, rules: {to-hit: {needed: 5}}, specials: {c: {special: d, one-in: 6}}}}",
    ] {
        assert!(accepts("fleet.json", patch), "{patch}");
    }
    for mistake in [
        "weapons: {a: {max-power: lots}}",
        "weapons: {a: {kind: ray}}",
        "rules: {to-hit: {neded: 5}}",
        "hulls: {a: {structure: {$sum: 1}}}",
    ] {
        assert!(!accepts("fleet.json", mistake), "{mistake}");
    }
    assert!(!accepts("pack.json", "id: a"));
}

/// Format 1 let a pack declare any name that it did not have itself. The fixture lists those that it had.
#[test]
fn a_pack_may_declare_every_name_that_is_newer_than_format_1() {
    let had: Value = serde_json::from_str(include_str!("../fixtures/format-1/names.json")).unwrap();
    for engine in ["fleet", "ground"] {
        let mut content = json!({"kinds": {}, "fields": {}});
        for file in std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("schemas").join(engine)).unwrap() {
            let path = file.unwrap().path();
            let kind = path.file_stem().unwrap().to_str().unwrap();
            let schema: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
            let Some(fields) = had[engine][kind].as_array() else {
                content["kinds"][kind] = json!({"properties": {"size": {"type": "integer"}}});
                continue;
            };
            let new = schema["properties"].as_object().unwrap().keys().filter(|it| !fields.contains(&json!(it)));
            for field in new.filter(|_| !["rules", "tests"].contains(&kind)) {
                content["fields"][kind][field] = json!({"type": "integer", "default": 3});
            }
        }
        // A ship has its hull's fields, so a pack declares each of those once.
        let of_hulls = content["fields"]["hulls"].clone();
        if let Some(of_ships) = content["fields"].get_mut("ships").and_then(Value::as_object_mut) {
            of_ships.retain(|field, _| of_hulls.get(field).is_none());
        }
        assert!(content["kinds"]["resources"].is_object() && content["fields"]["terrain"]["joins"].is_object());
        let game = if engine == "fleet" { "distant-sectors" } else { "lunar-front" };
        let workshop = Workshop::new().pack("old", &format!("depends: [{game}]\n"));
        workshop.file("old/content.yaml", &content.to_string()).game();
    }
}
