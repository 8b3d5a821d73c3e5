//! Making, renaming and deleting entries.

use authoring::{Edit, Use};
use sandtable::Code;
use serde_json::{Value, json};

use crate::bench::{Bench, MANIFEST, entry, field};

fn create(kind: &str, id: &str, fields: Value) -> Edit {
    Edit::Create { kind: kind.into(), id: id.into(), fields }
}

fn lines(uses: &[Use]) -> Vec<String> {
    uses.iter()
        .map(|found| format!("{}:{}", found.place.file().rsplit('/').next().unwrap(), found.place.line()))
        .collect()
}

#[test]
fn a_new_entry_has_what_is_given_and_what_is_required() {
    let mut bench = Bench::empty();
    let applied = bench.apply(create("ships", "lancer", json!({"name": "Lancer"})));
    assert_eq!(applied.made, Some(field("ships mine:lancer")));
    assert_eq!(bench.read("ships.yaml"), "ships:\n  lancer:\n    name: Lancer\n    hull: boat\n");
    assert_eq!(bench.workspace.apply(&create("ships", "gunboat", Value::Null)).unwrap_err().code, Code::DuplicateId);
    assert_eq!(bench.snapshot().free_id("ships", "Gunboat"), "gunboat-2");
}

#[test]
fn a_new_entry_of_a_packs_own_kind_fits_its_schema() {
    let kind = "kinds:\n  crews:\n    required: [size, rank, ship, watches]\n    properties:\n      size: {type: integer, minimum: 5}\n      rank: {enum: [green, veteran]}\n      ship: {type: string, x-ref: ships}\n      watches: {type: array, minItems: 2, items: {type: boolean}}\n";
    let mut bench = Bench::of(kind);
    bench.apply(create("crews", "first", Value::Null));
    let expected = "crews:\n  first:\n    size: 5\n    rank: green\n    ship: gunboat\n    watches: [false, false]\n";
    assert_eq!(bench.read("crews.yaml"), expected);
}

#[test]
fn a_new_special_gets_a_script_that_runs_and_undo_takes_both_away() {
    let mut bench = Bench::empty();
    let attach = Edit::Add { to: field("scenarios game:duel specials"), key: Some("mine:storm".into()), value: None };
    bench.apply(Edit::Together {
        label: "Add a storm".into(),
        edits: vec![create("specials", "storm", Value::Null), attach],
    });
    assert_eq!(bench.read("specials.yaml"), "specials:\n  storm:\n    script: scripts/storm.lua\n");
    let mut told = 0;
    let battle = bench.workspace.game().unwrap().start("duel", None).unwrap();
    battle
        .narrate(|events| {
            told += events.iter().filter(|event| event.text.ends_with("stirs for Duel in turn 1.")).count()
        })
        .unwrap();
    assert_eq!(told, 1);
    bench.workspace.undo().unwrap();
    assert!(["specials.yaml", "scenarios.yaml", "scripts/storm.lua"].iter().all(|path| !bench.path(path).exists()));
}

#[test]
fn a_duplicate_stands_alone_and_a_derived_entry_follows_its_parent() {
    let mut bench = Bench::empty();
    bench.apply(Edit::Duplicate { entry: entry("weapons game:big-gun"), id: "copy".into() });
    bench.apply(Edit::Derive { entry: entry("weapons game:big-gun"), id: "long-gun".into() });
    let copy = "  copy:\n    description: A plain gun.\n    max-power: 6\n    bands:\n      short: {to: 4, damage: 2}\n      long: {to: 8, damage: 1}\n";
    assert_eq!(
        bench.read("weapons.yaml"),
        format!("weapons:\n{copy}  long-gun:\n    extends: big-gun\n    name: long gun\n")
    );
    bench.set("weapons game:gun spread", json!(2));
    assert_eq!([bench.value("weapons mine:copy spread"), bench.value("weapons mine:long-gun spread")], [0, 2]);

    bench.apply(Edit::Duplicate { entry: entry("specials game:plating"), id: "armour".into() });
    assert_eq!(bench.value("specials mine:armour script"), "mine:scripts/armour.lua");
    assert_eq!(bench.read("scripts/armour.lua"), "return {}\n");
}

const RAFTS: &str = "\
ships:
  raft: {hull: boat, name: raft} # a raft
  big-raft: {extends: 'raft'}
  mine:raft: {points: 2}
factions:
  game:navy:
    roster: {$append: [raft]}
  pirates: {roster: [gunboat, mine:raft]}
fleets:
  flotilla: {ships: {raft: 2}}
  $all: [{$where: {ships: {$has: raft}}, tags: [rafts]}]
";

const RAFT_TEST: &str = "\
tests:
  floats:
    scenario: duel
    sides: {west: {pieces: {raft: {type: raft}}}}
    steps: [{expect: {raft: {structure: 12}}}]
