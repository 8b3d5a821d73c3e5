//! What a snapshot shows.

use authoring::{Control, Edit, EntryId, Field, Source, parse_value};
use sandtable::Code;
use serde_json::json;

use crate::bench::{Bench, entry, field};

fn labels(field: &Field) -> Vec<&str> {
    field.children.iter().map(|child| child.label.as_str()).collect()
}

#[test]
fn a_fields_control_comes_from_its_schema() {
    let bench = Bench::empty();
    let control = |at| bench.field(at).control;
    let whole = |min, max, unit: Option<&str>| Control::Number { is_whole: true, min, max, unit: unit.map(Into::into) };
    assert_eq!(control("weapons game:gun max-power"), whole(Some(1.0), None, Some("power")));
    assert_eq!(control("ships game:barge specials.game:plating.amount"), whole(Some(0.0), Some(5.0), Some("points")));
    assert_eq!(control("specials game:plating params.amount.default"), whole(Some(0.0), Some(5.0), Some("points")));
    assert_eq!(control("ships game:barge hull"), Control::Reference { kind: "hulls".into() });
    assert_eq!(control("ships game:barge specials"), Control::Map { key_kind: Some("specials".into()) });
    assert_eq!(control("specials game:plating script"), Control::File);
    let item = Box::new(whole(None, None, None));
    assert_eq!(control("scenarios game:duel sides.west.pieces.one.at"), Control::List { min: 2, max: Some(2), item });
    assert!(
        matches!(control("factions game:navy colour"), Control::Colour { names } if names.contains(&"gold".into()))
    );
    let hears = bench.field("specials game:plating hears");
    let Control::Choice(choices) = hears.control else { panic!() };
    assert_eq!((choices[2].label.as_str(), choices[2].description.as_str()), ("everyone", "Everything."));
    assert_eq!(hears.description, "Whose events its hooks hear.");

    let attached = bench.field("ships game:barge specials.game:plating");
    assert_eq!((attached.description.as_str(), labels(&attached)), ("Stops a little of each hit.", vec!["amount"]));
    assert_eq!(labels(&bench.field("ships game:gunboat mounts.bow.faces")), ["1", "2", "3"]);
    assert!(bench.snapshot().field(&field("ships game:gunboat mounts.deck")).is_none());
}

#[test]
fn a_packs_own_kinds_and_fields_have_forms() {
    let mut bench = Bench::of(
        "\
fields:
  hulls:
    heat: {type: number, default: 0.5, exclusiveMinimum: 0, description: How hot}
kinds:
  crews:
    properties:
      pay:
        oneOf:
          - {title: Fixed, type: integer}
          - {title: Share, type: object, required: [part], properties: {part: {type: number, maximum: 0.5}}}
crews:
  first: {pay: 3}
",
    );
    let heat = bench.field("ships game:barge heat");
    assert_eq!((heat.value, heat.description.as_str()), (Some(json!(0.5)), "How hot"));
    assert_eq!(heat.control, Control::Number { is_whole: false, min: Some(0.0001), max: None, unit: None });
    let Control::OneOf { forms, chosen: 0, .. } = bench.field("crews mine:first pay").control else { panic!() };
    assert_eq!(forms[1].label, "Share");
    bench.set("crews mine:first pay", forms[1].value.clone());
    assert!(matches!(bench.field("crews mine:first pay").control, Control::OneOf { chosen: 1, .. }));
    bench.set("crews mine:first pay.part", json!(0.25));
    assert!(bench.read("a.yaml").ends_with("first: {pay: {part: 0.25}}\n"));
}

#[test]
fn each_field_says_who_set_it_and_what_it_would_be_without_the_mod() {
    let bench = Bench::of(
        "weapons:\n  game:gun:\n    bands: {short: {damage: {$add: 3}}}\nrules:\n  battle: {max-turns: 4}\nhulls:\n  $all: [{structure: 20}]\n",
    );
    let told = |at| {
        let provenance = bench.field(at).provenance;
        let writer = provenance.pack.zip(provenance.place).map(|(pack, place)| format!("{pack}:{}", place.line()));
        (provenance.source, writer.unwrap_or_default(), provenance.without_mod.unwrap(), provenance.can_revert)
    };
    let from = |words| Source::Inherited(entry(words));
    assert_eq!(told("weapons game:gun spread"), (Source::Default, "".into(), json!(0), false));
    assert_eq!(told("weapons game:gun max-power"), (Source::Defined, "game:6".into(), json!(4), false));
    assert_eq!(told("weapons game:gun bands.short.damage"), (Source::Patched, "mine:3".into(), json!(2), true));
    assert_eq!(
        told("weapons game:big-gun bands.short.damage"),
        (from("weapons game:gun"), "mine:3".into(), json!(2), false)
    );
    assert_eq!(told("ships game:barge structure"), (from("hulls game:boat"), "mine:7".into(), json!(12), false));
    assert_eq!(
        told("scenarios game:duel rules.battle.max-turns"),
        (from("rules rules"), "mine:5".into(), json!(9), false)
    );
    assert_eq!(told("pack.yaml game version"), (Source::Defined, "game:2".into(), json!("1.0.0"), false));
}

