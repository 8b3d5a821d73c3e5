//! What every player must be able to do, with units and specials that they have never met.

use sandtable::Command;

use crate::stage::{PLAYERS, SEARCHERS, Stage, opened};

fn assert_takes_the_base(stage: Stage<'_>, turns: i32) {
    for player in PLAYERS {
        let played = stage.turns(player, turns);
        assert_eq!(played.told("out", "reason"), ["base"], "{player}: {}", played.story());
        assert_eq!(played.winner(), Some(0));
    }
}

const FAR_BASE: &str = "base: {at: [18, 0], owner: xenon}";

#[test]
fn a_truck_takes_infantry_to_the_base_sooner_than_it_could_walk() {
    let rows = &["------------------B."];
    // On foot it would take nine turns.
    assert_takes_the_base(
        Stage { rows, union: &["kilroy 0 0", "mule 1 0"], xenon: &["falcon 19 0"], buildings: FAR_BASE, rules: "" },
        5,
    );
}

#[test]
fn a_barge_fetches_infantry_from_inland_and_lands_it_across_the_sea() {
    let rows = &["......sssssssss...B."];
    let union = &["charlie 0 0", "barge 12 0"];
    let rules = "cargo: {board-over-closed-terrain: true}";
    assert_takes_the_base(Stage { rows, union, xenon: &["pelican 19 0"], buildings: FAR_BASE, rules }, 9);
}

#[test]
fn a_tank_is_flown_over_mountains_to_the_enemy() {
    let stage = Stage {
        rows: &["....MMMM......"; 3],
        union: &["titan 0 1", "pelican 3 1"],
        xenon: &["lenet 13 1"],
        ..Stage::default()
    };
    for player in PLAYERS {
        let played = stage.turns(player, 5);
        assert!(played.told("attack", "attacker").contains(&"titan".into()), "{player}: {}", played.story());
    }
}

#[test]
fn an_immobile_gun_is_fetched_from_its_factory_and_set_down_in_range() {
    let buildings = "works: {at: [0, 0], owner: union, stored: {gun: {type: atlas}}}";
    let stage =
        Stage { rows: &["F-----------------"], union: &["mule 4 0"], xenon: &["polar 17 0"], buildings, rules: "" };
    for player in PLAYERS {
        let played = stage.turns(player, 6);
        assert!(
            played.told("attack", "attacker").iter().any(|unit| unit.ends_with("gun")),
            "{player}: {}",
            played.story()
        );
    }
}

#[test]
fn a_hovercraft_crosses_the_swamp_that_a_tank_must_go_round() {
    let rows = &["..~~~~..", "..~~~~..", "..~~~~..", "..~~~~..", "..~~~~..", "........"];
    let stage = Stage { rows, union: &["hovercraft 0 0", "bison 0 1"], xenon: &["hadrian 7 0"], ..Stage::default() };
    for player in PLAYERS {
        let played = stage.turn(player);
        assert_eq!(played.told("attack", "attacker"), ["hovercraft"], "{player}");
        assert_eq!(played.fact("bison", "at")[1], 5, "{player}");
    }
}

#[test]
fn a_worn_unit_is_repaired_and_comes_out_again() {
    let buildings = "works: {at: [0, 0], owner: union}";
    let stage = Stage {
        rows: &["F............"],
        union: &["bison 3 0 strength: 2"],
        xenon: &["polar 12 0"],
        buildings,
        rules: "",
    };
    for player in PLAYERS {
        let played = stage.turns(player, 2);
        assert_eq!(
            (played.fact("bison", "strength"), played.fact("bison", "fielded")),
            (8.into(), true.into()),
            "{player}"
        );
    }
}

/// What a tank between two enemies attacks.
fn target(player: &str, xenon: [&str; 2]) -> Vec<String> {
    Stage { rows: &["..."], union: &["titan 1 0"], xenon: &xenon, ..Stage::default() }
        .turn(player)
        .told("attack", "defender")
}

#[test]
fn the_target_with_the_higher_value_is_preferred() {
    for player in PLAYERS {
        assert_eq!(target(player, ["lenet 0 0", "heirloom 2 0"]), ["heirloom"]);
        assert_eq!(target(player, ["heirloom 0 0", "lenet 2 0"]), ["heirloom"]);
    }
}

#[test]
fn a_target_that_a_special_protects_is_passed_over_for_a_harder_one() {
    for player in PLAYERS {
        assert_eq!(target(player, ["lenet 0 0", "bison 2 0"]), ["lenet"]);
        for protected in ["mirage 0 0", "bulwark 0 0", "envoy 0 0"] {
            assert_eq!(target(player, [protected, "bison 2 0"]), ["bison"], "{player} and {protected}");
        }
    }
}

#[test]
fn a_special_can_take_a_unit_out_of_their_hands() {
    let stage =
        Stage { rows: &["........"], union: &["sentry 0 0", "titan 1 0"], xenon: &["lenet 7 0"], ..Stage::default() };
    for player in PLAYERS {
        assert_eq!(stage.turn(player).told("move", "unit"), ["titan"]);
    }
}

#[test]
fn in_fog_they_explore_until_they_find_the_base() {
    let rows = &["..................B.", "......MM............", "....................", "...................."];
    let rules = "fog: {enabled: true}";
    assert_takes_the_base(
        Stage { rows, union: &["panther 0 3"], xenon: &["falcon 19 3"], buildings: FAR_BASE, rules },
        15,
    );
}

#[test]
fn what_fog_hides_does_not_change_a_plan() {
    let stage =
        Stage { rows: &["............"; 3], union: &["bison 0 1"], rules: "fog: {enabled: true}", ..Stage::default() };
    for player in PLAYERS.into_iter().chain(SEARCHERS) {
        let hint = |enemy, rules| Stage { xenon: &[enemy], rules, ..stage }.start(player).hint().unwrap();
        assert_eq!(hint("hadrian 5 0", stage.rules), hint("giant 9 2", stage.rules));
        assert_ne!(hint("hadrian 5 0", ""), hint("giant 9 2", ""));
    }
}

#[test]
fn the_rolls_to_come_do_not_change_a_plan() {
    let (union, xenon) = (&["titan 2 1", "giant 1 1"], &["lenet 4 0 strength: 3", "mirage 4 2"]);
    for player in PLAYERS.into_iter().chain(SEARCHERS) {
        let game = Stage { rows: &["........"; 3], union, xenon, ..Stage::default() }.game(player);
        let hints: Vec<_> = (0..if PLAYERS.contains(&player) { 12 } else { 3 })
            .map(|seed| opened(&game, "skirmish", seed).hint().unwrap())
            .collect();
        assert!(hints[0].iter().any(|command| matches!(command, Command::Attack { .. })));
        assert!(hints.iter().all(|hint| *hint == hints[0]));
    }
}