";

#[test]
fn a_rename_changes_every_reference_and_tells_of_scripts() {
    let mut bench =
        Bench::with(&[("a.yaml", RAFTS), ("tests/t.yaml", RAFT_TEST), ("s.lua", "-- a raft\nreturn { 'raft' }\n")]);
    let applied = bench.apply(Edit::Rename { entry: entry("ships mine:raft"), id: "punt".into() });
    let expected = "\
ships:
  punt: {hull: boat, name: raft} # a raft
  big-raft: {extends: 'punt'}
  mine:punt: {points: 2}
factions:
  game:navy:
    roster: {$append: [punt]}
  pirates: {roster: [gunboat, mine:punt]}
fleets:
  flotilla: {ships: {punt: 2}}
  $all: [{$where: {ships: {$has: punt}}, tags: [rafts]}]
";
    assert_eq!(bench.read("a.yaml"), expected);
    assert_eq!(bench.read("tests/t.yaml"), RAFT_TEST.replace("type: raft", "type: punt"));
    assert_eq!(lines(&applied.mentions), ["s.lua:2"]);
}

#[test]
fn a_running_battle_follows_a_rename_by_the_manifest_which_stays_true() {
    let fielded = "scenarios:\n  game:duel: {sides: {west: {pieces: {one: {type: raft}}}}}\n";
    let mut bench = Bench::with(&[("a.yaml", "ships:\n  raft: {hull: boat}\n"), ("b.yaml", fielded)]);
    let mut battle = bench.workspace.game().unwrap().start("duel", None).unwrap();
    for (old, new) in [("ships mine:raft", "punt"), ("ships mine:punt", "skiff")] {
        bench.apply(Edit::Rename { entry: entry(old), id: new.into() });
    }
    battle.edit(bench.workspace.game().unwrap()).unwrap();
    assert_eq!(bench.read("pack.yaml"), format!("{MANIFEST}renames:\n  ships:\n    raft: skiff\n    punt: skiff\n"));
    bench.apply(create("ships", "raft", Value::Null));
    bench.apply(Edit::Revert(vec![field("scenarios game:duel")]));
    bench.apply(Edit::Delete(entry("ships mine:skiff")));
    assert_eq!(bench.read("pack.yaml"), MANIFEST);
}

#[test]
fn a_renamed_special_stays_attached_under_its_id_or_a_label() {
    let file = "specials:\n  ward: {script: w.lua, state: {hits: 0}}\nhulls:\n  game:boat:\n    specials: {ward: {}, spare: {special: ward}}\n";
    let test = "tests:\n  t:\n    scenario: duel\n    steps: [{expect: {one: {specials: {ward: {hits: 0}}}}}]\n";
    let mut bench = Bench::with(&[("a.yaml", file), ("w.lua", "return {}\n"), ("tests/t.yaml", test)]);
    bench.apply(Edit::Rename { entry: entry("specials mine:ward"), id: "aegis".into() });
    assert_eq!(
        [bench.read("a.yaml"), bench.read("tests/t.yaml")],
        [file, test].map(|text| text.replace("ward", "aegis"))
    );
    bench.workspace.apply(&Edit::Delete(entry("specials mine:aegis"))).unwrap();
    assert!(!bench.path("a.yaml").exists(), "{}", bench.read("a.yaml"));
}

#[test]
fn a_rename_waits_for_a_broken_file_that_may_use_the_entry() {
    let mut bench = Bench::with(&[("a.yaml", RAFTS), ("b.yaml", "fleets: {f: {ships: {raft: 1}\n")]);
    let rename = |entry| Edit::Rename { entry, id: "punt".into() };
    assert_eq!(bench.workspace.apply(&rename(entry("ships mine:raft"))).unwrap_err().code, Code::Syntax);
    assert_eq!(bench.workspace.apply(&rename(entry("ships game:barge"))).unwrap_err().code, Code::Unwritable);
    assert_eq!(bench.read("a.yaml"), RAFTS);
}

#[test]
fn uses_are_listed_and_a_deletion_takes_those_that_drop_out() {
    let mut bench = Bench::of(RAFTS);
    let uses = bench.snapshot().uses(&entry("ships mine:raft"));
    assert_eq!(lines(&uses), ["a.yaml:3", "a.yaml:7", "a.yaml:8", "a.yaml:10", "a.yaml:11"]);
    assert_eq!(Vec::from_iter(uses.iter().map(|found| found.drops_out)), [false, true, true, false, false]);
    assert_eq!(uses[3].field, Some(field("fleets mine:flotilla ships.mine:raft")));
    assert_eq!(
        lines(&bench.snapshot().uses(&entry("weapons game:gun"))),
        ["game.yaml:10", "game.yaml:17", "game.yaml:18"]
    );

    bench.workspace.apply(&Edit::Delete(entry("ships mine:raft"))).unwrap();
    assert!(
        bench
            .read("a.yaml")
            .starts_with("ships:\n  big-raft: {extends: 'raft'}\nfactions:\n  pirates: {roster: [gunboat]}\nfleets:")
    );
}

