//! What edits of fields write.

use authoring::{Edit, EntryId, Setup, Workspace};
use sandtable::Code;
use serde_json::json;

use crate::bench::{Bench, MANIFEST, field, set};

fn add(to: &str, key: Option<&str>, value: Option<serde_json::Value>) -> Edit {
    Edit::Add { to: field(to), key: key.map(Into::into), value }
}

#[test]
fn another_packs_field_gets_the_smallest_patch_which_goes_when_it_is_set_back() {
    let mut bench = Bench::empty();
    bench.set("weapons game:gun bands.short.damage", json!(3.5));
    assert_eq!(bench.read("weapons.yaml"), "weapons:\n  game:gun:\n    bands:\n      short: {damage: 3.5}\n");
    assert_eq!(bench.value("weapons game:big-gun bands.short.damage"), 3.5);
    bench.set("weapons game:gun max-power", json!(5));
    bench.set("weapons game:gun bands.short.damage", json!(2));
    assert_eq!(bench.read("weapons.yaml"), "weapons:\n  game:gun:\n    max-power: 5\n");
    bench.apply(Edit::Revert(vec![field("weapons game:gun max-power")]));
    assert!(!bench.path("weapons.yaml").exists());
}

#[test]
fn an_own_entry_is_changed_in_place() {
    let mut bench =
        Bench::of("weapons:\n  mine: # mine\n    extends: gun\n    max-power: {$add: 1}  # more\n    spread: 2\n");
    bench.set("weapons mine:mine max-power", json!(7));
    bench.set("weapons mine:mine spread", json!(0));
    assert_eq!(
        bench.read("a.yaml"),
        "weapons:\n  mine: # mine\n    extends: gun\n    max-power: 7  # more\n    spread: 0\n"
    );
    bench.set("weapons mine:mine max-power", json!(4));
    assert_eq!(bench.read("a.yaml"), "weapons:\n  mine: # mine\n    extends: gun\n    spread: 0\n");
}

#[test]
fn a_value_that_an_own_sweep_changes_is_set_after_the_sweep() {
    let file = "hulls:\n  raft: {structure: 10}\n  $all: [{structure: {$mul: 2}}]\n";
    let mut bench = Bench::of(file);
    bench.set("hulls mine:raft structure", json!(21));
    assert_eq!(bench.value("hulls mine:raft structure"), 21);
    bench.set("hulls mine:raft structure", json!(20));
    assert_eq!(bench.read("a.yaml"), file);
}

#[test]
fn rules_are_patched_in_the_file_that_comes_nearest_and_a_scenario_patches_its_own() {
    let mut bench = Bench::with(&[("a.yaml", "rules:\n  map: {width: 50}\n"), ("b.yaml", "rules:\n  battle: {}\n")]);
    bench.set("rules rules battle.max-turns", json!(5));
    assert_eq!(bench.read("b.yaml"), "rules:\n  battle:\n    max-turns: 5\n");
    bench.set("scenarios game:duel rules.battle.max-turns", json!(3));
    assert_eq!(bench.read("scenarios.yaml"), "scenarios:\n  game:duel:\n    rules:\n      battle: {max-turns: 3}\n");
    bench.set("scenarios game:duel rules.battle.max-turns", json!(5));
    assert!(!bench.path("scenarios.yaml").exists());
}

#[test]
fn a_reference_is_bare_unless_that_would_mean_another_entry() {
    let mut bench = Bench::with(&[
        ("pack.yaml", &format!("{MANIFEST}mute: [shadowed-id]\n")),
        (
            "a.yaml",
            "weapons:\n  gun: {bands: {short: {to: 1}}}\nships:\n  s: {hull: boat, mounts: {m: {weapon: gun}}}\n",
        ),
    ]);
    for (weapon, spelling) in [("game:gun", "game:gun"), ("game:big-gun", "big-gun"), ("mine:gun", "gun")] {
        bench.set("ships mine:s mounts.m.weapon", json!(weapon));
        assert!(
            bench.read("a.yaml").ends_with(&format!("{{m: {{weapon: {spelling}}}}}}}\n")),
            "{}",
            bench.read("a.yaml")
        );
        assert_eq!(bench.value("ships mine:s mounts.m.weapon"), weapon);
    }
}

