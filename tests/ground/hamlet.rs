//! Hamlet, as a whole, and what a program is told of attacks and orders. Its single rules are in `packs/hamlet/tests`.

use sandtable::{Command, Takes, Target};
use serde_json::json;

use crate::empire::{load, opened};
use crate::packs::assert_passes;

#[test]
fn hamlet_keeps_its_rules() {
    assert_passes(&load("hamlet", true), "hamlet");
}

#[test]
fn orders_of_two_values_and_of_the_side_are_listed_and_shown() {
    let battle = opened(&load("hamlet", false), "mill-ford", 1);
    let legal = battle.legal(0).unwrap();
    // Four levies, on the hall or on the five of its neighbours that are free.
    assert_eq!(legal.iter().filter(|command| matches!(command, Command::OrdersAt { .. })).count(), 4 * 6);
    assert!(legal.contains(&Command::OrdersAt { at: [1, 4], orders: json!({"recruit": ["riders", [0, 4]]}) }));
    assert!(legal.contains(&Command::SideOrders { side: 0, orders: json!({"feast": true}) }));

    let view = battle.view(Some(0)).unwrap();
    let recruit = view.buildings.iter().flat_map(|building| &building.orders).next().unwrap();
    assert_eq!(recruit.also_takes, [Takes::Cell]);
    assert_eq!(recruit.choices, ["spearmen", "archers", "riders", "herbalists"]);
    assert_eq!(recruit.prices[0].cost, "12 Gold");
    assert_eq!(view.sides.iter().map(|side| side.orders.len()).collect::<Vec<_>>(), [1, 0]);
}

#[test]
fn each_attack_that_reaches_is_listed_beside_the_plain_one() {
    let mut selection = sandtable::Selection::of(["hamlet"]);
    selection.settings.push("scenarios.mill-ford.sides.fen.pieces.scouts.at=[3, 4]".into());
    let battle = opened(&sandtable::Loader::default().load(&selection).into_game().unwrap(), "mill-ford", 1);
    let (piece, target) = (String::from("A-guard"), Target::Piece("B-scouts".into()));
    let with = |with: &str| Command::AttackWith { piece: piece.clone(), target: target.clone(), with: with.into() };
    let is_attack = |command: &Command| matches!(command, Command::Attack { piece, .. } | Command::AttackWith { piece, .. } if piece == "A-guard");
    let attacks: Vec<Command> = battle.legal(0).unwrap().into_iter().filter(is_attack).collect();
    assert_eq!(
        attacks,
        [Command::Attack { piece: piece.clone(), target: target.clone() }, with("spear"), with("hatchet")]
    );
}
