//! The level JSON of the game that Lunar Front follows.

use serde_json::{Value, json};

use crate::workshop::Workshop;

const LEVEL: &str = r#"{
  "name": "No: \"quarter\" #1", "blurb": "yes", "author": "Ann", "tags": ["no", "1.10"],
  "turnLimit": 4,
  "grid": [
    "B.-..hM.",
    "..-wF...",
    ".B-----B"
  ],
  "balanceSpawns": [[{"col": 0, "row": 1}], [{"col": 7, "row": 1}]],
  "customUnits": {"Rail_Gun": {"move": 2, "moveType": "wheels", "atkG": 35, "atkA": 20, "rngA": 1, "rmax": 3}},
  "buildings": [
    {"col": 0, "row": 0, "owner": 0, "stored": ["KILROY"]},
    {"col": 7, "row": 2, "owner": 1},
    {"col": 4, "row": 1, "owner": -1, "stored": ["POLAR", {"t": "RAIL_GUN", "str": 5, "exp": 1}, "POLAR"]}
  ],
  "units": [
    {"t": "BISON", "o": 0, "x": 2, "y": 0},
    {"t": "LENET", "o": 1, "x": 6, "y": 2, "str": 4, "exp": 3}
  ]
}"#;

/// Each diagnostic's severity, line and code.
fn problems(document: &Value) -> Vec<Value> {
    let all = document["diagnostics"].as_array().unwrap().iter();
    all.map(|problem| json!([problem["severity"], problem["line"], problem["code"]])).collect()
}

fn read(workshop: &Workshop, path: &str) -> String {
    std::fs::read_to_string(workshop.path(path)).unwrap()
}

/// Asserts that a test with these steps passes on a scenario of the pack `old`.
#[track_caller]
fn assert_plays(workshop: &Workshop, scenario: &str, steps: &str) {
    workshop
        .write("old/tests/a.yaml", format!("tests:\n  a:\n    scenario: {scenario}\n    steps: {steps}\n").as_bytes());
    assert_eq!(workshop.json("old", &["test"], 0)["passed"], 1);
}

#[test]
fn a_level_is_written_as_a_person_would_write_it() {
    let workshop = Workshop::new().file("Dust Up.json", LEVEL);
    let imported = workshop.json("", &["import", "Dust Up.json", "--into", "old"], 0);
    assert_eq!((&imported["scenario"], problems(&imported)), (&json!("old:dust-up"), vec![]));
    let scenario = r#"scenarios:
  dust-up:
    name: "No: \"quarter\" #1"
    description: "yes\nAuthor: Ann"
    tags: ["no", "1.10"]
    rules:
      battle: {max-turns: 4}
    rows: |
      B . - . . h M .
      . . - w F . . .
      . B - - - - - B
    buildings:
      base-1:
        at: [0, 0]
        owner: union
        stored:
          kilroy-1: {type: kilroy}
      factory-1:
        at: [4, 1]
        stored:
          polar-1: {type: polar}
          rail-gun-1: {type: dust-up-rail-gun, strength: 5, experience: 1}
          polar-2: {type: polar}
      base-2: {at: [1, 2], decisive: true}
      base-3: {at: [7, 2], owner: xenon}
    sides:
      union:
        faction: union
        sites: [[0, 1]]
        pieces:
          bison-1: {type: bison, at: [2, 0]}
      xenon:
        faction: xenon
        sites: [[7, 1]]
        pieces:
          lenet-1: {type: lenet, at: [6, 2], strength: 4, experience: 3}
"#;
    assert_eq!(read(&workshop, "old/scenarios/dust-up.yaml"), scenario);
    let gun = workshop.json("old", &["show", "units.dust-up-rail-gun"], 0);
    let ranges = ["range-ground-min", "range-ground-max", "range-air-min", "range-air-max"].map(|field| &gun[field]);
    assert_eq!(json!([gun["name"], gun["chassis"], ranges]), json!(["RAIL_GUN", "lunar-front:wheels", [2, 3, 1, 1]]));
    assert_eq!(workshop.json("old", &["check"], 0), json!({"diagnostics": []}));

    let to_the_unlisted_base = "{deploy: kilroy-1, to: [0, 1]}, end-turn, end-turn, {move: kilroy-1, to: [1, 2]}";
    assert_plays(&workshop, "dust-up", &format!("[{{do: [{to_the_unlisted_base}], expect: {{winner: union}}}}]"));
}

