//! Whole games.

use sandtable::{Battle, Command, Game};

use crate::stage::{PLAYERS, load, opened};

fn game(scenario: &str, players: [&str; 2], settings: &[&str]) -> Game {
    let seat = |(side, player)| format!("scenarios.{scenario}.sides.{side}.player={player}");
    let seats = ["union", "xenon"].into_iter().zip(players).map(seat);
    load(&seats.chain(settings.iter().map(|&setting| setting.into())).collect::<Vec<_>>())
}

/// Plays by hints, each command of which must be legal, and says whether time ran out.
fn play_by_hints(mut battle: Battle) -> (Battle, bool) {
    let mut is_late = false;
    while battle.ending().is_none() {
        for command in battle.hint().unwrap() {
            is_late |= battle.apply(&command).unwrap().iter().any(|event| event.kind == "time");
        }
    }
    (battle, is_late)
}

fn ends_in_time(game: &Game, scenario: &str, seed: u64) -> bool {
    let mut is_late = false;
    opened(game, scenario, seed).narrate(|events| is_late |= events.iter().any(|event| event.kind == "time")).unwrap();
    !is_late
}

#[test]
fn first_landing_is_mostly_decided_in_time_and_the_union_can_win_it() {
    let game = game("first-landing", ["tactical", "classic"], &[]);
    assert!(ends_in_time(&game, "first-landing", 1));
    let wins = |&seed: &u64| opened(&game, "first-landing", seed).fight().unwrap().ending().unwrap().winner == Some(0);
    assert!((0..10).filter(|&seed| ends_in_time(&game, "first-landing", seed)).count() >= 8);
    assert!((0..10).filter(wins).count() > 5);
}

#[test]
fn hints_are_legal_and_are_what_the_computer_plays() {
    for scenario in ["airfield", "siege", "long-road", "wastes"] {
        let start = opened(&game(scenario, PLAYERS, &[]), scenario, 3);
        let (hinted, is_late) = play_by_hints(start.clone());
        assert_eq!(hinted.hash(), start.fight().unwrap().hash(), "{scenario}");
        assert!(!is_late, "{scenario}");
    }
}

#[test]
fn the_routes_that_a_thread_remembers_change_no_decision() {
    let mut battle = opened(&game("islands", PLAYERS, &[]), "islands", 5);
    while battle.turn() <= 8 && battle.ending().is_none() {
        let copy = battle.clone();
        assert_eq!(std::thread::spawn(move || copy.hint().unwrap()).join().unwrap(), battle.hint().unwrap());
        battle.apply_in_place(&Command::Advance).unwrap();
    }
}

#[test]
fn they_finish_games_under_other_rules() {
    let third = "scenarios.open-plain.sides.third={pieces: {tank: {type: titan, at: [6, 0]}, men: {type: charlie, at: [7, 0]}}}";
    let variants = [
        "scenarios.open-plain.grid=square",
        "scenarios.open-plain.grid=orthogonal",
        "rules.fog.enabled=true",
        "rules.movement={stack: 3, zones-of-control: false}",
        "rules.activation={exclusive: false, moves: 0, attacks: 0, attack-cost: 2}",
        "rules.cargo={transfers: 0, passengers-act: true, boarding-spends: false}",
        third,
    ];
    for variant in variants {
        let game = game("open-plain", ["tactical", "classic"], &[variant]);
        assert!((0..3).filter(|&seed| ends_in_time(&game, "open-plain", seed)).count() >= 2, "{variant}");
    }
}
