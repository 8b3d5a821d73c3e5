//! What an edit changes besides its own field: `renames`, alternatives, and references that only a validator finds.

use authoring::Edit;
use serde_json::{Value, json};

use crate::bench::{Bench, entry, field, set};

const RAID: &str = "\
scenarios:
  raid:
    extends: duel
    sides: {west: {pieces: {spare: {type: barge}}}}
    objectives:
      goal:
        destroy: {}
    events:
      gift: {when: {turn: 1}, do: [{ask: Well?, answers: {aye: {}}}]}
      late: {when: {turn: 2}, do: [{say: Late}]}
";

fn renames(bench: &Bench) -> Value {
    serde_yaml::from_str::<Value>(&bench.read("pack.yaml")).unwrap()["renames"].clone()
}

fn rename_key(bench: &mut Bench, at: &str, to: &str) {
    bench.apply(Edit::RenameKey { field: field(at), to: to.into() });
}

#[test]
fn renaming_a_key_keeps_the_manifests_renames_true() {
    let mut bench = Bench::of(RAID);
    rename_key(&mut bench, "scenarios mine:raid events.gift", "present");
    assert_eq!(renames(&bench), json!({"scenarios.raid.events": {"gift": "present"}}));
    rename_key(&mut bench, "scenarios mine:raid events.present", "boon");
    assert_eq!(renames(&bench), json!({"scenarios.raid.events": {"gift": "boon", "present": "boon"}}));
    rename_key(&mut bench, "scenarios mine:raid events.boon", "gift");
    assert_eq!(renames(&bench), json!({"scenarios.raid.events": {"present": "gift", "boon": "gift"}}));

    bench.apply(Edit::Rename { entry: entry("scenarios mine:raid"), id: "sortie".into() });
    assert_eq!(renames(&bench)["scenarios.sortie.events"], json!({"present": "gift", "boon": "gift"}));
    bench.apply(Edit::Remove(field("scenarios mine:sortie events.gift")));
    assert_eq!(renames(&bench), json!({"scenarios": {"raid": "sortie"}}));

    rename_key(&mut bench, "scenarios mine:sortie sides.west.pieces.one", "first");
    rename_key(&mut bench, "scenarios mine:sortie sides.west", "home");
    rename_key(&mut bench, "ships game:gunboat mounts.bow", "fore");
    let expected = json!({
        "scenarios": {"raid": "sortie"},
        "scenarios.sortie.sides.west.pieces": {"one": "first"},
        "scenarios.sortie.sides": {"west": "home"},
        "ships.game:gunboat.mounts": {"bow": "fore"},
    });
    assert_eq!(renames(&bench), expected);
    bench.apply(Edit::Remove(field("scenarios mine:sortie sides.home.pieces.first")));
    assert!(renames(&bench)["scenarios.sortie.sides.west.pieces"].is_null());
}

#[test]
fn a_map_that_is_set_whole_with_one_key_changed_is_a_rename_and_any_other_is_not() {
    let mut bench = Bench::of(RAID);
    let gift = |answer: &str| json!({"when": {"turn": 1}, "do": [{"ask": "Well?", "answers": {answer: {}}}]});
    let late = json!({"when": {"turn": 2}, "do": [{"say": "Late"}]});
    bench.set("scenarios mine:raid events", json!({"gift": gift("aye"), "tardy": late}));
    bench.set("scenarios mine:raid events", json!({"gift": gift("yea"), "tardy": late}));
    let answers = json!({"aye": "yea"});
    assert_eq!(renames(&bench), json!({"scenarios.raid.events": {"late": "tardy"}, "scenarios.raid.answers": answers}));
    bench.set("scenarios mine:raid events", json!({"gift": gift("yea"), "other": {"do": [{"say": "Hello"}]}}));
    assert_eq!(renames(&bench), json!({"scenarios.raid.answers": answers}));
    bench.apply(Edit::Delete(entry("scenarios mine:raid")));
    assert!(renames(&bench).is_null());
}

#[test]
fn to_set_one_alternative_is_to_drop_another() {
    let mut bench = Bench::of(RAID);
    bench.set("scenarios mine:raid objectives.goal.survive", json!({"turns": 2}));
    assert!(!bench.read("a.yaml").contains("destroy"), "{}", bench.read("a.yaml"));
}

#[test]
fn a_parent_and_its_children_that_are_set_together_each_get_their_value() {
    let hulls = "hulls:\n  big: {extends: boat, structure: 24}\n  plus: {extends: boat, structure: {$add: 6}}\n";
    let mut bench = Bench::of(hulls);
    let fields = ["hulls mine:big structure", "hulls mine:plus structure", "hulls game:boat structure"];
    bench.apply(Edit::Set(fields.into_iter().map(field).zip([12, 18, 6].map(Value::from)).collect()));
    assert_eq!(fields.map(|at| bench.value(at)), [12, 18, 6]);
}

#[test]
fn a_child_that_an_own_all_changes_is_set_after_it() {
    let mut bench =
        Bench::of("hulls:\n  plus: {extends: boat, structure: {$add: 3}}\n  $all: [{structure: {$mul: 2}}]\n");
    assert_eq!(bench.value("hulls mine:plus structure"), 30);
    bench.apply(set("hulls mine:plus structure", json!(31)));
    assert_eq!(bench.value("hulls mine:plus structure"), 31);
}

#[test]
fn a_reference_under_a_condition_is_a_use_and_follows_a_rename() {
    let text = "\
weapons: {lance: {extends: gun}}
kinds:
  things:
    properties:
      optional: {anyOf: [{type: string, x-ref: weapons}, {type: 'null'}]}
      pair: {prefixItems: [{type: string}, {x-ref: weapons}]}
      keyed: {anyOf: [{type: integer}, {propertyNames: {x-ref: weapons}}]}
    if: {required: [armed]}
    then: {properties: {what: {x-ref: weapons}}}
things:
  one: {optional: @, pair: [lance, @], keyed: {@: 1}, armed: true, what: @}
  two: {what: lance}
";
    let mut bench = Bench::of(&text.replace('@', "lance"));
    bench.apply(Edit::Rename { entry: entry("weapons mine:lance"), id: "pike".into() });
    assert_eq!(bench.read("a.yaml"), text.replace('@', "pike").replacen("lance", "pike", 1));
}
