//! Painting without a window: what each stroke writes, and what is refused.

use authoring::{Anchor, Blank, Landing, Sketch, StartingPiece, Symmetry};
use serde_json::json;

use crate::bench::{Bench, assert_sound, entry};

const LAND: &str = "\
chassis: {legs: {}, wheels: {}}
terrain:
  grass: {symbol: '.', costs: {legs: 1, wheels: 1}}
  rock: {symbol: '^', costs: {legs: 2}}
  swamp: {costs: {legs: 3}}
  depot: {symbol: D, costs: {legs: 1, wheels: 1}, building: true, stores: true, guarded: true}
units:
  walker: {chassis: legs, captures: true}
  truck: {chassis: wheels, cargo-slots: 1}
";

pub const FIELD: &str = "\
maps:
  field:
    # Drawn by hand.
    rows: |
      . . . . .
      . . . . D
      . . . . .
scenarios:
  fight:
    map: field
    sides:
      west:
        pieces:
          truck: {type: truck, at: [0, 0]}  # the only one
      east:
        pieces:
          guard: {type: walker, at: [4, 2]}
";

const SPACE: &str = "\
terrain:
  dust: {}
  world: {radius: 1, passable: false}
fleets:
  pair: {faction: navy, ships: {gunboat: 2}}
scenarios:
  fight:
    sides:
      west: {fleet: pair}
      east: {pieces: {two: {type: gunboat, at: [3, 0]}}}
";

const GRASS: Option<usize> = Some(0);
const ROCK: Option<usize> = Some(1);
const SWAMP: Option<usize> = Some(2);

pub fn on_land(text: &str) -> Bench {
    let manifest = "id: mine\nversion: 1.0.0\nformat: 1\nengine: ground\n";
    Bench::with(&[("pack.yaml", manifest), ("land.yaml", LAND), ("a.yaml", text)])
}

fn sketch(bench: &Bench) -> Sketch {
    Sketch::read(bench.snapshot(), &entry("scenarios mine:fight")).unwrap()
}

/// Writes what a change does, which must leave the packs sound.
#[track_caller]
fn paint<T>(bench: &mut Bench, change: impl FnOnce(&mut Sketch) -> T) -> T {
    let (before, mut after) = (sketch(bench), sketch(bench));
    let outcome = change(&mut after);
    after.edit_since(&before, "Paint").map(|edit| bench.apply(edit));
    assert_eq!(sketch(bench).view(), after.view(), "the files say other than the sketch did");
    outcome
}

fn figure(sketch: &Sketch, key: &str) -> StartingPiece {
    sketch.figures().iter().find(|figure| figure.key.as_deref() == Some(key)).unwrap().clone()
}

#[test]
fn a_mirrored_line_changes_only_its_rows_and_is_one_step() {
    let mut bench = on_land(FIELD);
    paint(&mut bench, |sketch| {
        let line = sketch.lattice().line([1, 0], [1, 2]);
        sketch.paint(&Symmetry::LeftRight.spread(sketch.lattice(), line), ROCK)
    });
    assert_eq!(bench.read("a.yaml"), FIELD.replace(". . . . ", ". ^ . ^ "));
    bench.workspace.undo().unwrap();
    assert_eq!(bench.read("a.yaml"), FIELD);
}

#[test]
fn a_fill_stops_at_a_wall_and_spares_a_piece_that_could_not_stand_on_it() {
    let mut bench = on_land(FIELD);
    paint(&mut bench, |sketch| sketch.paint(&[[2, 0], [2, 1], [2, 2]], SWAMP));
    let note = paint(&mut bench, |sketch| sketch.paint(&sketch.region([1, 1]), ROCK));
    assert_eq!(note.unwrap(), "Left 1 cell alone. The Truck at [0, 0] is in the way: it cannot enter rock.");
    assert_eq!(bench.value("maps mine:field rows"), ". ^ s . .\n^ ^ s . D\n^ ^ s . .\n");
    assert_eq!(bench.value("maps mine:field legend"), json!({"s": "mine:swamp"}));
}