#[test]
fn another_packs_entry_is_deleted_by_a_patch_which_revert_removes() {
    let mut bench = Bench::of("ships:\n  game:barge: {points: 3}\n");
    bench.apply(Edit::Delete(entry("ships game:barge")));
    assert_eq!(bench.read("a.yaml"), "ships:\n  game:barge: {$delete: true}\n");
    assert!(bench.snapshot().entries("ships")[1].is_deleted);
    assert_eq!(bench.snapshot().choices("ships").len(), 1);
    bench.apply(Edit::Revert(vec![field("ships game:barge")]));
    assert_eq!(bench.value("factions game:navy roster"), json!(["game:gunboat", "game:barge"]));
}

#[test]
fn a_rename_follows_an_id_into_dials_difficulties_schemas_and_mappings() {
    let text = "\
hulls:
  raft: {structure: 3}
ships:
  punt: {hull: raft}
kinds:
  crews:
    properties:
      boat: {type: string, x-ref: hulls, default: raft}
studies:
  even:
    scenarios: [duel]
    dials: {size: {path: hulls.raft.structure, min: 1, max: 9}}
campaigns:
  war:
    missions: {first: {scenario: duel}}
    difficulties:
      hard:
        patch: {ships: {game:barge: {hull: raft}}}
        enemies: {pieces: {two: {type: punt}}}
";
    let mut bench = Bench::with(&[("a.yaml", text), ("tiled.mapping", "object boat: punt  # small\n")]);
    assert_eq!(
        lines(&bench.snapshot().uses(&entry("hulls mine:raft"))),
        ["a.yaml:4", "a.yaml:12", "a.yaml:18", "a.yaml:8"]
    );
    assert_eq!(lines(&bench.snapshot().uses(&entry("ships mine:punt"))), ["a.yaml:19", "tiled.mapping:1"]);
    for (old, id) in [("hulls mine:raft", "float"), ("ships mine:punt", "skiff")] {
        assert!(bench.apply(Edit::Rename { entry: entry(old), id: id.into() }).mentions.is_empty());
    }
    assert_eq!(bench.read("a.yaml"), text.replace("raft", "float").replace("punt", "skiff"));
    assert_eq!(bench.read("tiled.mapping"), "object boat: skiff  # small\n");
}

#[test]
fn names_that_are_made_from_an_id_are_among_its_uses() {
    let text = "\
factions:
  pirates: {roster: [barge]}
fleets:
  pirates-100: {faction: pirates, ships: {barge: 1}}
studies:
  even:
    scenarios: [duel]
    factions: [navy, pirates]
    budgets: [100]
tests:
  afloat: {scenario: duel, steps: [{expect: {A-boat-1: {alive: true}}}]}
";
    let mut bench = Bench::of(text);
    assert_eq!(lines(&bench.snapshot().uses(&entry("fleets mine:pirates-100"))), ["a.yaml:9"]);
    assert!(lines(&bench.snapshot().uses(&entry("hulls game:boat"))).contains(&"a.yaml:11".into()));
    let rename = Edit::Rename { entry: entry("factions mine:pirates"), id: "raiders".into() };
    assert_eq!(lines(&bench.workspace.apply(&rename).unwrap().mentions), ["a.yaml:9"]);
}

#[test]
fn an_edit_goes_into_a_file_under_the_name_that_it_has_on_disk() {
    let (long, short) = ("fre\u{301}gates/e\u{301}.yaml", "fr\u{e9}gates/\u{e9}.yaml");
    let mut bench = Bench::with(&[(long, "hulls:\n  raft: {structure: 3}\n")]);
    bench.set("hulls mine:raft structure", json!(4));
    assert_eq!(bench.read(long), "hulls:\n  raft: {structure: 4}\n");
    for (path, text) in [(short, "# one\n"), (long, "# two\n")] {
        assert!(bench.workspace.apply(&Edit::NewFile { path: path.into(), text: None }).is_err());
        bench.apply(Edit::Type { path: path.into(), text: text.into(), joins: false });
        bench.workspace.save().unwrap();
        assert_eq!(bench.read(long), text);
    }
    bench.apply(Edit::NewFile { path: "fr\u{e9}gates/b.yaml".into(), text: Some("# three\n".into()) });
    assert_eq!(bench.read("fre\u{301}gates/b.yaml"), "# three\n");
    assert_eq!(std::fs::read_dir(bench.path("fre\u{301}gates")).unwrap().count(), 2);
}
