//! The bids of the compensated opening.

use sandtable::{Battle, Command};

use crate::stage::{Stage, opened};

/// Whoever moves first takes the factory in the middle, and the tanks inside.
const RACE: Stage<'_> = Stage {
    rows: &[".............", "B.....F.....B", "............."],
    union: &["charlie 3 1"],
    xenon: &["charlie 9 1"],
    buildings: "west: {at: [0, 1], owner: union}, east: {at: [12, 1], owner: xenon}, \
        depot: {at: [6, 1], stored: {prize: {type: bison, count: 2}}}",
    rules: "opening: {compensated: true}",
};

/// The two bids, once the computer has made those that are left.
fn bids(mut battle: Battle) -> [u64; 2] {
    let deal =
        (0..2).flat_map(|_| battle.apply(&Command::Advance).unwrap()).find(|event| event.kind == "deal").unwrap();
    [0, 1].map(|side| deal.data["bids"][side].as_u64().unwrap())
}

#[test]
fn more_is_asked_for_moving_second_where_the_first_move_wins_a_prize() {
    let (empty, _) = RACE.buildings.split_once(", depot").unwrap();
    let poor = bids(
        Stage {
            rows: &[".............", "B...........B", "............."],
            union: &["bison 0 0"],
            xenon: &["bison 12 0"],
            buildings: empty,
            ..RACE
        }
        .start("tactical"),
    );
    let rich = bids(RACE.start("tactical"));
    // Package 4 is the first with a tank like those in the factory.
    assert!(rich.iter().all(|&bid| bid >= 4) && poor.iter().all(|&bid| bid < 4), "{rich:?} and {poor:?}");
}

#[test]
fn a_bid_depends_on_neither_the_dice_nor_the_other_bid() {
    let game = RACE.game("tactical");
    let expected = bids(opened(&game, "skirmish", 1));
    assert_eq!(bids(opened(&game, "skirmish", 2)), expected);
    let mut battle = opened(&game, "skirmish", 1);
    battle.apply(&Command::Bid { package: Some(0) }).unwrap();
    battle.apply(&Command::EndTurn).unwrap();
    assert_eq!(bids(battle), [0, expected[1]]);
}
