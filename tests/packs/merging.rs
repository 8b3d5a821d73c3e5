//! `extends`, patches, operators, `$all`, load order and conflicts.

use sandtable::Loader;
use serde_json::{Value, json};

use crate::workshop::Workshop;

#[track_caller]
fn assert_shows(workshop: &Workshop, expected: &[(&str, Value)]) {
    let game = workshop.game();
    for (path, value) in expected {
        assert_eq!(game.show(path).unwrap(), *value, "{path}");
    }
}

fn keys(workshop: &Workshop, path: &str) -> Vec<String> {
    workshop.game().show(path).unwrap().as_object().unwrap().keys().cloned().collect()
}

#[test]
fn operators_work_on_defaults_and_round_whole_fields_halves_up() {
    let workshop = Workshop::with(
        "
hulls:
  skiff: {structure: {$mul: 1.25}, shield-cost: {$mul: 0.33335}, tags: {$append: [small, old]}}
  m:skiff: {tags: {$remove: [old]}, turn-rate: {$add: 1, $mul: 2}}
  distant-sectors:monitor: {limit: {$delete: true}, shield-cap: {$delete: true}}
factions:
  new: {multipliers: {structure: {$mul: 1.5}}}
rules: {to-hit: {needed: {$add: -1}}}
",
    );
    assert_shows(
        &workshop,
        &[
            ("hulls.skiff.structure", json!(13)),
            ("hulls.skiff.shield-cost", json!(0.3334)),
            ("hulls.skiff.tags", json!(["small"])),
            ("hulls.skiff.turn-rate", json!(6)),
            ("hulls.monitor.shield-cap", json!(4)),
            ("factions.new.multipliers", json!({"structure": 1.5, "shield-cost": 1, "move-cost": 1})),
            ("rules.to-hit.needed", json!(5)),
            ("scenarios.first-contact.rules.to-hit.needed", json!(5)),
        ],
    );
    assert!(workshop.game().show("hulls.monitor.limit").is_err());
}

#[test]
fn maps_keep_their_order_with_new_keys_last_and_replace_starts_afresh() {
    let workshop = Workshop::with(
        "
ships:
  a: {hull: frigate, mounts: {z: {weapon: laser-cannon}, y: {weapon: laser-cannon}, x: {weapon: laser-cannon}}}
  b: {extends: a, mounts: {w: {weapon: laser-cannon}, z: {faces: [2]}, y: {$delete: true}}}
  c: {extends: a, mounts: {$replace: {v: {weapon: laser-cannon}}}}
",
    );
    assert_eq!(keys(&workshop, "ships.b.mounts"), ["z", "x", "w"]);
    assert_eq!(keys(&workshop, "ships.c.mounts"), ["v"]);
}

#[test]
fn all_reaches_each_entry_once_and_before_named_patches() {
    let workshop = Workshop::with(
        "
hulls:
  inherits: {extends: heavy-cruiser}
  overrides: {extends: heavy-cruiser, structure: 10}
  of-patched: {extends: battleship}
  grown: {extends: frigate, weight: 20}
  distant-sectors:battleship: {structure: 7}
  $all:
    - $where: {weight: {$min: 16}}
      structure: {$mul: 2}
",
    )
    .pack("later", "depends: {m: '*'}")
    .file("later/a.yaml", "hulls: {unseen: {weight: 30, structure: 10}}");
    let expected = [
        ("heavy-cruiser", 90),
        ("inherits", 90),
        ("overrides", 20),
        ("battleship", 7),
        ("of-patched", 7),
        ("grown", 16),
        ("frigate", 8),
        ("unseen", 10),
    ];
    let game = workshop.game();
    for (hull, structure) in expected {
        assert_eq!(game.show(&format!("hulls.{hull}.structure")).unwrap(), structure, "{hull}");
    }
}

#[test]
fn where_tests_equality_bounds_and_membership_and_all_passes_over_what_is_lacking() {
    let workshop = Workshop::with(
        "
weapons:
  $all:
    - {$where: {kind: missile, damage: {$max: 10}}, spread: 2}
    - bands: {extreme: {damage: {$add: 1}}}
    - {$where: {tags: {$has: none}}, spread: 9} # => unmatched-patch
ships:
  $all:
    - {$where: {hull: frigate, weight: 2}, screen: {$add: 1}}
factions:
  $all:
    - {$where: {roster: {$has: earth-frigate}}, reserve-fraction: 1}
",
    );
    assert_shows(
        &workshop,
        &[
            ("weapons.neutronic-missile.spread", json!(2)),
            ("weapons.plasma-torpedo.spread", json!(5)),
            ("weapons.laser-cannon.bands.extreme.damage", json!(1)),
            ("ships.krelath-frigate.screen", json!(2)),
            ("hulls.frigate.screen", json!(1)),
            ("factions.earth.reserve-fraction", json!(1)),
            ("factions.vraygon.reserve-fraction", json!(0.5)),
        ],
    );
    assert_eq!(keys(&workshop, "weapons.neutronic-missile.bands"), ["short"]);
}

#[test]
fn a_ship_that_changes_hull_works_its_parents_arithmetic_out_again() {
    let workshop =
        Workshop::with("ships:\n  a: {hull: frigate, structure: {$add: 1}}\n  b: {extends: a, hull: destroyer}\n");
    assert_shows(&workshop, &[("ships.a.structure", json!(9)), ("ships.b.structure", json!(15))]);
}