#[test]
fn many_entries_are_set_as_one_step() {
    let weapons: String = (0..300).map(|n| format!("  w{n}:\n    extends: gun\n")).collect();
    let mut bench = Bench::of(&format!("weapons:\n{weapons}"));
    let ids = (0..300).map(|n| format!("mine:w{n}")).chain(["game:big-gun".to_owned()]);
    bench.apply(Edit::Set(ids.map(|id| (EntryId::new("weapons", &id).field(&["spread"]), json!(2))).collect()));
    let each = weapons.replace("gun\n", "gun\n    spread: 2\n");
    assert_eq!(bench.read("a.yaml"), format!("weapons:\n{each}  game:big-gun:\n    spread: 2\n"));
    assert_eq!(bench.workspace.status().undo.unwrap(), "Set 301 fields");
    bench.workspace.undo().unwrap();
    assert_eq!(bench.read("a.yaml"), format!("weapons:\n{weapons}"));
}

#[test]
fn an_inherited_list_of_names_is_changed_by_operators_while_they_can_give_its_order() {
    let ships = "ships:\n  raft: {hull: boat}\n";
    let mut bench = Bench::of(ships);
    let patch = |bench: &Bench| bench.read("factions.yaml").replace("factions:\n  game:navy:\n    roster: ", "");
    bench.apply(add("factions game:navy roster", None, None));
    assert_eq!(patch(&bench), "{$append: [raft]}\n");
    bench.apply(Edit::Remove(field("factions game:navy roster.1")));
    assert_eq!(patch(&bench), "{$remove: [barge], $append: [raft]}\n");
    bench.apply(Edit::Move { field: field("factions game:navy roster.1"), to: 0 });
    assert_eq!(patch(&bench), "[raft, gunboat]\n");
    bench.set("factions game:navy roster", json!(["game:gunboat", "game:barge"]));
    assert!(!bench.path("factions.yaml").exists());
}

#[test]
fn an_item_of_an_inherited_list_of_numbers_rewrites_the_list() {
    let mut bench = Bench::empty();
    bench.set("ships game:gunboat mounts.bow.faces.2", json!(6));
    bench.apply(add("ships game:gunboat mounts.bow.faces", None, None));
    assert_eq!(bench.read("ships.yaml"), "ships:\n  game:gunboat:\n    mounts:\n      bow: {faces: [1, 2, 6, 3]}\n");
}

#[test]
fn inherited_keys_are_deleted_renamed_and_reordered_by_operators() {
    let mut bench = Bench::empty();
    let mounts = |bench: &Bench| {
        Vec::from_iter(bench.field("ships game:gunboat mounts").children.into_iter().map(|mount| mount.label))
    };
    let patch = |bench: &Bench| bench.read("ships.yaml").replace("ships:\n  game:gunboat:\n    mounts:\n", "");
    bench.apply(Edit::Remove(field("ships game:gunboat mounts.bow")));
    assert_eq!(patch(&bench), "      bow: {$delete: true}\n");
    bench.apply(add("ships game:gunboat mounts", Some("bow"), Some(json!({"weapon": "game:big-gun"}))));
    assert_eq!(
        bench.value("ships game:gunboat mounts.bow"),
        json!({"weapon": "game:big-gun", "faces": [1, 2, 3, 4, 5, 6]})
    );
    bench.apply(Edit::Revert(vec![field("ships game:gunboat")]));

    bench.apply(Edit::RenameKey { field: field("ships game:gunboat mounts.stern"), to: "aft".into() });
    assert_eq!(patch(&bench), "      aft: {weapon: gun}\n      stern: {$delete: true}\n");
    bench.apply(Edit::Move { field: field("ships game:gunboat mounts.aft"), to: 0 });
    assert_eq!(mounts(&bench), ["aft", "bow"]);
    bench.set("ships game:gunboat mounts.bow.weapon", json!("game:big-gun"));
    assert_eq!(
        patch(&bench),
        "      $replace:\n        aft: {weapon: gun}\n        bow: {weapon: big-gun, faces: [1, 2, 3]}\n"
    );
}

#[test]
fn own_keys_and_items_are_renamed_and_moved_with_their_comments() {
    let ship = |mounts: &str| format!("ships:\n  s:\n    hull: boat\n    mounts:\n{mounts}");
    let mut bench = Bench::of(&ship("      a: {weapon: gun, faces: [1, 2]} # first\n      b: {weapon: gun}\n"));
    let applied = bench.apply(Edit::RenameKey { field: field("ships mine:s mounts.a"), to: "nose".into() });
    assert_eq!(applied.made, Some(field("ships mine:s mounts.nose")));
    bench.apply(Edit::Move { field: field("ships mine:s mounts.nose"), to: 1 });
    bench.apply(Edit::Move { field: field("ships mine:s mounts.nose.faces.0"), to: 1 });
    assert_eq!(
        bench.read("a.yaml"),
        ship("      b: {weapon: gun}\n      nose: {weapon: gun, faces: [2, 1]} # first\n")
    );
}

