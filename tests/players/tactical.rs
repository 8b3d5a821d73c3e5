//! What `tactical` weighs that `classic` does not.

use crate::stage::Stage;

const FIELD: &[&str] = &["............"; 7];

#[test]
fn guns_fire_before_tanks_go_in() {
    let stage = Stage { rows: FIELD, union: &["titan 3 3", "hadrian 2 3"], xenon: &["lenet 6 3"], ..Stage::default() };
    assert_eq!(stage.turn("tactical").told("attack", "attacker"), ["hadrian", "titan"]);
}

#[test]
fn two_tanks_surround_their_target() {
    let stage =
        Stage { rows: FIELD, union: &["slagger 4 1", "slagger 4 5"], xenon: &["bison 6 3"], ..Stage::default() };
    let played = stage.turn("tactical");
    assert!(played.story().contains("surrounded"), "{}", played.story());
}

#[test]
fn a_gun_stops_short_of_where_a_tank_could_get_at_it() {
    let stage =
        Stage { rows: &["..............."], union: &["hadrian 4 0"], xenon: &["grizzly 13 0"], ..Stage::default() };
    // The tank moves 4 and strikes at 1, which takes in column 8.
    assert_eq!([stage.turn("classic").column("hadrian"), stage.turn("tactical").column("hadrian")], [8, 7]);
}

#[test]
fn a_unit_stands_on_the_base_that_an_enemy_is_about_to_take() {
    let played = Stage {
        rows: &["...B........"],
        union: &["falcon 9 0"],
        xenon: &["charlie 0 0", "pelican 11 0"],
        buildings: "base: {at: [3, 0], owner: union}",
        rules: "",
    }
    .turn("tactical");
    assert_eq!(played.column("falcon"), 3);
}

#[test]
fn of_two_factories_it_takes_the_one_with_units_inside() {
    let buildings = "full: {at: [6, 0], stored: {prize: {type: titan}}}";
    let stage =
        Stage { rows: &["..F...F....."], union: &["charlie 3 0"], xenon: &["polar 11 0"], buildings, rules: "" };
    assert_eq!(stage.turn("tactical").told("capture", "at"), ["[6,0]"]);
}

#[test]
fn the_side_that_loses_on_time_takes_a_bad_trade_in_the_end() {
    let stage = Stage { rows: &["....w"], union: &["lenet 0 0"], xenon: &["polar 4 0"], ..Stage::default() };
    assert!(stage.turn("tactical").told("attack", "attacker").is_empty());
    let last_turn = Stage { xenon: &["polar 3 0"], rules: "battle: {max-turns: 1}", ..stage };
    assert_eq!(last_turn.turn("tactical").told("attack", "attacker"), ["lenet"]);
}