#[test]
fn a_level_run_directly_is_the_battle_that_it_imports_as() {
    let saved_on_windows = format!("\u{feff}[{}]", LEVEL.replace("  ", "\t").replace('\n', "\r\n"));
    let workshop = Workshop::new().file("a.json", &saved_on_windows);
    let direct = workshop.json("", &["run", "a.json", "--ai", "classic,classic", "--record", "record.json"], 0);
    workshop.json("", &["import", "a.json", "--into", "old"], 0);
    assert_eq!(workshop.json("old", &["run", "a", "--ai", "classic,classic"], 0)["log"], direct["log"]);
    assert_eq!(workshop.json("", &["replay", "record.json", "--verify"], 0), direct);
}

#[test]
fn each_mistake_is_one_error_at_its_line_in_the_json_and_nothing_is_written() {
    for (right, wrong, line, code) in [
        ("\"turnLimit\": 4", "\"turnLimit\": \"4\"", 3, "wrong-type"),
        ("\"turnLimit\": 4", "\"turnLimit\": 0", 3, "out-of-range"),
        ("B.-..hM.", "B.-..hM", 5, "bad-map"),
        ("..-wF...", "..-wF ..", 6, "bad-map"),
        (", [{\"col\": 7, \"row\": 1}]", "", 9, "bad-value"),
        ("\"wheels\"", "\"legs\"", 10, "unknown-reference"),
        ("\"atkG\": 35", "\"atkG\": 3.5", 10, "wrong-type"),
        ("\"rmax\": 3", "\"capture\": \"true\"", 10, "wrong-type"),
        ("\"col\": 7, \"row\": 2", "\"col\": 6, \"row\": 2", 13, "bad-placement"),
        ("\"owner\": 1", "\"owner\": 2", 13, "out-of-range"),
        ("[\"POLAR\"", "[\"POLLAR\"", 14, "unknown-reference"),
        ("\"o\": 0, ", "", 17, "missing-field"),
        ("\"x\": 2", "\"x\": 8", 17, "out-of-range"),
        ("\"str\": 4", "\"str\": 9", 18, "out-of-range"),
        ("\"exp\": 3", "\"exp\": -1", 18, "out-of-range"),
        (LEVEL, "{\"levels\": []}", 1, "missing-field"),
        (LEVEL, "[\n{\"grid\": [\".\"]},\n7]", 3, "wrong-type"),
        (LEVEL, "{\"grid\": [\"\"]}", 1, "bad-map"),
        (LEVEL, "{\"name\": \"Nothing\"}", 1, "missing-field"),
    ] {
        let workshop = Workshop::new().file("a.json", &LEVEL.replacen(right, wrong, 1));
        let failed = workshop.json("", &["import", "a.json", "--into", "old"], 1);
        assert_eq!(problems(&failed), [json!(["error", line, code])], "{wrong}");
        assert_eq!(failed["diagnostics"][0]["file"], "a.json");
        assert!(!workshop.path("old").exists());
    }
}

