//! Battles of more than two sides, and of allies.

use sandtable::{Battle, Game, Save};
use serde_json::{Value, json};

use crate::scenarios::{advance, distance, game_of, orders, start, story};

fn pincer() -> Value {
    json!({"sides": {
        "north": {"team": "league", "fleet": "earth-18"},
        "south": {"team": "league", "fleet": "zandrax-18"},
        "raiders": {"fleet": "krelath-32"},
    }})
}

/// A side with this fleet for each letter, which names its team. `-` is none.
fn teams(letters: &str, fleet: &str) -> Value {
    let side = |(place, letter): (usize, char)| {
        let mut side = json!({"fleet": fleet});
        if letter != '-' {
            side["team"] = json!(letter);
        }
        (format!("side-{place}"), side)
    };
    json!({"sides": letters.chars().enumerate().map(side).collect::<Value>()})
}

fn seen_by(battle: &Battle, side: usize) -> Vec<String> {
    battle.view(Some(side)).unwrap().pieces.into_iter().map(|piece| piece.id).collect()
}

#[test]
fn allies_never_fire_at_one_another_and_win_together() {
    let game = game_of([pincer()]);
    let mut victories = 0;
    for seed in 0..10 {
        let (battle, story) = story(start(&game, 0, seed));
        let is_raider = |ship: &Value| ship.as_str().unwrap().starts_with("C-");
        let launches: Vec<Value> = story
            .iter()
            .map(|event| json!(event.data))
            .filter(|data| data["weapon"].is_string() && data["ship"].is_string() && data["target"].is_string())
            .collect();
        assert!(!launches.is_empty());
        assert!(launches.iter().all(|data| is_raider(&data["ship"]) != is_raider(&data["target"])), "seed {seed}");
        assert!([&[0, 1][..], &[2], &[]].contains(&&battle.winners()[..]));
        victories += usize::from(battle.winners() == [0, 1]);
    }
    assert!(victories > 0);
}

#[test]
fn an_ally_cannot_be_made_a_target() {
    let mut battle = start(&game_of([pincer()]), 0, 1);
    let refusal = battle.apply(&orders("A-destroyer-1", json!({"target": "B-destroyer-1"}))).unwrap_err();
    assert!(refusal.message.contains("is not an enemy"), "{}", refusal.message);
    battle.apply(&orders("A-destroyer-1", json!({"target": "C-frigate-1"}))).unwrap();
}

#[test]
fn up_to_eight_sides_deploy_on_the_map_and_nearer_to_their_allies_than_to_their_enemies() {
    let lists = ["---", "a-a", "abab", "-----", "aabbcc", "aaaaaaa-", "abababab", "--------"];
    // A ship that would deploy off the map is an error of loading.
    let game = game_of(lists.map(|letters| teams(letters, "earth-52")));
    for (scenario, letters) in lists.iter().enumerate() {
        let view = start(&game, scenario, 1).view(None).unwrap();
        let nearest = |side: usize, is_enemy: bool| {
            let own = view.pieces.iter().filter(|piece| piece.side == side);
            let others = || view.pieces.iter().filter(|it| it.side != side && view.is_enemy(side, it.side) == is_enemy);
            own.flat_map(|own| others().map(|other| distance(own.at.map(i64::from), other.at.map(i64::from)))).min()
        };
        for side in 0..letters.len() {
            let enemy = nearest(side, true).unwrap();
            assert!(enemy >= 5 && nearest(side, false).is_none_or(|ally| ally < enemy), "side {side} of {letters}");
        }
    }
}

#[test]
fn no_seat_of_a_three_sided_mirror_match_is_better() {
    let game = game_of([teams("---", "earth-4")]);
    let winners: Vec<usize> = (0..300).flat_map(|seed| start(&game, 0, seed).fight().unwrap().winners()).collect();
    let decided = winners.len() as f64;
    assert!(decided > 150.0, "only {decided} battles were decided");
    for side in 0..3 {
        let wins = winners.iter().filter(|&&winner| winner == side).count() as f64;
        assert!((wins - decided / 3.0).abs() <= 3.0 * (decided * 2.0 / 9.0).sqrt(), "{side} wins {wins} of {decided}");
    }
}

/// The scout is beside the quarry. Its ally and a third party are far from both, and from each other.
fn watch() -> Game {
    let side = |key: &str, q: i32, r: i32| json!({key: {"type": "earth-frigate", "at": [q, r], "facing": 0}});
    game_of([json!({
        "rules": {"sensing": {"mode": "finite"}},
        "sides": {
            "home": {"team": "league", "pieces": side("base", -25, -18)},
            "van": {"team": "league", "pieces": side("scout", 28, 0)},
            "prey": {"pieces": side("quarry", 32, 0)},
            "strangers": {"pieces": side("stranger", -35, 18)},
        },
    })])
}

#[test]
fn allies_share_sight_and_a_third_party_learns_nothing_by_it() {
    let mut battle = start(&watch(), 0, 1);
    assert_eq!(seen_by(&battle, 0), ["A-base", "B-scout", "C-quarry"]);
    assert_eq!(seen_by(&battle, 2), ["B-scout", "C-quarry"]);
    assert_eq!(seen_by(&battle, 3), ["D-stranger"]);
    assert!(battle.apply(&orders("stranger", json!({"target": "C-quarry"}))).is_err());
    battle.apply(&orders("base", json!({"target": "C-quarry"}))).unwrap();
    let mut told = Vec::new();
    while battle.turn() == 1 && battle.ending().is_none() {
        told.extend(advance(&mut battle));
    }
    let hears_of_quarry =
        |side| told.iter().any(|event| !event.hidden_from.contains(&side) && event.text.contains("quarry"));
    assert_eq!([0, 1, 2, 3].map(hears_of_quarry), [true, true, true, false]);
}

#[test]
fn admirals_fight_a_battle_of_teams_to_its_end() {
    let mut scenario = teams("a-a", "earth-4");
    for side in ["side-1", "side-2"] {
        scenario["sides"][side]["player"] = json!("admiral");
    }
    // Four frigates against two.
    assert_eq!(start(&game_of([scenario]), 0, 1).fight().unwrap().winners(), [0, 2]);
}

#[test]
fn a_save_keeps_what_each_side_knows_and_who_is_out() {
    let mut with_a_loser = teams("a-a-", "earth-18");
    with_a_loser["events"] = json!({"recall": {"when": {"turn": 1}, "do": [{"lose": "side-1"}]}});
    for mut battle in [start(&watch(), 0, 1), start(&game_of([with_a_loser]), 0, 1)] {
        (0..6).for_each(|_| drop(advance(&mut battle)));
        let opened = Save::of(&battle, &[0]).unwrap().open().unwrap();
        (0..4).for_each(|side| assert_eq!(seen_by(&opened, side), seen_by(&battle, side)));
        let [(_, told), (_, retold)] = [battle, opened].map(story);
        assert_eq!(json!(told), json!(retold));
    }
}
