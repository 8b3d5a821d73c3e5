//! Deleting what is in use, and mending problems with one edit.

use authoring::{Edit, Remedy};
use serde_json::{Value, json};

use crate::bench::{Bench, assert_sound, entry};

const HIVE: &str = "\
hulls: {shell: {structure: 9}}
weapons: {spit: {extends: gun}}
ships:
  queen: {hull: shell, cores: 3, mounts: {maw: {weapon: spit}, tail: {weapon: gun}}}
  princess: {extends: queen, turn-rate: 1}
  drone: {hull: boat}
factions: {hive: {roster: [queen, princess, drone]}}
fleets: {swarm: {faction: hive, ships: {queen: 1, drone: 2}}}
scenarios:
  nest:
    sides:
      hive: {faction: hive, pieces: {mother: {type: queen}, guard: {type: drone}}}
      navy: {pieces: {boat: {type: gunboat}}}
    objectives:
      regicide: {side: navy, destroy: {pieces: [mother]}}
      last: {survive: {turns: 3}}
    events:
      hatch: {when: {turn: 2}, do: [{say: Listen.}, {spawn: queen, at: [0, 0], side: hive}]}
";

fn purged(gone: &str, heir: Option<&str>) -> Bench {
    let mut bench = Bench::of(HIVE);
    assert_sound(bench.snapshot());
    bench.apply(Edit::Purge { entry: entry(gone), heir: heir.map(str::to_owned) });
    bench
}

fn keys(value: &Value) -> Vec<&str> {
    value.as_object().unwrap().keys().map(String::as_str).collect()
}

#[test]
fn removing_a_ship_everywhere_takes_what_speaks_of_it_and_leaves_its_variant_whole() {
    let mut bench = purged("ships mine:queen", None);
    assert_eq!(keys(&bench.value("scenarios mine:nest sides.hive.pieces")), ["guard"]);
    assert_eq!(keys(&bench.value("scenarios mine:nest objectives")), ["last"], "it must not come to mean every enemy");
    assert_eq!(bench.value("scenarios mine:nest events.hatch.do").as_array().unwrap().len(), 1);
    assert_eq!(bench.value("fleets mine:swarm ships"), json!({"mine:drone": 2}));
    assert_eq!(
        ["cores", "turn-rate", "structure"].map(|it| bench.value(&format!("ships mine:princess {it}"))),
        [3, 1, 9]
    );
    bench.workspace.undo().unwrap();
    assert_eq!(bench.read("a.yaml"), HIVE, "it is one step");
}

#[test]
fn a_replacement_takes_every_place_and_is_not_listed_twice() {
    let bench = purged("ships mine:queen", Some("mine:drone"));
    assert_eq!(bench.value("scenarios mine:nest sides.hive.pieces.mother.type"), "mine:drone");
    assert_eq!(bench.value("factions mine:hive roster"), json!(["mine:princess", "mine:drone"]));
    assert_eq!(bench.value("fleets mine:swarm ships"), json!({"mine:drone": 3}));
    assert_eq!(bench.value("ships mine:princess extends"), "mine:drone");
}

#[test]
fn a_mount_goes_with_its_weapon_and_a_ship_with_its_hull() {
    assert_eq!(keys(&purged("weapons mine:spit", None).value("ships mine:princess mounts")), ["tail"]);
    assert_eq!(Bench::of(HIVE).snapshot().casualties(&entry("hulls mine:shell")), [entry("ships mine:queen")]);
    assert_eq!(purged("hulls mine:shell", None).value("factions mine:hive roster"), json!(["mine:drone"]));
}

#[test]
fn a_deleted_terrain_is_painted_over() {
    let game =
        "terrain: {grass: {symbol: '.'}, lake: {symbol: '~'}, bog: {symbol: b}}\nmaps: {shore: {rows: '. ~ ~'}}\n";
    for (heir, rows) in [(None, ". . ."), (Some("mine:bog".to_owned()), ". b b")] {
        let mut bench =
            Bench::with(&[("pack.yaml", "id: mine\nversion: 1.0.0\nformat: 1\nengine: ground\n"), ("a.yaml", game)]);
        bench.apply(Edit::Purge { entry: entry("terrain mine:lake"), heir });
        assert_eq!(bench.value("maps mine:shore rows"), rows);
    }
}

#[test]
fn each_common_mistake_has_a_button_that_mends_it() {
    for (sound, faulty, button) in [
        ("cores: 3", "cores: -3", "Make it 1"),
        ("cores: 3", "xyzzy: 3", "Remove xyzzy"),
        ("weapon: spit", "weapon: spit, xyzzy: 3", "Remove xyzzy"),
        ("weapon: spit", "weapon: xyzzy", "Remove Maw"),
        ("guard: {type: drone}", "guard: {type: barge}", "Add it to the roster of Hive"),
        ("drone: {hull: boat}", "drone: {hull: boat, art: gone.png}", "Remove it"),
    ] {
        let mut bench = Bench::of(&HIVE.replace(sound, faulty));
        let remedies = bench.snapshot().remedies(&bench.snapshot().problems()[0]);
        let edit = remedies
            .iter()
            .find_map(|it| if let Remedy::Edit(words, edit) = it { (words == button).then_some(edit) } else { None });
        bench.apply(edit.unwrap_or_else(|| panic!("{faulty}: {remedies:?}")).clone());
    }
}
