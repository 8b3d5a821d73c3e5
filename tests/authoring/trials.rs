//! Trying an entry in battle, and getting it ready to be measured.

use authoring::{EntryId, measurement, trial};
use serde_json::json;

use crate::bench::{Bench, assert_sound};

/// A game whose study has two factions at three budgets. `late` builds a ship of 9 points, `poor` one of 50.
fn newcomers() -> Bench {
    let game = "
hulls: {boat: {points: 5}, barge: {points: 9}, ark: {points: 50}}
ships: {red-boat: {hull: boat}, blue-boat: {hull: boat}, barge: {hull: barge}, ark: {hull: ark}}
factions: {red: {roster: [red-boat]}, blue: {roster: [blue-boat]}, late: {roster: [barge]}, poor: {roster: [ark]}, bare: {}}
fleets:
  red-10: {faction: red, ships: {red-boat: 2}}
  red-15: {faction: red, ships: {red-boat: 3}}
  red-20: {faction: red, ships: {red-boat: 4}}
  blue-10: {faction: blue, ships: {blue-boat: 2}}
  blue-15: {faction: blue, ships: {blue-boat: 3}}
  blue-20: {faction: blue, ships: {blue-boat: 4}}
scenarios: {open: {sides: {west: {fleet: red-10}, east: {fleet: blue-10}}}}
studies: {league: {scenarios: [open], factions: [red, blue], budgets: [10, 15, 20]}}
";
    let bench =
        Bench::with(&[("pack.yaml", "id: mine\nversion: 1.0.0\nformat: 1\nengine: fleet\n"), ("game.yaml", game)]);
    assert_sound(bench.snapshot());
    bench
}

/// The id of what is measured, once it is ready.
fn measure(bench: &mut Bench, kind: &str, id: &str) -> String {
    let (subject, edit) =
        measurement(bench.snapshot(), &EntryId::new(kind, &format!("mine:{id}")), None, None).unwrap();
    edit.into_iter().for_each(|edit| drop(bench.apply(edit)));
    assert_sound(bench.snapshot());
    subject.id
}

#[test]
fn a_faction_joins_a_study_with_a_fleet_for_each_budget_that_it_can_spend() {
    let mut bench = newcomers();
    assert_eq!(measure(&mut bench, "factions", "late"), "mine:league");
    let show = |bench: &Bench, path: &str| bench.snapshot().game().unwrap().show(path).ok();
    assert_eq!(show(&bench, "studies.league.factions"), Some(json!(["mine:red", "mine:blue", "mine:late"])));
    // 9 of 10 and 18 of 20 will do, and 9 of 15 will not.
    let fleets = [10, 15, 20].map(|budget| show(&bench, &format!("fleets.late-{budget}.ships")));
    assert_eq!(fleets, [Some(json!({"mine:barge": 1})), None, Some(json!({"mine:barge": 2}))]);
    let before = bench.read("game.yaml");
    assert_eq!(measure(&mut bench, "factions", "late"), "mine:league");
    assert_eq!(bench.read("game.yaml"), before);
}

#[test]
fn what_can_join_no_study_is_measured_in_its_trial_against_another_faction() {
    let mut bench = newcomers();
    assert_eq!(measure(&mut bench, "factions", "poor"), "mine:try-poor");
    assert_eq!(measure(&mut bench, "ships", "red-boat"), "mine:try-red-boat");
    let sides = bench.snapshot().game().unwrap().show("scenarios.try-red-boat.sides").unwrap();
    assert_eq!([&sides["red"]["faction"], &sides["blue"]["pieces"]["boat"]["type"]], ["mine:red", "mine:blue-boat"]);
    let refusal = measurement(bench.snapshot(), &EntryId::new("factions", "mine:bare"), None, None).unwrap_err();
    assert_eq!(refusal.help.unwrap(), "add some ships to its roster first");
}

#[test]
fn a_trial_keeps_to_the_limits_of_the_ships_that_it_fields() {
    let manifest = "id: mine\nversion: 1.0.0\nformat: 1\ndepends: {distant-sectors: ^1.0}\n";
    let mut bench = Bench::with(&[("pack.yaml", manifest)]);
    // The gunstar has a limit of one, and costs what a heavy cruiser does.
    let entries = [("ships", "earth-heavy-cruiser"), ("ships", "earth-gunstar-battlecruiser"), ("factions", "earth")];
    for (kind, id) in entries {
        let entry = EntryId::new(kind, &format!("distant-sectors:{id}"));
        let (scenario, edit) = trial(bench.snapshot(), &entry, None).unwrap();
        bench.workspace.apply(&edit.unwrap()).unwrap();
        bench.reopen();
        let game = bench.snapshot().game().unwrap_or_else(|| panic!("{id}:\n{}", bench.read("scenarios.yaml")));
        assert_eq!(game.start(&scenario, None).unwrap().sides().len(), 2);
    }
}

#[test]
fn a_unit_on_trial_is_met_by_as_many_of_the_nearest_in_worth_that_move_alike() {
    let game = "
chassis: {legs: {}, wings: {}}
terrain: {grass: {symbol: '.', costs: {legs: 1, wings: 1}}}
units:
  guard: {chassis: legs, attack-ground: 40}
  bird: {chassis: wings, attack-ground: 40}
  peasant: {chassis: legs, attack-ground: 1}
  soldier: {chassis: legs, attack-ground: 35}
scenarios:
  field:
    rows: |
      ..........
      ..........
      ..........
    sides: {west: {pieces: {one: {type: peasant, at: [0, 1]}}}, east: {pieces: {one: {type: peasant, at: [9, 1]}}}}
";
    let mut bench =
        Bench::with(&[("pack.yaml", "id: mine\nversion: 1.0.0\nformat: 1\nengine: ground\n"), ("game.yaml", game)]);
    assert_sound(bench.snapshot());
    let (scenario, edit) = trial(bench.snapshot(), &EntryId::new("units", "mine:guard"), Some("mine:field")).unwrap();
    bench.apply(edit.unwrap());
    let sides = bench.snapshot().game().unwrap().show(&format!("scenarios.{scenario}.sides")).unwrap();
    assert_eq!([&sides["west"]["pieces"]["guard"]["count"], &sides["east"]["pieces"]["soldier"]["count"]], [3, 3]);
}
