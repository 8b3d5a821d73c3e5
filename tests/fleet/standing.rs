//! Standing orders, which last from turn to turn.

use sandtable::{Battle, Command, Game, Loader, Save, Selection};
use serde_json::{Value, json};

use crate::scenarios::{distance, hex, orders};

fn game() -> Game {
    Loader::default().load(&Selection::of(["distant-sectors"])).into_game().unwrap()
}

/// Plays on until the first side is awaited or the battle is over, and gives the ships that have fired.
fn play_on(battle: &mut Battle) -> Vec<Value> {
    let mut firers = Vec::new();
    loop {
        let events = battle.apply(&Command::Advance).unwrap();
        firers.extend(
            events
                .iter()
                .filter(|event| matches!(event.kind.as_str(), "shot" | "launch"))
                .map(|event| event.data["ship"].clone()),
        );
        if battle.awaits(0) || battle.ending().is_some() {
            return firers;
        }
    }
}

fn begin(game: &Game, scenario: &str, seed: u64) -> Battle {
    let mut battle = game.start(scenario, Some(seed.to_string().as_str().into())).unwrap();
    battle.set_held(&[0]);
    play_on(&mut battle);
    battle
}

fn order(battle: &mut Battle, ship: &str, standing: Value) {
    battle.apply(&orders(ship, json!({"standing": standing}))).unwrap();
}

#[test]
fn a_journey_keeps_its_pace_and_its_escort_through_a_save() {
    let mut battle = begin(&game(), "shakedown", 1);
    order(&mut battle, "A-cruiser", json!({"go": {"to": [-5, 0], "pace": 3}}));
    order(&mut battle, "A-escort", json!({"escort": "A-cruiser"}));
    for q in [-11, -8, -5, -5] {
        play_on(&mut battle);
        battle = Save::of(&battle, &[0]).unwrap().open().unwrap();
        battle.set_held(&[0]);
        assert_eq!(battle.facts()["pieces"]["A-cruiser"]["at"], json!([q, 0]));
    }
    let pieces = &battle.facts()["pieces"];
    assert!(distance(hex(&pieces["A-cruiser"]["at"]), hex(&pieces["A-escort"]["at"])) <= 4);
}

#[test]
fn a_ship_that_closes_fires_and_one_that_holds_fire_neither_fires_nor_moves() {
    let mut battle = begin(&game(), "shakedown", 1);
    order(&mut battle, "A-cruiser", json!("close"));
    order(&mut battle, "A-escort", json!("hold-fire"));
    let firers: Vec<Value> = (0..2).flat_map(|_| play_on(&mut battle)).collect();
    assert!(firers.contains(&json!("A-cruiser")) && !firers.contains(&json!("A-escort")));
    assert_eq!(battle.facts()["pieces"]["A-escort"]["at"], json!([-16, 2]));
}

#[test]
fn a_standing_order_that_makes_no_sense_is_refused() {
    let mut battle = begin(&game(), "shakedown", 1);
    let far = json!({"go": {"to": [900, 0], "pace": 1}});
    for standing in
        [json!("charge"), json!({"keep-range": 0}), json!({"escort": "B-picket"}), json!({"escort": "A-cruiser"}), far]
    {
        assert!(battle.apply(&orders("A-cruiser", json!({"standing": standing}))).is_err(), "{standing}");
    }
}

#[test]
fn the_first_mission_of_the_campaign_is_seldom_won_by_ending_turns() {
    let game = game();
    let is_won = |seed: &u64| {
        let mut battle = begin(&game, "distress-call", *seed);
        let ships = battle.view(Some(0)).unwrap().pieces;
        ships.iter().filter(|ship| ship.side == 0).for_each(|ship| order(&mut battle, &ship.id, json!("hold")));
        while battle.ending().is_none() {
            play_on(&mut battle);
        }
        battle.winners() == [0]
    };
    let wins = (1..=20).filter(is_won).count();
    assert!(wins <= 5, "{wins} of 20");
}