#[test]
fn what_is_not_carried_over_as_written_is_a_warning_and_the_pack_is_sound() {
    for (right, odd, line, code) in [
        ("\"turnLimit\": 4", "\"turnLimit\": 99999", 3, "unsupported"),
        ("\"Ann\"", "{\"name\": \"Ann\"}", 2, "unsupported"),
        ("\"rmax\": 3", "\"cannotEnter\": [\"swamp\"]", 10, "unsupported"),
        ("\"rmax\": 3", "\"placeByTransport\": true", 10, "unsupported"),
        ("\"rmax\": 3", "\"cargo\": 2, \"cargoTypes\": [\"GHOST\"]", 10, "unsupported"),
        ("\"owner\": 1}", "\"owner\": 0},\n{\"col\": 7, \"row\": 2, \"owner\": 1}", 13, "unsupported"),
        ("\"x\": 2, \"y\": 0", "\"x\": 6, \"y\": 0", 17, "bad-placement"),
        ("\"x\": 2, \"y\": 0", "\"x\": 4, \"y\": 1", 17, "bad-placement"),
        ("\"x\": 2, \"y\": 0", "\"x\": 6, \"y\": 2", 18, "bad-placement"),
    ] {
        let workshop = Workshop::new().file("a.json", &LEVEL.replacen(right, odd, 1));
        let imported = workshop.json("", &["import", "a.json", "--into", "old"], 0);
        assert_eq!(problems(&imported), [json!(["warning", line, code])], "{odd}");
        assert_eq!(workshop.json("old", &["check"], 0), json!({"diagnostics": []}));
        let written = read(&workshop, "old/scenarios/a.yaml");
        assert_eq!(written.contains("anywhere: true"), code == "bad-placement");
        assert!(written.contains("{at: [7, 2], owner: xenon}"));
    }
}

#[test]
fn one_warning_names_every_unknown_key() {
    let level = LEVEL.replace("turnLimit", "turnlimit").replace("\"o\":", "\"facing\": 2, \"o\":");
    let imported = Workshop::new().file("a.json", &level).json("", &["import", "a.json", "--into", "old"], 0);
    assert_eq!(problems(&imported), [json!(["warning", 3, "unsupported"])]);
    let warning = &imported["diagnostics"][0];
    assert_eq!(warning["message"], "not carried over: `turnlimit` of a level, `facing` of a unit");
    assert_eq!(warning["help"], "did you mean `turnLimit` for `turnlimit`?");
}

#[test]
fn units_inside_a_base_are_an_error_if_only_factories_may_hold_them() {
    let strict = ["run", "a.json", "--set", "rules.buildings.only-stores-hold=true"];
    assert_eq!(
        problems(&Workshop::new().file("a.json", LEVEL).json("", &strict, 1)),
        [json!(["error", 12, "bad-placement"])]
    );
}

fn road_with(name: &str, custom_units: Value, types: &[&str]) -> Value {
    let units: Vec<_> = types.iter().zip(0..).map(|(kind, x)| json!({"t": kind, "o": 0, "x": x, "y": 0})).collect();
    json!({"name": name, "turnLimit": 1, "grid": ["--------"], "customUnits": custom_units, "units": units})
}

#[test]
fn a_stock_id_replaces_that_type_in_its_own_file_alone() {
    let replaced = json!({"charlie": {"move": 5, "moveType": "foot"}, "MULE": {"move": 6, "cargo": 2}});
    let workshop = Workshop::new()
        .file("stock.json", &road_with("", Value::Null, &["CHARLIE"]).to_string())
        .file("rider.json", &road_with("", json!({"CHARLIE": {"move": 7}}), &["CHARLIE", "MULE"]).to_string())
        .file("both.json", &road_with("", replaced, &["CHARLIE", "MULE", "BISON"]).to_string());
    for file in ["stock.json", "rider.json", "both.json"] {
        assert_eq!(workshop.json("", &["import", file, "--into", "old"], 0)["diagnostics"], json!([]));
    }
    assert_plays(&workshop, "stock", "[expect: {charlie-1: {move: 3, attack-air: 10}}]");
    assert_plays(
        &workshop,
        "rider",
        "[{do: [{move: charlie-1, to: [1, 0]}], expect: {charlie-1: {move: 7, attack-air: 0}}}]",
    );
    assert_plays(&workshop, "both", "[{do: [{move: bison-1, to: [1, 0]}], expect: {charlie-1: {move: 5}}}]");
    assert_eq!(workshop.json("old", &["show", "units.both-charlie.captures"], 0), false);
    assert_eq!(workshop.json("old", &["show", "units.both-mule.cargo-slots"], 0), 2);
}