#[test]
fn a_piece_is_refused_a_cell_with_the_reason_or_goes_aboard_or_inside() {
    let mut bench = on_land(FIELD);
    paint(&mut bench, |sketch| sketch.paint(&[[1, 1]], ROCK));
    let refusal = |cell| sketch(&bench).landing(0, "mine:truck", cell).unwrap_err();
    assert_eq!(refusal([1, 1]), "The Truck cannot stand there: it cannot enter rock.");
    assert_eq!(refusal([4, 2]), "The Truck cannot stand there: the Walker is there.");
    assert_eq!(refusal([5, 0]), "The Truck cannot stand there: that is off the map.");
    assert_eq!(sketch(&bench).landing(0, "mine:walker", [0, 0]), Ok(Landing::Boards("truck".into())));
    for cell in [[0, 0], [4, 1]] {
        paint(&mut bench, |sketch| sketch.place((0, "mine:walker"), cell, None, Symmetry::None)).unwrap();
    }
    assert!(sketch(&bench).landing(0, "mine:walker", [0, 0]).is_err(), "the truck has one seat");
    paint(&mut bench, |sketch| sketch.set_owner([4, 1], Some(1), Symmetry::None)).unwrap();
    paint(&mut bench, |sketch| sketch.shift(&figure(sketch, "truck"), Some([2, 2]))).unwrap();
    let text = bench.read("a.yaml");
    assert!(text.contains("truck: {type: truck, at: [2, 2]}  # the only one\n"), "{text}");
    assert!(text.contains("walker-1: {type: walker, aboard: truck}"), "{text}");
    assert_eq!(bench.value("scenarios mine:fight buildings.depot.owner"), "east");
    assert_eq!(bench.value("scenarios mine:fight buildings.depot.stored.walker-2.type"), "mine:walker");
    paint(&mut bench, |sketch| sketch.paint(&[[4, 1]], GRASS));
    assert!(!bench.read("a.yaml").contains("depot"));
}

#[test]
fn resizing_carries_pieces_along_and_leaves_those_cut_off_to_the_rule() {
    let mut bench = on_land(FIELD);
    assert_eq!(paint(&mut bench, |sketch| sketch.resize([7, 4], [Anchor::End; 2])), Ok(0));
    assert_eq!(bench.value("scenarios mine:fight sides.east.pieces.guard.at"), json!([6, 3]));
    assert_eq!(sketch(&bench).building_at([6, 2]).unwrap().name, "Depot");
    assert_eq!(paint(&mut bench, |sketch| sketch.resize([3, 2], [Anchor::Start; 2])), Ok(1));
    assert_eq!(bench.value("maps mine:field rows"), ". . .\n. . .\n");
    assert!(!figure(&sketch(&bench), "guard").is_placed);
}

#[test]
fn a_map_with_mistakes_is_painted_and_painting_mends_them() {
    let broken = FIELD.replace(". . . . D", ". ? . D").replace("type: walker", "type: wlker");
    let mut bench = on_land(&broken);
    let (before, mut after) = (sketch(&bench), sketch(&bench));
    assert_eq!((before.lattice().width, before.figures().len()), (5, 1));
    after.paint(&[[1, 1]], ROCK);
    after.shift(&figure(&before, "truck"), Some([1, 0])).unwrap();
    bench.workspace.apply(&after.edit_since(&before, "Paint").unwrap()).unwrap();
    assert_eq!(bench.read("a.yaml"), broken.replace(". ? . D", ". ^ . D .").replace("[0, 0]", "[1, 0]"));
}

#[test]
fn a_mod_that_takes_a_symbol_keeps_the_meaning_of_the_map_that_it_paints() {
    let manifest = "id: mine\nversion: 1.0.0\nformat: 1\ndepends: {land: '*'}\n";
    let mut bench = Bench::with(&[
        ("../home/packs/land/pack.yaml", "id: land\nversion: 1.0.0\nformat: 1\nengine: ground\n"),
        ("../home/packs/land/land.yaml", LAND),
        ("../home/packs/land/field.yaml", FIELD),
        ("pack.yaml", manifest),
        ("a.yaml", "terrain:\n  dune: {symbol: D}\nscenarios:\n  fight-on: {extends: fight}\n"),
    ]);
    let read = |bench: &Bench| Sketch::read(bench.snapshot(), &entry("scenarios mine:fight-on")).unwrap();
    let (before, mut after) = (read(&bench), read(&bench));
    after.paint(&[[2, 0]], Some(4));
    bench.apply(after.edit_since(&before, "Paint").unwrap());
    assert_eq!([[2, 0], [4, 1]].map(|cell| read(&bench).terrain_at(cell)), [Some(4), Some(3)]);
}

