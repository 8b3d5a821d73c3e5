//! Specials in the builder: its examples, its menus, and the fight that tries one.

use std::collections::BTreeSet;
use std::path::Path;

use authoring::{Control, Edit, Example, Rehearsal, SentencePart, StoryForm};
use sandtable::{Code, Command};
use serde_json::json;

use crate::bench::{Bench, assert_sound, entry};
use crate::sentences::{choose, menus};

const ENGINES: [&str; 2] = ["fleet", "ground"];

fn file(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/authoring/examples/{name}.yaml")))
        .unwrap()
}

fn game(engine: &str, more: &str) -> Bench {
    let manifest = format!("id: mine\nversion: 1.0.0\nformat: 1\nengine: {engine}\n");
    Bench::with(&[("pack.yaml", &manifest), ("game.yaml", &file(engine)), ("a.yaml", more)])
}

fn copy(bench: &mut Bench, name: &str) {
    let is_it = |example: &Example| example.name == name;
    let example = [bench.snapshot().blank_specials(), bench.snapshot().examples()].concat().into_iter().find(is_it);
    bench.apply(bench.snapshot().copy_example(&example.unwrap(), name));
}

fn read(bench: &Bench, words: &str) -> Vec<String> {
    let story = StoryForm::read(bench.snapshot(), &entry(words), |_| None).unwrap();
    let paragraphs = if words.starts_with("specials") { story.rules().0 } else { story.events().0 };
    paragraphs.iter().flat_map(|paragraph| &paragraph.sentences).map(ToString::to_string).collect()
}

#[test]
fn every_example_loads_in_each_engine_that_offers_it_and_passes_its_test() {
    let (mut offered, mut tested) = (BTreeSet::new(), BTreeSet::new());
    for engine in ENGINES {
        let mut bench = game(engine, "");
        let examples = bench.snapshot().examples();
        assert!(examples.len() >= 40, "{engine} has {}", examples.len());
        // In one load, so those that need the same status or resource share it.
        let mut entries = json!({});
        for example in &examples {
            let Edit::Together { edits, .. } = bench.snapshot().copy_example(example, &example.name) else { panic!() };
            for edit in edits {
                let Edit::Define { kind, entries: defined } = edit else { panic!() };
                defined.into_iter().for_each(|(id, fields)| entries[&kind][id] = fields);
            }
            offered.insert(example.name.to_lowercase().replace(' ', "-"));
        }
        bench.write("a.yaml", entries.to_string());
        bench.write("tests/examples.yaml", file(&format!("{engine}-tests")));
        bench.reopen();
        assert_sound(bench.snapshot());
        let results = bench.snapshot().game().unwrap().test("mine");
        let failures: String = results.iter().flat_map(|result| &result.failure).map(|it| format!("{it}\n")).collect();
        assert!(failures.is_empty(), "{failures}");
        tested.extend(results.iter().map(|result| result.name.rsplit(':').next().unwrap().to_owned()));
    }
    assert_eq!(offered, tested);
}

#[test]
fn a_copy_brings_its_status_under_a_free_id_and_shares_a_resource() {
    let mut bench = game("ground", "specials: {burning: {}}\n");
    ["Incendiary", "Merchant", "Bribe"].into_iter().for_each(|name| copy(&mut bench, name));
    assert_eq!(bench.value("specials mine:incendiary events.ignite.do.0.give"), "mine:burning-2");
    assert_eq!(bench.snapshot().entries("resources").len(), 1);
    assert_eq!(bench.value("specials mine:bribe orders.bribe.cost"), json!({"mine:gold": 50}));
}

#[test]
fn a_special_reads_as_sentences() {
    let mut bench = game("fleet", "");
    let readings: [(&str, &[&str]); 5] = [
        ("Last stand", &["it has +1 to hit", "while it is left with at most 50 % health"]),
        ("Martyr", &["When it is destroyed", "repair friends within 3 by 5"]),
        ("Incendiary", &["When it hits another", "give Burning to the other for 2 turns", "with a chance of 0.3"]),
        ("Lone wolf", &["it has ×1.5 damage", "while there is no friend within 3"]),
        (
            "Mortar",
            &[
                "As its action, choose a cell within 8",
                "damage all pieces within 1 of the target by 4",
                "at most 2 times a battle",
            ],
        ),
    ];
    for (name, sentences) in readings {
        copy(&mut bench, name);
        assert_eq!(read(&bench, &format!("specials mine:{}", name.to_lowercase().replace(' ', "-"))), sentences);
    }
}