#[test]
fn entries_are_listed_with_their_packs_and_a_table_has_the_common_keys() {
    let bench =
        Bench::of("weapons:\n  game:gun: {spread: 1}\n  odd: {extends: gun, abstract: true, bands: {far: {to: 20}}}\n");
    let listed = bench.snapshot().entries("weapons").iter();
    let rows: Vec<_> = listed
        .map(|row| (row.name.as_str(), row.pack.as_str(), [row.is_own, row.is_patched, row.is_abstract]))
        .collect();
    assert_eq!(
        rows,
        [("gun", "game", [false, true, false]), ("Big Gun", "game", [false; 3]), ("odd", "mine", [true, false, true])]
    );
    let columns: Vec<String> = bench.snapshot().columns("weapons").iter().map(|column| column.keys.join(".")).collect();
    assert!(["max-power", "bands.long.to-hit"].iter().all(|keys| columns.contains(&keys.to_string())));
    assert!(!columns.iter().any(|keys| keys.contains("far")));
    assert_eq!(bench.snapshot().value(&entry("weapons game:big-gun"), &["spread".into()]), Some(json!(1)));
}

#[test]
fn a_problem_leads_to_its_field_and_its_suggestion_mends_it() {
    let cases = [
        ("weapons:\n  game:gun: {max-powr: 3}\n", "max-powr", "max-power", Some("weapons game:gun")),
        ("ships:\n  s: {hull: \"baot\"}\n", "baot", "boat", Some("ships mine:s hull")),
        ("weapons:\n  game:gun: {kind: baem}\n", "baem", "beam", Some("weapons game:gun kind")),
        (
            "hulls:\n  game:boat: {specials: {plating: {amont: 2}}}\n",
            "amont",
            "amount",
            Some("hulls game:boat specials.game:plating"),
        ),
        ("factions:\n  f: {roster: [gunboat, brage]}\n", "brage", "barge", Some("factions mine:f roster.1")),
        ("weapons:\n  game:gnu: {spread: 1}\n", "gnu", "gun", None),
        ("wepons: {}\n", "wepons", "weapons", None),
    ];
    let mut bench = Bench::empty();
    for (text, wrong, right, at) in cases {
        bench.write("a.yaml", text);
        bench.workspace.refresh();
        let problem = bench.snapshot().problems()[0].clone();
        assert_eq!(problem.field, at.map(field), "{text}");
        let fix = Edit::Fix(problem.fix.unwrap_or_else(|| panic!("{}", problem.diagnostic)));
        bench.apply(fix.clone());
        assert_eq!(bench.read("a.yaml"), text.replace(wrong, right));
        assert_eq!(bench.workspace.apply(&fix).unwrap_err().code, Code::Unwritable);
    }
}

#[test]
fn a_misspelt_hook_is_mended_in_its_script() {
    let script = "local s = {}\nfunction s.turn_startd(self, battle) end\nreturn s\n";
    let mut bench = Bench::with(&[("a.yaml", "specials:\n  s: {script: s.lua}\n"), ("s.lua", script)]);
    bench.apply(Edit::Fix(bench.snapshot().problems()[0].fix.clone().unwrap()));
    assert_eq!(bench.read("s.lua"), script.replace("startd", "started"));
}

#[test]
fn a_broken_pack_keeps_its_forms_and_its_last_good_game_and_can_be_mended_in_a_form() {
    let mut bench = Bench::of("weapons:\n  game:gun: {max-power: 3}\n");
    bench.write("a.yaml", "weapons:\n  game:gun: {max-power: 0, spread: lots}\n");
    assert!(bench.workspace.refresh());
    let fields: Vec<_> = bench.snapshot().problems().iter().map(|problem| problem.field.clone().unwrap()).collect();
    assert_eq!(fields, [field("weapons game:gun max-power"), field("weapons game:gun spread")]);
    assert!(bench.snapshot().game().is_none() && bench.snapshot().form(&EntryId::rules()).is_some());
    assert_eq!(bench.workspace.game().unwrap().show("weapons.gun.max-power").unwrap(), 3);
    bench.apply(Edit::Set(vec![(fields[0].clone(), json!(2)), (fields[1].clone(), json!(0))]));
    assert_eq!(bench.read("a.yaml"), "weapons:\n  game:gun: {max-power: 2}\n");
}

#[test]
fn a_mistake_in_a_test_is_shown_and_stops_no_battle() {
    let bench = Bench::with(&[("tests/t.yaml", "tests:\n  t: {scenario: nowhere}\n")]);
    assert_eq!(bench.snapshot().problems()[0].field, Some(field("tests mine:t scenario")));
    assert!(bench.snapshot().game().is_some());
}

#[test]
fn typed_text_is_a_number_a_list_or_else_just_what_was_typed() {
    let parsed = ["3", "true", "[1, a]", "no", "a: b", "#fff", "[open", ""].map(parse_value);
    assert_eq!(json!(parsed), json!([3, true, [1, "a"], "no", "a: b", "#fff", "[open", ""]));
}
