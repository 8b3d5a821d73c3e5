//! Components, the formulas that price them, and the original game's ship designs.

use serde_json::json;

use crate::stories::moor;
use crate::workshop::{Workshop, play_turn};

const REFIT: &str = "
ships:
  refit:
    extends: earth-heavy-cruiser
    specials: {auxiliary-reactor: {}, armour-belt: {}, second-belt: {special: armour-belt}}
";

#[test]
fn a_price_is_a_formula_over_the_components_and_explain_shows_its_working() {
    let workshop = Workshop::with(REFIT);
    let points = |ship: &str| workshop.json("m", &["show", &format!("ships.{ship}.points")], 0).as_i64().unwrap();
    let stock = points("earth-heavy-cruiser");
    assert_eq!(points("refit"), stock + 4);
    let told = String::from_utf8(workshop.run("m", &["explain", "ships.refit.points"]).stdout).unwrap();
    assert!(told.contains(&format!("points + sum(specials.component.price) = {stock} + ")), "{told}");
    let dearer =
        Workshop::with(&format!("{REFIT}specials:\n  distant-sectors:armour-belt: {{component: {{price: 3}}}}"));
    assert_eq!(dearer.json("m", &["show", "ships.refit.points"], 0), stock + 8);
}

#[test]
fn a_formula_works_in_the_ground_engine_and_its_mistakes_are_found() {
    let formula = |is: &str| moor(&format!("formulas:\n  price:\n    kind: units\n    field: value\n    is: {is}\n"));
    let workshop = formula("max(2, round((attack-ground + defence) / 7)) * move");
    assert_eq!(workshop.json("moor", &["show", "units.scout.value"], 0), 27);
    for wrong in ["defense + 1", "move +", "move / (move - 3)", "chassis", "sum(move", "squared(move)"] {
        formula(&format!("{wrong}  # => bad-formula")).check();
    }
    formula(&format!("{}1{}  # => bad-formula", "(".repeat(5000), ")".repeat(5000))).check();
}

#[test]
fn components_must_fit_in_the_room() {
    Workshop::with("ships:\n  crammed:\n    extends: earth-frigate\n    specials: {command-suite: {}}  # => no-room")
        .check();
}

#[test]
fn a_component_that_is_knocked_out_works_no_more() {
    let content = "
specials:
  bell:
    component: {room: 0, knock-out: CHANCE}
    script: bell.lua
scenarios:
  mire:
    rows: 'b . . . . . . . . . . . . . . . . . . .'
    sides:
      blue: {pieces: {ann: {type: truck, at: [0, 0], specials: {bell: {}}}}, specials: {idle: {}}}
      red: {pieces: {bob: {type: truck, at: [19, 0]}}, specials: {idle: {}}}
";
    let last_turn = |chance: &str| {
        let bell = "return { turn_started = function(self, battle) battle:log('Ding') end }";
        let game = moor(&content.replace("CHANCE", chance)).file("moor/bell.lua", bell).game();
        let mut battle = game.start("mire", None).unwrap();
        (0..3).map(|_| play_turn(&mut battle).unwrap()).last().unwrap()
    };
    assert!(last_turn("0").contains(&"Ding".to_owned()));
    assert!(!last_turn("1").contains(&"Ding".to_owned()));
}

const DESIGN: &str = include_str!("components/lancer.drydock.json");

#[test]
fn a_design_is_imported_alone_in_a_catalogue_and_inside_a_scenario() {
    let catalogue = format!(
        r#"{{"designs": [{{"key": "one", "pack": {DESIGN}}}, {{"key": "two", "pack": {}}}]}}"#,
        DESIGN.replace("31", "44")
    );
    let ship = format!(r#"{{"className": "light-cruiser", "designPack": {DESIGN}}}"#);
    let scenario = format!(
        r#"{{"name": "Trial", "map": {{"widthHexes": 40, "heightHexes": 20}}, "sides": [{{"faction": "VRA", "ships": [{ship}, {ship}]}}, {{"faction": "EAR", "ships": [{{"className": "destroyer"}}]}}]}}"#
    );
    let workshop =
        Workshop::new().file("lancer.drydock.json", DESIGN).file("all.json", &catalogue).file("trial.json", &scenario);
    workshop.json("", &["import", "lancer.drydock.json", "--into", "alone"], 0);
    let lancer = workshop.json("alone", &["show", "ships.lancer"], 0);
    // The Vraygon's multipliers do not go on top.
    assert_eq!((&lancer["structure"], &lancer["points"], &lancer["move-cost"]), (&json!(31), &json!(9), &json!(1.5)));
    assert_eq!(lancer["mounts"].as_object().unwrap().len(), 3);
    assert!(
        workshop
            .json("alone", &["show", "factions.vraygon.roster"], 0)
            .as_array()
            .unwrap()
            .contains(&json!("alone:lancer"))
    );

    workshop.json("", &["import", "all.json", "--into", "many"], 0);
    assert_eq!(workshop.json("many", &["show", "ships.two.structure"], 0), 44);

    let direct = workshop.json("", &["run", "trial.json"], 0);
    workshop.json("", &["import", "trial.json", "--into", "old"], 0);
    assert_eq!(workshop.json("old", &["run", "trial"], 0)["log"], direct["log"]);
}

#[test]
fn each_mistake_in_a_design_is_one_error_at_its_line() {
    for (right, wrong, code) in [
        ("\"version\": 1", "\"version\": 2", "unsupported"),
        ("\"VRA\"", "\"VRO\"", "unknown-reference"),
        ("\"superstructure\": 31", "\"superstructure\": -31", "out-of-range"),
        ("\"kind\": \"missile\"", "\"kind\": \"mine\"", "wrong-type"),
        ("{\"id\": \"local:dart\", \"revision\": 2}", "{\"id\": \"local:dart\", \"revision\": 3}", "unknown-reference"),
    ] {
        let workshop = Workshop::new().file("a.json", &DESIGN.replacen(right, wrong, 1));
        let line = DESIGN.lines().position(|line| line.contains(right)).unwrap() + 1;
        let found = workshop.json("", &["import", "a.json", "--into", "old"], 1)["diagnostics"].take();
        let found = found.as_array().unwrap().iter().map(|it| json!([it["file"], it["line"], it["code"]]));
        assert_eq!(Vec::from_iter(found), [json!(["a.json", line, code])], "{wrong}");
    }
}
