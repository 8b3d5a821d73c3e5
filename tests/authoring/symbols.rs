//! Painted cells are uses of their terrain, and no edit of a terrain repaints a map.

use authoring::{Edit, Sketch};
use serde_json::{Value, json};

use crate::bench::{Bench, entry, field, set};

const GAME: &str = "\
chassis: {legs: {}}
terrain:
  grass: {symbol: '.', costs: {legs: 1}}
  rock: {symbol: '^', costs: {legs: 2}}
  lava: {symbol: L}
units:
  walker: {chassis: legs}
maps:
  pass: {rows: '. ^ .'}
scenarios:
  fight:
    abstract: true
    sides:
      west: {pieces: {one: {type: walker, at: [0, 0]}}}
      east: {pieces: {two: {type: walker, at: [2, 0]}}}
  ridge: {extends: fight, rows: '^ ^ .'}
";

const MINE: &str = "\
terrain:
  bog: {symbol: '~', costs: {legs: 3}}
maps:
  fen:
    # Drawn by hand.
    rows: |
      . ~ ^
      ~ ~ .
  dry-fen: {extends: fen, legend: {'~': grass}}
scenarios:
  wade: {extends: fight, rows: '~ . ^'}
";

const PAINTED: [(&str, &str); 5] = [
    ("maps land:pass", "grass rock grass"),
    ("scenarios land:ridge", "rock rock grass"),
    ("maps mine:fen", "grass bog rock bog bog grass"),
    ("maps mine:dry-fen", "grass grass rock grass grass grass"),
    ("scenarios mine:wade", "bog grass rock"),
];

fn bench(mine: &str) -> Bench {
    Bench::with(&[
        ("../home/packs/land/pack.yaml", "id: land\nversion: 1.0.0\nformat: 1\nengine: ground\n"),
        ("../home/packs/land/game.yaml", GAME),
        ("pack.yaml", "id: mine\nversion: 1.0.0\nformat: 1\ndepends: {land: ^1}\n"),
        ("a.yaml", mine),
    ])
}

/// The terrain of each cell, in reading order.
fn cells(bench: &Bench, id: &str) -> String {
    let sketch = Sketch::read(bench.snapshot(), &entry(id)).unwrap();
    let terrain = |cell| sketch.terrain_at(cell).map_or("?", |place| &sketch.swatches()[place].look.likeness.id);
    let cells = (0..sketch.lattice().height).flat_map(|y| (0..sketch.lattice().width).map(move |x| [x, y]));
    Vec::from_iter(cells.map(|cell| terrain(cell).rsplit(':').next().unwrap())).join(" ")
}

#[track_caller]
fn assert_as_painted(bench: &Bench) {
    PAINTED.iter().for_each(|(id, wanted)| assert_eq!(cells(bench, id), *wanted, "{id}"));
}

#[test]
fn a_new_copied_or_extending_terrain_has_a_free_symbol() {
    let mut bench = bench(MINE);
    for edit in [
        Edit::Duplicate { entry: entry("terrain land:rock"), id: "crag".into() },
        Edit::Duplicate { entry: entry("terrain mine:bog"), id: "carr".into() },
        Edit::Derive { entry: entry("terrain land:grass"), id: "cairn".into() },
        Edit::Create { kind: "terrain".into(), id: "car".into(), fields: Value::Null },
    ] {
        bench.apply(edit);
        assert_as_painted(&bench);
    }
    let symbols = ["crag", "carr", "cairn", "car"].map(|id| bench.value(&format!("terrain mine:{id} symbol")));
    assert_eq!(symbols, ["c", "a", "i", "r"]);
}

#[test]
fn the_uses_of_a_terrain_list_where_it_is_painted() {
    let mut bench = bench(MINE);
    let fields =
        |bench: &Bench, id| Vec::from_iter(bench.snapshot().uses(&entry(id)).into_iter().flat_map(|it| it.field));
    let bogs = ["maps mine:fen rows", "scenarios mine:wade rows"].map(field);
    assert_eq!(fields(&bench, "terrain mine:bog"), bogs);
    assert_eq!((fields(&bench, "terrain land:rock").len(), fields(&bench, "terrain land:lava").len()), (4, 0));
    bench.workspace.apply(&set("terrain mine:bog defence", json!(5000))).unwrap();
    assert_eq!(fields(&bench, "terrain mine:bog"), bogs, "a mistake in it hides none");
}

#[test]
fn a_new_symbol_goes_into_the_mods_own_rows_in_one_step() {
    let mut bench = bench(MINE);
    bench.set("terrain mine:bog symbol", json!("b"));
    assert_as_painted(&bench);
    assert!(bench.read("a.yaml").contains("# Drawn by hand.\n    rows: |\n      . b ^\n      b b .\n"));
    bench.workspace.undo().unwrap();
    assert_eq!(bench.read("a.yaml"), MINE);
}

#[test]
fn every_way_to_change_a_symbol_keeps_every_map_as_it_was_painted() {
    let symbol = |id: &str, symbol: &str| (field(&format!("terrain {id} symbol")), json!(symbol));
    for edit in [
        Edit::Set(vec![symbol("land:rock", "M")]),
        Edit::Set(vec![symbol("land:rock", "$")]),
        Edit::Set(vec![symbol("land:rock", "."), symbol("land:grass", "^")]),
        Edit::Set(vec![symbol("mine:bog", "^"), symbol("land:rock", "~")]),
        Edit::Set(vec![symbol("mine:bog", "L")]),
        Edit::Together {
            label: "Swap".into(),
            edits: [symbol("mine:bog", "^"), symbol("land:rock", "~")].map(|one| Edit::Set(vec![one])).into(),
        },
    ] {
        let mut bench = bench(MINE);
        bench.apply(edit);
        assert_as_painted(&bench);
    }
    let mut bench = bench(MINE);
    bench.set("terrain land:rock symbol", json!("M"));
    let rows = ["maps land:pass rows", "scenarios land:ridge rows"].map(|rows| bench.value(rows));
    assert_eq!(rows, [". ^ .", "^ ^ ."], "their author can still change them");
    bench.apply(Edit::Revert(vec![field("terrain land:rock symbol")]));
    assert_as_painted(&bench);
}

#[test]
fn a_map_gets_a_legend_for_a_terrain_that_is_left_without_a_symbol() {
    for edit in [
        Edit::Remove(field("terrain mine:bog symbol")),
        set("terrain mine:bog symbol", json!(".")),
        Edit::Create { kind: "terrain".into(), id: "peat".into(), fields: json!({"symbol": "~"}) },
    ] {
        let mut bench = bench(MINE);
        bench.apply(edit);
        assert_as_painted(&bench);
    }
}

#[test]
fn a_copy_of_a_map_is_painted_as_the_original_is() {
    let mut bench = bench("terrain: {spire: {symbol: '^'}}");
    bench.apply(Edit::Duplicate { entry: entry("maps land:pass"), id: "copy".into() });
    assert_eq!(cells(&bench, "maps mine:copy"), "grass rock grass");
}

#[test]
fn a_symbol_from_a_spreadsheet_keeps_the_maps_too() {
    let mut bench = bench(MINE);
    bench.write("../terrain.csv", "id,symbol\nbog,b\nrock,M\n");
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_sandtable"));
    command.env("SANDTABLE_HOME", bench.path("../home")).current_dir(bench.path("../"));
    let output = command.args(["import", "terrain.csv", "--into", "mine"]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    bench.reopen();
    assert_eq!(bench.value("terrain mine:bog symbol"), "b");
    assert_as_painted(&bench);
}