#[test]
fn every_level_of_a_file_is_imported_with_its_own_types_and_any_can_be_run() {
    let ferry = json!({"move": 4, "cargo": 1, "cargoTypes": ["戦車"]});
    let levels = json!({"levels": [
        road_with("Far Side", json!({"戦車": {"move": 1}, "FERRY": ferry}), &["戦車"]),
        road_with("FAR SIDE", json!({"戦車": {"move": 2}}), &["戦車", "FERRY", "BISON"]),
        road_with("月", Value::Null, &["戦車"]),
    ]});
    let workshop = Workshop::new().file("set.json", &levels.to_string());
    let imported = workshop.json("", &["import", "set.json", "--into", "old"], 0);
    assert_eq!(imported["scenarios"], json!(["old:set-far-side", "old:set-2", "old:set-3"]));
    assert_eq!(imported["scenario"], "old:set-far-side");
    let boards =
        "[{refused: [{move: bison-1, to: [1, 0]}]}, {do: [{move: unit-1, to: [1, 0]}], expect: {unit-1: {move: 2}}}]";
    assert_plays(&workshop, "set-2", boards);
    assert_plays(&workshop, "set-3", "[expect: {unit-1: {move: 1}}]");

    let first = workshop.run("", &["run", "set.json"]);
    assert!(first.stdout.starts_with(b"Far Side") && String::from_utf8_lossy(&first.stderr).contains("--level"));
    for (choice, title) in [("2", "FAR SIDE"), ("月", "月")] {
        assert_eq!(workshop.json("", &["run", "set.json", "--level", choice], 0)["log"][0], title);
    }
    assert_eq!(
        workshop.json("", &["run", "set.json", "--level", "4"], 1)["diagnostics"][0]["code"],
        "unknown-reference"
    );
}

#[test]
fn nothing_is_written_to_a_pack_that_has_one_of_the_files_or_another_engine() {
    let workshop = Workshop::with("").file("a.json", LEVEL).file("old/units/a.yaml", "# mine");
    assert_eq!(workshop.json("", &["import", "a.json", "--into", "old"], 1)["diagnostics"][0]["code"], "unwritable");
    assert_eq!(workshop.json("", &["import", "a.json", "--into", "m"], 1)["diagnostics"][0]["code"], "engine");
    assert_eq!(read(&workshop, "old/units/a.yaml"), "# mine");
    assert!(["old/pack.yaml", "old/scenarios", "m/scenarios"].iter().all(|path| !workshop.path(path).exists()));
}

#[test]
fn a_level_of_the_largest_size_is_fought() {
    let row = |y: usize| (0..65).map(|x| char::from(b"..-h..w.-.."[(x * 7 + y * 3) % 11])).collect::<String>();
    let types = ["BISON", "CHARLIE", "EAGLE", "HADRIAN", "RABBIT", "PELICAN"];
    let unit = |n: usize| json!({"t": types[n / 2 % 6], "o": n % 2, "x": 2 + n / 2, "y": 21 + n % 2 * 6});
    let level = json!({
        "turnLimit": 2, "grid": (0..49).map(row).collect::<Vec<_>>(), "units": (0..120).map(unit).collect::<Vec<_>>(),
    });
    let fought =
        Workshop::new().file("a.json", &level.to_string()).json("", &["run", "a.json", "--ai", "classic,classic"], 0);
    assert_eq!((&fought["turns"], &fought["winner"]), (&json!(2), &json!(1)));
    assert!(fought["log"].as_array().unwrap().iter().any(|line| line.as_str().unwrap().contains("attacks")));
}
