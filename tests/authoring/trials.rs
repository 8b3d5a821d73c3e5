//! Trying an entry in battle, and getting it ready to be measured.

use authoring::{EntryId, Rehearsal, measurement};
use serde_json::Value;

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

#[test]
fn a_hull_is_measured_on_a_ship_that_has_it_and_a_faction_as_itself() {
    let bench = newcomers();
    let measured = |kind, id| measurement(bench.snapshot(), &EntryId::new(kind, id)).unwrap();
    assert_eq!(measured("hulls", "mine:barge"), EntryId::new("ships", "mine:barge"));
    assert_eq!(measured("factions", "mine:late"), EntryId::new("factions", "mine:late"));
}

#[test]
fn a_ship_is_tried_against_another_faction_and_a_faction_needs_a_roster() {
    let bench = newcomers();
    let sides = sides_trying(&bench, &EntryId::new("ships", "mine:red-boat"), None);
    assert_eq!([&sides["red"]["faction"], &sides["blue"]["pieces"]["boat"]["type"]], ["mine:red", "mine:blue-boat"]);
    let refusal = Rehearsal::of_entry(bench.snapshot(), &EntryId::new("factions", "mine:bare"), None).err().unwrap();
    assert_eq!(refusal.help.unwrap(), "add some ships to its roster first");
}

/// The sides of the battle in which an entry is tried.
fn sides_trying(bench: &Bench, entry: &EntryId, model: Option<&str>) -> Value {
    let mut rehearsal = Rehearsal::of_entry(bench.snapshot(), entry, model).unwrap();
    let game = rehearsal.over(bench.snapshot().game().unwrap()).unwrap();
    game.show(&format!("scenarios.{}.sides", rehearsal.scenario)).unwrap()
}

#[test]
fn a_trial_keeps_to_the_limits_of_the_ships_that_it_fields() {
    let manifest = "id: mine\nversion: 1.0.0\nformat: 1\ndepends: {distant-sectors: ^1.0}\n";
    let bench = Bench::with(&[("pack.yaml", manifest)]);
    // The gunstar has a limit of one, and costs what a heavy cruiser does.
    let entries = [("ships", "earth-heavy-cruiser"), ("ships", "earth-gunstar-battlecruiser"), ("factions", "earth")];
    for (kind, id) in entries {
        let sides = sides_trying(&bench, &EntryId::new(kind, &format!("distant-sectors:{id}")), None);
        assert_eq!(sides.as_object().unwrap().len(), 2);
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
    let bench =
        Bench::with(&[("pack.yaml", "id: mine\nversion: 1.0.0\nformat: 1\nengine: ground\n"), ("game.yaml", game)]);
    assert_sound(bench.snapshot());
    let sides = sides_trying(&bench, &EntryId::new("units", "mine:guard"), Some("mine:field"));
    assert_eq!([&sides["west"]["pieces"]["guard"]["count"], &sides["east"]["pieces"]["soldier"]["count"]], [3, 3]);
}

#[test]
fn a_price_that_a_formula_adds_to_comes_out_as_it_was_set() {
    let game = "
hulls: {boat: {points: 5, room: 9}}
specials: {gear: {attaches-to: [ships], component: {price: 3}}}
ships: {fitted: {hull: boat, specials: {gear: {}}}}
formulas: {price: {kind: ships, field: points, is: points + sum(specials.component.price)}}
";
    let mut bench =
        Bench::with(&[("pack.yaml", "id: mine\nversion: 1.0.0\nformat: 1\nengine: fleet\n"), ("game.yaml", game)]);
    let points = EntryId::new("ships", "mine:fitted").field(&["points"]);
    for wanted in [11, 20, 8] {
        bench.workspace.apply(&authoring::Edit::Set(vec![(points.clone(), wanted.into())])).unwrap();
        assert_eq!(bench.snapshot().game().unwrap().show("ships.fitted.points").unwrap(), wanted);
    }
}
