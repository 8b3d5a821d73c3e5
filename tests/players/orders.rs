//! The computer players give the orders of specials, with no script to tell them when.

use game::SideQueries;
use sandtable::{Battle, Command, Game, Loader, Save, Selection};
use serde_json::{Value, json};

use crate::stage::opened;

fn load(engine: &str, settings: &[String]) -> Game {
    let mut selection = Selection::of([format!("{}/tests/players/abilities/{engine}", env!("CARGO_MANIFEST_DIR"))]);
    selection.settings = settings.to_vec();
    Loader::default().load(&selection).into_game().unwrap_or_else(|problem| panic!("{problem}"))
}

/// One row of cells. Blue's `hero` has an ability, and starts at the west end.
fn row(cells: &str, ability: &str, [blue, red]: [&str; 2], more: &str) -> Game {
    let hero = format!("hero: {{type: bison, at: [0, 0], specials: {{{ability}: {{}}}}}}");
    let sides = format!("{{blue: {{pieces: {{{hero}, {blue}}}}}, red: {{pieces: {{{red}}}}}}}");
    load("ground", &[format!("scenarios.towns={{$replace: {{rows: '{cells}', sides: {sides}, {more}}}}}")])
}

const ROAD: &str = "- - - - - - - - - - - - - - - - - -";
const FAR: &str = "far: {type: charlie, at: [17, 0]}";

/// Blue's first turns, against an enemy that does nothing.
fn after(game: &Game, turns: i32) -> Battle {
    let mut battle = opened(game, "towns", 1);
    while battle.turn() <= turns && battle.ending().is_none() {
        battle.apply(if battle.awaits(0) { &Command::Advance } else { &Command::EndTurn }).unwrap();
    }
    battle
}

fn strength(battle: &Battle, id: &str) -> Value {
    battle.facts()["pieces"][id]["strength"].clone()
}

fn is_order(command: &Command) -> bool {
    matches!(command, Command::Orders { .. } | Command::OrdersAt { .. })
}

#[test]
fn a_scripts_order_is_given_after_the_move_that_it_needs() {
    // The tank moves 6, so only a bolt, which reaches 3 and takes 3, can get at an enemy 9 away.
    let game = row(ROAD, "bolt", ["", "prey: {type: polar, at: [9, 0]}"], "");
    let hint = opened(&game, "towns", 1).hint().unwrap();
    let order = Command::Orders { piece: "A-hero".into(), orders: json!({"strike": "B-prey"}) };
    assert_eq!(hint, [Command::Move { piece: "A-hero".into(), to: [6, 0] }, order]);
    assert_eq!(strength(&after(&game, 1), "B-prey"), 5);
}

#[test]
fn classic_gives_no_orders_and_nor_does_a_side_that_is_told_not_to() {
    for rules in ["default: classic", "orders: {none-for: [blue]}"] {
        let game =
            row(ROAD, "bolt", ["", "prey: {type: polar, at: [9, 0]}"], &format!("rules: {{players: {{{rules}}}}}"));
        assert_eq!(strength(&after(&game, 1), "B-prey"), 8, "{rules}");
    }
}

#[test]
fn a_shell_falls_where_it_catches_enemies_and_no_friend() {
    let red = "one: {type: trigger, at: [3, 0]}, two: {type: polar, at: [4, 0]}, three: {type: polar, at: [5, 0]}";
    let game = row(ROAD, "mortar", ["friend: {type: trigger, at: [2, 0]}", red], "");
    let hint = opened(&game, "towns", 1).hint().unwrap();
    assert_eq!(hint.last(), Some(&Command::Orders { piece: "A-hero".into(), orders: json!({"shell": [4, 0]}) }));
}

#[test]
fn a_repair_that_must_cool_down_is_not_spent_on_a_scratch() {
    for (before, mended) in [(7, 7), (3, 8)] {
        let friend = format!("friend: {{type: polar, at: [1, 0], strength: {before}}}");
        assert_eq!(strength(&after(&row(ROAD, "medic", [&friend, FAR], ""), 1), "A-friend"), mended);
    }
}

#[test]
fn a_bonus_for_one_turn_waits_for_the_turn_of_the_attack() {
    for (enemy, is_given) in [(FAR, false), ("near: {type: lenet, at: [3, 0]}", true)] {
        let hint = opened(&row(ROAD, "frenzy", ["", enemy], ""), "towns", 1).hint().unwrap();
        assert_eq!(hint.iter().any(is_order), is_given, "{enemy}");
    }
}

#[test]
fn an_order_is_given_for_the_sake_of_the_next() {
    // The tank cannot cross the valley. It loads in one turn, and takes 6 in the next.
    let game = row("- v v v v v v v -", "arbalest", ["", "prey: {type: polar, at: [8, 0]}"], "");
    assert_eq!(strength(&after(&game, 2), "B-prey"), 2);
}