#[test]
fn a_ship_of_a_fleet_list_is_placed_and_turned_and_the_limit_of_its_hull_holds() {
    let mut bench = Bench::of(SPACE);
    let key = paint(&mut bench, |sketch| sketch.shift(&sketch.figures()[0].clone(), Some([-2, 1]))).unwrap().unwrap();
    paint(&mut bench, |sketch| sketch.turn(&figure(sketch, &key), 5)).unwrap();
    paint(&mut bench, |sketch| sketch.buy(0, "game:gunboat")).unwrap();
    let text = bench.read("a.yaml");
    assert!(text.contains("{type: gunboat, at: [-2, 1], facing: 5}") && text.matches("{type: gunboat}").count() == 2);
    assert!(text.lines().all(|line| line.len() < 80) && !text.contains("fleet: pair"), "{text}");
    let refusal = sketch(&bench).buy(0, "game:barge").unwrap_err();
    assert_eq!(refusal, "West has 4 of the hull boat, whose limit is 3.");
    assert_eq!(sketch(&bench).points(0), 3);
}

#[test]
fn space_takes_eight_sides_in_teams_that_leave_someone_to_fight() {
    let mut bench = Bench::of(SPACE);
    paint(&mut bench, |sketch| sketch.add_side("game:navy")).unwrap();
    paint(&mut bench, |sketch| sketch.set_team(0, Some("team-1"))).unwrap();
    paint(&mut bench, |sketch| sketch.set_team(2, Some("team-1"))).unwrap();
    assert_eq!(bench.read("a.yaml").matches("team: team-1").count(), 2);
    assert_eq!(sketch(&bench).teams_on_offer(), ["team-1", "team-2"]);
    for refusal in [sketch(&bench).set_team(1, Some("team-1")), sketch(&bench).remove_side(1)] {
        assert_eq!(refusal.unwrap_err(), "Every side would be in the same team, with nobody to fight.");
    }
    paint(&mut bench, |sketch| sketch.set_team(0, None)).unwrap();
    assert_eq!([0, 1, 2].map(|side| sketch(&bench).team(side).is_some()), [false, false, true]);
    (3..8).for_each(|_| paint(&mut bench, |sketch| sketch.add_side("game:navy")).unwrap());
    assert_eq!(sketch(&bench).add_side("game:navy").unwrap_err(), "A battle has 8 sides at most.");
}

#[test]
fn a_planet_needs_room_and_a_twin_ship_faces_the_mirrored_way() {
    let mut bench = Bench::of(SPACE);
    let note = paint(&mut bench, |sketch| sketch.paint(&[[2, 0]], Some(1)));
    assert!(note.unwrap().ends_with("is in the way: it cannot enter the world."));
    paint(&mut bench, |sketch| sketch.paint(&[[0, 4], [1, 4], [3, 4]], Some(1)));
    assert_eq!(sketch(&bench).view().board.terrain[0].cells.len(), 14, "the second would overlap the first");
    paint(&mut bench, |sketch| sketch.paint(&[[1, 4]], None));
    assert_eq!(bench.value("scenarios mine:fight terrain"), json!({"world-2": {"type": "mine:world", "at": [3, 4]}}));
    paint(&mut bench, |sketch| sketch.place((0, "game:barge"), [-1, -2], Some(1), Symmetry::LeftRight)).unwrap();
    let twin = sketch(&bench)
        .figures()
        .iter()
        .find(|figure| figure.side == 1 && figure.kind == "game:barge")
        .cloned()
        .unwrap();
    assert_eq!((twin.at, twin.facing), ([3, -2], Some(2)));
}

#[test]
fn all_of_space_is_filled_and_emptied_again() {
    let mut bench = Bench::of(SPACE);
    paint(&mut bench, |sketch| sketch.paint(&sketch.region([0, 0]), Some(0)));
    assert_eq!(sketch(&bench).view().board.terrain[0].cells.len(), sketch(&bench).lattice().cells().count());
    paint(&mut bench, |sketch| sketch.paint(&sketch.region([0, 0]), None));
    assert!(!bench.read("a.yaml").contains("dust-"));
}

#[test]
fn a_blank_scenario_of_every_shape_can_be_played_at_once() {
    for (mut bench, grids) in [(Bench::of(SPACE), 1), (on_land(FIELD), 3)] {
        for grid in 0..grids {
            let blank = Blank { name: "New land".into(), size: [16, 9], grid, ..Blank::new(bench.snapshot()).unwrap() };
            let (scenario, edit) = blank.edit(bench.snapshot(), None).unwrap();
            bench.apply(edit);
            assert_sound(bench.snapshot());
            let view = bench.snapshot().game().unwrap().start(&scenario.id, None).unwrap().view(None).unwrap();
            assert_eq!((view.board.width, view.board.height, view.pieces.len()), (16, 9, 2));
        }
    }
}