#[test]
fn a_scenario_has_the_verbs_of_a_special() {
    let mut bench =
        game("ground", "scenarios:\n  storm: {extends: field, events: {gust: {when: {turn: 2}, do: []}}}\n");
    let storm = "scenarios mine:storm";
    choose(&mut bench, storm, "events.gust.do", "", "damage every piece of Red by 2");
    choose(&mut bench, storm, "events.gust.do.0.to.which", "", "only if within 2");
    assert_eq!(read(&bench, storm)[1], "Damage every piece of Red within 2 of [0, 0] by 2");
}

#[test]
fn an_order_that_no_longer_has_a_target_does_not_speak_of_one() {
    let mut bench = game("ground", "");
    copy(&mut bench, "An order");
    choose(&mut bench, "specials mine:an-order", "orders.order.takes", "", "nothing");
    assert_eq!(read(&bench, "specials mine:an-order"), ["As its action, choose nothing", "damage it by 2"]);
}

/// An offer may leave a rule to be mended, but never a value of the wrong shape.
#[test]
fn whatever_is_chosen_a_special_keeps_to_its_schema() {
    let mut dice = 11_usize;
    let mut roll = |sides: usize| {
        dice = dice.wrapping_mul(1_103_515_245).wrapping_add(12_345) % (1 << 31);
        (dice >> 8) % sides.max(1)
    };
    let steps = std::env::var("SANDTABLE_SEEDS").map_or(20, |steps| steps.parse().unwrap());
    for engine in ENGINES {
        let mut bench = game(engine, "resources: {gold: {}, wood: {}}\n");
        copy(&mut bench, "An event");
        for _ in 0..steps {
            let story = StoryForm::read(bench.snapshot(), &entry("specials mine:an-event"), |_| None).unwrap();
            let menus = menus(&story);
            let menu = &menus[roll(menus.len())];
            let offers = menu.offers("");
            let Some(offer) = offers.get(roll(offers.len())) else { continue };
            let what = format!("{} of {}", offer.label, menu.name);
            bench.workspace.apply(&story.edit(&offer.changes)).unwrap_or_else(|refusal| panic!("{what}: {refusal}"));
            let Some(problem) = bench.snapshot().problems().first().map(|it| it.diagnostic.clone()) else { continue };
            assert!([Code::BadEvent, Code::UnknownName].contains(&problem.code), "{what}: {problem}");
            bench.workspace.undo().unwrap();
        }
    }
}

#[test]
fn a_rehearsal_sets_a_rule_off_and_writes_nothing() {
    for (engine, name) in
        [("fleet", "Incendiary"), ("fleet", "Last stand"), ("ground", "Martyr"), ("ground", "Home ground")]
    {
        let mut bench = game(engine, "");
        copy(&mut bench, name);
        let (id, revision) = (format!("mine:{}", name.to_lowercase().replace(' ', "-")), bench.snapshot().revision());
        let mut rehearsal = Rehearsal::of(bench.snapshot(), &entry(&format!("specials {id}")), None).unwrap();
        let mut battle =
            rehearsal.over(bench.snapshot().game().unwrap()).unwrap().start(&rehearsal.scenario, None).unwrap();
        while battle.sentence_reports(&id)[0].times == 0 {
            assert!(battle.ending().is_none(), "{name} did nothing in {engine}");
            battle.apply(&Command::Advance).unwrap();
        }
        bench.workspace.refresh();
        assert_eq!(bench.snapshot().revision(), revision);
    }
}

#[test]
fn a_form_shows_a_word_or_a_map_and_a_number_or_a_name() {
    let mut bench = game("fleet", "");
    ["Thorns", "Vampire"].into_iter().for_each(|name| copy(&mut bench, name));
    let item = "specials mine:thorns events.prick.do.0";
    assert_eq!(bench.field(item).children.iter().map(|field| &*field.label).collect::<Vec<_>>(), ["damage", "to"]);
    let forms = |bench: &Bench, at: &str| match bench.field(at).control {
        Control::OneOf { forms, chosen, control } => (forms[chosen].label.clone(), forms, *control),
        other => panic!("{other:?}"),
    };
    assert!(matches!(forms(&bench, &format!("{item}.to")), (label, _, Control::Choice(_)) if label == "one"));
    assert!(matches!(forms(&bench, &format!("{item}.damage")), (_, _, Control::Number { min: Some(0.0), .. })));
    assert!(matches!(forms(&bench, "specials mine:vampire events.drink.do.0.repair"), (_, _, Control::Text)));
    for at in [format!("{item}.to"), format!("{item}.damage")] {
        forms(&bench, &at).1.into_iter().rev().for_each(|form| bench.set(&at, form.value));
    }
    let story = StoryForm::read(bench.snapshot(), &entry("specials mine:thorns"), |_| None).unwrap();
    assert!(story.rules().0[0].sentences[1].parts.iter().any(|part| matches!(part, SentencePart::Figure(_))));
}