#[test]
fn orders_that_only_harm_are_never_given() {
    for (engine, bearer, ability) in [("ground", "units", "self-harm"), ("fleet", "ships", "leak")] {
        let settings = [
            format!("{bearer}.blue-hero.specials={{{ability}: {{}}}}"),
            "scenarios.field.rules.battle.max-turns=5".into(),
        ];
        let end = |settings: &[String]| load(engine, settings).start("field", Some(1.into())).unwrap().fight().unwrap();
        // The hash takes in any use of an order.
        assert_eq!(end(&settings).hash(), end(&settings[1..]).hash(), "{engine}");
    }
}

#[test]
fn a_building_is_taken_by_an_order_over_two_turns() {
    for ability in ["siege", "herald"] {
        let game = row(
            "- - - T - - - - - - - - - - - - - -",
            ability,
            ["", FAR],
            "rules: {battle: {max-turns: 3, on-time: most-buildings}}",
        );
        assert_eq!(after(&game, 3).winners(), [0], "{ability}");
    }
}

#[test]
fn a_side_with_money_and_no_units_buys_some() {
    for ability in ["barracks", "foundry"] {
        let sides = format!("{{blue: {{pieces: {{}}}}, red: {{pieces: {{{FAR}}}}}}}");
        let more = "buildings: {works: {at: [0, 0], owner: blue}}, rules: {victory: {buildings-keep-alive: true}}";
        let scenario = format!("scenarios.towns={{$replace: {{rows: 'X{}', sides: {sides}, {more}}}}}", &ROAD[1..]);
        let game = load("ground", &[scenario, format!("terrain.blue-works.specials={{{ability}: {{}}}}")]);
        // It has 45 in its first turn, which buys the unit that costs 30 and no other.
        assert_eq!(after(&game, 1).facts()["pieces"].as_object().unwrap().len(), 2, "{ability}");
    }
}

#[test]
fn an_unseen_enemy_changes_no_choice_and_no_score() {
    let reasons = |more: &str| {
        let red = format!("one: {{type: polar, at: [2, 0]}}, {more}");
        let sight = "rules: {fog: {enabled: true}}";
        SideQueries::new(opened(&row(ROAD, "mortar", ["", &red], sight), "towns", 1), 0).reasons(None).unwrap()
    };
    let alone = reasons(FAR);
    assert!(alone.iter().any(|reason| reason.parts.is_some()));
    assert_eq!(alone, reasons("far: {type: polar, at: [4, 0]}"));
}

#[test]
fn the_best_reason_is_the_hint() {
    let battle = opened(&row(ROAD, "bolt", ["", "prey: {type: polar, at: [9, 0]}"], ""), "towns", 1);
    let reasons = SideQueries::new(battle.clone(), 0).reasons(None).unwrap();
    assert_eq!(reasons[0].commands, battle.hint().unwrap());
    assert!(reasons.is_sorted_by(|a, b| a.score >= b.score) && reasons.iter().any(|reason| reason.score == 0.0));
}

#[test]
fn a_ship_gives_its_orders_and_a_hint_plans_them() {
    for (ability, key, heroes) in [("torpedo", "launch", 2), ("deflector", "deflect", 1)] {
        let close = "scenarios.field.rules.deployment.start-distance=6".into();
        // A hero that is alone is the target of every enemy.
        let alone = if heroes == 1 { "{$replace: {hero: {type: blue-hero}}}" } else { "{hero: {count: 2}}" };
        let alone = format!("scenarios.field.sides.blue.pieces={alone}");
        let game = load("fleet", &[format!("ships.blue-hero.specials={{{ability}: {{}}}}"), close, alone]);
        let mut battle = game.start("field", Some(1.into())).unwrap();
        while !battle.awaits(0) {
            battle.apply(&Command::Advance).unwrap();
        }
        let hint = SideQueries::new(battle.clone(), 0).hint().unwrap();
        assert!(json!(hint).to_string().contains(key), "{hint:?}");
        hint.iter().for_each(|command| drop(battle.apply(command).unwrap()));
    }
}

#[test]
fn a_battle_that_is_saved_between_orders_plays_on_as_it_would_have() {
    for (engine, bearer, ability) in [("ground", "units", "warden"), ("fleet", "ships", "deflector")] {
        let settings = [
            format!("{bearer}.blue-hero.specials={{{ability}: {{}}}}"),
            "scenarios.field.rules.battle.max-turns=4".into(),
        ];
        let mut battle = load(engine, &settings).start("field", Some(1.into())).unwrap();
        let end = battle.clone().fight().unwrap().hash();
        while battle.turn() < 3 {
            battle.apply_in_place(&Command::Advance).unwrap();
        }
        (0..4).for_each(|_| battle.apply_in_place(&Command::Advance).unwrap());
        let twin = Save::of(&battle, &[]).unwrap().open_on(battle.game()).unwrap();
        assert_eq!(twin.fight().unwrap().hash(), end, "{engine}");
    }
}