#[test]
fn a_key_added_without_a_value_is_valid() {
    let mut bench = Bench::empty();
    let applied = bench.apply(add("weapons game:gun bands", None, None));
    assert_eq!(applied.made, Some(field("weapons game:gun bands.new")));
    assert_eq!(bench.value("weapons game:gun bands.new.to"), 9);
    bench.apply(add("ships game:barge mounts", Some("deck"), None));
    assert_eq!(bench.value("ships game:barge mounts.deck.weapon"), "game:gun");
    bench.apply(add("specials game:plating params", Some("extra"), None));
    assert_eq!(bench.value("ships game:barge specials.game:plating.extra"), 1);
}

#[test]
fn an_attachment_stays_when_its_parameters_are_set_back() {
    let mut bench = Bench::empty();
    let patch = |bench: &Bench| bench.read("ships.yaml").replace("ships:\n  game:gunboat:\n    specials:\n      ", "");
    bench.apply(add("ships game:gunboat specials", Some("game:plating"), None));
    bench.set("ships game:gunboat specials.game:plating.amount", json!(3));
    assert_eq!(patch(&bench), "plating: {amount: 3}\n");
    bench.set("ships game:gunboat specials.game:plating.amount", json!(1));
    assert_eq!(patch(&bench), "plating: {}\n");
    bench.apply(add("ships game:gunboat specials", Some("game:plating"), None));
    assert_eq!(patch(&bench), "plating: {}\n      plating-2: {special: plating}\n");
}

#[test]
fn the_own_manifest_is_edited_like_an_entry() {
    let mut bench = Bench::with(&[("pack.yaml", "id: mine # me\nversion: 1.0.0\nformat: 1\ndepends: [game]\n")]);
    bench.set("pack.yaml mine name", json!("My: Mod"));
    bench.apply(add("pack.yaml mine authors", None, Some(json!("Ada"))));
    bench.set("pack.yaml mine depends.game", json!("^1.0"));
    let expected =
        "id: mine # me\nversion: 1.0.0\nformat: 1\ndepends: {game: ^1.0}\nname: \"My: Mod\"\nauthors: [Ada]\n";
    assert_eq!(bench.read("pack.yaml"), expected);
}

#[test]
fn an_edit_that_makes_no_sense_is_refused_and_changes_nothing() {
    let mut bench = Bench::with(&[("hulls.yaml", "hulls: [\n")]);
    let refusals = [
        (set("weapons game:nothing spread", json!(1)), Code::UnknownReference),
        (set("weapons game:gun sprad", json!(1)), Code::UnknownField),
        (set("weapons game:gun bands.far.damage", json!(1)), Code::BadPath),
        (set("weapons game:gun spread", json!(1e300)), Code::OutOfRange),
        (set("ships game:gunboat mounts.bow.faces.9", json!(1)), Code::BadPath),
        (set("hulls game:boat structure", json!(1)), Code::Syntax),
        (set("pack.yaml game name", json!("x")), Code::Unwritable),
        (add("weapons game:gun bands", Some("short"), None), Code::DuplicateKey),
        (add("weapons game:gun bands", Some("Very Long"), None), Code::BadId),
        (add("weapons game:gun max-power", None, None), Code::BadPath),
        (Edit::Remove(field("ships game:gunboat limit")), Code::BadOperator),
        (Edit::Remove(field("ships game:gunboat")), Code::BadPath),
        (Edit::RenameKey { field: field("weapons game:gun max-power"), to: "x".into() }, Code::BadPath),
        (Edit::NewFile { path: "../outside.yaml".into(), text: None }, Code::OutsidePack),
        (Edit::NewFile { path: "hulls.yaml".into(), text: None }, Code::Unwritable),
        (Edit::DeleteFile { path: "pack.yaml".into() }, Code::Unwritable),
    ];
    for (edit, code) in refusals {
        let edits = vec![set("weapons game:gun spread", json!(1)), edit.clone()];
        let refusal = bench.workspace.apply(&Edit::Together { label: "Both".into(), edits }).unwrap_err();
        assert_eq!(refusal.code, code, "{edit:?}: {refusal}");
    }
    assert_eq!(std::fs::read_dir(bench.path("")).unwrap().count(), 2);
    assert_eq!((bench.workspace.status().undo, bench.value("weapons game:gun spread")), (None, json!(0)));

    let mut read_only = Workspace::open(Setup { packs: vec!["game".into()], own: None, ..bench.setup() });
    assert!(
        read_only.apply(&set("weapons game:gun spread", json!(1))).unwrap_err().help.unwrap().contains("start a mod")
    );
}