#[test]
fn a_deleted_entry_leaves_rosters_and_attachments() {
    let workshop = Workshop::with(
        "ships: {distant-sectors:earth-missile-destroyer: {$delete: true}}\nspecials: {distant-sectors:hypershield-wall: {$delete: true}}",
    );
    let game = workshop.game();
    assert!(!game.show("factions.earth.roster").unwrap().to_string().contains("missile-destroyer"));
    assert!(!game.list("ships").unwrap().contains(&"distant-sectors:earth-missile-destroyer".into()));
    assert_eq!(game.show("ships.zandrax-wall-ship.specials").unwrap(), json!({}));
}

#[test]
fn any_other_use_of_a_deleted_entry_is_one_message_at_the_deletion() {
    Workshop::with("weapons:\n  distant-sectors:laser-cannon:\n    $delete: true # => deleted-in-use\n").check();
}

fn two_mods(a: &str, manifest_of_b: &str, b: &str) -> Workshop {
    let patch = |fields: &str| format!("hulls:\n  distant-sectors:frigate:\n    {fields}\n");
    Workshop::new().pack("a", "").file("a/a.yaml", &patch(a)).pack("b", manifest_of_b).file("b/b.yaml", &patch(b))
}

#[test]
fn unordered_packs_that_disagree_get_a_warning_with_both_places() {
    let warnings = two_mods("structure: 9", "", "structure: 10 # => patch-conflict").check();
    assert!(warnings[0].related[0].0.file().ends_with("a.yaml"));
    assert_shows(&two_mods("structure: 9", "after: [a]", "structure: 10"), &[("hulls.frigate.structure", json!(10))]);
    assert_shows(&two_mods("structure: 9", "", "structure: 9"), &[("hulls.frigate.structure", json!(9))]);
    assert_shows(
        &two_mods("structure: {$add: 1}", "", "structure: {$mul: 2}"),
        &[("hulls.frigate.structure", json!(18))],
    );
    two_mods("structure: 9", "mute: [patch-conflict]", "structure: 10").check();
}

#[test]
fn load_order_is_by_dependency_then_as_given() {
    let workshop = Workshop::new().pack("c", "after: [a]").pack("b", "").pack("a", "");
    assert_eq!(workshop.game().packs(), ["distant-sectors", "b", "a", "c"]);
}

#[test]
fn a_patch_on_an_absent_optional_pack_is_skipped() {
    let patch =
        "ships: {extra:skiff: {structure: 3}}\nfactions: {distant-sectors:earth: {roster: {$append: [extra:skiff]}}}";
    let workshop = Workshop::new().pack("m", "optional: {extra: ^1}").file("m/a.yaml", patch);
    assert!(!workshop.game().show("factions.earth.roster").unwrap().to_string().contains("skiff"));
    let workshop = workshop.pack("extra", "").file("extra/a.yaml", "ships: {skiff: {hull: frigate}}");
    assert_shows(&workshop, &[("ships.skiff.structure", json!(3))]);
}

#[test]
fn a_bare_reference_means_the_packs_own_entry_and_must_otherwise_be_unique() {
    let gun = "weapons: {gun: {extends: laser-cannon}}";
    let workshop = Workshop::new()
        .pack("a", "")
        .file("a/a.yaml", gun)
        .pack("b", "")
        .file("b/a.yaml", gun)
        .pack("c", "depends: {a: '*', b: '*'}");
    let workshop = workshop.file("c/a.yaml", "weapons:\n  other: {extends: gun} # => ambiguous-reference\n");
    workshop.check();
    let workshop =
        workshop.file("c/a.yaml", "weapons:\n  gun: {extends: a:gun} # => shadowed-id\n  other: {extends: gun}\n");
    assert_shows(&workshop, &[("weapons.other.extends", json!("c:gun"))]);
}

#[test]
fn text_stays_text_and_anchors_and_merge_keys_work() {
    let workshop = Workshop::with(
        "
hulls:
  a: &plain {name: no, description: 1.10, tags: [on, 007], structure: 2.0}
  b: {<<: *plain, structure: 5}
",
    );
    assert_shows(
        &workshop,
        &[
            ("hulls.b.name", json!("no")),
            ("hulls.b.description", json!("1.10")),
            ("hulls.a.tags", json!(["on", "007"])),
            ("hulls.b.structure", json!(5)),
        ],
    );
}

#[test]
fn settings_go_on_top_of_every_pack() {
    let workshop = Workshop::with("rules: {to-hit: {needed: 5}}");
    let mut selection = workshop.selection();
    let settings = [
        "rules.to-hit.needed=4",
        "factions.earth.colour=#123456",
        "ships.earth-destroyer.mounts.bow-tube.faces.0=3",
        "fleets.earth-4.ships.earth-frigate={$add: 1}",
    ];
    selection.settings = settings.map(String::from).into();
    let game = Loader::default().load(&selection).into_game().unwrap();
    let shown = settings.map(|setting| game.show(setting.split('=').next().unwrap()).unwrap());
    assert_eq!(shown, [json!(4), json!("#123456"), json!(3), json!(3)]);
}

#[test]
fn a_long_chain_of_extends_is_no_deeper_than_a_short_one() {
    let chain: String =
        (1..3000).map(|link| format!("  h{link}: {{extends: h{}, structure: {{$add: 1}}}}\n", link - 1)).collect();
    assert_shows(
        &Workshop::with(&format!("hulls:\n  h0: {{structure: 1}}\n{chain}")),
        &[("hulls.h2999.structure", json!(3000))],
    );
}
