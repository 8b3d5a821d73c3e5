//! The original game's scenario JSON.

use serde_json::json;

use crate::workshop::Workshop;

const SCENARIO: &str = r#"{
  "name": "No: \"quarter\" #1",
  "seed": "dust-3",
  "map": {"widthHexes": 50, "heightHexes": 20},
  "maxTurns": 9,
  "terrain": [{"type": "planet", "q": 0, "r": 5}],
  "victory": {"type": "flagship", "protectedClass": {"A": "dreadnought", "B": "battleship"}, "text": "Sink it."},
  "sides": [
    {"faction": "EAR", "ships": [
      {"className": "frigate", "q": -8, "r": 2, "facing": 1},
      {"className": "frigate"},
      {"className": "battleship"},
      {"className": "dreadnought"}
    ]},
    {"faction": "EAR", "ships": [{"className": "battleship"}]}
  ]
}"#;

#[test]
fn a_file_run_directly_is_the_battle_that_it_imports_as() {
    let workshop = Workshop::new()
        .file("Dust Up.json", &format!("\u{feff}{}", SCENARIO.replace("  ", "\t").replace('\n', "\r\n")));
    let direct = workshop.json("", &["run", "Dust Up.json", "--record", "record.json"], 0);
    assert_eq!(workshop.json("", &["import", "Dust Up.json", "--into", "old"], 0)["scenario"], "old:dust-up");
    let imported = workshop.json("old", &["run", "dust-up"], 0);
    assert_eq!((&direct["hash"], &direct["log"]), (&imported["hash"], &imported["log"]));
    assert_eq!((&direct["seed"], &direct["log"][0]), (&json!("dust-3"), &json!("No: \"quarter\" #1")));
    workshop.json("", &["replay", "record.json", "--verify"], 0);

    let scenario = workshop.json("old", &["show", "scenarios.dust-up"], 0);
    assert_eq!(scenario["rules"]["battle"]["max-turns"], 9);
    assert_eq!(scenario["sides"]["earth"]["flagship"], "distant-sectors:gunstar-battlecruiser");
    assert_eq!(scenario["sides"]["earth"]["pieces"]["frigate-1"]["at"], json!([-8, 2]));
    assert_eq!(
        workshop.json("", &["import", "Dust Up.json", "--into", "old"], 1)["diagnostics"][0]["code"],
        "unwritable"
    );
}

#[test]
fn each_mistake_is_one_error_at_its_line_in_the_json_and_nothing_is_written() {
    for (right, wrong, line, code) in [
        ("\"planet\"", "\"comet\"", 6, "unknown-reference"),
        ("\"r\": 5", "\"r\": 10", 6, "bad-placement"),
        ("\"flagship\"", "\"capture\"", 7, "bad-value"),
        ("\"A\": \"dreadnought\"", "\"A\": \"frigate\"", 7, "bad-scenario"),
        ("\"EAR\", \"ships\": [\n", "\"ERT\", \"ships\": [\n", 9, "unknown-reference"),
        ("\"q\": -8, ", "", 10, "missing-field"),
        ("\"facing\": 1", "\"facing\": 6", 10, "out-of-range"),
        ("\"q\": -8, \"r\": 2", "\"q\": 1, \"r\": 5", 10, "bad-placement"),
        ("\"frigate\"}", "\"frigat\"}", 11, "unknown-reference"),
        ("\"frigate\"}", "\"carrier\"}", 11, "not-on-roster"),
        ("\"frigate\"}", "\"frigate\", \"designPack\": {}}", 11, "missing-field"),
        ("\"maxTurns\": 9", "\"maxTurns\": \"9\"", 5, "wrong-type"),
        ("\"maxTurns\": 9,", "\"maxTurns\": 9,,", 5, "syntax"),
    ] {
        let workshop = Workshop::new().file("a.json", &SCENARIO.replacen(right, wrong, 1));
        let diagnostics = &workshop.json("", &["import", "a.json", "--into", "old"], 1)["diagnostics"];
        let found: Vec<_> = diagnostics
            .as_array()
            .unwrap()
            .iter()
            .map(|problem| json!([problem["file"], problem["line"], problem["code"]]))
            .collect();
        assert_eq!(found, [json!(["a.json", line, code])], "{wrong}");
        assert!(!workshop.path("old").exists());
    }
}
