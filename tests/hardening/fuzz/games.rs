//! Random legal commands in the bundled games.

use std::collections::BTreeSet;

use sandtable::view::{Grid, View};
use sandtable::{Battle, Code, Command, Save};

use super::player::{awaited, choose, game_of, invent_orders};
use super::{Dice, fuzz, is_long};
use crate::yard::Yard;

fn check(battle: &Battle, all: &View) {
    assert!((0..=all.last_turn).contains(&all.turn), "turn {} of {}", all.turn, all.last_turn);
    assert!(all.ending.and_then(|ending| ending.winner).is_none_or(|side| side < all.sides.len()));
    let (mut ids, mut cells, board) = (BTreeSet::new(), BTreeSet::new(), &all.board);
    for piece in &all.pieces {
        let ([x, y], health) = (piece.at, &piece.gauges[0]);
        assert!(piece.side < all.sides.len() && 0.0 < health.value && health.value <= health.max, "{piece:?}");
        if board.grid == Grid::AxialHex {
            assert!((2 * x + y).abs() <= board.width && 2 * y.abs() <= board.height, "{piece:?} is off the map");
        } else {
            assert!((0..board.width).contains(&x) && (0..board.height).contains(&y), "{piece:?} is off the map");
            assert!(cells.insert(piece.at) || battle.game().show("rules.movement.stack").is_ok_and(|most| most != 1));
        }
    }
    let held = all
        .pieces
        .iter()
        .flat_map(|piece| &piece.cargo)
        .chain(all.buildings.iter().flat_map(|building| &building.stored));
    for id in all.pieces.iter().map(|piece| &piece.id).chain(held.map(|held| &held.id)) {
        assert!(ids.insert(id), "`{id}` is in two places");
    }
    for side in 0..all.sides.len() {
        let known = battle.view(Some(side)).unwrap();
        let own = |view: &View| view.pieces.iter().filter(|piece| piece.side == side).count();
        assert_eq!(own(&known), own(all), "side {side} has lost sight of its own");
        for piece in &known.pieces {
            assert!(all.pieces.iter().any(|real| real.id == piece.id && real.at == piece.at), "{piece:?} is not there");
        }
        assert!(all.ending.is_none() || !battle.awaits(side));
    }
}

/// The battle as it comes back from a file.
fn reloaded(dice: &mut Dice, yard: &Yard, battle: &Battle) -> Battle {
    Save::of(battle, &[0]).unwrap().write(&yard.path("save.json")).unwrap();
    let save = Save::read(&yard.path("save.json")).unwrap();
    if dice.one_in(10) { save.open() } else { save.open_on(battle.game()) }.unwrap()
}

/// Plays each battle twice over, in step. One of the two is saved and loaded now and then.
fn play(target: &'static str, packs: &[&str]) {
    let (game, mut commands, mut loads, mut ends) = (game_of(packs), 0, 0, 0);
    fuzz(target, 2, |dice, yard| {
        let seed = dice.below(usize::MAX) as u64;
        let mut battle = game.start(dice.pick(&game.scenarios()).as_str(), Some(seed.into())).unwrap();
        // Chance alone seldom brings the sides together, so the computer gives a share of the commands.
        let (mut twin, share) = (battle.clone(), *dice.pick(&[0, 3, 8]));
        for _ in 0..if is_long() { 1500 } else { 50 } {
            let (command, is_listed) = match awaited(dice, &battle).filter(|_| dice.below(10) >= share) {
                Some(side) if dice.one_in(3) => (invent_orders(dice, &battle, side).unwrap_or(Command::Advance), false),
                Some(side) => (choose(dice, &battle.legal(side).unwrap()), true),
                None => (Command::Advance, true),
            };
            let (before, turn) = (battle.hash(), battle.turn());
            match battle.apply(&command) {
                Ok(events) => assert_eq!(twin.apply(&command).unwrap(), events, "{command:?}"),
                Err(refusal) => {
                    assert!(!is_listed && refusal.code == Code::IllegalCommand, "{command:?}: {refusal}");
                    assert_eq!(battle.hash(), before, "{command:?}");
                    continue;
                }
            }
            let view = battle.view(None).unwrap();
            if dice.one_in(25) {
                (twin, loads) = (reloaded(dice, yard, &twin), loads + 1);
                assert_eq!(twin.view(None).unwrap(), view);
            }
            assert_eq!(twin.hash(), battle.hash(), "{} after {command:?}", battle.scenario());
            assert!(battle.turn() >= turn);
            check(&battle, &view);
            commands += 1;
            if battle.ending().is_some() {
                assert!(battle.apply(&Command::Advance).is_err());
                ends += 1;
                break;
            }
        }
        true
    });
    println!("{target}: {commands} commands, {loads} saves loaded, {ends} battles ended");
}

#[test]
fn distant_sectors() {
    play("distant-sectors", &["packs/distant-sectors", "packs/outer-rim"]);
}

#[test]
fn lunar_front() {
    play("lunar-front", &["packs/lunar-front"]);
}

#[test]
fn empire() {
    play("empire", &["packs/empire"]);
}
