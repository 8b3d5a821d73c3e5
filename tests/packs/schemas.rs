//! The committed schemas, as a text editor uses them.

use std::path::Path;

use serde_json::Value;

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
