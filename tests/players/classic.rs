//! The habits of `classic`. A map of one row is a corridor, in which distance is the difference of columns.

use crate::stage::{Played, Stage};

fn turn(stage: Stage<'_>) -> Played {
    stage.turn("classic")
}

#[test]
fn it_deploys_and_then_moves_carriers_guns_fighters_and_capturers_the_dearest_first() {
    let played = turn(Stage {
        rows: &["F..................B", "....................", "....................", "...................."],
        union: &["kilroy 1 3", "lenet 5 1", "titan 5 2", "hadrian 5 3", "mule 8 0"],
        xenon: &["polar 19 3"],
        buildings: "works: {at: [0, 0], owner: union, stored: {spare: {type: bison}}}",
        ..Stage::default()
    });
    assert_eq!(played.told("move", "unit"), ["mule", "hadrian", "titan", "lenet", "kilroy"]);
    assert!(played.story().trim_start().lines().next().unwrap().contains("deploys"), "{}", played.story());
}

#[test]
fn it_deploys_the_last_stored_first_and_clockwise_from_the_north_west() {
    let played = turn(Stage {
        rows: &["..h......", "..F......", "........."],
        xenon: &["polar 8 2"],
        buildings: "works: {at: [2, 1], owner: union, stored: {early: {type: bison}, late: {type: lenet}}}",
        ..Stage::default()
    });
    assert!(played.told("deploy", "unit")[0].ends_with("late"));
    // Nothing can be set down on the hill to the north.
    assert_eq!(played.told("deploy", "to"), ["[1,0]", "[3,0]"]);
}

#[test]
fn it_deploys_again_once_an_exit_is_clear() {
    let played = turn(Stage {
        rows: &["F..........."],
        union: &["bison 1 0"],
        xenon: &["polar 11 0"],
        buildings: "works: {at: [0, 0], owner: union, stored: {spare: {type: lenet}}}",
        ..Stage::default()
    });
    assert_eq!(played.told("deploy", "to"), ["[1,0]"]);
}

#[test]
fn an_immobile_gun_comes_out_for_four_targets_or_into_a_carrier() {
    let enemies = ["polar 3 0", "polar 4 0", "polar 5 0", "falcon 7 0"];
    let buildings = "works: {at: [0, 0], owner: union, stored: {gun: {type: atlas}}}";
    let stage = Stage { rows: &["F........."], union: &["trigger 9 0"], xenon: &enemies, buildings, rules: "" };
    assert_eq!(turn(stage).told("deploy", "to"), ["[1,0]"]);
    assert!(turn(Stage { xenon: &enemies[..3], ..stage }).told("deploy", "to").is_empty());
    assert_eq!(turn(Stage { xenon: &enemies[2..3], union: &["mule 1 0"], ..stage }).told("board", "carrier"), ["mule"]);
}

#[test]
fn a_unit_boards_only_if_its_goal_is_over_a_move_and_one_away() {
    let boarders = |row| {
        let stage =
            Stage { rows: &[row], union: &["charlie 1 0", "pelican 2 0"], xenon: &["falcon 0 0"], ..Stage::default() };
        turn(stage).told("board", "unit")
    };
    assert!(boarders(".....F......").is_empty());
    assert_eq!(boarders("......F....."), ["charlie"]);
}

#[test]
fn an_empty_carrier_fetches_a_capturer_before_a_nearer_tank() {
    let played = turn(Stage {
        rows: &["..................................F."],
        union: &["kilroy 0 0", "pelican 8 0", "giant 11 0"],
        xenon: &["polar 35 0"],
        ..Stage::default()
    });
    assert_eq!(played.told("board", "unit"), ["kilroy"]);
}

#[test]
fn a_base_counts_as_seven_tenths_of_its_distance() {
    let column = |row, at| {
        let buildings = &format!("base: {{at: [{at}, 0], owner: xenon}}");
        turn(Stage { rows: &[row], union: &["charlie 10 0"], xenon: &["falcon 0 0"], buildings, rules: "" })
            .column("charlie")
    };
    // The factory is 6 away, against 8 * 0.7 and then 9 * 0.7.
    assert_eq!(column("....F.............B.", 18), 13);
    assert_eq!(column("....F..............B", 19), 7);
}

#[test]
fn a_guarded_factory_counts_twenty_further() {
    let column = |enemy| {
        turn(Stage { rows: &[".....F.............F"], union: &["charlie 10 0"], xenon: &[enemy], ..Stage::default() })
            .column("charlie")
    };
    assert_eq!([column("polar 0 0"), column("hadrian 0 0"), column("polar 4 0")], [7, 13, 13]);
}

#[test]
fn a_capturer_makes_no_attack_that_leads_away_from_its_goal() {
    let attacks = |enemy| {
        turn(Stage { rows: &["...............F"], union: &["kilroy 5 0"], xenon: &[enemy], ..Stage::default() })
            .told("attack", "defender")
    };
    assert!(attacks("pelican 2 0").is_empty());
    assert_eq!(attacks("pelican 8 0"), ["pelican"]);
}

#[test]
fn fighters_fall_back_when_a_capturer_is_flown_towards_the_base() {
    let play = |xenon| {
        let (rows, buildings) = (&["............B..............."], "base: {at: [12, 0], owner: union}");
        turn(Stage { rows, union: &["bison 16 0"], xenon, buildings, rules: "" })
    };
    assert_eq!(
        play(&["pelican 1 0", "charlie aboard pelican", "hadrian 22 0"]).told("attack", "defender"),
        ["hadrian"]
    );
    assert_eq!(play(&["pelican 2 0", "charlie aboard pelican", "hadrian 22 0"]).column("bison"), 12);
    assert_eq!(
        play(&["pelican 2 0", "charlie aboard pelican", "hadrian 15 0"]).told("attack", "defender"),
        ["hadrian"]
    );
}

#[test]
fn a_unit_of_three_or_less_goes_in_for_repair_rather_than_attack() {
    let is_stored = |unit| {
        let buildings = "works: {at: [0, 0], owner: union}";
        turn(Stage { rows: &["F......"], union: &[unit], xenon: &["hadrian 6 0"], buildings, rules: "" })
            .fact("bison", "stored")
    };
    assert_eq!([is_stored("bison 3 0 strength: 3"), is_stored("bison 3 0 strength: 4")], [true, false]);
}

#[test]
fn it_attacks_from_cover_and_declines_a_clearly_losing_trade() {
    let stage = Stage { rows: &["....h.", "......"], union: &["bison 0 0"], xenon: &["lenet 5 0"], ..Stage::default() };
    assert_eq!(turn(stage).told("attack", "from"), ["[4,0]"]);
    let played = turn(Stage { union: &["lenet 0 1 strength: 4"], xenon: &["giant 5 0"], ..stage });
    assert!(played.told("attack", "from").is_empty());
    assert_eq!(played.column("lenet"), 4);
}

#[test]
fn a_gun_backs_out_of_a_zone_of_control_and_a_buggy_retreats() {
    let stage = Stage { rows: &["............"], union: &["hadrian 7 0"], xenon: &["polar 8 0"], ..Stage::default() };
    assert!((3..=6).contains(&turn(stage).column("hadrian")));
    // Two of its eight points take it alongside, and the other six away.
    let played = turn(Stage { union: &["rabbit 5 0"], xenon: &["hadrian 8 0"], ..stage });
    assert_eq!(played.told("move", "to"), ["[7,0]", "[1,0]"]);
}
